//! Compares with samples of the model that leave fields open.
//!
//! Samples do not list every outcome that can be, so a subject's cannot be matched to them one by one. Instead both
//! sides are put into classes by the messages that are known, and lose every field that is open anywhere in the class.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use scene::{Odds, Outcome};

use super::effects::effects;
use super::fields::{covers, field_of_square, is_reported};

/// Both sides, with each outcome replaced by the first that is like it.
pub fn gather(expected: &Odds, got: &Odds, declared: Option<&[String]>) -> [Odds; 2] {
    let unfinished = expected.results().filter(|outcome| outcome.open.covers("messages"));
    let starts: BTreeSet<&[String]> = unfinished.map(|outcome| &outcome.messages[..]).collect();
    let class_of = |outcome: &Outcome| {
        let said = if is_reported("messages", declared) { &outcome.messages[..] } else { &[] };
        let shortest = (0..said.len()).map(|length| &said[..length]).find(|start| starts.contains(start));
        shortest.unwrap_or(said).to_vec()
    };
    let mut unknown = FxHashMap::<_, BTreeSet<String>>::default();
    for outcome in expected.results() {
        let squares = outcome.allowed.keys().flat_map(|&key| [field_of_square(key), "allowed".to_owned()]);
        unknown
            .entry(class_of(outcome))
            .or_default()
            .extend(outcome.open.fields().into_iter().chain(squares));
    }
    // Outcomes are told apart by how they differ from any one of them, which is far less to write out.
    let (any, mut firsts) = (expected.results().next().expect("there is a sample"), FxHashMap::default());
    [expected, got].map(|odds| {
        odds.project(|outcome| {
            let class = class_of(outcome);
            let is_unknown =
                |name: &str| unknown.get(&class).is_some_and(|all| all.iter().any(|one| covers(one, name)));
            let fields: Vec<(String, String)> = (effects(any, &outcome.closed()).into_iter())
                .map(|effect| (effect.field, effect.after))
                .filter(|(name, _)| name != "messages" && is_reported(name, declared) && !is_unknown(name))
                .collect();
            let first = || Outcome { messages: class.clone(), ..outcome.clone() };
            firsts.entry((class.clone(), fields)).or_insert_with(first).clone()
        })
    })
}
