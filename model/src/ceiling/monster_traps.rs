//! A monster on the traps that the page names, and over water and lava.

use scene::{Branch, Flag, Harm, Item, Key, Kind, Limit, Monster, Size, Terrain, Trap, TrapKind};

use super::beyond::monster_traps::{board, capitalized, hole, is_heavy_footed, mine, pit};
use super::passes_over;
use crate::claims::ceiling::*;
use crate::game::{aftermath, death, traps};
use crate::turn::Turn;

pub fn meet_liquid(turn: &mut Turn, key: Key) {
    let Monster { species, at, .. } = turn.monsters[&key];
    let in_water = turn.map.at(at) == Terrain::Water;
    if turn.place.branch == Branch::Water {
        return turn.limit(Limit::PlaneOfWater);
    } else if in_water && species.is("gremlin") {
        return turn.leave_open(Limit::GremlinInWater);
    } else if in_water && species.is("iron golem") {
        return turn.leave_open(Limit::IronGolemInWater);
    }
    if species.has(Flag::Clings) {
        return turn.cite(if in_water { CLINGERS_CROSS_WATER } else { CLINGERS_CROSS_LAVA });
    }
    turn.cite(OTHERS_ARE_CAUGHT);
    let at_home = match in_water {
        true => [Flag::Swims, Flag::Amphibious, Flag::Breathless].iter().any(|&flag| species.has(flag)),
        false => species.is_any(&["fire elemental", "salamander"]),
    };
    if at_home || species.has(Flag::Flies) || species.floats() {
        return;
    }
    if !in_water && species.resists.contains(Harm::Fire) {
        turn.leave_open(Limit::FireResistantInLava);
    }
    aftermath::catch(turn, key);
}

pub fn step_on(turn: &mut Turn, key: Key, trap: Trap) {
    if passes_over(turn, turn.monsters[&key].species, trap) || !traps::springs(turn, key, trap) {
        return;
    }
    let (monster, name) = (turn.monsters[&key].clone(), turn.sees(key).then(|| turn.the(key)));
    let flies = monster.species.has(Flag::Flies);
    let spans_it = flies || monster.species.floats() || monster.segments > 5;
    match trap.kind {
        TrapKind::FallingRock => falling_rock(turn, key, trap, name),
        TrapKind::SqueakyBoard | TrapKind::RollingBoulder if flies => {}
        TrapKind::SqueakyBoard => board(turn, trap, name, monster.species.has(Flag::Mindless)),
        TrapKind::LandMine if is_heavy_footed(turn, &monster) => mine(turn, key, trap, name),
        TrapKind::LandMine => {}
        TrapKind::RollingBoulder => {
            let click = super::click(turn);
            let what = if trap.seen { "a rolling boulder trap" } else { "something" };
            name.into_iter()
                .for_each(|name| turn.say(format!("{click}{} triggers {what}.", capitalized(name))));
            aftermath::catch(turn, key);
        }
        TrapKind::Hole | TrapKind::TrapDoor => {
            let clings = if turn.differs().clingers_pass_holes {
                monster.species.has(Flag::Clings)
            } else {
                monster.species.is("wumpus")
            };
            let stays_up = spans_it || clings || monster.species.size >= Size::Huge;
            hole(turn, key, trap, name, stays_up);
        }
        _ => {
            let clings = super::clings_here(turn, monster.species);
            pit(turn, key, trap, name, spans_it || clings);
        }
    }
}

/// The monster has a `name` only if the hero sees it.
fn falling_rock(turn: &mut Turn, key: Key, trap: Trap, name: Option<String>) {
    let passes = super::lets_rock_through(turn, turn.monsters[&key].species);
    if trap.used && trap.seen && turn.dice.one_in(15) {
        name.into_iter()
            .for_each(|name| turn.say(format!("A trap door above {name} opens, but nothing falls out!")));
        return turn.remove_trap(trap.at);
    }
    *turn.trap(trap.at) = Trap { used: true, seen: trap.seen || name.is_some(), ..trap };
    if turn.sees_square(trap.at) {
        let name = turn.the(key);
        turn.say(format!(
            "{name} is hit by a {}{}",
            super::rock(turn),
            if passes { " but is not harmed." } else { "!" }
        ));
    }
    let damage = if passes { 0 } else { turn.dice.total(2, 6) };
    death::damage_monster(turn, key, damage);
    turn.lay(trap.at, Item::new(Kind::Rock));
}
