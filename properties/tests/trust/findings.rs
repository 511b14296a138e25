//! A report that an author can work down: one finding for a cause, with all that is wrong in it.

use nh_touchstone_properties::report::html;
use nh_touchstone_properties::{Mismatch, Page, Plan, Report};
use scene::{ActionPart, Kind, Outcome, Scene, Verb, file};

use crate::port::{Port, is_caught};

fn short(page: Page) -> Plan {
    Plan { only: Some(page), scenes: 1200, ..Plan::default() }
}

fn given(text: &str) -> Plan {
    Plan { cases: vec![file::read(text).unwrap()], ..Plan::default() }
}

fn leads(report: &Report) -> Vec<&Mismatch> {
    report.findings.iter().map(|finding| report.parts_of(finding).0).collect()
}

fn fields(found: &Mismatch) -> Vec<&str> {
    found.tables().map(|table| &*table.field).collect()
}

const INTO_A_WEB: &str = "map = '@\"'\nactions = [{ do = 'move', toward = 'east' }]";

fn holds_too_long(before: &Scene, after: &mut Outcome) {
    after.scene.hero.stuck_turns += i32::from(is_caught(before, after));
}

#[test]
fn a_function_that_is_never_called_is_one_finding() {
    let mut port = Port::of(Verb::Move).spoiling(|before, after| {
        for (key, pet) in after.scene.monsters.iter_mut().filter(|(_, pet)| pet.is_present()) {
            (pet.leash, pet.curse_known) = (before.monsters[key].leash, before.monsters[key].curse_known);
        }
    });
    port.misread =
        |scene| scene.monsters.values_mut().for_each(|pet| (pet.leash, pet.curse_known) = (None, false));
    // Only a plain walk, in which the leashes do nothing but strain.
    port.abilities.parts = vec![ActionPart { who: Some(scene::Party::Hero), ..ActionPart::of(Verb::Move) }];
    port.abilities.lacks = ["traps", "hero.riding", "hero.confused", "hero.stunned"].map(Into::into).to_vec();
    let report = port.check(&short(Page::Leash));
    assert!(report.findings.len() == 1 && report.differences.len() >= 4, "{report}");
    assert!(report.to_string().contains("In the source of 3.6.7: apply.c: check_leash"), "{report}");
}

#[test]
fn messages_that_are_not_compared_are_shown_as_context() {
    const TOWEL: &str = "You wipe your face with the towel.";
    let mut port = Port::of(Verb::Apply).spoiling(|before, after| {
        *after = Outcome { messages: vec![TOWEL.to_owned()], ..Outcome::new(before.clone()) };
    });
    port.abilities.parts = vec![ActionPart { item: Some(Kind::Leash), ..ActionPart::of(Verb::Apply) }];
    let compared = port.check(&short(Page::Leash));
    assert!(compared.findings.len() == 1 && compared.differences.len() >= 8, "{compared}");

    let report = port.reporting(&["monsters.*.leash"]).check(&short(Page::Leash));
    assert!(matches!(fields(leads(&report)[0])[..], [field] if field.ends_with(".leash")), "{report}");
    assert!(report.to_string().contains(TOWEL) && html::write(&report).contains(TOWEL), "{report}");
}

#[test]
fn every_field_that_differs_is_shown_with_the_gravest_first() {
    let port = Port::of(Verb::Touch).spoiling(|_, after| {
        (after.scene.hero.stoning, after.scene.hero.hp) = (false, after.scene.hero.hp - 1);
        after.messages.push(String::new());
    });
    let report = port.check(&given(
        "map = '@c'\nactions = [{ do = 'touch', who = 'c' }]\nmonsters.c.species = 'cockatrice'",
    ));
    assert_eq!(fields(leads(&report)[0]), ["hero.stoning", "hero.hp", "messages"]);
    let text = report.to_string();
    assert!(
        text.contains("hero.stoning never changes") && text.contains("The cockatrice touches you!  \"\""),
        "{text}"
    );
    assert!(text.contains("The rule: "), "{text}");
}

#[test]
fn a_levitation_fault_does_not_shrink_into_one_of_stuck_time() {
    let port = Port::of(Verb::Move).reporting(&["hero.stuck_turns"]).spoiling(|before, after| {
        holds_too_long(before, after);
        if before.hero.levitating && is_caught(before, after) {
            after.scene.hero.stuck_turns = 0;
        }
    });
    let report = port.check(&short(Page::Web));
    let told = |found: &&Mismatch| (found.case.scene.hero.levitating, found.symptom.to_string());
    let found: Vec<_> = leads(&report).iter().map(told).collect();
    let wanted = [(false, "hero.stuck_turns ends too high"), (true, "hero.stuck_turns never changes")];
    assert_eq!(found, wanted.map(|(levitating, symptom)| (levitating, symptom.to_owned())), "{report}");
}

#[test]
fn a_wraith_that_always_drains_does_not_read_as_one_that_never_kills() {
    let mut port = Port::of(Verb::Touch).reporting(&["hero.level", "hero.fate"]).spoiling(|before, after| {
        if after.messages.iter().any(|message| message == "The wraith touches you!") && before.hero.hp > 20 {
            (after.scene.hero.level, after.scene.hero.fate) = ((before.hero.level - 1).max(1), None);
        }
    });
    port.abilities.only.species = Some(vec!["wraith".parse().unwrap()]);
    let report = port.check(&Plan { scenes: 150, ..short(Page::Touch) });
    let drains = |found: &Mismatch| found.case.scene.hero.level > 1 && found.contrast.field == "hero.level";
    let of_level =
        report.differences.iter().filter(|found| found.symptom.to_string().starts_with("hero.level"));
    assert!(of_level.clone().count() > 0 && of_level.clone().all(drains), "{report}");
}

#[test]
fn a_given_scene_is_shown_as_it_was_written() {
    let plan = given(
        "map = '@.\"..d'\nactions = [{ do = 'move', toward = 'east' }, { do = 'move', toward = 'east' }]\n\
         hero.luck = 3\nmonsters.d.species = 'dingo'",
    );
    let report = Port::of(Verb::Move).spoiling(holds_too_long).check(&plan);
    let (found, text) = (leads(&report)[0], report.to_string());
    assert_eq!((found.given.as_ref(), found.case.scene.hero.luck), (Some(&plan.cases[0]), 3));
    assert!(text.contains("@.\"..d") && text.contains(".@\"..d") && !text.contains("smallest"), "{text}");
}

#[test]
fn a_step_that_turns_on_no_claim_is_given_no_claims_rule() {
    let port = Port::of(Verb::Move).spoiling(|before, after| after.scene.hero.at = before.hero.at);
    let text =
        port.check(&given("actions = [{ do = 'move', toward = 'east' }]\nhero.confused = true")).to_string();
    assert!(text.contains("turns on no claim") && !text.contains("The rule"), "{text}");
    assert!(text.contains("confdir") && text.contains("|.@.|"), "{text}");
}

#[test]
fn a_field_that_is_open_is_no_part_of_a_finding() {
    let port = Port::of(Verb::Move).spoiling(|_, after| {
        *after = Outcome { messages: vec!["It dies.".to_owned()], ..after.closed() };
    });
    let report = port.check(&given(
        "map = 'd.....@.'\nactions = [{ do = 'move', toward = 'east' }]\n\
         monsters.d = { species = 'dog', tameness = 5, leash = 'cursed' }",
    ));
    assert_eq!((report.open_steps, fields(leads(&report)[0])), (1, vec!["messages"]), "{report}");
    assert!(leads(&report)[0].symptom.0.iter().all(|sign| sign.field == "messages"), "{report}");
}

#[test]
fn sampled_odds_are_marked() {
    let port = Port { is_seeded: true, ..Port::of(Verb::Move).spoiling(holds_too_long) };
    let report = port.check(&given(INTO_A_WEB));
    assert_eq!(leads(&report)[0].contrast.got_samples, Some(2000));
    let text = report.to_string();
    assert!(text.contains("expected   got (in 2,000 samples)") && text.contains(" ~"), "{text}");
    assert!(html::write(&report).contains("got (in 2,000 samples)"));
}
