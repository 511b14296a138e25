//! An outcome as named fields, for subjects that report only some and for saying which one differs.

use std::collections::BTreeMap;

use scene::Outcome;
use serde_json::{Value, json};

/// Each field's value as JSON, by a name such as `messages`, `hero.hp` or `traps.9,2.seen`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fields(pub BTreeMap<String, String>);

impl Fields {
    /// Every field of an outcome.
    pub fn of(outcome: &Outcome) -> Self {
        let mut fields = Self::default();
        let mut scene = json!(outcome.scene);
        let traps =
            outcome.scene.traps.iter().map(|trap| (format!("{},{}", trap.at.x, trap.at.y), json!(trap)));
        scene["traps"] = traps.collect::<serde_json::Map<_, _>>().into();
        scene["messages"] = json!(outcome.messages);
        scene["time_passed"] = json!(outcome.time_passed);
        scene["answer"] = json!(outcome.answer);
        scene["allowed"] = json!(outcome.allowed);
        fields.flatten("", &scene);
        fields.0.retain(|name, _| !(name.starts_with("traps.") && name.ends_with(".at")));
        fields
    }

    /// The fields of an outcome that a subject declares, or all of them if it declares none.
    pub fn reported(outcome: &Outcome, declared: Option<&[String]>) -> Self {
        let mut fields = Self::of(outcome);
        fields.0.retain(|name, _| is_reported(name, declared));
        fields
    }

    fn flatten(&mut self, prefix: &str, value: &Value) {
        match value {
            Value::Object(members) => {
                let dot = if prefix.is_empty() { "" } else { "." };
                members.iter().for_each(|(key, member)| self.flatten(&[prefix, dot, key].concat(), member));
            }
            _ => drop(self.0.insert(prefix.to_owned(), value.to_string())),
        }
    }

    /// A field's value. A trap that is gone has `null` for each.
    pub fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("null", String::as_str)
    }

    /// The names of the fields that differ from another's.
    pub fn changed_from<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a str> {
        let only_theirs = other.0.keys().filter(|name| !self.0.contains_key(*name));
        self.0.keys().chain(only_theirs).map(String::as_str).filter(|name| self.get(name) != other.get(name))
    }
}

/// Whether a declared list covers a field. `hero` covers `hero.hp`, and `*` stands for any one part.
pub fn is_reported(name: &str, declared: Option<&[String]>) -> bool {
    declared.is_none_or(|declared| declared.iter().any(|pattern| covers(pattern, name)))
}

/// Whether one pattern covers a field.
pub fn covers(pattern: &str, name: &str) -> bool {
    let mut parts = name.split('.');
    pattern.split('.').all(|wanted| parts.next().is_some_and(|part| wanted == "*" || wanted == part))
}

/// A value as people read it: messages in a row, and words without their quotes.
pub fn readable(name: &str, value: &str) -> String {
    match serde_json::from_str(value) {
        Ok(Value::Null) => "none".to_owned(),
        Ok(Value::String(text)) => text,
        Ok(Value::Array(lines)) if name == "messages" && lines.is_empty() => "(no message)".to_owned(),
        Ok(Value::Array(lines)) if name == "messages" => {
            lines.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("  ")
        }
        _ => value.to_owned(),
    }
}

/// A key that sorts "hp 9" before "hp 10".
pub fn natural(text: &str) -> Vec<(Option<i64>, String)> {
    let part = |word: &str| {
        word.parse().map_or_else(|_| (None, word.to_owned()), |number| (Some(number), String::new()))
    };
    text.split([' ', ',']).map(part).collect()
}
