//! Stops the game where a page ends, and settles the choices that a scene makes for it.

use scene::{Action, Exit, Fate, Kind, TrapKind};

use super::Hook;
use crate::game::facts::kind_number;
use crate::game::layout::*;
use crate::game::memory::{Ptr, c_string};
use crate::game::session::{self, Pause, note};

pub const HOOKS: &[Hook] = &[
    ("done", hero_dies as _),
    ("rehumanize", hero_transforms as _),
    ("polymon", hero_transforms as _),
    ("dotrap", hero_meets_trap as _),
    ("safe_teleds", hero_teleports as _),
    ("random_teleport_level", level_below as _),
    ("schedule_goto", departure_is_put_off as _),
    ("goto_level", hero_sets_off as _),
    ("keepdogs", hero_leaves as _),
    ("rloc", monster_teleports as _),
    ("newcham", monster_transforms as _),
    ("mon_to_stone", golem_hardens as _),
    ("maketrap", trap_is_made as _),
    ("makemon", monster_is_made as _),
    ("mksobj", item_is_made as _),
];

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

extern "C" fn hero_teleports(allow_drag: bool) -> bool {
    let Some(Action::Teleport { to, .. }) = session::action() else {
        session::stop(Pause::Ended(Fate::Caught))
    };
    let [x, y] = to_game(to);
    call!(teleds(x, y, allow_drag));
    true
}

fn depth(level: Ptr) -> i32 {
    (call!(depth(level)).int() as i8).into()
}

fn depth_here() -> i32 {
    depth(global!(u).plus(you::LEVEL.0))
}

extern "C" fn level_below() -> i32 {
    depth_here() + 1
}

extern "C" fn departure_is_put_off(
    level: Ptr,
    by_stairs: bool,
    falling: bool,
    portal: i32,
    before: Ptr,
    after: Ptr,
) {
    let message = after.non_null().map(|text| c_string(&text.text()));
    note(|notes| notes.on_arrival = message);
    call!(schedule_goto(level, by_stairs, falling, portal, before, after));
}

extern "C" fn hero_sets_off(level: Ptr, by_stairs: bool, falling: bool, by_portal: bool) {
    note(|notes| notes.destination = Some(level));
    call!(goto_level(level, by_stairs, falling, by_portal));
}

extern "C" fn hero_leaves(pets_only: bool) -> ! {
    call!(keepdogs(pets_only));
    note(|notes| notes.on_arrival).into_iter().for_each(|message| session::print(message.text()));
    session::stop(Pause::Ended(match session::action() {
        Some(Action::Leave { by }) if by != Exit::Stairs => Fate::Left,
        _ if note(|notes| notes.destination).is_some_and(|level| depth(level) < depth_here()) => Fate::Rose,
        _ => Fate::Fell,
    }))
}

extern "C" fn monster_teleports(monster: Ptr) -> ! {
    session::stop(Pause::MonsterEnded(monster, Fate::Caught))
}

/// The new shape's own level, hit points and visibility are on no page, so the old ones are put back.
pub extern "C" fn monster_transforms(monster: Ptr, species: Ptr, by_zap: bool, announce: bool) -> i32 {
    let (hp, level, invisible) =
        (monster.get(monster::HP), monster.get(monster::LEVEL), monster.is(monster::INVISIBLE));
    note(|notes| notes.reshaping = true);
    let changed = call!(newcham(monster, species, by_zap, announce)).int();
    note(|notes| notes.reshaping = false);
    monster.set(monster::HP, hp);
    monster.set(monster::LEVEL, level);
    monster.set_bits(monster::INVISIBLE, invisible);
    if changed != 0 && !note(|notes| notes.hardening) {
        session::stop(Pause::MonsterEnded(monster, Fate::Transformed));
    }
    changed
}

extern "C" fn golem_hardens(golem: Ptr) -> ! {
    note(|notes| notes.hardening = true);
    call!(mon_to_stone(golem));
    session::stop(Pause::MonsterEnded(golem, Fate::Transformed))
}

extern "C" fn trap_is_made(x: i32, y: i32, kind: i32) -> Ptr {
    if let Some(Action::RandomTrap { .. }) = session::action() {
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

extern "C" fn item_is_made(kind: i32, init: bool, artifact: bool) -> Ptr {
    let is_leash = kind == i32::from(kind_number(Kind::Leash));
    match session::action() {
        Some(Action::RandomItem { .. }) => {
            session::stop(Pause::Answered(if is_leash { "leash" } else { "another item" }))
        }
        Some(Action::StartingKit { .. }) if is_leash => session::stop(Pause::Answered("leash")),
        _ => call!(mksobj(kind, init, artifact)).pointer(),
    }
}
