//! What the harness has for each page: its scenes and its laws.
//!
//! A new page is a module with a [`Checks`], and an arm in [`checks`].

mod ceiling;
mod leash;
mod touch;
mod web;

use model::claims::Page;
use scene::Case;

use crate::generate::Opening;
use crate::laws::Law;

/// All that the harness has for one page.
pub struct Checks {
    /// The situations that are drawn in a complete ruleset.
    pub openings: &'static [Opening],
    /// Those for each topic of the partial rulesets, by its name. A twist that leads out of a topic is dropped.
    pub topics: &'static [(&'static str, &'static [Opening])],
    /// Every case of its small spaces. A ruleset takes those that it can play.
    pub sweep: fn() -> Vec<Case>,
    /// Whether the partial rulesets are swept too.
    pub sweeps_topics: bool,
    /// Its laws, as [`laws!`](crate::laws::laws) declares them.
    pub laws: &'static [Law],
}

/// The one list of pages in this crate.
pub fn checks(page: Page) -> &'static Checks {
    match page {
        Page::Web => &web::CHECKS,
        Page::Leash => &leash::CHECKS,
        Page::Ceiling => &ceiling::CHECKS,
        Page::Touch => &touch::CHECKS,
    }
}

#[test]
fn each_topic_has_its_openings_on_one_page() {
    let mut listed: Vec<&str> =
        Page::ALL.iter().flat_map(|&page| checks(page).topics).map(|&(name, _)| name).collect();
    let mut topics: Vec<&str> = scene::Topic::ALL.iter().map(|topic| topic.name).collect();
    listed.sort_unstable();
    topics.sort_unstable();
    assert_eq!(listed, topics);
}
