//! Goes on from a creature that is on one of several squares, where the next action goes alike from each.

use itertools::Itertools;
use scene::{HERO, Key, Odds, Outcome, Scene, Square};

pub const UNKNOWN_SQUARE: &str = "a later action depends on a square that no page gives";

/// Two creatures round the hero have 56.
const MOST_PLACEMENTS: usize = 64;

/// The odds of the next action, wherever those creatures are. `None` if that matters.
pub fn odds_wherever<E>(
    so_far: &Outcome,
    mut ask: impl FnMut(&Scene) -> Result<Odds, E>,
) -> Result<Option<Odds>, E> {
    let Outcome { scene, allowed, .. } = so_far;
    if allowed.is_empty() {
        return ask(scene).map(Some);
    }
    let choices = allowed.values().map(|squares| squares.iter().copied());
    let placements: Vec<Vec<Square>> = (choices.multi_cartesian_product())
        .filter(|squares| squares.iter().all_unique())
        .take(MOST_PLACEMENTS + 1)
        .collect();
    if placements.len() > MOST_PLACEMENTS {
        return Ok(None);
    }
    let (mut agreed, mut paths) = (None, 0);
    for squares in placements {
        let mut placed = scene.clone();
        allowed.keys().zip(&squares).for_each(|(&key, &square)| put(&mut placed, key, square));
        let odds = ask(&placed)?;
        paths += odds.paths;
        // Whoever has not moved since is still on any of its squares.
        let odds = odds.project(|next| {
            let mut next = next.clone();
            for (&key, &square) in allowed.keys().zip(&squares) {
                if !next.allowed.contains_key(&key) && square_of(&next.scene, key) == square {
                    put(&mut next.scene, key, square_of(scene, key));
                    next.allowed.insert(key, allowed[&key].clone());
                }
            }
            next
        });
        if *agreed.get_or_insert_with(|| odds.clone()) != odds {
            return Ok(None);
        }
    }
    agreed.iter_mut().for_each(|odds| odds.paths = paths);
    Ok(agreed)
}

fn square_of(scene: &Scene, key: Key) -> Square {
    scene.monsters.get(&key).map_or(scene.hero.at, |monster| monster.at)
}

/// A steed goes with its rider.
fn put(scene: &mut Scene, key: Key, square: Square) {
    let monster = if key == HERO { scene.hero.riding } else { Some(key) };
    if let Some(monster) = monster.and_then(|key| scene.monsters.get_mut(&key)) {
        monster.at = square;
    }
    if key == HERO {
        scene.hero.at = square;
    }
}
