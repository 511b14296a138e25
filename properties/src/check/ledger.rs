//! What a run has shown of each claim and law in each ruleset, and the verdicts that follow.

use std::collections::BTreeMap;

use enumset::EnumSet;
use model::claims::{Claim, ClaimSet};
use scene::{Abilities, Case, Ruleset};

use super::Plan;
use super::judge::{Grade, Step};
use crate::compare::evidence::may_report;
use crate::compare::fields::is_reported;
use crate::laws::{self, Law};
use crate::present::text::counted;
use crate::report::Status::{Agrees, Differs, InDoubt, NotChecked};
use crate::report::{Assessment, Assessments};

/// A ledger for each ruleset.
pub struct Ledgers(Vec<Ledger>);

#[derive(Clone, Default)]
struct Ledger {
    /// The claims of the steps that were compared.
    compared: ClaimSet,
    /// The claims of those that the subject declined or failed on.
    refused: ClaimSet,
    /// The first compared step that could have shown each claim to be wrong.
    shown: BTreeMap<Claim, Case>,
    shown_exactly: ClaimSet,
    shown_by_inference: ClaimSet,
    /// How many steps differ under each claim and law.
    faults: BTreeMap<&'static str, u64>,
    doubts: BTreeMap<Claim, String>,
    laws_held: u64,
}

impl Default for Ledgers {
    fn default() -> Self {
        Self(vec![Ledger::default(); Ruleset::ALL.len()])
    }
}

impl Ledgers {
    fn of(&self, rules: Ruleset) -> &Ledger {
        &self.0[rules as usize]
    }

    pub fn add(&mut self, step: &Step) {
        let ledger = &mut self.0[step.scene.rules as usize];
        match step.grade {
            Grade::Exact | Grade::Inferred(_) | Grade::Sampled(_) => ledger.compared |= step.used,
            Grade::Refused(_) => ledger.refused |= step.used,
            Grade::OutsideModel(_) | Grade::LawsOnly => {}
        }
        match step.grade {
            Grade::Exact => ledger.shown_exactly |= step.shown,
            Grade::Inferred(_) => ledger.shown_by_inference |= step.shown,
            _ => {}
        }
        step.shown.iter().for_each(|claim| _ = ledger.shown.entry(claim).or_insert_with(|| step.case()));
        ledger.laws_held |= step.laws_held;

        // Blame picks one claim of a step that differs, and may pick wrongly.
        let mut doubt = |claims: ClaimSet, why: &dyn Fn() -> String| {
            claims.iter().for_each(|claim| _ = ledger.doubts.entry(claim).or_insert_with(why));
        };
        if step.has_failed() {
            doubt(step.used, &|| "the subject failed on a scene that uses it".to_owned());
        }
        for charge in &step.charges {
            match charge.law {
                None => doubt(step.used, &|| format!("a scene that uses it differs under {}", charge.claim)),
                Some(law) => {
                    doubt([charge.claim].into_iter().collect(), &|| format!("the law {law} is broken"))
                }
            }
            *ledger.faults.entry(charge.name()).or_default() += 1;
        }
    }

    /// For each ruleset, the claims that no exact step has yet shown.
    pub fn wanted(&self) -> Vec<ClaimSet> {
        let wanted =
            |ledger: &Ledger| Claim::all().filter(|&claim| !ledger.shown_exactly.contains(claim)).collect();
        self.0.iter().map(wanted).collect()
    }

    /// Whether a step that could show the claim to be wrong was compared, however that came out.
    pub fn was_checked(&self, rules: Ruleset, claim: Claim) -> bool {
        self.of(rules).shown.contains_key(&claim)
    }

    /// The same for a claim or a law, by its name.
    pub fn was_tested(&self, rules: Ruleset, name: &str) -> bool {
        let ledger = self.of(rules);
        let held = laws::all().enumerate().any(|(index, law)| law.name == name && ledger.has_held(index));
        held || ledger.shown.keys().any(|claim| claim.id() == name)
    }

    pub fn differs(&self, rules: Ruleset, name: &str) -> bool {
        self.of(rules).faults.contains_key(name)
    }

    /// Each claim that was checked in a ruleset that it speaks of, with a step that did it.
    pub fn checking_steps(&self) -> impl Iterator<Item = (Ruleset, Claim, &Case)> {
        let of_ruleset = |&rules| self.of(rules).shown.iter().map(move |(&claim, case)| (rules, claim, case));
        Ruleset::ALL.iter().flat_map(of_ruleset).filter(|(rules, claim, _)| claim.standing(*rules).is_some())
    }

    /// The verdicts on whatever the plan covers, and on anything else that differs.
    pub fn assess(
        &self,
        plan: &Plan,
        rulesets: EnumSet<Ruleset>,
        declared: &Abilities,
    ) -> BTreeMap<Ruleset, Assessments> {
        let assess = |rules: Ruleset| {
            let ledger = self.of(rules);
            let is_covered = |claim: Claim| plan.covers(claim.page()) && claim.standing(rules).is_some();
            let claims = Claim::all()
                .filter(|&claim| claim.is_runnable() && is_covered(claim) || self.differs(rules, claim.id()))
                .map(|claim| (claim, ledger.of_claim(claim, declared)));
            let laws = (0..).zip(laws::all());
            let laws = laws
                .filter(|(_, law)| is_covered(law.claim()) || self.differs(rules, law.name))
                .map(|(index, law)| (law.name, ledger.of_law(index, law, declared)));
            (rules, Assessments { claims: claims.collect(), laws: laws.collect() })
        };
        let faulted = Ruleset::ALL.iter().copied().filter(|&rules| !self.of(rules).faults.is_empty());
        rulesets.iter().chain(faulted).map(assess).collect()
    }
}

impl Ledger {
    fn has_held(&self, law: usize) -> bool {
        self.laws_held >> law & 1 == 1
    }

    fn of_claim(&self, claim: Claim, declared: &Abilities) -> Assessment {
        match (self.faults.get(claim.id()), self.doubts.get(&claim)) {
            (Some(&steps), _) => {
                Assessment::new(Differs, format!("its odds are wrong in {}", counted(steps, "scene")))
            }
            _ if !self.shown.contains_key(&claim) => self.of_unchecked(claim, declared),
            (_, Some(doubt)) => Assessment::new(InDoubt, doubt),
            _ if self.shown_exactly.contains(claim) => {
                Assessment::new(Agrees, "a scene that could show it wrong has exactly the right odds")
            }
            _ if self.shown_by_inference.contains(claim) => Assessment::new(
                Agrees,
                "a scene that could show it wrong has the right odds, as they were inferred",
            ),
            _ => Assessment::new(Agrees, "a scene that could show it wrong agrees, as far as samples tell"),
        }
    }

    fn of_unchecked(&self, claim: Claim, declared: &Abilities) -> Assessment {
        let needs = [claim.changes(), claim.keeps()].concat();
        let is_declared =
            |case: Case| declared.actions.is_none_or(|verbs| verbs.contains(case.actions[0].verb()));
        let (compared, refused) = (self.compared.contains(claim), self.refused.contains(claim));
        let wanting = claim.witness().and_then(|mut case| {
            case.scene.rules = declared.rules.and_then(|all| all.iter().next()).unwrap_or(case.scene.rules);
            declared.want_in(&case.scene, &case.actions[0])
        });
        let reason = if !compared && !refused && !claim.witness().is_some_and(is_declared) {
            "the subject does not declare its action"
        } else if let Some(wanting) = wanting.filter(|_| !compared && !refused) {
            let reason = "the subject does not declare its part of the action, or something in its scene";
            return Assessment { needs: vec![wanting], ..Assessment::new(NotChecked, reason) };
        } else if !may_report(&needs, declared.fields.as_deref()) {
            return Assessment {
                needs,
                ..Assessment::new(NotChecked, "the subject reports no field that would show it")
            };
        } else if compared {
            "no scene that was compared could have shown it wrong"
        } else if refused {
            "the subject answered no scene that uses it"
        } else {
            "no scene of this run uses it"
        };
        Assessment::new(NotChecked, reason)
    }

    fn of_law(&self, index: usize, law: &Law, declared: &Abilities) -> Assessment {
        match self.faults.get(law.name) {
            Some(&steps) => Assessment::new(Differs, format!("it is broken in {}", counted(steps, "scene"))),
            None if self.has_held(index) => {
                Assessment::new(Agrees, "it held on every answer that met its premise")
            }
            None if law.can_judge(declared.fields.as_deref()) => {
                Assessment::new(NotChecked, "no answer met its premise")
            }
            None => {
                let missing =
                    law.reads.iter().filter(|field| !is_reported(field, declared.fields.as_deref()));
                let reason = "the subject does not report every field that it reads";
                Assessment {
                    needs: missing.map(ToString::to_string).collect(),
                    ..Assessment::new(NotChecked, reason)
                }
            }
        }
    }
}
