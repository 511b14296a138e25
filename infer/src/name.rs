//! Tells a roll from the others of its run, in a way that carries over to other runs.

use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use scene::Roll;
use ustr::Ustr;

/// A roll, with the place that makes it if the subject says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die {
    /// The roll.
    pub roll: Roll,
    site: Option<Ustr>,
    /// Probes go by a die's hash. A `Ustr`'s own can change from one process to the next, and a seed must replay.
    digest: u64,
}

impl Hash for Die {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.digest);
    }
}

impl Die {
    /// The die that is rolled at this site.
    pub fn new(roll: Roll, site: Option<&str>) -> Self {
        Self { roll, site: site.map(Ustr::from), digest: FxBuildHasher.hash_one((roll, site)) }
    }

    /// How many values it has.
    pub fn width(self) -> u32 {
        self.roll.values().end() - self.roll.values().start() + 1
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.roll)?;
        self.site.iter().try_for_each(|site| write!(f, " at {site}"))
    }
}

/// One throw of a die. A name stays the same when rolls of other dice come or go before it, as a place on a tape
/// would not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name {
    /// The die.
    pub die: Die,
    /// How often the run had thrown it before.
    pub nth: u32,
}

/// The rolls of a run, in order, with their values.
pub type Rolls = Vec<(Name, u32)>;

/// Names the rolls of one run as they come.
#[derive(Default)]
pub struct Namer(FxHashMap<Die, u32>);

impl Namer {
    /// The name of the next roll.
    pub fn next(&mut self, die: Die) -> Name {
        let thrown = self.0.entry(die).or_default();
        *thrown += 1;
        Name { die, nth: *thrown - 1 }
    }
}

/// The few dice that take the most blame in all, in words.
pub fn culprits(blamed: impl Iterator<Item = (Die, u32)>) -> Option<String> {
    let mut totals = IndexMap::<Die, u64>::new();
    blamed.for_each(|(die, blame)| *totals.entry(die).or_default() += u64::from(blame));
    totals.sort_by(|_, one, _, other| other.cmp(one));
    let worst: Vec<String> = totals.keys().take(3).map(Die::to_string).collect();
    (!worst.is_empty()).then(|| worst.join(", "))
}
