//! Scenes in which a leash is put on or comes off.

use super::*;

const AIMED_OFF: &[Twist] = &[|case, pick| {
    if let Action::Apply { toward: Some(toward), .. } | Action::Unleash { toward, .. } = &mut case.actions[0]
    {
        *toward = pick.of(Direction::ALL);
    }
}];

const UNSEEN: &[Twist] = &[
    on_monster!(|monster, pick| (monster.invisible, monster.marked) = (true, pick.one_in(2))),
    |case, pick| {
        case.scene.hero.blind = true;
        case.scene.monsters.values_mut().for_each(|monster| monster.marked = pick.one_in(2));
    },
];

const SADDLE: &[Twist] = &[|case, pick| {
    mount(&mut case.scene, pick.of(&*STEEDS));
    if let Action::Apply { toward: Some(toward), .. } = &mut case.actions[0] {
        *toward = pick.of([Direction::Down, Direction::Oneself, Direction::Up]);
    }
}];

const NEIGHBOUR: &[Twist] = &[|case, pick| {
    let (toward, species) = (pick.compass(), pick.mostly(&LEASHABLE));
    add_monster(&mut case.scene, Monster::new(species, CENTER.toward(toward)).tamed(pick.of([5, 0])));
    if let Action::Unleash { toward: aim, .. } = &mut case.actions[0] {
        *aim = toward;
    }
}];

const CONFLICT: &[Twist] = &[|case, _| _ = case.scene.hero.intrinsics.insert(Intrinsic::Conflict)];
const FORM: &[Twist] = &[|case, pick| take_form(&mut case.scene, pick.of(&*FORMS))];
const ALREADY_LEASHED: &[Twist] =
    &[on_monster!(|pet, pick| pet.leash = LEASHABLE.contains(&pet.species).then(|| pick.beatitude()))];

species_list!(TAMABLE = can_be_pet);
species_list!(CHANGEABLE = |species| PLAIN.contains(&species) && !species.is_any(&["Nazgul", "erinys"]));

fn attach(monster: Monster, toward: Direction, leash: Beatitude) -> Case {
    let mut scene = room();
    add_monster(&mut scene, Monster { at: CENTER.toward(toward), ..monster });
    let item = carry(&mut scene, Item::new(Kind::Leash).with(leash));
    Case::new(scene, Action::Apply { item, toward: Some(toward) })
}

pub const ATTACHING: Opening = Opening {
    weight: 14,
    set_up: |pick| {
        let monster = Monster::new(pick.mostly(&TAMABLE), CENTER);
        attach(if pick.one_in(6) { monster } else { monster.tamed(10) }, pick.compass(), pick.beatitude())
    },
    twists: &[
        PET,
        ON_A_LEASH,
        ON_A_LEASH,
        ALREADY_LEASHED,
        AIMED_OFF,
        UNSEEN,
        SADDLE,
        SENSES,
        NAMES,
        MUDDLE,
        REPEAT,
        WEBBED,
    ],
};

pub const DETACHING: Opening = Opening {
    weight: 8,
    set_up: |pick| {
        let scene = with_pet(pick, &LEASHABLE, &[1]);
        let toward = Direction::COMPASS
            .into_iter()
            .find(|&way| CENTER.toward(way) == scene.monsters[&'a'].at)
            .expect("it is adjacent");
        Case::new(
            scene,
            if pick.one_in(8) {
                Action::DropLeash { pet: 'a' }
            } else {
                Action::Unleash { pet: 'a', toward }
            },
        )
    },
    twists: &[PET, ON_A_LEASH, NEIGHBOUR, AIMED_OFF, UNSEEN, SENSES, NAMES, MUDDLE, REPEAT, FORM],
};

pub const FROM_INSIDE: Opening = Opening {
    weight: 1,
    set_up: |pick| {
        let (mut scene, engulfer) = (with_pet(pick, &LEASHABLE, &[1, 2]), pick.of(&*ENGULFERS));
        let leash = LEASHABLE.contains(&engulfer).then_some(Beatitude::Uncursed);
        scene.hero.engulfed_by =
            Some(add_monster(&mut scene, Monster { leash, ..Monster::new(engulfer, CENTER).tamed(5) }));
        let (item, toward) = (carry(&mut scene, Item::new(Kind::Leash)), pick.compass());
        let pet = if leash.is_some() { pick.of(['a', 'b']) } else { 'a' };
        Case::new(
            scene,
            pick.of([Action::Apply { item, toward: Some(toward) }, Action::Unleash { pet, toward }]),
        )
    },
    twists: &[SENSES, NAMES],
};

pub const MISTREATING: Opening = Opening {
    weight: 4,
    set_up: |pick| Case::new(with_pet(pick, &LEASHABLE, &[1, 2, 3]), Action::Abuse { who: 'a' }),
    twists: &[PET, CONFLICT, SENSES, NAMES, SLEEPERS, PARTITION],
};

pub const POLYMORPHING: Opening = Opening {
    weight: 4,
    set_up: |pick| {
        let scene = with_pet(pick, &CHANGEABLE, &[1, 2, 3]);
        let into = Some(pick.of(&*FORMS)).filter(|&into| into != scene.monsters[&'a'].species);
        Case::new(
            scene,
            Action::Polymorph { who: 'a', into: into.unwrap_or_else(|| species("Keystone Kop")) },
        )
    },
    twists: &[PET, SENSES, &[NAMES[0], NAMES[1]], PARTITION],
};

pub const ENGULFING: Opening = Opening {
    weight: 4,
    set_up: |pick| {
        let (mut scene, at) = (with_pet(pick, &LEASHABLE, &[2, 3]), pick.at_distance(CENTER, 1));
        let who = add_monster(&mut scene, Monster::new(pick.of(&*ENGULFERS), at));
        Case::new(scene, Action::Engulf { who })
    },
    twists: &[
        &[|case, pick| mount(&mut case.scene, pick.of(&*STEEDS))],
        ON_A_LEASH,
        SENSES,
        NAMES,
        FORM,
        &[|case, _| stick_in_web(&mut case.scene, 3), |case, pick| case.scene.hero.ac = pick.between(-4, 9)],
    ],
};

pub const QUESTIONS: Opening = Opening {
    weight: 1,
    set_up: |pick| {
        let (role, from) = (
            if pick.one_in(2) { pick.of(Role::VANILLA) } else { Role::Tourist },
            pick.of([Stock::Tools, Stock::GeneralStore, Stock::HardwareStore]),
        );
        Case::new(
            Scene::default(),
            pick.of([Action::StartingKit { role }, Action::RandomItem { from }, Action::RopeGolemRemains {}]),
        )
    },
    twists: &[&[|_, _| {}]],
};

pub fn sweep() -> Vec<Case> {
    let attached =
        |species| attach(Monster::new(species, CENTER).tamed(10), Direction::East, Beatitude::Uncursed);
    let mut cases: Vec<Case> = TAMABLE.iter().copied().map(attached).collect();
    let leashed = walk_away(species("Uruk-hai"), 3, Beatitude::Cursed).scene;
    cases.extend(
        FORMS
            .iter()
            .filter(|form| !form.is("Uruk-hai"))
            .map(|&into| Case::new(leashed.clone(), Action::Polymorph { who: 'a', into })),
    );
    cases
}
