//! The verdict of a run on each claim and law.

use std::collections::BTreeMap;
use std::fmt;

use indexmap::IndexMap;
use model::claims::Claim;
use scene::{Ruleset, words};
use serde::Serialize;

use super::Report;
use crate::present::text::listed;

words!(
    /// How a subject stands on one claim or law, from the best.
    Status, "verdict" {
        /// A scene that could have shown it wrong was compared and agreed, and no difference casts doubt on it.
        Agrees = "agrees",
        /// No such scene was compared.
        NotChecked = "not checked",
        /// A scene that uses it differs under another claim, or made the subject fail.
        InDoubt = "in doubt",
        /// A scene differs under it.
        Differs = "differs",
    }
);

/// A status, and the reason for it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Assessment {
    /// The status.
    #[serde(rename = "verdict")]
    pub status: Status,
    /// The reason.
    pub reason: String,
    /// What it is not checked for want of: any one of a claim's fields, all of a law's, or a thing in the claim's scene.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub needs: Vec<String>,
}

impl Assessment {
    pub(crate) fn new(status: Status, reason: impl Into<String>) -> Self {
        Self { status, reason: reason.into(), needs: Vec::new() }
    }
}

impl fmt::Display for Assessment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.status, self.reason)?;
        if self.needs.is_empty() { Ok(()) } else { write!(f, " ({})", listed(&self.needs)) }
    }
}

/// Those of one ruleset.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Assessments {
    /// Of each claim that can be run there.
    pub claims: BTreeMap<Claim, Assessment>,
    /// Of each law.
    pub laws: BTreeMap<&'static str, Assessment>,
}

impl Assessments {
    /// How many claims have this status.
    pub fn count(&self, status: Status) -> usize {
        self.claims.values().filter(|assessment| assessment.status == status).count()
    }
}

impl Report {
    /// Each claim and then each law, with its worst status in any ruleset. The reason names the rulesets that it
    /// is true of, unless that is all of them.
    pub fn overall(&self) -> IndexMap<&str, Assessment> {
        let claims = self
            .claims
            .keys()
            .filter_map(|claim| Some((claim.id(), self.worst(|all| all.claims.get(claim))?)));
        let laws = self.laws.keys().filter_map(|&law| Some((law, self.worst(|all| all.laws.get(law))?)));
        claims.chain(laws).collect()
    }

    fn worst(&self, find: impl Fn(&Assessments) -> Option<&Assessment>) -> Option<Assessment> {
        let found: Vec<(Ruleset, &Assessment)> =
            self.verdicts.iter().filter_map(|(&rules, all)| Some((rules, find(all)?))).collect();
        let Assessment { status, needs, .. } = found.iter().map(|(_, assessment)| *assessment).max()?.clone();
        let mut reasons = IndexMap::<&str, Vec<Ruleset>>::new();
        for (rules, assessment) in found.iter().filter(|(_, assessment)| assessment.status == status) {
            reasons.entry(&assessment.reason).or_default().push(*rules);
        }
        let placed = |(reason, rulesets): (&&str, &Vec<Ruleset>)| match rulesets.len() == found.len() {
            true => (*reason).to_owned(),
            false => format!("{reason} ({})", listed(rulesets)),
        };
        Some(Assessment { status, needs, reason: reasons.iter().map(placed).collect::<Vec<_>>().join("; ") })
    }
}
