//! The engine as a program that embeds it sees it.

use nh_touchstone_engine::{Engine, World};
use scene::{Abilities, Action, Direction, Limit, Map, Monster, Random, Rules, Scene, Square, Terrain, file};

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
    assert_eq!(refusal.unwrap_err().to_string(), "monster z has left the scene [monster-has-left]");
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

#[test]
fn a_world_can_be_put_back_to_any_other() {
    let scenes = [
        "map = '@\"'",
        "map = '''\n.........\n.a..@..\"b\n....}....'''\nmonsters = { a.species = 'newt', b.species = 'dog' }",
        "map = '.@.\"....c'\nmonsters.c = { species = 'pony', name = 'Ned' }",
    ];
    let load =
        |text| World::new(&file::read(&format!("{text}\nactions = [{{ do = 'spin' }}]")).unwrap().scene);
    let walk =
        |world: &mut World, toward| (world.step(Action::step(toward), &mut Random::new(0)), world.outcome());
    for (used, start) in scenes.iter().flat_map(|&used| scenes.map(|start| (used, start))) {
        for toward in Direction::COMPASS {
            let (mut world, mut start) = (load(used), load(start));
            _ = walk(&mut world, Direction::East);
            world.clone_from(&start);
            assert_eq!(world.outcome(), start.outcome());
            assert_eq!(walk(&mut world, toward), walk(&mut start, toward));
        }
    }
}

#[test]
fn a_step_with_more_messages_than_fit_says_so() {
    let mut case = file::read(
        "rules = '5.0'\nactions = [{ do = 'apply', item = 'drum of earthquake' }]\n\
         hero = { level = 30, carrying = ['drum of earthquake'] }",
    )
    .unwrap();
    (case.scene.map, case.scene.hero.at) = (Map::room(40, 19), Square::new(20, 9));
    // Each wakes and squeals, too far from the next to wake that one.
    let squares = (0..8).flat_map(|x| (0..4).map(move |y| Square::new(1 + 5 * x, 1 + 5 * y)));
    let rat = |at| Monster { asleep: true, ..Monster::new("giant rat".parse().unwrap(), at) };
    case.scene.monsters = ('a'..='z').chain('A'..='Z').zip(squares.map(rat)).collect();
    case.tidy();
    // A chasm under any creature would end the step first.
    case.scene.map = case
        .scene
        .present()
        .map(|(_, rat)| rat.at)
        .chain([case.scene.hero.at])
        .fold(case.scene.map.clone(), |map, at| map.with(at, Terrain::Upstairs));
    let refusal = World::new(&case.scene).step(case.actions[0], &mut Random::new(0)).unwrap_err();
    assert_eq!(refusal.limit, Limit::TooManyMessages);
}

#[test]
fn a_monster_that_has_left_frees_its_square() {
    let text = "map = '@.a^'\nactions = [{ do = 'move', toward = 'east', who = 'a' }]\n\
        traps = [{ kind = 'level teleporter' }]\nmonsters.a.species = 'jackal'";
    let case = file::read(text).unwrap();
    let mut world = World::new(&case.scene);
    world.step(case.actions[0], &mut Random::new(0)).unwrap();
    let gone = world.scene().monsters[&'a'].clone();
    assert_eq!((gone.is_present(), gone.at), (false, Square::new(3, 0)));
    (0..2).for_each(|_| world.step(Action::step(Direction::East), &mut Random::new(0)).unwrap());
    let touch = Action::Touch { who: None, toward: Some(Direction::East) };
    assert_eq!(world.step(touch, &mut Random::new(0)).unwrap_err().limit, Limit::NobodyToTouch);
}
