//! The scenes that every check starts with, each chosen for what it shows.
//!
//! Drawn scenes meet a rule's corners only by luck. `cargo run --bin make-suite` works out from the model what there
//! is to show, and writes a plain scene for each to `suite.jsonl`.

use std::sync::LazyLock;

use enumset::EnumSet;
use model::claims::Page;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;
use scene::{Abilities, Action, Case, Problem, Ruleset, file};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::Plan;

static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
    let read = |line| serde_json::from_str(line).expect("the suite is well formed");
    include_str!("../suite.jsonl").lines().map(read).collect()
});

/// One step, with the keys of a scene file and no defaults.
#[derive(Serialize, Deserialize)]
pub(crate) struct Brief {
    scene: Map<String, Value>,
    action: Action,
}

impl Brief {
    pub fn of(case: &Case) -> Self {
        Self { scene: file::brief(&case.scene), action: case.actions[0] }
    }

    pub fn case(self) -> Result<Case, Problem> {
        let mut case = Case::new(file::scene_from(self.scene)?, self.action);
        case.tidy();
        case.validate().map(|()| case)
    }
}

/// A line of the suite. Its scene is read only when it is wanted.
#[derive(Clone, Serialize, Deserialize)]
pub struct Line<Scene = &'static RawValue> {
    rules: Ruleset,
    /// Left out if it is the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    vocabulary: Option<u32>,
    /// The first thing that it was chosen to show.
    pub shows: String,
    /// The pages of the claims that it uses.
    pages: EnumSet<Page>,
    action: Action,
    scene: Scene,
}

impl<Scene> Line<Scene> {
    /// Whether it was chosen for a claim, or for a claim's erratum.
    pub fn is_for_a_claim(&self) -> bool {
        self.shows.starts_with("claim ") || self.shows.starts_with("erratum ")
    }
}

impl Line<Map<String, Value>> {
    /// The line for a case's first step.
    pub fn new(case: &Case, shows: &str, pages: EnumSet<Page>) -> Self {
        let Brief { scene, action } = Brief::of(case);
        let vocabulary = Some(case.scene.vocabulary(&action)).filter(|&vocabulary| vocabulary > 1);
        Self { vocabulary, rules: case.scene.rules, shows: shows.to_owned(), pages, action, scene }
    }
}

impl Line {
    /// Its scene and action.
    pub fn case(&self) -> Case {
        let scene = serde_json::from_str(self.scene.get()).expect("the suite's scenes are tables");
        Brief { scene, action: self.action }
            .case()
            .unwrap_or_else(|problem| panic!("{}: {problem}", self.shows))
    }
}

/// The lines that a plan covers and a subject declares. The claims come first, and the rest in the seed's order, so
/// that a short run has something of everything.
pub fn select(plan: &Plan, declared: &Abilities) -> Vec<Line> {
    let rulesets = plan.rulesets(declared);
    let is_wanted = |line: &&Line| {
        rulesets.contains(line.rules)
            && line.vocabulary <= declared.vocabulary
            && declared.cover(line.rules, &line.action)
            && (plan.only.is_none() || line.pages.iter().any(|page| plan.covers(page)))
    };
    // Reading every scene takes a while, and most subjects can set them all up.
    let can_set_up = |line: &&Line| {
        !declared.depend_on_the_scene() || declared.want_in(&line.case().scene, &line.action).is_none()
    };
    let mut lines: Vec<Line> = LINES.par_iter().filter(is_wanted).filter(can_set_up).cloned().collect();
    lines.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(plan.seed));
    lines.sort_by_key(|line| !line.is_for_a_claim());
    lines
}
