//! Starts a game, and empties it so that any scene can be put in.

use std::path::Path;
use std::sync::OnceLock;

use scene::{Branch, Class, Kind, Ruleset};

use super::level::{SPARE, branch_number, level_numbered, square_at};
use super::memory::{Place, Ptr, allocate, c_string};
use super::tables::{Tables, item_row, tables};
use super::{family, hooks};

const OPTIONS: &str = "name:Hero,role:archeologist,race:human,gender:male,align:neutral,pettype:none,\
    !autopickup,!legacy,!bones,!sparkle,!checkpoint";

/// A turn late enough that the alignment record has room to grow, and that every timed warning is due.
pub const NOW: i64 = 1_000_000;

/// The glyph that marks an unseen monster.
pub static MARKER: OnceLock<i64> = OnceLock::new();

/// The first hero's inventory. 3.6 uses up a role's list of starting items as it deals them, so no later archeologist
/// gets a true one.
pub static FIRST_KIT: OnceLock<Ptr> = OnceLock::new();

pub fn boot(data: &Path, rules: Ruleset) {
    hooks::replace_the_surroundings(data);
    family::current().initialize(|| {
        hooks::take_the_screen();
        call!(initoptions());
        call!(parseoptions(c_string(OPTIONS), true, false));
        hooks::take_the_screen();
        // A build may keep its data files loose, and not in one archive.
        call!(dlb_init?());
        call!(vision_init());
    });
    var!(iflags.window_inited).set(true);
    // The player means every step.
    var!(flags.paranoia_bits).clear();
    // Starting a game fits the quest's monsters to its hero, and a scene's hero may have any role.
    let species = allocate(var!(mons).size());
    species.copy_from(var!(mons).address, var!(mons).size());
    call!(newgame());
    var!(mons).copy_from(species);
    var!(program_state.in_moveloop).set(true);

    Tables::read(rules);
    hooks::replace_the_rest();
    empty_level();
    FIRST_KIT.get_or_init(|| var!(invent).pointer());
    strip_hero();
    lay_out_dungeon();
}

fn empty_level() {
    let glyph = |at| member!(square_at(at), rm.glyph);
    let blank = glyph([0, 0]).get();
    call!(map_invisible(SPARE[0], SPARE[1]));
    MARKER.get_or_init(|| glyph(SPARE).get());

    let (columns, rows) = (constant!(COLNO) as i8, constant!(ROWNO) as i8);
    let squares = || (0..columns).flat_map(|x| (0..rows).map(move |y| [x, y]));
    squares().for_each(|[x, y]| _ = call!(del_engr_at(x, y)));
    var!(level).clear();
    family::current().empty_level();
    var!(level.flags.hero_memory).set(true);
    squares().for_each(|at| glyph(at).set(blank));
    var!(moves).set(NOW);
    let rooms = [var!(u.urooms), var!(u.urooms0), var!(u.uentered), var!(u.ushops), var!(u.ushops0)];
    rooms.into_iter().chain([var!(ftrap)]).for_each(Place::clear);
}

fn strip_hero() {
    let hands = [var!(invent), var!(uwep), var!(uswapwep), var!(uquiver), var!(uleft), var!(uright)];
    let body = [
        var!(uarm),
        var!(uarmc),
        var!(uarmh),
        var!(uarms),
        var!(uarmg),
        var!(uarmf),
        var!(uarmu),
        var!(uamul),
    ];
    hands.into_iter().chain(body).chain([var!(u.uprops), var!(u.uhpinc)]).for_each(Place::clear);
    var!(objects).elements().for_each(|row| member!(row.address, objclass.oc_name_known).set(true));
    // Which ring is the silver one is shuffled in each game, and a scene says which it is.
    let rings =
        Kind::ALL.iter().filter(|kind| kind.class() == Class::Ring).filter_map(|&kind| tables().kind(kind));
    rings.for_each(|ring| member!(item_row(ring), objclass.oc_material).set(constant!(IRON)));
}

pub fn branch_row(number: i64) -> Ptr {
    var!(dungeons).at(number).address
}

/// Gives the branches the lengths and depths that scenes assume.
fn lay_out_dungeon() {
    for &branch in Branch::ALL.iter().filter(|branch| !branch.is_plane()) {
        let Some(row) = branch_number(branch).map(branch_row) else { continue };
        let (top, levels) = branch.extent();
        if member!(row, dungeon.entry_lev).get() > 1 {
            member!(row, dungeon.entry_lev).set(levels);
        }
        member!(row, dungeon.num_dunlevs).set(levels);
        member!(row, dungeon.depth_start).set(top);
    }
    var!(dungeons).elements().fold(0, |ledger, row| {
        member!(row.address, dungeon.ledger_start).set(ledger);
        ledger + member!(row.address, dungeon.num_dunlevs).get()
    });
    let landmarks = [
        var!(dungeon_topology.d_oracle_level),
        var!(dungeon_topology.d_bigroom_level),
        var!(dungeon_topology.d_medusa_level),
    ];
    landmarks
        .into_iter()
        .chain(tower())
        .chain(rogue_level())
        .for_each(|landmark| landmark.copy_from(level_numbered(0, 99)));
    member!(var!(dungeon_topology.d_stronghold_level).address, d_level.dlevel)
        .set(Branch::Dungeons.extent().1);
    member!(var!(dungeon_topology.d_sanctum_level).address, d_level.dlevel).set(Branch::Gehennom.extent().1);
}

/// The levels of the Wizard's tower, from its top.
pub fn tower() -> [Place; 3] {
    [
        var!(dungeon_topology.d_wiz1_level),
        var!(dungeon_topology.d_wiz2_level),
        var!(dungeon_topology.d_wiz3_level),
    ]
}

/// `None` in a variant that has dropped it.
pub fn rogue_level() -> Option<Place> {
    var!(dungeon_topology.d_rogue_level?)
}
