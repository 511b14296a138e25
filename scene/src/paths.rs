//! Exact odds, by running the same code once for every roll path.

use std::convert::Infallible;
use std::hash::Hash;

use dashu_int::UBig;
use dashu_int::ops::{DivRem, Gcd};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::{Dice, Fraction, Odds, Pool, Random, Roll};

/// A path longer than this is taken for a re-roll without end, which has no finite set of paths.
pub const MAX_ROLLS: usize = 400;

/// No more distinct results than this are kept, so that memory has a bound.
pub const MAX_RESULTS: usize = 50_000;

/// A pool with more paths than this is rolled as if it were none.
const MOST_PATHS_IN_A_POOL: u64 = 100_000;

/// Runs `step` along every roll path. Gives `None` if there are more than `budget` of them, or they lead to more
/// than [`MAX_RESULTS`].
pub fn enumerate<T: Hash + Eq, E>(
    budget: u64,
    mut step: impl FnMut(&mut dyn Dice) -> Result<T, E>,
) -> Result<Option<Odds<T>>, E> {
    let mut trail = Trail::default();
    let (mut odds, mut sums) = (Odds::default(), Vec::<Share>::new());
    for paths in 1..=budget {
        let result = step(&mut trail)?;
        if trail.overrun.is_some() || sums.len() > MAX_RESULTS {
            break;
        }
        match sums.get_mut(odds.results.insert_full(result, Fraction::ZERO).0) {
            Some(sum) => add(sum, trail.share()),
            None => sums.push(trail.share().clone()),
        }
        if !trail.advance() {
            for (probability, (ways, total)) in odds.results.values_mut().zip(sums) {
                *probability = Fraction::new(ways, total);
            }
            return Ok(Some(Odds { paths, ..odds }));
        }
    }
    Ok(None)
}

/// Ways out of a total. It is not reduced, since that would take longer than running the path.
type Share = (UBig, UBig);

static WHOLE: Share = (UBig::ONE, UBig::ONE);

fn add((ways, total): &mut Share, (more, out_of): &Share) {
    let (scale, rest) = (&*total).div_rem(out_of);
    if rest == UBig::ZERO {
        *ways += more * scale;
    } else {
        let common = rest.gcd(out_of);
        let widening = out_of / &common;
        *ways = &*ways * &widening + more * (&*total / common);
        *total *= widening;
    }
}

/// A place at which paths part.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fork {
    Roll(Roll),
    /// The pool with this index. Its values are the indices of its results.
    Pool(usize),
}

/// Dice that replay the rolls of one path, and take the lowest value of each new roll.
#[derive(Default)]
struct Trail {
    taken: Vec<(Fork, u32)>,
    replayed: usize,
    weights: Weights,
    /// The odds of each pool that has been met, by its function's address and what it was given.
    pools: IndexMap<(usize, [i32; 4]), Odds<i32>, FxBuildHasher>,
    /// The share after each roll, as far as the last path has them too.
    shares: Vec<Share>,
    /// Lets a step that has rolled too often come to its end.
    overrun: Option<Random>,
}

impl Dice for Trail {
    fn roll(&mut self, roll: Roll) -> u32 {
        let (lowest, highest) = roll.values().into_inner();
        if lowest == highest {
            return lowest;
        }
        self.take(Fork::Roll(roll), lowest)
            .unwrap_or_else(|| self.overrun.get_or_insert_with(|| Random::new(0)).roll(roll))
    }

    fn pool(&mut self, rule: Pool, given: [i32; 4]) -> Option<i32> {
        let key = (rule as usize, given);
        let index = match self.pools.get_index_of(&key) {
            Some(index) => index,
            None => {
                let Ok(odds) = enumerate(MOST_PATHS_IN_A_POOL, |dice| Ok::<_, Infallible>(rule(dice, given)));
                self.pools.insert_full(key, odds?).0
            }
        };
        let value = self.take(Fork::Pool(index), 0)?;
        self.pools[index].results.get_index(value as usize).map(|(&number, _)| number)
    }

    fn expect_multitude(&mut self) {
        self.overrun.get_or_insert_with(|| Random::new(0));
    }

    fn any(&mut self, _count: u32) -> u32 {
        0
    }
}

impl Trail {
    /// The value that this path takes at its next fork, unless it has overrun.
    fn take(&mut self, fork: Fork, lowest: u32) -> Option<u32> {
        if self.replayed == MAX_ROLLS || self.overrun.is_some() {
            return None;
        }
        if self.replayed == self.taken.len() {
            self.taken.push((fork, lowest));
        }
        let (before, value) = self.taken[self.replayed];
        assert_eq!(before, fork, "a step must depend on nothing but its scene and its dice");
        self.replayed += 1;
        Some(value)
    }

    fn share(&mut self) -> &Share {
        for &(fork, value) in &self.taken[self.shares.len()..] {
            let so_far = self.shares.last().unwrap_or(&WHOLE);
            let share = match fork {
                Fork::Roll(roll) => self.weights.extend(so_far, (roll, value)),
                Fork::Pool(index) => {
                    let (ways, total) = self.pools[index].results[value as usize].parts();
                    (&so_far.0 * ways, &so_far.1 * total)
                }
            };
            self.shares.push(share);
        }
        self.shares.last().unwrap_or(&WHOLE)
    }

    /// Turns to the next path, as an odometer would. False when all have been taken.
    fn advance(&mut self) -> bool {
        self.replayed = 0;
        while let Some((fork, value)) = self.taken.pop() {
            let highest = match fork {
                Fork::Roll(roll) => *roll.values().end(),
                Fork::Pool(index) => self.pools[index].results.len() as u32 - 1,
            };
            if value < highest {
                self.shares.truncate(self.taken.len());
                self.taken.push((fork, value + 1));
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
    fn extend(&mut self, (ways, total): &Share, (roll, value): (Roll, u32)) -> Share {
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
