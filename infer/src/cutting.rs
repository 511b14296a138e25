//! Finds a roll that two results turn on, and the values at which they do.

use std::collections::BTreeMap;

use crate::inference::Inference;
use crate::name::Name;
use crate::player::{Player, Run, Stop};
use crate::wish::{Cell, Span, Wish};

/// A die with no more values than this is first tried with all of them, since it may pick among cases.
const NARROW: u32 = 12;

/// Neighbouring values of a roll that lead the same way.
pub struct Cut {
    pub span: Span,
    /// A run with the lowest of them.
    pub run: Run,
}

impl<P: Player> Inference<'_, '_, P> {
    /// Given two runs of a cell that end differently, cuts one roll's values into two or more parts. It prefers an
    /// early roll, since later ones would be split again under each part.
    pub fn cut(
        &mut self,
        cell: &Cell,
        mut first: Run,
        mut other: Run,
        known: &mut Vec<Run>,
    ) -> Result<(Name, Vec<Cut>), Stop> {
        let was_cut = |&(name, _): &(Name, u32)| {
            let (low, high) = cell.span(name);
            low < high
                && self.cuts.get(&name.die).is_some_and(|cuts| cuts.range(low + 1..=high).next().is_some())
        };
        let suspect = first.iter().find(was_cut);
        if let Some((name, _)) = suspect {
            let cuts = self.cut_roll(cell, name, [&first, &other], known)?;
            if cuts.len() > 1 {
                return Ok((name, cuts));
            }
        }
        // Runs that start as the other and go on as the first bring the two together, until one roll is between them.
        let mut end = other.rolls.len();
        loop {
            // Equal rolls with two results would be chance that is not from the dice.
            let parting =
                first.iter().zip(other.iter()).position(|(one, other)| one != other).ok_or(Stop::GaveUp)?;
            if end <= parting + 1 {
                let (name, _) = other.rolls[parting];
                let cuts = self.cut_roll(cell, name, [&first, &other], known)?;
                if cuts.len() > 1 {
                    return Ok((name, cuts));
                }
                end = other.rolls.len();
            }
            let middle = parting.midpoint(end).max(parting + 1);
            let rolls = other.iter().take(middle).chain(first.iter()).chain(other.iter());
            let between = self.runner.play(&[Wish::lowest(cell.pinning(rolls))])?.remove(0);
            if between.result == first.result {
                first = between;
            } else {
                (other, end) = (between, middle);
            }
        }
    }

    /// Runs `run` again with other values for one roll, and halves any stretch whose ends differ. Any roll that it did
    /// not make is as the `other` has it.
    fn cut_roll(
        &mut self,
        cell: &Cell,
        name: Name,
        [run, other]: [&Run; 2],
        known: &mut Vec<Run>,
    ) -> Result<Vec<Cut>, Stop> {
        let (low, high) = cell.span(name);
        let mut values: Vec<u32> = match self.cuts.get(&name.die) {
            Some(cuts) => cuts.range(low..=high).flat_map(|&cut| [low.max(cut - 1), cut]).collect(),
            None if high - low < NARROW => (low..=high).collect(),
            None => Vec::new(),
        };
        values.extend([low, high].into_iter().chain(other.value(name)));
        let mut tried: BTreeMap<u32, Run> =
            run.value(name).map(|value| (value, run.clone())).into_iter().collect();
        // Values that roll again are kept apart, even if this time they come to the same.
        let mark = |run: &Run| (run.result, run.streak(name));
        while !values.is_empty() {
            values.sort_unstable();
            values.dedup();
            values.retain(|value| !tried.contains_key(value));
            let wish = |&value: &u32| {
                Wish::lowest(cell.pinning([(name, value)].into_iter().chain(run.iter()).chain(other.iter())))
            };
            let runs = self.runner.play(&values.iter().map(wish).collect::<Vec<_>>())?;
            tried.extend(values.into_iter().zip(runs));
            let stretches = tried.iter().zip(tried.iter().skip(1));
            let unsettled =
                stretches.filter(|((low, one), (high, other))| *high - *low > 1 && mark(one) != mark(other));
            values = unsettled.map(|((low, _), (high, _))| low.midpoint(*high)).collect();
        }

        let mut cuts: Vec<Cut> = Vec::new();
        for (value, run) in tried {
            match cuts.last_mut() {
                Some(last) if mark(&last.run) == mark(&run) => last.span.1 = value,
                _ => cuts.push(Cut { span: (value, value), run }),
            }
        }
        if cuts.len() > 1 {
            self.cuts.entry(name.die).or_default().extend(cuts[1..].iter().map(|cut| cut.span.0));
            known.extend(cuts.iter().map(|cut| cut.run.clone()));
        }
        Ok(cuts)
    }
}
