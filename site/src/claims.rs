//! The claims, for the page to list and search.

use model::claims::Claim;
use scene::file;
use serde_json::{Value, json};

pub fn all() -> Value {
    Claim::all().map(describe).collect()
}

fn describe(claim: Claim) -> Value {
    let standings = claim.standings().map(|(rules, verdict, evidence)| {
        json!({
            "rules": rules,
            "verdict": verdict,
            "evidence": evidence.meaning(),
            "rule": claim.rule(rules),
            "sources": claim.sources(rules).collect::<Vec<_>>(),
        })
    });
    json!({
        "id": claim,
        "page": claim.page().title(),
        "says": claim.statement(),
        "game": claim.correction(),
        "standings": standings.collect::<Value>(),
        "scene": claim.witness().as_ref().map(file::write),
    })
}
