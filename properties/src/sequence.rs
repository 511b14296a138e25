//! Follows a sequence of actions to its end, through every outcome of each.

use rustc_hash::{FxHashMap, FxHashSet};
use scene::{Action, Case, Effort, Limit, MAX_RESULTS, Odds, Outcome, Refusal, Scene, Subject};

use crate::present::text::grouped;

/// The most outcomes and messages that are made in all, on the way to the end.
const MOST_WORK: usize = 5_000_000;

/// The odds after the last action. Messages add up, and a branch ends early once its actor is out of the scene, or
/// a field is open.
pub fn follow(subject: &mut dyn Subject, case: &Case, effort: Effort) -> Result<Odds, Refusal> {
    let mut odds = subject.odds(&case.scene, &case.actions[0], effort)?;
    let mut work = 0;
    for action in &case.actions[1..] {
        let (mut next, mut asked) = (odds.emptied(), FxHashMap::<&Scene, Odds>::default());
        let scenes = odds.results().map(|outcome| &outcome.scene).collect::<FxHashSet<_>>().len();
        let effort = shared(effort, scenes);
        for (so_far, probability) in odds.iter() {
            if is_over(&so_far.scene, action) {
                next.add(so_far.clone(), probability);
                continue;
            }
            if !so_far.open.is_empty() {
                let mut stopped = so_far.clone();
                stopped.open.add(Limit::SequenceStops, None);
                next.add(stopped, probability);
                continue;
            }
            if !so_far.allowed.is_empty() {
                return Err(Refusal::Unsupported(
                    "a later action depends on a square that no page gives".to_owned(),
                ));
            }
            if !asked.contains_key(&so_far.scene) {
                let step = subject.odds(&so_far.scene, action, effort)?;
                work += step.samples.map_or(0, |samples| effort.paths as usize + samples as usize);
                asked.insert(&so_far.scene, step);
            }
            let step = &asked[&so_far.scene];
            next.samples = next.samples.into_iter().chain(step.samples).min();
            next.inferred =
                next.inferred.into_iter().chain(step.inferred).min().filter(|_| !next.is_sampled());
            next.cause = next.cause.take().or_else(|| step.cause.clone());
            step.iter()
                .for_each(|(outcome, further)| next.add(joined(so_far, outcome), &(probability * further)));
            work += step.results().len() * (1 + so_far.messages.len());
            if next.results().len() > MAX_RESULTS || work > MOST_WORK {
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

/// Whether the hero, or the monster that is to act, is out of the scene.
pub(crate) fn is_over(scene: &Scene, action: &Action) -> bool {
    scene.hero.fate.is_some() || action.monster().is_some_and(|key| !scene.monsters[&key].is_present())
}

fn joined(so_far: &Outcome, next: &Outcome) -> Outcome {
    let messages = [&so_far.messages[..], &next.messages].concat();
    Outcome { messages, time_passed: so_far.time_passed || next.time_passed, ..next.clone() }
}
