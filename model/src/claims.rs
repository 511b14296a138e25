//! The pages as lists of claims. The lists themselves are in `claims/`, and their scenes in `witnesses/`.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::BitOrAssign;
use std::str::FromStr;
use std::sync::LazyLock;

use scene::{Case, Ruleset, look_up, words};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub use crate::Page;

/// A claim's id, and its entry as TOML.
type Source = (&'static str, &'static str);

include!(concat!(env!("OUT_DIR"), "/claims.rs"));

/// How many claims the first few pages have.
const fn count(pages: usize) -> usize {
    if pages == 0 { 0 } else { count(pages - 1) + sources(Page::ALL[pages - 1]).len() }
}

const COUNT: usize = count(Page::ALL.len());

/// Every claim's page and source, page by page.
static SOURCES: LazyLock<Vec<(Page, Source)>> = LazyLock::new(|| {
    Page::ALL.iter().flat_map(|&page| sources(page).iter().map(move |&source| (page, source))).collect()
});

words!(
    /// How a claim stands against the game.
    Verdict, "verdict" {
        Confirmed = "confirmed", Wrong = "wrong", Incomplete = "incomplete",
        /// The page says nothing of a rule that the game has.
        Silent = "silent",
        /// Advice, flavour or history, which the game can neither confirm nor deny.
        Lore = "lore",
    }
);

words!(
    /// What a verdict rests on.
    Evidence, "evidence" {
        /// Exact odds from the real game, or its own tables.
        GameExact = "game-exact",
        /// Odds that were inferred from the real game's rolls.
        GameInferred = "game-inferred",
        /// Samples from the real game.
        GameSampled = "game-sampled",
        /// A reading of its source.
        Source = "source",
        /// The page alone.
        Page = "page",
    }
);

impl Evidence {
    /// What it is, for someone who has not read the manual.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::GameExact => "the real game's exact odds, or its own tables",
            Self::GameInferred => "odds inferred from the real game's rolls",
            Self::GameSampled => "samples from the real game",
            Self::Source => "a reading of the source",
            Self::Page => "the page alone",
        }
    }
}

/// What a claim is to the model.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    #[default]
    Rule,
    Erratum,
    Note,
}

#[derive(Deserialize)]
struct Entry {
    says: Option<String>,
    assumed: Option<String>,
    game: Option<String>,
    #[serde(default)]
    kind: Kind,
    #[serde(default)]
    changes: Vec<String>,
    #[serde(default)]
    keeps: Vec<String>,
    rule: Option<String>,
    #[serde(default, rename = "rule-in")]
    rule_in: BTreeMap<Ruleset, String>,
    #[serde(default)]
    source: BTreeMap<Ruleset, String>,
    #[serde(flatten)]
    verdicts: BTreeMap<Ruleset, (Verdict, Evidence)>,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    SOURCES
        .iter()
        .map(|(_, (id, text))| toml::from_str(text).unwrap_or_else(|error| panic!("{id}: {error}")))
        .collect()
});

/// One statement of a page, or one rule that it is silent on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Claim(u16);

impl Claim {
    const fn nth(page: Page, index: usize) -> Self {
        Self((count(page as usize) + index) as u16)
    }

    /// Every claim, page by page.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..COUNT as u16).map(Self)
    }

    /// Its place among [`Claim::all`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    fn entry(self) -> &'static Entry {
        &ENTRIES[usize::from(self.0)]
    }

    /// Its name, such as `leash/cursed-never-snaps`.
    pub fn id(self) -> &'static str {
        let (_, (id, _)) = SOURCES[self.index()];
        id
    }

    /// The page that makes it.
    pub fn page(self) -> Page {
        SOURCES[self.index()].0
    }

    /// What the page says, in our words.
    pub fn statement(self) -> &'static str {
        self.entry().says.as_deref().unwrap_or("Nothing on this.")
    }

    /// Where the page is silent, what the model takes for granted in place of the erratum.
    pub fn assumption(self) -> Option<&'static str> {
        self.entry().assumed.as_deref()
    }

    /// What the game does, where the page leaves something to add.
    pub fn correction(self) -> Option<&'static str> {
        self.entry().game.as_deref()
    }

    /// The game's whole rule in a ruleset, for someone who has not read the page. Each claim that can be run has one.
    pub fn rule(self, rules: Ruleset) -> Option<&'static str> {
        self.entry().rule_in.get(&rules).or(self.entry().rule.as_ref()).map(String::as_str)
    }

    /// Each file and function in which that rule stands in the ruleset's source, as `trap.c: dotrap`.
    pub fn sources(self, rules: Ruleset) -> impl Iterator<Item = &'static str> + Clone {
        self.entry().source.get(&rules).into_iter().flat_map(|places| places.split(", "))
    }

    /// The fields of an outcome that its rule changes, as a subject would declare them.
    pub fn changes(self) -> &'static [String] {
        &self.entry().changes
    }

    /// The fields that it says stay as they are, in any step that uses it.
    pub fn keeps(self) -> &'static [String] {
        &self.entry().keeps
    }

    /// Its verdict and evidence, or `None` if it says nothing of this ruleset.
    pub fn standing(self, rules: Ruleset) -> Option<(Verdict, Evidence)> {
        self.entry().verdicts.get(&rules).copied()
    }

    /// Each ruleset that it speaks of, with its verdict and evidence there.
    pub fn standings(self) -> impl Iterator<Item = (Ruleset, Verdict, Evidence)> {
        self.entry().verdicts.iter().map(|(&rules, &(verdict, evidence))| (rules, verdict, evidence))
    }

    /// Whether a step can use it.
    pub fn is_runnable(self) -> bool {
        self.entry().kind != Kind::Note
    }

    /// Its correction as a switch, if applying that changes some outcome.
    pub fn erratum(self) -> Option<Erratum> {
        (self.entry().kind == Kind::Erratum).then_some(Erratum(self))
    }

    /// A small scene that uses it and, for an erratum, comes out differently without it.
    pub fn witness(self) -> Option<Case> {
        crate::witnesses::named(self.id())
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Debug for Claim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Claim {
    type Err = String;
    fn from_str(id: &str) -> Result<Self, String> {
        look_up("claim", id, Self::all().map(|claim| (claim.id(), claim)))
    }
}

impl Serialize for Claim {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Claim {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// A correction to a claim, which can be switched off alone. It goes by the claim's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Erratum(Claim);

impl Erratum {
    /// Every erratum.
    pub fn all() -> impl Iterator<Item = Self> {
        Claim::all().filter_map(Claim::erratum)
    }
}

impl From<Erratum> for Claim {
    fn from(erratum: Erratum) -> Self {
        erratum.0
    }
}

/// A set of claims.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ClaimSet([u64; COUNT.div_ceil(64)]);

impl ClaimSet {
    /// Adds a claim.
    pub fn insert(&mut self, claim: Claim) {
        self.0[usize::from(claim.0 / 64)] |= 1 << (claim.0 % 64);
    }

    /// Whether it has this claim.
    pub fn contains(&self, claim: Claim) -> bool {
        self.0[usize::from(claim.0 / 64)] >> (claim.0 % 64) & 1 == 1
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Its claims, page by page.
    pub fn iter(self) -> impl Iterator<Item = Claim> {
        (0..).step_by(64).zip(self.0).flat_map(|(first, word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests.take_while(|&rest| rest != 0).map(move |rest| Claim(first + rest.trailing_zeros() as u16))
        })
    }
}

impl BitOrAssign for ClaimSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word |= other);
    }
}

impl FromIterator<Claim> for ClaimSet {
    fn from_iter<I: IntoIterator<Item = Claim>>(claims: I) -> Self {
        let mut set = Self::default();
        claims.into_iter().for_each(|claim| set.insert(claim));
        set
    }
}
