//! Where the game may put a creature. No page says which of those squares it picks.
//!
//! It follows the game's `goodpos`, `enexto` and `dismount_steed`.

use scene::{Branch, Flag, HERO, Intrinsic, Key, Legs, Limit, Monster, Species, Square, Terrain, stop_at};

use super::bodies::gait;
use crate::turn::Turn;
use crate::web;

/// Whether a monster of this species can be on this ground.
pub fn can_stand_on(turn: &Turn, species: Species, square: Square) -> bool {
    let aloft = species.floats() || species.has(Flag::Flies);
    match turn.map.at(square) {
        Terrain::Water => {
            species.has(Flag::Swims)
                || (aloft || species.has(Flag::Clings) && !turn.differs().clingers_keep_off_liquid)
                    && turn.place.branch != Branch::Water
        }
        Terrain::Lava => {
            aloft && !species.is("floating eye") || species.is_any(&["fire elemental", "salamander"])
        }
        terrain => terrain.is_open(),
    }
}

/// Puts a monster next to the hero or, failing that, one square further out. It gives the squares allowed.
pub fn put_near_hero(turn: &mut Turn, key: Key) -> Vec<Square> {
    let (species, hero) = (turn.monsters[&key].species, turn.hero.at);
    // A square that holds a monster which might as well be elsewhere is still allowed.
    let movable: Vec<Key> = turn.unsettled().into_iter().filter(|&other| other != key).collect();
    for steps in [1, 2] {
        let box_around =
            (-steps..=steps).flat_map(|y| (-steps..=steps).map(move |x| Square::new(hero.x + x, hero.y + y)));
        let mut ring: Vec<Square> =
            box_around.filter(|square| square.steps_to(hero) == i32::from(steps)).collect();
        let meets_rock = ring.iter().any(|&square| turn.map.at(square).is_rock());
        stop_at! { turn;
            species.symbol == ';' => Limit::EelLanding.of(species),
            species.is("long worm") => Limit::LongWormLanding,
            species.has(Flag::WallWalker) && meets_rock => Limit::WallWalkerLanding.of(species),
        }
        ring.retain(|&square| {
            can_stand_on(turn, species, square)
                && turn.monster_at(square).is_none_or(|other| movable.contains(&other))
        });
        if ring.len() > movable.len() {
            if ring.iter().any(|square| turn.left_marks.contains(square)) {
                turn.leave_open_for(key, Limit::LandingOnMark);
            }
            if std::mem::take(&mut turn.monster(key).marked) {
                turn.left_marks.push(turn.monsters[&key].at);
            }
            turn.put_on_any(key, ring.clone());
            return ring;
        }
        stop_at! { turn;
            !ring.is_empty() => Limit::CrowdedLanding.of(species),
        }
    }
    turn.limit(Limit::NoRoomToLand.of(species));
    Vec::new()
}

/// Whether nothing more would come of the hero's landing on any of these squares. If it would, that is a limit.
pub fn are_bare(turn: &mut Turn, squares: &[Square]) -> bool {
    stop_at! { turn;
        squares.iter().any(|&square| turn.trap_at(square).is_some()) => Limit::LandingOnTrap,
        squares.iter().any(|&square| turn.map.at(square).is_liquid()) => Limit::LandingInLiquid,
        turn.floor.iter().any(|lying| squares.contains(&lying.at)) => Limit::LandingOnItem,
    }
    true
}

pub fn dismount(turn: &mut Turn, steed: Key) {
    let was_noisy = turn.differs().riding_is_noisy && !turn.is_flying() && !turn.is_levitating();
    if was_noisy && turn.has(Intrinsic::Stealth) {
        turn.say("You seem less noisy now.");
    }
    turn.hero.riding = None;
    turn.monster(steed).saddled = true;
}

/// The hero falls off the steed, to one of the nearest free squares, and leaves it in the web.
pub fn fall_off(turn: &mut Turn, steed: Key) {
    let name = turn.the(steed);
    let verb = if turn.differs().riders_fall_in_their_own_way { gait(turn.body(), "fall") } else { "fall" };
    turn.say(format!("You {verb} off of {name}!"));
    let damage = turn.dice.between(10, 19);
    turn.take_physical_damage(damage);
    if turn.hero.fate.is_some() {
        return;
    }
    turn.hero.wounded_legs = Some(Legs::Both);
    turn.weigh_load();
    let from = turn.hero.at;
    let mut free: Vec<Square> = from.neighbours().into();
    free.retain(|&square| turn.map.at(square).is_open() && turn.monster_at(square).is_none());
    let nearest = free.iter().map(|square| square.squared_distance(from)).min();
    free.retain(|square| Some(square.squared_distance(from)) == nearest);
    if free.is_empty() {
        return turn.leave_open(Limit::NoRoomToFall);
    }
    if free.iter().any(|&square| super::walking::is_squeeze(turn, from, square)) {
        return turn.limit(Limit::DiagonalSqueeze);
    }
    if !are_bare(turn, &free) {
        return;
    }
    dismount(turn, steed);
    let changes_view = |(_, &Monster { at, .. }): (Key, &Monster)| {
        free.iter().any(|&square| turn.view.is_in_view(square, at) != turn.view.is_in_view(from, at))
    };
    if turn.present().any(changes_view) {
        turn.leave_open(Limit::ViewAfterFall);
    }
    turn.hero.stuck_turns = 0;
    turn.put_on_any(HERO, free);
    if turn.differs().thrown_steeds_stay_stuck {
        web::monsters::struggle(turn, steed);
    } else {
        web::monsters::step_in(turn, steed);
    }
}
