//! Kinds of body that more than one page speaks of.
//!
//! It follows the game's `locomotion` and `stagger`.

use scene::{Flag, Size, Species};

pub fn is_fiery(species: Species) -> bool {
    species.is_any(&["fire elemental", "flaming sphere", "salamander", "fire vortex"])
}

pub fn is_whirly(species: Species) -> bool {
    species.symbol == 'v' || species.is("air elemental")
}

pub fn is_spider(species: Species) -> bool {
    species.is_any(&["cave spider", "giant spider"])
}

pub fn is_alive(species: Species) -> bool {
    !(species.has(Flag::Undead) || species.is("manes") || species.symbol == '\'' || species.symbol == 'v')
}

/// The verb for how it gets about, where `walking` will not do.
pub fn gait(species: Species, walking: &'static str) -> &'static str {
    if species.floats() {
        "float"
    } else if species.has(Flag::Flies) {
        "fly"
    } else if species.has(Flag::Slithy) {
        "slither"
    } else if species.has(Flag::Amorphous) {
        "ooze"
    } else if species.speed == 0 {
        "wiggle"
    } else if species.has(Flag::Limbless) {
        "crawl"
    } else {
        walking
    }
}

/// The verb for how it reels when stunned.
pub fn stagger_verb(species: Species) -> &'static str {
    match gait(species, "walk") {
        "float" => "wobble",
        "fly" if species.size <= Size::Small => "flutter",
        "slither" | "crawl" => "falter",
        "ooze" => "tremble",
        "wiggle" => "pulsate",
        _ => "stagger",
    }
}

pub fn petrifies(species: Species) -> bool {
    species.is_any(&["cockatrice", "chickatrice"])
}

/// Riders keep their shape, and so do the species that are born in limited numbers.
pub fn keeps_its_shape(species: Species) -> bool {
    species.is_any(&["Death", "Pestilence", "Famine", "Nazgul", "erinys"])
}
