//! Changing levels with a pet on a leash.

use scene::{Branch, Exit, Fate, Flag, Intrinsic, Key, Kind, Limit, Terrain, stop_at};

use super::{fetch_pets, leashed_pets, release};
use crate::claims::leash::*;
use crate::game::names::possessive;
use crate::turn::Turn;
use crate::web;

pub fn leave(turn: &mut Turn, by: Exit) {
    let (place, hero) = (turn.place, turn.hero.clone());
    let branch = if by == Exit::Expulsion { Branch::Quest } else { Branch::Dungeons };
    stop_at! { turn;
        place.branch != branch => Limit::OtherBranch.of(place.branch),
        hero.engulfed_by.is_some() => Limit::HeroEngulfed,
        hero.stuck_to.is_some() => Limit::HeroHeld,
    }
    match by {
        Exit::Stairs => take_stairs(turn),
        Exit::Expulsion => {
            turn.cite(EXPULSION);
            depart(turn, Fate::Left);
        }
        Exit::LevelTeleport if hero.holds(Kind::AmuletOfYendor) => turn.limit(Limit::AmuletBlocksTeleport),
        Exit::LevelTeleport if turn.has(Intrinsic::TeleportControl) => turn.limit(Limit::TeleportControl),
        _ if !gather_pets(turn) => turn.say("You shudder for a moment."),
        Exit::LevelTeleport => {
            depart(turn, Fate::Left);
            if turn.differs().teleports_are_announced {
                turn.say("You materialize on a different level!");
            }
        }
        Exit::Portal => {
            turn.say("You activated a magic portal!");
            let stuns = turn.differs().portals_stun;
            turn.say(match (stuns, hero.is_stunned()) {
                (false, _) => "You feel dizzy for a moment, but the sensation passes.",
                (true, false) => "You feel slightly dizzy.",
                (true, true) => "You feel dizzier.",
            });
            turn.hero.stunned |= stuns;
            depart(turn, Fate::Left);
        }
    }
}

pub fn take_stairs(turn: &mut Turn) {
    let fate = match turn.map.at(turn.hero.at) {
        Terrain::Upstairs if turn.place.level > 1 => Fate::Rose,
        Terrain::Downstairs if !turn.place.is_bottom() => Fate::Fell,
        Terrain::Upstairs | Terrain::Downstairs => return turn.limit(Limit::StairsLeaveBranch),
        _ => return turn.limit(Limit::NotOnStairs),
    };
    let steed = turn.hero.riding.map(|key| &turn.monsters[&key]);
    stop_at! { turn;
        fate == Fate::Fell && turn.hero.floats() => Limit::FloatingAboveStairs,
        fate == Fate::Fell && turn.hero.hidden => Limit::HeroHidden,
        turn.body().speed == 0 => Limit::ImmobileOnStairs.of(turn.body()),
        steed.is_some_and(|steed| steed.is_helpless()) => Limit::SteedHelpless,
        steed.is_some_and(|steed| steed.eating) => Limit::SteedEating,
    }
    if gather_pets(turn) {
        depart(turn, fate);
    } else {
        turn.say_why_not("You are held back by your pet!");
    }
}

/// False if the hero is held back.
pub fn gather_pets(turn: &mut Turn) -> bool {
    for key in leashed_pets(turn) {
        turn.cite(LEVEL_CHANGE_BRINGS_PET);
        let pet = turn.monsters[&key].clone();
        // The page leaves a trapped pet where it is; the game lifts it out.
        if pet.trapped && pet.at.steps_to(turn.hero.at) > 1 && !turn.corrects(TRAPPED_PET_STAYS) {
            come_loose(turn, key);
        }
    }
    let all_came = fetch_pets(turn);
    if all_came && !leashed_pets(turn).is_empty() {
        turn.cite(LEVEL_CHANGE_BRINGS_PET);
    }
    all_came
}

/// The hero goes, with whoever is able to follow.
pub fn depart(turn: &mut Turn, fate: Fate) {
    (turn.hero.stuck_turns, turn.hero.hidden) = (0, false);
    for key in turn.present().map(|(key, _)| key).collect::<Vec<Key>>() {
        let monster = turn.monsters[&key].clone();
        let reach = if monster.species.is("grid bug") { 1 } else { 2 };
        stop_at! { turn;
            reach == 1 && turn.unsettled().contains(&key) => Limit::GridBugFollows,
            monster.species.is("Wizard of Yendor") => Limit::WizardFollows,
            turn.hero.riding == Some(key) && monster.has_amulet => Limit::SteedHasAmulet,
        }
        let willing = monster.is_tame() || monster.species.has(Flag::Stalks);
        if turn.hero.riding == Some(key) {
            turn.monster(key).eating = false;
            follow(turn, key);
        } else if willing && !monster.is_helpless() && monster.at.squared_distance(turn.hero.at) <= reach {
            try_to_follow(turn, key);
        } else if monster.leash.is_some() {
            turn.cite(MESSAGE_PETS_LEASH_SLACK);
            let pet = turn.the(key);
            turn.say(format!("{} leash goes slack.", possessive(&pet)));
            release(turn, key);
        }
    }
    turn.hero.fate = Some(fate);
}

fn try_to_follow(turn: &mut Turn, key: Key) {
    if turn.monsters[&key].trapped {
        web::monsters::struggle(turn, key);
    }
    let monster = turn.monsters[&key].clone();
    let (claim, excuse) = if monster.eating {
        (EATING_PET_STAYS, "is still eating")
    } else if monster.trapped {
        (TRAPPED_PET_STAYS.into(), "is still trapped")
    } else if monster.has_amulet {
        (AMULET_STAYS_BEHIND, "seems very disoriented for a moment")
    } else {
        return follow(turn, key);
    };
    if monster.leash.is_some() {
        turn.cite(claim);
    }
    if turn.sees(key) {
        let name = turn.the(key);
        turn.say(format!("{name} {excuse}."));
    }
    if monster.leash.is_some() {
        come_loose(turn, key);
    }
}

fn come_loose(turn: &mut Turn, key: Key) {
    turn.cite(MESSAGE_COMES_LOOSE);
    let pet = &turn.monsters[&key];
    let whose = match (pet.species.has(Flag::Humanoid), pet.female) {
        (false, _) => "Its",
        (true, false) => "His",
        (true, true) => "Her",
    };
    turn.say(format!("{whose} leash suddenly comes loose."));
    release(turn, key);
}

fn follow(turn: &mut Turn, key: Key) {
    turn.settle(key, turn.hero.at);
    turn.monster(key).fate = Some(Fate::Followed);
    turn.monster(key).marked = false;
    turn.monster(key).hidden = false;
}
