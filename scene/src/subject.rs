//! Anything that can be checked.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use crate::{Abilities, Action, Dice, Effort, Odds, Outcome, Scene, enumerate};

/// Why a subject gave no answer for a scene. None of these is a pass.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// The scene is outside what the subject has or knows.
    #[error("unsupported: {0}")]
    Unsupported(String),
    /// The subject could not be brought into the scene.
    #[error("could not set up: {0}")]
    CouldNotSetUp(String),
    /// The subject died, or broke the protocol or its own rules.
    #[error("crashed: {0}")]
    Crashed(String),
    /// The subject did not answer in time.
    #[error("timed out: {0}")]
    TimedOut(String),
}

/// Rules that take all their chance from our dice. Implementing this makes a [`Subject`].
pub trait Rules {
    /// Does one action. The outcome must depend on nothing but the arguments.
    fn step(&mut self, scene: &Scene, action: &Action, dice: &mut dyn Dice) -> Result<Outcome, Refusal>;

    /// The same outcome, but with `hero.max_hp` left as it was, if they can tell that nothing else on this roll path
    /// turns on that field. Paths that differ only in it are then one.
    fn step_without_max_hp(&mut self, _: &Scene, _: &Action, _: &mut dyn Dice) -> Option<Outcome> {
        None
    }

    /// The part of the game that they have.
    fn abilities(&self) -> Abilities {
        Abilities::default()
    }
}

/// Gives the odds of an action's outcomes.
pub trait Subject {
    /// Every outcome with its probability: exact if the effort allows, and otherwise inferred or sampled.
    fn odds(&mut self, scene: &Scene, action: &Action, effort: Effort) -> Result<Odds, Refusal>;

    /// The exact odds of [`Rules::step_without_max_hp`], if it has an outcome on every roll path.
    fn odds_without_max_hp(&mut self, _: &Scene, _: &Action, _: Effort) -> Option<Odds> {
        None
    }

    /// The part of the game that it has.
    fn declares(&self) -> Abilities;
}

/// Different roll paths may run into different limits. The one given is the first in [`Limit::ALL`](crate::Limit::ALL),
/// and not the first met, so that it does not depend on the order in which a subject rolls.
fn first_listed(
    met: Refusal,
    effort: Effort,
    mut step: impl FnMut(&mut dyn Dice) -> Result<Outcome, Refusal>,
) -> Refusal {
    /// A refusal is not worth a long wait.
    const MOST_PATHS: u64 = 5000;
    let Some(limit) = met.limit() else { return met };
    let mut first = (limit, met);
    let Ok(_) = enumerate(effort.paths.min(MOST_PATHS), |dice| {
        let other = step(dice).err().and_then(|refusal| Some((refusal.limit()?, refusal)));
        if let Some(earlier) = other.filter(|other| *other < first) {
            first = earlier;
        }
        Ok::<_, Infallible>(())
    });
    first.1
}

impl<R: Rules> Subject for R {
    fn odds(&mut self, scene: &Scene, action: &Action, effort: Effort) -> Result<Odds, Refusal> {
        let mut step = |dice: &mut dyn Dice| self.step(scene, action, dice);
        Odds::of(effort, &mut step).map_err(|refusal| first_listed(refusal, effort, step))
    }

    fn odds_without_max_hp(&mut self, scene: &Scene, action: &Action, effort: Effort) -> Option<Odds> {
        enumerate(effort.paths, |dice| self.step_without_max_hp(scene, action, dice).ok_or(())).ok()?
    }

    fn declares(&self) -> Abilities {
        self.abilities()
    }
}
