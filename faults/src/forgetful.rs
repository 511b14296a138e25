//! A port in which one action forgets to look at one field, intrinsic or item.

use std::collections::BTreeSet;

use engine::Engine;
use scene::{Abilities, Action, Case, Effort, Odds, Outcome, Refusal, Scene, Subject};
use suite::features::{Feature, deed};

/// One feature that one deed does not look at.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Oversight {
    /// The [`deed`].
    pub deed: String,
    /// The feature's name.
    pub feature: String,
    /// Its verb and field, without the particulars: any wand that is zapped, any monster, any item.
    pub in_general: (&'static str, String),
}

impl Oversight {
    /// Each one that a case's first step could meet.
    pub fn possible_in(case: &Case) -> BTreeSet<Self> {
        let (deed, verb) = (deed(case), case.actions[0].verb());
        let of = |feature: &Feature| Self {
            deed: deed.clone(),
            feature: feature.name(case),
            in_general: (verb.word(), format!("{}.{}", feature.owner.kind(), feature.in_general())),
        };
        Feature::all(&case.scene).iter().map(of).collect()
    }

    /// The engine with it.
    pub fn plant(&self) -> Forgetful {
        Forgetful { engine: Engine::default(), oversight: self.clone() }
    }
}

/// The engine with one oversight.
pub struct Forgetful {
    engine: Engine,
    oversight: Oversight,
}

impl Subject for Forgetful {
    /// It steps without the features, and reports them as they were unless the step changed them. Where the scene makes
    /// no sense without one, it does look at it.
    fn odds(&mut self, scene: &Scene, action: &Action, effort: Effort) -> Result<Odds, Refusal> {
        let case = Case::new(scene.clone(), *action);
        let mut ignored = Feature::all(scene);
        ignored.retain(|feature| {
            feature.name(&case) == self.oversight.feature && deed(&case) == self.oversight.deed
        });
        let seen = ignored.iter().try_fold(case, |case, feature| feature.taken_from(&case));
        let Some(odds) = seen.and_then(|seen| self.engine.odds(&seen.scene, &seen.actions[0], effort).ok())
        else {
            return self.engine.odds(scene, action, effort);
        };
        Ok(odds.project(|outcome| {
            let mut scene = outcome.scene.clone();
            ignored.iter().for_each(|feature| feature.put_in(&mut scene));
            Outcome { scene, ..outcome.closed() }
        }))
    }

    fn declares(&self) -> Abilities {
        self.engine.declares()
    }
}
