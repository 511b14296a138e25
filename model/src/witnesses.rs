//! Small scenes that each show one thing, from `witnesses/`.
//!
//! There is a folder for each page's claims, one for the differences between rulesets, one for each partial
//! ruleset's topics, and one for rare cases that the generators seldom draw.

use scene::{Case, Difference, Ruleset, Topic};

static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/witnesses.rs"));

/// Every witness, with its folder and name.
pub fn all() -> impl Iterator<Item = (&'static str, Case)> {
    FILES.iter().map(|&(path, text)| (path, read(path, text)))
}

/// The witness that has this folder and name.
pub fn named(path: &str) -> Option<Case> {
    FILES.iter().find(|(other, _)| *other == path).map(|(path, text)| read(path, text))
}

/// The folder and name for a scene that comes out otherwise without this difference.
pub fn path_of_difference(difference: Difference) -> String {
    format!("differences/{}", difference.name.replace('_', "-"))
}

/// The folder and name for a scene of this topic.
pub fn path_of_topic(rules: Ruleset, topic: &Topic) -> String {
    format!("{rules}/{}", topic.name)
}

fn read(path: &str, text: &str) -> Case {
    scene::file::read(text).unwrap_or_else(|error| panic!("the witness {path}, line {error}"))
}
