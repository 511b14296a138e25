//! What one scene can show by itself.

use std::collections::BTreeSet;

use model::Model;
use model::claims::Claim;
use properties::compare::fields::pattern_of;
use properties::compare::{differing_fields, views};
use properties::laws::{self, Trial};
use properties::{Plan, check};
use scene::{Action, Case, Differences, Kind, Odds, Role, Ruleset, Scene, Subject};

use crate::features::{Feature, act, deed};
use crate::probe::{EFFORT, Probe, possibilities};
use properties::compare::effects::masked;
use properties::compare::evidence::Evidence;

/// A kind of thing to show. Each gives its facts as sentences, and the suite has a scene for every sentence.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// A claim, in each of its fields. If it has an erratum, the page's mistake in each field that it spoils.
    Claim(Claim),
    /// That each law has something to say.
    Laws,
    /// The difference between rulesets with this name, in each field that it changes.
    Difference(&'static str),
    /// Each message, each field that each action changes, and each claim that it uses.
    Effects,
    /// That an action turns on the feature with this name: in messages, in the scene, and under each claim that is at stake.
    Feature(String),
}

/// What a step shows of the claims that it uses.
pub fn facts_of_claims(case: Case) -> Vec<String> {
    Probe::by_any_means(case)
        .iter()
        .flat_map(|probe| probe.used.iter().flat_map(|claim| of_claim(probe, claim)))
        .collect()
}

/// Whether a partial ruleset covers no scene that tells this model from the right one, going by so many scenes.
pub fn is_moot(other: &Model, rules: Ruleset, scenes: u64) -> bool {
    let plan = Plan { rules: Some(rules), scenes, seed: 1, fail_fast: true, ..Plan::default() };
    !rules.is_complete() && check(|| other.clone(), &plan).differences.is_empty()
}

impl Topic {
    /// Every topic that a step could have facts of, but for the differences, each of which has its witness.
    pub fn all(probe: &Probe) -> BTreeSet<Self> {
        let features = probe.features().map(|(name, _)| Self::Feature(name.clone()));
        probe.used.iter().map(Self::Claim).chain([Self::Laws, Self::Effects]).chain(features).collect()
    }

    /// The facts of it that a step shows.
    pub fn facts(&self, probe: &Probe) -> Vec<String> {
        match self {
            Self::Claim(claim) if probe.used.contains(*claim) => of_claim(probe, *claim),
            Self::Claim(_) => Vec::new(),
            Self::Difference(name) => {
                let difference = Differences::ALL.iter().find(|difference| difference.name == *name);
                let fields =
                    spoiled_by(Model::overlooking(*difference.expect("it was named from there")), probe);
                fields.map(|field| format!("difference {name}, in {field}")).collect()
            }
            Self::Effects => of_effects(probe),
            _ if !probe.odds.is_exact() => Vec::new(),
            Self::Laws => of_laws(probe),
            Self::Feature(name) => {
                let named = probe.features().filter(|(other, _)| other == name);
                named.flat_map(|(_, feature)| of_feature(probe, feature)).collect()
            }
        }
    }
}

/// The fields in which another reading of the pages differs.
fn spoiled_by(mut model: Model, probe: &Probe) -> impl Iterator<Item = String> + use<> {
    let fields = |odds: Odds| match odds.is_exact() && probe.odds.is_exact() {
        true => probe.fields_at_odds_with(&odds),
        false => {
            let [ours, theirs] = views(&probe.odds, &odds, None);
            differing_fields(&ours, &theirs).iter().map(|name| pattern_of(name)).collect()
        }
    };
    model.odds(&probe.case.scene, &probe.case.actions[0], EFFORT).map(fields).into_iter().flatten()
}

fn of_claim(probe: &Probe, claim: Claim) -> Vec<String> {
    let (scene, action) = (&probe.case.scene, &probe.case.actions[0]);
    let is_shown_in = |field: &&String| {
        let declared = Some(std::slice::from_ref(*field));
        let evidence = Evidence { scene, action, effort: EFFORT, expected: &probe.odds, declared };
        !evidence.shown([claim].into_iter().collect()).is_empty()
    };
    let own = claim.changes().iter().chain(claim.keeps()).filter(is_shown_in);
    let spoiled =
        claim.erratum().into_iter().flat_map(|erratum| spoiled_by(Model::without([erratum]), probe));
    let own = own.map(|field| format!("claim {claim}, in {field}"));
    own.chain(spoiled.map(|field| format!("erratum {claim}, in {field}"))).collect()
}

fn of_laws(probe: &Probe) -> Vec<String> {
    let mut ask = |scene: &Scene, action: &Action| Some(probe.near(Case::new(scene.clone(), *action))?.odds);
    let mut trial =
        Trial { scene: &probe.case.scene, action: probe.case.actions[0], odds: &probe.odds, ask: &mut ask };
    let applying = laws::all().filter(|law| (law.holds)(&mut trial).is_some());
    applying.map(|law| format!("law {}", law.name)).collect()
}

fn of_effects(probe: &Probe) -> Vec<String> {
    let (action, deed) = (probe.case.actions[0], deed(&probe.case));
    let told = |effect: String| match effect.starts_with('"') {
        true => format!("message {}", without_nouns(probe, effect)),
        false => format!("{}: changes {effect}", action.verb()),
    };
    let claims = rules(probe).map(|claim| format!("{deed}: uses {claim}"));
    let item = action.item().map(|item| format!("{}: takes {}", action.verb(), item.kind));
    let way = action.direction().filter(|way| !way.is_compass()).map(|way| format!("{deed}: toward {way}"));
    possibilities(probe.behaviour()).into_iter().map(told).chain(claims).chain(item).chain(way).collect()
}

/// The claims that a step uses, apart from those that are only about a message.
fn rules(probe: &Probe) -> impl Iterator<Item = Claim> {
    probe.used.iter().filter(|claim| claim.changes() != ["messages"] || !claim.keeps().is_empty())
}

/// A message about an item or a part of the body is the same message for any other.
fn without_nouns(probe: &Probe, message: String) -> String {
    let scene = &probe.case.scene;
    let theirs = scene.monsters.values().flat_map(|monster| monster.wearing.iter().chain(&monster.wielding));
    let items =
        scene.hero.inventory().chain(theirs.copied()).chain(scene.floor.iter().map(|lying| lying.item));
    let nouns = |kind: Kind| [kind.noun(scene.hero.role), kind.noun(Role::Tourist), kind.word()];
    let nouns = items.filter(|item| item.kind != Kind::Leash).flat_map(|item| nouns(item.kind));
    let bodies = scene.cast().chain([scene.body()]).map(|body| body.facts());
    let parts = bodies.flat_map(|body| [&body.leg, &body.head, &body.eye, &body.hand].map(String::as_str));
    let message =
        nouns.chain(parts).fold(message, |message, noun| masked(&message, &noun.to_lowercase(), "%"));
    message.replace("an %", "a %")
}

/// The fact that a deed turns on a feature at all.
pub fn turns_on(deed: &str, feature: &str) -> String {
    format!("{deed}: turns on {feature}")
}

/// The facts that an action turns on one in its messages, and in the scene, since a subject may report only either.
pub fn turns_on_in(case: &Case, feature: &Feature) -> [String; 2] {
    let (act, general) = (act(case), in_general(case, feature));
    ["messages", "the scene"].map(|kind| format!("{act}: turns on {general}, in {kind}"))
}

/// Not every item, role or branch need be shown in each field and under each claim, as long as one is.
fn in_general(case: &Case, feature: &Feature) -> String {
    format!("{}.{}", feature.owner.role(case), feature.in_general())
}

fn of_feature(probe: &Probe, feature: &Feature) -> Vec<String> {
    let (act, deed, name) = (act(&probe.case), deed(&probe.case), feature.name(&probe.case));
    let Some(fields) = probe.turns_on(feature) else {
        // A steed or an engulfer cannot be taken away alone, so having one is all that can be shown.
        let is_company = ["riding", "engulfed_by", "stuck_to"].contains(&feature.field.as_str());
        return is_company.then(|| format!("{act}: has {name}")).into_iter().collect();
    };
    if fields.is_empty() {
        return Vec::new();
    }
    let general = in_general(&probe.case, feature);
    let [in_messages, in_the_scene] = turns_on_in(&probe.case, feature);
    let in_kinds =
        fields.iter().map(|field| if field == "messages" { &in_messages } else { &in_the_scene }).cloned();
    let is_at_stake = |claim: &Claim| {
        claim.changes().iter().chain(claim.keeps()).any(|field| field != "messages" && fields.contains(field))
    };
    // Where pages meet, it is hard to say whose claim a feature bears on.
    let pages: BTreeSet<_> = rules(probe).map(Claim::page).collect();
    let at_stake = rules(probe).filter(|claim| pages.len() == 1 && is_at_stake(claim));
    let under_claims = at_stake.map(|claim| format!("{act}: turns on {general}, under {claim}"));
    [turns_on(&deed, &name)].into_iter().chain(in_kinds).chain(under_claims).collect()
}
