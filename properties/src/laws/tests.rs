//! What must be true of every law: that it can fail, lists what it reads, and raises no false alarm.

use std::collections::BTreeSet;
use std::fs;

use proptest::strategy::{Just, Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rayon::prelude::*;
use scene::{Abilities, Action, Case, Direction, Hero, Ruleset, Scene, file};

use super::property::*;
use super::{Law, Trial, all};
use crate::Plan;
use crate::generate::{Supply, stray};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(0), ..Config::default() }
}

fn named(name: &str) -> &'static Law {
    all().find(|law| law.name == name).unwrap()
}

#[test]
fn each_law_names_a_claim_that_can_be_run_and_has_a_bit_of_its_own() {
    assert!(all().all(|law| law.claim().is_runnable()));
    assert!(all().count() <= 64);
}

/// `cargo test NAME` matches any part of a test's name.
#[test]
fn no_law_has_the_name_of_another_in_its_own() {
    for law in all() {
        assert_eq!(all().filter(|other| other.name.contains(law.name)).count(), 1, "{}", law.name);
    }
}

#[test]
fn each_law_catches_its_fault_from_the_fields_that_it_lists() {
    for law in all() {
        let (faulty, folder) = (tampered(&engine, (law.property)().fault), tempfile::tempdir().unwrap());
        let partial = tampered(&faulty, |before, after| put_back_unread(law, before, after));
        let result =
            run(law, &[("a port", &partial)], Config { max_shrink_iters: 0, ..seeded() }, folder.path());
        assert!(matches!(result, Err(Failure::Broken { .. })), "{}: {result:?}", law.name);
    }
}

fn assert_reads_only_what_it_lists(law: &Law, case: &Case) {
    let partial = tampered(&model, |before, after| put_back_unread(law, before, after));
    let (whole, partial) = (verdict(law, &model, case), verdict(law, &partial, case));
    assert!(whole == partial, "{} reads a field that it does not list, on\n{}", law.name, file::write(case));
}

#[test]
fn each_law_says_the_same_of_a_port_that_reports_only_what_it_lists() {
    for law in all() {
        let (mut runner, cases) = (TestRunner::new(seeded()), (law.property)().cases);
        (0..16).for_each(|_| {
            assert_reads_only_what_it_lists(law, &cases.new_tree(&mut runner).unwrap().current())
        });
    }
}

#[test]
fn a_failure_is_shrunk_saved_and_replayed_first() {
    let (law, folder) = (named("a_stuck_hero_goes_nowhere"), tempfile::tempdir().unwrap());
    let faulty = tampered(&engine, (law.property)().fault);
    let failure =
        |config| match run(law, &[("the engine", &engine), ("a port", &faulty)], config, folder.path()) {
            Err(Failure::Broken { subject, path }) if subject == "a port" => path,
            other => panic!("{other:?}"),
        };
    let path = failure(seeded());
    let hero = file::read(&fs::read_to_string(&path).unwrap()).unwrap().scene.hero;
    assert_eq!(hero, Hero { at: hero.at, stuck_turns: 1, strength: hero.strength, ..Hero::default() });
    assert_eq!(failure(Config { cases: 0, ..seeded() }), path);
}

#[test]
fn a_strategy_that_misses_the_premise_fails() {
    let walk = || Property::new(Just(Case::new(Scene::default(), Action::step(Direction::East))), |_, _| {});
    let (law, folder) =
        (Law { property: walk, ..*named("a_stuck_hero_goes_nowhere") }, tempfile::tempdir().unwrap());
    let result = run(&law, &[("the engine", &engine)], seeded(), folder.path());
    assert!(matches!(result, Err(Failure::SeldomApplies(_))), "{result:?}");
}

/// The laws that apply to a case, all of which must hold, and whether any asked about a second scene.
fn judge(answers: Answers, case: &Case) -> (Vec<&'static Law>, bool) {
    let (scene, action, mut asked) = (&case.scene, case.actions[0], false);
    let Some(odds) = answers(scene, &action) else { return (Vec::new(), false) };
    let mut ask = |scene: &Scene, action: &Action| {
        asked = true;
        answers(scene, action)
    };
    let mut trial = Trial { scene, action, odds: &odds, ask: &mut ask };
    let applies = |law: &&Law| {
        let verdict = (law.holds)(&mut trial);
        assert!(verdict != Some(false), "{} is broken on\n{}", law.name, file::write(case));
        verdict.is_some()
    };
    (all().filter(applies).collect(), asked)
}

#[test]
fn a_short_check_meets_each_premise_and_seldom_asks_twice() {
    let plan = Plan { scenes: 10_000, rules: Some(Ruleset::V3_6_7), ..Plan::default() };
    let (mut unmet, mut asked_twice) = (all().map(|law| law.name).collect::<BTreeSet<_>>(), 0);
    for case in Supply::after_suite(&plan, Abilities::default()).flatten() {
        let (applied, asked) = judge(&engine, &case);
        applied.iter().for_each(|law| _ = unmet.remove(law.name));
        asked_twice += u64::from(asked);
    }
    assert!(unmet.is_empty(), "no scene meets the premise of {unmet:?}");
    assert!(asked_twice * 30 <= plan.scenes, "{asked_twice} scenes needed a second");
}

/// Every `thorough`th scene is also judged as a port that reports little would give it.
fn assert_no_false_alarm(scenes: u64, thorough: u64) {
    let plan = Plan { scenes, seed: 14, ..Plan::default() };
    (0..).zip(Supply::new(&plan, Abilities::in_every_ruleset()).flatten()).par_bridge().for_each(
        |(index, case)| {
            for case in [stray(case.clone(), 2 * index), stray(case.clone(), 2 * index + 1), case] {
                judge(&engine, &case);
                let (applied, _) = judge(&model, &case);
                if index % thorough == 0 {
                    applied.iter().for_each(|law| assert_reads_only_what_it_lists(law, &case));
                }
            }
        },
    );
}

#[test]
fn no_law_is_broken_on_drawn_and_stray_scenes() {
    assert_no_false_alarm(2000, 10);
}

#[test]
#[ignore = "takes minutes"]
fn no_law_is_broken_on_many_drawn_and_stray_scenes() {
    assert_no_false_alarm(150_000, 10);
}
