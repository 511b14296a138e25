//! What bears on a teleport, besides a leash.
//!
//! It follows the game's `teleds` and `noteleport_level`.

use scene::{Branch, Flag, Sound, Species, Terrain};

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

/// Whether the level, or a demon who rules on it, keeps this species from teleporting.
pub fn is_barred(turn: &Turn, species: Species) -> bool {
    let has_ruler = turn.place.branch == Branch::Gehennom
        && turn.present().any(|(_, monster)| rules_demons(monster.species));
    turn.place.forbids_teleport()
        || has_ruler && !rules_demons(species) && turn.differs().demon_lords_bar_teleports
}

fn rules_demons(species: Species) -> bool {
    species.has(Flag::Demon) && species.has(Flag::Unique) && species.sound != Sound::Nemesis
}
