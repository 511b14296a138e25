//! Holds one run against a baseline: which wrong answers it accepts, what is fixed, and what it is to become.

mod accepting;
mod updating;

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use model::Model;
use model::claims::Claim;
use rustc_hash::{FxBuildHasher, FxHashMap};
use scene::{Abilities, Action, Case, Ruleset, Scene, Subject};
use serde::Serialize;

use super::answer::WrongAnswer;
use super::{Baseline, Entry, Example};
use crate::Plan;
use crate::check::judge::Step;
use crate::check::ledger::Ledgers;
use crate::compare::differ;
use crate::compare::evidence::may_report;
pub use accepting::Acceptance;
use accepting::Suspicion;
use updating::Sightings;

/// A claim or a law, in one ruleset.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Named {
    /// Its name.
    pub name: String,
    /// The ruleset.
    pub rules: Ruleset,
}

/// What a run showed of its baseline.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Review {
    /// How many of its steps were run after the run's own, which had not included them.
    pub replayed: u64,
    /// The entries whose own scenes all agree now, and under which nothing else differs.
    pub fixed: Vec<Named>,
    /// The claims that it had checked, and that this run could not.
    pub no_longer_checked: Vec<Named>,
    /// The claims and laws that it accepts by name, whatever the wrong answer.
    pub by_name_alone: Vec<String>,
    /// How many wrong answers it had never seen, and accepted as more of the same.
    pub unseen: u64,
}

/// A baseline, during a run.
pub struct Audit<'a> {
    baseline: &'a Baseline,
    plan: &'a Plan,
    declared: Abilities,
    /// Every entry's scenes, by [`key`].
    examples: FxHashMap<u64, &'a Example>,
    /// Those that the run has come to.
    answers: FxHashMap<u64, Replay>,
    /// How often each suspicion has come up.
    suspicions: FxHashMap<Suspicion, u32>,
    sightings: BTreeMap<Ruleset, Sightings>,
    review: Review,
}

/// What came of an entry's scene.
enum Replay {
    /// It is wrong, with this answer.
    Wrong(Box<Example>),
    /// Nothing was found wrong in this step, which may have been declined.
    Uncharged(Box<Step<'static>>),
}

/// Tells steps apart within this process.
fn key(scene: &Scene, action: Action) -> u64 {
    FxBuildHasher.hash_one((scene, action))
}

impl Example {
    fn key(&self) -> u64 {
        key(&self.case.scene, self.case.actions[0])
    }

    fn is_answered_by(&self, wrong: &WrongAnswer) -> bool {
        let are_certain = self.answer.outcomes() == 1 && wrong.answer.outcomes() == 1;
        match are_certain {
            true => self.answer == wrong.answer,
            false => !differ(&self.answer.odds(self.samples), &wrong.answer.odds(wrong.samples)),
        }
    }

    fn new(step: &Step, wrong: &WrongAnswer) -> Self {
        Self { case: step.case(), samples: wrong.samples, answer: wrong.answer.clone() }
    }
}

impl<'a> Audit<'a> {
    pub fn new(baseline: &'a Baseline, plan: &'a Plan, declared: Abilities) -> Self {
        let entries = baseline.accepted.values().flat_map(BTreeMap::values);
        let examples =
            entries.flat_map(|entry| &entry.scenes).map(|example| (example.key(), example)).collect();
        let (answers, suspicions, sightings, review) = Default::default();
        Self { baseline, plan, declared, examples, answers, suspicions, sightings, review }
    }

    fn wrong_answer(&self, step: &Step) -> Option<WrongAnswer> {
        (!step.charges.is_empty()).then(|| self.suspect_answer(step))?
    }

    /// The same, or an answer that agrees only as far as its samples tell.
    fn suspect_answer(&self, step: &Step) -> Option<WrongAnswer> {
        Some(WrongAnswer::new(&step.scene, step.sides.as_ref()?, self.declared.fields.as_deref()))
    }

    /// Takes in a step, and tells whether its fault is accepted.
    pub fn observe(&mut self, step: &Step) -> Option<Acceptance> {
        let (key, wrong) = (key(&step.scene, step.action), self.wrong_answer(step));
        if let Some(&example) = self.examples.get(&key) {
            // Samples that fit both the model and the old answer do not show that it is mended.
            let is_as_before =
                self.suspect_answer(step).is_some_and(|answer| example.is_answered_by(&answer));
            let replay = match &wrong {
                _ if is_as_before => Replay::Wrong(Box::new(example.clone())),
                Some(wrong) => Replay::Wrong(Box::new(Example::new(step, wrong))),
                None => Replay::Uncharged(Box::new(step.clone().into_owned())),
            };
            self.answers.insert(key, replay);
        }
        if self.plan.update_baseline {
            self.sightings.entry(step.scene.rules).or_default().add(step, wrong.as_ref());
        }
        let acceptance = self.acceptance(step, &wrong?);
        if let Acceptance::Suspect(suspicion) = acceptance {
            *self.suspicions.entry(suspicion).or_default() += 1;
        }
        let acceptance = self.settled(acceptance);
        self.review.unseen += u64::from(acceptance == Acceptance::Unseen);
        Some(acceptance)
    }

    /// Whether a step's fault is accepted, if it has one, without taking the step in.
    pub fn peek(&self, step: &Step) -> Option<Acceptance> {
        Some(self.settled(self.acceptance(step, &self.wrong_answer(step)?)))
    }

    /// Whether the user asked for this ruleset. What the subject declares does not narrow that.
    fn takes_in(&self, rules: Ruleset) -> bool {
        self.plan.cases.is_empty() && self.plan.rules.is_none_or(|only| only == rules)
    }

    /// Whether the user asked for this claim or law there.
    fn is_in_scope(&self, rules: Ruleset, name: &str) -> bool {
        self.takes_in(rules) && self.plan.covers(super::claim_of(name).page())
    }

    /// A run of one page can differ under a claim of another, and can then also find that entry fixed.
    fn entries_in_scope(&self) -> impl Iterator<Item = (Named, &'a Entry)> {
        let of_ruleset = |(&rules, entries): (&Ruleset, &'a BTreeMap<String, Entry>)| {
            entries.iter().map(move |(name, entry)| (Named { name: name.clone(), rules }, entry))
        };
        let all = self.baseline.accepted.iter().flat_map(of_ruleset);
        let is_of_page = |Example { case, .. }: &Example| {
            let mut model = Model::corrected();
            let is_declined = model.odds(&case.scene, &case.actions[0], self.plan.effort()).is_err();
            is_declined || model.reached.iter().any(|claim| self.plan.covers(claim.page()))
        };
        all.filter(move |(Named { name, rules }, entry)| {
            self.is_in_scope(*rules, name) || self.takes_in(*rules) && entry.scenes.iter().any(is_of_page)
        })
    }

    /// The claims that it had checked and that this run has not, each with the step that checked it.
    fn unchecked(&self, ledgers: &Ledgers) -> impl Iterator<Item = (Ruleset, Claim, &'a Case)> {
        let checked = self.baseline.checked.iter();
        let all = checked
            .flat_map(|(&rules, claims)| claims.iter().map(move |(&claim, step)| (rules, claim, &step.0)));
        all.filter(|&(rules, claim, _)| {
            self.is_in_scope(rules, claim.id()) && !ledgers.was_checked(rules, claim)
        })
    }

    /// Its own steps, where the run has not met them or made up for them.
    pub fn replays(&mut self, ledgers: &Ledgers) -> Vec<Case> {
        let examples = self.entries_in_scope().flat_map(|(_, entry)| &entry.scenes);
        let unmet = examples
            .filter(|example| !self.answers.contains_key(&example.key()))
            .map(|example| &example.case);
        let cases: indexmap::IndexSet<&Case> =
            unmet.chain(self.unchecked(ledgers).map(|(_, _, case)| case)).collect();
        self.review.replayed = cases.len() as u64;
        cases.into_iter().cloned().collect()
    }

    /// Whether the subject has answered it rightly, in every field that was wrong.
    fn is_mended(&self, name: &str, entry: &Entry, example: &Example) -> bool {
        let is_reported =
            |field: &String| may_report(std::slice::from_ref(field), self.declared.fields.as_deref());
        matches!(self.answers.get(&example.key()), Some(Replay::Uncharged(step)) if step.clears(name))
            && entry.fields.iter().all(is_reported)
    }

    fn is_fixed(&self, named: &Named, entry: &Entry, ledgers: &Ledgers) -> bool {
        entry.scenes.iter().all(|example| self.is_mended(&named.name, entry, example))
            && !ledgers.differs(named.rules, &named.name)
    }

    /// What the run showed, once its steps have been replayed.
    pub fn review(&self, ledgers: &Ledgers) -> Review {
        let fixed = self.entries_in_scope().filter(|(named, entry)| self.is_fixed(named, entry, ledgers));
        let lost =
            self.unchecked(ledgers).map(|(rules, claim, _)| Named { name: claim.id().to_owned(), rules });
        Review {
            fixed: fixed.map(|(named, _)| named).collect(),
            no_longer_checked: lost.collect(),
            by_name_alone: self.baseline.names().cloned().collect(),
            ..self.review.clone()
        }
    }
}
