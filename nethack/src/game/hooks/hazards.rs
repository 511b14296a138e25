//! Stops the game once a trap has fired or a creature has gone under, and keeps falling rock to its victims.

use scene::{Action, Fate};

use crate::game::build::library::Returned;
use crate::game::level::occupant_of;
use crate::game::memory::Ptr;
use crate::game::session::{self, End, note};

pub fn replace() {
    replace!(set_utrap => hero_is_held, drown => hero_is_caught, lava_effects => hero_is_caught);
    replace!(blow_up_landmine => trap_fires, launch_obj => trap_fires, mselftouch => monster_falls);
    replace!(mondead => monster_dies, drop_boulder_on_monster => boulder_falls);
}

extern "C" fn hero_is_caught() -> ! {
    session::stop(End::Hero(Fate::Caught))
}

extern "C" fn hero_is_held(turns: u32, by: i32) {
    if turns > 0 && i64::from(by) != constant!(TT_WEB) {
        hero_is_caught();
    }
    call!(set_utrap(turns, by));
}

extern "C" fn trap_fires() -> ! {
    note(|notes| notes.walker)
        .map_or_else(|| hero_is_caught(), |walker| session::stop(End::Monster(walker, Fate::Caught)))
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

/// What lands on an empty square is not observed.
extern "C" fn boulder_falls(x: i8, y: i8, confused: i64, by_hero: i64) -> Returned {
    if occupant_of([x, y]).is() {
        call!(drop_boulder_on_monster(x, y, confused, by_hero))
    } else {
        Returned::TRUE
    }
}
