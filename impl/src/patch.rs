//! A set of squares near one square, as one word.

use scene::Square;

/// Some of the five by five squares around a centre, a bit for each in reading order.
#[derive(Clone, Copy)]
pub struct Patch {
    center: Square,
    bits: u32,
}

const CENTER: u32 = 1 << 12;
const INNER: u32 = 0b00000_01110_01010_01110_00000;
const OUTER: u32 = 0b11111_10001_10001_10001_11111;

impl Patch {
    /// The wanted ones of its eight neighbours.
    #[inline]
    pub fn around(center: Square, wanted: impl FnMut(Square) -> bool) -> Self {
        Self { center, bits: INNER }.only(wanted)
    }

    /// The sixteen squares beyond those.
    #[inline]
    pub fn beyond(center: Square) -> Self {
        Self { center, bits: OUTER }
    }

    #[inline]
    pub fn with_center(self) -> Self {
        Self { bits: self.bits | CENTER, ..self }
    }

    #[inline]
    pub fn only(self, mut wanted: impl FnMut(Square) -> bool) -> Self {
        let kept = each(self.bits.into()).map(|bit| u32::from(wanted(self.square(bit))) << bit);
        Self { bits: kept.sum(), ..self }
    }

    #[inline]
    pub fn contains(self, square: Square) -> bool {
        let (x, y) = (square.x - self.center.x + 2, square.y - self.center.y + 2);
        square.steps_to(self.center) <= 2 && self.bits >> (5 * y + x) & 1 == 1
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
    pub fn nth(self, index: u32) -> Square {
        self.square((0..index).fold(self.bits, |bits, _| bits & (bits - 1)).trailing_zeros() as u8)
    }

    #[inline]
    pub fn squares(self) -> impl Iterator<Item = Square> {
        each(self.bits.into()).map(move |bit| self.square(bit))
    }

    #[inline]
    fn square(self, bit: u8) -> Square {
        Square::new(self.center.x + (bit % 5) as i8 - 2, self.center.y + (bit / 5) as i8 - 2)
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
