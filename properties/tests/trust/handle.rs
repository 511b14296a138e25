//! A port in Rust that keeps its dice, and is checked from a test.

use std::fs;
use std::panic::catch_unwind;

use nh_touchstone_properties::{Check, DiceHandle, Plan, Port, Report, Standing, WithHandle, check};
use rand::RngExt;
use scene::{Abilities, Action, Outcome, Refusal, Role, Scene, Verb};

/// It keeps the first dice that it is lent, and decides with them whether a Tourist has a leash.
struct Kit(Option<DiceHandle>, fn(&mut DiceHandle) -> bool);

impl Port for Kit {
    fn step(&mut self, scene: &Scene, action: &Action, dice: &DiceHandle) -> Result<Outcome, Refusal> {
        let kept = self.0.get_or_insert_with(|| dice.clone());
        let leash = *action == Action::StartingKit { role: Role::Tourist } && self.1(kept);
        let answer = Some(if leash { "leash" } else { "no leash" }.to_owned());
        Ok(Outcome { answer, time_passed: false, ..Outcome::new(scene.clone()) })
    }

    fn abilities(&self) -> Abilities {
        Abilities { actions: Some(Verb::StartingKit.into()), ..Abilities::default() }
    }
}

fn few() -> Plan {
    Plan { scenes: 13, ..Plan::default() }
}

fn checked(decide: fn(&mut DiceHandle) -> bool) -> Report {
    check(|| WithHandle::new(Kit(None, decide)), &few())
}

#[test]
fn kept_dice_give_odds_that_are_not_sampled() {
    let right: [fn(&mut DiceHandle) -> bool; 3] = [
        |dice| dice.rn2(25) != 0 && dice.rnd(25) == 25,
        |dice| dice.random_range(-5..20_i64) > -5 && dice.random_ratio(1, 25),
        |dice| dice.random_range(1..=25_usize) > 1 && dice.d(1, 25) + dice.d(0, 6) == 1,
    ];
    for report in right.map(checked) {
        assert!(report.standing() == Standing::Agrees && report.sampled == 0, "{report}");
    }
    assert_eq!(checked(|dice| dice.random_ratio(1, 26)).standing(), Standing::Differs);
    assert!(checked(|dice| dice.rn2(0) == 0).to_string().contains("cannot roll a number from 0 to -1"));
}

#[test]
fn raw_bits_are_sampled_and_never_called_exact() {
    let report = checked(|dice| dice.rn2(25) != 0 && dice.random_bool(1.0 / 25.0));
    assert!(report.standing() == Standing::Agrees && report.sampled > 0, "{report}");
    assert!(
        report.sampled_for.keys().all(|cause| cause.contains("raw bits")) && report.exact > 0,
        "{report}"
    );
    assert_eq!(checked(|dice| dice.random_bool(0.3)).standing(), Standing::Differs);
}

#[test]
fn a_test_gets_the_commands_saved_scenes_reports_and_baseline() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    let passes = |check: Check, decide: fn(&mut DiceHandle) -> bool| {
        let check = std::panic::AssertUnwindSafe(check);
        catch_unwind(move || { check }.0.assert(|| WithHandle::new(Kit(None, decide)))).is_ok()
    };
    let (junit, html) = (Some(file("out.xml")), Some(file("out.html")));
    let plain = Check { plan: few(), out: file("found"), junit, html, baseline: None };
    assert!(!passes(plain.clone(), |_| true));
    assert!(file("found/leash-tourist-start.toml").exists());
    assert!(fs::read_to_string(file("out.xml")).unwrap().contains("<failure"));
    assert!(fs::read_to_string(file("out.html")).unwrap().contains("TOUCHSTONE_SCENE="));

    let known = Check { baseline: Some(file("known.toml")), ..plain };
    assert!(passes(Check { plan: Plan { update_baseline: true, ..few() }, ..known.clone() }, |_| true));
    assert!(passes(known.clone(), |_| true) && !passes(known, |_| false));
}
