//! A report as text.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use itertools::Itertools;
use scene::{Case, Fraction, file};
use textwrap::WordSplitter;

use super::{Assessment, Finding, Mismatch, Report};
use crate::compare::{Contrast, Row};
use crate::present::text::{columns, counted, indent, inert, listed, percent};

/// A long table keeps this many rows, those that differ most. The JSON has them all.
const MOST_ROWS: usize = 16;

/// The list that a report leads with has this many findings.
const MOST_LISTED: usize = 20;

/// Rules and lists of names are wrapped at this width.
const WIDTH: usize = 110;

/// A case in few lines: its map, then its actions and whatever is not a default.
pub fn sketch(case: &Case) -> String {
    let text = file::write(case);
    let is_frame = |line: &&str| {
        line.is_empty()
            || ["version = ", "rules = \"3.6.7", "map = ", "'''"].iter().any(|start| line.starts_with(start))
    };
    text.lines().filter(|line| !is_frame(line)).flat_map(|line| [line, "\n"]).collect()
}

/// The same, with the map even if it is the default one, unless the action is a question.
pub(super) fn sketch_with_map(case: &Case) -> String {
    let (sketch, map) = (sketch(case), file::picture(&case.scene));
    if case.actions[0].is_question() || sketch.contains(&map) { sketch } else { map + &sketch }
}

impl Display for Contrast {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let odds = |odds: &Fraction, samples: Option<u32>| match samples {
            _ if *odds == Fraction::ZERO => "-".to_owned(),
            Some(_) => format!("~{}", percent(odds).trim()),
            None => odds.to_string(),
        };
        let [expected, got] = self.headings();
        let mut rows = vec![vec![inert(&self.field), expected, got]];
        let mut shown: Vec<&Row> = self.values.iter().collect();
        if shown.len() > MOST_ROWS {
            let gap = |row: &Row| (row.expected.approximate() - row.got.approximate()).abs();
            let widest =
                (0..shown.len()).sorted_by(|&one, &other| gap(shown[other]).total_cmp(&gap(shown[one])));
            shown = widest.take(MOST_ROWS).sorted().map(|place| shown[place]).collect();
        }
        let cells = |row: &&Row| {
            vec![
                inert(&row.value),
                odds(&row.expected, self.expected_samples),
                odds(&row.got, self.got_samples),
            ]
        };
        rows.extend(shown.iter().map(cells));
        f.write_str(&columns(&rows))?;
        match self.values.len() - shown.len() {
            0 => Ok(()),
            more => writeln!(f, "({more} more)"),
        }
    }
}

impl Contrast {
    /// What heads each side's column. Sampled odds say so.
    pub(super) fn headings(&self) -> [String; 2] {
        [("expected", self.expected_samples), ("got", self.got_samples)].map(
            |(side, samples)| match samples {
                Some(samples) => format!("{side} (in {})", counted(samples.into(), "sample")),
                None => side.to_owned(),
            },
        )
    }
}

impl Mismatch {
    fn write_heading(&self, f: &mut Formatter, scenes: u64) -> fmt::Result {
        let how = self.law.map_or("differs".to_owned(), |law| format!("breaks the law {law}"));
        let which = match (self.is_shrunk, scenes) {
            (true, _) => "; the smallest is below",
            (false, 1) => "",
            (false, _) => "; one is below",
        };
        writeln!(f, "{} {how} ({}{which})\n", self.claim, counted(scenes, "scene"))
    }

    fn write_body(&self, f: &mut Formatter) -> fmt::Result {
        let mut blocks = Vec::from_iter(self.objection.map(|objection| format!("({objection})")));
        blocks.extend(
            self.rule.map(|rule| wrapped(&format!("The rule: {rule}")) + "\n" + &self.place_in_source()),
        );
        blocks.extend(self.notes.iter().map(|note| wrapped(note)));
        blocks.extend(self.sequence().map(|given| sketch(given) + "\nIt goes wrong at this step:"));
        blocks.push(sketch_with_map(&self.case));
        blocks.extend(self.tables().map(Contrast::to_string));
        blocks.extend(self.messages.iter().map(|said| format!("For context:\n{said}")));
        blocks.extend(self.replay.as_deref().map(inert));
        blocks.iter().try_for_each(|block| writeln!(f, "{}", indent(block)))
    }
}

impl Display for Mismatch {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.write_heading(f, self.scenes)?;
        self.write_body(f)
    }
}

fn wrapped(text: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(WIDTH).break_words(false).word_splitter(WordSplitter::NoHyphenation),
    )
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "{}", self.outline())?;
        for (number, finding) in (1..).zip(self.new_findings()) {
            let (lead, others) = self.parts_of(finding);
            write!(f, "{number}. ")?;
            lead.write_heading(f, finding.scenes)?;
            lead.write_body(f)?;
            if !others.is_empty() {
                let names = listed(others.iter().map(Mismatch::name));
                writeln!(f, "{}", indent(&wrapped(&format!("It seems to explain these too: {names}"))))?;
            }
        }
        for failure in self.failures() {
            writeln!(f, "{}", inert(&failure.refusal.to_string()))?;
            if failure.scenes > 0 {
                let (scenes, case) = (counted(failure.scenes, "scene"), indent(&sketch(&failure.case)));
                writeln!(f, "({scenes}; one is below)\n\n{case}")?;
                failure.replay.iter().try_for_each(|replay| writeln!(f, "{}", indent(&inert(replay))))?;
            }
        }
        self.write_verdicts(f)?;
        writeln!(f, "{} {} ({})\n", inert(&self.subject), self.conclusion(), self.settings())?;
        let rows: Vec<Vec<String>> =
            self.facts().into_iter().map(|(heading, fact)| vec![heading.to_owned(), inert(&fact)]).collect();
        f.write_str(&indent(&columns(&rows)))
    }
}

impl Report {
    /// The headline, and a line for each of the first findings.
    pub fn outline(&self) -> String {
        let (headline, all) = (inert(&self.headline()), self.new_findings().count());
        let row = |(number, finding): (u64, &Finding)| {
            let (lead, _) = self.parts_of(finding);
            vec![
                format!("{number}."),
                counted(finding.scenes, "scene"),
                lead.name().to_owned(),
                inert(&lead.gist()),
            ]
        };
        let rows: Vec<_> = (1..).zip(self.new_findings()).take(MOST_LISTED).map(row).collect();
        let more =
            if all > rows.len() { format!("and {} more, below\n", all - rows.len()) } else { String::new() };
        match all {
            0 => format!("{headline}\n"),
            _ => format!(
                "{headline}\n\n{}:\n\n{}",
                counted(all as u64, "finding"),
                indent(&(columns(&rows) + &more))
            ),
        }
    }

    /// Every claim and law, grouped by its verdict and the reason for it, with the gravest last and so still in view.
    fn write_verdicts(&self, f: &mut Formatter) -> fmt::Result {
        let mut groups = BTreeMap::<_, Vec<&str>>::new();
        for (name, Assessment { status, reason, .. }) in self.overall() {
            groups.entry((status, reason)).or_default().push(name);
        }
        for ((status, reason), names) in groups {
            writeln!(f, "{status}: {reason}\n{}", indent(&wrapped(&names.join(" "))))?;
        }
        Ok(())
    }
}
