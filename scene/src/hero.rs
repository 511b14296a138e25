//! The hero.

use enumset::EnumSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Fate, Item, Key, Kind, Race, Role, Species, Square, Strength};

words!(
    /// The hero's alignment.
    Alignment, "alignment" { Chaotic = "chaotic", Neutral = "neutral", Lawful = "lawful" }
);

impl Alignment {
    /// -1, 0 or 1, to compare with the sign of a species' alignment.
    pub fn sign(self) -> i32 {
        match self {
            Self::Chaotic => -1,
            Self::Neutral => 0,
            Self::Lawful => 1,
        }
    }
}

words!(
    /// A lasting property of the hero.
    Intrinsic, "intrinsic" {
        FireResistance = "fire resistance", ColdResistance = "cold resistance",
        ShockResistance = "shock resistance", AcidResistance = "acid resistance",
        StoningResistance = "stoning resistance", DrainResistance = "drain resistance",
        SicknessResistance = "sickness resistance", MagicResistance = "magic resistance",
        FreeAction = "free action", HalfPhysicalDamage = "half physical damage",
        SeeInvisible = "see invisible", Telepathy = "telepathy", Invisibility = "invisibility",
        Conflict = "conflict", Unchanging = "unchanging", MagicalBreathing = "magical breathing",
        Stealth = "stealth", TeleportControl = "teleport control", PoisonResistance = "poison resistance",
        SleepResistance = "sleep resistance", DisintegrationResistance = "disintegration resistance",
        Teleportitis = "teleportitis", Regeneration = "regeneration", Hunger = "hunger",
        /// As a god grants it. It gives magic cancellation, and its points of armour class are in `ac`.
        Protection = "protection",
    }
);

words!(
    /// Which of the hero's legs are wounded.
    Legs, "legs" { Right = "right", Left = "left", Both = "both" }
);

/// The hero. Scene files leave out whatever has its default.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Hero {
    /// The square that the hero is on.
    pub at: Square,
    /// The role. What it brings is listed under `intrinsics` and `fast`.
    pub role: Role,
    /// The race. What it brings is listed under `intrinsics`.
    #[serde(skip_serializing_if = "Race::is_human")]
    pub race: Race,
    /// The alignment.
    pub alignment: Alignment,
    /// The experience level.
    pub level: i32,
    /// The monster that the hero is polymorphed into.
    pub form: Option<Species>,
    /// Hit points, of the form if there is one.
    pub hp: i32,
    /// Their maximum.
    pub max_hp: i32,
    /// The hit points that each experience level brought, and that losing one takes away.
    pub hp_per_level: i32,
    /// The hero's own strength, which a form or gauntlets may override.
    pub strength: Strength,
    /// The hero's own Dexterity, before any wound.
    pub dexterity: i32,
    /// The hero's own Constitution.
    pub constitution: i32,
    /// The hero's own Charisma.
    pub charisma: i32,
    /// Armour class, with everything counted.
    pub ac: i32,
    /// Luck.
    pub luck: i32,
    /// The alignment record.
    pub record: i32,
    /// Kills that count against pacifism.
    pub kills: i32,
    /// Nutrition.
    pub nutrition: i32,
    /// Attempts to move that it will take to get out of a web.
    pub stuck_turns: i32,
    /// Turns of paralysis left.
    pub frozen_turns: i32,
    /// The legs that are wounded.
    pub wounded_legs: Option<Legs>,
    /// Blind, besides any form with no eyes.
    pub blind: bool,
    /// Deaf.
    pub deaf: bool,
    /// Confused.
    pub confused: bool,
    /// Stunned, besides any form that always is.
    pub stunned: bool,
    /// Hallucinating.
    pub hallucinating: bool,
    /// Fumbling.
    pub fumbling: bool,
    /// Levitating, besides any form that floats. It stays true while a web holds the hero down.
    pub levitating: bool,
    /// Intrinsically fast.
    pub fast: bool,
    /// Hidden on the ceiling or the floor.
    pub hidden: bool,
    /// Fatally ill.
    pub sick: bool,
    /// Turning to slime.
    pub sliming: bool,
    /// Turning to stone.
    pub stoning: bool,
    /// Lasting properties, besides those of the form and of items.
    #[schemars(with = "Vec<Intrinsic>")]
    pub intrinsics: EnumSet<Intrinsic>,
    /// Carrying the role's quest artifact, for its help with traps alone.
    pub quest_artifact: bool,
    /// At least Basic in riding.
    pub skilled_rider: bool,
    /// The item in hand.
    pub wielding: Option<Item>,
    /// Armour, jewellery and eyewear.
    pub wearing: Vec<Item>,
    /// Everything else, apart from leashes in use, which their pets list.
    pub carrying: Vec<Item>,
    /// The steed, which shares the hero's square.
    pub riding: Option<Key>,
    /// The monster that holds the hero, or that the hero holds.
    pub stuck_to: Option<Key>,
    /// The engulfer, which shares the hero's square.
    pub engulfed_by: Option<Key>,
    /// What ended the hero's part in the scene.
    pub fate: Option<Fate>,
}

impl Default for Hero {
    fn default() -> Self {
        Self {
            at: Square::default(),
            role: Role::Archeologist,
            race: Race::Human,
            alignment: Alignment::Neutral,
            level: 1,
            form: None,
            hp: 100,
            max_hp: 100,
            hp_per_level: 6,
            strength: Strength::plain(16),
            dexterity: 10,
            constitution: 18,
            charisma: 10,
            ac: 10,
            luck: 0,
            record: 0,
            kills: 0,
            nutrition: 900,
            stuck_turns: 0,
            frozen_turns: 0,
            wounded_legs: None,
            blind: false,
            deaf: false,
            confused: false,
            stunned: false,
            hallucinating: false,
            fumbling: false,
            levitating: false,
            fast: false,
            hidden: false,
            sick: false,
            sliming: false,
            stoning: false,
            intrinsics: EnumSet::new(),
            quest_artifact: false,
            skilled_rider: false,
            wielding: None,
            wearing: Vec::new(),
            carrying: Vec::new(),
            riding: None,
            stuck_to: None,
            engulfed_by: None,
            fate: None,
        }
    }
}

impl Hero {
    /// Everything that the hero holds, apart from leashes in use.
    pub fn inventory(&self) -> impl Iterator<Item = Item> {
        self.wielding.iter().chain(&self.wearing).chain(&self.carrying).copied()
    }

    /// Whether any of it is of this kind.
    pub fn holds(&self, kind: Kind) -> bool {
        self.inventory().any(|item| item.kind == kind)
    }

    /// Whether the hero wears one of this kind.
    pub fn wears(&self, kind: Kind) -> bool {
        self.wearing.iter().any(|item| item.kind == kind)
    }

    /// Whether the hero wields one of this kind.
    pub fn wields(&self, kind: Kind) -> bool {
        self.wielding.is_some_and(|item| item.kind == kind)
    }

    /// The enchantments of all that the hero wears of this kind.
    pub fn bonus_from(&self, kind: Kind) -> i32 {
        self.wearing.iter().filter(|item| item.kind == kind).map(|item| i32::from(item.enchantment)).sum()
    }

    /// The armour class that the form and the armour come to.
    pub fn natural_ac(&self) -> i32 {
        self.form.map_or(10, |form| form.ac) - self.wearing.iter().map(|item| item.protection()).sum::<i32>()
    }
}
