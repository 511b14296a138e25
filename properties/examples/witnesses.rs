//! Finds a small scene for each claim, difference and topic that has no witness, and for each wording that no snapshot
//! shows.
//!
//! A scene for a wording goes in `snapshots/scenes/PAGE/`, named by the message. Rename it if it pins more than that.
//!
//! Run it from the workspace's root: `cargo run --example witnesses [PAGE]`. With a page, it draws only that page's scenes.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::Path;

use engine::{Message, World};
use model::claims::{Claim, Page};
use model::{Model, witnesses};
use nh_touchstone_properties::generate::Supply;
use nh_touchstone_properties::shrink::{shrink, size};
use nh_touchstone_properties::{Plan, compare};
use rayon::prelude::*;
use scene::{
    Case, Differences, Effort, Kind, Odds, Outcome, Role, Ruleset, Species, Subject, TrapKind, file,
};

const EFFORT: Effort = Effort { paths: 3000, samples: 1, seed: 0 };
/// The smallest of this many scenes is kept.
const CANDIDATES: usize = 8;

const PLACES: [&str; 11] = [
    "flames above",
    "expanse above",
    "stairs",
    "air bubble",
    "sky",
    "water above",
    "rock cavern",
    "floor",
    "ground",
    "fountain",
    "air",
];

fn main() -> Result<(), Box<dyn Error>> {
    let only = std::env::args().nth(1).map(|page| page.parse::<Page>()).transpose()?;
    let plans = Ruleset::ALL.iter().map(|&rules| Plan {
        rules: Some(rules),
        only,
        scenes: if rules.is_complete() { 150_000 } else { 3000 },
        ..Plan::default()
    });
    let plans: Vec<Plan> = plans.collect();
    let drawn =
        plans.iter().flat_map(|plan| Supply::new(plan, scene::Abilities::in_every_ruleset()).flatten());
    let cases: Vec<Case> = drawn.map(|case| Case::new(case.scene, case.actions[0])).collect();

    let reached: Vec<_> = cases
        .par_iter()
        .map(|case| exact_odds(Model::corrected(), case).map(|(_, model)| model.reached))
        .collect();
    let mut shown: Vec<Case> = witnesses::all().map(|(_, case)| case).collect();
    let mut find =
        |path: &str, likely: &mut dyn Iterator<Item = &Case>, shows: &(dyn Fn(&Case) -> bool + Sync)| {
            if witnesses::named(path).is_none() {
                let found = smallest(likely, shows);
                match &found {
                    Some(case) => save(&format!("model/witnesses/{path}.toml"), &file::write(case))?,
                    None => println!("found no scene for {path}"),
                }
                shown.extend(found);
            }
            Ok::<_, std::io::Error>(())
        };
    for claim in Claim::all().filter(|claim| claim.is_runnable()) {
        let likely = cases
            .iter()
            .zip(&reached)
            .filter(|(_, reached)| reached.is_some_and(|claims| claims.contains(claim)));
        find(claim.id(), &mut likely.map(|(case, _)| case), &|case| is_witness(claim, case))?;
    }
    for &difference in Differences::ALL {
        let mut likely = cases.iter().filter(|case| difference.holds_in(case.scene.rules));
        find(&witnesses::path_of_difference(difference), &mut likely, &|case| {
            parts_ways(case, Model::overlooking(difference))
        })?;
    }
    for (rules, topic) in
        Ruleset::ALL.iter().flat_map(|&rules| rules.topics().map(move |topic| (rules, topic)))
    {
        let shows = |case: &Case| case.scene.rules == rules && (topic.admits)(&case.scene, &case.actions[0]);
        find(&witnesses::path_of_topic(rules, topic), &mut cases.iter(), &shows)?;
    }

    for page in Page::ALL {
        // A new page has no folder yet.
        for entry in fs::read_dir(format!("snapshots/scenes/{page}")).into_iter().flatten() {
            shown.push(file::read(&fs::read_to_string(entry?.path())?)?);
        }
    }
    let mut known: BTreeSet<Wording> = shown.iter().flat_map(|case| wordings(case).into_keys()).collect();
    let mut unknown = BTreeMap::<Wording, Vec<&Case>>::new();
    for (case, wordings) in cases.iter().zip(cases.par_iter().map(wordings).collect::<Vec<_>>()) {
        wordings.into_keys().for_each(|wording| unknown.entry(wording).or_default().push(case));
    }
    for (wording, likely) in unknown {
        if known.contains(&wording) {
            continue;
        }
        let Some(case) = smallest(likely.into_iter(), |case| wordings(case).contains_key(&wording)) else {
            println!("found no scene for {wording:?}");
            continue;
        };
        let message = &wordings(&case)[&wording];
        save(
            &path_for(&case, message),
            &format!("# Pins the wording of: {message}\n{}", file::write(&case)),
        )?;
        known.extend(wordings(&case).into_keys());
    }
    Ok(())
}

/// A free name made of the message's words, in the folder of the page whose claims the scene uses most.
fn path_for(case: &Case, message: &str) -> String {
    let reached = exact_odds(Model::corrected(), case).map(|(_, model)| model.reached).unwrap_or_default();
    let uses = |page: &&Page| reached.iter().filter(|claim| claim.page() == **page).count();
    let page = Page::ALL.iter().max_by_key(uses).expect("there are pages");
    let message = message.to_lowercase().replace('\'', "");
    let words: Vec<&str> =
        message.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut stem = format!("snapshots/scenes/{page}/{}", words.join("-"));
    while Path::new(&format!("{stem}.toml")).exists() {
        stem += "-again";
    }
    stem + ".toml"
}

fn exact_odds(mut model: Model, case: &Case) -> Option<(Odds, Model)> {
    Some((model.odds(&case.scene, &case.actions[0], EFFORT).ok().filter(Odds::is_exact)?, model))
}

fn is_witness(claim: Claim, case: &Case) -> bool {
    exact_odds(Model::corrected(), case).is_some_and(|(_, model)| model.reached.contains(claim))
        && claim.erratum().is_none_or(|erratum| parts_ways(case, Model::without([erratum])))
}

/// Whether another model gives other exact odds than the corrected one.
fn parts_ways(case: &Case, other: Model) -> bool {
    let both = exact_odds(Model::corrected(), case).zip(exact_odds(other, case));
    both.is_some_and(|((odds, _), (other, _))| !compare::agree(&odds, &other.project(Outcome::closed), None))
}

/// A message's kind and its choice of words, without the [`is_name`] ones.
type Wording = (&'static str, Vec<String>);

/// Each wording that the engine can give, with one message that has it.
fn wordings(case: &Case) -> BTreeMap<Wording, String> {
    let odds = Odds::of(EFFORT, |dice| {
        let mut world = World::new(&case.scene);
        world.step(case.actions[0], dice).map(|()| {
            let describe = |message: &Message| (message.kind(), format!("{message:?}"), world.text(message));
            world.messages().iter().map(describe).collect::<Vec<_>>()
        })
    });
    let messages: BTreeSet<_> =
        odds.iter().filter(|odds| odds.is_exact()).flat_map(Odds::results).flatten().collect();
    let wording = |(kind, fields, text): &(&'static str, String, String)| {
        let choices = fields.split('"').skip(1).step_by(2).filter(|choice| !is_name(choice));
        let words = choices.flat_map(|choice| choice.split(|c: char| !c.is_ascii_alphanumeric()));
        ((*kind, words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()), text.clone())
    };
    messages.into_iter().map(wording).collect()
}

/// Articles, and the names of items, traps, places and body parts, which come from tables that have tests of their own.
fn is_name(word: &str) -> bool {
    let is_part = |species: Species| {
        [&species.leg, &species.head, &species.eye, &species.hand].iter().any(|part| *part == word)
    };
    ["a", "an", "your"].contains(&word)
        || word.ends_with("ceiling")
        || PLACES.contains(&word)
        || word.parse::<TrapKind>().is_ok()
        || Kind::ALL
            .iter()
            .any(|kind| Role::ALL.iter().any(|&role| [kind.noun(role), kind.plural(role)].contains(&word)))
        || Species::all(Ruleset::V3_6_7).chain(Species::all(Ruleset::V5_0)).any(is_part)
}

fn smallest<'a>(cases: impl Iterator<Item = &'a Case>, shows: impl Fn(&Case) -> bool + Sync) -> Option<Case> {
    let cases: Vec<&Case> = cases.collect();
    let showing =
        cases.chunks(2048).flat_map(|chunk| chunk.par_iter().filter(|case| shows(case)).collect::<Vec<_>>());
    let candidates: Vec<&Case> = showing.copied().take(CANDIDATES).collect();
    let outcomes =
        |case: &Case| exact_odds(Model::corrected(), case).map_or(0, |(odds, _)| odds.results().len());
    candidates
        .par_iter()
        .map(|&case| shrink(case.clone(), &shows))
        .min_by_key(|case| size(case) + 10 * outcomes(case))
}

fn save(path: &str, text: &str) -> std::io::Result<()> {
    println!("wrote {path}");
    fs::create_dir_all(Path::new(path).parent().expect("it is in a folder"))?;
    fs::write(path, text)
}
