//! The answers for each value of a field, as one table in which equal rows are merged.

use std::collections::BTreeSet;

use scene::{Outcome, Species};

use crate::compare::fields::{Fields, readable};
use crate::present::answer::{mean, notes};
use crate::present::document::Document;
use crate::present::grid::{Format, Grid};
use crate::present::summary::Summary;
use crate::sequence::{Outcomes, Question, Sweep, Trial};

/// A list of names goes on to another line after this many letters.
const LINE: usize = 40;

/// Its table and notes.
pub fn document(sweep: &Sweep, question: &Question, format: Format) -> Document {
    let Sweep { field, trials, .. } = sweep;
    let summaries: Vec<_> = trials
        .iter()
        .map(|trial| trial.answer.as_ref().map(|answer| Summary::of(&trial.case.scene, question, answer)))
        .collect();
    let fields = summaries.iter().flatten().flat_map(|summary| &summary.fields);
    let numbers: BTreeSet<&String> = fields
        .filter(|(_, odds)| odds.results().len() > 1 && Summary::mean(odds).is_some())
        .map(|(name, _)| name)
        .collect();
    let mut groups: Vec<(Vec<&str>, Vec<Vec<String>>)> = Vec::new();
    for (trial, summary) in trials.iter().zip(&summaries) {
        let rows = match summary {
            Ok(summary) => rows(trial, summary, &numbers),
            Err(reason) => {
                vec![vec![String::new(), String::new(), String::new(), format!("unsupported: {reason}")]]
            }
        };
        let mergeable = if sweep.ordered { groups.len().saturating_sub(1) } else { 0 };
        match groups[mergeable..].iter_mut().find(|(_, other)| *other == rows) {
            Some((values, _)) => values.push(&trial.value),
            None => groups.push((vec![&trial.value], rows)),
        }
    }
    let is_asked = question.until.is_some() || !question.ask.is_empty();
    let headings =
        [field.as_str(), "odds", "percent", "messages", if is_asked { "in the end" } else { "changes" }];
    let means = numbers.iter().map(|name| name.as_str()).chain(["tries"]).map(|name| format!("mean {name}"));
    let mut grid = Grid::new(headings.map(str::to_owned).into_iter().chain(means));
    for (values, rows) in groups {
        let mut label = label(&values, sweep.ordered, format);
        grid.rows.extend(rows.into_iter().map(|row| [vec![std::mem::take(&mut label)], row].concat()));
    }

    let is_inexact = summaries.iter().flatten().any(|summary| summary.caveat.is_some());
    let caveat =
        is_inexact.then(|| "Some of these odds are not exact, but inferred or shares of samples.".to_owned());
    let (first, last) = (&trials[0].value, &trials[trials.len() - 1].value);
    let covered = sweep.is_partial.then(|| {
        format!("This covers only {first} to {last}. For other values, give a range, as {field}=LOW..HIGH.")
    });
    let answers: Vec<_> =
        trials.iter().filter_map(|trial| Some((&trial.case, trial.answer.as_ref().ok()?))).collect();
    let grids = vec![grid];
    let notes = covered.into_iter().chain(caveat).chain(notes(question, &answers, &grids)).collect();
    Document { grids, notes }
}

fn label(values: &[&str], ordered: bool, format: Format) -> String {
    match values {
        [first, .., last] if ordered => format!("{first} to {last}"),
        _ if format == Format::Text => textwrap::fill(&values.join(", "), LINE),
        _ => values.join(", "),
    }
}

/// A trial's rows, with the means on the first.
fn rows(trial: &Trial, summary: &Summary, numbers: &BTreeSet<&String>) -> Vec<Vec<String>> {
    let scene = &trial.case.scene;
    let (mut rows, before) = (summary.cells(), Fields::of(&Outcome::new(scene.clone())));
    let is_told = |name: &str| trial.answer.as_ref().is_ok_and(|answer| !answer.left_out.contains(&name));
    let mean_of = |name: &&String| match summary.fields.get(*name) {
        Some(values) => Summary::mean(values).unwrap_or_default(),
        None if !is_told(name) => String::new(),
        None if name.starts_with("hero.") => readable(name, before.get(name)),
        None => readable(name, before.get(&format!("monsters.{name}"))),
    };
    rows[0].extend(numbers.iter().map(mean_of));
    if let Ok(Outcomes::Asked { mean_tries, .. }) = trial.answer.as_ref().map(|answer| &answer.outcomes) {
        rows[0].extend(mean_tries.iter().map(mean));
    }
    // Rows that differ only in the name of the species that was tried are the same row.
    if let Ok(species) = Species::named(scene.rules, &trial.value)
        && let Some(monster) = scene.monsters.values().find(|monster| monster.species == species)
    {
        let noun = format!("he {}", species.noun(monster.female));
        rows.iter_mut().for_each(|row| row[2] = row[2].replace(&noun, "he <monster>"));
    }
    rows
}
