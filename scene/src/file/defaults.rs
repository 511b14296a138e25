//! The defaults that depend on other fields. Reading fills them in, and writing leaves them out.

use serde_json::{Value, json};

use super::{Table, as_table, table, typed};
use crate::{Hero, Monster, Problem, Ruleset, Species, Square};

/// The hero that a file means if it gives only the fields that others follow from.
pub(super) fn implied_hero(given: &Hero) -> Hero {
    Hero { max_hp: given.hp, ac: given.natural_ac(), ..Hero::default() }
}

/// The same for a monster.
pub(super) fn implied_monster(species: Species, hp: Option<i32>, tame: bool) -> Monster {
    let plain = Monster::new(species, Square::default());
    Monster { max_hp: hp.unwrap_or(plain.hp), peaceful: tame, ..plain }
}

/// What the race has brought by the hero's level, and the role too if the file names it.
pub(super) fn brought(hero: &Hero, rules: Ruleset, names_role: bool) -> Value {
    let (role, level) = (names_role.then_some(hero.role), hero.level);
    let intrinsics =
        hero.race.intrinsics(level) | role.map(|role| role.intrinsics(rules, level)).unwrap_or_default();
    json!({ "intrinsics": intrinsics, "fast": role.is_some_and(|role| role.is_fast(rules, level)) })
}

pub(super) fn fill(document: &mut Table, version: u64) -> Result<(), Problem> {
    let rules: Option<Ruleset> = typed("rules", document.get("rules").cloned().unwrap_or_default())?;
    let rules = rules.unwrap_or_default();

    let hero = table(document, "hero")?;
    start_unhurt(hero);
    let given: Hero = typed("hero", hero.clone().into())?;
    let form = given
        .form
        .map(|form| Species::named(rules, &form.name))
        .transpose()
        .map_err(|cause| Problem::new("hero.form", cause))?;
    if version > 1 {
        let brought = brought(&given, rules, hero.contains_key("role"));
        add_missing(hero, brought);
    }
    let implied = implied_hero(&Hero { form, ..given });
    add_missing(hero, json!(implied));

    for (key, monster) in table(document, "monsters")? {
        let path = format!("monsters.{key}");
        let monster = as_table(monster, &path)?;
        start_unhurt(monster);
        let name = monster.get("species").ok_or_else(|| Problem::new(&path, "it has no species"))?;
        let path = format!("{path}.species");
        let species = Species::named(rules, &typed::<String>(&path, name.clone())?);
        let species = species.map_err(|cause| Problem::new(&path, cause))?;
        let number = |field| monster.get(field).and_then(Value::as_i64).and_then(|n| i32::try_from(n).ok());
        let implied = implied_monster(species, number("hp"), number("tameness") > Some(0));
        add_missing(monster, json!(implied));
    }
    Ok(())
}

fn start_unhurt(creature: &mut Table) {
    if let Some(most) = creature.get("max_hp").cloned() {
        creature.entry("hp").or_insert(most);
    }
}

fn add_missing(creature: &mut Table, implied: Value) {
    let Value::Object(implied) = implied else { return };
    for (field, value) in implied {
        creature.entry(field).or_insert(value);
    }
}
