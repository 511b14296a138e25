//! Where in the dungeon a scene is.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

words!(
    /// A branch of the dungeon, or one of the Planes.
    Branch, "branch" {
        Dungeons = "dungeons of doom", Gehennom = "gehennom", Mines = "gnomish mines", Quest = "quest",
        Sokoban = "sokoban", Ludios = "fort ludios", Vlad = "vlad's tower", Earth = "plane of earth",
        Air = "plane of air", Fire = "plane of fire", Water = "plane of water", Astral = "astral plane",
    }
);

impl Branch {
    /// Whether it is one of the five Planes.
    #[inline]
    pub fn is_plane(self) -> bool {
        matches!(self, Self::Earth | Self::Air | Self::Fire | Self::Water | Self::Astral)
    }

    /// The depth of its top level, and how many levels it has. A real game rolls these; scenes all
    /// share this one layout, which a game can roll.
    pub const fn extent(self) -> (i32, i32) {
        match self {
            Self::Dungeons => (1, 27),
            Self::Gehennom => (28, 22),
            Self::Mines => (4, 8),
            Self::Quest => (13, 5),
            Self::Sokoban => (3, 4),
            Self::Ludios => (19, 1),
            Self::Vlad => (35, 3),
            Self::Earth => (0, 1),
            Self::Air => (-1, 1),
            Self::Fire => (-2, 1),
            Self::Water => (-3, 1),
            Self::Astral => (-4, 1),
        }
    }
}

words!(
    /// A level with rules of its own.
    Special, "special level" { Rogue = "rogue level", WizardsTower = "top of the wizard's tower" }
);

words!(
    /// The kind of room that the whole map is.
    Room, "room" { Ordinary = "ordinary", Vault = "vault", Temple = "temple", Shop = "shop" }
);

/// Where a scene is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Place {
    /// The branch.
    pub branch: Branch,
    /// The level within it, counted from 1 at its top.
    pub level: i32,
    /// The depth of the deepest level reached, if that is deeper than this one.
    pub deepest: i32,
    /// Which special level this is, if any.
    pub special: Option<Special>,
    /// The kind of room.
    pub room: Room,
    /// Whether its throne has already given up its gems.
    pub throne_looted: bool,
    /// Whether the moon is new.
    pub new_moon: bool,
    /// Whether it is the midnight hour.
    pub midnight: bool,
}

impl Place {
    /// How far below the surface the level is.
    pub fn depth(&self) -> i32 {
        self.branch.extent().0 + self.level - 1
    }

    /// Whether the branch has no level below this one.
    pub fn is_bottom(&self) -> bool {
        self.level == self.branch.extent().1
    }

    /// Whether a hole in its floor leads anywhere. The last but one of Gehennom is left only by the invocation.
    pub fn has_way_down(&self) -> bool {
        self.level + i32::from(self.branch == Branch::Gehennom) < self.branch.extent().1
    }
}

impl Default for Place {
    fn default() -> Self {
        let (branch, room) = (Branch::Dungeons, Room::Ordinary);
        Self {
            branch,
            level: 1,
            deepest: 0,
            special: None,
            room,
            throne_looted: false,
            new_moon: false,
            midnight: false,
        }
    }
}
