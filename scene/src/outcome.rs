//! What a step leads to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Key, Open, Scene, Square};

words!(
    /// What has ended a creature's part in the scene: what comes next is on none of the pages.
    Fate, "fate" {
        Dead = "dead",
        /// It left for a higher level.
        Rose = "rose",
        /// It left for a lower level.
        Fell = "fell",
        /// It left the level some other way.
        Left = "left",
        /// It went along with the hero.
        Followed = "followed",
        /// It changed into another species, or the hero lost a form.
        Transformed = "transformed",
        /// It was engulfed.
        Engulfed = "engulfed",
        /// It set off a trap, or went into water or lava, whose further effects are on another page.
        Caught = "caught",
    }
);

/// The key that stands for the hero in [`Outcome::allowed`].
pub const HERO: Key = '@';

/// The result of one action along one roll path.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Outcome {
    /// What the game printed, word for word.
    pub messages: Vec<String>,
    /// Whether the action used up a move.
    pub time_passed: bool,
    /// The answer to an action that is a question.
    pub answer: Option<String>,
    /// For each creature that was put on a square by rules that no page gives, the squares that it may be
    /// on. The scene has it on one of them.
    pub allowed: BTreeMap<Key, Vec<Square>>,
    /// The fields that it does not vouch for, by the limits that are the cause.
    #[serde(default)]
    pub open: Open,
    /// The scene afterwards.
    pub scene: Scene,
}

impl Outcome {
    /// Nothing has happened yet.
    pub fn new(scene: Scene) -> Self {
        let (messages, answer, allowed, open) = Default::default();
        Self { messages, time_passed: true, answer, allowed, open, scene }
    }

    /// Whether all who took part in that scene still do.
    pub fn spares_everyone_in(&self, before: &Scene) -> bool {
        let fates = |scene: &Scene| scene.monsters.values().filter(|monster| !monster.is_present()).count();
        self.scene.hero.fate.is_none() && fates(&self.scene) == fates(before)
    }

    /// The square of a monster or of the [`HERO`].
    pub fn square_of(&self, key: Key) -> Option<Square> {
        if key == HERO { Some(self.scene.hero.at) } else { Some(self.scene.monsters.get(&key)?.at) }
    }

    /// The same as a port would report it, which leaves nothing open.
    pub fn closed(&self) -> Self {
        Self { open: Open::default(), ..self.clone() }
    }

    /// Moves a monster or the [`HERO`], with no other effect.
    pub fn put(&mut self, key: Key, at: Square) {
        match self.scene.monsters.get_mut(&key) {
            Some(monster) => monster.at = at,
            None => self.scene.hero.at = at,
        }
    }
}
