//! A touch sets off a passive attack, and a cockatrice stones whoever touches it bare-handed.

use scene::{Harm, Intrinsic, Key, Method};

use super::beyond::passives as effects;
use super::by_hero::Blow;
use super::is_gloved;
use crate::claims::touch::*;
use crate::game::{death, life};
use crate::turn::Turn;

/// The hero's form answers a monster's touch. False if that ends the monster's round.
pub fn of_hero(turn: &mut Turn, key: Key) -> bool {
    let (form, monster, name) = (turn.body(), turn.monsters[&key].clone(), turn.the(key));
    let Some(passive) = form.attack(Method::Passive).or(form.attack(Method::DeathBlast)) else { return true };
    let bare_handed = !is_gloved(&monster.wearing) && monster.wielding.is_none();
    if passive.harm == Harm::Stoning && bare_handed && !monster.species.resists.contains(Harm::Stoning) {
        turn.cite(MONSTER_IS_STONED);
        turn.say(format!("{name} turns to stone!"));
        return !death::killed_by_hero(turn, key);
    }
    effects::of_hero(turn, key, passive)
}

/// A monster answers another's touch, even one that missed. True if the game then takes the touch for a hit.
pub fn against_monster(turn: &mut Turn, owner: Key, key: Key, hit: bool) -> bool {
    let Some(passive) = turn.monsters[&owner].species.attack(Method::Passive) else { return false };
    turn.cite(TRIGGERS_PASSIVES);
    effects::against_monster(turn, owner, key, passive, hit)
}

/// A monster answers the hero's touch. `armed` is for a touch that was made with a weapon.
pub fn against_hero(turn: &mut Turn, key: Key, blow: Blow, armed: bool) {
    let Some(passive) = turn.monsters[&key].species.attack(Method::Passive) else { return };
    turn.cite(TRIGGERS_PASSIVES);
    if passive.harm != Harm::Stoning || blow == Blow::Missed {
        return effects::against_hero(turn, key, passive, blow, armed);
    }
    turn.cite(HERO_IS_STONED);
    let bare_handed = !is_gloved(&turn.hero.wearing) && turn.hero.wielding.is_none();
    if bare_handed && !turn.has(Intrinsic::StoningResistance) {
        turn.say("You turn to stone...");
        life::hero_dies(turn);
    }
}
