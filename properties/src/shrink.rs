//! Makes a scene as small as it can be while it still shows what it showed.
//!
//! It works on the value and not on a generator's state, so it also shrinks a scene from a sweep, from a
//! file, or from the middle of a sequence.

use scene::{Action, Case, Map, Scene, Square, Terrain, file};
use serde_json::Value;

use crate::generate::is_playable;

/// Species that a reader will not suspect of mattering.
pub const FAMILIAR: [&str; 3] = ["dog", "pony", "gnome"];

/// Takes one simplification after another, for as long as the result `still` passes.
pub fn shrink(mut case: Case, mut still: impl FnMut(&Case) -> bool) -> Case {
    loop {
        let so_far = size(&case);
        match simpler(&case)
            .into_iter()
            .find(|other| is_playable(other) && size(other) < so_far && still(other))
        {
            Some(smaller) => case = smaller,
            None => return case,
        }
    }
}

/// How much there is to read in a case.
pub fn size(case: &Case) -> usize {
    let features = case.scene.map.squares().filter(|&at| case.scene.map.at(at) != Terrain::Floor).count();
    let exotic = case.scene.monsters.values().filter(|monster| !monster.species.is_any(&FAMILIAR)).count();
    file::write(case).len()
        + features
        + case.scene.traps.len()
        + 40 * case.scene.monsters.len()
        + 10 * (exotic + usize::from(case.scene.hero.form.is_some()))
}

fn simpler(case: &Case) -> Vec<Case> {
    let scene = &case.scene;
    let edit = |change: &dyn Fn(&mut Scene)| {
        let mut scene = scene.clone();
        change(&mut scene);
        scene
    };
    let mut scenes = vec![Scene {
        hero: scene::Hero { at: Scene::default().hero.at, ..scene.hero.clone() },
        rules: scene.rules,
        place: scene.place,
        ..Scene::default()
    }];
    scenes.extend(scene.monsters.keys().map(|&key| {
        edit(&|scene| {
            scene.monsters.remove(&key);
            for company in [&mut scene.hero.riding, &mut scene.hero.stuck_to, &mut scene.hero.engulfed_by] {
                company.take_if(|other| *other == key);
            }
        })
    }));
    for (key, name) in scene.monsters.keys().flat_map(|key| FAMILIAR.map(|name| (key, name))) {
        let mut document = file::brief(scene);
        document["monsters"][key.to_string()]["species"] = name.into();
        scenes.extend(file::scene_from(document));
    }
    scenes.extend((0..scene.traps.len()).map(|index| edit(&|scene| _ = scene.traps.remove(index))));
    scenes.push(edit(&|scene| {
        scene.map = Map::room(scene.map.width().saturating_sub(2), scene.map.height().saturating_sub(2))
    }));
    scenes.extend(omissions(&file::brief(scene).into()).into_iter().filter_map(|document| match document {
        Value::Object(document) => file::scene_from(document).ok(),
        _ => None,
    }));
    let mut cases: Vec<Case> =
        scenes.into_iter().map(|scene| Case { scene, actions: case.actions.clone() }).collect();
    cases.extend((0..=2).filter_map(|margin| crop(case, margin)));
    cases
}

/// Every document that lacks one key or one list element of this one.
fn omissions(document: &Value) -> Vec<Value> {
    let mut documents = Vec::new();
    match document {
        Value::Object(members) => {
            for (key, member) in
                members.iter().filter(|(key, _)| !["map", "rules", "at"].contains(&key.as_str()))
            {
                let mut without = members.clone();
                without.shift_remove(key);
                documents.push(without.into());
                documents
                    .extend(omissions(member).into_iter().map(|smaller| replaced(document, key, smaller)));
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                documents.push([&items[..index], &items[index + 1..]].concat().into());
                documents
                    .extend(omissions(item).into_iter().map(|smaller| replaced(document, index, smaller)));
            }
        }
        // An item's adjectives go one at a time.
        Value::String(text) => documents.extend(text.split_once(' ').map(|(_, rest)| rest.into())),
        _ => {}
    }
    documents
}

fn replaced(document: &Value, key: impl serde_json::value::Index, member: Value) -> Value {
    let mut document = document.clone();
    document[key] = member;
    document
}

/// Cuts the map down to a walled box around everything that is on it or aimed at.
pub fn crop(case: &Case, margin: i8) -> Option<Case> {
    let (scene, action) = (&case.scene, case.actions[0]);
    let actor = action.monster().map_or(scene.hero.at, |key| scene.monsters[&key].at);
    let mut squares = vec![scene.hero.at, action.direction().map_or(actor, |toward| actor.toward(toward))];
    if let Action::Teleport { to, .. } = action {
        squares.push(to);
    }
    squares.extend(scene.monsters.values().map(|monster| monster.at));
    squares.extend(scene.traps.iter().map(|trap| trap.at).chain(scene.floor.iter().map(|lying| lying.at)));
    let (xs, ys) = (squares.iter().map(|square| square.x), squares.iter().map(|square| square.y));
    let (left, top) = (xs.clone().min()? - margin - 1, ys.clone().min()? - margin - 1);
    let frame = Map::room((xs.max()? + margin - left) as usize, (ys.max()? + margin - top) as usize);
    if frame.width() > scene.map.width() || frame.height() > scene.map.height() {
        return None;
    }
    let mut case = case.clone();
    case.scene.map = Map::new(frame.width(), frame.height(), |at| {
        match (frame.at(at), scene.map.at(Square::new(at.x + left, at.y + top))) {
            (Terrain::Floor, Terrain::Stone) => Terrain::Wall,
            (Terrain::Floor, inside) => inside,
            (wall, _) => wall,
        }
    });
    let shift = |at: &mut Square| *at = Square::new(at.x - left, at.y - top);
    if let Action::Teleport { to, .. } = &mut case.actions[0] {
        shift(to);
    }
    shift(&mut case.scene.hero.at);
    case.scene.monsters.values_mut().for_each(|monster| shift(&mut monster.at));
    case.scene.traps.iter_mut().for_each(|trap| shift(&mut trap.at));
    case.scene.floor.iter_mut().for_each(|lying| shift(&mut lying.at));
    Some(case)
}
