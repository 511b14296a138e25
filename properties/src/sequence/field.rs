//! The fields that a question names: their proper names, the values that they can have, and when those are known.

use scene::{Outcome, Scene, Square, Trap, TrapKind, look_up};
use serde_json::{Value, json};

use crate::compare::fields::{Fields, field_of_square, is_unknown};

/// The proper name of a field. A monster's may be typed as the tables show it, and a trap's with its place in the list.
pub fn named(scene: &Scene, typed: &str) -> Result<String, String> {
    let name = match typed.trim().split('.').collect::<Vec<_>>()[..] {
        [table] if table.eq_ignore_ascii_case("messages") => {
            return Err("outcomes merge by leaving the messages out, so name a field of the scene".to_owned());
        }
        [key, field] if key.len() == 1 => format!("monsters.{key}.{field}"),
        ["traps", place, field] => {
            let at = place.parse().ok().and_then(|index: usize| Some(scene.traps.get(index)?.at));
            let at = at.or_else(|| square(place)).filter(|&at| scene.map.at(at).is_open());
            let at = at.ok_or_else(|| {
                format!("{place:?} is no trap's place in the list, and no square with ground")
            })?;
            format!("traps.{},{}.{field}", at.x, at.y)
        }
        _ => typed.trim().to_owned(),
    };
    let fields = Fields::of(&with_room_for(scene, &name));
    if fields.0.contains_key(&name) {
        return Ok(name);
    }
    look_up("field", &name, fields.0.keys().map(|name| (name.as_str(), name.clone())))
}

/// The value that this text spells for a field, as [`Fields`] has it.
pub fn value(scene: &Scene, name: &str, typed: &str) -> Result<String, String> {
    let typed = typed.trim();
    let is_none = typed.eq_ignore_ascii_case("none");
    if is_none && name.starts_with("traps.") {
        return Ok(Value::Null.to_string());
    }
    let outcome = with_room_for(scene, name);
    let place = match name.split('.').collect::<Vec<_>>()[..] {
        ["time_passed" | "answer"] => format!("/{name}"),
        ["traps", _, field] => format!("/scene/traps/0/{field}"),
        _ => format!("/scene/{}", name.replace('.', "/")),
    };
    // The field's own type reads the value, and so knows its spelling, and what is no such value.
    let read = |value: Value| {
        let mut document = json!(outcome);
        *document.pointer_mut(&place).expect("the field is there") = value;
        let outcome: Outcome = serde_json::from_value(document).map_err(|error| error.to_string())?;
        Ok(Fields::of(&outcome).get(name).to_owned())
    };
    match serde_json::from_str(&typed.to_lowercase()) {
        _ if is_none => read(Value::Null),
        Ok(literal) => read(literal).or_else(|cause| read(typed.into()).map_err(|_| cause)),
        Err(_) => read(typed.into()),
    }
}

/// Whether an outcome vouches for a field.
pub fn is_known(outcome: &Outcome, name: &str) -> bool {
    let is_adrift =
        outcome.allowed.iter().any(|(&key, squares)| squares.len() > 1 && name == field_of_square(key));
    !is_adrift && !is_unknown(outcome, name)
}

/// An outcome that has this field. A trap's square may have no trap yet, so it is given one, and no other trap.
fn with_room_for(scene: &Scene, name: &str) -> Outcome {
    let mut scene = scene.clone();
    if let Some(at) = square_of_trap(name) {
        scene.traps = vec![Trap::new(TrapKind::Web, at)];
    }
    Outcome::new(scene)
}

/// The square in a name such as `traps.9,2.seen`.
pub fn square_of_trap(name: &str) -> Option<Square> {
    square(name.strip_prefix("traps.")?.split_once('.')?.0)
}

fn square(text: &str) -> Option<Square> {
    let (x, y) = text.split_once(',')?;
    Some(Square::new(x.trim().parse().ok()?, y.trim().parse().ok()?)).filter(|at| at.is_on_the_level())
}
