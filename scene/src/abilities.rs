//! The part of the game that a subject has. Scenes outside it are never drawn, and never put to the subject.

use enumset::EnumSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    Action, Branch, Exit, Intrinsic, Kind, Role, Ruleset, Scene, Species, Teleport, Terrain, TrapKind,
    VOCABULARY, Verb, file,
};

/// The part of the game that a subject has. A list that is left out means all of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Abilities {
    /// The latest vocabulary of items, races, intrinsics and terrain that it knows. With none, it is the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vocabulary: Option<u32>,
    /// Its rulesets. A check that asks for none draws from these, or from 3.6.7 if there is no list.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Vec<Ruleset>>")]
    pub rules: Option<EnumSet<Ruleset>>,
    /// Its actions.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Vec<Verb>>")]
    pub actions: Option<EnumSet<Verb>>,
    /// For each of those that it has only in part, the parts that it has.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<ActionPart>,
    /// The fields of an outcome that it reports, such as `messages`, `hero.hp` or `monsters.*.leash`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fields: Option<Vec<String>>,
    /// The fields that it does not have. They are not compared, and are at their defaults in every scene.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lacks: Vec<String>,
    /// For each sort of thing that is listed, the only ones that it can set up.
    #[serde(skip_serializing_if = "Things::is_unlisted")]
    pub only: Things,
    /// The things that it cannot set up.
    #[serde(skip_serializing_if = "Things::is_unlisted")]
    pub except: Things,
    /// Each way in which its tables of species and items are not the ruleset's. It declines the scenes that turn on them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub other_facts: Vec<String>,
}

impl Abilities {
    /// Everything, with each ruleset named, so that a check that asks for none draws from them all.
    pub fn in_every_ruleset() -> Self {
        Self { vocabulary: Some(VOCABULARY), rules: Some(EnumSet::all()), ..Self::default() }
    }

    /// Whether it has this ruleset, and this action in whole or in part.
    pub fn cover(&self, rules: Ruleset, action: &Action) -> bool {
        self.rules.is_none_or(|all| all.contains(rules))
            && self.actions.is_none_or(|all| all.contains(action.verb()))
    }

    /// Whether it takes more than a step's vocabulary, ruleset and kind of action to tell if the subject has it.
    pub fn depend_on_the_scene(&self) -> bool {
        !(self.parts.is_empty()
            && self.lacks.is_empty()
            && self.only.is_unlisted()
            && self.except.is_unlisted())
    }

    /// Whether it has this part of the action.
    pub fn can_do(&self, scene: &Scene, action: &Action) -> bool {
        let mut parts = self.parts.iter().filter(|part| part.verb == action.verb()).peekable();
        self.cover(scene.rules, action)
            && (parts.peek().is_none() || parts.any(|part| part.has(scene, action)))
    }

    /// What there is in a step that it does not have, if anything.
    pub fn want_in(&self, scene: &Scene, action: &Action) -> Option<String> {
        if !self.can_do(scene, action) {
            let part = if self.cover(scene.rules, action) { "that part of " } else { "" };
            return Some(format!("{part}{} for {}", action.verb(), scene.rules));
        }
        if self.vocabulary.unwrap_or(1) < VOCABULARY
            && scene.vocabulary(action) > self.vocabulary.unwrap_or(1)
        {
            return Some(format!("vocabulary {}", scene.vocabulary(action)));
        }
        let thing = Things::first_outside(&self.only, &self.except, scene, action).map(str::to_owned);
        thing.or_else(|| self.lacked_field_in(scene).cloned())
    }

    fn lacked_field_in(&self, scene: &Scene) -> Option<&String> {
        // Every scene has these, so to lack one is only not to report it.
        let is_optional =
            |field: &&String| !["map", "rules"].contains(&field.as_str()) && !field.ends_with(".at");
        let mut lacked = self.lacks.iter().filter(is_optional).peekable();
        lacked.peek()?;
        let written = Value::from(file::brief(scene));
        // A plain web is only drawn on the map.
        let is_any_trap =
            |field: &str| !scene.traps.is_empty() && ["traps", "traps.*", "traps.*.kind"].contains(&field);
        lacked.find(|field| is_set(&written, field) || is_any_trap(field))
    }
}

/// Whether a dotted field is in a scene that is written without its defaults.
fn is_set(written: &Value, field: &str) -> bool {
    let (key, rest) = field.split_once('.').unwrap_or((field, ""));
    match (key, written) {
        ("", _) => true,
        ("*", Value::Array(members)) => members.iter().any(|member| is_set(member, rest)),
        ("*", Value::Object(members)) => members.values().any(|member| is_set(member, rest)),
        _ => written.get(key).is_some_and(|member| is_set(member, rest)),
    }
}

words!(
    /// One side of an action.
    Party, "party" { Hero = "hero", Monster = "monster" }
);

words!(
    /// A cause of teleportation, or a way off the level.
    Means, "means" {
        Command = "command", Teleportitis = "teleportitis", Trap = "trap", Scroll = "scroll", Wand = "wand",
        Spell = "spell", Stairs = "stairs", LevelTeleport = "level teleport", Portal = "portal",
        Expulsion = "expulsion",
    }
);

/// A part of an action. What it leaves out may be anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ActionPart {
    /// The action.
    #[serde(rename = "do")]
    pub verb: Verb,
    /// Who moves, hides or touches.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub who: Option<Party>,
    /// Who is touched.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub on: Option<Party>,
    /// The kind of item that is applied, zapped, quaffed, read, thrown or dipped.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub item: Option<Kind>,
    /// What the hero teleports or leaves by.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Means>,
}

impl ActionPart {
    /// All of an action, for the other fields to narrow.
    pub fn of(verb: Verb) -> Self {
        Self { verb, who: None, on: None, item: None, by: None }
    }

    fn has(&self, scene: &Scene, action: &Action) -> bool {
        let means = match *action {
            Action::Teleport { by, .. } => Teleport::word(by),
            Action::Leave { by } => Exit::word(by),
            _ => "",
        };
        self.who.is_none_or(|who| (who == Party::Monster) == action.is_by_monster_in_place_of_hero())
            && self.on.is_none_or(|on| (on == Party::Hero) == action.is_on_hero(scene))
            && self.item.is_none_or(|kind| action.item().is_some_and(|item| item.kind == kind))
            && self.by.is_none_or(|by| by.word() == means)
    }

    /// The first of its keys that its action has no use for. Such a part would leave the whole action unchecked.
    pub fn misplaced_key(&self) -> Option<&'static str> {
        use Verb::*;
        let is_means = |by: Means| match self.verb {
            Teleport => by.word().parse::<crate::Teleport>().is_ok(),
            verb => verb == Leave && by.word().parse::<Exit>().is_ok(),
        };
        let fits = [
            ("who", self.who.is_none() || matches!(self.verb, Move | Hide | Touch)),
            ("on", self.on.is_none() || self.verb == Touch),
            ("item", self.item.is_none() || matches!(self.verb, Apply | Zap | Quaff | Read | Throw | Dip)),
            ("by", self.by.is_none_or(is_means)),
        ];
        fits.into_iter().find(|(_, fits)| !fits).map(|(key, _)| key)
    }
}

/// Things that a scene can have in it, by their sort.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Things {
    /// The species of monsters, with any that an action names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub species: Option<Vec<Species>>,
    /// The species that the hero may be polymorphed into.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forms: Option<Vec<Species>>,
    /// Kinds of item, whoever has them and on the floor. A leash in use is a field of its pet, and no item.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub items: Option<Vec<Kind>>,
    /// Kinds of trap.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub traps: Option<Vec<TrapKind>>,
    /// Terrain, besides the floor, the walls and the stone that any map may have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terrain: Option<Vec<Terrain>>,
    /// The hero's intrinsics.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub intrinsics: Option<Vec<Intrinsic>>,
    /// The hero's roles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roles: Option<Vec<Role>>,
    /// Branches of the dungeon.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub branches: Option<Vec<Branch>>,
}

impl Things {
    /// Whether it lists no sort.
    pub fn is_unlisted(&self) -> bool {
        *self == Self::default()
    }

    /// The name of a thing in the step that is not among `only`, or is among `except`.
    fn first_outside(only: &Self, except: &Self, scene: &Scene, action: &Action) -> Option<&'static str> {
        // A name is the same in every ruleset, as a species is not.
        let name = |species: Species| -> &'static str { &species.facts().name };
        let (hero, monsters) = (&scene.hero, || scene.monsters.values());
        let terrain = scene.map.squares().map(|at| scene.map.at(at));
        let terrain = terrain.filter(|&here| !here.is_rock() && here != Terrain::Floor);
        let species = monsters().map(|monster| monster.species).chain(action.species());
        outside(&only.species, &except.species, name, species)
            .or(outside(&only.forms, &except.forms, name, hero.form))
            .or(outside(&only.items, &except.items, Kind::word, scene.items().map(|item| item.kind)))
            .or(outside(&only.traps, &except.traps, TrapKind::word, scene.traps.iter().map(|trap| trap.kind)))
            .or(outside(&only.terrain, &except.terrain, Terrain::word, terrain))
            .or(outside(&only.intrinsics, &except.intrinsics, Intrinsic::word, hero.intrinsics))
            .or(outside(&only.roles, &except.roles, Role::word, [hero.role]))
            .or(outside(&only.branches, &except.branches, Branch::word, [scene.place.branch]))
    }
}

fn outside<T: Copy>(
    only: &Option<Vec<T>>,
    except: &Option<Vec<T>>,
    name_of: impl Fn(T) -> &'static str,
    things: impl IntoIterator<Item = T>,
) -> Option<&'static str> {
    only.as_ref().or(except.as_ref())?;
    let lists =
        |list: &Option<Vec<T>>, name: &str| Some(list.as_ref()?.iter().any(|&one| name_of(one) == name));
    things
        .into_iter()
        .map(&name_of)
        .find(|name| lists(only, name) == Some(false) || lists(except, name) == Some(true))
}
