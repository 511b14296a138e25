//! The Ceiling page.

mod laws;
mod scenes;
mod variants;

use super::Checks;

pub const CHECKS: Checks = Checks {
    openings: scenes::OPENINGS,
    topics: variants::TOPICS,
    sweep: scenes::sweep,
    sweeps_topics: false,
    laws: laws::LAWS,
};
