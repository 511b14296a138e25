//! Where scenes come from: proptest strategies that favour boundaries, and sweeps of the small spaces.
//!
//! A strategy starts from one of a page's openings and applies a few twists, each only if the game could
//! still be in the scene. It shrinks by dropping twists and by taking earlier choices.

pub(crate) mod kit;
pub(crate) mod parts;
mod stray;
mod supply;
mod trial;

use model::claims::Page;
use proptest::collection::vec;
use proptest::prelude::*;
use scene::{Case, Ruleset, Topic};

use crate::pages::checks;

pub use stray::stray;
pub use supply::Supply;

/// Turns one random number into a series of choices. Zero takes the first of each.
pub(crate) struct Pick(u128);

impl Pick {
    pub fn below(&mut self, count: usize) -> usize {
        let choice = self.0 % count as u128;
        self.0 /= count as u128;
        choice as usize
    }

    pub fn of<T: Clone>(&mut self, options: impl AsRef<[T]>) -> T {
        let options = options.as_ref();
        options[self.below(options.len())].clone()
    }

    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as usize) as i32
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == count - 1
    }
}

pub(crate) type Twist = fn(&mut Case, &mut Pick);

/// A kind of situation.
pub(crate) struct Opening {
    /// How often it is drawn, against the page's other openings.
    pub weight: usize,
    pub set_up: fn(&mut Pick) -> Case,
    /// What may be changed about it, in groups that are drawn equally often.
    pub twists: &'static [&'static [Twist]],
}

const MOST_TWISTS: usize = 7;
/// The share of scenes whose hero is given things from the whole table of items.
const WITH_A_KIT: f64 = 0.15;

fn openings(page: Page, rules: Ruleset) -> Vec<&'static Opening> {
    let checks = checks(page);
    if rules.is_complete() {
        return checks.openings.iter().collect();
    }
    let of_topic = |topic: &Topic| checks.topics.iter().find(|(name, _)| *name == topic.name);
    rules.topics().filter_map(of_topic).flat_map(|(_, openings)| *openings).collect()
}

/// Whether a ruleset has any of a page.
pub fn has_page(page: Page, rules: Ruleset) -> bool {
    !openings(page, rules).is_empty()
}

/// Whole scenes with their actions, for a page that the ruleset has.
pub fn cases(page: Page, rules: Ruleset) -> impl Strategy<Value = Case> {
    let weighted: Vec<&Opening> = openings(page, rules)
        .into_iter()
        .flat_map(|opening| std::iter::repeat_n(opening, opening.weight))
        .collect();
    let kit = proptest::option::weighted(WITH_A_KIT, any::<u64>());
    (0..weighted.len(), any::<u128>(), vec(any::<u128>(), 0..=MOST_TWISTS), kit).prop_filter_map(
        "the ruleset cannot play it",
        move |(index, start, twists, kit)| {
            let opening = weighted[index];
            let mut case = (opening.set_up)(&mut Pick(start));
            case.scene.rules = rules;
            for mut pick in twists.into_iter().map(Pick) {
                let (mut twisted, group) = (case.clone(), pick.of(opening.twists));
                pick.of(group)(&mut twisted, &mut pick);
                if is_playable(&twisted) {
                    case = twisted;
                }
            }
            let case = under(rules, case)?;
            Some(match kit.filter(|_| rules.is_complete()) {
                Some(seed) => kit::outfit(case, seed),
                None => case,
            })
        },
    )
}

/// Every case of a page's small spaces, such as each species in each action.
pub fn sweep(page: Page, rules: Ruleset) -> Vec<Case> {
    let checks = checks(page);
    let cases = if rules.is_complete() || checks.sweeps_topics { (checks.sweep)() } else { Vec::new() };
    cases.into_iter().filter_map(|case| under(rules, case)).collect()
}

/// The case in a ruleset, with that ruleset's species, if it can be played there.
pub fn under(rules: Ruleset, mut case: Case) -> Option<Case> {
    // A species that was drawn for what 5.0 makes of it has no place in another ruleset.
    let timely = rules == Ruleset::V5_0 || case.scene.cast().all(|species| species.rules != Ruleset::V5_0);
    case.scene.rules = rules;
    case.tidy();
    (timely && is_playable(&case)).then_some(case)
}

/// Whether the game could be in its scene, and take its first action.
pub fn is_playable(case: &Case) -> bool {
    // Validation would refuse a missing species too, but only after a slow search for the nearest name.
    let scene = &case.scene;
    scene.cast().all(|species| species.under(scene.rules).is_some())
        && case.validate().is_ok()
        && scene.admit(&case.actions[0]).is_ok()
}
