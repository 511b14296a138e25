//! What the page asks of WebAssembly, as JSON in and JSON out. It has no rule, and words no answer of its own.

mod answer;
mod claims;
mod edit;
mod paint;
mod refusal;
mod situations;
mod view;

use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use refusal::Refusal;

/// `types.d.ts` has the reply to each.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum Request {
    Catalogue,
    Claims,
    View { scene: String },
    Edit { scene: String, edit: edit::Edit },
    Answer { question: answer::Typed, rules: Option<String> },
}

/// The reply to a request, as `{"Ok": …}` or `{"Err": …}`.
#[wasm_bindgen]
pub fn respond(request: &str) -> String {
    let request = serde_json::from_str(request).map_err(Refusal::new);
    json!(request.and_then(reply)).to_string()
}

fn reply(request: Request) -> Result<Value, Refusal> {
    Ok(match request {
        Request::Catalogue => json!({
            "schema": scene::file::schema(),
            "situations": situations::all(),
            "brushes": paint::brushes(),
        }),
        Request::Claims => claims::all(),
        Request::View { scene } => view::of(&scene)?,
        Request::Edit { scene, edit } => edit.apply(&scene)?.into(),
        Request::Answer { question, rules } => question.answer(rules.as_deref())?,
    })
}
