//! Fingerprints of the thousands of steps that a baseline has seen and has no room to spell out.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use scene::{Case, file};
use serde::{Deserialize, Serialize};
use serde_with::formats::SpaceSeparator;
use serde_with::{StringWithSeparator, serde_as};
use xxhash_rust::xxh3::xxh3_64;

/// Forty bits of a hash that is the same on every platform and release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Print(u64);

impl Print {
    const LAST: Self = Self(u64::MAX);

    pub fn of(text: &str) -> Self {
        Self(xxh3_64(text.as_bytes()) >> 24)
    }

    /// A scene file leaves out what has its default, so a field that a later release adds changes nothing here.
    pub fn of_step(case: &Case) -> Self {
        let text = file::write(case);
        Self::of(text.split_once('\n').map_or(&text, |(_version, rest)| rest))
    }
}

impl fmt::Display for Print {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:010x}", self.0)
    }
}

impl FromStr for Print {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        u64::from_str_radix(text, 16).map(Self).map_err(|_| format!("{text:?} is not a fingerprint"))
    }
}

/// A question and the answer that it got, written with a colon between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair(pub Print, pub Print);

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.0, self.1)
    }
}

impl FromStr for Pair {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let (question, answer) = text.split_once(':').ok_or(format!("{text:?} is not two fingerprints"))?;
        Ok(Self(question.parse()?, answer.parse()?))
    }
}

/// The answers that one question has had.
pub fn answers_to(pairs: &BTreeSet<Pair>, question: Print) -> impl Iterator<Item = Print> {
    pairs.range(Pair(question, Print(0))..=Pair(question, Print::LAST)).map(|pair| pair.1)
}

/// The steps of one ruleset that used an accepted claim.
#[serde_as]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Seen {
    /// Those that were answered rightly.
    #[serde_as(as = "StringWithSeparator<SpaceSeparator, Print>")]
    pub right: BTreeSet<Print>,
    /// The others, each with its answer.
    #[serde_as(as = "StringWithSeparator<SpaceSeparator, Pair>")]
    pub wrong: BTreeSet<Pair>,
    /// Under each claim, what the model did to the wrong fields and what the subject did in its place.
    #[serde_as(as = "BTreeMap<_, StringWithSeparator<SpaceSeparator, Pair>>")]
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub symptoms: BTreeMap<String, BTreeSet<Pair>>,
}

impl Seen {
    /// No more steps than this are taken from one run, or of each kind kept from earlier ones.
    pub const MOST_STEPS: usize = 20_000;

    /// Adds the steps of an earlier run that this one did not meet.
    pub fn add_earlier(&mut self, earlier: &Self) {
        let met: BTreeSet<Print> =
            self.wrong.iter().map(|pair| pair.0).chain(self.right.iter().copied()).collect();
        self.right.extend(earlier.right.difference(&met).take(Self::MOST_STEPS));
        self.wrong.extend(earlier.wrong.iter().filter(|pair| !met.contains(&pair.0)).take(Self::MOST_STEPS));
    }
}
