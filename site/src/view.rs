//! A scene's text, as the form and the map show it.

use scene::file::{self, Draft};
use scene::{Map, Scene, Square};
use serde_json::{Value, json};

use crate::refusal::Refusal;

/// The squares of stone to the right of a map and below it, which it can be drawn out into.
const MARGIN: usize = 1;

/// Text that is only partly understood still fills the form, so that the mistake can be mended there.
pub fn of(text: &str) -> Result<Value, Refusal> {
    let draft = Draft::parse(text)?;
    let scene = draft.clone().sketch().ok();
    let names = |key| draft.choices(key).map(|choices| choices.values).unwrap_or_default();
    Ok(json!({
        "given": draft.given(),
        "filled": scene.as_ref().map(file::drawn),
        "squares": scene.as_ref().map(squares),
        "names": { "Species": names("hero.form"), "Item": names("hero.wielding"), "Strength": names("hero.strength") },
    }))
}

/// The map with its margin.
pub fn canvas(map: &Map) -> Map {
    let (width, height) = (map.width() + MARGIN, map.height() + MARGIN);
    Map::new(width.min(Map::MAX_WIDTH), height.min(Map::MAX_HEIGHT), |square| map.at(square))
}

/// Rows of squares, each with its symbol and all that is on it.
fn squares(scene: &Scene) -> Value {
    let (map, picture) = (canvas(&scene.map), file::picture(scene));
    let rows: Vec<&str> = picture.lines().collect();
    let describe = |&at: &Square| {
        let symbol = rows.get(at.y as usize).and_then(|row| row.chars().nth(at.x as usize));
        let things = [
            (scene.hero.at == at).then(|| "hero".to_owned()),
            scene.monster_at(at).map(|key| scene.monsters[&key].species.to_string()),
            scene.trap_at(at).map(|trap| trap.kind.to_string()),
        ];
        let items = scene.floor.iter().filter(|lying| lying.at == at).map(|lying| lying.item.to_string());
        let things: Vec<String> = things.into_iter().flatten().chain(items).collect();
        json!({ "symbol": symbol.unwrap_or(' '), "terrain": map.at(at), "things": things })
    };
    let all: Vec<Square> = map.squares().collect();
    all.chunks(map.width()).map(|row| row.iter().map(describe).collect::<Value>()).collect()
}
