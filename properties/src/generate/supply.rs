//! The scenes of a run, in an order that only the plan decides.

use std::hash::BuildHasher;

use fastbloom::BloomFilter;
use model::claims::Page;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;
use rustc_hash::FxBuildHasher;
use scene::{Abilities, Case, Ruleset};

use super::trial::{bears_on, is_affordable};
use super::{cases, has_page, stray, sweep};
use crate::{Plan, suite};

/// Scenes are drawn in runs of this many from one seed, so that threads can share the work.
const RUN: u64 = 64;
/// Batches start at one run, so that an early difference is found early, and double up to this.
const MOST_RUNS_IN_A_BATCH: u64 = 64;
/// A few scenes have thousands of roll paths, and would take most of a long run. After this many draws, a scene is
/// kept with a chance that falls with its paths. None is ruled out.
const DRAWS_AT_ANY_COST: u64 = 50_000;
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
    /// The suite's scenes that are still to come, which go before any that are drawn.
    suite: std::vec::IntoIter<suite::Line>,
    suite_size: u64,
    lanes: Vec<Lane>,
    /// Whose turn each draw is, and which of that lane's turns in the round.
    round: Vec<(usize, u64)>,
    /// A filter, to keep memory small. It never lets a scene through twice, and seldom holds back a new one.
    seen: BloomFilter<FxBuildHasher>,
    distinct: u64,
    runs: u64,
}

impl<'a> Supply<'a> {
    /// The suite's scenes for this plan and a subject with these abilities, and then drawn ones.
    pub fn after_suite(plan: &'a Plan, declared: Abilities) -> Self {
        let suite = if plan.strays { Vec::new() } else { suite::select(plan, &declared) };
        Self { suite_size: suite.len() as u64, suite: suite.into_iter(), ..Self::new(plan, declared) }
    }

    /// How many scenes the suite has for the plan, whether or not the plan has room for them.
    pub fn suite_size(&self) -> u64 {
        self.suite_size
    }

    /// Whether the subject declares so little that draws hardly give a new scene any more.
    pub fn has_run_out(&self) -> bool {
        self.distinct < self.plan.scenes && self.runs * RUN > 50_000 + 100 * self.distinct
    }

    /// Drawn scenes alone.
    pub fn new(plan: &'a Plan, declared: Abilities) -> Self {
        let room = plan.scenes.clamp(1 << 20, 1 << 30) as usize;
        let seen = BloomFilter::with_false_pos(1e-3).hasher(FxBuildHasher).expected_items(room);
        let (suite, lanes, round) = Default::default();
        Self { plan, declared, suite, suite_size: 0, lanes, round, seen, distinct: 0, runs: 0 }
    }

    /// The sweeps take a while to make, and a short run never gets past the suite.
    fn lay_lanes(&mut self) {
        let (plan, rulesets) = (self.plan, self.plan.rulesets(&self.declared));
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
        self.round = round.filter(|&(lane, turn)| turn < lanes[lane].turns).collect();
        self.lanes = lanes;
    }

    /// Counts a scene, and gives it back if it is this shard's.
    fn deal(&mut self, case: Case) -> Option<Case> {
        self.distinct += 1;
        self.plan.shard.holds(self.distinct - 1).then_some(case)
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
            let swept = sweep
                .get((turn / SWEEP_EVERY) as usize)
                .filter(|_| turn.is_multiple_of(SWEEP_EVERY))
                .cloned();
            let mut case = swept.or_else(|| Some(strategies[lane].new_tree(&mut runner).ok()?.current()))?;
            if self.plan.strays {
                case = stray(case, self.plan.seed.rotate_left(32) ^ index);
            }
            case.actions.retain(|action| self.declared.can_do(&case.scene, action));
            let wanted =
                case.actions.first().is_some_and(|first| self.declared.want_in(&case.scene, first).is_none())
                    && (self.plan.strays || bears_on(*page, &case))
                    && (index < DRAWS_AT_ANY_COST || is_affordable(&case, index));
            wanted.then(|| (FxBuildHasher.hash_one(&case), case))
        };
        (run * RUN..(run + 1) * RUN).filter_map(draw).collect()
    }
}

impl Iterator for Supply<'_> {
    type Item = Vec<Case>;

    fn next(&mut self) -> Option<Vec<Case>> {
        let wanted = self.plan.scenes - self.distinct;
        if wanted > 0 && self.suite.len() > 0 {
            let count = self.distinct.clamp(RUN, RUN * MOST_RUNS_IN_A_BATCH).min(wanted);
            let lines: Vec<suite::Line> = self.suite.by_ref().take(count as usize).collect();
            let cases: Vec<Case> = lines.par_iter().map(suite::Line::case).collect();
            cases.iter().for_each(|case| _ = self.seen.insert_hash(FxBuildHasher.hash_one(case)));
            return Some(cases.into_iter().filter_map(|case| self.deal(case)).collect());
        }
        if wanted > 0 && self.runs == 0 {
            self.lay_lanes();
        }
        if wanted == 0 || self.lanes.is_empty() || self.has_run_out() {
            return None;
        }
        let runs = self.runs..self.runs + self.runs.clamp(1, MOST_RUNS_IN_A_BATCH).min(wanted.div_ceil(RUN));
        self.runs = runs.end;
        let drawn: Vec<_> = runs.into_par_iter().map(|run| self.draw_run(run)).collect();

        let mut batch = Vec::new();
        for (fingerprint, case) in drawn.into_iter().flatten() {
            if self.distinct < self.plan.scenes && !self.seen.insert_hash(fingerprint) {
                batch.extend(self.deal(case));
            }
        }
        Some(batch)
    }
}
