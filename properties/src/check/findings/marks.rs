//! What is out of the ordinary in a scene. Wrong answers that all have a rare mark are likely to come of it.

use std::collections::BTreeSet;

use itertools::Itertools;
use scene::{Scene, file};
use serde_json::Value;

/// Each value that is not a default, with its field and whoever has it: `monsters.species = "lich"`.
pub type Marks = BTreeSet<String>;

/// A mark is rare if no more than one scene in this many has it.
const RARE: usize = 40;

pub fn marks(scene: &Scene) -> Marks {
    let (mut document, mut marks) = (file::brief(scene), Marks::new());
    if let Some(Value::Object(monsters)) = document.get_mut("monsters").map(Value::take) {
        document["monsters"] = monsters.into_iter().map(|(_, monster)| monster).collect();
    }
    document.iter().filter(|(key, _)| *key != "map").for_each(|(key, value)| gather(key, value, &mut marks));
    marks
}

fn gather(field: &str, value: &Value, marks: &mut Marks) {
    match value {
        Value::Object(members) => {
            let members = members.iter().filter(|(key, _)| *key != "at");
            members.for_each(|(key, member)| gather(&format!("{field}.{key}"), member, marks));
        }
        Value::Array(members) => members.iter().for_each(|member| gather(field, member, marks)),
        _ => _ = marks.insert(format!("{field} = {value}")),
    }
}

/// The marks that are not rare among these scenes.
pub fn commonplace(scenes: &[Scene]) -> Marks {
    let counts = scenes.iter().flat_map(marks).counts();
    counts.into_iter().filter(|(_, count)| count * RARE > scenes.len()).map(|(mark, _)| mark).collect()
}
