//! Growls, yelps and whimpers, and who wakes to them.

use scene::{Flag, Key, Sound, Square};

use crate::claims::leash;
use crate::turn::Turn;

pub fn growl(turn: &mut Turn, key: Key) {
    let verb = match turn.monsters[&key].species.sound {
        Sound::Mew | Sound::Hiss => "hisses",
        Sound::Bark | Sound::Growl => "growls",
        Sound::Roar => "roars",
        Sound::Buzz => "buzzes",
        Sound::Squeak => "squeals",
        Sound::Squawk => "screeches",
        Sound::Neigh => "neighs",
        Sound::Wail => "wails",
        _ => "screams",
    };
    cry(turn, key, Some(verb), "!", 18);
}

pub fn yelp(turn: &mut Turn, key: Key) {
    let heard_and_seen = match turn.monsters[&key].species.sound {
        Sound::Mew => Some(("yowls", "arches")),
        Sound::Bark | Sound::Growl => Some(("yelps", "recoils")),
        Sound::Roar => Some(("snarls", "bluffs")),
        Sound::Squeak => Some(("squeals", "quivers")),
        Sound::Squawk => Some(("screaks", "thrashes")),
        Sound::Wail => Some(("wails", "cringes")),
        _ => None,
    };
    let verb = heard_and_seen.map(|(heard, seen)| if turn.hero.deaf { seen } else { heard });
    cry(turn, key, verb, "!", 12);
}

pub fn whimper(turn: &mut Turn, key: Key) {
    let verb = match turn.monsters[&key].species.sound {
        Sound::Mew | Sound::Growl => Some("whimpers"),
        Sound::Bark => Some("whines"),
        Sound::Squeak => Some("squeals"),
        _ => None,
    };
    cry(turn, key, verb, ".", 6);
}

fn cry(turn: &mut Turn, key: Key, verb: Option<&str>, stop: &str, loudness: i32) {
    let monster = turn.monsters[&key].clone();
    if monster.is_helpless() || monster.species.sound == Sound::Silent {
        return;
    }
    if turn.hero.is_hallucinating() {
        return turn.unsupported("a hallucinating hero hears random noises");
    }
    let Some(verb) = verb else { return };
    let name = turn.the(key);
    turn.say(format!("{name} {verb}{stop}"));
    if monster.is_tame() && turn.present().any(|(_, other)| other.asleep) {
        turn.cite(leash::NOISE_WAKES);
    }
    wake_within(turn, monster.at, loudness * i32::from(monster.species.level));
}

/// Wakes the monsters nearer than this squared distance. The game takes 0 to mean no limit.
pub fn wake_within(turn: &mut Turn, center: Square, reach: i32) {
    let hears = |square: &Square| reach == 0 || square.squared_distance(center) < reach;
    let in_doubt = turn.allowed().any(|(key, squares)| {
        turn.monsters.get(key).is_some_and(|monster| monster.asleep)
            && squares.iter().any(hears)
            && !squares.iter().all(hears)
    });
    if in_doubt {
        return turn.unsupported("whether a pet wakes depends on where it lands");
    }
    for monster in turn.monsters.values_mut().filter(|monster| monster.is_present()) {
        if hears(&monster.at) {
            monster.asleep = false;
        }
    }
}

/// A peaceful monster turns on the hero. A pet does not.
pub fn anger(turn: &mut Turn, key: Key) {
    let monster = turn.monsters[&key].clone();
    if !monster.peaceful || monster.is_tame() {
        return;
    }
    turn.monster(key).peaceful = false;
    turn.monster(key).provoked = true;
    turn.hero.record -= 1;
    if !turn.has_line_to(monster.at) {
        return;
    }
    if monster.species.has(Flag::Humanoid) {
        let name = turn.the(key);
        turn.say(format!("{name} gets angry!"));
    } else if !turn.hero.deaf {
        growl(turn, key);
    }
}

/// A monster is woken by the hero's blow, and takes it ill.
pub fn disturb(turn: &mut Turn, key: Key) {
    let monster = turn.monsters[&key].clone();
    if monster.peaceful
        && !monster.is_tame()
        && turn.present().any(|(other, onlooker)| other != key && onlooker.peaceful)
    {
        turn.unsupported("what peaceful onlookers make of that is on no page");
    }
    (turn.monster(key).asleep, turn.monster(key).eating) = (false, false);
    anger(turn, key);
}
