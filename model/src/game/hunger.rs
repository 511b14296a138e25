//! What effort and Famine take from the hero's nutrition.
//!
//! It follows the game's `gethungry` and `newuhs`, on a turn whose number is a multiple of 20.

use scene::{Flag, Intrinsic, Kind, Limit, Slot, worn};

use crate::turn::Turn;

/// An attack costs as much as a turn does.
pub fn exert(turn: &mut Turn) {
    let hero = turn.hero.clone();
    let eats =
        [Flag::Carnivore, Flag::Herbivore, Flag::Metallivore].iter().any(|&flag| turn.body().has(flag));
    let (conflict, amulet) = (hero.has(Intrinsic::Conflict), worn(&hero.wearing, Slot::Amulet).is_some());
    let yendor = hero.holds(Kind::AmuletOfYendor);
    let by_chance = turn.differs().hunger_goes_by_chance && (conflict || amulet || yendor);
    let phase = if by_chance { turn.dice.below(20) } else { 0 };
    let costs = [eats, conflict && phase % 2 == 0, amulet && phase == 8, yendor && phase == 16];
    lose_nutrition(turn, costs.into_iter().map(i32::from).sum());
}

pub fn lose_nutrition(turn: &mut Turn, amount: i32) {
    let before = turn.hero.nutrition;
    turn.hero.nutrition -= amount;
    let after = turn.hero.nutrition;
    if after <= 0 || [150, 50].iter().any(|&stage| before > stage && after <= stage) {
        turn.leave_open(Limit::HungerSetsIn);
    }
}
