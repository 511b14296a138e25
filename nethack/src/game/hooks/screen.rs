//! The player's side: messages, prompts, and the game's reports of its own errors.

use std::cell::Cell;

use scene::Direction;

use super::{Hook, nothing};
use crate::game::layout::*;
use crate::game::memory::Ptr;
use crate::game::session::{self, Pause};

pub const HOOKS: &[Hook] = &[
    ("getobj", chosen_item as _),
    ("impossible", impossible as _),
    ("panic", impossible as _),
    ("worm_known", worm_is_in_view as _),
];

thread_local! {
    /// The item that the hero picks when asked for one.
    pub static CHOSEN: Cell<Ptr> = const { Cell::new(Ptr::NULL) };
}

pub fn take_over() {
    let (screen, function) = (global!(windowprocs), |ours: *const ()| Ptr::from_address(ours as usize));
    (windows::FIRST.0..windows::SIZE)
        .step_by(8)
        .for_each(|offset| screen.plus(offset).set(POINTER, function(nothing as _)));
    screen.set(windows::PRINT, function(print as _));
    screen.set(windows::RAW_PRINT, function(impossible as _));
    screen.set(windows::ASK, function(ask as _));
}

/// The game still writes each message out, and hands it over.
pub fn discard_messages() {
    global!(windowprocs).set(windows::PRINT, Ptr::from_address(nothing as *const () as usize));
}

extern "C" fn print(_window: i32, _style: i32, text: Ptr) {
    if !session::note(|notes| notes.sinking) {
        session::print(text.text());
    }
}

/// Answers a prompt for a direction with the action's, and any other with yes.
extern "C" fn ask(_question: Ptr, choices: Ptr) -> u8 {
    let toward = session::action().and_then(|action| action.direction()).unwrap_or(Direction::Oneself);
    if choices == Ptr::NULL { b"ykuhlbjn<>."[toward as usize] } else { b'y' }
}

extern "C" fn chosen_item() -> Ptr {
    CHOSEN.get()
}

extern "C" fn impossible(format: Ptr) -> ! {
    session::stop(Pause::Impossible(format))
}

/// A scene's worm has a tail that is on no square, so only its head can be seen.
extern "C" fn worm_is_in_view(worm: Ptr) -> bool {
    const IN_SIGHT: u8 = 2;
    let [x, y] = worm.get(monster::AT);
    global!(viz_array).get(POINTER).plus(8 * y as usize).get(POINTER).plus(x as usize).get(BYTE) & IN_SIGHT
        != 0
}
