//! What effort and Famine take from the hero's nutrition.
//!
//! It follows the game's `gethungry` and `newuhs`, on a turn whose number is a multiple of 20.

use scene::{Class, Flag, Intrinsic, Item, Kind, Limit, Power, Slot, Trait, worn};

use crate::turn::Turn;

/// An attack costs as much as a turn does.
pub fn exert(turn: &mut Turn) {
    let hero = turn.hero.clone();
    let eats =
        [Flag::Carnivore, Flag::Herbivore, Flag::Metallivore].iter().any(|&flag| turn.body().has(flag));
    let digests_slowly = turn.has_power(Power::SlowDigestion);
    let on_even_turns = i32::from(turn.has(Intrinsic::Conflict)) + i32::from(turn.has(Intrinsic::Hunger));
    let mut cost = i32::from(eats && !digests_slowly);
    if !turn.differs().hunger_goes_by_chance {
        return lose_nutrition(turn, cost + on_even_turns);
    }
    let regenerates =
        hero.intrinsics.contains(Intrinsic::Regeneration) || hero.wears(Kind::RingOfRegeneration);
    let amulet = worn(&hero.wearing, Slot::Amulet).filter(|amulet| amulet.kind != FAKE_AMULET);
    // Each of these costs a point on one even turn in ten.
    let now_and_then = hungry_rings(turn)
        + i32::from(amulet.is_some())
        + i32::from(hero.holds(Kind::AmuletOfYendor))
        + i32::from(digests_slowly && !hero.wears(Kind::RingOfSlowDigestion));
    if regenerates || on_even_turns + now_and_then > 0 {
        let phase = turn.dice.below(20) as i32;
        cost += if phase % 2 == 1 {
            i32::from(regenerates)
        } else {
            on_even_turns + i32::from(phase / 2 < now_and_then)
        };
    }
    lose_nutrition(turn, cost);
}

const FAKE_AMULET: Kind = Kind::CheapPlasticImitationOfTheAmuletOfYendor;

/// A ring that could be enchanted and is not costs nothing, unless it is all that gives the hero protection.
fn hungry_rings(turn: &Turn) -> i32 {
    let is_idle = |item: Item| item.kind.is(Trait::Enchantable) && item.enchantment == 0;
    let rings = turn.hero.wearing.iter().filter(|&&item| item.kind.class() == Class::Ring && !is_idle(item));
    let protectors =
        turn.hero.each_gift(turn.rules).filter(|(_, gifts)| gifts.intrinsics.contains(Intrinsic::Protection));
    let protectors: Vec<Item> = protectors.map(|(item, _)| item).collect();
    let is_bare_ring = |&item: &Item| item.kind == Kind::RingOfProtection && is_idle(item);
    rings.count() as i32 + i32::from(!protectors.is_empty() && protectors.iter().all(is_bare_ring))
}

pub fn lose_nutrition(turn: &mut Turn, amount: i32) {
    let before = turn.hero.nutrition;
    turn.hero.nutrition -= amount;
    let after = turn.hero.nutrition;
    if after <= 0 || [150, 50].iter().any(|&stage| before > stage && after <= stage) {
        turn.leave_open(Limit::HungerSetsIn);
    }
}
