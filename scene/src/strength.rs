//! Strength, which the game counts 3 to 18, then 18/01 to 18/**, then 19 to 25.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, de};
use serde_with::SerializeDisplay;

/// A strength, ordered as the game orders it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay)]
pub struct Strength(u8);

impl Strength {
    /// A whole number of strength, from 3 to 25.
    pub const fn plain(points: u8) -> Self {
        Self(if points <= 18 { points } else { points + 100 })
    }

    /// 18/01 to 18/100, which the game prints as 18/**.
    pub const fn exceptional(percent: u8) -> Self {
        Self(18 + percent)
    }

    /// Every strength, from the weakest.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (3..=125).map(Self)
    }

    /// The one that the game has this number for.
    pub const fn ranked(rank: u8) -> Self {
        Self(rank)
    }

    /// With a ring's enchantment, which counts in the game's own numbers.
    pub fn plus(self, points: i32) -> Self {
        Self((i32::from(self.0) + points).clamp(3, 125) as u8)
    }

    /// As a whole number from 3 to 25, which counts the 18s with a percentage as 19 to 21.
    pub const fn points(self) -> i32 {
        match self.0 as i32 {
            rank @ ..=18 => rank,
            rank @ 19..=121 => 19 + rank / 50,
            rank => rank - 100,
        }
    }

    /// The game's own number for it, from 3 to 125.
    pub const fn rank(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            ..=18 => write!(f, "{}", self.0),
            19..=117 => write!(f, "18/{:02}", self.0 - 18),
            118 => write!(f, "18/**"),
            119.. => write!(f, "{}", self.0 - 100),
        }
    }
}

impl FromStr for Strength {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let strength = match text.strip_prefix("18/") {
            Some("**") => Some(Self::exceptional(100)),
            Some(percent) => percent.parse().ok().filter(|n| (1..=100).contains(n)).map(Self::exceptional),
            None => text.parse().ok().filter(|n| (3..=25).contains(n)).map(Self::plain),
        };
        strength.ok_or_else(|| format!("{text:?} is not a strength: use 3 to 25, or \"18/01\" to \"18/**\""))
    }
}

impl<'de> Deserialize<'de> for Strength {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match serde_json::Value::deserialize(deserializer)? {
            serde_json::Value::String(text) => text.parse(),
            number => number.to_string().parse(),
        }
        .map_err(de::Error::custom)
    }
}
