//! The engine against the model.

mod corners;

use std::collections::BTreeSet;

use engine::Engine;
use model::Model;
use model::claims::{Claim, Erratum, Page};
use nh_touchstone_properties::check::branches::Follow;
use nh_touchstone_properties::check::judge::{Grade, Judge, Step};
use nh_touchstone_properties::{Plan, Standing, Status, check, generate};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rayon::prelude::*;
use scene::{Abilities, Case, Effort, Ruleset, Subject, file};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn any_case() -> impl Strategy<Value = Case> {
    let of_page = |&page| [Ruleset::V3_6_7, Ruleset::V5_0].map(|rules| generate::cases(page, rules));
    proptest::strategy::Union::new(Page::ALL.iter().flat_map(of_page))
}

fn default_check() -> Plan {
    Plan { scenes: Plan::SCENES_OF_OUR_OWN, ..Plan::default() }
}

#[test]
#[ignore = "takes twenty seconds"]
fn the_default_check_agrees_and_reaches_every_claim_and_law() {
    let report = check(Engine::default, &default_check());
    assert!(report.standing() == Standing::Agrees, "\n{report}");
    assert!(report.exact >= 500_000 && report.unsupported * 100 < report.scenes, "\n{report}");
    assert!(report.open_quiet_steps * 100 < 3 * report.quiet_steps, "too much is left open\n{report}");
    let mut claims = report.verdicts.values().flat_map(|verdicts| verdicts.claims.values());
    assert!(claims.all(|verdict| verdict.status == Status::Agrees), "\n{report}");
    assert!(Ruleset::ALL.iter().all(|rules| report.exact_by_rules[rules] > 0), "\n{report}");
    assert!(report.laws.values().all(|&scenes| scenes > 0), "a law never applied: {:?}", report.laws);
    assert!(
        report.refusals.iter().all(|entry| entry.by_model),
        "the engine declined what the model answers\n{report}"
    );
    assert!(report.pages.values().all(|&scenes| scenes >= report.scenes / 8), "a page is starved\n{report}");
}

/// The engine gives the model's odds for the first step, or they both decline it.
fn assert_alike(case: &Case, effort: Effort) {
    let step = Judge::new(Box::new(Engine::default()), effort).unwrap().first_step(case);
    let alike = step.agrees() || matches!(step.grade, Grade::OutsideModel(_)) && !step.has_answer;
    // One side's few samples can miss the path on which the other's met a limit.
    if !alike && !step.was_compared() && effort.samples < Effort::THOROUGH.samples {
        return assert_alike(case, Effort::THOROUGH);
    }
    assert!(alike, "they differ on\n{}", file::write(case));
}

#[test]
fn the_engine_agrees_or_declines_with_the_model_on_stray_scenes() {
    assert_alike_on_strays(4000);
}

#[test]
#[ignore = "takes half a minute"]
fn and_on_many_more_of_them() {
    assert_alike_on_strays(100_000);
}

fn assert_alike_on_strays(scenes: u64) {
    let plan = Plan { scenes, paths: 500, samples: 100, ..Plan::default() };
    let drawn = generate::Supply::new(&plan, Abilities::in_every_ruleset()).flatten();
    (0..).zip(drawn).par_bridge().for_each(|(index, case)| {
        (0..3).for_each(|turn| assert_alike(&generate::stray(case.clone(), 3 * index + turn), plan.effort()));
    });
}

#[test]
fn the_engine_agrees_or_declines_with_the_model_in_each_corner() {
    corners::all()
        .par_iter()
        .for_each(|case| assert_alike(case, Effort { paths: 100_000, ..Plan::default().effort() }));
}

proptest! {
    #![proptest_config(Config { cases: 4000, failure_persistence: None, ..Config::default() })]

    /// Unlike the default check, this draws new scenes on every run.
    #[test]
    fn the_engine_agrees_on_fresh_scenes(case in any_case()) {
        let mut judge = Judge::new(Box::new(Engine::default()), Plan::default().effort()).unwrap();
        let is_sound = |step: &Step| step.charges.is_empty() && !matches!(step.grade, Grade::Refused(_));
        let steps = judge.case(&case, Follow::OneBranch, Default::default()).steps;
        prop_assert!(steps.iter().all(is_sound), "it differs on\n{}", file::write(&case));
    }
}

#[test]
#[ignore = "takes half a minute"]
fn the_pages_as_written_differ_under_every_erratum_and_nothing_else() {
    let report = check(Model::as_written, &default_check());
    let from_the_model = report.differences.iter().filter(|difference| difference.law.is_none());
    let found: BTreeSet<Claim> = from_the_model.map(|difference| difference.claim).collect();
    assert_eq!(found, Erratum::all().map(Claim::from).collect());
    let table = report.differences.iter().find(|difference| difference.name() == "web/stuck-time").unwrap();
    assert_eq!((table.case.scene.monsters.len(), table.case.scene.traps.len()), (0, 1));
    assert_eq!(table.contrast.field, "hero.stuck_turns");
}

/// The suite has every claim whatever is drawn, so it would hide a generator that never reaches one.
#[test]
#[ignore = "takes ten seconds"]
fn drawn_scenes_reach_every_claim() {
    let plan = default_check();
    let used = |case: Case| {
        let mut model = Model::corrected();
        _ = model.odds(&case.scene, &case.actions[0], Effort { paths: 200, samples: 50, seed: 0 });
        model.reached.iter()
    };
    let drawn = generate::Supply::new(&plan, Abilities::in_every_ruleset()).flatten();
    let reached: BTreeSet<Claim> = drawn.par_bridge().flat_map_iter(used).collect();
    let unreached: Vec<Claim> =
        Claim::all().filter(|claim| claim.is_runnable() && !reached.contains(claim)).collect();
    assert_eq!(unreached, []);
}

#[test]
fn a_seed_replays_a_run_on_any_number_of_threads() {
    let on = |threads, seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let plan = Plan { rules: Some(Ruleset::V3_4_3), scenes: 2000, seed, ..Plan::default() };
        pool.install(|| check(Model::as_written, &plan))
    };
    let once = on(1, 7);
    assert!(once.suite < 1500 && !once.differences.is_empty() && once == on(3, 7));
    assert!(once.claims != on(3, 8).claims);
}

#[test]
fn a_generated_case_shrinks() {
    let mut runner = TestRunner::new(Config {
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(1),
        ..Config::default()
    });
    let failure = runner.run(&generate::cases(Page::Web, Ruleset::default()), |case| {
        prop_assert!(case.scene.hero.riding.is_none());
        Ok(())
    });
    let Err(proptest::test_runner::TestError::Fail(_, case)) = failure else { panic!("no rider was drawn") };
    let plain = scene::Hero { at: case.scene.hero.at, riding: case.scene.hero.riding, ..Default::default() };
    let hero = scene::Hero { strength: plain.strength, skilled_rider: false, ..case.scene.hero.clone() };
    assert_eq!((hero, case.actions.len()), (plain, 1), "every twist but the steed is dropped");
}

fn assert_round_trips(case: &Case) {
    let (text, drawn) = (file::write(case), file::drawn(&case.scene).as_object().unwrap().clone());
    assert!(file::read(&text).as_ref() == Ok(case), "its file changes\n{text}");
    assert!(file::scene_from(drawn).as_ref() == Ok(&case.scene), "its drawing changes\n{text}");
    let sent: scene::Scene = serde_json::from_value(serde_json::json!(case.scene)).unwrap();
    assert!(sent == case.scene, "its JSON changes\n{text}");
}

#[test]
fn a_scene_survives_its_file_and_its_json() {
    fn round_trips(seed: u64) {
        let mut runner = TestRunner::new(Config { rng_seed: RngSeed::Fixed(seed), ..Config::default() });
        assert_round_trips(&any_case().new_tree(&mut runner).unwrap().current());
    }
    quickcheck::QuickCheck::new().tests(5000).quickcheck(round_trips as fn(u64));
}

/// The sweeps name every species, which drawn scenes seldom do.
#[test]
#[ignore = "takes five seconds"]
fn so_does_every_swept_scene() {
    let of_page = |&page| [Ruleset::V3_6_7, Ruleset::V5_0].map(|rules| generate::sweep(page, rules));
    Page::ALL.iter().flat_map(of_page).for_each(|cases| cases.par_iter().for_each(assert_round_trips));
}
