//! The scroll of earth.

use scene::{Branch, Item, Kind, Limit, Special, Square, Terrain, TrapKind, stop_at};

use super::beyond::earth::{fall_on_hero, fall_on_monster, is_solid, recite};
use super::{has_ceiling, overhead};
use crate::claims::ceiling::*;
use crate::game::items;
use crate::turn::Turn;

pub fn read(turn: &mut Turn, scroll: Item) {
    let hero = turn.hero.clone();
    let mut squares: Vec<Square> = hero.at.neighbours().into();
    let under_rock = || squares.iter().copied().chain([hero.at]);
    stop_at! { turn;
        scroll.kind != Kind::ScrollOfEarth => Limit::OtherItem.of(scroll),
        hero.engulfed_by.is_some() => Limit::HeroEngulfed,
        under_rock().any(|square| turn.map.at(square).is_liquid()) => Limit::EarthNearLiquid,
        under_rock().filter_map(|square| turn.trap_at(square)).any(|trap| trap.kind != TrapKind::Web)
        => Limit::EarthNearTrap,
    }
    turn.cite(EARTH_DROPS_BOULDERS);
    items::use_up(turn, scroll);
    recite(turn);
    let barren = turn.place.special == Some(Special::Rogue)
        || turn.place.branch.is_plane() && turn.place.branch != Branch::Earth;
    let outdoors = super::outdoors::is_outdoors(turn) && turn.corrects(NO_EARTH_OUTDOORS);
    if !has_ceiling(turn) && !outdoors || barren && turn.corrects(EARTH_DROPS_BOULDERS) {
        return;
    }
    let ceiling = overhead(turn);
    let around = !turn.corrects(EARTH_RUMBLES) || scroll.is_blessed();
    turn.say(
        match (turn.place.branch == Branch::Quest && turn.differs().quest_boulders_are_avalanches, around) {
            (true, true) => "Avalanches of boulders materialize around you!".to_owned(),
            (true, false) => "An avalanche of boulders materializes above you!".to_owned(),
            (false, _) => format!("The {ceiling} rumbles {} you!", if around { "around" } else { "above" }),
        },
    );
    turn.cite(EARTH_DROPS_BOULDERS);
    if turn.place.branch == Branch::Sokoban {
        turn.lose_luck(1);
    }
    squares.retain(|&square| {
        !scroll.is_cursed() && !turn.map.at(square).is_rock() && turn.map.at(square) != Terrain::Air
    });
    squares.sort_by_key(|square| square.x);
    let fallen = Item::new(if hero.confused { Kind::Rock } else { Kind::Boulder });
    let has_far_sleeper =
        turn.present().any(|(_, monster)| monster.asleep && monster.at.steps_to(hero.at) > 1);
    for &square in &squares {
        if turn.is_over() {
            return;
        }
        if let Some(key) = turn.monster_at(square).filter(|key| is_solid(turn.monsters[key].species)) {
            fall_on_monster(turn, key);
        }
        turn.lay(square, fallen);
        if has_far_sleeper && !hero.confused && turn.differs().waking_is_told {
            turn.leave_open(Limit::BouldersBlockView);
        }
    }
    if !scroll.is_blessed() {
        turn.lay(hero.at, fallen);
        fall_on_hero(turn, scroll.is_cursed() && !turn.differs().helmets_help_against_curses);
    } else if squares.is_empty() {
        turn.say("But nothing else happens.");
    }
}
