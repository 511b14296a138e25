//! The layouts and constants that the harness uses, as one build has them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::dwarf::Index;
use super::library;
use super::names::{self, Kind};

#[derive(Default, Serialize, Deserialize)]
pub struct Description {
    pub places: BTreeMap<String, Shape>,
    pub constants: BTreeMap<String, i64>,
}

/// Where a variable or a member is, and how to read it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    /// The symbol that it is part of, with that symbol's size.
    pub variable: Option<(String, usize)>,
    pub offset: usize,
    pub size: usize,
    /// For an array, the size of an element at each depth.
    pub strides: Vec<usize>,
    /// For a bit-field, its lowest bit and its width.
    pub bits: Option<(u32, u32)>,
    pub is_signed: bool,
}

impl Description {
    pub fn of(index: &Index) -> Self {
        let mut description = Self::default();
        for name in names::all() {
            let text = name.spelling();
            let keyed = |shape| (text.to_owned(), shape);
            match name.kind {
                Kind::Variable => description.places.extend(index.variable(text).map(keyed)),
                Kind::Member => description.places.extend(index.member(text).map(keyed)),
                Kind::Constant => {
                    description.constants.extend(index.constant(text).map(|value| (text.to_owned(), value)))
                }
                Kind::Function | Kind::Replaced => {}
            }
        }
        description
    }

    /// A description of another build holds for this one only if their variables are of the same sizes.
    pub fn check_sizes(&self) -> Result<(), String> {
        let mut variables = self.places.values().filter_map(|shape| shape.variable.as_ref());
        match variables.find(|(symbol, size)| library::size_of(symbol) != Some(*size)) {
            Some((symbol, _)) => Err(format!("its variable {symbol} has an unexpected layout")),
            None => Ok(()),
        }
    }

    /// JSON with an entry to a line, so that a change can be read in a diff.
    pub fn to_text(&self) -> String {
        fn lines(entries: &BTreeMap<String, impl Serialize>) -> String {
            let line = |(name, entry)| format!("{}: {}", serde_json::json!(name), serde_json::json!(entry));
            entries.iter().map(line).collect::<Vec<_>>().join(",\n")
        }
        format!(
            "{{\"places\": {{\n{}\n}}, \"constants\": {{\n{}\n}}}}\n",
            lines(&self.places),
            lines(&self.constants)
        )
    }
}
