//! Writes scenes the way that people do: drawn, and with the defaults left out.

use std::fmt::Write;

use serde_json::{Value, json};

use super::defaults::{brought, implied_hero, implied_monster};
use super::{Table, VERSION};
use crate::{Case, HERO, Key, Place, Scene, Terrain, Trap, TrapKind};

/// The map with its creatures and traps.
pub fn picture(scene: &Scene) -> String {
    scene.map.draw(|square| {
        let trap = scene.trap_at(square).filter(|_| scene.map.at(square) == Terrain::Floor);
        let hero = (square == scene.hero.at).then_some(HERO);
        hero.or(scene.monster_at(square)).or(trap.map(|trap| trap.kind.symbol()))
    })
}

/// The scene with the keys of a scene file and every default filled in.
pub fn drawn(scene: &Scene) -> Value {
    let mut document = json!(scene);
    document["map"] = picture(scene).into();
    document["hero"]["under"] = json!(scene.map.at(scene.hero.at));
    for (key, monster) in scene.present().filter(|&(key, _)| is_drawn(scene, key)) {
        document["monsters"][key.to_string()]["under"] = json!(scene.map.at(monster.at));
    }
    document
}

fn is_drawn(scene: &Scene, key: Key) -> bool {
    let at = scene.monsters[&key].at;
    at != scene.hero.at && scene.monster_at(at) == Some(key)
}

/// The scene with the keys of a scene file and every default left out, as [`scene_from`](super::scene_from) reads it.
pub fn brief(scene: &Scene) -> Table {
    let Value::Object(mut document) = drawn(scene) else { unreachable!("a scene is a table") };
    let floor = json!({ "under": Terrain::Floor });
    omit(&mut document["place"], &json!(Place::default()));
    omit(&mut document["hero"], &json!({ "at": scene.hero.at }));
    omit(&mut document["hero"], &floor);
    let mut implied = json!(implied_hero(&scene.hero));
    // Alone, `max_hp` would bring `hp` up to it.
    if scene.hero.hp != scene.hero.max_hp {
        implied["hp"] = Value::Null;
    }
    omit(&mut document["hero"], &implied);
    for (&key, monster) in &scene.monsters {
        let written = &mut document["monsters"][key.to_string()];
        let mut implied = json!(implied_monster(monster.species, Some(monster.hp), monster.is_tame()));
        let with_hero = [scene.hero.riding, scene.hero.engulfed_by].contains(&Some(key));
        implied["at"] = json!((with_hero || is_drawn(scene, key)).then_some(monster.at));
        implied["species"] = Value::Null;
        if monster.hp != monster.max_hp {
            implied["hp"] = Value::Null;
        }
        omit(written, &implied);
        omit(written, &floor);
    }
    let picture = picture(scene);
    // A blank margin is not read as part of a map, so a corner of wall holds every square in its place.
    if picture.starts_with('\n') || picture.lines().all(|row| row.is_empty() || row.starts_with(' ')) {
        document["map"] = format!("-{}", picture.strip_prefix(' ').unwrap_or(&picture)).into();
    }
    let speaks_for_itself = |trap: &Trap| {
        let symbol =
            picture.lines().nth(trap.at.y as usize).and_then(|row| row.chars().nth(trap.at.x as usize));
        *trap == Trap::new(TrapKind::Web, trap.at) && symbol == Some('"')
    };
    let traps = scene.traps.iter().filter(|trap| !speaks_for_itself(trap)).map(|trap| {
        let mut written = json!(trap);
        omit(&mut written, &json!({ "seen": false, "yours": false, "used": false }));
        written
    });
    document["traps"] = traps.collect();
    document.retain(|_, value| *value != json!({}) && *value != json!([]));
    document
}

fn omit(written: &mut Value, implied: &Value) {
    if let Value::Object(written) = written {
        written.retain(|field, value| implied.get(field) != Some(value));
    }
}

/// The text of a scene file that [`read`](super::read) gives this case back from.
pub fn write(case: &Case) -> String {
    let mut document = brief(&case.scene);
    if let Some(hero) = document.get_mut("hero") {
        let names_role = hero.get("role").is_some();
        (hero["intrinsics"], hero["fast"]) = (json!(case.scene.hero.intrinsics), case.scene.hero.fast.into());
        omit(hero, &brought(&case.scene.hero, case.scene.rules, names_role));
    }
    let actions: Vec<String> = case.actions.iter().map(ToString::to_string).collect();
    let mut text = format!("version = {VERSION}\nrules = \"{}\"\n", case.scene.rules);
    if case.scene.map != Scene::default().map || picture(&case.scene) != picture(&Scene::default()) {
        let _ = writeln!(text, "map = '''\n{}'''", document["map"].as_str().unwrap_or_default());
    }
    let _ = writeln!(text, "actions = [{}]", actions.join(", "));
    let monsters = document.shift_remove("monsters").unwrap_or_default();
    let monsters =
        monsters.as_object().into_iter().flatten().map(|(key, monster)| (format!("monsters.{key}"), monster));
    let lists = ["traps", "floor"].into_iter().filter_map(|key| document.get_key_value(key));
    lists.for_each(|(key, list)| assign(&mut text, key, list));
    let tables = ["place", "hero"].into_iter().filter_map(|key| Some((key.to_owned(), document.get(key)?)));
    for (heading, fields) in tables.chain(monsters) {
        let _ = writeln!(text, "\n[{heading}]");
        fields.as_object().into_iter().flatten().for_each(|(key, value)| assign(&mut text, key, value));
    }
    text
}

fn assign(text: &mut String, key: &str, value: &Value) {
    let value = toml::Value::try_from(value).expect("every absent value is a default, and so left out");
    let _ = writeln!(text, "{key} = {value}");
}
