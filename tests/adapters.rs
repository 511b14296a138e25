//! Subjects in other languages: the examples, the tutorial, and one that is broken in each way.
//! Run them with `cargo test --test adapters -- --ignored`.

#![cfg(unix)]

mod common;

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use common::*;

fn broken(fault: &str, options: &[&str]) -> Ran {
    let script = path("tests/broken.py");
    touchstone(&[&["check", "--scenes", "40"], options, &["--", "python3", &script, fault, "pids"]].concat())
}

#[test]
#[ignore = "needs Python and Node"]
fn both_examples_agree() {
    let check =
        |program, script| touchstone(&["check", "--json", "--", program, &path(script)]).exits(0).json();
    let rule = check("python3", "adapters/example.py");
    assert!(rule["exact"].as_u64() > Some(100) && rule["sampled"] == 0, "{rule}");

    let port = check("node", "adapters/example.mjs");
    let count = |key: &str| port[key].as_u64().unwrap();
    assert!(count("exact") > 500 && count("sampled") == 0, "{port}");
    assert!(count("unsupported") * 20 < count("scenes"), "it declines too many: {port}");
    for claim in ["web/stuck-time", "leash/applying-attaches", "leash/snaps-beyond-five", "touch/liches"] {
        assert_eq!(port["verdicts"]["3.6.7"]["claims"][claim]["verdict"], "agrees", "{claim}");
    }
}

/// The mended game is the example itself, which `both_examples_agree` checks.
#[test]
#[ignore = "needs Node"]
fn the_tutorial_quotes_the_example_and_finds_its_planted_mistake() {
    let [tutorial, game, adapter] = ["docs/tutorial.md", "adapters/game.mjs", "adapters/example.mjs"]
        .map(|name| fs::read_to_string(path(name)).unwrap());
    let listings = |language: &str| -> Vec<&str> {
        tutorial.split("```").filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
    };
    assert!(!listings("js").is_empty());
    for listing in listings("js") {
        assert!(adapter.contains(listing), "the adapter does not have\n{listing}");
    }

    let (right, wrong) = listings("diff")[0].strip_prefix('-').unwrap().split_once('+').unwrap();
    assert!(game.contains(right), "the game does not have\n{right}");
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("adapters");
    fs::create_dir(&copy).unwrap();
    fs::write(copy.join("game.mjs"), game.replace(right, wrong)).unwrap();
    fs::write(copy.join("example.mjs"), &adapter).unwrap();
    let found = touchstone_in(folder.path(), &["check", "--", "node", "adapters/example.mjs"]).exits(1).out;

    // A finding's number and its count of scenes move with each release.
    let (heading, rest) = listings("text")[0].split_once(" (").unwrap();
    for shown in [heading.trim_start_matches(char::is_numeric), rest.trim_start_matches(char::is_numeric)] {
        assert!(found.contains(shown), "the tutorial shows\n{shown}\nbut the output is\n{found}");
    }
}

#[test]
#[ignore = "needs Python"]
fn each_fault_is_named_with_the_last_of_standard_error() {
    for (fault, cause) in [
        ("crashes", "it ended (exit status: 7) without answering"),
        ("hangs", "it gave no answer in 1s"),
        ("prints-noise", "it printed something that is not a reply: Welcome to my port!"),
        ("answers-twice", "it answered one request twice"),
        ("endless-line", "it sent a line of over 64 MB"),
        ("rolls-without-end", "it rolls without end"),
        ("two-ways", "it answered one tape in two ways"),
        ("two-ways-guided", "it answered one tape in two ways"),
        ("hides-values", "it listed a roll without the value that it used"),
        ("one-sample", " samples, and gave 1"),
    ] {
        let out = broken(fault, if fault == "hangs" { &["--timeout", "1"] } else { &[] }).exits(3).out;
        assert!(out.contains(cause) && out.contains("last words"), "{fault}:\n{out}");
        assert_eq!(out.contains("--timeout 1 -- python3"), fault == "hangs", "the replay's timeout:\n{out}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_hello_with_an_unknown_key_is_refused() {
    let error = broken("misspells", &[]).exits(3).err;
    assert!(
        error.contains(
            "unknown key \"feilds\"; the keys are protocol, mode, vocabulary, rules, actions, parts, fields"
        ),
        "{error}"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_run_that_checked_nothing_is_not_a_pass() {
    assert!(broken("declines", &[]).exits(3).out.contains("was not checked"));
}

#[test]
#[ignore = "needs Python"]
fn a_subjects_text_stays_text() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let out = broken("hostile-text", &["--junit", file.path().to_str().unwrap()]).exits(1).out;
    assert!(out.contains("\\u{1b}[2J") && !out.contains(['\x1b', '\0']));
    let xml = fs::read_to_string(file.path()).unwrap();
    let document = roxmltree::Document::parse(&xml).unwrap();
    assert!(
        document.descendants().any(|node| node.text().is_some_and(|text| text.contains("</failure>]]><b>&")))
    );
    assert!(!document.descendants().any(|node| node.has_tag_name("b")));
}

#[test]
#[ignore = "needs Python"]
fn no_child_outlives_a_timeout_or_an_interrupt() {
    for (timeout, code) in [("1", 3), ("600", 130)] {
        let (folder, script) = (tempfile::tempdir().unwrap(), path("tests/broken.py"));
        let arguments =
            ["check", "--scenes", "2", "--timeout", timeout, "--", "python3", &script, "hangs", "pids"];
        let mut run = Command::new(TOUCHSTONE)
            .args(arguments)
            .current_dir(&folder)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        let pids = || fs::read_to_string(folder.path().join("pids")).unwrap_or_default();
        assert!(eventually(|| pids().ends_with('\n')));
        if code == 130 {
            Ran::of(Command::new("kill").args(["-INT", &run.id().to_string()])).exits(0);
        }
        assert_eq!(run.wait().unwrap().code(), Some(code));
        let is_gone = |pid: &str| {
            Ran::of(Command::new("ps").args(["-o", "stat=", "-p", pid]))
                .out
                .trim()
                .chars()
                .next()
                .is_none_or(|state| state == 'Z')
        };
        assert!(eventually(|| pids().split_whitespace().all(is_gone)), "{} live on", pids());
    }
}

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..1000).any(|_| {
        thread::sleep(Duration::from_millis(20));
        holds()
    })
}
