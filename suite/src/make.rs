//! Chooses the suite's scenes.
//!
//! It looks for facts in many drawn and stray scenes, then in the scenes that it has chosen with a feature or two added,
//! and then by turning each dial of those. A fact that no chosen scene shows gets the plainest scene that does.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use properties::shrink::{crop, shrink};
use properties::suite::Line;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use scene::{Case, Item, Ruleset};
use serde_json::json;

use crate::dials::{self, Shown};
use crate::explore::{Best, Find, Lead, explore, of_kept_scenes};
use crate::facts::{Topic, turns_on, turns_on_in};
use crate::features::{Feature, Owner, act, aim, deed};
use crate::probe::{Cost, Probe};
use crate::stock::Stock;

/// The text of `suite.jsonl`.
pub fn make() -> String {
    Ruleset::ALL.iter().map(|&rules| Maker::for_ruleset(rules).lines()).collect()
}

#[derive(Default)]
struct Maker {
    chosen: IndexMap<Case, Choice>,
    /// Each fact, with the cost of the plainest scene that shows it.
    shown: FxHashMap<String, Cost>,
}

/// Why a scene was chosen.
struct Choice {
    fact: String,
    /// The fact's topic, unless it came from a dial.
    topic: Option<Topic>,
}

impl Maker {
    fn for_ruleset(rules: Ruleset) -> Self {
        let (mut maker, mut stock) = (Self::default(), Stock::default());
        let best = explore(rules, &mut stock);
        maker.choose(best);
        let bases = maker.bases();
        let best = Best::of(bases.par_iter().map(|base| first_features(base, &stock)));
        maker.choose(best);
        let best = Best::of(maker.scenes().into_par_iter().map(|(case, _)| in_hand(case)));
        maker.choose(best);
        // A scene that is chosen for a second feature may have room for a third.
        let mut tried = 0;
        while tried < maker.chosen.len() {
            let best = maker.further_features(tried, &stock);
            tried = maker.chosen.len();
            maker.choose(best);
        }

        let thresholds = maker.scenes().into_par_iter().map(|(case, choice)| match &choice.topic {
            Some(Topic::Feature(name)) => dials::of_number(case, name, &stock),
            _ => Vec::new(),
        });
        maker.take(thresholds.collect());
        maker.take(bases.par_iter().map(dials::of_distances).collect());
        maker.take(bases.par_iter().with_max_len(1).map(dials::of_choices).collect());
        // These come last, so that they never stand in for a scene of the first vocabulary.
        maker.choose(of_kept_scenes(rules, false));
        maker
    }

    fn scenes(&self) -> Vec<(&Case, &Choice)> {
        self.chosen.iter().collect()
    }

    /// Some features matter only beside another, as seeing the invisible does. In each chosen scene from this one on that
    /// is quick to run, it tries those that the deed is not yet known to turn on. Items are too many for that, so one is
    /// tried only if it matters elsewhere, and the action is not known to turn on anything in its field.
    fn further_features(&self, from: usize, stock: &Stock) -> Best {
        let topics: BTreeSet<&Topic> =
            self.chosen.values().filter_map(|choice| choice.topic.as_ref()).collect();
        let leads = |case: &Case| {
            let deed = deed(case);
            let is_wanted = |feature: &Feature| {
                let name = feature.name(case);
                let is_promising = || {
                    !turns_on_in(case, feature).iter().any(|fact| self.shown.contains_key(fact))
                        && topics.contains(&Topic::Feature(name.clone()))
                };
                !self.shown.contains_key(&turns_on(&deed, &name))
                    && (!feature.is_of_an_item() || is_promising())
            };
            let found = Probe::within(case.clone(), 100).map(|base| stock.added_to(&base, is_wanted));
            found.into_iter().flatten().map(|(probe, topic)| (probe, vec![topic]))
        };
        // Where one feature matters, another may do in its place, as a form with no eyes does for blindness.
        let with_and_without = |&(case, choice): &(&Case, &Choice)| {
            let is_its_own = |feature: &Feature| choice.topic == Some(Topic::Feature(feature.name(case)));
            let own = Feature::all(&case.scene).into_iter().find(is_its_own);
            let cases = [case.clone()].into_iter().chain(own.and_then(|feature| feature.taken_from(case)));
            cases.flat_map(|case| leads(&case).collect::<Vec<_>>()).collect::<Vec<_>>()
        };
        Best::of(self.scenes()[from..].par_iter().map(with_and_without))
    }

    /// Gives each fact that is not yet shown a scene, shrunk as far as it will go.
    fn choose(&mut self, best: Best) {
        let mut wanted = best.into_finds().into_iter().peekable();
        while wanted.peek().is_some() {
            // A scene often shows the next facts too, so few are worked on at once.
            let group: Vec<Find> = wanted.by_ref().filter(|find| self.lacks(find)).take(8).collect();
            for (find, facts) in group.into_par_iter().map(plainest).collect::<Vec<_>>() {
                if self.lacks(&find) {
                    for fact in facts {
                        self.shown
                            .entry(fact)
                            .and_modify(|cost| *cost = find.cost.min(*cost))
                            .or_insert(find.cost);
                    }
                    self.chosen
                        .entry(find.case)
                        .or_insert(Choice { fact: find.fact, topic: Some(find.topic) });
                }
            }
        }
    }

    /// Whether no chosen scene shows the fact, or only one that is far less plain. A claim or a law gets the plainest
    /// there is.
    fn lacks(&self, find: &Find) -> bool {
        let slack = if matches!(find.topic, Topic::Claim(_) | Topic::Laws) { 0 } else { 5 };
        self.shown.get(&find.fact).is_none_or(|shown| shown.0 > find.cost.0 + slack)
    }

    /// Takes the first scenes of each fact as they are, starting with those that show the most.
    fn take(&mut self, found: Vec<Vec<Shown>>) {
        let (mut found, mut shown) = (found.into_iter().flatten().collect::<Vec<_>>(), FxHashSet::default());
        found.sort_by_key(|found| std::cmp::Reverse(found.facts.len()));
        for Shown { mut facts, cases } in found {
            facts.retain(|fact| shown.insert(fact.clone()));
            for (case, fact) in cases.into_iter().zip(facts.iter().take(1).cycle()) {
                self.chosen.entry(case).or_insert(Choice { fact: fact.clone(), topic: None });
            }
        }
    }

    /// Few and plain scenes that between them have each claim in each action, with each part that a monster plays
    /// and each trap that is known beforehand.
    fn bases(&self) -> Vec<Probe> {
        let mut probes: Vec<Probe> =
            self.scenes().into_par_iter().filter_map(|(case, _)| Probe::new(case.clone())).collect();
        probes.sort_by_cached_key(Probe::cost);
        let mut met = BTreeSet::new();
        probes.retain(|probe| {
            let (deed, before) = (deed(&probe.case), met.len());
            met.extend(probe.used.iter().map(|claim| (act(&probe.case), claim.id())));
            met.extend(Owner::all(&probe.case.scene).map(|owner| (deed.clone(), owner.role(&probe.case))));
            let known_trap = probe.case.scene.trap_at(aim(&probe.case)).filter(|trap| trap.seen);
            met.extend(known_trap.map(|trap| (deed, trap.kind.word())));
            met.len() > before
        });
        probes
    }

    fn lines(self) -> String {
        let line = |(case, choice): (&Case, &Choice)| {
            let Probe { case, used, .. } = cropped(case);
            (Line::new(&case, &choice.fact, used.iter().map(|claim| claim.page()).collect()), case)
        };
        let mut lines: Vec<_> = self.scenes().into_par_iter().map(line).collect();
        lines.sort_by_key(|(line, _)| (!line.is_for_a_claim(), line.shows.clone()));
        let mut distinct = FxHashSet::default();
        lines
            .iter()
            .filter(|(_, case)| distinct.insert(case))
            .map(|(line, _)| json!(line).to_string() + "\n")
            .collect()
    }
}

/// A scene with each feature in turn, to be looked into for that feature, its claims and its effects.
fn first_features(base: &Probe, stock: &Stock) -> Vec<Lead> {
    let lead = |(probe, feature): (Probe, Topic)| {
        let topics = probe.used.iter().map(Topic::Claim).chain([feature, Topic::Effects]).collect();
        (probe, topics)
    };
    stock.added_to(base, |_| true).into_iter().map(lead).collect()
}

/// A scene with its action's item wielded: alone, and with others in the pack that a port could take for it.
fn in_hand(case: &Case) -> Vec<Lead> {
    let Some(item) = case.actions[0].item() else { return Vec::new() };
    let plain = Item::new(item.kind);
    let lead = |others: &[Item]| {
        let mut case = case.clone();
        let hero = &mut case.scene.hero;
        hero.carrying.retain(|carried| *carried != item);
        hero.carrying.extend(others);
        hero.wielding = Some(item);
        let probe = Probe::new(case)?;
        let wielded = probe.features().filter(|(_, feature)| feature.slot(&probe.case) == "hero.wielding");
        let topics = wielded.map(|(name, _)| Topic::Feature(name.clone())).collect();
        Some((probe, topics))
    };
    [&[][..], &[plain], &[plain, item]].into_iter().filter_map(lead).collect()
}

/// The find in a scene with nothing to spare, and all that this scene shows. Its map stays whole, for the dials.
fn plainest(find: Find) -> (Find, Vec<String>) {
    let size = |case: &Case| (case.scene.map.width(), case.scene.map.height());
    let shows = |other: &Case| {
        size(other) == size(&find.case)
            && Probe::by_any_means(other.clone())
                .is_some_and(|probe| find.topic.facts(&probe).contains(&find.fact))
    };
    let probe = Probe::by_any_means(shrink(find.case.clone(), shows)).expect("it shows a fact");
    let mut topics = Topic::all(&probe);
    topics.insert(find.topic.clone());
    let facts = topics.iter().flat_map(|topic| topic.facts(&probe)).collect();
    (Find { cost: probe.cost(), case: probe.case, ..find }, facts)
}

/// A scene with its map cut down as far as leaves the step as it was.
fn cropped(case: &Case) -> Probe {
    let whole = Probe::by_any_means(case.clone()).expect("a chosen scene has odds");
    let mut smaller = (1..=3).filter_map(|margin| Probe::by_any_means(crop(case, margin)?));
    smaller.find(|other| other.does_as(&whole)).unwrap_or(whole)
}
