//! The hero walks into a pet.
//!
//! It follows the game's `attack`, and the swap in `domove`.

use scene::{Key, Kind, Limit, Size, Trap, TrapKind, stop_at};

use super::{noise, placing, traps, walking};
use crate::turn::Turn;
use crate::{leash, web};

/// False if the hero's move ends here. Anyone but a pet that the hero can tell for one would be attacked.
pub fn gives_way(turn: &mut Turn, key: Key) -> bool {
    let (hero, pet) = (turn.hero.clone(), turn.monsters[&key].clone());
    let is_muddled =
        hero.confused || hero.is_stunned() || hero.is_hallucinating() || hero.wields(Kind::Stormbringer);
    let is_unusual = pet.hidden
        || pet.species.symbol == ';'
        || pet.species.is_any(&["long worm", "vrock", "displacer beast", "Oracle"]);
    stop_at! { turn;
        !pet.is_tame() || !turn.spots(key) || is_muddled || is_unusual => Limit::WalkingIntoMonster.of(pet.species),
        hero.hidden => Limit::HeroHidden,
    }
    if turn.dice.one_in(7) {
        stop(turn, key, "is in the way!");
        return false;
    }
    let never = pet.is_helpless() && turn.differs().the_helpless_never_swap;
    let stays = never || (pet.frozen_turns > 0 || pet.species.speed == 0) && turn.dice.chance(5, 6);
    if stays {
        let name = turn.the(key);
        turn.say(format!("{name} doesn't seem to move!"));
    }
    !stays
}

fn stop(turn: &mut Turn, key: Key, why: &str) {
    let mut name = turn.your(key);
    name[..1].make_ascii_uppercase();
    turn.say(format!("You stop.  {name} {why}"));
}

/// Puts the pet where the hero was. False if it will not go.
pub fn swap(turn: &mut Turn, key: Key) -> bool {
    let (pet, from, is_choosy) =
        (turn.monsters[&key].clone(), turn.hero.at, turn.differs().pets_mind_where_they_swap);
    let is_bulky = pet.species.size >= Size::Large || !pet.wearing.is_empty();
    let is_in_web = turn.trap_at(pet.at).is_some_and(|trap| trap.kind == TrapKind::Web && trap.seen);
    stop_at! { turn;
        pet.trapped && !is_in_web => Limit::WalkingIntoMonster.of(pet.species),
        is_bulky && walking::is_squeeze(turn, from, pet.at) => Limit::DiagonalSqueeze,
        turn.map.at(from).is_liquid() && !is_choosy => Limit::WalkingIntoMonster.of(pet.species),
    }
    if pet.trapped && !is_choosy {
        tread_on(turn, key);
    }
    let excuse = if pet.species.is("grid bug") && from.squared_distance(pet.at) == 2 {
        "can't move diagonally."
    } else if is_choosy && pet.trapped {
        "can't move out of that web."
    } else if is_choosy && (turn.trap_at(from).is_some() || !placing::can_stand_on(turn, pet.species, from)) {
        "doesn't want to swap places."
    } else {
        trade_places(turn, key);
        return true;
    };
    if !turn.monsters[&key].is_tame() {
        turn.limit(Limit::WalkingIntoMonster.of(pet.species));
    }
    stop(turn, key, excuse);
    false
}

/// A trapped pet takes it ill, and may turn wild.
fn tread_on(turn: &mut Turn, key: Key) {
    if !turn.dice.one_in(turn.monsters[&key].tameness) {
        return noise::yelp(turn, key);
    }
    let pet = turn.monster(key);
    (pet.tameness, pet.abuse, pet.peaceful, pet.provoked, pet.asleep) = (0, 0, false, true, false);
    leash::goes_untame(turn, key);
    noise::growl(turn, key);
}

fn trade_places(turn: &mut Turn, key: Key) {
    let (from, to) = (turn.hero.at, turn.monsters[&key].at);
    let message = match turn.monsters[&key].is_tame() {
        true => format!("You swap places with {}.", turn.your(key)),
        false => format!("You frighten {}.", turn.the(key)),
    };
    turn.say(message);
    walking::set_foot(turn, to);
    (turn.monster(key).at, turn.monster(key).trapped) = (from, false);
    match turn.trap_at(from) {
        Some(Trap { kind: TrapKind::Web, .. }) => web::monsters::step_in(turn, key),
        Some(trap) if traps::springs(turn, key, trap) => turn.leave_open(Limit::PetSwappedOntoTrap),
        _ => {}
    }
    if turn.monsters[&key].trapped {
        if turn.monsters[&key].is_tame() {
            leash::losing::abuse(turn, key);
        }
        turn.hero.record -= 3;
    }
}
