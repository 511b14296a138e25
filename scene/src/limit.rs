//! The named reasons that a step is refused or left open for. The list itself is `data/limits.toml`.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    Branch, Direction, Flag, Item, Key, Refusal, Ruleset, Species, Square, Terrain, Trait, TrapKind,
};

macro_rules! limits {
    ($($variant:ident = $id:literal, $topic:literal, $cause:literal, $opens:expr, $ends:expr;)+) => {
        /// One thing that the pages leave out, with one cause.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Limit { $(#[doc = $cause] $variant),+ }

        impl Limit {
            /// Every limit, topic by topic.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its name, such as `no-touch-attack`.
            pub fn id(self) -> &'static str {
                match self { $(Self::$variant => $id),+ }
            }

            /// The heading that it is listed under.
            pub fn topic(self) -> &'static str {
                match self { $(Self::$variant => $topic),+ }
            }

            /// Its cause, with braces round any words that a refusal replaces with its [`Culprit`].
            pub fn template(self) -> &'static str {
                match self { $(Self::$variant => $cause),+ }
            }

            /// The fields that it leaves open, with `{}` for a monster's letter. With none, it refuses the step.
            #[inline]
            pub fn opens(self) -> &'static [&'static str] {
                match self { $(Self::$variant => $opens),+ }
            }

            /// The `fate` among those that is known not to be empty.
            pub fn ends(self) -> Option<&'static str> {
                match self { $(Self::$variant => $ends),+ }
            }
        }
    };
}

/// Each table and lone field that a step can change.
const EVERYTHING: &[&str] =
    &["messages", "time_passed", "answer", "map", "place", "hero", "monsters", "traps", "floor"];

include!(concat!(env!("OUT_DIR"), "/limits.rs"));

impl Limit {
    /// Its cause, in general words.
    pub fn cause(self) -> String {
        self.template().replace(['{', '}'], "")
    }

    /// Whether it leaves nothing vouched for but the messages so far.
    #[inline]
    pub fn opens_everything(self) -> bool {
        self.opens() == EVERYTHING
    }

    /// The limit as this thing in the scene has run into it.
    #[inline]
    pub fn of(self, culprit: impl Into<Culprit>) -> Unsupported {
        Unsupported { limit: self, culprit: Some(culprit.into()) }
    }

    /// The limit that the text of an [`Unsupported`] ends with. A port's own reasons have none.
    pub fn named_in(reason: &str) -> Option<Self> {
        let (_, id) = reason.strip_suffix(']')?.rsplit_once(" [")?;
        Self::with_id(id)
    }

    fn with_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|limit| limit.id() == id)
    }
}

impl Serialize for Limit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Limit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Self::with_id(&id).ok_or_else(|| de::Error::custom(format_args!("there is no limit {id:?}")))
    }
}

/// A step has run into a limit. It is a few bytes, and becomes text only on request: the cause, and then the
/// limit's id in brackets, as in `a vampire has no touch attack [no-touch-attack]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unsupported {
    /// Which limit.
    pub limit: Limit,
    /// The thing in the scene that caused it, unless the cause names that already.
    pub culprit: Option<Culprit>,
}

impl From<Limit> for Unsupported {
    #[inline]
    fn from(limit: Limit) -> Self {
        Self { limit, culprit: None }
    }
}

impl fmt::Display for Unsupported {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.culprit, &self.limit.template().split(['{', '}']).collect::<Vec<_>>()[..]) {
            (Some(culprit), [before, _, after]) => write!(f, "{before}{culprit}{after}")?,
            _ => f.write_str(&self.limit.cause())?,
        }
        write!(f, " [{}]", self.limit.id())
    }
}

impl std::error::Error for Unsupported {}

impl Unsupported {
    /// As a subject gives it. [`Refusal::limit`] reads the limit back.
    pub fn refusal(self) -> Refusal {
        Refusal::Unsupported(self.to_string())
    }
}

impl Refusal {
    /// The limit that it names, if it is for one.
    pub fn limit(&self) -> Option<Limit> {
        match self {
            Self::Unsupported(reason) => Limit::named_in(reason),
            _ => None,
        }
    }
}

/// Leaves the function at the first of some causes that applies, having passed its limit to `step.limit`. The
/// function then gives its type's default, such as `false`.
#[macro_export]
macro_rules! stop_at {
    ($step:expr; $($applies:expr => $limit:expr),+ $(,)?) => {$(
        if $applies {
            let limit = $limit;
            $step.limit(limit);
            return Default::default();
        }
    )+};
}

macro_rules! culprits {
    ($($(#[$doc:meta])+ $variant:ident($type:ty),)+) => {
        /// The thing in a scene that a refusal names.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Culprit {
            /// A species, by its table and its [`index`](crate::Facts::index), which is half the size of a handle.
            Species(Ruleset, u16),
            $($(#[$doc])+ $variant($type),)+
        }

        $(impl From<$type> for Culprit {
            #[inline]
            fn from(thing: $type) -> Self {
                Self::$variant(thing)
            }
        })+
    };
}

culprits! {
    /// A monster, by its letter.
    Monster(Key),
    /// An item.
    Item(Item),
    /// A kind of trap.
    Trap(TrapKind),
    /// A terrain.
    Terrain(Terrain),
    /// A square.
    Square(Square),
    /// Where the action is aimed.
    Direction(Direction),
    /// The scene's branch.
    Branch(Branch),
    /// The scene's ruleset.
    Ruleset(Ruleset),
}

impl From<Species> for Culprit {
    #[inline]
    fn from(species: Species) -> Self {
        Self::Species(species.rules, species.index as u16)
    }
}

impl fmt::Display for Culprit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Species(rules, index) => {
                let species = Species::at(rules, index.into());
                write!(f, "{}{species}", article(species))
            }
            Self::Monster(key) => write!(f, "monster {key}"),
            Self::Item(item)
                if item == Item::new(item.kind)
                    && item.kind.is(Trait::Artifact)
                    && !item.kind.word().contains(" of ") =>
            {
                write!(f, "{item}")
            }
            Self::Item(item) => write!(f, "the {item}"),
            Self::Trap(kind) => write!(f, "the {kind}"),
            Self::Terrain(terrain) => write!(f, "the {terrain}"),
            Self::Square(square) => write!(f, "square {square}"),
            Self::Direction(Direction::Oneself) => f.write_str("at oneself"),
            Self::Direction(direction) => write!(f, "{direction}"),
            Self::Branch(branch) => write!(f, "the branch {:?}", branch.word()),
            Self::Ruleset(rules) if rules.is_complete() => write!(f, "{rules}"),
            Self::Ruleset(rules) => {
                let topics: Vec<&str> = rules.topics().map(|topic| topic.name).collect();
                write!(f, "{rules}, which has only plain scenes of {},", topics.join(", "))
            }
        }
    }
}

fn article(species: Species) -> &'static str {
    if species.has(Flag::ProperName) {
        ""
    } else if species.has(Flag::Unique) {
        "the "
    } else if species.name.starts_with(|letter| "aeiouAEIOU".contains(letter)) {
        "an "
    } else {
        "a "
    }
}
