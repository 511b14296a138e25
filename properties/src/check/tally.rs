//! Adds up the judged steps of a run into its report.

use std::collections::BTreeMap;

use model::claims::{Claim, ClaimSet};
use scene::{Case, Refusal, Unsupported};

use super::branches::{Follow, Judgement};
use super::findings::{Cells, Circumstances};
use super::judge::{Grade, Step};
use super::ledger::Ledgers;
use crate::baseline::{Acceptance, Audit};
use crate::compare::FALSE_ALARM;
use crate::laws;
use crate::{Report, Uncompared};

/// A subject may word every refusal differently, so only this many reasons are kept apart.
const MOST_REASONS: usize = 100;

pub struct Tally<'a> {
    pub report: Report,
    pub ledgers: Ledgers,
    pub audit: Option<Audit<'a>>,
    claims: Vec<u64>,
    laws: Vec<u64>,
    pub cells: Cells,
    refusals: BTreeMap<(bool, Refusal), Uncompared>,
}

impl<'a> Tally<'a> {
    pub fn new(report: Report, audit: Option<Audit<'a>>) -> Self {
        let (claims, laws) = (vec![0; Claim::all().count()], vec![0; laws::all().count()]);
        let (ledgers, cells, refusals) = Default::default();
        Self { report, ledgers, audit, claims, laws, cells, refusals }
    }

    /// Adds one of the run's own scenes.
    pub fn add_scene(&mut self, judgement: Judgement, follow: Follow) {
        self.report.scenes += 1;
        self.cells.notice(&judgement.steps[0].scene);
        judgement.steps.iter().for_each(|step| self.add_step(step, judgement.given));
        let compared = || judgement.steps.iter().filter(|step| step.was_compared());
        let (mut used, mut laws_held) = (ClaimSet::default(), 0);
        compared().for_each(|step| used |= step.used);
        judgement.steps.iter().for_each(|step| laws_held |= step.laws_held);
        self.count(used, laws_held);

        let report = &mut self.report;
        for step in compared() {
            report.steps += 1;
            report.open_steps += u64::from(step.is_open);
            report.quiet_steps += u64::from(step.is_quiet);
            report.open_quiet_steps += u64::from(step.is_open && step.is_quiet);
        }
        let gravest = judgement
            .steps
            .iter()
            .filter_map(|step| Some((refusal(step)?, step)))
            .max_by_key(|(why, _)| why.clone());
        let unfollowed = judgement.unfollowed.or_else(|| {
            let ((refusal, _), _) =
                gravest.as_ref().filter(|_| follow == Follow::EveryBranch && compared().count() > 0)?;
            Some(format!("a later step was not compared ({refusal})"))
        });
        let is_sampled =
            unfollowed.is_some() || compared().any(|step| matches!(step.grade, Grade::Sampled(_)));
        let is_exact = !is_sampled && compared().all(|step| step.grade == Grade::Exact);
        report.unfollowed.extend(unfollowed);
        if let Some(((refusal, by_model), step)) = gravest {
            return self.refuse(refusal, by_model, step);
        }
        report.steps_not_taken += judgement.actions_left as u64;
        *match (is_exact, is_sampled) {
            (true, _) => &mut report.exact,
            (_, false) => &mut report.inferred,
            _ => &mut report.sampled,
        } += 1;
        let cause = compared().find_map(|step| step.sides.as_ref()?.got.cause.clone());
        if let Some(cause) = cause
            .filter(|cause| report.sampled_for.len() < MOST_REASONS || report.sampled_for.contains_key(cause))
        {
            *report.sampled_for.entry(cause).or_default() += 1;
        }
        *report.exact_by_rules.entry(judgement.steps[0].scene.rules).or_default() += u64::from(is_exact);
    }

    /// Adds one of the baseline's, which counts as a scene only if the subject fails on it.
    pub fn add_replay(&mut self, judgement: Judgement) {
        let is_broken =
            |step: &Step| refusal(step).is_some_and(|(why, _)| !matches!(why, Refusal::Unsupported(_)));
        match judgement.steps.iter().any(is_broken) {
            true => self.add_scene(judgement, Follow::OneBranch),
            false => judgement.steps.iter().for_each(|step| self.add_step(step, None)),
        }
    }

    fn add_step(&mut self, step: &Step, given: Option<&Case>) {
        self.ledgers.add(step);
        if let Grade::Sampled(margin) = step.grade {
            self.report.false_alarm_bound += FALSE_ALARM;
            self.report.could_have_missed = self.report.could_have_missed.max(margin);
        }
        if let Grade::Inferred(checks) = step.grade {
            let rarest = &mut self.report.inference_could_have_missed;
            *rarest = rarest.max(infer::could_have_missed(checks));
            // Samples confirmed any difference, at the first try or the second.
            self.report.false_alarm_bound += if step.charges.is_empty() { 0.0 } else { 2.0 * FALSE_ALARM };
        }
        let acceptance = self.audit.as_mut().and_then(|audit| audit.observe(step));
        if !step.charges.is_empty() {
            let acceptance = acceptance.unwrap_or(Acceptance::New);
            let known = acceptance.accepts() || self.report.updates_baseline;
            let objection = acceptance.objection().filter(|_| !known);
            self.cells.add(step, Circumstances { after: self.report.scenes, given, known, objection });
        }
    }

    fn count(&mut self, used: ClaimSet, laws_held: u64) {
        let mut last_page = None;
        for claim in used.iter() {
            self.claims[claim.index()] += 1;
            if last_page.replace(claim.page()) != Some(claim.page()) {
                *self.report.pages.entry(claim.page()).or_default() += 1;
            }
        }
        (0..).zip(&mut self.laws).for_each(|(index, count)| *count += laws_held >> index & 1);
    }

    fn refuse(&mut self, refusal: Refusal, by_model: bool, step: &Step) {
        let report = &mut self.report;
        *match refusal {
            Refusal::Unsupported(_) => &mut report.unsupported,
            Refusal::CouldNotSetUp(_) => &mut report.could_not_set_up,
            Refusal::Crashed(_) => &mut report.crashed,
            Refusal::TimedOut(_) => &mut report.timed_out,
        } += 1;
        // The scenes that run into one limit go together, whatever in each was the cause.
        let general =
            refusal.limit().map_or_else(|| in_brief(&refusal), |limit| Unsupported::from(limit).refusal());
        let (key, alike) = ((by_model, general), std::mem::discriminant(&refusal));
        let kept =
            || self.refusals.keys().filter(|(_, other)| std::mem::discriminant(other) == alike).count();
        if self.refusals.contains_key(&key) || kept() < MOST_REASONS {
            let first =
                || Uncompared { refusal, by_model, scenes: 0, case: step.case(), file: None, replay: None };
            self.refusals.entry(key).or_insert_with(first).scenes += 1;
        }
    }

    /// Moves the counts, the refusals and the findings into the report.
    pub fn close(&mut self) {
        let report = &mut self.report;
        let in_play = report.verdicts.values().flat_map(|verdicts| verdicts.claims.keys());
        report.claims = in_play.map(|&claim| (claim, self.claims[claim.index()])).collect();
        report.laws = laws::all().map(|law| law.name).zip(self.laws.iter().copied()).collect();
        (report.findings, report.differences) = self.cells.sort_out();
        report.refusals = std::mem::take(&mut self.refusals).into_values().collect();
        report.refusals.sort_by_key(|entry| std::cmp::Reverse(entry.scenes));
    }
}

/// Why a step was not compared, and whether it was the model that declined.
fn refusal(step: &Step) -> Option<(Refusal, bool)> {
    match &step.grade {
        Grade::Refused(refusal) => Some((refusal.clone(), false)),
        Grade::OutsideModel(reason) => Some((Refusal::Unsupported(reason.clone()), true)),
        Grade::Exact | Grade::Inferred(_) | Grade::Sampled(_) | Grade::LawsOnly => None,
    }
}

/// A crash without the end of the subject's standard error, which may differ each time.
pub(super) fn in_brief(refusal: &Refusal) -> Refusal {
    match refusal {
        Refusal::Crashed(cause) => Refusal::Crashed(cause.lines().next().unwrap_or_default().to_owned()),
        other => other.clone(),
    }
}
