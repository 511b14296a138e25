//! What items confer on the hero.

use std::ops::BitOr;
use std::str::FromStr;

use enumset::EnumSet;
use serde_with::DeserializeFromStr;

use crate::{Hero, Intrinsic, Item, Ruleset};

words!(
    /// A property that bears on the rules, and that a scene's hero has from an item, if not from a field of its own.
    Power, "power" {
        Levitation = "levitation", Flight = "flight", Fumbling = "fumbling", Speed = "speed",
        Reflection = "reflection", Displacement = "displacement", SlowDigestion = "slow digestion",
        SustainAbility = "sustain ability", WaterWalking = "water walking", Aggravation = "aggravation",
        HallucinationResistance = "hallucination resistance", Blindness = "blindness",
        XRayVision = "x-ray vision", Strangling = "strangling", WarningOfOrcs = "warning of orcs",
        WarningOfElves = "warning of elves", Warning = "warning",
        /// It undoes invisibility.
        Visibility = "visibility",
    }
);

/// What some items confer, written `acid resistance;speed`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, DeserializeFromStr)]
pub struct Gifts {
    /// Those that the hero could also have of their own.
    pub intrinsics: EnumSet<Intrinsic>,
    /// The rest.
    pub powers: EnumSet<Power>,
}

impl BitOr for Gifts {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self { intrinsics: self.intrinsics | other.intrinsics, powers: self.powers | other.powers }
    }
}

impl FromStr for Gifts {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let mut gifts = Self::default();
        for word in text.split_terminator(';') {
            match Power::ALL.iter().find(|power| power.word() == word) {
                Some(&power) => gifts.powers.insert(power),
                None => gifts.intrinsics.insert(word.parse()?),
            };
        }
        Ok(gifts)
    }
}

impl Hero {
    /// Each of the hero's items, with what it confers where it is.
    pub fn each_gift(&self, rules: Ruleset) -> impl Iterator<Item = (Item, Gifts)> {
        let facts = move |item: &Item| item.kind.facts(rules);
        let wielded =
            self.wielding.iter().map(move |item| (*item, facts(item).wielded | facts(item).carried));
        let worn = self.wearing.iter().map(move |item| (*item, facts(item).worn | facts(item).carried));
        wielded.chain(worn).chain(self.carrying.iter().map(move |item| (*item, facts(item).carried)))
    }

    /// What they all come to.
    pub fn gifts(&self, rules: Ruleset) -> Gifts {
        self.each_gift(rules).fold(Gifts::default(), |all, (_, gifts)| all | gifts)
    }
}
