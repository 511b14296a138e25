//! A port in which one action forgets to look at one field, intrinsic or item.

use std::collections::BTreeSet;

use engine::Engine;
use scene::{Abilities, Action, Case, Effort, Odds, Outcome, Refusal, Scene, Subject};
use suite::features::{Feature, deed};

/// The engine, with one such oversight.
pub struct Forgetful {
    engine: Engine,
    deed: String,
    feature: String,
}

impl Forgetful {
    /// In this [`deed`], it ignores the features with this name.
    pub fn new(deed: &str, feature: &str) -> Self {
        Self { engine: Engine::default(), deed: deed.to_owned(), feature: feature.to_owned() }
    }

    /// The deed and the feature of each oversight that a case's first step could meet.
    pub fn possible_in(case: &Case) -> BTreeSet<(String, String)> {
        let deed = deed(case);
        Feature::all(&case.scene).iter().map(|feature| (deed.clone(), feature.name(case))).collect()
    }
}

impl Subject for Forgetful {
    /// It steps without the features, and reports them as they were unless the step changed them. Where the scene makes
    /// no sense without one, it does look at it.
    fn odds(&mut self, scene: &Scene, action: &Action, effort: Effort) -> Result<Odds, Refusal> {
        let case = Case::new(scene.clone(), *action);
        let mut ignored = Feature::all(scene);
        ignored.retain(|feature| feature.name(&case) == self.feature && deed(&case) == self.deed);
        let seen = ignored.iter().try_fold(case, |case, feature| feature.taken_from(&case));
        let Some(odds) = seen.and_then(|seen| self.engine.odds(&seen.scene, &seen.actions[0], effort).ok())
        else {
            return self.engine.odds(scene, action, effort);
        };
        Ok(odds.project(|outcome| {
            let mut scene = outcome.scene.clone();
            ignored.iter().for_each(|feature| feature.put_in(&mut scene));
            Outcome { scene, ..outcome.clone() }
        }))
    }

    fn declares(&self) -> Abilities {
        self.engine.declares()
    }
}
