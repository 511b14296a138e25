//! A report as text.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use scene::{Case, Fraction, Refusal, file};
use textwrap::WordSplitter;

use super::{Assessment, Mismatch, Report};
use crate::compare::Contrast;
use crate::present::text::{columns, counted, indent, inert};

/// A long table is cut after this many rows. The JSON has them all.
const MOST_ROWS: usize = 16;

/// Lists of names are wrapped at this width.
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

impl Display for Mismatch {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let how = self.law.map_or("differs".to_owned(), |law| format!("breaks the law {law}"));
        writeln!(f, "{} {how} ({}; the smallest is below)\n", self.claim, counted(self.scenes, "scene"))?;
        self.objection
            .iter()
            .try_for_each(|objection| writeln!(f, "{}", indent(&format!("({objection})"))))?;
        writeln!(f, "{}", indent(&sketch(&self.case)))?;
        if !self.contrast.field.is_empty() {
            writeln!(f, "{}", indent(&self.contrast.to_string()))?;
        }
        self.replay.iter().try_for_each(|replay| writeln!(f, "{}", indent(&inert(replay))))
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "{}\n", inert(&self.headline()))?;
        self.differences
            .iter()
            .filter(|difference| !difference.known)
            .try_for_each(|difference| write!(f, "{difference}"))?;
        for failure in self.refusals.iter().filter(|entry| !matches!(entry.refusal, Refusal::Unsupported(_)))
        {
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
    /// Every claim and law, grouped by its verdict and the reason for it, with the gravest last and so still in view.
    fn write_verdicts(&self, f: &mut Formatter) -> fmt::Result {
        let mut groups = BTreeMap::<_, Vec<&str>>::new();
        for (name, Assessment { status, reason, .. }) in self.overall() {
            groups.entry((status, reason)).or_default().push(name);
        }
        let options =
            textwrap::Options::new(WIDTH).break_words(false).word_splitter(WordSplitter::NoHyphenation);
        for ((status, reason), names) in groups {
            writeln!(f, "{status}: {reason}\n{}", indent(&textwrap::fill(&names.join(" "), &options)))?;
        }
        Ok(())
    }
}
