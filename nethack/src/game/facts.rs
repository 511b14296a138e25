//! Checks our tables of species and items against the game's own, and finds our items in it.

use std::fmt::Debug;
use std::sync::OnceLock;

use enumset::EnumSet;
use rustc_hash::FxHashMap;
use scene::{Attack, Flag, Harm, Kind, Material, Method, Ruleset, Size, Sound, Species};

use super::layout::*;
use super::memory::allocate;

pub const SILVER: u8 = 14;

/// The game's number for the item with this name.
pub fn number_named(name: &str) -> i16 {
    const CLASSES: [(u8, &str); 4] =
        [(4, "ring of "), (8, "potion of "), (9, "scroll of "), (11, "wand of ")];
    static NUMBERS: OnceLock<FxHashMap<String, i16>> = OnceLock::new();
    let entry = |number: i16| {
        let class = CLASSES.iter().find(|(class, _)| *class == kind_row(number).get(kind::CLASS));
        let bare = global!(obj_descr).plus(16 * number as usize).get(POINTER).text();
        (format!("{}{bare}", class.map_or("", |(_, prefix)| prefix)), number)
    };
    // Where two share a name, the first is meant.
    let numbers = NUMBERS.get_or_init(|| (0..KIND_COUNT as i16).rev().map(entry).collect());
    *numbers.get(name).unwrap_or_else(|| panic!("the game has no {name}"))
}

pub fn kind_number(kind: Kind) -> i16 {
    static NUMBERS: OnceLock<Vec<i16>> = OnceLock::new();
    let look_up = |kind: &Kind| number_named(kind.facts().base.as_deref().unwrap_or(kind.word()));
    NUMBERS.get_or_init(|| Kind::ALL.iter().map(look_up).collect())[kind as usize]
}

struct Differences(Vec<String>);

impl Differences {
    fn compare<T: Debug + PartialEq>(&mut self, of: &str, what: &str, ours: T, games: T) {
        if ours != games {
            self.0.push(format!("the {what} of {of} is {ours:?} in our table and {games:?} in the game's"));
        }
    }
}

pub fn check() -> Vec<String> {
    let mut differences = Differences(Vec::new());
    let table = Species::all(Ruleset::V3_6_7);
    differences.compare("species", "number", table.clone().count(), SPECIES_COUNT);
    table.take(SPECIES_COUNT).for_each(|species| check_species(species, &mut differences));
    Kind::ALL
        .iter()
        .filter(|&&kind| kind != Kind::HelmOfBrilliance)
        .for_each(|&kind| check_item(kind, &mut differences));
    differences.0
}

fn check_species(ours: Species, differences: &mut Differences) {
    let (row, name) = (species_row(ours.index), ours.name.as_str());
    let bare = if ours.has(Flag::Were) { name.trim_start_matches("human ") } else { name };
    differences.compare(name, "name", bare, &row.get(species::NAME).text());
    let symbol = global!(def_monsyms).plus(24 * usize::from(row.get(species::CLASS))).get(BYTE);
    differences.compare(name, "symbol", ours.symbol, symbol.into());
    let numbers = [ours.level.into(), ours.speed.into(), ours.ac, ours.magic_resistance, ours.alignment];
    differences.compare(
        name,
        "level, speed, AC, resistance and alignment",
        numbers,
        row.get(species::NUMBERS).map(i32::from),
    );
    differences.compare(name, "weight", ours.weight, row.get(species::WEIGHT).into());
    differences.compare(
        name,
        "size",
        if ours.size == Size::Gigantic { 7 } else { ours.size as u8 },
        row.get(species::BULK),
    );
    differences.compare(
        name,
        "sound",
        ours.sound as u8 + u8::from(ours.sound >= Sound::Shriek),
        row.get(species::SOUND),
    );
    let resisted = [
        Harm::Fire,
        Harm::Cold,
        Harm::Sleep,
        Harm::Disintegration,
        Harm::Shock,
        Harm::Poison,
        Harm::Acid,
        Harm::Stoning,
    ];
    let resists = (0..)
        .zip(resisted)
        .filter(|(bit, _)| row.get(species::RESISTS) >> bit & 1 == 1)
        .map(|(_, harm)| harm);
    differences.compare(name, "resistances", ours.resists, resists.collect());
    differences.compare(name, "flags", ours.flags, flags_of(ours.index));
    let mut attacks: Vec<[u8; 4]> = ours.attacks.iter().map(encode).collect();
    attacks.resize(6, [0; 4]);
    differences.compare(name, "attacks", &attacks[..], &row.get(species::ATTACKS));

    let body = allocate(monster::SIZE);
    body.set(monster::SPECIES, row);
    let parts = [9, 8, 1, 6].map(|part| call!(mbodypart(body, part)).pointer().text());
    differences.compare(
        name,
        "leg, head, eye and hand",
        [&ours.leg, &ours.head, &ours.eye, &ours.hand],
        parts.each_ref(),
    );
    differences.compare(
        name,
        "fitness for a saddle",
        ours.is_steed(),
        call!(can_saddle(body)).int() as u8 != 0,
    );
    for female in [false, true].into_iter().filter(|_| ours.has(Flag::Adventurer)) {
        let rank = call!(rank_of(ours.level, ours.index as i32, female)).pointer().text().to_lowercase();
        differences.compare(name, "rank", ours.noun(female), &rank);
    }
}

/// Each flag's bit in the game's three words of flags, in the order of [`Flag`].
const FLAG_BITS: [&[u8]; 3] = [
    &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 26, 27, 29, 30, 31],
    &[0, 1, 2, 3, 4, 7, 8, 12, 13, 14, 16, 17, 18, 19, 20, 21, 24, 25, 26, 27, 29],
    &[8, 9],
];

fn flags_of(index: usize) -> EnumSet<Flag> {
    let row = species_row(index);
    let ([first, second], third) = (row.get(species::FLAGS), row.get(species::MORE_FLAGS).into());
    let set = FLAG_BITS
        .iter()
        .zip([first, second, third])
        .flat_map(|(bits, word)| bits.iter().map(move |bit| word >> bit & 1 == 1));
    let is_role = |role: usize| {
        global!(roles)
            .plus(role * ROLE_SIZE + 208)
            .get(super::memory::field::<[i16; 2]>(0))
            .contains(&(index as i16))
    };
    let others = [row.get(species::GENERATION) & 0x1000 != 0, (0..scene::Role::VANILLA.len()).any(is_role)];
    Flag::ALL.iter().zip(set.chain(others)).filter(|(_, set)| *set).map(|(&flag, _)| flag).collect()
}

pub fn method_code(method: Method) -> u8 {
    match method {
        Method::Weapon => 254,
        Method::Magic => 255,
        ranged if ranged >= Method::Spit => ranged as u8 + 2,
        melee => melee as u8,
    }
}

fn encode(attack: &Attack) -> [u8; 4] {
    let harm = match attack.harm {
        harm if harm <= Harm::Acid => harm as u8,
        harm if harm <= Harm::Corrosion => harm as u8 + 2,
        harm => [240, 241, 242, 252, 253][harm as usize - Harm::Clerical as usize],
    };
    [method_code(attack.method), harm, attack.count, attack.sides]
}

fn check_item(kind: Kind, differences: &mut Differences) {
    const MATERIALS: [u8; 14] = [3, 4, 5, 6, 7, 8, 11, 12, 13, SILVER, 17, 18, 19, 21];
    let (ours, row, name) = (kind.facts(), kind_row(kind_number(kind)), kind.word());
    // A wand's material goes with its shuffled appearance, and a corpse's weight with its species.
    if !name.starts_with("wand") {
        let material =
            Material::ALL.iter().zip(MATERIALS).find(|(_, code)| *code == row.bits(kind::MATERIAL));
        differences.compare(name, "material", Some(ours.material), material.map(|(&material, _)| material));
    }
    if kind != Kind::LizardCorpse {
        differences.compare(name, "weight", ours.weight, row.get(kind::WEIGHT).into());
    }
    differences.compare(name, "price", ours.price, row.get(kind::PRICE).into());
    differences.compare(name, "damage", &ours.damage[..], &row.get(kind::DAMAGE).map(i32::from));
    if ours.damage[0] > 0 {
        differences.compare(name, "bonus to hit", ours.to_hit, row.get(kind::AC_AND_CANCELLATION)[0].into());
    }
    if ours.slot.is_some() {
        differences.compare(
            name,
            "AC and cancellation",
            [ours.ac, ours.cancellation],
            row.get(kind::AC_AND_CANCELLATION).map(i32::from),
        );
    }
}
