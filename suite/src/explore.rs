//! Looks for facts in many scenes, and keeps the plainest scene for each.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use model::claims::Claim;
use model::witnesses::path_of_difference;
use properties::Plan;
use properties::generate::{Supply, stray, under};
use rayon::prelude::*;
use scene::{Abilities, Case, Difference, Differences, Ruleset, file};

use crate::facts::{Topic, turns_on_in};
use crate::features::{Feature, deed};
use crate::probe::{Cost, Probe};
use crate::stock::Stock;

/// No check draws from this seed unless it is told to.
const SEED: u64 = 0x5017e;
/// A topic is looked into this often among scenes that have the same action and claims.
const LOOKS: u32 = 2;
/// Drawn scenes with more roll paths are passed over. The kept scenes have the rules that need more.
const MOST_PATHS: u64 = 300;

/// The folders whose scenes have rare messages and corners.
const KEPT_SCENES: [&str; 2] = ["snapshots/scenes", "properties/tests/corners"];

/// A step, and the topics to look into there.
pub type Lead = (Probe, Vec<Topic>);

/// A scene that shows a fact.
pub struct Find {
    pub fact: String,
    pub topic: Topic,
    pub case: Case,
    pub cost: Cost,
}

/// For each fact, the plainest scene that shows it. Of equals it has the first, on any number of threads.
#[derive(Default)]
pub struct Best(BTreeMap<String, Find>);

impl Best {
    /// The best of these groups of leads.
    pub fn of(groups: impl ParallelIterator<Item: IntoIterator<Item = Lead>>) -> Self {
        groups
            .map(|leads| leads.into_iter().fold(Self::default(), Self::following))
            .reduce(Self::default, Self::merged)
    }

    fn following(mut self, (probe, topics): Lead) -> Self {
        let cost = probe.cost();
        for topic in topics {
            for fact in topic.facts(&probe) {
                if self.is_bettered_by(&fact, cost) {
                    self.0.insert(
                        fact.clone(),
                        Find { fact, topic: topic.clone(), case: probe.case.clone(), cost },
                    );
                }
            }
        }
        self
    }

    fn is_bettered_by(&self, fact: &str, cost: Cost) -> bool {
        self.0.get(fact).is_none_or(|best| cost < best.cost)
    }

    fn merged(mut self, later: Self) -> Self {
        for (fact, find) in later.0 {
            if self.is_bettered_by(&fact, find.cost) {
                self.0.insert(fact, find);
            }
        }
        self
    }

    /// The finds, topic by topic. Within one, the least plain come first, since they often show the others' facts too.
    pub fn into_finds(self) -> Vec<Find> {
        let mut finds: Vec<Find> = self.0.into_values().collect();
        finds.sort_by(|one, other| (&one.topic, other.cost).cmp(&(&other.topic, one.cost)));
        finds
    }
}

/// Whether every port can be sent it.
fn is_in_the_first_vocabulary(case: &Case) -> bool {
    case.scene.vocabulary(&case.actions[0]) == 1
}

/// The facts of the witnesses and other kept scenes: of those in the first vocabulary, or else of the others.
pub fn of_kept_scenes(rules: Ruleset, in_the_first_vocabulary: bool) -> Best {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let kept = KEPT_SCENES.iter().flat_map(|folder| scenes_under(&root.join(folder))).map(|case| ("", case));
    let known: Vec<(&str, Case)> = model::witnesses::all().chain(kept).collect();
    let lead = |(path, case): (&str, Case)| {
        let case =
            under(rules, case).filter(|case| is_in_the_first_vocabulary(case) == in_the_first_vocabulary)?;
        let probe = Probe::by_any_means(case)?;
        let is_its_witness = |&&difference: &&Difference| path_of_difference(difference) == path;
        let difference =
            Differences::ALL.iter().find(is_its_witness).map(|found| Topic::Difference(found.name));
        let topics = Topic::all(&probe).into_iter().chain(difference).collect();
        Some((probe, topics))
    };
    Best::of(known.into_par_iter().with_max_len(1).map(lead))
}

/// The facts of kept, drawn and stray scenes in the first vocabulary, whose features go into the stock.
pub fn explore(rules: Ruleset, stock: &mut Stock) -> Best {
    let mut best = of_kept_scenes(rules, true);
    let scenes = if rules.is_complete() { 120_000 } else { 1000 };
    let plan = Plan { rules: Some(rules), scenes, seed: SEED, ..Plan::default() };
    let mut looks = BTreeMap::<(String, Vec<Claim>), BTreeMap<Topic, u32>>::new();
    for (batch, cases) in (0..).zip(Supply::new(&plan, Abilities::default())) {
        let with_stray =
            |(index, case): (usize, Case)| [stray(case.clone(), batch << 32 | index as u64), case];
        let cases =
            cases.into_par_iter().enumerate().flat_map_iter(with_stray).filter(is_in_the_first_vocabulary);
        let with_topics = |probe: Probe| (deed(&probe.case), Topic::all(&probe), probe);
        let probes: Vec<_> =
            cases.filter_map(|case| Probe::within(case, MOST_PATHS)).map(with_topics).collect();
        let lead = |(deed, topics, probe): (String, BTreeSet<Topic>, Probe)| {
            probe.features().for_each(|(_, feature)| stock.add(feature, &probe.case.scene));
            // Until an action is seen to turn on a field or an intrinsic, every scene that has it is worth a look.
            let is_unknown = |(_, feature): &&(String, Feature)| {
                !turns_on_in(&probe.case, feature).iter().any(|fact| best.0.contains_key(fact))
            };
            let unknown: Vec<Topic> =
                probe.features().filter(is_unknown).map(|(name, _)| Topic::Feature(name.clone())).collect();
            let looks = looks.entry((deed, probe.used.iter().collect())).or_default();
            let is_fresh = |topic: &Topic| {
                let count = looks.entry(topic.clone()).or_default();
                *count += 1;
                // These seldom take a further run of the model to see.
                matches!(topic, Topic::Laws | Topic::Effects) || *count <= LOOKS || unknown.contains(topic)
            };
            let topics = topics.into_iter().filter(is_fresh).collect();
            (probe, topics)
        };
        let leads: Vec<Lead> = probes.into_iter().map(lead).collect();
        best = best.merged(Best::of(leads.into_par_iter().chunks(256)));
    }
    best
}

/// Every scene file under a path, in the order of their names.
fn scenes_under(path: &Path) -> Vec<Case> {
    let Ok(entries) = fs::read_dir(path) else {
        let read = || file::read(&fs::read_to_string(path).expect("it can be read")).expect("it is a scene");
        return (path.extension() == Some("toml".as_ref())).then(read).into_iter().collect();
    };
    let paths: BTreeSet<_> = entries.map(|entry| entry.expect("it can be listed").path()).collect();
    paths.iter().flat_map(|path| scenes_under(path)).collect()
}
