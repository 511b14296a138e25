//! `touchstone errata`, whose output is `docs/errata.md`.

use std::io::{self, Write};

use model::claims::{Claim, Page, Verdict};
use properties::present::grid::{Format, Grid};
use properties::present::text::listed;

const INTRODUCTION: &str = "\
# Errata

These are the statements on NetHackWiki's pages that are wrong or incomplete, in our own words, and the rules that
the pages are silent on. The verdicts are model-labelled. `touchstone explain CLAIM` gives the evidence for one, and a
scene that shows it. `touchstone errata` prints this page.";

pub fn run(out: &mut Vec<u8>) -> io::Result<()> {
    writeln!(out, "{INTRODUCTION}")?;
    for &page in Page::ALL {
        let rows: Vec<_> = Claim::all().filter(|claim| claim.page() == page).filter_map(row).collect();
        if rows.is_empty() {
            continue;
        }
        let grid = Grid { rows, ..Grid::new(["Claim", "The page says", "The game", "Verdict"]) };
        write!(out, "\n## {}\n\n{}", page.title(), grid.write(Format::Markdown))?;
    }
    Ok(())
}

fn row(claim: Claim) -> Option<Vec<String>> {
    let verdict = |wanted: Verdict| {
        let rules =
            listed(claim.standings().filter(|(_, verdict, _)| *verdict == wanted).map(|(rules, ..)| rules));
        (!rules.is_empty()).then(|| format!("{wanted} in {rules}"))
    };
    let verdicts: Vec<String> =
        [Verdict::Wrong, Verdict::Incomplete, Verdict::Silent].into_iter().filter_map(verdict).collect();
    let correction = claim.correction().filter(|_| !verdicts.is_empty())?;
    Some([claim.id(), claim.statement(), correction, &verdicts.join("\n")].map(str::to_owned).to_vec())
}
