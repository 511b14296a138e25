//! Notes the fates that cannot be read from the game's memory afterwards. Each of these goes on to the game's own function.

use scene::{Action, Fate};

use crate::game::build::library::Returned;
use crate::game::memory::Ptr;
use crate::game::session::{self, befalls, note};

const HERO: Ptr = Ptr::NULL;

/// Has each function run a statement on its first two arguments, and then do what it does.
macro_rules! watch {
    ($($name:ident($first:pat, $second:pat) => $note:expr,)+) => {$({
        extern "C" fn watched(a: Ptr, b: i64, c: i64, d: i64, e: i64, f: i64) -> Returned {
            let ($first, $second) = (a, b as i32);
            $note;
            call!($name(a, b, c, d, e, f))
        }
        replace!($name => watched);
    })+};
}

pub fn replace() {
    watch! {
        drown(_, _) => befalls(HERO, Fate::Caught),
        lava_effects(_, _) => befalls(HERO, Fate::Caught),
        set_utrap(turns, by) => hero_is_held(turns.address() as u32, by),
        dotrap(_, _) => hero_meets_trap(),
        rehumanize(_, _) => befalls(HERO, Fate::Transformed),
        polymon(_, _) => befalls(HERO, Fate::Transformed),
        swallowed(_, _) => hero_is_swallowed(),
        blow_up_landmine(_, _) => trap_fires(),
        launch_obj(_, _) => trap_fires(),
        mselftouch(monster, _) => monster_falls(monster),
        rloc(monster, _) => befalls(monster, Fate::Caught),
    }
}

fn hero_is_held(turns: u32, by: i32) {
    if turns > 0 && i64::from(by) != constant!(TT_WEB) {
        befalls(HERO, Fate::Caught);
    }
}

fn hero_meets_trap() {
    if session::action() == Some(Action::Spin {}) {
        befalls(HERO, Fate::Caught);
    }
}

fn hero_is_swallowed() {
    if let Some(Action::Engulf { .. }) = session::action() {
        befalls(HERO, Fate::Engulfed);
    }
}

fn trap_fires() {
    befalls(note(|notes| notes.walker).unwrap_or(HERO), Fate::Caught);
}

/// The game looks at what a monster holds as it lands in a pit, and also as it changes shape.
fn monster_falls(monster: Ptr) {
    if note(|notes| notes.walker) == Some(monster) {
        befalls(monster, Fate::Caught);
    }
}
