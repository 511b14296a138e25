//! Cuts a round of attacks down to those that the action asks for, and a pet's move at the start of a fight.

use scene::{Action, Fate, Method};

use crate::game::codes;
use crate::game::level::{from_game, read_square, square_of};
use crate::game::memory::Ptr;
use crate::game::session::{self, DONE, End, note};

pub fn replace() {
    replace!(getmattk => next_attack, swallowed => hero_is_swallowed, grow_up => gains_experience, monstone => becomes_statue);
    replace!(dog_move => pet_moves, mattackm => pet_attacks, mattacku => pet_attacks_hero);
}

extern "C" fn next_attack(attacker: Ptr, target: Ptr, slot: i32, results: Ptr, buffer: Ptr) -> Ptr {
    let attack = call!(getmattk(attacker, target, slot, results, buffer)).pointer();
    let engulfing = matches!(session::action(), Some(Action::Engulf { .. }));
    let wanted = codes::method(if engulfing { Method::Engulf } else { Method::Touch });
    let is_wanted = Some(member!(attack, attack.aatyp).get()) == wanted;
    let is_repeat = is_wanted && note(|notes| std::mem::replace(&mut notes.has_attacked, true));
    if is_wanted && !(engulfing && is_repeat) { attack } else { new!(attack) }
}

extern "C" fn hero_is_swallowed() {
    if let Some(Action::Engulf { .. }) = session::action() {
        session::stop(End::Hero(Fate::Engulfed));
    }
}

/// What the pet meets on its new square is another action's.
extern "C" fn pet_moves(pet: Ptr, after: i32) -> ! {
    call!(dog_move(pet, after));
    session::stop(DONE)
}

/// An attack from a distance is on no page.
extern "C" fn pet_attacks(pet: Ptr, target: Ptr) -> i32 {
    let [from, to] = [pet, target].map(|monster| from_game(read_square(square_of(monster))));
    if from.steps_to(to) == 1 {
        session::stop(End::Attacks(target));
    }
    0
}

extern "C" fn pet_attacks_hero() -> ! {
    session::stop(End::Attacks(var!(youmonst).address))
}

/// The winner of a fight stays as it is.
extern "C" fn gains_experience(monster: Ptr) -> Ptr {
    member!(monster, monst.data).pointer()
}

/// The death without the statue.
extern "C" fn becomes_statue(monster: Ptr) {
    call!(mondead(monster));
}
