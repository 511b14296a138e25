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
    for (program, script) in [("python3", "adapters/example.py"), ("node", "adapters/example.mjs")] {
        let report = touchstone(&["check", "--json", "--", program, &path(script)]).exits(0).json();
        assert!(report["exact"].as_u64() > Some(100) && report["sampled"] == 0, "{script}: {report}");
    }
}

/// The tutorial's own listings, put together, are the adapter.
#[test]
#[ignore = "needs Python"]
fn the_tutorial_finds_its_planted_mistake_and_mends_it() {
    let (tutorial, folder) =
        (fs::read_to_string(path("docs/tutorial.md")).unwrap(), tempfile::tempdir().unwrap());
    let listings: Vec<&str> =
        tutorial.split("```python\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    let [dice, mistaken, step, main, mended] = listings[..] else { panic!("the tutorial has five listings") };
    let check = |rule| {
        fs::write(folder.path().join("adapter.py"), [dice, rule, step, main].join("\n")).unwrap();
        touchstone_in(folder.path(), &["check", "--", "python3", "adapter.py"])
    };
    let found = check(mistaken).exits(1).out;
    let shown = tutorial.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    assert!(found.contains(shown), "the tutorial shows other output than\n{found}");
    check(mended).exits(0);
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
    }
}

#[test]
#[ignore = "needs Python"]
fn a_hello_with_an_unknown_key_is_refused() {
    let error = broken("misspells", &[]).exits(3).err;
    assert!(
        error.contains("unknown key \"feilds\"; the keys are protocol, mode, rules, actions, fields"),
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
