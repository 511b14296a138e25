//! What an outcome does not vouch for.

use std::collections::BTreeSet;

use arrayvec::ArrayVec;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Key, Limit};

/// Stands in a limit's fields for the letter of the monster that it is about.
const WHO: &str = "{}";

/// One place at which a rule that is on no page may have changed something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Gap {
    /// The limit that names the rule.
    #[schemars(with = "String")]
    pub limit: Limit,
    /// The monster that the limit is about, if it is about one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub who: Option<Key>,
}

impl Gap {
    fn spell(self, field: &str) -> String {
        field.replace(WHO, &String::from_iter(self.who))
    }

    fn covers(self, name: &str) -> bool {
        let is_alike =
            |wanted: &str, part: &str| wanted == part || wanted == WHO && part.chars().eq(self.who);
        self.limit.opens().iter().any(|field| {
            let mut parts = name.split('.');
            field.split('.').all(|wanted| parts.next().is_some_and(|part| is_alike(wanted, part)))
        })
    }
}

/// The gaps on one roll path. An open field's value means nothing. If the messages are open, those that are listed come
/// first, and any others may follow.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Open(ArrayVec<Gap, 8>);

impl Open {
    /// Adds a gap. Once everything is open, nothing that follows is known to have happened.
    pub fn add(&mut self, limit: Limit, who: Option<Key>) {
        debug_assert!(!limit.opens().is_empty(), "{} refuses a step, and opens nothing", limit.id());
        let gap = match self.0.remaining_capacity() {
            1 if !limit.opens_everything() => Gap { limit: Limit::TooMuchIsOpen, who: None },
            _ => Gap { limit, who },
        };
        if !self.is_everything()
            && let Err(place) = self.0.binary_search(&gap)
        {
            self.0.insert(place, gap);
        }
    }

    /// Takes every gap away.
    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Whether the outcome vouches for everything.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether it vouches for nothing but its messages so far.
    #[inline]
    pub fn is_everything(&self) -> bool {
        self.0.iter().any(|gap| gap.limit.opens_everything())
    }

    /// Whether a field such as `hero.hp` or `messages` is open.
    #[inline]
    pub fn covers(&self, name: &str) -> bool {
        self.0.iter().any(|gap| gap.covers(name))
    }

    /// Whether a gap is about this monster.
    #[inline]
    pub fn is_about(&self, key: Key) -> bool {
        self.0.iter().any(|gap| gap.who == Some(key))
    }

    /// Whether this is a creature's `fate`, of which it is known only that there is one.
    pub fn needs_a_fate(&self, name: &str) -> bool {
        self.0.iter().any(|gap| gap.limit.ends().is_some_and(|fate| gap.spell(fate) == name))
    }

    /// The gaps, in the order of the list of limits.
    pub fn gaps(&self) -> &[Gap] {
        &self.0
    }

    /// The dotted fields and whole tables that are open.
    pub fn fields(&self) -> Vec<String> {
        let all = self.0.iter().flat_map(|gap| gap.limit.opens().iter().map(|field| gap.spell(field)));
        let all: BTreeSet<String> = all.collect();
        let is_within = |field: &str| field.match_indices('.').any(|(end, _)| all.contains(&field[..end]));
        all.iter().filter(|field| !is_within(field)).cloned().collect()
    }
}

impl FromIterator<Gap> for Open {
    fn from_iter<T: IntoIterator<Item = Gap>>(gaps: T) -> Self {
        // One that opens everything would shut the others out.
        let (last, first): (Vec<Gap>, Vec<Gap>) =
            gaps.into_iter().partition(|gap| gap.limit.opens_everything());
        let mut open = Self::default();
        first.into_iter().chain(last).for_each(|gap| open.add(gap.limit, gap.who));
        open
    }
}

impl Serialize for Open {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.gaps().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Open {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let gaps = Vec::<Gap>::deserialize(deserializer)?;
        match gaps.iter().find(|gap| gap.limit.opens().is_empty()) {
            Some(gap) => Err(serde::de::Error::custom(format_args!("{} opens no field", gap.limit.id()))),
            None => Ok(gaps.into_iter().collect()),
        }
    }
}
