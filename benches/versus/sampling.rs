//! How soon each planted fault is caught, and how long sampling would take for those in the odds.
//!
//! Both go through the default check's scenes in order, on one thread, once its sweeps are made. The sampling
//! test takes the same number of samples from the model and from the subject in each scene, and compares each
//! outcome's two shares. It is given the number that suits the fault best, which no real test could know. A run
//! of it can take hours, so its time is that number, times the measured cost of a sample in each scene.

use std::time::Duration;

use faults::{Fault, Slip};
use model::Model;
use properties::Plan;
use properties::check::judge::Judge;
use properties::compare::views;
use properties::generate::Supply;
use properties::present::text::columns;
use scene::{Case, Effort, Odds, Subject};
use statrs::distribution::{ContinuousCDF, Normal};

use crate::{median, on_threads, timed};

const FALSE_ALARMS: f64 = 1e-6;
const POWER: f64 = 0.95;
/// The cost of a sample is measured on this many.
const TRIAL_SAMPLES: u32 = 50;

pub fn against_exact_odds() -> f64 {
    let mut rows = vec![["fault", "claim", "scenes", "time", "sampling", "ratio"].map(String::from).to_vec()];
    let (mut catches, mut ratios) = (Vec::new(), Vec::new());
    for fault in faults::all() {
        let (scenes, ours) = on_threads(1, || catch(fault));
        let mut row =
            vec![fault.name.to_owned(), fault.claim.to_owned(), scenes.to_string(), format!("{ours:.1?}")];
        if fault.slip == Slip::Odds {
            let theirs = on_threads(1, || catch_by_sampling(fault, scenes));
            ratios.push(theirs.div_duration_f64(ours));
            row.extend([format!("{theirs:.1?}"), format!("{:.0}", theirs.div_duration_f64(ours))]);
        }
        catches.push((scenes as f64, ours.as_secs_f64() * 1000.0));
        rows.push(row);
    }
    let (scenes, times): (Vec<f64>, Vec<f64>) = catches.into_iter().unzip();
    println!(
        "{}\n{} faults; the median catch takes {} scenes and {:.1} ms\n",
        columns(&rows),
        times.len(),
        median(scenes),
        median(times.clone())
    );
    median(ratios)
}

/// The number of scenes up to the first difference, and the time to draw and check them.
fn catch(fault: Fault) -> (usize, Duration) {
    let plan = Plan { scenes: Plan::SCENES_OF_OUR_OWN, ..Plan::default() };
    let (mut judge, supply) = (
        Judge::new(Box::new(fault.plant()), plan.effort()).expect("it declares what the engine does"),
        Supply::after_suite(&plan, fault.plant().declares()),
    );
    let (found, time) =
        timed(|| supply.flatten().position(|case| !judge.first_step(&case).charges.is_empty()));
    (1 + found.expect("the default check catches every fault"), time)
}

/// A later scene may show the fault more plainly, so it looks on to four times as far as the first.
fn catch_by_sampling(fault: Fault, first: usize) -> Duration {
    let (plan, mut subject, mut model) = (Plan::default(), fault.plant(), Model::corrected());
    let mut odds = |case: &Case, effort| {
        model
            .odds(&case.scene, &case.actions[0], effort)
            .ok()
            .zip(subject.odds(&case.scene, &case.actions[0], effort).ok())
    };
    let (mut per_sample, mut best) = (Duration::ZERO, Duration::MAX);
    for (tried, case) in (1..=4 * first).zip(Supply::after_suite(&plan, fault.plant().declares()).flatten()) {
        per_sample +=
            timed(|| odds(&case, Effort { paths: 0, samples: TRIAL_SAMPLES, seed: 0 })).1 / TRIAL_SAMPLES;
        let exact = odds(&case, plan.effort()).filter(|(right, wrong)| right.is_exact() && wrong.is_exact());
        if let Some(samples) = exact.and_then(|(right, wrong)| samples_needed(&right, &wrong, tried)) {
            best = best.min(per_sample.mul_f64(samples));
        }
    }
    best
}

/// For a test of two proportions on the outcome that differs most plainly, where `scenes` share the false alarms.
fn samples_needed(right: &Odds, wrong: &Odds, scenes: usize) -> Option<f64> {
    let deviations = |tail: f64| -Normal::standard().inverse_cdf(tail);
    let (alarm, power) = (deviations(FALSE_ALARMS / 2.0 / scenes as f64), deviations(1.0 - POWER));
    let [right, wrong] = &views(right, wrong, None);
    let shares = right
        .results()
        .chain(wrong.results())
        .map(|outcome| [right, wrong].map(|odds| odds.of_result(outcome).approximate()));
    let needed = shares.filter(|[p, q]| p != q).map(|[p, q]| {
        let pooled = p.midpoint(q);
        let spread =
            alarm * (2.0 * pooled * (1.0 - pooled)).sqrt() + power * (p * (1.0 - p) + q * (1.0 - q)).sqrt();
        (spread / (p - q)).powi(2).ceil()
    });
    needed.min_by(f64::total_cmp)
}
