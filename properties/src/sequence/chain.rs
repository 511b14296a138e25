//! The states that a case's actions lead through, and the odds from each to the next.
//!
//! A step depends on nothing but its scene, so histories that have come to the same one have the same future. A state
//! is thus a whole outcome less its messages, and the subject is asked about each state once.

use dashu_int::UBig;
use dashu_int::ops::Gcd;
use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};
use scene::{Action, Effort, Fraction, MAX_RESULTS, Odds, Outcome, Refusal, Scene, Subject};

use super::{Goal, UNKNOWN_SQUARE, Verdict, can_go_on, is_over, joined, odds_wherever, paths_run};
use crate::present::text::grouped;

/// The most roll paths that are run, over all the states.
const MOST_PATHS: u64 = 10_000_000;
/// Each outcome has its own copy of the traps, and this many cost about what the rest of a roll path does.
const TRAPS_PER_PATH: u64 = 32;

/// The state that every branch starts in.
pub const START: usize = 0;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct State {
    pub outcome: Outcome,
    pub end: Option<End>,
}

/// Why no more actions are taken.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum End {
    /// The goal is met.
    Met,
    /// The goal, or the next action, turns on something that is open.
    Open,
    /// The next action is unsupported, for this reason.
    Unsupported(String),
    /// The state is one of several that the branch goes among for ever.
    Endless,
}

/// Where one action leads from one state: each next state's ways, out of one total.
pub struct Row {
    pub ways: Vec<(usize, UBig)>,
    pub total: UBig,
}

/// Where the branches end.
pub struct Ends {
    pub states: Odds<State>,
    /// The sum, over the branches that meet the goal, of their odds times their tries.
    pub tries: Fraction,
}

/// Why a chain was given up.
pub enum Halt {
    /// It was to do without `hero.max_hp`, and the subject cannot.
    NeedsMaxHp,
    /// It is past a limit on size.
    TooLarge {
        limit: String,
        /// Whether it met more than one `hero.max_hp`, and so would have fewer states without that field.
        max_hp_varies: bool,
    },
    Refused(Refusal),
}

/// How the subject is asked.
#[derive(Clone, Copy)]
pub enum Asking<'a> {
    /// For whole outcomes. Those of the first step may be at hand.
    Whole { first: Option<&'a Odds> },
    /// With `hero.max_hp` left as it was at the start. The subject shows, on every roll path from every state, that
    /// nothing else turns on it.
    WithoutMaxHp,
}

pub struct Chain<'a> {
    subject: &'a mut dyn Subject,
    asking: Asking<'a>,
    effort: Effort,
    goal: Option<&'a Goal>,
    states: IndexSet<State, FxBuildHasher>,
    rows: FxHashMap<(usize, Action), Row>,
    /// For each action, the steps that have been asked for and the paths that they took.
    costs: FxHashMap<Action, (u64, u64)>,
    /// Has no results, and the lowest grade of any step.
    pub grade: Odds<State>,
}

impl<'a> Chain<'a> {
    pub fn new(
        subject: &'a mut dyn Subject,
        asking: Asking<'a>,
        effort: Effort,
        start: &Scene,
        goal: Option<&'a Goal>,
    ) -> Self {
        let start =
            State { outcome: Outcome { time_passed: false, ..Outcome::new(start.clone()) }, end: None };
        let (rows, costs, grade) = Default::default();
        Self { subject, asking, effort, goal, states: IndexSet::from_iter([start]), rows, costs, grade }
    }

    pub fn state(&self, index: usize) -> &State {
        &self.states[index]
    }

    /// Gives up at this limit.
    pub fn too_large(&self, limit: impl Into<String>) -> Halt {
        let max_hp_varies = !self.states.iter().map(|state| state.outcome.scene.hero.max_hp).all_equal();
        Halt::TooLarge { limit: limit.into(), max_hp_varies }
    }

    /// A row that [`Chain::extend`] has made.
    pub fn row(&self, state: usize, action: Action) -> &Row {
        &self.rows[&(state, action)]
    }

    /// Whether an action is known to leave a state as it is.
    pub fn keeps(&self, state: usize, action: Action) -> bool {
        self.rows
            .get(&(state, action))
            .is_some_and(|row| matches!(row.ways[..], [(next, _)] if next == state))
    }

    /// Makes the rows of these states for an action. It gives up as soon as the steps so far show that those to come
    /// would take too long.
    pub fn extend(&mut self, states: impl Iterator<Item = usize>, action: Action) -> Result<(), Halt> {
        let mut to_ask = Vec::new();
        for state in states.filter(|&state| !self.rows.contains_key(&(state, action))).collect::<Vec<_>>() {
            match self.without_a_step(state, &action) {
                Some(next) => self.add_row(state, action, [(next, &Fraction::ONE)]),
                None => to_ask.push(state),
            }
        }
        let most_paths =
            MOST_PATHS / (1 + self.states[START].outcome.scene.traps.len() as u64 / TRAPS_PER_PATH);
        for (done, &state) in to_ask.iter().enumerate() {
            let (steps, paths) = self.costs.get(&action).copied().unwrap_or((1, 0));
            let spent: u64 = self.costs.values().map(|(_, paths)| paths).sum();
            if spent + (to_ask.len() - done) as u64 * paths / steps > most_paths {
                let most = grouped(most_paths);
                return Err(self
                    .too_large(format!("these actions have over {most} roll paths from all their states")));
            }
            self.take_step(state, action)?;
            if self.states.len() > MAX_RESULTS {
                let most = grouped(MAX_RESULTS as u64);
                return Err(self.too_large(format!("these actions lead through over {most} states")));
            }
        }
        Ok(())
    }

    /// What comes of a state in which the action is not taken.
    fn without_a_step(&self, index: usize, action: &Action) -> Option<State> {
        let state @ State { outcome, end } = &self.states[index];
        let end = if end.is_some() || is_over(&outcome.scene, action) {
            return Some(state.clone());
        } else if !can_go_on(&outcome.open, action) {
            End::Open
        } else {
            let problem = outcome.scene.validate().err()?;
            End::Unsupported(format!("a later action would start past a scene's limits ({problem})"))
        };
        Some(State { outcome: outcome.clone(), end: Some(end) })
    }

    fn take_step(&mut self, index: usize, action: Action) -> Result<(), Halt> {
        let so_far = self.states[index].outcome.clone();
        let ask = |scene: &Scene| match self.asking {
            Asking::WithoutMaxHp => {
                self.subject.odds_without_max_hp(scene, &action, self.effort).ok_or(Halt::NeedsMaxHp)
            }
            Asking::Whole { first: Some(first) } if self.rows.is_empty() => Ok(first.clone()),
            Asking::Whole { .. } => self.subject.odds(scene, &action, self.effort).map_err(Halt::Refused),
        };
        let unknown = || Halt::Refused(Refusal::Unsupported(UNKNOWN_SQUARE.to_owned()));
        let step = match odds_wherever(&so_far, ask).and_then(|step| step.ok_or_else(unknown)) {
            Ok(step) => step,
            Err(Halt::Refused(Refusal::Unsupported(reason))) => {
                let stopped = State { outcome: so_far, end: Some(End::Unsupported(reason)) };
                self.add_row(index, action, [(stopped, &Fraction::ONE)]);
                return Ok(());
            }
            Err(halt) => return Err(halt),
        };
        let (steps, paths) = self.costs.entry(action).or_default();
        (*steps, *paths) =
            (*steps + 1, *paths + paths_run(&step, self.effort).max(step.results().len() as u64));
        self.grade.lower_grade_to(&step);
        let merged = step.project(|next| Outcome { messages: Vec::new(), ..joined(&so_far, next) });
        let goal = self.goal;
        let judged = merged.iter().map(|(outcome, probability)| {
            let end = match goal.map(|goal| goal.judge(outcome)) {
                Some(Verdict::Yes) => Some(End::Met),
                Some(Verdict::Open) => Some(End::Open),
                Some(Verdict::No) | None => None,
            };
            (State { outcome: outcome.clone(), end }, probability)
        });
        self.add_row(index, action, judged);
        Ok(())
    }

    fn add_row<'f>(
        &mut self,
        state: usize,
        action: Action,
        next: impl IntoIterator<Item = (State, &'f Fraction)>,
    ) {
        let next: Vec<_> =
            next.into_iter().map(|(next, odds)| (self.states.insert_full(next).0, odds.parts())).collect();
        let total = common_multiple(next.iter().map(|&(_, (_, total))| total));
        let ways = next.into_iter().map(|(next, (ways, out_of))| (next, ways * (&total / out_of))).collect();
        self.rows.insert((state, action), Row { ways, total });
    }
}

/// The least.
pub fn common_multiple<'a>(numbers: impl Iterator<Item = &'a UBig>) -> UBig {
    numbers.fold(UBig::ONE, |multiple, number| number / (&multiple).gcd(number) * multiple)
}

/// A number's length in words of 64 bits, so that the same questions are refused on every machine.
pub fn words(number: &UBig) -> usize {
    size_of_val(number.as_words()).div_ceil(8)
}
