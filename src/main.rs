//! The `touchstone` command: arguments and reports, and no rules.

mod check;
mod claims;
mod draw;
mod errata;
mod explain;
mod export;
mod limits;
mod odds;
mod progress;
mod record;
mod rulesets;
mod serve;
mod signals;
mod subjects;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use properties::check::{Unstarted, is_interrupted};
use properties::present::text::inert;
use properties::protocol;

use subjects::Broken;

/// A check is mostly small, short-lived allocations, at which this is far faster than the usual ones.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Tells you, exactly, whether a program gets NetHack's webs, leashes, ceilings and touch attacks right.
#[derive(Parser)]
#[command(name = "touchstone", version)]
#[command(after_help = "\
Examples:
  touchstone check                          Check the engine against the model
  touchstone odds web --vary hero.strength  How long does a web hold me?
  touchstone explain web/stuck-time         What the wiki gets wrong about that

Exit codes: 0 agrees, 1 differs, 2 bad input or usage, 3 broken or missing subject, 130 interrupted.")]
enum Command {
    /// Check a subject against the model and the laws
    Check(check::Arguments),
    /// Print every outcome of a scene with its probability
    Odds(odds::Arguments),
    /// List the pages' claims, with their verdicts and evidence
    Claims(claims::Arguments),
    /// Show one claim: what the page says, what the game does, and a scene with its odds
    Explain(explain::Arguments),
    /// List what is wrong, incomplete or missing on the pages, as Markdown
    Errata,
    /// List the versions and variants of the game, and what each covers, as Markdown
    Rulesets,
    /// List the named limits that a scene can be unsupported for, as Markdown
    Limits(limits::Arguments),
    /// Write scenes with their exact odds, as JSON lines
    Export(export::Arguments),
    /// Print the JSON Schema of the protocol
    Schema,
    /// Speak the protocol as a subject, on standard input and output
    Serve(serve::Arguments),
    /// Install something that Touchstone can check against
    #[command(subcommand)]
    Setup(Setup),
    /// Record the real game's odds, for tests that run without it
    Record(record::Arguments),
    /// Print a script that completes this command in a shell
    #[command(after_help = "Example:\n  touchstone completions bash > touchstone.bash")]
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
enum Setup {
    /// Get the real NetHack 3.6.7 with pip, into your cache folder
    Nethack,
}

/// How a command ends.
#[derive(Clone, Copy)]
enum Exit {
    Agrees = 0,
    Differs = 1,
    BadInput = 2,
    BrokenSubject = 3,
    Interrupted = 130,
}

fn main() -> ExitCode {
    let command = Command::parse();
    // The report is gathered first, so that a reader who stops early does not change the exit code.
    let mut report = Vec::new();
    let exit = run(command, &mut report).unwrap_or_else(|error| {
        if error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
            && error.chain().count() == 1
        {
            return Exit::Agrees;
        }
        let _ = writeln!(io::stderr(), "error: {}", inert(&format!("{error:#}")));
        if error.is::<Broken>() || error.is::<Unstarted>() { Exit::BrokenSubject } else { Exit::BadInput }
    });
    let exit = if is_interrupted() { Exit::Interrupted } else { exit };
    match io::stdout().write_all(&report) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let _ = writeln!(io::stderr(), "error: cannot write the output: {error}");
            ExitCode::from(Exit::BadInput as u8)
        }
        _ => ExitCode::from(exit as u8),
    }
}

fn run(command: Command, out: &mut Vec<u8>) -> anyhow::Result<Exit> {
    signals::watch(matches!(command, Command::Check(_)))?;
    match command {
        Command::Check(arguments) => return check::run(&arguments, out),
        Command::Record(arguments) => return record::run(&arguments, out),
        Command::Odds(arguments) => odds::run(&arguments, out)?,
        Command::Claims(arguments) => claims::run(&arguments, out)?,
        Command::Explain(arguments) => explain::run(&arguments, out)?,
        Command::Errata => errata::run(out)?,
        Command::Completions { shell } => {
            clap_complete::generate(shell, &mut Command::command(), "touchstone", out)
        }
        Command::Rulesets => rulesets::run(out)?,
        Command::Limits(arguments) => limits::run(&arguments, out)?,
        Command::Export(arguments) => export::run(&arguments)?,
        Command::Schema => write_json(out, &protocol::schema())?,
        Command::Serve(arguments) => serve::run(&arguments)?,
        Command::Setup(Setup::Nethack) => {
            let package = nethack::install().map_err(Broken::new)?;
            subjects::game(None, None, None)?.start().map_err(Broken::new)?;
            writeln!(out, "NetHack 3.6.7 is ready, in {}", package.display())?;
        }
    }
    Ok(Exit::Agrees)
}

fn write_json(out: &mut Vec<u8>, value: &impl serde::Serialize) -> anyhow::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    Ok(writeln!(out)?)
}
