//! Where webs come from, as questions that need no level.

use scene::{Branch, Kind, Special, Species};

use crate::claims::web::*;
use crate::turn::Turn;

/// The least difficulty at which each kind of trap is picked, for those with no other condition.
const OTHER_TRAPS: [(&str, i32); 16] = [
    ("arrow", 0),
    ("dart", 0),
    ("falling rock", 0),
    ("squeaky board", 0),
    ("bear", 0),
    ("rust", 0),
    ("pit", 0),
    ("trap door", 0),
    ("magic", 0),
    ("anti-magic", 0),
    ("rolling boulder", 2),
    ("sleeping gas", 2),
    ("spiked pit", 5),
    ("land mine", 6),
    ("statue", 8),
    ("polymorph", 8),
];

pub fn stock_room(turn: &mut Turn, species: Species, cluttered: bool) {
    turn.cite(MADE_WITH_SPIDERS);
    let amulet = turn.hero.holds(Kind::AmuletOfYendor);
    if !amulet && !turn.dice.one_in(3) {
        return turn.answer("no monster");
    }
    let webbed = species.is("giant spider")
        && match amulet {
            true => !turn.corrects(AMULET_WEBS_EVERY_SPIDER) || !cluttered,
            false if turn.corrects(SPIDER_GETS_WEB) => !cluttered,
            false => turn.dice.one_in(3),
        };
    turn.answer(if webbed { "monster on a web" } else { "monster" });
}

pub fn random_trap(turn: &mut Turn) {
    let place = turn.place;
    let difficulty = place.difficulty(turn.hero.level, turn.hero.holds(Kind::AmuletOfYendor));
    let possible = match turn.corrects(FROM_LEVEL_SEVEN) {
        true => difficulty >= 7 && place.special != Some(Special::Rogue),
        false => place.depth() >= 7,
    };
    let web = possible && is_picked(turn, difficulty, true);
    turn.answer(if web { "web" } else { "another trap" });
}

/// Whether a random trap is one given kind, of those that the level allows.
pub fn is_picked(turn: &mut Turn, difficulty: i32, with_webs: bool) -> bool {
    let in_gehennom = turn.place.branch == Branch::Gehennom;
    let others = OTHER_TRAPS.iter().filter(|&&(_, least)| difficulty >= least).count() as i32;
    let teleporters = if turn.place.forbids_teleport() { 0 } else { 1 + i32::from(difficulty >= 5) };
    let kinds = i32::from(with_webs) + others + teleporters + i32::from(in_gehennom);
    // A fifth of Gehennom's traps are fire before any pick, and a hole has a seventh of another kind's odds.
    !(in_gehennom && turn.dice.one_in(5)) && turn.dice.chance(7, 7 * kinds + 1)
}

pub fn place_web(turn: &mut Turn, genocided: bool, occupied: bool) {
    let prevented = turn.corrects(WEB_GETS_SPIDER) && (genocided || occupied);
    turn.answer(if prevented { "no spider" } else { "giant spider" });
}

pub fn place_bare_web(turn: &mut Turn) {
    turn.cite(LEVEL_FILES_OMIT_SPIDERS);
    turn.answer("no spider");
}

pub fn spider_nest(turn: &mut Turn) {
    turn.cite(SPIDER_NEST);
    if !turn.dice.chance(30, 100) {
        return turn.answer("no web");
    }
    let deep = turn.place.difficulty(turn.hero.level, turn.hero.holds(Kind::AmuletOfYendor)) > 8;
    let spider = deep && turn.dice.chance(80, 100);
    turn.answer(if spider { "web with a spider" } else { "empty web" });
}
