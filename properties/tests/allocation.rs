//! A step of the engine allocates nothing.

use engine::World;
use nh_touchstone_properties::Plan;
use nh_touchstone_properties::generate::Supply;
use scene::{Abilities, Random};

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
