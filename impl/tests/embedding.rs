//! The engine as a program that embeds it sees it.

use nh_touchstone_engine::{Engine, World};
use scene::{Abilities, Action, Direction, Random, Rules, Scene, file};

fn by_a_web() -> Scene {
    file::read("map = '.@\"'\nactions = [{ do = 'spin' }]").unwrap().scene
}

#[test]
fn a_copy_has_the_last_steps_messages() {
    let mut world = World::new(&by_a_web());
    world.step(Action::step(Direction::East), &mut Random::new(0)).unwrap();
    assert_eq!((world.clone().messages(), world.messages().len()), (world.messages(), 1));
}

#[test]
fn a_step_outside_the_pages_says_why() {
    let refusal = World::new(&by_a_web()).step(Action::Hide { who: Some('z') }, &mut Random::new(0));
    assert_eq!(refusal.unwrap_err().to_string(), "no page covers a monster that is not in the scene");
}

#[test]
fn the_subject_is_not_misled_by_the_scene_that_it_kept() {
    let (mut engine, scene, mut bare) = (Engine::default(), by_a_web(), by_a_web());
    bare.traps.clear();
    let mut step = |scene, action| engine.step(scene, &action, &mut Random::new(0));
    assert_eq!(step(&scene, Action::step(Direction::East)).unwrap().messages.len(), 1);
    assert_eq!(step(&bare, Action::step(Direction::East)).unwrap().messages.len(), 0);
    assert!(step(&bare, Action::SpiderNest {}).is_err(), "3.6.7 has no spider nests");
    assert_eq!(engine.abilities(), Abilities::in_every_ruleset());
}
