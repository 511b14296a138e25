//! Runs a law as a proptest.
//!
//! A failure is shrunk, and saved as a scene file in `tests/laws/LAW/`. The files there are replayed before anything
//! is drawn. They outlast a change to the strategy, as a seed would not.

use std::fs;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};

use engine::Engine;
use model::Model;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, TestCaseResult, TestError, TestRunner};
use rustc_hash::FxBuildHasher;
use scene::{Action, Case, Effort, Odds, Ruleset, Scene, Subject, file};
use serde_json::{Value, json};

use super::{Law, Trial};
use crate::compare::fields::covers;
use crate::generate::under;

const EFFORT: Effort = Effort { paths: 5000, samples: 200, seed: 0 };

/// What it takes to test a law.
pub struct Property {
    /// Cases that mostly meet its premise.
    pub cases: BoxedStrategy<Case>,
    /// Changes a scene after a step, given the scene before, in a way that the law must catch.
    pub fault: fn(&Scene, &mut Scene),
}

impl Property {
    pub fn new(cases: impl Strategy<Value = Case> + 'static, fault: fn(&Scene, &mut Scene)) -> Self {
        let cases = (select(&Ruleset::COMPLETE), cases)
            .prop_filter_map("the ruleset cannot play it", |(rules, case)| under(rules, case));
        Self { cases: cases.boxed(), fault }
    }
}

/// A subject's odds for a step, unless it declines.
pub type Answers<'a> = &'a dyn Fn(&Scene, &Action) -> Option<Odds>;

pub fn model(scene: &Scene, action: &Action) -> Option<Odds> {
    Model::corrected().odds(scene, action, EFFORT).ok()
}

pub fn engine(scene: &Scene, action: &Action) -> Option<Odds> {
    Engine::default().odds(scene, action, EFFORT).ok()
}

/// Another subject's answers, with each outcome's scene changed.
pub fn tampered(
    answers: Answers,
    change: impl Fn(&Scene, &mut Scene),
) -> impl Fn(&Scene, &Action) -> Option<Odds> {
    move |scene, action| {
        Some(answers(scene, action)?.project(|outcome| {
            let mut outcome = outcome.clone();
            change(scene, &mut outcome.scene);
            outcome
        }))
    }
}

/// Puts back all that a law does not list, as a port that reports only those fields would leave it.
pub fn put_back_unread(law: &Law, before: &Scene, after: &mut Scene) {
    fn put_back(law: &Law, name: &str, before: &Value, after: &mut Value) {
        if law.reads.iter().any(|field| covers(field, name) || name == "traps" && field.starts_with("traps."))
        {
            return;
        }
        let Value::Object(members) = after else { return after.clone_from(before) };
        for (key, member) in members {
            put_back(law, format!("{name}.{key}").trim_start_matches('.'), &before[key], member);
        }
    }
    let mut reported = json!(after);
    put_back(law, "", &json!(before), &mut reported);
    *after = serde_json::from_value(reported).expect("it has a scene's shape");
    // A trap comes or goes with its kind, and a law reads nothing else of one.
    for trap in &mut after.traps {
        *trap = before.trap_at(trap.at).filter(|old| old.kind == trap.kind).unwrap_or(*trap);
    }
}

/// What a law says of a subject on a case's first step.
pub fn verdict(law: &Law, answers: Answers, case: &Case) -> Option<bool> {
    let (scene, action) = (&case.scene, case.actions[0]);
    (law.holds)(&mut Trial {
        scene,
        action,
        odds: &answers(scene, &action)?,
        ask: &mut |scene, action| answers(scene, action),
    })
}

/// Why a law's test failed.
#[derive(Debug)]
pub enum Failure {
    /// A subject breaks it on the scene in this file.
    Broken { subject: String, path: PathBuf },
    /// Fewer than half of the cases met its premise.
    SeldomApplies(String),
}

/// Replays the failures that are saved in a folder, then draws new cases, and saves the smallest that fails.
pub fn run(law: &Law, subjects: &[(&str, Answers)], config: Config, folder: &Path) -> Result<(), Failure> {
    let test = |case: Case| -> TestCaseResult {
        let verdicts: Vec<_> =
            subjects.iter().map(|&(name, answers)| (name, verdict(law, answers, &case))).collect();
        if let Some((name, _)) = verdicts.iter().find(|(_, verdict)| *verdict == Some(false)) {
            return Err(TestCaseError::fail(name.to_string()));
        }
        prop_assume!(verdicts.iter().all(|(_, verdict)| verdict.is_some()));
        Ok(())
    };
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry.unwrap().path();
        let case = file::read(&fs::read_to_string(&path).unwrap());
        if let Err(TestCaseError::Fail(subject)) =
            test(case.unwrap_or_else(|error| panic!("{}:{error}", path.display())))
        {
            return Err(Failure::Broken { subject: subject.to_string(), path });
        }
    }
    // A runner that is used again runs no cases, so each run has its own.
    let config = Config { max_global_rejects: config.cases, failure_persistence: None, ..config };
    TestRunner::new(config).run(&(law.property)().cases, test).map_err(|error| match error {
        TestError::Abort(reason) => Failure::SeldomApplies(reason.to_string()),
        TestError::Fail(subject, case) => {
            let text = file::write(&case);
            let path = folder.join(format!("{:08x}.toml", FxBuildHasher.hash_one(&text) as u32));
            fs::create_dir_all(folder).and_then(|()| fs::write(&path, text)).expect("the failure is saved");
            Failure::Broken { subject: subject.to_string(), path }
        }
    })
}

/// The test of one law, on the model and the engine. `PROPTEST_CASES` sets how many cases must meet its premise.
pub fn assert_holds(name: &str) {
    let law = super::all().find(|law| law.name == name).expect("its page is in the registry");
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/laws").join(name);
    match run(law, &[("the model", &model), ("the engine", &engine)], Config::default(), &folder) {
        Ok(()) => {}
        Err(Failure::SeldomApplies(reason)) => panic!("its strategy seldom meets its premise: {reason}"),
        Err(Failure::Broken { subject, path }) => {
            let scene = fs::read_to_string(&path).unwrap();
            panic!("{subject} breaks it on this scene, which is saved as {}\n\n{scene}", path.display())
        }
    }
}
