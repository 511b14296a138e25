//! `touchstone record`

use std::ffi::OsString;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use properties::Plan;
use properties::files;
use properties::present::text::counted;
use properties::protocol::Command;
use properties::recording::{self, Header};
use scene::Ruleset;

use crate::Exit;
use crate::subjects::{self, Broken, GAME_TIMEOUT, Source};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  touchstone record              Record the installed 3.6.7
  touchstone record --game PATH  Record your own build")]
pub struct Arguments {
    /// The recording [default: corpus/RULES.jsonl.gz]
    file: Option<PathBuf>,
    /// Write nothing, and exit with 1 unless the file is what would be written
    #[arg(long)]
    check: bool,
    /// Your own build of NetHack 3.6 or 5.0, or of a variant, in place of the installed game
    #[arg(long, value_name = "PATH", conflicts_with = "command")]
    game: Option<PathBuf>,
    /// The version of the game that the command is
    #[arg(long, requires_all = ["source", "command"], conflicts_with = "game", value_parser = Ruleset::named)]
    rules: Option<Ruleset>,
    /// How many scenes to draw [default: 6,000, or 30,000 for a build of 5.0]
    #[arg(long, value_name = "N")]
    scenes: Option<u64>,
    /// What the build or the command is, for the header
    #[arg(long, value_name = "TEXT")]
    source: Option<String>,
    /// A program that speaks the protocol, in place of the installed game
    #[arg(last = true, requires_all = ["source", "file"])]
    command: Vec<OsString>,
}

pub fn run(arguments: &Arguments, out: &mut Vec<u8>) -> anyhow::Result<Exit> {
    let subject = match &arguments.command[..] {
        [] => subjects::game(arguments.game.as_deref(), None, None)?,
        words => Source::Process(Command { words: words.to_vec(), timeout: GAME_TIMEOUT }),
    };
    let rules = match arguments.game {
        Some(_) => {
            subject.start().map_err(Broken::new)?.declares().rules.and_then(|rules| rules.iter().next())
        }
        None => arguments.rules,
    };
    let rules = rules.unwrap_or_default();
    let usual = if arguments.game.is_some() && rules == Ruleset::V5_0 { 30_000 } else { 6000 };
    let (scenes, file) = (arguments.scenes.unwrap_or(usual), arguments.file.clone());
    let file = file.unwrap_or_else(|| format!("corpus/{rules}.jsonl.gz").into());
    let (path, plan) = (file.display(), Plan { rules: Some(rules), scenes, seed: 367, ..Plan::default() });
    files::keep_apart(
        [&file].into_iter(),
        &subjects::files_named(arguments.game.as_deref(), &arguments.command),
    )?;
    let records = recording::record(&|| subject.start(), &plan).map_err(Broken::new)?;

    let (source, command) = match arguments.game {
        Some(_) => (
            format!("A build of the {rules} family"),
            format!("touchstone record --game PATH --scenes {scenes}"),
        ),
        None if arguments.command.is_empty() => (
            format!("NetHack 3.6.7, from the PyPI package nle {}", nethack::NLE_VERSION),
            arguments
                .scenes
                .map_or("touchstone record".to_owned(), |_| format!("touchstone record --scenes {scenes}")),
        ),
        None => (
            String::new(),
            format!("touchstone record FILE --rules {rules} --scenes {scenes} --source TEXT -- COMMAND"),
        ),
    };
    let source = arguments.source.clone().unwrap_or(source);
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
    if stored.1 == records {
        writeln!(out, "{path} is current, with {steps}")?;
        return Ok(Exit::Agrees);
    }
    writeln!(out, "{path} is stale; run `{}`", header.command)?;
    Ok(Exit::Differs)
}
