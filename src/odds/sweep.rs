//! `touchstone odds --vary`

use std::collections::BTreeSet;

use anyhow::{Context, anyhow, ensure};
use properties::compare::fields::{Fields, readable};
use properties::present::grid::{Format, Grid};
use properties::present::summary::{Summary, rounded};
use properties::present::text::grouped;
use scene::file::{Choices, Draft};
use scene::{Odds, Outcome, Scene, Species, Subject};
use serde_json::{Value, json};

const MOST_VALUES: usize = 1000;
/// The most outcomes, over all the values.
const MOST_OUTCOMES: usize = 100_000;
/// A list of names goes on to another line after this many letters.
const LINE: usize = 40;

/// The odds for each value of one field.
pub struct Sweep {
    field: String,
    ordered: bool,
    trials: Vec<Trial>,
}

struct Trial {
    value: String,
    scene: Scene,
    /// Or the reason that it is unsupported.
    odds: Result<Odds, String>,
}

impl Sweep {
    /// `request` is a field, with or without its values.
    pub fn new(draft: &Draft, request: &str, subject: &mut dyn Subject) -> anyhow::Result<Self> {
        let (field, given) =
            request.split_once('=').map_or((request, None), |(field, given)| (field, Some(given)));
        let Choices { values, ordered } = match given {
            Some(given) => parse_values(given)?,
            None => draft.choices(field).context("--vary")?,
        };
        let (mut trials, mut objection, mut outcomes) = (Vec::new(), None, 0);
        for value in values {
            let mut draft = draft.clone();
            match draft.set(field, &value).and_then(|()| draft.finish()) {
                Ok(case) => {
                    let odds = super::ask(subject, &case)?;
                    outcomes += odds.as_ref().map_or(0, |odds| odds.results().len());
                    let most = grouped(MOST_OUTCOMES as u64);
                    ensure!(
                        outcomes <= MOST_OUTCOMES,
                        "--vary: that has over {most} outcomes; give fewer values, as {field}=a,b,c"
                    );
                    trials.push(Trial { value, scene: case.scene, odds });
                }
                Err(problem) if given.is_some() => return Err(problem).context("--vary"),
                // Of all the values that there are, only some suit the scene.
                Err(problem) => objection = objection.or(Some(problem)),
            }
        }
        match objection.filter(|_| trials.is_empty()) {
            Some(problem) => Err(problem).context("--vary: no value suits the scene"),
            None => Ok(Self { field: field.trim().to_owned(), ordered, trials }),
        }
    }

    pub fn as_json(&self) -> Value {
        let entry = |trial: &Trial| {
            let mut entry =
                trial.odds.as_ref().map_or_else(|reason| json!({ "unsupported": reason }), super::as_json);
            entry["value"] = trial.value.as_str().into();
            entry
        };
        json!({ "field": self.field, "values": self.trials.iter().map(entry).collect::<Value>() })
    }

    pub fn write(&self, format: Format) -> String {
        let summaries: Vec<_> = self
            .trials
            .iter()
            .map(|trial| trial.odds.as_ref().map(|odds| Summary::new(&trial.scene, odds)))
            .collect();
        let fields = summaries.iter().flatten().flat_map(|summary| &summary.fields);
        let numbers: BTreeSet<&String> = fields
            .filter(|(_, odds)| odds.results().len() > 1 && Summary::mean(odds).is_some())
            .map(|(name, _)| name)
            .collect();
        let mut groups: Vec<(Vec<&str>, Vec<Vec<String>>)> = Vec::new();
        for (trial, summary) in self.trials.iter().zip(&summaries) {
            let rows = match summary {
                Ok(summary) => trial.rows(summary, &numbers),
                Err(reason) => {
                    vec![vec![String::new(), String::new(), String::new(), format!("unsupported: {reason}")]]
                }
            };
            let mergeable = if self.ordered { groups.len().saturating_sub(1) } else { 0 };
            match groups[mergeable..].iter_mut().find(|(_, other)| *other == rows) {
                Some((values, _)) => values.push(&trial.value),
                None => groups.push((vec![&trial.value], rows)),
            }
        }
        let headings = [&self.field, "odds", "percent", "messages", "changes"].map(str::to_owned);
        let mut grid =
            Grid::new(headings.into_iter().chain(numbers.iter().map(|name| format!("mean {name}"))));
        for (values, rows) in groups {
            let mut label = self.label(&values, format);
            grid.rows.extend(rows.into_iter().map(|row| [vec![std::mem::take(&mut label)], row].concat()));
        }
        let caveat = summaries.iter().flatten().any(|summary| summary.caveat.is_some());
        grid.write(format)
            + if caveat {
                "\nSome of these odds are not exact, but inferred or shares of samples.\n"
            } else {
                ""
            }
    }

    fn label(&self, values: &[&str], format: Format) -> String {
        match values {
            [first, .., last] if self.ordered => format!("{first} to {last}"),
            _ if format == Format::Text => textwrap::fill(&values.join(", "), LINE),
            _ => values.join(", "),
        }
    }
}

impl Trial {
    /// Its rows, with the means on the first.
    fn rows(&self, summary: &Summary, numbers: &BTreeSet<&String>) -> Vec<Vec<String>> {
        let (mut rows, before) = (summary.cells(), Fields::of(&Outcome::new(self.scene.clone())));
        let unchanged = |name: &str| {
            let name = if name.starts_with("hero.") { name.to_owned() } else { format!("monsters.{name}") };
            readable(&name, before.get(&name))
        };
        let mean = |name: &&String| {
            summary.fields.get(*name).and_then(Summary::mean).map_or_else(|| unchanged(name), rounded)
        };
        rows[0].extend(numbers.iter().map(mean));
        // Rows that differ only in the name of the species that was tried are the same row.
        if let Ok(species) = Species::named(self.scene.rules, &self.value)
            && let Some(monster) = self.scene.monsters.values().find(|monster| monster.species == species)
        {
            let noun = format!("he {}", species.noun(monster.female));
            rows.iter_mut().for_each(|row| row[2] = row[2].replace(&noun, "he <monster>"));
        }
        rows
    }
}

/// `a,b,c`, or `1..9` with both ends included.
fn parse_values(text: &str) -> anyhow::Result<Choices> {
    let (values, ordered): (Vec<String>, _) = match text.split_once("..") {
        Some((low, high)) => {
            let number = |text: &str| {
                text.trim().parse::<i64>().map_err(|_| anyhow!("--vary: {text:?} is not a whole number"))
            };
            (
                (number(low)?..=number(high)?).take(MOST_VALUES + 1).map(|value| value.to_string()).collect(),
                true,
            )
        }
        None => (text.split(',').map(|value| value.trim().to_owned()).collect(), false),
    };
    ensure!(
        (1..=MOST_VALUES).contains(&values.len()),
        "--vary: give from 1 to {} values",
        grouped(MOST_VALUES as u64)
    );
    Ok(Choices { values, ordered })
}
