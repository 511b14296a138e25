//! Reads and writes items as the game prints them.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::kind::plural;
use super::{Beatitude, Class, Item, Kind, Trait};
use crate::{Role, Ruleset, Species, look_up};

const DEGREES: [&str; 3] = ["", "very ", "thoroughly "];
const MOST_IN_A_STACK: u32 = 1000;
const MOST_GOLD: u32 = 1_000_000_000;
const LONGEST_LABEL: usize = 200;

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.count > 1 {
            write!(f, "{} ", self.count)?;
        }
        if self.beatitude != Beatitude::Uncursed {
            write!(f, "{} ", self.beatitude)?;
        }
        if self.greased {
            f.write_str("greased ")?;
        }
        for (word, depth) in { *self }.erosions().into_iter().filter(|(_, depth)| **depth > 0) {
            write!(f, "{}{word} ", DEGREES[usize::from(*depth) - 1])?;
        }
        if self.proof {
            f.write_str("rustproof ")?;
        }
        if self.enchantment != 0 {
            write!(f, "{:+} ", self.enchantment)?;
        }
        match self.label {
            Some(label) => f.write_str(&label)?,
            None if self.count > 1 => f.write_str(&plural(self.kind.word()))?,
            None => f.write_str(self.kind.word())?,
        }
        f.write_str(if self.empty { " (0:0)" } else { "" })
    }
}

impl FromStr for Item {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Self::read(text)?.0)
    }
}

/// What the note after an item's name says that the hero is doing with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Use {
    None,
    Wielded,
    /// The second of two weapons.
    OffHand,
    Worn,
    /// A leash that is on a pet.
    Attached,
    /// The ball and chain of a punished hero.
    Chained,
}

/// How each note starts. The first that fits is the one.
const NOTES: &[(Use, &[&str])] = &[
    (Use::OffHand, &["wielded in other", "wielded in left"]),
    (Use::Wielded, &["weapon in", "wielded", "tethered"]),
    (Use::Worn, &["being worn", "being donned", "being doffed", "on left", "on right"]),
    (Use::Attached, &["in use", "attached to"]),
    (Use::Chained, &["chained to"]),
    (
        Use::None,
        &["alternate weapon", "in quiver", "at the ready", "lit", "laid by you", "embedded in your skin"],
    ),
    (Use::None, &["unpaid", "for sale", "no charge", "contents", "no candles"]),
];

/// Words of a full name that no rule looks at.
const IDLE: &[&str] =
    &["empty", "locked", "unlocked", "broken", "trapped", "partly", "eaten", "used", "historic"];
const PROOFS: &[&str] =
    &["rustproof", "corrodeproof", "fireproof", "rotproof", "tempered", "fixed", "erodeproof"];

/// Every way to name a kind and no more, in lower case.
static SPELLINGS: LazyLock<FxHashMap<String, Kind>> = LazyLock::new(|| {
    let mut spellings = FxHashMap::default();
    for &kind in Kind::ALL {
        let stone = (kind.class() == Class::Gem).then(|| format!("{kind} stone"));
        let japanese = kind.noun(Role::Samurai).trim_start_matches("pair of ");
        let japanese = (kind.noun(Role::Samurai) != kind.noun(Role::Knight)).then(|| japanese.to_owned());
        for name in [Some(kind.word().to_owned()), stone, japanese].into_iter().flatten() {
            spellings.entry(plural(&name).to_lowercase()).or_insert(kind);
            spellings.insert(name.to_lowercase(), kind);
        }
    }
    spellings
});

impl Item {
    fn erosions(&mut self) -> [(&'static str, &mut u8); 5] {
        let Self { rust, burn, cracks, corrosion, rot, .. } = self;
        [("rusty", rust), ("burnt", burn), ("cracked", cracks), ("corroded", corrosion), ("rotted", rot)]
    }

    /// An item, with what its note says.
    pub(crate) fn read(text: &str) -> Result<(Self, Use), String> {
        let spaced = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut item = Self::new(Kind::Rock);
        let (rest, in_use) = item.take_notes(&spaced);
        let (rest, name) = rest.split_once(" named ").map_or((rest, None), |(rest, name)| (rest, Some(name)));
        let rest = rest.split_once(" with text ").map_or(rest, |(rest, _)| rest);
        let refused = |cause| format!("{text:?} cannot be: {cause}");
        let noun = item.take_adjectives(rest).map_err(refused)?;
        item.take_name(&noun, name)?;
        item.check().map_err(refused)?;
        let mut misfits = Ruleset::COMPLETE.map(|rules| item.misfit(rules)).into_iter();
        misfits
            .next()
            .flatten()
            .filter(|_| misfits.next().flatten().is_some())
            .map_or(Ok((item, in_use)), Err)
    }

    /// Reads what follows the name, and gives the rest.
    fn take_notes<'a>(&mut self, mut text: &'a str) -> (&'a str, Use) {
        let mut in_use = Use::None;
        while let Some((rest, note)) = text.strip_suffix(')').and_then(|text| text.rsplit_once(" (")) {
            let note = note.to_lowercase();
            let known = NOTES.iter().find(|(_, starts)| starts.iter().any(|start| note.starts_with(start)));
            match (known, note.split_once(':').and_then(|(_, charges)| charges.parse::<i8>().ok())) {
                (_, Some(charges)) => self.empty = charges <= 0,
                (Some((Use::None, _)), _) => {}
                (Some(&(said, _)), _) => in_use = said,
                // A weight, or the candles on the Candelabrum.
                _ if note.starts_with(|first: char| first.is_ascii_digit()) => {}
                _ => break,
            }
            text = rest;
        }
        let holds_items =
            |(_, contents): &(&str, &str)| contents.ends_with(" item") || contents.ends_with(" items");
        (text.rsplit_once(" containing ").filter(holds_items).map_or(text, |(rest, _)| rest), in_use)
    }

    /// Reads the count, the article and the adjectives, and gives the other words.
    fn take_adjectives(&mut self, text: &str) -> Result<String, String> {
        let (mut noun, mut degree, mut beatitude) = (Vec::new(), 1, None);
        let mut words = text.split(' ').enumerate().peekable();
        while let Some((place, typed)) = words.next() {
            let word = &*typed.to_lowercase();
            let is_size = words.peek().is_some_and(|(_, next)| *next == "large");
            let said = match word {
                "holy" => Some(Beatitude::Blessed),
                "unholy" => Some(Beatitude::Cursed),
                _ => Beatitude::ALL.iter().copied().find(|beatitude| beatitude.word() == word),
            };
            if let Some(said) = said {
                if let Some(other) = beatitude.replace(said).filter(|&other| other != said) {
                    return Err(format!("nothing is both {other} and {said}"));
                }
            } else if let Some((_, depth)) = self.erosions().into_iter().find(|(erosion, _)| *erosion == word)
            {
                *depth = std::mem::replace(&mut degree, 1);
            } else {
                match word {
                    "a" | "an" | "the" | "pair" | "set" | "of" if noun.is_empty() => {}
                    "greased" => self.greased = true,
                    "very" if !is_size => degree = 2,
                    "thoroughly" => degree = 3,
                    _ if PROOFS.contains(&word) => self.proof = true,
                    _ if IDLE.contains(&word) && noun.is_empty() => {}
                    _ if word.starts_with(['+', '-']) => {
                        self.enchantment = word.parse().map_err(|_| format!("{word:?} is no enchantment"))?;
                    }
                    _ if place == 0 && word.starts_with(|first: char| first.is_ascii_digit()) => {
                        self.count = word.parse().map_err(|_| format!("{word:?} is no count"))?;
                    }
                    _ => noun.push(typed),
                }
            }
        }
        self.beatitude = beatitude.unwrap_or(Beatitude::Uncursed);
        Ok(noun.join(" "))
    }

    /// Reads the kind, and keeps as a label whatever else a message would call it.
    fn take_name(&mut self, noun: &str, name: Option<&str>) -> Result<(), String> {
        let lower = noun.to_lowercase();
        let plain = SPELLINGS.get(if lower == "water" { "potion of water" } else { &lower }).copied();
        self.kind = plain.map_or_else(|| kind_within(&lower), Ok)?;
        let is_made_from = |artifact: &Kind| {
            let bases = Ruleset::COMPLETE.map(|rules| artifact.facts(rules).base.as_deref());
            artifact.is(Trait::Artifact) && bases.contains(&Some(self.kind.word()))
        };
        let artifact = name.and_then(|name| SPELLINGS.get(name.to_lowercase().trim_start_matches("the ")));
        match (artifact.copied().filter(is_made_from), name) {
            (Some(artifact), _) => self.kind = artifact,
            (None, Some(name)) => self.label = Some(format!("{noun} named {name}").into()),
            (None, None) => self.label = plain.is_none().then(|| noun.into()),
        }
        Ok(())
    }

    fn check(self) -> Result<(), String> {
        let most = if self.kind == Kind::GoldPiece { MOST_GOLD } else { MOST_IN_A_STACK };
        let is_text = |label: &str| label.len() <= LONGEST_LABEL && !label.contains(char::is_control);
        if !(1..=most).contains(&self.count) {
            Err(format!("a stack has from 1 to {most}"))
        } else if self.count > 1 && !self.kind.is(Trait::Stacks) {
            Err("these do not stack, so list each one".to_owned())
        } else if self.enchantment != 0 && !self.kind.is(Trait::Enchantable) {
            Err("it takes no enchantment".to_owned())
        } else if !self.label.is_none_or(|label| is_text(&label)) {
            Err(format!("a name is at most {LONGEST_LABEL} printable characters"))
        } else {
            Ok(())
        }
    }

    /// The species of a corpse or a statue.
    pub fn likeness(self, rules: Ruleset) -> Option<Species> {
        let label = self.label.filter(|_| matches!(self.kind, Kind::Corpse | Kind::Statue))?.as_str();
        let name = species_within(label.split(" named ").next()?)?;
        Species::all(rules).find(|species| {
            [false, true].iter().any(|&female| species.noun(female).eq_ignore_ascii_case(name))
        })
    }
}

/// The kind of an item whose name says more, such as `diluted potion of oil` or `tin of spinach`.
fn kind_within(noun: &str) -> Result<Kind, String> {
    let (first, rest) = noun.split_once(' ').unwrap_or((noun, ""));
    let last = noun.rsplit(' ').next().unwrap_or(noun).trim_end_matches('s');
    let known = |name: &str| SPELLINGS.get(name).copied();
    let kind = match (first, last) {
        ("diluted" | "poisoned", _) => known(rest),
        _ if noun.contains("glob of ") => noun.find("glob of ").and_then(|start| known(&noun[start..])),
        ("tin" | "tins" | "statue" | "figurine", _) if rest.starts_with("of ") => known(first),
        (_, "corpse" | "egg") => known(last),
        _ => None,
    };
    let is_unidentified = noun.contains(" called ")
        || noun.contains(" labeled ")
        || ["potion", "scroll", "wand", "ring", "amulet", "spellbook", "gem"].contains(&last);
    match kind {
        Some(kind) => Ok(kind),
        None if is_unidentified => {
            Err(format!("{noun:?} is not identified; give its true name, or leave it out"))
        }
        None => look_up("item", noun, Kind::ALL.iter().map(|&kind| (kind.word(), kind))),
    }
}

/// It allocates nothing, since the engine weighs items in the course of a step.
fn species_within(noun: &str) -> Option<&str> {
    let after = |text, start: &str| {
        str::split_at_checked(text, start.len())
            .filter(|(head, _)| head.eq_ignore_ascii_case(start))
            .map(|(_, rest)| rest)
    };
    let (of_corpse, _) = noun.rsplit_once(' ')?;
    let name = after(noun, "statue of ").unwrap_or(of_corpse);
    let name = ["a ", "an ", "the "].into_iter().find_map(|article| after(name, article)).unwrap_or(name);
    Some(name.trim_end_matches("'s"))
}
