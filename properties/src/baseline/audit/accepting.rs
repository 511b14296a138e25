//! Whether a baseline accepts one wrong answer.

use std::collections::BTreeSet;

use model::claims::Claim;

use super::{Audit, key};
use crate::baseline::answer::WrongAnswer;
use crate::baseline::claim_of;
use crate::baseline::seen::{Pair, Print, answers_to};
use crate::check::judge::{Charge, Step};

/// What a baseline makes of a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Acceptance {
    /// It has this answer for this step, or accepts the claim by name.
    Seen,
    /// It has never met the step, which is wrong as those of an entry are.
    Unseen,
    /// The same, but for something that the baseline has never seen.
    Suspect(Suspicion),
    /// It has nothing like it.
    New,
    /// It has something else, as this says.
    Changed(&'static str),
}

/// A claim or a law, and what is odd about a step that differs under it.
pub type Suspicion = (&'static str, &'static str);

/// An old fault now and then shows a new side in a step that was never drawn before. One that it shows this often, and
/// never did in a run of the same length, is under one in 250 to be chance.
const COINCIDENCES: u32 = 8;

impl Acceptance {
    pub fn accepts(self) -> bool {
        matches!(self, Self::Seen | Self::Unseen)
    }

    pub fn objection(self) -> Option<&'static str> {
        if let Self::Changed(how) = self { Some(how) } else { None }
    }
}

const OTHER_ANSWER: Acceptance = Acceptance::Changed("the baseline accepts another wrong answer here");

impl Audit<'_> {
    pub(super) fn acceptance(&self, step: &Step, wrong: &WrongAnswer) -> Acceptance {
        if let Some(example) = self.examples.get(&key(&step.scene, step.action)) {
            return if example.is_answered_by(wrong) { Acceptance::Seen } else { OTHER_ANSWER };
        }
        if self.accepts_by_name(step) {
            return Acceptance::Seen;
        }
        let rules = step.scene.rules;
        let names =
            step.used.iter().map(|claim| claim.id()).chain(step.charges.iter().map(|charge| charge.name()));
        let accepted: Vec<&str> = names.filter(|name| self.baseline.entry(rules, name).is_some()).collect();
        if accepted.is_empty() {
            return Acceptance::New;
        }
        let (seen, print) = (self.baseline.seen.get(&rules), Print::of_step(&step.case()));
        match seen.and_then(|seen| answers_to(&seen.wrong, print).next()) {
            Some(answer) if answer == wrong.answer.print() => Acceptance::Seen,
            Some(_) if wrong.samples.is_none() => OTHER_ANSWER,
            None if wrong.is_unmissable && seen.is_some_and(|seen| seen.right.contains(&print)) => {
                Acceptance::Changed("this was right when the baseline was made")
            }
            _ => self.likeness(step, wrong, &accepted),
        }
    }

    /// A suspicion stands once it has come up too often to be chance.
    pub(super) fn settled(&self, acceptance: Acceptance) -> Acceptance {
        let Acceptance::Suspect(suspicion @ (_, oddity)) = acceptance else { return acceptance };
        match self.suspicions.get(&suspicion).is_some_and(|&count| count >= COINCIDENCES) {
            true => Acceptance::Changed(oddity),
            false => Acceptance::Unseen,
        }
    }

    /// A name stands for a ruleset only until a run has recorded what that one does. It covers the laws that break
    /// along with its claim, and those about the same fields where the model has no answer to differ from.
    fn accepts_by_name(&self, step: &Step) -> bool {
        let (baseline, rules) = (self.baseline, step.scene.rules);
        let is_named = |charge: &&Charge| {
            baseline.differences.contains(charge.name()) && baseline.entry(rules, charge.name()).is_none()
        };
        let (laws, claims): (Vec<&Charge>, Vec<&Charge>) =
            step.charges.iter().partition(|charge| charge.law.is_some());
        let is_akin = |law: &&Charge| {
            let mut named = baseline.differences.iter().filter(|name| baseline.entry(rules, name).is_none());
            let shares_a_field =
                |claim: Claim| claim.changes().iter().any(|field| law.claim.changes().contains(field));
            step.used.is_empty() && named.any(|name| shares_a_field(claim_of(name)))
        };
        match claims.is_empty() {
            true => laws.iter().all(|law| is_named(law) || is_akin(law)),
            false => claims.iter().all(is_named),
        }
    }

    /// Another seed or release draws steps for which the port's earlier answer is not known. One is taken for more of
    /// the same if it uses an accepted claim, and nothing that the baseline has seen says otherwise.
    fn likeness(&self, step: &Step, wrong: &WrongAnswer, accepted: &[&str]) -> Acceptance {
        let (baseline, rules) = (self.baseline, step.scene.rules);
        let entries = || accepted.iter().filter_map(|name| baseline.entry(rules, name));
        let symptoms = || accepted.iter().filter_map(|&name| baseline.seen.get(&rules)?.symptoms.get(name));
        let is_known =
            wrong.symptom().is_some_and(|symptom| symptoms().any(|pairs| pairs.contains(&symptom)));
        let is_foretold = |Pair(expected, _)| {
            symptoms().any(|pairs| answers_to(pairs, expected).next().is_some()) && symptoms().all(is_steady)
        };
        let mut laws = step.charges.iter().filter_map(|charge| charge.law);
        let name = step.charges[0].name();
        if is_known {
            Acceptance::Unseen
        } else if !self.plan.cases.is_empty() {
            // A scene that the user gives is no accident of the draw.
            Acceptance::Changed("the baseline has not seen this wrong answer")
        } else if let Some(law) = laws.find(|law| baseline.entry(rules, law).is_none()) {
            Acceptance::Suspect((law, "the baseline accepts no breach of a law that this breaks"))
        } else if !wrong.fields.iter().all(|field| entries().any(|entry| entry.fields.contains(field))) {
            Acceptance::Suspect((name, "the baseline accepts wrong answers only in other fields"))
        } else if wrong.symptom().is_some_and(is_foretold) {
            Acceptance::Suspect((name, "the baseline accepts another wrong answer in place of these odds"))
        } else {
            Acceptance::Unseen
        }
    }
}

/// Whether the right answer has always told which wrong one the port gives.
fn is_steady(symptoms: &BTreeSet<Pair>) -> bool {
    symptoms.iter().all(|pair| answers_to(symptoms, pair.0).count() == 1)
}
