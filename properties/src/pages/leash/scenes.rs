//! Scenes for the Leash page.

mod handling;
mod roaming;
mod rooms;
mod travel;

use scene::*;

use crate::generate::parts::*;
use crate::generate::{Opening, Pick, Twist};

species_list!(
    LEASHABLE = |species| {
        let has_neck = !species.has(Flag::Limbless) || !species.has(Flag::Headless);
        can_be_pet(species) && has_neck && !species.has(Flag::Unsolid) && !species.is("long worm")
    }
);

species_list!(
    /// Pets whose moving and landing follow no rules of their own.
    PLAIN = |species| {
        let odd = species.symbol == ';'
            || species.has(Flag::WallWalker)
            || species.has(Flag::Adventurer)
            || species.has(Flag::Unique);
        LEASHABLE.contains(&species) && !odd && !species.is("grid bug")
    }
);

/// A leashed pet at about the distances where something happens.
fn add_pet(scene: &mut Scene, pick: &mut Pick) {
    let steps = pick.of([3, 4, 5, 2, 3, 5, 6]);
    add_pet_at(scene, pick, &LEASHABLE, steps);
}

/// A room with one leashed pet, whose key is `a`.
fn with_pet(pick: &mut Pick, list: &[Species], distances: &[i32]) -> Scene {
    let (mut scene, steps) = (room(), pick.of(distances));
    add_pet_at(&mut scene, pick, list, steps);
    scene
}

fn add_pet_at(scene: &mut Scene, pick: &mut Pick, list: &[Species], steps: i32) {
    let (species, at) = (pick.mostly(list), pick.at_distance(CENTER, steps));
    let pet = Monster { leash: Some(pick.beatitude()), ..pick.pet(species, at) };
    add_monster(scene, pet);
}

/// Brings a leashed pet into another page's scene.
pub const ON_A_LEASH: &[Twist] = &[|case, pick| {
    if !case.scene.hero.hallucinating {
        add_pet(&mut case.scene, pick);
    }
}];

const PET: &[Twist] = &[
    on_monster!(|pet, pick| pet.hp = pick.of([1, 2, 3])),
    on_monster!(|pet, pick| pet.tameness = pick.between(1, 20) * i32::from(pet.is_tame())),
    on_monster!(|pet, _| pet.asleep = true),
    on_monster!(|pet, _| pet.frozen_turns = 4),
    on_monster!(|pet, _| pet.eating = true),
];

const LIFE_SAVING: &[Twist] = &[on_monster!(|pet, pick| {
    if pet.species.symbol != 'V' {
        pet.wearing.push(Item::new(Kind::AmuletOfLifeSaving));
        (pet.hp, pet.abuse) = (pick.of([1, 2, 20]), pick.of([0, 0, 1, 2, 3, 9, 10]));
    }
})];

const WEBBED: &[Twist] = &[|case, pick| {
    if let Some(pet) = some_monster(case, pick) {
        pet.trapped = true;
        let at = pet.at;
        add_trap(&mut case.scene, TrapKind::Web, at).seen = true;
    }
}];

const WANDER: &[Twist] = &[
    |case, pick| case.actions.push(Action::step(pick.compass())),
    |case, pick| take_form(&mut case.scene, pick.of(&*FORMS)),
    |case, pick| mount(&mut case.scene, pick.of(&*STEEDS)),
];

pub const OPENINGS: &[Opening] = &[
    WALKING_AWAY,
    handling::ATTACHING,
    handling::DETACHING,
    handling::FROM_INSIDE,
    handling::MISTREATING,
    handling::POLYMORPHING,
    handling::ENGULFING,
    handling::QUESTIONS,
    roaming::ROAMING,
    roaming::BOXED_IN,
    roaming::INTO_A_TRAP,
    rooms::THROUGH_DOORWAYS,
    rooms::SWAPPING,
    rooms::DIGGING_DOWN,
    travel::TELEPORTING,
    travel::LEAVING,
    travel::WHISTLING,
];

const WALKING_AWAY: Opening = Opening {
    weight: 30,
    set_up: |pick| {
        let mut scene = room();
        add_pet(&mut scene, pick);
        let pet = scene.monsters[&'a'].at;
        let away = |toward: &Direction| CENTER.toward(*toward).steps_to(pet) > CENTER.steps_to(pet);
        let ways: Vec<Direction> = Direction::COMPASS.into_iter().filter(away).collect();
        Case::new(scene, Action::step(if pick.one_in(3) { pick.compass() } else { pick.of(ways) }))
    },
    twists: &[
        PET,
        PET,
        LIFE_SAVING,
        ON_A_LEASH,
        SLEEPERS,
        SLEEPERS,
        SENSES,
        NAMES,
        CHARACTER,
        MUDDLE,
        PARTITION,
        WEBBED,
        WANDER,
        REPEAT,
    ],
};

fn walk_away(pet: Species, steps: i32, leash: Beatitude) -> Case {
    let mut scene = room();
    add_monster(
        &mut scene,
        Monster { leash: Some(leash), ..Monster::new(pet, offset(CENTER, 1 - steps, 0)).tamed(10) },
    );
    Case::new(scene, Action::step(Direction::East))
}

pub fn sweep() -> Vec<Case> {
    let (mut cases, dog) = ([handling::sweep(), roaming::sweep()].concat(), species("dog"));
    for leash in [Beatitude::Uncursed, Beatitude::Cursed] {
        cases.extend(LEASHABLE.iter().flat_map(|&pet| [4, 6].map(|steps| walk_away(pet, steps, leash))));
        for (x, y) in (-7..=7)
            .flat_map(|x| (-6..=6).map(move |y| (x, y)))
            .filter(|&(x, y): &(i32, i32)| x.abs().max(y.abs()) > 1)
        {
            for toward in [Direction::East, Direction::Northeast] {
                let mut scene = walk_away(dog, 4, leash).scene;
                scene.monsters.values_mut().for_each(|pet| pet.at = offset(CENTER, x, y));
                cases.push(Case::new(scene, Action::step(toward)));
            }
        }
    }
    cases
}
