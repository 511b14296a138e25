//! The two famous laws in their true forms, each beside its exception, and that a law can fail.

use engine::Engine;
use model::Model;
use nh_touchstone_properties::laws::{self, Trial};
use scene::{Effort, Odds, Outcome, Subject, file};

const ENTERS: &str =
    "map = '@.k\"'\nactions = [{ do = 'move', toward = 'east', who = 'k' }]\n[monsters.k]\nspecies = ";
const WALKS_OFF: &str = "map = 'k....@.'\nactions = [{ do = 'move', toward = 'east' }]\n[monsters.k]\ntameness = 5\nleash = 'cursed'\nspecies = ";

/// The one outcome that the model and the engine both give.
fn outcome(text: &str) -> Outcome {
    let case = file::read(text).unwrap();
    let odds = Engine::default().odds(&case.scene, &case.actions[0], Effort::THOROUGH).unwrap();
    assert_eq!(odds, Model::corrected().odds(&case.scene, &case.actions[0], Effort::THOROUGH).unwrap());
    assert_eq!(odds.results().len(), 1);
    odds.results().next().unwrap().clone()
}

/// What a law says of the true outcome once it has been tampered with.
fn ruling(law: &str, text: &str, tamper: fn(&mut Outcome)) -> Option<bool> {
    let (case, mut outcome, mut odds) = (file::read(text).unwrap(), outcome(text), Odds::default());
    tamper(&mut outcome);
    odds.add(outcome, &scene::Fraction::ONE);
    let law = laws::all().find(|other| other.name == law).unwrap();
    (law.holds)(&mut Trial { scene: &case.scene, action: case.actions[0], odds: &odds, ask: &mut |_| None })
}

#[test]
fn strong_monsters_always_tear_webs() {
    let (law, giant) = ("strong_monsters_always_tear_webs", format!("{ENTERS}'hill giant'"));
    assert_eq!(ruling(law, &giant, |_| ()), Some(true));
    assert_eq!(
        ruling(law, &giant, |after| after.scene.monsters.get_mut(&'k').unwrap().trapped = true),
        Some(false)
    );
}

#[test]
fn but_an_owlbear_is_strong_and_is_caught() {
    let owlbear = &outcome(&format!("{ENTERS}'owlbear'")).scene.monsters[&'k'];
    assert!(owlbear.species.has(scene::Flag::Strong) && owlbear.trapped);
}

#[test]
fn cursed_leashes_never_snap() {
    let (law, dog) = ("cursed_leashes_never_snap", format!("{WALKS_OFF}'dog'"));
    assert_eq!(ruling(law, &dog, |_| ()), Some(true));
    assert_eq!(ruling(law, &dog, |after| after.scene.monsters.get_mut(&'k').unwrap().hp = 20), Some(false));
}

#[test]
fn but_on_a_golem_one_does() {
    let after = outcome(&format!("{WALKS_OFF}'clay golem'"));
    assert_eq!(after.messages, ["The clay golem's leash snaps loose!"]);
    assert_eq!(after.scene.monsters[&'k'].leash, None);
}

#[test]
fn every_law_names_a_claim_that_can_be_run() {
    assert!(laws::all().all(|law| law.claim().is_runnable()));
}
