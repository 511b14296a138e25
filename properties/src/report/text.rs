//! A report as text.

use std::fmt::{self, Display, Formatter};

use scene::{Case, Fraction, Refusal, Ruleset, Verb, file};

use crate::compare::Contrast;
use crate::present::text::{columns, counted, grouped, indent, inert, listed};
use crate::{Difference, Report, Shard, Standing};

/// A long table is cut after this many rows. The JSON has them all.
const MOST_ROWS: usize = 16;

/// A case in few lines: its map, then its actions and whatever is not a default.
pub fn sketch(case: &Case) -> String {
    let text = file::write(case);
    let is_frame = |line: &&str| {
        line.is_empty()
            || ["version = ", "rules = \"3.6.7", "map = ", "'''"].iter().any(|start| line.starts_with(start))
    };
    text.lines().filter(|line| !is_frame(line)).flat_map(|line| [line, "\n"]).collect()
}

impl Display for Contrast {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let odds = |odds: &Fraction| if *odds == Fraction::ZERO { "-".to_owned() } else { odds.to_string() };
        let mut rows = vec![vec![self.field.clone(), "expected".to_owned(), "got".to_owned()]];
        let long = self.values.len() > MOST_ROWS;
        let shown = self.values.iter().filter(|row| !long || row.expected != row.got).take(MOST_ROWS);
        rows.extend(shown.map(|row| vec![inert(&row.value), odds(&row.expected), odds(&row.got)]));
        f.write_str(&columns(&rows))?;
        if long { writeln!(f, "({} more)", self.values.len() + 1 - rows.len()) } else { Ok(()) }
    }
}

impl Display for Difference {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let how = self.law.map_or("differs".to_owned(), |law| format!("breaks the law {law}"));
        writeln!(f, "{} {how} ({}; the smallest is below)\n", self.claim, counted(self.scenes, "scene"))?;
        writeln!(f, "{}", indent(&sketch(&self.case)))?;
        if !self.contrast.field.is_empty() {
            writeln!(f, "{}", indent(&self.contrast.to_string()))?;
        }
        self.replay.iter().try_for_each(|replay| writeln!(f, "{}", indent(&inert(replay))))
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.differences
            .iter()
            .filter(|difference| !difference.known)
            .try_for_each(|difference| write!(f, "{difference}"))?;
        for failure in self.refusals.iter().filter(|entry| !matches!(entry.refusal, Refusal::Unsupported(_)))
        {
            writeln!(f, "{}", inert(&failure.refusal.to_string()))?;
            if failure.scenes > 0 {
                writeln!(
                    f,
                    "({}; the first is below)\n\n{}",
                    counted(failure.scenes, "scene"),
                    indent(&sketch(&failure.case))
                )?;
            }
        }
        writeln!(f, "{} {} ({})\n", inert(&self.subject), self.verdict(), self.settings())?;
        let rows: Vec<Vec<String>> =
            self.facts().into_iter().map(|(heading, fact)| vec![heading.to_owned(), inert(&fact)]).collect();
        f.write_str(&indent(&columns(&rows)))
    }
}

impl Report {
    pub(crate) fn verdict(&self) -> String {
        let new = self.differences.iter().filter(|difference| !difference.known).count();
        match self.standing() {
            Standing::Agrees if self.differences.is_empty() => "agrees with the model".to_owned(),
            Standing::Agrees => "differs from the model only as the baseline accepts".to_owned(),
            Standing::Differs => format!("differs from the model on {}", counted(new as u64, "claim")),
            Standing::Broken if self.abandoned => "kept failing, so the run was stopped".to_owned(),
            Standing::Broken if self.exact + self.sampled == 0 => {
                "was not checked: no scene could be compared".to_owned()
            }
            Standing::Broken => "failed on some scenes".to_owned(),
        }
    }

    pub(crate) fn settings(&self) -> String {
        let rules =
            if self.rules.len() == Ruleset::ALL.len() { "all".to_owned() } else { listed(self.rules) };
        let shard =
            if self.shard == Shard::default() { String::new() } else { format!(", shard {}", self.shard) };
        format!("rules {rules}, seed {}{shard}", self.seed)
    }

    pub(crate) fn facts(&self) -> Vec<(&str, String)> {
        let list = |counts: &mut dyn Iterator<Item = (u64, String)>| {
            counts
                .filter(|(count, _)| *count > 0)
                .map(|(count, what)| format!("{} {what}", grouped(count)))
                .collect::<Vec<_>>()
                .join(", ")
        };
        let ways = [
            (self.exact, "exact"),
            (self.sampled, "sampled"),
            (self.unsupported, "unsupported"),
            (self.could_not_set_up, "could not be set up"),
            (self.crashed, "crashed"),
            (self.timed_out, "timed out"),
        ];
        let unreached = self.unreached().len();
        let mut facts = vec![
            (
                "scenes",
                format!(
                    "{}: {}",
                    grouped(self.scenes),
                    list(&mut ways.into_iter().map(|(count, way)| (count, way.to_owned())))
                ),
            ),
            (
                "steps",
                format!(
                    "{} compared, {} left when their sequence ended",
                    grouped(self.steps),
                    grouped(self.steps_not_taken)
                ),
            ),
            ("pages", list(&mut self.pages.iter().map(|(page, count)| (*count, page.to_string())))),
            ("claims", format!("{} of {} reached", self.claims.len() - unreached, self.claims.len())),
            (
                "laws",
                format!(
                    "{} of {} applied",
                    self.laws.values().filter(|count| **count > 0).count(),
                    self.laws.len()
                ),
            ),
        ];
        if self.rules.len() > 1 {
            let counts =
                self.exact_by_rules.iter().map(|(rules, count)| format!("{} in {rules}", grouped(*count)));
            facts.insert(1, ("exact", listed(counts)));
        }
        if self.sampled > 0 {
            facts.push((
                "sampling",
                format!("the chance of any false alarm is under {:.0e}", self.false_alarm_bound * 1.5),
            ));
        }
        let known = self.differences.iter().filter(|difference| difference.known);
        facts.extend(known.map(|difference| ("known", difference.name().to_owned())));
        // Another shard may hold the scene that still differs.
        let fixed = if self.shard == Shard::default() { "now fixed" } else { "not seen here" };
        facts.extend(self.fixed.iter().map(|name| (fixed, name.clone())));
        if let Some(actions) = self.declared.actions.filter(|actions| actions.len() < Verb::ALL.len()) {
            let few = (1..Verb::ALL.len() / 2).contains(&actions.len());
            let named: Vec<&str> = if few { actions } else { !actions }.iter().map(Verb::word).collect();
            facts.push((
                "not checked",
                format!("{} {}", if few { "any action but" } else { "the actions" }, named.join(", ")),
            ));
        }
        if let Some(fields) = &self.declared.fields {
            facts.push(("not checked", format!("any field but {}", fields.join(", "))));
        }
        let declined = self.refusals.iter().filter_map(|entry| match &entry.refusal {
            Refusal::Unsupported(reason) => Some((entry, reason)),
            _ => None,
        });
        facts.extend(declined.take(3).map(|(entry, reason)| {
            let whose = if entry.by_model { " by the model" } else { "" };
            ("unsupported", format!("{}{whose}: {reason}", grouped(entry.scenes)))
        }));
        facts.retain(|(_, fact)| !fact.is_empty());
        facts
    }
}
