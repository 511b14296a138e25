//! Answers a question, in as much detail as is asked for and can be had exactly.

use std::collections::BTreeSet;

use itertools::Itertools;
use scene::{Case, Effort, Fraction, Odds, Open, Outcome, Refusal, Subject};

use super::chain::{Asking, Chain, End, Ends, Halt, State};
use super::count::count;
use super::solve::solve;
use super::{Goal, Question, Verdict, field, follow_from, stopped};
use crate::compare::fields::Fields;

const MAX_HP: &str = "hero.max_hp";
/// Past this much work on histories, there are far more of them than anyone would read.
const MOST_HISTORY: usize = 250_000;

/// What comes of a case.
pub struct Answer {
    /// The odds.
    pub outcomes: Outcomes,
    /// What its outcomes say nothing of, though nobody asked for that.
    pub left_out: Vec<&'static str>,
    /// Why some branches have fields that are not known, where no limit names the cause.
    pub reasons: BTreeSet<String>,
}

/// The odds of an answer.
pub enum Outcomes {
    /// The question names no field.
    Whole(Odds),
    /// The question names these fields, and perhaps a goal.
    Asked {
        /// Those that it asks for, and then the goal's.
        fields: Vec<String>,
        /// How many of those it asks for.
        asked: usize,
        /// What the actions go on until.
        goal: Option<Goal>,
        /// What those come to.
        endings: Odds<Ending>,
        /// The mean number of tries of the branches that meet the goal, if any do.
        mean_tries: Option<Fraction>,
    },
}

/// All that was asked about one branch.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ending {
    /// Whether it met the goal, if there is one.
    pub verdict: Option<Verdict>,
    /// Each field's value as JSON, if it is known.
    pub values: Vec<Option<String>>,
    /// Its gaps, if anything here is not known.
    pub open: Open,
}

/// Why a question has no answer.
#[derive(Debug, thiserror::Error)]
pub enum Unanswered {
    /// It names what the scene does not have, or is past a limit.
    #[error("{0}")]
    BadQuestion(String),
    /// The subject has no answer, or the answer is too large to work out.
    #[error(transparent)]
    Refused(#[from] Refusal),
}

/// Answers a question about a case. The effort is that of each step.
pub fn ask(
    subject: &mut dyn Subject,
    case: &Case,
    question: &Question,
    effort: Effort,
) -> Result<Answer, Unanswered> {
    let (goal, asked) = question.read(&case.scene).map_err(Unanswered::BadQuestion)?;
    let mut asker = Asker { subject, case, tries: question.tries(), goal, effort };
    Ok(if asked.is_empty() && asker.goal.is_none() { asker.whole()? } else { asker.about(&asked)? })
}

struct Asker<'a> {
    subject: &'a mut dyn Subject,
    case: &'a Case,
    tries: Option<u32>,
    goal: Option<Goal>,
    effort: Effort,
}

impl Asker<'_> {
    /// Whole outcomes. What makes them too many is left out: first the messages, and then `hero.max_hp`.
    fn whole(&mut self) -> Result<Answer, Refusal> {
        let (actions, effort) = (&self.case.actions, self.effort);
        let first = self.subject.odds(&self.case.scene, &actions[0], effort)?;
        let later = actions.iter().cycle().take(actions.len() * self.tries.unwrap_or(1) as usize).skip(1);
        let is_alone = later.clone().next().is_none();
        let in_full =
            |odds| Answer { outcomes: Outcomes::Whole(odds), left_out: Vec::new(), reasons: BTreeSet::new() };
        let sampled = match follow_from(self.subject, first.clone(), later, effort, MOST_HISTORY) {
            Ok(odds) if is_alone || !odds.is_sampled() => return Ok(in_full(odds)),
            Ok(odds) => Some(odds),
            Err(Refusal::Unsupported(_)) => None,
            Err(failure) => return Err(failure),
        };
        let merged = match self.ends(Asking::Whole { first: Some(&first) }) {
            Err(halt @ Halt::TooLarge { max_hp_varies: true, .. }) => {
                self.ends(Asking::WithoutMaxHp).map(|ends| (ends, vec!["messages", MAX_HP])).map_err(|_| halt)
            }
            ends => ends.map(|ends| (ends, vec!["messages"])),
        };
        let (Ends { states, .. }, left_out) = match (merged, sampled) {
            (Err(Halt::TooLarge { .. }), Some(odds)) => return Ok(in_full(odds)),
            (merged, _) => merged.map_err(refusal)?,
        };
        let odds = states
            .project(|State { outcome, end }| if end.is_some() { stopped(outcome) } else { outcome.clone() });
        let reasons = states.results().filter(|state| state.end.is_some()).filter_map(reason).collect();
        Ok(Answer { outcomes: Outcomes::Whole(odds), left_out, reasons })
    }

    fn about(mut self, asked: &[String]) -> Result<Answer, Refusal> {
        let of_goal = self.goal.iter().map(|goal| &goal.field);
        let fields: Vec<String> = asked.iter().chain(of_goal).unique().cloned().collect();
        let is_wanted = fields.iter().any(|field| field == MAX_HP);
        let ends = match if is_wanted { Err(Halt::NeedsMaxHp) } else { self.ends(Asking::WithoutMaxHp) } {
            Err(Halt::NeedsMaxHp) => self.ends(Asking::Whole { first: None }),
            ends => ends,
        };
        let Ends { states, tries } = ends.map_err(refusal)?;
        let (asked, mut reasons) = (asked.len(), BTreeSet::new());
        let endings = states.project(|state| {
            let ending = Ending::of(state, &fields, self.goal.is_some());
            if ending.verdict == Some(Verdict::Open) || ending.values[..asked].contains(&None) {
                reasons.extend(reason(state));
            }
            ending
        });
        let met = endings.that(|ending| ending.verdict == Some(Verdict::Yes));
        let mean_tries = (met != Fraction::ZERO).then(|| &tries / &met);
        let outcomes = Outcomes::Asked { fields, asked, goal: self.goal, endings, mean_tries };
        Ok(Answer { outcomes, left_out: Vec::new(), reasons })
    }

    /// Where the branches end. If each of them comes to an action that is unsupported, nothing is left to say.
    fn ends(&mut self, asking: Asking) -> Result<Ends, Halt> {
        let mut chain = Chain::new(self.subject, asking, self.effort, &self.case.scene, self.goal.as_ref());
        let ends = match self.tries {
            Some(tries) => count(&mut chain, &self.case.actions, tries),
            None => solve(&mut chain, &self.case.actions),
        }?;
        if ends.states.results().all(|state| matches!(state.end, Some(End::Unsupported(_))))
            && let Some(reason) = ends.states.results().find_map(reason)
        {
            return Err(Halt::Refused(Refusal::Unsupported(reason)));
        }
        Ok(ends)
    }
}

impl Ending {
    fn of(State { outcome, end }: &State, fields: &[String], has_goal: bool) -> Self {
        let verdict = match end {
            Some(End::Met) => Verdict::Yes,
            Some(End::Open | End::Unsupported(_)) => Verdict::Open,
            Some(End::Endless) | None => Verdict::No,
        };
        let (all, is_cut_short) = (Fields::of(outcome), !matches!(end, Some(End::Met) | None));
        let value = |name: &String| {
            let is_known =
                field::is_known(outcome, name) && (!is_cut_short || is_of_the_dead(outcome, &all, name));
            is_known.then(|| all.get(name).to_owned())
        };
        let values: Vec<_> = fields.iter().map(value).collect();
        let open = match end {
            _ if values.iter().all(Option::is_some) && (!has_goal || verdict != Verdict::Open) => {
                Open::default()
            }
            Some(End::Open) => stopped(outcome).open,
            _ => outcome.open.clone(),
        };
        Self { verdict: has_goal.then_some(verdict), values, open }
    }
}

/// Whether this is the fate or the hit points of a creature that is known to be dead, which no later action changes.
fn is_of_the_dead(outcome: &Outcome, all: &Fields, name: &str) -> bool {
    let fate =
        name.strip_suffix(".fate").or(name.strip_suffix(".hp")).map(|creature| format!("{creature}.fate"));
    fate.is_some_and(|fate| all.get(&fate) == "\"dead\"" && !outcome.open.covers(&fate))
}

fn reason(state: &State) -> Option<String> {
    match &state.end {
        Some(End::Unsupported(reason)) => Some(reason.clone()),
        Some(End::Endless) => {
            Some("the scene goes on changing for ever, and so has no end to ask about".to_owned())
        }
        _ if state.outcome.allowed.is_empty() => None,
        _ => Some("a creature is put on one of several squares, and no page says which".to_owned()),
    }
}

fn refusal(halt: Halt) -> Refusal {
    match halt {
        Halt::Refused(refusal) => refusal,
        Halt::TooLarge { limit, .. } => {
            Refusal::Unsupported(format!("{limit}; ask about fewer tries, or a smaller scene"))
        }
        Halt::NeedsMaxHp => unreachable!("a chain that needs it is made again with it"),
    }
}
