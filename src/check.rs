//! `touchstone check`

use std::io::Write;
use std::path::PathBuf;

use clap::value_parser;
use properties::{Check, Plan, Standing, files};
use scene::Case;

use crate::draw::Draw;
use crate::subjects::{Choice, Source, quote};
use crate::{Exit, progress, write_json};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  touchstone check                                    Check the engine in every ruleset
  touchstone check --subject pages --html pages.html  See where the wiki pages are wrong
  touchstone check --game PATH                        Check your build of the game
  touchstone check -- node adapter.mjs                Check your port")]
pub struct Arguments {
    #[command(flatten)]
    draw: Draw,
    /// Check this scene file, as it is and on every branch of its actions, in place of the suite and drawn scenes; may
    /// be repeated
    #[arg(long, value_name = "FILE", conflicts_with_all = ["scenes", "only", "rules", "shard"])]
    scene: Vec<PathBuf>,
    /// Where to save the scenes that differ, or that the subject fails on
    #[arg(long, value_name = "FOLDER", default_value = "found")]
    out: PathBuf,
    /// Accept the wrong answers that this file records, and fail on any other
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Record this run's wrong answers in the baseline, and drop the entries whose scenes now agree
    #[arg(long, requires = "baseline", conflicts_with_all = ["shard", "scene"])]
    update_baseline: bool,
    /// Stop soon after the first difference
    #[arg(long, conflicts_with = "baseline")]
    fail_fast: bool,
    /// Also write the report as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Also write the report as one self-contained web page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// How many threads, and copies of the subject, to run [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    #[command(flatten)]
    choice: Choice,
}

pub fn run(arguments: &Arguments, out: &mut Vec<u8>) -> anyhow::Result<Exit> {
    let Arguments { draw, choice, fail_fast, update_baseline, .. } = arguments;
    let cases: Vec<_> =
        arguments.scene.iter().map(|path| files::read_case(path)).collect::<Result<_, _>>()?;
    let source = choice.source(draw.rules.or(cases.first().map(|case: &Case| case.scene.rules)))?;
    let usual =
        if matches!(source, Source::Ours(_)) { Plan::SCENES_OF_OUR_OWN } else { Plan::default().scenes };
    let plan = Plan { cases, fail_fast: *fail_fast, update_baseline: *update_baseline, ..draw.plan(usual) };
    let (scenes, effort) = (plan.shard.share(plan.scenes), unusual_effort(&plan));
    let check = Check {
        plan,
        out: arguments.out.clone(),
        baseline: arguments.baseline.clone(),
        junit: arguments.junit.clone(),
        html: arguments.html.clone(),
    };
    files::keep_apart(check.outputs(), &[arguments.scene.clone(), choice.files()].concat())?;
    if let Some(threads) = arguments.threads {
        rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global()?;
    }

    let bar = progress::bar(if arguments.scene.is_empty() { scenes } else { arguments.scene.len() as u64 });
    let replay = |path: &str, by_chance: bool| {
        let effort = if by_chance { &effort[..] } else { &[] };
        quote(
            [&["touchstone", "check", "--scene", path].map(str::to_owned), effort, &choice.words()].concat(),
        )
    };
    let ran = check.run(&choice.name(), &|| source.start(), &|| bar.inc(1), &replay);
    bar.finish_and_clear();
    let (report, saved) = ran?;
    if arguments.json {
        write_json(out, &report)?
    } else {
        write!(out, "{report}")?
    }
    saved?;
    Ok(match report.standing() {
        Standing::Agrees => Exit::Agrees,
        Standing::Differs => Exit::Differs,
        Standing::Broken => Exit::BrokenSubject,
    })
}

/// The options that inferred and sampled odds depend on, where they are not the defaults.
fn unusual_effort(plan: &Plan) -> Vec<String> {
    let usual = Plan::default();
    let effort = [
        ("--seed", plan.seed, usual.seed),
        ("--paths", plan.paths, usual.paths),
        ("--samples", plan.samples.into(), usual.samples.into()),
    ];
    let unusual = effort.into_iter().filter(|(_, given, usual)| given != usual);
    unusual.flat_map(|(option, given, _)| [option.to_owned(), given.to_string()]).collect()
}
