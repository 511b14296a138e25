//! Splits cells until each gives one result, and checks the whole against runs that it has not seen.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::Allowance;
use crate::loops::without_throw;
use crate::name::{Die, Name};
use crate::player::{Player, Run, Runner, Stop};
use crate::tree::{Again, Tree};
use crate::wish::{Cell, Fill, Wish, holds};

/// No more surprises than this are kept, since each costs a run in every cell.
const MOST_SURPRISES: usize = 8;

pub struct Inference<'a, 'b, P: Player> {
    pub runner: &'a mut Runner<'b, P>,
    allowance: Allowance,
    /// For each die, the values at which a part has begun. The same ones usually serve in the next cell.
    pub cuts: FxHashMap<Die, BTreeSet<u32>>,
    /// The die of each part that has been made.
    splits: &'a mut Vec<Die>,
    /// Runs that showed what the corners of their cell had not. Other cells are likely to hide the same.
    surprises: Vec<Run>,
}

impl<'a, 'b, P: Player> Inference<'a, 'b, P> {
    pub fn new(runner: &'a mut Runner<'b, P>, allowance: Allowance, splits: &'a mut Vec<Die>) -> Self {
        Self { runner, allowance, cuts: FxHashMap::default(), splits, surprises: Vec::new() }
    }

    /// The tree of the whole step. The last round of random runs changed nothing, and so is a fair test of it.
    pub fn infer(mut self, known: Vec<Run>) -> Result<Tree, Stop> {
        let (all, checks) = (Cell::default(), self.allowance.checks);
        let mut tree = self.grow(&all, known)?;
        let widest = tree.runs().iter().flat_map(|run| run.iter()).map(|(name, _)| name.die.width()).max();
        let seed = self.runner.seed();
        // The sweep is for a roll that matters at one value, and the corners for rolls that matter only together.
        let sweep = (0..checks.min(widest.unwrap_or(0))).map(|step| (Fill::Sweep(step), seed));
        let corners = (0..checks / 5).map(|nth| (Fill::Ends(nth % 2 == 1), seed ^ (nth / 2)));
        let probes = sweep.chain(corners).map(|(fill, seed)| Wish { cell: Cell::default(), fill, seed });
        self.mend_by(&mut tree, probes.collect())?;
        loop {
            while self.catch_up(&mut tree, &all)? {}
            let random = (0..checks).map(|_| Wish::random(self.runner.seed())).collect();
            if !self.mend_by(&mut tree, random)? {
                return Ok(tree);
            }
        }
    }

    /// The tree of a cell, given at least one run within it.
    pub fn grow(&mut self, cell: &Cell, mut known: Vec<Run>) -> Result<Tree, Stop> {
        let first = self.runner.recall(Wish::lowest(cell.clone()), &mut known)?;
        let Some(other) = self.find_other(cell, &first, &mut known)? else {
            return Ok(Tree::Leaf { run: first, tried: self.surprises.len() });
        };
        let (name, cuts) = self.cut(cell, first, other, &mut known)?;
        self.splits.extend(cuts.iter().map(|_| name.die));
        let grow_part = |this: &mut Self, span| {
            let is_within = |run: &&Run| run.value(name).is_none_or(|value| holds(span, value));
            Ok((span, this.grow(&cell.with(name, span), known.iter().filter(is_within).cloned().collect())?))
        };
        let shortest = cuts.iter().map(|cut| cut.run.streak(name)).min().unwrap_or_default();
        let (repeating, plain): (Vec<_>, Vec<_>) =
            cuts.into_iter().partition(|cut| cut.run.streak(name) > shortest);
        let mut parts = plain.iter().map(|cut| grow_part(self, cut.span)).collect::<Result<Vec<_>, _>>()?;
        let again = self.close_loop(cell, name, shortest, &repeating, &parts)?;
        for cut in repeating.iter().filter(|_| again.is_none()) {
            parts.push(grow_part(self, cut.span)?);
        }
        Ok(Tree::Split { name, parts, again })
    }

    /// Looks for a run in the cell that does not end as the first does.
    fn find_other(&mut self, cell: &Cell, first: &Run, known: &mut Vec<Run>) -> Result<Option<Run>, Stop> {
        let differs = |run: &Run| run.result != first.result;
        // The opposite corner comes first: it differs in every roll, and so leads to the earliest that matters.
        let highest = self.runner.recall(Wish { cell: cell.clone(), fill: Fill::Highest, seed: 0 }, known)?;
        if let Some(other) = [&highest].into_iter().chain(&*known).find(|run| differs(run)) {
            return Ok(Some(other.clone()));
        }
        if let Some(other) = self.try_surprises(cell, first, 0, known)? {
            return Ok(Some(other));
        }
        let depth = 1 + (self.allowance.checks / Allowance::FEWEST_CHECKS).ilog2() as usize;
        for _ in 0..2 * depth {
            let Some(wish) = other_ends(cell, known) else { break };
            let run = self.runner.recall(wish, known)?;
            if differs(&run) {
                return Ok(Some(run));
            }
        }
        for fill in [Fill::Ends(false), Fill::Random].into_iter().cycle().take(2 * depth - 1) {
            let wish = Wish { cell: cell.clone(), fill, seed: self.runner.seed() };
            let run = self.runner.recall(wish, known)?;
            if differs(&run) {
                self.note_surprise(&run);
                return Ok(Some(run));
            }
        }
        Ok(None)
    }

    fn try_surprises(
        &mut self,
        cell: &Cell,
        first: &Run,
        tried: usize,
        known: &mut Vec<Run>,
    ) -> Result<Option<Run>, Stop> {
        for surprise in &self.surprises[tried..] {
            let run = self.runner.recall(Wish::lowest(cell.pinning(surprise.iter())), known)?;
            if run.result != first.result {
                return Ok(Some(run));
            }
        }
        Ok(None)
    }

    fn note_surprise(&mut self, run: &Run) {
        self.surprises.extend((self.surprises.len() < MOST_SURPRISES).then(|| run.clone()));
    }

    /// Tries each leaf with the surprises that came after it. Tells whether there were any.
    fn catch_up(&mut self, tree: &mut Tree, cell: &Cell) -> Result<bool, Stop> {
        match tree {
            Tree::Leaf { tried, .. } if *tried == self.surprises.len() => Ok(false),
            Tree::Leaf { run, tried } => {
                let (mut known, from) = (vec![run.clone()], std::mem::replace(tried, self.surprises.len()));
                if self.try_surprises(cell, run, from, &mut known)?.is_some() {
                    *tree = self.grow(cell, known)?;
                }
                Ok(true)
            }
            Tree::Split { name, parts, .. } => parts.iter_mut().try_fold(false, |any, (span, part)| {
                Ok(self.catch_up(part, &cell.with(*name, *span))? || any)
            }),
        }
    }

    /// Mends the tree wherever one of these runs is not as it foretells. Tells whether any was not.
    fn mend_by(&mut self, tree: &mut Tree, wishes: Vec<Wish>) -> Result<bool, Stop> {
        let runs = self.runner.play(&wishes)?;
        runs.into_iter().try_fold(false, |any, run| Ok(self.mend(tree, &mut Vec::new(), run)? || any))
    }

    fn mend(
        &mut self,
        tree: &mut Tree,
        way: &mut Vec<(Name, (u32, u32))>,
        mut run: Run,
    ) -> Result<bool, Stop> {
        match tree {
            Tree::Leaf { run: foretold, .. } if foretold.result == run.result => Ok(false),
            Tree::Leaf { run: foretold, .. } => {
                let cell = way.iter().fold(Cell::default(), |cell, &(name, span)| cell.with(name, span));
                let mut known = vec![foretold.clone()];
                let again = self.runner.recall(Wish::lowest(cell.pinning(run.iter())), &mut known)?;
                // If it now ends as foretold, what was taken for a loop is none.
                if again.result == foretold.result {
                    return Err(Stop::GaveUp);
                }
                self.note_surprise(&again);
                *tree = self.grow(&cell, known)?;
                Ok(true)
            }
            Tree::Split { name, parts, again } => {
                let most_throws =
                    if let Some(Again::Until { throws, .. }) = again { *throws } else { u32::MAX };
                for _ in 0..most_throws {
                    // A run that never makes the roll is in every part.
                    let value = run.value(*name);
                    match parts.iter_mut().find(|(span, _)| value.is_none_or(|value| holds(*span, value))) {
                        Some((span, part)) => {
                            way.push((*name, *span));
                            return self.mend(part, way, run);
                        }
                        None => run = without_throw(&run, *name),
                    }
                }
                Ok(false)
            }
        }
    }
}

/// A roll that is made only after some value of another has been seen at one end at most. This goes back to the first
/// such roll, and turns it and all after it to their other ends.
fn other_ends(cell: &Cell, known: &[Run]) -> Option<Wish> {
    let mut ends_seen = FxHashMap::<Name, [bool; 2]>::default();
    for (name, value) in known.iter().flat_map(Run::iter) {
        let ((low, high), seen) = (cell.span(name), ends_seen.entry(name).or_default());
        *seen = [seen[0] || value == low, seen[1] || value == high];
    }
    known.iter().find_map(|run| {
        let place = run.iter().position(|(name, _)| ends_seen[&name] != [true; 2])?;
        let fill = if ends_seen[&run.rolls[place].0][0] { Fill::Highest } else { Fill::Lowest };
        Some(Wish { cell: cell.pinning(run.iter().take(place)), fill, seed: 0 })
    })
}
