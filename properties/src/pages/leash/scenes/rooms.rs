//! A walk with a pet as players take it: out of a room, through a doorway and round the corners of a corridor.

use std::sync::LazyLock;

use scene::*;

use crate::generate::parts::*;
use crate::generate::{Opening, Pick, Twist};

/// Two rooms and the corridors between them. Each gap in a wall may get a door.
static LEVEL: LazyLock<Map> = LazyLock::new(|| {
    let rows = [
        "-------        ",
        "|.....|  ###   ",
        "|......### #   ",
        "|.....|   #    ",
        "---.---  ##    ",
        "   #    --.--- ",
        "   ###  |....| ",
        "     ###.....| ",
        "        ------ ",
    ];
    rows.join("\n").parse().expect("it is a map")
});

const GAPS: [Square; 4] = [Square::new(6, 2), Square::new(3, 4), Square::new(10, 5), Square::new(8, 7)];

fn open_square(scene: &Scene, pick: &mut Pick, is_wanted: impl Fn(Square) -> bool) -> Square {
    let squares: Vec<Square> =
        scene.map.squares().filter(|&at| scene.map.at(at).is_open() && is_wanted(at)).collect();
    pick.of(squares)
}

/// The hero anywhere on it, with a leashed pet at most this far off.
fn on_a_walk(pick: &mut Pick, most: i32) -> (Scene, Key) {
    let mut scene = Scene::new(LEVEL.clone(), GAPS[0]);
    let hero = open_square(&scene, pick, |_| true);
    let at = open_square(&scene, pick, |at| (1..=most).contains(&at.steps_to(hero)));
    let (species, leash) = (pick.mostly(&PETS), Some(pick.beatitude()));
    scene.hero.at = hero;
    let key = add_monster(&mut scene, Monster { leash, ..pick.pet(species, at) });
    (scene, key)
}

species_list!(PETS = can_be_pet);

pub const THROUGH_DOORWAYS: Opening = Opening {
    weight: 3,
    set_up: |pick| {
        let (scene, who) = on_a_walk(pick, 6);
        let ways =
            Direction::COMPASS.into_iter().filter(|&way| scene.map.at(scene.hero.at.toward(way)).is_open());
        let action = if pick.one_in(2) {
            Action::Roam { who }
        } else {
            Action::step(pick.of(ways.collect::<Vec<_>>()))
        };
        Case::new(scene, action)
    },
    twists: &[DOORS, DOORS, BOULDER, SENSES, NAMES, SLEEPERS, LITTER],
};

pub const SWAPPING: Opening = Opening {
    weight: 1,
    set_up: |pick| {
        let (scene, key) = on_a_walk(pick, 1);
        let toward =
            Direction::COMPASS.into_iter().find(|&way| scene.hero.at.toward(way) == scene.monsters[&key].at);
        Case::new(scene, Action::step(toward.expect("it is a neighbour")))
    },
    twists: &[DOORS, SENSES, NAMES, super::PET, super::WEBBED, UNDERFOOT, UNDERFOOT, LITTER],
};

pub const DIGGING_DOWN: Opening = Opening {
    weight: 1,
    set_up: |pick| {
        let (mut scene, _) = on_a_walk(pick, 4);
        let item = carry(&mut scene, Item::new(Kind::WandOfDigging));
        Case::new(scene, Action::Zap { item, toward: Direction::Down })
    },
    twists: &[
        DOORS,
        SENSES,
        NAMES,
        super::PET,
        super::WEBBED,
        &[|case, _| case.scene.hero.levitating = true],
    ],
};

const DOORS: &[Twist] =
    &[|case, pick| lay(&mut case.scene, pick.of(GAPS), pick.of([Terrain::OpenDoor, Terrain::ClosedDoor]))];

/// It is where it may hide the pet, and is in nobody's way.
const BOULDER: &[Twist] = &[|case, pick| {
    let scene = &mut case.scene;
    let is_clear = |at: Square| {
        (2..=4).contains(&at.steps_to(scene.hero.at))
            && scene.present().all(|(_, pet)| pet.at.steps_to(at) > 1)
    };
    let squares: Vec<Square> =
        scene.map.squares().filter(|&at| scene.map.at(at).is_open() && is_clear(at)).collect();
    if !squares.is_empty() {
        scene.floor.push(Lying { at: pick.of(squares), item: Item::new(Kind::Boulder) });
    }
}];

const UNDERFOOT: &[Twist] = &[|case, pick| {
    let (at, kind) =
        (case.scene.hero.at, pick.of([TrapKind::Web, TrapKind::Web, TrapKind::Polymorph, TrapKind::Pit]));
    add_trap(&mut case.scene, kind, at).seen = true;
}];

const LITTER: &[Twist] = &[|case, pick| {
    let aim = case.actions[0].aim(&case.scene);
    let at = if case.actions[0].is_by_hero() { aim } else { pick.near(aim, 0, 1) };
    let item = Item::new(pick.of([Kind::Dagger, Kind::OrcishHelm, Kind::Leash])).with(pick.beatitude());
    case.scene.floor.push(Lying { at, item });
}];
