//! What a run found.

mod assessment;
mod facts;
mod finding;
pub mod html;
pub mod junit;
mod text;

use std::collections::BTreeMap;

use enumset::EnumSet;
use model::claims::{Claim, Page};
use scene::{Abilities, Action, Case, Direction, Refusal, Ruleset, Scene};
use serde::{Serialize, Serializer};

use crate::baseline::{Baseline, Review};
use crate::present::text::listed;
use crate::{Plan, Shard};
pub use assessment::{Assessment, Assessments, Status};
pub use finding::{Finding, Mismatch};
pub use text::sketch;

/// The result of checking a subject. Every scene is counted in exactly one of `exact`, `inferred`, `sampled`,
/// `unsupported`, `could_not_set_up`, `crashed` and `timed_out`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Report {
    /// The subject's name.
    pub subject: String,
    /// The rulesets, written with commas between them.
    #[serde(serialize_with = "as_words")]
    pub rules: EnumSet<Ruleset>,
    /// The seed that replays the run.
    pub seed: u64,
    /// The part of the run that this is.
    pub shard: Shard,
    /// What the subject said that it has.
    pub declared: Abilities,
    /// The verdict on each claim and law, in each ruleset.
    pub verdicts: BTreeMap<Ruleset, Assessments>,
    /// Distinct scenes tried.
    pub scenes: u64,
    /// How many scenes the suite has for this subject. A whole run starts with them.
    pub suite: u64,
    /// Scenes compared exactly at every step.
    pub exact: u64,
    /// Scenes compared with some step inferred, and none sampled.
    pub inferred: u64,
    /// Scenes compared with some step sampled, or some branch not followed.
    pub sampled: u64,
    /// Scenes that the subject or the model declined.
    pub unsupported: u64,
    /// Scenes that the subject could not set up.
    pub could_not_set_up: u64,
    /// Scenes on which it crashed or broke the protocol.
    pub crashed: u64,
    /// Scenes on which it did not answer in time.
    pub timed_out: u64,
    /// Steps compared, since a scene may have several actions.
    pub steps: u64,
    /// Those of them in which some outcome has an open field.
    pub open_steps: u64,
    /// Those of them in which nobody dies, leaves or is caught.
    pub quiet_steps: u64,
    /// Those that are both.
    pub open_quiet_steps: u64,
    /// Actions left untried because a sequence had come to an end, as it does after a death.
    pub steps_not_taken: u64,
    /// For each given scene whose branches were not all followed, the reason.
    pub unfollowed: Vec<String>,
    /// Whether the run stopped early because the subject kept failing.
    pub abandoned: bool,
    /// Whether it had fewer scenes than were asked for, since no more could be drawn within what the subject declares.
    pub ran_out: bool,
    /// Whether it was interrupted.
    pub interrupted: bool,
    /// The most likely it is that sampling alone raised any of the differences.
    pub false_alarm_bound: f64,
    /// The largest error in an outcome's probability that a sampled step could have missed, or 0 if none was sampled.
    pub could_have_missed: f64,
    /// The likeliest behaviour that an inferred step could have missed, or 0 if none was inferred.
    pub inference_could_have_missed: f64,
    /// How many scenes were sampled because of each set of rolls, where the subject's rolls are known.
    pub sampled_for: BTreeMap<String, u64>,
    /// How many scenes were compared exactly in each ruleset.
    pub exact_by_rules: BTreeMap<Ruleset, u64>,
    /// How many compared scenes used each page.
    pub pages: BTreeMap<Page, u64>,
    /// How many compared scenes used each claim that can be run.
    pub claims: BTreeMap<Claim, u64>,
    /// How many scenes each law held on.
    pub laws: BTreeMap<&'static str, u64>,
    /// What is wrong, by its likely cause, from the one that explains the most scenes.
    pub findings: Vec<Finding>,
    /// Each claim that differs and each law that is broken, once for each finding that it is part of.
    pub differences: Vec<Mismatch>,
    /// The claims and laws that have a fixed entry in the baseline.
    pub fixed: Vec<String>,
    /// What the run showed of its baseline, if it had one.
    pub baseline: Option<Review>,
    /// Whether the baseline was to be updated.
    #[serde(skip)]
    pub updates_baseline: bool,
    /// What it is to become, unless the subject is broken.
    #[serde(skip)]
    pub next_baseline: Option<Baseline>,
    /// Each reason that a scene was not compared.
    pub refusals: Vec<Uncompared>,
}

/// Scenes that were not compared, for one reason.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Uncompared {
    /// The reason.
    #[serde(flatten)]
    pub refusal: Refusal,
    /// Whether it was the model that declined.
    pub by_model: bool,
    /// How many scenes.
    pub scenes: u64,
    /// The first, shrunk if it crashed the subject, as the text of a scene file.
    #[serde(rename = "scene", serialize_with = "as_file")]
    pub case: Case,
    /// Where it was saved, if the subject failed on it.
    pub file: Option<String>,
    /// The command that replays it.
    pub replay: Option<String>,
}

fn as_words<S: Serializer>(rules: &EnumSet<Ruleset>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&listed(rules.iter()))
}

fn as_file<S: Serializer>(case: &Case, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&scene::file::write(case))
}

/// What a run comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Claims were checked, and nothing differs in a way that the baseline does not accept.
    Agrees,
    /// Something does, or a claim that the baseline had checked no longer is.
    Differs,
    /// The subject failed on some scene, no claim could be checked, or the run was interrupted.
    Broken,
}

impl Report {
    /// The refusals in which the subject went wrong, and did not just decline.
    fn failures(&self) -> impl Iterator<Item = &Uncompared> {
        self.refusals.iter().filter(|entry| !matches!(entry.refusal, Refusal::Unsupported(_)))
    }

    pub(crate) fn new(subject: &str, plan: &Plan, declared: Abilities) -> Self {
        Self {
            subject: subject.to_owned(),
            rules: plan.rulesets(&declared),
            seed: plan.seed,
            shard: plan.shard,
            updates_baseline: plan.update_baseline,
            declared,
            ..Self::default()
        }
    }

    /// The report on a subject that did not start.
    pub fn unstarted(subject: String, refusal: Refusal) -> Self {
        let case = Case::new(Scene::default(), Action::step(Direction::East));
        Self {
            subject,
            refusals: vec![Uncompared {
                refusal,
                by_model: false,
                scenes: 0,
                case,
                file: None,
                replay: None,
            }],
            ..Self::default()
        }
    }

    /// What the run comes to.
    pub fn standing(&self) -> Standing {
        let has_lost = self.baseline.as_ref().is_some_and(|review| !review.no_longer_checked.is_empty());
        if self.has_failures() || self.interrupted {
            Standing::Broken
        } else if self.differences.iter().any(|difference| !difference.known) {
            Standing::Differs
        } else if self
            .verdicts
            .values()
            .all(|verdicts| verdicts.count(Status::NotChecked) == verdicts.claims.len())
        {
            Standing::Broken
        } else if has_lost && !self.updates_baseline {
            Standing::Differs
        } else {
            Standing::Agrees
        }
    }

    fn has_failures(&self) -> bool {
        self.could_not_set_up + self.crashed + self.timed_out > 0
    }
}
