//! Judges one step of a subject: against the model, and against the laws.

mod asking;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::hash::BuildHasher;

use model::Model;
use model::claims::{Claim, ClaimSet};
use rustc_hash::FxBuildHasher;
use scene::{Abilities, Action, Case, Effort, Odds, Refusal, Scene, Subject};

use super::declared::as_compared;
use crate::compare::blame::Dispute;
use crate::compare::evidence::Evidence;
use crate::compare::{Symptom, agree, margin};
use crate::laws::{self, Trial};

/// Where a page's mistake is the known cause, a symptom adds little, and is not worth the time that more outcomes take.
const FEW_OUTCOMES: usize = 4;

/// What a difference is filed under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Charge {
    /// The claim.
    pub claim: Claim,
    /// The law that was broken, if it is not the model that the subject differs from.
    pub law: Option<&'static str>,
}

impl Charge {
    /// Its law if it has one, and otherwise its claim.
    pub fn name(self) -> &'static str {
        self.law.unwrap_or(self.claim.id())
    }
}

/// How far a step was compared with the model.
#[derive(Clone, Debug, PartialEq)]
pub enum Grade {
    /// On every roll path.
    Exact,
    /// On odds that were inferred, and checked against this many random runs.
    Inferred(u32),
    /// By samples, which could miss an error of this size in an outcome's probability.
    Sampled(f64),
    /// The subject gave no odds.
    Refused(Refusal),
    /// The model has none to compare with, for this reason.
    OutsideModel(String),
    /// Not at all: it is the second scene of a law, or lies past where the model follows a drawn sequence.
    LawsOnly,
}

/// One step, judged.
#[derive(Clone, Debug)]
pub struct Step<'a> {
    /// The scene.
    pub scene: Cow<'a, Scene>,
    /// The action.
    pub action: Action,
    /// How far it was compared.
    pub grade: Grade,
    /// Whether the subject gave odds.
    pub has_answer: bool,
    /// Whether some outcome of the model's has an open field.
    pub is_open: bool,
    /// Whether on every path of the model's, nobody dies, leaves or is caught.
    pub is_quiet: bool,
    /// The claims that the model used.
    pub used: ClaimSet,
    /// Those of them that it could have shown to be wrong, among the ones that were asked after.
    pub shown: ClaimSet,
    /// A bit for each law that applied and held.
    pub laws_held: u64,
    /// A bit for each law that asked about a second scene, and got no exact odds.
    pub laws_unanswered: u64,
    /// The claims that the subject's answer differs under, and the laws that it breaks.
    pub charges: Vec<Charge>,
    /// Whether its answer is just what the pages wrongly say under those claims.
    pub follows_the_page: bool,
    /// How its answer differs from the model's, if it does.
    pub symptom: Symptom,
    /// The odds themselves, unless they are known to be right.
    pub sides: Option<Box<Sides>>,
}

/// Both sides of a step.
#[derive(Clone, Debug)]
pub struct Sides {
    /// The model's odds, if it has any.
    pub expected: Option<Odds>,
    /// The subject's.
    pub got: Odds,
}

impl Sides {
    /// Whether the model has messages, and the subject ends some outcome with each one that the model does.
    pub fn end_alike(&self) -> bool {
        let last_words =
            |odds: &Odds| odds.results().filter_map(|outcome| outcome.messages.last().cloned()).collect();
        let ours: BTreeSet<String> = self.expected.as_ref().map(last_words).unwrap_or_default();
        !ours.is_empty() && ours.is_subset(&last_words(&self.got))
    }
}

impl<'a> Step<'a> {
    fn new(scene: Cow<'a, Scene>, action: Action, grade: Grade) -> Self {
        let none = ClaimSet::default();
        Self {
            scene,
            action,
            grade,
            has_answer: false,
            is_open: false,
            is_quiet: false,
            used: none,
            shown: none,
            laws_held: 0,
            laws_unanswered: 0,
            charges: Vec::new(),
            follows_the_page: false,
            symptom: Symptom::default(),
            sides: None,
        }
    }

    /// The same step, with a scene of its own.
    pub fn into_owned(self) -> Step<'static> {
        Step { scene: Cow::Owned(self.scene.into_owned()), ..self }
    }

    /// The step as a case of its own.
    pub fn case(&self) -> Case {
        Case::new(self.scene.clone().into_owned(), self.action)
    }

    /// Whether both sides gave odds.
    pub fn was_compared(&self) -> bool {
        matches!(self.grade, Grade::Exact | Grade::Inferred(_) | Grade::Sampled(_))
    }

    /// Whether they did, and nothing is wrong with the subject's.
    pub fn agrees(&self) -> bool {
        self.was_compared() && self.charges.is_empty()
    }

    /// Whether the subject crashed on it, or took too long.
    pub fn has_failed(&self) -> bool {
        matches!(self.grade, Grade::Refused(Refusal::Crashed(_) | Refusal::TimedOut(_)))
    }

    /// Whether it shows that nothing is wrong here under the claim or law with this name.
    pub fn clears(&self, name: &str) -> bool {
        let Some(index) = laws::all().position(|law| law.name == name) else { return self.agrees() };
        self.laws_held >> index & 1 == 1 || self.agrees() && self.laws_unanswered >> index & 1 == 0
    }

    /// Under how many claims it differs from the model.
    pub fn claims_charged(&self) -> usize {
        self.charges.iter().filter(|charge| charge.law.is_none()).count()
    }
}

/// A subject, with what is needed to question it.
pub struct Judge {
    subject: Box<dyn Subject + Send>,
    /// What the subject declared, with the fields that are compared.
    pub abilities: Abilities,
    effort: Effort,
}

impl Judge {
    /// The effort's seed is mixed with each scene, so that no two share their samples. It fails if what the subject
    /// declares makes no sense.
    pub fn new(subject: Box<dyn Subject + Send>, effort: Effort) -> Result<Self, Refusal> {
        Ok(Self { abilities: as_compared(&subject.declares()).map_err(Refusal::Crashed)?, subject, effort })
    }

    /// What the subject declared, in its own words.
    pub fn declared(&self) -> Abilities {
        self.subject.declares()
    }

    /// Judges the first step of a case.
    pub fn first_step<'a>(&mut self, case: &'a Case) -> Step<'a> {
        let mut steps = Vec::new();
        self.step(Cow::Borrowed(&case.scene), case.actions[0], ClaimSet::default(), &mut steps);
        steps.swap_remove(0)
    }

    /// Adds a step to `steps`, and after it any second scene of a law that went wrong in itself. It tells which of the
    /// `wanted` claims the step shows, and gives the model's odds.
    pub(super) fn step<'a>(
        &mut self,
        scene: Cow<'a, Scene>,
        action: Action,
        wanted: ClaimSet,
        steps: &mut Vec<Step<'a>>,
    ) -> Option<Odds> {
        let (mut model, effort) = (Model::corrected(), self.effort_for(&scene, &action));
        let expected = model.odds(&scene, &action, effort);
        let got = self.answer(&scene, &action, effort, expected.as_ref().ok());
        let grade = match (&expected, &got) {
            (_, Err(failure @ (Refusal::Crashed(_) | Refusal::TimedOut(_)))) => {
                Grade::Refused(failure.clone())
            }
            (Err(Refusal::Unsupported(reason)), _) => Grade::OutsideModel(reason.clone()),
            (Err(other), _) => Grade::OutsideModel(other.to_string()),
            (_, Err(refusal)) => Grade::Refused(refusal.clone()),
            (Ok(expected), Ok(got)) if !expected.is_sampled() && !got.is_sampled() => {
                got.inferred.map_or(Grade::Exact, Grade::Inferred)
            }
            (Ok(expected), Ok(got)) => Grade::Sampled(margin(expected, got)),
        };
        let (mut step, expected) =
            (Step { used: model.reached, ..Step::new(scene, action, grade) }, expected.ok());
        let Ok(got) = got else {
            steps.push(step);
            return expected;
        };

        let (scene, action, declared) = (&*step.scene, &action, self.abilities.fields.as_deref());
        if let Some(expected) = &expected {
            step.is_open = expected.results().any(|outcome| !outcome.open.is_empty());
            step.is_quiet = expected.results().all(|outcome| outcome.spares_everyone_in(scene));
            let wanted = step.used.iter().filter(|&claim| wanted.contains(claim)).collect();
            step.shown = Evidence { scene, action, effort, expected, declared }.shown(wanted);
            if !agree(expected, &got, declared) {
                let dispute =
                    Dispute { scene, action, effort, reached: step.used, expected, got: &got, declared };
                let claims;
                (claims, step.follows_the_page) = dispute.blame();
                step.charges.extend(claims.into_iter().map(|claim| Charge { claim, law: None }));
                if !step.follows_the_page || expected.results().len() <= FEW_OUTCOMES {
                    step.symptom = Symptom::of(scene, expected, &got, declared);
                }
            }
        }
        let mut related = Vec::new();
        self.apply_laws(&mut step, expected.as_ref(), got, Some(&mut related));
        steps.push(step);
        steps.append(&mut related);
        expected
    }

    /// Takes the subject's answer into the step, with a charge for each law that it breaks. Laws may ask about a second
    /// scene only if there is a list for those that go wrong.
    fn apply_laws<'a>(
        &mut self,
        step: &mut Step<'a>,
        expected: Option<&Odds>,
        got: Odds,
        mut related: Option<&mut Vec<Step<'a>>>,
    ) {
        let (scene, action) = (&*step.scene, step.action);
        // A slip of the inference must not pass for a broken law.
        related = related.filter(|_| got.inferred.is_none() || step.agrees());
        for (index, law) in laws::all().enumerate() {
            if !law.can_judge(self.abilities.fields.as_deref()) {
                continue;
            }
            let mut ask = |scene: &Scene, action: &Action| {
                let odds =
                    related.as_deref_mut().and_then(|related| self.ask_for_a_law(scene, *action, related));
                step.laws_unanswered |= u64::from(odds.as_ref().is_none_or(Odds::is_sampled)) << index;
                odds
            };
            match (law.holds)(&mut Trial { scene, action, odds: &got, ask: &mut ask }) {
                Some(true) => step.laws_held |= 1 << index,
                Some(false) => step.charges.push(Charge { claim: law.claim(), law: Some(law.name) }),
                None => {}
            }
        }
        step.has_answer = true;
        let may_be_wrong = !step.charges.is_empty() || matches!(step.grade, Grade::Sampled(_));
        step.sides = may_be_wrong.then(|| Box::new(Sides { expected: expected.cloned(), got }));
    }

    fn ask_for_a_law(&mut self, scene: &Scene, action: Action, gone_wrong: &mut Vec<Step>) -> Option<Odds> {
        let mut step = Step::new(Cow::Owned(scene.clone()), action, Grade::LawsOnly);
        let effort = self.effort_for(scene, &action);
        let got = self.ask(scene, &action, effort);
        match got.clone() {
            Ok(got) => self.apply_laws(&mut step, None, got, None),
            Err(Refusal::Unsupported(_) | Refusal::CouldNotSetUp(_)) => {}
            Err(failure) => step.grade = Grade::Refused(failure),
        }
        gone_wrong.extend((!step.charges.is_empty() || step.grade != Grade::LawsOnly).then_some(step));
        let is_the_models = |got: &Odds| {
            let expected = Model::corrected().odds(scene, &action, effort);
            expected.is_ok_and(|expected| expected.is_exact() && self.accepts(&expected, got))
        };
        got.ok().filter(|got| got.inferred.is_none() || is_the_models(got))
    }

    fn accepts(&self, expected: &Odds, got: &Odds) -> bool {
        agree(expected, got, self.abilities.fields.as_deref())
    }

    pub(super) fn effort_for(&self, scene: &Scene, action: &Action) -> Effort {
        Effort { seed: FxBuildHasher.hash_one((self.effort.seed, scene, action)), ..self.effort }
    }
}
