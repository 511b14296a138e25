//! Scenes in which the hero goes somewhere, or calls the pets.

use super::*;

const SECOND_PET: &[Twist] = &[|case, pick| {
    let steps = pick.of([1, 2, 4]);
    add_pet_at(&mut case.scene, pick, &FAMILIAR, steps);
}];

const FOLLOWER: &[Twist] = &[|case, pick| {
    let monster =
        Monster::new(pick.of([species("dog"), species("wraith"), species("troll")]), pick.near(CENTER, 1, 2));
    add_monster(&mut case.scene, if pick.one_in(2) { monster.tamed(5) } else { monster });
}];

/// Leaves the hero with a moat for neighbours, all round or with one gap.
const MAROONED: &[Twist] = &[|case, pick| {
    let (gap, terrain) = (pick.below(24), pick.of([Terrain::Water, Terrain::Lava]));
    let alone = case.scene.monsters.len() == 1;
    for (index, at) in CENTER.neighbours().into_iter().enumerate() {
        if (index != gap || !alone) && case.scene.monster_at(at).is_none() {
            lay(&mut case.scene, at, terrain);
        }
    }
}];

const BURDENS: &[Twist] = &[
    on_monster!(|pet, _| pet.has_amulet = true),
    |case, pick| mount(&mut case.scene, pick.of(&*STEEDS)),
    |case, _| stick_in_web(&mut case.scene, 2),
];

pub const TELEPORTING: Opening = Opening {
    weight: 10,
    set_up: |pick| {
        let scene = with_pet(pick, &PLAIN, &[1, 2, 3, 5]);
        let to = Some(pick.near(CENTER, 5, 6))
            .filter(|&to| scene.monster_at(to).is_none())
            .unwrap_or(offset(CENTER, 7, 0));
        Case::new(scene, Action::Teleport { by: pick.of(Teleport::ALL), to })
    },
    twists: &[
        PET,
        SECOND_PET,
        MAROONED,
        BURDENS,
        SENSES,
        NAMES,
        &[|case, _| {
            // The same moat, round the square that the hero lands on.
            let Action::Teleport { to, .. } = case.actions[0] else { return };
            for at in to.neighbours() {
                if case.scene.map.at(at).is_open()
                    && case.scene.monster_at(at).is_none()
                    && at.steps_to(CENTER) > 2
                {
                    lay(&mut case.scene, at, Terrain::Water);
                }
            }
        }],
    ],
};

pub const LEAVING: Opening = Opening {
    weight: 14,
    set_up: |pick| {
        let (mut scene, by) = (with_pet(pick, &PLAIN, &[1, 1, 2, 4]), pick.of(Exit::ALL));
        scene.place = Place {
            branch: if by == Exit::Expulsion { Branch::Quest } else { Branch::Dungeons },
            level: 3,
            ..scene.place
        };
        if by == Exit::Stairs {
            lay(&mut scene, CENTER, pick.of([Terrain::Downstairs, Terrain::Upstairs]));
        }
        Case::new(scene, Action::Leave { by })
    },
    twists: &[PET, PET, SECOND_PET, FOLLOWER, MAROONED, BURDENS, WEBBED, SENSES, NAMES],
};

pub const WHISTLING: Opening = Opening {
    weight: 6,
    set_up: |pick| {
        let mut scene = with_pet(pick, &PLAIN, &[1, 2, 4, 6]);
        let item = carry(
            &mut scene,
            Item::new(pick.of([Kind::MagicWhistle, Kind::EucalyptusLeaf])).with(pick.of(Beatitude::ALL)),
        );
        Case::new(scene, Action::Apply { item, toward: None })
    },
    twists: &[
        PET,
        SECOND_PET,
        FOLLOWER,
        MAROONED,
        WEBBED,
        SLEEPERS,
        CHARACTER,
        &[SENSES[0], SENSES[1], WANDER[1], WANDER[2]],
    ],
};
