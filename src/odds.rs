//! `touchstone odds`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use properties::sequence;
use properties::table::Table;
use properties::text::inert;
use scene::{Effort, Odds, Refusal, file};
use serde_json::{Value, json};

use crate::subjects::{Broken, Choice};
use crate::{files, write_json};

#[derive(clap::Args)]
pub struct Arguments {
    /// A scene file
    file: PathBuf,
    /// Print the outcomes as JSON, each with its whole scene
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    choice: Choice,
}

pub fn run(arguments: &Arguments, out: &mut Vec<u8>) -> anyhow::Result<()> {
    let case = files::read_case(&arguments.file)?;
    let mut subject = arguments.choice.source()?.start().map_err(Broken::new)?;
    let odds = sequence::follow(&mut *subject, &case, Effort::THOROUGH).map_err(|refusal| match refusal {
        Refusal::Unsupported(_) => anyhow!(refusal),
        _ => Broken::new(refusal).into(),
    });
    let odds = odds.with_context(|| arguments.file.display().to_string())?;
    if arguments.json {
        return write_json(out, &as_json(&odds));
    }
    Ok(write!(out, "{}", inert(&Table::new(&case.scene, &odds).to_string()))?)
}

fn as_json(odds: &Odds) -> Value {
    let outcomes = odds.iter().map(|(outcome, probability)| {
        json!({
            "probability": probability,
            "messages": outcome.messages,
            "time_passed": outcome.time_passed,
            "answer": outcome.answer,
            "allowed": outcome.allowed,
            "scene": file::drawn(&outcome.scene),
        })
    });
    json!({ "exact": odds.is_exact(), "samples": odds.samples, "outcomes": outcomes.collect::<Value>() })
}
