//! Spiders that spin as they go, of which the page says nothing.
//!
//! It follows the game's `maybe_spin_web`.

use scene::{Branch, Direction, Key, Limit, Terrain, Trap, TrapKind};

use crate::game::bodies::is_spider;
use crate::turn::Turn;

pub fn spin_in_passing(turn: &mut Turn, key: Key) {
    let spider = turn.monsters[&key].clone();
    let is_bare = matches!(turn.map.at(spider.at), Terrain::Floor | Terrain::Corridor)
        && turn.trap_at(spider.at).is_none();
    if !turn.differs().spiders_spin_as_they_go
        || !is_spider(spider.species)
        || spider.grace_turns > 0
        || !is_bare
    {
        return;
    }
    if turn.place.branch == Branch::Sokoban {
        return turn.leave_open_for(key, Limit::SpinningInSokoban);
    }
    let sides = Direction::COMPASS.into_iter().filter(|way| !way.is_diagonal());
    let sides = sides.map(|way| turn.map.at(spider.at.toward(way)));
    let supports = sides.filter(|&terrain| terrain.is_rock() || terrain == Terrain::Upstairs).count() as i32;
    let webs = turn.traps.iter().filter(|trap| trap.kind == TrapKind::Web).count() as i32;
    let zeal = if spider.species.is("giant spider") { 15 } else { 5 };
    if !turn.dice.chance(zeal * (supports + 1) - 3 * webs, 1000) {
        return;
    }
    turn.monster(key).grace_turns = turn.dice.total(4, 4);
    let seen = turn.sees_square(spider.at);
    turn.traps.push(Trap { seen, ..Trap::new(TrapKind::Web, spider.at) });
    if seen {
        let name = match turn.spots(key) {
            true if spider.is_tame() => turn.your(key),
            true => turn.the(key),
            false => "something".to_owned(),
        };
        turn.say(format!("{name} spins a web."));
    }
}
