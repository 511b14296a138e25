//! Where the game may put a creature. No page says which of those squares it picks.

use scene::{Branch, Flag, HERO, Key, Species, Square, Terrain};

use crate::turn::Turn;
use crate::web;

/// Whether a monster of this species may be put on a square.
pub fn suits(turn: &Turn, species: Species, square: Square) -> bool {
    let aloft = species.floats() || species.has(Flag::Flies);
    let ground = match turn.map.at(square) {
        Terrain::Water => {
            species.has(Flag::Swims)
                || (aloft || species.has(Flag::Clings)) && turn.place.branch != Branch::Water
        }
        Terrain::Lava => {
            aloft && !species.is("floating eye") || species.is_any(&["fire elemental", "salamander"])
        }
        terrain => terrain.is_open(),
    };
    ground && square != turn.hero.at && turn.monster_at(square).is_none()
}

/// The squares beside the hero where a monster may be put.
pub fn beside_hero(turn: &mut Turn, key: Key) -> Vec<Square> {
    let (species, around) = (turn.monsters[&key].species, turn.hero.at.neighbours());
    let meets_rock = around.iter().any(|&square| turn.map.at(square).is_rock());
    if species.symbol == ';' || species.is("long worm") || species.has(Flag::WallWalker) && meets_rock {
        turn.unsupported("where an eel, a long worm or a wall-walker lands is on no page");
    }
    around.into_iter().filter(|&square| suits(turn, species, square)).collect()
}

pub fn put_beside_hero(turn: &mut Turn, key: Key) {
    let squares = beside_hero(turn, key);
    if squares.is_empty() {
        return turn.unsupported("where a monster lands when the hero is hemmed in is on no page");
    }
    turn.monster(key).marked = false;
    turn.put_on_any(key, squares);
}

/// The hero falls off the steed, to one of the nearest free squares, and leaves it in the web.
pub fn fall_off(turn: &mut Turn, steed: Key) {
    let name = turn.the(steed);
    turn.say(format!("You fall off of {name}!"));
    let damage = turn.dice.between(10, 19);
    turn.mishap(damage);
    if turn.hero.fate.is_some() {
        return;
    }
    let from = turn.hero.at;
    let mut free: Vec<Square> = from.neighbours().into();
    free.retain(|&square| turn.map.at(square).is_open() && turn.monster_at(square).is_none());
    let nearest = free.iter().map(|square| square.squared_distance(from)).min();
    free.retain(|square| Some(square.squared_distance(from)) == nearest);
    let eventful = |&square: &Square| {
        turn.trap_at(square).is_some() || turn.floor.iter().any(|lying| lying.at == square)
    };
    if free.is_empty() || free.iter().any(eventful) {
        return turn.unsupported("what follows depends on where the hero lands");
    }
    turn.hero.riding = None;
    turn.hero.stuck_turns = 0;
    turn.monster(steed).saddled = true;
    turn.put_on_any(HERO, free);
    web::monsters::step_in(turn, steed);
}
