//! The map as one flat array, so that a square's terrain, trap and occupant are a single load.

use std::ops::{Index, IndexMut};

use scene::{Map, Scene, Square, Terrain, Trap, TrapKind};

use crate::cell::{Cell, Contents, Mark};
use crate::patch::Patch;

/// Stone lies this deep around the map, so that no [`Patch`] needs a test for the edge.
const BORDER: usize = 2;
/// The cells go column by column, and the border under one column is also the border over the next.
const COLUMN: usize = (Map::MAX_HEIGHT + BORDER).next_multiple_of(8);
const CELLS: usize = (Map::MAX_WIDTH + 2 * BORDER) * COLUMN + BORDER;

/// It has room for the largest map, which makes finding a cell a sum of constants with nothing to load first.
pub struct Board {
    cells: [Cell; CELLS],
    /// The cells past this many are stone.
    extent: usize,
    /// The squares that have ever had a trap lie within these, so that listing the traps need not read them all.
    trapped: Corners,
    /// Whether any terrain has changed since it was loaded.
    pub is_altered: bool,
    /// Whether any square is water or lava, which no step changes.
    pub has_liquid: bool,
}

#[derive(Clone, Copy)]
struct Corners {
    first: Square,
    last: Square,
}

impl Board {
    pub fn new(scene: &Scene) -> Self {
        let mut board = Self {
            cells: [Cell::bare(Terrain::Stone); CELLS],
            extent: (scene.map.width() + BORDER) * COLUMN,
            trapped: Corners { first: Square::new(i8::MAX, i8::MAX), last: Square::new(-1, -1) },
            is_altered: false,
            has_liquid: false,
        };
        for square in scene.map.squares() {
            board[square] = Cell::bare(scene.map.at(square));
            board.has_liquid |= scene.map.at(square).is_liquid();
        }
        scene.traps.iter().for_each(|&trap| board.set(trap));
        scene.floor.iter().for_each(|lying| board[lying.at].mark(Mark::Littered, true));
        board
    }

    #[inline]
    pub fn set(&mut self, Trap { at, kind, seen, yours, used }: Trap) {
        let cell = &mut self[at];
        cell.lay(kind);
        cell.mark(Mark::Seen, seen);
        cell.mark(Mark::Yours, yours);
        cell.mark(Mark::Used, used);
        let Corners { first, last } = &mut self.trapped;
        *first = Square::new(first.x.min(at.x), first.y.min(at.y));
        *last = Square::new(last.x.max(at.x), last.y.max(at.y));
    }

    /// Puts a web that the hero knows of in place of any other trap.
    #[inline]
    pub fn lay_web(&mut self, at: Square, yours: bool) {
        self.set(Trap { at, kind: TrapKind::Web, seen: true, yours, used: false });
    }

    /// False only if it has none.
    #[inline]
    pub fn has_traps(&self) -> bool {
        self.trapped.last.y >= 0
    }

    /// In reading order, which leaves a scene nothing to sort.
    pub fn traps(&self) -> impl Iterator<Item = Trap> {
        let Corners { first, last } = self.trapped;
        let squares =
            (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Square::new(x, y)));
        squares.filter_map(|at| {
            let cell = self[at];
            Some(Trap { at, kind: cell.trap?, seen: cell.seen(), yours: cell.yours(), used: cell.used() })
        })
    }

    /// The neighbours of a square that have none of these.
    #[inline(always)]
    pub fn around_without(&self, center: Square, unwanted: Contents) -> Patch {
        let corner = offset(center).wrapping_sub(COLUMN + 1);
        // This one test stands for that of each cell. A fourth row is read and ignored.
        assert!(corner < CELLS - 2 * COLUMN - 3, "the map has a border");
        let cells = &self.cells[corner..];
        let column = |x: usize| unwanted.missing_from(std::array::from_fn(|y| cells[x * COLUMN + y]));
        Patch::around(center, [column(0), column(1), column(2)])
    }

    /// Those that have any.
    #[inline(always)]
    pub fn around_with(&self, center: Square, wanted: Contents) -> Patch {
        Patch::around(center, [0b111; 3]) - self.around_without(center, wanted)
    }

    /// Whether rock pinches the diagonal between two neighbours.
    #[inline]
    pub fn is_pinched(&self, from: Square, to: Square) -> bool {
        let is_solid =
            |corner: Square| self[corner].terrain.is_rock() && self[corner].terrain != Terrain::ClosedDoor;
        is_solid(Square::new(to.x, from.y)) && is_solid(Square::new(from.x, to.y))
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        Self { ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        let extent = self.extent.max(source.extent);
        self.cells[..extent].copy_from_slice(&source.cells[..extent]);
        (self.extent, self.trapped) = (source.extent, source.trapped);
        (self.is_altered, self.has_liquid) = (source.is_altered, source.has_liquid);
    }
}

#[inline(always)]
fn offset(square: Square) -> usize {
    (isize::from(square.x) * COLUMN as isize + isize::from(square.y) + (BORDER * COLUMN + BORDER) as isize)
        as usize
}

impl Index<Square> for Board {
    type Output = Cell;
    #[inline(always)]
    fn index(&self, square: Square) -> &Cell {
        &self.cells[offset(square)]
    }
}

impl IndexMut<Square> for Board {
    #[inline(always)]
    fn index_mut(&mut self, square: Square) -> &mut Cell {
        &mut self.cells[offset(square)]
    }
}
