//! Times the game's own C on one action, with nothing of ours counted that can be left out.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use scene::{Dice, Random};

use super::build::library::address_of;
use super::hooks::nothing;

thread_local! {
    static DICE: RefCell<Random> = RefCell::new(Random::new(0));
    static STARTED: Cell<Option<Instant>> = const { Cell::new(None) };
    static TAKEN: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// Gives the game the engine's generator, directly, and a screen that keeps nothing. There is no way back.
pub fn prepare() {
    let own_rnl = address_of("rnl").expect("the build has it");
    replace!(rn2 => rn2, rnd => rnd, d => d, isaac64_next_uint64 => generator, rnl => own_rnl);
    // These go over the whole level after each move, for the screen and the overview, and would be half of its time.
    replace!(vision_recalc[?] => nothing, recalc_mapseen[?] => nothing);
    replace!(newsym => nothing, flush_screen => nothing, bot => nothing);
    replace!(docrt[?] => nothing, cls[?] => nothing, show_glyph[?] => nothing, curs_on_u[?] => nothing);
    replace!(see_monsters[?] => nothing, see_objects[?] => nothing, see_traps[?] => nothing);
    replace!(set_mimic_blocking[?] => nothing, shieldeff[?] => nothing, tmp_at[?] => nothing);
    replace!(feel_newsym[?] => nothing, feel_location[?] => nothing, under_water[?] => nothing, under_ground[?] => nothing);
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
    DICE.with_borrow_mut(|dice| dice.below(sides))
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
