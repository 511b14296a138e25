//! What the hero's step does to a leash: pulling, snapping and choking.

use scene::{Beatitude, Flag, Key, Sound, Square};

use super::{leashed_pets, release};
use crate::claims::leash::*;
use crate::game::names::possessive;
use crate::game::{death, noise, placing};
use crate::turn::Turn;

pub fn after_step(turn: &mut Turn, from: Square) {
    for key in leashed_pets(turn) {
        let (pet, hero) = (turn.monsters[&key].at, turn.hero.at);
        let moved_away = pet.squared_distance(hero) > pet.squared_distance(from);
        if moved_away && pet.steps_to(hero) > 3 && !turn.view.is_in_view(hero, pet) {
            turn.cite(HOLDS_THROUGH_WALLS);
        }
        // The page looks only at where the step ends.
        if !turn.corrects(PULLS_BEYOND_THREE) || moved_away {
            strain(turn, key, pet.steps_to(hero));
        }
    }
}

fn strain(turn: &mut Turn, key: Key, distance: i32) {
    let cursed = turn.monsters[&key].leash == Some(Beatitude::Cursed);
    let breathes = !turn.monsters[&key].species.has(Flag::Breathless);
    if cursed && breathes {
        // The page counts three squares as too far; the game starts at four.
        if distance >= if turn.corrects(CHOKING_DISTANCE) { 4 } else { 3 } {
            choke(turn, key, distance);
        }
    } else if distance > 3 {
        if cursed {
            turn.cite(BREATHLESS_UNHURT);
        }
        if distance > 5 && !cursed {
            turn.cite(SNAPS_BEYOND_FIVE);
        }
        if distance > 5 && (!cursed || turn.corrects(CURSED_NEVER_SNAPS)) {
            snap(turn, key);
        } else {
            pull(turn, key);
        }
    }
}

fn pull(turn: &mut Turn, key: Key) {
    turn.cite(MESSAGE_PULL);
    turn.say("You pull on the leash.");
    if !turn.corrects(PULL_DRAGS) {
        placing::put_near_hero(turn, key);
        turn.monster(key).trapped = false;
    }
    if turn.monsters[&key].species.sound != Sound::Silent {
        turn.cite(PULLED_PET_COMPLAINS);
        let complaint = [noise::growl, noise::yelp, noise::whimper][turn.dice.below(3) as usize];
        complaint(turn, key);
    }
}

fn snap(turn: &mut Turn, key: Key) {
    turn.cite(MESSAGE_SNAPS);
    let pet = turn.the(key);
    turn.say(format!("{} leash snaps loose!", possessive(&pet)));
    turn.cite(SNAPS_BEYOND_FIVE);
    release(turn, key);
}

fn choke(turn: &mut Turn, key: Key, distance: i32) {
    let outright = turn.corrects(CHOKING_DAMAGE) && distance > 5;
    let damage = if outright { turn.monsters[&key].hp } else { turn.dice.between(1, 2) };
    turn.monster(key).hp -= damage;
    let pet = turn.the(key);
    if turn.monsters[&key].hp > 0 {
        turn.cite(MESSAGE_CHOKED);
        turn.say(format!("{pet} is choked by the leash!"));
        turn.cite(CHOKING_TAMENESS);
        if !turn.dice.one_in(turn.monsters[&key].tameness) {
            turn.monster(key).tameness -= 1;
        }
        return;
    }
    turn.cite(MESSAGE_CHOKED_TO_DEATH);
    turn.say(format!("Your leash chokes {pet} to death!"));
    turn.cite(CHOKING_IS_YOUR_KILL);
    if !death::killed_by_hero(turn, key) {
        turn.hero.kills -= 1;
    }
}
