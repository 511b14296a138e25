//! Stages the level: where it is, its terrain and its traps.

use scene::{Branch, Place, Room, Scene, Special, Square, Terrain};

use crate::game::boot::{branch_row, rogue_level, tower};
use crate::game::level::{SPARE, branch_number, elsewhere, level_numbered, square_at, to_game, write_square};
use crate::game::memory::Ptr;
use crate::game::{codes, family, hooks};

/// The level that is this many below the hero's.
fn below(levels: i64) -> Ptr {
    level_numbered(var!(u.uz.dnum).get(), var!(u.uz.dlevel).get() + levels)
}

pub fn level(place: &Place) {
    let branch = branch_number(place.branch).expect("a scene in a branch that the game lacks is declined");
    let here = match place.branch {
        Branch::Earth => var!(dungeon_topology.d_earth_level).address,
        Branch::Air => var!(dungeon_topology.d_air_level).address,
        Branch::Fire => var!(dungeon_topology.d_fire_level).address,
        Branch::Water => var!(dungeon_topology.d_water_level).address,
        Branch::Astral => var!(dungeon_topology.d_astral_level).address,
        _ => level_numbered(branch, place.level),
    };
    [var!(u.uz), var!(u.uz0)].into_iter().for_each(|level| level.copy_from(here));
    let reached = |branch| member!(branch_row(branch), dungeon.dunlev_ureached);
    reached(0).set(place.deepest.max(1));
    reached(branch).set(reached(branch).get().max(var!(u.uz.dlevel).get()));
    match place.special {
        Some(Special::Rogue) => rogue_level().into_iter().for_each(|level| level.copy_from(here)),
        Some(Special::WizardsTower) => {
            (0..).zip(tower()).for_each(|(nth, level)| level.copy_from(below(nth)));
            // The whole map is inside the tower.
            write_square([var!(dndest.nlx), var!(dndest.nly)], [1, 0]);
            write_square(
                [var!(dndest.nhx), var!(dndest.nhy)],
                [constant!(COLNO) as i8 - 1, constant!(ROWNO) as i8 - 1],
            );
        }
        None => {}
    }
    if place.level == 1 && matches!(place.branch, Branch::Mines | Branch::Gehennom) {
        family::current().add_stairs(SPARE, true, level_numbered(0, 1));
    }
    member!(var!(rooms).address, mkroom.rtype).set(codes::room(place.room));
    // The hero has been in the room for a while.
    var!(u.urooms).at(0).set(constant!(ROOMOFFSET));
    var!(u.ushops).at(0).set(if place.room == Room::Shop { constant!(ROOMOFFSET) } else { 0 });
    var!(level.flags.noteleport).set(place.forbids_teleport());
    var!(level.flags.sokoban_rules).set(place.branch == Branch::Sokoban);
    hooks::MIDNIGHT.set(place.midnight);
    var!(flags.moonphase).set(constant!(NEW_MOON) + if place.new_moon { 0 } else { 2 });
}

pub fn floor_at(at: [i8; 2]) {
    member!(square_at(at), rm.typ).set(codes::terrain(Terrain::Floor));
}

pub fn terrain(scene: &Scene) {
    for at in scene.map.squares() {
        let (square, terrain) = (square_at(to_game(at)), scene.map.at(at));
        member!(square, rm.typ).set(codes::terrain(terrain));
        member!(square, rm.lit).set(true);
        member!(square, rm.roomno).set(constant!(ROOMOFFSET));
        member!(square, rm.flags).set(match terrain {
            Terrain::Throne if scene.place.throne_looted => constant!(T_LOOTED),
            Terrain::ClosedDoor | Terrain::OpenDoor => codes::door(terrain),
            _ => 0,
        });
    }
    if scene.place.special == Some(Special::Rogue) {
        // There the hero sees just the room, and the squares round it.
        let (room, last) = (var!(rooms).address, scene.map.squares().last().unwrap_or(scene.hero.at));
        let inside = |corner: Square, step: i8| to_game(corner).map(|along| along + step);
        write_square([member!(room, mkroom.lx), member!(room, mkroom.ly)], inside(Square::new(0, 0), 1));
        write_square([member!(room, mkroom.hx), member!(room, mkroom.hy)], inside(last, -1));
        member!(room, mkroom.rlit).set(true);
    }
    // 3.6 keeps only the last staircase each way, and there only the hero's can matter.
    for (stairs, levels) in [(Terrain::Upstairs, -1), (Terrain::Downstairs, 1)] {
        let all = scene.map.squares().chain([scene.hero.at]).filter(|&at| scene.map.at(at) == stairs);
        all.for_each(|at| family::current().add_stairs(to_game(at), levels < 0, below(levels)));
    }
    for wanted in &scene.traps {
        let made = new!(trap);
        member!(made, trap.ntrap).set(var!(ftrap).pointer());
        write_square([member!(made, trap.tx), member!(made, trap.ty)], to_game(wanted.at));
        member!(made, trap.dst).copy_from(if wanted.kind.is_hole() { below(1) } else { elsewhere() });
        member!(made, trap.ttyp)
            .set(codes::trap(wanted.kind).expect("a scene with a trap that the game lacks is declined"));
        member!(made, trap.tseen).set(wanted.seen);
        member!(made, trap.madeby_u).set(wanted.yours);
        member!(made, trap.once).set(wanted.used);
        var!(ftrap).set(made);
    }
}
