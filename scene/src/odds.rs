//! A distribution of results: exact, inferred or sampled.

use std::hash::Hash;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Dice, Fraction, MAX_RESULTS, Outcome, Random, enumerate};

/// How much work one step's odds may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Effort {
    /// With more roll paths than this, the step is sampled.
    pub paths: u64,
    /// How many samples are then taken.
    pub samples: u32,
    /// The seed of those samples.
    pub seed: u64,
}

impl Effort {
    /// For one question that a person waits for.
    pub const THOROUGH: Self = Self { paths: 3_000_000, samples: 100_000, seed: 0 };
}

/// Each distinct result with its probability, or with its share of the samples.
#[derive(Clone, Debug)]
pub struct Odds<T = Outcome> {
    pub(crate) results: IndexMap<T, Fraction, FxBuildHasher>,
    /// How many roll paths were run in this process to find them.
    pub paths: u64,
    /// How many samples were taken, if the odds are sampled.
    pub samples: Option<u32>,
    /// How many random runs they were checked against, if they are inferred: roll paths were merged by probing.
    pub inferred: Option<u32>,
    /// The rolls that had too many ways, if they are sampled and that is known.
    pub cause: Option<String>,
}

impl<T: Hash + Eq> Odds<T> {
    /// The odds of `step`: exact if the effort allows, and otherwise sampled.
    pub fn of<E>(effort: Effort, mut step: impl FnMut(&mut dyn Dice) -> Result<T, E>) -> Result<Self, E> {
        if let Some(exact) = enumerate(effort.paths, &mut step)? {
            return Ok(exact);
        }
        let mut dice = Random::new(effort.seed);
        Self::from_samples((0..effort.samples).map(|_| step(&mut dice)))
    }

    /// The shares of these samples, or of as many as it takes to meet [`MAX_RESULTS`].
    pub fn from_samples<E>(samples: impl Iterator<Item = Result<T, E>>) -> Result<Self, E> {
        let mut counts = IndexMap::<T, u32, FxBuildHasher>::default();
        for sample in samples {
            *counts.entry(sample?).or_default() += 1;
            if counts.len() == MAX_RESULTS {
                break;
            }
        }
        let total: u32 = counts.values().sum();
        let results = counts.into_iter().map(|(result, count)| (result, Fraction::new(count, total)));
        Ok(Self { results: results.collect(), samples: Some(total), ..Self::default() })
    }

    /// Adds to a result's probability.
    pub fn add(&mut self, result: T, probability: &Fraction) {
        self.results
            .entry(result)
            .and_modify(|sum| *sum += probability)
            .or_insert_with(|| probability.clone());
    }

    /// The probability of one result.
    pub fn of_result(&self, result: &T) -> Fraction {
        self.results.get(result).cloned().unwrap_or_default()
    }

    /// The odds of some view of the results. Results that look alike in it are added up.
    pub fn project<U: Hash + Eq>(&self, mut view: impl FnMut(&T) -> U) -> Odds<U> {
        let mut odds = self.emptied();
        self.iter().for_each(|(result, probability)| odds.add(view(result), probability));
        odds
    }
}

impl<T> Odds<T> {
    /// Whether every roll path was run.
    pub fn is_exact(&self) -> bool {
        self.samples.is_none() && self.inferred.is_none()
    }

    /// Whether they are shares of samples.
    pub fn is_sampled(&self) -> bool {
        self.samples.is_some()
    }

    /// Odds of the same grade, with no results yet.
    pub fn emptied<U>(&self) -> Odds<U> {
        Odds { samples: self.samples, inferred: self.inferred, cause: self.cause.clone(), ..Odds::default() }
    }

    /// Takes another's grade where that is the lower, as odds that are worked out from it must.
    pub fn lower_grade_to<U>(&mut self, other: &Odds<U>) {
        self.samples = self.samples.into_iter().chain(other.samples).min();
        self.inferred = self.inferred.into_iter().chain(other.inferred).min().filter(|_| !self.is_sampled());
        self.cause = self.cause.take().or_else(|| other.cause.clone());
    }

    /// The results with their probabilities, in the order that they were first met.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&T, &Fraction)> + Clone {
        self.results.iter()
    }

    /// The results alone.
    pub fn results(&self) -> impl ExactSizeIterator<Item = &T> + Clone {
        self.results.keys()
    }

    /// The probability of a result that passes the test.
    pub fn that(&self, test: impl Fn(&T) -> bool) -> Fraction {
        self.iter().filter(|(result, _)| test(result)).map(|(_, probability)| probability).sum()
    }
}

impl<T> Default for Odds<T> {
    fn default() -> Self {
        Self { results: IndexMap::default(), paths: 0, samples: None, inferred: None, cause: None }
    }
}

impl<T: Hash + Eq> PartialEq for Odds<T> {
    fn eq(&self, other: &Self) -> bool {
        // Two subjects often meet their results in the same order, and then nothing need be hashed.
        self.samples == other.samples && (self.iter().eq(other.iter()) || self.results == other.results)
    }
}
