//! For each law of the Leash page, the cases that aim at its premise, and a fault that breaks it.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::sample::select;
use scene::*;

use crate::generate::parts::{add_monster, carry};
use crate::laws::mirror::COMPARED;
use crate::laws::property::Property;
use crate::laws::strategies::*;
use crate::pages::leash::scenes::PLAIN;

const CURSED: Just<Beatitude> = Just(Beatitude::Cursed);

prop_compose! {
    /// A pet that breathes, this many steps from the hero.
    fn pet(steps: RangeInclusive<i32>)(
        species in species_that(|species| PLAIN.contains(&species) && !species.has(Flag::Breathless)),
        at in square_at(steps),
        tameness in prop_oneof![1..=2, 3..=20],
        hp in prop_oneof![Just(20), 1..=3],
    ) -> Monster {
        Monster { hp, ..Monster::new(species, at).tamed(tameness) }
    }
}

prop_compose! {
    /// A room with a leashed pet, whose key is `a`.
    fn with_pet(steps: RangeInclusive<i32>, leash: impl Strategy<Value = Beatitude>)(
        mut scene in room(),
        pet in pet(steps),
        leash in leash,
    ) -> Scene {
        add_monster(&mut scene, Monster { leash: Some(leash), ..pet });
        scene
    }
}

fn walks(scenes: impl Strategy<Value = Scene>) -> impl Strategy<Value = Case> {
    (scenes, compass()).prop_map(|(scene, toward)| Case::new(scene, Action::step(toward)))
}

fn direction_of(at: Square) -> Direction {
    Direction::COMPASS.into_iter().find(|&way| CENTER.toward(way) == at).expect("it is next to the hero")
}

prop_compose! {
    /// The hero tries a spare leash on one more pet.
    fn attaches(scenes: impl Strategy<Value = Scene>)(mut scene in scenes, pet in pet(1..=1), leash in beatitude()) -> Case {
        let (item, toward) = (carry(&mut scene, Item::new(Kind::Leash).with(leash)), Some(direction_of(pet.at)));
        add_monster(&mut scene, pet);
        Case::new(scene, Action::Apply { item, toward })
    }
}

prop_compose! {
    fn takes_off(leash: impl Strategy<Value = Beatitude>)(scene in with_pet(1..=1, leash), drops in any::<bool>()) -> Case {
        let toward = direction_of(scene.monsters[&'a'].at);
        Case::new(scene, if drops { Action::DropLeash { pet: 'a' } } else { Action::Unleash { pet: 'a', toward } })
    }
}

fn each_pet(scene: &mut Scene, change: impl Fn(&mut Monster)) {
    scene.monsters.values_mut().for_each(change);
}

fn unleash_all(_: &Scene, after: &mut Scene) {
    each_pet(after, |pet| pet.leash = None);
}

pub fn cursed_leashes_never_snap() -> Property {
    Property::new(walks(with_pet(3..=6, CURSED)), unleash_all)
}

pub fn choking_never_takes_tameness_below_one() -> Property {
    // Each choke costs a point, whatever is left.
    Property::new(walks(with_pet(3..=5, CURSED)), |before, after| {
        let was = &before.monsters[&'a'];
        each_pet(after, |pet| pet.tameness = was.tameness - i32::from(pet.hp < was.hp));
    })
}

pub fn leashes_are_neither_made_nor_lost() -> Property {
    let others = select(vec![
        Action::Abuse { who: 'a' },
        Action::Leave { by: Exit::LevelTeleport },
        Action::Polymorph { who: 'a', into: "fog cloud".parse().unwrap() },
    ]);
    let cases = prop_oneof![
        walks(with_pet(4..=6, beatitude())),
        attaches(room()),
        takes_off(beatitude()),
        (with_pet(1..=3, beatitude()), others).prop_map(|(scene, action)| Case::new(scene, action)),
    ];
    // A leash that comes off is not put back in the pack.
    Property::new(cases, |_, after| after.hero.carrying.clear())
}

pub fn at_most_two_pets_are_leashed() -> Property {
    let two = (with_pet(2..=2, beatitude()), pet(3..=4), beatitude()).prop_map(|(mut scene, pet, leash)| {
        add_monster(&mut scene, Monster { leash: Some(leash), ..pet });
        scene
    });
    Property::new(attaches(two), |_, after| {
        each_pet(after, |pet| _ = pet.leash.get_or_insert(Beatitude::Uncursed))
    })
}

pub fn a_cursed_leash_cannot_be_taken_off() -> Property {
    Property::new(takes_off(CURSED), unleash_all)
}

pub fn a_pet_within_three_squares_is_never_strained() -> Property {
    // The page's own reading, which chokes from three squares.
    Property::new(walks(with_pet(2..=3, beatitude())), |_, after| {
        let hero = after.hero.at;
        each_pet(after, |pet| pet.hp -= i32::from(pet.at.steps_to(hero) == 3));
    })
}

pub fn a_leashed_pet_never_roams_beyond_two_squares() -> Property {
    let cases = with_pet(1..=2, beatitude()).prop_map(|scene| Case::new(scene, Action::Roam { who: 'a' }));
    Property::new(cases, |_, after| each_pet(after, |pet| pet.at.x -= 1))
}

pub fn a_mirrored_step_strains_a_leash_alike() -> Property {
    let cases = with_pet(4..=6, beatitude()).prop_map(|scene| Case::new(scene, Action::step(COMPARED)));
    // A distance is taken with its sign, so a pet to the west is never too far.
    Property::new(cases, |before, after| {
        if before.monsters[&'a'].at.x < before.hero.at.x {
            after.monsters.clone_from(&before.monsters);
        }
    })
}
