//! The engine's answer to a question, by the code of `touchstone odds`.

use engine::Engine;
use properties::inquiry::Inquiry;
use properties::present::grid::{Format, Grid};
use properties::sequence::Question;
use scene::file::Draft;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::refusal::Refusal;

/// A question as the form has it. What is blank is not asked.
#[derive(Deserialize)]
pub struct Typed {
    scene: String,
    vary: String,
    values: String,
    repeat: String,
    until: String,
    is: String,
    ask: Vec<String>,
}

impl Typed {
    /// `rules` takes the place of the scene's own ruleset.
    pub fn answer(&self, rules: Option<&str>) -> Result<Value, Refusal> {
        let blame = |problem| Refusal::within(&self.scene, &problem);
        let mut draft = Draft::parse(&self.scene)?;
        rules.into_iter().try_for_each(|rules| draft.set("rules", rules)).map_err(blame)?;
        let (vary, question) = (self.vary(), self.question()?);
        let inquiry = Inquiry::new(draft, vary.as_deref(), &question).map_err(blame)?;
        let reply = inquiry.put_to(&mut Engine::default()).map_err(Refusal::new)?;
        // Only a terminal's layout differs from this one.
        let document = reply.document(Format::Markdown);
        Ok(json!({
            "tables": document.grids.iter().map(Grid::shown).collect::<Vec<_>>(),
            "notes": document.notes,
            "markdown": document.write(Format::Markdown),
            "wikitext": document.write(Format::Wikitext),
        }))
    }

    fn vary(&self) -> Option<String> {
        let field = filled(&self.vary)?;
        Some(filled(&self.values).map_or(field.to_owned(), |values| format!("{field}={values}")))
    }

    fn question(&self) -> Result<Question, Refusal> {
        let repeat = filled(&self.repeat).map(str::parse).transpose();
        Ok(Question {
            repeat: repeat.map_err(|_| Refusal::new("--repeat: give a number of times, such as 10"))?,
            until: filled(&self.until).map(|field| (field.to_owned(), self.is.clone())),
            ask: self.ask.iter().filter_map(|field| filled(field)).map(str::to_owned).collect(),
        })
    }
}

fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}
