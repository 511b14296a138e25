//! Invariants that a person would state. They hold on every subject, and never consult the model.

mod ceiling;
mod leash;
mod touch;
mod web;

use model::claims::Claim;
use scene::{Action, Odds, Outcome, Scene};

use crate::compare::fields::is_reported;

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
    fn always(&self, test: impl Fn(&Outcome) -> bool) -> Option<bool> {
        Some(self.odds.results().all(test))
    }

    /// The exact odds in this scene and in a changed one, to set side by side.
    fn and_with(&mut self, change: impl FnOnce(&mut Scene)) -> Option<(&Odds, Odds)> {
        let mut other = self.scene.clone();
        change(&mut other);
        other.tidy();
        given(self.odds.is_exact() && other.validate().is_ok())?;
        Some((self.odds, (self.ask)(&other).filter(Odds::is_exact)?))
    }
}

/// A law has nothing to say unless its conditions hold.
fn given(condition: bool) -> Option<()> {
    condition.then_some(())
}

/// A law.
pub struct Law {
    /// The sentence that it states.
    pub name: &'static str,
    claim: &'static str,
    reads: &'static [&'static str],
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

macro_rules! laws {
    ($($page:ident::$name:ident, $claim:literal, $reads:expr;)+) => {
        /// Every law.
        pub const LAWS: &[Law] = &[$(Law { name: stringify!($name), claim: $claim, reads: &$reads, holds: $page::$name }),+];
    };
}

laws! {
    web::strong_monsters_always_tear_webs, "web/named-monsters-tear", ["monsters.*.trapped", "traps.*.kind"];
    web::strong_heroes_on_foot_are_never_held, "web/strength-destroys", ["hero.stuck_turns"];
    web::spiders_are_never_held, "web/spiders-pass", ["hero.stuck_turns", "monsters.*.trapped"];
    web::no_web_holds_for_more_than_eleven_turns, "web/longest-stay", ["hero.stuck_turns"];
    web::more_strength_never_means_a_longer_stay, "web/stuck-time", ["hero.stuck_turns"];
    web::a_stuck_hero_goes_nowhere, "web/prevents-movement", ["hero.at"];
    leash::cursed_leashes_never_snap, "leash/cursed-never-snaps", ["monsters.*.leash", "monsters.*.hp", "monsters.*.tameness"];
    leash::choking_never_takes_tameness_below_one, "leash/choking-tameness", ["monsters.*.tameness", "monsters.*.hp"];
    leash::leashes_are_neither_made_nor_lost, "leash/snaps-beyond-five", ["monsters.*.leash", "hero.carrying"];
    leash::at_most_two_pets_are_leashed, "leash/at-most-two", ["monsters.*.leash"];
    ceiling::a_hard_helmet_never_makes_a_blow_from_above_worse, "ceiling/falling-rock", ["hero.hp"];
    ceiling::nobody_rises_out_of_the_planes, "ceiling/no-rising-from-planes", ["hero.fate"];
    touch::more_magic_cancellation_never_makes_an_effect_likelier, "touch/magic-cancellation", ["hero.frozen_turns", "hero.level", "hero.sliming", "hero.fast", "hero.stuck_to"];
    touch::a_gloved_hero_is_never_stoned_by_touching, "touch/hero-is-stoned", ["hero.fate"];
}
