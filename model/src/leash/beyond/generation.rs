//! Whether a dead monster leaves anything of its own.
//!
//! It follows the game's `corpse_chance`.

use scene::Special;

use crate::turn::Turn;

pub fn leaves_remains(turn: &Turn) -> bool {
    turn.place.special != Some(Special::Rogue)
}
