//! `touchstone explain`

use std::io::Write;

use itertools::Itertools;
use model::Model;
use model::claims::Claim;
use properties::present::grid::{Format, Grid};
use properties::present::summary::Summary;
use properties::present::text::{indent, listed};
use properties::{laws, sketch};
use scene::{Case, Effort, Subject};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  touchstone explain web/stuck-time")]
pub struct Arguments {
    /// A claim, as `touchstone claims` lists it, or a law of one
    #[arg(value_parser = claim_or_law)]
    claim: Claim,
}

fn claim_or_law(name: &str) -> Result<Claim, String> {
    laws::all().find(|law| law.name == name).map_or_else(|| name.parse(), |law| Ok(law.claim()))
}

pub fn run(Arguments { claim }: &Arguments, out: &mut Vec<u8>) -> anyhow::Result<()> {
    let paragraph = |text: &str| indent(&textwrap::fill(text, 100));
    writeln!(out, "{claim}\n")?;
    let rulesets = || claim.standings().map(|(rules, ..)| rules);
    for rule in rulesets().filter_map(|rules| claim.rule(rules)).unique() {
        let sharing = rulesets().filter(|&rules| claim.rule(rules) == Some(rule));
        writeln!(out, "The rule in {}\n{}", listed(sharing), paragraph(rule))?;
    }
    if claim.is_runnable() {
        let mut places = Grid::new(["rules", "file and function"]);
        places.rows.extend(rulesets().map(|rules| vec![rules.to_string(), listed(claim.sources(rules))]));
        writeln!(out, "In the game's source\n{}", indent(&places.write(Format::Text)))?;
    }
    writeln!(out, "The page says\n{}", paragraph(claim.statement()))?;
    if let Some(game) = claim.correction() {
        writeln!(out, "The game\n{}", paragraph(game))?;
    }
    let mut verdicts = Grid::new(["rules", "verdict", "evidence"]);
    for (rules, verdict, evidence) in claim.standings() {
        verdicts.rows.push(vec![
            rules.to_string(),
            verdict.to_string(),
            format!("{evidence}: {}", evidence.meaning()),
        ]);
    }
    writeln!(out, "Verdicts\n{}", indent(&verdicts.write(Format::Text)))?;
    let Some(case) = claim.witness() else {
        return Ok(writeln!(out, "No step can show it, so it has no scene.")?);
    };
    writeln!(out, "A scene that shows it\n{}", indent(&sketch(&case)))?;
    let Some(erratum) = claim.erratum() else {
        return Ok(write!(
            out,
            "The odds, which no correction of this claim changes\n{}",
            table(Model::corrected(), &case)?
        )?);
    };
    let reading =
        claim.assumption().map_or("by the page".to_owned(), |assumed| format!("if one assumes: {assumed}"));
    writeln!(out, "The odds {reading}\n{}", table(Model::without([erratum]), &case)?)?;
    Ok(write!(out, "The odds in the game\n{}", table(Model::corrected(), &case)?)?)
}

fn table(mut model: Model, case: &Case) -> anyhow::Result<String> {
    let summary = Summary::new(&case.scene, &model.odds(&case.scene, &case.actions[0], Effort::THOROUGH)?);
    Ok(indent(&(summary.outcomes().write(Format::Text) + &summary.caveat.clone().unwrap_or_default())))
}
