//! Decides whether sampled odds differ, with a bound on false alarms.

use std::hash::Hash;

use scene::{Effort, Fraction, MAX_RESULTS, Odds};

/// The most likely it is that one sampled comparison of equal odds reports a difference. It is low enough
/// that ten million of them together stay under one in a million.
pub const FALSE_ALARM: f64 = 1e-13;

/// The ways that one comparison looks at its outcomes, which share its chance of a false alarm.
const VIEWS: f64 = 2.0;

/// How often an error of more than the [`margin`] may be missed.
const MISS: f64 = 0.01;

/// The few samples that a certainty gets can miss an error of nearly this size.
const LEAST_UNMISSABLE: f64 = 0.15;

/// Whether two sets of odds differ: in any way if both are exact, and otherwise beyond chance.
///
/// Each result's count gets a Chernoff bound, and the union bound adds them up. Against exact odds a count
/// is binomial. Between two samples it is hypergeometric once their pool is given, which the same bound
/// covers.
pub fn differ<T: Hash + Eq>(ours: &Odds<T>, theirs: &Odds<T>) -> bool {
    let results = || ours.results().chain(theirs.results());
    let threshold = threshold(ours, theirs);
    let share = |odds: &Odds<T>, result| odds.of_result(result).approximate();
    results().any(|result| {
        let surprise = match (ours.samples.map(f64::from), theirs.samples.map(f64::from)) {
            (None, None) => return ours.of_result(result) != theirs.of_result(result),
            (None, Some(samples)) => samples * divergence(share(theirs, result), share(ours, result)),
            (Some(samples), None) => samples * divergence(share(ours, result), share(theirs, result)),
            (Some(here), Some(there)) => {
                let (hits, pooled) =
                    (here * share(ours, result), here * share(ours, result) + there * share(theirs, result));
                pooled * divergence(hits / pooled, here / (here + there))
            }
        };
        surprise > threshold
    })
}

/// The largest error in one result's probability that comparing these could miss: any larger one is caught at least
/// 99 times in 100. It is zero if both are exact.
///
/// Pinsker's inequality gives the gap between two shares that [`differ`] always takes for a difference, and
/// Hoeffding's how far chance can narrow a true gap.
pub fn margin<T>(ours: &Odds<T>, theirs: &Odds<T>) -> f64 {
    let (threshold, doubt) = (threshold(ours, theirs), (1.0 / MISS).ln());
    let margin = match (ours.samples.map(f64::from), theirs.samples.map(f64::from)) {
        (None, None) => 0.0,
        // Against a certainty, one sample of anything else is a difference.
        (None, Some(samples)) if ours.results().len() == 1 => 1.0 - MISS.powf(1.0 / samples),
        (None, Some(samples)) | (Some(samples), None) => {
            (threshold.sqrt() + doubt.sqrt()) / (2.0 * samples).sqrt()
        }
        (Some(here), Some(there)) => {
            let (pool, spread) = (here + there, 1.0 / here + 1.0 / there);
            (threshold * pool / 2.0).sqrt() * spread + (doubt * spread / 2.0).sqrt()
        }
    };
    margin.min(1.0)
}

/// Whether two sets of odds differ by so much that any samples of that size would show it.
pub fn is_unmissable<T: Hash + Eq>(ours: &Odds<T>, theirs: &Odds<T>) -> bool {
    if !ours.is_sampled() && !theirs.is_sampled() {
        return ours != theirs;
    }
    let impossible = theirs.that(|result| ours.is_exact() && ours.of_result(result) == Fraction::ZERO);
    let margin = margin(ours, theirs).max(LEAST_UNMISSABLE);
    impossible.approximate() > margin || widest_gap(ours, theirs) > 2.0 * margin
}

/// The most that the two differ by, in the probability of one result.
pub fn widest_gap<T: Hash + Eq>(ours: &Odds<T>, theirs: &Odds<T>) -> f64 {
    let gap = |result| (ours.of_result(result).approximate() - theirs.of_result(result).approximate()).abs();
    ours.results().chain(theirs.results()).map(gap).fold(0.0, f64::max)
}

/// How many samples of `theirs` would all but surely differ from `ours`. It is 0 if they have a result that cannot be.
pub fn samples_to_show<T: Hash + Eq>(ours: &Odds<T>, theirs: &Odds<T>) -> u32 {
    let gap =
        |result| divergence(theirs.of_result(result).approximate(), ours.of_result(result).approximate());
    let widest = ours.results().chain(theirs.results()).map(gap).fold(0.0, f64::max);
    (3.0 * threshold(ours, theirs) / widest).ceil() as u32
}

/// The complaint against odds that rest on fewer samples than were asked for, and so could show nothing. Sampling
/// may stop once it has met [`MAX_RESULTS`].
pub fn too_few_samples(odds: &Odds, effort: Effort) -> Option<String> {
    let samples =
        odds.samples.filter(|&samples| samples < effort.samples && odds.results().len() < MAX_RESULTS)?;
    Some(format!("it was asked for {} samples, and gave {samples}", effort.samples))
}

/// How surprising one result's count must be.
fn threshold<T>(ours: &Odds<T>, theirs: &Odds<T>) -> f64 {
    (2.0 * VIEWS * (ours.results().len() + theirs.results().len()) as f64 / FALSE_ALARM).ln()
}

/// The Kullback-Leibler divergence of a coin that was `seen` from one that was `expected`.
fn divergence(seen: f64, expected: f64) -> f64 {
    let term = |seen: f64, expected: f64| if seen <= 0.0 { 0.0 } else { seen * (seen / expected).ln() };
    term(seen, expected) + term(1.0 - seen, 1.0 - expected)
}
