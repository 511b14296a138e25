//! The wrong answers that a port has accepted for now, so that its CI fails only on new ones. `docs/ports.md`
//! describes the file.

mod answer;
mod audit;
mod comments;
mod seen;

use std::collections::{BTreeMap, BTreeSet};

use model::claims::Claim;
use scene::{Case, Ruleset, file};
use serde::{Deserialize, Serialize};
use serde_with::serde_conv;

use crate::laws;
use crate::suite::Brief;
use answer::Answer;
pub(crate) use audit::{Acceptance, Audit};
pub use audit::{Named, Review};
use seen::Seen;

/// The version of the format. Version 1 has only `differences`.
const VERSION: u32 = 2;

/// The largest file, in bytes.
pub const MAX_BYTES: usize = 64 << 20;

/// The text that a new file takes the place of.
pub const PREAMBLE: &str = "\
# The wrong answers that `touchstone check --baseline` accepts. `--update-baseline` writes this file, and keeps comments.
# [accepted] has them, [checked] has a scene for each claim that was checked, and [seen] has fingerprints of other scenes.
version = 2
";

/// A baseline file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Baseline {
    version: u32,
    /// Claims and laws that are accepted by name alone, until a run records their scenes.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    differences: BTreeSet<String>,
    /// The wrong answers under each claim or law.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    accepted: BTreeMap<Ruleset, BTreeMap<String, Entry>>,
    /// Each claim that was checked, with a step that checks it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    checked: BTreeMap<Ruleset, BTreeMap<Claim, OneLine>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    seen: BTreeMap<Ruleset, Seen>,
}

/// What is accepted under one claim or law, in one ruleset.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    /// Each field that was wrong in any of its scenes.
    fields: BTreeSet<String>,
    /// One scene for each way of being wrong. They are values, so that no later way of drawing scenes loses them.
    scenes: Vec<Example>,
}

/// A step, and the port's wrong answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Example {
    #[serde(rename = "scene", with = "AsFile")]
    case: Case,
    /// How many samples the answer rests on, if it is not exact.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    samples: Option<u32>,
    answer: Answer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct OneLine(#[serde(with = "AsLine")] Case);

serde_conv!(AsFile, Case, file::write, |text: String| file::read(&text)
    .map_err(|error| format!("its line {error}")));
serde_conv!(AsLine, Case, |case: &Case| serde_json::json!(Brief::of(case)).to_string(), |text: String| {
    serde_json::from_str::<Brief>(&text)
        .map_err(|error| error.to_string())?
        .case()
        .map_err(|error| error.to_string())
});

impl Baseline {
    /// Reads one. A name that is no claim or law is refused, since it would accept nothing.
    pub fn read(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Head {
            version: u32,
        }
        let tidy = |error: toml::de::Error| error.to_string().trim_end().to_owned();
        let Head { version } = toml::from_str(text).map_err(tidy)?;
        if !(1..=VERSION).contains(&version) {
            return Err(format!("it has version {version}, and this release reads up to {VERSION}"));
        }
        let mut baseline: Self = toml::from_str(text).map_err(tidy)?;
        baseline.differences =
            baseline.differences.iter().map(|name| known(name)).collect::<Result<_, _>>()?;
        for (rules, entries) in &mut baseline.accepted {
            let checked = |(name, entry): (String, Entry)| {
                let fits =
                    !entry.scenes.is_empty() && entry.scenes.iter().all(|one| one.case.scene.rules == *rules);
                fits.then_some(()).ok_or(format!("the entry {name:?} needs scenes, and all of {rules}"))?;
                Ok((known(&name)?, entry))
            };
            *entries = std::mem::take(entries).into_iter().map(checked).collect::<Result<_, String>>()?;
        }
        Ok(baseline)
    }

    /// The text of its file, with every comment of the file that it replaces.
    pub fn write(&self, replaced: &str) -> String {
        let text =
            toml::to_string_pretty(&Self { version: VERSION, ..self.clone() }).expect("a baseline is TOML");
        comments::carry_over(replaced, &text)
    }

    /// The claims and laws that it accepts by name alone.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.differences.iter()
    }

    fn entry(&self, rules: Ruleset, name: &str) -> Option<&Entry> {
        self.accepted.get(&rules)?.get(name)
    }
}

/// A claim's or a law's name, as we spell it.
fn known(given: &str) -> Result<String, String> {
    let names = Claim::all().map(Claim::id).chain(laws::all().map(|law| law.name));
    scene::look_up("claim or law", given, names.map(|name| (name, name))).map(str::to_owned)
}

/// The claim with this name, or the one that the law with this name goes under.
fn claim_of(name: &str) -> Claim {
    let of_law = laws::all().find(|law| law.name == name).map(|law| law.claim());
    of_law.unwrap_or_else(|| name.parse().expect("the name is known"))
}
