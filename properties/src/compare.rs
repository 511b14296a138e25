//! Compares a subject's odds with the model's, on the fields that both report.

pub mod blame;
pub mod fields;
mod statistics;

use std::borrow::Cow;
use std::collections::BTreeSet;

use scene::{Fraction, Odds, Outcome};
use serde::Serialize;

use crate::compare::fields::{Fields, readable};
pub use crate::compare::statistics::FALSE_ALARM;
use crate::compare::statistics::differ;

/// Whether `got` is the odds `expected`, as far as the subject reports and as far as samples can tell.
pub fn agree(expected: &Odds, got: &Odds, declared: Option<&[String]>) -> bool {
    if expected.is_exact() && expected == got {
        return true;
    }
    let [expected, got] = settle_both(expected, got, declared);
    if declared.is_some() {
        return !differ(&view(&expected, declared), &view(&got, declared));
    }
    // Samples spread thin over many outcomes can still show a difference in the messages alone.
    let messages = |odds: &Odds| odds.project(|outcome| outcome.messages.clone());
    !differ(&expected, &got) && !differ(&messages(&expected), &messages(&got))
}

/// The odds of the declared fields.
pub fn view(odds: &Odds, declared: Option<&[String]>) -> Odds<Fields> {
    odds.project(|outcome| Fields::reported(outcome, declared))
}

/// Samples of the model are spread over the allowed squares too, so they are gathered as the subject's are.
pub(crate) fn settle_both<'a>(
    expected: &'a Odds,
    got: &'a Odds,
    declared: Option<&[String]>,
) -> [Cow<'a, Odds>; 2] {
    let ours =
        if expected.is_exact() { Cow::Borrowed(expected) } else { settle(expected, expected, declared) };
    [ours, settle(expected, got, declared)]
}

/// Where the model allows several squares and the subject picked one of them, moves the creature to the
/// square that stands for them all in the model's outcome.
pub fn settle<'a>(expected: &Odds, got: &'a Odds, declared: Option<&[String]>) -> Cow<'a, Odds> {
    let mut choices: Vec<&Outcome> = Vec::new();
    for outcome in expected.results().filter(|outcome| !outcome.allowed.is_empty()) {
        let alike = |other: &&Outcome| {
            other.allowed == outcome.allowed
                && other.allowed.keys().all(|&key| other.square_of(key) == outcome.square_of(key))
        };
        if !choices.iter().any(alike) {
            choices.push(outcome);
        }
    }
    if choices.is_empty() {
        return Cow::Borrowed(got);
    }
    let partial = declared.map(|_| view(expected, declared));
    let is_expected = |outcome: &Outcome| match &partial {
        Some(partial) => partial.of_result(&Fields::reported(outcome, declared)) != Fraction::ZERO,
        None => expected.of_result(outcome) != Fraction::ZERO,
    };
    Cow::Owned(got.project(|outcome| {
        let settled: Vec<Outcome> = choices.iter().filter_map(|choice| stand_in(outcome, choice)).collect();
        let itself = [outcome].into_iter();
        settled
            .iter()
            .chain(itself)
            .find(|outcome| is_expected(outcome))
            .or(settled.first())
            .unwrap_or(outcome)
            .clone()
    }))
}

fn stand_in(picked: &Outcome, choice: &Outcome) -> Option<Outcome> {
    let mut settled = picked.clone();
    if !picked.allowed.is_empty() && picked.allowed != choice.allowed {
        return None;
    }
    for (&key, squares) in &choice.allowed {
        squares.contains(&picked.square_of(key)?).then_some(())?;
        settled.put(key, choice.square_of(key)?);
    }
    settled.allowed.clone_from(&choice.allowed);
    Some(settled)
}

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
    let [expected, got] = settle_both(expected, got, declared).map(|odds| view(&odds, declared));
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
