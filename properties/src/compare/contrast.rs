//! Which fields differ between two sets of odds, and how.

use std::collections::BTreeSet;

use scene::{Fraction, Odds};
use serde::Serialize;

use super::fields::{Fields, readable};
use super::statistics::differ;
use super::views;

/// The odds of one field's values on both sides.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Contrast {
    /// The field that differs first. If they differ only in how they go together, it names several.
    pub field: String,
    /// A row for each value.
    pub values: Vec<Row>,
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

/// The names of the fields whose own odds differ, with the messages first.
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
    let mut names: Vec<String> = names.into_iter().map(str::to_owned).collect();
    names.sort_by_key(|name| (name != "messages", name.starts_with("allowed")));
    names
}

/// Lays out how two sets of odds differ.
pub fn contrast(expected: &Odds, got: &Odds, declared: Option<&[String]>) -> Contrast {
    let [expected, got] = views(expected, got, declared);
    let first = differing_fields(&expected, &got).into_iter().next();
    let names = first.map_or_else(|| varying_fields(&expected, &got), |name| vec![name]);
    let label = |fields: &Fields| {
        names.iter().map(|name| readable(name, fields.get(name))).collect::<Vec<_>>().join(", ")
    };
    let (expected, got) = (expected.project(label), got.project(label));
    let values: BTreeSet<_> =
        expected.results().chain(got.results()).map(|value| (value.parse::<i64>().ok(), value)).collect();
    let row = |(_, value): (_, &String)| Row {
        value: value.clone(),
        expected: expected.of_result(value),
        got: got.of_result(value),
    };
    Contrast { field: names.join(", "), values: values.into_iter().map(row).collect() }
}
