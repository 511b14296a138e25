//! Makes the choices that an action stands for: which attack, which square, which level, and which part of a move.

use scene::{Action, Fate, Kind, Method, TrapKind};

use crate::game::build::library::Returned;
use crate::game::codes;
use crate::game::level::{from_game, occupant_of, read_square, square_of, to_game};
use crate::game::memory::Ptr;
use crate::game::session::{self, DONE, End, note};
use crate::game::tables::tables;

pub fn replace() {
    replace!(getmattk => next_attack, safe_teleds => hero_teleports, random_teleport_level => level_below);
    replace!(getpos => hero_picks_a_square);
    replace!(dog_move => monster_picks_a_square, mattackm => pet_attacks, mattacku => pet_attacks_hero);
    replace!(dochugw => hider_gives_up, fightm => hider_gives_up, maketrap => trap_is_made, mksobj => item_is_made);
}

/// Of a round, the action is the touches or the first engulfing.
extern "C" fn next_attack(attacker: Ptr, target: Ptr, slot: i32, results: Ptr, buffer: Ptr) -> Ptr {
    let attack = call!(getmattk(attacker, target, slot, results, buffer)).pointer();
    let engulfing = matches!(session::action(), Some(Action::Engulf { .. }));
    let wanted = codes::method(if engulfing { Method::Engulf } else { Method::Touch });
    let is_wanted = Some(member!(attack, attack.aatyp).get()) == wanted;
    let is_repeat = is_wanted && note(|notes| std::mem::replace(&mut notes.has_attacked, true));
    if is_wanted && !(engulfing && is_repeat) { attack } else { new!(attack) }
}

extern "C" fn hero_teleports(how: i64) -> Returned {
    let Some(Action::Teleport { to, .. }) = session::action() else {
        session::befalls(Ptr::NULL, Fate::Caught);
        return call!(safe_teleds(how));
    };
    let [x, y] = to_game(to);
    call!(teleds(x, y, how));
    Returned::TRUE
}

/// With teleport control. The square that is offered is the hero's own.
extern "C" fn hero_picks_a_square(square: Ptr) -> i32 {
    if let Some(Action::Teleport { to, .. }) = session::action() {
        let [x, y] = to_game(to);
        member!(square, coord.x).set(x);
        member!(square, coord.y).set(y);
    } else {
        session::befalls(Ptr::NULL, Fate::Caught);
    }
    0
}

extern "C" fn level_below() -> i32 {
    super::ends::depth(var!(u.uz).address) + 1
}

/// A step whose square is given. The game leaves the choice of square to one function only for a pet with no tail, so
/// the monster passes for one until then.
#[derive(Clone, Copy)]
pub struct Step {
    to: [i8; 2],
    tameness: i64,
    tail: i64,
}

impl Step {
    pub fn take(monster: Ptr, to: [i8; 2]) {
        let (tameness, tail) = (member!(monster, monst.mtame), member!(monster, monst.wormno));
        note(|notes| notes.step = Some(Self { to, tameness: tameness.get(), tail: tail.get() }));
        tameness.set(1);
        tail.set(0);
        call!(m_move(monster, 0));
        Self::unmask(monster);
    }

    fn unmask(monster: Ptr) -> Option<[i8; 2]> {
        let step = note(|notes| notes.step.take())?;
        member!(monster, monst.mtame).set(step.tameness);
        member!(monster, monst.wormno).set(step.tail);
        Some(step.to)
    }
}

/// The action `roam` is a pet's choice of square, and `move` is what comes of a step.
extern "C" fn monster_picks_a_square(monster: Ptr, after: i32) -> i32 {
    const MOVED: i32 = 1;
    let Some([x, y]) = Step::unmask(monster) else {
        call!(dog_move(monster, after));
        session::stop(DONE)
    };
    occupant_of(read_square(square_of(monster))).clear();
    call!(place_monster(monster, x, y));
    if member!(monster, monst.wormno).is() {
        // The game keeps a second note of where a worm's head is.
        call!(initworm(monster, call!(count_wsegs(monster)).int()));
    }
    note(|notes| notes.walker = Some(monster));
    MOVED
}

/// A pet's choice of whom to fight is the answer. A shot from a distance is no choice of square.
extern "C" fn pet_attacks(pet: Ptr, target: Ptr) -> i32 {
    if !matches!(session::action(), Some(Action::Roam { .. })) {
        return call!(mattackm(pet, target)).int();
    }
    let [from, to] = [pet, target].map(|monster| from_game(read_square(square_of(monster))));
    if from.steps_to(to) == 1 {
        session::stop(End::Attacks(target));
    }
    0
}

extern "C" fn pet_attacks_hero() -> ! {
    session::stop(End::Attacks(var!(youmonst).address))
}

/// The action `hide` is a monster's try at hiding, and not the move that it makes otherwise.
extern "C" fn hider_gives_up() -> ! {
    session::stop(DONE)
}

/// The first trap or item that is made answers a question about what the game makes.
extern "C" fn trap_is_made(x: i64, y: i64, code: i32) -> Returned {
    if let Some(Action::RandomTrap { kind }) = session::action() {
        let asked = kind.unwrap_or(TrapKind::Web);
        let is_asked = codes::trap(asked) == Some(code.into());
        session::stop(End::Answered(if is_asked { asked.word() } else { "another trap" }));
    }
    call!(maketrap(x, y, code))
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
