//! Shares a subject's outcomes out among the model's, where some of those leave fields open.

use std::collections::VecDeque;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use scene::{Fraction, Odds, Outcome};

use super::fields::{Fields, field_of_square, is_reported};
use super::stand_in;

/// One of the model's outcomes, and what it asks of a subject's.
struct Pattern<'a> {
    outcome: &'a Outcome,
    fields: Fields,
    /// A hash of the fields, since most pairs of outcomes are told apart by no more.
    digest: u64,
    declared: Option<&'a [String]>,
}

impl<'a> Pattern<'a> {
    fn new(outcome: &'a Outcome, declared: Option<&'a [String]>) -> Self {
        let fields = Fields::reported(outcome, declared);
        Self { outcome, digest: FxBuildHasher.hash_one(&fields), fields, declared }
    }

    fn is_loose(&self) -> bool {
        !self.outcome.open.is_empty() || !self.outcome.allowed.is_empty()
    }

    fn starts_like(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.outcome.messages, &other.outcome.messages);
        !is_reported("messages", self.declared)
            || if self.outcome.open.covers("messages") { theirs.starts_with(ours) } else { theirs == ours }
    }

    /// Whether it has this square of the other's among those that it allows.
    fn allows(&self, name: &str, other: &Outcome) -> bool {
        self.outcome.allowed.iter().any(|(&key, squares)| {
            name == field_of_square(key) && other.square_of(key).is_some_and(|at| squares.contains(&at))
        })
    }

    /// The fields that it vouches for and that another has otherwise, apart from the messages.
    fn objections<'b>(&'b self, other: &'b Self) -> impl Iterator<Item = &'b str> {
        let (open, theirs) = (&self.outcome.open, other.outcome);
        let may_differ = move |name: &str| match name {
            "messages" => true,
            _ if name.starts_with("allowed") => theirs.allowed.is_empty() || open.is_everything(),
            _ if open.needs_a_fate(name) => other.fields.get(name) != "null",
            _ => open.covers(name) || self.allows(name, theirs),
        };
        self.fields.changed_from(&other.fields).filter(move |name| !may_differ(name))
    }

    /// Whether another matches on all that it vouches for. A subject may leave open only what the model does.
    fn admits(&self, other: &Self) -> bool {
        let theirs = &other.outcome.open;
        if !self.is_loose() {
            return theirs.is_empty() && self.digest == other.digest && self.fields == other.fields;
        }
        self.starts_like(other)
            && (theirs.is_empty() || *theirs == self.outcome.open)
            && self.objections(other).next().is_none()
    }

    /// An outcome that none of the patterns admits, with as much open as in the nearest, so that a report shows only what
    /// is really wrong with it.
    fn beside_nearest(&self, patterns: &[Self]) -> Outcome {
        let mut outcome = self.outcome.clone();
        let near = patterns.iter().filter(|pattern| outcome.open.is_empty() && pattern.starts_like(self));
        if near.clone().any(Self::is_loose)
            && let Some(nearest) = near.min_by_key(|pattern| pattern.objections(self).count())
        {
            outcome.messages.clone_from(&nearest.outcome.messages);
            outcome = stand_in(&outcome, nearest.outcome).unwrap_or(outcome);
            outcome.open.clone_from(&nearest.outcome.open);
        }
        outcome
    }

    /// False only if no outcome could match both.
    fn overlaps(&self, other: &Self) -> bool {
        let is_loose = |one: &Self, other: &Self, name: &str| {
            let open = &one.outcome.open;
            open.covers(name) && !(open.needs_a_fate(name) && is_surely_empty(other, name))
                || name.starts_with("allowed")
                || name.ends_with(".at") && !one.outcome.allowed.is_empty()
        };
        let may_differ = |name: &str| is_loose(self, other, name) || is_loose(other, self, name);
        (self.starts_like(other) || other.starts_like(self))
            && self.fields.changed_from(&other.fields).all(may_differ)
    }
}

fn is_surely_empty(pattern: &Pattern, name: &str) -> bool {
    pattern.fields.get(name) == "null" && !pattern.outcome.open.covers(name)
}

/// Both sides, with as much of the subject's odds as will go moved onto outcomes of the model's that admit them. They
/// are then equal just if the subject agrees.
pub fn share_out(expected: &Odds, got: &Odds, declared: Option<&[String]>) -> [Odds; 2] {
    let [ours, theirs] = [expected, got]
        .map(|odds| odds.results().map(|outcome| Pattern::new(outcome, declared)).collect::<Vec<_>>());
    let admitting = |other: &Pattern| (0..ours.len()).filter(|&place| ours[place].admits(other)).collect();
    let homes: Vec<Vec<usize>> = theirs.iter().map(admitting).collect();
    let (mut settled, mut shared) = (expected.clone(), got.emptied());
    let settle = |place: usize, leader: &dyn Fn(usize) -> usize| match homes[place].first() {
        Some(&home) => ours[leader(home)].outcome.clone(),
        None => theirs[place].beside_nearest(&ours),
    };
    if got.is_sampled() {
        // Shares of samples cannot be fitted, so outcomes that one sample could belong to both of count as one.
        let leaders = pools(&ours);
        let mut place = 0..;
        settled = expected.project(|_| ours[leaders[place.next().unwrap_or_default()]].outcome.clone());
        for (place, (_, share)) in got.iter().enumerate() {
            shared.add(settle(place, &|home| leaders[home]), share);
        }
        return [settled, shared];
    }
    let mut flow = Flow::new(expected, &homes);
    for (place, (_, probability)) in got.iter().enumerate() {
        let left = flow.pour(place, probability.clone());
        if left != Fraction::ZERO {
            shared.add(settle(place, &|home| home), &left);
        }
    }
    for ((outcome, whole), room) in expected.iter().zip(&flow.room).filter(|((_, whole), room)| whole != room)
    {
        shared.add(outcome.clone(), &(whole - room));
    }
    [settled, shared]
}

/// For each outcome, the first of those that it is joined to by a chain of overlaps.
fn pools(patterns: &[Pattern]) -> Vec<usize> {
    let mut leaders: Vec<usize> = (0..patterns.len()).collect();
    for (place, pattern) in patterns.iter().enumerate().filter(|(_, pattern)| pattern.is_loose()) {
        for other in 0..patterns.len() {
            let (one, another) = (leaders[place], leaders[other]);
            if one != another && pattern.overlaps(&patterns[other]) {
                let joining = leaders.iter_mut().filter(|leader| **leader == one.max(another));
                joining.for_each(|leader| *leader = one.min(another));
            }
        }
    }
    leaders
}

/// A maximum flow from the subject's outcomes to the model's, by shortest augmenting paths. No crate's takes fractions.
struct Flow<'a> {
    homes: &'a [Vec<usize>],
    /// What each of the model's outcomes still lacks.
    room: Vec<Fraction>,
    /// What each has been given, and by which of the subject's.
    given: Vec<Vec<(usize, Fraction)>>,
}

impl<'a> Flow<'a> {
    fn new(expected: &Odds, homes: &'a [Vec<usize>]) -> Self {
        let room: Vec<Fraction> = expected.iter().map(|(_, probability)| probability.clone()).collect();
        Self { homes, given: vec![Vec::new(); room.len()], room }
    }

    /// Places an outcome's probability, moving others aside if need be. Gives what will not go.
    fn pour(&mut self, giver: usize, mut left: Fraction) -> Fraction {
        while let Some(path) = (left != Fraction::ZERO).then(|| self.path_from(giver)).flatten() {
            // Each giver but the first leaves the home that the one before it enters.
            let leaving = || path.windows(2).map(|pair| (pair[1].0, pair[0].1));
            let (_, end) = path[path.len() - 1];
            let held = leaving().map(|(giver, home)| self.share(giver, home).clone());
            let amount = held.fold(left.clone(), Fraction::min).min(self.room[end].clone());
            for (giver, home) in leaving() {
                let share = self.share(giver, home);
                *share = &*share - &amount;
            }
            path.iter().for_each(|&(giver, home)| *self.share(giver, home) += &amount);
            (self.room[end], left) = (&self.room[end] - &amount, &left - &amount);
        }
        left
    }

    fn share(&mut self, giver: usize, home: usize) -> &mut Fraction {
        let given = &mut self.given[home];
        let place = given.iter().position(|(other, _)| *other == giver).unwrap_or_else(|| {
            given.push((giver, Fraction::ZERO));
            given.len() - 1
        });
        &mut given[place].1
    }

    /// Pairs of a giver and the home that it enters, ending at one with room.
    fn path_from(&self, first: usize) -> Option<Vec<(usize, usize)>> {
        let (mut paths, mut tried) = (VecDeque::from([(first, Vec::new())]), vec![false; self.room.len()]);
        while let Some((giver, so_far)) = paths.pop_front() {
            for &home in self.homes[giver].iter().filter(|&&home| !std::mem::replace(&mut tried[home], true))
            {
                let path = [&so_far[..], &[(giver, home)]].concat();
                if self.room[home] != Fraction::ZERO {
                    return Some(path);
                }
                let movable = self.given[home].iter().filter(|(_, share)| *share != Fraction::ZERO);
                paths.extend(movable.map(|&(other, _)| (other, path.clone())));
            }
        }
        None
    }
}
