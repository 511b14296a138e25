//! The hero's fall through a hole, a trap door, or the floor by a throne.

use scene::{Branch, Fate, Flag, Limit, Size, Trap, TrapKind};

use super::{overhead, underfoot};
use crate::claims::ceiling::*;
use crate::leash::leaving::{depart, gather_pets};
use crate::turn::Turn;

/// With no trap, it is the throne's.
pub fn fall_through(turn: &mut Turn, trap: Option<Trap>) {
    let in_sokoban = turn.place.branch == Branch::Sokoban;
    if turn.hero.is_blind() && turn.is_levitating() && !in_sokoban {
        return;
    }
    let levels = levels_fallen(turn);
    match trap.map(|trap| trap.kind) {
        Some(_) if in_sokoban => {}
        Some(TrapKind::Hole) => turn.say("There's a gaping hole under you!"),
        Some(_) => turn.say("A trap door opens up under you!"),
        None => {
            let floor = underfoot(turn);
            turn.say(format!("The {floor} opens up under you!"));
        }
    }
    trap.into_iter().for_each(|trap| turn.trap(trap.at).seen = true);
    if let Some(reason) = if in_sokoban { None } else { stays_up(turn, levels) } {
        turn.say(reason);
        if trap.is_none() {
            turn.say("The opening under you closes up.");
        }
        return;
    }
    if turn.place.branch == Branch::Quest && turn.place.level == 1 {
        return turn.limit(Limit::QuestHomeFall);
    }
    if levels > 1 {
        turn.say(format!(
            "You fall down a {}shaft!",
            ["", "deep ", "very deep "][(levels as usize - 2).min(2)]
        ));
    }
    depart(turn, Fate::Fell);
    if trap.is_none() {
        let ceiling = overhead(turn);
        turn.cite(THRONE_LEAVES_NO_TRAP);
        turn.say(format!("The hole in the {ceiling} above you closes up."));
    }
}

/// Each further level has one chance in four. A fall in the Quest stops at its third level, if that is below.
fn levels_fallen(turn: &mut Turn) -> i32 {
    let place = turn.place;
    let bottom = if place.branch == Branch::Quest && place.level < 3 { 3 } else { place.branch.extent().1 };
    let mut levels = 1;
    while !turn.differs().holes_lead_one_way && place.level + levels < bottom && turn.dice.one_in(4) {
        levels += 1;
    }
    levels
}

fn stays_up(turn: &mut Turn, levels: i32) -> Option<&'static str> {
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
