//! Tools that reach the ceiling.

use scene::{Harm, Intrinsic, Item, Kind, Limit, stop_at};

use super::overhead;
use crate::claims::ceiling::*;
use crate::game::items;
use crate::turn::Turn;

pub fn point_up(turn: &mut Turn, tool: Item) {
    if turn.hero.engulfed_by.is_some() {
        return turn.limit(Limit::HeroEngulfed);
    }
    let ceiling = overhead(turn);
    match tool.kind {
        Kind::Bullwhip => whip(turn, tool, ceiling),
        Kind::Mirror => mirror(turn, tool, ceiling),
        _ => camera(turn, tool, ceiling),
    }
}

fn whip(turn: &mut Turn, whip: Item, ceiling: &str) {
    turn.cite(BULLWHIP);
    stop_at! { turn;
        turn.hero.confused => Limit::HeroConfused,
        turn.hero.is_stunned() => Limit::HeroStunned,
    }
    if turn.hero.wielding != Some(whip) {
        stop_at! { turn;
            turn.hero.wielding.is_some() => Limit::WhipWithHandsFull,
            !turn.body().can_wield() => Limit::WhipWithoutHands.of(turn.body()),
            whip != Item::new(Kind::Bullwhip) => Limit::UnusualWhip.of(whip),
        }
        items::use_up(turn, whip);
        turn.hero.wielding = Some(whip);
        turn.say("You now wield a bullwhip.");
        if turn.differs().wielding_takes_the_move {
            return;
        }
    }
    turn.say(format!("You flick a bug off of the {ceiling}."));
}

fn camera(turn: &mut Turn, camera: Item, ceiling: &str) {
    let particular = turn.corrects(CAMERA);
    if particular && camera.empty {
        turn.say("Nothing happens.");
    } else if !(particular && camera.is_cursed() && turn.dice.one_in(2)) {
        turn.say(format!("You take a picture of the {ceiling}."));
    } else if turn.body().is("gremlin") || turn.body().deals(Harm::Blinding) {
        turn.limit(Limit::FlashOnForm.of(turn.body()));
    } else if !turn.hero.is_blind() {
        turn.say("You are blinded by the flash!");
        turn.hero.blind = true;
    }
}

fn mirror(turn: &mut Turn, mirror: Item, ceiling: &str) {
    let (particular, hero) = (turn.corrects(MIRROR), turn.hero.clone());
    let fogs = particular && mirror.is_cursed() && turn.dice.one_in(2);
    let invisible = turn.has(Intrinsic::Invisibility) && !turn.has(Intrinsic::SeeInvisible);
    if fogs && !hero.is_blind() {
        turn.say("The mirror fogs up and doesn't reflect!");
    } else if fogs && turn.differs().fogging_is_felt {
        turn.say("Nothing seems to happen.");
    } else if !particular || !(fogs || hero.is_blind() || invisible) {
        turn.say(format!("You reflect the {ceiling}."));
    }
}
