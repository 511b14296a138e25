//! The Web page.

mod laws;
pub mod scenes;
mod variants;

use super::Checks;

pub const CHECKS: Checks = Checks {
    openings: scenes::OPENINGS,
    topics: variants::TOPICS,
    sweep: scenes::sweep,
    sweeps_topics: true,
    laws: laws::LAWS,
};
