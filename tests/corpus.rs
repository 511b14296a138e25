//! The model and the engine against the real games' recorded odds. This needs no Python and no game.

use std::fs::File;
use std::sync::LazyLock;

use engine::Engine;
use model::claims::{Claim, ClaimSet, Erratum, Evidence, Verdict};
use model::{Model, witnesses};
use properties::compare::{agree, contrasts};
use properties::generate::under;
use properties::recording::{self, Record};
use properties::sketch;
use rayon::prelude::*;
use scene::{Case, Differences, Effort, Odds, Ruleset, Subject};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const RECORDED: [Ruleset; 2] = [Ruleset::V3_6_7, Ruleset::V5_0];

fn path(rules: Ruleset) -> String {
    format!("{}/corpus/{rules}.jsonl.gz", env!("CARGO_MANIFEST_DIR"))
}

fn records(rules: Ruleset) -> &'static [Record] {
    static CORPORA: LazyLock<[Vec<Record>; 2]> =
        LazyLock::new(|| RECORDED.map(|rules| recording::read(File::open(path(rules)).unwrap()).unwrap().1));
    &CORPORA[rules as usize]
}

fn record_of(rules: Ruleset, witness: Case) -> Option<&'static Record> {
    let case = under(rules, witness)?;
    records(rules).iter().find(|record| record.scene == case.scene && record.action == case.actions[0])
}

fn odds(subject: &mut dyn Subject, record: &Record) -> Odds {
    subject.odds(&record.scene, &record.action, Effort::THOROUGH).unwrap()
}

fn disagrees(mut model: Model, record: &Record) -> bool {
    !model
        .odds(&record.scene, &record.action, Effort::THOROUGH)
        .is_ok_and(|odds| agree(&odds, &record.odds, None))
}

/// Compares the records of both games, and gives the share that it took. With `most_paths`, it passes over longer ones.
fn assert_agrees<S: Subject>(start: fn() -> S, most_paths: Option<u64>) -> f64 {
    let effort = most_paths.map_or(Effort::THOROUGH, |paths| Effort { paths, samples: 1, seed: 0 });
    let compare = |subject: &mut S, record: &Record| {
        let ours = subject.odds(&record.scene, &record.action, effort).unwrap();
        let is_taken = most_paths.is_none() || ours.is_exact();
        let case = || sketch(&Case::new(record.scene.clone(), record.action));
        assert!(
            !is_taken || agree(&ours, &record.odds, None),
            "\n{}\n{}",
            case(),
            contrasts(&ours, &record.odds, None).iter().map(ToString::to_string).collect::<String>()
        );
        u32::from(is_taken)
    };
    let [old, new] = RECORDED.map(records);
    assert!(old.len() > 5000 && new.len() > 25_000);
    let taken: u32 = old.par_iter().chain(new).map_init(start, compare).sum();
    f64::from(taken) / (old.len() + new.len()) as f64
}

#[test]
fn the_model_gives_the_games_odds() {
    assert!(assert_agrees(Model::corrected, Some(200)) > 0.95);
}

#[test]
fn the_engine_gives_the_games_odds() {
    assert!(assert_agrees(Engine::default, Some(200)) > 0.95);
}

#[test]
#[ignore = "takes half a minute"]
fn both_do_in_steps_of_any_length() {
    assert_eq!([assert_agrees(Model::corrected, None), assert_agrees(Engine::default, None)], [1.0; 2]);
}

/// The claims that each record uses.
fn reached(rules: Ruleset) -> &'static [ClaimSet] {
    fn by(record: &Record) -> ClaimSet {
        let mut model = Model::corrected();
        odds(&mut model, record);
        model.reached
    }
    static REACHED: LazyLock<[Vec<ClaimSet>; 2]> =
        LazyLock::new(|| RECORDED.map(|rules| records(rules).par_iter().map(by).collect()));
    &REACHED[rules as usize]
}

fn records_using(rules: Ruleset, claim: Claim) -> impl Iterator<Item = &'static Record> {
    records(rules)
        .iter()
        .zip(reached(rules))
        .filter(move |(_, claims)| claims.contains(claim))
        .map(|(record, _)| record)
}

#[test]
#[ignore = "takes twenty seconds"]
fn each_claims_evidence_is_what_the_corpus_holds() {
    let mut wrong = Vec::new();
    for rules in RECORDED {
        for claim in Claim::all().filter(|claim| claim.is_runnable()) {
            let witness = claim.witness().unwrap_or_else(|| panic!("{claim} has no witness"));
            let has =
                |grade: fn(&Odds) -> bool| records_using(rules, claim).any(|record| grade(&record.odds));
            let shown = match record_of(rules, witness) {
                Some(record) if record.odds.is_sampled() => Some(Evidence::GameSampled),
                _ if has(Odds::is_exact) => Some(Evidence::GameExact),
                _ if has(|odds| odds.inferred.is_some()) => Some(Evidence::GameInferred),
                _ => claim.standing(rules).map(|_| Evidence::Source),
            };
            if claim.standing(rules).map(|(_, evidence)| evidence) != shown {
                wrong
                    .push(format!("{claim} in {rules} rests on {}", shown.map_or("nothing", Evidence::word)));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
#[ignore = "takes twenty seconds"]
fn the_5_0_corpus_covers_every_claim_that_the_3_6_7_one_does() {
    let covers = |rules, claim| records_using(rules, claim).next().is_some();
    let lacking =
        Claim::all().filter(|&claim| covers(Ruleset::V3_6_7, claim) && !covers(Ruleset::V5_0, claim));
    assert_eq!(lacking.collect::<Vec<_>>(), []);
}

#[test]
fn without_any_one_difference_the_model_disagrees_with_5_0() {
    let mut unshown = Vec::new();
    for &difference in Differences::ALL.iter().filter(|difference| difference.holds_in(Ruleset::V5_0)) {
        let witness = witnesses::named(&witnesses::path_of_difference(difference)).unwrap();
        // One that only adds messages before an open end cannot show like that, but a port without it lacks them.
        let lacks_what_the_game_says = |record: &Record| {
            let port = odds(&mut Model::overlooking(difference), record);
            let is_said = |message| port.results().any(|outcome| outcome.messages.contains(message));
            let vouched = odds(&mut Model::corrected(), record);
            let mut added =
                vouched.results().flat_map(|outcome| &outcome.messages).filter(|message| !is_said(message));
            added.any(|message| record.odds.results().any(|outcome| outcome.messages.contains(message)))
        };
        let shown = record_of(Ruleset::V5_0, witness).is_some_and(|record| {
            disagrees(Model::overlooking(difference), record) || lacks_what_the_game_says(record)
        });
        unshown.extend((!shown).then_some(difference.name));
    }
    assert_eq!(unshown, [""; 0]);
}

#[test]
#[ignore = "takes twenty seconds"]
fn the_game_needs_an_erratum_unless_it_confirms_the_page() {
    for (rules, erratum) in
        RECORDED.into_iter().flat_map(|rules| Erratum::all().map(move |erratum| (rules, erratum)))
    {
        let claim = Claim::from(erratum);
        if let Some((verdict, _)) =
            claim.standing(rules).filter(|(_, evidence)| *evidence != Evidence::Source)
        {
            let needed =
                records_using(rules, claim).any(|record| disagrees(Model::without([erratum]), record));
            assert_eq!(needed, verdict != Verdict::Confirmed, "{claim} in {rules}");
        }
    }
}

#[test]
fn each_corpus_is_under_five_megabytes() {
    assert!(RECORDED.iter().all(|&rules| std::fs::metadata(path(rules)).unwrap().len() < 5_000_000));
}
