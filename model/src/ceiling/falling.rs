//! The hero's fall through a hole, a trap door, or the floor by a throne.

use scene::{Branch, Fate, Limit, Trap, TrapKind};

use super::beyond::falling::{levels_fallen, stays_up};
use super::{overhead, underfoot};
use crate::claims::ceiling::*;
use crate::leash::leaving::depart;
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
        return turn.leave_open(Limit::QuestHomeFall);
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
