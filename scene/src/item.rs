//! The items that the pages need, named as the game prints them.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::Deserialize;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::Role;
use crate::species::spaced;

words!(
    /// A kind of item. Each has a row in `data/items.csv`.
    Kind, "item" {
        Sting = "Sting", Dagger = "dagger", LongSword = "long sword", Bullwhip = "bullwhip",
        ElvenLeatherHelm = "elven leather helm", Fedora = "fedora", OrcishHelm = "orcish helm",
        DwarvishIronHelm = "dwarvish iron helm", DentedPot = "dented pot", Helmet = "helmet",
        HelmOfBrilliance = "helm of brilliance",
        PlateMail = "plate mail", BronzePlateMail = "bronze plate mail",
        DwarvishMithrilCoat = "dwarvish mithril-coat", ChainMail = "chain mail", RingMail = "ring mail",
        LeatherArmor = "leather armor", LeatherJacket = "leather jacket", HawaiianShirt = "Hawaiian shirt",
        OrcishCloak = "orcish cloak", LeatherCloak = "leather cloak", OilskinCloak = "oilskin cloak",
        Robe = "robe", CloakOfProtection = "cloak of protection", SmallShield = "small shield",
        LargeShield = "large shield", LeatherGloves = "leather gloves",
        GauntletsOfPower = "gauntlets of power", LowBoots = "low boots", IronShoes = "iron shoes",
        SilverRing = "silver ring", AmuletOfLifeSaving = "amulet of life saving",
        AmuletOfYendor = "Amulet of Yendor", Leash = "leash", MagicWhistle = "magic whistle",
        ExpensiveCamera = "expensive camera", Mirror = "mirror", DrumOfEarthquake = "drum of earthquake",
        EucalyptusLeaf = "eucalyptus leaf", LizardCorpse = "lizard corpse",
        PotionOfLevitation = "potion of levitation", PotionOfGainLevel = "potion of gain level",
        ScrollOfEarth = "scroll of earth", WandOfDigging = "wand of digging", WandOfFire = "wand of fire",
        Rock = "rock", Saddle = "saddle", Boulder = "boulder",
    }
);

words!(
    /// Where an item is worn.
    Slot, "slot" {
        Suit = "suit", Cloak = "cloak", Helmet = "helmet", Shield = "shield", Gloves = "gloves",
        Boots = "boots", Shirt = "shirt", Amulet = "amulet", Ring = "ring",
    }
);

words!(
    /// What an item is made of.
    Material, "material" {
        Veggy = "veggy", Flesh = "flesh", Paper = "paper", Cloth = "cloth", Leather = "leather",
        Wood = "wood", Iron = "iron", Metal = "metal", Copper = "copper", Silver = "silver",
        Mithril = "mithril", Plastic = "plastic", Glass = "glass", Mineral = "mineral",
    }
);

words!(
    /// Whether an item is blessed or cursed.
    Beatitude, "beatitude" { Uncursed = "uncursed", Blessed = "blessed", Cursed = "cursed" }
);

/// What the game's table says of a kind of item: that of 3.6.7, or of 5.0 for the helm of brilliance.
#[derive(Debug, Deserialize)]
pub struct ItemFacts {
    name: Kind,
    /// The game's row for it, where that has another name.
    pub base: Option<String>,
    /// Where it is worn, if it can be.
    pub slot: Option<Slot>,
    /// What it is made of.
    pub material: Material,
    /// Its weight.
    pub weight: i32,
    /// Its base price in zorkmids.
    pub price: i32,
    /// The points of armour class that it gives.
    pub ac: i32,
    /// Its magic cancellation, from 0 to 3.
    pub cancellation: i32,
    /// The sides of its damage die against small monsters, then against large ones.
    #[serde(deserialize_with = "spaced::<_, i32, _>")]
    pub damage: Vec<i32>,
    /// What it adds to the roll to hit.
    pub to_hit: i32,
}

static TABLE: LazyLock<Vec<ItemFacts>> = LazyLock::new(|| {
    let rows = csv::Reader::from_reader(&include_bytes!("../data/items.csv")[..]).into_deserialize();
    let table: Vec<ItemFacts> = rows.collect::<Result<_, _>>().expect("the table is well formed");
    assert!(table.iter().map(|row| &row.name).eq(Kind::ALL), "the table follows the order of `Kind`");
    table
});

impl Kind {
    /// Whether it can be used up.
    pub fn has_charges(self) -> bool {
        matches!(
            self,
            Self::WandOfFire | Self::WandOfDigging | Self::ExpensiveCamera | Self::DrumOfEarthquake
        )
    }

    /// Whether it is made for fighting.
    pub fn is_weapon(self) -> bool {
        matches!(self, Self::Sting | Self::Dagger | Self::LongSword | Self::Bullwhip)
    }

    /// Its row of the table.
    #[inline]
    pub fn facts(self) -> &'static ItemFacts {
        &TABLE[self as usize]
    }

    /// What messages call one, once it is identified. A samurai has their own words for some.
    pub fn noun(self, role: Role) -> &'static str {
        match self {
            Self::PlateMail if role == Role::Samurai => "tanko",
            Self::Helmet if role == Role::Samurai => "kabuto",
            Self::LeatherGloves if role == Role::Samurai => "pair of yugake",
            Self::LeatherGloves => "pair of leather gloves",
            Self::GauntletsOfPower => "pair of gauntlets of power",
            Self::LowBoots => "pair of low boots",
            Self::IronShoes => "pair of iron shoes",
            single => single.word(),
        }
    }
}

/// One item, such as `cursed greased very rusty orcish helm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Item {
    /// What it is.
    pub kind: Kind,
    /// Its blessing or curse.
    pub beatitude: Beatitude,
    /// Whether it has a layer of grease.
    pub greased: bool,
    /// How rusty it is, from 0 to 3.
    pub rust: u8,
    /// How corroded it is, from 0 to 3.
    pub corrosion: u8,
    /// Whether it is known to be proof against both.
    pub proof: bool,
    /// Whether it is out of charges, written `(0:0)` after its name.
    pub empty: bool,
}

const DEGREES: [&str; 3] = ["", "very ", "thoroughly "];

impl Item {
    /// An uncursed, undamaged item.
    pub const fn new(kind: Kind) -> Self {
        let beatitude = Beatitude::Uncursed;
        Self { kind, beatitude, greased: false, rust: 0, corrosion: 0, proof: false, empty: false }
    }

    /// The same item with this blessing or curse.
    pub const fn with(self, beatitude: Beatitude) -> Self {
        Self { beatitude, ..self }
    }

    /// Whether it is cursed.
    pub fn is_cursed(self) -> bool {
        self.beatitude == Beatitude::Cursed
    }

    /// Whether it is blessed.
    pub fn is_blessed(self) -> bool {
        self.beatitude == Beatitude::Blessed
    }

    /// Whether its name needs no adjective, apart from a blessing or curse that the hero may not know of.
    pub fn is_plain(self) -> bool {
        let named = matches!(self.kind, Kind::Sting | Kind::AmuletOfYendor | Kind::SilverRing);
        !named && self == Self::new(self.kind).with(self.beatitude)
    }

    /// Whether it is of metal, or of the glass that 5.0 makes one helm of.
    pub fn is_hard(self) -> bool {
        use Material::*;
        matches!(self.kind.facts().material, Iron | Metal | Copper | Silver | Mithril | Glass)
    }

    /// The points of armour class that its damage leaves.
    pub fn protection(self) -> i32 {
        (self.kind.facts().ac - i32::from(self.rust.max(self.corrosion))).max(0)
    }
}

/// What is worn in a slot.
pub fn worn(wearing: &[Item], slot: Slot) -> Option<Item> {
    wearing.iter().copied().find(|item| item.kind.facts().slot == Some(slot))
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.beatitude != Beatitude::Uncursed {
            write!(f, "{} ", self.beatitude)?;
        }
        if self.greased {
            f.write_str("greased ")?;
        }
        for (degree, damage) in [(self.rust, "rusty"), (self.corrosion, "corroded")] {
            if degree > 0 {
                write!(f, "{}{damage} ", DEGREES[usize::from(degree) - 1])?;
            }
        }
        let (proof, empty) =
            (if self.proof { "rustproof " } else { "" }, if self.empty { " (0:0)" } else { "" });
        write!(f, "{proof}{}{empty}", self.kind)
    }
}

impl FromStr for Item {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let mut item = Self::new(Kind::Rock);
        let (mut degree, mut name) = (1, Vec::new());
        for word in text.to_lowercase().split_whitespace() {
            match word {
                "a" | "an" | "the" | "pair" | "of" if name.is_empty() => {}
                "uncursed" | "blessed" | "cursed" => item.beatitude = word.parse()?,
                "greased" => item.greased = true,
                "very" => degree = 2,
                "thoroughly" => degree = 3,
                "rusty" => item.rust = std::mem::replace(&mut degree, 1),
                "corroded" => item.corrosion = std::mem::replace(&mut degree, 1),
                "rustproof" | "corrodeproof" => item.proof = true,
                "(0:0)" => item.empty = true,
                _ => name.push(word.to_owned()),
            }
        }
        item.kind = name.join(" ").parse()?;
        let material = item.kind.facts().material;
        let corrodes = matches!(material, Material::Iron | Material::Copper);
        if item.rust > 0 && material != Material::Iron || item.corrosion > 0 && !corrodes {
            return Err(format!("{text:?} cannot be: it is made of {material}"));
        }
        Ok(item)
    }
}
