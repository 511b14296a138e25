//! Leaves out the messages in `asides.toml`, which the pages have nothing to do with.

use std::sync::LazyLock;

use scene::{Odds, Outcome};

static ASIDES: LazyLock<toml::Table> =
    LazyLock::new(|| include_str!("../../asides.toml").parse().expect("the list is well formed"));

/// The same odds, with no aside among their messages.
pub fn without_asides(odds: Odds) -> Odds {
    let is_aside = |message: &String| ASIDES.contains_key(message);
    if !odds.results().flat_map(|outcome| &outcome.messages).any(is_aside) {
        return odds;
    }
    odds.project(|outcome| {
        let messages = outcome.messages.iter().filter(|message| !is_aside(message)).cloned().collect();
        Outcome { messages, ..outcome.clone() }
    })
}
