//! Invariants that a person would state. They hold on every subject, and never consult the model.
//!
//! Each page's laws stand in `pages/PAGE/laws.rs`. A law is judged on whatever a port answers, so:
//!
//! - Its premise leaves out each scene in which the whole game could do otherwise, on a page or not.
//! - It lists every field of an outcome that it reads, since a port leaves those that it does not report as they were.
//! - If it asks about a second scene, its premise is a rare one.

pub(crate) mod mirror;
pub(crate) mod premises;
#[cfg(test)]
pub(crate) mod property;
#[cfg(test)]
pub(crate) mod strategies;
#[cfg(test)]
mod tests;

use model::claims::{Claim, Page};
use scene::{Action, Key, Monster, Odds, Outcome, Scene};

use crate::compare::fields::is_reported;
use crate::pages::checks;
use premises::{given, saves_life};

/// One step of one subject, for the laws to look at.
pub struct Trial<'a> {
    /// The scene before.
    pub scene: &'a Scene,
    /// The action.
    pub action: Action,
    /// The subject's odds.
    pub odds: &'a Odds,
    /// Gets its odds for another step.
    pub ask: &'a mut dyn FnMut(&Scene, &Action) -> Option<Odds>,
}

impl<'a> Trial<'a> {
    /// Whether every outcome passes. No law speaks of an action that cannot be taken, or of a variant beyond its topics.
    pub(crate) fn always(&self, test: impl Fn(&Scene) -> bool) -> Option<bool> {
        self.scene.admit(&self.action).ok()?;
        Some(self.odds.results().all(|outcome| test(&outcome.scene)))
    }

    /// Whether no outcome does this. Doing nothing keeps such a law, so it speaks even where the action may fail.
    pub(crate) fn never(&self, test: impl Fn(&Scene) -> bool) -> Option<bool> {
        given(self.scene.rules.is_complete() || self.scene.admit(&self.action).is_ok())?;
        Some(!self.odds.results().any(|outcome| test(&outcome.scene)))
    }

    /// Whether a monster passes in every outcome that still lists it.
    pub(crate) fn always_of(&self, key: Key, test: impl Fn(&Monster) -> bool) -> Option<bool> {
        self.always(|after| after.monsters.get(&key).is_none_or(&test))
    }

    /// The exact odds in this scene and in a changed one, to set side by side.
    pub(crate) fn and_with(&mut self, change: impl FnOnce(&mut Scene)) -> Option<(&'a Odds, Odds)> {
        let mut other = self.scene.clone();
        change(&mut other);
        self.and_in(other, self.action)
    }

    /// Whether the hero is no likelier to lose any number of hit points than in a changed scene. A hero who is
    /// life-saved, or loses a form, ends with more for being hit harder.
    pub(crate) fn hurts_no_more_than_with(&mut self, change: impl FnOnce(&mut Scene)) -> Option<bool> {
        let hero = &self.scene.hero;
        let damage = |after: &Scene| hero.hp - after.hero.hp.max(0);
        given(hero.form.is_none() && !saves_life(&hero.wearing))?;
        let (odds, changed) = self.and_with(change)?;
        Some(is_never_more(odds, &changed, damage))
    }

    /// The odds of this step and of another, unless either is sampled.
    fn and_in(&mut self, mut other: Scene, action: Action) -> Option<(&'a Odds, Odds)> {
        other.tidy();
        given(!self.odds.is_sampled() && other.validate().is_ok())?;
        given(self.scene.admit(&self.action).is_ok() && other.admit(&action).is_ok())?;
        Some((self.odds, (self.ask)(&other, &action).filter(|odds| !odds.is_sampled())?))
    }
}

/// Whether a measure is no likelier to reach any mark under the first odds than under the second.
pub(crate) fn is_never_more(first: &Odds, second: &Odds, measure: impl Fn(&Scene) -> i32) -> bool {
    let [first, second] = [first, second].map(|odds| odds.project(|after: &Outcome| measure(&after.scene)));
    let reaches = |odds: &Odds<i32>, mark: i32| odds.that(|&value| value >= mark);
    first.results().all(|&mark| reaches(&first, mark) <= reaches(&second, mark))
}

/// A law.
pub struct Law {
    /// The sentence that it states.
    pub name: &'static str,
    pub(crate) claim: &'static str,
    pub(crate) reads: &'static [&'static str],
    /// Whether it holds on a step, or `None` if it does not apply.
    pub holds: fn(&mut Trial) -> Option<bool>,
    #[cfg(test)]
    pub(crate) property: fn() -> property::Property,
}

impl Law {
    /// The claim that a breach is reported under.
    pub fn claim(&self) -> Claim {
        self.claim.parse().expect("a law names a claim")
    }

    /// Whether a subject reports every field that it reads.
    pub fn can_judge(&self, declared: Option<&[String]>) -> bool {
        self.reads.iter().all(|field| is_reported(field, declared))
    }
}

/// Every law, page by page. There are at most 64, so that a set of them is one word.
pub fn all() -> impl Iterator<Item = &'static Law> + Clone {
    Page::ALL.iter().flat_map(|&page| checks(page).laws)
}

/// Declares a page's `LAWS`: for each, its function, its claim, and the fields of an outcome that it reads.
///
/// Each becomes a test of its own name. That needs a function of the name in a `properties` module beside it, which
/// gives the law's strategy and a fault that breaks it.
macro_rules! laws {
    ($($name:ident, $claim:literal, $reads:expr;)*) => {
        pub const LAWS: &[$crate::laws::Law] = &[$($crate::laws::Law {
            name: stringify!($name),
            claim: $claim,
            reads: &$reads,
            holds: $name,
            #[cfg(test)]
            property: properties::$name,
        }),*];

        #[cfg(test)]
        mod holds {
            $(#[test]
            fn $name() {
                $crate::laws::property::assert_holds(stringify!($name));
            })*
        }
    };
}
pub(crate) use laws;
