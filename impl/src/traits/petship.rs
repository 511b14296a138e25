//! What a species is like on a leash.

use enumset::EnumSet;
use scene::{Flag, Harm, Intrinsic, Method, Size, Sound, Species, TrapKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    Fits,
    FallsOff,
    TooLong,
    NothingToTieTo,
}

pub struct Petship {
    pub fit: Fit,
    /// The traps that it whimpers at, outside Sokoban.
    pub dreads: EnumSet<TrapKind>,
    /// It picks its way by rules of its own.
    pub wayward: bool,
    /// It steps to no square that is in line with the hero.
    pub skittish: bool,
    /// Whether a pet takes it on depends on more than levels.
    pub daunting: bool,
    pub keeps_shape: bool,
    /// Whether it follows the hero off the level depends on the Amulet.
    pub covets: bool,
    /// A hero in this form can blow a whistle.
    pub whistles: bool,
}

impl Petship {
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
            dreads: !harmless_traps(species),
            skittish: species.rules.differences().unicorns_keep_out_of_line
                && species.symbol == 'u'
                && has(Flag::LikesGems),
            wayward: species.sound == Sound::Rider || species.symbol == ';' || has(Flag::Adventurer),
            daunting: species
                .attacks
                .iter()
                .any(|attack| matches!(attack.method, Method::Passive | Method::DeathBlast)),
            keeps_shape: species.sound == Sound::Rider || name == "erinys" || name == "Nazgul",
            covets: name == "Wizard of Yendor",
            whistles: has_lungs || species.sound != Sound::Silent && species.sound != Sound::Buzz,
        }
    }
}

fn harmless_traps(species: Species) -> EnumSet<TrapKind> {
    use TrapKind::*;
    let (name, aloft) = (species.name.as_str(), species.has(Flag::Flies) || species.floats());
    let formless = species.has(Flag::Amorphous) || species.symbol == 'v' || name == "air elemental";
    let wiser = species.rules.differences().airborne_skip_floor_traps;
    let formless = formless || wiser && species.has(Flag::Unsolid);
    let immunities = [
        (wiser, Magic.into()),
        (true, EnumSet::only(Statue) | VibratingSquare),
        (aloft || species.has(Flag::Clings), EnumSet::only(Pit) | SpikedPit | Hole | TrapDoor),
        (aloft && !wiser || formless || species.size < Size::Medium, Bear.into()),
        (species.has(Flag::Flies) && !wiser, SqueakyBoard.into()),
        (formless || name.ends_with(" spider"), Web.into()),
        (name != "iron golem", Rust.into()),
        (species.resists.contains(Harm::Fire), Fire.into()),
        (species.resists.contains(Harm::Sleep), SleepingGas.into()),
        (species.confers(Intrinsic::MagicResistance), AntiMagic.into()),
    ];
    immunities.into_iter().filter(|(immune, _)| *immune).flat_map(|(_, kinds)| kinds).collect()
}
