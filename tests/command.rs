//! The command, as people use it.

mod common;

use std::fs;
use std::process::Command;

use common::*;

#[test]
fn the_engine_and_the_model_give_the_recorded_odds() {
    assert_gives_recorded_odds("engine");
    assert_gives_recorded_odds("model");
}

#[test]
fn check_counts_its_scenes_as_json() {
    let report = touchstone(&["check", "--scenes", "500", "--only", "leash", "--json"]).exits(0).json();
    let count = |key: &str| report[key].as_u64().unwrap();
    assert_eq!((count("scenes"), count("exact") + count("sampled") + count("unsupported")), (500, 500));
    assert_eq!(report["differences"], serde_json::json!([]));
}

#[test]
fn a_difference_is_saved_and_its_command_replays_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("found")).unwrap();
    fs::write(folder.path().join("found/web-stuck-time.toml"), "mine").unwrap();
    let report = touchstone_in(
        folder.path(),
        &["check", "--subject", "pages", "--only", "web", "--rules", "3.4.3", "--scenes", "300"],
    )
    .exits(1);
    assert!(
        report.out.contains("web/stuck-time differs (")
            && report.out.contains("web/tearing-strength differs (")
    );

    let replay = report.out.lines().find(|line| line.contains("web-stuck-time-2.toml")).unwrap();
    let again = touchstone_in(folder.path(), &replay.split_whitespace().skip(1).collect::<Vec<_>>()).exits(1);
    assert!(again.out.contains("web/stuck-time differs (1 scene)"), "{}", again.out);
    assert_eq!(fs::read_to_string(folder.path().join("found/web-stuck-time.toml")).unwrap(), "mine");
}

#[test]
fn claims_have_a_page_a_verdict_and_evidence() {
    let claims = touchstone(&["claims", "--json"]).exits(0).json();
    let table = claims.as_array().unwrap().iter().find(|claim| claim["id"] == "web/stuck-time").unwrap();
    assert_eq!([&table["page"], &table["verdict"], &table["evidence"]], ["web", "wrong", "game-exact"]);
}

#[test]
fn a_bad_scene_file_exits_2_with_its_name_line_and_cause() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("bad.toml"),
        "actions = [{ do = 'spin' }]\n[hero]\nform = \"giant spyder\\u001b[2J\"\n",
    )
    .unwrap();
    for command in [&["odds", "bad.toml"][..], &["check", "--scene", "bad.toml"]] {
        let error = touchstone_in(folder.path(), command).exits(2).err;
        assert!(
            error.starts_with("error: bad.toml:3: hero.form: unknown species") && !error.contains('\x1b'),
            "{error}"
        );
    }
    assert!(touchstone(&["odds", "absent.toml"]).exits(2).err.contains("cannot read absent.toml"));
    touchstone(&["check", "--only", "wands"]).exits(2);
}

#[test]
fn a_missing_or_unfit_game_exits_3_and_says_what_to_do() {
    let package = tempfile::tempdir().unwrap();
    let refusal = || {
        let ran = Ran::of(
            Command::new(TOUCHSTONE)
                .args(["check", "--subject", "nethack"])
                .env("TOUCHSTONE_NLE", package.path()),
        );
        ran.exits(3).err
    };
    assert!(refusal().contains("run `touchstone setup nethack`") || !cfg!(target_os = "linux"));
    if cfg!(target_os = "linux") {
        fs::write(package.path().join("libnethack.so"), "not a library").unwrap();
        fs::write(package.path().join("version.py"), "__version__ = \"1.2.0\"").unwrap();
        assert!(refusal().contains("holds nle 1.2.0"));
        fs::write(package.path().join("version.py"), "__version__ = \"1.3.0\"").unwrap();
        assert!(refusal().contains("cannot be used"));
    }
}

#[test]
fn output_is_plain_when_piped_or_asked_to_be_and_a_closed_pipe_is_quiet() {
    let help = |variable| {
        Ran::of(Command::new(TOUCHSTONE).arg("--help").env("CLICOLOR_FORCE", "1").env(variable, "1")).out
    };
    assert!(help("UNRELATED").contains('\x1b') && !help("NO_COLOR").contains('\x1b'));
    for arguments in [&["claims"][..], &["export", "--scenes", "100000"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(Ran::of(Command::new(TOUCHSTONE).args(arguments).stdout(writer)).exits(0).err, "");
    }
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "PowerShell"] {
        assert!(touchstone(&["completions", shell]).exits(0).out.contains("update-baseline"), "{shell}");
    }
}

#[test]
fn a_report_never_replaces_an_input_or_another_report() {
    let folder = tempfile::tempdir().unwrap();
    let scene = fs::read_to_string(path("scenes/web-strength-10.toml")).unwrap();
    fs::write(folder.path().join("s.toml"), &scene).unwrap();
    for clash in [["--html", "./s.toml", "--junit", "r"], ["--html", "r", "--junit", "r"]] {
        let refusal = touchstone_in(folder.path(), &[&["check", "--scene", "s.toml"][..], &clash].concat());
        assert!(refusal.exits(2).err.contains("named for two purposes"));
    }
    assert_eq!(fs::read_to_string(folder.path().join("s.toml")).unwrap(), scene);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
