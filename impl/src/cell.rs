//! One square of the board, in four bytes.

use std::ops::{BitOr, Sub};

use enumset::{EnumSet, EnumSetType};
use scene::{Terrain, TrapKind};
use wide::u32x4;

use crate::id::Id;
use crate::message::Maker;

#[derive(EnumSetType)]
pub enum Mark {
    /// The hero knows of its trap.
    Seen,
    /// The hero made its trap.
    Yours,
    /// Its trap has gone off before.
    Used,
    /// Some item lies here.
    Littered,
    // The rest repeat its terrain, for the sake of `Contents`.
    Rock,
    Water,
    Lava,
    Air,
}

const NO_TRAP: u8 = TrapKind::ALL.len() as u8;
/// The bytes of a cell with no contents.
const EMPTY: u32 = (NO_TRAP as u32) << 8;

/// Kinds of thing that a cell may hold, as a mask over its bytes, so that any mixture of them is one test.
#[derive(Clone, Copy)]
pub struct Contents(u32);

impl Contents {
    pub const NOTHING: Self = Self(0);
    pub const TRAP: Self = Self(0xff << 8);
    pub const MONSTER: Self = Self(0xff << 16);
    pub const ITEMS: Self = Self::marked(Mark::Littered);
    pub const ROCK: Self = Self::marked(Mark::Rock);
    pub const WATER: Self = Self::marked(Mark::Water);
    pub const LAVA: Self = Self::marked(Mark::Lava);
    pub const AIR: Self = Self::marked(Mark::Air);
    pub const LIQUID: Self = Self(Self::WATER.0 | Self::LAVA.0);
    /// Whatever would make more of a landing than a change of square.
    pub const CLUTTER: Self = Self(Self::TRAP.0 | Self::ITEMS.0 | Self::LIQUID.0);

    const fn marked(mark: Mark) -> Self {
        Self(1 << 24 << mark as u32)
    }

    /// A bit for each of four cells that has none of them, in one test.
    #[inline(always)]
    pub fn missing_from(self, cells: [Cell; 4]) -> u32 {
        let (words, mask) = (u32x4::from(cells.map(Cell::word)), u32x4::splat(self.0));
        (words & mask).simd_eq(u32x4::splat(EMPTY) & mask).to_bitmask()
    }

    #[inline]
    pub fn unless(self, dropped: bool) -> Self {
        if dropped { Self::NOTHING } else { self }
    }
}

impl Sub for Contents {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOr for Contents {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub struct Cell {
    pub terrain: Terrain,
    pub trap: Option<TrapKind>,
    /// The monster here, unless it is the steed.
    pub occupant: Option<Id>,
    marks: EnumSet<Mark>,
}

impl Cell {
    #[inline]
    pub fn bare(terrain: Terrain) -> Self {
        let marks = match terrain {
            Terrain::Water => Mark::Water.into(),
            Terrain::Lava => Mark::Lava.into(),
            Terrain::Air => Mark::Air.into(),
            _ if terrain.is_rock() => Mark::Rock.into(),
            _ => EnumSet::new(),
        };
        Self { terrain, trap: None, occupant: None, marks }
    }

    /// Its bytes as they already lie, so that this is one load.
    #[inline(always)]
    fn word(self) -> u32 {
        let trap = self.trap.map_or(NO_TRAP, |kind| kind as u8);
        u32::from_le_bytes([self.terrain as u8, trap, self.occupant.map_or(0, Id::byte), self.marks.as_u8()])
    }

    /// Whether it has any of these.
    #[inline(always)]
    pub fn has(self, contents: Contents) -> bool {
        (self.word() ^ EMPTY) & contents.0 != 0
    }

    #[inline]
    pub fn has_web(self) -> bool {
        self.trap == Some(TrapKind::Web)
    }

    #[inline]
    pub fn seen(self) -> bool {
        self.marks.contains(Mark::Seen)
    }

    #[inline]
    pub fn yours(self) -> bool {
        self.marks.contains(Mark::Yours)
    }

    #[inline]
    pub fn used(self) -> bool {
        self.marks.contains(Mark::Used)
    }

    #[inline]
    pub fn littered(self) -> bool {
        self.marks.contains(Mark::Littered)
    }

    /// Adds a mark if it is earned, and never takes one away.
    #[inline]
    pub fn mark(&mut self, mark: Mark, earned: bool) {
        if earned {
            self.marks.insert(mark);
        }
    }

    /// Its items are gone.
    pub fn sweep(&mut self) {
        self.marks.remove(Mark::Littered);
    }

    /// Puts a trap, with none of its marks, in place of any other.
    #[inline]
    pub fn lay(&mut self, kind: TrapKind) {
        (self.trap, self.marks) = (Some(kind), self.marks - (Mark::Seen | Mark::Yours | Mark::Used));
    }

    /// The article for its trap.
    #[inline]
    pub fn a(self) -> Maker {
        Maker { hero: self.yours() }
    }
}
