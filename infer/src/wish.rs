//! Sets of runs, and the values that one run is asked to take.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};
use scene::{Dice, Random};

use crate::name::{Name, Rolls};

/// The lowest and the highest of some neighbouring values.
pub type Span = (u32, u32);

/// The runs in which some rolls, if they are made at all, keep within a span.
#[derive(Clone, Default)]
pub struct Cell(FxHashMap<Name, Span>);

pub fn whole(name: Name) -> Span {
    name.die.roll.values().into_inner()
}

pub fn holds((low, high): Span, value: u32) -> bool {
    (low..=high).contains(&value)
}

impl Cell {
    pub fn span(&self, name: Name) -> Span {
        self.0.get(&name).copied().unwrap_or_else(|| whole(name))
    }

    pub fn with(&self, name: Name, span: Span) -> Self {
        let mut narrower = self.clone();
        narrower.0.insert(name, span);
        narrower
    }

    /// The part of it in which the rolls have these values. Any that it rules out is passed over, so the first for a
    /// name counts.
    pub fn pinning(&self, rolls: impl IntoIterator<Item = (Name, u32)>) -> Self {
        let mut narrower = self.clone();
        for (name, value) in rolls {
            let span = narrower.0.entry(name).or_insert_with(|| whole(name));
            if holds(*span, value) {
                *span = (value, value);
            }
        }
        narrower
    }

    /// Whether it leaves this throw of its die, and every later one, free.
    pub fn is_free_from(&self, name: Name) -> bool {
        self.0.keys().all(|other| other.die != name.die || other.nth < name.nth)
    }
}

/// Where in its span each roll is to come up.
#[derive(Clone, Copy)]
pub enum Fill {
    Lowest,
    Highest,
    /// At one end or the other, by a coin for each. With the other flag and the same seed, each is at its other end.
    Ends(bool),
    /// This far along from a start that the seed gives, so that a series of runs has every value.
    Sweep(u32),
    Random,
}

/// What one run is asked to roll.
#[derive(Clone)]
pub struct Wish {
    pub(crate) cell: Cell,
    pub(crate) fill: Fill,
    /// The seed for the rolls that it leaves to the subject's own generator. It is under 2³¹.
    pub seed: u32,
}

/// Later throws of a die are left to chance, or a loop that rolls again might never end.
const MOST_GUIDED: u32 = 32;

impl Wish {
    pub(crate) fn lowest(cell: Cell) -> Self {
        Self { cell, fill: Fill::Lowest, seed: 0 }
    }

    pub(crate) fn random(seed: u32) -> Self {
        Self { cell: Cell::default(), fill: Fill::Random, seed }
    }

    /// The value that it would like, or `None` if that is left to the generator.
    pub fn value(&self, name: Name) -> Option<u32> {
        let (low, high) = match self.cell.0.get(&name) {
            Some(&span) => span,
            None if name.nth >= MOST_GUIDED && !matches!(self.fill, Fill::Sweep(_)) => return None,
            None if matches!(self.fill, Fill::Random) => return None,
            None => whole(name),
        };
        let width = high - low + 1;
        let draw = |limit| Random::new(FxBuildHasher.hash_one((self.seed, name))).below(limit);
        Some(match self.fill {
            Fill::Lowest => low,
            Fill::Highest => high,
            Fill::Ends(flipped) => [low, high][usize::from((draw(2) == 1) != flipped)],
            Fill::Sweep(step) => low + ((u64::from(draw(width)) + u64::from(step)) % u64::from(width)) as u32,
            Fill::Random => low + draw(width),
        })
    }

    /// Whether a run with this roll is of any use to it. What else it would like, a player may stop short of.
    pub fn allows(&self, name: Name, value: u32) -> bool {
        holds(self.cell.span(name), value)
    }

    /// Whether it leaves every roll to the generator.
    pub fn is_random(&self) -> bool {
        matches!(self.fill, Fill::Random) && self.cell.0.is_empty()
    }

    /// Whether running it would only give these rolls again, or ones no better.
    pub(crate) fn is_met_by(&self, rolls: &Rolls) -> bool {
        let is_open = |name: Name| matches!(self.fill, Fill::Random) && name.die.width() > 1;
        rolls.iter().all(|&(name, value)| self.value(name).map_or(!is_open(name), |wished| wished == value))
    }
}
