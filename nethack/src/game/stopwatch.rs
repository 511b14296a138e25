//! Times the game's own C on one action, with nothing of ours counted that can be left out.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use scene::{Action, Dice, Kind, Random};

use super::hooks::nothing;
use super::library::{address_of, replace};
use super::session;

/// What the game draws with, besides the functions that are always off. The first two go over the whole level after
/// each move, for the screen and the overview, and would be half of its time.
const DISPLAY: &[&str] = &[
    "vision_recalc",
    "recalc_mapseen",
    "docrt",
    "cls",
    "see_monsters",
    "see_objects",
    "see_traps",
    "set_mimic_blocking",
    "shieldeff",
    "tmp_at",
    "feel_newsym",
    "feel_location",
    "under_water",
    "under_ground",
    "show_glyph",
    "curs_on_u",
];

thread_local! {
    static DICE: RefCell<Random> = RefCell::new(Random::new(0));
    static STARTED: Cell<Option<Instant>> = const { Cell::new(None) };
    static TAKEN: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// Gives the game the engine's generator, directly, and a screen that keeps nothing. There is no way back.
pub fn prepare() {
    let dice: [(&str, *const ()); 5] = [
        ("rn2", rn2 as _),
        ("rnd", rnd as _),
        ("d", d as _),
        ("isaac64_next_uint64", generator as _),
        ("rnl", address_of("rnl") as _),
    ];
    for (name, ours) in dice.into_iter().chain(DISPLAY.iter().map(|&name| (name, nothing as _))) {
        replace(name, ours).expect("the game has been found to be the expected build");
    }
}

pub fn seed(seed: u64) {
    DICE.set(Random::new(seed));
}

pub fn start() {
    STARTED.set(Some(Instant::now()));
}

/// Does nothing unless it is running.
pub fn stop() {
    if let Some(started) = STARTED.take() {
        TAKEN.set(started.elapsed());
    }
}

pub fn taken() -> Duration {
    TAKEN.get()
}

extern "C" fn rn2(sides: u32) -> u32 {
    // As when odds are worked out, a quake opens no chasm.
    let quake = sides > 3
        && matches!(session::action(), Some(Action::Apply { item, .. }) if item.kind == Kind::DrumOfEarthquake);
    if quake { sides - 1 } else { DICE.with_borrow_mut(|dice| dice.below(sides)) }
}

extern "C" fn rnd(sides: u32) -> u32 {
    1 + DICE.with_borrow_mut(|dice| dice.below(sides))
}

extern "C" fn d(count: i32, sides: i32) -> i32 {
    if sides == 0 { 0 } else { DICE.with_borrow_mut(|dice| dice.total(count, sides)) }
}

extern "C" fn generator() -> u64 {
    DICE.with_borrow_mut(|dice| dice.below(u32::MAX)).into()
}
