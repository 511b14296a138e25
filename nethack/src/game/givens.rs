//! Asks the game for the things that `scene` takes as given.

use scene::{Action, Dice, Intrinsic, Random, Scene, Square};

use super::layout::*;
use super::memory::c_string;
use super::session::{Pause, Session};
use crate::Givens;

const STUNNED: usize = 13;
const HALLUCINATION_RESISTANCE: usize = 24;
const LEVITATION: usize = 47;

/// Those of the scene that is staged.
pub fn read(scene: &Scene) -> Givens {
    const COULD_SEE: u8 = 1;
    const IN_SIGHT: u8 = 2;
    let has = |number| property_of_hero(number).get(property::INTRINSIC) != 0;
    let vision = |square: Square| {
        let [x, y] = to_game(square);
        global!(viz_array).get(POINTER).plus(8 * y as usize).get(POINTER).plus(x as usize).get(BYTE)
    };
    let has_clear_path = |&square: &Square| {
        let ([x, y], [to_x, to_y]) = (to_game(scene.hero.at), to_game(square));
        call!(clear_path(x, y, to_x, to_y)).int() as u8 != 0
    };
    Givens {
        in_view: scene.map.squares().filter(|&square| vision(square) & COULD_SEE != 0).collect(),
        with_clear_path: scene.map.squares().filter(has_clear_path).collect(),
        intrinsics: Intrinsic::ALL.iter().copied().filter(|&one| has(property_number(one))).collect(),
        blind: vision(scene.hero.at) & IN_SIGHT == 0,
        stunned: has(STUNNED),
        resists_hallucination: has(HALLUCINATION_RESISTANCE),
        levitating: has(LEVITATION),
        difficulty: (call!(level_difficulty()).int() as i8).into(),
        carrying_capacity: call!(weight_cap()).int(),
        burdened: call!(near_capacity()).int() > 0,
    }
}

/// Has the game build a level from its file, over a blank one. `None` if it does not get far enough to tell.
pub fn forbids_teleport(session: &mut Session, file: &str) -> Option<bool> {
    let name = c_string(&format!("{file}.lev"));
    global!(in_mklev).set(BYTE, 1);
    // The hooks ask which action is under way, and none of them has anything to do with this one.
    let mut pause = session.start(Action::SpiderNest {}, false, move || Pause::Done {
        time_passed: call!(load_special(name)).int() as u8 != 0,
    });
    let mut dice = Random::new(0);
    while let Pause::Roll { die, .. } = pause {
        pause = session.resume(dice.roll(die.roll()));
    }
    // A few levels cannot be finished under our hooks. Its flags come first, so one that is set is still proof.
    let is_set = global!(level).is(level::NO_TELEPORT);
    (is_set || pause == Pause::Done { time_passed: true }).then_some(is_set)
}
