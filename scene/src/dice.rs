//! The one trait that all chance goes through.

use rand::SeedableRng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wyrand::WyRand;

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

impl std::fmt::Display for Roll {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Below(limit) => write!(f, "below {limit}"),
            Self::Chance(ways, total) => write!(f, "{ways} in {total}"),
            Self::Dice(count, sides) => write!(f, "{count}d{sides}"),
        }
    }
}

/// Several rolls that come to one number. It is a plain function, so it can depend on nothing but what it is given.
pub type Pool = fn(&mut dyn Dice, [i32; 4]) -> i32;

/// Calls `rule(dice, given)` as a [`Pool`]. Exact odds then branch once for each number that it can come to, and not
/// once for each way of rolling it. Any other dice see just its rolls.
#[macro_export]
macro_rules! pooled {
    ($rule:ident($dice:ident, $given:expr)) => {{
        let given = $given;
        match $dice.pool(|dice, given| $rule(dice, given), given) {
            Some(number) => number,
            None => $rule($dice, given),
        }
    }};
}

/// A source of chance. Only [`Dice::roll`] need be written.
pub trait Dice {
    /// Answers a roll with one of its [`Roll::values`].
    fn roll(&mut self, roll: Roll) -> u32;

    /// Names the place in the code that makes the next roll. That helps in inferring odds, and is used in reports.
    fn site(&mut self, _name: &str) {}

    /// Says that the step is about to make more rolls than could be followed path by path.
    fn expect_multitude(&mut self) {}

    /// Answers a whole pool as one roll, if these dice can. Rules call it through [`pooled!`](crate::pooled).
    #[inline(always)]
    fn pool(&mut self, _rule: Pool, _given: [i32; 4]) -> Option<i32> {
        None
    }

    /// Picks one of `count` squares where no page gives the odds. Exact odds follow only the first.
    #[inline(always)]
    fn any(&mut self, count: u32) -> u32 {
        self.below(count)
    }

    /// A number in `0..limit`.
    #[inline(always)]
    fn below(&mut self, limit: u32) -> u32 {
        self.roll(Roll::Below(limit))
    }

    /// A number in `low..=high`.
    #[inline(always)]
    fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as u32) as i32
    }

    /// True `ways` times in `total`: never if `ways` is not positive, always if it reaches `total`.
    #[inline(always)]
    fn chance(&mut self, ways: i32, total: i32) -> bool {
        self.roll(Roll::Chance(ways.clamp(0, total) as u32, total as u32)) == 1
    }

    /// True once in `total` times.
    #[inline(always)]
    fn one_in(&mut self, total: i32) -> bool {
        self.chance(1, total)
    }

    /// The total of `count` dice.
    #[inline(always)]
    fn total(&mut self, count: i32, sides: i32) -> i32 {
        self.roll(Roll::Dice(count as u32, sides as u32)) as i32
    }
}

/// Dice that a seed decides, the same on every platform.
#[derive(Clone, Debug)]
pub struct Random(WyRand);

impl Random {
    /// The dice of this seed.
    pub fn new(seed: u64) -> Self {
        Self(WyRand::seed_from_u64(seed))
    }

    /// 64 fair bits.
    pub fn bits(&mut self) -> u64 {
        self.0.rand()
    }

    /// Scales 64 bits down to `0..limit`. No value's odds are off by more than one in 2^64, so none is redrawn.
    #[inline(always)]
    fn draw(&mut self, limit: u32) -> u32 {
        debug_assert!(limit > 0, "a die has at least one side");
        ((u128::from(self.0.rand()) * u128::from(limit)) >> 64) as u32
    }

    #[inline(never)]
    fn sum(&mut self, count: u32, sides: u32) -> u32 {
        (0..count).fold(count, |total, _| total + self.draw(sides))
    }
}

impl Dice for Random {
    /// Each caller knows its kind of roll, and most know its sides, so little of this is left once it is inlined.
    #[inline(always)]
    fn roll(&mut self, roll: Roll) -> u32 {
        match roll {
            Roll::Below(limit) => self.draw(limit),
            Roll::Chance(ways, total) => u32::from(self.draw(total) < ways),
            Roll::Dice(count, sides) => self.sum(count, sides),
        }
    }
}
