//! Questions that come up in any game. Each answer here is the real game's too.

mod common;

use common::*;

const DOG: &str = "[monsters.d]\nspecies = 'little dog'\ntameness = 10\nleash = 'uncursed'";
const EAST: &str = "do = 'move', toward = 'east'";
const TOUCH: &str = "do = 'touch', who = 'c'";

fn ask(rules: &str, map: &str, action: &str, rest: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let text = format!("rules = '{rules}'\nmap = '''\n{map}\n'''\nactions = [{{ {action} }}]\n{rest}");
    std::fs::write(folder.path().join("scene.toml"), text).unwrap();
    touchstone_in(folder.path(), &["odds", "scene.toml"])
}

#[track_caller]
fn assert_has(ran: Ran, wanted: &[&str]) {
    let out = ran.exits(0).out.split_whitespace().collect::<Vec<_>>().join(" ");
    wanted.iter().for_each(|wanted| assert!(out.contains(wanted), "no {wanted:?} in {out}"));
}

#[test]
fn a_dog_round_a_corner_or_behind_a_door_is_pulled_at_unseen() {
    let pulled = ["1/3 33.33% You pull on the leash.", "It whines."];
    let room = "-----\n|d..|\n|...|\n---.-\n   #\n   @\n   #";
    assert_has(ask("3.6.7", room, "do = 'move', toward = 'south'", DOG), &pulled);
    assert_has(ask("3.6.7", "-----\n|.d.+#@##\n-----", EAST, DOG), &pulled);
}

#[test]
fn a_pet_gives_way_six_times_in_seven() {
    assert_has(ask("3.6.7", "@d.", EAST, DOG), &["6/7 85.71% You swap places with your little dog."]);
}

#[test]
fn a_leashed_dog_follows_down_a_dug_hole() {
    let rest = format!("[hero]\ncarrying = ['wand of digging']\n[place]\nlevel = 3\n{DOG}");
    let dig = "do = 'zap', item = 'wand of digging', toward = 'down'";
    assert_has(ask("3.6.7", "...\n@d.\n...", dig, &rest), &["1/1 100.00%", "d.fate = followed"]);
}

#[test]
fn an_item_in_a_web_is_seen_before_the_web_is() {
    let ran = ask("3.6.7", "@\".", EAST, "floor = [{ at = [1, 0], item = 'dagger' }]");
    assert_has(ran, &["1/1 100.00% You see here a dagger.", "You stumble into a spider web!"]);
}

#[test]
fn sting_cuts_a_web_that_is_fought_and_a_missile_may_stick_in_one() {
    let rest = "traps = [{ seen = true }]\n[hero]\nwielding = 'Sting'";
    let ran = ask("5.0", "@\".", "do = 'fight', toward = 'east'", rest);
    assert_has(ran, &["1/1 100.00% Sting cuts through the web!"]);
    let throw = "do = 'throw', item = 'aklys', toward = 'east'";
    let ran = ask("5.0", "@.\"...", throw, "[hero]\nwielding = 'aklys'");
    assert_has(ran, &["1/3 33.33% The aklys gets stuck in a web!"]);
}

#[test]
fn a_lurker_above_may_engulf_from_wherever_it_has_dropped_to() {
    let actions = format!("{EAST} }}, {{ do = 'engulf', who = 't'");
    let ran =
        ask("3.6.7", "...\n@t.\n...", &actions, "[monsters.t]\nspecies = 'lurker above'\nhidden = true");
    assert_has(
        ran,
        &["1/1 100.00% A lurker above attacks you by surprise!", "The lurker above engulfs you!"],
    );
}

#[test]
fn a_hider_that_is_sensed_is_attacked_and_does_not_drop() {
    let rest = "[hero]\nwearing = ['amulet of ESP']\n[monsters.p]\nspecies = 'iron piercer'\nhidden = true";
    assert_has(ask("3.6.7", "@p.", EAST, rest), &["1/1 100.00% open:", "[hero-attacks]"]);
}

#[test]
fn a_burdened_hero_walks_into_a_web_like_any_other() {
    let rest = "[hero]\ncarrying = ['plate mail', 'plate mail', 'plate mail']";
    assert_has(ask("3.6.7", "@\".", EAST, rest), &["1/1 100.00% You stumble into a spider web!"]);
}

#[test]
fn a_thrown_thing_falls_back_or_breaks() {
    let throw = |item: &str| {
        let action = format!("do = 'throw', item = '{item}', toward = 'up'");
        ask("3.6.7", "@.", &action, &format!("[hero]\ncarrying = ['{item}']"))
    };
    assert_has(
        throw("mirror"),
        &["99/125 79.20% A mirror hits the ceiling. hero.carrying = [], hero.luck = -2"],
    );
    assert_has(throw("+2 mace"), &["hero.hp = 91 to 96"]);
    assert_has(throw("30 gold pieces"), &["1/1 100.00% The gold hits the ceiling"]);
}

#[test]
fn a_boulder_hides_a_pet_that_is_behind_it() {
    let rest = format!("floor = [{{ at = [2, 0], item = 'boulder' }}]\n{DOG}");
    assert_has(ask("3.6.7", "d###@#", EAST, &rest), &["It whines."]);
    assert_has(ask("3.6.7", "d###@#", EAST, DOG), &["The little dog whines."]);
}

#[test]
fn a_toucher_goes_for_the_steed_one_time_in_four() {
    let rest = "[hero]\nriding = 'p'\n[monsters.p]\nspecies = 'pony'\ntameness = 10\n[monsters.c]\nspecies = 'lichen'";
    let ran = ask("3.6.7", "@c", TOUCH, rest);
    assert_has(ran, &["3/16 18.75% The lichen misses the saddled pony. nothing", "the pony's kick"]);
}

#[test]
fn a_real_kit_gives_its_magic_cancellation() {
    let rest = "[hero]\nrole = 'valkyrie'\nalignment = 'lawful'\nlevel = 14\nac = -8\nwielding = 'Excalibur'\n\
        wearing = ['gray dragon scale mail', 'cloak of protection', 'speed boots']\n\
        [monsters.c]\nspecies = 'cockatrice'";
    assert_has(ask("3.6.7", "@c", TOUCH, rest), &["19/1260 1.51%"]);
}

#[test]
fn an_answer_for_a_displaced_hero_says_what_it_takes_for_granted() {
    let rest = "[hero]\nwearing = ['cloak of displacement']\n[monsters.c]\nspecies = 'cockatrice'";
    assert_has(ask("3.6.7", "@c", TOUCH, rest), &["monsters.c.misled=true"]);
    assert_has(ask("3.6.7", "@c", TOUCH, &format!("{rest}\nmisled = true")), &["your displaced image"]);
}

#[test]
fn a_refusal_says_that_a_species_is_deferred_or_has_no_touch() {
    for (species, cause) in [("Charon", "deferred"), ("vampire", "a vampire has no touch attack")] {
        let error = ask("3.6.7", "@c", TOUCH, &format!("[monsters.c]\nspecies = '{species}'")).exits(2).err;
        assert!(error.contains(cause), "{error}");
    }
}
