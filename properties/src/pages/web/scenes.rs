//! Scenes for the Web page.

use scene::*;

use crate::generate::parts::*;
use crate::generate::{Opening, Pick, Twist};
use crate::pages::leash::scenes::ON_A_LEASH;

species_list!(SPIDERS = ["cave spider", "giant spider"]);
species_list!(HANDY = |species| species.is_form() && !species.has(Flag::Handless));

const WEB: &[Twist] = &[
    |case, pick| {
        let index = pick.below(case.scene.traps.len().max(1));
        case.scene.traps.get_mut(index).into_iter().for_each(|trap| trap.seen = true);
    },
    |case, _| {
        case.scene
            .traps
            .iter_mut()
            .for_each(|trap| (trap.yours, trap.seen) = (trap.kind == TrapKind::Web, true))
    },
];

const BODY: &[Twist] = &[
    |case, pick| take_form(&mut case.scene, pick.of(&*FORMS)),
    |case, _| case.scene.hero.levitating = true,
    |case, _| case.scene.hero.wielding = Some(Item::new(Kind::Sting)),
    |case, pick| case.scene.hero.carrying.push(Item::new(pick.of([Kind::Sting, Kind::Dagger]))),
    |case, _| put_on(&mut case.scene, Item::new(Kind::GauntletsOfPower)),
];

const STEED: &[Twist] = &[|case, pick| {
    if case.scene.hero.riding.is_none() && !case.scene.hero.hallucinating {
        mount(&mut case.scene, if pick.one_in(4) { species("rothe") } else { pick.of(&*STEEDS) });
        case.scene.hero.skilled_rider = !pick.one_in(4);
    }
}];

pub const TEMPER: &[Twist] = &[
    on_monster!(|monster, _| monster.knows.insert(TrapKind::Web)),
    on_monster!(|monster, _| monster.peaceful = true),
    on_monster!(|monster, _| *monster = monster.clone().tamed(5)),
    on_monster!(|monster, pick| monster.segments = pick.of([5, 6, 1, 12])),
];

const DROWSY: &[Twist] =
    &[on_monster!(|monster, _| monster.asleep = true), on_monster!(|monster, _| monster.frozen_turns = 3)];

/// The hero has not seen the web that holds a monster.
const UNNOTICED: &[Twist] = &[|case, pick| {
    case.scene.traps.iter_mut().for_each(|trap| trap.seen = false);
    match pick.one_in(2) {
        true => case.scene.hero.blind = true,
        false => case.scene.monsters.values_mut().for_each(|monster| monster.invisible = true),
    }
}];

const SKILL: &[Twist] = &[
    |case, pick| (case.scene.hero.role, case.scene.hero.level) = (Role::Rogue, pick.between(1, 30)),
    |case, _| case.scene.hero.role = Role::Ranger,
    |case, pick| {
        case.scene.hero.wielding = Some(Item::new(pick.of([Kind::Dagger, Kind::Sting, Kind::Bullwhip])))
    },
    |case, _| case.scene.hero.quest_artifact = true,
    |case, pick| take_form(&mut case.scene, pick.of(&*SPIDERS)),
    |case, pick| take_form(&mut case.scene, pick.of(&*HANDY)),
    |case, _| case.scene.hero.alignment = Alignment::Lawful,
];

const UNDERFOOT: &[Twist] = &[
    |case, pick| {
        _ = add_trap(
            &mut case.scene,
            pick.of([TrapKind::Web, TrapKind::Pit, TrapKind::Portal, TrapKind::VibratingSquare]),
            CENTER,
        )
    },
    |case, pick| {
        case.scene.map = case.scene.map.with(
            CENTER,
            pick.of([
                Terrain::Upstairs,
                Terrain::Fountain,
                Terrain::Corridor,
                Terrain::Corridor,
                Terrain::Upstairs,
                Terrain::Air,
            ]),
        )
    },
];

const ELSEWHERE: &[Twist] =
    &[|case, pick| case.scene.place.branch = pick.of([Branch::Water, Branch::Air, Branch::Mines])];

/// A known web some way off, and a weapon that may be in the hand.
fn armed_against(pick: &mut Pick, most_steps: i32) -> (Scene, Item, Direction) {
    use Kind::*;
    let (mut scene, toward) = (room(), pick.compass());
    let at = (0..pick.between(1, most_steps)).fold(CENTER, |at, _| at.toward(toward));
    add_trap(&mut scene, TrapKind::Web, at).seen = true;
    scene.hero.strength = pick.strength();
    let weapon = Item::new(pick.of([
        Dagger,
        LongSword,
        Dagger,
        LongSword,
        Bullwhip,
        Sting,
        FireBrand,
        Aklys,
        TwoHandedSword,
    ]));
    let weapon = Item { enchantment: pick.of([0, 0, 0, 3, -2]), ..weapon };
    if pick.one_in(3) {
        scene.hero.carrying.push(weapon)
    } else {
        scene.hero.wielding = Some(weapon)
    }
    (scene, weapon, toward)
}

pub const OPENINGS: &[Opening] = &[
    Opening {
        weight: 24,
        set_up: |pick| hero_enters(pick.compass(), pick.strength()),
        twists: &[WEB, WEB, BODY, BODY, STEED, MUDDLE, SENSES, NAMES, REPEAT, ON_A_LEASH],
    },
    Opening {
        weight: 8,
        set_up: |pick| hero_struggles(pick.compass(), pick.of([1, 2, 1, 3, 11])),
        twists: &[WEB, BODY, BODY, STEED, MUDDLE, SENSES, NAMES, REPEAT, DROWSY],
    },
    Opening {
        weight: 24,
        set_up: |pick| monster_enters(pick.mostly(&ANY), pick.near(CENTER, 2, 5), pick.compass()),
        twists: &[WEB, TEMPER, TEMPER, SENSES, NAMES, CHARACTER, SLEEPERS, PARTITION, REPEAT],
    },
    Opening {
        weight: 6,
        set_up: |pick| {
            monster_struggles(pick.mostly(&ANY), pick.near(CENTER, 2, 5), pick.compass(), pick.one_in(3))
        },
        twists: &[WEB, TEMPER, SENSES, NAMES, PARTITION, REPEAT, UNNOTICED],
    },
    Opening { weight: 1, set_up: victim_comes_into_view, twists: &[SENSES, BODY, TEMPER] },
    Opening {
        weight: 1,
        set_up: spider_wanders,
        twists: &[
            TEMPER,
            SENSES,
            NAMES,
            REPEAT,
            &[|case, pick| _ = add_trap(&mut case.scene, TrapKind::Web, pick.near(CENTER, 1, 6))],
        ],
    },
    Opening { weight: 1, set_up: hero_at_the_edge, twists: &[BODY, STEED, MUDDLE, DROWSY] },
    Opening {
        weight: 6,
        set_up: |pick| {
            let kinds: Vec<TrapKind> =
                TrapKind::VANILLA.iter().copied().filter(|&kind| kind != TrapKind::Statue).collect();
            spin(pick.of(&*SPIDERS), (!pick.one_in(3)).then(|| pick.of(kinds)))
        },
        twists: &[WEB, UNDERFOOT, SENSES, MUDDLE, CHARACTER, REPEAT, SPINNING],
    },
    Opening {
        weight: 2,
        set_up: |pick| spin_inside(pick.of(&*SPIDERS), pick.of(&*ENGULFERS)),
        twists: &[
            SENSES,
            NAMES,
            &[on_monster!(|monster, pick| monster.grace_turns = pick.between(1, 2))],
            NEIGHBOURS,
        ],
    },
    Opening {
        weight: 8,
        set_up: |pick| {
            untrap(
                if pick.one_in(4) { pick.of([Direction::Oneself, Direction::Down]) } else { pick.compass() },
                None,
            )
        },
        twists: &[WEB, SKILL, SKILL, BODY, STEED, MUDDLE, SENSES, CHARACTER, UNTRAPPING, REPEAT, ON_A_LEASH],
    },
    Opening {
        weight: 8,
        set_up: |pick| untrap(pick.compass(), Some(pick.mostly(&ANY))),
        twists: &[
            WEB, SKILL, SKILL, STEED, MUDDLE, SENSES, CHARACTER, TEMPER, DROWSY, NAMES, UNTRAPPING, UNDERFOOT,
        ],
    },
    Opening {
        weight: 1,
        set_up: |pick| {
            let mut case = untrap(pick.compass(), Some(pick.of(&*FAMILIAR)));
            mount(&mut case.scene, pick.of(&*STEEDS));
            (case.scene.hero.skilled_rider, case.scene.hero.strength) =
                (true, pick.of([18, 16, 25].map(Strength::plain)));
            case
        },
        twists: &[FRAILTY, FRAILTY, SENSES, NAMES],
    },
    Opening { weight: 4, set_up: burn, twists: &[WEB, BODY, SENSES, DROWSY, MUDDLE] },
    Opening { weight: 4, set_up: zap_fire, twists: &[WEB, SENSES, CHARACTER] },
    Opening {
        weight: 2,
        set_up: |pick| {
            let mut scene = room();
            stick_in_web(&mut scene, pick.of([1, 2, 5]));
            let item = carry(
                &mut scene,
                Item::new(Kind::PotionOfLevitation).with(pick.of([Beatitude::Uncursed, Beatitude::Blessed])),
            );
            Case { scene, actions: vec![Action::Quaff { item }, Action::step(pick.compass())] }
        },
        twists: &[
            BODY,
            MUDDLE,
            SENSES,
            ELSEWHERE,
            &[|case, pick| mount(&mut case.scene, species(pick.of(["ki-rin", "red dragon"])))],
        ],
    },
    Opening {
        weight: 1,
        set_up: question,
        twists: &[&[|case, pick| case.scene.place.deepest = pick.between(5, 9)]],
    },
    Opening {
        weight: 2,
        set_up: |pick| {
            let (scene, _, toward) = armed_against(pick, 1);
            Case::new(scene, Action::Fight { toward })
        },
        twists: &[WEB, BODY, STEED, SENSES, CHARACTER, REPEAT],
    },
    Opening {
        weight: 2,
        set_up: |pick| {
            let (mut scene, item, toward) = armed_against(pick, 6);
            let item =
                if item.goes_by_its_kind() { item } else { carry(&mut scene, Item::new(Kind::Dagger)) };
            Case::new(scene, Action::Throw { item, toward })
        },
        twists: &[WEB, WEB, STEED, SENSES, CHARACTER, PARTITION, SLEEPERS],
    },
];

const SPINNING: &[Twist] = &[
    |case, _| case.scene.hero.levitating = true,
    |case, _| stick_in_web(&mut case.scene, 2),
    |case, pick| {
        case.scene.hero.form = pick.of([None, Some(species("scorpion")), Some(species("centipede"))])
    },
    |case, pick| {
        case.scene
            .floor
            .push(Lying { at: CENTER, item: Item::new(pick.of([Kind::Dagger, Kind::AmuletOfYendor])) })
    },
    |case, pick| {
        case.scene.map = case.scene.map.with(CENTER, pick.of([Terrain::Downstairs, Terrain::Throne]))
    },
    ELSEWHERE[0],
];

const UNTRAPPING: &[Twist] = &[
    |case, _| stick_in_web(&mut case.scene, 3),
    |case, _| case.scene.traps.iter_mut().for_each(|trap| (trap.seen, trap.yours) = (false, false)),
    on_monster!(|monster, _| monster.trapped = false),
    |case, _| case.scene.hero.stuck_turns = 2,
];

/// Takes up some of the squares around the hero.
pub const NEIGHBOURS: &[Twist] = &[
    |case, pick| _ = add_monster(&mut case.scene, Monster::new(species("lichen"), pick.near(CENTER, 1, 1))),
    |case, pick| {
        case.scene.map =
            case.scene.map.with(pick.near(CENTER, 1, 1), pick.of([Terrain::Water, Terrain::Lava]))
    },
];

fn hero_enters(toward: Direction, strength: Strength) -> Case {
    let mut scene = room();
    scene.hero.strength = strength;
    add_trap(&mut scene, TrapKind::Web, CENTER.toward(toward));
    Case::new(scene, Action::step(toward))
}

fn hero_struggles(toward: Direction, turns: i32) -> Case {
    let mut scene = room();
    stick_in_web(&mut scene, turns);
    Case::new(scene, Action::step(toward))
}

fn monster_enters(species: Species, from: Square, toward: Direction) -> Case {
    let mut scene = room();
    add_trap(&mut scene, TrapKind::Web, from.toward(toward));
    let who = Some(add_monster(&mut scene, Monster::new(species, from)));
    Case::new(scene, Action::Move { toward, who })
}

fn monster_struggles(species: Species, from: Square, toward: Direction, web_ahead: bool) -> Case {
    let mut case = monster_enters(species, from, toward);
    case.scene.traps.retain(|_| web_ahead);
    add_trap(&mut case.scene, TrapKind::Web, from).seen = true;
    for monster in case.scene.monsters.values_mut() {
        monster.trapped = true;
        monster.knows.insert(TrapKind::Web);
    }
    case
}

/// The hero steps round the end of a wall.
fn victim_comes_into_view(pick: &mut Pick) -> Case {
    let (mut scene, at) = (room(), offset(CENTER, pick.between(2, 6), 0));
    lay(&mut scene, offset(CENTER, 1, 0), Terrain::SideWall);
    add_trap(&mut scene, pick.of([TrapKind::Web, TrapKind::Web, TrapKind::Pit, TrapKind::Dart]), at);
    let marked = pick.one_in(3);
    add_monster(&mut scene, Monster { trapped: true, marked, ..Monster::new(pick.of(&*FAMILIAR), at) });
    Case::new(scene, Action::Teleport { by: Teleport::Wand, to: offset(at, 1, pick.between(-2, 2)) })
}

/// A spider steps toward a wall, a corner or the open floor, with a web elsewhere.
fn spider_wanders(pick: &mut Pick) -> Case {
    let (mut scene, from) = (room(), Square::new(2, pick.of([2, 1, 4])));
    add_trap(&mut scene, TrapKind::Web, offset(CENTER, 3, 3));
    lay(&mut scene, Square::new(1, 3), pick.of([Terrain::Floor, Terrain::Upstairs, Terrain::Fountain]));
    let who = Some(add_monster(&mut scene, Monster::new(pick.of(&*SPIDERS), from)));
    Case::new(
        scene,
        Action::Move { toward: pick.of([Direction::West, Direction::Southwest, Direction::East]), who },
    )
}

/// The top row of a map with no wall is the top of the level.
fn hero_at_the_edge(pick: &mut Pick) -> Case {
    let mut scene = Scene::new(Map::new(3, 2, |_| Terrain::Floor), Square::new(pick.of([1, 0]), 0));
    stick_in_web(&mut scene, pick.between(0, 2));
    Case::new(scene, Action::step(pick.of([Direction::North, Direction::Northwest, Direction::West])))
}

fn spin(spider: Species, on: Option<TrapKind>) -> Case {
    let mut scene = room();
    take_form(&mut scene, spider);
    scene.traps.extend(on.map(|kind| Trap::new(kind, CENTER)));
    Case::new(scene, Action::Spin {})
}

fn spin_inside(spider: Species, engulfer: Species) -> Case {
    let mut case = spin(spider, None);
    case.scene.hero.engulfed_by = Some(add_monster(&mut case.scene, Monster::new(engulfer, CENTER)));
    case
}

fn untrap(toward: Direction, victim: Option<Species>) -> Case {
    let (mut scene, at) = (room(), CENTER.toward(toward));
    add_trap(&mut scene, TrapKind::Web, at).seen = true;
    if let Some(species) = victim {
        add_monster(&mut scene, Monster { trapped: true, ..Monster::new(species, at) });
    }
    Case::new(scene, Action::Untrap { toward })
}

fn burn(pick: &mut Pick) -> Case {
    if pick.one_in(3) {
        return Case::new(
            hero_struggles(Direction::East, pick.between(0, 2)).scene,
            Action::Burn { toward: Direction::Oneself },
        );
    }
    let toward = pick.compass();
    Case::new(untrap(toward, pick.one_in(2).then(|| pick.mostly(&ANY))).scene, Action::Burn { toward })
}

/// Along a row that is long enough for a bolt to bounce and still not come back.
fn zap_fire(pick: &mut Pick) -> Case {
    let (length, toward) = (pick.between(7, 15), pick.of([Direction::East, Direction::West]));
    let start = Square::new(if toward == Direction::East { 1 } else { length as i8 + 1 }, 1);
    let mut scene = Scene::new(Map::room(length as usize + 1, 1), start);
    for _ in 0..pick.between(1, 3) {
        let at = offset(start, pick.between(1, length) * i32::from(toward.offset().0), 0);
        scene.traps.retain(|trap| trap.at != at);
        add_trap(&mut scene, if pick.one_in(6) { TrapKind::Pit } else { TrapKind::Web }, at);
    }
    let item = carry(&mut scene, Item::new(Kind::WandOfFire));
    Case::new(scene, Action::Zap { item, toward })
}

fn question(pick: &mut Pick) -> Case {
    let mut scene = Scene::default();
    if pick.one_in(3) {
        carry(&mut scene, Item::new(Kind::AmuletOfYendor));
    }
    let action = match pick.below(5) {
        0 => Action::PlaceWeb { genocided: pick.one_in(2), occupied: pick.one_in(2), bare: pick.one_in(3) },
        4 => {
            scene.place.level = pick.between(6, 11);
            Action::SpiderNest {}
        }
        1 => Action::StockRoom { monster: pick.of(&*SPIDERS), cluttered: pick.one_in(2) },
        _ => {
            scene.place = some_place(pick);
            Action::RandomTrap { kind: None }
        }
    };
    Case::new(scene, action)
}

pub fn sweep() -> Vec<Case> {
    let (east, from) = (Direction::East, offset(CENTER, 2, 0));
    let mut cases = Vec::new();
    let mut add = |mut case: Case, change: &dyn Fn(&mut Scene)| {
        change(&mut case.scene);
        cases.push(case);
    };
    for strength in Strength::all() {
        for (seen, yours, levitating) in
            [(false, false, false), (true, false, false), (true, true, false), (false, false, true)]
        {
            add(hero_enters(east, strength), &|scene| {
                (scene.traps[0].seen, scene.traps[0].yours, scene.hero.levitating) = (seen, yours, levitating)
            });
        }
        add(hero_enters(east, strength), &|scene| mount(scene, species("rothe")));
    }
    for &species in ANY.iter() {
        add(monster_enters(species, from, east), &|_| {});
        add(monster_enters(species, from, east), &|scene| scene.hero.blind = true);
        add(monster_struggles(species, from, east, true), &|_| {});
        add(untrap(east, Some(species)), &|_| {});
    }
    for segments in 0..=8 {
        add(monster_enters(species("long worm"), from, east), &|scene| {
            scene.monsters.values_mut().for_each(|worm| worm.segments = segments)
        });
    }
    for &form in FORMS.iter() {
        for case in [
            hero_enters(east, Strength::plain(16)),
            hero_struggles(east, 1),
            untrap(east, Some(species("jackal"))),
        ] {
            add(case, &|scene| take_form(scene, form));
        }
    }
    for &steed in STEEDS.iter() {
        for strength in [Strength::plain(3), Strength::exceptional(51)] {
            add(hero_enters(east, strength), &|scene| mount(scene, steed));
        }
    }
    for &spider in SPIDERS.iter() {
        TrapKind::VANILLA
            .iter()
            .filter(|&&kind| kind != TrapKind::Statue)
            .for_each(|&kind| add(spin(spider, Some(kind)), &|_| {}));
        ENGULFERS.iter().for_each(|&engulfer| add(spin_inside(spider, engulfer), &|_| {}));
    }
    cases
}
