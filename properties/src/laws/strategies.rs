//! The strategies that several pages' laws draw from. Each shrinks toward the plainest value.

use proptest::bool::weighted;
use proptest::prelude::*;
use proptest::sample::select;
use scene::*;

use crate::generate::parts::{add_monster, add_trap, every_species, offset};

/// The hero starts here, with room for a pet six squares off on any side.
pub const CENTER: Square = Square::new(7, 7);

pub fn compass() -> impl Strategy<Value = Direction> + Clone {
    select(&Direction::COMPASS)
}

pub fn beatitude() -> impl Strategy<Value = Beatitude> + Clone {
    select(Beatitude::ALL)
}

pub fn item_of(kinds: &'static [Kind]) -> impl Strategy<Value = Item> + Clone {
    select(kinds).prop_map(Item::new)
}

pub fn species_that(wanted: impl Fn(Species) -> bool) -> impl Strategy<Value = Species> + Clone {
    select(every_species(wanted))
}

pub fn strength_that(wanted: impl Fn(&Strength) -> bool) -> impl Strategy<Value = Strength> + Clone {
    select(Strength::all().filter(wanted).collect::<Vec<_>>())
}

/// A square that is this many steps from the hero's.
pub fn square_at(steps: impl Strategy<Value = i32>) -> impl Strategy<Value = Square> {
    (steps, -6..=6i32, select(&[-1, 1]), any::<bool>()).prop_map(|(steps, along, side, upright)| {
        let (along, across) = (along.clamp(-steps, steps), side * steps);
        if upright { offset(CENTER, along, across) } else { offset(CENTER, across, along) }
    })
}

prop_compose! {
    /// A bare room, and a human hero who varies in what no law depends on.
    pub fn room()(
        role in select(Role::VANILLA),
        level in 1..=30,
        luck in -13..=13,
        hp in prop_oneof![Just(100), 1..=30],
        blind in weighted(0.2),
        deaf in weighted(0.2),
        fumbling in weighted(0.2),
    ) -> Scene {
        let hero = Hero { at: CENTER, role, level, luck, hp, blind, deaf, fumbling, ..Hero::default() };
        Scene { hero, ..Scene::new(Map::room(13, 13), CENTER) }
    }
}

prop_compose! {
    /// Such a room, with the hero in one of these forms.
    pub fn room_as(forms: impl Strategy<Value = Species>)(mut scene in room(), form in forms) -> Scene {
        crate::generate::parts::take_form(&mut scene, form);
        scene
    }
}

prop_compose! {
    /// The hero steps onto a trap.
    pub fn hero_steps_on(
        scenes: impl Strategy<Value = Scene>,
        kinds: &'static [TrapKind],
        ways: impl Strategy<Value = Direction>,
    )(mut scene in scenes, kind in select(kinds), toward in ways, seen in any::<bool>()) -> Case {
        add_trap(&mut scene, kind, CENTER.toward(toward)).seen = seen;
        Case::new(scene, Action::step(toward))
    }
}

prop_compose! {
    /// A monster steps onto a trap.
    pub fn monster_steps_on(
        species: impl Strategy<Value = Species>,
        kinds: &'static [TrapKind],
        ways: impl Strategy<Value = Direction>,
    )(
        mut scene in room(),
        species in species,
        from in square_at(2..=5),
        kind in select(kinds),
        toward in ways,
        knows_it in weighted(0.2),
        peaceful in weighted(0.2),
    ) -> Case {
        let mut monster = Monster { peaceful, ..Monster::new(species, from) };
        monster.knows.extend(knows_it.then_some(kind));
        add_trap(&mut scene, kind, from.toward(toward));
        let who = Some(add_monster(&mut scene, monster));
        Case::new(scene, Action::Move { toward, who })
    }
}
