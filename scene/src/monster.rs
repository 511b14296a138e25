//! One monster.

use enumset::EnumSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Beatitude, Fate, Flag, Item, Species, Square, TrapKind};

/// The letter that stands for a monster on the map and in actions.
pub type Key = char;

words!(
    /// Whether a monster has been slowed or sped up.
    #[derive(Default)]
    Speed, "speed" { #[default] Normal = "normal", Slow = "slow", Fast = "fast" }
);

/// A monster. Scene files leave out whatever has its default.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    /// What it is.
    pub species: Species,
    /// Its square.
    pub at: Square,
    /// The name that it has been given.
    pub name: Option<String>,
    /// Whether it is female.
    pub female: bool,
    /// Its level.
    pub level: i32,
    /// Its hit points.
    pub hp: i32,
    /// Their maximum.
    pub max_hp: i32,
    /// From 1 to 20 for a pet, and otherwise 0.
    pub tameness: i32,
    /// Whether it leaves the hero alone. Every pet does.
    pub peaceful: bool,
    /// Whether it was peaceful until provoked, which still counts when the hero kills it.
    pub provoked: bool,
    /// How often the hero has mistreated this pet.
    pub abuse: i32,
    /// Whether it wears a saddle. The hero's steed does in any case.
    pub saddled: bool,
    /// The hero's leash on it.
    pub leash: Option<Beatitude>,
    /// Whether the hero has found that leash to be cursed.
    pub curse_known: bool,
    /// Whether the trap on its square holds it.
    pub trapped: bool,
    /// The kinds of trap that it has met.
    #[schemars(with = "Vec<TrapKind>")]
    pub knows: EnumSet<TrapKind>,
    /// Asleep until woken.
    pub asleep: bool,
    /// Turns of paralysis left.
    pub frozen_turns: i32,
    /// In the middle of a meal.
    pub eating: bool,
    /// About to die of hunger.
    pub starving: bool,
    /// Invisible.
    pub invisible: bool,
    /// Whether the hero's map marks an unseen monster on its square.
    pub marked: bool,
    /// Hidden on the ceiling or the floor.
    pub hidden: bool,
    /// Blind.
    pub blind: bool,
    /// Confused.
    pub confused: bool,
    /// Stunned.
    pub stunned: bool,
    /// Cancelled.
    pub cancelled: bool,
    /// Whether it takes the hero to be on another square.
    pub misled: bool,
    /// Its speed.
    pub speed: Speed,
    /// Turns before it may engulf, take hold or spin again.
    pub grace_turns: i32,
    /// The length of a long worm's tail, which takes up no squares here.
    pub segments: i32,
    /// The item in its hand.
    pub wielding: Option<Item>,
    /// Its armour and jewellery.
    pub wearing: Vec<Item>,
    /// Whether it carries the Amulet of Yendor.
    pub has_amulet: bool,
    /// Whether it is a god's gift, in SLASH'EM or SlashTHEM.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub minion: bool,
    /// What ended its part in the scene.
    pub fate: Option<Fate>,
}

/// The conditions that follow from a monster's fields, for [`Monster`] and for the engine's own copy of those fields.
#[doc(hidden)]
#[macro_export]
macro_rules! monster_conditions {
    () => {
        /// Whether it is a pet.
        #[inline]
        pub fn is_tame(&self) -> bool {
            self.tameness > 0
        }

        /// Whether it is asleep or paralysed.
        #[inline]
        pub fn is_helpless(&self) -> bool {
            self.asleep || self.frozen_turns > 0
        }

        /// Whether it still takes part in the scene.
        #[inline]
        pub fn is_present(&self) -> bool {
            self.fate.is_none()
        }
    };
}

impl Monster {
    /// A hostile monster, awake, at its species' base level.
    pub fn new(species: Species, at: Square) -> Self {
        Self {
            species,
            at,
            name: None,
            female: species.has(Flag::Female),
            level: species.level.into(),
            hp: 20,
            max_hp: 20,
            tameness: 0,
            peaceful: false,
            provoked: false,
            abuse: 0,
            saddled: false,
            leash: None,
            curse_known: false,
            trapped: false,
            knows: EnumSet::new(),
            asleep: false,
            frozen_turns: 0,
            eating: false,
            starving: false,
            invisible: species.is_invisible(),
            marked: false,
            hidden: false,
            blind: false,
            confused: false,
            stunned: false,
            cancelled: false,
            misled: false,
            speed: Speed::Normal,
            grace_turns: 0,
            segments: 0,
            wielding: None,
            wearing: Vec::new(),
            has_amulet: false,
            minion: false,
            fate: None,
        }
    }

    /// The same monster as a pet.
    pub fn tamed(self, tameness: i32) -> Self {
        Self { tameness, peaceful: true, ..self }
    }

    monster_conditions!();

    /// Its armour class.
    pub fn ac(&self) -> i32 {
        self.species.ac - self.wearing.iter().map(|item| item.protection()).sum::<i32>()
    }
}
