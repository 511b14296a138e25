//! Odds over several actions.
//!
//! [`follow`] keeps every history, so its cost multiplies with each action. [`ask`] answers a [`Question`], and where
//! it must, merges the histories that have come to the same state.

mod answer;
mod chain;
mod count;
mod field;
mod placement;
mod question;
mod solve;
mod sweep;

use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};
use scene::{Action, Case, Effort, Gap, Limit, MAX_RESULTS, Odds, Open, Outcome, Refusal, Scene, Subject};

use crate::present::text::grouped;
use placement::{UNKNOWN_SQUARE, odds_wherever};

pub use answer::{Answer, Ending, Outcomes, Unanswered, ask};
pub(crate) use field::square_of_trap;
pub use question::{Goal, MOST_REPEATS, Question, Verdict};
pub use sweep::{Sweep, Trial};

/// The odds after the last action. Messages add up, and a branch ends early once its actor is out of the scene, or
/// a field is open.
pub fn follow(subject: &mut dyn Subject, case: &Case, effort: Effort) -> Result<Odds, Refusal> {
    let first = subject.odds(&case.scene, &case.actions[0], effort)?;
    follow_from(subject, first, &case.actions[1..], effort, 5_000_000)
}

/// The same from these odds on, with a limit on the roll paths, outcomes and messages that are made in all.
fn follow_from<'a>(
    subject: &mut dyn Subject,
    mut odds: Odds,
    actions: impl IntoIterator<Item = &'a Action>,
    effort: Effort,
    most_work: usize,
) -> Result<Odds, Refusal> {
    let mut work = 0;
    for action in actions {
        let (mut next, mut asked) = (odds.emptied(), FxHashMap::<_, Odds>::default());
        let scenes = odds.results().map(|outcome| &outcome.scene).collect::<FxHashSet<_>>().len();
        let effort = shared(effort, scenes);
        for (so_far, probability) in odds.iter() {
            work += 1 + so_far.messages.len();
            if is_over(&so_far.scene, action) {
                next.add(so_far.clone(), probability);
            } else if !can_go_on(&so_far.open, action) {
                next.add(stopped(so_far), probability);
            } else {
                let step = match asked.entry((&so_far.scene, &so_far.allowed)) {
                    Entry::Occupied(known) => &*known.into_mut(),
                    Entry::Vacant(place) => {
                        let step = odds_wherever(so_far, |scene| subject.odds(scene, action, effort))?
                            .ok_or_else(|| Refusal::Unsupported(UNKNOWN_SQUARE.to_owned()))?;
                        work += paths_run(&step, effort) as usize;
                        place.insert(step)
                    }
                };
                next.lower_grade_to(step);
                for (outcome, further) in step.iter() {
                    next.add(joined(so_far, outcome), &(probability * further));
                }
                work += step.results().len() * (1 + so_far.messages.len());
            }
            if next.results().len() > MAX_RESULTS || work > most_work {
                let most = grouped(MAX_RESULTS as u64);
                return Err(Refusal::Unsupported(format!(
                    "these actions have over {most} outcomes, or too many ways to reach them; ask about fewer"
                )));
            }
        }
        odds = next;
    }
    Ok(odds)
}

/// An action's effort is shared among the scenes that it may start from.
fn shared(effort: Effort, scenes: usize) -> Effort {
    Effort {
        paths: effort.paths / scenes as u64,
        samples: effort.samples.div_ceil(scenes as u32).max(100),
        ..effort
    }
}

/// A step is sampled only once all the paths that it may take have been run.
fn paths_run(step: &Odds, effort: Effort) -> u64 {
    step.samples.map_or(step.paths, |samples| effort.paths + u64::from(samples))
}

/// Whether the hero, or the monster that is to act, is out of the scene.
pub(crate) fn is_over(scene: &Scene, action: &Action) -> bool {
    scene.hero.fate.is_some() || action.monster().is_some_and(|key| !scene.monsters[&key].is_present())
}

/// Whether all that the action turns on is known, as it is when only messages are open. A summoned monster is in no
/// field, and only another monster's touch at the hero is sure not to meet it. No touch turns on a mark.
fn can_go_on(open: &Open, action: &Action) -> bool {
    let is_harmless = |gap: &Gap| match gap.limit {
        Limit::Newcomer => matches!(action, Action::Touch { who: Some(_), toward: None }),
        Limit::MarkUnderWarning => matches!(action, Action::Touch { .. }),
        limit => limit.opens() == ["messages"],
    };
    open.gaps().iter().all(is_harmless)
}

fn stopped(so_far: &Outcome) -> Outcome {
    let mut stopped = so_far.clone();
    stopped.open.add(Limit::SequenceStops, None);
    stopped
}

/// Once the messages are open, no later one has a known place among them.
fn joined(so_far: &Outcome, next: &Outcome) -> Outcome {
    let later = if so_far.open.covers("messages") { &[] } else { &next.messages[..] };
    Outcome {
        messages: [&so_far.messages, later].concat(),
        time_passed: so_far.time_passed || next.time_passed,
        answer: next.answer.clone(),
        allowed: next.allowed.clone(),
        open: so_far.open.gaps().iter().chain(next.open.gaps()).copied().collect(),
        scene: next.scene.clone(),
    }
}
