//! A baseline accepts what it has seen, and no more.

use std::sync::LazyLock;

use model::Model;
use nh_touchstone_properties::baseline::{Baseline, PREAMBLE};
use nh_touchstone_properties::{Page, Plan, Report, Standing, check};
use scene::{Case, Outcome, Ruleset, Scene, Verb, file};

use crate::port::{Port, is_caught};

fn off_by_one(before: &Scene, after: &mut Outcome) {
    after.scene.hero.stuck_turns += i32::from(is_caught(before, after));
}

fn port() -> Port {
    Port::of(Verb::Move).spoiling(off_by_one)
}

fn plan(baseline: &str) -> Plan {
    Plan {
        only: Some(Page::Web),
        scenes: 1500,
        baseline: Some(Baseline::read(baseline).unwrap()),
        ..Plan::default()
    }
}

fn short(plan: Plan) -> Plan {
    Plan { scenes: 300, ..plan }
}

fn updated(port: &Port, text: &str, change: impl Fn(Plan) -> Plan) -> String {
    let report = port.check(&change(Plan { update_baseline: true, ..plan(text) }));
    assert_eq!(report.standing(), Standing::Agrees, "{report}");
    report.next_baseline.unwrap().write(text)
}

/// The baseline of a stuck time that is off by one.
static KNOWN: LazyLock<String> = LazyLock::new(|| updated(&port(), PREAMBLE, |plan| plan));

fn entries(text: &str) -> Vec<&str> {
    text.lines().filter(|line| line.starts_with("[accepted.")).collect()
}

#[track_caller]
fn assert_stands(report: &Report, standing: Standing, words: &str) {
    assert!(report.standing() == standing && report.to_string().contains(words), "{report}");
}

#[test]
fn it_accepts_the_same_port_on_any_scenes_and_calls_nothing_fixed() {
    assert!(
        KNOWN.contains("[accepted.\"3.6.7\".\"web/stuck-time\"]") && KNOWN.contains("1/2: "),
        "{}",
        *KNOWN
    );
    for (seed, scenes) in [(0, 1500), (1, 2000), (2, 20)] {
        let report = port().check(&Plan { seed, scenes, ..plan(&KNOWN) });
        assert_stands(&report, Standing::Agrees, "only as the baseline accepts");
        assert_eq!(report.fixed, [""; 0]);
    }
    assert_eq!(updated(&port(), &KNOWN, |plan| plan), *KNOWN);
}

#[test]
fn another_wrong_answer_fails() {
    let mistakes: [fn(&Scene, &mut Outcome); 3] = [
        |before, after| after.scene.hero.stuck_turns += 500 * i32::from(is_caught(before, after)),
        |before, after| after.scene.hero.stuck_turns += 2 * i32::from(is_caught(before, after)),
        |before, after| {
            after.scene.hero.hp = if is_caught(before, after) { 1 } else { after.scene.hero.hp };
            off_by_one(before, after);
        },
    ];
    for (mistake, seed) in mistakes.into_iter().flat_map(|mistake| [(mistake, 0), (mistake, 1)]) {
        let report = port().spoiling(mistake).check(&Plan { seed, fail_fast: true, ..plan(&KNOWN) });
        assert_stands(&report, Standing::Differs, "(the baseline accepts ");
    }
}

/// Only drawn scenes have so wide a room, and this baseline has seen none of them.
#[test]
fn so_does_one_that_keeps_coming_up_in_scenes_that_it_has_not_seen() {
    let known = updated(&port(), PREAMBLE, short);
    let port = port().spoiling(|before, after| {
        after.scene.hero.stuck_turns +=
            (1 + i32::from(before.map.width() == 19)) * i32::from(is_caught(before, after));
    });
    assert_stands(&port.check(&plan(&known)), Standing::Differs, "in place of these odds");
}

fn enters(strength: u8) -> Case {
    let text = format!(
        "map = '''\n\".\n.@'''\nactions = [{{ do = 'move', toward = 'northwest' }}]\nhero.strength = {strength}"
    );
    file::read(&text).unwrap()
}

#[test]
fn samples_are_held_to_what_they_were() {
    fn holds_the_strong_longer<const TURNS: i32>(before: &Scene, after: &mut Outcome) {
        after.scene.hero.stuck_turns +=
            TURNS * i32::from(is_caught(before, after) && before.hero.strength.rank() == 18);
    }
    let seeded = |spoil| Port { is_seeded: true, ..port().spoiling(spoil).reporting(&["hero.stuck_turns"]) };
    let given = |plan| Plan { cases: vec![enters(18), enters(9)], ..plan };
    let known = updated(&seeded(holds_the_strong_longer::<1>), PREAMBLE, given);
    let check = |spoil| seeded(spoil).check(&Plan { seed: 1, ..given(plan(&known)) });
    assert_eq!(check(holds_the_strong_longer::<1>).standing(), Standing::Agrees);
    assert_stands(&check(holds_the_strong_longer::<8>), Standing::Differs, " baseline ");
    assert_eq!(seeded(|_, _| ()).check(&Plan { scenes: 1, ..plan(&known) }).fixed.len(), 1);
}

#[test]
fn a_sampled_scene_that_was_right_must_stay_right() {
    let seeded = |spoil| Port { is_seeded: true, ..port().spoiling(spoil) };
    let given = |plan| Plan { cases: vec![enters(16), enters(9)], ..plan };
    let at_16 = seeded(|before, after| {
        after.scene.hero.stuck_turns *= 1 + i32::from(before.hero.strength.rank() == 16)
    });
    let known = updated(&at_16, PREAMBLE, given);
    let everywhere = seeded(|_, after| after.scene.hero.stuck_turns *= 2);
    assert_stands(&everywhere.check(&given(plan(&known))), Standing::Differs, " baseline ");
}

#[test]
fn a_law_is_not_fixed_by_declining_its_second_scene() {
    let slow = port().spoiling(|before, after| {
        after.scene.hero.stuck_turns +=
            5 * i32::from(is_caught(before, after) && before.hero.strength.rank() == 17);
    });
    let known = updated(&slow, PREAMBLE, |plan| Plan { cases: vec![enters(16)], ..plan });
    let fixed = |port: Port| port.check(&Plan { scenes: 1, ..plan(&known) }).fixed;
    assert_eq!(fixed(Port { declines: |scene| scene.hero.strength.rank() == 17, ..slow }), [""; 0]);
    assert_eq!(fixed(Port::of(Verb::Move)), ["more_strength_never_means_a_longer_stay"]);
}

#[test]
fn a_name_outlasts_a_whole_run_of_another_ruleset() {
    let mut unlisted = Port::of(Verb::Move);
    unlisted.abilities.rules = None;
    let next = updated(&unlisted, VERSION_1, |plan| Plan { rules: Some(Ruleset::V5_0), ..plan });
    assert_eq!(Baseline::read(&next).unwrap().names().count(), 4);
}

#[test]
fn a_scene_that_was_right_must_stay_right() {
    let weak = port().spoiling(|before, after| {
        if before.hero.strength.rank() <= 8 {
            off_by_one(before, after);
        }
    });
    let known = updated(&weak, PREAMBLE, |plan| plan);
    assert_stands(
        &port().check(&Plan { seed: 1, ..plan(&known) }),
        Standing::Differs,
        "It seems to explain these too: web/stuck-time",
    );
}

#[test]
fn an_entry_holds_for_its_own_ruleset_and_outlasts_a_run_of_another() {
    let mut both = port();
    both.abilities.rules = Some([Ruleset::V3_6_7, Ruleset::V5_0].into());
    let of = |rules| move |plan| Plan { rules: Some(rules), ..short(plan) };
    let known = updated(&both, PREAMBLE, of(Ruleset::V5_0));
    assert_eq!(both.check(&of(Ruleset::V3_6_7)(plan(&known))).standing(), Standing::Differs);

    let mended_in_3_6_7 = both.spoiling(|before, after| {
        if before.rules == Ruleset::V5_0 {
            off_by_one(before, after);
        }
    });
    assert_eq!(entries(&updated(&mended_in_3_6_7, &known, of(Ruleset::V3_6_7))), entries(&known));
}

#[test]
fn an_entry_is_fixed_only_when_its_own_scenes_agree() {
    let tiny = |plan| Plan { scenes: 1, ..plan };
    assert_eq!(entries(&updated(&port(), &KNOWN, tiny)), entries(&KNOWN));

    let one_row_left = port().spoiling(|before, after| {
        if (6..=8).contains(&before.hero.strength.rank()) {
            off_by_one(before, after);
        }
    });
    assert!(updated(&one_row_left, &KNOWN, tiny).contains("\"web/stuck-time\"]"));
    let declining_it =
        Port { declines: |scene| (6..=8).contains(&scene.hero.strength.rank()), ..one_row_left };
    assert!(updated(&declining_it, &KNOWN, short).contains("\"web/stuck-time\"]"));

    let mended = Port::of(Verb::Move);
    assert!(mended.check(&tiny(plan(&KNOWN))).fixed.contains(&"web/stuck-time".to_owned()));
    assert_eq!(entries(&updated(&mended, &KNOWN, tiny)), [""; 0]);
}

#[test]
fn a_claim_that_is_no_longer_checked_fails_and_its_entry_stays() {
    let declining =
        Port { declines: |scene| scene.monsters.is_empty() || scene.hero.riding.is_some(), ..port() };
    for port in [declining, port().reporting(&["monsters"])] {
        let report = port.check(&Plan { shard: "2/3".parse().unwrap(), ..plan(&KNOWN) });
        assert_stands(&report, Standing::Differs, "no longer checked   web/message-lead (3.6.7)");
        assert_eq!(report.fixed, [""; 0]);
        assert_eq!(entries(&updated(&port, &KNOWN, short)), entries(&KNOWN));
    }
}

#[test]
fn comments_outlast_an_update_even_of_what_they_were_about() {
    let header = "[accepted.\"3.6.7\".\"web/stuck-time\"]";
    let noted =
        KNOWN.replace(header, &format!("# Ours is off by one.\n{header} # see the tracker")) + "# The end.\n";
    let noted = noted.replacen("version = 1\n", "# In a scene.\nversion = 1\n", 1);
    assert_eq!(updated(&port(), &format!("\u{feff}{}", noted.replace('\n', "\r\n")), |plan| plan), noted);

    let mended = updated(&Port::of(Verb::Move), &noted, short);
    assert!(mended.ends_with("# The end.\n# Ours is off by one.\n# see the tracker\n"), "{mended}");
}

const VERSION_1: &str = "# Ours.\nversion = 1\ndifferences = [\n    # Not yet looked at.\n    \"touch/liches\",\n    \
                         \"web/stuck-time\", # Off by one.\n    \"web/tearing-strength\",\n    \"web/spiders-pass\",\n]\n";

#[test]
fn version_1_opens_says_what_it_cannot_catch_and_is_migrated() {
    let report = port().check(&plan(VERSION_1));
    assert_stands(&report, Standing::Agrees, "cannot catch another wrong answer");
    assert_eq!(report.fixed, [""; 0]);

    let short = updated(&port(), VERSION_1, |plan| Plan { scenes: 30, ..plan });
    assert!(Baseline::read(&short).unwrap().names().any(|name| name == "web/spiders-pass"), "{short}");

    let migrated = updated(&port(), VERSION_1, |plan| plan);
    assert!(
        migrated.starts_with("# Ours.\nversion = 2\n") && migrated.contains("# Not yet looked at.\n"),
        "{migrated}"
    );
    assert!(migrated.contains("# Off by one.\n[accepted.\"3.6.7\".\"web/stuck-time\"]"), "{migrated}");
    assert!(Baseline::read(&migrated).unwrap().names().eq(["touch/liches"]), "{migrated}");
    let longer = port()
        .spoiling(|before, after| after.scene.hero.stuck_turns += 2 * i32::from(is_caught(before, after)));
    assert_eq!(longer.check(&plan(&migrated)).standing(), Standing::Differs);
}

/// The file is as a release wrote it. Its fingerprints and answers must mean the same in every later one.
#[test]
fn a_stored_version_2_still_accepts_and_refuses_what_it_did() {
    let stored = include_str!("baseline-2.toml");
    let given = |text: &str| Plan { cases: vec![file::read(text).unwrap()], ..plan(stored) };
    let enters = |strength| {
        given(&format!(
            "map = '@\"'\nactions = [{{ do = 'move', toward = 'east' }}]\nhero.strength = {strength}"
        ))
    };
    let report = port().check(&enters(16));
    assert!(report.standing() == Standing::Agrees && report.baseline.unwrap().unseen == 0);
    assert_stands(&port().check(&enters(3)), Standing::Differs, "this was right when the baseline was made");
}

#[test]
fn a_file_that_cannot_be_trusted_is_refused_with_the_cause() {
    let refusal = |text: &str| Baseline::read(text).unwrap_err();
    assert!(refusal("version = 3\nnovelty = 1").contains("it has version 3"));
    assert!(refusal("differences = []").contains("version"));
    assert!(refusal("version = 1\ndifferences = ['web/stuck-tim']").contains("web/stuck-time"));
    assert!(refusal(&KNOWN.replace("accepted.\"3.6.7\"", "accepted.\"5.0\"")).contains("all of 5.0"));
    assert!(refusal(&KNOWN.replacen("1/2: ", "half: ", 1)).contains("is not a fraction"));
}

/// The pages as they are written stand for a port with dozens of faults, which meet in all sorts of ways.
#[test]
#[ignore = "takes half a minute"]
fn a_port_with_many_faults_keeps_its_baseline_on_other_seeds() {
    let usual = |baseline: &str| Plan {
        rules: Some(Ruleset::V3_6_7),
        only: None,
        scenes: Plan::default().scenes,
        ..plan(baseline)
    };
    let first = check(Model::as_written, &Plan { update_baseline: true, ..usual(PREAMBLE) });
    let known = first.next_baseline.unwrap().write(PREAMBLE);
    for seed in 1..=2 {
        let report = check(Model::as_written, &Plan { seed, ..usual(&known) });
        assert!(report.standing() == Standing::Agrees && report.fixed.is_empty(), "{report}");
    }
}
