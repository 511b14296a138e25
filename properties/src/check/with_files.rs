//! A check with its files: the baseline, the reports and the saved scenes. The command and a `#[test]` both run this.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use scene::{Case, Refusal, Subject};

use super::{Plan, Start, name_of, run};
use crate::baseline::{self, Baseline};
use crate::report::{html, junit};
use crate::{Report, Standing, files};

/// Set to anything but 0, it makes a test update its baseline.
const UPDATE: &str = "TOUCHSTONE_UPDATE_BASELINE";
/// Set to a scene file, it makes a test check that alone.
const SCENE: &str = "TOUCHSTONE_SCENE";

/// A plan, and the files that go with it.
#[derive(Clone, Debug)]
pub struct Check {
    /// What to check.
    pub plan: Plan,
    /// The folder for the scenes that differ, or that the subject fails on.
    pub out: PathBuf,
    /// The file of wrong answers to accept, which is rewritten if the plan says to update it.
    pub baseline: Option<PathBuf>,
    /// Where to write the report as JUnit XML.
    pub junit: Option<PathBuf>,
    /// Where to write it as a web page.
    pub html: Option<PathBuf>,
}

impl Default for Check {
    fn default() -> Self {
        Self { plan: Plan::default(), out: "found".into(), baseline: None, junit: None, html: None }
    }
}

/// A subject could not be started.
#[derive(Debug, thiserror::Error)]
#[error("{name} did not start: {cause}")]
pub struct Unstarted {
    name: String,
    cause: String,
}

/// Gives the command that replays a saved scene. It is told whether the answer may turn on the seed and the effort.
pub type Replay<'a> = dyn Fn(&str, bool) -> String + 'a;

impl Check {
    /// For a `#[test]`. It panics with the report unless claims were checked, and nothing differs that the baseline does
    /// not accept. `start` makes one copy of the subject for each thread.
    ///
    /// `TOUCHSTONE_UPDATE_BASELINE=1` in the environment updates the baseline, and `TOUCHSTONE_SCENE=FILE` checks one
    /// scene.
    #[track_caller]
    pub fn assert<S: Subject + Send + 'static>(self, start: impl Fn() -> S + Sync) {
        let test =
            std::thread::current().name().filter(|name| *name != "main").unwrap_or_default().to_owned();
        let replay = |path: &str, _| {
            let path = shlex::try_quote(path).expect("it names a file");
            format!("{SCENE}={path} cargo test {test}").trim_end().to_owned()
        };
        let name = name_of::<S>();
        let ran = self
            .under_the_environment()
            .and_then(|check| check.run(name, &|| Ok(Box::new(start())), &|| (), &replay));
        // A panic within a closure would name this file, and not the user's test.
        let (report, saved) = match ran {
            Ok(ran) => ran,
            Err(error) => panic!("{error:#}"),
        };
        println!("{report}");
        if let Err(error) = saved {
            panic!("{error:#}");
        }
        assert!(report.standing() == Standing::Agrees, "{}", report.outline());
    }

    fn under_the_environment(mut self) -> anyhow::Result<Self> {
        let given = |name| env::var_os(name).filter(|value| !value.is_empty());
        self.plan.update_baseline |=
            given(UPDATE).is_some_and(|value| value != "0") && self.baseline.is_some();
        if let Some(path) = given(SCENE) {
            ensure!(!self.plan.update_baseline, "one scene cannot update a baseline; unset {SCENE}");
            self.plan.cases = vec![files::read_case(path.as_ref())?];
        }
        Ok(self)
    }

    /// The files that it may write over.
    pub fn outputs(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.junit, &self.html, &self.baseline].into_iter().flatten()
    }

    /// Runs it, and writes its files. What was found is given even if some of them could not be written.
    pub fn run(
        mut self,
        name: &str,
        start: &Start,
        progress: &(dyn Fn() + Sync),
        replay: &Replay,
    ) -> anyhow::Result<(Report, anyhow::Result<()>)> {
        files::keep_apart(self.outputs(), &[])?;
        let read = self.baseline.as_ref().map(|path| read_baseline(path, self.plan.update_baseline));
        let (baseline, stored) = read.transpose()?.unzip();
        self.plan.baseline = baseline.or(self.plan.baseline);
        let mut report = match run(name, start, &self.plan, progress) {
            Ok(report) => report,
            Err(refusal) => {
                // A CI job would otherwise show the last run's file.
                self.write_reports(&Report::unstarted(name.to_owned(), refusal.clone()))?;
                let (Refusal::Unsupported(cause)
                | Refusal::CouldNotSetUp(cause)
                | Refusal::Crashed(cause)
                | Refusal::TimedOut(cause)) = refusal;
                return Err(Unstarted { name: name.to_owned(), cause }.into());
            }
        };
        let mut saved = vec![self.save_scenes(&mut report, replay), self.write_reports(&report)];
        if let (Some(path), Some(stored), Some(next)) = (&self.baseline, &stored, &report.next_baseline) {
            saved.push(files::replace(path, next.write(stored).as_bytes()));
        }
        Ok((report, saved.into_iter().collect()))
    }

    fn write_reports(&self, report: &Report) -> anyhow::Result<()> {
        let save = |path: &Option<PathBuf>, write: fn(&Report) -> String| {
            path.iter().try_for_each(|path| files::replace(path, write(report).as_bytes()))
        };
        save(&self.junit, junit::write).and(save(&self.html, html::write))
    }

    fn save_scenes(&self, report: &mut Report, replay: &Replay) -> anyhow::Result<()> {
        let by_chance = report.sampled + report.inferred > 0;
        let save = |stem: &str, case: &Case| {
            let path = files::save_case(&self.out, stem, case)?.to_string_lossy().into_owned();
            anyhow::Ok((Some(replay(&path, by_chance)), Some(path)))
        };
        for difference in report.differences.iter_mut().filter(|difference| !difference.known) {
            (difference.replay, difference.file) =
                save(&difference.name().replace(['/', '_'], "-"), &difference.case)?;
        }
        for failure in &mut report.refusals {
            let stem = match failure.refusal {
                Refusal::Unsupported(_) => continue,
                Refusal::CouldNotSetUp(_) => "could-not-set-up",
                Refusal::Crashed(_) => "crashed",
                Refusal::TimedOut(_) => "timed-out",
            };
            (failure.replay, failure.file) = save(stem, &failure.case)?;
        }
        Ok(())
    }
}

/// The baseline, and the text of its file.
fn read_baseline(path: &Path, is_to_be_updated: bool) -> anyhow::Result<(Baseline, String)> {
    let afresh = || (Baseline::default(), baseline::PREAMBLE.to_owned());
    if !path.exists() {
        ensure!(
            is_to_be_updated,
            "there is no {}; to make it, add --update-baseline, or for a test set {UPDATE}=1",
            path.display()
        );
        return Ok(afresh());
    }
    let text = files::read_up_to(path, baseline::MAX_BYTES)?;
    if text.is_empty() && is_to_be_updated {
        return Ok(afresh());
    }
    Ok((Baseline::read(&text).map_err(|cause| anyhow!("{}: {cause}", path.display()))?, text))
}
