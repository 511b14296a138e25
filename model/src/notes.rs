//! Rules of the game that many steps pass through, and that are no page's claim. A finding states those that its scene
//! meets, since the fault may lie there.

use scene::{Action, Direction, Scene};

/// Each such rule that bears on a step, with its place in the game's source.
pub fn on(scene: &Scene, action: &Action) -> Vec<&'static str> {
    let (hero, aims) =
        (&scene.hero, action.is_by_hero() && action.direction().is_some_and(Direction::is_compass));
    let steps = matches!(action, Action::Move { who: None, .. });
    let notes = [
        (
            aims && (hero.stunned || hero.confused),
            "A stunned hero always moves or points in one of the eight directions at random, and a confused one does so \
             one time in five. A step is picked again, up to 50 times, while it leads into rock or off the level \
             (cmd.c: confdir).",
        ),
        (
            steps && !action.aim(scene).is_on_the_level(),
            "A step off the edge of the level takes a move, and does nothing else (cmd.c: isok).",
        ),
    ];
    notes.into_iter().filter_map(|(bears, note)| bears.then_some(note)).collect()
}
