//! Changes with no regard for what a scene is about. They lead to corners that no opening aims at, and over the
//! edge of what is established, where the model and the engine must decline alike.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use scene::*;

use super::kit::some_item;
use super::parts::*;
use super::{Pick, Twist, under};

/// The case after a few such changes, which the seed decides.
pub fn stray(mut case: Case, seed: u64) -> Case {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    for _ in 0..random.random_range(1..=5) {
        let (mut strayed, mut pick) = (case.clone(), Pick(random.random()));
        let group = pick.of([
            HERO_STATE,
            HERO_STATE,
            GEAR,
            MONSTER_STATE,
            MONSTER_STATE,
            COMPANY,
            GROUND,
            GROUND,
            DEED,
        ]);
        pick.of(group)(&mut strayed, &mut pick);
        case = under(case.scene.rules, strayed).unwrap_or(case);
    }
    case
}

/// A square that a rule is likely to look at: a creature's, or one near it, most often in the way of the action.
fn spot(case: &Case, pick: &mut Pick) -> Square {
    let (scene, action) = (&case.scene, case.actions[0]);
    let creatures: Vec<Square> =
        scene.monsters.values().map(|monster| monster.at).chain([scene.hero.at]).collect();
    let actor = action.monster().map_or(scene.hero.at, |key| scene.monsters[&key].at);
    let anyone = pick.of(creatures);
    match (pick.below(6), action) {
        (0 | 1, Action::Teleport { to, .. }) => to,
        (0 | 1, _) => action.direction().map_or(actor, |toward| actor.toward(toward)),
        (2, _) => anyone,
        (3 | 4, _) => pick.near(anyone, 1, 1),
        _ => pick.near(anyone, 2, 4),
    }
}

/// Half the time, one of those that the pages speak of.
fn any_item(pick: &mut Pick) -> Item {
    let kinds = pick.of([Kind::FIRST, Kind::ALL]);
    some_item(pick.of(kinds), pick)
}

const HERO_STATE: &[Twist] = &[
    |case, pick| pick.of(SENSES)(case, pick),
    |case, pick| pick.of(CHARACTER)(case, pick),
    |case, pick| pick.of(FRAILTY)(case, pick),
    |case, pick| case.scene.hero.race = pick.of(Race::ALL),
    |case, _| case.scene.hero.confused ^= true,
    |case, _| case.scene.hero.stunned ^= true,
    |case, _| case.scene.hero.hallucinating ^= true,
    |case, _| case.scene.hero.fumbling ^= true,
    |case, _| case.scene.hero.levitating ^= true,
    |case, _| case.scene.hero.hidden ^= true,
    |case, _| case.scene.hero.sliming ^= true,
    |case, _| case.scene.hero.stoning ^= true,
    |case, _| case.scene.hero.sick ^= true,
    |case, pick| case.scene.hero.ac = pick.between(-4, 12),
    |case, pick| case.scene.hero.wounded_legs = Some(pick.of(Legs::ALL)),
    |case, pick| case.scene.hero.frozen_turns = pick.of([1, 5]),
    |case, pick| case.scene.hero.nutrition = pick.between(0, 260),
    |case, pick| _ = case.scene.hero.intrinsics.insert(pick.of(Intrinsic::ALL)),
    |case, pick| take_form(&mut case.scene, pick.of(&*FORMS)),
    |case, pick| take_form(&mut case.scene, pick.of(&*FORMS)),
    |case, pick| stick_in_web(&mut case.scene, pick.of([1, 3])),
    |case, pick| {
        let hero = &mut case.scene.hero;
        hero.max_hp = hero.level * pick.of([10, 25, 5]) + pick.between(-1, 1);
        hero.hp = hero.max_hp;
    },
];

const GEAR: &[Twist] = &[
    |case, pick| case.scene.hero.wielding = Some(any_item(pick)),
    |case, pick| _ = carry(&mut case.scene, any_item(pick)),
    |case, _| _ = carry(&mut case.scene, Item::new(Kind::AmuletOfYendor)),
    |case, pick| put_on(&mut case.scene, any_item(pick)),
    on_monster!(|monster, pick| monster.wielding = Some(any_item(pick))),
    on_monster!(|monster, pick| monster.wearing.push(any_item(pick))),
    on_monster!(|monster, _| monster.wearing.push(Item::new(Kind::AmuletOfLifeSaving))),
    on_monster!(|monster, _| monster.has_amulet = true),
];

const MONSTER_STATE: &[Twist] = &[
    |case, pick| pick.of(NAMES)(case, pick),
    on_monster!(|monster, pick| {
        let fresh = Monster::new(pick.of(&*ANY), monster.at);
        (monster.species, monster.level, monster.segments) = (fresh.species, fresh.level, fresh.segments);
    }),
    on_monster!(|monster, pick| *monster = pick.pet(monster.species, monster.at)),
    on_monster!(|monster, _| monster.peaceful ^= true),
    on_monster!(|monster, pick| monster.hp = pick.between(1, monster.max_hp.min(12))),
    on_monster!(|monster, pick| monster.level = pick.between(0, 30)),
    on_monster!(|monster, pick| monster.abuse = pick.between(1, 4)),
    on_monster!(|monster, pick| monster.segments = pick.between(1, 7)),
    on_monster!(|monster, pick| monster.frozen_turns = pick.of([1, 5])),
    on_monster!(|monster, pick| monster.grace_turns = pick.of([0, 1, 2])),
    on_monster!(|monster, pick| monster.speed = pick.of(Speed::ALL)),
    on_monster!(|monster, pick| monster.leash = Some(pick.beatitude())),
    on_monster!(|monster, pick| monster.knows.insert(pick.of(TrapKind::ALL))),
    on_monster!(|monster, _| monster.asleep ^= true),
    on_monster!(|monster, _| monster.hidden ^= true),
    on_monster!(|monster, _| monster.invisible ^= true),
    on_monster!(|monster, _| monster.blind ^= true),
    on_monster!(|monster, _| monster.confused ^= true),
    on_monster!(|monster, _| monster.stunned ^= true),
    on_monster!(|monster, _| monster.cancelled ^= true),
    on_monster!(|monster, _| monster.eating ^= true),
    on_monster!(|monster, _| monster.marked ^= true),
    on_monster!(|monster, _| monster.misled ^= true),
    on_monster!(|monster, _| monster.provoked ^= true),
    on_monster!(|monster, _| monster.starving ^= true),
    |case, pick| {
        let trapped = some_monster(case, pick).map(|monster| (monster.trapped = true, monster.at).1);
        trapped.into_iter().for_each(|at| {
            add_trap(&mut case.scene, pick.of([TrapKind::Web, TrapKind::Pit]), at).seen = !pick.one_in(3)
        });
    },
];

const COMPANY: &[Twist] = &[
    |case, pick| {
        let monster = Monster::new(pick.mostly(&ANY), spot(case, pick));
        add_monster(&mut case.scene, Monster { asleep: pick.one_in(3), ..monster });
    },
    |case, pick| {
        let (species, at) = (pick.mostly(&ANY), spot(case, pick));
        add_monster(&mut case.scene, pick.pet(species, at));
    },
    |case, pick| {
        let at = spot(case, pick);
        some_monster(case, pick).into_iter().for_each(|monster| monster.at = at);
    },
    |case, pick| mount(&mut case.scene, pick.of(&*STEEDS)),
    |case, pick| {
        let engulfer = Monster::new(pick.of(&*ENGULFERS), case.scene.hero.at);
        case.scene.hero.engulfed_by = Some(add_monster(&mut case.scene, engulfer));
    },
    |case, pick| {
        let holder = Monster::new(species("lichen"), pick.near(case.scene.hero.at, 1, 1));
        case.scene.hero.stuck_to = Some(add_monster(&mut case.scene, holder));
    },
    |case, pick| case.scene.hero.stuck_to = case.scene.monsters.keys().copied().nth(pick.below(2)),
];

const GROUND: &[Twist] = &[
    |case, pick| {
        let at = spot(case, pick);
        lay(&mut case.scene, at, pick.of(Terrain::ALL));
    },
    |case, pick| {
        let at = spot(case, pick);
        for corner in [offset(at, pick.of([1, -1]), 0), offset(at, 0, pick.of([1, -1]))] {
            lay(&mut case.scene, corner, Terrain::Stone);
        }
    },
    |case, pick| {
        let at = spot(case, pick);
        case.scene.traps.retain(|trap| trap.at != at);
        add_trap(&mut case.scene, pick.of(TrapKind::ALL), at).seen = pick.one_in(2);
    },
    |case, pick| {
        let at = spot(case, pick);
        case.scene.floor.push(Lying { at, item: any_item(pick) });
    },
    |case, pick| case.scene.place = Place { room: pick.of(Room::ALL), ..some_place(pick) },
];

const DEED: &[Twist] = &[
    |case, pick| match &mut case.actions[0] {
        Action::Move { toward, .. }
        | Action::Untrap { toward }
        | Action::Fight { toward }
        | Action::Burn { toward }
        | Action::Zap { toward, .. }
        | Action::Apply { toward: Some(toward), .. }
        | Action::Unleash { toward, .. }
        | Action::Touch { toward: Some(toward), .. }
        | Action::Kick { toward }
        | Action::Throw { toward, .. }
        | Action::Cast { toward, .. } => *toward = pick.of(Direction::ALL),
        Action::Polymorph { into, .. } => *into = pick.of(&*ANY),
        Action::Teleport { by, .. } => *by = pick.of(Teleport::ALL),
        Action::Leave { by } => *by = pick.of(Exit::ALL),
        _ => {}
    },
    |case, pick| {
        if let Some(item) = case.actions[0].item_mut() {
            *item = if pick.one_in(2) { some_item(item.kind, pick) } else { any_item(pick) };
            match pick.one_in(4) {
                true => case.scene.hero.wielding = Some(*item),
                false => case.scene.hero.carrying.push(*item),
            }
        }
    },
];
