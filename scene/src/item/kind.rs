//! What the game's tables say of each kind of item and each artifact.

use std::sync::LazyLock;

use enumset::EnumSet;
use serde::Deserialize;

use super::Gifts;
use crate::species::spaced;
use crate::{Role, Ruleset};

include!(concat!(env!("OUT_DIR"), "/kinds.rs"));

words!(
    /// The heading that the game lists an item under.
    Class, "class" {
        Weapon = "weapon", Armour = "armour", Ring = "ring", Amulet = "amulet", Tool = "tool", Food = "food",
        Potion = "potion", Scroll = "scroll", Spellbook = "spellbook", Wand = "wand", Coin = "coin", Gem = "gem",
        Rock = "rock", Ball = "ball", Chain = "chain", Venom = "venom",
    }
);

words!(
    /// Where an item is worn.
    Slot, "slot" {
        Suit = "suit", Cloak = "cloak", Helmet = "helmet", Shield = "shield", Gloves = "gloves",
        Boots = "boots", Shirt = "shirt", Amulet = "amulet", Ring = "ring", Eyes = "eyes",
    }
);

words!(
    /// What an item is made of.
    Material, "material" {
        Undefined = "none", Liquid = "liquid", Wax = "wax", Veggy = "veggy", Flesh = "flesh", Paper = "paper",
        Cloth = "cloth", Leather = "leather", Wood = "wood", Bone = "bone", DragonHide = "dragon-hide",
        Iron = "iron", Metal = "metal", Copper = "copper", Silver = "silver", Gold = "gold",
        Platinum = "platinum", Mithril = "mithril", Plastic = "plastic", Glass = "glass",
        Gemstone = "gemstone", Mineral = "mineral",
    }
);

words!(
    /// A yes-or-no fact about a kind of item.
    Trait, "trait" {
        Stacks = "stacks", Enchantable = "enchantable", Charged = "charged", Blade = "blade",
        TwoHanded = "two-handed", Ammunition = "ammunition", Artifact = "artifact",
    }
);

/// A row of `data/items.csv`.
#[derive(Clone, Debug, Deserialize)]
pub struct ItemFacts {
    name: String,
    /// The one ruleset that the row holds in, if not both 3.6.7 and 5.0.
    only: Option<String>,
    /// The game's row for it, where that has another name.
    pub base: Option<String>,
    /// Its class.
    pub class: Class,
    /// Where it is worn, if it can be.
    pub slot: Option<Slot>,
    /// What it is made of. Each game shuffles those of rings, wands and spellbooks.
    pub material: Material,
    /// Its weight.
    pub weight: i32,
    /// Its base price in zorkmids, if a page gives it.
    pub price: Option<i32>,
    /// The points of armour class that it gives.
    pub ac: i32,
    /// Its magic cancellation, from 0 to 3.
    pub cancellation: i32,
    /// The sides of its damage die against small monsters, then against large ones.
    #[serde(deserialize_with = "spaced::<_, i32, _>")]
    pub damage: Vec<i32>,
    /// The count and sides of any dice that are added to that, in the same order.
    #[serde(deserialize_with = "spaced::<_, i32, _>")]
    pub extra_damage: Vec<i32>,
    /// What it adds to the roll to hit.
    pub to_hit: i32,
    /// The rest.
    #[serde(deserialize_with = "spaced::<_, Trait, _>")]
    pub traits: EnumSet<Trait>,
    /// What it confers when it is worn.
    pub worn: Gifts,
    /// What it confers when it is wielded.
    pub wielded: Gifts,
    /// What it confers wherever the hero has it.
    pub carried: Gifts,
}

struct Entry {
    /// In 3.6.7 and in 5.0. One that lacks the kind has the other's row.
    rows: [ItemFacts; 2],
    /// What messages call one, and several.
    nouns: [String; 2],
}

static TABLE: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let rows = csv::Reader::from_reader(&include_bytes!("../../data/items.csv")[..]).into_deserialize();
    let rows: Vec<ItemFacts> = rows.collect::<Result<_, _>>().expect("the table is well formed");
    let entry = |rows: &[ItemFacts]| {
        let noun = noun_of(&rows[0]);
        Entry { rows: [rows[0].clone(), rows[rows.len() - 1].clone()], nouns: [noun.clone(), plural(&noun)] }
    };
    rows.chunk_by(|one, other| one.name == other.name).map(entry).collect()
});

fn noun_of(ItemFacts { name, slot, base, .. }: &ItemFacts) -> String {
    match slot {
        Some(Slot::Gloves | Slot::Boots) => format!("pair of {name}"),
        Some(Slot::Ring) => base.as_ref().unwrap_or(name).clone(),
        _ if name.ends_with("dragon scales") => format!("set of {name}"),
        _ => name.clone(),
    }
}

/// "potions of healing", "knives" or "ya".
pub(super) fn plural(noun: &str) -> String {
    let (head, rest) = noun.find(" of ").map_or((noun, ""), |end| noun.split_at(end));
    let same = ["ya", "shuriken", "shito", "gunyoki"].map(|ending| (ending, ending));
    let odd = [("leaf", "leaves"), ("knife", "knives"), ("tooth", "teeth"), ("ruby", "rubies")];
    let hissed = [("topaz", "topazes"), ("splash", "splashes"), ("", "s")];
    let mut endings = same.into_iter().chain(odd).chain(hissed);
    endings
        .find_map(|(one, many)| Some([head.strip_suffix(one)?, many, rest].concat()))
        .expect("all end in \"\"")
}

impl Kind {
    /// Those of the first [vocabulary](crate::VOCABULARY), which are all that a partial ruleset has.
    pub const FIRST: &[Self] = Self::ALL.split_at(Self::Boulder as usize + 1).0;

    /// Its row of the table. A partial ruleset has 3.6.7's.
    #[inline]
    pub fn facts(self, rules: Ruleset) -> &'static ItemFacts {
        &TABLE[self as usize].rows[usize::from(rules == Ruleset::V5_0)]
    }

    /// A row for what no ruleset has changed.
    #[inline]
    pub(crate) fn common_facts(self) -> &'static ItemFacts {
        self.facts(Ruleset::V3_6_7)
    }

    /// Whether a ruleset has it.
    pub fn is_in(self, rules: Ruleset) -> bool {
        let family = Ruleset::COMPLETE[usize::from(rules == Ruleset::V5_0)];
        self.facts(rules).only.as_ref().is_none_or(|only| only == family.word())
    }

    /// Its class.
    #[inline]
    pub fn class(self) -> Class {
        self.common_facts().class
    }

    /// Where it is worn, if it can be.
    #[inline]
    pub fn slot(self) -> Option<Slot> {
        self.common_facts().slot
    }

    /// Whether it has a trait. Only being a blade goes by the ruleset: ask [`Kind::facts`] for that.
    #[inline]
    pub fn is(self, which: Trait) -> bool {
        self.common_facts().traits.contains(which)
    }

    /// Whether it can be used up.
    pub fn has_charges(self) -> bool {
        self.is(Trait::Charged)
    }

    /// What messages call one, once it is identified. A samurai has their own words for some.
    #[inline]
    pub fn noun(self, role: Role) -> &'static str {
        let japanese = if role == Role::Samurai { self.in_japanese() } else { None };
        japanese.unwrap_or(&TABLE[self as usize].nouns[0])
    }

    /// The same for several potions or scrolls, which are the only stacks that a rule tells of.
    pub fn plural(self, role: Role) -> &'static str {
        match (self, role) {
            (Self::PotionOfBooze, Role::Samurai) => "potions of sake",
            _ => &TABLE[self as usize].nouns[1],
        }
    }

    fn in_japanese(self) -> Option<&'static str> {
        Some(match self {
            Self::PlateMail => "tanko",
            Self::Helmet => "kabuto",
            Self::LeatherGloves => "pair of yugake",
            Self::ShortSword => "wakizashi",
            Self::Broadsword => "ninja-to",
            Self::Flail => "nunchaku",
            Self::Glaive => "naginata",
            Self::Knife => "shito",
            Self::LockPick => "osaku",
            Self::WoodenHarp => "koto",
            Self::MagicHarp => "magic koto",
            Self::FoodRation => "gunyoki",
            Self::PotionOfBooze => "potion of sake",
            _ => return None,
        })
    }
}
