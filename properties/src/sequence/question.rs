//! What is asked about a case: how often its actions are taken, until when, and which fields count.

use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;
use scene::{Outcome, Scene};

use super::field;
use crate::compare::fields::{Fields, readable};
use crate::present::text::grouped;

/// The most times that a case's actions are repeated.
pub const MOST_REPEATS: u32 = 10_000;

/// A question as it is typed. The default asks for all that comes of taking the actions once.
#[derive(Clone, Debug, Default)]
pub struct Question {
    /// How many tries there are. A try is all the actions, in order.
    pub repeat: Option<u32>,
    /// A field, and the value or range of numbers at which the actions stop. With no `repeat`, they stop only there.
    pub until: Option<(String, String)>,
    /// The only fields to tell.
    pub ask: Vec<String>,
}

impl Question {
    /// How many tries there are, unless there is no end to them.
    pub fn tries(&self) -> Option<u32> {
        self.repeat.or(self.until.is_none().then_some(1))
    }

    /// Its goal and the proper names of the fields that it asks for, or what is wrong with it.
    pub(super) fn read(&self, scene: &Scene) -> Result<(Option<Goal>, Vec<String>), String> {
        if self.repeat.is_some_and(|times| !(1..=MOST_REPEATS).contains(&times)) {
            return Err(format!("--repeat: give from 1 to {} times", grouped(MOST_REPEATS.into())));
        }
        let goal = self.until.as_ref().map(|(field, value)| Goal::new(scene, field, value));
        let goal = goal.transpose().map_err(|cause| format!("--until: {cause}"))?;
        let asked = self.ask.iter().map(|typed| field::named(scene, typed));
        let asked: Vec<String> =
            asked.collect::<Result<_, _>>().map_err(|cause| format!("--ask: {cause}"))?;
        Ok((goal, asked.into_iter().unique().collect()))
    }
}

/// What the actions go on until.
#[derive(Clone, Debug)]
pub struct Goal {
    /// The field's proper name.
    pub field: String,
    wanted: Wanted,
}

#[derive(Clone, Debug)]
enum Wanted {
    /// This value, as JSON.
    Value(String),
    Between(RangeInclusive<i64>),
}

/// Whether a goal is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// It is.
    Yes,
    /// It is not.
    No,
    /// That turns on something that is open.
    Open,
}

impl Goal {
    fn new(scene: &Scene, field: &str, typed: &str) -> Result<Self, String> {
        let field = field::named(scene, field)?;
        let value = |typed| field::value(scene, &field, typed).map_err(|cause| format!("{field}: {cause}"));
        let number =
            |typed| value(typed)?.parse().map_err(|_| format!("{field}: a range needs two whole numbers"));
        let wanted = match typed.split_once("..") {
            Some((low, high)) => Wanted::Between(number(low)?..=number(high)?),
            None => Wanted::Value(value(typed)?),
        };
        match wanted {
            Wanted::Between(range) if range.is_empty() => {
                Err(format!("{field}: give the lower number first"))
            }
            wanted => Ok(Self { field, wanted }),
        }
    }

    /// Whether it is met in an outcome.
    pub fn judge(&self, outcome: &Outcome) -> Verdict {
        let fields = Fields::reported(outcome, Some(std::slice::from_ref(&self.field)));
        let value = fields.get(&self.field);
        match &self.wanted {
            _ if !field::is_known(outcome, &self.field) => Verdict::Open,
            Wanted::Value(wanted) if wanted == value => Verdict::Yes,
            // A creature that a trap has caught, for one, may yet die of it.
            Wanted::Value(wanted) if wanted != "null" && outcome.open.needs_a_fate(&self.field) => {
                Verdict::Open
            }
            Wanted::Between(range) if value.parse().is_ok_and(|number| range.contains(&number)) => {
                Verdict::Yes
            }
            _ => Verdict::No,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let field = self.field.trim_start_matches("monsters.");
        match &self.wanted {
            Wanted::Value(value) => write!(f, "{field} = {}", readable(field, value)),
            Wanted::Between(range) => write!(f, "{field} = {} to {}", range.start(), range.end()),
        }
    }
}
