//! Exact odds, by running the same code once for every roll path.

use std::hash::Hash;

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use crate::{Dice, Fraction, Odds, Random, Roll};

/// A path longer than this is taken for a re-roll without end, which has no finite set of paths.
pub const MAX_ROLLS: usize = 400;

/// No more distinct results than this are kept, so that memory has a bound.
pub const MAX_RESULTS: usize = 50_000;

/// Runs `step` along every roll path. Gives `None` if there are more than `budget` of them, or they lead to more
/// than [`MAX_RESULTS`].
pub fn enumerate<T: Hash + Eq, E>(
    budget: u64,
    mut step: impl FnMut(&mut dyn Dice) -> Result<T, E>,
) -> Result<Option<Odds<T>>, E> {
    let mut trail = Trail::default();
    let mut odds = Odds::default();
    for _ in 0..budget {
        let result = step(&mut trail)?;
        if trail.overrun.is_some() || odds.results().len() > MAX_RESULTS {
            break;
        }
        odds.add(result, &trail.probability());
        if !trail.advance() {
            return Ok(Some(odds));
        }
    }
    Ok(None)
}

/// Dice that replay the rolls of one path, and take the lowest value of each new roll.
#[derive(Default)]
struct Trail {
    taken: Vec<(Roll, u32)>,
    replayed: usize,
    weights: Weights,
    /// The ways and the total after each roll, as far as the last path shares them.
    shares: Vec<(UBig, UBig)>,
    /// Lets a step that has rolled too often come to its end.
    overrun: Option<Random>,
}

impl Dice for Trail {
    fn roll(&mut self, roll: Roll) -> u32 {
        let (lowest, highest) = roll.values().into_inner();
        if lowest == highest {
            return lowest;
        }
        if self.replayed == MAX_ROLLS || self.overrun.is_some() {
            return self.overrun.get_or_insert_with(|| Random::new(0)).roll(roll);
        }
        if self.replayed == self.taken.len() {
            self.taken.push((roll, lowest));
        }
        let (before, value) = self.taken[self.replayed];
        assert_eq!(before, roll, "a step must depend on nothing but its scene and its dice");
        self.replayed += 1;
        value
    }

    fn expect_multitude(&mut self) {
        self.overrun.get_or_insert_with(|| Random::new(0));
    }

    fn any(&mut self, _count: u32) -> u32 {
        0
    }
}

impl Trail {
    fn probability(&mut self) -> Fraction {
        for &roll in &self.taken[self.shares.len()..] {
            let share = self.weights.extend(self.shares.last().unwrap_or(&(UBig::ONE, UBig::ONE)), roll);
            self.shares.push(share);
        }
        self.shares.last().cloned().map_or(Fraction::ONE, |(ways, total)| Fraction::new(ways, total))
    }

    /// Turns to the next path, as an odometer would. False when all have been taken.
    fn advance(&mut self) -> bool {
        self.replayed = 0;
        while let Some((roll, value)) = self.taken.pop() {
            if value < *roll.values().end() {
                self.shares.truncate(self.taken.len());
                self.taken.push((roll, value + 1));
                return true;
            }
        }
        false
    }
}

/// Works out how likely a path is. It remembers the totals of the dice that it has met.
#[derive(Default)]
pub struct Weights(FxHashMap<(u32, u32), Vec<UBig>>);

impl Weights {
    /// The probability that each of these rolls comes up with the value beside it.
    pub fn of_path(&mut self, path: &[(Roll, u32)]) -> Fraction {
        let (ways, total) =
            path.iter().fold((UBig::ONE, UBig::ONE), |so_far, &roll| self.extend(&so_far, roll));
        Fraction::new(ways, total)
    }

    /// A path's ways out of its total, after one more roll.
    fn extend(&mut self, (ways, total): &(UBig, UBig), (roll, value): (Roll, u32)) -> (UBig, UBig) {
        match roll {
            Roll::Below(limit) => (ways.clone(), total * limit),
            Roll::Chance(hits, cases) => (ways * if value == 1 { hits } else { cases - hits }, total * cases),
            Roll::Dice(count, sides) => {
                let totals = self.0.entry((count, sides)).or_insert_with(|| ways_to_total(count, sides));
                (ways * &totals[(value - count) as usize], total * UBig::from(sides).pow(count as usize))
            }
        }
    }
}

/// How many throws give each total, from the lowest up.
fn ways_to_total(count: u32, sides: u32) -> Vec<UBig> {
    (0..count).fold(vec![UBig::ONE], |ways, _| {
        let mut next = vec![UBig::ZERO; ways.len() + sides as usize - 1];
        for (total, ways) in ways.iter().enumerate() {
            next[total..total + sides as usize].iter_mut().for_each(|slot| *slot += ways);
        }
        next
    })
}
