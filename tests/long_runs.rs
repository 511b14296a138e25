//! A long check can be watched, interrupted, and left to run.

#![cfg(unix)]

mod common;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use common::*;
use serde_json::Value;

/// Starts a check that would take an hour, and waits until it says how it is going.
fn under_way(folder: &Path, options: &[&str]) -> Child {
    let mut command = Command::new("nohup");
    command.args([TOUCHSTONE, "check", "--scenes", "9000000", "--only", "web", "--json"]).args(options);
    command.args(["--", TOUCHSTONE, "serve", "pages"]).current_dir(folder);
    let mut run = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_for_progress(&mut run);
    run
}

fn wait_for_progress(run: &mut Child) {
    let mut line = String::new();
    BufReader::new(run.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
    assert!(line.contains(" of 9,000,000 scenes; about "), "{line:?}");
}

fn signal(run: &Child, name: &str) {
    Ran::of(Command::new("kill").args([name, &run.id().to_string()])).exits(0);
}

#[test]
#[ignore = "takes half a minute"]
fn a_piped_run_tells_its_progress_outlives_a_hangup_and_reports_when_interrupted() {
    let folder = tempfile::tempdir().unwrap();
    let mut run =
        under_way(folder.path(), &["--baseline", "known.toml", "--update-baseline", "--junit", "out.xml"]);
    signal(&run, "-HUP");
    wait_for_progress(&mut run);
    signal(&run, "-INT");
    let output = run.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));

    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(report["interrupted"] == true && report["scenes"].as_u64() > Some(100) && report["crashed"] == 0);
    let differences = report["differences"].as_array().unwrap();
    let table = differences.iter().find(|found| found["claim"] == "web/stuck-time").unwrap();
    assert!(
        table["field"] == "hero.stuck_turns" && folder.path().join(table["file"].as_str().unwrap()).exists()
    );
    assert!(fs::read_to_string(folder.path().join("out.xml")).unwrap().contains("was interrupted after"));
    assert!(!folder.path().join("known.toml").exists());
}
