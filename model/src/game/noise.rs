//! Growls, yelps and whimpers, and who wakes to them.
//!
//! It follows the game's `growl`, `yelp`, `whimper`, `wake_nearto` and `setmangry`.

use scene::{Flag, Key, Limit, Sound, Square};

use crate::claims::leash;
use crate::turn::Turn;

const GROWL: i32 = 18;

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
        Sound::Bellow => "bellows",
        Sound::Groan => "groans",
        Sound::Moo => "lows",
        _ => "screams",
    };
    cry(turn, key, Some(verb), "!", GROWL);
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
        return turn.limit(Limit::HallucinatedMonster);
    }
    let Some(verb) = verb else { return };
    let missed =
        loudness == GROWL && turn.hero.deaf && turn.differs().the_deaf_miss_unseen_growls && !turn.sees(key);
    if !missed {
        let name = turn.the(key);
        turn.say(format!("{name} {verb}{stop}"));
    }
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
        return turn.limit(Limit::SleeperLanding);
    }
    let near = turn.present().filter(|(_, monster)| hears(&monster.at));
    near.map(|(key, _)| key).collect::<Vec<Key>>().into_iter().for_each(|key| wake(turn, key, "."));
}

pub fn wake(turn: &mut Turn, key: Key, stop: &str) {
    if std::mem::take(&mut turn.monster(key).asleep) && turn.differs().waking_is_told && turn.sees(key) {
        let (name, alive) =
            (turn.the(key), if turn.monsters[&key].species.is("flesh golem") { " It's alive!" } else { "" });
        turn.say(format!("{name} wakes up{stop}{alive}"));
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
    if turn.differs().growls_need_no_line_of_sight && !monster.species.has(Flag::Humanoid) {
        return growl(turn, key);
    }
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
pub fn wake_and_anger(turn: &mut Turn, key: Key) {
    let monster = turn.monsters[&key].clone();

    wake(turn, key, "!");
    turn.monster(key).eating = false;
    if monster.asleep && turn.differs().struck_sleepers_growl {
        growl(turn, key);
    }
    if monster.peaceful
        && !monster.is_tame()
        && turn.present().any(|(other, onlooker)| other != key && onlooker.peaceful)
    {
        turn.limit(Limit::PeacefulOnlookers.of(monster.species));
    }
    anger(turn, key);
}
