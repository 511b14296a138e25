//! A monster as plain data, with what would otherwise be worked out about it in each step.

use enumset::EnumSet;
use scene::{Beatitude, Fate, Item, Key, Monster, Scene, Species, Speed, Square, TrapKind};

use crate::gear::Gear;
use crate::id::Id;
use crate::patch::Patch;
use crate::senses::Perception;
use crate::traits::{self, Traits};

/// The parts of a monster that live on the heap. Few steps need them.
#[derive(Clone)]
pub struct Belongings {
    pub key: Key,
    pub name: Option<String>,
    pub wearing: Vec<Item>,
}

/// Declares the fields that are as a [`Monster`] has them, and the ways there and back.
macro_rules! creature {
    ($($($field:ident),+: $type:ty;)+) => {
        /// It is padded to a power of two, so that finding one is a shift.
        #[derive(Clone, Copy)]
        #[repr(align(32))]
        pub struct Creature {
            pub traits: &'static Traits,
            pub gear: Gear,
            pub perception: Perception,
            /// The squares that it might as well be on, if the step has placed it loosely.
            pub allowed: Patch,
            $($(pub $field: $type,)+)+
        }

        impl Creature {
            /// Its perception is left for the world to fill in.
            pub fn new(monster: &Monster) -> Self {
                let (traits, perception, allowed) = (traits::of(monster.species), Perception::default(), Patch::default());
                Self { traits, gear: Gear::of(&monster.wearing, traits, monster.species.rules), perception, allowed, $($($field: monster.$field,)+)+ }
            }

            pub fn monster(&self, Belongings { name, wearing, .. }: Belongings) -> Monster {
                Monster { name, wearing, $($($field: self.$field,)+)+ }
            }
        }
    };
}

creature! {
    species: Species;
    at: Square;
    level, hp, max_hp, tameness, abuse, frozen_turns, grace_turns, segments: i32;
    female, peaceful, provoked, saddled, curse_known, trapped, asleep, eating, starving, invisible, marked, hidden: bool;
    blind, confused, stunned, cancelled, misled, has_amulet, minion: bool;
    leash: Option<Beatitude>;
    knows: EnumSet<TrapKind>;
    speed: Speed;
    wielding: Option<Item>;
    fate: Option<Fate>;
}

const _: () = assert!(size_of::<Creature>().is_power_of_two());

impl Creature {
    scene::monster_conditions!();

    #[inline]
    pub fn ac(&self) -> i32 {
        self.species.ac - self.gear.protection
    }
}

/// A slot for every [`Id`], so that finding a creature takes no test.
pub struct Creatures {
    pub slots: [Creature; Id::COUNT],
    /// Those past this many mean nothing.
    count: usize,
}

impl Creatures {
    pub fn of(scene: &Scene) -> Self {
        let mut slots = [Creature::new(&Monster::new(scene.body(), Square::default())); Id::COUNT];
        for (index, monster) in scene.monsters.values().enumerate() {
            slots[Id::at(index).slot()] = Creature::new(monster);
        }
        Self { slots, count: scene.monsters.len() }
    }
}

impl Clone for Creatures {
    fn clone(&self) -> Self {
        Self { ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.count = source.count;
        self.slots[1..=self.count].copy_from_slice(&source.slots[1..=self.count]);
    }
}
