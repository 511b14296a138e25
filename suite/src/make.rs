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
use scene::{Case, Ruleset};
use serde_json::json;

use crate::dials::{self, Shown};
use crate::explore::{Best, Find, Lead, explore};
use crate::facts::{Topic, turns_on};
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
        let best = Best::of(bases.par_iter().map(|base| stock.added_to(base, |_| true)));
        maker.choose(best);
        let best =
            Best::of(maker.scenes().into_par_iter().map(|(case, _)| maker.second_features(case, &stock)));
        maker.choose(best);

        let thresholds = maker.scenes().into_par_iter().map(|(case, choice)| match &choice.topic {
            Some(Topic::Feature(name)) => dials::of_number(case, name, &stock),
            _ => Vec::new(),
        });
        maker.take(thresholds.collect());
        maker.take(bases.par_iter().map(dials::of_distances).collect());
        maker.take(bases.par_iter().with_max_len(1).map(dials::of_choices).collect());
        maker
    }

    fn scenes(&self) -> Vec<(&Case, &Choice)> {
        self.chosen.iter().collect()
    }

    /// Some features matter only beside another, as seeing the invisible does. This tries those that its deed is not yet
    /// known to turn on in a chosen scene, if that is quick to run.
    fn second_features(&self, case: &Case, stock: &Stock) -> Vec<Lead> {
        let deed = deed(case);
        let is_unknown = |feature: &Feature| {
            !feature.is_of_an_item() && !self.shown.contains_key(&turns_on(&deed, &feature.name(case)))
        };
        let leads = Probe::within(case.clone(), 100).map(|base| stock.added_to(&base, is_unknown));
        let for_the_feature = |(probe, mut topics): Lead| {
            topics.retain(|topic| matches!(topic, Topic::Feature(_)));
            (probe, topics)
        };
        leads.into_iter().flatten().map(for_the_feature).collect()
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

    /// Whether no chosen scene shows the fact, or only one that is far less plain. A claim or a law gets the plainest there is.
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
