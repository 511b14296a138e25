//! A set of squares near one square, as one word.

use std::ops::{BitAnd, Sub};

use scene::Square;

/// Some of the five by five squares around a centre, a bit for each in reading order. Only patches with the same
/// centre are combined.
#[derive(Clone, Copy, Default)]
pub struct Patch {
    center: Square,
    bits: u32,
}

const CENTER: u32 = 1 << 12;
const SIDES: u32 = 0b00000_00100_01010_00100_00000;
const COLUMN: u32 = 0b00001_00001_00001_00001_00001;
const INNER: u32 = 0b00000_01110_01010_01110_00000;
const OUTER: u32 = 0b11111_10001_10001_10001_11111;
/// Each bit's column and row, from the centre.
const OFFSETS: [(i8, i8); 32] = {
    let (mut offsets, mut bit) = ([(0, 0); 32], 0);
    while bit < 25 {
        offsets[bit as usize] = (bit % 5 - 2, bit / 5 - 2);
        bit += 1;
    }
    offsets
};

impl Patch {
    /// Some of its eight neighbours, from three columns with a bit for each row.
    #[inline(always)]
    pub fn around(center: Square, [left, middle, right]: [u32; 3]) -> Self {
        // Multiplying lays copies of a column four bits apart, and each copy has one bit in the right place.
        let upright = |rows: u32| ((rows & 0b111) * 0b1_0001_0001) & COLUMN;
        Self { center, bits: (upright(left) << 6 | upright(middle) << 7 | upright(right) << 8) & INNER }
    }

    /// The sixteen squares beyond those.
    #[inline]
    pub fn beyond(center: Square) -> Self {
        Self { center, bits: OUTER }
    }

    #[inline]
    pub fn none(center: Square) -> Self {
        Self { center, bits: 0 }
    }

    #[inline]
    pub fn with_center(self) -> Self {
        Self { bits: self.bits | CENTER, ..self }
    }

    #[inline]
    pub fn with(self, square: Square) -> Self {
        Self { bits: self.bits | self.bit(square), ..self }
    }

    #[inline]
    pub fn without(self, square: Square) -> Self {
        Self { bits: self.bits & !self.bit(square), ..self }
    }

    /// Those that share a side with the centre.
    #[inline]
    pub fn sides(self) -> Self {
        Self { bits: self.bits & SIDES, ..self }
    }

    /// Those that are at most two squares from this one, as the crow flies.
    #[inline]
    pub fn within_two_of(self, square: Square) -> Self {
        const DISC: u64 = 0b00100_01110_11111_01110_00100;
        /// The bits of a row that stay in it, for each shift from four to the left to four to the right.
        const STAYING: [u64; 9] =
            [0b10000, 0b11000, 0b11100, 0b11110, 0b11111, 0b01111, 0b00111, 0b00011, 0b00001];
        let (x, y) = (square.x - self.center.x, square.y - self.center.y);
        let disc = match (x, y) {
            // It is shifted too far and then back, so that the first shift is never negative.
            (-4..=4, -4..=4) => {
                (DISC & (STAYING[(x + 4) as usize] * u64::from(COLUMN))) << (5 * y + x + 24) >> 24
            }
            _ => 0,
        };
        Self { bits: self.bits & disc as u32, ..self }
    }

    #[inline]
    pub fn only(self, mut wanted: impl FnMut(Square) -> bool) -> Self {
        let kept = each(self.bits.into()).map(|bit| u32::from(wanted(self.square(bit))) << bit);
        Self { bits: kept.sum(), ..self }
    }

    #[inline]
    pub fn contains(self, square: Square) -> bool {
        self.bits & self.bit(square) != 0
    }

    /// The bit of a square, if it has one.
    #[inline]
    fn bit(self, square: Square) -> u32 {
        let (x, y) = ((square.x - self.center.x + 2) as u8, (square.y - self.center.y + 2) as u8);
        if x < 5 && y < 5 { 1 << (5 * y + x) } else { 0 }
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.bits.count_ones()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.bits == 0
    }

    #[inline]
    pub fn has_several(self) -> bool {
        self.bits & self.bits.wrapping_sub(1) != 0
    }

    #[inline]
    pub fn nth(self, index: u32) -> Square {
        self.square((0..index).fold(self.bits, |bits, _| bits & (bits - 1)).trailing_zeros() as u8)
    }

    #[inline]
    pub fn squares(self) -> impl Iterator<Item = Square> {
        each(self.bits.into()).map(move |bit| self.square(bit))
    }

    /// The centre's neighbours column by column, as the game sweeps a map.
    #[inline]
    pub fn by_columns(self) -> impl Iterator<Item = Square> {
        let mut bits = self.bits & INNER;
        std::iter::from_fn(move || {
            let column = (bits >> 5 | bits >> 10 | bits >> 15).trailing_zeros();
            let bit = (bits != 0).then(|| (bits & COLUMN << column).trailing_zeros())?;
            bits ^= 1 << bit;
            Some(self.square(bit as u8))
        })
    }

    #[inline]
    fn square(self, bit: u8) -> Square {
        let (x, y) = OFFSETS[usize::from(bit % 32)];
        Square::new(self.center.x + x, self.center.y + y)
    }
}

impl BitAnd for Patch {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self { bits: self.bits & other.bits, ..self }
    }
}

impl Sub for Patch {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { bits: self.bits & !other.bits, ..self }
    }
}

/// The bits that are set, lowest first.
#[inline]
pub fn each(mut bits: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(bit)
    })
}
