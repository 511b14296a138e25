//! What each key of a scene file holds, from the scene's own schema, and reading values as people type them.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::Table;
use crate::{Action, Kind, Problem, Ruleset, Scene, Species, Strength, Verb, look_up};

/// A scene's schema, with the keys that only a file has.
static SCHEMA: LazyLock<Value> = LazyLock::new(|| {
    #[derive(schemars::JsonSchema)]
    #[allow(dead_code, reason = "only its schema is used")]
    struct File {
        version: u64,
        actions: Vec<Action>,
        #[serde(flatten)]
        scene: Scene,
    }
    let mut schema = schemars::schema_for!(File).to_value();
    for creature in ["Hero", "Monster"] {
        schema["$defs"][creature]["properties"]["under"] = json!({ "type": "string" });
    }
    schema["$defs"]["Hero"]["properties"]["inventory"] = json!({ "type": "string" });
    schema
});

/// The JSON Schema of a scene file.
pub fn schema() -> &'static Value {
    &SCHEMA
}

/// The part of the schema for one value.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    schema: &'static Value,
    /// Its type's name, if it has one.
    name: &'static str,
}

impl Shape {
    pub(super) fn of_file() -> Self {
        Self::of(&SCHEMA)
    }

    /// Looks through references, and through "this or nothing".
    fn of(schema: &'static Value) -> Self {
        let schema = schema["anyOf"].get(0).unwrap_or(schema);
        match schema["$ref"].as_str().and_then(|path| path.strip_prefix("#/$defs/")) {
            Some(name) => Self { schema: &SCHEMA["$defs"][name], name },
            None => Self { schema, name: "" },
        }
    }

    fn kind(self) -> &'static str {
        let kind = &self.schema["type"];
        kind.get(0).unwrap_or(kind).as_str().unwrap_or(if self.name == "Action" {
            "object"
        } else {
            "string"
        })
    }

    pub(super) fn is_list(self) -> bool {
        self.kind() == "array"
    }

    /// The shape that this value has. An action's depends on its `do`.
    pub(super) fn narrow(self, value: &Value) -> Result<Self, String> {
        let (Some(variants), Some(fields)) = (self.schema["oneOf"].as_array(), value.as_object()) else {
            return Ok(self);
        };
        let typed =
            fields.iter().find(|(key, _)| key.eq_ignore_ascii_case("do")).and_then(|(_, verb)| verb.as_str());
        let verb: Verb = typed.ok_or("say what it does, as do = \"move\"")?.parse()?;
        let variant = variants.iter().find(|variant| variant["properties"]["do"]["const"] == verb.word());
        Ok(Self::of(variant.expect("each verb is an action")))
    }

    /// The proper spelling of one of its keys, and the shape under it.
    pub(super) fn member(self, key: &str) -> Result<(String, Self), String> {
        let inner = [&self.schema["items"], &self.schema["additionalProperties"]]
            .into_iter()
            .find(|inner| inner.is_object());
        match (self.schema["properties"].as_object(), inner) {
            (Some(known), _) => look_up(
                "key",
                key,
                known.iter().map(|(name, schema)| (name.as_str(), (name.clone(), Self::of(schema)))),
            ),
            (None, Some(inner)) => Ok((key.to_owned(), Self::of(inner))),
            (None, None) => Err("it is one value, and has no keys".to_owned()),
        }
    }

    /// Rewrites a value, and all within it, the one way that the types read. What is no such value is left for them to
    /// refuse.
    pub(super) fn standardize(self, value: &mut Value, path: &str) -> Result<(), Problem> {
        let shape = self.narrow(value).map_err(|cause| Problem::new(path, cause))?;
        if let Some(meant) = shape.meaning(value) {
            *value = meant;
        }
        let within = |key: &dyn std::fmt::Display| format!("{path}.{key}").trim_start_matches('.').to_owned();
        match value {
            Value::Array(items) if shape.is_list() => {
                let inner = Self::of(&shape.schema["items"]);
                items
                    .iter_mut()
                    .enumerate()
                    .try_for_each(|(index, item)| inner.standardize(item, &within(&index)))
            }
            Value::Object(members) if shape.kind() == "object" => {
                let mut proper = Table::new();
                for (typed, mut member) in std::mem::take(members) {
                    let (key, inner) =
                        shape.member(&typed).map_err(|cause| Problem::new(within(&typed), cause))?;
                    inner.standardize(&mut member, &within(&key))?;
                    if proper.insert(key, member).is_some() {
                        return Err(Problem::new(within(&typed), "this key is given twice"));
                    }
                }
                *members = proper;
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn meaning(self, value: &Value) -> Option<Value> {
        let text = match value {
            Value::String(text) => text.trim(),
            // TOML reads rules = 5.0 as a number.
            Value::Number(number) if self.name == "Ruleset" => &number.to_string(),
            _ => return None,
        };
        match self.kind() {
            "integer" => Some(text.parse::<i64>().ok()?.into()),
            "boolean" => Some(text.to_lowercase().parse::<bool>().ok()?.into()),
            "array" | "object" if text.starts_with(['[', '{']) => {
                Some(json!(text.parse::<toml::Value>().ok()?))
            }
            "array" => Some(text.split(',').filter(|item| !item.is_empty()).collect()),
            _ if self.name == "Ruleset" => Some(json!(Ruleset::named(text).ok()?)),
            _ => self.schema.get("const").cloned(),
        }
    }

    /// Every value that is worth trying for it, if there are few enough, and whether those have an order.
    pub(super) fn choices(self, rules: Ruleset) -> Option<(Vec<String>, bool)> {
        fn texts(values: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
            values.into_iter().map(|value| value.to_string()).collect()
        }
        Some(match (self.name, self.kind()) {
            ("Strength", _) => (texts(Strength::all()), true),
            ("Species", _) => (texts(Species::all(rules)), false),
            ("Item", _) => (texts(Kind::ALL), false),
            (_, "integer") => (texts(-99..=130), true),
            (_, "boolean") => (texts([false, true]), false),
            _ => (texts(self.schema["enum"].as_array()?.iter().filter_map(Value::as_str)), false),
        })
    }
}
