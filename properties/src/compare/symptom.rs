//! How a wrong answer is wrong, with the scene's particulars left out. Findings are grouped by it, and shrinking keeps it.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use itertools::Itertools;
use scene::{Fraction, Odds, Outcome, Scene};

use super::contrast::{goes_with_its_trap, gravity};
use super::effects::{effects, without_names};
use super::fields::{is_reported, is_unknown, pattern_of};
use super::{differ, settle_both};

/// How the subject's odds of something stand to the game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Way {
    /// It happens only in the game.
    Never,
    /// It happens only in the subject.
    Needlessly,
    /// It happens in both, and more in the game.
    TooSeldom,
    /// It happens in both, and more in the subject.
    TooOften,
    /// A field changes as often as it should, to a number that is too low on average.
    TooLow,
    /// The same, and too high.
    TooHigh,
    /// The same, to any other wrong value.
    Otherwise,
}

/// One thing that is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sign {
    gravity: usize,
    /// The field, as a subject declares it.
    pub field: String,
    /// What is wrong with it.
    pub way: Way,
    /// If the field is `messages`, the one that this is about.
    pub message: Option<String>,
}

/// All that is wrong with an answer, the gravest first. It is empty if the fields differ only in how they go together.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Symptom(pub BTreeSet<Sign>);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    Says(String),
    Changes(String),
    Becomes(String, String),
}

type Wording<'a> = &'a dyn Fn(&str) -> String;

impl Symptom {
    /// That of a subject's odds in a scene, in the fields that it declares. Its messages have no monsters' names.
    pub fn of(scene: &Scene, expected: &Odds, got: &Odds, declared: Option<&[String]>) -> Self {
        Self::worded(scene, expected, got, declared, &|message| without_names(scene, message))
    }

    /// The same with its messages as they were said, for a reader.
    pub fn in_full(scene: &Scene, expected: &Odds, got: &Odds, declared: Option<&[String]>) -> Self {
        Self::worded(scene, expected, got, declared, &str::to_owned)
    }

    fn worded(
        scene: &Scene,
        expected: &Odds,
        got: &Odds,
        declared: Option<&[String]>,
        word: Wording,
    ) -> Self {
        let sides = settle_both(expected, got, declared);
        let (before, mut shares) = (Outcome::new(scene.clone()), BTreeMap::<Event, [Fraction; 2]>::new());
        for (side, odds) in sides.iter().enumerate() {
            for (outcome, probability) in odds.iter() {
                events(&before, outcome, declared, word)
                    .for_each(|event| shares.entry(event).or_default()[side] += probability);
            }
        }
        let is_off = |pair: &[Fraction; 2]| {
            let coin = |side: usize| {
                let mut odds = sides[side].emptied();
                odds.add(true, &pair[side]);
                odds.add(false, &(&Fraction::ONE - &pair[side]));
                odds
            };
            pair[0] != pair[1] && differ(&coin(0), &coin(1))
        };
        // Where the model leaves a field open, the subject may do anything with it.
        let is_allowed = |field: &str, [expected, got]: &[Fraction; 2]| {
            let open = |odds: &Odds| odds.that(|outcome| is_unknown(outcome, field)).approximate();
            got > expected && (got - expected).approximate() <= open(&sides[0]) - open(&sides[1]) + 1e-12
        };
        let (mut signs, mut named) = (BTreeSet::new(), BTreeSet::new());
        for (event, pair) in shares.iter().filter(|(_, pair)| is_off(pair)) {
            let (field, message) = match event {
                Event::Says(message) => ("messages", Some(message.clone())),
                Event::Changes(field) | Event::Becomes(field, _) => (field.as_str(), None),
            };
            // The events are in order of how much they tell.
            if message.is_some() || !is_allowed(field, pair) && named.insert(field) {
                named.insert(field);
                let way =
                    if matches!(event, Event::Becomes(..)) { drift(field, &shares) } else { Way::of(pair) };
                let field = pattern_of(field);
                signs.insert(Sign { gravity: gravity(&field), field, way, message });
            }
        }
        Self(signs)
    }

    /// Whether a smaller scene's symptom is still this one: it has the gravest sign, and no new one but in its wording.
    pub fn lives_on_in(&self, other: &Self) -> bool {
        let has = |symptom: &Self, sign: &Sign| {
            symptom.0.iter().any(|own| (&own.field, own.way) == (&sign.field, sign.way))
        };
        self.0.first().is_none_or(|gravest| other.0.contains(gravest))
            && other.0.iter().all(|sign| has(self, sign))
    }

    /// Whether the subject only says things in other words.
    pub fn is_of_wording(&self) -> bool {
        let [missing, extra] = [Way::Never, Way::Needlessly].map(|way| self.messages(way).count());
        missing == extra && missing + extra == self.0.len() && self.rewordings().next().is_some()
    }

    fn messages(&self, way: Way) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().filter(move |sign| sign.way == way).filter_map(|sign| sign.message.as_deref())
    }

    /// Each word or two that the game has in a message, with those that the subject puts in their place.
    pub fn rewordings(&self) -> impl Iterator<Item = [Vec<&str>; 2]> {
        let pairs = self.messages(Way::Never).cartesian_product(self.messages(Way::Needlessly));
        pairs.filter_map(|(right, wrong)| {
            let [right, wrong] = [right, wrong].map(|message| message.split(' ').collect_vec());
            let start = right.iter().zip(&wrong).take_while(|(one, other)| one == other).count();
            let ends = right[start..].iter().rev().zip(wrong[start..].iter().rev());
            let end = ends.take_while(|(one, other)| one == other).count();
            let middles = [right, wrong].map(|words| words[start..words.len() - end].to_vec());
            (start + end >= 2 && middles.iter().all(|words| words.len() <= 2)).then_some(middles)
        })
    }
}

fn events(
    before: &Outcome,
    after: &Outcome,
    declared: Option<&[String]>,
    word: Wording,
) -> impl Iterator<Item = Event> {
    let mut effects = effects(before, after);
    effects.retain(|effect| is_reported(&effect.field, declared));
    let (mut events, fields) =
        (BTreeSet::new(), effects.iter().map(|effect| effect.field.clone()).collect_vec());
    for effect in effects.into_iter().filter(|effect| !goes_with_its_trap(&effect.field, &fields)) {
        if effect.field == "messages" {
            events.extend(after.messages.iter().map(|message| Event::Says(word(message))));
        } else {
            events.insert(Event::Changes(effect.field.clone()));
        }
        events.insert(Event::Becomes(effect.field, effect.after));
    }
    events.into_iter()
}

/// Which way a field's mean has moved, if it is a number.
fn drift(field: &str, shares: &BTreeMap<Event, [Fraction; 2]>) -> Way {
    let moves = shares.iter().filter_map(|(event, [expected, got])| match event {
        Event::Becomes(other, value) if other == field => {
            Some(value.parse::<f64>().ok()? * (got.approximate() - expected.approximate()))
        }
        _ => None,
    });
    match moves.sum::<f64>() {
        ..-1e-9 => Way::TooLow,
        1e-9.. => Way::TooHigh,
        _ => Way::Otherwise,
    }
}

impl Sign {
    /// Whether both are about one field, or one message.
    pub fn is_about_the_same(&self, other: &Self) -> bool {
        (&self.field, &self.message) == (&other.field, &other.message)
    }

    /// Whether one slip would be likely to give both, in different scenes.
    pub fn is_like(&self, other: &Self) -> bool {
        let leaning = |way| match way {
            Way::Never | Way::TooSeldom => Ordering::Less,
            Way::Needlessly | Way::TooOften => Ordering::Greater,
            Way::TooLow | Way::TooHigh | Way::Otherwise => Ordering::Equal,
        };
        self.is_about_the_same(other) && leaning(self.way) == leaning(other.way)
    }
}

impl Way {
    fn of([expected, got]: &[Fraction; 2]) -> Self {
        match got.cmp(expected) {
            _ if *got == Fraction::ZERO => Self::Never,
            _ if *expected == Fraction::ZERO => Self::Needlessly,
            Ordering::Less => Self::TooSeldom,
            _ => Self::TooOften,
        }
    }
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let field = &self.field;
        match (&self.message, self.way) {
            (Some(message), Way::Never) => write!(f, "it never says {message:?}"),
            (Some(message), Way::TooSeldom) => write!(f, "it says {message:?} too seldom"),
            (Some(message), Way::TooOften) => write!(f, "it says {message:?} too often"),
            (Some(message), _) => write!(f, "it says {message:?}, and should not"),
            (None, Way::Never) => write!(f, "{field} never changes"),
            (None, Way::Needlessly) => write!(f, "{field} changes, and should not"),
            (None, Way::TooSeldom) => write!(f, "{field} changes too seldom"),
            (None, Way::TooOften) => write!(f, "{field} changes too often"),
            (None, Way::TooLow) => write!(f, "{field} ends too low"),
            (None, Way::TooHigh) => write!(f, "{field} ends too high"),
            (None, Way::Otherwise) if field == "messages" => {
                write!(f, "its messages go together wrongly")
            }
            (None, Way::Otherwise) => write!(f, "{field} has the wrong odds"),
        }
    }
}

impl fmt::Display for Symptom {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.0.first(), self.messages(Way::Needlessly).next()) {
            (Some(Sign { message: Some(right), way: Way::Never, .. }), Some(wrong)) => {
                write!(f, "it says {wrong:?}, and never {right:?}")
            }
            (Some(gravest), _) => gravest.fmt(f),
            (None, _) => f.write_str("its fields go together wrongly"),
        }
    }
}
