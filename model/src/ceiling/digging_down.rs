//! Digging down through bare ground, which takes leashed pets along as any fall does.
//!
//! It follows the game's `dighole` and `digactualhole`.

use scene::{Branch, Direction, Fate, Limit, Room, Terrain, Trap, TrapKind};

use crate::ceiling::underfoot;
use crate::claims::leash::LEVEL_CHANGE_BRINGS_PET;
use crate::game::walking::has_item;
use crate::leash::leaving::{depart, gather_pets};
use crate::turn::Turn;

pub fn dig_down(turn: &mut Turn) {
    let (at, place) = (turn.hero.at, turn.place);
    let is_bare = matches!(turn.map.at(at), Terrain::Floor | Terrain::Corridor)
        && turn.trap_at(at).is_none()
        && !has_item(turn, at)
        && !at.neighbours().iter().any(|&square| turn.map.at(square).is_liquid());
    let is_soft = matches!(place.branch, Branch::Dungeons | Branch::Mines | Branch::Gehennom)
        && place.has_way_down()
        && place.special.is_none()
        && place.room != Room::Shop;
    if !is_bare || !is_soft {
        return turn.limit(Limit::DiggingDirection.of(Direction::Down));
    }
    turn.cite(LEVEL_CHANGE_BRINGS_PET);
    let ground = underfoot(turn);
    turn.say(format!("You dig a hole through the {ground}."));
    turn.traps.push(Trap { seen: true, yours: true, ..Trap::new(TrapKind::Hole, at) });
    if turn.is_levitating() || turn.is_flying() || turn.hero.stuck_to.is_some() {
        return;
    } else if !gather_pets(turn) {
        return turn.say("You are jerked back by your pet!");
    }
    turn.say("You fall through...");
    depart(turn, Fate::Fell);
}
