//! Changes to a scene's text. All that an edit does not name stays as it was typed, comments too.

use scene::file::Draft;
use scene::{Key, Square};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use toml_edit::ser::ValueSerializer;
use toml_edit::{DocumentMut, Item, Table};

use crate::paint::{self, Brush};
use crate::refusal::Refusal;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    /// Gives a dotted key a value, or with `null` takes it out. A list is given whole.
    Set(String, Value),
    Paint(Brush, Square),
    /// Adds a monster of this species near the hero.
    Add(String),
    Remove(Key),
}

impl Edit {
    pub fn apply(self, text: &str) -> Result<String, Refusal> {
        let draft = Draft::parse(text)?;
        let sketch = || draft.clone().sketch().map_err(|problem| Refusal::within(text, &problem));
        let settings = match self {
            Self::Set(key, value) => vec![(key, value)],
            Self::Paint(brush, at) => paint::stroke(sketch()?, brush, at),
            Self::Add(species) => paint::add(sketch()?, &species).map_err(Refusal::new)?,
            Self::Remove(key) => paint::remove(sketch()?, key),
        };
        let mut document: DocumentMut = text.parse().map_err(Refusal::new)?;
        for (key, value) in settings {
            set(document.as_item_mut(), &key, &value)
                .ok_or_else(|| Refusal::new(format_args!("{key}: change this in the scene's text")))?;
        }
        Ok(document.to_string())
    }
}

fn set(parent: &mut Item, path: &str, value: &Value) -> Option<()> {
    let (key, rest) = path.split_once('.').map_or((path, None), |(key, rest)| (key, Some(rest)));
    let table = parent.as_table_like_mut()?;
    // A key may be typed in any case, but a monster's letter is its own.
    let is_meant = |typed: &&str| *typed == key || key.len() > 1 && typed.eq_ignore_ascii_case(key);
    let key = table.iter().map(|(typed, _)| typed).find(is_meant).unwrap_or(key).to_owned();
    match rest {
        _ if value.is_null() && !table.contains_key(&key) => {}
        None if value.is_null() => _ = table.remove(&key),
        None => {
            let (mut new, place) = (spelt(value)?, table.entry(&key).or_insert(Item::None));
            if let Some(old) = place.as_value() {
                *new.decor_mut() = old.decor().clone();
            }
            *place = new.into();
        }
        Some(rest) => {
            if !table.contains_key(&key) {
                let mut inner = Table::new();
                inner.set_implicit(true);
                table.insert(&key, inner.into());
            }
            set(table.get_mut(&key)?, rest, value)?;
        }
    }
    Some(())
}

/// A map or an inventory is written as it looks, with no escapes, wherever TOML allows that.
fn spelt(value: &Value) -> Option<toml_edit::Value> {
    let lines = value.as_str().filter(|text| text.contains('\n'));
    let literal = lines.and_then(|text| format!("'''\n{text}'''").parse::<toml_edit::Value>().ok());
    let literal = literal.filter(|literal| literal.as_str() == lines);
    literal.or_else(|| value.serialize(ValueSerializer::new()).ok())
}
