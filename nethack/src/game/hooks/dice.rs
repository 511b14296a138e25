//! The game's dice, and the other things that it draws on from outside.

use std::cell::Cell;

use scene::{Action, Kind};

use super::Hook;
use crate::game::memory::Ptr;
use crate::game::session::{self, Die, note};

pub const HOOKS: &[Hook] = &[
    ("rn2", rn2 as _),
    ("rnd", rnd as _),
    ("d", d as _),
    ("rnl", rnl as _),
    ("isaac64_next_uint64", generator as _),
    ("resist", resist as _),
    ("midnight", midnight as _),
];

thread_local! {
/// What the game is told when it looks at the clock.
pub static MIDNIGHT: Cell<bool> = const { Cell::new(false) };
}

extern "C" fn rn2(sides: u32) -> u32 {
    // A quake's chasms are on no page, and each opens on a roll of 0.
    if matches!(session::action(), Some(Action::Apply { item, .. }) if item.kind == Kind::DrumOfEarthquake) {
        return sides - 1;
    }
    session::roll(if note(|notes| notes.plain_roll.take()).is_some() {
        Die::Luck(sides)
    } else {
        Die::Rn2(sides)
    })
}

extern "C" fn rnd(sides: u32) -> u32 {
    1 + session::roll(if note(|notes| std::mem::take(&mut notes.aiming)) {
        Die::ToHit(sides)
    } else {
        Die::Rnd(sides)
    })
}

extern "C" fn d(count: u32, sides: u32) -> u32 {
    note(|notes| notes.empty_throws += u32::from(count == 0 || sides == 0));
    session::roll(Die::D(count, sides))
}

/// How Luck bends a roll is the game's rule, so its own `rnl` runs, on a generator that gives our roll.
extern "C" fn rnl(sides: u32) -> i32 {
    let plain = session::roll(Die::Rnl(sides));
    note(|notes| notes.plain_roll = Some(plain));
    let result = call!(rnl(sides)).int();
    note(|notes| notes.plain_roll = None);
    result
}

/// Besides `rnl`, only the choice of hallucinated symbols and names still draws on it.
extern "C" fn generator() -> u64 {
    note(|notes| notes.plain_roll).unwrap_or(1).into()
}

extern "C" fn resist(monster: Ptr, class: i32, damage: i32, tell: i32) -> i32 {
    let resisted = call!(resist(monster, class, damage, tell)).int();
    note(|notes| notes.resisted = resisted != 0);
    resisted
}

extern "C" fn midnight() -> i32 {
    MIDNIGHT.get().into()
}
