//! A whole check: many scenes, on all cores, with the same result for any number of threads.

pub mod judge;
mod plan;
mod tally;

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};

use rayon::prelude::*;
use scene::{Case, Refusal, Subject};

use crate::check::judge::{Charge, Hearing, Judge, Ruling};
use crate::check::tally::Tally;
use crate::compare::contrast;
use crate::generate::Supply;
use crate::shrink::shrink;
use crate::{Difference, Report, Standing};
pub use plan::{Plan, Shard};

/// Starts one copy of a subject. A run starts one for each thread.
pub type Start<'a> = dyn Fn() -> Result<Box<dyn Subject + Send>, Refusal> + Sync + 'a;

/// A subject that fails this often with no answer in between is not asked again.
const PATIENCE: u32 = 8;

/// However they are spread, this many failures end a run, since each may cost a restart or a timeout.
const MOST_FAILURES: u32 = 50;

/// Checks a subject that is in this process. `start` makes one copy for each thread.
pub fn check<S: Subject + Send + 'static>(start: impl Fn() -> S + Sync, plan: &Plan) -> Report {
    run(std::any::type_name::<S>(), &|| Ok(Box::new(start())), plan, &|| ())
        .expect("making it cannot be refused")
}

/// The same, for a `#[test]`. It panics with the report unless scenes were compared and none differs.
#[track_caller]
pub fn assert_agrees<S: Subject + Send + 'static>(start: impl Fn() -> S + Sync, plan: &Plan) {
    let report = check(start, plan);
    assert!(report.standing() == Standing::Agrees, "\n{report}");
}

/// Checks a subject, calling `progress` as each scene is done. It fails only if the subject cannot start.
pub fn run(name: &str, start: &Start, plan: &Plan, progress: &(dyn Fn() + Sync)) -> Result<Report, Refusal> {
    let threads = if plan.cases.len() == 1 { 1 } else { rayon::current_num_threads() };
    let judges = (0..threads).into_par_iter().map(|_| Ok(Mutex::new(Judge::new(start()?, plan.effort()))));
    let bench = Bench {
        judges: judges.collect::<Result<_, _>>()?,
        failures: AtomicU32::new(0),
        failures_in_a_row: AtomicU32::new(0),
    };
    let declared = bench.with_judge(|judge| judge.abilities.clone());

    let mut tally = Tally::new(
        Report { subject: name.to_owned(), declared: declared.clone(), ..Report::default() },
        plan,
    );
    let mut batches: Box<dyn Iterator<Item = Vec<Case>> + Send> = match plan.cases.is_empty() {
        true => Box::new(Supply::new(plan, declared)),
        false => Box::new([plan.cases.clone()].into_iter()),
    };
    let mut next = batches.next();
    while let Some(cases) = next {
        let hear = |case| bench.hear(case).inspect(|_| progress());
        let hear_all = || {
            let hearings: Vec<Option<Hearing>> = cases.par_iter().with_max_len(16).map(hear).collect();
            tally.report.abandoned = hearings.iter().any(Option::is_none);
            for (case, hearing) in cases.iter().zip(hearings) {
                hearing.into_iter().for_each(|hearing| tally.add(case, hearing));
            }
        };
        // Drawing the next batch fills the time in which a thread would wait for this one's slowest scene.
        ((), next) = rayon::join(hear_all, || batches.next());
        if tally.report.abandoned || plan.fail_fast && tally.has_differences() {
            break;
        }
    }
    Ok(tally.finish(|charge, found| bench.work_up(charge, found)))
}

/// A judge for each thread.
struct Bench {
    judges: Vec<Mutex<Judge>>,
    failures: AtomicU32,
    failures_in_a_row: AtomicU32,
}

impl Bench {
    fn with_judge<T>(&self, work: impl FnOnce(&mut Judge) -> T) -> T {
        let index = rayon::current_thread_index().unwrap_or(0) % self.judges.len();
        work(&mut self.judges[index].lock().expect("a judge catches its subject's panics"))
    }

    fn hear(&self, case: &Case) -> Option<Hearing> {
        if self.failures_in_a_row.load(Ordering::Relaxed) >= PATIENCE
            || self.failures.load(Ordering::Relaxed) >= MOST_FAILURES
        {
            return None;
        }
        let hearing = self.with_judge(|judge| judge.hear(case));
        match hearing.ruling {
            Ruling::Refused(Refusal::Crashed(_) | Refusal::TimedOut(_), _) => {
                self.failures.fetch_add(1, Ordering::Relaxed);
                self.failures_in_a_row.fetch_add(1, Ordering::Relaxed);
            }
            Ruling::OutsideModel(_) => {}
            _ if self.failures_in_a_row.load(Ordering::Relaxed) > 0 => {
                self.failures_in_a_row.store(0, Ordering::Relaxed)
            }
            _ => {}
        }
        Some(hearing)
    }

    /// Shrinks through the subject, keeping to the same charge and taking on no others.
    fn work_up(&self, charge: Charge, found: Difference) -> Difference {
        self.with_judge(|judge| {
            let mut fewest = usize::MAX;
            let case = shrink(found.case, |case| match judge.hear(case).ruling {
                Ruling::Differs(charges, _) if charges.contains(&charge) && charges.len() <= fewest => {
                    fewest = charges.len();
                    true
                }
                _ => false,
            });
            let odds = judge.both_odds(&case.scene, &case.actions[0]).ok().filter(|_| charge.law.is_none());
            let declared = judge.abilities.fields.as_deref();
            let contrast =
                odds.map_or(found.contrast, |(expected, got, _)| contrast(&expected, &got, declared));
            Difference { case, contrast, ..found }
        })
    }
}
