//! Scenes for the Ceiling page.

mod items;

use scene::*;

use crate::generate::parts::*;
use crate::generate::{Opening, Pick, Twist};
use crate::pages::leash::scenes::ON_A_LEASH;

species_list!(CLINGERS = |species| species.has(Flag::Clings));
species_list!(HIDERS = |species| species.has(Flag::Hides) && species.symbol != 'm');
species_list!(
    WALKERS =
        ["pit viper", "pit fiend", "raven", "floating eye", "xorn", "titanothere", "lizard", "newt", "shade"]
);

const TRAPS: [TrapKind; 8] = {
    use TrapKind::*;
    [FallingRock, Pit, SpikedPit, Hole, TrapDoor, SqueakyBoard, RollingBoulder, LandMine]
};

impl Pick {
    /// A clinger, or someone to compare one with.
    fn walker(&mut self, others: &[Species]) -> Species {
        let list = self.of([&CLINGERS[..], &CLINGERS, &WALKERS, others]);
        self.of(list)
    }

    fn helmet(&mut self) -> Item {
        Item::new(self.of([
            Kind::OrcishHelm,
            Kind::Fedora,
            Kind::DentedPot,
            Kind::ElvenLeatherHelm,
            Kind::HelmOfBrilliance,
        ]))
    }
}

/// The square that the hero is on after the first action.
fn destination(case: &Case) -> Square {
    match case.actions[0] {
        Action::Move { toward, who: None } => CENTER.toward(toward),
        _ => CENTER,
    }
}

const WHEREABOUTS: &[Twist] = &[
    |case, pick| case.scene.place = some_place(pick),
    |case, pick| {
        case.scene.place = Place { branch: Branch::Sokoban, level: pick.between(1, 4), ..Place::default() }
    },
    |case, pick| case.scene.place.room = pick.of([Room::Vault, Room::Temple, Room::Shop]),
    |case, pick| {
        let (at, terrain) = (
            destination(case),
            pick.of([Terrain::Corridor, Terrain::Fountain, Terrain::Air, Terrain::Upstairs]),
        );
        if case.scene.map.at(at) == Terrain::Floor
            && (terrain != Terrain::Upstairs || case.scene.place.level > 1)
        {
            lay(&mut case.scene, at, terrain);
        }
    },
];

/// No Plane has a throne.
const THRONE_ROOMS: &[Twist] = &[
    |case, pick| {
        case.scene.place = Some(some_place(pick)).filter(|place| !place.branch.is_plane()).unwrap_or_default()
    },
    WHEREABOUTS[1],
    WHEREABOUTS[2],
    WHEREABOUTS[3],
];

pub const HEADGEAR: &[Twist] = &[|case, pick| put_on(&mut case.scene, pick.helmet())];
const HELMETED: &[Twist] = &[on_monster!(|monster, pick| monster.wearing.push(pick.helmet()))];
const SHAPE: &[Twist] = &[|case, pick| take_form(&mut case.scene, pick.walker(&FORMS))];
const AFLOAT: &[Twist] = &[|case, _| case.scene.hero.levitating = true];
const STUCK: &[Twist] = &[|case, _| stick_in_web(&mut case.scene, 2)];

const KNOWN: &[Twist] = &[|case, pick| {
    let (yours, used) = (pick.one_in(4), pick.one_in(2));
    for trap in &mut case.scene.traps {
        (trap.seen, trap.yours, trap.used) = (true, yours, used && trap.kind == TrapKind::FallingRock);
    }
}];

const RIDING: &[Twist] = &[|case, pick| {
    // What a mine, water or lava does to a steed on foot is on no page.
    let hazard = case.scene.traps.iter().all(|trap| trap.kind == TrapKind::LandMine);
    mount(
        &mut case.scene,
        if hazard {
            species("ki-rin")
        } else {
            pick.of([species("pony"), species("wumpus"), species("ki-rin")])
        },
    );
}];

const TEMPER: &[Twist] = &[
    on_monster!(|monster, _| monster.peaceful = true),
    on_monster!(|monster, pick| *monster =
        Monster { leash: pick.one_in(2).then(|| pick.beatitude()), ..monster.clone().tamed(4) }),
    on_monster!(|monster, pick| monster.hp = pick.between(1, 9)),
];

/// Puts a trap on a square, or with `None` water or lava.
fn endanger(scene: &mut Scene, at: Square, trap: Option<TrapKind>, liquid: Terrain) {
    match trap {
        Some(kind) => _ = add_trap(scene, kind, at),
        None => lay(scene, at, liquid),
    }
}

fn hero_walks(form: Option<Species>, toward: Direction, trap: Option<TrapKind>, liquid: Terrain) -> Case {
    let mut scene = room();
    form.into_iter().for_each(|form| take_form(&mut scene, form));
    endanger(&mut scene, CENTER.toward(toward), trap, liquid);
    Case::new(scene, Action::step(toward))
}

fn monster_walks(
    species: Species,
    at: Square,
    toward: Direction,
    trap: Option<TrapKind>,
    liquid: Terrain,
) -> Case {
    let mut scene = room();
    let who = Some(add_monster(&mut scene, Monster::new(species, at)));
    endanger(&mut scene, at.toward(toward), trap, liquid);
    Case::new(scene, Action::Move { toward, who })
}

fn hazard(pick: &mut Pick) -> (Option<TrapKind>, Terrain) {
    let trap = if pick.one_in(4) { TrapKind::FallingRock } else { pick.of(TRAPS) };
    ((!pick.one_in(8)).then_some(trap), pick.of([Terrain::Water, Terrain::Lava]))
}

fn hidden(pick: &mut Pick, at: Square) -> Monster {
    Monster { hidden: true, ..Monster::new(pick.of(&*HIDERS), at) }
}

/// The monster is on the side of the hero that it steps from.
fn hero_lurks(pick: &mut Pick) -> Case {
    let (mut scene, side) = (room(), pick.below(8));
    take_form(
        &mut scene,
        pick.of([species("rock piercer"), species("iron piercer"), species("lurker above")]),
    );
    scene.hero.hidden = true;
    let who = Some(add_monster(
        &mut scene,
        Monster::new(pick.walker(&FAMILIAR), CENTER.toward(Direction::COMPASS[side])),
    ));
    Case::new(scene, Action::Move { toward: Direction::COMPASS[7 - side], who })
}

const SIGHT: &[Twist] = &[SENSES[0], SENSES[1], SENSES[3], SENSES[4]];

pub const OPENINGS: &[Opening] = &[
    Opening {
        weight: 20,
        set_up: |pick| {
            let (form, (trap, liquid)) = ((!pick.one_in(3)).then(|| pick.walker(&FAMILIAR)), hazard(pick));
            hero_walks(form.filter(|form| form.is_form()), pick.compass(), trap, liquid)
        },
        twists: &[
            KNOWN,
            KNOWN,
            WHEREABOUTS,
            HEADGEAR,
            AFLOAT,
            RIDING,
            SENSES,
            FRAILTY,
            CHARACTER,
            SLEEPERS,
            ON_A_LEASH,
            &[MUDDLE[0], MUDDLE[3]],
        ],
    },
    Opening {
        weight: 20,
        set_up: |pick| {
            let (trap, liquid) = hazard(pick);
            monster_walks(pick.walker(&ANY), pick.near(CENTER, 2, 5), pick.compass(), trap, liquid)
        },
        twists: &[
            KNOWN,
            WHEREABOUTS,
            TEMPER,
            SENSES,
            NAMES,
            SLEEPERS,
            PARTITION,
            &[on_monster!(|monster, _| monster.knows = TRAPS.into_iter().collect())],
        ],
    },
    Opening {
        weight: 10,
        set_up: |pick| {
            let (mut scene, toward) = (room(), pick.compass());
            let at =
                if pick.one_in(4) { CENTER.toward(toward).toward(toward) } else { CENTER.toward(toward) };
            add_monster(&mut scene, hidden(pick, at));
            Case::new(scene, Action::step(toward))
        },
        twists: &[
            HEADGEAR,
            TEMPER,
            WHEREABOUTS,
            SIGHT,
            NAMES,
            FRAILTY,
            &[|case, pick| case.scene.hero.ac = pick.of([-2, -1, 0, 5, 17, 18])],
        ],
    },
    Opening { weight: 4, set_up: hero_lurks, twists: &[HELMETED, TEMPER, WHEREABOUTS, SENSES, NAMES] },
    Opening {
        weight: 3,
        set_up: |pick| {
            let mut scene = room();
            take_form(&mut scene, pick.of(&*HIDERS));
            Case::new(scene, Action::Hide { who: None })
        },
        twists: &[
            WHEREABOUTS,
            WHEREABOUTS,
            AFLOAT,
            STUCK,
            CHARACTER,
            &[|case, _| case.scene.hero.hidden = true],
        ],
    },
    Opening {
        weight: 3,
        set_up: |pick| {
            let mut scene = room();
            let who = Some(add_monster(&mut scene, Monster::new(pick.of(&*HIDERS), pick.near(CENTER, 1, 5))));
            Case::new(scene, Action::Hide { who })
        },
        twists: &[SENSES, PARTITION, REPEAT, &[on_monster!(|monster, _| monster.cancelled = true)]],
    },
    Opening {
        weight: 8,
        set_up: |pick| {
            let (mut scene, toward) = (room(), pick.compass());
            lay(&mut scene, CENTER.toward(toward), Terrain::Throne);
            (scene.hero.luck, scene.place.throne_looted) = (pick.of([0, 1, -1]), pick.one_in(4));
            Case::new(scene, Action::Kick { toward })
        },
        twists: &[
            THRONE_ROOMS,
            SHAPE,
            SENSES,
            CHARACTER,
            FRAILTY,
            SLEEPERS,
            ON_A_LEASH,
            &[AFLOAT[0], STUCK[0]],
            &[REPEAT[0], |case, pick| case.scene.hero.wounded_legs = Some(pick.of(Legs::ALL))],
        ],
    },
    // The hero comes out of a moat onto a hole, so that no pet can be brought alongside.
    Opening {
        weight: 1,
        set_up: |pick| {
            let mut case = hero_walks(
                None,
                Direction::East,
                Some(pick.of([TrapKind::Hole, TrapKind::TrapDoor])),
                Terrain::Floor,
            );
            destination(&case)
                .neighbours()
                .into_iter()
                .for_each(|at| lay(&mut case.scene, at, Terrain::Water));
            let pet = Monster {
                leash: Some(pick.beatitude()),
                ..Monster::new(pick.of(&*FAMILIAR), offset(CENTER, 4, pick.between(-3, 3))).tamed(5)
            };
            add_monster(&mut case.scene, pet);
            case
        },
        twists: &[KNOWN, SENSES, NAMES],
    },
    items::TOOLS,
    items::DRUM,
    items::POTIONS,
    items::EARTH,
    items::DIGGING,
    items::THROWING,
];

/// Each clinger on each hazard, as hero and as monster, in Sokoban and out. Then each item on each level.
pub fn sweep() -> Vec<Case> {
    let mut cases = items::sweep();
    let hazards = TRAPS
        .map(|trap| (Some(trap), Terrain::Floor))
        .into_iter()
        .chain([(None, Terrain::Water), (None, Terrain::Lava)]);
    for ((trap, liquid), &clinger) in
        hazards.flat_map(|hazard| CLINGERS.iter().map(move |clinger| (hazard, clinger)))
    {
        let both = [
            hero_walks(Some(clinger), Direction::East, trap, liquid),
            monster_walks(clinger, offset(CENTER, 2, 0), Direction::East, trap, liquid),
        ];
        for mut case in both {
            cases.push(case.clone());
            case.scene.place.branch = Branch::Sokoban;
            cases.push(case);
        }
    }
    cases
}
