//! Stops the game where a page ends, and settles the choices that a scene makes for it.

use scene::{Action, Exit, Fate, Kind, TrapKind};

use super::nothing;
use crate::game::build::library::Returned;
use crate::game::codes;
use crate::game::level::to_game;
use crate::game::memory::{Ptr, c_string};
use crate::game::session::{self, End, note};
use crate::game::tables::tables;

pub fn replace() {
    replace!(done => hero_dies, rehumanize => hero_transforms, polymon => hero_transforms, dotrap => hero_meets_trap);
    replace!(safe_teleds => hero_teleports, random_teleport_level => level_below);
    replace!(goto_level => hero_sets_off, keepdogs => hero_leaves);
    replace!(rloc => monster_teleports, newcham => monster_transforms, mon_to_stone => golem_hardens);
    replace!(maketrap => trap_is_made, makemon => monster_is_made, mksobj => item_is_made);
}

extern "C" fn hero_dies() -> ! {
    session::stop(End::Hero(Fate::Dead))
}

extern "C" fn hero_transforms() -> ! {
    session::stop(End::Hero(Fate::Transformed))
}

extern "C" fn hero_meets_trap(trap: Ptr, flags: u32) {
    if let Some(Action::Spin {}) = session::action() {
        session::stop(End::Hero(Fate::Caught));
    }
    call!(dotrap(trap, flags));
}

extern "C" fn hero_teleports(how: i64) -> Returned {
    let Some(Action::Teleport { to, .. }) = session::action() else { session::stop(End::Hero(Fate::Caught)) };
    let [x, y] = to_game(to);
    call!(teleds(x, y, how));
    Returned::TRUE
}

fn depth(level: Ptr) -> i32 {
    (call!(depth(level)).int() as i8).into()
}

fn depth_here() -> i32 {
    depth(var!(u.uz).address)
}

extern "C" fn level_below() -> i32 {
    depth_here() + 1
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
    session::stop(End::Hero(match session::action() {
        Some(Action::Leave { by }) if by != Exit::Stairs => Fate::Left,
        _ if note(|notes| notes.destination).is_some_and(|level| depth(level) < depth_here()) => Fate::Rose,
        _ => Fate::Fell,
    }))
}

extern "C" fn monster_teleports(monster: Ptr) -> ! {
    session::stop(End::Monster(monster, Fate::Caught))
}

/// The new shape's own level, hit points and visibility are on no page, so the old ones are put back.
pub extern "C" fn monster_transforms(monster: Ptr, species: Ptr, how: i64, announce: i64) -> i32 {
    let kept = [
        member!(monster, monst.mhp),
        member!(monster, monst.mhpmax),
        member!(monster, monst.m_lev),
        member!(monster, monst.minvis),
    ];
    let kept = kept.map(|place| (place, place.get()));
    let changed = call!(newcham(monster, species, how, announce)).int();
    kept.into_iter().for_each(|(place, value)| place.set(value));
    if changed != 0 && !note(|notes| notes.hardening) {
        session::stop(End::Monster(monster, Fate::Transformed));
    }
    changed
}

extern "C" fn golem_hardens(golem: Ptr) -> ! {
    note(|notes| notes.hardening = true);
    call!(mon_to_stone(golem));
    session::stop(End::Monster(golem, Fate::Transformed))
}

extern "C" fn trap_is_made(x: i64, y: i64, code: i32) -> Returned {
    if let Some(Action::RandomTrap { kind }) = session::action() {
        let asked = kind.unwrap_or(TrapKind::Web);
        session::stop(End::Answered(if codes::trap(asked) == Some(code.into()) {
            asked.word()
        } else {
            "another trap"
        }));
    }
    call!(maketrap(x, y, code))
}

/// No monster joins a scene, as a dead Kop's relief would.
extern "C" fn monster_is_made(species: Ptr, x: i64, y: i64, flags: i64) -> Returned {
    match session::action() {
        Some(Action::PlaceWeb { .. } | Action::SpiderNest {}) => call!(makemon(species, x, y, flags)),
        _ => nothing(),
    }
}

extern "C" fn item_is_made(number: i32, init: i64, artifact: i64) -> Returned {
    let is_leash = || tables().kind(Kind::Leash) == Some(number.into());
    match session::action() {
        Some(Action::RandomItem { .. }) => {
            session::stop(End::Answered(if is_leash() { "leash" } else { "another item" }))
        }
        Some(Action::StartingKit { .. }) if is_leash() => session::stop(End::Answered("leash")),
        _ => call!(mksobj(number, init, artifact)),
    }
}
