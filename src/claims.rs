//! `touchstone claims`

use std::io::Write;

use model::claims::{Claim, Evidence, Page, Verdict};
use properties::present::text::columns;
use scene::Ruleset;
use serde::Serialize;

use crate::write_json;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  touchstone claims --rules 5.0 --only web")]
pub struct Arguments {
    /// List one ruleset's claims, with its verdicts [default: every claim, under the first ruleset that it speaks of]
    #[arg(long, value_parser = Ruleset::named)]
    rules: Option<Ruleset>,
    /// List one page's claims alone
    #[arg(long, value_name = "PAGE")]
    only: Option<Page>,
    /// Print them as JSON, with what the game does
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listed {
    id: Claim,
    page: Page,
    rules: Ruleset,
    verdict: Verdict,
    evidence: Evidence,
    statement: &'static str,
    game: Option<&'static str>,
    rule: Option<&'static str>,
    source: Vec<&'static str>,
    runnable: bool,
    erratum: bool,
}

pub fn run(arguments: &Arguments, out: &mut Vec<u8>) -> anyhow::Result<()> {
    let list = |id: Claim| {
        let (rules, verdict, evidence) =
            id.standings().find(|(rules, ..)| arguments.rules.is_none_or(|asked| asked == *rules))?;
        let (runnable, erratum) = (id.is_runnable(), id.erratum().is_some());
        Some(Listed {
            id,
            page: id.page(),
            rules,
            verdict,
            evidence,
            statement: id.statement(),
            game: id.correction(),
            rule: id.rule(rules),
            source: id.sources(rules).collect(),
            runnable,
            erratum,
        })
    };
    let claims: Vec<Listed> = Claim::all()
        .filter(|claim| arguments.only.is_none_or(|page| page == claim.page()))
        .filter_map(list)
        .collect();
    if arguments.json {
        return write_json(out, &claims);
    }
    let row = |claim: &Listed| {
        [claim.id.id(), claim.rules.word(), claim.verdict.word(), claim.evidence.word(), claim.statement]
            .map(str::to_owned)
            .to_vec()
    };
    let heading = ["claim", "rules", "verdict", "evidence", "the page says"].map(str::to_owned).to_vec();
    write!(out, "{}", columns(&[heading].into_iter().chain(claims.iter().map(row)).collect::<Vec<_>>()))?;
    let count = |verdict: &Verdict| {
        format!("{} {verdict}", claims.iter().filter(|claim| claim.verdict == *verdict).count())
    };
    let counts: Vec<String> = Verdict::ALL.iter().map(count).collect();
    Ok(writeln!(out, "\n{} claims: {}", claims.len(), counts.join(", "))?)
}
