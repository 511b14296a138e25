//! What the hero's touch does to the monster that it has landed on.
//!
//! It follows the game's `damageum` and `minstapetrify`.

use scene::{Flag, Harm, Intrinsic, Key, Speed, Terrain};

use super::effects::*;
use super::holds::{is_sticky, slips, wear_off_grease};
use crate::game::bodies::is_alive;
use crate::game::death;
use crate::game::erosion::{Erosion, erode_armour};
use crate::game::names::possessive;
use crate::turn::Turn;

/// Gives the damage left.
pub fn take_effect(turn: &mut Turn, key: Key, harm: Harm, damage: i32) -> i32 {
    let target = turn.monsters[&key].clone();
    let (species, name) = (target.species, turn.the(key));
    match harm {
        Harm::Cold | Harm::Fire => return element(turn, key, harm, damage),
        Harm::Paralysis
            if (target.frozen_turns == 0 || turn.differs().the_hero_paralyses_afresh)
                && damage < target.hp
                && turn.dice.one_in(3) =>
        {
            tell_unless_blind(turn, format!("{name} is frozen by you!"));
            let turns = turn.dice.between(1, 10);
            paralyse(turn, key, turns);
        }
        Harm::DrainLife if !species.confers(Intrinsic::DrainResistance) && turn.dice.one_in(3) => {
            drain(turn, key);
            return 0;
        }
        Harm::Stoning if !species.resists.contains(Harm::Stoning) => petrify(turn, key),
        Harm::Rust => {
            if species.is("iron golem") {
                turn.say(format!("{name} falls to pieces!"));
                death::killed_by_hero(turn, key);
            }
            erode_armour(turn, key, Erosion::Rust);
        }
        Harm::Slowing if slow(turn, key) => tell_of(turn, key, "slows down."),
        Harm::Sticking if !is_sticky(species) => turn.hero.stuck_to = Some(key),
        Harm::Wrap if !is_sticky(species) => return wrap(turn, key),
        Harm::Sliming if !resists_slime(species) && turn.dice.one_in(4) => {
            turn.say(format!("You turn {name} into slime."));
            turn_to_slime(turn, key);
            return 0;
        }
        _ => {}
    }
    damage
}

pub fn tell_unless_blind(turn: &mut Turn, message: String) {
    if !turn.hero.is_blind() {
        turn.say(message);
    }
}

fn element(turn: &mut Turn, key: Key, harm: Harm, damage: i32) -> i32 {
    let (species, name) = (turn.monsters[&key].species, turn.the(key));
    let (state, resisted) = if harm == Harm::Cold {
        ("covered in frost", "frost doesn't chill")
    } else {
        (how_it_burns(species), "fire doesn't heat")
    };
    tell_unless_blind(turn, format!("{name} is {state}!"));
    if harm == Harm::Fire && burns_completely(species) {
        let stuff = species.name.trim_end_matches(" golem");
        turn.say(if turn.hero.is_blind() {
            format!("You smell burning {stuff}.")
        } else {
            format!("{name} burns completely!")
        });
        death::killed_by_hero(turn, key);
        return 0;
    }
    if !species.resists.contains(harm) {
        return damage;
    }
    tell_unless_blind(turn, format!("The {resisted} {name}!"));
    affect_golem(turn, key, harm, damage);
    0
}

fn drain(turn: &mut Turn, key: Key) {
    let (name, drained) = (turn.the(key), turn.dice.total(2, 6));
    turn.say(format!("{name} {}", weakens(turn)));
    lower_maximum(turn, key, drained);
    let expires = turn.differs().the_nonliving_expire && !is_alive(turn.monsters[&key].species);
    let target = turn.monster(key);
    target.hp -= drained;
    if target.hp > 0 && target.level > 0 {
        target.level -= 1;
    } else {
        turn.say(format!("{name} {}!", if expires { "expires" } else { "dies" }));
        death::killed_by_hero(turn, key);
    }
}

fn petrify(turn: &mut Turn, key: Key) {
    let target = turn.monsters[&key].clone();
    if hardens_to_stone(target.species) {
        return harden(turn, key);
    }
    if target.speed == Speed::Fast {
        turn.monster(key).speed = Speed::Normal;
    }
    if target.species.speed > 0 && !target.is_helpless() {
        tell_of(turn, key, "is slowing down.");
    }
    if turn.sees_square(target.at) {
        let name = turn.the(key);
        turn.say(format!("{name} turns to stone."));
    }
    death::killed_by_hero(turn, key);
}

/// Gives the damage, which is all that the target has if it drowns.
fn wrap(turn: &mut Turn, key: Key) -> i32 {
    let (target, name) = (turn.monsters[&key].clone(), turn.the(key));
    // A test for the tail of a long worm is the wrong way round.
    if turn.differs().the_heros_wrap_only_brushes {
        turn.say(format!("You brush against {} tail.", possessive(&name)));
    } else if turn.hero.stuck_to == Some(key) {
        let breathes_water =
            target.species.has(Flag::Swims) || target.species.confers(Intrinsic::MagicalBreathing);
        if turn.map.at(turn.hero.at) == Terrain::Water && !breathes_water {
            turn.say(format!("You drown {name}..."));
            return target.hp;
        }
    } else if !turn.dice.one_in(10) {
        turn.say(format!("You brush against {} {}.", possessive(&name), target.species.leg));
    } else if let Some((armour, item)) = slips(turn, key) {
        turn.say(format!("You slip off of {} {armour}!", possessive(&name)));
        wear_off_grease(turn, key, item);
    } else {
        turn.say(format!("You swing yourself around {name}!"));
        turn.hero.stuck_to = Some(key);
    }
    0
}
