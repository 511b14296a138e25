//! What a run is to check.

use std::fmt;
use std::str::FromStr;

use enumset::EnumSet;
use model::claims::Page;
use scene::{Abilities, Case, Effort, Ruleset};
use serde_with::SerializeDisplay;

use crate::baseline::Baseline;

/// What to check.
#[derive(Clone, Debug)]
pub struct Plan {
    /// One ruleset, in place of those that the subject lists. A subject that lists none gets 3.6.7.
    pub rules: Option<Ruleset>,
    /// One page, in place of all.
    pub only: Option<Page>,
    /// How many distinct scenes: those of the suite, and then drawn ones.
    pub scenes: u64,
    /// The seed that they are drawn from.
    pub seed: u64,
    /// With more roll paths than this, a step is sampled.
    pub paths: u64,
    /// How many samples it then gets.
    pub samples: u32,
    /// Which part of the scenes to take.
    pub shard: Shard,
    /// Whether to draw stray scenes in place of the suite and the usual ones: those, with random changes to any field.
    pub strays: bool,
    /// Whether to stop after the first batch of scenes that has a difference.
    pub fail_fast: bool,
    /// Cases to check in place of the suite and drawn ones. Every branch of their actions is followed, and none is shrunk.
    pub cases: Vec<Case>,
    /// The wrong answers to accept.
    pub baseline: Option<Baseline>,
    /// Whether to accept all that the run finds too, and give the next baseline in the report.
    pub update_baseline: bool,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            rules: None,
            only: None,
            scenes: 10_000,
            seed: 0,
            paths: 5_000,
            samples: 2000,
            shard: Shard::default(),
            strays: false,
            fail_fast: false,
            cases: Vec::new(),
            baseline: None,
            update_baseline: false,
        }
    }
}

impl Plan {
    /// The usual number of scenes for our own engine and model, which answer far sooner than a port.
    pub const SCENES_OF_OUR_OWN: u64 = 510_000;

    /// The rulesets that it draws from, for a subject with these abilities.
    pub fn rulesets(&self, declared: &Abilities) -> EnumSet<Ruleset> {
        match &self.cases[..] {
            [] => self.rules.map(EnumSet::only).or(declared.rules).unwrap_or(Ruleset::default().into()),
            cases => cases.iter().map(|case| case.scene.rules).collect(),
        }
    }

    /// Whether it draws scenes for this page.
    pub fn covers(&self, page: Page) -> bool {
        self.only.is_none_or(|only| only == page)
    }

    /// The effort for each step.
    pub fn effort(&self) -> Effort {
        Effort { paths: self.paths, samples: self.samples, seed: self.seed }
    }
}

/// One of the parts that a run's scenes are dealt into, written `2/4`. The default is the whole run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay)]
pub struct Shard {
    part: u64,
    parts: u64,
}

impl Shard {
    /// Whether the run's scene with this number, from 0, is dealt to it.
    pub fn holds(self, scene: u64) -> bool {
        scene % self.parts + 1 == self.part
    }

    /// How many of a run's scenes are.
    pub fn share(self, scenes: u64) -> u64 {
        scenes / self.parts + u64::from(scenes % self.parts >= self.part)
    }
}

impl Default for Shard {
    fn default() -> Self {
        Self { part: 1, parts: 1 }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.part, self.parts)
    }
}

impl FromStr for Shard {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let numbers = text
            .split_once('/')
            .and_then(|(part, parts)| Some((part.trim().parse().ok()?, parts.trim().parse().ok()?)));
        match numbers {
            Some((part, parts)) if (1..=parts).contains(&part) => Ok(Self { part, parts }),
            _ => Err("give K/N, with K from 1 to N, such as 2/4".to_owned()),
        }
    }
}
