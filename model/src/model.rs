//! The model as a subject.

use scene::{Abilities, Action, Dice, Difference, Outcome, Refusal, Rules, Scene};

use crate::act;
use crate::claims::{Claim, ClaimSet, Erratum};
use crate::turn::Turn;

/// One reading of the pages: a choice of which errata to apply.
#[derive(Clone, Debug)]
pub struct Model {
    pub(crate) uncorrected: ClaimSet,
    pub(crate) overlooked: Option<Difference>,
    /// Every claim that a step has used, since this was last cleared.
    pub reached: ClaimSet,
}

/// A point in a step at which the model turned to a claim.
#[derive(Clone, Debug)]
pub struct Checkpoint {
    /// The claim.
    pub claim: Claim,
    /// What had happened until then.
    pub before: Outcome,
}

impl Model {
    /// The pages with every erratum applied, which is what the game does.
    pub fn corrected() -> Self {
        Self::without([])
    }

    /// The pages as they are written.
    pub fn as_written() -> Self {
        Self::without(Erratum::all())
    }

    /// The pages with every erratum applied but these.
    pub fn without(errata: impl IntoIterator<Item = Erratum>) -> Self {
        Self {
            uncorrected: errata.into_iter().map(Claim::from).collect(),
            overlooked: None,
            reached: ClaimSet::default(),
        }
    }

    /// The corrected model, with 3.6.7's rule in place of this difference.
    pub fn overlooking(difference: Difference) -> Self {
        Self { overlooked: Some(difference), ..Self::corrected() }
    }

    /// Does one action, and also tells which claim was in force at each point.
    pub fn trace(
        &self,
        scene: &Scene,
        action: &Action,
        dice: &mut dyn Dice,
    ) -> Result<(Outcome, Vec<Checkpoint>), Refusal> {
        scene.admit(action)?;
        let mut turn = Turn::new(scene, dice, self);
        turn.checkpoints = Some(Vec::new());
        act(&mut turn, *action);
        let checkpoints = turn.checkpoints.take().unwrap_or_default();
        Ok((turn.finish()?, checkpoints))
    }
}

impl Rules for Model {
    fn step(&mut self, scene: &Scene, action: &Action, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
        scene.admit(action)?;
        let mut turn = Turn::new(scene, dice, self);
        act(&mut turn, *action);
        self.reached |= turn.reached;
        turn.finish()
    }

    fn abilities(&self) -> Abilities {
        Abilities::in_every_ruleset()
    }
}
