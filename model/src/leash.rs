//! The Leash page.

pub mod distance;

use scene::{Item, Key, Kind};

use crate::claims::leash::*;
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
