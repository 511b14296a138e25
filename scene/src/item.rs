//! One item, or one stack of them.

mod gifts;
mod kind;
mod text;

use serde_with::{DeserializeFromStr, SerializeDisplay};
use ustr::Ustr;

use crate::Ruleset;
pub use gifts::{Gifts, Power};
pub use kind::{Class, ItemFacts, Kind, Material, Slot, Trait};
pub(crate) use text::Use;

words!(
    /// Whether an item is blessed or cursed.
    Beatitude, "beatitude" { Uncursed = "uncursed", Blessed = "blessed", Cursed = "cursed" }
);

/// An item, written as the game prints it: `cursed greased very rusty +2 orcish helm`, or `3 potions of healing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Item {
    /// What it is.
    pub kind: Kind,
    /// Its blessing or curse.
    pub beatitude: Beatitude,
    /// Whether it has a layer of grease.
    pub greased: bool,
    /// How rusty it is, from 0 to 3.
    pub rust: u8,
    /// How corroded it is, from 0 to 3.
    pub corrosion: u8,
    /// Whether it is known to be proof against erosion.
    pub proof: bool,
    /// Whether it is out of charges, written `(0:0)` after its name.
    pub empty: bool,
    /// How burnt it is, from 0 to 3.
    pub burn: u8,
    /// How rotted it is, from 0 to 3.
    pub rot: u8,
    /// How cracked it is, from 0 to 3.
    pub cracks: u8,
    /// Its enchantment.
    pub enchantment: i8,
    /// How many there are in the stack.
    pub count: u32,
    /// Its whole name, where its kind's is only a part of that: `helmet named Lid`, or `newt corpse`.
    pub label: Option<Ustr>,
}

impl Item {
    /// One uncursed, undamaged item.
    pub const fn new(kind: Kind) -> Self {
        Self {
            kind,
            beatitude: Beatitude::Uncursed,
            greased: false,
            rust: 0,
            corrosion: 0,
            proof: false,
            empty: false,
            burn: 0,
            rot: 0,
            cracks: 0,
            enchantment: 0,
            count: 1,
            label: None,
        }
    }

    /// The same item with this blessing or curse.
    pub const fn with(self, beatitude: Beatitude) -> Self {
        Self { beatitude, ..self }
    }

    /// What is left of the stack without this many.
    pub fn less(self, count: u32) -> Option<Self> {
        (self.count > count).then(|| Self { count: self.count - count, ..self })
    }

    /// Whether it is cursed.
    pub fn is_cursed(self) -> bool {
        self.beatitude == Beatitude::Cursed
    }

    /// Whether it is blessed.
    pub fn is_blessed(self) -> bool {
        self.beatitude == Beatitude::Blessed
    }

    /// Whether a message that gives its bare name gives just its kind's.
    pub fn goes_by_its_kind(self) -> bool {
        let may_be_holy = self.kind == Kind::PotionOfWater && self.beatitude != Beatitude::Uncursed;
        self.label.is_none() && !self.kind.is(Trait::Artifact) && !may_be_holy
    }

    /// Whether its full name needs no adjective either, apart from a blessing or curse that the hero may not know of.
    pub fn is_plain(self) -> bool {
        use Kind::*;
        let is_told_simply = match self.kind {
            AmuletOfYendor | CheapPlasticImitationOfTheAmuletOfYendor | SilverRing | Lenses => false,
            Corpse
            | Tin
            | SlimeMold
            | Statue
            | Figurine
            | Novel
            | BookOfTheDead
            | CandelabrumOfInvocation => false,
            kind if Kind::FIRST.contains(&kind) => true,
            kind => {
                !matches!(kind.class(), Class::Gem | Class::Coin | Class::Venom)
                    && !kind.word().starts_with("glob")
            }
        };
        is_told_simply && self.goes_by_its_kind() && self == Self::new(self.kind).with(self.beatitude)
    }

    /// Whether a piece of armour is of metal or glass.
    pub fn is_hard(self) -> bool {
        use Material::*;
        matches!(self.kind.common_facts().material, Iron | Metal | Copper | Silver | Mithril | Glass)
    }

    /// The points of armour class that it gives when it is worn.
    pub fn protection(self) -> i32 {
        let (facts, enchantment) = (self.kind.common_facts(), i32::from(self.enchantment));
        let erosion = self.rust.max(self.corrosion).max(self.burn).max(self.rot).max(self.cracks);
        match self.kind {
            _ if facts.class == Class::Armour => (facts.ac - i32::from(erosion)).max(0) + enchantment,
            Kind::RingOfProtection => enchantment,
            _ => facts.ac,
        }
    }

    /// The stack's weight. A container's contents are not counted.
    pub fn weight(self, rules: Ruleset) -> i32 {
        let count = self.count as i32;
        match (self.kind, self.likeness(rules)) {
            (Kind::GoldPiece, _) => (count + 50) / 100,
            (Kind::Corpse, Some(species)) => count * species.weight,
            (Kind::Statue, Some(species)) => species.weight * 3 / 2,
            (kind, _) => (count * kind.facts(rules).weight).max(1),
        }
    }

    /// Why it cannot be, if it has erosion that its material does not take.
    pub(crate) fn misfit(self, rules: Ruleset) -> Option<String> {
        use Material::*;
        let material = self.kind.facts(rules).material;
        let is_organic = matches!(material, Undefined | Wax | Veggy | Flesh | Paper | Cloth | Leather | Wood);
        let erosions = [
            (self.rust, material == Iron),
            (self.corrosion, matches!(material, Iron | Copper)),
            (self.burn, is_organic || material == Plastic),
            (self.rot, is_organic || material == DragonHide),
            (self.cracks, material == Glass),
        ];
        let is_wrong = erosions.iter().any(|&(depth, fits)| depth > 0 && !fits);
        is_wrong.then(|| format!("\"{self}\" cannot be: it is made of {material}"))
    }
}

/// What is worn in a slot.
pub fn worn(wearing: &[Item], slot: Slot) -> Option<Item> {
    wearing.iter().copied().find(|item| item.kind.slot() == Some(slot))
}
