//! The roles, and what each level of one brings.

use enumset::EnumSet;

use crate::{Intrinsic, Ruleset};

words!(
    /// The hero's role.
    Role, "role" {
        Archeologist = "archeologist", Barbarian = "barbarian", Caveman = "caveman", Healer = "healer",
        Knight = "knight", Monk = "monk", Priest = "priest", Rogue = "rogue", Ranger = "ranger",
        Samurai = "samurai", Tourist = "tourist", Valkyrie = "valkyrie", Wizard = "wizard",
        /// In SpliceHack.
        DragonRider = "dragon rider",
        /// In SlashTHEM.
        Zookeeper = "zookeeper",
    }
);

impl Role {
    /// The roles that every ruleset has.
    pub const VANILLA: &[Self] = Self::ALL.split_at(Self::DragonRider as usize).0;

    /// Whether a ruleset has it.
    pub fn is_in(self, rules: Ruleset) -> bool {
        match self {
            Self::DragonRider => rules == Ruleset::SpliceHack,
            Self::Zookeeper => rules == Ruleset::SlashThem,
            _ => true,
        }
    }
}

/// What a level brings.
#[derive(Clone, Copy, PartialEq)]
enum Ability {
    Speed,
    Warning,
    Has(Intrinsic),
    /// Searching, or resistance to poison or sleep.
    Other,
}

/// The game's tables for `adjabil`. Poison and sleep resistance are left out, since no rule reads them for these roles.
impl Role {
    fn abilities(self, rules: Ruleset) -> &'static [(i32, Ability)] {
        use Ability::*;
        use Intrinsic::*;
        let is_later = matches!(rules, Ruleset::V5_0 | Ruleset::XNetHack);
        match self {
            Self::Archeologist if is_later => &[(1, Other), (5, Has(Stealth)), (10, Speed)],
            Self::Archeologist => &[(1, Has(Stealth)), (1, Speed), (10, Other)],
            Self::Barbarian => &[(1, Other), (7, Speed), (15, Has(Stealth))],
            Self::Caveman => &[(7, Speed), (15, Warning)],
            Self::Healer => &[(1, Other), (15, Warning)],
            Self::Knight => &[(7, Speed)],
            Self::Monk => &[
                (1, Speed),
                (1, Has(SeeInvisible)),
                (3, Other),
                (5, Has(Stealth)),
                (7, Warning),
                (9, Other),
                (11, Has(FireResistance)),
                (13, Has(ColdResistance)),
                (15, Has(ShockResistance)),
                (17, Has(TeleportControl)),
            ],
            Self::Priest => &[(15, Warning), (20, Has(FireResistance))],
            Self::Ranger => &[(1, Other), (7, Has(Stealth)), (15, Has(SeeInvisible))],
            Self::Rogue => &[(1, Has(Stealth)), (10, Other)],
            Self::Samurai => &[(1, Speed), (15, Has(Stealth))],
            Self::Tourist => &[(10, Other), (20, Other)],
            Self::Valkyrie if is_later => &[(1, Has(ColdResistance)), (3, Has(Stealth)), (7, Speed)],
            Self::Valkyrie => &[(1, Has(ColdResistance)), (1, Has(Stealth)), (7, Speed)],
            Self::Wizard => &[(15, Warning), (17, Has(TeleportControl))],
            Self::DragonRider | Self::Zookeeper => &[],
        }
    }

    /// The intrinsics that it has brought by this level.
    pub fn intrinsics(self, rules: Ruleset, level: i32) -> EnumSet<Intrinsic> {
        let brought = |&(from, ability): &(i32, Ability)| match ability {
            Ability::Has(intrinsic) if from <= level => Some(intrinsic),
            _ => None,
        };
        self.abilities(rules).iter().filter_map(brought).collect()
    }

    /// Whether it has brought speed by this level.
    pub fn is_fast(self, rules: Ruleset, level: i32) -> bool {
        self.has_brought(Ability::Speed, rules, level)
    }

    /// Whether it has brought warning by this level.
    pub fn gives_warning(self, rules: Ruleset, level: i32) -> bool {
        self.has_brought(Ability::Warning, rules, level)
    }

    fn has_brought(self, wanted: Ability, rules: Ruleset, level: i32) -> bool {
        self.abilities(rules).iter().any(|&(from, ability)| from <= level && ability == wanted)
    }

    /// Whether just this level brings anything.
    pub fn gains_at(self, rules: Ruleset, level: i32) -> bool {
        self.abilities(rules).iter().any(|&(from, _)| from == level)
    }
}
