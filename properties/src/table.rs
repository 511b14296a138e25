//! Odds as people read them: for each outcome, how likely it is, what is printed and what changes.

use std::cmp::Reverse;
use std::fmt::{self, Display, Formatter};

use scene::{Fraction, Odds, Outcome, Scene};

use crate::fields::{Fields, readable};
use crate::text::{columns, grouped};

/// The outcomes of a case, with those that print the same together and the likeliest first.
pub struct Table {
    groups: Vec<Group>,
    samples: Option<u32>,
}

struct Group {
    messages: Vec<String>,
    total: Fraction,
    rows: Vec<(Fraction, String)>,
}

impl Table {
    /// The table of these odds, whose changes are counted from the scene `before`.
    pub fn new(before: &Scene, odds: &Odds) -> Self {
        let before = Fields::of(&Outcome::new(before.clone()));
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
            groups[place[&outcome.messages]].rows.push((probability.clone(), changes(&before, outcome)));
        }
        groups.iter_mut().for_each(|group| group.rows.sort_by_cached_key(|(_, changes)| natural(changes)));
        groups.sort_by(|one, other| {
            (Reverse(&one.total), &one.messages).cmp(&(Reverse(&other.total), &other.messages))
        });
        Self { groups, samples: odds.samples }
    }
}

/// A key that sorts "hp 9" before "hp 10".
fn natural(text: &str) -> Vec<(Option<i64>, String)> {
    text.split([' ', ','])
        .map(|word| {
            word.parse().map_or_else(|_| (None, word.to_owned()), |number| (Some(number), String::new()))
        })
        .collect()
}

fn changes(before: &Fields, outcome: &Outcome) -> String {
    let after = Fields::of(outcome);
    let placed = |name: &str| {
        outcome
            .allowed
            .keys()
            .any(|key| name == format!("monsters.{key}.at") || *key == scene::HERO && name == "hero.at")
    };
    let describe = |name: &str| {
        let value = readable(name, after.get(name));
        let trap = name.strip_prefix("traps.").and_then(|rest| rest.split_once('.'));
        Some(match (name, trap) {
            ("messages", _) => return None,
            ("time_passed", _) if outcome.answer.is_some() => return None,
            ("time_passed", _) => "no time passes".to_owned(),
            ("map", _) => "the terrain changes".to_owned(),
            _ if placed(name) => return None,
            (_, Some((square, "kind"))) if value == "none" => format!("no trap at [{square}]"),
            (_, Some((square, "kind"))) => format!("{value} at [{square}]"),
            (_, Some((square, "seen"))) if value == "true" => format!("[{square}] seen"),
            (_, Some(_)) if value == "none" || before.get(name) == "null" && value == "false" => return None,
            _ if name.starts_with("allowed.") => {
                format!("{} on any of {value}", name.trim_start_matches("allowed."))
            }
            _ => format!("{} = {value}", name.trim_start_matches("monsters.")),
        })
    };
    after.changed_from(before).filter_map(describe).collect::<Vec<_>>().join(", ")
}

fn percent(probability: &Fraction) -> String {
    match 100.0 * probability.approximate() {
        tiny if tiny < 0.005 => "<0.01%".to_owned(),
        percent => format!("{percent:>5.2}%"),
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
        match self.samples {
            Some(samples) => writeln!(
                f,
                "\nThese odds are not exact: they are shares of {} samples.",
                grouped(samples.into())
            ),
            None => Ok(()),
        }
    }
}
