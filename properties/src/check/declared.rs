//! What a subject declares: whether it makes sense, and which fields it leaves to be compared.

use itertools::Itertools;
use scene::{Abilities, Monster, Outcome, Race, Scene, Trap, TrapKind, VOCABULARY};

use crate::compare::fields::{Fields, covers, is_reported, pattern_of};

/// The name of each field in a scene that has one of everything.
fn every_field() -> Vec<String> {
    let mut scene = Scene::default();
    scene.monsters.insert('a', Monster { minion: true, ..Monster::new(scene.body(), scene.hero.at) });
    scene.hero.race = Race::Elf;
    scene.traps.push(Trap::new(TrapKind::Web, scene.hero.at));
    Fields::of(&Outcome::new(scene)).0.into_keys().collect()
}

/// The same abilities, with what it lacks taken out of its fields. It fails on a slip that would leave something
/// unchecked, as a misspelt field would.
pub fn as_compared(declared: &Abilities) -> Result<Abilities, String> {
    if let Some(unknown) = declared.vocabulary.filter(|vocabulary| !(1..=VOCABULARY).contains(vocabulary)) {
        return Err(format!("it declares vocabulary {unknown}, and this release has 1 to {VOCABULARY}"));
    }
    let names = every_field();
    let patterns: Vec<String> = names.iter().map(|name| pattern_of(name)).collect();
    let mut listed = declared.fields.iter().flatten().chain(&declared.lacks);
    if let Some(unknown) = listed.find(|field| !names.iter().any(|name| covers(field, name))) {
        scene::look_up("field", unknown, patterns.iter().map(|name| (name.as_str(), ())))?;
        return Err(format!("unknown field {unknown:?}"));
    }
    for part in &declared.parts {
        let verb = part.verb;
        if declared.actions.is_some_and(|actions| !actions.contains(verb)) {
            return Err(format!("it declares a part of {verb}, which is not among its actions"));
        }
        if let Some(key) = part.misplaced_key() {
            return Err(format!("it declares a part of {verb} with a value of {key:?} that no {verb} has"));
        }
    }
    let mut fields = declared.fields.clone();
    if !declared.lacks.is_empty() {
        let is_compared = |pattern: &String| {
            is_reported(pattern, fields.as_deref()) && !is_reported(pattern, Some(&declared.lacks))
        };
        fields = Some(patterns.into_iter().filter(is_compared).unique().collect());
    }
    match fields {
        Some(fields) if fields.is_empty() => {
            Err("it declares no fields, so there is nothing to compare".to_owned())
        }
        fields => Ok(Abilities { fields, ..declared.clone() }),
    }
}
