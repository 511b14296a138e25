//! `odds --repeat`, `--until` and `--ask`, and files with more histories than can be listed.

mod common;

use std::fs;

use common::*;
use scene::Fraction;
use serde_json::{Value, json};

const COCKATRICE: &str = "touch-cockatrice";
const DOG: &str = "web-dog-struggles";

fn odds(scene: &str, options: &str) -> Ran {
    let words = shlex::split(options).unwrap();
    let file = path(&format!("scenes/{scene}.toml"));
    touchstone(&["odds", &file].into_iter().chain(words.iter().map(String::as_str)).collect::<Vec<_>>())
}

fn exact(scene: &str, options: &str) -> Value {
    let answer = odds(scene, &format!("{options} --json")).exits(0).json();
    assert_eq!((&answer["exact"], share(&answer, |_| true)), (&json!(true), Fraction::ONE));
    answer
}

fn lines(scene: &str, options: &str) -> Vec<String> {
    let out = odds(scene, options).exits(0).out;
    out.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

fn fraction(value: &Value) -> Fraction {
    value.as_str().unwrap().parse().unwrap()
}

fn share(answer: &Value, holds: impl Fn(&Value) -> bool) -> Fraction {
    let outcomes = answer["outcomes"].as_array().unwrap().iter().filter(|outcome| holds(outcome));
    outcomes.map(|outcome| fraction(&outcome["probability"])).collect::<Vec<_>>().iter().sum()
}

fn power(base: &str, exponent: u32) -> Fraction {
    (0..exponent).fold(Fraction::ONE, |product, _| &product * &base.parse().unwrap())
}

fn is_stoning(outcome: &Value) -> bool {
    outcome["scene"]["hero"]["stoning"] == true
}

#[test]
fn stoning_starts_in_19_rounds_of_1260() {
    for subject in ["engine", "model"] {
        let answer = exact(COCKATRICE, &format!("--repeat 100 --ask hero.stoning --subject {subject}"));
        assert_eq!(share(&answer, is_stoning), power("1241/1260", 100).complement());
        assert_eq!(answer["outcomes"][1]["scene"].as_object().unwrap().len(), 1);
    }
    let within = exact(COCKATRICE, "--repeat 25 --until hero.stoning=true");
    assert_eq!(fraction(&within["until"]["unmet"]), power("1241/1260", 25));
    let ever = exact(COCKATRICE, "--until Hero.Stoning=TRUE");
    assert_eq!((&ever["until"]["met"], &ever["until"]["mean_tries"]), (&json!("1/1"), &json!("1260/19")));
}

#[test]
fn the_answer_comes_first_and_says_that_no_timer_runs() {
    let told = lines(DOG, "--until d.trapped=false");
    assert_eq!(told[..2], ["d.trapped = false odds percent mean tries", "sooner or later 1/1 100.00% 40"]);
    assert!(told.last().unwrap().starts_with("No timer runs"));
    let told = lines(DOG, "--until d.trapped=false --repeat 2 --format markdown");
    assert_eq!(told[2], "| within 2 tries | 79/1600 | 4.94% | 1.49 (118/79) |");
}

#[test]
fn a_goal_that_cannot_be_met_has_no_mean() {
    let answer = exact(COCKATRICE, "--until hero.stoning=true --set 'hero.intrinsics=stoning resistance'");
    assert_eq!((&answer["until"]["unmet"], &answer["until"]["mean_tries"]), (&json!("1/1"), &Value::Null));
    let wanders = exact("web-strength-10", "--until hero.luck=5 --ask hero.at --set hero.stunned=true");
    assert_eq!(
        (&wanders["until"]["unmet"], share(&wanders, |end| end["open"] != json!([]))),
        (&json!("1/1"), Fraction::ONE)
    );
}

#[test]
fn a_try_is_all_the_actions_and_the_goal_is_checked_after_each() {
    // The step in and three struggles are the first try, and free a hero who is stuck for two or three turns of 2 to 5.
    let answer = exact("web-three-tries", "--until hero.stuck_turns=0");
    assert_eq!(answer["until"]["mean_tries"], "3/2");
}

#[test]
fn a_trap_is_named_by_its_square_or_its_place_in_the_list() {
    for field in ["traps.0.seen", "traps.2,1.seen"] {
        let answer = exact("web-three-tries", &format!("--ask {field}"));
        assert_eq!(answer["outcomes"][0]["scene"], json!({ "traps": [{ "at": [2, 1], "seen": true }] }));
    }
}

#[test]
fn a_few_repeats_keep_their_messages() {
    let touch = "{ do = 'touch', who = 'c' }";
    let listed = exact(COCKATRICE, &format!("--set \"actions=[{touch}, {touch}]\""));
    assert_eq!((exact(COCKATRICE, "--repeat 2"), &listed["left_out"]), (listed.clone(), &json!([])));
}

#[test]
fn too_many_histories_lose_their_messages_and_say_so() {
    let touches = format!("--set \"actions=[{}]\"", "{ do = 'touch', who = 'c' },".repeat(10));
    let answer = exact(COCKATRICE, &touches);
    assert_eq!(
        (share(&answer, is_stoning), &answer["left_out"]),
        (power("1241/1260", 10).complement(), &json!(["messages"]))
    );
    assert!(lines(COCKATRICE, &touches).iter().any(|line| line.starts_with("This leaves out messages")));
}

#[test]
fn thirty_moves_through_webs_are_exact() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let moves = "{ do = 'move', toward = 'east' },".repeat(30);
    fs::write(&file, format!("map = '@{}'\nactions = [{moves}]\nhero.strength = 15", "\"".repeat(31)))
        .unwrap();
    let answer = touchstone(&["odds", file.path().to_str().unwrap(), "--json"]).exits(0).json();
    // Only a hero who is stuck for one turn in each web gets through fifteen.
    let is_furthest =
        |end: &Value| end["scene"]["hero"]["at"][0] == 15 && end["scene"]["hero"]["stuck_turns"] == 0;
    assert_eq!((&answer["exact"], share(&answer, is_furthest)), (&json!(true), power("1/2", 15)));
}

#[test]
fn deaths_rounds_are_exact_at_any_armour_class() {
    let death = "--set monsters.c.species=Death";
    let unhurt = |answer: &Value| share(answer, |end| end["scene"]["hero"]["hp"] == 120);
    // Each touch fails one time in four, and at this armour class none misses.
    assert_eq!(unhurt(&exact(COCKATRICE, &format!("{death} --repeat 10 --ask hero.hp"))), power("1/4", 20));
    let whole = exact(COCKATRICE, &format!("{death} --set hero.ac=-40"));
    assert_eq!(
        unhurt(&whole),
        unhurt(&exact(COCKATRICE, &format!("{death} --set hero.ac=-40 --ask hero.hp")))
    );

    let three = exact(COCKATRICE, &format!("{death} --repeat 3"));
    assert_eq!((unhurt(&three), &three["left_out"]), (power("1/4", 6), &json!(["messages", "hero.max_hp"])));
    assert_eq!(three["outcomes"][0]["scene"]["hero"].get("max_hp"), None);
}

#[test]
fn a_branch_that_stops_at_an_open_field_is_neither_yes_nor_no() {
    // A valkyrie's seventh level brings speed, and what losing it does is on no page.
    let wraith = "--set monsters.c.species=wraith --set hero.level=7 --repeat 2";
    let first = exact(COCKATRICE, "--set monsters.c.species=wraith --set hero.level=7 --ask hero.level");
    let drained = share(&first, |end| end["scene"]["hero"]["level"] == 6);
    let answer = exact(COCKATRICE, &format!("{wraith} --until hero.level=5"));
    assert_eq!(
        (&answer["until"]["met"], fraction(&answer["until"]["open"])),
        (&json!("0/1"), drained.clone())
    );
    let answer = exact(COCKATRICE, &format!("{wraith} --ask hero.level"));
    assert_eq!(
        share(&answer, |end| end["open"] == json!(["hero.level"]) && end["scene"] == json!({})),
        drained
    );
    assert!(drained > Fraction::ZERO);
    assert!(
        lines(COCKATRICE, &format!("{wraith} --ask hero.level"))
            .iter()
            .any(|line| line.starts_with("ability-lost"))
    );
}

#[test]
fn open_messages_stop_nothing() {
    let devil = "--set rules=5.0 --set 'monsters.c.species=ice devil' --set hero.fast=true --repeat 5 --ask hero.fast";
    let summons = exact(COCKATRICE, "--set rules=5.0 --set 'monsters.c.species=ice devil'");
    assert_eq!(share(&summons, |end| end["open"] == json!(["messages"])), power("1/16", 1));
    assert_eq!(share(&exact(COCKATRICE, devil), |end| end["open"] == json!([])), Fraction::ONE);
}

#[test]
fn a_sweep_asks_the_question_for_each_value_and_says_what_it_covered() {
    let told = lines(COCKATRICE, "--until hero.stoning=true --vary place.new_moon");
    assert!(told[1].ends_with("66.32 (1260/19)") && told[2].ends_with("6.63 (126/19)"), "{told:#?}");
    let told = lines(COCKATRICE, "--ask hero.stoning --vary hero.ac").join("\n");
    assert!(told.contains("\n-99 ") && told.contains(" to 99 ") && !told.contains("covers only"), "{told}");
    assert!(
        lines(DOG, "--vary hero.nutrition").iter().any(|line| line.starts_with("This covers only 0 to 130"))
    );
}

#[test]
fn a_bad_or_boundless_question_is_refused_with_its_cause() {
    for (options, cause) in [
        ("--repeat 0", "from 1 to 10,000"),
        ("--repeat 10001", "from 1 to 10,000"),
        ("--ask hero.stonign", "the nearest is \"hero.stoning\""),
        ("--ask monsters.x.hp", "the nearest is \"monsters.c.hp\""),
        ("--ask messages", "name a field of the scene"),
        ("--ask traps.4.seen", "no trap's place"),
        ("--until hero.stoning", "KEY=VALUE"),
        ("--until hero.stoning=maybe", "expected a boolean"),
        ("--until hero.fate=ded", "the nearest is \"dead\""),
        ("--until hero.hp=9..1", "the lower number first"),
        ("--until hero.stoning=true --set monsters.c.species=newt", "has no touch attack"),
        ("--repeat 10000 --ask hero.hp --set monsters.c.species=wraith", "too long to work out"),
        ("--repeat 3 --ask hero.max_hp --set monsters.c.species=Death", "over 10,000,000 roll paths"),
    ] {
        let error = odds(COCKATRICE, options).exits(2).err;
        assert!(error.contains(cause), "{options}: {error}");
    }
}
