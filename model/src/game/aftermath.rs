//! What holds at the end of every step.
//!
//! It follows the game's `newsym`.

use scene::{Action, Fate, Key, Limit, TrapKind};

use crate::turn::Turn;

pub fn follow(turn: &mut Turn, action: Action) {
    match turn.hero.fate {
        Some(Fate::Caught) => turn.leave_open(Limit::HeroIsCaught),
        Some(Fate::Transformed) => turn.leave_open(Limit::HeroChangesForm),
        _ => {}
    }
    if let Some(key) = turn.transformation {
        turn.leave_open_for(key, Limit::NewShape);
    }
    if !action.is_question() {
        turn.present()
            .map(|(key, _)| key)
            .collect::<Vec<Key>>()
            .into_iter()
            .for_each(|key| redraw(turn, key));
    }
}

/// A monster that the hero can make out is shown in place of any mark, and so is the trap that holds it. A
/// warning takes the place of a mark too, whenever the game happens to draw that square.
fn redraw(turn: &mut Turn, key: Key) {
    let monster = turn.monsters[&key].clone();
    let holds = |kind: TrapKind| kind.is_pit() || matches!(kind, TrapKind::Web | TrapKind::Bear);
    let is_held_unseen =
        monster.trapped && turn.trap_at(monster.at).is_some_and(|trap| holds(trap.kind) && !trap.seen);
    if (is_held_unseen || monster.marked) && turn.spots(key) && turn.sees_square(monster.at) {
        turn.monster(key).marked = false;
        if is_held_unseen {
            turn.trap(monster.at).seen = true;
        }
    } else if monster.marked && turn.may_be_warned_of(key) {
        turn.leave_open_for(key, Limit::MarkUnderWarning);
    }
}

/// A trap, water or lava has a monster, and the rest is on another page.
pub fn catch(turn: &mut Turn, key: Key) {
    turn.monster(key).fate = Some(Fate::Caught);
    turn.leave_open_for(key, Limit::MonsterIsCaught);
}
