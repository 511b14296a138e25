//! A whole check: many scenes, on all cores, with the same result for any number of threads.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};

use model::claims::{Claim, Page};
use rayon::prelude::*;
use scene::{Case, Effort, Refusal, Ruleset, Subject};

use crate::compare::{Contrast, FALSE_ALARM, contrast};
use crate::generate::Supply;
use crate::judge::{Charge, Hearing, Judge, Ruling};
use crate::laws::LAWS;
use crate::shrink::shrink;
use crate::{Difference, Report, Uncompared};

/// What to check.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The ruleset.
    pub rules: Ruleset,
    /// One page, in place of all.
    pub only: Option<Page>,
    /// How many distinct scenes to draw.
    pub scenes: u64,
    /// The seed that they are drawn from.
    pub seed: u64,
    /// With more roll paths than this, a step is sampled.
    pub paths: u64,
    /// How many samples it then gets.
    pub samples: u32,
    /// Which part of the scenes to take, from 1, and of how many.
    pub shard: (u64, u64),
    /// Cases to check in place of drawn ones.
    pub cases: Vec<Case>,
}

impl Default for Plan {
    fn default() -> Self {
        let rules = Ruleset::default();
        Self {
            rules,
            only: None,
            scenes: 120_000,
            seed: 0,
            paths: 5_000,
            samples: 2000,
            shard: (1, 1),
            cases: Vec::new(),
        }
    }
}

impl Plan {
    /// The effort for each step.
    pub fn effort(&self) -> Effort {
        Effort { paths: self.paths, samples: self.samples, seed: self.seed }
    }
}

/// Starts one copy of a subject. A run starts one for each thread.
pub type Start<'a> = dyn Fn() -> Result<Box<dyn Subject + Send>, Refusal> + Sync + 'a;

/// A subject that fails this often with no answer in between is not asked again.
const PATIENCE: u32 = 8;

/// Checks a subject, calling `progress` as each scene is done. It fails only if the subject cannot start.
pub fn run(name: &str, start: &Start, plan: &Plan, progress: &(dyn Fn() + Sync)) -> Result<Report, Refusal> {
    let threads = if plan.cases.len() == 1 { 1 } else { rayon::current_num_threads() };
    let judges = (0..threads).into_par_iter().map(|_| Ok(Mutex::new(Judge::new(start()?, plan.effort()))));
    let bench = Bench { judges: judges.collect::<Result<_, _>>()?, failures_in_a_row: AtomicU32::new(0) };
    let declared = bench.with_judge(|judge| judge.abilities.clone());

    let mut tally = Tally::new(
        Report { subject: name.to_owned(), declared: declared.clone(), ..Report::default() },
        plan,
    );
    let batches: Box<dyn Iterator<Item = Vec<Case>>> = match plan.cases.is_empty() {
        true => Box::new(Supply::new(plan, declared)),
        false => Box::new([plan.cases.clone()].into_iter()),
    };
    for cases in batches {
        let hear = |case| bench.hear(case).inspect(|_| progress());
        let hearings: Vec<Option<Hearing>> = cases.par_iter().with_max_len(8).map(hear).collect();
        tally.report.abandoned = hearings.iter().any(Option::is_none);
        cases
            .iter()
            .zip(hearings)
            .for_each(|(case, hearing)| hearing.into_iter().for_each(|hearing| tally.add(case, hearing)));
        if tally.report.abandoned {
            break;
        }
    }
    Ok(tally.finish(&bench))
}

/// A judge for each thread.
struct Bench {
    judges: Vec<Mutex<Judge>>,
    failures_in_a_row: AtomicU32,
}

impl Bench {
    fn with_judge<T>(&self, work: impl FnOnce(&mut Judge) -> T) -> T {
        let index = rayon::current_thread_index().unwrap_or(0) % self.judges.len();
        work(&mut self.judges[index].lock().expect("a judge catches its subject's panics"))
    }

    fn hear(&self, case: &Case) -> Option<Hearing> {
        if self.failures_in_a_row.load(Ordering::Relaxed) >= PATIENCE {
            return None;
        }
        let hearing = self.with_judge(|judge| judge.hear(case));
        match hearing.ruling {
            Ruling::Refused(Refusal::Crashed(_) | Refusal::TimedOut(_), _) => {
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

/// A subject may word every refusal differently, so only this many reasons are kept apart.
const MOST_REASONS: usize = 100;

struct Tally {
    report: Report,
    claims: Vec<u64>,
    laws: Vec<u64>,
    differences: BTreeMap<Charge, ((usize, usize), Difference)>,
    refusals: BTreeMap<(bool, Refusal), Uncompared>,
}

impl Tally {
    fn new(mut report: Report, plan: &Plan) -> Self {
        (report.rules, report.seed) = (plan.rules, plan.seed);
        let in_play =
            |claim: &Claim| claim.is_runnable() && plan.only.is_none_or(|page| claim.page() == page);
        report.claims = Claim::all().filter(in_play).map(|claim| (claim, 0)).collect();
        let (claims, laws) = (vec![0; Claim::all().count()], vec![0; LAWS.len()]);
        Self { report, claims, laws, differences: BTreeMap::new(), refusals: BTreeMap::new() }
    }

    fn add(&mut self, case: &Case, hearing: Hearing) {
        let report = &mut self.report;
        report.scenes += 1;
        report.steps += hearing.steps;
        report.false_alarm_bound += hearing.sampled_steps as f64 * FALSE_ALARM;
        match hearing.ruling {
            Ruling::Refused(refusal, step) => return self.refuse(false, refusal, &step),
            Ruling::OutsideModel(reason) => return self.refuse(true, Refusal::Unsupported(reason), case),
            Ruling::Agrees => report.steps_not_taken += case.actions.len() as u64 - hearing.steps,
            Ruling::Differs(charges, step) => {
                charges.iter().for_each(|&charge| self.differ(charge, charges.len(), &step))
            }
        }
        let report = &mut self.report;
        *(if hearing.sampled_steps == 0 { &mut report.exact } else { &mut report.sampled }) += 1;
        let mut last_page = None;
        for claim in hearing.reached.iter() {
            self.claims[claim.index()] += 1;
            if last_page.replace(claim.page()) != Some(claim.page()) {
                *report.pages.entry(claim.page()).or_default() += 1;
            }
        }
        self.laws
            .iter_mut()
            .enumerate()
            .for_each(|(index, count)| *count += hearing.laws_applied >> index & 1);
    }

    /// Keeps the case that has the fewest other charges, and then the least in it.
    fn differ(&mut self, charge: Charge, charges: usize, case: &Case) {
        let scene = &case.scene;
        let clutter =
            (charges, scene.monsters.len() + scene.traps.len() + usize::from(scene.hero.form.is_some()));
        let (least, difference) = self.differences.entry(charge).or_insert_with(|| {
            let (Charge { claim, law }, first_after, contrast) =
                (charge, self.report.scenes, Contrast::default());
            (
                clutter,
                Difference {
                    claim,
                    law,
                    scenes: 0,
                    first_after,
                    case: case.clone(),
                    contrast,
                    file: None,
                    replay: None,
                },
            )
        });
        difference.scenes += 1;
        if clutter < *least {
            (*least, difference.case) = (clutter, case.clone());
        }
    }

    fn refuse(&mut self, by_model: bool, refusal: Refusal, case: &Case) {
        let report = &mut self.report;
        *match refusal {
            Refusal::Unsupported(_) => &mut report.unsupported,
            Refusal::CouldNotSetUp(_) => &mut report.could_not_set_up,
            Refusal::Crashed(_) => &mut report.crashed,
            Refusal::TimedOut(_) => &mut report.timed_out,
        } += 1;
        let (key, alike) = ((by_model, refusal.clone()), std::mem::discriminant(&refusal));
        let kept = self.refusals.keys().filter(|(_, other)| std::mem::discriminant(other) == alike).count();
        if kept < MOST_REASONS || self.refusals.contains_key(&key) {
            self.refusals
                .entry(key)
                .or_insert_with(|| Uncompared { refusal, by_model, scenes: 0, case: case.clone() })
                .scenes += 1;
        }
    }

    fn finish(self, bench: &Bench) -> Report {
        let mut report = self.report;
        report.claims.iter_mut().for_each(|(claim, count)| *count = self.claims[claim.index()]);
        report.laws = LAWS.iter().map(|law| law.name).zip(self.laws).collect();
        report.differences = self
            .differences
            .into_par_iter()
            .map(|(charge, (_, found))| bench.work_up(charge, found))
            .collect();
        report.refusals = self.refusals.into_values().collect();
        report.refusals.sort_by_key(|entry| std::cmp::Reverse(entry.scenes));
        report
    }
}
