//! Mistakes of the kinds that ports make. Each is a subject that wraps the engine, and distorts the scene that
//! it sees, its dice, or its outcome. None is in the engine's own code.

#[macro_use]
mod step;

mod ceiling;
mod forgetful;
mod leash;
mod touch;
mod web;

use engine::Engine;
use scene::{Abilities, Action, Dice, Outcome, Refusal, Rules, Scene};

pub use forgetful::{Forgetful, Oversight};
use step::Step;

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// A threshold is off by one.
    Threshold,
    /// Odds are slightly off.
    Odds,
    /// Two cases are in the wrong order.
    Order,
    /// A species is missing from a list.
    Species,
    /// A rule is never called.
    Omission,
    /// An article or a possessive is wrong.
    Wording,
    /// One version has another's rule.
    Version,
    /// A change of state is forgotten.
    State,
}

/// One mistake.
#[derive(Clone, Copy)]
pub struct Fault {
    /// Its kind.
    pub slip: Slip,
    /// The claim that it should be reported under.
    pub claim: &'static str,
    /// The field that it makes wrong, as a subject would declare it. If that depends on the scene, they are joined by
    /// " or ".
    pub field: &'static str,
    /// What it does wrong.
    pub name: &'static str,
    distort: fn(Step) -> Result<Outcome, Refusal>,
}

/// Every planted fault.
pub fn all() -> impl Iterator<Item = Fault> {
    [web::FAULTS, leash::FAULTS, ceiling::FAULTS, touch::FAULTS].into_iter().flatten().copied()
}

impl Fault {
    /// The engine with this fault.
    pub fn plant(self) -> Faulty {
        plant(&[self])
    }
}

/// The engine with all of these faults, of which there is at least one.
pub fn plant(faults: &[Fault]) -> Faulty {
    let (&fault, others) = faults.split_first().expect("there is a fault");
    Faulty {
        engine: if others.is_empty() { Box::new(Engine::default()) } else { Box::new(plant(others)) },
        fault,
    }
}

/// The engine with some faults.
pub struct Faulty {
    engine: Box<dyn Rules + Send>,
    fault: Fault,
}

impl Rules for Faulty {
    fn step(&mut self, scene: &Scene, action: &Action, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
        (self.fault.distort)(Step { engine: &mut *self.engine, scene, action: *action, dice })
    }

    fn abilities(&self) -> Abilities {
        self.engine.abilities()
    }
}
