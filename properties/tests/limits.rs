//! The model and the engine refuse the same scenes, for the same limit and in the same words.

mod corners;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use engine::Engine;
use model::Model;
use nh_touchstone_properties::{Plan, generate};
use rayon::prelude::*;
use scene::{Abilities, Case, Effort, Limit, Refusal, Subject, Unsupported, file};

const EFFORT: Effort = Effort { paths: 500, samples: 100, seed: 0 };

/// The limit that both give for the first step, if they refuse it.
fn shared_limit(case: &Case, effort: Effort) -> Option<Limit> {
    let refusal = |subject: &mut dyn Subject| subject.odds(&case.scene, &case.actions[0], effort).err();
    let (models, engines) = (refusal(&mut Model::corrected()), refusal(&mut Engine::default()));
    if models != engines {
        println!("DIFF {:?} | {:?} | {}\n{}END", models, engines, case.actions[0], file::write(case));
        return None;
    }
    assert!(
        models == engines,
        "the model gives {models:?} and the engine {engines:?} for\n{}",
        file::write(case)
    );
    let refusal = models?;
    let limit = refusal.limit().unwrap_or_else(|| panic!("{refusal} names no limit"));
    let is_general = refusal == Unsupported::from(limit).refusal();
    assert_eq!(
        is_general,
        !limit.template().contains('{'),
        "{refusal} has a place for a culprit, and names none"
    );
    Some(limit)
}

/// The limits met in drawn scenes and in strays from them. Each stray strays again, so that causes pile up.
fn limits_met(scenes: u64) -> BTreeSet<Limit> {
    let plan = Plan { scenes, ..Plan::default() };
    let drawn = generate::Supply::new(&plan, Abilities::in_every_ruleset()).flatten();
    let with_strays = |(index, case): (u64, Case)| {
        let mut cases = vec![case];
        (0..3).for_each(|turn| cases.push(generate::stray(cases[turn].clone(), 3 * index + turn as u64)));
        cases
    };
    (0..)
        .zip(drawn)
        .par_bridge()
        .flat_map_iter(with_strays)
        .filter_map(|case| shared_limit(&case, EFFORT))
        .collect()
}

#[test]
fn drawn_and_stray_scenes_get_the_same_limit() {
    let met = limits_met(10_000);
    assert!(met.len() > Limit::ALL.len() / 2, "only {} limits were met", met.len());
}

#[test]
#[ignore = "takes a minute"]
fn many_more_drawn_and_stray_scenes_get_the_same_limit() {
    let met = limits_met(400_000);
    println!(
        "MET {} unmet {:?}",
        met.len(),
        Limit::ALL.iter().filter(|l| !met.contains(l)).collect::<Vec<_>>()
    );
    assert!(met.len() > Limit::ALL.len() * 4 / 5, "only {} limits were met", met.len());
}

#[test]
fn corners_get_the_same_limit() {
    let effort = Effort { paths: 20_000, ..EFFORT };
    assert!(corners::all().par_iter().filter_map(|case| shared_limit(case, effort)).count() > 0);
}

#[test]
fn a_refusal_names_the_thing_and_its_limit() {
    let case =
        file::read("map = '@V'\nactions = [{ do = 'touch', who = 'V' }]\nmonsters.V.species = 'vampire'")
            .unwrap();
    let refusal = Model::corrected().odds(&case.scene, &case.actions[0], EFFORT).unwrap_err();
    assert_eq!(refusal.to_string(), "unsupported: a vampire has no touch attack [no-touch-attack]");
}

#[test]
fn a_limit_is_read_back_from_its_refusal_and_from_no_other() {
    for &limit in Limit::ALL {
        assert_eq!(Unsupported::from(limit).refusal().limit(), Some(limit));
    }
    assert_eq!(Refusal::Unsupported("only webs are ported [so far]".to_owned()).limit(), None);
}

/// The names that follow `Limit::` in the sources under a path.
fn named_under(path: &Path) -> BTreeSet<String> {
    if path.is_dir() {
        return path.read_dir().unwrap().flat_map(|entry| named_under(&entry.unwrap().path())).collect();
    }
    let name = |rest: &str| rest.chars().take_while(char::is_ascii_alphanumeric).collect();
    fs::read_to_string(path).unwrap().split("Limit::").skip(1).map(name).collect()
}

#[test]
fn each_limit_is_given_by_both_sides_or_for_both() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let [model, engine, scene, game] =
        ["model", "impl", "scene", "nethack"].map(|folder| named_under(&root.join(folder).join("src")));
    let is_used = |limit: &&Limit| {
        let name = format!("{limit:?}");
        match limit.topic() {
            "Limits of one subject" => engine.contains(&name) || game.contains(&name),
            _ => scene.contains(&name) || model.contains(&name) && engine.contains(&name),
        }
    };
    let unused: Vec<_> = Limit::ALL.iter().filter(|limit| !is_used(limit)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}
