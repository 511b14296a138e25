//! xNetHack's outdoor levels.

use scene::{Branch, Limit, Role, TrapKind};

use crate::claims::ceiling::*;
use crate::turn::Turn;
use crate::web::generation::is_picked;

pub fn is_outdoors(turn: &mut Turn) -> bool {
    if turn.place.branch != Branch::Quest || !turn.differs().quests_can_be_outdoors {
        return false;
    }
    turn.cite(OUTDOOR_LEVELS);
    // The first level is the home, the third the one to locate, and the fifth the goal.
    let levels: &[i32] = match turn.hero.role {
        Role::Barbarian | Role::Healer => &[1, 2, 3, 4, 5],
        Role::Archeologist | Role::Monk | Role::Valkyrie => &[1, 2, 3],
        Role::Knight | Role::Priest | Role::Samurai | Role::Wizard => &[1, 3],
        Role::Ranger => &[1, 2, 4, 5],
        Role::Tourist => &[1],
        _ => &[],
    };
    levels.contains(&turn.place.level)
}

pub fn random_trap(turn: &mut Turn, kind: TrapKind) {
    let (outdoors, depth) = (is_outdoors(turn), turn.place.depth());
    if !outdoors && (turn.place.branch == Branch::Quest || turn.place.is_bottom()) {
        return turn.limit(Limit::SpecialLevelTraps);
    }
    turn.cite(if kind == TrapKind::Rust { NO_RUST_TRAPS_OUTDOORS } else { NO_ROCK_TRAPS_OUTDOORS });
    let picked = !outdoors && is_picked(turn, depth, depth >= 7);
    turn.answer(if picked { kind.word() } else { "another trap" });
}
