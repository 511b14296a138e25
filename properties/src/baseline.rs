//! The differences that a port has accepted for now, so that its CI fails only on new ones.

use std::collections::BTreeSet;

use model::claims::Claim;
use serde::{Deserialize, Serialize};

use crate::Report;
use crate::laws;

/// The version of the format.
const VERSION: u32 = 1;

/// A baseline file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Baseline {
    version: u32,
    /// Claims and laws.
    differences: BTreeSet<String>,
}

impl Default for Baseline {
    fn default() -> Self {
        Self { version: VERSION, differences: BTreeSet::new() }
    }
}

impl Baseline {
    /// Reads one. A name that is no claim or law is refused, since it would accept nothing.
    pub fn read(text: &str) -> Result<Self, String> {
        let Self { version, differences } =
            toml::from_str(text).map_err(|error| error.to_string().trim_end().to_owned())?;
        if version != VERSION {
            return Err(format!("it has version {version}, and this release reads {VERSION}"));
        }
        let names =
            Claim::all().map(Claim::id).chain(laws::all().map(|law| law.name)).map(|name| (name, name));
        let known = |given: &String| scene::look_up("claim or law", given, names.clone()).map(str::to_owned);
        Ok(Self { version, differences: differences.iter().map(known).collect::<Result<_, _>>()? })
    }

    /// The text of its file.
    pub fn write(&self) -> String {
        toml::to_string_pretty(self).expect("a baseline is TOML")
    }

    /// Marks the differences that it accepts, and lists its entries that no longer differ.
    pub fn apply(&self, report: &mut Report) {
        for difference in &mut report.differences {
            difference.known = self.differences.contains(difference.name());
        }
        let claims = report.claims.iter().map(|(claim, scenes)| (claim.id(), *scenes));
        let tested = claims
            .chain(report.laws.iter().map(|(law, scenes)| (*law, *scenes)))
            .filter(|(_, scenes)| *scenes > 0);
        let passed = tested
            .map(|(name, _)| name)
            .filter(|name| report.differences.iter().all(|difference| difference.name() != *name));
        report.fixed = passed.filter(|name| self.differences.contains(*name)).map(str::to_owned).collect();
    }

    /// Takes in what a run found, and lets go of what it found fixed. What it did not test stays.
    pub fn update(&mut self, report: &mut Report) {
        self.differences.extend(report.differences.iter().map(|difference| difference.name().to_owned()));
        self.apply(report);
        self.differences.retain(|name| !report.fixed.contains(name));
    }
}
