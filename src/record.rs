//! `touchstone record`

use std::ffi::OsString;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use properties::Plan;
use properties::present::text::counted;
use properties::protocol::Command;
use properties::recording::{self, Header};
use scene::Ruleset;

use crate::subjects::{Broken, GAME_TIMEOUT, Name, Source};
use crate::{Exit, files};

#[derive(clap::Args)]
pub struct Arguments {
    /// The recording [default: corpus/3.6.7.jsonl.gz]
    file: Option<PathBuf>,
    /// Write nothing, and exit with 1 unless the file is what would be written
    #[arg(long)]
    check: bool,
    /// The version of the game that the command is
    #[arg(long, requires_all = ["source", "command"])]
    rules: Option<Ruleset>,
    /// How many scenes to draw
    #[arg(long, value_name = "N", default_value_t = 6000)]
    scenes: u64,
    /// What the command is, for the header
    #[arg(long, value_name = "TEXT", requires = "command")]
    source: Option<String>,
    /// A build of the game that speaks the protocol, in place of the installed one
    #[arg(last = true, requires_all = ["source", "file"])]
    command: Vec<OsString>,
}

pub fn run(arguments: &Arguments, out: &mut Vec<u8>) -> anyhow::Result<Exit> {
    let file = arguments.file.clone().unwrap_or_else(|| "corpus/3.6.7.jsonl.gz".into());
    let (path, rules) = (file.display(), arguments.rules.unwrap_or_default());
    let mut game = match &arguments.command[..] {
        [] => Name::Nethack.start()?,
        words => Source::Process(Command { words: words.to_vec(), timeout: GAME_TIMEOUT })
            .start()
            .map_err(Broken::new)?,
    };
    let plan = Plan { rules: Some(rules), scenes: arguments.scenes, seed: 367, ..Plan::default() };
    let records = recording::record(&mut *game, &plan).map_err(Broken::new)?;
    let (source, command) = match &arguments.source {
        Some(source) => (
            source.clone(),
            format!(
                "touchstone record FILE --rules {rules} --scenes {} --source TEXT -- COMMAND",
                plan.scenes
            ),
        ),
        None => (
            format!("NetHack 3.6.7, from the PyPI package nle {}", nethack::NLE_VERSION),
            "touchstone record".to_owned(),
        ),
    };
    let header = Header { version: recording::VERSION, source, command };
    let steps = counted(records.len() as u64, "step");
    if !arguments.check {
        let mut bytes = Vec::new();
        recording::write(&mut bytes, &header, &records)?;
        files::replace(&file, &bytes)?;
        writeln!(out, "recorded {steps} in {path}")?;
        return Ok(Exit::Agrees);
    }
    let stored =
        File::open(&file).and_then(recording::read).with_context(|| format!("cannot read {path}"))?;
    if stored == (header, records) {
        writeln!(out, "{path} is current, with {steps}")?;
        return Ok(Exit::Agrees);
    }
    writeln!(out, "{path} is stale; run `touchstone record`")?;
    Ok(Exit::Differs)
}
