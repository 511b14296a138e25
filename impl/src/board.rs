//! The map as one flat array, so that a square's terrain, trap and occupant are a single load.

use std::ops::{Index, IndexMut, Range};

use scene::{Scene, Square, Terrain, Trap, TrapKind};

/// A monster's place in the world's list.
pub type Id = u8;

#[derive(Clone, Copy)]
pub struct Cell {
    pub terrain: Terrain,
    pub trap: Option<TrapKind>,
    pub seen: bool,
    pub yours: bool,
    pub used: bool,
    /// Some item lies here.
    pub littered: bool,
    /// The monster here, unless it is the steed.
    pub occupant: Option<Id>,
}

impl Cell {
    const fn bare(terrain: Terrain) -> Self {
        Self { terrain, trap: None, seen: false, yours: false, used: false, littered: false, occupant: None }
    }

    #[inline]
    pub fn has_web(self) -> bool {
        self.trap == Some(TrapKind::Web)
    }

    /// The article for its trap.
    #[inline]
    pub fn a(self) -> &'static str {
        if self.yours { "your" } else { "a" }
    }
}

/// It has a border of stone two deep, so that no [`Patch`](crate::patch::Patch) needs a test for the edge.
#[derive(Clone)]
pub struct Board {
    cells: Vec<Cell>,
    stride: usize,
    /// The cells that have ever had a trap lie within this, so that listing the traps need not read them all.
    trapped: Range<usize>,
    /// Whether any terrain has changed since it was loaded.
    pub is_altered: bool,
}

impl Board {
    pub fn new(scene: &Scene) -> Self {
        let stride = scene.map.width() + 4;
        let mut board = Self {
            cells: vec![Cell::bare(Terrain::Stone); stride * (scene.map.height() + 4)],
            stride,
            trapped: 0..0,
            is_altered: false,
        };
        scene.map.squares().for_each(|square| board[square].terrain = scene.map.at(square));
        scene.traps.iter().for_each(|&trap| board.set(trap));
        scene.floor.iter().for_each(|lying| board[lying.at].littered = true);
        board
    }

    #[inline]
    fn set(&mut self, Trap { at, kind, seen, yours, used }: Trap) {
        self[at] = Cell { trap: Some(kind), seen, yours, used, ..self[at] };
        let offset = self.offset(at);
        let first = if self.trapped.is_empty() { offset } else { self.trapped.start.min(offset) };
        self.trapped = first..self.trapped.end.max(offset + 1);
    }

    /// Puts a web that the hero knows of in place of any other trap.
    #[inline]
    pub fn lay_web(&mut self, at: Square, yours: bool) {
        self.set(Trap { at, kind: TrapKind::Web, seen: true, yours, used: false });
    }

    pub fn traps(&self) -> impl Iterator<Item = Trap> {
        self.trapped.clone().filter_map(|index| {
            let Cell { trap, seen, yours, used, .. } = self.cells[index];
            let kind = trap?;
            let at = Square::new((index % self.stride) as i8 - 2, (index / self.stride) as i8 - 2);
            Some(Trap { at, kind, seen, yours, used })
        })
    }

    #[inline]
    fn offset(&self, square: Square) -> usize {
        (square.y + 2) as usize * self.stride + (square.x + 2) as usize
    }

    /// Whether rock pinches the diagonal between two neighbours.
    #[inline]
    pub fn is_pinched(&self, from: Square, to: Square) -> bool {
        self[Square::new(to.x, from.y)].terrain.is_rock() && self[Square::new(from.x, to.y)].terrain.is_rock()
    }
}

impl Index<Square> for Board {
    type Output = Cell;
    #[inline]
    fn index(&self, square: Square) -> &Cell {
        &self.cells[self.offset(square)]
    }
}

impl IndexMut<Square> for Board {
    #[inline]
    fn index_mut(&mut self, square: Square) -> &mut Cell {
        let offset = self.offset(square);
        &mut self.cells[offset]
    }
}
