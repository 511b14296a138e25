//! Which claims a step could show to be wrong, in the fields that a subject reports.
//!
//! Using a claim is not enough: a subject that reports only `place` learns nothing from a step into a web.

use model::claims::{Claim, ClaimSet};
use model::{Checkpoint, Model};
use scene::{Action, Effort, Odds, Outcome, Scene, Subject};

use super::agree;
use super::effects::effects;
use super::fields::{Fields, is_reported, pattern_of};

/// A path that is too rare to be met within this effort is not counted on.
const TRACING: Effort = Effort { paths: 1000, samples: 200, seed: 0 };

/// A step as the model has it, and the fields that it is compared on.
pub struct Evidence<'a> {
    /// The scene.
    pub scene: &'a Scene,
    /// The action.
    pub action: &'a Action,
    /// The effort that the model's odds took.
    pub effort: Effort,
    /// The model's odds.
    pub expected: &'a Odds,
    /// The fields that the subject reports.
    pub declared: Option<&'a [String]>,
}

impl Evidence<'_> {
    /// Those of the claims, all of which the step uses, that it could show to be wrong.
    pub fn shown(&self, claims: ClaimSet) -> ClaimSet {
        if claims.is_empty() {
            return claims;
        }
        let mut shown = self.acted_on(claims);
        for claim in claims.iter() {
            if !shown.contains(claim) && (self.has_what_it_keeps(claim) || self.tells_from_the_page(claim)) {
                shown.insert(claim);
            }
        }
        shown
    }

    fn is_reported_among(&self, name: &str, patterns: &[String]) -> bool {
        let pattern = pattern_of(name);
        patterns.contains(&pattern)
            && (is_reported(name, self.declared) || is_reported(&pattern, self.declared))
    }

    /// The claims under which, on some path, the model goes on to change a reported field that is the claim's own.
    fn acted_on(&self, claims: ClaimSet) -> ClaimSet {
        let changes_its_own = |claim: Claim, before: &Outcome, after: &Outcome| {
            effects(before, after).iter().any(|effect| self.is_reported_among(&effect.field, claim.changes()))
        };
        // Tracing is slow, so first see whether the step changes such a field at all.
        let is_likely = |&claim: &Claim| {
            let start = Outcome::new(self.scene.clone());
            may_report(claim.changes(), self.declared)
                && self.expected.results().any(|end| changes_its_own(claim, &start, end))
        };
        let (likely, model): (ClaimSet, _) = (claims.iter().filter(is_likely).collect(), Model::corrected());
        let mut shown = ClaimSet::default();
        _ = Odds::of(TRACING, |dice| {
            if shown == likely {
                return Err(());
            }
            let (end, checkpoints) = model.trace(self.scene, self.action, dice).map_err(drop)?;
            for Checkpoint { claim, before } in checkpoints {
                if likely.contains(claim) && !shown.contains(claim) && changes_its_own(claim, &before, &end) {
                    shown.insert(claim);
                }
            }
            Ok(())
        });
        shown
    }

    fn has_what_it_keeps(&self, claim: Claim) -> bool {
        let fields = || Fields::of(&Outcome::new(self.scene.clone())).0.into_keys();
        let is_vouched = |name: &str| self.expected.results().any(|outcome| !outcome.open.covers(name));
        may_report(claim.keeps(), self.declared)
            && fields().any(|name| self.is_reported_among(&name, claim.keeps()) && is_vouched(&name))
    }

    /// Whether a subject that took the page at its word would differ.
    fn tells_from_the_page(&self, claim: Claim) -> bool {
        let as_written = |erratum| Model::without([erratum]).odds(self.scene, self.action, self.effort).ok();
        // To leave a field open is no way for a subject to differ.
        let differs = |odds: Odds| !agree(self.expected, &odds.project(Outcome::closed), self.declared);
        claim.erratum().and_then(as_written).is_some_and(differs)
    }
}

/// Whether a subject reports any of these fields, in a scene that has them.
pub fn may_report(patterns: &[String], declared: Option<&[String]>) -> bool {
    let overlap = |one: &str, other: &str| {
        one.split('.').zip(other.split('.')).all(|(one, other)| one == other || one == "*" || other == "*")
    };
    let is_declared =
        |pattern: &String| declared.is_none_or(|all| all.iter().any(|other| overlap(pattern, other)));
    patterns.iter().any(is_declared)
}
