//! Sorts the steps that differ into findings, each of which is likely to have one cause.
//!
//! Blame gives a step a claim, but one slip can show under many claims, and one claim can hide two slips. So steps are
//! kept in cells by their charges and their symptom. A claim's cells that have a sign in common make a group, and a
//! group joins a larger one if most of its steps look like that one's.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use model::claims::{Claim, ClaimSet};
use scene::{Case, Ruleset};

use super::judge::{Charge, Step};
use crate::Mismatch;
use crate::compare::{Sign, Symptom, Way};
use crate::report::Finding;

/// A subject may word every message differently, so past this many cells a new symptom is not told from the others.
const MOST_CELLS: usize = 20_000;

#[derive(Default)]
pub struct Cells(BTreeMap<Likeness, Cell>);

/// What the steps of a cell have in common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    /// Whether the baseline accepts them.
    known: bool,
    /// One claim if they differ from the model, and then the laws that they break.
    charges: Vec<Charge>,
    symptom: Symptom,
}

struct Cell {
    steps: u64,
    first_after: u64,
    /// The claims that every step used.
    used: ClaimSet,
    plainest: Example,
}

/// A step that could stand for its cell.
struct Example {
    /// Its claims at fault, its signs, and the things in its scene.
    clutter: (usize, usize),
    case: Case,
    given: Option<Case>,
    objection: Option<&'static str>,
}

/// How a step came to be judged, and how it was taken.
pub struct Circumstances<'a> {
    /// How many scenes the run had tried.
    pub after: u64,
    /// The user's own case that it is a step of.
    pub given: Option<&'a Case>,
    pub known: bool,
    pub objection: Option<&'static str>,
}

type Group<'a> = Vec<(&'a Likeness, &'a Cell)>;

impl Cells {
    pub fn add(&mut self, step: &Step, Circumstances { after, given, known, objection }: Circumstances) {
        let scene = &step.scene;
        let things = scene.monsters.len() + scene.traps.len() + usize::from(scene.hero.form.is_some());
        let clutter = (step.claims_charged(), things);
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
            let mut likeness = Likeness { known, charges, symptom: step.symptom.clone() };
            if self.0.len() >= MOST_CELLS && !self.0.contains_key(&likeness) {
                likeness.symptom = Symptom::default();
            }
            let first = || Cell { steps: 0, first_after: after, used: step.used, plainest: example() };
            let cell = self.0.entry(likeness).or_insert_with(first);
            cell.steps += 1;
            cell.used = cell.used.iter().filter(|&claim| step.used.contains(claim)).collect();
            if clutter < cell.plainest.clutter {
                cell.plainest = example();
            }
        }
    }

    pub fn has_new_faults(&self) -> bool {
        self.0.keys().any(|likeness| !likeness.known)
    }

    /// The findings, from the one that explains most, and what differs under each claim and law in each of them.
    pub fn sort_out(&self) -> (Vec<Finding>, Vec<Mismatch>) {
        let by_charge = self.0.iter().chunk_by(|(likeness, _)| (likeness.known, likeness.charges[0]));
        let mut groups = by_charge.into_iter().flat_map(|(_, cells)| split(cells.collect())).collect_vec();
        groups.sort_by_key(|group| (group[0].0.charges[0].law.is_some(), Reverse(steps(group))));

        let mut merged: Vec<Group> = Vec::new();
        for group in groups {
            let kinship = |larger: &Group| {
                let is_kin = |&&cell: &&_| larger.iter().any(|&other| looks_like(cell, other));
                group.iter().filter(is_kin).map(|(_, cell)| cell.steps).sum::<u64>()
            };
            let nearest =
                merged.iter().map(kinship).enumerate().max_by_key(|&(place, kin)| (kin, Reverse(place)));
            match nearest.filter(|(_, kin)| 2 * kin >= steps(&group)) {
                Some((place, _)) => merged[place].extend(group),
                None => merged.push(group),
            }
        }
        merged.sort_by_key(|group| (group[0].0.known, Reverse(steps(group))));

        let mut mismatches = Vec::new();
        let finding = |group: &Group| {
            let charges =
                group.iter().flat_map(|(likeness, _)| &likeness.charges).unique_by(|charge| charge.name());
            let first = mismatches.len();
            mismatches.extend(charges.map(|&charge| mismatch(charge, group)));
            Finding { scenes: steps(group), differences: (first..mismatches.len()).collect() }
        };
        (merged.iter().map(finding).collect(), mismatches)
    }
}

fn steps(group: &Group) -> u64 {
    group.iter().map(|(_, cell)| cell.steps).sum()
}

/// Parts one charge's cells into those that are joined by chains of like signs. Each part starts with its largest cell.
fn split(cells: Group) -> Vec<Group> {
    let mut parts: Vec<Group> = Vec::new();
    for cell in cells {
        let shares_a_sign = |part: &mut Group| {
            part.iter().any(|(other, _)| may_share_a_cause(&cell.0.symptom, &other.symptom))
        };
        let joined = parts.extract_if(.., shares_a_sign).flatten().chain([cell]).collect();
        parts.push(joined);
    }
    parts.iter_mut().for_each(|part| part.sort_by_key(|(_, cell)| Reverse(cell.steps)));
    parts
}

fn may_share_a_cause(one: &Symptom, other: &Symptom) -> bool {
    one.0.is_empty()
        || other.0.is_empty()
        || one.0.iter().any(|sign| other.0.iter().any(|other| sign.is_like(other)))
}

/// Whether a cell's steps are likely to have the cause that another's have.
fn looks_like((ours, cell): (&Likeness, &Cell), (theirs, other): (&Likeness, &Cell)) -> bool {
    let (own, blamed) = (ours.charges[0], theirs.charges[0].claim);
    let in_both = || ours.symptom.0.intersection(&theirs.symptom.0);
    let is_foreign = |sign: &Sign| sign.message.is_some() && sign.way == Way::Needlessly;
    let rules = cell.plainest.case.scene.rules;
    ours.known == theirs.known
        && match own.law {
            Some(_) => theirs.charges.contains(&own) || cell.used.contains(blamed) || own.claim == blamed,
            None => {
                in_both().any(is_foreign)
                    || own.claim != blamed
                        && (cell.used.contains(blamed) || other.used.contains(own.claim))
                        && may_share_a_cause(&ours.symptom, &theirs.symptom)
                    || ours.symptom.is_an_omission()
                        && theirs.symptom.is_an_omission()
                        && share_a_function(own.claim, blamed, rules)
            }
        }
}

fn share_a_function(one: Claim, other: Claim, rules: Ruleset) -> bool {
    one.sources(rules).any(|place| other.sources(rules).contains(place))
}

/// What differs under one charge of a finding, shown by the plainest step with its commonest gravest sign.
fn mismatch(charge: Charge, group: &Group) -> Mismatch {
    let cells: Group =
        group.iter().copied().filter(|(likeness, _)| likeness.charges.contains(&charge)).collect();
    let by_sign = cells.iter().copied().into_group_map_by(|(likeness, _)| likeness.symptom.0.first());
    let rank = |(likeness, cell): &&(&Likeness, &Cell)| {
        let (claims, things) = cell.plainest.clutter;
        (claims, Reverse(steps(&by_sign[&likeness.symptom.0.first()])), things, likeness.symptom.0.len())
    };
    let (likeness, Cell { plainest, .. }) =
        cells.iter().min_by_key(rank).expect("the charge came from a cell");
    let first_after = cells.iter().map(|(_, cell)| cell.first_after).min().unwrap_or_default();
    Mismatch {
        scenes: steps(&cells),
        symptom: likeness.symptom.clone(),
        given: plainest.given.clone(),
        known: likeness.known,
        objection: plainest.objection,
        ..Mismatch::new(charge, plainest.case.clone(), first_after)
    }
}
