//! Scenes in which an item meets the ceiling.

use super::*;
use crate::generate::kit::some_item;

const UP: Direction = Direction::Up;

fn using(item: Item) -> Case {
    let mut scene = room();
    carry(&mut scene, item);
    let action = match item.kind {
        Kind::PotionOfLevitation | Kind::PotionOfGainLevel => Action::Quaff { item },
        Kind::ScrollOfEarth => Action::Read { item },
        Kind::WandOfDigging => Action::Zap { item, toward: UP },
        Kind::DrumOfEarthquake => Action::Apply { item, toward: None },
        Kind::Bullwhip | Kind::ExpensiveCamera | Kind::Mirror => Action::Apply { item, toward: Some(UP) },
        _ => Action::Throw { item, toward: UP },
    };
    Case::new(scene, action)
}

fn cursed(kind: Kind) -> Item {
    Item::new(kind).with(Beatitude::Cursed)
}

const ON_STAIRS: &[Twist] = &[|case, pick| {
    case.scene.place = Place { level: pick.between(2, 9), ..Place::default() };
    lay(&mut case.scene, CENTER, Terrain::Upstairs);
    if let Action::Zap { toward, .. } | Action::Cast { toward, .. } = &mut case.actions[0] {
        *toward = pick.of([Direction::Down, UP]);
    }
}];

const AMULET: &[Twist] = &[|case, pick| {
    carry(&mut case.scene, Item::new(Kind::AmuletOfYendor));
    if pick.one_in(2) {
        case.scene.place =
            Place { branch: Branch::Gehennom, level: pick.of([2, 1, 10, 18, 19]), ..Place::default() };
    }
}];

pub const TOOLS: Opening = Opening {
    weight: 5,
    set_up: |pick| {
        let tool = Item::new(pick.of([Kind::Bullwhip, Kind::ExpensiveCamera, Kind::Mirror]));
        match tool.kind {
            Kind::Bullwhip => {
                let mut case = using(tool);
                case.scene.hero.wielding = case.scene.hero.carrying.pop_if(|_| pick.one_in(2));
                case
            }
            kind => {
                using(Item { empty: kind != Kind::Mirror && pick.one_in(4), ..tool.with(pick.beatitude()) })
            }
        }
    },
    twists: &[
        WHEREABOUTS,
        WHEREABOUTS,
        SENSES,
        CHARACTER,
        REPEAT,
        &[|case, _| _ = case.scene.hero.intrinsics.insert(Intrinsic::Invisibility)],
    ],
};

pub const DRUM: Opening = Opening {
    weight: 5,
    set_up: |pick| {
        let (mut case, at) = (using(Item::new(Kind::DrumOfEarthquake)), pick.near(CENTER, 1, 6));
        case.scene.hero.level = pick.of([1, 3, 4, 6, 7]);
        add_monster(&mut case.scene, hidden(pick, at));
        case
    },
    twists: &[
        WHEREABOUTS,
        TEMPER,
        SENSES,
        NAMES,
        SLEEPERS,
        PARTITION,
        &[on_monster!(|monster, _| monster.frozen_turns = 9), FRAILTY[0], AFLOAT[0]],
    ],
};

pub const POTIONS: Opening = Opening {
    weight: 12,
    set_up: |pick| using(cursed(pick.of([Kind::PotionOfLevitation, Kind::PotionOfGainLevel]))),
    twists: &[
        WHEREABOUTS,
        WHEREABOUTS,
        HEADGEAR,
        SHAPE,
        FRAILTY,
        CHARACTER,
        AMULET,
        ON_A_LEASH,
        &[AFLOAT[0], STUCK[0], ON_STAIRS[0]],
    ],
};

pub const EARTH: Opening = Opening {
    weight: 8,
    set_up: |pick| {
        let mut case = using(Item::new(Kind::ScrollOfEarth).with(pick.of(Beatitude::ALL)));
        case.scene.hero.confused = pick.one_in(3);
        // Two victims of a d20 are 400 paths, so the hero is mostly spared when there is another.
        if pick.one_in(if case.scene.hero.carrying[0] == Item::new(Kind::ScrollOfEarth) { 8 } else { 2 }) {
            add_monster(&mut case.scene, Monster::new(pick.walker(&FAMILIAR), pick.near(CENTER, 1, 1)));
        }
        case
    },
    twists: &[
        WHEREABOUTS,
        HEADGEAR,
        HELMETED,
        TEMPER,
        SHAPE,
        SENSES,
        NAMES,
        FRAILTY,
        SLEEPERS,
        &[MUDDLE[3], STUCK[0], |case, _| {
            CENTER.neighbours().into_iter().for_each(|at| lay(&mut case.scene, at, Terrain::Stone));
            case.scene.monsters.clear();
            case.scene.hero.blind = true;
        }],
        // The hero then walks into a boulder that has its back to a wall.
        &[|case, _| {
            lay(&mut case.scene, offset(CENTER, 0, -2), Terrain::Stone);
            put_on(&mut case.scene, Item::new(Kind::RingMail));
            case.actions = vec![case.actions[0], Action::step(Direction::North)];
        }],
    ],
};

pub const DIGGING: Opening = Opening {
    weight: 5,
    set_up: |pick| match pick.one_in(3) {
        true => Case::new(room(), Action::Cast { spell: Spell::Dig, toward: UP }),
        false => using(Item::new(Kind::WandOfDigging)),
    },
    twists: &[WHEREABOUTS, WHEREABOUTS, HEADGEAR, SHAPE, FRAILTY, SENSES, ON_STAIRS],
};

species_list!(HANDY = |species| species.is_form() && !species.has(Flag::Handless));

pub const THROWING: Opening = Opening {
    weight: 5,
    set_up: |pick| {
        let item = Item::new(pick.of([
            Kind::Dagger,
            Kind::Rock,
            Kind::LongSword,
            Kind::Bullwhip,
            Kind::PlateMail,
            Kind::Leash,
            Kind::IronShoes,
            Kind::Helmet,
            Kind::LeatherGloves,
        ]));
        let item = match pick.below(8) {
            0 => cursed(item.kind),
            1 | 2 => some_item(pick.of(Kind::ALL), pick),
            3 => some_item(
                pick.of([
                    Kind::Mirror,
                    Kind::Egg,
                    Kind::CreamPie,
                    Kind::PotionOfWater,
                    Kind::Boomerang,
                    Kind::GoldPiece,
                ]),
                pick,
            ),
            _ => item,
        };
        let mut case = Case { actions: vec![Action::Throw { item, toward: UP }], ..using(item) };
        if pick.one_in(8) {
            let hero = &mut case.scene.hero;
            let kind =
                pick.of([Kind::Dagger, Kind::Dart, Kind::Shuriken, Kind::Javelin, Kind::Knife, Kind::Aklys]);
            let item =
                Item { count: if kind == Kind::Aklys { 1 } else { pick.of([1, 2, 5]) }, ..Item::new(kind) };
            hero.role = pick.of([Role::Rogue, Role::Ranger, Role::Monk, Role::Caveman]);
            hero.carrying.clear();
            if pick.one_in(2) {
                hero.wielding = Some(item)
            } else {
                hero.carrying.push(item)
            }
            case.actions = vec![Action::Throw { item, toward: UP }];
        }
        case
    },
    twists: &[
        WHEREABOUTS,
        WHEREABOUTS,
        HEADGEAR,
        FRAILTY,
        SENSES,
        CHARACTER,
        &[
            |case, pick| take_form(&mut case.scene, pick.of(&*HANDY)),
            |case, pick| take_form(&mut case.scene, species(pick.of(["xorn", "earth elemental", "shade"]))),
        ],
    ],
};

pub fn sweep() -> Vec<Case> {
    let items = [
        cursed(Kind::PotionOfLevitation),
        cursed(Kind::PotionOfGainLevel),
        Item::new(Kind::ScrollOfEarth),
        Item::new(Kind::WandOfDigging),
    ];
    let levels =
        Branch::ALL.iter().flat_map(|&branch| (1..=branch.extent().1).map(move |level| (branch, level)));
    let mut cases = Vec::new();
    for (branch, level) in levels {
        for special in [None, Some(Special::Rogue), Some(Special::WizardsTower)] {
            cases.extend(items.map(using).map(|mut case| {
                case.scene.place = Place { branch, level, special, ..Place::default() };
                case
            }));
        }
    }
    cases
}
