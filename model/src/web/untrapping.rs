//! Untrapping a web, and freeing a monster from one.

use scene::{Alignment, Direction, Flag, Key, Kind, Limit, Role, Terrain, Trait, Trap, TrapKind, stop_at};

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
        return turn.say_why_not("And just how do you expect to do that?");
    }
    stop_at! { turn;
        turn.hero.engulfed_by.is_some() => Limit::HeroEngulfed,
        turn.hero.stuck_to.is_some() => Limit::HeroHeld,
    }
    let toward = turn.aim(toward);
    let at = turn.hero.at.toward(toward);
    match turn.trap_at(at).filter(|trap| trap.seen) {
        _ if !turn.map.contains(at) => turn.limit(Limit::OffTheMap.of(at)),
        None => turn.say_why_not("You know of no traps there."),
        Some(trap) if trap.kind != TrapKind::Web => turn.limit(Limit::OtherTrap.of(trap.kind)),
        Some(web) if is_prevented(turn, web) => {}
        Some(web) => attempt(turn, web),
    }
}

fn is_prevented(turn: &mut Turn, web: Trap) -> bool {
    let here = web.at == turn.hero.at;
    let too_high = turn.hero.riding.is_some() && !turn.hero.skilled_rider
        || turn.is_levitating() && !turn.has_no_ground();
    if too_high {
        let mounted = if turn.hero.riding.is_some() { " while mounted" } else { "" };
        turn.say_why_not(format!(
            "There is a web {} but you can't reach it{mounted}.",
            if here { "here" } else { "there" }
        ));
    } else if turn.is_stuck() {
        turn.cite(PREVENTS_MOVEMENT);
        turn.say(format!("You cannot deal with the web while trapped{}!", if here { " in it" } else { "" }));
    } else if let Some(key) = turn.monster_at(web.at).filter(|key| !turn.monsters[key].trapped) {
        let name = turn.the(key);
        turn.say_why_not(format!("{name} is in the way."));
    } else if !here && turn.has_boulder(web.at) && !turn.body().has(Flag::WallWalker) {
        turn.say_why_not("There is a boulder in your way.");
    } else if walking::is_squeeze(turn, turn.hero.at, web.at) {
        turn.limit(Limit::DiagonalSqueeze);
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
                // Unlike a walker, this hero looks around before any leash is tested.
                turn.viewpoint = web.at;
                walking::arrive(turn, turn.hero.at, web.at);
                if walking::has_item(turn, web.at) {
                    turn.limit(Limit::ItemUnderfoot);
                }
            }
            hero::enter(turn, Entry::BotchedUntrap);
        }
    }
}

/// The wielded blade, where that is any help.
fn blade(turn: &Turn) -> Option<Kind> {
    let is_blade = |kind: &Kind| kind.facts(turn.rules).traits.contains(Trait::Blade);
    turn.hero.wielding.map(|weapon| weapon.kind).filter(is_blade).filter(|_| turn.differs().blades_cut_webs)
}

/// One try in this many succeeds.
fn difficulty(turn: &mut Turn, web: Trap) -> i32 {
    let hero = turn.hero.clone();
    let mut tries = match blade(turn).filter(|_| turn.monster_at(web.at).is_none()) {
        Some(Kind::Sting | Kind::FireBrand) => 1,
        Some(_) => 3,
        None if is_spider(turn.body()) => 3,
        None => {
            if turn.differs().untrapping_is_easier {
                7
            } else {
                30
            }
        }
    };
    tries += i32::from(hero.confused || hero.is_hallucinating());
    tries += i32::from(hero.is_blind());
    tries += 2 * i32::from(hero.is_stunned());
    tries *= if hero.fumbles() { 2 } else { 1 };
    tries -= i32::from(web.yours);
    tries -= i32::from(hero.role == Role::Rogue && turn.dice.chance(hero.level, 60));
    let has_key = hero.quest_artifact || hero.holds(Kind::MasterKeyOfThievery);
    tries -= i32::from(hero.role == Role::Ranger || hero.role == Role::Rogue && has_key);
    tries.max(1)
}

fn remove(turn: &mut Turn, web: Trap) {
    turn.remove_trap(web.at);
    let anothers = if turn.corrects(MESSAGE_REMOVED) { "the" } else { "a" };
    let the = if web.yours { "your" } else { anothers };
    turn.say(match blade(turn) {
        Some(Kind::Sting) => format!("Sting cuts through {the} web!"),
        Some(Kind::FireBrand) => format!("Fire Brand burns through {the} web!"),
        Some(_) => format!("You cut through {the} web."),
        None => format!("You succeed in removing {the} web."),
    });
}

fn free(turn: &mut Turn, web: Trap, key: Key) {
    turn.cite(FREEING_A_MONSTER);
    turn.monster(key).trapped = false;
    let (name, monster) = (turn.the(key), turn.monsters[&key].clone());
    let the = if web.yours { "your" } else { "the" };
    turn.say(if turn.differs().rescues_extract {
        format!("You extract {name} from {the} web.")
    } else {
        format!("You remove {the} webbing from {name}.")
    });
    if web.yours {
        return;
    }
    let can_thank =
        !monster.is_helpless() && !monster.species.has(Flag::Mindless) && monster.species.symbol != '@';
    let too_proud = turn.differs().uniques_are_ungrateful && monster.species.has(Flag::Unique);
    if !monster.peaceful && !too_proud && can_thank && turn.lucky_roll(10) < 8 {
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
    let (body, seldom) = (turn.body(), turn.differs().webs_seldom_spread);
    let passes = passage(turn, body).is_some();
    let safe = !turn.corrects(SAFE_FORMS) && passes || is_spider(body);
    if !safe && (!seldom || turn.dice.one_in(3)) {
        spread(turn);
    }
    if (safe || seldom) && !turn.is_over() {
        let name = turn.the(victim);
        turn.say(format!("{name} remains entangled."));
    }
}

/// The web reaches the hero's square.
fn spread(turn: &mut Turn) {
    let spares_traps = turn.differs().spreading_webs_spare_traps;
    let (at, trap) = (turn.hero.at, turn.trap_at(turn.hero.at).map(|trap| trap.kind));
    let stays = |kind| {
        if spares_traps {
            kind != TrapKind::Web
        } else {
            matches!(kind, TrapKind::Portal | TrapKind::VibratingSquare)
        }
    };
    if turn.map.at(at).is_furniture() || trap.is_some_and(stays) {
        return;
    }
    if !matches!(turn.map.at(at), Terrain::Floor | Terrain::Corridor) {
        return turn.limit(Limit::WebWithoutGround.of(turn.map.at(at)));
    }
    turn.cite(FAILING_TRAPS_YOU);
    if !spares_traps || trap.is_none() {
        turn.remove_trap(at);
        turn.traps.push(Trap::new(TrapKind::Web, at));
    }
    let gap = if turn.corrects(MESSAGE_CAUGHT_TOO) { "  " } else { " " };
    turn.say(format!(
        "The {} sticks to you.{gap}You're caught too!",
        if turn.differs().the_web_sticks_to_you { "web" } else { "webbing" }
    ));
    let web = *turn.trap(at);
    if web.seen && !turn.hero.fumbles() && turn.dice.one_in(5) {
        return turn.say(format!("You escape {} web.", super::a_or_your(web)));
    }
    hero::enter(turn, Entry::Spread);
    if let Some(steed) = turn.hero.riding
        && turn.is_stuck()
        && turn.corrects(FAILING_UNSEATS_YOU)
    {
        placing::fall_off(turn, steed);
    }
}
