//! Cuts a round of attacks down to those that the action asks for, and a pet's move at the start of a fight.

use scene::{Action, Fate, Method};

use super::Hook;
use crate::game::facts::method_code;
use crate::game::layout::*;
use crate::game::memory::{Ptr, allocate};
use crate::game::session::{self, Pause, note};

pub const HOOKS: &[Hook] = &[
    ("getmattk", next_attack as _),
    ("swallowed", hero_is_swallowed as _),
    ("dog_move", pet_moves as _),
    ("mattackm", pet_attacks as _),
    ("mattacku", pet_attacks_hero as _),
    ("grow_up", gains_experience as _),
    ("monstone", becomes_statue as _),
];

extern "C" fn next_attack(attacker: Ptr, target: Ptr, slot: i32, results: Ptr, buffer: Ptr) -> Ptr {
    let attack = call!(getmattk(attacker, target, slot, results, buffer)).pointer();
    let engulfing = matches!(session::action(), Some(Action::Engulf { .. }));
    let is_wanted = attack.get(BYTE) == method_code(if engulfing { Method::Engulf } else { Method::Touch });
    let is_made = note(|notes| {
        notes.aiming = is_wanted && !(engulfing && notes.has_attacked);
        notes.has_attacked |= is_wanted;
        notes.aiming
    });
    if is_made { attack } else { allocate(4) }
}

extern "C" fn hero_is_swallowed() {
    if let Some(Action::Engulf { .. }) = session::action() {
        session::stop(Pause::Ended(Fate::Engulfed));
    }
}

/// What the pet meets on its new square is another action's.
extern "C" fn pet_moves(pet: Ptr, after: i32) -> ! {
    call!(dog_move(pet, after));
    session::stop(Pause::Done { time_passed: true })
}

/// An attack from a distance is on no page.
extern "C" fn pet_attacks(pet: Ptr, target: Ptr) -> i32 {
    if from_game(pet.get(monster::AT)).steps_to(from_game(target.get(monster::AT))) == 1 {
        session::stop(Pause::Attacks(target));
    }
    0
}

extern "C" fn pet_attacks_hero() -> ! {
    session::stop(Pause::Attacks(global!(youmonst)))
}

/// The winner of a fight stays as it is.
extern "C" fn gains_experience(monster: Ptr) -> Ptr {
    monster.get(monster::SPECIES)
}

/// The death without the statue.
extern "C" fn becomes_statue(monster: Ptr) {
    call!(mondead(monster));
}
