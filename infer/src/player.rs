//! Runs of a subject, counted against an allowance.

use std::hash::Hash;
use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use scene::{Dice, Fraction, MAX_RESULTS, Odds, Random, Refusal};

use crate::name::{Name, Rolls};
use crate::wish::Wish;

/// This many rolls cost about what a run does.
const ROLLS_OF_A_RUN: u64 = 16;

/// One step of a subject, which can be run again and again.
pub trait Player {
    /// What a run comes to.
    type Result: Hash + Eq;

    /// One whole run for each wish, with its rolls.
    fn play(&mut self, wishes: &[Wish]) -> Result<Vec<(Rolls, Self::Result)>, Refusal>;
}

/// A run, with its result by number.
#[derive(Clone)]
pub struct Run {
    pub rolls: Rc<Rolls>,
    pub result: usize,
}

impl Run {
    pub fn iter(&self) -> impl Iterator<Item = (Name, u32)> + Clone {
        self.rolls.iter().copied()
    }

    pub fn value(&self, name: Name) -> Option<u32> {
        self.iter().find(|&(other, _)| other == name).map(|(_, value)| value)
    }

    /// How often this throw's die is thrown in a row, from there on.
    pub fn streak(&self, name: Name) -> u32 {
        let onward = self.iter().skip_while(|&(other, _)| other != name);
        onward.take_while(|(other, _)| other.die == name.die).count() as u32
    }
}

/// Why odds were not worked out.
pub enum Stop {
    Refused(Refusal),
    GaveUp,
}

/// The probability of each result, by its number. A result may come several times.
pub type Shares = Vec<(usize, Fraction)>;

pub struct Runner<'a, P: Player> {
    player: &'a mut P,
    results: IndexSet<P::Result, FxBuildHasher>,
    runs_left: u64,
    seeds: Random,
}

impl<'a, P: Player> Runner<'a, P> {
    pub fn new(player: &'a mut P, runs: u64, seed: u64) -> Self {
        Self { player, results: IndexSet::default(), runs_left: runs, seeds: Random::new(seed) }
    }

    pub fn seed(&mut self) -> u32 {
        self.seeds.below(1 << 31)
    }

    pub fn play(&mut self, wishes: &[Wish]) -> Result<Vec<Run>, Stop> {
        self.runs_left = self.runs_left.checked_sub(wishes.len() as u64).ok_or(Stop::GaveUp)?;
        let played = self.player.play(wishes).map_err(Stop::Refused)?;
        let rolls: usize = played.iter().map(|(rolls, _)| rolls.len()).sum();
        self.runs_left = self.runs_left.saturating_sub(rolls as u64 / ROLLS_OF_A_RUN);
        let number =
            |(rolls, result)| Run { rolls: Rc::new(rolls), result: self.results.insert_full(result).0 };
        let runs = played.into_iter().map(number).collect();
        if self.results.len() > MAX_RESULTS { Err(Stop::GaveUp) } else { Ok(runs) }
    }

    /// A run that meets the wish: one of those known, or else a new one, which joins them.
    pub fn recall(&mut self, wish: Wish, known: &mut Vec<Run>) -> Result<Run, Stop> {
        if let Some(run) = known.iter().find(|run| wish.is_met_by(&run.rolls)) {
            return Ok(run.clone());
        }
        known.extend(self.play(&[wish])?);
        Ok(known[known.len() - 1].clone())
    }

    pub fn into_odds(self, shares: Shares) -> Odds<P::Result> {
        let mut totals = vec![Fraction::ZERO; self.results.len()];
        shares.iter().for_each(|(result, share)| totals[*result] += share);
        let mut odds = Odds::default();
        let possible = self.results.into_iter().zip(totals).filter(|(_, total)| *total != Fraction::ZERO);
        possible.for_each(|(result, total)| odds.add(result, &total));
        odds
    }
}
