//! What a run found.

pub mod html;
pub mod junit;
mod text;

use std::collections::BTreeMap;

use enumset::EnumSet;
use model::claims::{Claim, Page};
use scene::{Abilities, Action, Case, Direction, Refusal, Ruleset, Scene};
use serde::{Serialize, Serializer};

use crate::Shard;
use crate::compare::Contrast;
use crate::present::text::listed;
pub use text::sketch;

/// The result of checking a subject. Every scene is counted in exactly one of `exact`, `sampled`,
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
    /// Distinct scenes tried.
    pub scenes: u64,
    /// Scenes compared exactly at every step.
    pub exact: u64,
    /// Scenes compared with some step sampled.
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
    /// Actions left untried because a sequence had come to an end, as it does after a death.
    pub steps_not_taken: u64,
    /// Whether the run stopped early because the subject kept failing.
    pub abandoned: bool,
    /// The most likely it is that sampling alone raised any of the differences.
    pub false_alarm_bound: f64,
    /// How many scenes were compared exactly in each ruleset.
    pub exact_by_rules: BTreeMap<Ruleset, u64>,
    /// How many compared scenes used each page.
    pub pages: BTreeMap<Page, u64>,
    /// How many compared scenes used each claim that can be run.
    pub claims: BTreeMap<Claim, u64>,
    /// How many scenes each law held on.
    pub laws: BTreeMap<&'static str, u64>,
    /// Each claim that differs.
    pub differences: Vec<Difference>,
    /// The entries of the baseline that were put to the test and did not differ.
    pub fixed: Vec<String>,
    /// Each reason that a scene was not compared.
    pub refusals: Vec<Uncompared>,
}

/// A claim on which the subject differs.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Difference {
    /// The claim.
    pub claim: Claim,
    /// The law that is broken, if that is how it differs.
    pub law: Option<&'static str>,
    /// How many scenes differ under it.
    pub scenes: u64,
    /// How many scenes the run had tried when it met the first.
    pub first_after: u64,
    /// The smallest, as the text of a scene file.
    #[serde(rename = "scene", serialize_with = "as_file")]
    pub case: Case,
    /// How that one differs.
    #[serde(flatten)]
    pub contrast: Contrast,
    /// Whether the baseline accepts it.
    pub known: bool,
    /// Where it was saved.
    pub file: Option<String>,
    /// The command that replays it.
    pub replay: Option<String>,
}

impl Difference {
    /// What a baseline calls it: its law if it has one, and otherwise its claim.
    pub fn name(&self) -> &'static str {
        self.law.unwrap_or(self.claim.id())
    }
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
    /// The first, as the text of a scene file.
    #[serde(rename = "scene", serialize_with = "as_file")]
    pub case: Case,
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
    /// Scenes were compared, and none differs in a way that the baseline does not accept.
    Agrees,
    /// Some differ.
    Differs,
    /// The subject failed on some scene, or nothing could be compared.
    Broken,
}

impl Report {
    /// The report on a subject that did not start.
    pub fn unstarted(subject: String, refusal: Refusal) -> Self {
        let case = Case::new(Scene::default(), Action::step(Direction::East));
        Self {
            subject,
            refusals: vec![Uncompared { refusal, by_model: false, scenes: 0, case }],
            ..Self::default()
        }
    }

    /// What the run comes to.
    pub fn standing(&self) -> Standing {
        if self.could_not_set_up + self.crashed + self.timed_out > 0 || self.exact + self.sampled == 0 {
            Standing::Broken
        } else if self.differences.iter().all(|difference| difference.known) {
            Standing::Agrees
        } else {
            Standing::Differs
        }
    }

    /// The claims that can be run and that no compared scene used.
    pub fn unreached(&self) -> Vec<Claim> {
        self.claims.iter().filter(|(_, scenes)| **scenes == 0).map(|(claim, _)| *claim).collect()
    }
}
