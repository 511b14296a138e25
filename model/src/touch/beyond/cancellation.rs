//! How much magic cancellation a creature has.
//!
//! It follows the game's `magic_negation`.

use scene::{Flag, HERO, Intrinsic, Key, Kind};

use crate::turn::Turn;

/// For a monster, or the [`HERO`]. It is the best piece of armour's, which protection adds to.
pub fn points(turn: &Turn, key: Key) -> i32 {
    let (hero, is_hero) = (&turn.hero, key == HERO);
    let (species, wearing) = turn
        .monsters
        .get(&key)
        .map_or((turn.body(), &hero.wearing), |monster| (monster.species, &monster.wearing));
    let armour = wearing.iter().map(|item| item.kind.facts(turn.rules).cancellation).max().unwrap_or(0);
    let is_favoured = is_hero && hero.intrinsics.contains(Intrinsic::Protection)
        || species.is_any(&["aligned priest", "aligned cleric"])
        || species.has(Flag::Minion);
    if is_hero && hero.wears(Kind::AmuletOfGuarding) {
        (armour + 2).min(3)
    } else if is_hero && hero.gifts(turn.rules).intrinsics.contains(Intrinsic::Protection)
        || species.is_any(&["high priest", "high cleric"])
    {
        (armour + 1).min(3)
    } else {
        armour.max(i32::from(is_favoured))
    }
}
