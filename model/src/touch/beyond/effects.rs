//! Effects on a monster that more than one kind of attacker has.
//!
//! It follows the game's `golemeffects`, `mon_adjust_speed`, `paralyze_monst` and `mon_to_stone`.

use scene::{Harm, Key, Kind, Limit, Method, Species, Speed};

use crate::game::bodies::is_fiery;
use crate::leash::losing::transform;
use crate::turn::Turn;

pub fn how_it_burns(species: Species) -> &'static str {
    let heats = [
        "stone golem",
        "clay golem",
        "gold golem",
        "air elemental",
        "earth elemental",
        "dust vortex",
        "energy vortex",
    ];
    if is_fiery(species) {
        "already on fire"
    } else if species.is_any(&["water elemental", "fog cloud", "steam vortex"]) {
        "boiling"
    } else if species.is_any(&["ice vortex", "glass golem"]) {
        "melting"
    } else if species.is_any(&heats) {
        "heating up"
    } else {
        "on fire"
    }
}

pub fn burns_completely(species: Species) -> bool {
    species.is_any(&["paper golem", "straw golem"])
}

pub fn hardens_to_stone(species: Species) -> bool {
    species.symbol == '\'' && !species.is("stone golem")
}

pub fn resists_slime(species: Species) -> bool {
    species.is("green slime") || is_fiery(species) || species.symbol == ' '
}

/// Says something of a monster that the hero can see.
pub fn tell_of(turn: &mut Turn, key: Key, what: &str) {
    if turn.sees(key) {
        let name = turn.the(key);
        turn.say(format!("{name} {what}"));
    }
}

pub fn paralyse(turn: &mut Turn, key: Key, turns: i32) {
    turn.monster(key).frozen_turns = turns.min(127);
    turn.monster(key).eating = false;
}

pub fn hero_resists_slowing(turn: &Turn) -> bool {
    let is_in_blue = turn.hero.wears(Kind::BlueDragonScales) || turn.hero.wears(Kind::BlueDragonScaleMail);
    resists_slowing(turn, turn.body()) || is_in_blue && turn.differs().dragons_share_their_scales
}

fn resists_slowing(turn: &Turn, body: Species) -> bool {
    body.is("blue dragon") && turn.differs().dragons_share_their_scales
}

/// False if it was slow already, or cannot be slowed.
pub fn slow(turn: &mut Turn, key: Key) -> bool {
    let monster = turn.monsters[&key].clone();
    if resists_slowing(turn, monster.species) {
        return false;
    }
    turn.monster(key).speed = if monster.speed == Speed::Fast { Speed::Normal } else { Speed::Slow };
    if monster.speed != Speed::Slow && monster.species.speed > 0 && !monster.is_helpless() {
        tell_of(turn, key, "seems to be moving slower.");
    }
    monster.speed != Speed::Slow
}

/// An element that a flesh or iron golem resists still slows or heals it.
pub fn affect_golem(turn: &mut Turn, key: Key, harm: Harm, damage: i32) {
    let golem = turn.monsters[&key].clone();
    let healing = match (golem.species.name.as_str(), harm) {
        ("flesh golem", Harm::Shock) => (damage + 5) / 6,
        ("iron golem", Harm::Fire) => damage,
        ("flesh golem", _) | ("iron golem", Harm::Shock) => {
            slow(turn, key);
            return;
        }
        _ => return,
    };
    turn.monster(key).hp = (golem.hp + healing).min(golem.max_hp);
    if golem.hp < golem.max_hp && turn.sees_square(golem.at) {
        let name = turn.the(key);
        turn.say(format!("{name} seems healthier."));
    }
}

pub fn harden(turn: &mut Turn, key: Key) {
    tell_of(turn, key, "solidifies...");
    transform(turn, key, Species::named(turn.rules, "stone golem").expect("the table has it"));
    // The new body is as invisible as the old.
    if turn.sees(key) {
        turn.say("Now it's a stone golem.");
    }
}

pub fn turn_to_slime(turn: &mut Turn, key: Key) {
    let species = turn.monsters[&key].species;
    let breathes_fire =
        species.attacks.iter().any(|attack| attack.method == Method::Breath && attack.harm == Harm::Fire);
    let near_fire = turn.traps.iter().any(|trap| trap.kind == scene::TrapKind::Fire);
    if breathes_fire {
        turn.limit(Limit::SlimeBreathedOff.of(species));
    } else if near_fire {
        turn.limit(Limit::SlimeNearFireTrap);
    }
    transform(turn, key, Species::named(turn.rules, "green slime").expect("the table has it"));
}

/// Takes the hit points that a level was worth off a monster's maximum.
pub fn lower_maximum(turn: &mut Turn, key: Key, drained: i32) {
    let (floored, victim) = (turn.differs().drains_leave_a_minimum, turn.monster(key));
    if !floored || victim.max_hp - drained > victim.level {
        victim.max_hp -= drained;
    } else if victim.max_hp > victim.level {
        victim.max_hp = victim.level + 1;
    }
}

pub fn weakens(turn: &Turn) -> &'static str {
    if turn.differs().the_drained_become_weaker { "becomes weaker!" } else { "suddenly seems weaker!" }
}

/// Whether the hero is told that magic cancellation has stopped this harm, when it would have taken effect.
pub fn is_negation_told(turn: &mut Turn, harm: Harm, susceptible: bool) -> bool {
    turn.differs().warding_is_told
        && match harm {
            Harm::Cold | Harm::Fire | Harm::Shock => true,
            Harm::Paralysis | Harm::DrainLife => susceptible && turn.dice.one_in(3),
            _ => false,
        }
}
