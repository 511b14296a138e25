//! Every ruleset, and the witnesses that show what each claim, topic and difference is.

use engine::Engine;
use model::claims::{Claim, Erratum};
use model::{Model, witnesses};
use nh_touchstone_properties::compare::agree;
use nh_touchstone_properties::generate::{Supply, under};
use nh_touchstone_properties::{Plan, Standing, check};
use scene::{Case, Differences, Effort, Odds, Outcome, Refusal, Ruleset, Subject, file};

fn odds(mut subject: impl Subject, case: &Case) -> Result<Odds, Refusal> {
    subject.odds(&case.scene, &case.actions[0], Effort::THOROUGH)
}

fn partial() -> impl Iterator<Item = Ruleset> {
    Ruleset::ALL.iter().copied().filter(|rules| !rules.is_complete())
}

#[test]
#[ignore = "takes half a minute"]
fn the_engine_agrees_in_each_partial_ruleset_and_reaches_its_claims() {
    for rules in partial() {
        let report = check(Engine::default, &Plan { rules: Some(rules), scenes: 20_000, ..Plan::default() });
        assert!(report.standing() == Standing::Agrees && report.exact > 0, "\n{report}");
        assert!(report.claims.values().all(|&scenes| scenes > 0), "\n{report}");
    }
}

#[test]
#[ignore = "takes several seconds"]
fn a_partial_ruleset_has_a_verdict_on_each_claim_that_it_uses() {
    for rules in partial() {
        let (plan, mut model) =
            (Plan { rules: Some(rules), scenes: 3000, ..Plan::default() }, Model::corrected());
        for case in Supply::new(&plan, Default::default()).flatten() {
            let _ = model.odds(&case.scene, &case.actions[0], plan.effort());
        }
        let unjudged: Vec<Claim> =
            model.reached.iter().filter(|claim| claim.standing(rules).is_none()).collect();
        assert_eq!(unjudged, [], "{rules}");
    }
}

#[test]
fn each_erratum_and_each_difference_changes_its_witness() {
    let errata =
        Erratum::all().map(|erratum| (Claim::from(erratum).id().to_owned(), Model::without([erratum])));
    let differences = Differences::ALL
        .iter()
        .map(|&difference| (witnesses::path_of_difference(difference), Model::overlooking(difference)));
    let changes_nothing = |(path, other): (String, Model)| {
        let case = witnesses::named(&path).expect(&path);
        let truth = odds(Model::corrected(), &case).unwrap();
        odds(other, &case)
            .is_ok_and(|other| agree(&truth, &other.project(Outcome::closed), None))
            .then_some(path)
    };
    assert_eq!(errata.chain(differences).filter_map(changes_nothing).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_partial_ruleset_never_gives_another_versions_answer() {
    let touch =
        file::read("map = '@L'\nactions = [{ do = 'touch', who = 'L' }]\nmonsters.L.species = 'lich'")
            .unwrap();
    for rules in partial() {
        let mut case = touch.clone();
        case.scene.rules = rules;
        case.scene.tidy();
        for answer in [odds(Model::corrected(), &case), odds(Engine::default(), &case)] {
            assert!(matches!(answer, Err(Refusal::Unsupported(reason)) if reason.starts_with(rules.word())));
        }
    }
    let dip = witnesses::named("slashem/upgrading").unwrap();
    assert_eq!(under(Ruleset::V3_6_7, dip), None);
}

/// By the source, 150.5 stones fall on average, a ninth of them on the hero, for 1.64 damage each.
#[test]
fn a_collapse_does_the_damage_that_its_rolls_come_to() {
    let case = witnesses::named("ceiling/collapse-drops-boulders").unwrap();
    let odds = odds(Engine::default(), &case).unwrap();
    let mean: f64 = odds
        .iter()
        .map(|(outcome, share)| f64::from(100 - outcome.scene.hero.hp) * share.approximate())
        .sum();
    assert!(!odds.is_exact() && (mean - 150.5 * 1.64 / 9.0).abs() < 0.2, "{mean}");
}
