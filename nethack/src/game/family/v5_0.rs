//! NetHack 5.0, and variants such as xNetHack.

use scene::{Action, Branch, Kind, Monster, Ruleset};

use super::Family;
use crate::game::build::library::Returned;
use crate::game::hooks::{OUR_SCRIPT, data_file, departure_is_put_off, nothing};
use crate::game::level::{SPARE, from_game};
use crate::game::memory::{Place, Ptr, allocate, c_string};
use crate::game::session::End;
use crate::game::stage::{self, Addresses};
use crate::game::tables::{species_named, tables};

pub struct V5_0;

impl Family for V5_0 {
    fn rules(&self) -> Ruleset {
        Ruleset::V5_0
    }

    fn runs(&self, module: &str) -> bool {
        !module.ends_with("v3_6")
    }

    fn renames(&self) -> &'static [(&'static str, &'static str)] {
        &[("attack", "do_attack"), ("Role.malenum", "Role.mnum"), ("Role.femalenum", "Role.mnum")]
    }

    /// Most variables are kept by their initial, as `gi.invent` is, or `svl.level` if they are saved.
    fn holders_of(&self, variable: &str) -> Vec<String> {
        ["g", "sv"].map(|prefix| format!("{prefix}{}", variable[..1].to_lowercase())).to_vec()
    }

    fn replace_functions(&self) {
        extern "C" fn schedule_goto(level: Ptr, how: i64, before: Ptr, after: Ptr) {
            departure_is_put_off(after);
            call!(schedule_goto(level, how, before, after));
        }
        extern "C" fn create_levelfile() -> Ptr {
            new!(NHFILE)
        }
        replace!(schedule_goto => schedule_goto, create_levelfile => create_levelfile, close_nhfile => nothing);
    }

    fn initialize(&self, read_options: fn()) {
        let arguments = allocate(2 * size_of::<Ptr>());
        arguments.write(c_string("nethack"));
        call!(early_init(1, arguments));
        read_options();
        call!(init_sound_disp_gamewindows());
    }

    fn empty_level(&self) {
        call!(stairway_free_all());
        call!(clear_regions());
        var!(level.flags.deathdrops).set(true);
    }

    /// Which of a variant's Quest levels are outdoors stands in their own files.
    fn flag_level(&self, place: &scene::Place) {
        let Some(outdoors) = var!(level.flags.outdoors?).filter(|_| place.branch == Branch::Quest) else {
            return;
        };
        let part = ["strt", "fila", "loca", "filb", "goal"][place.level as usize - 1];
        let file = data_file(&format!("{}-{part}.lua", var!(urole.filecode).pointer().text()));
        let script = std::fs::read_to_string(file).unwrap_or_default();
        let flags = script.split("des.level_flags(").skip(1).filter_map(|call| call.split(')').next());
        outdoors.set(flags.flat_map(|words| words.split('"')).any(|word| word == "outdoors"));
    }

    fn add_stairs(&self, [x, y]: [i8; 2], up: bool, to: Ptr) {
        call!(stairway_add(x, y, up, false, to));
    }

    fn species_name(&self, row: Ptr) -> Place {
        member!(row, permonst.pmnames).at(constant!(NEUTRAL))
    }

    fn schedule_portal(&self, to: Ptr) {
        call!(schedule_goto(to, constant!(UTOTYPE_PORTAL)));
    }

    /// A turn of the whole level would also have each fog cloud spread its vapour.
    fn give_turn(&self, monster: Ptr) -> Returned {
        call!(movemon_singlemon(monster))
    }

    fn took_time(&self, result: i32) -> bool {
        i64::from(result) & constant!(ECMD_TIME) != 0
    }

    fn equip_new_hero(&self) {
        call!(u_init_misc());
        call!(u_init_inventory_attrs());
    }

    fn dress_new_hero(&self) {
        call!(u_init_skills_discoveries());
    }

    fn ask(&self, question: Action) -> Option<End> {
        match question {
            Action::SpiderNest {} => Some(spider_nest()),
            Action::RopeGolemRemains {} => Some(rope_golem_remains()),
            _ => None,
        }
    }
}

/// Has the game's own script fill a room of one square.
fn spider_nest() -> End {
    OUR_SCRIPT.set(
        "for _, fill in ipairs(themeroom_fills) do
           if fill.name == 'Spider nest' then
             des.room({ x = 3, y = 3, xalign = 'center', yalign = 'center', w = 1, h = 1, lit = 1, contents = fill.contents })
           end
         end",
    );
    let monsters = var!(level.monlist).list().count();
    [var!(level.locations), var!(level.monsters), var!(ftrap)].into_iter().for_each(Place::clear);
    var!(nroom).set(0);
    var!(in_mklev).set(true);
    call!(init_rect());
    let sandbox = new!(nhl_sandbox_info);
    member!(sandbox, nhl_sandbox_info.flags).set(constant!(NHL_SB_SAFE));
    member!(sandbox, nhl_sandbox_info.memlimit).set(1 << 24);
    let lua = call!(nhl_init(sandbox)).pointer();
    call!(create_des_coder());
    ["themerms.lua", "touchstone.lua"]
        .into_iter()
        .for_each(|file| _ = call!(nhl_loadlua(lua, c_string(file))));
    let has_newcomer = var!(level.monlist).list().count() > monsters;
    End::Answered(match (var!(ftrap).is(), has_newcomer) {
        (false, _) => "no web",
        (true, false) => "empty web",
        (true, true) => "web with a spider",
    })
}

fn rope_golem_remains() -> End {
    let golem = Monster::new(species_named("rope golem"), from_game(SPARE));
    stage::floor_at(SPARE);
    var!(level.objlist).clear();
    call!(mondied(stage::creature(&golem, false, &mut Addresses::default())));
    let is_leash = |&item: &Ptr| Some(member!(item, obj.otyp).get()) == tables().kind(Kind::Leash);
    let leashes = var!(level.objlist).list().filter(is_leash).count();
    End::Answered(
        ["no leash", "one leash", "two leashes", "three leashes"].get(leashes).unwrap_or(&"more leashes"),
    )
}
