//! Keeps the steps that differ, and sorts them into findings.

mod grouping;
mod marks;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use model::claims::ClaimSet;
use scene::{Case, Ruleset, Scene, Verb};

use super::judge::{Charge, Sides, Step};
use crate::compare::Symptom;
use crate::{Finding, Mismatch};
use marks::{Marks, marks};

/// A subject may word every message differently, so past this many cells a new symptom is not told from the others.
const MOST_CELLS: usize = 5000;

/// Marks are slow to find, so they are taken from this many of a cell's steps, and this many scenes of the run.
const MARKED_STEPS: u64 = 20;
const BACKGROUND: usize = 1000;

/// The steps that differ, in cells of those that are alike.
#[derive(Default)]
pub struct Cells {
    cells: BTreeMap<Likeness, Steps>,
    /// The run's first scenes, right or wrong, which tell what is rare in it.
    background: Vec<Scene>,
}

/// What the steps of a cell have in common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    /// Whether the baseline accepts them.
    known: bool,
    /// One claim if they differ from the model, and then the laws that they break.
    charges: Vec<Charge>,
    follows_the_page: bool,
    /// Whether the subject says the last thing that the game does, and so did not stop short.
    has_the_last_word: bool,
    verb: Verb,
    symptom: Symptom,
}

struct Steps {
    count: u64,
    first_after: u64,
    /// The claims that every one of them used.
    used: ClaimSet,
    /// The marks that they have in common.
    marks: Marks,
    plainest: Example,
}

/// A step that could stand for its cell.
struct Example {
    /// The claims that it differs under, its ruleset, and the things in its scene.
    clutter: (usize, Ruleset, usize),
    case: Case,
    given: Option<Case>,
    objection: Option<&'static str>,
}

/// How a step came to be judged, and what the baseline makes of it.
pub struct Circumstances<'a> {
    /// How many scenes the run had tried.
    pub after: u64,
    /// The user's own case that it is a step of.
    pub given: Option<&'a Case>,
    pub known: bool,
    pub objection: Option<&'static str>,
}

type Cell<'a> = (&'a Likeness, &'a Steps);

impl Cells {
    /// Takes note of a scene of the run, whatever its verdict.
    pub fn notice(&mut self, scene: &Scene) {
        if self.background.len() < BACKGROUND {
            self.background.push(scene.clone());
        }
    }

    pub fn add(&mut self, step: &Step, Circumstances { after, given, known, objection }: Circumstances) {
        let (scene, verb, follows_the_page) = (&step.scene, step.action.verb(), step.follows_the_page);
        let has_the_last_word = step.sides.as_deref().is_some_and(Sides::end_alike);
        let things = scene.monsters.len() + scene.traps.len() + usize::from(scene.hero.form.is_some());
        let clutter = (step.claims_charged(), scene.rules, things);
        let example = || Example { clutter, case: step.case(), given: given.cloned(), objection };
        // Two claims are charged only where each is a mistake of its own. The laws go with the first.
        let (claims, mut laws): (Vec<Charge>, _) =
            step.charges.iter().partition(|charge| charge.law.is_none());
        let mut lists: Vec<Vec<Charge>> = claims.into_iter().map(|claim| vec![claim]).collect();
        match lists.first_mut() {
            Some(first) => first.append(&mut laws),
            None => lists.extend(laws.into_iter().map(|law| vec![law])),
        }
        for charges in lists {
            let mut likeness = Likeness {
                known,
                charges,
                follows_the_page,
                has_the_last_word,
                verb,
                symptom: step.symptom.clone(),
            };
            if self.cells.len() >= MOST_CELLS && !self.cells.contains_key(&likeness) {
                likeness.symptom = Symptom::default();
            }
            let first = || Steps {
                count: 0,
                first_after: after,
                used: step.used,
                marks: marks(scene),
                plainest: example(),
            };
            let steps = self.cells.entry(likeness).or_insert_with(first);
            if (1..MARKED_STEPS).contains(&steps.count) {
                steps.marks = &steps.marks & &marks(scene);
            }
            steps.count += 1;
            steps.used = steps.used.iter().filter(|&claim| step.used.contains(claim)).collect();
            if clutter < steps.plainest.clutter {
                steps.plainest = example();
            }
        }
    }

    pub fn has_new_faults(&self) -> bool {
        self.cells.keys().any(|likeness| !likeness.known)
    }

    /// The findings, from the one that explains most, and what differs under each claim and law in each of them.
    pub fn sort_out(&self) -> (Vec<Finding>, Vec<Mismatch>) {
        let commonplace =
            if self.cells.len() > 1 { marks::commonplace(&self.background) } else { Marks::new() };
        let mut groups = grouping::by_cause(self.cells.iter(), &commonplace);
        groups.sort_by_key(|group| (group[0].0.known, Reverse(count(group))));
        let blamed: ClaimSet = groups.iter().map(|group| group[0].0.charges[0].claim).collect();
        let mut mismatches = Vec::new();
        let finding = |group: &Vec<Cell>| {
            let charges = group.iter().flat_map(|(likeness, _)| &likeness.charges);
            let first = mismatches.len();
            mismatches.extend(
                charges.unique_by(|charge| charge.name()).map(|&charge| mismatch(charge, group, blamed)),
            );
            Finding { scenes: count(group), differences: (first..mismatches.len()).collect() }
        };
        (groups.iter().map(finding).collect(), mismatches)
    }
}

fn count(cells: &[Cell]) -> u64 {
    cells.iter().map(|(_, steps)| steps.count).sum()
}

/// What differs under one charge of a finding, shown by the plainest step that has its commonest gravest sign. A step
/// that keeps clear of the claims that other findings blame is preferred, since it cannot show their faults too.
fn mismatch(charge: Charge, group: &[Cell], blamed: ClaimSet) -> Mismatch {
    let cells =
        group.iter().copied().filter(|(likeness, _)| likeness.charges.contains(&charge)).collect_vec();
    let by_sign = cells.iter().copied().into_group_map_by(|(likeness, _)| likeness.symptom.0.first());
    let rank = |(Likeness { symptom, .. }, steps): &&Cell| {
        let (claims, rules, things) = steps.plainest.clutter;
        let others =
            steps.used.iter().filter(|&claim| claim != charge.claim && blamed.contains(claim)).count();
        (
            claims,
            symptom.0.is_empty(),
            others,
            Reverse(count(&by_sign[&symptom.0.first()])),
            rules,
            things,
            symptom.0.len(),
        )
    };
    let (likeness, Steps { plainest, .. }) =
        cells.iter().min_by_key(rank).expect("the charge came from a cell");
    let first_after = cells.iter().map(|(_, steps)| steps.first_after).min().unwrap_or_default();
    Mismatch {
        scenes: count(&cells),
        given: plainest.given.clone(),
        known: likeness.known,
        objection: plainest.objection,
        ..Mismatch::new(charge, plainest.case.clone(), first_after)
    }
}
