//! How far the hero falls through the floor, and what prevents it.
//!
//! It follows the game's `fall_through`.

use scene::{Branch, Flag, Size};

use crate::leash::leaving::gather_pets;
use crate::turn::Turn;

/// Each further level has one chance in four. A fall in the Quest stops at its third level, if that is below.
pub fn levels_fallen(turn: &mut Turn) -> i32 {
    let place = turn.place;
    let bottom = if place.branch == Branch::Quest && place.level < 3 { 3 } else { place.branch.extent().1 };
    let mut levels = 1;
    while !turn.differs().holes_lead_one_way && place.level + levels < bottom && turn.dice.one_in(4) {
        levels += 1;
    }
    levels
}

pub fn stays_up(turn: &mut Turn, levels: i32) -> Option<&'static str> {
    let (place, body) = (turn.place, turn.body());
    let held_up =
        turn.is_levitating() || turn.is_flying() || body.has(Flag::Clings) || turn.hero.stuck_to.is_some();
    let into_sanctum = place.branch == Branch::Gehennom && place.level + levels == place.branch.extent().1;
    if held_up || into_sanctum {
        Some("You don't fall in.")
    } else if body.size >= Size::Huge {
        Some("You don't fit through.")
    } else {
        (!gather_pets(turn)).then_some("You are jerked back by your pet!")
    }
}
