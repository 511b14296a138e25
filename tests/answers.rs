//! What a player or a wiki editor asks: `odds` and `explain`.

mod common;

use std::fs;

use common::*;

/// The lines of a command's output, with the padding between columns taken out.
fn lines(command: &str) -> Vec<String> {
    let out = touchstone(&shlex::split(command).unwrap().iter().map(String::as_str).collect::<Vec<_>>())
        .exits(0)
        .out;
    out.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[track_caller]
fn assert_shows(command: &str, wanted: &[&str]) {
    let lines = lines(command);
    for wanted in wanted {
        assert!(lines.iter().any(|line| line.contains(wanted)), "no {wanted:?} in {lines:#?}");
    }
}

#[track_caller]
fn assert_refuses(arguments: &[&str], cause: &str) {
    let error = touchstone(arguments).exits(2).err;
    assert!(error.contains(cause), "{error}");
}

#[test]
fn a_table_has_the_fraction_the_percentage_the_messages_the_changes_and_the_mean() {
    assert_shows(
        "odds",
        &[
            "1/1 100.00% You stumble into a spider web!",
            "hero.stuck_turns = 2 to 5 (1/4 each)",
            "hero.stuck_turns 2 1/4 25.00% 3.5",
        ],
    );
}

#[test]
fn many_outcomes_that_differ_only_in_numbers_are_one_row() {
    assert_shows(
        "odds touch",
        &["1/3 33.33% The gelatinous cube touches you! hero.frozen_turns = 1 to 10, hero.hp = 92 to 98"],
    );
}

#[test]
fn a_sequence_is_followed_to_its_end() {
    assert_shows("odds struggle", &["hero.stuck_turns 0 1/2 50.00% 0.75", "You disentangle yourself."]);
}

#[test]
fn varying_strength_gives_the_web_pages_table_corrected() {
    let rows: Vec<String> =
        lines("odds web --vary hero.strength").into_iter().filter(|line| line.contains("1/1")).collect();
    let ends =
        |row: &String| format!("{}: {}", row.split(" 1/1").next().unwrap(), row.rsplit(' ').next().unwrap());
    assert_eq!(
        rows.iter().map(ends).collect::<Vec<_>>(),
        [
            "3: 8.5",
            "4 to 5: 6.5",
            "6 to 8: 5.5",
            "9 to 11: 3.5",
            "12 to 14: 2.5",
            "15 to 17: 1.5",
            "18 to 18/50: 1",
            "18/51 to 25: 0"
        ]
    );
}

#[test]
fn values_may_be_listed_and_fields_set() {
    assert_shows(
        "odds web --vary 'Hero.Form=owlbear,gray ooze'",
        &["You tear through a web!", "You dissolve a spider web!"],
    );
    assert_shows(
        "odds web --set hero.strength=18/** --set rules=5.0 --show",
        &["rules = \"5.0\"", "strength = \"18/"],
    );
    let sweep = touchstone(&["odds", "web", "--vary", "hero.luck=1..3", "--json"]).exits(0).json();
    assert_eq!(sweep["values"].as_array().unwrap().len(), 3);
}

#[test]
fn a_name_stays_text_in_markdown_and_wikitext() {
    let named = |format| {
        lines(&format!("odds leash --set 'monsters.d.name=<b>|[[x]]*' --format {format}")).join("\n")
    };
    let (markdown, wikitext) = (named("markdown"), named("wikitext"));
    assert!(markdown.starts_with("| odds |") && wikitext.starts_with("{| class=\"wikitable\""));
    assert!(markdown.contains(r"\<b\>\|\[\[x\]\]\* is choked"), "{markdown}");
    assert!(wikitext.contains("<nowiki>&lt;b>|[[x]]* is choked by the leash!</nowiki>"), "{wikitext}");
}

#[test]
fn a_mistyped_key_value_or_name_gets_the_nearest() {
    assert_refuses(&["odds", "--set", "hero.strenght=9"], "the nearest is \"strength\"");
    assert_refuses(&["odds", "--set", "hero.form=owlbaer"], "the nearest is \"owlbear\"");
    assert_refuses(&["odds", "--vary", "hero.lcuk"], "the nearest is \"luck\"");
    assert_refuses(&["odds", "wbe"], "the examples are web");
    assert_refuses(&["explain", "web/stuck-tim"], "the nearest is \"web/stuck-time\"");
}

#[test]
fn a_question_past_a_limit_is_refused() {
    assert_refuses(&["odds", "--vary", "hero.hp=1..999999999"], "1,000");
    assert_refuses(&["odds", "--set", "hero.hp=99999999999999999999"], "hero.hp");
    let file = tempfile::NamedTempFile::new().unwrap();
    let touches = |count| {
        format!(
            "map = '@L'\nactions = [{}]\nhero.hp = 9999\nmonsters.L.species = 'Famine'",
            "{ do = 'touch', who = 'L' },".repeat(count)
        )
    };
    for (text, cause) in [
        (touches(101), "1 to 100 actions"),
        (touches(100), "ask about fewer"),
        ("#".repeat(2 << 20), "over the limit"),
    ] {
        fs::write(&file, text).unwrap();
        assert_refuses(&["odds", file.path().to_str().unwrap()], cause);
    }
}

#[test]
fn a_claim_is_explained_with_its_evidence_and_both_sets_of_odds() {
    assert_shows(
        "explain web/stuck-time",
        &[
            "The rule in 3.6.7",
            "3.6.7 trap.c: dotrap",
            "By strength",
            "Two rows are wrong",
            "3.6.7 wrong game-exact",
            "strength = \"9\"",
            "= 4 to 5 (1/2 each)",
            "= 2 to 5 (1/4 each)",
        ],
    );
}

#[test]
fn every_claim_can_be_explained() {
    use rayon::prelude::*;
    let claims: Vec<_> = model::claims::Claim::all().collect();
    claims
        .par_iter()
        .for_each(|claim| assert!(touchstone(&["explain", claim.id()]).exits(0).out.starts_with(claim.id())));
}
