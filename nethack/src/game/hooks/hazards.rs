//! Stops the game once a trap has fired or a creature has gone under, and keeps falling rock to its victims.

use scene::{Action, Fate};

use super::Hook;
use crate::game::layout::*;
use crate::game::memory::Ptr;
use crate::game::session::{self, Pause, note};

pub const HOOKS: &[Hook] = &[
    ("set_utrap", hero_is_held as _),
    ("drown", hero_is_caught as _),
    ("lava_effects", hero_is_caught as _),
    ("blow_up_landmine", trap_fires as _),
    ("launch_obj", trap_fires as _),
    ("mselftouch", monster_falls as _),
    ("mondead", monster_dies as _),
    ("drop_boulder_on_monster", boulder_falls as _),
];

extern "C" fn hero_is_caught() -> ! {
    session::stop(Pause::Ended(Fate::Caught))
}

extern "C" fn hero_is_held(turns: u32, by: i32) {
    if turns > 0 && by != HELD_BY_WEB {
        hero_is_caught();
    }
    call!(set_utrap(turns, by));
}

extern "C" fn trap_fires() -> ! {
    note(|notes| notes.walker)
        .map_or_else(|| hero_is_caught(), |walker| session::stop(Pause::MonsterEnded(walker, Fate::Caught)))
}

/// The game looks at what a monster holds as it lands in a pit, and also as it changes shape.
extern "C" fn monster_falls() {
    if let Some(Action::Move { .. }) = session::action() {
        trap_fires();
    }
}

extern "C" fn monster_dies(monster: Ptr) {
    if note(|notes| notes.sinking) {
        trap_fires();
    }
    call!(mondead(monster));
}

/// What lands on an empty square is not observed, and its rolls would only multiply the paths.
extern "C" fn boulder_falls(x: i32, y: i32, confused: bool, by_hero: bool) -> bool {
    occupant_of([x as i8, y as i8]).get(POINTER) == Ptr::NULL
        || call!(drop_boulder_on_monster(x, y, confused, by_hero)).int() as u8 != 0
}
