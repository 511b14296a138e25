//! The game's functions that we replace: its surroundings, dice and screen, and whatever lies past our pages.

mod attacks;
mod dice;
mod ends;
mod hazards;
mod screen;
mod system;

use std::path::Path;

use scene::Action;

use super::build::library::Returned;
use super::memory::Ptr;
use super::{family, session};

pub use ends::{departure_is_put_off, monster_transforms};
pub use screen::{CHOSEN, discard_messages, take_the_screen};
pub use system::{MIDNIGHT, OUR_SCRIPT, data_file};

/// Those that the game must not have even as it starts.
pub fn replace_the_surroundings(data: &Path) {
    system::replace(data);
    dice::replace();
    screen::replace();
}

pub fn replace_the_rest() {
    attacks::replace();
    ends::replace();
    hazards::replace();
    family::current().replace_functions();
    leave_out();
}

/// Makes functions do nothing, since what they do is on no page.
fn leave_out() {
    // Drawing, and light, as every square is lit.
    replace!(newsym => nothing, flush_screen => nothing, bot => nothing, timebot => nothing);
    replace!(del_light_source => nothing, new_light_source => nothing, Sting_effects[?] => nothing);
    // Exercise and experience.
    replace!(exercise => nothing, more_experienced => nothing, newexplevel => nothing, adjabil => nothing);
    // Corpses, and who lives in a special room.
    replace!(corpse_chance => leaves_corpse, check_special_room => nothing);
    // What heat and cold do to a pack.
    replace!(destroy_item => nothing, destroy_mitem => nothing);
    // The stages of hunger, the cost of effort, and wounded legs.
    replace!(gethungry => nothing, newuhs => nothing, set_wounded_legs => nothing);
    // Fleeing, multiplying and summoning.
    replace!(monflee => nothing, split_mon => nothing, msummon => nothing);
    // What a new shape does to gear, and the rest of a hider's move.
    replace!(mon_break_armor => nothing, possibly_unwield => nothing, dochugw => nothing, fightm => nothing);
}

pub extern "C" fn nothing() -> Returned {
    Returned::default()
}

extern "C" fn leaves_corpse(monster: Ptr, killer: Ptr, was_swallowed: i64) -> Returned {
    match session::action() {
        Some(Action::RopeGolemRemains {}) => call!(corpse_chance(monster, killer, was_swallowed)),
        _ => nothing(),
    }
}
