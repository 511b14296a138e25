//! Odds boiled down for a player: few rows, and what each field comes to in the end.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use scene::{Fraction, Limit, Odds, Outcome, Scene};

use crate::compare::fields::{Fields, OPEN, natural, readable};
use crate::present::answer::when;
use crate::present::change::Change;
use crate::present::grid::Grid;
use crate::present::text::{counted, fraction, grouped, inert, listed, missed_by_inference, percent};
use crate::sequence::{Answer, Ending, Goal, Outcomes, Question};

/// The likeliest this many rows are shown, and the rest are added up.
const MOST_ROWS: usize = 100;
/// With more rows than this for the same messages, numbers are given as ranges.
const MOST_ROWS_ALIKE: usize = 6;
/// A field with more values than this has only its range and its mean told.
const MOST_VALUES: usize = 12;

/// The outcomes of a case, with their changes counted from the scene that it started in.
pub struct Summary {
    /// The likeliest messages first.
    pub rows: Vec<Row>,
    /// The odds of each value of each field that may change, apart from traps and squares.
    pub fields: BTreeMap<String, Odds<String>>,
    /// The warning that odds which are not exact need.
    pub caveat: Option<String>,
    /// The limits that leave some field open.
    pub limits: BTreeSet<Limit>,
    /// The other causes of that.
    pub reasons: BTreeSet<String>,
}

/// One outcome, or several with the same messages that differ only in numbers.
#[derive(Clone, PartialEq)]
pub struct Row {
    /// The probability of the whole row.
    pub probability: Fraction,
    /// What is printed.
    pub messages: Vec<String>,
    /// What changes.
    pub changes: String,
}

impl Row {
    fn new<'a>(
        outcomes: impl Iterator<Item = &'a Entry<'a>> + Clone,
        told: impl Iterator<Item = String>,
    ) -> Self {
        let changes = Some(listed(told)).filter(|changes| !changes.is_empty());
        Self {
            messages: outcomes.clone().take(1).flat_map(|entry| entry.0.clone()).collect(),
            probability: outcomes.map(|entry| entry.2).sum(),
            changes: changes.unwrap_or_else(|| "nothing".to_owned()),
        }
    }
}

impl Summary {
    /// The summary of an answer.
    pub fn of(before: &Scene, question: &Question, answer: &Answer) -> Self {
        let summary = match &answer.outcomes {
            Outcomes::Whole(odds) => Self::new(before, odds),
            Outcomes::Asked { fields, asked, goal, endings, .. } => {
                Self::of_endings(&fields[..*asked], goal.as_ref(), question, endings)
            }
        };
        Self { reasons: answer.reasons.clone(), ..summary }
    }

    fn of_endings(
        fields: &[String],
        goal: Option<&Goal>,
        question: &Question,
        endings: &Odds<Ending>,
    ) -> Self {
        let names = || fields.iter().map(|name| name.trim_start_matches("monsters.")).enumerate();
        let value =
            |ending: &Ending, index: usize| readable("", ending.values[index].as_deref().unwrap_or(OPEN));
        let told = endings.project(|ending| {
            let verdict = goal
                .zip(ending.verdict)
                .map(|(goal, verdict)| format!("{goal} ({})", when(verdict, question)));
            let values = names().map(|(index, name)| Change::plain(name, value(ending, index)));
            let verdict = verdict.map(|told| Change::remark("until", told));
            (ending.verdict, verdict.into_iter().chain(values).collect::<Vec<_>>())
        });
        let (mut told, silence): (Vec<_>, _) = (told.iter().collect(), Vec::new());
        told.sort_by_cached_key(|((verdict, changes), _)| (*verdict, natural(&listed(changes))));
        let rows = told.chunk_by(|one, next| one.0.0 == next.0.0).flat_map(|alike| {
            rows_of(
                &alike
                    .iter()
                    .map(|((_, changes), odds)| (&silence, changes.clone(), *odds))
                    .collect::<Vec<_>>(),
            )
        });
        let marginal =
            |(index, name): (usize, &str)| (name.to_owned(), endings.project(|ending| value(ending, index)));
        Self {
            rows: rows.collect(),
            fields: names().map(marginal).collect(),
            caveat: caveat(endings),
            limits: endings.results().flat_map(|ending| ending.open.gaps()).map(|gap| gap.limit).collect(),
            reasons: BTreeSet::new(),
        }
    }

    /// The summary of these odds.
    pub fn new(before: &Scene, odds: &Odds) -> Self {
        let before = Outcome::new(before.clone());
        let by_message = odds.project(|outcome| outcome.messages.clone());
        // Outcomes that differ only in what is open are one.
        let told = odds.project(|outcome| {
            (outcome.messages.clone(), Change::all(&before, outcome), outcome.open.clone())
        });
        let mut outcomes: Vec<Entry> = told
            .iter()
            .map(|((messages, changes, _), probability)| (messages, changes.clone(), probability))
            .collect();
        outcomes.sort_by_cached_key(|(messages, changes, _)| {
            (Reverse(by_message.of_result(messages)), *messages, natural(&listed(changes)))
        });

        let names: BTreeSet<&String> = outcomes
            .iter()
            .flat_map(|(_, changes, _)| changes)
            .filter(|change| change.is_plain)
            .map(|change| &change.field)
            .collect();
        let before = Fields::of(&before);
        let marginal = |name: &String| {
            let (mut values, unchanged) = (Odds::default(), readable(name, before.get(name)));
            for ((_, changes, open), probability) in told.iter() {
                let change =
                    changes.iter().find(|change| change.field == *name).map(|change| change.value.clone());
                let otherwise = || if open.covers(name) { readable(name, OPEN) } else { unchanged.clone() };
                values.add(change.unwrap_or_else(otherwise), probability);
            }
            (name.trim_start_matches("monsters.").to_owned(), values)
        };
        Self {
            rows: outcomes.chunk_by(|one, next| one.0 == next.0).flat_map(rows_of).collect(),
            fields: names.into_iter().map(marginal).collect(),
            caveat: caveat(odds),
            limits: odds.results().flat_map(|outcome| outcome.open.gaps()).map(|gap| gap.limit).collect(),
            reasons: BTreeSet::new(),
        }
    }

    /// The mean of a field, if it is a number. The branches on which it is open have no part in that.
    pub fn mean(values: &Odds<String>) -> Option<String> {
        let known = values.that(|value| !is_open(value));
        let term = |(value, odds): (&String, &Fraction)| {
            Some(value.parse::<f64>().ok()? * (odds / &known).approximate())
        };
        let mean =
            rounded(values.iter().filter(|(value, _)| !is_open(value)).map(term).sum::<Option<f64>>()?);
        (known != Fraction::ZERO)
            .then(|| if known == Fraction::ONE { mean } else { format!("{mean} where known") })
    }

    /// The cells of each row: its fraction, percentage, messages and changes.
    pub fn cells(&self) -> Vec<Vec<String>> {
        let cells = |probability: &Fraction, messages: String, changes: &str| {
            vec![fraction(probability), percent(probability), messages, changes.to_owned()]
        };
        let mut likeliest: Vec<usize> = (0..self.rows.len()).collect();
        likeliest.sort_by_key(|&index| Reverse(&self.rows[index].probability));
        let rest = likeliest.split_off(MOST_ROWS.min(likeliest.len()));
        likeliest.sort_unstable();
        let shown = likeliest
            .iter()
            .map(|&index| &self.rows[index])
            .map(|row| cells(&row.probability, row.messages.join("\n"), &row.changes));
        let others = (!rest.is_empty()).then(|| {
            let total: Fraction = rest.iter().map(|&index| &self.rows[index].probability).sum();
            cells(
                &total,
                String::new(),
                &format!("{}, each less likely", counted(rest.len() as u64, "more row")),
            )
        });
        shown.chain(others).collect()
    }

    /// The table of outcomes.
    pub fn outcomes(&self) -> Grid {
        Grid { rows: self.cells(), ..Grid::new(["odds", "percent", "messages", "changes"]) }
    }

    /// The table of the limits that leave some field open.
    pub fn causes(&self) -> Grid {
        let limits = self.limits.iter().map(|limit| vec![limit.id().to_owned(), limit.cause()]);
        let others = self.reasons.iter().map(|reason| vec![String::new(), reason.clone()]);
        let mut grid =
            Grid { rows: limits.chain(others).collect(), ..Grid::new(["left open by", "because"]) };
        if self.limits.is_empty() {
            grid.headings[1] = "left open because".to_owned();
        }
        grid
    }

    /// The table of the fields whose end is in doubt, each on its own.
    pub fn endings(&self) -> Grid {
        marginals(self.fields.iter().filter(|(_, odds)| odds.results().len() > 1), MOST_VALUES)
    }

    /// The same for every field, with each of its values.
    pub fn every_value(&self) -> Grid {
        marginals(self.fields.iter(), usize::MAX)
    }
}

fn marginals<'a>(fields: impl Iterator<Item = (&'a String, &'a Odds<String>)>, most_values: usize) -> Grid {
    let mut grid = Grid::new(["in the end", "is", "odds", "percent", "mean"]);
    for (name, odds) in fields {
        let mut values: Vec<_> = odds.iter().map(|(value, odds)| (value.clone(), odds.clone())).collect();
        values.sort_by_cached_key(|(value, _)| (is_open(value), natural(value)));
        let (mean, known) = (Summary::mean(odds), values.partition_point(|(value, _)| !is_open(value)));
        if mean.is_some() && known > most_values {
            let range = format!("{} to {}", values[0].0, values[known - 1].0);
            values.splice(..known, [(range, odds.that(|value| !is_open(value)))]);
        }
        let (mut name, mut mean) = (name.clone(), mean.unwrap_or_default());
        for (value, odds) in values {
            grid.rows.push(vec![take(&mut name), value, fraction(&odds), percent(&odds), take(&mut mean)]);
        }
    }
    grid
}

fn is_open(value: &str) -> bool {
    value == OPEN.trim_matches('"')
}

fn caveat<T>(odds: &Odds<T>) -> Option<String> {
    let sampled = odds.samples.map(|samples| {
        let cause: String =
            odds.cause.iter().map(|rolls| format!(" These rolls have too many ways: {rolls}.")).collect();
        format!(
            "These odds are not exact: they are shares of {} samples.{}",
            grouped(samples.into()),
            inert(&cause)
        )
    });
    sampled.or(odds.inferred.map(|checks| {
        let missed = missed_by_inference(infer::could_have_missed(checks));
        format!("These odds are inferred by probing the rolls: {missed}.")
    }))
}

/// A mean to two decimals, with no zeros at its end.
pub fn rounded(mean: f64) -> String {
    ((mean * 100.0).round() / 100.0 + 0.0).to_string()
}

type Entry<'a> = (&'a Vec<String>, Vec<Change>, &'a Fraction);

/// The rows for outcomes with the same messages.
fn rows_of(outcomes: &[Entry]) -> Vec<Row> {
    let rows: Vec<Row> = outcomes.chunk_by(|one, next| one.2 == next.2).flat_map(runs_of).collect();
    if rows.len() > MOST_ROWS_ALIKE { ranges_of(outcomes) } else { rows }
}

/// Outcomes that differ only in numbers are one row, which gives the range of each.
fn ranges_of(outcomes: &[Entry]) -> Vec<Row> {
    let mut groups: BTreeMap<Vec<String>, Vec<&Entry>> = BTreeMap::new();
    for entry in outcomes {
        let shape =
            |change: &Change| change.number().map_or_else(|| change.to_string(), |_| change.field.clone());
        groups.entry(entry.1.iter().map(shape).collect()).or_default().push(entry);
    }
    let row = |group: Vec<&Entry>| {
        let told = (0..group[0].1.len()).map(|place| {
            let mut changes: Vec<&Change> = group.iter().map(|entry| &entry.1[place]).collect();
            changes.sort_by_key(|change| change.number());
            match changes[..] {
                [low, .., high] if low != high => format!("{low} to {}", high.value),
                _ => changes[0].to_string(),
            }
        });
        Row::new(group.iter().copied(), told)
    };
    groups.into_values().map(row).collect()
}

/// Equally likely outcomes are one row if they only count up through one number.
fn runs_of(outcomes: &[Entry]) -> Vec<Row> {
    let counts_up = |one: &Entry, next: &Entry| {
        let mut unlike = one.1.iter().zip(&next.1).filter(|(one, next)| one != next);
        let (low, high) = unlike.next().filter(|_| unlike.next().is_none() && one.1.len() == next.1.len())?;
        (low.field == high.field && low.number()? + 1 == high.number()?).then(|| low.field.clone())
    };
    let (mut rows, mut rest) = (Vec::new(), outcomes);
    while let [first, later @ ..] = rest {
        let field = later.first().and_then(|next| counts_up(first, next));
        let length = 1 + rest
            .windows(2)
            .take_while(|pair| field.is_some() && counts_up(&pair[0], &pair[1]) == field)
            .count();
        let (run, last) = (&rest[..length], &rest[length - 1].1);
        let told = first.1.iter().zip(last).map(|(low, high)| {
            if low == high {
                low.to_string()
            } else {
                format!("{low} to {} ({} each)", high.value, fraction(first.2))
            }
        });
        rows.push(Row::new(run.iter(), told));
        rest = &rest[length..];
    }
    rows
}
