//! The hero on the traps that the page names, and over water and lava. What a pit, a blast or a boulder
//! then does is on other pages.

use scene::{Branch, Fate, Flag, Item, Kind, Limit, Power, Terrain, Trap, TrapKind};

use super::beyond::hero_traps::{avoids, board, mine, pit};
use super::{falling, overhead, passes_over, through_helmet};
use crate::claims::ceiling::*;
use crate::game::traps;
use crate::turn::Turn;

pub fn meet_liquid(turn: &mut Turn) {
    if turn.place.branch == Branch::Water {
        return turn.limit(Limit::PlaneOfWater);
    }
    turn.cite(OTHERS_ARE_CAUGHT);
    if turn.is_levitating() || turn.is_flying() {
        return;
    }
    let claim =
        if turn.map.at(turn.hero.at) == Terrain::Water { CLINGERS_CROSS_WATER } else { CLINGERS_CROSS_LAVA };
    match turn.hero.riding.map(|steed| turn.monsters[&steed].species) {
        Some(steed) if super::clings_here(turn, steed) => turn.cite(claim),
        Some(_) => turn.leave_open(Limit::RidingIntoLiquid),
        None if claim == CLINGERS_CROSS_WATER && turn.has_power(Power::WaterWalking) => {}
        None if turn.body().has(Flag::Clings) && !turn.corrects(claim) => {}
        None => turn.hero.fate = Some(Fate::Caught),
    }
}

pub fn step_on(turn: &mut Turn, trap: Trap) {
    if passes_over(turn, turn.body(), trap) || avoids(turn, trap) {
        return;
    }
    if let Some(steed) = turn.hero.riding {
        turn.monster(steed).knows.insert(trap.kind);
    }
    traps::show_to_onlookers(turn, trap);
    let aloft = turn.is_levitating() || turn.is_flying();
    match trap.kind {
        TrapKind::FallingRock => falling_rock(turn, trap),
        TrapKind::SqueakyBoard => board(turn, trap, aloft),
        TrapKind::LandMine => mine(turn, trap, aloft),
        TrapKind::RollingBoulder => {
            turn.trap(trap.at).seen = true;
            let click = super::click(turn);
            turn.say(format!("{click}You trigger a rolling boulder trap!"));
            turn.hero.fate = Some(Fate::Caught);
        }
        TrapKind::Hole | TrapKind::TrapDoor => falling::fall_through(turn, Some(trap)),
        _ if aloft && turn.place.branch != Branch::Sokoban => {}
        _ => pit(turn, trap),
    }
}

fn falling_rock(turn: &mut Turn, trap: Trap) {
    let door = format!("A trap door in the {} opens", overhead(turn));
    turn.cite(FALLING_ROCK);
    if trap.used && trap.seen && turn.dice.one_in(15) {
        turn.say(format!("{door}, but nothing falls out!"));
        return turn.remove_trap(trap.at);
    }
    *turn.trap(trap.at) = Trap { used: true, seen: true, ..trap };
    turn.lay(trap.at, Item::new(Kind::Rock));
    let rock = super::rock(turn);
    turn.say(format!("{door} and a {rock} falls on your {}!", turn.body().head));
    if super::lets_rock_through(turn, turn.body()) {
        if super::helmet(turn).is_none() {
            return turn.say("It passes harmlessly through you.");
        }
        super::regret_helmet(turn);
        return turn.take_physical_damage(2);
    }
    let damage = turn.dice.total(2, 6);
    let damage = through_helmet(turn, damage);
    turn.take_physical_damage(damage);
}
