//! Throwing upward.

use scene::{Class, Direction, Flag, Item, Kind, Limit, Terrain, TrapKind, stop_at};

use super::beyond::thrown;
use super::{has_ceiling, overhead};
use crate::claims::ceiling::*;
use crate::game::items;
use crate::turn::Turn;

pub fn throw(turn: &mut Turn, stack: Item, toward: Direction) {
    let is_loose_in_hand =
        turn.hero.wielding == Some(stack) && !stack.is_cursed() && stack.kind != Kind::GoldPiece;
    stop_at! { turn;
        toward != Direction::Up => Limit::ThrowDirection.of(toward),
        !turn.hero.carrying.contains(&stack) && !is_loose_in_hand => Limit::NotInPack.of(stack),
        turn.body().has(Flag::Handless) => Limit::ThrowWithoutHands.of(turn.body()),
        turn.hero.engulfed_by.is_some() => Limit::HeroEngulfed,
        turn.map.at(turn.hero.at) == Terrain::Downstairs => Limit::ThrowOverStairs,
    }
    if let Some(trap) = turn.trap_at(turn.hero.at).filter(|trap| trap.kind != TrapKind::Web) {
        return turn.limit(Limit::ThrowOverTrap.of(trap.kind));
    }
    if !thrown::is_followed(turn, stack) {
        return;
    }
    turn.cite(LIST_IS_WHOLE);
    if stack.kind == Kind::GoldPiece {
        return thrown::toss_gold(turn, stack);
    }
    if thrown::comes_back(turn, stack) {
        let (ceiling, noun) = (overhead(turn), turn.noun_of(stack));
        return turn.say(format!("The {noun} hits the {ceiling} and returns to your hand!"));
    }
    let is_volley = thrown::may_throw_two(turn, stack) && turn.dice.one_in(2);
    if is_volley {
        let noun = turn.noun_of(stack);
        turn.say(format!("You throw 2 {noun}."));
    }
    toss(turn, stack);
    // A death ends a volley, even if it costs only an amulet.
    if is_volley && !turn.is_over() && turn.hero.frozen_turns == 0 {
        toss(turn, Item { count: stack.count - 1, ..stack });
    }
}

fn toss(turn: &mut Turn, stack: Item) {
    items::use_up(turn, stack);
    let item = Item { count: 1, ..stack };
    if item.kind == Kind::LongSword && turn.differs().swords_are_thrown_clumsily {
        turn.say("You clumsily throw the long sword.");
    }
    let (thing, ceiling) = (turn.an_item(item), overhead(turn));
    let flight = if !has_ceiling(turn) {
        if turn.differs().quests_can_be_outdoors {
            turn.cite(THROWING_OUTDOORS);
        }
        "flies up into"
    } else if turn.dice.one_in(5) {
        "almost hits"
    } else {
        "hits"
    };
    turn.cite(LIST_IS_WHOLE);
    if flight == "hits" && thrown::breaks(turn, item) {
        turn.say(format!("{thing} hits the {ceiling}."));
        return thrown::break_up(turn, item);
    }
    turn.say(format!("{thing} {flight} the {ceiling}, then falls back on top of your {}.", turn.body().head));
    if item.kind.class() == Class::Potion {
        turn.leave_open(Limit::PotionCrashes);
    } else if thrown::breaks(turn, item) {
        thrown::break_on_hero(turn, item);
    } else {
        thrown::fall_on_hero(turn, stack);
    }
}
