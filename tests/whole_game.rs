//! Scenes that turn on rules beyond the pages, each with the game's own value.

mod common;

use std::fs;
use std::path::PathBuf;

use common::*;
use engine::Engine;
use model::Model;
use properties::sequence;
use scene::{Case, Effort, Fate, Fraction, Kind, Outcome, Role, Ruleset, Square, Subject, TrapKind, file};

fn case(name: &str) -> Case {
    file::read(&fs::read_to_string(path(&format!("tests/whole_game/{name}.toml"))).unwrap()).unwrap()
}

#[track_caller]
fn assert_odds(case: &Case, wanted: &str, holds: impl Fn(&Outcome) -> bool) {
    for subject in [&mut Model::corrected() as &mut dyn Subject, &mut Engine::default()] {
        let odds = sequence::follow(subject, case, Effort::THOROUGH).unwrap();
        let share: Fraction = odds.iter().filter(|(outcome, _)| holds(outcome)).map(|(_, share)| share).sum();
        assert_eq!((odds.is_exact(), share), (true, wanted.parse().unwrap()));
    }
}

fn meets(fate: Fate) -> impl Fn(&Outcome) -> bool {
    move |outcome| outcome.scene.hero.fate == Some(fate)
}

fn says(message: &str) -> impl Fn(&Outcome) -> bool {
    move |outcome| outcome.messages.iter().any(|said| said == message)
}

#[test]
fn an_amulet_saves_a_life_once() {
    assert_odds(&case("life-saving-rock"), "1/1", |end| {
        end.scene.hero.fate.is_none() && end.scene.hero.wearing.is_empty()
    });
}

#[test]
#[ignore = "takes several seconds"]
fn death_kills_through_an_amulet_only_with_two_deadly_touches() {
    assert_odds(&case("life-saving-death"), "9/400", meets(Fate::Dead));
}

#[test]
fn shattering_potions_can_kill() {
    assert_odds(&case("potions-shatter"), "47/144", meets(Fate::Dead));
}

#[test]
fn a_mark_is_open_only_where_the_hero_is_warned_of_the_monster() {
    let is_open = |end: &Outcome| end.open.fields() == ["monsters.d.marked"];
    let is_marked = |end: &Outcome| end.open.is_empty() && end.scene.monsters[&'d'].marked;
    let mut case = case("warning-erases-a-mark");
    assert_odds(&case, "1/1", is_open);
    case.scene.hero.wearing.clear();
    assert_odds(&case, "1/1", is_marked);
    (case.scene.hero.role, case.scene.hero.level) = (Role::Monk, 6);
    assert_odds(&case, "1/1", is_marked);
    case.scene.hero.level = 7;
    assert_odds(&case, "1/1", is_open);
    case.scene.monsters.get_mut(&'d').unwrap().level = 3;
    assert_odds(&case, "1/1", is_marked);
}

#[test]
fn a_pet_may_land_on_the_mark_that_another_has_left() {
    assert_odds(&case("pet-lands-on-a-mark"), "1/1", |end| end.open.fields() == ["monsters.b.marked"]);
}

#[test]
fn touches_go_on_from_a_mark_that_is_open() {
    assert_odds(&case("warned-wizard-is-touched-twice"), "1/1", |end| {
        let attacks = end.messages.iter().filter(|said| said.starts_with("It "));
        end.open.fields() == ["monsters.L.marked"] && attacks.count() == 2
    });
}

#[test]
fn a_wounded_leg_cannot_kick_again() {
    assert_odds(&case("second-kick"), "3/8", meets(Fate::Fell));
}

#[test]
fn boulders_stay_where_they_land() {
    assert_odds(&case("boulders-stay"), "1/1", says("You try to move the boulder, but in vain."));
    assert_odds(&case("life-saving-rock"), "1/1", |end| end.scene.floor[0].item.kind == Kind::Rock);
}

#[test]
fn a_chasm_can_open_under_the_drummer() {
    assert_odds(&case("drum-opens-a-chasm"), "1/4", meets(Fate::Dead));
}

#[test]
fn a_spider_spins_as_it_goes_in_5_0() {
    assert_odds(&case("spider-spins-5.0"), "3/200", |end| {
        end.scene.traps.iter().any(|trap| trap.kind == TrapKind::Web)
    });
}

#[test]
fn a_trapped_monster_that_comes_into_view_shows_its_web() {
    assert_odds(&case("web-comes-into-view-5.0"), "1/1", |end| end.scene.traps[0].seen);
}

#[test]
fn charisma_bears_on_conflict_in_5_0() {
    let (mut case, breaks) = (case("charisma-5.0"), says("The dog breaks loose of its leash!"));
    assert_odds(&case, "7/20", &breaks);
    case.scene.hero.charisma = 18;
    assert_odds(&case, "3/4", &breaks);
}

#[test]
fn a_role_brings_its_resistance_and_the_answer_names_the_attack_left_out() {
    assert_odds(&case("valkyrie-resists-cold"), "1/1", |end| end.scene.hero.hp == 100);
    let answer = touchstone(&["odds", &path("tests/whole_game/valkyrie-resists-cold.toml")]).exits(0).out;
    assert!(answer.contains("magic (spell), which this leaves out"), "{answer}");
}

#[test]
fn what_is_on_no_page_is_open() {
    assert_odds(&case("gear-falls-in-water"), "9/20", |end| end.open.covers("messages"));
    assert_odds(&case("piranha-hides"), "1/1", |end| end.scene.hero.hidden && end.open.is_everything());
    let answer = touchstone(&["odds", &path("tests/whole_game/drum-opens-a-chasm.toml")]).exits(0).out;
    assert!(answer.contains("open: floor, map, traps [chasms]") && !answer.contains("nothing"), "{answer}");
}

#[test]
fn small_things_are_as_the_game_has_them() {
    assert_odds(&case("confused-monster-3.4.3"), "1/1", |end| end.answer.as_deref() == Some("may enter"));
    assert_odds(&case("helmet-xnethack"), "1/1", says("Your helmet only slightly protects you."));
    assert_odds(&case("hidden-follower"), "1/1", |end| !end.scene.monsters[&'a'].hidden);
    assert_odds(
        &case("saddled-piercer"),
        "1/1",
        says("A saddled iron piercer suddenly drops from the ceiling!"),
    );
    assert_odds(&case("step-off-the-map"), "1/1", |end| {
        end.time_passed && end.scene.hero.at == Square::new(0, 0)
    });
}

#[test]
#[ignore = "needs the real game"]
fn the_game_agrees_on_each_of_its_own() {
    let files = fs::read_dir(path("tests/whole_game")).unwrap().map(|entry| entry.unwrap().path());
    let is_3_6_7 =
        |file: &PathBuf| case(file.file_stem().unwrap().to_str().unwrap()).scene.rules == Ruleset::V3_6_7;
    let files: Vec<PathBuf> = files.filter(is_3_6_7).collect();
    assert!(files.len() >= 12);
    for file in files {
        // The exit code would not do: most of these use no claim.
        let report =
            touchstone(&["check", "--subject", "nethack", "--json", "--scene", file.to_str().unwrap()])
                .json();
        assert!(
            report["steps"].as_u64() > Some(0) && report["differences"] == serde_json::json!([]),
            "{report}"
        );
    }
}
