//! Burning webs away.

use scene::{Branch, Direction, Limit, Square, Terrain, TrapKind, stop_at};

use super::hero;
use crate::claims::web::*;
use crate::game::noise;
use crate::turn::Turn;

pub fn reach_square(turn: &mut Turn, toward: Direction) {
    let at = turn.hero.at.toward(toward);
    stop_at! { turn;
        turn.hero.engulfed_by.is_some() => Limit::HeroEngulfed,
        !turn.map.contains(at) => Limit::OffTheMap.of(at),
    }
    if turn.trap_at(at).is_some() {
        turn.cite(FIRE_FREES);
    }
    burn_square(turn, at);
    if let Some(key) = turn.monster_at(at) {
        noise::wake(turn, key, ".");
        turn.monster(key).eating = false;
    }
}

/// A bolt goes 7 to 13 squares, and a bounce costs it one.
pub fn bolt(turn: &mut Turn, toward: Direction) {
    turn.cite(WAND_OF_FIRE);
    let (mut at, (mut dx, mut dy)) = (turn.hero.at, toward.offset());
    let mut range = turn.dice.between(7, 13);
    while range > 0 {
        range -= 1;
        let last = at;
        at = Square::new(at.x + dx, at.y + dy);
        if at == turn.hero.at || turn.monster_at(at).is_some() {
            burn_square(turn, at);
            return lose_track(turn);
        }
        if !turn.map.at(at).is_rock() {
            burn_square(turn, at);
            continue;
        }
        range -= 1;
        if range > 0 && (toward.is_diagonal() || turn.place.branch == Branch::Air) {
            return lose_track(turn);
        }
        if range > 0 && turn.sees_square(last) {
            turn.say("The bolt of fire bounces!");
        }
        (dx, dy) = (-dx, -dy);
    }
}

/// Wherever the bolt goes from here, a web that it has burnt stays burnt. It could burn another, or dry a pool to a pit.
fn lose_track(turn: &mut Turn) {
    turn.leave_open(Limit::BoltGoesOn);
    if !turn.traps.is_empty() || turn.map.squares().any(|at| turn.map.at(at) == Terrain::Water) {
        turn.leave_open(Limit::OpenFieldMatters);
    }
}

fn burn_square(turn: &mut Turn, at: Square) {
    stop_at! { turn;
        matches!(turn.map.at(at), Terrain::Water | Terrain::Fountain) => Limit::FireOnWater.of(turn.map.at(at)),
        turn.floor.iter().any(|lying| lying.at == at) => Limit::FireOnItem,
    }
    if turn.trap_at(at).is_none_or(|trap| trap.kind != TrapKind::Web) {
        return;
    }
    if turn.sees_square(at) {
        turn.say_once("A web bursts into flames!");
    }
    turn.remove_trap(at);
    if let Some(key) = turn.monster_at(at) {
        turn.monster(key).trapped = false;
    } else if at == turn.hero.at && turn.is_stuck() {
        hero::get_free(turn);
    }
}
