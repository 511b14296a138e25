//! The real game, live. Run `touchstone setup nethack`, then `cargo test --test live -- --ignored`.

#![cfg(target_os = "linux")]

mod common;

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use common::*;
use properties::Plan;
use properties::compare::{agree, contrast};
use properties::generate::Supply;
use properties::protocol::{self, Remote};
use rayon::prelude::*;
use scene::{Effort, Subject};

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
    for folder in ["model/src", "nethack/src", "properties/src/generate", "properties/src/pages"] {
        hash_files(Path::new(&path(folder)), &mut source);
    }
    let seed = (source.finish() >> 32).to_string();
    let report =
        touchstone(&["check", "--subject", "nethack", "--scenes", "25000", "--seed", &seed, "--json"])
            .exits(0)
            .json();
    assert!(
        report["exact"].as_u64() >= Some(24_000) && report["unsupported"].as_u64() < Some(200),
        "{report}"
    );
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
    assert_eq!(nethack::start().unwrap().check_facts(), [""; 0]);
}

/// Sampling collapses no roll, so this tests the table of collapsed ones without the model.
#[test]
#[ignore = "needs the real game"]
fn the_games_exact_odds_match_its_own_samples() {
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
            let exact = odds(Effort { paths: 5000, samples: 1, seed: 0 }).filter(|odds| odds.is_exact());
            let Some(exact) = exact else { return false };
            let samples = odds(Effort {
                paths: 0,
                samples: if exact.results().len() == 1 { 100 } else { 2000 },
                seed: 1,
            })
            .unwrap();
            assert!(
                agree(&exact, &samples, None),
                "\n{}\n{}",
                properties::sketch(case),
                contrast(&exact, &samples, None)
            );
            true
        };
        cases.iter().filter(compare).count()
    });
    assert!(compared.sum::<usize>() > 2200);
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
