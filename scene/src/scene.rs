//! A scene: everything that one step can depend on.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Action, Hero, Item, Key, Kind, Map, Monster, Place, Species, Square, Trap};

words!(
    /// A version or variant of the game. All but the first two are partial: see [`Topic`](crate::Topic).
    #[derive(Default)]
    Ruleset, "ruleset" {
        #[default] V3_6_7 = "3.6.7", V5_0 = "5.0", V3_6_0 = "3.6.0", V3_4_3 = "3.4.3", SporkHack = "sporkhack",
        XNetHack = "xnethack", SlashEm = "slashem", SpliceHack = "splicehack", SlashThem = "slashthem",
    }
);

/// An item on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lying {
    /// Its square.
    pub at: Square,
    /// What it is.
    pub item: Item,
}

/// A level with the hero on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", deny_unknown_fields)]
#[schemars(!remote)]
pub struct Scene {
    /// Whose rules apply.
    #[serde(default)]
    pub rules: Ruleset,
    /// The terrain.
    pub map: Map,
    /// Where in the dungeon it is.
    #[serde(default)]
    pub place: Place,
    /// The hero.
    pub hero: Hero,
    /// The monsters. Where order matters, they go in the order of their keys.
    #[serde(default)]
    pub monsters: BTreeMap<Key, Monster>,
    /// The traps, in reading order.
    #[serde(default)]
    pub traps: Vec<Trap>,
    /// Items on the floor, in reading order. A pile of like rocks is listed once.
    #[serde(default)]
    pub floor: Vec<Lying>,
}

impl Scene {
    /// The default hero, alone on this map.
    pub fn new(map: Map, hero_at: Square) -> Self {
        Self {
            rules: Ruleset::default(),
            map,
            place: Place::default(),
            hero: Hero { at: hero_at, ..Hero::default() },
            monsters: BTreeMap::new(),
            traps: Vec::new(),
            floor: Vec::new(),
        }
    }

    /// The hero's species: the form, or else human.
    pub fn body(&self) -> Species {
        self.hero.form.unwrap_or_else(|| Species::human(self.rules))
    }

    /// The species of each monster, and the hero's form.
    pub fn cast(&self) -> impl Iterator<Item = Species> {
        self.monsters.values().map(|monster| monster.species).chain(self.hero.form)
    }

    /// Every item, whoever has it and on the floor.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let gear = self.monsters.values().flat_map(|monster| monster.wielding.iter().chain(&monster.wearing));
        self.hero.inventory().chain(gear.copied()).chain(self.floor.iter().map(|lying| lying.item))
    }

    /// The trap on a square.
    pub fn trap_at(&self, square: Square) -> Option<Trap> {
        self.traps.iter().copied().find(|trap| trap.at == square)
    }

    /// The monsters that still take part.
    pub fn present(&self) -> impl Iterator<Item = (Key, &Monster)> {
        self.monsters.iter().filter(|(_, monster)| monster.is_present()).map(|(&key, monster)| (key, monster))
    }

    /// The monster on a square, unless it is the steed.
    pub fn monster_at(&self, square: Square) -> Option<Key> {
        let mut here = self.present().filter(|(_, monster)| monster.at == square).map(|(key, _)| key);
        here.find(|&key| self.hero.riding != Some(key))
    }

    /// Takes each species from the scene's own ruleset, and puts the lists in their fixed order, so that equal
    /// scenes compare equal.
    pub fn tidy(&mut self) {
        for species in
            self.monsters.values_mut().map(|monster| &mut monster.species).chain(&mut self.hero.form)
        {
            *species = species.under(self.rules).unwrap_or(*species);
        }
        self.traps.sort_unstable();
        self.floor.sort_unstable();
        self.floor.dedup_by(|one, other| one == other && one.item.kind == Kind::Rock);
        self.hero.carrying.sort_unstable();
        self.hero.wearing.sort_unstable();
        self.monsters.values_mut().for_each(|monster| monster.wearing.sort_unstable());
    }
}

impl Serialize for Scene {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// A species is read before its ruleset may be known, so the scene is tidied afterwards.
impl<'de> Deserialize<'de> for Scene {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut scene = Self::deserialize(deserializer)?;
        scene.tidy();
        Ok(scene)
    }
}

impl Default for Scene {
    /// The scene of a question that needs no map: the hero in a small room.
    fn default() -> Self {
        Self::new(Map::room(3, 3), Square::new(2, 2))
    }
}

/// A scene and the actions taken in it, one after another: the content of a scene file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// How things stand at the start.
    pub scene: Scene,
    /// What is done.
    pub actions: Vec<Action>,
}

impl Case {
    /// A case of one action.
    pub fn new(scene: Scene, action: Action) -> Self {
        Self { scene, actions: vec![action] }
    }

    /// As [`Scene::tidy`], and for the species that the actions name too.
    pub fn tidy(&mut self) {
        self.scene.tidy();
        self.actions.iter_mut().for_each(|action| *action = action.under(self.scene.rules));
    }
}
