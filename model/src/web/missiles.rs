//! A weapon that is thrown at a web.

use scene::{Class, Direction, Flag, Item, Kind, Limit, Room, Square, Terrain, Trait, TrapKind, stop_at};

use crate::claims::web::MISSILES;
use crate::game::items;
use crate::turn::Turn;

pub fn throw(turn: &mut Turn, weapon: Item, toward: Direction) {
    let flies_straight = weapon.kind.class() == Class::Weapon
        && !weapon.kind.is(Trait::Ammunition)
        && weapon.kind != Kind::Boomerang
        && weapon.goes_by_its_kind()
        && !(weapon.is_cursed() || weapon.greased || weapon.count > 1);
    stop_at! { turn;
        !flies_straight => Limit::OtherMissile.of(weapon),
        turn.body().has(Flag::Handless) => Limit::ThrowWithoutHands.of(turn.body()),
        turn.hero.engulfed_by.is_some() => Limit::HeroEngulfed,
        turn.hero.floats() || turn.has_no_ground() => Limit::ThrowerRecoils,
    }
    turn.cite(MISSILES);
    let (toward, mut at) = (turn.aim(toward), turn.hero.at);
    let is_tethered = weapon.kind == Kind::Aklys && !turn.hero.carrying.contains(&weapon);
    items::use_up(turn, weapon);
    let range = (turn.strength().points() / 2 - weapon.weight(turn.rules) / 40).max(1);
    for _ in 0..if is_tethered { range.min(4) } else { range } {
        if turn.map.at(at.toward(toward)).is_rock() {
            break;
        }
        at = at.toward(toward);
        if turn.monster_at(at).is_some() || turn.map.at(at).is_liquid() {
            return turn.leave_open(Limit::MissileGoesOn);
        } else if has_web(turn, at) && turn.differs().webs_catch_missiles && turn.dice.one_in(3) {
            if turn.sees_square(at) {
                turn.say(format!("The {} gets stuck in a web!", weapon.kind.noun(turn.hero.role)));
                turn.trap(at).seen = true;
            }
            return land(turn, weapon, at);
        }
    }
    if is_tethered { turn.leave_open(Limit::MissileGoesOn) } else { land(turn, weapon, at) }
}

fn has_web(turn: &Turn, at: Square) -> bool {
    turn.trap_at(at).is_some_and(|trap| trap.kind == TrapKind::Web)
}

fn land(turn: &mut Turn, weapon: Item, at: Square) {
    let is_plain = matches!(turn.map.at(at), Terrain::Floor | Terrain::Corridor)
        && turn.place.room != Room::Shop
        && (turn.trap_at(at).is_none() || has_web(turn, at));
    if is_plain { turn.lay(at, weapon) } else { turn.leave_open(Limit::MissileGoesOn) }
}
