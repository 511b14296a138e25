//! The exceptions that the laws' premises leave out. The laws are in `src/pages/`.

use engine::Engine;
use model::Model;
use nh_touchstone_properties::check::judge::Judge;
use scene::{Effort, Outcome, Subject, file};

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

#[test]
fn an_owlbear_is_strong_and_is_caught_in_a_web() {
    let owlbear = &outcome(&format!("{ENTERS}'owlbear'")).scene.monsters[&'k'];
    assert!(owlbear.species.has(scene::Flag::Strong) && owlbear.trapped);
}

#[test]
fn a_cursed_leash_on_a_golem_does_snap() {
    let after = outcome(&format!("{WALKS_OFF}'clay golem'"));
    assert_eq!(after.messages, ["The clay golem's leash snaps loose!"]);
    assert_eq!(after.scene.monsters[&'k'].leash, None);
}

#[test]
fn a_ring_can_leave_a_strong_hero_too_weak_to_tear_a_web() {
    let text = "map = '@\"'\nactions = [{ do = 'move', toward = 'east' }]\n\
        [hero]\nstrength = '18/51'\nwearing = ['-1 ring of gain strength']";
    assert_eq!(outcome(text).scene.hero.stuck_turns, 1);
    let mut judge = Judge::new(Box::new(Engine::default()), Effort::THOROUGH).unwrap();
    assert!(judge.first_step(&file::read(text).unwrap()).agrees(), "a law is charged");
}
