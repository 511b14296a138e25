//! A step of the engine changes its world in place, and allocates nothing.

mod corners;

use engine::World;
use nh_touchstone_properties::Plan;
use nh_touchstone_properties::generate::Supply;
use scene::{Abilities, Action, Case, Direction, Monster, Random, Square};

#[test]
fn no_step_allocates_even_to_write_its_messages() {
    let (plan, mut text) = (Plan { scenes: 50_000, ..Plan::default() }, String::with_capacity(4096));
    for (seed, case) in (0..).zip(Supply::new(&plan, Abilities::in_every_ruleset()).flatten()) {
        let (mut world, mut dice) = (World::new(&case.scene), Random::new(seed));
        let counted = allocation_counter::measure(|| {
            text.clear();
            if world.step(case.actions[0], &mut dice).is_ok() {
                world.messages().iter().for_each(|message| world.write(message, &mut text));
            }
        });
        assert_eq!(counted.count_total, 0, "\n{}", scene::file::write(&case));
    }
}

#[test]
fn but_loading_a_scene_does() {
    assert!(allocation_counter::measure(|| drop(World::new(&Default::default()))).count_total > 0);
}

/// A check loads each step's scene afresh, so it would not see what a step leaves stale in the world.
fn assert_goes_on_as_its_scene_would(case: &Case, more: impl Iterator<Item = Action>, seed: u64) {
    let (mut world, mut dice) = (World::new(&case.scene), Random::new(seed));
    for action in case.actions.iter().copied().chain(more) {
        let scene = world.scene();
        if scene.validate().is_err() || scene.admit(&action).is_err() {
            break;
        }
        let mut fresh = World::new(&scene);
        let (expected, got) = (fresh.step(action, &mut dice.clone()), world.step(action, &mut dice));
        let (expected, got) = (expected.map(|()| fresh.outcome()), got.map(|()| world.outcome()));
        assert_eq!(expected, got, "{action:?}, some time after\n{}", scene::file::write(case));
        if got.is_err() {
            break;
        }
    }
}

#[test]
#[ignore = "takes several seconds"]
fn a_world_that_has_stepped_goes_on_as_its_scene_would() {
    let plan = Plan { scenes: 30_000, ..Plan::default() };
    for (seed, mut case) in (0..).zip(Supply::new(&plan, Abilities::in_every_ruleset()).flatten()) {
        let movers = [None, case.scene.monsters.keys().next().copied()];
        // A bystander comes first, so that the world's bit for a pet is not always the lowest.
        case.scene.monsters.insert('A', Monster::new("lichen".parse().unwrap(), Square::new(1, 1)));
        case.scene.tidy();
        let walk = |turn: usize| Action::Move {
            toward: Direction::COMPASS[(seed as usize + turn / 4) % 8],
            who: movers[turn % 4 / 3],
        };
        assert_goes_on_as_its_scene_would(&case, (0..12).map(walk), seed);
        assert_goes_on_as_its_scene_would(&case, std::iter::repeat_n(case.actions[0], 4), seed);
    }
}

#[test]
fn it_does_so_in_each_corner() {
    for (case, seed) in corners::all().iter().flat_map(|case| (0..20).map(move |seed| (case, seed))) {
        assert_goes_on_as_its_scene_would(case, std::iter::empty(), seed);
    }
}
