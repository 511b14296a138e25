//! Judges one subject on one case: each step against the model, then against the laws.

use std::hash::BuildHasher;
use std::panic::{AssertUnwindSafe, catch_unwind};

use model::Model;
use model::claims::{Claim, ClaimSet};
use rustc_hash::FxBuildHasher;
use scene::{Abilities, Action, Case, Dice, Effort, Odds, Random, Refusal, Scene, Subject};

use crate::compare::agree;
use crate::compare::blame::Dispute;
use crate::laws::{self, Trial};

/// What a difference is filed under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Charge {
    /// The claim.
    pub claim: Claim,
    /// The law that was broken, if the subject agrees with the model and still breaks one.
    pub law: Option<&'static str>,
}

/// How a step or a case came out.
#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    /// Nothing differs.
    Agrees,
    /// This single step does, under each of these charges.
    Differs(Vec<Charge>, Box<Case>),
    /// The subject gave no odds for this single step.
    Refused(Refusal, Box<Case>),
    /// The model has none to compare with.
    OutsideModel(String),
}

/// What came of a case.
#[derive(Clone, Debug)]
pub struct Hearing {
    /// The ruling on its first step that did not agree.
    pub ruling: Ruling,
    /// How many steps were compared.
    pub steps: u64,
    /// How many of those were sampled on either side.
    pub sampled_steps: u64,
    /// The claims that the compared steps used.
    pub reached: ClaimSet,
    /// A bit for each of [`laws::all`] that had something to say.
    pub laws_applied: u64,
}

/// A subject, with what is needed to question it.
pub struct Judge {
    subject: Box<dyn Subject + Send>,
    /// What the subject declared.
    pub abilities: Abilities,
    effort: Effort,
}

/// Where there is only one possible outcome, a few samples show a wrong one.
const SAMPLES_OF_A_CERTAINTY: u32 = 32;

impl Judge {
    /// The effort's seed is mixed with each scene, so that no two share their samples.
    pub fn new(subject: Box<dyn Subject + Send>, effort: Effort) -> Self {
        Self { abilities: subject.declares(), subject, effort }
    }

    /// Compares each step in turn, going on from one sampled outcome. A sequence ends early where the model
    /// has no more to say, as after a death.
    pub fn hear(&mut self, case: &Case) -> Hearing {
        let mut hearing = Hearing {
            ruling: Ruling::Agrees,
            steps: 0,
            sampled_steps: 0,
            reached: ClaimSet::default(),
            laws_applied: 0,
        };
        let mut later: Option<Scene> = None;
        for (index, action) in case.actions.iter().enumerate() {
            let scene = later.as_ref().unwrap_or(&case.scene);
            match self.hear_step(scene, action, &mut hearing) {
                Ok(expected) if index + 1 < case.actions.len() => {
                    later = Some(draw(&expected, self.effort_for(scene, action).seed))
                }
                Ok(_) => {}
                Err(Ruling::OutsideModel(_)) if index > 0 => break,
                Err(ruling) => return Hearing { ruling, ..hearing },
            }
            if later.as_ref().is_some_and(|scene| scene.validate().is_err()) {
                break;
            }
        }
        hearing
    }

    /// The model's odds and the subject's for one step.
    pub fn both_odds(&mut self, scene: &Scene, action: &Action) -> Result<(Odds, Odds, ClaimSet), Ruling> {
        let (mut model, mut effort) = (Model::corrected(), self.effort_for(scene, action));
        let expected = model.odds(scene, action, effort).map_err(|refusal| match refusal {
            Refusal::Unsupported(reason) => Ruling::OutsideModel(reason),
            other => Ruling::OutsideModel(other.to_string()),
        })?;
        // The subject's samples must be independent of the model's, and its paths would be as many.
        effort.seed = !effort.seed;
        if !expected.is_exact() {
            effort.paths = 0;
        } else if expected.results().len() == 1 {
            effort.samples = effort.samples.min(SAMPLES_OF_A_CERTAINTY);
        }
        let got = ask(&mut *self.subject, &self.abilities, scene, action, effort);
        let got =
            got.map_err(|refusal| Ruling::Refused(refusal, Box::new(Case::new(scene.clone(), *action))))?;
        Ok((expected, got, model.reached))
    }

    fn hear_step(&mut self, scene: &Scene, action: &Action, hearing: &mut Hearing) -> Result<Odds, Ruling> {
        let (expected, got, reached) = self.both_odds(scene, action)?;
        hearing.steps += 1;
        hearing.sampled_steps += u64::from(!expected.is_exact() || !got.is_exact());
        hearing.reached |= reached;
        let differs = |claims: Vec<Claim>, law| {
            let charges = claims.into_iter().map(|claim| Charge { claim, law }).collect();
            Ruling::Differs(charges, Box::new(Case::new(scene.clone(), *action)))
        };
        let (effort, declared) = (self.effort_for(scene, action), self.abilities.fields.as_deref());
        if !agree(&expected, &got, declared) {
            let dispute =
                Dispute { scene, action, effort, reached, expected: &expected, got: &got, declared };
            return Err(differs(dispute.blame(), None));
        }
        let mut failure = None;
        let mut ask = |scene: &Scene, action: &Action| match ask(
            &mut *self.subject,
            &self.abilities,
            scene,
            action,
            effort,
        ) {
            Ok(odds) => Some(odds),
            Err(Refusal::Unsupported(_)) => None,
            Err(refusal) => {
                failure = Some(Ruling::Refused(refusal, Box::new(Case::new(scene.clone(), *action))));
                None
            }
        };
        let mut trial = Trial { scene, action: *action, odds: &got, ask: &mut ask };
        for (index, law) in laws::all().enumerate().filter(|(_, law)| law.can_judge(declared)) {
            match (law.holds)(&mut trial) {
                Some(true) => hearing.laws_applied |= 1 << index,
                Some(false) => return Err(differs(vec![law.claim()], Some(law.name))),
                None => {}
            }
        }
        failure.map_or(Ok(expected), Err)
    }

    fn effort_for(&self, scene: &Scene, action: &Action) -> Effort {
        Effort { seed: FxBuildHasher.hash_one((self.effort.seed, scene, action)), ..self.effort }
    }
}

/// A panic in a subject is that scene's verdict, as a crash in a child process is.
fn ask(
    subject: &mut dyn Subject,
    abilities: &Abilities,
    scene: &Scene,
    action: &Action,
    effort: Effort,
) -> Result<Odds, Refusal> {
    if !abilities.cover(scene.rules, action) {
        return Err(Refusal::Unsupported(format!(
            "it does not declare {} for {}",
            action.verb(),
            scene.rules
        )));
    }
    catch_unwind(AssertUnwindSafe(|| subject.odds(scene, action, effort))).unwrap_or_else(|panic| {
        let text =
            panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(Refusal::Crashed(format!("it panicked: {}", text.unwrap_or_default())))
    })
}

/// The scene of one outcome. Each is as likely as the next, so that rare ones are followed too.
pub fn draw(odds: &Odds, seed: u64) -> Scene {
    let index = Random::new(seed).below(odds.results().len() as u32);
    odds.results().nth(index as usize).expect("the index is in range").scene.clone()
}
