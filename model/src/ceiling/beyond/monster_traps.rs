//! What a trap does to a monster that does not pass over it. The monster has a `name` only if the hero sees it.
//!
//! It follows the game's `mintrap`.

use scene::{Flag, Key, Monster, Trap};

use crate::ceiling::remark_on_pit;
use crate::game::{aftermath, noise, traps};
use crate::leash::losing::carried_off;
use crate::turn::Turn;
use crate::web::a_or_your;

pub fn is_heavy_footed(turn: &mut Turn, monster: &Monster) -> bool {
    let weight = monster.species.weight;
    if turn.differs().mines_go_by_weight {
        turn.dice.chance(weight + 1 - 400, weight + 1)
    } else {
        turn.dice.one_in(3)
    }
}

pub fn capitalized(mut name: String) -> String {
    name[..1].make_ascii_uppercase();
    name
}

pub fn board(turn: &mut Turn, trap: Trap, name: Option<String>, mindless: bool) {
    match name {
        Some(_) if turn.hero.deaf && mindless && turn.differs().the_mindless_do_not_cringe => {}
        Some(name) if turn.hero.deaf => turn.say(format!("{name} stops momentarily and appears to cringe.")),
        Some(name) => {
            turn.say(format!("A board beneath {name} squeaks a C note loudly."));
            turn.trap(trap.at).seen = true;
        }
        None => {
            let range = if turn.has_line_to(trap.at) { 9 } else { 5 };
            let near = trap.at.squared_distance(turn.hero.at) <= range * range;
            turn.hear(&format!("a C note squeak {}.", if near { "nearby" } else { "in the distance" }));
        }
    }
    noise::wake_within(turn, trap.at, 40);
}

pub fn mine(turn: &mut Turn, key: Key, trap: Trap, name: Option<String>) {
    let flies = turn.monsters[&key].species.has(Flag::Flies);
    if let Some(name) = name.as_ref().filter(|_| flies && !trap.seen) {
        turn.say(format!("A trigger appears in a pile of soil below {name}."));
        turn.trap(trap.at).seen = true;
    }
    if flies && turn.dice.chance(2, 3) {
        return;
    }
    match name {
        Some(_) if flies => {
            turn.say(format!("The air currents set {} off!", if trap.seen { "a land mine" } else { "it" }))
        }
        Some(name) => {
            let noise = if turn.hero.deaf { "" } else { "KAABLAMM!!!  " };
            turn.say(format!("{noise}{} triggers {} land mine!", capitalized(name), a_or_your(trap)));
        }
        None if turn.hero.deaf => {}
        None => turn.say("Kaablamm!  You hear an explosion in the distance!"),
    }
    aftermath::catch(turn, key);
}

pub fn pit(turn: &mut Turn, key: Key, trap: Trap, name: Option<String>, stays_up: bool) {
    if stays_up && !traps::is_inescapable(turn, trap) {
        return;
    }
    let species = turn.monsters[&key].species;
    if let Some(name) = name {
        turn.say(format!(
            "{name} {} into {} pit!",
            if stays_up { "is dragged" } else { "falls" },
            a_or_your(trap)
        ));
        remark_on_pit(turn, species);
        turn.trap(trap.at).seen = true;
    }
    turn.monster(key).trapped = !species.has(Flag::WallWalker);
    aftermath::catch(turn, key);
}

pub fn hole(turn: &mut Turn, key: Key, trap: Trap, name: Option<String>, stays_up: bool) {
    if stays_up && !traps::is_inescapable(turn, trap) {
        return;
    }
    if let Some(name) = name.filter(|_| stays_up) {
        turn.say(format!("{name} seems to be yanked down!"));
        turn.trap(trap.at).seen = true;
    }
    carried_off(turn, key, trap, !stays_up || turn.differs().yanked_monsters_are_seen_to_go);
}
