//! The Leash page.

pub mod applying;
mod beyond;
pub mod distance;
pub mod generation;
pub mod leaving;
pub mod losing;
pub mod roaming;
pub mod teleporting;
pub mod upgrading;
pub mod whistling;

use scene::{Beatitude, Flag, Item, Key, Kind, Limit, Species};

use crate::claims::leash::*;
use crate::game::placing;
use crate::turn::Turn;

/// The leash comes off, and is an ordinary item in the pack again.
pub fn release(turn: &mut Turn, key: Key) {
    let pet = turn.monster(key);
    pet.curse_known = false;
    if let Some(beatitude) = pet.leash.take() {
        turn.hero.carrying.push(Item::new(Kind::Leash).with(beatitude));
    }
}

pub fn pull_free(turn: &mut Turn, key: Key) {
    if turn.sees(key) {
        let pronoun = if turn.corrects(MESSAGE_PULLS_FREE) { turn.his(key) } else { "his" };
        let pet = turn.the(key);
        turn.say(format!("{pet} pulls free of {pronoun} leash!"));
    } else {
        turn.cite(MESSAGE_FALLS_SLACK);
        turn.say("Your leash falls slack.");
    }
    release(turn, key);
}

pub fn goes_untame(turn: &mut Turn, key: Key) {
    if turn.monsters[&key].leash.is_some() {
        turn.cite(UNTAME_PET_PULLS_FREE);
        pull_free(turn, key);
    }
}

pub fn leashed_pets(turn: &Turn) -> Vec<Key> {
    turn.present().filter(|(_, pet)| pet.leash.is_some()).map(|(key, _)| key).collect()
}

fn takes_a_leash(species: Species) -> bool {
    let has_extremities = !species.has(Flag::Limbless) || !species.has(Flag::Headless);
    has_extremities && !species.has(Flag::Unsolid) && !species.is("long worm")
}

/// Brings each leashed pet to the hero's side before a journey. False if the hero is held back.
pub fn fetch_pets(turn: &mut Turn) -> bool {
    for key in leashed_pets(turn) {
        if turn.monsters[&key].at.steps_to(turn.hero.at) <= 1 {
            continue;
        }
        let squares = placing::put_near_hero(turn, key);
        if turn.monsters[&key].trapped && squares.iter().any(|&square| turn.trap_at(square).is_some()) {
            turn.limit(Limit::PetLandingOnTrap.of(turn.monsters[&key].species));
        }
        turn.monster(key).trapped = false;
        if turn.monsters[&key].at.steps_to(turn.hero.at) <= 1 {
            continue;
        }
        if turn.monsters[&key].leash == Some(Beatitude::Cursed) {
            turn.cite(CURSED_HOLDS_YOU_BACK);
            return false;
        }
        turn.cite(NO_ROOM_DROPS_LEASH);
        turn.say(format!(
            "You feel {} leash go slack.",
            if leashed_pets(turn).len() > 1 && !turn.differs().slack_leash_is_not_counted {
                "a"
            } else {
                "the"
            }
        ));
        release(turn, key);
    }
    let steed_has_amulet = turn.hero.riding.is_some_and(|steed| turn.monsters[&steed].has_amulet);
    if steed_has_amulet {
        turn.cite(AMULET_STAYS_BEHIND);
    }
    !steed_has_amulet
}
