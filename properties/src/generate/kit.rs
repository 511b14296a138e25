//! Real characters: any race, and items from the whole table.

use std::sync::LazyLock;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use scene::*;

use super::parts::{carry, put_on};
use super::{Pick, Twist, under};

const MOST_PIECES: usize = 8;

/// The case with a few more of the hero's things, which the seed decides.
pub fn outfit(mut case: Case, seed: u64) -> Case {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    for _ in 0..random.random_range(1..=MOST_PIECES) {
        let (mut fitted, mut pick) = (case.clone(), Pick(random.random()));
        pick.of(KIT)(&mut fitted, &mut pick);
        case = under(case.scene.rules, fitted).unwrap_or(case);
    }
    case
}

/// An item of this kind, in any state that its name can tell.
pub fn some_item(kind: Kind, pick: &mut Pick) -> Item {
    let plain = Item::new(kind).with(pick.beatitude());
    let odd = match pick.below(16) {
        0 => Item { greased: true, ..plain },
        1 => Item { proof: true, ..plain },
        2 => Item { empty: true, ..plain },
        3 => Item { rust: pick.of([1, 2, 3]), corrosion: pick.of([0, 3]), ..plain },
        4 if kind.class() == Class::Armour => {
            Item { burn: pick.of([0, 1, 3]), rot: pick.of([2, 0]), ..plain }
        }
        5 if !kind.is(Trait::Artifact) => {
            return format!("{plain} named Pat").parse().expect("any item takes a name");
        }
        6..=9 if kind.is(Trait::Enchantable) => Item { enchantment: pick.of([1, 3, 7, -1, -4]), ..plain },
        6..=9 if kind.is(Trait::Stacks) => Item { count: pick.of([2, 3]), ..plain },
        _ => plain,
    };
    odd.to_string().parse().unwrap_or(plain)
}

fn kinds(wanted: fn(Kind) -> bool) -> Vec<Kind> {
    Kind::ALL.iter().copied().filter(|&kind| wanted(kind)).collect()
}

static WORN: LazyLock<Vec<Kind>> = LazyLock::new(|| kinds(|kind| kind.slot().is_some()));
static ARTIFACTS: LazyLock<Vec<Kind>> = LazyLock::new(|| kinds(|kind| kind.is(Trait::Artifact)));
static WEAPONS: LazyLock<Vec<Kind>> = LazyLock::new(|| kinds(|kind| kind.class() == Class::Weapon));

const KIT: &[Twist] = &[
    |case, pick| put_on(&mut case.scene, some_item(pick.of(&*WORN), pick)),
    |case, pick| put_on(&mut case.scene, some_item(pick.of(&*WORN), pick)),
    |case, pick| put_on(&mut case.scene, some_item(pick.of(&*WORN), pick)),
    |case, pick| _ = carry(&mut case.scene, some_item(pick.of(Kind::ALL), pick)),
    |case, pick| _ = carry(&mut case.scene, some_item(pick.of(Kind::ALL), pick)),
    |case, pick| {
        let item = some_item(pick.of(&*ARTIFACTS), pick);
        if pick.one_in(2) { case.scene.hero.wielding = Some(item) } else { _ = carry(&mut case.scene, item) }
    },
    |case, pick| case.scene.hero.wielding = Some(some_item(pick.of(&*WEAPONS), pick)),
    |case, pick| (0..pick.between(2, 5)).for_each(|_| _ = carry(&mut case.scene, Item::new(Kind::PlateMail))),
    |case, pick| {
        let hero = &mut case.scene.hero;
        hero.race = pick.of(Race::ALL);
        hero.intrinsics |= hero.race.intrinsics(hero.level) | pick.of(Intrinsic::ALL);
    },
];
