//! A scene file that has been parsed, and can still be changed key by key.

use serde_json::Value;

use super::shape::Shape;
use super::{FileError, MAX_BYTES, Table, VERSION, case_from, line_at, line_of, unchecked_scene_from};
use crate::{Case, Problem, Ruleset, Scene};

/// A scene file, before its defaults are filled in.
#[derive(Clone, Debug)]
pub struct Draft(Value);

/// The values that a key could have.
pub struct Choices {
    /// Each of them, as it would be typed. Some may not suit the rest of the scene.
    pub values: Vec<String>,
    /// Whether they run from the least to the most.
    pub ordered: bool,
}

impl Draft {
    /// Parses the text of a file.
    pub fn parse(text: &str) -> Result<Self, FileError> {
        if text.len() > MAX_BYTES {
            return Err(FileError { line: 1, cause: format!("a scene file is at most {MAX_BYTES} bytes") });
        }
        let document: Table = toml::from_str(text).map_err(|error| FileError {
            line: line_at(text, error.span().map_or(0, |span| span.start)),
            cause: error.message().to_owned(),
        })?;
        let mut document = document.into();
        Shape::of_file()
            .standardize(&mut document, "")
            .map_err(|problem| FileError::locate(text, &problem))?;
        Ok(Self(document))
    }

    /// Gives a dotted key, such as `hero.luck` or `actions.0.toward`, the value that this text spells. The text
    /// `none` takes the key out.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), Problem> {
        if key.split('.').any(|part| part.trim().is_empty()) {
            return Err(Problem::new(format_args!("{key:?}"), "give a key such as hero.luck"));
        }
        let (parent, last) = key.rsplit_once('.').unwrap_or(("", key));
        if text.trim().eq_ignore_ascii_case("none") {
            let (table, shape) = self.reach(parent)?;
            let (last, _) = shape.member(last).map_err(|cause| Problem::new(key, cause))?;
            let table =
                table.as_object_mut().ok_or_else(|| Problem::new(key, "give the whole list without it"))?;
            table.shift_remove(&last);
            return Ok(());
        }
        *self.reach(key)?.0 = text.into();
        Shape::of_file().standardize(&mut self.0, "")
    }

    /// The values to try for a dotted key.
    pub fn choices(&self, key: &str) -> Result<Choices, Problem> {
        let rules: Ruleset = serde_json::from_value(self.0["rules"].clone()).unwrap_or_default();
        let choices = self.clone().reach(key)?.1.choices(rules);
        let (values, ordered) =
            choices.ok_or_else(|| Problem::new(key, "it has too many values to try them all"))?;
        Ok(Choices { values, ordered })
    }

    /// The keys that it gives, in their proper spelling.
    pub fn given(&self) -> &Value {
        &self.0
    }

    /// The case that it describes.
    pub fn finish(self) -> Result<Case, Problem> {
        case_from(self.versioned())
    }

    /// The scene that it describes, whether or not the game could be in it. An editor needs that between two edits.
    pub fn sketch(self) -> Result<Scene, Problem> {
        let mut document = self.versioned();
        document.remove("actions");
        unchecked_scene_from(document)
    }

    fn versioned(self) -> Table {
        let Value::Object(mut document) = self.0 else { unreachable!("a file is a table") };
        // Only people leave the version out, and only they paste a map from the screen.
        if !document.contains_key("version") {
            document.insert("version".into(), VERSION.into());
            if let Some(Value::String(map)) = document.get_mut("map") {
                *map = super::drawing::mark_open_doors(map);
            }
        }
        document
    }

    /// The place of a dotted key, with any tables on the way to it made. A list can grow by one.
    fn reach(&mut self, key: &str) -> Result<(&mut Value, Shape), Problem> {
        let mut parts = key.split('.').map(str::trim).filter(|part| !part.is_empty());
        let reached = parts.try_fold((&mut self.0, Shape::of_file()), |(value, shape), part| {
            let (name, inner) = shape.narrow(value)?.member(part)?;
            if value.is_null() {
                *value = if shape.is_list() { Value::Array(Vec::new()) } else { Table::new().into() };
            }
            let member = match (value, name.parse::<usize>()) {
                (Value::Object(table), _) => table.entry(name).or_insert(Value::Null),
                (Value::Array(items), Ok(index)) if index <= items.len() => {
                    items.resize(items.len().max(index + 1), Value::Null);
                    &mut items[index]
                }
                _ => return Err(format!("there is no entry {part:?}; a list counts from 0")),
            };
            Ok((member, inner))
        });
        let (value, shape) = reached.map_err(|cause| Problem::new(key, cause))?;
        if value.is_null() {
            *value = Table::new().into();
        }
        let shape = if value.get("do").is_some() { shape.narrow(value).unwrap_or(shape) } else { shape };
        Ok((value, shape))
    }
}

impl FileError {
    /// A problem, with the line of this text that has its key.
    pub fn locate(text: &str, problem: &Problem) -> Self {
        Self { line: line_of(text, &problem.key), cause: problem.to_string() }
    }
}
