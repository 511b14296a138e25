//! `touchstone check`

use std::io::Write;
use std::path::PathBuf;

use anyhow::anyhow;
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use model::claims::Page;
use properties::{Plan, Report, Standing};
use scene::Ruleset;

use crate::subjects::{Broken, Choice, Source, quote};
use crate::{Exit, files, write_json};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    draw: Draw,
    /// Check this scene file in place of drawn scenes; may be repeated
    #[arg(long, value_name = "FILE", conflicts_with_all = ["scenes", "only", "rules"])]
    scene: Vec<PathBuf>,
    /// Where to save the scenes that differ
    #[arg(long, value_name = "FOLDER", default_value = "found")]
    out: PathBuf,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// How many threads, and copies of the subject, to run [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    #[command(flatten)]
    choice: Choice,
}

/// The arguments that decide which scenes are drawn.
#[derive(clap::Args)]
pub struct Draw {
    /// The version of the game [default: 3.6.7]
    #[arg(long)]
    rules: Option<Ruleset>,
    /// Draw scenes for one page alone: web, leash, ceiling or touch
    #[arg(long, value_name = "PAGE")]
    only: Option<Page>,
    /// How many distinct scenes [default: 120,000, or 10,000 for a subject in another process]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=100_000_000))]
    scenes: Option<u64>,
    /// The seed that the scenes and any samples come from
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Sample a step that has more roll paths than this
    #[arg(long, value_name = "N", default_value_t = Plan::default().paths, value_parser = value_parser!(u64).range(..=10_000_000))]
    paths: u64,
    /// How many samples such a step gets
    #[arg(long, value_name = "N", default_value_t = Plan::default().samples, value_parser = value_parser!(u32).range(100..=10_000_000))]
    samples: u32,
}

impl Draw {
    pub fn plan(&self, source: &Source) -> anyhow::Result<Plan> {
        let rules = self.rules.unwrap_or_default();
        rules.require_built().map_err(|cause| anyhow!(cause))?;
        let usual = if matches!(source, Source::Process(_)) { 10_000 } else { Plan::default().scenes };
        let Self { only, seed, paths, samples, .. } = *self;
        Ok(Plan {
            rules,
            only,
            scenes: self.scenes.unwrap_or(usual),
            seed,
            paths,
            samples,
            ..Plan::default()
        })
    }
}

/// It draws on standard error, and only if that is a terminal.
pub fn progress_bar(scenes: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} scenes, {eta} left");
    ProgressBar::new(scenes).with_style(style.expect("the template is valid"))
}

pub fn run(arguments: &Arguments, out: &mut Vec<u8>) -> anyhow::Result<Exit> {
    let cases: Vec<_> =
        arguments.scene.iter().map(|path| files::read_case(path)).collect::<Result<_, _>>()?;
    let source = arguments.choice.source()?;
    let plan = Plan { cases, ..arguments.draw.plan(&source)? };
    if let Some(threads) = arguments.threads {
        rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global()?;
    }
    let bar = progress_bar(if plan.cases.is_empty() { plan.scenes } else { plan.cases.len() as u64 });
    let (name, start) = (arguments.choice.name(), || source.start());
    let report = properties::run(&name, &start, &plan, &|| bar.inc(1));
    bar.finish_and_clear();
    let mut report =
        report.map_err(|refusal| Broken::new(format_args!("{name} did not start: {refusal}")))?;

    // What was found is printed even if it cannot be saved.
    let saved = save_differences(&mut report, &plan, arguments);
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

fn save_differences(report: &mut Report, plan: &Plan, arguments: &Arguments) -> anyhow::Result<()> {
    let usual = Plan::default();
    let effort = [
        ("--seed", plan.seed, usual.seed),
        ("--paths", plan.paths, usual.paths),
        ("--samples", plan.samples.into(), usual.samples.into()),
    ];
    let sampled = report.sampled > 0;
    for difference in &mut report.differences {
        let path =
            files::save_case(&arguments.out, &difference.claim.id().replace('/', "-"), &difference.case)?;
        let mut words =
            ["touchstone", "check", "--scene", &path.to_string_lossy()].map(str::to_owned).to_vec();
        let unusual = effort.iter().filter(|(_, given, usual)| sampled && given != usual);
        words.extend(unusual.flat_map(|(option, given, _)| [(*option).to_owned(), given.to_string()]));
        words.extend(arguments.choice.words());
        (difference.file, difference.replay) =
            (Some(path.to_string_lossy().into_owned()), Some(quote(words)));
    }
    Ok(())
}
