//! A step and its mirror image. The mirror swaps left with right and top with bottom, so it tries both axes at once.

use std::hash::Hash;

use scene::{Action, Direction, Map, Scene, Square};

use super::Trial;
use super::premises::given;

/// Only a step this way is set beside another, which keeps second questions rare.
pub const COMPARED: Direction = Direction::Northwest;

impl Trial<'_> {
    /// Whether a view of the outcomes has the same odds in the mirror, once they are turned back.
    pub(crate) fn mirrors<T: Hash + Eq>(&mut self, view: impl Fn(&Scene) -> T) -> Option<bool> {
        let Action::Move { toward, who } = self.action else { return None };
        given(toward == COMPARED)?;
        let map = &self.scene.map;
        let mut image = moved(self.scene, map);
        image.map = Map::new(map.width(), map.height(), |at| map.at(opposite(map, at)));
        let (odds, mirrored) = self.and_in(image, Action::Move { toward: Direction::Southeast, who })?;
        Some(
            odds.project(|after| view(&after.scene))
                == mirrored.project(|after| view(&moved(&after.scene, map))),
        )
    }
}

fn opposite(map: &Map, at: Square) -> Square {
    Square::new((map.width() as i8 - 1).wrapping_sub(at.x), (map.height() as i8 - 1).wrapping_sub(at.y))
}

/// The scene with all that stands or lies on the map put on the opposite square.
fn moved(scene: &Scene, map: &Map) -> Scene {
    let mut scene = scene.clone();
    let squares = (scene.monsters.values_mut().map(|monster| &mut monster.at))
        .chain(scene.traps.iter_mut().map(|trap| &mut trap.at))
        .chain(scene.floor.iter_mut().map(|lying| &mut lying.at))
        .chain([&mut scene.hero.at]);
    squares.for_each(|at| *at = opposite(map, *at));
    scene.tidy();
    scene
}
