//! What a trap does to a hero who does not pass over it.
//!
//! It follows the game's `dotrap`.

use scene::{Branch, Fate, Flag, Limit, Material, Role, Slot, Trap, TrapKind, worn};

use crate::ceiling::remark_on_pit;
use crate::game::noise;
use crate::turn::Turn;
use crate::web::a_or_your;

pub fn avoids(turn: &mut Turn, trap: Trap) -> bool {
    let (kind, named) = (trap.kind, format!("{} {}", a_or_your(trap), trap.kind));
    if turn.place.branch == Branch::Sokoban && (kind.is_pit() || kind.is_hole()) {
        turn.say(format!("Air currents pull you down into {named}!"));
        return false;
    }
    let (aloft, skips) = (turn.is_levitating() || turn.is_flying(), turn.differs().airborne_skip_floor_traps);
    if aloft && skips && !trap.seen {
        return true;
    }
    if trap.seen && aloft && (skips || kind.is_pit() || kind == TrapKind::Hole) {
        turn.say(format!("You {} over {named}.", if turn.is_levitating() { "float" } else { "fly" }));
        return true;
    }
    let clings_past = kind.is_pit() && turn.body().has(Flag::Clings);
    let escapes = trap.seen && !turn.hero.fumbles() && (clings_past || turn.dice.one_in(5));
    if escapes {
        turn.say(format!("You escape {named}."));
    }
    escapes
}

pub fn board(turn: &mut Turn, trap: Trap, aloft: bool) {
    if aloft && turn.hero.is_blind() {
        return;
    }
    turn.trap(trap.at).seen = true;
    if aloft {
        let sight =
            if turn.hero.is_hallucinating() { "a crease in the linoleum" } else { "a loose board below you" };
        return turn.say(format!("You notice {sight}."));
    }
    turn.say(format!(
        "A board beneath you {}.",
        if turn.hero.deaf { "vibrates" } else { "squeaks a C note loudly" }
    ));
    turn.relies_on("hero.level");
    noise::wake_within(turn, trap.at, 20 * turn.hero.level);
}

pub fn mine(turn: &mut Turn, trap: Trap, aloft: bool) {
    if aloft && !trap.seen && turn.dice.chance(2, 3) {
        return;
    }
    turn.trap(trap.at).seen = true;
    let mine = format!("{} land mine", a_or_your(trap));
    if aloft {
        let trigger = if trap.yours { "the trigger of your mine" } else { "a trigger" };
        turn.say(format!(
            "{} {trigger} in a pile of soil below you.",
            if trap.seen { "There is" } else { "You discover" }
        ));
        if trap.seen && turn.dice.chance(2, 3) {
            return;
        }
        turn.say(format!("KAABLAMM!!!  The air currents set {} off!", if trap.seen { &mine } else { "it" }));
    } else if turn.hero.riding.is_some() {
        turn.leave_open(Limit::MineUnderSteed);
    } else {
        turn.say(format!("KAABLAMM!!!  You triggered {mine}!"));
    }
    turn.hero.fate = Some(Fate::Caught);
}

pub fn pit(turn: &mut Turn, trap: Trap) {
    turn.trap(trap.at).seen = true;
    let (a, in_sokoban) = (a_or_your(trap), turn.place.branch == Branch::Sokoban);
    if turn.body().has(Flag::Clings) && !in_sokoban {
        if !trap.seen && turn.differs().unseen_pits_open_under_clingers {
            turn.say(format!(
                "{a} pit {}opens up under you!",
                if trap.kind == TrapKind::SpikedPit { "full of spikes " } else { "" }
            ));
            return turn.say("You don't fall in!");
        }
        return turn.say(format!(
            "You {} {a} {} below you.",
            if turn.hero.is_blind() { "sense" } else { "see" },
            trap.kind
        ));
    }
    if turn.hero.role == Role::Ranger && turn.place.branch == Branch::Quest {
        return turn.leave_open(Limit::RangerQuestPit);
    }
    let steed = turn.hero.riding.map(|steed| turn.the_poor_steed(steed));
    if !in_sokoban {
        turn.say(format!(
            "You {} into {a} pit!",
            steed.as_ref().map_or("fall".to_owned(), |steed| format!("lead {steed}"))
        ));
    }
    remark_on_pit(turn, turn.body());
    let boots = worn(&turn.hero.wearing, Slot::Boots).filter(|_| turn.differs().iron_shoes_turn_spikes);
    let shoes = boots.filter(|boots| boots.kind.facts(turn.rules).material == Material::Iron);
    if let Some(shoes) = shoes.filter(|_| trap.kind == TrapKind::SpikedPit) {
        let shoes = turn.noun_of(shoes);
        turn.say(format!("Your {shoes} protects you from the sharp iron spikes."));
    } else if trap.kind == TrapKind::SpikedPit {
        turn.say(format!(
            "{} on a set of sharp iron spikes!",
            steed.map_or("You land".to_owned(), |steed| format!("{steed} lands"))
        ));
    }
    turn.hero.fate = Some(Fate::Caught);
}
