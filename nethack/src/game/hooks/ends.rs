//! Stops the game where it is over, or where the hero leaves the level.

use scene::{Action, Exit, Fate};

use crate::game::memory::{Ptr, c_string};
use crate::game::session::{self, End, note};

pub fn replace() {
    replace!(can_make_bones => game_is_over, goto_level => hero_sets_off, keepdogs => hero_leaves);
}

/// The game asks this first, once nothing has saved the hero.
extern "C" fn game_is_over() -> ! {
    session::stop(End::Hero(Fate::Dead))
}

pub fn depth(level: Ptr) -> i32 {
    (call!(depth(level)).int() as i8).into()
}

/// Keeps what is to be said on arrival, which is past where the game is stopped.
pub fn departure_is_put_off(on_arrival: Ptr) {
    let message = on_arrival.non_null().map(|text| c_string(&text.text()));
    note(|notes| notes.on_arrival = message);
}

extern "C" fn hero_sets_off(level: Ptr, by_stairs: i64, falling: i64, by_portal: i64) {
    note(|notes| notes.destination = Some(level));
    call!(goto_level(level, by_stairs, falling, by_portal));
}

extern "C" fn hero_leaves(pets_only: i64) -> ! {
    call!(keepdogs(pets_only));
    note(|notes| notes.on_arrival).into_iter().for_each(|message| session::print(message.text()));
    let is_above = |level| depth(level) < depth(var!(u.uz).address);
    session::stop(End::Hero(match session::action() {
        Some(Action::Leave { by }) if by != Exit::Stairs => Fate::Left,
        _ if note(|notes| notes.destination).is_some_and(is_above) => Fate::Rose,
        _ => Fate::Fell,
    }))
}
