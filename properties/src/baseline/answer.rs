//! A subject's answer, in a form that outlasts changes to Touchstone: only what it changed, in the fields that it
//! reports.

use std::collections::BTreeSet;

use scene::{Fraction, Odds, Outcome, Scene};
use serde::{Deserialize, Serialize};

use super::seen::{Pair, Print};
use crate::check::judge::Sides;
use crate::compare::effects::effects;
use crate::compare::fields::{is_reported, natural, pattern_of};
use crate::compare::{differing_fields, is_unmissable, settle_both, views};

/// Each outcome's changes, with its probability. A file has a line for each: `1/2: hero.stuck_turns = 3`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub struct Answer(Vec<(String, Fraction)>);

impl Answer {
    fn of(odds: &Odds<String>) -> Self {
        let mut outcomes: Vec<_> =
            odds.iter().map(|(changes, share)| (changes.clone(), share.clone())).collect();
        outcomes.sort_by_cached_key(|(changes, _)| natural(changes));
        Self(outcomes)
    }

    pub fn odds(&self, samples: Option<u32>) -> Odds<String> {
        let mut odds = Odds::default();
        odds.samples = samples;
        self.0.iter().for_each(|(changes, share)| odds.add(changes.clone(), share));
        odds
    }

    pub fn outcomes(&self) -> usize {
        self.0.len()
    }

    pub fn print(&self) -> Print {
        Print::of(&Vec::from(self.clone()).join("\n"))
    }
}

impl From<Answer> for Vec<String> {
    fn from(answer: Answer) -> Self {
        answer.0.iter().map(|(changes, share)| format!("{share}: {changes}")).collect()
    }
}

impl TryFrom<Vec<String>> for Answer {
    type Error = String;
    fn try_from(lines: Vec<String>) -> Result<Self, String> {
        let read = |line: &String| {
            let (share, changes) =
                line.split_once(": ").ok_or(format!("{line:?} is not \"ODDS: CHANGES\""))?;
            Ok((changes.to_owned(), share.parse()?))
        };
        lines.iter().map(read).collect::<Result<_, _>>().map(Self)
    }
}

/// A wrong answer, and how it is wrong.
pub struct WrongAnswer {
    pub answer: Answer,
    pub samples: Option<u32>,
    /// The fields whose odds differ from the model's.
    pub fields: BTreeSet<String>,
    /// What the model and then the subject do to those fields, whatever the scene. Samples have no print.
    pub effects: [Option<Print>; 2],
    /// Whether it is so far from the model's that no run could have missed it. A law that relates two scenes may break
    /// on one whose own answer is right, and samples meet a small error only by luck.
    pub is_unmissable: bool,
}

impl WrongAnswer {
    pub fn new(scene: &Scene, sides: &Sides, declared: Option<&[String]>) -> Self {
        let (before, models) = (Outcome::new(scene.clone()), sides.expected.as_ref().unwrap_or(&sides.got));
        let [expected, got] = settle_both(models, &sides.got, declared);
        let [expected_view, got_view] = views(models, &sides.got, declared);
        let fields: BTreeSet<String> =
            differing_fields(&expected_view, &got_view).iter().map(|name| pattern_of(name)).collect();

        let reported = |outcome: &Outcome| {
            effects(&before, outcome).into_iter().filter(|effect| is_reported(&effect.field, declared))
        };
        let in_full = |outcome: &Outcome| {
            let changes: Vec<String> =
                reported(outcome).map(|effect| format!("{} = {}", effect.field, effect.after)).collect();
            if changes.is_empty() { "nothing changes".to_owned() } else { changes.join("; ") }
        };
        let in_wrong_fields = |outcome: &Outcome| {
            let changes = reported(outcome).map(|effect| effect.relative(scene));
            let wrong = changes.filter(|(field, _)| fields.contains(field));
            wrong.map(|(field, change)| format!("{field} {change}; ")).collect::<String>()
        };
        let print = |odds: &Odds| Answer::of(&odds.project(in_wrong_fields)).print();
        let effects =
            [&expected, &got].map(|odds| (!odds.is_sampled() && !fields.is_empty()).then(|| print(odds)));
        let is_unmissable = is_unmissable(&expected_view, &got_view);
        // How samples of the model settle an answer changes with the seed.
        let answer = if models.is_sampled() { &sides.got } else { &got };
        Self {
            answer: Answer::of(&answer.project(in_full)),
            samples: got.samples,
            fields,
            effects,
            is_unmissable,
        }
    }

    /// Both effects, if both are exact.
    pub fn symptom(&self) -> Option<Pair> {
        Some(Pair(self.effects[0]?, self.effects[1]?))
    }
}
