//! What a port's author uses: the protocol in each mode, baselines, JUnit, shards and exports.

mod common;

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use common::*;
use engine::Engine;
use properties::protocol::Run;
use scene::{Action, Effort, Scene, Subject};
use serde_json::{Value, json};

fn claims(report: &Value) -> BTreeSet<String> {
    report["differences"]
        .as_array()
        .unwrap()
        .iter()
        .map(|difference| difference["claim"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn each_mode_passes_the_engine_and_fails_the_pages() {
    for (mode, count) in [("odds", "exact"), ("tape", "exact"), ("guided", "exact"), ("seed", "sampled")] {
        let check = |subject, scenes| {
            touchstone(&[
                "check",
                "--only",
                "web",
                "--scenes",
                scenes,
                "--samples",
                "500",
                "--json",
                "--",
                TOUCHSTONE,
                "serve",
                subject,
                "--mode",
                mode,
            ])
        };
        let report = check("engine", "300").exits(0).json();
        assert!(report[count].as_u64() > Some(280), "{mode}: {report}");
        assert_eq!(report["false_alarm_bound"].as_f64() > Some(0.0), report["sampled"] != 0);
        assert!(!claims(&check("pages", "12").exits(1).json()).is_empty());
    }
}

#[test]
fn a_program_that_is_no_subject_exits_3_and_leaves_a_failing_junit_file() {
    let folder = tempfile::tempdir().unwrap();
    for command in [&[TOUCHSTONE, "--version"][..], &["no-such-program; touch made"]] {
        touchstone_in(folder.path(), &[&["check", "--junit", "out.xml", "--"], command].concat()).exits(3);
        assert!(fs::read_to_string(folder.path().join("out.xml")).unwrap().contains("<error"));
    }
    assert!(!folder.path().join("made").exists());
}

#[test]
fn no_report_replaces_a_file_that_the_command_names() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("adapter.mjs"), "mine").unwrap();
    let commands = [
        &["node", "./adapter.mjs"][..],
        &["node", "--import=adapter.mjs"],
        &["sh", "-c", "exec node adapter.mjs"],
    ];
    let outputs = [&["check", "--html"][..], &["check", "--junit"], &["record", "--source", "a port"]];
    for (output, command) in outputs.into_iter().zip(commands) {
        let ran = touchstone_in(folder.path(), &[output, &["adapter.mjs", "--"], command].concat()).exits(2);
        assert!(ran.err.contains("adapter.mjs is named for two purposes"), "{}", ran.err);
    }
    assert_eq!(fs::read_to_string(folder.path().join("adapter.mjs")).unwrap(), "mine");
}

#[test]
fn a_baseline_accepts_what_it_has_seen_and_tells_what_is_fixed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("known.toml");
    let check = |subject, more: &[&str]| {
        let arguments =
            ["check", "--scenes", "150", "--rules", "3.6.7", "--only", "web", "--subject", subject];
        touchstone_in(folder.path(), &[&arguments[..], &["--baseline", "known.toml"], more].concat())
    };
    assert!(check("pages", &[]).exits(2).err.contains("--update-baseline"));
    check("pages", &["--update-baseline"]).exits(0);
    let stored = fs::read_to_string(&file).unwrap();
    fs::write(&file, format!("\u{feff}{}", stored.replace('\n', "\r\n"))).unwrap();
    assert!(check("pages", &[]).exits(0).out.contains("only as the baseline accepts"));

    let mut document: toml::Table = stored.parse().unwrap();
    document["accepted"]["3.6.7"].as_table_mut().unwrap().remove("web/from-level-seven").unwrap();
    fs::write(&file, document.to_string()).unwrap();
    let out = check("pages", &[]).exits(1).out;
    assert!(
        out.starts_with("pages differs from the model on 1 claim.")
            && out.contains("web/from-level-seven differs")
    );

    let fixed = check("engine", &["--json", "--update-baseline"]).exits(0).json()["fixed"].clone();
    assert!(fixed.as_array().unwrap().contains(&json!("web/stuck-time")), "{fixed}");
    assert!(!fs::read_to_string(&file).unwrap().contains("[accepted."));

    fs::write(&file, "version = 1\ndifferences = ['web/stuck-tim']").unwrap();
    assert!(check("engine", &["--update-baseline"]).exits(2).err.contains("web/stuck-time"));
    assert!(fs::read_to_string(&file).unwrap().contains("stuck-tim'"));
}

#[test]
#[cfg(unix)]
fn an_updated_baseline_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "version = 1\ndifferences = []").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    touchstone(&[
        "check",
        "--scenes",
        "20",
        "--update-baseline",
        "--baseline",
        file.path().to_str().unwrap(),
    ])
    .exits(0);
    assert!(fs::read_to_string(&file).unwrap().starts_with("version = 2"));
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn junit_passes_just_what_agrees_and_fails_just_what_differs() {
    let folder = tempfile::tempdir().unwrap();
    let arguments =
        ["check", "--subject", "pages", "--rules", "5.0", "--scenes", "60", "--json", "--junit", "out.xml"];
    let report = touchstone_in(folder.path(), &arguments).exits(1).json();
    let xml = fs::read_to_string(folder.path().join("out.xml")).unwrap();
    let document = roxmltree::Document::parse(&xml).unwrap();
    let mut met = BTreeSet::new();
    for (name, verdict) in
        ["claims", "laws"].iter().flat_map(|kind| report["verdicts"]["5.0"][kind].as_object().unwrap())
    {
        let case = document.descendants().find(|node| node.attribute("name") == Some(name)).unwrap();
        let mark = case
            .children()
            .map(|node| node.tag_name().name())
            .find(|tag| ["failure", "skipped"].contains(tag));
        met.insert((verdict["verdict"].as_str().unwrap(), mark));
    }
    let skipped = Some("skipped");
    assert_eq!(
        met,
        [("agrees", None), ("differs", Some("failure")), ("in doubt", skipped), ("not checked", skipped)]
            .into()
    );
}

#[test]
#[ignore = "takes several seconds"]
fn four_shards_add_up_to_the_whole_run() {
    let shards = ["1/4", "2/4", "3/4", "4/4"];
    let export = |shard| touchstone(&["export", "--scenes", "801", "--shard", shard]).exits(0).out;
    let sorted = |text: String| {
        let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
        lines.sort();
        lines
    };
    assert!(sorted(shards.map(export).concat()) == sorted(export("1/1")));

    let check = |shard| {
        touchstone(&["check", "--subject", "pages", "--scenes", "201", "--json", "--shard", shard])
            .exits(1)
            .json()
    };
    let (whole, parts) = (check("1/1"), shards.map(check));
    assert_eq!(claims(&whole), parts.iter().flat_map(claims).collect());
    for count in ["scenes", "exact", "steps"] {
        assert_eq!(whole[count], parts.iter().map(|part| part[count].as_u64().unwrap()).sum::<u64>());
    }
    touchstone(&["check", "--shard", "5/4"]).exits(2);
}

#[test]
fn exported_odds_are_the_engines_too() {
    let out = touchstone(&["export", "--scenes", "400"]).exits(0).out;
    assert!(out.lines().count() > 380);
    for line in out.lines() {
        let line: Value = serde_json::from_str(line).unwrap();
        let (scene, action, runs): (Scene, Action, Vec<Run>) =
            serde_json::from_value(json!([line["scene"], line["action"], line["outcomes"]])).unwrap();
        assert_eq!(
            Run::odds(&runs, None, &scene).unwrap(),
            Engine::default().odds(&scene, &action, Effort::THOROUGH).unwrap()
        );
    }
}

#[test]
fn the_published_schema_is_current_and_fits_real_lines() {
    let schema = touchstone(&["schema"]).exits(0).json();
    let published: Value =
        serde_json::from_str(&fs::read_to_string(path("docs/protocol.schema.json")).unwrap()).unwrap();
    assert!(schema == published, "run `touchstone schema > docs/protocol.schema.json`");
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler.add_resource("urn:protocol", schema).unwrap();
    let index = compiler.compile("urn:protocol", &mut schemas).unwrap();

    let mut lines = vec![json!({ "touchstone": 1 })];
    for (id, line) in touchstone(&["export", "--scenes", "200"]).out.lines().enumerate() {
        let line: Value = serde_json::from_str(line).unwrap();
        lines.push(json!({ "id": id, "scene": line["scene"], "action": line["action"], "tapes": [[], [0]], "seeds": [1] }));
    }
    let mut input = tempfile::NamedTempFile::new().unwrap();
    lines.iter().for_each(|line| writeln!(input, "{line}").unwrap());
    let replies = Ran::of(
        Command::new(TOUCHSTONE).args(["serve", "engine"]).stdin(Stdio::from(input.reopen().unwrap())),
    )
    .exits(0)
    .out;
    lines.extend(replies.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    lines.iter().for_each(|line| schemas.validate(line, index).unwrap_or_else(|error| panic!("{error:#}")));
    assert!(schemas.validate(&json!({ "id": 1, "runs": [{ "rolls": [{ "d": 6 }] }] }), index).is_err());
}
