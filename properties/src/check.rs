//! A whole check: many scenes, on all cores, with the same result for any number of threads.

pub mod branches;
mod declared;
mod findings;
pub mod judge;
pub(crate) mod ledger;
mod panel;
mod plan;
mod tally;
mod with_files;

use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;
use scene::{Case, Refusal, Subject};

use crate::baseline::Audit;
use crate::generate::Supply;
use crate::{Report, Standing};
use branches::Follow;
pub(crate) use panel::Panel;
pub use plan::{Plan, Shard};
use tally::Tally;
pub use with_files::{Check, Replay, Unstarted};

/// Each crash that is met in shrinking may cost a restart, so only the commonest causes are shrunk.
const MOST_CRASHES_SHRUNK: usize = 10;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Cuts short every run in this process. Each reports what it has found so far.
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::SeqCst);
    crate::protocol::kill_every_child();
}

/// Whether [`interrupt`] has been called.
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::SeqCst)
}

/// Starts one copy of a subject. A run starts one for each thread.
pub type Start<'a> = dyn Fn() -> Result<Box<dyn Subject + Send>, Refusal> + Sync + 'a;

/// Checks a subject that is in this process. `start` makes one copy for each thread. It writes no file, and
/// panics if what the subject declares makes no sense.
pub fn check<S: Subject + Send + 'static>(start: impl Fn() -> S + Sync, plan: &Plan) -> Report {
    run(name_of::<S>(), &|| Ok(Box::new(start())), plan, &|| ()).unwrap_or_else(|refusal| panic!("{refusal}"))
}

/// A subject's type, without any wrapper round it.
fn name_of<S>() -> &'static str {
    std::any::type_name::<S>().rsplit('<').next().unwrap_or_default().trim_end_matches('>')
}

/// For a `#[test]`: [`Check::assert`], with no baseline and no reports.
#[track_caller]
pub fn assert_agrees<S: Subject + Send + 'static>(start: impl Fn() -> S + Sync, plan: &Plan) {
    Check { plan: plan.clone(), ..Check::default() }.assert(start);
}

/// Checks a subject, calling `progress` as each scene is done. It fails only if the subject cannot start.
pub fn run(name: &str, start: &Start, plan: &Plan, progress: &(dyn Fn() + Sync)) -> Result<Report, Refusal> {
    let panel = Panel::new(start, plan)?;
    let (declared, compared) = panel.with_judge(|judge| (judge.declared(), judge.abilities.clone()));
    let audit = plan.baseline.as_ref().map(|baseline| Audit::new(baseline, plan, compared.clone()));
    let mut tally = Tally::new(Report::new(name, plan, declared.clone()), audit);

    if plan.cases.is_empty() {
        let mut supply = Supply::after_suite(plan, declared);
        tally.report.suite = supply.suite_size();
        judge_all(&mut supply, Follow::OneBranch, &panel, plan, &mut tally, progress);
        tally.report.ran_out = supply.has_run_out();
    } else {
        judge_all([plan.cases.clone()].into_iter(), Follow::EveryBranch, &panel, plan, &mut tally, progress);
    }
    let replays = tally.audit.as_mut().map(|audit| audit.replays(&tally.ledgers)).unwrap_or_default();
    let judgements = panel.judge(&replays, Follow::OneBranch, &tally.ledgers.wanted(), &|| ());
    judgements.into_iter().for_each(|judgement| tally.add_replay(judgement));
    tally.report.abandoned = panel.has_given_up();
    tally.report.verdicts = tally.ledgers.assess(plan, tally.report.rules, &compared);
    Ok(conclude(tally, panel, start, plan))
}

fn judge_all(
    mut batches: impl Iterator<Item = Vec<Case>> + Send,
    follow: Follow,
    panel: &Panel,
    plan: &Plan,
    tally: &mut Tally,
    progress: &(dyn Fn() + Sync),
) {
    let mut next = batches.next();
    while let Some(cases) = next {
        let judgements = panel.judge(&cases, follow, &tally.ledgers.wanted(), progress);
        let add_up = || judgements.into_iter().for_each(|judgement| tally.add_scene(judgement, follow));
        // Only one thread can add up, so the others draw the next batch meanwhile.
        ((), next) = rayon::join(add_up, || batches.next());
        cases.into_par_iter().for_each(drop);
        if panel.has_given_up() || is_interrupted() || plan.fail_fast && tally.cells.has_new_faults() {
            break;
        }
    }
}

/// Shrinks what differs or crashes, and settles with the baseline.
fn conclude(mut tally: Tally, panel: Panel, start: &Start, plan: &Plan) -> Report {
    tally.close();
    let Tally { mut report, ledgers, audit, .. } = tally;
    report.differences.par_iter_mut().with_max_len(1).for_each(|found| panel.shrink(found, audit.as_ref()));
    let crashes = report.refusals.iter_mut().filter(|entry| matches!(entry.refusal, Refusal::Crashed(_)));
    crashes
        .take(MOST_CRASHES_SHRUNK)
        .filter(|_| plan.cases.is_empty())
        .for_each(|crash| panel.work_up_crash(crash));

    // An interrupt has killed the subject, so fresh copies give the odds of what was found.
    let needs_copies = is_interrupted() && !report.differences.is_empty();
    let panel = needs_copies.then(|| Panel::new(start, plan).ok()).flatten().unwrap_or(panel);
    let smallest: Vec<_> =
        report.differences.par_iter_mut().map(|found| panel.lay_out(found, audit.as_ref())).collect();
    report.interrupted = is_interrupted();
    let Some(mut audit) = audit else { return report };
    if report.interrupted {
        report.differences.iter_mut().for_each(|found| found.known &= !plan.update_baseline);
        return report;
    }

    let mut review = audit.review(&ledgers);
    report.fixed = review.fixed.iter().map(|fixed| fixed.name.clone()).collect();
    report.fixed.sort();
    report.fixed.dedup();
    // A broken run may have missed differences, which would then pass for fixed.
    if plan.update_baseline && report.standing() != Standing::Broken {
        report
            .differences
            .iter()
            .zip(&smallest)
            .for_each(|(found, step)| audit.lead_with(found.charge(), step));
        let next = audit.updated(&ledgers, plan.scenes >= report.suite);
        review.by_name_alone = next.names().cloned().collect();
        report.next_baseline = Some(next);
    } else if plan.update_baseline {
        report.differences.iter_mut().for_each(|found| found.known = false);
    }
    Report { baseline: Some(review), ..report }
}
