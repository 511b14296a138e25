//! What can be done in a scene, and what can be asked without one.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Direction, Item, Key, Species};

/// One action. No other monster moves and no timer runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// Tries to take one step.
    Move {
        /// Which way.
        toward: Direction,
        /// The monster that steps, in place of the hero.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        who: Option<Key>,
    },
    /// Spins a web with `#monster`.
    Spin {},
    /// Uses `#untrap`.
    Untrap {
        /// Which square.
        toward: Direction,
    },
    /// Fire from any source reaches one square. What it does to a creature there is on another page.
    Burn {
        /// Which square, from the hero.
        toward: Direction,
    },
    /// Zaps a wand.
    Zap {
        /// The wand.
        item: Item,
        /// Which way.
        toward: Direction,
    },
    /// Drinks a potion.
    Quaff {
        /// The potion.
        item: Item,
    },
    /// Asks what an ordinary room starts with, given the species that its random monster would be.
    StockRoom {
        /// That species.
        monster: Species,
        /// Whether the square picked for it has a trap or furniture.
        #[serde(default)]
        cluttered: bool,
    },
    /// Asks whether a random trap on this level is a web.
    RandomTrap {},
    /// Asks what comes with a web that is placed when the level is made.
    PlaceWeb {
        /// Whether giant spiders have been genocided.
        #[serde(default)]
        genocided: bool,
        /// Whether a monster is on the square already.
        #[serde(default)]
        occupied: bool,
    },
}

words!(
    /// An action's name, without its details: the value of `do`.
    Verb, "action" {
        Move = "move", Spin = "spin", Untrap = "untrap", Burn = "burn", Zap = "zap", Quaff = "quaff",
        StockRoom = "stock_room", RandomTrap = "random_trap", PlaceWeb = "place_web",
    }
);

impl Action {
    /// The hero's step.
    pub const fn step(toward: Direction) -> Self {
        Self::Move { toward, who: None }
    }

    /// Its name.
    pub fn verb(&self) -> Verb {
        match self {
            Self::Move { .. } => Verb::Move,
            Self::Spin {} => Verb::Spin,
            Self::Untrap { .. } => Verb::Untrap,
            Self::Burn { .. } => Verb::Burn,
            Self::Zap { .. } => Verb::Zap,
            Self::Quaff { .. } => Verb::Quaff,
            Self::StockRoom { .. } => Verb::StockRoom,
            Self::RandomTrap {} => Verb::RandomTrap,
            Self::PlaceWeb { .. } => Verb::PlaceWeb,
        }
    }

    /// Whether it is a question, which changes nothing and gives an answer.
    pub fn is_question(&self) -> bool {
        self.verb() >= Verb::StockRoom
    }

    /// The monster that acts or is acted on.
    pub fn monster(&self) -> Option<Key> {
        match *self {
            Self::Move { who, .. } => who,
            _ => None,
        }
    }

    /// Whether it is the hero's own doing, so that the hero must be able to move.
    pub fn is_by_hero(&self) -> bool {
        self.monster().is_none() && !self.is_question() && self.verb() != Verb::Burn
    }

    /// The item that the hero must have.
    pub fn item(&self) -> Option<Item> {
        match *self {
            Self::Zap { item, .. } | Self::Quaff { item } => Some(item),
            _ => None,
        }
    }

    /// Where it is aimed.
    pub fn direction(&self) -> Option<Direction> {
        match *self {
            Self::Move { toward, .. }
            | Self::Untrap { toward }
            | Self::Burn { toward }
            | Self::Zap { toward, .. } => Some(toward),
            _ => None,
        }
    }
}

impl fmt::Display for Action {
    /// As a scene file has it.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        toml::Value::try_from(self).map_err(|_| fmt::Error)?.fmt(f)
    }
}
