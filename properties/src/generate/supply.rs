//! The scenes of a run, in an order that only the plan decides.

use std::hash::BuildHasher;

use model::Model;
use model::claims::Page;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashSet};
use scene::{Abilities, Case, Random, Rules, Ruleset};

use super::{cases, has_page, sweep};
use crate::Plan;

/// Scenes are drawn in runs of this many from one seed, so that threads can share the work.
const RUN: u64 = 64;
const RUNS_IN_A_BATCH: u64 = 32;
/// Every third scene is from a sweep, until those are used up.
const SWEEP_EVERY: u64 = 3;

/// A complete ruleset's page gets this many turns for each of a partial one's.
const TURNS: u64 = 24;

/// One page of one ruleset.
struct Lane {
    page: Page,
    rules: Ruleset,
    sweep: Vec<Case>,
    turns: u64,
}

/// Batches of distinct scenes, each of which the subject declares and uses a claim of its page. Pages take
/// turns, so that none is starved.
pub struct Supply<'a> {
    plan: &'a Plan,
    declared: Abilities,
    lanes: Vec<Lane>,
    /// Whose turn each draw is, and which of that lane's turns in the round.
    round: Vec<(usize, u64)>,
    seen: FxHashSet<u64>,
    runs: u64,
}

impl<'a> Supply<'a> {
    /// The scenes of this plan, for a subject with these abilities.
    pub fn new(plan: &'a Plan, declared: Abilities) -> Self {
        let rulesets = plan.rulesets(&declared);
        let wanted = rulesets.iter().flat_map(|rules| Page::ALL.iter().map(move |&page| (page, rules)));
        let wanted: Vec<_> =
            wanted.filter(|&(page, rules)| plan.covers(page) && has_page(page, rules)).collect();
        let lane = |(page, rules): (Page, Ruleset)| {
            let mut sweep = sweep(page, rules);
            sweep.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(plan.seed));
            Lane { page, rules, sweep, turns: if rules.is_complete() { TURNS } else { 1 } }
        };
        let lanes: Vec<Lane> = wanted.into_par_iter().map(lane).collect();
        let round = (0..TURNS).flat_map(|turn| (0..lanes.len()).map(move |lane| (lane, turn)));
        let round = round.filter(|&(lane, turn)| turn < lanes[lane].turns).collect();
        Self { plan, declared, lanes, round, seen: FxHashSet::default(), runs: 0 }
    }

    fn draw_run(&self, run: u64) -> Vec<(u64, Case)> {
        let seed =
            Xoshiro256PlusPlus::seed_from_u64(self.plan.seed.rotate_left(32) ^ run).random::<[u8; 16]>();
        let config = Config { failure_persistence: None, ..Config::default() };
        let mut runner = TestRunner::new_with_rng(config, TestRng::from_seed(RngAlgorithm::XorShift, &seed));
        let strategies: Vec<_> = self.lanes.iter().map(|lane| cases(lane.page, lane.rules)).collect();
        let length = self.round.len() as u64;
        let draw = |index: u64| {
            let (lane, turn) = self.round[(index % length) as usize];
            let Lane { page, sweep, turns, .. } = &self.lanes[lane];
            let turn = index / length * turns + turn;
            let swept = sweep.get((turn / SWEEP_EVERY) as usize).filter(|_| turn % SWEEP_EVERY == 0).cloned();
            let mut case = swept.or_else(|| Some(strategies[lane].new_tree(&mut runner).ok()?.current()))?;
            case.actions.retain(|action| self.declared.cover(case.scene.rules, action));
            (!case.actions.is_empty() && bears_on(*page, &case))
                .then(|| (FxBuildHasher.hash_one(&case), case))
        };
        (run * RUN..(run + 1) * RUN).filter_map(draw).collect()
    }
}

/// Whether a trial run of the first step uses a claim of the page. One that the model declines is kept, to
/// be counted as unsupported.
fn bears_on(page: Page, case: &Case) -> bool {
    let mut model = Model::corrected();
    model.step(&case.scene, &case.actions[0], &mut Random::new(0)).is_err()
        || model.reached.iter().any(|claim| claim.page() == page)
}

impl Iterator for Supply<'_> {
    type Item = Vec<Case>;

    fn next(&mut self) -> Option<Vec<Case>> {
        let wanted = self.plan.scenes - self.seen.len() as u64;
        // A subject may declare so little that its scenes run out.
        if wanted == 0 || self.lanes.is_empty() || self.runs * RUN > 50_000 + 100 * self.seen.len() as u64 {
            return None;
        }
        let runs = self.runs..self.runs + RUNS_IN_A_BATCH.min(wanted.div_ceil(RUN));
        self.runs = runs.end;
        let drawn: Vec<_> = runs.into_par_iter().map(|run| self.draw_run(run)).collect();

        let mut batch = Vec::new();
        for (fingerprint, case) in drawn.into_iter().flatten() {
            let ordinal = self.seen.len() as u64;
            if ordinal < self.plan.scenes && self.seen.insert(fingerprint) && self.plan.shard.holds(ordinal) {
                batch.push(case);
            }
        }
        Some(batch)
    }
}
