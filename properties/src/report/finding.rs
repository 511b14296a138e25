//! What a run found wrong: the findings, and what differs under each claim and law.

use model::claims::Claim;
use scene::Case;
use serde::{Serialize, Serializer};

use super::{Report, as_file};
use crate::check::judge::{Charge, Sides, Step};
use crate::compare::{Contrast, Symptom, contrasts, messages_as_context};
use crate::present::text::listed;

/// The scenes that seem to be wrong for one cause.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finding {
    /// How many there are.
    pub scenes: u64,
    /// The places in the report's `differences` of the claims and laws that they are under. The first shows it best.
    pub differences: Vec<usize>,
}

/// The scenes of a finding in which the subject differs under one claim, or breaks one law.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Mismatch {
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
    /// The user's own case, if that is a step of one. It is then not shrunk.
    #[serde(skip)]
    pub given: Option<Case>,
    /// Whether it was made as small as it can be.
    pub is_shrunk: bool,
    /// What is wrong with the subject's answer to it.
    #[serde(serialize_with = "as_lines")]
    pub symptom: Symptom,
    /// The game's rule in its ruleset.
    pub rule: Option<&'static str>,
    /// The files and functions in which that stands in the game's source.
    pub source: Vec<&'static str>,
    /// Any rules outside the claims that its scene meets.
    pub notes: Vec<&'static str>,
    /// The gravest field that differs.
    #[serde(flatten)]
    pub contrast: Contrast,
    /// Each other field that does.
    pub other_fields: Vec<Contrast>,
    /// The messages, if the subject gives some and they are not among those fields.
    pub messages: Option<Contrast>,
    /// Whether the baseline accepts it.
    pub known: bool,
    /// Why it does not, if it accepts something like it.
    pub objection: Option<&'static str>,
    /// Where it was saved.
    pub file: Option<String>,
    /// The command that replays it.
    pub replay: Option<String>,
}

fn as_lines<S: Serializer>(symptom: &Symptom, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(symptom.0.iter().map(ToString::to_string))
}

impl Mismatch {
    pub(crate) fn new(Charge { claim, law }: Charge, case: Case, first_after: u64) -> Self {
        let (scenes, given, symptom, contrast, other_fields, messages) = Default::default();
        let (is_shrunk, notes, known, objection, file, replay) = Default::default();
        let (rule, source) = (claim.rule(case.scene.rules), claim.sources(case.scene.rules).collect());
        Self {
            claim,
            law,
            scenes,
            first_after,
            case,
            given,
            symptom,
            rule,
            source,
            contrast,
            other_fields,
            messages,
            is_shrunk,
            notes,
            known,
            objection,
            file,
            replay,
        }
    }

    /// Takes its tables from the step of its scene.
    pub(crate) fn lay_out(&mut self, step: &Step, declared: Option<&[String]>) {
        self.notes = model::notes::on(&step.scene, &step.action);
        // A plain step is filed under a claim that it does not use.
        if self.law.is_none() && step.was_compared() && !step.used.contains(self.claim) {
            (self.rule, self.source) = (None, Vec::new());
            self.notes.insert(0, "This is an ordinary step, which turns on no claim.");
        }
        let Some(Sides { expected, got }) = step.sides.as_deref() else { return };
        let differing = expected.as_ref().filter(|_| step.claims_charged() > 0);
        let tables = differing.map(|expected| contrasts(expected, got, declared)).unwrap_or_default();
        self.messages = messages_as_context(expected.as_ref(), got, &tables);
        let mut tables = tables.into_iter();
        (self.contrast, self.other_fields) = (tables.next().unwrap_or_default(), tables.collect());
        self.symptom = differing
            .map(|expected| Symptom::in_full(&step.scene, expected, got, declared))
            .unwrap_or_default();
    }

    /// What it is filed under.
    pub fn charge(&self) -> Charge {
        Charge { claim: self.claim, law: self.law }
    }

    /// Its law if it has one, and otherwise its claim.
    pub fn name(&self) -> &'static str {
        self.charge().name()
    }

    /// Each field that differs, the gravest first.
    pub fn tables(&self) -> impl Iterator<Item = &Contrast> {
        [&self.contrast].into_iter().filter(|first| !first.field.is_empty()).chain(&self.other_fields)
    }

    /// What is wrong, in a few words.
    pub(super) fn gist(&self) -> String {
        if self.law.is_some() && self.symptom.0.is_empty() {
            "the law is broken".to_owned()
        } else {
            self.symptom.to_string()
        }
    }

    /// The user's own case, if there is more to it than the step.
    pub(super) fn sequence(&self) -> Option<&Case> {
        self.given.as_ref().filter(|given| **given != self.case)
    }

    pub(super) fn place_in_source(&self) -> String {
        match &self.source[..] {
            [] => String::new(),
            places => format!("In the source of {}: {}", self.case.scene.rules, listed(places)),
        }
    }
}

impl Report {
    /// The difference that shows a finding best, and its others.
    pub fn parts_of(&self, finding: &Finding) -> (&Mismatch, &[Mismatch]) {
        let first = finding.differences[0];
        (&self.differences[first], &self.differences[first + 1..first + finding.differences.len()])
    }

    /// The findings that the baseline does not accept.
    pub fn new_findings(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| !self.parts_of(finding).0.known)
    }
}
