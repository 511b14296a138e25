//! The game's functions that we replace. No rule of the game is switched off.
//!
//! | Module | Replaces | Because |
//! |---|---|---|
//! | `dice` | The dice | Odds come from choosing the rolls |
//! | `screen` | The screen and the prompts | Nobody is playing |
//! | `system` | The heap, the clock and the files | Each run starts from the same memory, and writes nothing |
//! | `ends` | The end of the game, and the leaving of the level | Nothing of the scene is left to report |
//! | `choices` | What an action stands for, such as which attack or which square | The scene has made that choice |
//!
//! `watch` replaces nothing. It notes a creature's fate as the game's own function is called.

mod choices;
mod dice;
mod ends;
mod screen;
mod system;
mod watch;

use std::path::Path;

use super::build::library::Returned;
use super::family;

pub use choices::Step;
pub use ends::departure_is_put_off;
pub use screen::{CHOSEN, discard_messages, take_the_screen};
pub use system::{MIDNIGHT, OUR_SCRIPT, data_file};

/// Those that the game must not have even as it starts.
pub fn replace_the_surroundings(data: &Path) {
    system::replace(data);
    dice::replace();
    screen::replace();
}

pub fn replace_the_rest() {
    choices::replace();
    ends::replace();
    watch::replace();
    family::current().replace_functions();
}

pub extern "C" fn nothing() -> Returned {
    Returned::default()
}
