//! The game's functions that we replace: its heap, dice and screen, and whatever lies past our pages.

mod attacks;
mod dice;
mod ends;
mod hazards;
mod screen;

use super::library::replace;
use super::memory::{Ptr, allocate};

pub use dice::MIDNIGHT;
pub use ends::monster_transforms;
pub use screen::{CHOSEN, discard_messages};

/// A function of the game, by name, and ours that takes its place.
type Hook = (&'static str, *const ());

/// Functions that are made to do nothing, since what they do is on no page.
const OUTSIDE: &[(&str, &[&str])] = &[
    ("drawing", &["newsym", "flush_screen", "bot", "timebot"]),
    ("exercise and experience", &["exercise", "more_experienced", "newexplevel", "adjabil"]),
    ("corpses", &["corpse_chance"]),
    ("light, as every square is lit", &["del_light_source", "new_light_source", "Sting_effects"]),
    ("who lives in a special room", &["check_special_room"]),
    ("what heat and cold do to a pack", &["destroy_item", "destroy_mitem"]),
    ("the stages of hunger, and the cost of effort", &["gethungry", "newuhs"]),
    ("fleeing, multiplying and summoning", &["monflee", "split_mon", "msummon"]),
    ("what a new shape does to gear", &["mon_break_armor", "possibly_unwield"]),
    ("wounded legs", &["set_wounded_legs"]),
    ("the rest of a hider's move", &["dochugw", "fightm"]),
    ("saving a level", &["create_levelfile"]),
];

pub fn replace_heap() -> Result<(), String> {
    replace("alloc", alloc as _)?;
    replace("free", nothing as _)
}

pub fn replace_the_rest() -> Result<(), String> {
    screen::take_over();
    let outside = OUTSIDE.iter().flat_map(|(_, names)| *names).map(|&name| (name, nothing as *const ()));
    let hooks = [dice::HOOKS, screen::HOOKS, attacks::HOOKS, ends::HOOKS, hazards::HOOKS].concat();
    hooks.into_iter().chain(outside).try_for_each(|(name, ours)| replace(name, ours))
}

pub extern "C" fn nothing() -> usize {
    0
}

extern "C" fn alloc(bytes: u32) -> Ptr {
    allocate(bytes as usize)
}
