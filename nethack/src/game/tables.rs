//! Finds our species, items and roles in the game's tables by name, since a variant numbers them in its own way.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use scene::{Flag, Kind, Race, Role, Ruleset, Species};

use super::family;
use super::memory::{Ptr, allocate, c_string};

pub struct Tables {
    pub rules: Ruleset,
    /// The game's number for each of our species, and ours for each of its own.
    numbers: Vec<Option<i64>>,
    species: FxHashMap<i64, Species>,
    items: FxHashMap<String, i64>,
}

static TABLES: OnceLock<Tables> = OnceLock::new();

pub fn tables() -> &'static Tables {
    TABLES.get().expect("the game has booted")
}

impl Tables {
    pub fn read(rules: Ruleset) {
        let name_of =
            |row: super::memory::Place| family::current().species_name(row.address).pointer().text();
        let mut names: Vec<String> = var!(mons).elements().map(name_of).collect();
        // A lycanthrope's two shapes have one name, and come in the same order in both tables.
        let number = |ours: Species| {
            let bare = if ours.has(Flag::Were) { ours.name.trim_start_matches("human ") } else { &ours.name };
            let number = names.iter().position(|name| name == bare)?;
            names[number].clear();
            Some(number as i64)
        };
        let numbers: Vec<_> = Species::all(rules).map(number).collect();
        let species =
            numbers.iter().zip(Species::all(rules)).filter_map(|(&number, ours)| Some((number?, ours)));
        let species = species.collect();
        TABLES.get_or_init(|| Self { rules, numbers, species, items: item_numbers() });
    }

    pub fn number(&self, species: Species) -> Option<i64> {
        self.numbers[species.under(self.rules)?.index]
    }

    pub fn species(&self, number: i64) -> Option<Species> {
        self.species.get(&number).copied()
    }

    pub fn item(&self, name: &str) -> Option<i64> {
        self.items.get(name).copied()
    }

    pub fn kind(&self, kind: Kind) -> Option<i64> {
        self.item(kind.facts(self.rules).base.as_deref().unwrap_or(kind.word()))
    }
}

fn item_numbers() -> FxHashMap<String, i64> {
    let prefixes = [
        (constant!(RING_CLASS), "ring of "),
        (constant!(POTION_CLASS), "potion of "),
        (constant!(SCROLL_CLASS), "scroll of "),
        (constant!(WAND_CLASS), "wand of "),
        (constant!(SPBOOK_CLASS), "spellbook of "),
    ];
    let mut numbers = FxHashMap::default();
    for (number, words) in (0..).zip(var!(obj_descr).elements()) {
        let class = member!(item_row(number), objclass.oc_class).get();
        let prefix = prefixes.iter().find(|(other, _)| *other == class).map_or("", |(_, prefix)| prefix);
        let name = member!(words.address, objdescr.oc_name).pointer().text();
        // The game renames this one as it starts, since the player may name the fruit.
        let name = if name == "fruit" { "slime mold".to_owned() } else { name };
        let prefix = if ["novel", "Book of the Dead"].contains(&&*name) { "" } else { prefix };
        // Where two share a name, the first is meant.
        numbers.entry(prefix.to_owned() + &name).or_insert(number);
    }
    numbers
}

/// An artifact's name as the game spells it, or null if it has no such artifact of that kind of item.
pub fn artifact_name(kind: Kind) -> Ptr {
    let base = allocate(size_of::<i16>());
    let name = call!(artifact_name(c_string(kind.word()), base, false)).pointer();
    if Some(base.read::<i16>().into()) == tables().kind(kind) { name } else { Ptr::NULL }
}

pub fn item_row(number: i64) -> Ptr {
    var!(objects).at(number).address
}

/// The game's number for a species that a scene has been found to be able to have.
pub fn species_number(species: Species) -> i64 {
    tables().number(species).expect("a scene with a species that the game lacks is declined")
}

pub fn species_row(species: Species) -> Ptr {
    var!(mons).at(species_number(species)).address
}

pub fn species_named(name: &str) -> Species {
    Species::named(tables().rules, name).expect("our table has it")
}

pub fn role_number(role: Role) -> Option<i64> {
    let is_named = |row: super::memory::Place| {
        member!(row.address, Role.name.m).pointer().text().eq_ignore_ascii_case(role.word())
    };
    var!(roles).elements().position(is_named).map(|number| number as i64)
}

pub fn race_number(race: Race) -> Option<i64> {
    let is_named =
        |row: super::memory::Place| member!(row.address, Race.noun).pointer().text() == race.word();
    var!(races).elements().position(is_named).map(|number| number as i64)
}
