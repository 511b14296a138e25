//! Burning webs away.

use scene::{Branch, Direction, Square, Terrain, TrapKind};

use super::hero;
use crate::claims::web::*;
use crate::game::noise;
use crate::turn::Turn;

pub fn reach_square(turn: &mut Turn, toward: Direction) {
    let at = turn.hero.at.toward(toward);
    if turn.hero.engulfed_by.is_some() || !turn.map.contains(at) {
        return turn.unsupported("fire inside a monster, or off the map, is on no page");
    }
    if turn.trap_at(at).is_some() {
        turn.cite(FIRE_FREES);
    }
    scorch(turn, at);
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
            return turn
                .unsupported("what a bolt of fire does to a creature is on no page; use the action burn");
        }
        if !turn.map.at(at).is_rock() {
            scorch(turn, at);
            continue;
        }
        range -= 1;
        if range > 0 && (toward.is_diagonal() || turn.place.branch == Branch::Air) {
            return turn.unsupported("that bounce is on no page");
        }
        if range > 0 && turn.sees_square(last) {
            turn.say("The bolt of fire bounces!");
        }
        (dx, dy) = (-dx, -dy);
    }
}

fn scorch(turn: &mut Turn, at: Square) {
    if matches!(turn.map.at(at), Terrain::Water | Terrain::Fountain)
        || turn.floor.iter().any(|lying| lying.at == at)
    {
        return turn.unsupported("what fire does to water and items is on no page");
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
