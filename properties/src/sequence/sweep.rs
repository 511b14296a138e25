//! One question, asked for each value of one field.

use scene::file::{Choices, Draft};
use scene::{Case, Effort, Refusal, Subject};

use super::{Answer, Outcomes, Question, Unanswered, ask};
use crate::present::text::grouped;

const MOST_VALUES: usize = 1000;
/// The most outcomes, over all the values.
const MOST_OUTCOMES: usize = 100_000;

/// The answer for each value of one field.
pub struct Sweep {
    /// The field, as it was typed.
    pub field: String,
    /// Whether the values run from the least to the most.
    pub ordered: bool,
    /// Whether all values were asked for, and the field has more numbers than were tried.
    pub is_partial: bool,
    /// There is at least one.
    pub trials: Vec<Trial>,
}

/// One value of a sweep.
pub struct Trial {
    /// The value, as it would be typed.
    pub value: String,
    /// The case with that value.
    pub case: Case,
    /// Its answer, or the reason that it is unsupported.
    pub answer: Result<Answer, String>,
}

impl Sweep {
    /// `request` is a field, with or without its values.
    pub fn new(
        subject: &mut dyn Subject,
        draft: &Draft,
        request: &str,
        question: &Question,
        effort: Effort,
    ) -> Result<Self, Unanswered> {
        let (field, given) =
            request.split_once('=').map_or((request, None), |(field, given)| (field, Some(given)));
        let Choices { values, ordered } = match given {
            Some(given) => parse_values(given)?,
            None => draft.choices(field).map_err(bad)?,
        };
        let case_with = |value: &str| {
            let mut draft = draft.clone();
            draft.set(field, value).and_then(|()| draft.finish())
        };
        let suits = |end: &String, step: i64| {
            end.parse().is_ok_and(|end: i64| case_with(&(end + step).to_string()).is_ok())
        };
        let is_partial = given.is_none() && (suits(&values[0], -1) || suits(&values[values.len() - 1], 1));

        let (mut cases, mut objection) = (Vec::new(), None);
        for value in &values {
            match case_with(value) {
                Ok(case) => cases.push((value.clone(), case)),
                Err(problem) if given.is_some() => return Err(bad(problem)),
                // Of all the values that there are, only some suit the scene.
                Err(problem) => objection = objection.or(Some(problem)),
            }
        }
        if let Some(problem) = objection.filter(|_| cases.is_empty()) {
            let tried = format!(" from {} to {}", values[0], values[values.len() - 1]);
            return Err(bad(format!(
                "no value{} suits the scene: {problem}",
                if ordered { &tried } else { "" }
            )));
        }

        let (mut trials, mut outcomes, count) = (Vec::new(), 0, cases.len());
        for (value, case) in cases {
            let answer = match ask(subject, &case, question, effort) {
                Err(Unanswered::Refused(Refusal::Unsupported(reason))) => Err(reason),
                answer => Ok(answer?),
            };
            outcomes += answer.as_ref().map_or(0, |answer| match &answer.outcomes {
                Outcomes::Whole(odds) => odds.results().len(),
                Outcomes::Asked { endings, .. } => endings.results().len(),
            });
            // One that is on course for several times the limit is refused without the wait.
            if outcomes > MOST_OUTCOMES || outcomes * count / (trials.len() + 1) > 3 * MOST_OUTCOMES {
                let most = grouped(MOST_OUTCOMES as u64);
                return Err(bad(format!(
                    "that has over {most} outcomes; give fewer values, as {field}=a,b,c, or --ask for one field"
                )));
            }
            trials.push(Trial { value, case, answer });
        }
        Ok(Self { field: field.trim().to_owned(), ordered, is_partial, trials })
    }
}

/// `a,b,c`, or `1..9` with both ends included.
fn parse_values(text: &str) -> Result<Choices, Unanswered> {
    let number =
        |text: &str| text.trim().parse::<i64>().map_err(|_| bad(format!("{text:?} is not a whole number")));
    let (values, ordered): (Vec<String>, _) = match text.split_once("..") {
        Some((low, high)) => (
            (number(low)?..=number(high)?).take(MOST_VALUES + 1).map(|value| value.to_string()).collect(),
            true,
        ),
        None => (text.split(',').map(|value| value.trim().to_owned()).collect(), false),
    };
    if !(1..=MOST_VALUES).contains(&values.len()) {
        return Err(bad(format!("give from 1 to {} values", grouped(MOST_VALUES as u64))));
    }
    Ok(Choices { values, ordered })
}

fn bad(cause: impl std::fmt::Display) -> Unanswered {
    Unanswered::BadQuestion(format!("--vary: {cause}"))
}
