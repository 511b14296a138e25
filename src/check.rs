//! `touchstone check`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use clap::value_parser;
use properties::baseline::{self, Baseline};
use properties::report::{html, junit};
use properties::{Plan, Report, Standing};
use scene::{Case, Refusal};

use crate::draw::{Draw, progress_bar};
use crate::subjects::{Broken, Choice, Source, quote};
use crate::{Exit, files, write_json};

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
    /// Check this scene file, on every branch of its actions, in place of the suite and drawn scenes; may be repeated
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
    let outputs = [&arguments.junit, &arguments.html, &arguments.baseline];
    files::keep_apart(outputs.into_iter().flatten(), &arguments.scene)?;
    let cases: Vec<_> =
        arguments.scene.iter().map(|path| files::read_case(path)).collect::<Result<_, _>>()?;
    let source = arguments
        .choice
        .source(arguments.draw.rules.or(cases.first().map(|case: &Case| case.scene.rules)))?;
    let usual =
        if matches!(source, Source::Process(_)) { Plan::SCENES_OF_A_PORT } else { Plan::default().scenes };
    let (baseline, stored) =
        arguments.baseline.as_ref().map(|path| read_baseline(path, arguments)).transpose()?.unzip();
    let Arguments { fail_fast, update_baseline, .. } = *arguments;
    let plan = Plan { cases, fail_fast, baseline, update_baseline, ..arguments.draw.plan(usual) };
    if let Some(threads) = arguments.threads {
        rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global()?;
    }
    let bar = progress_bar(if plan.cases.is_empty() {
        plan.shard.share(plan.scenes)
    } else {
        plan.cases.len() as u64
    });
    let (name, start) = (arguments.choice.name(), || source.start());
    let report = properties::run(&name, &start, &plan, &|| bar.inc(1));
    bar.finish_and_clear();
    let mut report = match report {
        Ok(report) => report,
        Err(refusal) => {
            let cause = format!("{name} did not start: {refusal}");
            // A CI job would otherwise show the last run's file.
            write_reports(arguments, &Report::unstarted(name, refusal))?;
            return Err(Broken::new(cause).into());
        }
    };

    // What was found is printed even if it cannot be saved.
    let mut saved = vec![save_findings(&mut report, &plan, arguments), write_reports(arguments, &report)];
    if let (Some(path), Some(stored), Some(next)) = (&arguments.baseline, &stored, &report.next_baseline) {
        saved.push(files::replace(path, next.write(stored).as_bytes()));
    }
    if arguments.json {
        write_json(out, &report)?
    } else {
        write!(out, "{report}")?
    }
    saved.into_iter().collect::<anyhow::Result<()>>()?;
    Ok(match report.standing() {
        Standing::Agrees => Exit::Agrees,
        Standing::Differs => Exit::Differs,
        Standing::Broken => Exit::BrokenSubject,
    })
}

/// The baseline, and the text of its file.
fn read_baseline(path: &Path, arguments: &Arguments) -> anyhow::Result<(Baseline, String)> {
    let afresh = || (Baseline::default(), baseline::PREAMBLE.to_owned());
    if !path.exists() {
        ensure!(
            arguments.update_baseline,
            "there is no {}; add --update-baseline to make it",
            path.display()
        );
        return Ok(afresh());
    }
    let text = files::read_up_to(path, baseline::MAX_BYTES)?;
    if text.is_empty() && arguments.update_baseline {
        return Ok(afresh());
    }
    Ok((Baseline::read(&text).map_err(|cause| anyhow!("{}: {cause}", path.display()))?, text))
}

fn write_reports(arguments: &Arguments, report: &Report) -> anyhow::Result<()> {
    let save = |path: &Option<PathBuf>, write: fn(&Report) -> String| {
        path.iter().try_for_each(|path| files::replace(path, write(report).as_bytes()))
    };
    save(&arguments.junit, junit::write).and(save(&arguments.html, html::write))
}

fn save_findings(report: &mut Report, plan: &Plan, arguments: &Arguments) -> anyhow::Result<()> {
    let usual = Plan::default();
    let effort = [
        ("--seed", plan.seed, usual.seed),
        ("--paths", plan.paths, usual.paths),
        ("--samples", plan.samples.into(), usual.samples.into()),
    ];
    let by_chance = report.sampled + report.inferred > 0;
    let save = |stem: &str, case: &Case| {
        let path = files::save_case(&arguments.out, stem, case)?.to_string_lossy().into_owned();
        let mut words = ["touchstone", "check", "--scene", &path].map(str::to_owned).to_vec();
        let unusual = effort.iter().filter(|(_, given, usual)| by_chance && given != usual);
        words.extend(unusual.flat_map(|(option, given, _)| [(*option).to_owned(), given.to_string()]));
        words.extend(arguments.choice.words());
        anyhow::Ok((Some(path), Some(quote(words))))
    };
    for difference in report.differences.iter_mut().filter(|difference| !difference.known) {
        (difference.file, difference.replay) =
            save(&difference.name().replace(['/', '_'], "-"), &difference.case)?;
    }
    for failure in &mut report.refusals {
        let stem = match failure.refusal {
            Refusal::Unsupported(_) => continue,
            Refusal::CouldNotSetUp(_) => "could-not-set-up",
            Refusal::Crashed(_) => "crashed",
            Refusal::TimedOut(_) => "timed-out",
        };
        (failure.file, failure.replay) = save(stem, &failure.case)?;
    }
    Ok(())
}
