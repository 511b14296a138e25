//! The features that scenes have been seen to have, to be tried in others.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use scene::{Case, Hero, Scene, Species, Trap, TrapKind};

use crate::dials::recast;
use crate::facts::Topic;
use crate::features::{Feature, Owner};
use crate::probe::Probe;

/// No number is tried above this.
const MOST: i64 = 110;
/// This many species are remembered for each feature.
const MOST_BEARERS: usize = 5;

/// One feature of each name, by the kind of its owner.
#[derive(Default)]
pub struct Stock(BTreeMap<(&'static str, String, Option<String>), Entry>);

struct Entry {
    /// A number has its least and its most.
    ends: [Feature; 2],
    /// The first species and forms that were seen to have it, unless it is a word or an item.
    bearers: Vec<Species>,
}

fn number(feature: &Feature) -> Option<i64> {
    feature.value()?.as_i64()
}

/// A form bears on any action through these, so one is kept for each way that they can be.
fn senses_of(form: Option<Species>) -> String {
    let hero = Hero { form, ..Hero::default() };
    format!("{:?}", [hero.is_blind(), hero.is_stunned(), hero.floats()])
}

impl Stock {
    pub fn add(&mut self, feature: &Feature, scene: &Scene) {
        let word =
            if feature.field == "form" { Some(senses_of(scene.hero.form)) } else { feature.word.clone() };
        let key = (feature.owner.kind(), feature.field.clone(), word);
        let new = || Entry { ends: [feature.clone(), feature.clone()], bearers: Vec::new() };
        let Entry { ends: [least, most], bearers } = self.0.entry(key).or_insert_with(new);
        if number(feature) < number(least) {
            *least = feature.clone();
        } else if number(feature) > number(most) {
            *most = feature.clone();
        }
        let bearer = match feature.owner {
            Owner::Hero => scene.hero.form,
            Owner::Monster(key) => Some(scene.monsters[&key].species),
            _ => None,
        };
        let is_wanted = |new: &Species| bearers.len() < MOST_BEARERS && !bearers.contains(new);
        bearers.extend(bearer.filter(is_wanted).filter(|_| feature.word.is_none()));
    }

    /// The values to try, if the feature is a number.
    pub fn range(&self, feature: &Feature) -> Option<RangeInclusive<i64>> {
        let [least, most] = &self.0.get(&(feature.owner.kind(), feature.field.clone(), None))?.ends;
        Some(number(least)?.min(0)..=number(most)?.min(MOST))
    }

    /// A scene with each wanted feature in turn given to each part that can have it, wherever that makes a difference.
    /// Each comes with that feature's topic.
    pub fn added_to(&self, base: &Probe, is_wanted: impl Fn(&Feature) -> bool) -> Vec<(Probe, Topic)> {
        let mut found = Vec::new();
        for owner in Owner::all(&base.case.scene) {
            for (_, Entry { ends, bearers }) in self.0.iter().filter(|((kind, ..), _)| *kind == owner.kind())
            {
                let ends = &ends[..if number(&ends[0]).is_some() { 2 } else { 1 }];
                for feature in ends.iter().flat_map(|end| end.given_to(owner, &base.case)).filter(&is_wanted)
                {
                    let cases = with_feature(&base.case, &feature, bearers).into_iter();
                    let differs = |probe: &Probe| !probe.does_as(base) || !probe.says_as(base);
                    for probe in cases.filter_map(|case| base.near(case)).filter(differs) {
                        let topic = Topic::Feature(feature.name(&probe.case));
                        found.push((probe, topic));
                    }
                }
            }
        }
        found
    }
}

/// A case with a feature added, and with a web under a monster that is then trapped. If its owner cannot have it, as most
/// cannot be hidden, it becomes each of these species.
fn with_feature(base: &Case, feature: &Feature, bearers: &[Species]) -> Vec<Case> {
    let Some(mut case) = feature.added_to(base).filter(|case| case != base) else { return Vec::new() };
    let held = case.scene.present().filter(|(_, monster)| monster.trapped).map(|(_, monster)| monster.at);
    let lacking: Vec<_> = held.filter(|&at| case.scene.trap_at(at).is_none()).collect();
    case.scene
        .traps
        .extend(lacking.into_iter().map(|at| Trap { seen: true, ..Trap::new(TrapKind::Web, at) }));
    if bearers.is_empty() || case.validate().is_ok() {
        return vec![case];
    }
    let borne_by = |&species: &Species| {
        let mut case = case.clone();
        match feature.owner {
            Owner::Monster(key) => recast(&mut case, key, species),
            _ => case.scene.hero.form = Some(species),
        }
        case
    };
    bearers.iter().map(borne_by).collect()
}
