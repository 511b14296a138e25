//! The subjects that can be named on the command line.

use std::ffi::OsString;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ValueEnum;
use engine::Engine;
use model::Model;
use properties::protocol::{Command, Remote};
use scene::{Refusal, Rules, Ruleset, Subject};

/// A subject is missing or does not work.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Broken(String);

impl Broken {
    pub fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Name {
    /// Our optimized engine
    Engine,
    /// The pages with every erratum applied
    Model,
    /// The pages as they are written
    Pages,
    /// The real NetHack 3.6.7
    Nethack,
}

/// The real game's largest questions take it a minute or two.
pub const GAME_TIMEOUT: Duration = Duration::from_secs(600);

impl Name {
    pub fn word(self) -> String {
        self.to_possible_value().expect("none is skipped").get_name().to_owned()
    }

    /// Its rules, in this process.
    pub fn rules(self) -> Result<Box<dyn Rules>, Broken> {
        Ok(match self {
            Self::Engine => Box::new(Engine::default()),
            Self::Model => Box::new(Model::corrected()),
            Self::Pages => Box::new(Model::as_written()),
            Self::Nethack => nethack::start(None, None).map_err(Broken::new)?,
        })
    }
}

/// A real game, in processes of its own: a build, or else NLE's. A build answers for `rules`, if it is not to answer for
/// the ruleset that it descends from.
pub fn game(
    build: Option<&Path>,
    rules: Option<Ruleset>,
    timeout: Option<Duration>,
) -> Result<Source, Broken> {
    let mut words =
        vec![std::env::current_exe().map_err(Broken::new)?.into(), "serve".into(), "nethack".into()];
    match build {
        Some(build) => {
            words.extend(["--game".into(), std::path::absolute(build).map_err(Broken::new)?.into()]);
            words.extend(rules.into_iter().flat_map(|rules| ["--rules", rules.word()].map(OsString::from)));
        }
        None => _ = nethack::locate().map_err(Broken::new)?,
    }
    Ok(Source::Process(Command { words, timeout: timeout.unwrap_or(GAME_TIMEOUT) }))
}

/// Where copies of a subject come from.
pub enum Source {
    Ours(Name),
    Process(Command),
}

impl Source {
    pub fn start(&self) -> Result<Box<dyn Subject + Send>, Refusal> {
        Ok(match self {
            Self::Ours(Name::Engine) => Box::new(Engine::default()),
            Self::Ours(Name::Pages) => Box::new(Model::as_written()),
            Self::Ours(_) => Box::new(Model::corrected()),
            Self::Process(command) => Box::new(Remote::start(command)?),
        })
    }
}

/// The arguments that choose a subject.
#[derive(clap::Args)]
pub struct Choice {
    /// The subject [default: engine]
    #[arg(long, conflicts_with = "command", ignore_case = true)]
    subject: Option<Name>,
    /// Your own build of NetHack 3.6 or 5.0, or of a variant, as the subject
    #[arg(long, value_name = "PATH", conflicts_with_all = ["subject", "command"])]
    game: Option<PathBuf>,
    /// How long a subject in another process may take over one answer [default: 10 for a command]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..=86_400))]
    timeout: Option<u64>,
    /// A program that speaks the protocol, with its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Choice {
    /// `rules` is the one ruleset that it will be asked about, if there is only one.
    pub fn source(&self, rules: Option<Ruleset>) -> Result<Source, Broken> {
        let timeout = self.timeout.map(Duration::from_secs);
        if self.game.is_some() || self.subject == Some(Name::Nethack) {
            return game(self.game.as_deref(), rules.filter(|rules| !rules.is_complete()), timeout);
        }
        Ok(match &self.command[..] {
            [] => Source::Ours(self.subject.unwrap_or(Name::Engine)),
            words => Source::Process(Command {
                words: words.to_vec(),
                timeout: timeout.unwrap_or(Duration::from_secs(10)),
            }),
        })
    }

    pub fn name(&self) -> String {
        match &self.game {
            Some(build) => build.display().to_string(),
            None if self.command.is_empty() => self.subject.unwrap_or(Name::Engine).word(),
            None => quote(self.command_words()),
        }
    }

    /// The arguments that make this choice again.
    pub fn words(&self) -> Vec<String> {
        let timeout = self.timeout.iter().flat_map(|seconds| ["--timeout".to_owned(), seconds.to_string()]);
        let subject = match self.subject {
            _ if self.game.is_some() => vec!["--game".to_owned(), self.name()],
            Some(name) => vec!["--subject".to_owned(), name.word()],
            None if self.command.is_empty() => Vec::new(),
            None => ["--".to_owned()].into_iter().chain(self.command_words()).collect(),
        };
        timeout.chain(subject).collect()
    }

    /// Each file that it may name.
    pub fn files(&self) -> Vec<PathBuf> {
        files_named(self.game.as_deref(), &self.command)
    }

    fn command_words(&self) -> Vec<String> {
        self.command.iter().map(|word| word.to_string_lossy().into_owned()).collect()
    }
}

/// A build with its library, and each word of a command, with the value of an `--option=FILE` and the words of a
/// script that is given to a shell.
pub fn files_named(build: Option<&Path>, command: &[OsString]) -> Vec<PathBuf> {
    let inner = command.iter().filter_map(|word| shlex::split(word.to_str()?)).flatten();
    let inner = inner.map(|word| word.split_once('=').map_or(&*word, |(_, value)| value).into());
    let of_build = build.into_iter().flat_map(nethack::places_of_library);
    let named = command.iter().map(PathBuf::from).chain(inner).chain(of_build);
    named.filter(|path| path.is_file()).collect()
}

/// Words as they would be typed into a shell.
pub fn quote(words: Vec<String>) -> String {
    shlex::try_join(words.iter().map(String::as_str)).expect("an argument cannot hold a NUL")
}
