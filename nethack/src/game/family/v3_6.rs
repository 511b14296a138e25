//! NetHack 3.6, and variants such as EvilHack.

use scene::{Action, Ruleset};

use super::Family;
use crate::game::boot::NOW;
use crate::game::build::library::Returned;
use crate::game::hooks::{departure_is_put_off, nothing};
use crate::game::level::{occupant_of, read_square, square_of};
use crate::game::memory::{Place, Ptr};
use crate::game::session::End;

pub struct V3_6;

impl Family for V3_6 {
    fn rules(&self) -> Ruleset {
        Ruleset::V3_6_7
    }

    fn runs(&self, module: &str) -> bool {
        !module.ends_with("v5_0")
    }

    fn renames(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    fn holders_of(&self, _variable: &str) -> Vec<String> {
        Vec::new()
    }

    fn replace_functions(&self) {
        extern "C" fn schedule_goto(
            level: Ptr,
            by_stairs: i64,
            falling: i64,
            portal: i64,
            before: Ptr,
            after: Ptr,
        ) {
            departure_is_put_off(after);
            call!(schedule_goto(level, by_stairs, falling, portal, before, after));
        }
        /// A worm leaves its square with its segments. A scene's are on no square, and here that goes for the head's too.
        extern "C" fn wormgone(worm: Ptr) {
            call!(wormgone(worm));
            let occupant = occupant_of(read_square(square_of(worm)));
            if occupant.pointer() == worm {
                occupant.clear();
            }
        }
        replace!(schedule_goto => schedule_goto, create_levelfile => nothing, wormgone => wormgone);
    }

    fn initialize(&self, read_options: fn()) {
        call!(sys_early_init());
        read_options();
        call!(display_gamewindows());
    }

    fn empty_level(&self) {
        [var!(upstair), var!(dnstair), var!(sstairs)].into_iter().for_each(Place::clear);
        var!(monstermoves).set(NOW);
    }

    fn flag_level(&self, _place: &scene::Place) {}

    fn add_stairs(&self, [x, y]: [i8; 2], up: bool, to: Ptr) {
        let leaves_branch = member!(to, d_level.dnum).get() != var!(u.uz.dnum).get();
        let stairs = if leaves_branch {
            var!(sstairs)
        } else if up {
            var!(upstair)
        } else {
            var!(dnstair)
        }
        .address;
        member!(stairs, stairway.sx).set(x);
        member!(stairs, stairway.sy).set(y);
        member!(stairs, stairway.up).set(up);
        member!(stairs, stairway.tolev).copy_from(to);
    }

    fn species_name(&self, row: Ptr) -> Place {
        member!(row, permonst.mname)
    }

    fn schedule_portal(&self, to: Ptr) {
        call!(schedule_goto(to, false, false, true));
    }

    fn give_turn(&self, _monster: Ptr) -> Returned {
        call!(movemon())
    }

    fn took_time(&self, result: i32) -> bool {
        result != 0
    }

    fn equip_new_hero(&self) {
        call!(u_init());
    }

    fn ask(&self, _question: Action) -> Option<End> {
        None
    }
}
