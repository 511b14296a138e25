//! `touchstone odds`

mod sweep;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use properties::files;
use properties::present::grid::Format;
use properties::present::round::attacks_left_out;
use properties::present::summary::Summary;
use properties::present::text::listed;
use properties::sequence;
use scene::file::{self, Draft, FileError};
use scene::{Case, Effort, Odds, Refusal, Subject};
use serde_json::{Value, json};

use crate::subjects::{Broken, Choice};
use crate::write_json;

const EXAMPLES: [(&str, &str); 5] = [
    ("web", include_str!("../scenes/web-strength-10.toml")),
    ("struggle", include_str!("../scenes/web-three-tries.toml")),
    ("leash", include_str!("../scenes/leash-cursed-chokes.toml")),
    ("ceiling", include_str!("../scenes/ceiling-dig-up.toml")),
    ("touch", include_str!("../scenes/touch-gelatinous-cube.toml")),
];

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  touchstone odds struggle                                Am I out of a web after three tries?
  touchstone odds web --vary hero.strength                The Web page's table, corrected
  touchstone odds touch --set monsters.d.species=lich     Change a field
  touchstone odds leash --show                            Print an example, to start a file from")]
pub struct Arguments {
    /// A scene file, or an example: web, struggle, leash, ceiling or touch
    #[arg(default_value = "web")]
    scene: PathBuf,
    /// Change a field first, such as hero.form=owlbear or rules=5.0; may be repeated
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting)]
    set: Vec<(String, String)>,
    /// Try each value of a field, or those given as FIELD=a,b,c or FIELD=1..9, and merge equal rows
    #[arg(long, value_name = "FIELD")]
    vary: Option<String>,
    /// How to write the table: text, markdown or wikitext
    #[arg(long, default_value_t, conflicts_with = "json")]
    format: Format,
    /// Print the outcomes as JSON, each with its whole scene
    #[arg(long)]
    json: bool,
    /// Print the scene as a file, in place of its odds
    #[arg(long, conflicts_with_all = ["vary", "format", "json"])]
    show: bool,
    #[command(flatten)]
    choice: Choice,
}

fn setting(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("give KEY=VALUE, such as hero.luck=3")?;
    Ok((key.trim().to_owned(), value.to_owned()))
}

pub fn run(arguments: &Arguments, out: &mut Vec<u8>) -> anyhow::Result<()> {
    let (name, text) = (arguments.scene.display(), arguments.text()?);
    let mut draft = Draft::parse(&text).map_err(|error| anyhow!("{name}:{error}"))?;
    arguments.set.iter().try_for_each(|(key, value)| draft.set(key, value)).context("--set")?;
    let rules = draft.clone().finish().ok().map(|case| case.scene.rules);
    let start = || anyhow::Ok(arguments.choice.source(rules)?.start().map_err(Broken::new)?);
    if let Some(field) = &arguments.vary {
        let sweep = sweep::Sweep::new(&draft, field, &mut *start()?)?;
        return if arguments.json {
            write_json(out, &sweep.as_json())
        } else {
            Ok(write!(out, "{}", sweep.write(arguments.format))?)
        };
    }
    let case = draft.finish().map_err(|problem| match arguments.set.is_empty() {
        true => anyhow!("{name}:{}", FileError::locate(&text, &problem)),
        false => anyhow!("{name} with --set: {problem}"),
    })?;
    if arguments.show {
        return Ok(write!(out, "{}", file::write(&case))?);
    }
    let odds = ask(&mut *start()?, &case)?.map_err(|reason| anyhow!("{name}: unsupported: {reason}"))?;
    let left_out = attacks_left_out(&case);
    if arguments.json {
        let mut answer = as_json(&odds);
        answer["attacks_left_out"] = json!(left_out);
        return write_json(out, &answer);
    }
    let summary = Summary::new(&case.scene, &odds);
    let grids = [summary.outcomes(), summary.endings(), summary.causes()]
        .into_iter()
        .filter(|grid| !grid.rows.is_empty());
    let parts = grids
        .map(|grid| grid.write(arguments.format))
        .chain(summary.caveat.clone().map(|caveat| caveat + "\n"))
        .chain(
            (!left_out.is_empty())
                .then(|| format!("The round also has {}, which this leaves out.\n", listed(&left_out))),
        );
    Ok(write!(out, "{}", parts.collect::<Vec<_>>().join("\n"))?)
}

impl Arguments {
    /// A file comes before an example of the same name.
    fn text(&self) -> anyhow::Result<String> {
        let example = EXAMPLES.iter().find(|(name, _)| self.scene.as_os_str().eq_ignore_ascii_case(name));
        match example {
            Some((_, text)) if !self.scene.is_file() => Ok((*text).to_owned()),
            _ if self.scene.exists() => files::read_text(&self.scene),
            _ => Err(anyhow!(
                "cannot read {}: there is no such file, and the examples are {}",
                self.scene.display(),
                listed(EXAMPLES.map(|(name, _)| name))
            )),
        }
    }
}

/// A case's odds, or the reason that it is unsupported.
fn ask(subject: &mut dyn Subject, case: &Case) -> Result<Result<Odds, String>, Broken> {
    match sequence::follow(subject, case, Effort::THOROUGH) {
        Ok(odds) => Ok(Ok(odds)),
        Err(Refusal::Unsupported(reason)) => Ok(Err(reason)),
        Err(failure) => Err(Broken::new(failure)),
    }
}

fn as_json(odds: &Odds) -> Value {
    let outcomes = odds.iter().map(|(outcome, probability)| {
        json!({
            "probability": probability,
            "messages": outcome.messages,
            "time_passed": outcome.time_passed,
            "answer": outcome.answer,
            "allowed": outcome.allowed,
            "open": outcome.open.fields(),
            "limits": outcome.open,
            "scene": file::drawn(&outcome.scene),
        })
    });
    json!({ "exact": odds.is_exact(), "inferred": odds.inferred, "samples": odds.samples, "outcomes": outcomes.collect::<Value>() })
}
