//! The two cursed potions.

use scene::{Branch, Fate, Kind, Limit, Special, Terrain, stop_at};

use super::{has_ceiling, has_hard_helmet, helmet, overhead};
use crate::claims::ceiling::*;
use crate::leash::leaving::{depart, take_stairs};
use crate::turn::Turn;

/// Cursed levitation. False if nothing comes of it.
pub fn shoot_up(turn: &mut Turn) -> bool {
    let (on_stairs, stuck) = (turn.map.at(turn.hero.at) == Terrain::Upstairs, turn.is_stuck());
    let particular = turn.corrects(CURSED_LEVITATION);
    if particular && stuck {
        return false;
    }
    if particular && on_stairs {
        stop_at! { turn;
            turn.place.branch != Branch::Dungeons => Limit::OtherBranch.of(turn.place.branch),
            turn.hero.stuck_to.is_some() => Limit::HeroHeld,
        }
        take_stairs(turn);
        turn.takes_time();
        return true;
    }
    if !has_ceiling(turn) {
        return false;
    }
    let ceiling = overhead(turn);
    turn.cite(CURSED_LEVITATION);
    turn.say(format!("You hit your {} on the {ceiling}.", turn.body().head));
    let sides = if has_hard_helmet(turn) {
        3
    } else if helmet(turn).is_some() {
        6
    } else {
        10
    };
    let damage = turn.dice.between(1, sides);
    turn.take_physical_damage(damage);
    true
}

/// Cursed gain level.
pub fn rise(turn: &mut Turn) {
    if turn.hero.stuck_to.is_some() {
        return turn.limit(Limit::HeroHeld);
    }
    if !can_rise(turn) {
        return turn.say("You have an uneasy feeling.");
    }
    let (place, ceiling) = (turn.place, overhead(turn));
    turn.cite(CURSED_GAIN_LEVEL);
    turn.say(format!("You rise up, through the {ceiling}!"));
    let in_the_depths =
        place.branch == Branch::Gehennom && (2..place.branch.extent().1 - 3).contains(&place.level);
    if !(in_the_depths
        && turn.hero.holds(Kind::AmuletOfYendor)
        && turn.corrects(CURSED_GAIN_LEVEL)
        && turn.dice.one_in(4))
    {
        return depart(turn, Fate::Rose);
    }
    turn.say("A mysterious force momentarily surrounds you...");
    // It sends the hero down, or else to another part of the level.
    if turn.dice.one_in(3 + turn.hero.alignment.sign()) {
        turn.hero.fate = Some(Fate::Caught)
    } else {
        depart(turn, Fate::Fell)
    }
}

fn can_rise(turn: &mut Turn) -> bool {
    let place = turn.place;
    let (claim, can) = match place.branch {
        branch if branch.is_plane() => (NO_RISING_FROM_PLANES, false),
        _ if place.special == Some(Special::WizardsTower) => (NO_RISING_FROM_WIZARDS_TOWER, false),
        Branch::Sokoban => return !turn.corrects(NO_RISING_FROM_SOKOBAN) && place.level > 1,
        Branch::Dungeons if place.level == 1 => {
            (NO_RISING_FROM_LEVEL_ONE, turn.hero.holds(Kind::AmuletOfYendor))
        }
        Branch::Quest | Branch::Ludios | Branch::Vlad if place.level == 1 => {
            (NO_RISING_FROM_BRANCH_TOPS, false)
        }
        _ => return true,
    };
    turn.cite(claim);
    can
}
