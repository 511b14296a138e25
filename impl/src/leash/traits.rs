//! What a species is like on a leash.

use enumset::{EnumSet, enum_set};
use scene::{Flag, Harm, Limit, Method, Size, Sound, Species, TrapKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    Fits,
    FallsOff,
    TooLong,
    NothingToTieTo,
}

pub struct LeashTraits {
    pub fit: Fit,
    /// The traps that it whimpers at, outside Sokoban.
    pub fears: EnumSet<TrapKind>,
    /// It picks its way by rules of its own.
    pub limit_on_roaming: Option<Limit>,
    /// It steps to no square that is in line with the hero.
    pub keeps_out_of_line: bool,
    /// Whether a pet takes it on depends on more than levels.
    pub has_passive_attack: bool,
    pub keeps_shape: bool,
    /// Whether it follows the hero off the level depends on the Amulet.
    pub wants_amulet: bool,
    /// It is a lord or a prince among demons.
    pub demon_lord: bool,
    /// A hero in this form can blow a whistle.
    pub whistles: bool,
}

impl LeashTraits {
    pub fn of(species: Species) -> Self {
        let (name, has) = (species.name.as_str(), |flag| species.has(flag));
        let has_lungs = !has(Flag::Breathless)
            && !has(Flag::Headless)
            && species.size > Size::Tiny
            && species.symbol != ';';
        Self {
            fit: match name {
                _ if has(Flag::Unsolid) => Fit::FallsOff,
                "long worm" => Fit::TooLong,
                _ if has(Flag::Headless) && has(Flag::Limbless) => Fit::NothingToTieTo,
                _ => Fit::Fits,
            },
            fears: !harmless_traps(species),
            keeps_out_of_line: species.rules.differences().unicorns_keep_out_of_line
                && species.symbol == 'u'
                && has(Flag::LikesGems),
            limit_on_roaming: match species.sound {
                _ if species.symbol == ';' => Some(Limit::EelRoams),
                Sound::Rider => Some(Limit::RiderRoams),
                _ => has(Flag::Adventurer).then_some(Limit::AdventurerRoams),
            },
            has_passive_attack: species
                .attacks
                .iter()
                .any(|attack| matches!(attack.method, Method::Passive | Method::DeathBlast)),
            keeps_shape: species.sound == Sound::Rider || name == "erinys" || name == "Nazgul",
            wants_amulet: name == "Wizard of Yendor",
            demon_lord: has(Flag::Unique)
                && has(Flag::Demon)
                && !matches!(name, "Nalzok" | "Minion of Huhetotl"),
            whistles: has_lungs || species.sound != Sound::Silent && species.sound != Sound::Buzz,
        }
    }
}

/// This is right only for the species that whimper, since no other shows its fear.
fn harmless_traps(species: Species) -> EnumSet<TrapKind> {
    use TrapKind::*;
    let (flies, wiser) = (species.has(Flag::Flies), species.rules.differences().pets_know_harmless_traps);
    let immunities = [
        (wiser, enum_set!(Magic)),
        (true, enum_set!(Statue | VibratingSquare | Rust)),
        (flies, enum_set!(Pit | SpikedPit | Hole | TrapDoor)),
        (flies && !wiser, enum_set!(Bear | SqueakyBoard)),
        (species.size < Size::Medium, enum_set!(Bear)),
        (species.resists.contains(Harm::Fire), enum_set!(Fire)),
        (species.resists.contains(Harm::Sleep), enum_set!(SleepingGas)),
    ];
    immunities.into_iter().filter(|(immune, _)| *immune).flat_map(|(_, kinds)| kinds).collect()
}
