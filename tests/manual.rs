//! The manual: its generated pages are current, and the commands that it shows work.

mod common;

use std::fs;

use common::*;

#[test]
fn the_generated_pages_are_current() {
    for command in ["errata", "rulesets", "limits"] {
        let page = format!("docs/{command}.md");
        let current = fs::read_to_string(path(&page)).unwrap() == touchstone(&[command]).exits(0).out;
        assert!(current, "run `touchstone {command} > {page}`");
    }
}

/// The commands in a text: those on lines of their own, and those in backticks. One that has a word in capitals is
/// a pattern.
#[cfg(unix)]
fn commands(text: &str) -> impl Iterator<Item = &str> {
    let alone = text.lines().filter_map(|line| line.trim().split("  ").next());
    let is_pattern =
        |command: &str| command.split(' ').any(|word| word.chars().all(|letter| letter.is_ascii_uppercase()));
    text.split('`').skip(1).step_by(2).chain(alone).filter(move |command| {
        command.starts_with("touchstone ") && !command.contains('\n') && !is_pattern(command)
    })
}

/// They run in order in one folder, each check on fewer scenes. The tutorial and `record` have tests of their own.
#[test]
#[cfg(unix)]
#[ignore = "needs Python, Node and the real game"]
fn the_commands_in_the_manual_and_the_help_work() {
    use std::os::unix::fs::symlink;
    use std::process::Command;

    let folder = tempfile::tempdir().unwrap();
    for (link, target) in [
        ("scenes", "scenes"),
        ("tests", "tests"),
        ("adapters", "adapters"),
        ("adapter.mjs", "adapters/example.mjs"),
    ] {
        symlink(path(target), folder.path().join(link)).unwrap();
    }
    let mut pages: Vec<_> = fs::read_dir(path("docs")).unwrap().map(|entry| entry.unwrap().path()).collect();
    pages.retain(|page| page.extension().unwrap() == "md" && !page.ends_with("tutorial.md"));
    pages.sort();
    let pages =
        [path("README.md").into()].into_iter().chain(pages).map(|page| fs::read_to_string(page).unwrap());
    let helps = [&["--help"][..], &["check", "--help"], &["odds", "--help"], &["completions", "--help"]];
    let texts: Vec<String> = pages.chain(helps.map(|arguments| touchstone(arguments).out)).collect();

    let shown: Vec<&str> =
        texts.iter().flat_map(|text| commands(text)).filter(|command| !command.contains(" record")).collect();
    assert!(shown.len() > 25, "{shown:#?}");
    for command in shown {
        let fewer = if command.contains("--scene") { "check" } else { "check --scenes 1000" };
        let script = command.replacen("check", fewer, 1).replacen("touchstone", "\"$0\"", 1);
        let ran = Ran::of(Command::new("sh").args(["-c", &script, TOUCHSTONE]).current_dir(&folder));
        let differs = command.starts_with("touchstone check") && command.contains("--subject pages");
        assert_eq!(ran.code, i32::from(differs), "{command}\n{}{}", ran.out, ran.err);
    }
}
