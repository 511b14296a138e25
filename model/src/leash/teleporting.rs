//! Teleporting with a pet on a leash.

use scene::{Intrinsic, Kind, Limit, Square, Teleport, stop_at};

use super::{beyond, distance, fetch_pets, leashed_pets};
use crate::claims::leash::*;
use crate::game::hunger;
use crate::turn::Turn;

pub fn teleport(turn: &mut Turn, by: Teleport, to: Square) {
    let hero = turn.hero.clone();
    stop_at! { turn;
        beyond::teleporting::is_barred(turn, turn.body()) => Limit::NoTeleportLevel,
        hero.engulfed_by.is_some() => Limit::HeroEngulfed,
        hero.holds(Kind::AmuletOfYendor) => Limit::AmuletBlocksTeleport,
        turn.has(Intrinsic::TeleportControl) => Limit::TeleportControl,
        by == Teleport::Scroll && hero.confused => Limit::HeroConfused,
        by == Teleport::Command && turn.trap_at(hero.at).is_some() && !turn.is_stuck() => Limit::TeleportFromTrap,
        by == Teleport::Trap && turn.has(Intrinsic::MagicResistance) => Limit::TeleportResisted,
    }
    // The page has every teleport bring the pets along, except for a rider.
    let (before, after) = match by {
        _ if hero.riding.is_some() && !turn.corrects(RIDER_NEEDS_PET_ADJACENT) => (false, false),
        _ if !turn.corrects(TELEPORT_BRINGS_PET) => (true, true),
        Teleport::Command => (true, true),
        Teleport::Trap => (true, false),
        Teleport::Teleportitis => (false, true),
        Teleport::Scroll | Teleport::Wand | Teleport::Spell => (false, false),
    };
    let strays = leashed_pets(turn).iter().any(|key| turn.monsters[key].at.steps_to(hero.at) > 1);
    if before && !fetch_pets(turn) {
        turn.say("You shudder for a moment.");
        if by == Teleport::Command {
            turn.takes_no_time();
        }
        return;
    }
    stop_at! { turn;
        to == hero.at => Limit::TeleportInPlace,
        before && strays && to.steps_to(hero.at) <= 4 => Limit::TeleportNearPets,
        turn.monster_at(to).is_some() => Limit::TeleportOntoMonster,
        turn.trap_at(to).is_some() => Limit::LandingOnTrap,
        turn.floor.iter().any(|lying| lying.at == to) => Limit::LandingOnItem,
    }
    if beyond::teleporting::stays_under_cover(turn) {
        turn.leave_open(Limit::HiddenByOldSquare);
    }
    land(turn, to);
    if turn.differs().teleports_are_announced {
        turn.say("You materialize in a different location!");
    }
    if after && !fetch_pets(turn) && by == Teleport::Teleportitis {
        distance::after_step(turn, hero.at);
    }
    if by == Teleport::Command {
        hunger::lose_nutrition(turn, 100);
    }
}

fn land(turn: &mut Turn, to: Square) {
    let hero = &mut turn.hero;
    (hero.at, hero.stuck_turns, hero.stuck_to, hero.hidden) = (to, 0, None, false);
    turn.viewpoint = to;
    if let Some(steed) = turn.hero.riding {
        turn.monster(steed).at = to;
    }
}
