//! The squares of the game's level, and the numbers of its levels.

use scene::{Branch, Square};

use super::memory::{Place, Ptr};

/// The map starts in the game's third column: the first is unused, and the second is kept for stone.
const LEFT: i8 = 2;

/// A square outside every scene's map.
pub const SPARE: [i8; 2] = [1, 10];

pub fn to_game(square: Square) -> [i8; 2] {
    [square.x + LEFT, square.y]
}

pub fn from_game([x, y]: [i8; 2]) -> Square {
    Square::new(x - LEFT, y)
}

pub fn read_square(pair: [Place; 2]) -> [i8; 2] {
    pair.map(|coordinate| coordinate.get() as i8)
}

pub fn write_square(pair: [Place; 2], at: [i8; 2]) {
    pair.into_iter().zip(at).for_each(|(coordinate, value)| coordinate.set(value));
}

pub fn heros_square() -> [Place; 2] {
    [var!(u.ux), var!(u.uy)]
}

pub fn square_of(monster: Ptr) -> [Place; 2] {
    [member!(monster, monst.mx), member!(monster, monst.my)]
}

pub fn square_at([x, y]: [i8; 2]) -> Ptr {
    var!(level.locations).at(x).at(y).address
}

/// Where the level keeps the pointer to the monster on a square.
pub fn occupant_of([x, y]: [i8; 2]) -> Place {
    var!(level.monsters).at(x).at(y)
}

/// Whether the hero's vision of a square has this bit.
pub fn has_vision([x, y]: [i8; 2], bit: i64) -> bool {
    let row: Ptr = var!(viz_array).pointer().plus(size_of::<Ptr>() * y as usize).read();
    i64::from(row.plus(x as usize).read::<u8>()) & bit != 0
}

/// The game's number for a branch. The Planes are the levels of one.
pub fn branch_number(branch: Branch) -> Option<i64> {
    let word = if branch.is_plane() { "planes" } else { branch.word() };
    let is_named =
        |row: Place| member!(row.address, dungeon.dname).address.text().to_lowercase().ends_with(word);
    var!(dungeons).elements().position(is_named).map(|number| number as i64)
}

/// A new `d_level`.
pub fn level_numbered(branch: i64, level: impl Into<i64>) -> Ptr {
    let made = new!(d_level);
    member!(made, d_level.dnum).set(branch);
    member!(made, d_level.dlevel).set(level);
    made
}

/// Where every portal leads: the top of the Gnomish Mines.
pub fn elsewhere() -> Ptr {
    level_numbered(var!(dungeon_topology.d_mines_dnum).get(), 1)
}
