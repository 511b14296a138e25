//! `touchstone record`

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use properties::Plan;
use properties::recording::{self, Header};
use properties::text::counted;

use crate::subjects::{Broken, Name};
use crate::{Exit, files};

#[derive(clap::Args)]
pub struct Arguments {
    /// The recording
    #[arg(default_value = "corpus/3.6.7.jsonl.gz")]
    file: PathBuf,
    /// Write nothing, and exit with 1 unless the file is what would be written
    #[arg(long)]
    check: bool,
}

pub fn run(arguments: &Arguments, out: &mut Vec<u8>) -> anyhow::Result<Exit> {
    let (path, mut game) = (arguments.file.display(), Name::Nethack.start()?);
    let records = recording::record(&mut *game, &Plan { scenes: 6000, seed: 367, ..Plan::default() })
        .map_err(Broken::new)?;
    let header = Header {
        version: recording::VERSION,
        source: format!("NetHack 3.6.7, from the PyPI package nle {}", nethack::NLE_VERSION),
        command: "touchstone record".to_owned(),
    };
    let steps = counted(records.len() as u64, "step");
    if !arguments.check {
        let mut bytes = Vec::new();
        recording::write(&mut bytes, &header, &records)?;
        files::replace(&arguments.file, &bytes)?;
        writeln!(out, "recorded {steps} in {path}")?;
        return Ok(Exit::Agrees);
    }
    let stored = File::open(&arguments.file)
        .and_then(recording::read)
        .with_context(|| format!("cannot read {path}"))?;
    if stored == (header, records) {
        writeln!(out, "{path} is current, with {steps}")?;
        return Ok(Exit::Agrees);
    }
    writeln!(out, "{path} is stale; run `touchstone record`")?;
    Ok(Exit::Differs)
}
