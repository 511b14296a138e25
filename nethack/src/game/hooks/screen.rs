//! The player's side: messages, prompts, and the game's reports of its own errors.

use std::cell::Cell;

use scene::{Action, Direction};

use super::nothing;
use crate::game::level::{has_vision, read_square, square_of};
use crate::game::memory::{Place, Ptr, allocate, c_string};
use crate::game::session::{self, End};

thread_local! {
    /// The item that the hero picks when asked for one.
    pub static CHOSEN: Cell<Ptr> = const { Cell::new(Ptr::NULL) };
}

pub fn replace() {
    replace!(flush_screen => nothing, bot => nothing, timebot => nothing);
    replace!(getobj => chosen_item, impossible => error, panic => error);
    replace!(worm_known => worm_is_in_view, see_wsegs => nothing);
}

fn point(function: Place, ours: *const ()) {
    function.address.write(ours);
}

pub fn take_the_screen() {
    let (all, first) = (var!(windowprocs), var!(windowprocs.win_init_nhwindows).address.address());
    all.clear();
    var!(windowprocs.name).set(c_string("touchstone"));
    let functions = (first..all.address.address() + all.size()).step_by(size_of::<Ptr>());
    functions.for_each(|function| Ptr::from_address(function).write(nothing as *const ()));
    point(var!(windowprocs.win_putstr), print as _);
    point(var!(windowprocs.win_raw_print), print_raw as _);
    point(var!(windowprocs.win_yn_function), ask as _);
}

/// The game still writes each message out, and hands it over.
pub fn discard_messages() {
    point(var!(windowprocs.win_putstr), nothing as _);
}

extern "C" fn print(_window: i32, _style: i32, text: Ptr) {
    session::print(text.text());
}

/// Once the game has its windows, it goes round them only when something is wrong.
extern "C" fn print_raw(text: Ptr) {
    match session::action() {
        Some(_) => session::stop(End::Error(text)),
        None => session::print(text.text()),
    }
}

/// Answers a prompt for a direction, or for whether to hide or spin, with the action's, and any other with yes.
extern "C" fn ask(_question: Ptr, choices: Ptr) -> u8 {
    use Direction::*;
    match session::action().and_then(|action| action.direction()).unwrap_or(Oneself) {
        _ if choices.text().starts_with("hs") => {
            if session::action() == Some(Action::Spin {}) {
                b's'
            } else {
                b'h'
            }
        }
        _ if choices != Ptr::NULL => b'y',
        Northwest => b'y',
        North => b'k',
        Northeast => b'u',
        West => b'h',
        East => b'l',
        Southwest => b'b',
        South => b'j',
        Southeast => b'n',
        Up => b'<',
        Down => b'>',
        Oneself => b'.',
    }
}

extern "C" fn chosen_item() -> Ptr {
    CHOSEN.get()
}

/// It takes `printf`'s arguments, of which only those in registers can be had.
extern "C" fn error(format: Ptr, a: i64, b: i64, c: i64, d: i64, e: i64) -> ! {
    const MOST: usize = 500;
    if format.text().matches('%').count() > 5 {
        session::stop(End::Error(format));
    }
    let text = allocate(MOST);
    // SAFETY: the game gave these arguments for this format.
    unsafe { libc::snprintf(text.raw(), MOST, format.raw(), a, b, c, d, e) };
    session::stop(End::Error(text))
}

/// A scene's worm has a tail that is on no square, so only its head is seen or drawn.
extern "C" fn worm_is_in_view(worm: Ptr) -> bool {
    has_vision(read_square(square_of(worm)), constant!(IN_SIGHT))
}
