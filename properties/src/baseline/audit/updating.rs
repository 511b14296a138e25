//! The baseline that accepts what a run saw, and keeps what the run did not put to the test.

use std::collections::{BTreeMap, BTreeSet};

use model::claims::ClaimSet;
use scene::Ruleset;

use super::{Audit, Named, Replay};
use crate::baseline::answer::WrongAnswer;
use crate::baseline::seen::{Pair, Print, Seen};
use crate::baseline::{Baseline, Entry, Example, OneLine, claim_of};
use crate::check::judge::{Charge, Step};
use crate::check::ledger::Ledgers;

/// An entry spells out no more scenes than this.
const MOST_EXAMPLES: usize = 24;
/// Nor more than this of those that show no new way of being wrong.
const MOST_ALIKE: usize = 6;
/// An answer with more outcomes than this is spelt out only if the entry would have no other.
const MOST_OUTCOMES: usize = 40;

/// What a run saw in one ruleset.
#[derive(Default)]
pub struct Sightings {
    faults: BTreeMap<&'static str, Faults>,
    right: Vec<(Print, ClaimSet)>,
    wrong: BTreeSet<Pair>,
}

/// The faults under one claim or law.
#[derive(Default)]
struct Faults {
    fields: BTreeSet<String>,
    effects: BTreeSet<[Option<Print>; 2]>,
    smallest: Option<Example>,
    /// The first with each of those effects.
    varied: Vec<Example>,
    /// The first of the rest.
    others: Vec<Example>,
}

impl Sightings {
    pub fn add(&mut self, step: &Step, wrong: Option<&WrongAnswer>) {
        let has_room = self.right.len() + self.wrong.len() < Seen::MOST_STEPS;
        let print = (has_room && step.was_compared()).then(|| Print::of_step(&step.case()));
        let Some(wrong) = wrong else { return self.right.extend(print.map(|print| (print, step.used))) };
        self.wrong.extend(print.map(|print| Pair(print, wrong.answer.print())));
        for charge in &step.charges {
            let faults = self.faults.entry(charge.name()).or_default();
            faults.fields.extend(wrong.fields.iter().cloned());
            let is_new = has_room && faults.effects.insert(wrong.effects);
            faults.smallest.get_or_insert_with(|| Example::new(step, wrong));
            let (list, most) =
                if is_new { (&mut faults.varied, MOST_EXAMPLES) } else { (&mut faults.others, MOST_ALIKE) };
            if list.len() < most && wrong.answer.outcomes() <= MOST_OUTCOMES {
                list.push(Example::new(step, wrong));
            }
        }
    }
}

impl Audit<'_> {
    /// Puts a shrunk step first in its entry, where it is read.
    pub fn lead_with(&mut self, charge: Charge, step: &Step) {
        let example = self.wrong_answer(step).map(|wrong| Example::new(step, &wrong));
        let faults =
            self.sightings.get_mut(&step.scene.rules).and_then(|seen| seen.faults.get_mut(charge.name()));
        if let Some((faults, example)) = faults.zip(example) {
            faults.smallest = Some(example);
        }
    }

    /// The next baseline. `whole` tells whether the run took all of the suite's scenes.
    pub fn updated(&self, ledgers: &Ledgers, whole: bool) -> Baseline {
        let mut next = self.baseline.clone();
        for (Named { name, rules }, entry) in self.entries_in_scope() {
            let still_wrong = |example: &Example| match self.answers.get(&example.key()) {
                Some(Replay::Wrong(answered)) => Some(Example::clone(answered)),
                _ => (!self.is_mended(&name, entry, example)).then(|| example.clone()),
            };
            let scenes: Vec<Example> = entry.scenes.iter().filter_map(still_wrong).collect();
            // The port has changed, so how it used to be wrong says nothing of how it is now.
            if scenes != entry.scenes {
                next.seen.entry(rules).or_default().symptoms.remove(&name);
            }
            let fields = if scenes.is_empty() { BTreeSet::new() } else { entry.fields.clone() };
            next.accepted.entry(rules).or_default().insert(name, Entry { fields, scenes });
        }
        self.sightings.iter().for_each(|(&rules, sightings)| next.take_in(rules, sightings));

        for (rules, claim, _) in self.unchecked(ledgers) {
            next.checked.entry(rules).or_default().remove(&claim);
        }
        for (rules, claim, case) in ledgers.checking_steps() {
            next.checked.entry(rules).or_default().entry(claim).or_insert_with(|| OneLine(case.clone()));
        }
        // A name can go once, in each ruleset, its scenes are recorded or the whole suite has found none.
        let rulesets = self.declared.rules.unwrap_or(self.plan.rulesets(&self.declared) | Ruleset::default());
        let (accepted, differences) = (&next.accepted, &mut next.differences);
        differences.retain(|name| {
            let is_recorded = |rules| accepted.get(&rules).is_some_and(|entries| entries.contains_key(name));
            let is_clear = |rules| whole && self.is_in_scope(rules, name) && ledgers.was_tested(rules, name);
            let mut spoken_of =
                rulesets.iter().filter(|&rules| claim_of(name).standing(rules).is_some()).peekable();
            !(spoken_of.peek().is_some() && spoken_of.all(|rules| is_recorded(rules) || is_clear(rules)))
        });
        next.drop_what_is_empty();
        next
    }
}

impl Baseline {
    fn take_in(&mut self, rules: Ruleset, sightings: &Sightings) {
        let (entries, earlier) =
            (self.accepted.entry(rules).or_default(), self.seen.remove(&rules).unwrap_or_default());
        let mut seen =
            Seen { symptoms: earlier.symptoms.clone(), wrong: sightings.wrong.clone(), ..Seen::default() };
        for (&name, faults) in &sightings.faults {
            let entry = entries.entry(name.to_owned()).or_default();
            entry.fields.extend(faults.fields.iter().cloned());
            for example in faults.smallest.iter().chain(&faults.varied).chain(&faults.others) {
                if entry.scenes.len() < MOST_EXAMPLES
                    && entry.scenes.iter().all(|other| other.case != example.case)
                {
                    entry.scenes.push(example.clone());
                }
            }
            let symptoms = faults.effects.iter().filter_map(|&[expected, got]| Some(Pair(expected?, got?)));
            seen.symptoms.entry(name.to_owned()).or_default().extend(symptoms);
        }
        entries.retain(|_, entry| !entry.scenes.is_empty());
        seen.right = sightings.right.iter().map(|(print, _)| *print).collect();
        seen.add_earlier(&earlier);
        // A step that uses no accepted claim is never accepted, and so needs no record.
        let idle = sightings
            .right
            .iter()
            .filter(|(_, used)| used.iter().all(|claim| !entries.contains_key(claim.id())));
        idle.for_each(|(print, _)| _ = seen.right.remove(print));
        // Nor does one that is spelt out.
        let examples = entries.values().flat_map(|entry| &entry.scenes);
        let spelt_out: BTreeSet<Print> = examples.map(|example| Print::of_step(&example.case)).collect();
        seen.wrong.retain(|pair| !spelt_out.contains(&pair.0));
        self.seen.insert(rules, seen);
    }

    fn drop_what_is_empty(&mut self) {
        self.accepted.values_mut().for_each(|entries| entries.retain(|_, entry| !entry.scenes.is_empty()));
        self.accepted.retain(|_, entries| !entries.is_empty());
        self.checked.retain(|_, claims| !claims.is_empty());
        self.seen.retain(|rules, seen| {
            let Some(entries) = self.accepted.get(rules) else { return false };
            seen.symptoms.retain(|name, pairs| entries.contains_key(name) && !pairs.is_empty());
            true
        });
    }
}
