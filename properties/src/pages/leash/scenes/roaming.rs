//! Scenes in which a leashed pet moves.

use super::*;

const ROAM: Action = Action::Roam { who: 'a' };

species_list!(
    FOES = ["kobold", "newt", "jackal", "gnome", "hill orc", "soldier ant", "chickatrice", "tiger"]
);

fn beside_pet(case: &Case, pick: &mut Pick) -> Square {
    pick.at_distance(case.scene.monsters[&'a'].at, 1)
}

const COMPANY: &[Twist] = &[|case, pick| {
    let monster = Monster::new(pick.of(&*FOES), beside_pet(case, pick));
    add_monster(&mut case.scene, if pick.one_in(4) { monster.tamed(5) } else { monster });
}];

const HAZARDS: &[Twist] = &[
    |case, pick| {
        let at = beside_pet(case, pick);
        add_trap(&mut case.scene, pick.of(TrapKind::VANILLA), at).seen = pick.one_in(2);
    },
    |case, pick| {
        let at = beside_pet(case, pick);
        if at != CENTER && case.scene.monster_at(at).is_none() {
            lay(&mut case.scene, at, pick.of([Terrain::Water, Terrain::Lava]));
        }
    },
];

const STATE: &[Twist] = &[
    |case, _| _ = case.scene.hero.intrinsics.insert(Intrinsic::Conflict),
    |case, pick| {
        case.scene
            .monsters
            .values_mut()
            .take(1)
            .for_each(|pet| (pet.starving, pet.eating) = (true, pick.one_in(6)))
    },
    |case, _| case.scene.place.branch = Branch::Sokoban,
    on_monster!(|monster, pick| monster.hp = pick.of([3, 4, 11, 12, 15, 16, 19])),
];

pub const ROAMING: Opening = Opening {
    weight: 16,
    set_up: |pick| Case::new(with_pet(pick, &PLAIN, &[1, 2, 1, 2, 3, 3, 4, 5]), ROAM),
    twists: &[COMPANY, COMPANY, HAZARDS, HAZARDS, STATE, SENSES, NAMES, WEBBED, SLEEPERS],
};

/// Three squares off in a straight line, the pet has just one square in range, and a cursed item is there.
pub const BOXED_IN: Opening = Opening {
    weight: 2,
    set_up: |pick| {
        let (mut scene, side) = (with_pet(pick, &PLAIN, &[3]), pick.of([-1, 1]));
        scene.monsters.values_mut().for_each(|pet| pet.at = offset(CENTER, 3 * side, 0));
        let item = Item::new(pick.of([Kind::Dagger, Kind::OrcishHelm, Kind::LowBoots, Kind::Mirror]))
            .with(Beatitude::Cursed);
        scene.floor.push(Lying { at: offset(CENTER, 2 * side, 0), item });
        Case::new(scene, ROAM)
    },
    twists: &[CHARACTER, NAMES, &[on_monster!(|pet, _| pet.invisible = true)]],
};

pub const INTO_A_TRAP: Opening = Opening {
    weight: 6,
    set_up: |pick| {
        let (mut scene, toward) = (with_pet(pick, &LEASHABLE, &[2, 3, 4]), pick.compass());
        let at = scene.monsters[&'a'].at.toward(toward);
        add_trap(
            &mut scene,
            pick.of([TrapKind::Teleporter, TrapKind::LevelTeleporter, TrapKind::Portal]),
            at,
        );
        Case::new(scene, Action::Move { toward, who: Some('a') })
    },
    twists: &[
        SENSES,
        NAMES,
        SLEEPERS,
        PARTITION,
        &[on_monster!(|pet, _| pet.knows = TrapKind::VANILLA.iter().copied().collect())],
    ],
};

/// A kitten on each square near the hero, with a kobold on each square next to it. That takes in the page's
/// four diagrams. Then each species, next to each of a few traps.
pub fn sweep() -> Vec<Case> {
    let leashed = |species, at| {
        let mut scene = room();
        add_monster(
            &mut scene,
            Monster { leash: Some(Beatitude::Uncursed), ..Monster::new(species, at).tamed(10) },
        );
        scene
    };
    let mut cases = Vec::new();
    for at in (-3..=3).flat_map(|x| (-3..=3).map(move |y| offset(CENTER, x, y))) {
        cases.extend(at.neighbours().map(|foe| {
            let mut scene = leashed(species("kitten"), at);
            add_monster(&mut scene, Monster::new(species("kobold"), foe));
            Case::new(scene, ROAM)
        }));
    }
    for &pet in PLAIN
        .iter()
        .filter(|pet| matches!(pet.sound, Sound::Bark | Sound::Mew | Sound::Growl | Sound::Squeak))
    {
        cases.extend(TrapKind::VANILLA.iter().map(|&kind| {
            let mut scene = leashed(pet, offset(CENTER, 3, 0));
            add_trap(&mut scene, kind, offset(CENTER, 2, 0));
            Case::new(scene, ROAM)
        }));
    }
    cases
}
