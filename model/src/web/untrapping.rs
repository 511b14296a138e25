//! Untrapping a web, and freeing a monster from one.

use scene::{Alignment, Direction, Flag, Key, Role, Terrain, Trap, TrapKind};

use super::hero::{self, Entry};
use super::passage;
use crate::claims::web::*;
use crate::game::bodies::is_spider;
use crate::game::{placing, walking};
use crate::turn::Turn;

pub fn untrap(turn: &mut Turn, toward: Direction) {
    turn.cite(UNTRAPPING_REFUSED);
    let body = turn.body();
    if body.has(Flag::Handless) && !is_spider(body) || body.speed == 0 {
        return turn.refuse("And just how do you expect to do that?");
    }
    if turn.hero.engulfed_by.is_some() || turn.hero.stuck_to.is_some() {
        return turn.unsupported("untrapping while engulfed or held is on no page");
    }
    let toward = turn.aim(toward);
    let at = turn.hero.at.toward(toward);
    match turn.trap_at(at).filter(|trap| trap.seen) {
        _ if !turn.map.contains(at) => turn.unsupported("that square is off the map"),
        None => turn.refuse("You know of no traps there."),
        Some(trap) if trap.kind != TrapKind::Web => turn.unsupported("untrapping that is on no page"),
        Some(web) if is_refused(turn, web) => {}
        Some(web) => attempt(turn, web),
    }
}

fn is_refused(turn: &mut Turn, web: Trap) -> bool {
    let here = web.at == turn.hero.at;
    let too_high = turn.hero.riding.is_some() && !turn.hero.skilled_rider
        || turn.is_levitating() && !turn.has_no_ground()
        || turn.hero.hidden && !turn.body().is("trapper");
    if too_high {
        let mounted = if turn.hero.riding.is_some() { " while mounted" } else { "" };
        turn.refuse(format!(
            "There is a web {} but you can't reach it{mounted}.",
            if here { "here" } else { "there" }
        ));
    } else if turn.is_stuck() {
        turn.cite(PREVENTS_MOVEMENT);
        turn.say(format!("You cannot deal with the web while trapped{}!", if here { " in it" } else { "" }));
    } else if let Some(key) = turn.monster_at(web.at).filter(|key| !turn.monsters[key].trapped) {
        let name = turn.the(key);
        turn.refuse(format!("{name} is in the way."));
    } else if walking::is_squeeze(turn, turn.hero.at, web.at) {
        turn.unsupported("reaching between two corners is on no page");
    } else {
        return false;
    }
    true
}

fn attempt(turn: &mut Turn, web: Trap) {
    turn.cite(UNTRAPPING);
    let (difficulty, victim) = (difficulty(turn, web), turn.monster_at(web.at));
    if turn.dice.one_in(difficulty) {
        return match victim {
            Some(key) => free(turn, web, key),
            None => remove(turn, web),
        };
    }
    turn.cite(FAILING_TRAPS_YOU);
    if turn.lucky_roll(5) == 0 {
        let which = if web.yours {
            "Your"
        } else if web.at == turn.hero.at {
            "This"
        } else {
            "That"
        };
        return turn.say(format!("{which} web is difficult to remove."));
    }
    turn.say("Whoops...");
    match victim {
        Some(key) => botch_rescue(turn, key),
        None => {
            if web.at != turn.hero.at {
                walking::arrive(turn, web.at);
            }
            hero::enter(turn, Entry::BotchedUntrap);
        }
    }
}

/// One try in this many succeeds.
fn difficulty(turn: &mut Turn, web: Trap) -> i32 {
    let hero = turn.hero.clone();
    let mut tries = if is_spider(turn.body()) { 3 } else { 30 };
    tries += i32::from(hero.confused || hero.is_hallucinating());
    tries += i32::from(hero.is_blind());
    tries += 2 * i32::from(hero.is_stunned());
    tries *= if hero.fumbling { 2 } else { 1 };
    tries -= i32::from(web.yours);
    tries -= i32::from(hero.role == Role::Rogue && turn.dice.chance(hero.level, 60));
    tries -= i32::from(hero.role == Role::Ranger || hero.role == Role::Rogue && hero.quest_artifact);
    tries.max(1)
}

fn remove(turn: &mut Turn, web: Trap) {
    turn.remove_trap(web.at);
    let anothers = if turn.corrects(MESSAGE_REMOVED) { "the" } else { "a" };
    turn.say(format!("You succeed in removing {} web.", if web.yours { "your" } else { anothers }));
}

fn free(turn: &mut Turn, web: Trap, key: Key) {
    turn.cite(FREEING_A_MONSTER);
    turn.monster(key).trapped = false;
    let (name, monster) = (turn.the(key), turn.monsters[&key].clone());
    turn.say(format!("You remove {} webbing from {name}.", if web.yours { "your" } else { "the" }));
    if web.yours {
        return;
    }
    let can_thank =
        !monster.is_helpless() && !monster.species.has(Flag::Mindless) && monster.species.symbol != '@';
    if !monster.peaceful && can_thank && turn.lucky_roll(10) < 8 {
        turn.monster(key).peaceful = true;
        turn.monster(key).provoked = false;
        turn.say(format!("{name} is grateful."));
    }
    if turn.hero.alignment == Alignment::Lawful && turn.dice.one_in(3) && turn.lucky_roll(8) == 0 {
        turn.hero.record += 1;
        turn.say("You feel that you did the right thing.");
    }
}

fn botch_rescue(turn: &mut Turn, victim: Key) {
    let (body, at) = (turn.body(), turn.hero.at);
    let passes = passage(turn, body).is_some();
    if !turn.corrects(SAFE_FORMS) && passes || is_spider(body) {
        let name = turn.the(victim);
        return turn.say(format!("{name} remains entangled."));
    }
    let permanent = |trap: Trap| matches!(trap.kind, TrapKind::Portal | TrapKind::VibratingSquare);
    if turn.map.at(at).is_furniture() || turn.trap_at(at).is_some_and(permanent) {
        return;
    }
    if !matches!(turn.map.at(at), Terrain::Floor | Terrain::Corridor) {
        return turn.unsupported("a web on water, lava or air is on no page");
    }
    turn.cite(FAILING_TRAPS_YOU);
    turn.remove_trap(at);
    turn.traps.push(Trap::new(TrapKind::Web, at));
    let gap = if turn.corrects(MESSAGE_CAUGHT_TOO) { "  " } else { " " };
    turn.say(format!("The webbing sticks to you.{gap}You're caught too!"));
    hero::enter(turn, Entry::Spread);
    if let Some(steed) = turn.hero.riding
        && turn.is_stuck()
        && turn.corrects(FAILING_UNSEATS_YOU)
    {
        placing::fall_off(turn, steed);
    }
}
