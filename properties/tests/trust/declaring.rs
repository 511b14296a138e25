//! A port that has part of the game is asked about that part alone.

use engine::Engine;
use nh_touchstone_properties::{Plan, Standing, Status, run};
use scene::{Abilities, Action, Dice, Outcome, Refusal, Rules, Scene, Terrain, TrapKind, file};
use serde_json::{Value, json};

use crate::port::status;

/// The engine, which loses the hero's nutrition and panics on what it does not have.
struct Partial(Value, fn(&Scene, &Action) -> bool);

impl Rules for Partial {
    fn step(&mut self, scene: &Scene, action: &Action, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
        assert!(self.1(scene, action), "that was not declared");
        let mut outcome = Engine::default().step(scene, action, dice)?;
        outcome.scene.hero.nutrition = 0;
        Ok(outcome)
    }

    fn abilities(&self) -> Abilities {
        serde_json::from_value(self.0.clone()).unwrap()
    }
}

fn check(
    hello: &Value,
    has: fn(&Scene, &Action) -> bool,
    plan: &Plan,
) -> Result<nh_touchstone_properties::Report, Refusal> {
    run("port", &|| Ok(Box::new(Partial(hello.clone(), has))), plan, &|| ())
}

#[test]
fn scenes_outside_what_is_declared_are_never_drawn() {
    let hello = json!({
        "actions": ["move", "apply", "touch", "leave"],
        "parts": [{ "do": "apply", "item": "leash" }, { "do": "touch", "on": "hero" }, { "do": "leave", "by": "stairs" }],
        "lacks": ["hero.nutrition", "hero.riding", "monsters.*.wearing", "traps.*.yours", "floor"],
        "only": { "traps": ["web"], "forms": [], "terrain": ["upstairs", "downstairs"] },
        "except": { "species": ["Death", "dog"], "intrinsics": ["conflict"] },
    });
    let has = |scene: &Scene, action: &Action| {
        let is_ported = match *action {
            Action::Apply { item, .. } => item.kind == scene::Kind::Leash,
            Action::Touch { who, toward } => {
                who.is_some() && (toward.is_none() || action.aim(scene) == scene.hero.at)
            }
            Action::Leave { by } => by == scene::Exit::Stairs,
            other => matches!(other, Action::Move { .. }),
        };
        let (hero, mut monsters) = (&scene.hero, scene.monsters.values());
        is_ported
            && action.item().is_none_or(|item| scene.provides(item))
            && (hero.nutrition, hero.riding, hero.form) == (900, None, None)
            && !hero.intrinsics.contains(scene::Intrinsic::Conflict)
            && monsters
                .all(|monster| monster.wearing.is_empty() && !monster.species.is_any(&["Death", "dog"]))
            && scene.traps.iter().all(|trap| trap.kind == TrapKind::Web && !trap.yours)
            && scene.map.squares().all(|at| scene.map.at(at) != Terrain::Water)
            && scene.floor.is_empty()
    };
    let report = check(&hello, has, &Plan { scenes: 2500, ..Plan::default() }).unwrap();
    assert!(report.standing() == Standing::Agrees && report.scenes == 2500, "{report}");
    assert!(report.suite < 2000 && report.refusals.iter().all(|refused| refused.by_model), "{report}");
    for claim in ["web/stuck-time", "leash/applying-attaches", "touch/wraith"] {
        assert_eq!(status(&report, claim), Status::Agrees, "{claim}");
    }
    let whistle = &report.overall()["leash/whistle-brings-pets"];
    assert!(whistle.status == Status::NotChecked && whistle.reason.contains("does not declare"), "{whistle}");
    let text = report.to_string();
    assert!(
        ["any traps but web", "scenes with forms", "the species Death, dog"]
            .iter()
            .all(|gap| text.contains(gap)),
        "{text}"
    );

    let hungry =
        file::read("map = '@\"'\nactions = [{ do = 'move', toward = 'east' }]\nhero.nutrition = 5").unwrap();
    let given = check(&hello, has, &Plan { cases: vec![hungry], ..Plan::default() }).unwrap();
    assert!(
        given.standing() == Standing::Broken && given.to_string().contains("does not declare hero.nutrition")
    );
}

#[test]
fn a_field_is_compared_unless_it_is_lacked() {
    let hello = json!({ "actions": ["move"], "lacks": ["hero.luck"] });
    let report = check(&hello, |_, _| true, &Plan { scenes: 20, ..Plan::default() }).unwrap();
    assert_eq!(report.differences[0].contrast.field, "hero.nutrition");
}

#[test]
fn a_run_that_finds_too_few_scenes_says_so() {
    let hello = json!({ "actions": ["starting_kit"], "lacks": ["hero.nutrition"] });
    let report = check(
        &hello,
        |_, _| true,
        &Plan { only: Some(nh_touchstone_properties::Page::Leash), ..Plan::default() },
    )
    .unwrap();
    assert!(
        report.ran_out && report.scenes < 100 && report.to_string().contains("hardly any further scene"),
        "{report}"
    );
}

#[test]
fn a_slip_in_what_is_declared_is_refused_with_its_cause() {
    for (hello, cause) in [
        (json!({ "lacks": ["hero.ridding"] }), "the nearest is \"hero.riding\""),
        (json!({ "fields": ["hero.hp"], "lacks": ["hero"] }), "nothing to compare"),
        (json!({ "actions": ["move"], "parts": [{ "do": "touch" }] }), "not among its actions"),
        (json!({ "parts": [{ "do": "move", "item": "leash" }] }), "\"item\" that no move has"),
        (json!({ "parts": [{ "do": "teleport", "by": "stairs" }] }), "\"by\" that no teleport has"),
    ] {
        let refusal = check(&hello, |_, _| true, &Plan::default()).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
