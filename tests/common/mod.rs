//! Runs the binary, in a folder of its own.

#![allow(dead_code, reason = "each test file uses some of it")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use scene::Fraction;
use serde_json::Value;

pub const TOUCHSTONE: &str = env!("CARGO_BIN_EXE_touchstone");

/// A file of the repository.
pub fn path(name: &str) -> String {
    format!("{}/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "\n{}{}", self.out, self.err);
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

pub fn touchstone_in(folder: &Path, arguments: &[&str]) -> Ran {
    Ran::of(Command::new(TOUCHSTONE).args(arguments).current_dir(folder))
}

pub fn touchstone(arguments: &[&str]) -> Ran {
    touchstone_in(tempfile::tempdir().unwrap().path(), arguments)
}

/// The scenes in `scenes/` that have the real game's odds beside them.
fn recorded_scenes() -> Vec<(PathBuf, Value)> {
    let scenes = fs::read_dir(path("scenes")).unwrap().map(|entry| entry.unwrap().path());
    let with_odds = scenes.filter(|path| path.extension().unwrap() == "toml").filter_map(|path| {
        let odds = fs::read_to_string(path.with_extension("expected.json")).ok()?;
        Some((path, serde_json::from_str(&odds).unwrap()))
    });
    with_odds.collect()
}

fn includes(whole: &Value, part: &Value) -> bool {
    match part.as_object() {
        Some(members) => {
            members.iter().all(|(key, member)| key == "probability" || includes(&whole[key], member))
        }
        None => whole == part,
    }
}

/// A recording lists only some fields, so our outcomes that agree on those are added up.
pub fn assert_gives_recorded_odds(subject: &str) {
    let probability = |outcome: &Value| outcome["probability"].as_str().unwrap().parse::<Fraction>().unwrap();
    let scenes = recorded_scenes();
    assert!(scenes.len() >= 10);
    // The installed game is 3.6.7.
    let can_play = |scene: &Path| subject != "nethack" || !scene.to_str().unwrap().ends_with("-5.0.toml");
    for (scene, recorded) in scenes.into_iter().filter(|(scene, _)| can_play(scene)) {
        let ours =
            touchstone(&["odds", scene.to_str().unwrap(), "--json", "--subject", subject]).exits(0).json();
        assert_eq!(ours["exact"], true);
        for outcome in recorded["outcomes"].as_array().unwrap() {
            let alike = ours["outcomes"].as_array().unwrap().iter().filter(|ours| includes(ours, outcome));
            let total: Fraction = alike.map(probability).collect::<Vec<_>>().iter().sum();
            assert_eq!(total, probability(outcome), "{}: {outcome}", scene.display());
        }
    }
}
