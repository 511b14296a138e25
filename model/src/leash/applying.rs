//! Putting a leash on, and taking it off.

use scene::{Alignment, Beatitude, Direction, Flag, Item, Key, Limit, stop_at};

use super::{leashed_pets, release, takes_a_leash};
use crate::claims::leash::*;
use crate::game::items;
use crate::turn::Turn;

pub fn apply_free(turn: &mut Turn, leash: Item, toward: Direction) {
    stop_at! { turn;
        !turn.hero.carrying.contains(&leash) => Limit::NotInPack.of(leash),
        !leash.is_plain() => Limit::ItemName.of(leash),
    }
    turn.cite(APPLYING_ATTACHES);
    if let Some(engulfer) = turn.hero.engulfed_by {
        let engulfer = turn.the(engulfer);
        return turn.say_why_not(format!("You can't leash {engulfer} from inside."));
    }
    if leashed_pets(turn).len() >= 2 {
        turn.cite(AT_MOST_TWO);
        return turn.say_why_not("You cannot leash any more pets.");
    }
    if let Some(pet) = find_pet(turn, toward, false) {
        attach(turn, leash, pet);
    }
}

pub fn apply_attached(turn: &mut Turn, wearer: Key, toward: Direction) {
    let Some(beatitude) = turn.monsters[&wearer].leash else {
        return turn.limit(Limit::NoLeash.of(turn.monsters[&wearer].species));
    };
    turn.cite(APPLYING_REMOVES);
    if items::lacks_hands(turn) {
        return;
    }
    if let Some(engulfer) = turn.hero.engulfed_by {
        let name = turn.the(engulfer);
        return turn.say_why_not(match engulfer == wearer {
            true => format!("You can't unleash {name} from inside."),
            false => format!("You can't unleash anything from inside {name}."),
        });
    }
    let Some(pet) = find_pet(turn, toward, true) else { return };
    if pet != wearer {
        turn.cite(MESSAGE_NOT_ATTACHED);
        turn.say("This leash is not attached to that creature.");
    } else if beatitude == Beatitude::Cursed {
        turn.cite(CURSED_STAYS_ON);
        turn.say("The leash would not come off!");
        turn.monster(pet).curse_known = true;
    } else {
        turn.cite(APPLYING_REMOVES);
        release(turn, pet);
        turn.cite(MESSAGE_REMOVE);
        let pet = turn.your_pet(pet, "your ");
        turn.say(format!("You remove the leash from {pet}."));
    }
}

/// The pet that the hero points at. Anything else gets its message here.
fn find_pet(turn: &mut Turn, toward: Direction, in_use: bool) -> Option<Key> {
    let toward = turn.aim(toward);
    if !toward.is_compass() {
        // The page lets any way of pointing at oneself reach the steed.
        if turn.hero.riding.is_some() && (!turn.corrects(LEASHING_THE_STEED) || toward == Direction::Down) {
            return turn.hero.riding;
        }
        let gap = if turn.corrects(MESSAGE_LEASH_YOURSELF) { "  " } else { " " };
        turn.say_why_not(format!("Leash yourself?{gap}Very funny..."));
        return None;
    }
    let at = turn.hero.at.toward(toward);
    let Some(key) = turn.monster_at(at) else {
        if !turn.map.contains(at) {
            turn.limit(Limit::OffTheMap.of(at));
        }
        turn.say("There is no creature there.");
        return None;
    };
    let marked = turn.monsters[&key].marked;
    let found = turn.sees(key) || turn.corrects(UNSEEN_PET_FAILS) && turn.senses(key);
    if !found {
        turn.cite(if marked { SECOND_TRY_WORKS } else { MESSAGE_FAIL });
        if !marked {
            turn.monster(key).marked = true;
            turn.say(format!("You fail to {}leash something.", if in_use { "un" } else { "" }));
            return None;
        }
    }
    if !turn.monsters[&key].is_tame() {
        turn.cite(ONLY_PETS);
        let name = turn.the(key);
        turn.say(format!("{name} {} leashed!", if in_use { "is not" } else { "cannot be" }));
        return None;
    }
    Some(key)
}

fn attach(turn: &mut Turn, leash: Item, key: Key) {
    let species = turn.monsters[&key].species;
    if turn.monsters[&key].leash.is_some() {
        turn.cite(ONE_LEASH_EACH);
        let pet = turn.your_pet(key, "");
        turn.say(format!("This {} is already leashed.", if pet == "it" { "creature" } else { &pet }));
    } else if turn.monsters[&key].minion {
        attach_to_minion(turn, leash, key);
    } else if species.has(Flag::Unsolid) {
        turn.cite(UNSOLID_TAKES_NONE);
        turn.say("The leash would just fall off.");
    } else if species.is("long worm") {
        turn.cite(LONG_WORM_TAKES_NONE);
        let pet = turn.your_pet(key, "your ");
        turn.say(format!("The leash won't fit onto {pet}."));
    } else if !takes_a_leash(species) {
        turn.cite(NEEDS_EXTREMITIES);
        let pet = turn.the(key);
        turn.say(format!("{pet} has no extremities the leash would fit."));
    } else {
        turn.cite(MESSAGE_SLIP);
        let pet = turn.your_pet(key, "your ");
        turn.say(format!("You slip the leash around {pet}."));
        turn.cite(APPLYING_ATTACHES);
        items::use_up(turn, leash);
        turn.monster(key).leash = Some(leash.beatitude);
        wake(turn, key);
    }
}

/// SLASH'EM asks nothing about a pet's body, or where it came from. A minion goes by its god's name.
fn attach_to_minion(turn: &mut Turn, leash: Item, key: Key) {
    let god = match turn.hero.alignment {
        Alignment::Lawful => "Quetzalcoatl",
        Alignment::Neutral => "Camaxtli",
        Alignment::Chaotic => "Huhetotl",
    };
    let minion = format!("{} of {god}", turn.monsters[&key].species);
    if !turn.corrects(MINIONS_TAKE_NONE) {
        return turn.say(format!("The {minion} cannot be leashed!"));
    }
    turn.say(format!("You slip the leash around your {minion}."));
    items::use_up(turn, leash);
    turn.monster(key).leash = Some(leash.beatitude);
    wake(turn, key);
}

fn wake(turn: &mut Turn, key: Key) {
    if turn.monsters[&key].asleep {
        turn.cite(ATTACHING_WAKES);
        turn.monster(key).asleep = false;
    }
}

pub fn drop(turn: &mut Turn, wearer: Key) {
    if turn.monsters[&wearer].leash.is_none() {
        return turn.limit(Limit::NoLeash.of(turn.monsters[&wearer].species));
    }
    turn.cite(TIED_TO_THE_HAND);
    turn.say_why_not(format!("The leash is tied around your {}.", turn.body().hand));
}
