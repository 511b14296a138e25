//! The Touch attack page.

mod laws;
mod scenes;

use super::Checks;

pub const CHECKS: Checks = Checks {
    openings: scenes::OPENINGS,
    topics: &[],
    sweep: scenes::sweep,
    sweeps_topics: false,
    laws: laws::LAWS,
};
