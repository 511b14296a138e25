//! Faults on the Leash page.

use scene::Roll::{Below, Chance};
use scene::Ruleset::{V3_6_7, V5_0};
use scene::{Action, Beatitude, Exit, Scene, Verb};

use crate::Step;

/// Whether the hero walks, with one pet, to this many squares from it.
fn walks_to(step: &Step, gap: i32) -> bool {
    let (scene, Action::Move { toward, who: None }) = (step.scene, step.action) else { return false };
    let mut pets = scene.monsters.values();
    pets.len() == 1
        && pets.all(|pet| pet.leash.is_some() && pet.at.steps_to(scene.hero.at.toward(toward)) == gap)
}

fn all_on(scene: &Scene, leash: Beatitude) -> bool {
    scene.monsters.values().all(|pet| pet.leash == Some(leash))
}

/// Takes the step as if the pet were one square nearer or farther, along a row.
fn shifting(step: Step, when: bool, farther: i8) -> Result<scene::Outcome, scene::Refusal> {
    let hero = step.scene.hero.at;
    let roomy =
        step.scene.monsters.values().all(|pet| (2..=6).contains(&pet.at.x.abs_diff(hero.x)) && !pet.trapped);
    step.pretending(
        when && roomy,
        |scene| {
            scene.monsters.values_mut().for_each(|pet| pet.at.x += farther * (pet.at.x - hero.x).signum())
        },
        |before, after| after.monsters.iter_mut().for_each(|(key, pet)| pet.at = before.monsters[key].at),
    )
}

faults! {
    Threshold, "leash/choking-distance", "monsters.*.hp", "a cursed leash chokes from three squares",
        |step| { let when = walks_to(&step, 3) && all_on(step.scene, Beatitude::Cursed); shifting(step, when, 1) };
    Threshold, "leash/snaps-beyond-five", "monsters.*.leash", "a leash holds at six squares",
        |step| { let when = walks_to(&step, 6) && all_on(step.scene, Beatitude::Uncursed); shifting(step, when, -1) };
    Threshold, "leash/pulls-beyond-three", "messages", "a leash is slack at four squares",
        |step| { let when = walks_to(&step, 4) && all_on(step.scene, Beatitude::Uncursed); shifting(step, when, -1) };
    Odds, "leash/tourist-start", "answer", "one Tourist in 25 has a leash",
        |step| step.rolling(|step| step.is(Verb::StartingKit), Chance(24, 625), Chance(1, 25));
    Odds, "leash/share-of-tools", "answer", "one tool in 15 is a leash",
        |step| step.rolling(|step| step.action == Action::RandomItem { from: scene::Stock::Tools }, Chance(13, 200), Chance(1, 15));
    Odds, "leash/choking-tameness", "monsters.*.tameness", "tameness 10 is spared one time in 11",
        |step| step.rolling(|step| walks_to(step, 4), Chance(9, 10), Chance(10, 11));
    Odds, "leash/choking-damage", "monsters.*.hp", "choking does up to 3",
        |step| step.rolling(|step| walks_to(step, 4) && step.scene.traps.is_empty(), Below(2), Below(3));
    Odds, "web/monster-held", "monsters.*.fate", "a trapped pet follows one time in 30",
        |step| step.rolling(|step| step.is(Verb::Leave), Chance(39, 40), Chance(29, 30));
    Order, "leash/cursed-stays-on", "messages", "the leash comes off before its curse is looked at",
        |step| pretend!(step, step.is(Verb::Unleash) && all_on(step.scene, Beatitude::Cursed), monsters.leash = Some(Beatitude::Uncursed));
    Order, "leash/eating-pet-stays", "monsters.*.fate", "a pet follows before its meal is looked at",
        |step| pretend!(step, step.is(Verb::Leave), monsters.eating = false);
    Species, "leash/cursed-never-snaps", "monsters.*.hp", "the clay golem breathes",
        |step| step.mistaking(|step| walks_to(step, 6), "clay golem", "stone giant");
    Species, "leash/unsolid-takes-none", "monsters.*.leash", "a wraith takes a leash",
        |step| step.mistaking(|step| step.is(Verb::Apply), "wraith", "ghoul");
    Omission, "leash/noise-wakes", "monsters.*.asleep", "a pet's cry wakes nobody",
        |step| step.after("You pull on the leash", |before, outcome| {
            if before.rules == V3_6_7 {
                outcome.scene.monsters.iter_mut().for_each(|(key, monster)| monster.asleep = before.monsters[key].asleep);
            }
        });
    Omission, "leash/second-try-works", "monsters.*.leash", "a marked square is no help",
        |step| pretend!(step, step.is(Verb::Apply), monsters.marked = false);
    Wording, "leash/message-snaps", "messages", "a name in s gets another",
        |step| step.saying("s' leash snaps", "s's leash snaps");
    Wording, "leash/message-slip", "messages", "your pet is the pet",
        |step| step.saying("leash around your", "leash around the");
    Version, "leash/conflict-frees", "monsters.*.leash", "5.0 resists conflict as 3.6.7 does",
        |step| step.confusing(|step| step.is(Verb::Roam) && step.scene.has(scene::Intrinsic::Conflict), V5_0, V3_6_7);
    Version, "leash/level-change-brings-pet", "messages", "3.6.7 has 5.0's portals",
        |step| step.confusing(|step| step.action == Action::Leave { by: Exit::Portal }, V3_6_7, V5_0);
    State, "leash/attaching-wakes", "monsters.*.asleep", "a leashed sleeper sleeps on",
        |step| step.after("You slip the leash", keep!(monsters.asleep));
    State, "leash/choking-is-your-kill", "hero.kills", "a choked pet is no kill",
        |step| step.after("to death!", keep!(hero.kills));
}
