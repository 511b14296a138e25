//! What an outcome has changed, in words.

use std::collections::BTreeSet;
use std::fmt;

use indexmap::IndexMap;
use scene::{Item, Lying, Outcome, Scene};

use crate::compare::effects::{Effect, effects};
use crate::compare::fields::{field_of_square, readable};
use crate::present::text::listed;

/// One thing that an outcome has changed.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Change {
    /// The field.
    pub field: String,
    /// Its new value, as people read it.
    pub value: String,
    /// Whether it is told as just the field and the value.
    pub is_plain: bool,
    told: String,
}

impl Change {
    /// What an outcome has changed, apart from what goes without saying.
    pub fn all(before: &Outcome, outcome: &Outcome) -> Vec<Self> {
        let is_placed = |name: &str| outcome.allowed.keys().any(|&key| name == field_of_square(key));
        let describe = |effect: &Effect| {
            let name = effect.field.as_str();
            let value = readable(name, &effect.after);
            let trap = name.strip_prefix("traps.").and_then(|rest| rest.split_once('.'));
            let special = match (name, trap) {
                ("messages", _) => return None,
                ("time_passed", _) if outcome.answer.is_some() => return None,
                ("time_passed", _) => Some("no time passes".to_owned()),
                ("map", _) => Some("the terrain changes".to_owned()),
                ("floor", _) => Some(lying(&outcome.scene)),
                _ if is_placed(name) => return None,
                (_, Some((square, "kind"))) if value == "none" => Some(format!("no trap at [{square}]")),
                (_, Some((square, "kind"))) => Some(format!("{value} at [{square}]")),
                (_, Some((square, "seen"))) if value == "true" => Some(format!("[{square}] seen")),
                (_, Some(_)) if value == "none" || effect.before == "null" && value == "false" => {
                    return None;
                }
                _ => name.strip_prefix("allowed.").map(|key| format!("{key} on any of {value}")),
            };
            let is_plain = special.is_none() && trap.is_none();
            let told =
                special.unwrap_or_else(|| format!("{} = {value}", name.trim_start_matches("monsters.")));
            Some(Self { field: name.to_owned(), value, is_plain, told })
        };
        effects(before, outcome).iter().filter_map(describe).chain(Self::left_open(outcome)).collect()
    }

    /// What an outcome does not vouch for, and why.
    fn left_open(outcome: &Outcome) -> Option<Self> {
        let open = Some(&outcome.open).filter(|open| !open.is_empty())?;
        let name = |field: String| match field.trim_start_matches("monsters.") {
            "messages" => "further messages".to_owned(),
            name => name.to_owned(),
        };
        let fields = if open.is_everything() {
            "all the rest".to_owned()
        } else {
            listed(open.fields().into_iter().map(name))
        };
        let limits: BTreeSet<&str> = open.gaps().iter().map(|gap| gap.limit.id()).collect();
        Some(Self::remark("open", format!("open: {fields} [{}]", listed(limits))))
    }

    /// A field and its value, whether or not that is new.
    pub fn plain(field: &str, value: String) -> Self {
        Self { told: format!("{field} = {value}"), field: field.to_owned(), value, is_plain: true }
    }

    /// Something about an outcome that is no field's value.
    pub fn remark(about: &str, told: String) -> Self {
        Self { field: about.to_owned(), value: told.clone(), is_plain: false, told }
    }

    /// Its new value, if that is a plain number.
    pub fn number(&self) -> Option<i64> {
        self.value.parse().ok().filter(|_| self.is_plain)
    }
}

/// Each kind of item on the floor, with its squares.
fn lying(scene: &Scene) -> String {
    let mut squares = IndexMap::<Item, Vec<String>>::new();
    for Lying { at, item } in &scene.floor {
        squares.entry(*item).or_default().push(format!("[{},{}]", at.x, at.y));
    }
    let all = squares.iter().map(|(item, squares)| format!("{item} at {}", squares.join(" ")));
    if squares.is_empty() { "the floor is bare".to_owned() } else { listed(all) }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.told)
    }
}
