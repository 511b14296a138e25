//! Kicking a throne.

use scene::{Direction, Flag, Legs, Limit, Size, Square, Terrain, stop_at};

use super::falling;
use crate::claims::ceiling::*;
use crate::game::noise;
use crate::turn::Turn;

pub fn kick(turn: &mut Turn, toward: Direction) {
    turn.cite(THRONE_ODDS);
    let (body, hero) = (turn.body(), turn.hero.clone());
    if body.has(Flag::Limbless) || body.has(Flag::Slithy) {
        return turn.say_why_not("You have no legs to kick with.");
    } else if body.size == Size::Tiny {
        return turn.say_why_not("You are too small to do any kicking.");
    }
    stop_at! { turn;
        hero.riding.is_some() => Limit::HeroRiding,
        hero.engulfed_by.is_some() => Limit::HeroEngulfed,
        turn.place.branch.is_plane() => Limit::KickOnPlane,
    }
    if let Some(legs) = hero.wounded_legs {
        let which = match legs {
            Legs::Both => format!("{}s are", body.leg),
            one => format!("{one} {} is", body.leg),
        };
        return turn.say_why_not(format!("Your {which} in no shape for kicking."));
    } else if body.symbol == ':' {
        return turn.say_why_not("Your legs cannot kick effectively.");
    } else if turn.is_stuck() {
        return turn.say_why_not(format!("You can't move your {}!", body.leg));
    }
    if turn.has_boulder(hero.at) && turn.rules.has_boulders_cramp_kicks() {
        return turn.limit(Limit::KickNearItem);
    }
    let toward = turn.aim(toward);
    let (at, (x, y)) = (hero.at.toward(toward), toward.offset());
    if turn.is_levitating()
        && toward.is_compass()
        && !turn.map.at(Square::new(hero.at.x - x, hero.at.y - y)).is_rock()
    {
        return turn.say_why_not("You have nothing to brace yourself against.");
    }
    stop_at! { turn;
        !toward.is_compass() => Limit::KickDirection.of(toward),
        turn.map.at(at) != Terrain::Throne => Limit::KickAtNoThrone.of(turn.map.at(at)),
        turn.monster_at(at).is_some() => Limit::KickAtMonster,
        turn.floor.iter().any(|lying| lying.at == at || lying.at == hero.at) => Limit::KickNearItem,
        turn.is_levitating() => Limit::KickWhileLevitating,
    }
    noise::wake_within(turn, hero.at, 20 * hero.level);
    let (looted, blind) = (turn.place.throne_looted, hero.is_blind());
    let luck_counts = turn.corrects(THRONE_ODDS);
    if luck_counts && (hero.luck < 0 || looted) && turn.dice.one_in(3) {
        turn.map = turn.map.with(at, Terrain::Floor);
        turn.leave_open(Limit::Treasure);
        turn.say(format!("CRASH!  You destroy {}.", if blind { "it" } else { "the throne" }));
    } else if luck_counts && hero.luck > 0 && !looted && turn.dice.one_in(3) {
        turn.place.throne_looted = true;
        turn.leave_open(Limit::Treasure);
        turn.say(if blind {
            "You kick something loose!"
        } else {
            "You kick loose some ornamental coins and gems!"
        });
    } else if turn.dice.one_in(4) && !turn.place.is_bottom() {
        turn.cite(THRONE_TRAP_DOOR);
        falling::fall_through(turn, None);
    } else {
        turn.say("Ouch!  That hurts!");
        if turn.differs().stubbed_toes_are_loud {
            noise::wake_within(turn, at, 25);
        }
        if turn.dice.one_in(3) {
            turn.hero.wounded_legs = Some(Legs::Right);
            turn.weigh_load();
        }
        let damage = turn.dice.between(1, if hero.constitution_in_force() > 15 { 3 } else { 5 });
        turn.take_physical_damage(damage);
    }
}
