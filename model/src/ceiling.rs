//! The Ceiling page.

mod beyond;
pub mod collapse;
mod digging_down;
pub mod drum;
pub mod earth;
pub mod falling;
pub mod hero_traps;
pub mod hiding;
pub mod monster_traps;
pub mod outdoors;
pub mod potions;
pub mod rocks;
pub mod throne;
pub mod throwing;
pub mod tools;

use scene::{Branch, Flag, Item, Limit, Room, Slot, Species, Terrain, Trap, TrapKind, worn};

use crate::claims::ceiling::*;
use crate::turn::Turn;

fn has_ceiling(turn: &mut Turn) -> bool {
    match turn.place.branch {
        Branch::Air | Branch::Water => {
            turn.cite(AIR_AND_WATER_HAVE_NONE);
            false
        }
        Branch::Fire | Branch::Astral => {
            turn.corrects(FIRE_AND_ASTRAL_HAVE_NONE) && !turn.differs().only_earth_has_a_ceiling
        }
        Branch::Quest if turn.differs().quests_can_be_outdoors => !outdoors::is_outdoors(turn),
        Branch::Quest if turn.place.level == 1 => turn.corrects(QUEST_HOMES_HAVE_NONE),
        _ => true,
    }
}

/// The word for what is over the hero's head.
fn overhead(turn: &mut Turn) -> &'static str {
    if outdoors::is_outdoors(turn) {
        return "sky";
    }
    let (place, terrain) = (turn.place, turn.map.at(turn.hero.at));
    let word = match place.room {
        Room::Vault => "vault's ceiling",
        Room::Temple => "temple's ceiling",
        Room::Shop => "shop's ceiling",
        Room::Ordinary if place.branch == Branch::Water => "water above",
        Room::Ordinary if terrain == Terrain::Air => "sky",
        Room::Ordinary if place.branch == Branch::Fire && turn.differs().more_words_for_places => {
            "flames above"
        }
        Room::Ordinary if place.branch == Branch::Quest && turn.differs().more_words_for_places => {
            "expanse above"
        }
        Room::Ordinary
            if terrain == Terrain::Corridor
                || terrain.is_liquid()
                || place.branch == Branch::Earth && !terrain.is_door() =>
        {
            "rock cavern"
        }
        Room::Ordinary => "ceiling",
    };
    if word == "ceiling" || turn.has_no_ground() || turn.corrects(WHAT_IT_IS_CALLED) {
        word
    } else {
        "ceiling"
    }
}

/// The word for what is under the hero's feet.
fn underfoot(turn: &mut Turn) -> &'static str {
    match turn.map.at(turn.hero.at) {
        liquid @ (Terrain::Water | Terrain::Lava) => {
            turn.limit(Limit::SurfaceOfLiquid.of(liquid));
            "water"
        }
        Terrain::Air if turn.differs().more_words_for_places || turn.place.branch == Branch::Air => "air",
        Terrain::Upstairs | Terrain::Downstairs if turn.differs().more_words_for_places => "stairs",
        Terrain::Fountain => "fountain",
        Terrain::OpenDoor if turn.differs().more_words_for_places => "doorway",
        Terrain::OpenDoor => "floor",
        Terrain::Corridor => "ground",
        _ if turn.place.branch == Branch::Earth => "ground",
        _ => "floor",
    }
}

fn helmet(turn: &Turn) -> Option<Item> {
    worn(&turn.hero.wearing, Slot::Helmet)
}

fn has_hard_helmet(turn: &Turn) -> bool {
    helmet(turn).is_some_and(Item::is_hard)
}

/// Says what the hero's helmet does about a falling thing, and gives the damage that is left.
fn through_helmet(turn: &mut Turn, damage: i32) -> i32 {
    if has_hard_helmet(turn) && turn.differs().helmets_take_off_two {
        turn.say("Your helmet only slightly protects you.");
        return if damage > 2 { damage - 2 } else { damage };
    }
    match helmet(turn) {
        Some(helmet) if helmet.is_hard() => turn.say("Fortunately, you are wearing a hard helmet."),
        Some(helmet) => {
            let hat = turn.noun_of(helmet);
            turn.say(format!("Your {hat} does not protect you."))
        }
        None => {}
    }
    if has_hard_helmet(turn) { damage.min(2) } else { damage }
}

fn clings_here(turn: &mut Turn, species: Species) -> bool {
    species.has(Flag::Clings) && (!turn.differs().clinging_needs_a_ceiling || has_ceiling(turn))
}

fn hides_on_ceiling(species: Species) -> bool {
    species.symbol == 'p' || species.is("lurker above")
}

/// The page has a clinger pass over each of these traps, and nothing happen.
fn passes_over(turn: &mut Turn, species: Species, trap: Trap) -> bool {
    let claim = match trap.kind {
        TrapKind::Pit => CLINGERS_PASS_PITS,
        TrapKind::SpikedPit => CLINGERS_PASS_SPIKED_PITS,
        TrapKind::Hole => CLINGERS_PASS_HOLES,
        TrapKind::TrapDoor => CLINGERS_PASS_TRAP_DOORS,
        TrapKind::SqueakyBoard => CLINGERS_PASS_BOARDS,
        TrapKind::RollingBoulder => CLINGERS_PASS_BOULDER_TRAPS,
        TrapKind::LandMine => CLINGERS_PASS_MINES,
        _ => {
            turn.cite(FALLING_ROCK);
            return false;
        }
    };
    if !species.has(Flag::Clings) {
        turn.cite(OTHERS_ARE_CAUGHT);
        return false;
    }
    !turn.corrects(claim)
}

fn remark_on_pit(turn: &mut Turn, species: Species) {
    if species.is_any(&["pit viper", "pit fiend"]) {
        turn.say("How pitiful.  Isn't that the pits?");
    }
}

/// The word for a rock that the hero has not met before.
fn rock(turn: &Turn) -> &'static str {
    let muddled = turn.hero.is_hallucinating() && turn.differs().hallucinators_see_stones;
    if turn.hero.is_blind() || muddled { "stone" } else { "rock" }
}

fn lets_rock_through(turn: &Turn, species: Species) -> bool {
    turn.differs().rocks_pass_through_phasers && species.is_any(&["xorn", "earth elemental"])
}

/// A helmet catches a rock that would have gone through its wearer.
fn regret_helmet(turn: &mut Turn) {
    turn.say(format!(
        "Unfortunately, you are wearing a {}.",
        if has_hard_helmet(turn) { "helm" } else { "hat" }
    ));
}

fn click(turn: &Turn) -> &'static str {
    if turn.hero.deaf && turn.differs().deaf_heroes_miss_clicks { "" } else { "Click!  " }
}
