//! Follows a sequence of actions to its end, through every outcome of each.

use rustc_hash::FxHashMap;
use scene::{Action, Case, Effort, Fraction, Odds, Outcome, Refusal, Scene, Subject};

/// The most distinct outcomes that are carried from one action to the next.
pub const MAX_OUTCOMES: usize = 100_000;

/// The odds after the last action. Messages add up, and a branch ends early once its actor is out of the scene.
pub fn follow(subject: &mut dyn Subject, case: &Case, effort: Effort) -> Result<Odds, Refusal> {
    let mut odds = subject.odds(&case.scene, &case.actions[0], effort)?;
    for action in &case.actions[1..] {
        let (mut next, mut asked) = (Odds::default(), FxHashMap::<&Scene, Odds>::default());
        next.samples = odds.samples;
        for (so_far, probability) in odds.iter() {
            if is_over(&so_far.scene, action) {
                next.add(so_far.clone(), probability);
                continue;
            }
            if !so_far.allowed.is_empty() {
                return Err(Refusal::Unsupported(
                    "a later action depends on a square that no page gives".to_owned(),
                ));
            }
            if !asked.contains_key(&so_far.scene) {
                asked.insert(&so_far.scene, subject.odds(&so_far.scene, action, effort)?);
            }
            extend(&mut next, so_far, probability, &asked[&so_far.scene])?;
        }
        odds = next;
    }
    Ok(odds)
}

fn is_over(scene: &Scene, action: &Action) -> bool {
    scene.hero.fate.is_some() || action.monster().is_some_and(|key| !scene.monsters[&key].is_present())
}

fn extend(all: &mut Odds, so_far: &Outcome, probability: &Fraction, step: &Odds) -> Result<(), Refusal> {
    all.samples = all.samples.into_iter().chain(step.samples).min();
    for (outcome, further) in step.iter() {
        let messages = [&so_far.messages[..], &outcome.messages].concat();
        let time_passed = so_far.time_passed || outcome.time_passed;
        all.add(Outcome { messages, time_passed, ..outcome.clone() }, &(probability * further));
    }
    if all.results().len() > MAX_OUTCOMES {
        return Err(Refusal::Unsupported(format!(
            "these actions have over {MAX_OUTCOMES} outcomes; ask about fewer"
        )));
    }
    Ok(())
}
