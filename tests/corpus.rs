//! The model and the engine against the real game's recorded odds. This needs no Python and no game.

use std::fs::File;
use std::sync::LazyLock;

use engine::Engine;
use model::Model;
use model::claims::{Claim, ClaimSet, Erratum, Evidence};
use properties::compare::{agree, contrast};
use properties::recording::{self, Record};
use properties::sketch;
use scene::{Case, Effort, Odds, Ruleset, Subject};

const CORPUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/3.6.7.jsonl.gz");
static RECORDS: LazyLock<Vec<Record>> =
    LazyLock::new(|| recording::read(File::open(CORPUS).unwrap()).unwrap().1);

fn odds(subject: &mut dyn Subject, record: &Record) -> Odds {
    subject.odds(&record.scene, &record.action, Effort::THOROUGH).unwrap()
}

fn assert_agrees(mut subject: impl Subject) {
    assert!(RECORDS.len() > 5000);
    for record in RECORDS.iter() {
        let (ours, case) = (odds(&mut subject, record), Case::new(record.scene.clone(), record.action));
        assert!(
            agree(&ours, &record.odds, None),
            "\n{}\n{}",
            sketch(&case),
            contrast(&ours, &record.odds, None)
        );
    }
}

#[test]
fn the_model_gives_the_games_odds() {
    assert_agrees(Model::corrected());
}

#[test]
fn the_engine_gives_the_games_odds() {
    assert_agrees(Engine::default());
}

fn evidence(claim: Claim) -> Option<Evidence> {
    claim.standing(Ruleset::V3_6_7).map(|(_, evidence)| evidence)
}

#[test]
fn each_claims_evidence_is_what_the_corpus_holds() {
    let reached = |exact: bool| -> ClaimSet {
        let mut model = Model::corrected();
        RECORDS
            .iter()
            .filter(|record| record.odds.is_exact() == exact)
            .for_each(|record| drop(odds(&mut model, record)));
        model.reached
    };
    let (exact, sampled) = (reached(true), reached(false));
    for claim in Claim::all().filter(|claim| claim.is_runnable()) {
        let witness = claim.witness().unwrap_or_else(|| panic!("{claim} has no witness"));
        let recorded = RECORDS
            .iter()
            .find(|record| record.scene == witness.scene && record.action == witness.actions[0]);
        let shown = match recorded.map(|record| record.odds.is_exact()) {
            Some(true) if exact.contains(claim) => Evidence::GameExact,
            Some(false) if sampled.contains(claim) => Evidence::GameSampled,
            _ => Evidence::Source,
        };
        assert_eq!(evidence(claim), Some(shown), "{claim}");
    }
}

#[test]
fn without_any_one_erratum_the_model_disagrees_on_its_witness() {
    for erratum in Erratum::all() {
        let claim = Claim::from(erratum);
        let Case { scene, actions } = claim.witness().unwrap();
        let recorded = RECORDS.iter().find(|record| record.scene == scene && record.action == actions[0]);
        assert_eq!(recorded.is_none(), evidence(claim) == Some(Evidence::Source), "{claim}");
        // Where the game cannot show it, the erratum must at least change the model's own answer.
        let truth = recorded.map_or_else(
            || Model::corrected().odds(&scene, &actions[0], Effort::THOROUGH).unwrap(),
            |record| record.odds.clone(),
        );
        let uncorrected = Model::without([erratum]).odds(&scene, &actions[0], Effort::THOROUGH).unwrap();
        assert!(!agree(&uncorrected, &truth, None), "{claim} makes no difference to its witness");
    }
}

#[test]
fn the_corpus_is_under_five_megabytes() {
    assert!(std::fs::metadata(CORPUS).unwrap().len() < 5_000_000);
}
