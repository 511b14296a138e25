//! Changes to what stands where, as the keys of a scene file that they come to.

use scene::{Key, Monster, Scene, Species, Square, Terrain, Trap, TrapKind, file};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::view::canvas;

/// What a click puts on a square.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Brush {
    Hero,
    Monster(Key),
    /// It takes the place of any trap.
    Terrain(Terrain),
    Trap(TrapKind),
}

/// Dotted keys, each with its new value or `null`.
type Settings = Vec<(String, Value)>;

/// The brushes that every scene has.
pub fn brushes() -> Value {
    let describe = |brush, name, symbol| json!({ "brush": brush, "name": name, "symbol": symbol });
    let terrains = Terrain::ALL.iter().map(|&it| describe(Brush::Terrain(it), it.word(), it.symbol()));
    let traps = TrapKind::ALL.iter().map(|&it| describe(Brush::Trap(it), it.word(), it.symbol()));
    terrains.chain(traps).collect()
}

pub fn stroke(mut scene: Scene, brush: Brush, at: Square) -> Settings {
    scene.map = canvas(&scene.map);
    // What is put in solid stone gets a floor to stand on.
    if scene.map.at(at) == Terrain::Stone {
        scene.map = scene.map.with(at, Terrain::Floor);
    }
    match brush {
        Brush::Hero => exchange(scene.hero.at, at, &mut scene),
        Brush::Monster(key) => exchange(scene.monsters.get(&key).map_or(at, |it| it.at), at, &mut scene),
        Brush::Terrain(terrain) => {
            scene.map = scene.map.with(at, terrain);
            scene.traps.retain(|trap| trap.at != at);
        }
        Brush::Trap(kind) => {
            scene.traps.retain(|trap| trap.at != at);
            scene.traps.push(Trap::new(kind, at));
        }
    }
    layout(scene)
}

/// The creatures on two squares change places, so a steed goes with its rider.
fn exchange(one: Square, other: Square, scene: &mut Scene) {
    for at in scene.monsters.values_mut().map(|monster| &mut monster.at).chain([&mut scene.hero.at]) {
        if *at == one {
            *at = other;
        } else if *at == other {
            *at = one;
        }
    }
}

pub fn add(mut scene: Scene, species: &str) -> Result<Settings, String> {
    let species = Species::named(scene.rules, species)?;
    let key = ('a'..='z').chain('A'..='Z').find(|key| !scene.monsters.contains_key(key));
    let key = key.ok_or("every letter has its monster; remove one first")?;
    let is_free = |&at: &Square| {
        let is_taken = at == scene.hero.at || scene.monster_at(at).is_some() || scene.trap_at(at).is_some();
        scene.map.at(at) == Terrain::Floor && !is_taken
    };
    let at = scene.map.squares().filter(is_free).min_by_key(|at| at.squared_distance(scene.hero.at));
    let at = at.ok_or("the map has no floor to spare for a monster; draw some first")?;
    scene.monsters.insert(key, Monster::new(species, at));
    Ok([(format!("monsters.{key}.species"), json!(species))].into_iter().chain(layout(scene)).collect())
}

pub fn remove(mut scene: Scene, key: Key) -> Settings {
    scene.monsters.remove(&key);
    let hero = &scene.hero;
    let ties = [("riding", hero.riding), ("stuck_to", hero.stuck_to), ("engulfed_by", hero.engulfed_by)];
    let ties = ties.into_iter().filter(|(_, to)| *to == Some(key)).map(|(tie, _)| format!("hero.{tie}"));
    ties.chain([format!("monsters.{key}")]).map(|key| (key, Value::Null)).chain(layout(scene)).collect()
}

/// Every key that says where something is, as a scene file would be written.
fn layout(mut scene: Scene) -> Settings {
    scene.tidy();
    let mut written = Value::from(file::brief(&scene));
    written["map"] = format!("{}\n", written["map"].as_str().unwrap_or_default().trim_end()).into();
    let creatures = scene.monsters.keys().map(|key| format!("monsters.{key}")).chain(["hero".to_owned()]);
    let places = creatures.flat_map(|creature| ["at", "under"].map(|key| format!("{creature}.{key}")));
    let setting = |key: String| {
        let value = key.split('.').fold(&written, |table, part| &table[part]).clone();
        (key, value)
    };
    ["map", "traps"].map(str::to_owned).into_iter().chain(places).map(setting).collect()
}
