//! Scene files: TOML with a drawn map. `docs/scenes.md` describes the format.
//!
//! A file is read in five stages, all of which name a key when they fail: `shape` standardizes keys and values,
//! `drawing` lifts creatures and traps off the map, `inventory` deals out a pasted listing, `defaults` fills in what
//! was left out, and serde makes the typed [`Case`].

mod defaults;
mod draft;
mod drawing;
mod inventory;
mod shape;
mod write;

use serde::de::DeserializeOwned;
use serde_json::Value;
use toml::de::{DeTable, DeValue};

pub use draft::{Choices, Draft};
pub use shape::schema;
pub use write::{brief, drawn, picture, write};

use crate::{Action, Case, Item, Kind, Problem, Scene};

/// The version of the format, which a file may state as `version`. In version 1, a role brings nothing.
pub const VERSION: u64 = 2;
/// The largest file, in bytes.
pub const MAX_BYTES: usize = 1 << 20;

type Table = serde_json::Map<String, Value>;

/// Why a scene file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {cause}")]
pub struct FileError {
    /// The line at fault, from 1.
    pub line: usize,
    /// The cause, after the key if there is one.
    pub cause: String,
}

/// Reads a scene file.
pub fn read(text: &str) -> Result<Case, FileError> {
    Draft::parse(text)?.finish().map_err(|problem| FileError::locate(text, &problem))
}

/// Reads a scene file that has been parsed.
pub fn case_from(mut document: Table) -> Result<Case, Problem> {
    let actions = document.remove("actions").ok_or(Problem::new("actions", "the scene has none"))?;
    let mut case = Case { scene: scene_from(document)?, actions: typed("actions", actions)? };
    case.actions.iter_mut().filter_map(Action::item_mut).for_each(|item| *item = meant(*item, &case.scene));
    case.tidy();
    case.validate()?;
    Ok(case)
}

/// An action may name an item by its kind alone, if the hero's of that kind are all alike.
fn meant(named: Item, scene: &Scene) -> Item {
    let mut held = scene.hero.inventory().filter(|item| item.kind == named.kind);
    // A later action may mean a leash that has come off by then.
    let is_bare = named == Item::new(named.kind) && named.kind != Kind::Leash;
    held.next().filter(|&first| is_bare && held.all(|other| other == first)).unwrap_or(named)
}

/// Reads the scene alone, from a document with no actions. Unless it states its version, a role brings nothing.
pub fn scene_from(document: Table) -> Result<Scene, Problem> {
    let scene = unchecked_scene_from(document)?;
    scene.validate()?;
    Ok(scene)
}

fn unchecked_scene_from(mut document: Table) -> Result<Scene, Problem> {
    let version = document.remove("version").map_or(Some(1), |version| version.as_u64());
    let Some(version @ 1..=VERSION) = version else {
        return Err(Problem::new("version", format_args!("this release reads versions 1 to {VERSION}")));
    };
    drawing::lift(&mut document)?;
    inventory::unpack(&mut document)?;
    defaults::fill(&mut document, version)?;
    typed("", document.into())
}

/// Deserializes what stands under `key`.
fn typed<T: DeserializeOwned>(key: &str, value: Value) -> Result<T, Problem> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let within = error.path().iter().map(|part| part.to_string().trim_matches(['[', ']']).to_owned());
        let path: Vec<String> =
            [key.to_owned()].into_iter().chain(within).filter(|part| !part.is_empty()).collect();
        Problem::new(path.join("."), error.inner())
    })
}

/// The table under `key`, which is made if it is missing.
fn table<'a>(parent: &'a mut Table, key: &str) -> Result<&'a mut Table, Problem> {
    as_table(parent.entry(key).or_insert_with(|| Table::new().into()), key)
}

fn as_table<'a>(value: &'a mut Value, key: &str) -> Result<&'a mut Table, Problem> {
    value.as_object_mut().ok_or_else(|| Problem::new(key, "expected a table"))
}

/// The line of a dotted key, or of as much of it as the file has. `map.3` is the map's fourth line.
fn line_of(text: &str, key: &str) -> usize {
    let Ok(root) = DeTable::parse(text) else { return 1 };
    let root = DeValue::Table(root.into_inner());
    let (mut value, mut start) = (&root, 0);
    for part in key.split('.') {
        let index = part.parse::<usize>().ok();
        if let (true, Some(row)) = (value.is_str(), index) {
            // TOML drops a line break that follows the opening quotes.
            let opening = text[start..].lines().next().unwrap_or_default();
            return line_at(text, start) + row + usize::from(matches!(opening, "'''" | "\"\"\""));
        }
        let in_any_case =
            || value.as_table()?.iter().find(|(key, _)| key.get_ref().eq_ignore_ascii_case(part));
        let inner = value.get(part).or_else(|| Some(in_any_case()?.1)).or_else(|| value.get(index?));
        let Some(inner) = inner else { break };
        (value, start) = (inner.get_ref(), inner.span().start);
    }
    line_at(text, start)
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
