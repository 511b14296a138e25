//! Adds up the hearings of a run into its report.

use std::collections::BTreeMap;

use model::claims::Claim;
use rayon::prelude::*;
use scene::{Case, Refusal};

use crate::check::judge::{Charge, Hearing, Ruling};
use crate::compare::{Contrast, FALSE_ALARM};
use crate::laws;
use crate::{Difference, Plan, Report, Uncompared};

/// A subject may word every refusal differently, so only this many reasons are kept apart.
const MOST_REASONS: usize = 100;

pub struct Tally {
    pub report: Report,
    claims: Vec<u64>,
    laws: Vec<u64>,
    differences: BTreeMap<Charge, ((usize, usize), Difference)>,
    refusals: BTreeMap<(bool, Refusal), Uncompared>,
}

impl Tally {
    pub fn new(mut report: Report, plan: &Plan) -> Self {
        (report.rules, report.seed, report.shard) = (plan.rulesets(&report.declared), plan.seed, plan.shard);
        let rulesets = report.rules;
        let in_play = |claim: &Claim| {
            claim.is_runnable()
                && plan.covers(claim.page())
                && rulesets.iter().any(|rules| claim.standing(rules).is_some())
        };
        report.claims = Claim::all().filter(in_play).map(|claim| (claim, 0)).collect();
        let (claims, laws) = (vec![0; Claim::all().count()], vec![0; laws::all().count()]);
        Self { report, claims, laws, differences: BTreeMap::new(), refusals: BTreeMap::new() }
    }

    pub fn add(&mut self, case: &Case, hearing: Hearing) {
        let report = &mut self.report;
        report.scenes += 1;
        report.steps += hearing.steps;
        report.false_alarm_bound += hearing.sampled_steps as f64 * FALSE_ALARM;
        match hearing.ruling {
            Ruling::Refused(refusal, step) => return self.refuse(false, refusal, &step),
            Ruling::OutsideModel(reason) => return self.refuse(true, Refusal::Unsupported(reason), case),
            Ruling::Agrees => report.steps_not_taken += case.actions.len() as u64 - hearing.steps,
            Ruling::Differs(charges, step) => {
                charges.iter().for_each(|&charge| self.differ(charge, charges.len(), &step))
            }
        }
        let report = &mut self.report;
        *(if hearing.sampled_steps == 0 { &mut report.exact } else { &mut report.sampled }) += 1;
        *report.exact_by_rules.entry(case.scene.rules).or_default() += u64::from(hearing.sampled_steps == 0);
        let mut last_page = None;
        for claim in hearing.reached.iter() {
            self.claims[claim.index()] += 1;
            if last_page.replace(claim.page()) != Some(claim.page()) {
                *report.pages.entry(claim.page()).or_default() += 1;
            }
        }
        self.laws
            .iter_mut()
            .enumerate()
            .for_each(|(index, count)| *count += hearing.laws_applied >> index & 1);
    }

    pub fn has_differences(&self) -> bool {
        !self.differences.is_empty()
    }

    /// Keeps the case that has the fewest other charges, and then the least in it.
    fn differ(&mut self, charge: Charge, charges: usize, case: &Case) {
        let scene = &case.scene;
        let clutter =
            (charges, scene.monsters.len() + scene.traps.len() + usize::from(scene.hero.form.is_some()));
        let (least, difference) = self.differences.entry(charge).or_insert_with(|| {
            let (Charge { claim, law }, first_after, contrast) =
                (charge, self.report.scenes, Contrast::default());
            (
                clutter,
                Difference {
                    claim,
                    law,
                    scenes: 0,
                    first_after,
                    case: case.clone(),
                    contrast,
                    known: false,
                    file: None,
                    replay: None,
                },
            )
        });
        difference.scenes += 1;
        if clutter < *least {
            (*least, difference.case) = (clutter, case.clone());
        }
    }

    fn refuse(&mut self, by_model: bool, refusal: Refusal, case: &Case) {
        let report = &mut self.report;
        *match refusal {
            Refusal::Unsupported(_) => &mut report.unsupported,
            Refusal::CouldNotSetUp(_) => &mut report.could_not_set_up,
            Refusal::Crashed(_) => &mut report.crashed,
            Refusal::TimedOut(_) => &mut report.timed_out,
        } += 1;
        let (key, alike) = ((by_model, refusal.clone()), std::mem::discriminant(&refusal));
        let kept = self.refusals.keys().filter(|(_, other)| std::mem::discriminant(other) == alike).count();
        if kept < MOST_REASONS || self.refusals.contains_key(&key) {
            self.refusals
                .entry(key)
                .or_insert_with(|| Uncompared { refusal, by_model, scenes: 0, case: case.clone() })
                .scenes += 1;
        }
    }

    pub fn finish(self, work_up: impl Fn(Charge, Difference) -> Difference + Sync) -> Report {
        let mut report = self.report;
        report.claims.iter_mut().for_each(|(claim, count)| *count = self.claims[claim.index()]);
        report.laws = laws::all().map(|law| law.name).zip(self.laws).collect();
        report.differences =
            self.differences.into_par_iter().map(|(charge, (_, found))| work_up(charge, found)).collect();
        report.refusals = self.refusals.into_values().collect();
        report.refusals.sort_by_key(|entry| std::cmp::Reverse(entry.scenes));
        report
    }
}
