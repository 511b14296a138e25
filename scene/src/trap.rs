//! Traps on the map.

use std::hash::{Hash, Hasher};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Square;

words!(
    /// A kind of trap, in the game's order and by the game's name.
    TrapKind, "trap" {
        Arrow = "arrow trap", Dart = "dart trap", FallingRock = "falling rock trap",
        SqueakyBoard = "squeaky board", Bear = "bear trap", LandMine = "land mine",
        RollingBoulder = "rolling boulder trap", SleepingGas = "sleeping gas trap", Rust = "rust trap",
        Fire = "fire trap", Pit = "pit", SpikedPit = "spiked pit", Hole = "hole", TrapDoor = "trap door",
        Teleporter = "teleportation trap", LevelTeleporter = "level teleporter", Portal = "magic portal",
        Web = "web", Statue = "statue trap", Magic = "magic trap", AntiMagic = "anti-magic field",
        Polymorph = "polymorph trap", VibratingSquare = "vibrating square",
        /// SporkHack's collapsing ceiling.
        Collapse = "falling-rocks trap",
    }
);

impl TrapKind {
    /// The kinds that every ruleset has.
    pub const VANILLA: &[Self] = Self::ALL.split_at(Self::Collapse as usize).0;

    /// How a map draws it.
    pub fn symbol(self) -> char {
        if self == Self::Web { '"' } else { '^' }
    }

    /// Whether it is a pit, with spikes or without.
    pub fn is_pit(self) -> bool {
        matches!(self, Self::Pit | Self::SpikedPit)
    }

    /// Whether it is a hole or a trap door.
    pub fn is_hole(self) -> bool {
        matches!(self, Self::Hole | Self::TrapDoor)
    }
}

/// One trap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trap {
    /// Its square.
    pub at: Square,
    /// What it is.
    pub kind: TrapKind,
    /// Whether the hero knows of it.
    #[serde(default)]
    pub seen: bool,
    /// Whether the hero made it.
    #[serde(default)]
    pub yours: bool,
    /// Whether a falling rock trap has dropped a rock before.
    #[serde(default)]
    pub used: bool,
}

impl Trap {
    /// A trap that is unseen and not the hero's.
    pub const fn new(kind: TrapKind, at: Square) -> Self {
        Self { at, kind, seen: false, yours: false, used: false }
    }
}

/// One word, since a map may have over a thousand traps, and the outcome of each roll path is hashed.
impl Hash for Trap {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { at, kind, seen, yours, used } = *self;
        let bytes = [at.y as u8, at.x as u8, kind as u8, seen.into(), yours.into(), used.into(), 0, 0];
        state.write_u64(u64::from_le_bytes(bytes));
    }
}
