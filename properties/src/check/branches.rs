//! Judges a case of several actions, each from where the model says that the one before can lead.

use std::borrow::Cow;

use indexmap::IndexSet;
use model::claims::ClaimSet;
use scene::{Action, Case, Dice, Odds, Outcome, Random, Scene};

use super::judge::{Grade, Judge, Step};
use crate::present::text::grouped;
use crate::sequence::is_over;

/// The most steps that are judged in following every branch of one case.
pub const MOST_STEPS: usize = 10_000;

/// Which outcomes of an action the next one starts from.
#[derive(Clone, Copy, PartialEq)]
pub enum Follow {
    /// One, picked by the seed. For a drawn case, this is only a way to draw a further scene.
    OneBranch,
    /// All of them.
    EveryBranch,
}

/// A case, judged.
#[derive(Clone, Debug, Default)]
pub struct Judgement<'a> {
    /// The case, if the user gave it.
    pub given: Option<&'a Case>,
    /// Its steps, of which there is at least one.
    pub steps: Vec<Step<'a>>,
    /// How many of its actions no branch came to.
    pub actions_left: usize,
    /// Why some branches were not followed, when all were to be.
    pub unfollowed: Option<String>,
}

impl Judgement<'_> {
    fn leave_out(&mut self, why: String) {
        self.unfollowed.get_or_insert(why);
    }
}

impl Judge {
    /// Judges each action in turn. The steps tell which of the `wanted` claims they show.
    pub fn case<'a>(&mut self, case: &'a Case, follow: Follow, wanted: ClaimSet) -> Judgement<'a> {
        match follow {
            Follow::OneBranch => self.one_branch(case, wanted),
            Follow::EveryBranch => Judgement { given: Some(case), ..self.every_branch(case, wanted) },
        }
    }

    /// It ends at the first step that does not agree, or where the model has no more to say, as after a death.
    fn one_branch<'a>(&mut self, case: &'a Case, wanted: ClaimSet) -> Judgement<'a> {
        let mut judgement = Judgement { actions_left: case.actions.len(), ..Judgement::default() };
        let (mut scene, steps) = (Cow::Borrowed(&case.scene), &mut judgement.steps);
        for &action in &case.actions {
            let place = steps.len();
            let expected = self.step(scene, action, wanted, steps);
            if place > 0 && matches!(steps[place].grade, Grade::OutsideModel(_)) {
                steps[place].grade = Grade::LawsOnly;
                break;
            }
            judgement.actions_left -= 1;
            let Some(odds) = expected.filter(|_| judgement.actions_left > 0 && steps[place].agrees()) else {
                break;
            };
            // Each outcome is as likely as the next, so that rare ones are followed too.
            let mut dice = Random::new(self.effort_for(&steps[place].scene, &action).seed);
            let index = dice.below(odds.results().len() as u32) as usize;
            let Outcome { scene: next, open, .. } = odds.results().nth(index).expect("the index is in range");
            let coming = &case.actions[case.actions.len() - judgement.actions_left];
            if !open.is_empty()
                || next.validate().is_err()
                || is_over(next, coming)
                || !can_be_tried(next, coming)
                || self.abilities.want_in(next, coming).is_some()
            {
                break;
            }
            scene = Cow::Owned(next.clone());
        }
        judgement
    }

    fn every_branch<'a>(&mut self, case: &'a Case, wanted: ClaimSet) -> Judgement<'a> {
        let mut judgement = Judgement { actions_left: case.actions.len(), ..Judgement::default() };
        let (mut scenes, mut room) = (IndexSet::from([case.scene.clone()]), MOST_STEPS);
        for (index, &action) in case.actions.iter().enumerate() {
            let (mut later, coming) = (IndexSet::new(), case.actions.get(index + 1));
            room -= scenes.len();
            judgement.actions_left -= 1;
            // The actions to come share what room is left, so that each of them is tried.
            let share = room / judgement.actions_left.max(1);
            for scene in scenes {
                let expected = self.step(Cow::Owned(scene), action, wanted, &mut judgement.steps);
                if judgement.steps.last().is_some_and(Step::has_failed) {
                    return judgement;
                }
                let Some((odds, coming)) = expected.zip(coming) else { continue };
                if !odds.is_exact() {
                    judgement.leave_out(format!(
                        "action {} has too many roll paths to know all its outcomes",
                        index + 1
                    ));
                }
                for next in scenes_after(&odds).filter(|next| !is_over(next, coming)) {
                    match next.validate() {
                        Err(problem) => judgement.leave_out(format!(
                            "action {} can lead past a scene's limits ({problem})",
                            index + 1
                        )),
                        Ok(()) if later.len() < share || later.contains(&next) => _ = later.insert(next),
                        Ok(()) => {
                            judgement.leave_out(format!(
                                "they take over the limit of {} steps",
                                grouped(MOST_STEPS as u64)
                            ));
                            break;
                        }
                    }
                }
            }
            scenes = later;
            if scenes.is_empty() {
                break;
            }
        }
        judgement
    }
}

/// An earlier action may have used up the item that a drawn one calls for.
fn can_be_tried(scene: &Scene, action: &Action) -> bool {
    action.item().is_none_or(|item| scene.provides(item))
}

/// The scene of each outcome that has no open field, with its creatures on each choice of the squares that they are allowed.
fn scenes_after(odds: &Odds) -> impl Iterator<Item = Scene> {
    odds.results().filter(|outcome| outcome.open.is_empty()).flat_map(|outcome| {
        let start: Box<dyn Iterator<Item = Outcome>> = Box::new([outcome.clone()].into_iter());
        let placings = outcome.allowed.iter().fold(start, |placings, (&key, squares)| {
            Box::new(placings.flat_map(move |placing| {
                squares.iter().map(move |&square| {
                    let mut placing = placing.clone();
                    placing.put(key, square);
                    placing
                })
            }))
        });
        let are_apart = |placing: &Outcome| {
            let squares: IndexSet<_> = placing.allowed.keys().map(|&key| placing.square_of(key)).collect();
            squares.len() == placing.allowed.len()
        };
        placings.filter(are_apart).map(|placing| placing.scene)
    })
}
