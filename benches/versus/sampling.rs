//! How soon each planted fault is caught, and how soon a good sampler catches those in the odds.
//!
//! Both go through the default check's scenes in order, on one thread. The sampler takes one run where a step rolls no
//! dice, and few where it keeps to one outcome. Elsewhere it doubles its samples of the model and the subject up to a
//! budget, and stops at the first difference. It is run with each budget and given its best time, which no real test
//! could have.

use std::hash::BuildHasher;
use std::time::{Duration, Instant};

use faults::{Fault, Slip};
use model::Model;
use properties::Plan;
use properties::check::judge::Judge;
use properties::generate::Supply;
use properties::present::text::columns;
use rustc_hash::{FxBuildHasher, FxHashMap};
use scene::{Case, Dice, Random, Refusal, Rules, Subject, enumerate};
use statrs::distribution::{ContinuousCDF, Normal};

use crate::{median, on_threads, timed};

/// For each test of one outcome's two shares. A run that makes 10,000 has one in a million.
const FALSE_ALARMS: f64 = 1e-10;
/// The most samples that one scene gets. The likeliest to be best is first, since it sets the time to beat.
const BUDGETS: [u32; 3] = [1 << 12, 1 << 9, 1 << 15];
const FIRST_SAMPLES: u32 = 16;
/// A scene that has shown one outcome this often on both sides is taken for certain.
const SAMPLES_FOR_CERTAINTY: u32 = 128;
/// A sampler that has taken this many times as long as the exact check is stopped, and credited with a catch.
const PATIENCE: u32 = 150;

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
    let (mut judge, supply) = (judge(fault, &plan), Supply::after_suite(&plan, fault.plant().declares()));
    let (found, time) =
        timed(|| supply.flatten().position(|case| !judge.first_step(&case).charges.is_empty()));
    (1 + found.expect("the default check catches every fault"), time)
}

fn judge(fault: Fault, plan: &Plan) -> Judge {
    Judge::new(Box::new(fault.plant()), plan.effort()).expect("it declares what the engine does")
}

/// The best time of any budget, and at most `patience`.
fn catch_by_sampling(fault: Fault, patience: Duration) -> Duration {
    let plan = Plan { scenes: Plan::SCENES_OF_OUR_OWN, ..Plan::default() };
    // The model and the engine may leave their messages open from different points, which is no catch.
    let is_wrong = |case: &Case| !judge(fault, &plan).first_step(case).charges.is_empty();
    BUDGETS.into_iter().fold(patience, |best, budget| {
        let (mut subject, mut model) = (fault.plant(), Model::corrected());
        let (supply, started) = (Supply::after_suite(&plan, subject.declares()), Instant::now());
        let mut cases = supply.flatten().take_while(|_| started.elapsed() < best);
        let has_caught = cases.any(|case| {
            samples_differ([&mut model, &mut subject], &case, budget) == Ok(true) && is_wrong(&case)
        });
        if has_caught { started.elapsed().min(best) } else { best }
    })
}

fn samples_differ(mut sides: [&mut dyn Rules; 2], case: &Case, budget: u32) -> Result<bool, Refusal> {
    let mut only_path = |side: usize| enumerate(1, |dice| run(sides[side], case, dice));
    if let (Some(right), Some(wrong)) = (only_path(0)?, only_path(1)?) {
        return Ok(right != wrong);
    }
    let alarm = -Normal::standard().inverse_cdf(FALSE_ALARMS / 2.0);
    let (mut dice, mut counts, mut taken) = (Random::new(0), FxHashMap::<u64, [f64; 2]>::default(), 0);
    while taken < budget && (counts.len() > 1 || taken < SAMPLES_FOR_CERTAINTY) {
        let samples = taken.max(FIRST_SAMPLES);
        for (side, rules) in sides.iter_mut().enumerate() {
            for _ in 0..samples {
                counts.entry(run(*rules, case, &mut dice)?).or_default()[side] += 1.0;
            }
        }
        taken += samples;
        // The test of two proportions, for samples of one size.
        let is_apart = |&[one, other]: &[f64; 2]| {
            let variance = (one + other) * (1.0 - one.midpoint(other) / f64::from(taken));
            (one - other).abs() > alarm * variance.sqrt()
        };
        if counts.values().any(is_apart) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// One run's outcome, as a hash. Where it leaves a field or a square undecided, only its messages count.
fn run(rules: &mut dyn Rules, case: &Case, dice: &mut dyn Dice) -> Result<u64, Refusal> {
    let outcome = rules.step(&case.scene, &case.actions[0], dice)?;
    Ok(match outcome.open.is_empty() && outcome.allowed.is_empty() {
        true => FxBuildHasher.hash_one(&outcome),
        false => FxBuildHasher.hash_one(&outcome.messages),
    })
}
