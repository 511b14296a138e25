//! The real game, live. Run `touchstone setup nethack` and `.ci/debian-game target/debian-game`, then
//! `cargo test --test live -- --ignored`.

#![cfg(target_os = "linux")]

mod common;

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use common::*;
use properties::Plan;
use properties::compare::{agree, contrasts};
use properties::generate::Supply;
use properties::protocol::{self, Remote};
use rayon::prelude::*;
use scene::{Effort, Subject};

const DEBIAN: &str = "target/debian-game";

#[test]
#[ignore = "needs the real game"]
fn the_game_gives_the_recorded_odds() {
    assert_gives_recorded_odds("nethack");
}

#[test]
#[ignore = "needs the real game"]
fn the_game_agrees_on_fresh_scenes() {
    // Each change to either side, or to the generators, draws new scenes. The same code always draws the same ones.
    let mut source = DefaultHasher::new();
    for folder in ["model/src", "nethack/src", "infer/src", "properties/src/generate", "properties/src/pages"]
    {
        hash_files(Path::new(&path(folder)), &mut source);
    }
    let seed = (source.finish() >> 32).to_string();
    let report =
        touchstone(&["check", "--subject", "nethack", "--scenes", "25000", "--seed", &seed, "--json"])
            .exits(0)
            .json();
    assert!(worked_out(&report) >= 24_000 && report["unsupported"].as_u64() < Some(200), "{report}");
}

#[test]
#[ignore = "needs the real game"]
fn the_game_agrees_on_stray_scenes() {
    let report = touchstone(&["check", "--subject", "nethack", "--strays", "--scenes", "4000", "--json"])
        .exits(0)
        .json();
    assert!(worked_out(&report) >= 2000, "{report}");
}

#[test]
#[ignore = "needs the real game"]
fn a_ring_of_protection_leaves_the_scenes_armour_class_in_force() {
    let ring = ["--set", "hero.ac=-23", "--set", "hero.wearing=+7 ring of protection", "--show"];
    let scene = tempfile::NamedTempFile::new().unwrap();
    fs::write(&scene, touchstone(&[&["odds", "touch"][..], &ring].concat()).exits(0).out).unwrap();
    touchstone(&["check", "--subject", "nethack", "--scene", scene.path().to_str().unwrap()]).exits(0);
}

/// How many scenes were exact or inferred.
fn worked_out(report: &serde_json::Value) -> u64 {
    ["exact", "inferred"].iter().filter_map(|grade| report[grade].as_u64()).sum()
}

#[test]
#[ignore = "needs Debian's game"]
fn debians_build_agrees_with_no_fact_of_its_own() {
    let report = touchstone(&["check", "--game", &path(DEBIAN), "--json"]).exits(0).json();
    assert!(worked_out(&report) >= 9700 && report["declared"]["other_facts"].is_null(), "{report}");
}

#[test]
#[ignore = "needs Debian's game"]
fn a_build_gives_odds_that_say_when_they_are_inferred() {
    let odds =
        |subject: &[&str]| touchstone(&[&["odds", "touch", "--json"], subject].concat()).exits(0).json();
    let shares = |odds: &serde_json::Value| {
        let outcomes = odds["outcomes"].as_array().unwrap().iter().map(ToString::to_string);
        outcomes.collect::<std::collections::BTreeSet<_>>()
    };
    let (ours, games) = (odds(&[]), odds(&["--game", &path(DEBIAN)]));
    assert_eq!(shares(&ours), shares(&games));
    assert_eq!(games["exact"], games["inferred"].is_null());
}

#[test]
#[ignore = "needs the real game, and Debian's"]
fn a_build_that_cannot_be_used_exits_3_with_what_is_missing() {
    let folder = tempfile::tempdir().unwrap();
    let (build, library) = (folder.path().to_str().unwrap(), folder.path().join("libnethack.so"));
    let assert_lacks = |what: &str| {
        let ran = touchstone(&["check", "--game", build]).exits(3);
        assert!(ran.err.contains(what), "{}", ran.err);
    };
    let debians_without = |sections: &str| {
        let debians = path(DEBIAN) + "/src/libnethack.so";
        Ran::of(Command::new("objcopy").args([sections, &debians]).arg(&library)).exits(0);
    };
    assert_lacks("it has no src/libnethack.so");
    fs::write(&library, "a program").unwrap();
    assert_lacks("it has no folder dat");
    fs::create_dir(folder.path().join("dat")).unwrap();
    assert_lacks("it is not a 64-bit Linux shared library");
    debians_without("--strip-debug");
    assert_lacks("it has no debug information");
    debians_without("--remove-section=.debug_macro");
    assert_lacks("constants, which need -g3: ");
    debians_without("--compress-debug-sections");
    assert_lacks("the game reported an error");
}

/// The game is then an outside command like any other, whose rolls are steered through tapes.
#[test]
#[ignore = "needs the real game"]
fn the_game_agrees_in_the_guided_mode() {
    let command = [TOUCHSTONE, "serve", "nethack", "--mode", "guided"];
    let report =
        touchstone(&[&["check", "--scenes", "600", "--json", "--"], &command[..]].concat()).exits(0).json();
    assert!(worked_out(&report) >= 570 && report["inferred"].as_u64() > Some(100), "{report}");
}

#[test]
#[ignore = "needs pip"]
fn setup_works_whatever_pip_is_told_of_pythons_own_packages() {
    let cache = tempfile::tempdir().unwrap();
    let mut setup = Command::new(TOUCHSTONE);
    setup.args(["setup", "nethack"]).env("XDG_CACHE_HOME", cache.path()).env_remove("TOUCHSTONE_NLE");
    Ran::of(setup.envs([("PIP_USER", "1"), ("PIP_REQUIRE_VIRTUALENV", "true")])).exits(0);
    assert!(cache.path().join("touchstone/nle-1.3.0/libnethack.so").is_file());
}

#[test]
#[ignore = "needs the real game"]
fn the_corpus_is_current() {
    touchstone(&["record", "--check", &path("corpus/3.6.7.jsonl.gz")]).exits(0);
}

#[test]
#[ignore = "needs the real game"]
fn every_species_and_item_is_as_the_games_own_table_has_it() {
    assert_eq!(nethack::start(None, None).unwrap().abilities().other_facts, [""; 0]);
}

/// This tests the inference without the model, on rolls that nobody made up for it.
#[test]
#[ignore = "needs the real game"]
fn the_games_inferred_odds_match_its_own_samples() {
    let words = [TOUCHSTONE, "serve", "nethack"].map(Into::into).to_vec();
    let start = || {
        Remote::start(&protocol::Command { words: words.clone(), timeout: Duration::from_secs(600) }).unwrap()
    };
    let plan = Plan { scenes: 2400, seed: 5, ..Plan::default() };
    let cases: Vec<_> = Supply::new(&plan, start().declares()).flatten().collect();
    let compared = cases.par_chunks(200).map(|cases| {
        let mut game = start();
        let compare = |case: &&scene::Case| {
            let mut odds = |effort| game.odds(&case.scene, &case.actions[0], effort).ok();
            let inferred = odds(plan.effort()).filter(|odds| odds.inferred.is_some());
            let Some(inferred) = inferred else { return false };
            let samples = odds(Effort {
                paths: 0,
                samples: if inferred.results().len() == 1 { 100 } else { 2000 },
                seed: 1,
            })
            .unwrap();
            assert!(
                agree(&inferred, &samples, None),
                "\n{}\n{}",
                properties::sketch(case),
                contrasts(&inferred, &samples, None).iter().map(ToString::to_string).collect::<String>()
            );
            true
        };
        cases.iter().filter(compare).count()
    });
    assert!(compared.sum::<usize>() > 600);
}

#[test]
#[ignore = "needs the real game"]
fn killing_a_game_in_mid_run_costs_one_scene() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = ["check", "--subject", "nethack", "--scenes", "4000", "--json"];
    let run =
        Command::new(TOUCHSTONE).args(arguments).current_dir(&folder).stdout(Stdio::piped()).spawn().unwrap();
    // A game that has written this often is well into its scenes.
    let is_busy = |pid: &String| {
        let io = fs::read_to_string(format!("/proc/{pid}/io")).unwrap_or_default();
        io.lines().find_map(|line| line.strip_prefix("syscw: ")?.parse::<u32>().ok()) > Some(300)
    };
    let busy_game = || {
        thread::sleep(Duration::from_millis(10));
        let children = Ran::of(Command::new("pgrep").args(["-P", &run.id().to_string()])).out;
        children.lines().map(str::to_owned).find(is_busy)
    };
    let victim = (0..3000).find_map(|_| busy_game()).expect("a game gets under way");
    Ran::of(Command::new("kill").args(["-9", &victim])).exits(0);

    let output = run.wait_with_output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (output.status.code(), &report["scenes"], &report["crashed"]),
        (Some(3), &4000.into(), &1.into())
    );
    assert!(report["refusals"].to_string().contains("SIGKILL"), "{}", report["refusals"]);
}

fn hash_files(path: &Path, hasher: &mut DefaultHasher) {
    if path.is_file() {
        return hasher.write(&std::fs::read(path).unwrap());
    }
    let mut entries: Vec<_> = path.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    entries.sort();
    entries.iter().for_each(|entry| hash_files(entry, hasher));
}
