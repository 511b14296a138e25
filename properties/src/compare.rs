//! Compares a subject's odds with the model's, on the fields that both report.

mod asides;
pub mod blame;
mod classes;
mod contrast;
pub mod effects;
pub mod evidence;
pub mod fields;
mod sharing;
mod statistics;
mod symptom;

use std::borrow::Cow;

use scene::{Fraction, Odds, Outcome};

pub use asides::without_asides;
pub use contrast::{Contrast, Row, contrasts, differing_fields, messages_as_context};
use fields::Fields;
pub use statistics::{
    FALSE_ALARM, differ, is_unmissable, margin, samples_to_show, too_few_samples, widest_gap,
};
pub use symptom::{Sign, Symptom, Way};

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
    odds.project(|outcome| Fields::vouched(outcome, declared))
}

/// The odds of the declared fields on both sides, once any allowed squares are gathered.
pub fn views(expected: &Odds, got: &Odds, declared: Option<&[String]>) -> [Odds<Fields>; 2] {
    settle_both(expected, got, declared).map(|odds| view(&odds, declared))
}

/// Both sides, in a form that is equal if they agree. Samples of the model are spread over the allowed squares too, so
/// they are gathered as the subject's are.
pub(crate) fn settle_both<'a>(
    expected: &'a Odds,
    got: &'a Odds,
    declared: Option<&[String]>,
) -> [Cow<'a, Odds>; 2] {
    if expected.results().any(|outcome| !outcome.open.is_empty()) {
        let merge = if expected.is_sampled() { classes::gather } else { sharing::share_out };
        return merge(expected, got, declared).map(Cow::Owned);
    }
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
