//! Invariants that a person would state. They hold on every subject, and never consult the model.

use model::claims::{Claim, Page};
use scene::{Action, Odds, Outcome, Scene};

use crate::compare::fields::is_reported;
use crate::pages::checks;

/// One step of one subject, for the laws to look at.
pub struct Trial<'a> {
    /// The scene before.
    pub scene: &'a Scene,
    /// The action.
    pub action: Action,
    /// The subject's odds.
    pub odds: &'a Odds,
    /// Gets its odds for the same action in another scene.
    pub ask: &'a mut dyn FnMut(&Scene) -> Option<Odds>,
}

impl Trial<'_> {
    pub(crate) fn always(&self, test: impl Fn(&Outcome) -> bool) -> Option<bool> {
        Some(self.odds.results().all(test))
    }

    /// The exact odds in this scene and in a changed one, to set side by side.
    pub(crate) fn and_with(&mut self, change: impl FnOnce(&mut Scene)) -> Option<(&Odds, Odds)> {
        let mut other = self.scene.clone();
        change(&mut other);
        other.tidy();
        given(self.odds.is_exact() && other.validate().is_ok())?;
        Some((self.odds, (self.ask)(&other).filter(Odds::is_exact)?))
    }
}

/// A law has nothing to say unless its conditions hold.
pub(crate) fn given(condition: bool) -> Option<()> {
    condition.then_some(())
}

/// A law.
pub struct Law {
    /// The sentence that it states.
    pub name: &'static str,
    pub(crate) claim: &'static str,
    pub(crate) reads: &'static [&'static str],
    /// Whether it holds on a step, or `None` if it does not apply.
    pub holds: fn(&mut Trial) -> Option<bool>,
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

/// Every law, page by page.
pub fn all() -> impl Iterator<Item = &'static Law> + Clone {
    Page::ALL.iter().flat_map(|&page| checks(page).laws)
}

/// Declares a page's `LAWS`: for each, its function, its claim, and the fields of an outcome that it reads.
macro_rules! laws {
    ($($name:ident, $claim:literal, $reads:expr;)+) => {
        pub const LAWS: &[$crate::laws::Law] =
            &[$($crate::laws::Law { name: stringify!($name), claim: $claim, reads: &$reads, holds: $name }),+];
    };
}
pub(crate) use laws;
