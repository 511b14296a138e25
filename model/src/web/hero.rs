//! The hero in a web: getting in, and getting out.

use scene::{Flag, Key, Strength, Trap, TrapKind};

use super::{Passage, a_or_your, monsters, passage};
use crate::claims::web::*;
use crate::game::bodies::{gait, is_spider};
use crate::game::{items, traps};
use crate::turn::Turn;

/// How the hero came to be in it.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Step,
    BotchedUntrap,
    /// It has just spread to the hero's square, and has been announced.
    Spread,
}

pub fn step_in(turn: &mut Turn) {
    let web = *turn.trap(turn.hero.at);
    if web.seen && !turn.hero.fumbles() && turn.corrects(STEPPING_IN_TRAPS) && turn.dice.one_in(5) {
        return turn.say(format!("You escape {} web.", a_or_your(web)));
    }
    enter(turn, Entry::Step);
}

pub fn enter(turn: &mut Turn, entry: Entry) {
    turn.cite(STEPPING_IN_TRAPS);
    turn.trap(turn.hero.at).seen = true;
    let web = *turn.trap(turn.hero.at);
    if let Some(steed) = turn.hero.riding {
        turn.monster(steed).knows.insert(TrapKind::Web);
    }
    traps::show_to_onlookers(turn, web);
    let announced = entry != Entry::Spread;
    if passes_through(turn, web, announced) {
        return;
    }
    if announced {
        announce(turn, web, entry);
    }
    if turn.differs().forms_cap_strength && turn.hero.form.is_some() {
        turn.cite(FORMS_CAP_STRENGTH);
    }
    let steed = turn.hero.riding.filter(|_| announced);
    if let Some(strength) = steed.map_or(Some(turn.strength()), |steed| strength_with_steed(turn, steed)) {
        hold(turn, web, strength, announced && steed.is_none());
    }
}

fn passes_through(turn: &mut Turn, web: Trap, announced: bool) -> bool {
    let body = turn.body();
    let message = if is_spider(body) {
        turn.cite(if web.yours { MESSAGE_WALK_ON_YOURS } else { MESSAGE_WEB_HERE });
        (if web.yours { "You take a walk on your web." } else { "There is a spider web here." }).to_owned()
    } else {
        let Some(passage) = passage(turn, body) else { return false };
        turn.cite(FORMS_PASS_THROUGH);
        if body.has(Flag::Strong) && !turn.corrects(STRONG_FORMS_TEAR) {
            return false;
        }
        if passage != Passage::Flow {
            turn.remove_trap(web.at);
        }
        match passage {
            Passage::Burn => format!("You burn {} spider web!", a_or_your(web)),
            Passage::Dissolve => format!("You dissolve {} spider web!", a_or_your(web)),
            Passage::Flow => format!("You flow through {} spider web.", a_or_your(web)),
        }
    };
    if announced {
        turn.say(message);
    }
    true
}

fn announce(turn: &mut Turn, web: Trap, entry: Entry) {
    let how = if entry == Entry::BotchedUntrap && turn.corrects(MESSAGE_STUMBLE) {
        "are caught by".to_owned()
    } else if let Some(steed) = turn.hero.riding {
        let steed = if turn.corrects(MESSAGE_LEAD) { turn.the_poor_steed(steed) } else { turn.the(steed) };
        format!("lead {steed} into")
    } else if turn.is_levitating() {
        turn.cite(MESSAGE_FLOAT);
        "float into".to_owned()
    } else if turn.corrects(MESSAGE_STUMBLE) {
        let flies = turn.is_flying() && turn.differs().flyers_fly_into_webs;
        format!("{} into", if flies { "fly" } else { gait(turn.body(), "stumble") })
    } else {
        "stumble into".to_owned()
    };
    turn.say(format!("You {how} {} spider web!", a_or_your(web)));
}

/// The strength that counts for a rider, or `None` if the steed has torn the web.
fn strength_with_steed(turn: &mut Turn, steed: Key) -> Option<Strength> {
    if !turn.corrects(STEED_DECIDES) {
        return Some(turn.strength());
    }
    monsters::meet(turn, steed, true);
    turn.cite(STEED_DECIDES);
    if !std::mem::take(&mut turn.monster(steed).trapped) {
        return None;
    }
    Some(if turn.monsters[&steed].species.has(Flag::Strong) { Strength::plain(17) } else { turn.strength() })
}

fn hold(turn: &mut Turn, web: Trap, strength: Strength, announced: bool) {
    if turn.wields_sting() && !turn.corrects(STING) {
        turn.hero.stuck_turns = 1;
        return;
    }
    turn.cite(LONGEST_STAY);
    let (fewest, most) = turns_stuck(turn, strength);
    turn.hero.stuck_turns = turn.dice.between(fewest, most);
    if turn.hero.stuck_turns == 0 {
        if announced {
            turn.cite(MESSAGE_TEAR);
            turn.say(format!("You tear through {} web!", a_or_your(web)));
        }
        turn.cite(STRENGTH_DESTROYS);
        turn.remove_trap(web.at);
    }
}

/// The page's table.
fn turns_stuck(turn: &mut Turn, strength: Strength) -> (i32, i32) {
    if strength >= Strength::plain(18) {
        let tears_from = Strength::exceptional(if turn.corrects(TEARING_STRENGTH) { 51 } else { 50 });
        return if strength < tears_from { (1, 1) } else { (0, 0) };
    }
    // In two rows the page took the width of the roll for its lowest value.
    let corrected = turn.corrects(STUCK_TIME);
    match strength.rank() {
        ..=3 => (6, 11),
        4..=5 => (if corrected { 4 } else { 6 }, 9),
        6..=8 => (4, 7),
        9..=11 => (if corrected { 2 } else { 4 }, 5),
        12..=14 => (2, 3),
        _ => (1, 2),
    }
}

/// A stuck hero tries to move.
pub fn struggle(turn: &mut Turn) {
    if turn.wields_sting() {
        turn.cite(MESSAGE_STING);
        turn.say("Sting cuts through the web!");
        turn.cite(STING);
        return get_free(turn);
    }
    turn.cite(PREVENTS_MOVEMENT);
    turn.hero.stuck_turns -= 1;
    turn.cite(MESSAGE_LIST);
    let steed = turn.hero.riding.map(|steed| turn.your_steed(steed));
    if !turn.is_stuck() {
        turn.say(steed.map_or("You disentangle yourself.".to_owned(), |steed| {
            format!("{steed} breaks out of the web.")
        }));
        return get_free(turn);
    }
    let web = *turn.trap(turn.hero.at);
    let web = if turn.corrects(MESSAGES_NAME_THE_MAKER) { "the" } else { a_or_your(web) };
    let who = steed.map_or("You are".to_owned(), |steed| format!("{steed} is"));
    turn.say(format!("{who} stuck to {web} web."));
}

/// The web lets go, and so levitation or flight comes back.
pub fn get_free(turn: &mut Turn) {
    turn.hero.stuck_turns = 0;
    if turn.hero.floats() {
        items::start_to_float(turn);
    } else if turn.hero.has_wings() {
        turn.say("You can fly.");
    }
}

/// Levitation begins while the hero is stuck.
pub fn float_up(turn: &mut Turn) {
    if turn.corrects(MESSAGE_FLOAT_UP) {
        turn.say(format!("You float up slightly, but your {} is still stuck.", turn.body().leg));
    } else {
        turn.say("You float up slightly, but you are still stuck in the web.");
    }
}
