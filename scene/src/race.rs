//! The races, and what each brings.

use enumset::EnumSet;

use crate::Intrinsic;

words!(
    /// The hero's race.
    #[derive(Default)]
    Race, "race" { #[default] Human = "human", Elf = "elf", Dwarf = "dwarf", Gnome = "gnome", Orc = "orc" }
);

/// The game's tables for `adjabil`. Infravision is left out, since every square is lit.
impl Race {
    fn ability(self) -> Option<(i32, Intrinsic)> {
        match self {
            Self::Elf => Some((4, Intrinsic::SleepResistance)),
            Self::Orc => Some((1, Intrinsic::PoisonResistance)),
            Self::Human | Self::Dwarf | Self::Gnome => None,
        }
    }

    /// The intrinsics that it has brought by this level.
    pub fn intrinsics(self, level: i32) -> EnumSet<Intrinsic> {
        self.ability()
            .into_iter()
            .filter(|&(from, _)| from <= level)
            .map(|(_, intrinsic)| intrinsic)
            .collect()
    }

    /// Whether just this level brings anything.
    pub fn gains_at(self, level: i32) -> bool {
        self.ability().is_some_and(|(from, _)| from == level)
    }

    pub(crate) fn is_human(&self) -> bool {
        *self == Self::Human
    }
}
