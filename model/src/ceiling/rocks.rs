//! Digging upward.

use scene::{Direction, Item, Kind, Limit, Terrain, stop_at};

use super::{has_ceiling, has_hard_helmet, overhead};
use crate::claims::ceiling::*;
use crate::turn::Turn;

pub fn dig(turn: &mut Turn, toward: Direction) {
    let on_stairs = matches!(turn.map.at(turn.hero.at), Terrain::Upstairs | Terrain::Downstairs);
    stop_at! { turn;
        turn.hero.engulfed_by.is_some() => Limit::HeroEngulfed,
        !matches!(toward, Direction::Up | Direction::Down) => Limit::DiggingDirection.of(toward),
    }
    if toward == Direction::Down && !on_stairs {
        return super::digging_down::dig_down(turn);
    }
    turn.cite(DIGGING_UP);
    // The game tests for Air and Water by name here, and not for a ceiling.
    if !has_ceiling(turn) && (turn.has_no_ground() || !turn.differs().only_earth_has_a_ceiling) {
        return;
    }
    let ceiling = overhead(turn);
    turn.cite(DIGGING_UP);
    if on_stairs {
        turn.say(format!("The beam bounces off the stairs and hits the {ceiling}."));
    }
    turn.say(format!("You loosen a rock from the {ceiling}."));
    turn.say(format!("It falls on your {}!", turn.body().head));
    let damage = turn.dice.between(1, if has_hard_helmet(turn) { 2 } else { 6 });
    turn.take_physical_damage(damage);
    if turn.hero.fate.is_none() {
        turn.lay(turn.hero.at, Item::new(Kind::Rock));
    }
}
