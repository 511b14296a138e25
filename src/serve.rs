//! `touchstone serve`

use std::io::{self, BufWriter};
use std::path::PathBuf;

use anyhow::ensure;
use properties::protocol::{self, Mode, RawDice};
use scene::Ruleset;

use crate::subjects::{Broken, Name};

#[derive(clap::Args)]
pub struct Arguments {
    /// The subject
    #[arg(ignore_case = true)]
    subject: Name,
    /// How to answer: odds, tape, guided or seed
    #[arg(long, default_value = "odds")]
    mode: Mode,
    /// For nethack, your own build in place of the installed game
    #[arg(long, value_name = "PATH")]
    game: Option<PathBuf>,
    /// The ruleset that the build answers for [default: the one that it descends from]
    #[arg(long, requires = "game", value_parser = Ruleset::named)]
    rules: Option<Ruleset>,
}

pub fn run(Arguments { subject, mode, game, rules }: &Arguments) -> anyhow::Result<()> {
    let is_real = *subject == Name::Nethack;
    ensure!(is_real || game.is_none(), "--game goes with the subject nethack");
    let mut rules = match game {
        Some(build) => nethack::start(Some(build), *rules).map_err(Broken::new)?,
        None => subject.rules()?,
    };
    let (input, output) = (io::stdin().lock(), BufWriter::new(io::stdout().lock()));
    Ok(protocol::serve(&mut *rules, *mode, RawDice(is_real), input, output)?)
}
