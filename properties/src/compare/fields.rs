//! An outcome as named fields, for subjects that report only some and for saying which one differs.

use std::collections::BTreeMap;

use itertools::EitherOrBoth::{Both, Left, Right};
use itertools::Itertools;
use rustc_hash::FxHashSet;
use scene::{HERO, Key, Outcome, Scene, Trap};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use serde_with::serde_as;

/// Each field's value as JSON, by a name such as `messages`, `hero.hp` or `traps.9,2.seen`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fields(pub BTreeMap<String, String>);

impl Fields {
    /// Every field of an outcome.
    pub fn of(outcome: &Outcome) -> Self {
        Self::reported(outcome, None)
    }

    /// The fields of an outcome that a subject declares, or all of them if it declares none.
    pub fn reported(outcome: &Outcome, declared: Option<&[String]>) -> Self {
        let mut fields = BTreeMap::new();
        for part in Part::all(outcome, None) {
            let named = part.members().into_iter().map(|(key, value)| (part.name_of(key), value));
            let reported = named.filter(|(name, _)| is_reported(name, declared));
            fields.extend(reported.map(|(name, value)| (name, value.to_owned())));
        }
        Self(fields)
    }

    /// The same, with no value for a field that is open.
    pub fn vouched(outcome: &Outcome, declared: Option<&[String]>) -> Self {
        let mut fields = Self::reported(outcome, declared);
        if !outcome.open.is_empty() {
            let open = fields.0.iter_mut().filter(|(name, _)| is_unknown(outcome, name));
            open.for_each(|(_, value)| OPEN.clone_into(value));
        }
        fields
    }

    /// A field's value. A trap that is gone has `null` for each.
    pub fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("null", String::as_str)
    }

    /// The names of the fields that differ from another's.
    pub fn changed_from<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a str> {
        self.0.iter().merge_join_by(&other.0, |ours, theirs| ours.0.cmp(theirs.0)).filter_map(|pair| {
            match pair {
                Both((name, ours), (_, theirs)) => (ours != theirs).then_some(&**name),
                Left((name, value)) | Right((name, value)) => (value != "null").then_some(&**name),
            }
        })
    }
}

/// A table of an outcome, such as the hero or one monster, or a field that is in no table.
pub(super) struct Part {
    pub name: String,
    json: String,
}

impl Part {
    /// The parts of an outcome, apart from those that another has too. Most of a scene is left as it was, and writing
    /// it out is slow.
    pub fn all(outcome: &Outcome, unless_in: Option<&Outcome>) -> Vec<Self> {
        fn part(name: String, value: &impl Serialize) -> Part {
            Part { name, json: serde_json::to_string(value).expect("an outcome is JSON") }
        }
        let mut parts = Vec::new();
        macro_rules! add {
            ($other:expr => $($part:ident),+) => {$(
                if $other.is_none_or(|other| other.$part != *$part) {
                    parts.push(part(stringify!($part).to_owned(), $part));
                }
            )+};
        }
        let Outcome { messages, time_passed, answer, allowed, open: _, scene } = outcome;
        let Scene { rules, map, place, hero, monsters, traps, floor } = scene;
        let other = unless_in.map(|other| &other.scene);
        add!(unless_in => messages, time_passed, answer, allowed);
        add!(other => rules, map, place, hero, floor);
        let monsters = monsters
            .iter()
            .filter(|(key, one)| other.is_none_or(|other| other.monsters.get(key) != Some(one)));
        parts.extend(monsters.map(|(key, monster)| part(format!("monsters.{key}"), monster)));
        let theirs: FxHashSet<&Trap> = other.iter().flat_map(|other| &other.traps).collect();
        let traps = traps.iter().filter(|trap| !theirs.contains(trap));
        parts.extend(traps.map(|trap| part(format!("traps.{},{}", trap.at.x, trap.at.y), trap)));
        parts
    }

    /// Each key with its value as JSON. A lone field has the empty key.
    pub fn members(&self) -> Vec<(&str, &str)> {
        #[serde_as]
        #[derive(Deserialize)]
        struct Table<'a>(
            #[serde(borrow)]
            #[serde_as(as = "serde_with::Map<_, _>")]
            Vec<(&'a str, &'a RawValue)>,
        );
        if !self.json.starts_with('{') {
            return vec![("", &self.json)];
        }
        let Table(members) = serde_json::from_str(&self.json).expect("we wrote it");
        // A trap's square is in its name.
        let members = members.into_iter().filter(|(key, _)| *key != "at" || !self.name.starts_with("traps."));
        members.map(|(key, value)| (key, value.get())).collect()
    }

    /// The name of the field with this key.
    pub fn name_of(&self, key: &str) -> String {
        if key.is_empty() { self.name.clone() } else { [&self.name, ".", key].concat() }
    }
}

/// The value of a field that is open.
pub const OPEN: &str = "\"(open)\"";

/// Whether nothing is known of a field. Of open messages the first are known, and of some fates that there is one.
pub fn is_unknown(outcome: &Outcome, name: &str) -> bool {
    name != "messages" && outcome.open.covers(name) && !outcome.open.needs_a_fate(name)
}

/// The field that says where a creature is.
pub fn field_of_square(key: Key) -> String {
    if key == HERO { "hero.at".to_owned() } else { format!("monsters.{key}.at") }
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

/// A field's name as a subject declares it, with `*` for a monster's letter or a trap's square. Where a creature is
/// allowed to be counts as where it is.
pub fn pattern_of(name: &str) -> String {
    match name.split('.').collect::<Vec<_>>()[..] {
        [table @ ("monsters" | "traps"), _, field] => format!("{table}.*.{field}"),
        ["allowed", "@"] => "hero.at".to_owned(),
        ["allowed", _] => "monsters.*.at".to_owned(),
        _ => name.to_owned(),
    }
}

/// A value as people read it: messages in a row, and words without their quotes.
pub fn readable(name: &str, value: &str) -> String {
    match serde_json::from_str(value) {
        Ok(Value::Null) => "none".to_owned(),
        Ok(Value::String(text)) => text,
        Ok(Value::Array(lines)) if name == "messages" && lines.is_empty() => "(no message)".to_owned(),
        Ok(Value::Array(lines)) if name == "messages" => {
            // One that is empty, or has a space at an end, could not be seen without its quotes.
            let shown = |line: &str| {
                if line.is_empty() || line.trim() != line { format!("{line:?}") } else { line.to_owned() }
            };
            lines.iter().filter_map(Value::as_str).map(shown).join("  ")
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
