//! What the game's table says of each kind of monster.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::str::FromStr;
use std::sync::OnceLock;

use enumset::EnumSet;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, de};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{Ruleset, look_up};

words!(
    /// A yes-or-no fact about a species.
    Flag, "flag" {
        Flies = "flies", Swims = "swims", Amorphous = "amorphous", WallWalker = "wall-walker",
        Clings = "clings", Tunnels = "tunnels", NeedsPick = "needs-pick", Conceals = "conceals",
        Hides = "hides", Amphibious = "amphibious", Breathless = "breathless", Eyeless = "eyeless",
        Handless = "handless", Limbless = "limbless", Headless = "headless", Mindless = "mindless",
        Humanoid = "humanoid", Animal = "animal", Slithy = "slithy", Unsolid = "unsolid",
        ThickHide = "thick-hide", SeesInvisible = "sees-invisible", Teleports = "teleports",
        TeleportControl = "teleport-control", Acidic = "acidic", Carnivore = "carnivore",
        Herbivore = "herbivore", Metallivore = "metallivore", NoPolymorph = "no-polymorph",
        Undead = "undead", Were = "were", Human = "human", Elf = "elf", Orc = "orc", Demon = "demon",
        Minion = "minion", Giant = "giant", Shapeshifter = "shapeshifter", Male = "male",
        Female = "female", Neuter = "neuter", ProperName = "proper-name", AlwaysHostile = "always-hostile",
        AlwaysPeaceful = "always-peaceful", Stalks = "stalks", Nasty = "nasty", Strong = "strong",
        ThrowsRocks = "throws-rocks", LikesGems = "likes-gems", Infravision = "infravision",
        Infravisible = "infravisible", Unique = "unique",
        /// One of the hero's own roles, which messages call by its rank.
        Adventurer = "adventurer",
    }
);

words!(
    /// How big a species is.
    Size, "size" {
        Tiny = "tiny", Small = "small", Medium = "medium", Large = "large", Huge = "huge",
        Gigantic = "gigantic",
    }
);

words!(
    /// The kind of noise that a species makes.
    Sound, "sound" {
        Silent = "silent", Bark = "bark", Mew = "mew", Roar = "roar", Growl = "growl", Squeak = "squeak",
        Squawk = "squawk", Hiss = "hiss", Buzz = "buzz", Grunt = "grunt", Neigh = "neigh", Wail = "wail",
        Gurgle = "gurgle", Burble = "burble", Shriek = "shriek", Bones = "bones", Laugh = "laugh",
        Mumble = "mumble", Imitate = "imitate", Humanoid = "humanoid", Arrest = "arrest",
        Soldier = "soldier", Guard = "guard", Djinni = "djinni", Nurse = "nurse", Seduce = "seduce",
        Vampire = "vampire", Bribe = "bribe", Cuss = "cuss", Rider = "rider", Leader = "leader",
        Nemesis = "nemesis", Guardian = "guardian", Sell = "sell", Oracle = "oracle", Priest = "priest",
        Spell = "spell", Were = "were", Boast = "boast", Bellow = "bellow", Chirp = "chirp",
        Moo = "moo", Trumpet = "trumpet", Orc = "orc", Groan = "groan",
    }
);

words!(
    /// How an attack is made.
    Method, "attack" {
        Passive = "passive", Claw = "claw", Bite = "bite", Kick = "kick", Butt = "butt", Touch = "touch",
        Sting = "sting", Hug = "hug", Spit = "spit", Engulf = "engulf", Breath = "breath",
        Explode = "explode", DeathBlast = "death-blast", Gaze = "gaze", Tentacle = "tentacle",
        Weapon = "weapon", Magic = "magic",
    }
);

words!(
    /// What an attack does, and so also what can be resisted.
    Harm, "damage type" {
        Physical = "physical", Missile = "missile", Fire = "fire", Cold = "cold", Sleep = "sleep",
        Disintegration = "disintegration", Shock = "shock", Poison = "poison", Acid = "acid",
        Blinding = "blinding", Stun = "stun", Slowing = "slowing", Paralysis = "paralysis",
        DrainLife = "drain-life", DrainEnergy = "drain-energy", Legs = "legs", Stoning = "stoning",
        Sticking = "sticking", StealGold = "steal-gold", StealItem = "steal-item",
        Seduction = "seduction", Teleport = "teleport", Rust = "rust", Confusion = "confusion",
        Digestion = "digestion", Healing = "healing", Wrap = "wrap", Lycanthropy = "lycanthropy",
        DrainDexterity = "drain-dexterity", DrainConstitution = "drain-constitution",
        DrainIntelligence = "drain-intelligence", Disease = "disease", Decay = "decay", Sex = "sex",
        Hallucination = "hallucination", Death = "death", Pestilence = "pestilence", Famine = "famine",
        Sliming = "sliming", Disenchant = "disenchant", Corrosion = "corrosion", Clerical = "clerical",
        Spell = "spell", RandomBreath = "random-breath", StealAmulet = "steal-amulet", Curse = "curse",
        Polymorph = "polymorph",
    }
);

/// One of a species' attacks, written `touch:cold:3d6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// How it is made.
    pub method: Method,
    /// What it does.
    pub harm: Harm,
    /// How many dice of damage.
    pub count: u8,
    /// How many sides each has.
    pub sides: u8,
}

impl FromStr for Attack {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let bad = || format!("{text:?} is not an attack such as touch:cold:3d6");
        let [method, harm, dice] = text.split(':').collect::<Vec<_>>()[..] else { return Err(bad()) };
        let (count, sides) = dice.split_once('d').ok_or_else(bad)?;
        let (count, sides) = (count.parse().map_err(|_| bad())?, sides.parse().map_err(|_| bad())?);
        Ok(Self { method: method.parse()?, harm: harm.parse()?, count, sides })
    }
}

/// A row of the table.
#[derive(Debug, PartialEq, Deserialize)]
pub struct Facts {
    /// Whose table it is in.
    #[serde(skip)]
    pub rules: Ruleset,
    /// Its place in the table.
    #[serde(skip)]
    pub index: usize,
    /// Its name in scene files. A lycanthrope's human form is "human werewolf" and so on.
    pub name: String,
    /// Its class, as the game draws it.
    pub symbol: char,
    /// Its base level.
    pub level: u8,
    /// Its speed, which is 0 for one that cannot move.
    pub speed: u8,
    /// Its natural armour class.
    pub ac: i32,
    /// Its percentage against magic.
    pub magic_resistance: i32,
    /// Negative for chaotic, positive for lawful, and -128 for none.
    pub alignment: i32,
    /// The weight of its body.
    pub weight: i32,
    /// Its size.
    pub size: Size,
    /// Its voice.
    pub sound: Sound,
    /// What it resists.
    #[serde(deserialize_with = "spaced::<_, Harm, _>")]
    pub resists: EnumSet<Harm>,
    /// Its flags.
    #[serde(deserialize_with = "spaced::<_, Flag, _>")]
    pub flags: EnumSet<Flag>,
    /// Its attacks, in the order that it makes them.
    #[serde(deserialize_with = "spaced::<_, Attack, _>")]
    pub attacks: Vec<Attack>,
    /// What messages call it, as `male/female`, where that is not its name.
    called: Option<String>,
    /// What they call a male, and a female.
    #[serde(skip)]
    nouns: [String; 2],
    /// The game's word for its leg.
    pub leg: String,
    /// The game's word for its head.
    pub head: String,
    /// The game's word for its eye.
    pub eye: String,
    /// The game's word for its hand.
    pub hand: String,
}

pub(crate) fn spaced<'de, D, T, C>(deserializer: D) -> Result<C, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: fmt::Display>,
    C: FromIterator<T>,
{
    let text = String::deserialize(deserializer)?;
    text.split_whitespace().map(|word| word.parse::<T>().map_err(de::Error::custom)).collect()
}

/// A ruleset's rows, and the place of each name among them.
struct Table {
    rows: Vec<Facts>,
    places: FxHashMap<String, usize>,
}

impl Table {
    fn of(rules: Ruleset) -> &'static Self {
        static TABLES: [OnceLock<Table>; Ruleset::ALL.len()] =
            [const { OnceLock::new() }; Ruleset::ALL.len()];
        TABLES[rules as usize].get_or_init(|| Self::read(rules))
    }

    /// A partial ruleset has 3.6.7's rows, which are right as far as its topics read them.
    fn read(rules: Ruleset) -> Self {
        let bytes: &[u8] = match rules {
            Ruleset::V5_0 => include_bytes!("../data/species-5.0.csv"),
            _ => include_bytes!("../data/species-3.6.7.csv"),
        };
        let row = |(index, row): (usize, csv::Result<Facts>)| {
            let mut facts = Facts { rules, index, ..row.expect("the table is well formed") };
            if rules == Ruleset::V3_4_3 && facts.name == "water elemental" {
                facts.flags.remove(Flag::Unsolid);
            }
            let called = facts.called.as_deref().unwrap_or(&facts.name);
            facts.nouns =
                <[&str; 2]>::from(called.split_once('/').unwrap_or((called, called))).map(String::from);
            facts
        };
        let rows: Vec<Facts> =
            csv::Reader::from_reader(bytes).into_deserialize().enumerate().map(row).collect();
        Self { places: rows.iter().map(|row| (row.name.clone(), row.index)).collect(), rows }
    }
}

/// The species that the source of 3.6.7 and 5.0 has switched off.
const DEFERRED: [&str; 7] = [
    "Charon",
    "Cerberus",
    "beholder",
    "shimmering dragon",
    "baby shimmering dragon",
    "vorpal jabberwock",
    "vampire mage",
];

/// A kind of monster in one ruleset: a handle to its [`Facts`].
#[derive(Clone, Copy, SerializeDisplay, DeserializeFromStr)]
pub struct Species(&'static Facts);

impl Species {
    /// A ruleset's whole table, in the game's order.
    pub fn all(rules: Ruleset) -> impl Iterator<Item = Self> + Clone {
        Self::table(rules).iter().map(Self)
    }

    /// The species with this [`Facts::index`].
    pub fn at(rules: Ruleset, index: usize) -> Self {
        Self(&Self::table(rules)[index])
    }

    fn table(rules: Ruleset) -> &'static [Facts] {
        &Table::of(rules).rows
    }

    /// The species that a ruleset has under this name.
    pub fn named(rules: Ruleset, name: &str) -> Result<Self, String> {
        match Table::of(rules).places.get(name) {
            Some(&index) => Ok(Self::at(rules, index)),
            None if DEFERRED.iter().any(|deferred| deferred.eq_ignore_ascii_case(name.trim())) => {
                Err(format!("{name:?} is deferred: it is in NetHack's source, but not in the game"))
            }
            None => {
                look_up("species", name, Self::all(rules).map(|species| (species.0.name.as_str(), species)))
            }
        }
    }

    /// The species that has its name in a ruleset, if that has one.
    #[inline]
    pub fn under(self, rules: Ruleset) -> Option<Self> {
        if self.rules == rules {
            return Some(self);
        }
        Table::of(rules).places.get(&self.name).map(|&index| Self::at(rules, index))
    }

    /// The hero's own species.
    pub fn human(rules: Ruleset) -> Self {
        static HUMANS: [OnceLock<Species>; Ruleset::ALL.len()] =
            [const { OnceLock::new() }; Ruleset::ALL.len()];
        *HUMANS[rules as usize].get_or_init(|| Self::named(rules, "human").expect("each table has it"))
    }

    /// Whether it has this name.
    pub fn is(self, name: &str) -> bool {
        self.name == name
    }

    /// Whether it has one of these names.
    pub fn is_any(self, names: &[&str]) -> bool {
        names.iter().any(|name| self.is(name))
    }

    /// Whether it has this flag.
    #[inline]
    pub fn has(self, flag: Flag) -> bool {
        self.flags.contains(flag)
    }

    /// The first of its attacks that is made this way.
    pub fn attack(self, method: Method) -> Option<Attack> {
        self.attacks.iter().copied().find(|attack| attack.method == method)
    }

    /// Whether any of its attacks does this.
    pub fn deals(self, harm: Harm) -> bool {
        self.attacks.iter().any(|attack| attack.harm == harm)
    }

    /// Eyes, spheres and lights hang in the air.
    #[inline]
    pub fn floats(self) -> bool {
        matches!(self.symbol, 'e' | 'y')
    }

    /// Stalkers and black lights are born invisible.
    pub fn is_invisible(self) -> bool {
        self.is_any(&["stalker", "black light"])
    }

    /// Whether a hero can have this form, by polymorph or by lycanthropy.
    pub fn is_form(self) -> bool {
        !self.has(Flag::NoPolymorph) || self.has(Flag::Were) && !self.has(Flag::Human)
    }

    /// Whether it can stand on a map. The table also has a row for a worm's tail.
    pub fn is_monster(self) -> bool {
        self.symbol != '~'
    }

    /// Whether it takes a saddle.
    pub fn is_steed(self) -> bool {
        "quACDJ".contains(self.symbol)
            && self.size >= Size::Medium
            && (self.symbol == 'C' || !self.has(Flag::Humanoid))
    }

    /// Whether a hero in this form can sit in one.
    pub fn can_ride(self) -> bool {
        self.has(Flag::Humanoid) && matches!(self.size, Size::Small | Size::Medium)
    }

    /// Whether a hero in this form can wield a weapon and wear gloves, a helmet and boots.
    pub fn can_wield(self) -> bool {
        !self.has(Flag::Handless) && self.size > Size::Tiny
    }

    /// What messages call one at its base level.
    #[inline]
    pub fn noun(self, female: bool) -> &'static str {
        &self.0.nouns[usize::from(female)]
    }

    /// Its row, for as long as the program runs.
    pub fn facts(self) -> &'static Facts {
        self.0
    }
}

impl Deref for Species {
    type Target = Facts;
    #[inline]
    fn deref(&self) -> &Facts {
        self.0
    }
}

impl PartialEq for Species {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Species {}

impl Hash for Species {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.index as u16).hash(state);
    }
}

impl fmt::Display for Species {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.name)
    }
}

impl fmt::Debug for Species {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", self.name)
    }
}

/// It takes the oldest ruleset that has the name. A scene then finds its own, with [`Species::under`].
impl FromStr for Species {
    type Err = String;
    fn from_str(name: &str) -> Result<Self, String> {
        Self::named(Ruleset::V3_6_7, name)
            .or_else(|unknown| Self::named(Ruleset::V5_0, name).map_err(|_| unknown))
    }
}
