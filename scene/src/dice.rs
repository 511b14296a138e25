//! The one trait that all chance goes through.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A question put to the dice. Rolls are typed, so that 8d8 has 57 branches and "one in n" has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Roll {
    /// A number from 0 up to, but not including, this one.
    Below(u32),
    /// 1 in the first number of cases out of the second, and otherwise 0.
    Chance(u32, u32),
    /// The total of the first number of dice, each with the second number of sides.
    Dice(u32, u32),
}

impl Roll {
    /// The values that can come up.
    pub fn values(self) -> std::ops::RangeInclusive<u32> {
        match self {
            Self::Below(limit) => 0..=limit - 1,
            Self::Chance(ways, total) => u32::from(ways >= total)..=u32::from(ways > 0),
            Self::Dice(count, sides) => count..=count * sides,
        }
    }
}

/// A source of chance. Only [`Dice::roll`] need be written.
pub trait Dice {
    /// Answers a roll with one of its [`Roll::values`].
    fn roll(&mut self, roll: Roll) -> u32;

    /// Whether every path will be run, so that it pays to merge values that lead the same way.
    fn is_exhaustive(&self) -> bool {
        false
    }

    /// Says that the step is about to make more rolls than could be followed path by path.
    fn expect_multitude(&mut self) {}

    /// Picks one of `count` squares where no page gives the odds. Exact odds follow only the first.
    #[inline]
    fn any(&mut self, count: u32) -> u32 {
        self.below(count)
    }

    /// A number in `0..limit`.
    #[inline]
    fn below(&mut self, limit: u32) -> u32 {
        self.roll(Roll::Below(limit))
    }

    /// A number in `low..=high`.
    #[inline]
    fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as u32) as i32
    }

    /// True `ways` times in `total`: never if `ways` is not positive, always if it reaches `total`.
    #[inline]
    fn chance(&mut self, ways: i32, total: i32) -> bool {
        self.roll(Roll::Chance(ways.clamp(0, total) as u32, total as u32)) == 1
    }

    /// True once in `total` times.
    #[inline]
    fn one_in(&mut self, total: i32) -> bool {
        self.chance(1, total)
    }

    /// The total of `count` dice.
    #[inline]
    fn total(&mut self, count: i32, sides: i32) -> i32 {
        self.roll(Roll::Dice(count as u32, sides as u32)) as i32
    }
}

/// Dice that a seed decides, the same on every platform.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The dice of this seed.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

impl Dice for Random {
    #[inline]
    fn roll(&mut self, roll: Roll) -> u32 {
        match roll {
            Roll::Below(limit) => self.0.random_range(0..limit),
            Roll::Chance(ways, total) => u32::from(self.0.random_range(0..total) < ways),
            Roll::Dice(count, sides) => (0..count).map(|_| self.0.random_range(1..=sides)).sum(),
        }
    }
}
