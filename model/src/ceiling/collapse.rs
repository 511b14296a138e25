//! SporkHack's trap that brings the ceiling down.

use scene::{Key, Limit, Trap};

use super::helmet;
use crate::claims::ceiling::*;
use crate::game::traps;
use crate::turn::Turn;

pub fn on_hero(turn: &mut Turn, trap: Trap) {
    turn.cite(COLLAPSE_TRAP);
    if trap.seen && !turn.hero.fumbles() && turn.dice.one_in(5) {
        return turn.say("You escape a falling-rocks trap.");
    }
    turn.say("Rocks fall all around you!");
    turn.remove_trap(trap.at);
    turn.leave_open(Limit::Rubble);
    turn.cite(COLLAPSE_DROPS_BOULDERS);
    let Some(mut damage) = shower(turn) else { return };
    turn.say("Some rocks land on your head!");
    match helmet(turn) {
        Some(helmet) if helmet.is_hard() => {
            turn.say("Your hard helmet protects you somewhat.");
            damage /= 2;
        }
        Some(helmet) => turn.say(format!("Your {} does not protect you.", helmet.kind)),
        None => {}
    }
    if damage > 0 {
        turn.lose_hp_with_warning(damage);
    }
}

/// The damage to whoever is in the middle of nine squares, unless nothing lands there.
fn shower(turn: &mut Turn) -> Option<i32> {
    turn.dice.expect_multitude();
    let mut damage = None;
    for _ in 0..turn.dice.between(101, 200) {
        if turn.dice.one_in(9) {
            let boulder = if turn.dice.one_in(50) { turn.dice.total(2, 6) } else { 0 };
            *damage.get_or_insert(0) += turn.dice.between(0, 3) + boulder;
        }
    }
    damage
}

/// Nothing falls on a monster that the hero cannot see, though it learns of the trap.
pub fn on_unseen_monster(turn: &mut Turn, key: Key, trap: Trap) {
    turn.cite(COLLAPSE_TRAP);
    traps::springs(turn, key, trap);
}
