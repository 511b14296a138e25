//! Where a chain is after a given number of tries.
//!
//! All the states' odds are kept as ways out of one total, since reducing a long fraction costs far more than the
//! arithmetic does.

use dashu_int::UBig;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use scene::{Action, Fraction};

use super::chain::{Chain, End, Ends, Halt, START, common_multiple, words};

/// The most machine words that are multiplied in all, which is a few seconds' worth.
const MOST_WORK: usize = 2_000_000_000;
/// What a multiplication costs apart from its words.
const OVERHEAD: usize = 20;

type Ways = IndexMap<usize, UBig, FxBuildHasher>;

pub fn count(chain: &mut Chain, actions: &[Action], tries: u32) -> Result<Ends, Halt> {
    let (mut ways, mut total) = (Ways::from_iter([(START, UBig::ONE)]), UBig::ONE);
    let met = |chain: &Chain, ways: &Ways| -> UBig {
        ways.iter()
            .filter(|&(&state, _)| chain.state(state).end == Some(End::Met))
            .map(|(_, ways)| ways)
            .sum()
    };
    // The tries that were not needed, by branches that had met the goal already.
    let mut spared = UBig::ZERO;
    let (mut work, mut steps_left) = (0, tries as usize * actions.len());
    for _ in 0..tries {
        spared += met(chain, &ways);
        for &action in actions {
            chain.extend(ways.keys().copied(), action)?;
            let rows = || ways.keys().map(|&state| chain.row(state, action));
            let products: usize = rows().map(|row| row.ways.len()).sum();
            let cost = products.saturating_mul(words(&total) + OVERHEAD);
            if cost.saturating_mul(steps_left).saturating_add(work) > MOST_WORK {
                return Err(chain.too_large("the fractions of that many tries are too long to work out"));
            }
            (work, steps_left) = (work + cost, steps_left - 1);

            let (scale, mut next) = (common_multiple(rows().map(|row| &row.total)), Ways::default());
            for (row, so_far) in rows().zip(ways.values()) {
                let so_far = so_far * (&scale / &row.total);
                row.ways.iter().for_each(|(state, ways)| *next.entry(*state).or_default() += &so_far * ways);
            }
            (ways, total, spared) = (next, total * &scale, spared * &scale);
        }
    }
    let tries = Fraction::new(met(chain, &ways) * tries - spared, total.clone());
    let mut states = chain.grade.emptied();
    for (state, ways) in ways {
        states.add(chain.state(state).clone(), &Fraction::new(ways, total.clone()));
    }
    Ok(Ends { states, tries })
}
