//! What can be done in a scene, and what can be asked without one.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Direction, Item, Key, Role, Ruleset, Scene, Species, Square, TrapKind};

/// One action. No other monster moves and no timer runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// Tries to take one step. A monster's step goes on to what water or lava does to it.
    Move {
        /// Which way.
        toward: Direction,
        /// The monster that steps, in place of the hero.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        who: Option<Key>,
    },
    /// Spins a web with `#monster`.
    Spin {},
    /// Uses `#untrap`.
    Untrap {
        /// Which square.
        toward: Direction,
    },
    /// Attacks a web with the `F` prefix.
    Fight {
        /// Which square.
        toward: Direction,
    },
    /// Fire from any source reaches one square. What it does to a creature there is on another page.
    Burn {
        /// Which square, from the hero.
        toward: Direction,
    },
    /// Zaps a wand.
    Zap {
        /// The wand.
        item: Item,
        /// Which way.
        toward: Direction,
    },
    /// Drinks a potion.
    Quaff {
        /// The potion.
        item: Item,
    },
    /// Applies a tool. A leash that is applied this way is a free one from the pack.
    Apply {
        /// The tool.
        item: Item,
        /// Which way, if it asks.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        toward: Option<Direction>,
    },
    /// Applies a leash that is in use.
    Unleash {
        /// The pet that wears it.
        pet: Key,
        /// Which way.
        toward: Direction,
    },
    /// Tries to drop a leash that is in use.
    DropLeash {
        /// The pet that wears it.
        pet: Key,
    },
    /// A leashed pet takes its own turn, up to the start of a fight or the springing of a trap.
    Roam {
        /// The pet.
        who: Key,
    },
    /// The hero is teleported within the level.
    Teleport {
        /// By what.
        by: Teleport,
        /// Where the game happens to send the hero.
        to: Square,
    },
    /// The hero sets off for another level.
    Leave {
        /// By what.
        by: Exit,
    },
    /// The hero mistreats a pet, as by kicking it. Any injury is on another page.
    Abuse {
        /// The pet.
        who: Key,
    },
    /// A monster is polymorphed.
    Polymorph {
        /// The monster.
        who: Key,
        /// Its new species.
        into: Species,
    },
    /// A monster tries to engulf the hero.
    Engulf {
        /// The monster.
        who: Key,
    },
    /// Makes all of one round's touch attacks, and none of its others.
    Touch {
        /// The monster that attacks, in place of the hero.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        who: Option<Key>,
        /// Which way. A monster that has none goes for the hero.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        toward: Option<Direction>,
    },
    /// Tries to hide: the hero with `#monster`, or a monster as it does at the start of its move.
    Hide {
        /// The monster that hides, in place of the hero.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        who: Option<Key>,
    },
    /// Kicks a throne.
    Kick {
        /// Which way.
        toward: Direction,
    },
    /// Reads a scroll.
    Read {
        /// The scroll.
        item: Item,
    },
    /// Throws an item: from the pack at the ceiling, or a weapon along the floor.
    Throw {
        /// The item.
        item: Item,
        /// Which way.
        toward: Direction,
    },
    /// Casts a spell, and succeeds. What that costs is on another page.
    Cast {
        /// The spell.
        spell: Spell,
        /// Which way.
        toward: Direction,
    },
    /// Dips an item from the pack in the hero's potion of gain level.
    Dip {
        /// The item.
        item: Item,
    },
    /// Does the same with a leash that is in use.
    DipLeash {
        /// The pet that wears it.
        pet: Key,
    },
    /// Asks what an ordinary room starts with, given the species that its random monster would be.
    StockRoom {
        /// That species.
        monster: Species,
        /// Whether the square picked for it has a trap or furniture.
        #[serde(default)]
        cluttered: bool,
    },
    /// Asks whether a random trap on this level is a web.
    RandomTrap {
        /// The kind to ask about, in place of a web.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        kind: Option<TrapKind>,
    },
    /// Asks whether a monster that is choosing its step rules out the web on a neighbouring square.
    AvoidsWeb {
        /// The monster.
        who: Key,
        /// Which square.
        toward: Direction,
    },
    /// Asks what comes with a web that is placed when the level is made.
    PlaceWeb {
        /// Whether giant spiders have been genocided.
        #[serde(default)]
        genocided: bool,
        /// Whether a monster is on the square already.
        #[serde(default)]
        occupied: bool,
        /// Whether the level's file asks for no spider.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        bare: bool,
    },
    /// Asks what one square of a spider nest on this level has.
    SpiderNest {},
    /// Asks how many leashes a rope golem leaves when it dies.
    RopeGolemRemains {},
    /// Asks whether a new hero has a leash.
    StartingKit {
        /// The hero's role.
        role: Role,
    },
    /// Asks whether a random item is a leash.
    RandomItem {
        /// What it is drawn from.
        from: Stock,
    },
}

words!(
    /// A cause of teleportation.
    Teleport, "means of teleport" {
        Command = "command", Teleportitis = "teleportitis", Trap = "trap", Scroll = "scroll", Wand = "wand",
        Spell = "spell",
    }
);

words!(
    /// A way off the level. Holes and trap doors are entered with a step.
    Exit, "way to leave" {
        /// The stairs that the hero stands on.
        Stairs = "stairs",
        LevelTeleport = "level teleport", Portal = "portal",
        /// Being sent away by the quest leader.
        Expulsion = "expulsion",
    }
);

words!(
    /// A spell.
    Spell, "spell" { Dig = "dig" }
);

words!(
    /// A source of random items.
    Stock, "stock" { Tools = "tools", GeneralStore = "general store", HardwareStore = "hardware store", PetStore = "pet store" }
);

/// Declares the name of each action, once for the enum and once for the way from an action to it.
macro_rules! verbs {
    (deeds { $($deed:ident = $word:literal,)+ } questions { $($question:ident = $asked:literal,)+ }) => {
        words!(
            /// An action's name, without its details: the value of `do`.
            Verb, "action" { $($deed = $word,)+ $($question = $asked,)+ }
        );

        impl Action {
            /// Its name.
            pub fn verb(&self) -> Verb {
                match self { $(Self::$deed { .. } => Verb::$deed,)+ $(Self::$question { .. } => Verb::$question,)+ }
            }

            /// Whether it is a question, which changes nothing and gives an answer.
            pub fn is_question(&self) -> bool {
                matches!(self, $(Self::$question { .. })|+)
            }
        }
    };
}

verbs! {
    deeds {
        Move = "move", Spin = "spin", Untrap = "untrap", Burn = "burn", Zap = "zap", Quaff = "quaff", Apply = "apply",
        Unleash = "unleash", DropLeash = "drop_leash", Roam = "roam", Teleport = "teleport", Leave = "leave",
        Abuse = "abuse", Polymorph = "polymorph", Engulf = "engulf", Touch = "touch", Hide = "hide", Kick = "kick",
        Read = "read", Throw = "throw", Cast = "cast", Dip = "dip", DipLeash = "dip_leash", Fight = "fight",
    }
    questions {
        StockRoom = "stock_room", RandomTrap = "random_trap", PlaceWeb = "place_web", StartingKit = "starting_kit",
        RandomItem = "random_item", SpiderNest = "spider_nest", RopeGolemRemains = "rope_golem_remains",
        AvoidsWeb = "avoids_web",
    }
}

impl Action {
    /// The hero's step.
    pub const fn step(toward: Direction) -> Self {
        Self::Move { toward, who: None }
    }

    /// The same, with any species that it names taken from this ruleset, so that equal actions compare equal.
    pub fn under(mut self, rules: Ruleset) -> Self {
        if let Self::Polymorph { into: species, .. } | Self::StockRoom { monster: species, .. } = &mut self {
            *species = species.under(rules).unwrap_or(*species);
        }
        self
    }

    /// The monster that acts or is acted on.
    pub fn monster(&self) -> Option<Key> {
        match *self {
            Self::Move { who, .. } | Self::Touch { who, .. } | Self::Hide { who } => who,
            Self::AvoidsWeb { who, .. }
            | Self::Roam { who }
            | Self::Abuse { who }
            | Self::Polymorph { who, .. }
            | Self::Engulf { who } => Some(who),
            Self::Unleash { pet, .. } | Self::DropLeash { pet } | Self::DipLeash { pet } => Some(pet),
            _ => None,
        }
    }

    /// Whether it is the hero's own doing, so that the hero must be able to move.
    pub fn is_by_hero(&self) -> bool {
        match self.verb() {
            Verb::Unleash | Verb::DropLeash | Verb::DipLeash | Verb::Abuse => true,
            verb => self.monster().is_none() && !self.is_question() && verb != Verb::Burn,
        }
    }

    /// Whether a monster does what the hero could have: moving, hiding or touching.
    pub fn is_by_monster_in_place_of_hero(&self) -> bool {
        matches!(
            self,
            Self::Move { who: Some(_), .. } | Self::Touch { who: Some(_), .. } | Self::Hide { who: Some(_) }
        )
    }

    /// Whether it is a monster's step or touch, and aimed at the hero.
    pub fn is_on_hero(&self, scene: &Scene) -> bool {
        self.is_by_monster_in_place_of_hero()
            && self.verb() != Verb::Hide
            && (self.direction().is_none() || self.aim(scene) == scene.hero.at)
    }

    /// The square that it is aimed at, or else that of whoever acts.
    pub fn aim(&self, scene: &Scene) -> Square {
        let by_monster = self.monster().filter(|_| !self.is_by_hero());
        let from = by_monster.map_or(scene.hero.at, |key| scene.monsters[&key].at);
        self.direction().map_or(from, |toward| from.toward(toward))
    }

    /// The species that it names.
    pub fn species(&self) -> Option<Species> {
        match *self {
            Self::Polymorph { into: species, .. } | Self::StockRoom { monster: species, .. } => Some(species),
            _ => None,
        }
    }

    /// The item that the hero must have.
    pub fn item(&self) -> Option<Item> {
        { *self }.item_mut().copied()
    }

    /// The same, to change it.
    pub fn item_mut(&mut self) -> Option<&mut Item> {
        match self {
            Self::Zap { item, .. }
            | Self::Quaff { item }
            | Self::Apply { item, .. }
            | Self::Read { item }
            | Self::Dip { item }
            | Self::Throw { item, .. } => Some(item),
            _ => None,
        }
    }

    /// Where it is aimed.
    pub fn direction(&self) -> Option<Direction> {
        match *self {
            Self::Move { toward, .. }
            | Self::Untrap { toward }
            | Self::Fight { toward }
            | Self::Burn { toward }
            | Self::Zap { toward, .. }
            | Self::Unleash { toward, .. }
            | Self::Kick { toward }
            | Self::AvoidsWeb { toward, .. }
            | Self::Throw { toward, .. }
            | Self::Cast { toward, .. } => Some(toward),
            Self::Apply { toward, .. } | Self::Touch { toward, .. } => toward,
            _ => None,
        }
    }
}

impl fmt::Display for Action {
    /// As a scene file has it.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        toml::Value::try_from(self).map_err(|_| fmt::Error)?.fmt(f)
    }
}
