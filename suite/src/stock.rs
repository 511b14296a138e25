//! The features that scenes have been seen to have, to be tried in others.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::explore::Lead;
use crate::facts::Topic;
use crate::features::{Feature, Owner};
use crate::probe::Probe;

/// No number is tried above this.
const MOST: i64 = 110;

/// One feature of each name, by the kind of its owner. A number has its least and its most.
#[derive(Default)]
pub struct Stock(BTreeMap<(&'static str, String, Option<String>), [Feature; 2]>);

fn number(feature: &Feature) -> Option<i64> {
    feature.value()?.as_i64()
}

impl Stock {
    pub fn add(&mut self, feature: &Feature) {
        let key = (feature.owner.kind(), feature.field.clone(), feature.word.clone());
        let [least, most] = self.0.entry(key).or_insert_with(|| [feature.clone(), feature.clone()]);
        if number(feature) < number(least) {
            *least = feature.clone();
        } else if number(feature) > number(most) {
            *most = feature.clone();
        }
    }

    /// The values to try, if the feature is a number.
    pub fn range(&self, feature: &Feature) -> Option<RangeInclusive<i64>> {
        let [least, most] = self.0.get(&(feature.owner.kind(), feature.field.clone(), None))?;
        Some(number(least)?.min(0)..=number(most)?.min(MOST))
    }

    /// A scene with each wanted feature in turn given to each part that can have it, wherever that makes a difference.
    pub fn added_to(&self, base: &Probe, is_wanted: impl Fn(&Feature) -> bool) -> Vec<Lead> {
        let for_owner = |owner: Owner| {
            let of_kind = self.0.iter().filter(move |((kind, ..), _)| *kind == owner.kind());
            let ends = of_kind.flat_map(|(_, ends)| &ends[..if number(&ends[0]).is_some() { 2 } else { 1 }]);
            ends.map(move |feature| feature.given_to(owner))
        };
        let lead = |feature: Feature| {
            let probe = base.near(feature.added_to(&base.case).filter(|case| *case != base.case)?)?;
            let topics = [Topic::Feature(feature.name(&probe.case)), Topic::Effects];
            let topics = probe.used.iter().map(Topic::Claim).chain(topics).collect();
            (!probe.does_as(base)).then_some((probe, topics))
        };
        Owner::all(&base.case.scene).flat_map(for_owner).filter(is_wanted).filter_map(lead).collect()
    }
}
