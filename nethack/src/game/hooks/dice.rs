//! The game's dice. Every roll is passed on as it is made, with the place in the code that makes it.

use scene::Roll;

use crate::game::memory::c_string;
use crate::game::session::{self, End, note};

pub fn replace() {
    replace!(rn2 => rn2, rnd => rnd, d => d, rnl => rnl, isaac64_next_uint64 => generator, init_random => super::nothing);
}

/// Defines a function that goes on to another with its own return address as the third argument.
macro_rules! with_caller {
    ($($name:ident => $next:ident),*) => {$(
        #[unsafe(naked)]
        extern "C" fn $name() {
            #[cfg(target_arch = "x86_64")]
            std::arch::naked_asm!("mov rdx, [rsp]", "jmp {}", sym $next);
            #[cfg(target_arch = "aarch64")]
            std::arch::naked_asm!("mov x2, x30", "b {}", sym $next);
        }
    )*};
}

with_caller!(rn2 => below, rnd => from_one, d => total, rnl => with_luck);

fn die(sides: i32, caller: usize) -> u32 {
    if sides < 1 {
        session::stop(End::Error(c_string(&format!("it rolled a die with {sides} sides"))));
    }
    session::roll(Roll::Below(sides as u32), caller)
}

extern "C" fn below(sides: i32, _: usize, caller: usize) -> u32 {
    die(sides, caller)
}

extern "C" fn from_one(sides: i32, _: usize, caller: usize) -> u32 {
    1 + die(sides, caller)
}

extern "C" fn total(count: u32, sides: u32, caller: usize) -> u32 {
    if sides == 0 { count } else { session::roll(Roll::Dice(count, sides), caller) }
}

/// How Luck bends a roll is the game's rule, so its own `rnl` runs, on a generator that gives our roll.
extern "C" fn with_luck(sides: i32, _: usize, caller: usize) -> i32 {
    let plain = die(sides, caller);
    note(|notes| notes.plain_roll = Some(plain));
    call!(rnl(sides)).int()
}

/// Besides `rnl`, only the choice of hallucinated symbols and names still draws on it.
extern "C" fn generator() -> u64 {
    note(|notes| notes.plain_roll.take()).unwrap_or(1).into()
}
