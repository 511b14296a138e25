//! Monsters in webs.

use scene::{Direction, Flag, Key, Limit, Monster, Trap, TrapKind};

use super::{Passage, a_or_your, passage};
use crate::claims::web::*;
use crate::game::bodies::is_spider;
use crate::game::traps;
use crate::turn::Turn;

const TEARERS: [&str; 12] = [
    "titanothere",
    "baluchitherium",
    "purple worm",
    "jabberwock",
    "iron golem",
    "balrog",
    "kraken",
    "mastodon",
    "Orion",
    "Norn",
    "Lord Surtur",
    "Cyclops",
];

pub fn step_in(turn: &mut Turn, key: Key) {
    let knows = turn.monsters[&key].knows.contains(TrapKind::Web);
    if knows && turn.corrects(MONSTER_KNOWS_WEBS) && turn.dice.chance(3, 4) {
        return avoid(turn, key);
    }
    turn.cite(MONSTER_KNOWS_WEBS);
    turn.monster(key).knows.insert(TrapKind::Web);
    let web = *turn.trap(turn.monsters[&key].at);
    traps::show_to_onlookers(turn, web);
    if traps::may_offend(turn, key) && turn.corrects(MONSTER_ANGERED) {
        traps::offend(turn, key);
    }
    let in_sight = turn.sees(key);
    meet(turn, key, in_sight);
}

pub fn meet(turn: &mut Turn, key: Key, in_sight: bool) {
    let monster = turn.monsters[&key].clone();
    let web = *turn.trap(monster.at);
    if is_spider(monster.species) {
        turn.cite(SPIDERS_PASS);
        return avoid(turn, key);
    }
    let report = |turn: &mut Turn, web: Trap, verb: &str, stop: &str| {
        if in_sight {
            let name = turn.the(key);
            turn.say(format!("{name} {verb} {} spider web{stop}", a_or_your(web)));
            turn.trap(web.at).seen = true;
        }
    };
    match passage(turn, monster.species) {
        Some(Passage::Flow) => report(turn, web, "flows through", "."),
        Some(passage) => {
            report(turn, web, if passage == Passage::Burn { "burns" } else { "dissolves" }, "!");
            turn.remove_trap(web.at);
        }
        None if tears(turn, &monster) => {
            turn.remove_trap(web.at);
            if in_sight {
                turn.cite(MESSAGE_MONSTER_TEARS);
                let name = turn.the(key);
                turn.say(format!("{name} tears through {} spider web!", a_or_your(web)));
            }
        }
        None => {
            // A worm is held for want of length.
            turn.cite(if monster.segments > 0 { DRAGONS_TEAR.into() } else { MONSTER_HELD });
            turn.monster(key).trapped = true;
            if in_sight {
                turn.cite(MESSAGE_CAUGHT);
                report(turn, web, "is caught in", ".");
            } else if monster.species.is_any(&["bugbear", "owlbear"]) {
                turn.cite(MESSAGE_BEAR);
                turn.hear("the roaring of a confused bear!");
            }
        }
    }
}

fn tears(turn: &mut Turn, monster: &Monster) -> bool {
    let species = monster.species;
    if species.symbol == 'H' {
        turn.cite(GIANTS_TEAR);
        return true;
    }
    if species.is_any(&TEARERS) {
        turn.cite(NAMED_MONSTERS_TEAR);
        return !(species.is_any(&["Orion", "Norn"]) && turn.differs().orion_and_norn_are_caught);
    }
    let adult_dragon = species.symbol == 'D' && species.has(Flag::Nasty);
    (adult_dragon || monster.segments > 5) && turn.corrects(DRAGONS_TEAR)
}

fn avoid(turn: &mut Turn, key: Key) {
    if !turn.corrects(MESSAGE_AVOIDS) && turn.sees(key) {
        let (name, web) = (turn.the(key), *turn.trap(turn.monsters[&key].at));
        turn.say(format!("{name} avoids {} spider web!", a_or_your(web)));
    }
}

/// A trapped monster tries to move, which gives the web away. True if it gets free.
pub fn struggle(turn: &mut Turn, key: Key) -> bool {
    let at = turn.monsters[&key].at;
    let kind = turn.trap(at).kind;
    if kind != TrapKind::Web {
        turn.limit(Limit::HeldByOtherTrap.of(kind));
    }
    turn.cite(MONSTER_HELD);
    if !turn.trap(at).seen && turn.sees(key) {
        turn.trap(at).seen = true;
    }
    let free = turn.dice.one_in(40);
    turn.monster(key).trapped = !free;
    if free && turn.differs().pulling_free_is_told && turn.sees(key) {
        let name = turn.the(key);
        turn.say(format!("{name} pulls free of the web."));
    }
    free
}

/// Up to 3.6.0, only spiders and the amorphous take a web for harmless when they choose a step. A confused
/// monster minds no trap, unless it is a pet.
pub fn keeps_off(turn: &mut Turn, key: Key, toward: Direction) {
    let monster = turn.monsters[&key].clone();
    let (species, web) = (monster.species, *turn.trap(monster.at.toward(toward)));
    let corrected = turn.corrects(USED_TO_AVOID);
    let avoids = if !corrected && (species.symbol == 'v' || species.has(Flag::Unsolid)) {
        true
    } else if is_spider(species) || species.has(Flag::Amorphous) {
        false
    } else if monster.is_tame() {
        web.seen && turn.dice.chance(39, 40)
    } else {
        monster.knows.contains(TrapKind::Web) && !monster.confused
    };
    turn.answer(if avoids { "avoids it" } else { "may enter" });
}
