//! What bears on a teleport, besides a leash.
//!
//! It follows the game's `teleds`.

use scene::{Flag, Terrain};

use crate::turn::Turn;

/// The game may ask whether the hero can hide before it has moved them.
pub fn stays_under_cover(turn: &Turn) -> bool {
    let (body, at) = (turn.body(), turn.hero.at);
    let has_cover = match body.symbol {
        ';' => turn.map.at(at) == Terrain::Water,
        _ => body.has(Flag::Conceals) && turn.floor.iter().any(|lying| lying.at == at),
    };
    has_cover && turn.rules.hides_teleporters_by_the_old_square()
}
