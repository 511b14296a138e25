//! What the page's list says that each toucher does, and effects on monsters that more than one attacker has.

use scene::{Harm, Key, Limit, Method, Species, Speed};

use crate::claims::Claim;
use crate::claims::touch::*;
use crate::game::bodies::is_fiery;
use crate::leash::losing::transform;
use crate::turn::Turn;

/// The entry of the page's list that this kind of touch comes under.
pub fn entry(species: Species, harm: Harm) -> Claim {
    match harm {
        _ if species.attack(Method::Touch).is_none() => ENGULF_BECOMES_TOUCH.into(),
        _ if species.symbol == 'b' => BLOBS,
        _ if species.is_any(&["guardian naga", "barrow wight", "ice devil"]) => NEW_TOUCHERS,
        Harm::Physical if species.symbol == 'L' => LICHES_BRUISE.into(),
        _ if species.symbol == 'L' => LICHES,
        Harm::Stoning => COCKATRICES,
        Harm::Sticking => STICKY_FUNGI,
        Harm::Physical if species.symbol == 'F' => STICKY_FUNGI,
        Harm::Physical => PYTHON_AND_GHOST,
        Harm::Sliming => GREEN_SLIME,
        Harm::Rust => RUST_MONSTER,
        Harm::DrainLife => WRAITH,
        Harm::Slowing | Harm::Paralysis => SKELETON_AND_SHADE,
        Harm::Wrap => EELS,
        Harm::Fire => SALAMANDER,
        Harm::Death => DEATH,
        _ => RIDERS_TOUCH_TWICE.into(),
    }
}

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

pub fn resists_slowing(turn: &Turn, body: Species) -> bool {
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
