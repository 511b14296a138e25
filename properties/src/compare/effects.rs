//! What an outcome changes: in full, and in terms that let one scene's be set beside another's.

use std::collections::BTreeSet;

use scene::{Outcome, Scene};

use super::fields::{Part, is_unknown, pattern_of};

/// A field whose value differs between two outcomes. The values are JSON.
pub struct Effect {
    /// Its name.
    pub field: String,
    /// Its value in the first.
    pub before: String,
    /// Its value in the second.
    pub after: String,
}

/// Each field that differs and is not open, in the order of their names.
pub fn effects(before: &Outcome, after: &Outcome) -> Vec<Effect> {
    let (old_parts, new_parts) = (Part::all(before, Some(after)), Part::all(after, Some(before)));
    let gone = old_parts.iter().filter(|part| new_parts.iter().all(|other| other.name != part.name));
    let mut effects = Vec::new();
    for part in new_parts.iter().chain(gone) {
        let [old, new] = [&old_parts, &new_parts].map(|parts| {
            parts.iter().find(|other| other.name == part.name).map_or(Vec::new(), Part::members)
        });
        let value = |members: &[(&str, &str)], key: &str| {
            members.iter().find(|member| member.0 == key).map_or("null", |member| member.1).to_owned()
        };
        // Both nearly always have the same keys in the same order.
        let unmatched = |ours: &[(&str, &str)], theirs: &[(&str, &str)]| -> Vec<String> {
            let changed =
                ours.iter().enumerate().filter(|&(place, member)| theirs.get(place) != Some(member));
            changed.map(|(_, member)| member.0.to_owned()).collect()
        };
        let keys: BTreeSet<String> = unmatched(&new, &old).into_iter().chain(unmatched(&old, &new)).collect();
        let effect = |key: &String| Effect {
            field: part.name_of(key),
            before: value(&old, key),
            after: value(&new, key),
        };
        effects.extend(keys.iter().map(effect).filter(|effect| effect.before != effect.after));
    }
    effects.retain(|effect| !is_unknown(after, &effect.field));
    effects.sort_by(|one, other| one.field.cmp(&other.field));
    effects
}

impl Effect {
    /// Its field as a subject declares it, and the change with the scene's particulars left out: a number or a square
    /// by how far it moved, and messages without the monsters' names.
    pub fn relative(&self, scene: &Scene) -> (String, String) {
        let numbers = |text: &str| -> Option<Vec<i64>> {
            text.trim_matches(['[', ']']).split(',').map(|number| number.parse().ok()).collect()
        };
        let change = match (self.field.as_str(), numbers(&self.before).zip(numbers(&self.after))) {
            ("messages", _) => without_names(scene, &self.after),
            ("map" | "floor", _) => String::new(),
            (name, _) if name.starts_with("allowed.") => {
                format!("any of {}", self.after.matches('[').count() - 1)
            }
            (_, Some((old, new))) => {
                new.iter().zip(old).map(|(new, old)| format!("{:+}", new - old)).collect()
            }
            _ => self.after.clone(),
        };
        (pattern_of(&self.field), change)
    }
}

/// Messages with `*` for each monster's name, and for the articles and adjectives that go with it.
pub(super) fn without_names(scene: &Scene, messages: &str) -> String {
    let mut names: Vec<&str> = Vec::new();
    for monster in scene.monsters.values() {
        names.extend(monster.name.as_deref().into_iter().chain([monster.species.noun(monster.female)]));
    }
    // "Dog" must not be taken out of "little dog".
    names.sort_by_key(|name| std::cmp::Reverse(name.len()));
    let trimmings = ["saddled *", "invisible *", "poor *", "the *", "your *", "an *", "a *", "*'s", "*'"];
    let phrases = names.into_iter().chain(trimmings);
    phrases.fold(messages.to_lowercase(), |text, phrase| masked(&text, &phrase.to_lowercase(), "*"))
}

/// A text with a mask in place of a phrase, wherever that is not part of a longer word.
pub fn masked(text: &str, phrase: &str, mask: &str) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for (start, _) in text.match_indices(phrase) {
        let end = start + phrase.len();
        if !text[..start].ends_with(char::is_alphabetic) && !text[end..].starts_with(char::is_alphabetic) {
            result.extend([&text[copied..start], mask]);
            copied = end;
        }
    }
    result + &text[copied..]
}
