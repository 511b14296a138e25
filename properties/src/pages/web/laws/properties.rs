//! For each law of the Web page, the cases that aim at its premise, and a fault that breaks it.

use proptest::prelude::*;
use proptest::sample::select;
use scene::*;

use super::{COMPARED, is_spider, tears_webs};
use crate::generate::parts::{add_monster, add_trap, mount, stick_in_web};
use crate::laws::property::Property;
use crate::laws::strategies::*;

const WEB: &[TrapKind] = &[TrapKind::Web];

prop_compose! {
    fn room_with(strength: impl Strategy<Value = Strength>)(mut scene in room(), strength in strength) -> Scene {
        scene.hero.strength = strength;
        scene
    }
}

/// A hero whom a web will hold.
fn weakling() -> impl Strategy<Value = Scene> {
    room_with((3..=18u8).prop_map(Strength::plain))
}

prop_compose! {
    fn rider()(mut scene in weakling(), steed in species_that(|species| species.is_steed() && species.symbol == 'u')) -> Scene {
        mount(&mut scene, steed);
        scene
    }
}

prop_compose! {
    fn untraps(scenes: impl Strategy<Value = Scene>)(mut scene in scenes, toward in compass()) -> Case {
        add_trap(&mut scene, TrapKind::Web, CENTER.toward(toward)).seen = true;
        Case::new(scene, Action::Untrap { toward })
    }
}

fn trap_all(_: &Scene, after: &mut Scene) {
    after.hero.stuck_turns = 1;
    after.monsters.values_mut().for_each(|monster| monster.trapped = true);
}

fn mend_webs(before: &Scene, after: &mut Scene) {
    after.traps.clone_from(&before.traps);
}

pub fn strong_monsters_always_tear_webs() -> Property {
    Property::new(monster_steps_on(species_that(tears_webs), WEB, compass()), mend_webs)
}

pub fn strong_heroes_on_foot_are_never_held() -> Property {
    let strong = room_with(strength_that(|&strength| strength > Strength::exceptional(50)));
    let in_strong_form = room_as(species_that(|form| form.is_form() && form.has(Flag::Strong)));
    Property::new(hero_steps_on(prop_oneof![2 => strong, 1 => in_strong_form], WEB, compass()), trap_all)
}

pub fn spiders_are_never_held() -> Property {
    let spider = || room_as(species_that(is_spider));
    let cases = prop_oneof![
        monster_steps_on(species_that(is_spider), WEB, compass()),
        hero_steps_on(spider(), WEB, compass()),
        untraps(spider()),
        spider().prop_map(|scene| Case::new(scene, Action::Spin {})),
    ];
    Property::new(cases, trap_all)
}

pub fn no_web_holds_for_more_than_eleven_turns() -> Property {
    let cases =
        prop_oneof![hero_steps_on(prop_oneof![weakling(), rider()], WEB, compass()), untraps(weakling())];
    // The page's own longest stay.
    Property::new(cases, |_, after| after.hero.stuck_turns += i32::from(after.hero.stuck_turns == 11))
}

pub fn more_strength_never_means_a_longer_stay() -> Property {
    let heroes =
        prop_oneof![weakling(), room_with(strength_that(|&strength| strength < Strength::plain(25)))];
    Property::new(hero_steps_on(heroes, WEB, Just(COMPARED)), |before, after| {
        after.hero.stuck_turns += i32::from(before.hero.strength == Strength::plain(17));
    })
}

pub fn a_stuck_hero_goes_nowhere() -> Property {
    let heroes = prop_oneof![
        weakling(),
        rider(),
        room_as(species_that(|form| form.is_form() && !form.is("grid bug")))
    ];
    let cases = (heroes, 1..=11, compass()).prop_map(|(mut scene, turns, toward)| {
        stick_in_web(&mut scene, turns);
        Case::new(scene, Action::step(toward))
    });
    // The last struggle is taken for a step.
    Property::new(cases, |_, after| after.hero.at.x += i8::from(after.hero.stuck_turns == 0))
}

pub fn fire_leaves_no_web() -> Property {
    let victims = proptest::option::of(species_that(|_| true));
    let cases = (room(), select(Direction::ALL), victims).prop_map(|(mut scene, toward, victim)| {
        let at = CENTER.toward(toward);
        add_trap(&mut scene, TrapKind::Web, at);
        match victim {
            Some(_) if at == CENTER => scene.hero.stuck_turns = 2,
            Some(species) => {
                _ = add_monster(&mut scene, Monster { trapped: true, ..Monster::new(species, at) })
            }
            None => {}
        }
        Case::new(scene, Action::Burn { toward })
    });
    Property::new(cases, mend_webs)
}

pub fn a_mirrored_web_gives_mirrored_odds() -> Property {
    let heroes = prop_oneof![weakling(), rider(), room_as(species_that(Species::is_form))];
    let cases = prop_oneof![
        hero_steps_on(heroes, WEB, Just(COMPARED)),
        monster_steps_on(species_that(|_| true), WEB, Just(COMPARED)),
    ];
    // Only a step to the west is held.
    Property::new(cases, |before, after| {
        after.hero.stuck_turns *= i32::from(after.hero.at.x < before.hero.at.x)
    })
}
