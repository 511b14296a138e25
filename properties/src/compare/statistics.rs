//! Decides whether sampled odds differ, with a bound on false alarms.

use std::hash::Hash;

use scene::Odds;

/// The most likely it is that one sampled comparison of equal odds reports a difference. It is low enough
/// that ten million of them together stay under one in a million.
pub const FALSE_ALARM: f64 = 1e-13;

/// The ways that one comparison looks at its outcomes, which share its chance of a false alarm.
const VIEWS: f64 = 2.0;

/// Whether two sets of odds differ: in any way if both are exact, and otherwise beyond chance.
///
/// Each result's count gets a Chernoff bound, and the union bound adds them up. Against exact odds a count
/// is binomial. Between two samples it is hypergeometric once their pool is given, which the same bound
/// covers.
pub fn differ<T: Hash + Eq>(ours: &Odds<T>, theirs: &Odds<T>) -> bool {
    let results = || ours.results().chain(theirs.results());
    let threshold = (2.0 * VIEWS * results().count() as f64 / FALSE_ALARM).ln();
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

/// The Kullback-Leibler divergence of a coin that was `seen` from one that was `expected`.
fn divergence(seen: f64, expected: f64) -> f64 {
    let term = |seen: f64, expected: f64| if seen <= 0.0 { 0.0 } else { seen * (seen / expected).ln() };
    term(seen, expected) + term(1.0 - seen, 1.0 - expected)
}
