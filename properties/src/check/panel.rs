//! A judge for each thread, each with its own copy of the subject.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};

use model::claims::ClaimSet;
use rayon::prelude::*;
use scene::{Case, Refusal};

use super::branches::{Follow, Judgement};
use super::judge::{Grade, Judge, Step};
use super::tally::in_brief;
use super::{Plan, Start, is_interrupted};
use crate::baseline::{Acceptance, Audit};
use crate::shrink::shrink;
use crate::{Mismatch, Uncompared};

/// A subject that fails this often with no answer in between is not asked again.
const PATIENCE: u32 = 8;

/// However they are spread, this many failures end a run, since each may cost a restart or a timeout.
const MOST_FAILURES: u32 = 50;

pub struct Panel {
    judges: Vec<Mutex<Judge>>,
    failures: AtomicU32,
    failures_in_a_row: AtomicU32,
}

impl Panel {
    pub fn new(start: &Start, plan: &Plan) -> Result<Self, Refusal> {
        let threads = if plan.cases.len() == 1 { 1 } else { rayon::current_num_threads() };
        let judges =
            (0..threads).into_par_iter().map(|_| Ok(Mutex::new(Judge::new(start()?, plan.effort())?)));
        Ok(Self {
            judges: judges.collect::<Result<_, _>>()?,
            failures: 0.into(),
            failures_in_a_row: 0.into(),
        })
    }

    pub fn with_judge<T>(&self, work: impl FnOnce(&mut Judge) -> T) -> T {
        let index = rayon::current_thread_index().unwrap_or(0) % self.judges.len();
        work(&mut self.judges[index].lock().expect("a judge catches its subject's panics"))
    }

    pub fn has_given_up(&self) -> bool {
        self.failures_in_a_row.load(Ordering::Relaxed) >= PATIENCE
            || self.failures.load(Ordering::Relaxed) >= MOST_FAILURES
    }

    /// Judges the cases, in order, until it gives up. `wanted` has the claims to look out for in each ruleset.
    pub fn judge<'a>(
        &self,
        cases: &'a [Case],
        follow: Follow,
        wanted: &[ClaimSet],
        progress: &(dyn Fn() + Sync),
    ) -> Vec<Judgement<'a>> {
        let judge = |case: &'a Case| {
            (!self.has_given_up() && !is_interrupted()).then_some(())?;
            let judgement =
                self.with_judge(|judge| judge.case(case, follow, wanted[case.scene.rules as usize]));
            // An interrupt kills the subject, which is no fault of its own.
            (!is_interrupted()).then_some(())?;
            if judgement.steps.iter().any(Step::has_failed) {
                self.failures.fetch_add(1, Ordering::Relaxed);
                self.failures_in_a_row.fetch_add(1, Ordering::Relaxed);
            } else if !matches!(judgement.steps[0].grade, Grade::OutsideModel(_))
                && (1..PATIENCE).contains(&self.failures_in_a_row.load(Ordering::Relaxed))
            {
                self.failures_in_a_row.store(0, Ordering::Relaxed);
            }
            progress();
            Some(judgement)
        };
        cases.par_iter().with_max_len(16).filter_map(judge).collect()
    }

    /// Shrinks a scene that crashed the subject, keeping to the same cause.
    pub fn work_up_crash(&self, crash: &mut Uncompared) {
        let (cause, mut crashes) = (in_brief(&crash.refusal), 0);
        self.with_judge(|judge| {
            crash.case = shrink(crash.case.clone(), |case| {
                if crashes == MOST_FAILURES || is_interrupted() {
                    return false;
                }
                let step = judge.first_step(case);
                crashes += u32::from(step.has_failed());
                matches!(&step.grade, Grade::Refused(refusal) if in_brief(refusal) == cause)
            });
        });
    }

    /// Shrinks its scene through the subject, unless it is the user's own. It keeps to the same charge and the same
    /// symptom, takes on no others, and a new fault does not shrink into one that the baseline accepts.
    pub fn shrink(&self, found: &mut Mismatch, audit: Option<&Audit>) {
        if found.given.is_some() || is_interrupted() {
            return;
        }
        let (charge, mut fewest, audit) = (found.charge(), usize::MAX, audit.filter(|_| !found.known));
        found.case = self.with_judge(|judge| {
            let Step { symptom, follows_the_page, .. } = judge.first_step(&found.case);
            shrink(found.case.clone(), |case| {
                if is_interrupted() {
                    return false;
                }
                let step = judge.first_step(case);
                let claims = step.claims_charged();
                let still = step.charges.contains(&charge)
                    && claims <= fewest
                    && if follows_the_page {
                        step.follows_the_page
                    } else {
                        symptom.lives_on_in(&step.symptom)
                    }
                    && audit.is_none_or(|audit| !audit.peek(&step).is_some_and(Acceptance::accepts));
                fewest = if still { claims } else { fewest };
                still
            })
        });
        found.is_shrunk = !is_interrupted();
    }

    /// Fills in how its scene differs, and gives that step.
    pub fn lay_out(&self, found: &mut Mismatch, audit: Option<&Audit>) -> Step<'static> {
        self.with_judge(|judge| {
            let step = judge.first_step(&found.case).into_owned();
            found.lay_out(&step, judge.abilities.fields.as_deref());
            let objection = audit.filter(|_| !found.known).and_then(|audit| audit.peek(&step)?.objection());
            found.objection = objection.or(found.objection);
            step
        })
    }
}
