//! The game's functions that we replace: its dice, its heap, its screen, and the ends of our pages.

use std::cell::Cell;

use scene::{Action, Direction, Fate, TrapKind};

use super::layout::*;
use super::library::replace;
use super::memory::{Ptr, allocate};
use super::session::{self, Die, Pause};

/// Functions that are made to do nothing, since what they do is on no page.
const OUTSIDE: &[(&str, &[&str])] = &[
    ("drawing", &["newsym", "flush_screen", "bot", "timebot"]),
    ("exercise and experience", &["exercise", "more_experienced", "newexplevel"]),
    ("what a death leaves behind", &["corpse_chance", "relobj"]),
    ("light, as every square is lit", &["del_light_source", "new_light_source", "Sting_effects"]),
    ("who lives in a special room", &["check_special_room"]),
];

pub fn replace_heap() -> Result<(), String> {
    replace("alloc", alloc as _)?;
    replace("free", nothing as _)
}

pub fn replace_the_rest() -> Result<(), String> {
    let replacements: [(&str, *const ()); _] = [
        ("rn2", rn2 as _),
        ("rnd", rnd as _),
        ("d", d as _),
        ("rnl", rnl as _),
        ("isaac64_next_uint64", generator as _),
        ("getobj", chosen_item as _),
        ("impossible", impossible as _),
        ("panic", impossible as _),
        ("done", hero_dies as _),
        ("rehumanize", hero_transforms as _),
        ("dotrap", hero_meets_trap as _),
        ("maketrap", trap_is_made as _),
        ("makemon", monster_is_made as _),
        ("worm_known", worm_is_in_view as _),
    ];
    replacements.into_iter().try_for_each(|(name, ours)| replace(name, ours))?;
    OUTSIDE.iter().flat_map(|(_, names)| *names).try_for_each(|name| replace(name, nothing as _))?;

    let (screen, function) = (global!(windowprocs), |ours: *const ()| Ptr::from_address(ours as usize));
    (windows::FIRST.0..windows::SIZE)
        .step_by(8)
        .for_each(|offset| screen.plus(offset).set(POINTER, function(nothing as _)));
    screen.set(windows::PRINT, function(print as _));
    screen.set(windows::RAW_PRINT, function(impossible as _));
    screen.set(windows::ASK, function(ask as _));
    Ok(())
}

extern "C" fn nothing() -> usize {
    0
}

extern "C" fn alloc(bytes: u32) -> Ptr {
    allocate(bytes as usize)
}

thread_local! {
    /// The plain roll of an `rnl` that is under way.
    static RNL: Cell<Option<u32>> = const { Cell::new(None) };
    /// The item that the hero picks when asked for one.
    pub static CHOSEN: Cell<Ptr> = const { Cell::new(Ptr::NULL) };
}

extern "C" fn rn2(sides: u32) -> u32 {
    session::roll(if RNL.take().is_some() { Die::Luck(sides) } else { Die::Rn2(sides) })
}

extern "C" fn rnd(sides: u32) -> u32 {
    session::roll(Die::Rnd(sides)) + 1
}

extern "C" fn d(count: u32, sides: u32) -> u32 {
    session::roll(Die::D(count, sides))
}

/// How Luck bends a roll is the game's rule, so its own `rnl` runs, on a generator that gives our roll.
extern "C" fn rnl(sides: u32) -> i32 {
    RNL.set(Some(session::roll(Die::Rnl(sides))));
    let result = call!(rnl(sides)).int();
    RNL.set(None);
    result
}

/// Besides `rnl`, only the choice of hallucinated symbols and names still draws on it.
extern "C" fn generator() -> u64 {
    RNL.get().unwrap_or(1).into()
}

extern "C" fn print(_window: i32, _style: i32, text: Ptr) {
    session::print(text.text());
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

extern "C" fn hero_dies() -> ! {
    session::stop(Pause::Ended(Fate::Dead))
}

extern "C" fn hero_transforms() -> ! {
    session::stop(Pause::Ended(Fate::Transformed))
}

extern "C" fn hero_meets_trap(trap: Ptr, flags: u32) {
    if let Some(Action::Spin {}) = session::action() {
        session::stop(Pause::Ended(Fate::Caught));
    }
    call!(dotrap(trap, flags));
}

extern "C" fn trap_is_made(x: i32, y: i32, kind: i32) -> Ptr {
    if let Some(Action::RandomTrap {}) = session::action() {
        session::stop(Pause::Answered(if kind == TrapKind::Web as i32 + 1 { "web" } else { "another trap" }));
    }
    call!(maketrap(x, y, kind)).pointer()
}

/// No monster joins a scene, as a dead Kop's relief would.
extern "C" fn monster_is_made(species: Ptr, x: i32, y: i32, flags: i32) -> Ptr {
    match session::action() {
        Some(Action::PlaceWeb { .. }) => call!(makemon(species, x, y, flags)).pointer(),
        _ => Ptr::NULL,
    }
}

/// A scene's worm has a tail that is on no square, so only its head can be seen.
extern "C" fn worm_is_in_view(worm: Ptr) -> bool {
    const IN_SIGHT: u8 = 2;
    let [x, y] = worm.get(monster::AT);
    global!(viz_array).get(POINTER).plus(8 * y as usize).get(POINTER).plus(x as usize).get(BYTE) & IN_SIGHT
        != 0
}
