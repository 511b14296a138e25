//! From a scene file and a question to the reply: all that `touchstone odds` and the page have in common.

use scene::file::Draft;
use scene::{Case, Effort, Problem, Subject};
use serde_json::Value;

use crate::present::document::Document;
use crate::present::grid::Format;
use crate::present::{self, json};
use crate::sequence::{self, Answer, Question, Sweep, Unanswered};

/// A question about a scene file, ready for a subject.
pub struct Inquiry<'a> {
    about: About<'a>,
    question: &'a Question,
}

enum About<'a> {
    One(Box<Case>),
    /// A draft need not be sound until the field that is varied has its value.
    Each(Draft, &'a str),
}

/// What a subject makes of an [`Inquiry`].
pub struct Reply<'a> {
    answers: Answers,
    question: &'a Question,
}

enum Answers {
    One(Box<Case>, Box<Answer>),
    Each(Sweep),
}

impl<'a> Inquiry<'a> {
    /// `vary` is a field, with or without its values.
    pub fn new(draft: Draft, vary: Option<&'a str>, question: &'a Question) -> Result<Self, Problem> {
        let about = match vary {
            Some(field) => About::Each(draft, field),
            None => About::One(Box::new(draft.finish()?)),
        };
        Ok(Self { about, question })
    }

    /// Works out the reply.
    pub fn put_to(self, subject: &mut dyn Subject) -> Result<Reply<'a>, Unanswered> {
        let (question, effort) = (self.question, Effort::THOROUGH);
        let answers = match self.about {
            About::One(case) => {
                let answer = sequence::ask(subject, &case, question, effort)?;
                Answers::One(case, Box::new(answer))
            }
            About::Each(draft, field) => Answers::Each(Sweep::new(subject, &draft, field, question, effort)?),
        };
        Ok(Reply { answers, question })
    }
}

impl Reply<'_> {
    /// Its tables and notes, laid out to be written in this format.
    pub fn document(&self, format: Format) -> Document {
        match &self.answers {
            Answers::One(case, answer) => present::answer::document(case, self.question, answer),
            Answers::Each(sweep) => present::sweep::document(sweep, self.question, format),
        }
    }

    /// Every outcome, in full.
    pub fn json(&self) -> Value {
        match &self.answers {
            Answers::One(case, answer) => json::answer(case, answer),
            Answers::Each(sweep) => json::sweep(sweep),
        }
    }
}
