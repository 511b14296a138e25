//! Asks the game for the things that `scene` takes as given.

use enumset::EnumSet;
use scene::{Gifts, Intrinsic, Scene, Square};

use super::codes::{self, own_property};
use super::level::{has_vision, to_game};
use super::memory::c_string;
use crate::Givens;

/// Those of the scene that is staged.
pub fn read(scene: &Scene) -> Givens {
    let has = |number| own_property(number).is();
    let is_given = |number| member!(var!(u.uprops).at(number).address, prop.extrinsic).is();
    let has_clear_path = |&square: &Square| {
        let ([x, y], [to_x, to_y]) = (to_game(scene.hero.at), to_game(square));
        call!(clear_path(x, y, to_x, to_y)).is_true()
    };
    let intrinsics = || Intrinsic::ALL.iter().copied().filter(|&one| has(codes::intrinsic(one))).collect();
    Givens {
        in_view: scene
            .map
            .squares()
            .filter(|&square| has_vision(to_game(square), constant!(COULD_SEE)))
            .collect(),
        with_clear_path: scene.map.squares().filter(has_clear_path).collect(),
        intrinsics: intrinsics(),
        from_items: Gifts {
            intrinsics: EnumSet::all().iter().filter(|&one| is_given(codes::intrinsic(one))).collect(),
            powers: EnumSet::all().iter().filter(|&one| codes::power(one).is_some_and(is_given)).collect(),
        },
        ac: super::stage::worked_out_ac(),
        blind: !has_vision(to_game(scene.hero.at), constant!(IN_SIGHT)),
        stunned: has(constant!(STUNNED)),
        resists_hallucination: has(constant!(HALLUC_RES)),
        levitating: has(constant!(LEVITATION)),
        difficulty: (call!(level_difficulty()).int() as i8).into(),
        carrying_capacity: call!(weight_cap()).int(),
        burdened: call!(near_capacity()).int() > 0,
        of_the_role: {
            own_property(constant!(WARNING)).set(0);
            call!(adjabil(0, scene.hero.level));
            (intrinsics(), has(constant!(FAST)), has(constant!(WARNING)))
        },
    }
}

/// Has the game build a level from one of 3.6's files, over a blank one.
pub fn load_level(file: &str) -> bool {
    var!(in_mklev).set(true);
    call!(load_special(c_string(&format!("{file}.lev")))).is_true()
}
