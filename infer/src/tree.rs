//! What has been inferred of a cell, and the odds that follow.

use scene::{Fraction, Roll, Weights};

use crate::name::Name;
use crate::player::{Run, Shares};
use crate::wish::Span;

pub enum Tree {
    /// Every run that was tried ends as this one does.
    Leaf {
        run: Run,
        /// How many of the surprises it has been tried with.
        tried: usize,
    },
    /// The result turns on this roll.
    Split { name: Name, parts: Vec<(Span, Tree)>, again: Option<Again> },
}

/// The values that no part has make the subject roll again.
pub enum Again {
    Endlessly,
    /// After this many throws it makes one more, from which `last` goes on.
    Until {
        throws: u32,
        last: Box<Tree>,
    },
}

impl Tree {
    pub fn shares(&self) -> Shares {
        let mut shares = Shares::new();
        self.share_out(Fraction::ONE, &mut Weights::default(), &mut shares);
        shares
    }

    fn share_out(&self, mut whole: Fraction, weights: &mut Weights, shares: &mut Shares) {
        let (name, parts, again) = match self {
            Self::Leaf { run, .. } => return shares.push((run.result, whole)),
            Self::Split { name, parts, again } => (name, parts, again),
        };
        let chances: Vec<Fraction> =
            parts.iter().map(|&(span, _)| chance(name.die.roll, span, weights)).collect();
        let total: Fraction = chances.iter().sum();
        if let Some(Again::Until { throws, last }) = again {
            let runs_out = (0..*throws).fold(Fraction::ONE, |so_far, _| &so_far * &total.complement());
            last.share_out(&whole * &runs_out, weights, shares);
            whole = &whole * &runs_out.complement();
        }
        // The parts need not have all the values: an earlier split may have some, and the rest are rolled again.
        let whole = &whole / &total;
        for ((_, part), chance) in parts.iter().zip(&chances) {
            part.share_out(&whole * chance, weights, shares);
        }
    }

    /// A run from each leaf.
    pub fn runs(&self) -> Vec<&Run> {
        match self {
            Self::Leaf { run, .. } => vec![run],
            Self::Split { parts, .. } => parts.iter().flat_map(|(_, part)| part.runs()).collect(),
        }
    }
}

fn chance(roll: Roll, (low, high): Span, weights: &mut Weights) -> Fraction {
    match roll {
        Roll::Below(limit) => Fraction::new(high - low + 1, limit),
        _ => (low..=high).fold(Fraction::ZERO, |sum, value| &sum + &weights.of_path(&[(roll, value)])),
    }
}
