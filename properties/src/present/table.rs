//! Odds in full, as snapshots keep them: for each outcome, how likely it is, what is printed and what changes.

use std::cmp::Reverse;
use std::fmt::{self, Display, Formatter};

use scene::{Fraction, Odds, Outcome, Scene};

use crate::compare::fields::natural;
use crate::present::change::Change;
use crate::present::text::{columns, listed, percent};

/// The outcomes of a case, with those that print the same together and the likeliest first.
pub struct Table {
    groups: Vec<Group>,
}

struct Group {
    messages: Vec<String>,
    total: Fraction,
    rows: Vec<(Fraction, String)>,
}

impl Table {
    /// The table of these odds, whose changes are counted from the scene `before`.
    pub fn new(before: &Scene, odds: &Odds) -> Self {
        let before = Outcome::new(before.clone());
        let by_message = odds.project(|outcome| outcome.messages.clone());
        let mut groups: Vec<Group> = by_message
            .iter()
            .map(|(messages, total)| Group {
                messages: messages.clone(),
                total: total.clone(),
                rows: Vec::new(),
            })
            .collect();
        let place: rustc_hash::FxHashMap<&Vec<String>, usize> = by_message.results().zip(0..).collect();
        for (outcome, probability) in odds.iter() {
            groups[place[&outcome.messages]]
                .rows
                .push((probability.clone(), listed(Change::all(&before, outcome))));
        }
        groups.iter_mut().for_each(|group| group.rows.sort_by_cached_key(|(_, changes)| natural(changes)));
        groups.sort_by(|one, other| {
            (Reverse(&one.total), &one.messages).cmp(&(Reverse(&other.total), &other.messages))
        });
        Self { groups }
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        for (index, group) in self.groups.iter().enumerate() {
            writeln!(
                f,
                "{}{} ({})",
                if index == 0 { "" } else { "\n" },
                group.total,
                percent(&group.total).trim()
            )?;
            group.messages.iter().try_for_each(|message| writeln!(f, "  > {message}"))?;
            let changes = |changes: &String| {
                if changes.is_empty() { "nothing changes".to_owned() } else { changes.clone() }
            };
            let rows: Vec<Vec<String>> = match &group.rows[..] {
                [(_, only)] => vec![vec![changes(only)]],
                rows => rows
                    .iter()
                    .map(|(odds, what)| vec![odds.to_string(), percent(odds), changes(what)])
                    .collect(),
            };
            columns(&rows).lines().try_for_each(|line| writeln!(f, "  {line}"))?;
        }
        Ok(())
    }
}
