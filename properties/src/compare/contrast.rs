//! Which fields differ between two sets of odds, and how.

use std::collections::BTreeSet;

use itertools::Itertools;
use scene::{Fraction, Odds};
use serde::Serialize;

use super::fields::{Fields, OPEN, covers, natural, readable};
use super::statistics::differ;
use super::views;

/// From the gravest. A field has the place of the first that covers it.
const BY_GRAVITY: [&str; 16] = [
    "hero.fate",
    "hero.stoning",
    "hero.sliming",
    "hero.sick",
    "hero.level",
    "monsters.*.fate",
    "answer",
    "hero.stuck_turns",
    "hero.frozen_turns",
    "monsters.*.leash",
    "hero",
    "monsters",
    "traps.*.kind",
    "traps",
    "map",
    "floor",
];

/// The odds of one field's values on both sides.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Contrast {
    /// The field. If the sides differ only in how some fields go together, it names those.
    pub field: String,
    /// A row for each value.
    pub values: Vec<Row>,
    /// How many samples the model's odds are shares of, if they are sampled.
    pub expected_samples: Option<u32>,
    /// The same for the subject's.
    pub got_samples: Option<u32>,
}

/// The odds of one value on both sides.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Row {
    /// The value.
    pub value: String,
    /// Its probability in the model.
    pub expected: Fraction,
    /// Its probability in the subject.
    pub got: Fraction,
}

/// A field's rank in a report: deaths first, then the rest of the state, and the messages last.
pub fn gravity(name: &str) -> usize {
    let place = BY_GRAVITY.iter().position(|pattern| covers(pattern, name));
    place.unwrap_or(BY_GRAVITY.len() + usize::from(name == "messages"))
}

/// The names of the fields whose own odds differ, the gravest first.
pub fn differing_fields(expected: &Odds<Fields>, got: &Odds<Fields>) -> Vec<String> {
    let mut names: Vec<String> = varying_fields(expected, got);
    names.retain(|name| {
        let alone = |odds: &Odds<Fields>| odds.project(|fields| fields.get(name).to_owned());
        differ(&alone(expected), &alone(got))
    });
    names
}

fn varying_fields(expected: &Odds<Fields>, got: &Odds<Fields>) -> Vec<String> {
    let all = || expected.results().chain(got.results());
    let Some(first) = all().next() else { return Vec::new() };
    let names: BTreeSet<&str> = all().flat_map(|fields| fields.changed_from(first)).collect();
    names.into_iter().sorted_by_key(|name| gravity(name)).map(str::to_owned).collect()
}

/// Whether a field is of a trap whose kind is among those that differ. A trap that comes or goes takes all its fields
/// with it, and its kind says so.
pub fn goes_with_its_trap(name: &str, differing: &[String]) -> bool {
    let trap = name.rsplit_once('.').filter(|&(table, field)| table.starts_with("traps.") && field != "kind");
    trap.is_some_and(|(trap, _)| differing.contains(&format!("{trap}.kind")))
}

/// A table for each field that differs, the gravest first.
pub fn contrasts(expected: &Odds, got: &Odds, declared: Option<&[String]>) -> Vec<Contrast> {
    let [expected, got] = views(expected, got, declared);
    let mut names = differing_fields(&expected, &got);
    let all = names.clone();
    // An outcome that matches none of the model's has values where those have an open field, and they are no fault.
    let falls_short = |name: &str| {
        let [expected, got] =
            [&expected, &got].map(|odds| odds.project(|fields| fields.get(name).to_owned()));
        expected.iter().any(|(value, share)| value != OPEN && *share > got.of_result(value))
    };
    names.retain(|name| !goes_with_its_trap(name, &all) && falls_short(name));
    if names.is_empty() {
        return vec![table(&varying_fields(&expected, &got), &expected, &got)];
    }
    names.into_iter().map(|name| table(&[name], &expected, &got)).collect()
}

/// Both sides' messages, where the subject gives some and they do not differ or are not compared. They often tell what
/// it did in place of the right thing.
pub fn messages_as_context(expected: Option<&Odds>, got: &Odds, shown: &[Contrast]) -> Option<Contrast> {
    let is_shown = shown.iter().any(|table| table.field.split(", ").contains(&"messages"));
    (!is_shown && got.results().any(|outcome| !outcome.messages.is_empty())).then_some(())?;
    let names = ["messages".to_owned()];
    let said = |odds: &Odds| odds.project(|outcome| Fields::reported(outcome, Some(&names)));
    Some(table(&names, &expected.map(said).unwrap_or_default(), &said(got)))
}

fn table(names: &[String], expected: &Odds<Fields>, got: &Odds<Fields>) -> Contrast {
    let values = |fields: &Fields| names.iter().map(|name| fields.get(name).to_owned()).collect_vec();
    let (expected, got) = (expected.project(values), got.project(values));
    let all = expected.results().chain(got.results()).unique().collect_vec();
    let label =
        |values: &[String]| names.iter().zip(values).map(|(name, value)| readable(name, value)).join(", ");
    // Values that would read alike, as one message and its two halves do, are given as they are.
    let are_distinct = all.iter().map(|values| label(values)).all_unique();
    let row = |values: &Vec<String>| Row {
        value: if are_distinct { label(values) } else { values.join(", ") },
        expected: expected.of_result(values),
        got: got.of_result(values),
    };
    Contrast {
        field: names.join(", "),
        values: all.iter().copied().map(row).sorted_by_cached_key(|row| natural(&row.value)).collect(),
        expected_samples: expected.samples,
        got_samples: got.samples,
    }
}
