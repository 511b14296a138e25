//! How soon each planted fault is caught, and how soon a good sampler catches those in the odds.
//!
//! Both go through the default check's scenes in order, on one thread, once its sweeps are made. The sampler takes one
//! run where a step rolls no dice. Elsewhere it doubles its samples of the model and the subject up to a budget, and
//! stops at the first difference. It is run with each budget and given its best time, which no real test could have.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use faults::{Fault, Slip};
use model::Model;
use properties::Plan;
use properties::check::judge::Judge;
use properties::compare::views;
use properties::generate::Supply;
use properties::present::text::columns;
use scene::{Case, Effort, Subject};
use statrs::distribution::{ContinuousCDF, Normal};

use crate::{median, on_threads, timed};

/// For each test of one outcome's two shares. A run that makes 10,000 has one in a million.
const FALSE_ALARMS: f64 = 1e-10;
/// The most samples that one scene gets.
const BUDGETS: [u32; 4] = [1 << 8, 1 << 11, 1 << 14, 1 << 17];
const FIRST_SAMPLES: u32 = 16;
/// A scene that has shown one outcome this often on both sides is taken for certain.
const SAMPLES_FOR_CERTAINTY: u32 = 128;
/// A sampler that has taken this many times as long as the exact check is stopped, and credited with a catch.
const PATIENCE: u32 = 200;

pub fn against_exact_odds() -> f64 {
    let mut rows = vec![["fault", "claim", "scenes", "time", "sampling", "ratio"].map(String::from).to_vec()];
    let (mut catches, mut ratios) = (Vec::new(), Vec::new());
    for fault in faults::all() {
        let (scenes, ours) = on_threads(1, || catch(fault));
        let mut row =
            vec![fault.name.to_owned(), fault.claim.to_owned(), scenes.to_string(), format!("{ours:.1?}")];
        if fault.slip == Slip::Odds {
            let theirs = on_threads(1, || catch_by_sampling(fault, ours * PATIENCE));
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

/// The best time of any budget, and at most `patience`.
fn catch_by_sampling(fault: Fault, patience: Duration) -> Duration {
    let plan = Plan { scenes: Plan::SCENES_OF_OUR_OWN, ..Plan::default() };
    BUDGETS.into_iter().fold(patience, |best, budget| {
        let (mut subject, mut model) = (fault.plant(), Model::corrected());
        let (supply, started) = (Supply::after_suite(&plan, subject.declares()), Instant::now());
        let mut cases = supply.flatten().take_while(|_| started.elapsed() < best);
        let has_caught = cases.any(|case| samples_differ([&mut model, &mut subject], &case, budget));
        if has_caught { started.elapsed().min(best) } else { best }
    })
}

fn samples_differ(mut sides: [&mut dyn Subject; 2], case: &Case, budget: u32) -> bool {
    let alarm = -Normal::standard().inverse_cdf(FALSE_ALARMS / 2.0);
    let (mut counts, mut taken) = (HashMap::<_, [f64; 2]>::new(), 0);
    while taken < budget && (counts.len() > 1 || taken < SAMPLES_FOR_CERTAINTY) {
        let samples = taken.max(FIRST_SAMPLES);
        let [Ok(right), Ok(wrong)] = [0, 1].map(|side| {
            let effort = Effort { paths: 1, samples, seed: u64::from(2 * taken) + side as u64 };
            sides[side].odds(&case.scene, &case.actions[0], effort)
        }) else {
            return false;
        };
        let shares = views(&right, &wrong, None);
        if right.is_exact() && wrong.is_exact() {
            return shares[0] != shares[1];
        }
        for (side, odds) in shares.iter().enumerate() {
            for (outcome, share) in odds.iter() {
                counts.entry(outcome.clone()).or_default()[side] += share.approximate() * f64::from(samples);
            }
        }
        taken += samples;
        // The test of two proportions, for samples of one size.
        let is_apart = |&[one, other]: &[f64; 2]| {
            let variance = (one + other) * (1.0 - one.midpoint(other) / f64::from(taken));
            (one - other).abs() > alarm * variance.max(0.0).sqrt() + 0.5
        };
        if counts.values().any(is_apart) {
            return true;
        }
    }
    false
}
