//! Starts a game, and empties it so that any scene can be put in.

use std::fs;
use std::path::Path;

use scene::Branch;

use super::layout::*;
use super::memory::{Ptr, allocate, c_string};
use super::{facts, hooks, library};
use crate::Error;

const OPTIONS: &str = "name:Hero,role:archeologist,race:human,gender:male,align:neutral,pettype:none,\
    !autopickup,!legacy,!news,!bones,!sparkle";

/// A turn late enough that the alignment record has room to grow, and that every timed warning is due.
pub const NOW: i64 = 1_000_000;

pub fn boot(package: &Path) -> Result<(), Error> {
    let path = package.join("libnethack.so");
    let unfit =
        |cause: &dyn std::fmt::Display| Error::Unfit(format!("{} cannot be used: {cause}", path.display()));
    library::load(&path).map_err(|cause| unfit(&cause))?;
    if let Some((name, _)) = SIZES.iter().find(|&&(name, size)| library::size_of(name) != Some(size)) {
        return Err(unfit(&format_args!("its variable {name} has an unexpected layout")));
    }
    let version = call!(version_string(allocate(256))).pointer().text();
    if version != "3.6.7" {
        return Err(unfit(&format_args!("it is NetHack {version}, and not 3.6.7")));
    }
    hooks::replace_heap().map_err(|cause| unfit(&cause))?;
    // Starting a game fits the quest's monsters to its hero, and a scene's hero may have any role.
    let mut table = vec![0u8; species::SIZE * SPECIES_COUNT];
    Ptr::to(&mut table[..]).copy_from(global!(mons), table.len());
    start_game(package).map_err(|cause| unfit(&cause))?;
    global!(mons).copy_from(Ptr::to(&mut table[..]), table.len());
    hooks::replace_the_rest().map_err(|cause| unfit(&cause))?;
    empty_level();
    strip_hero();
    lay_out_dungeon();
    facts::check().first().map_or(Ok(()), |difference| Err(unfit(difference)))
}

/// Runs the game up to its first prompt. Its files are needed no longer than that.
fn start_game(package: &Path) -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    fs::copy(package.join("nethackdir/nhdat"), folder.path().join("nhdat"))?;
    ["perm", "record", "logfile", "xlogfile"]
        .iter()
        .try_for_each(|name| fs::write(folder.path().join(name), ""))?;
    fs::create_dir(folder.path().join("save"))?;

    let given = Ptr::to(vec![0u64; settings::SIZE / 8].leak());
    for (offset, text) in
        [(settings::FOLDER.0, &*folder.path().to_string_lossy()), (settings::OPTIONS.0, OPTIONS)]
    {
        given.plus(offset).copy_from(c_string(text), text.len());
    }
    given.set(settings::SEEDED, 1);
    let observation = Ptr::to(vec![0u64; 32].leak());
    call!(nle_start(observation, Ptr::NULL, given));
    let [x, _] = global!(u).get(you::AT);
    if x == 0 || global!(u).get(you::EXPERIENCE_LEVEL) != 1 || global!(u).get(you::NUTRITION) != 900 {
        return Err(std::io::Error::other("the game did not start as expected"));
    }
    Ok(())
}

fn empty_level() {
    let squares = || (0..COLUMNS).flat_map(|x| (0..ROWS).map(move |y| [x, y]));
    let blank_glyph = square_at([0, 0]).get(square::GLYPH);
    squares().for_each(|[x, y]| _ = call!(del_engr_at(x, y)));
    global!(level).clear(level::SIZE);
    global!(level).set_bits(level::REMEMBERED, true);
    squares().for_each(|at| square_at(at).set(square::GLYPH, blank_glyph));
    global!(ftrap).set(POINTER, Ptr::NULL);
    [global!(upstair), global!(dnstair), global!(sstairs)].iter().for_each(|stairs| stairs.clear(5));
    [global!(moves), global!(monstermoves)].iter().for_each(|clock| clock.set(LONG, NOW));
    global!(u).set(you::ROOMS, [0; 35]);
}

fn strip_hero() {
    let slots = [
        global!(invent),
        global!(uwep),
        global!(uswapwep),
        global!(uquiver),
        global!(uarm),
        global!(uarmc),
        global!(uarmh),
        global!(uarms),
        global!(uarmg),
        global!(uarmf),
        global!(uarmu),
        global!(uamul),
        global!(uleft),
        global!(uright),
    ];
    slots.iter().for_each(|slot| slot.set(POINTER, Ptr::NULL));
    global!(u).set(you::PROPERTIES, [0; 1632]);
    global!(u).set(you::HP_GAINS, [0; 30]);
    (0..KIND_COUNT as i16).for_each(|number| kind_row(number).set_bits(kind::IDENTIFIED, true));
    // Which ring is the silver one is shuffled in each game.
    kind_row(facts::kind_number(scene::Kind::SilverRing)).set_bits(kind::MATERIAL, facts::SILVER);
}

/// The game's number for a branch. The Planes are the levels of one.
pub fn branch_number(branch: Branch) -> i8 {
    (branch as i8).min(Branch::Earth as i8)
}

pub fn branch_row(branch: Branch) -> Ptr {
    global!(dungeons).plus(branch_number(branch) as usize * branch::SIZE)
}

/// Gives the branches the lengths and depths that scenes assume.
fn lay_out_dungeon() {
    let mut ledger = 0;
    for &branch in Branch::ALL.iter().filter(|branch| !branch.is_plane()) {
        let (row, (top, levels)) = (branch_row(branch), branch.extent());
        if row.get(branch::ENTRY) > 1 {
            row.set(branch::ENTRY, levels as i8);
        }
        row.set(branch::LEVELS, levels as i8);
        row.set(branch::TOP_DEPTH, top);
        row.set(branch::LEDGER_START, ledger);
        ledger += levels;
    }
    branch_row(Branch::Earth).set(branch::LEDGER_START, ledger);
    let (landmarks, nowhere) = (global!(dungeon_topology), [0, 99]);
    for landmark in [landmarks::ORACLE, landmarks::BIG_ROOM, landmarks::ROGUE, landmarks::MEDUSA] {
        landmarks.set(landmark, nowhere);
    }
    landmarks.set(landmarks::TOWER, [nowhere; 3]);
    landmarks.set(landmarks::CASTLE, [0, Branch::Dungeons.extent().1 as i8]);
    landmarks.set(landmarks::SANCTUM, [1, Branch::Gehennom.extent().1 as i8]);
}
