//! What a run says of each claim and law.

use engine::Engine;
use model::Model;
use nh_touchstone_properties::check::branches::MOST_STEPS;
use nh_touchstone_properties::report::{html, junit};
use nh_touchstone_properties::{Page, Plan, Report, Standing, Status, check};
use scene::{
    Abilities, Action, Effort, Intrinsic, Odds, Outcome, Refusal, Ruleset, Scene, Subject, Verb, file,
};

use crate::port::{Port, is_caught, status};

fn short(page: Page) -> Plan {
    Plan { only: Some(page), scenes: 600, ..Plan::default() }
}

fn junit_case(report: &Report, name: &str) -> String {
    let xml = junit::write(report);
    xml.split("<testcase ").find(|case| case.starts_with(&format!("name=\"{name}\""))).unwrap().to_owned()
}

#[test]
fn a_port_that_ignores_a_resistance_differs_with_no_drawn_scene() {
    fn restore(before: &Scene, after: &mut Outcome) {
        after.scene.hero.intrinsics |= before.hero.intrinsics - Intrinsic::Telepathy;
    }
    type Misreading = fn(&mut Scene);
    let forgets: [(Misreading, &str); 2] = [
        (|scene| _ = scene.hero.intrinsics.remove(Intrinsic::StoningResistance), "touch/cockatrices"),
        (|scene| _ = scene.hero.intrinsics.remove(Intrinsic::DrainResistance), "touch/wraith"),
    ];
    for (misread, claim) in forgets {
        let port = Port { misread, ..Port::of(Verb::Touch) }.spoiling(restore).reporting(&["hero"]);
        let suite = port.check(&Plan { scenes: 1, ..Plan::default() }).suite;
        assert_eq!(status(&port.check(&Plan { scenes: suite, ..Plan::default() }), claim), Status::Differs);
    }
}

#[test]
fn a_subject_that_does_nothing_and_reports_only_the_place_does_not_pass() {
    let idle = Port::of(Verb::Move).spoiling(|before, after| *after = Outcome::new(before.clone()));
    let (mut idle, plan) = (idle.reporting(&["place"]), Plan { scenes: 400, ..Plan::default() });
    let report = idle.check(&plan);
    assert!(report.standing() == Standing::Broken && report.exact > 390, "{report}");
    assert!(report.to_string().lines().next().unwrap().contains("agrees on 0 of "), "{report}");
    let skipped =
        "<skipped message=\"not checked: the subject reports no field that would show it (hero.stuck_turns)";
    assert!(junit_case(&report, "web/stuck-time").contains(skipped));

    // The one rule that changes the place is a throne's being looted.
    idle.abilities.actions = None;
    let report = idle.check(&plan);
    assert_eq!(
        (report.standing(), status(&report, "web/stuck-time")),
        (Standing::Differs, Status::NotChecked)
    );
}

#[test]
fn a_claim_is_checked_only_in_its_own_fields() {
    let report = Port::of(Verb::Move).reporting(&["hero.stuck_turns"]).check(&short(Page::Web));
    assert_eq!(report.standing(), Standing::Agrees);
    assert_eq!(status(&report, "web/stuck-time"), Status::Agrees);
    for claim in ["web/message-stumble", "web/spiders-pass", "web/untrapping"] {
        assert_eq!(status(&report, claim), Status::NotChecked, "{claim}");
    }
    assert!(report.claims[&"web/message-stumble".parse().unwrap()] > 0);
    assert!(!junit_case(&report, "web/stuck-time").contains("<skipped"));
}

#[test]
fn a_declared_ruleset_that_is_declined_is_not_checked() {
    let mut port = Port { declines: |scene| scene.rules == Ruleset::V5_0, ..Port::of(Verb::Move) };
    port.abilities.rules = Some([Ruleset::V3_6_7, Ruleset::V5_0].into());
    let report = port.check(&short(Page::Web));
    let text = report.to_string();
    assert!(text.lines().next().unwrap().contains("(3.6.7) | 0 of "), "{text}");
    assert!(
        junit_case(&report, "web/stuck-time").contains("the subject answered no scene that uses it (5.0)")
    );
}

#[test]
fn a_scene_shrinks_within_its_ruleset() {
    let report = check(
        Model::as_written,
        &given("rules = '5.0'\nactions = [{ do = 'starting_kit', role = 'tourist' }]\nmap = '@........'"),
    );
    assert_eq!(report.differences[0].case.scene.rules, Ruleset::V5_0);
}

/// The model, with this many samples whatever it is asked for.
struct Sampler(Option<u32>);

impl Subject for Sampler {
    fn odds(&mut self, scene: &Scene, action: &Action, effort: Effort) -> Result<Odds, Refusal> {
        Model::corrected().odds(
            scene,
            action,
            Effort { paths: 0, samples: self.0.unwrap_or(effort.samples), ..effort },
        )
    }

    fn declares(&self) -> Abilities {
        Abilities::default()
    }
}

#[test]
fn too_few_samples_are_a_broken_subject_and_enough_say_what_they_could_miss() {
    let plan = Plan { scenes: 40, ..short(Page::Web) };
    let report = check(|| Sampler(Some(1)), &plan);
    assert!(
        report.standing() == Standing::Broken && report.to_string().contains("samples, and gave 1"),
        "{report}"
    );

    let report = check(|| Sampler(None), &plan);
    assert!(
        report.standing() == Standing::Agrees && (0.1..0.2).contains(&report.could_have_missed),
        "{report}"
    );
    assert!(
        report.to_string().contains("could have missed an error of up to 14 percentage points"),
        "{report}"
    );
}

#[test]
fn a_claim_whose_scenes_differ_under_another_does_not_agree() {
    let port = Port::of(Verb::Move).spoiling(|before, after| {
        if after.messages.iter().any(|message| message.contains("suddenly drops")) {
            (after.messages, after.scene.monsters) = (Vec::new(), before.monsters.clone());
            (after.scene.hero.hp, after.scene.hero.fate, after.allowed) =
                (before.hero.hp, None, Default::default());
        }
    });
    let report = port.check(&short(Page::Ceiling));
    assert_eq!(status(&report, "ceiling/hider-surprises"), Status::Differs);
    assert_ne!(status(&report, "ceiling/piercer-drops"), Status::Agrees);
    assert_eq!(status(&report, "ceiling/helmet-softens-piercer"), Status::InDoubt);
    assert_eq!(status(&report, "ceiling/clingers-cross-lava"), Status::Agrees);
    let doubt = "a scene that uses it differs under ceiling/hider-surprises";
    let json =
        serde_json::json!(report)["verdicts"]["3.6.7"]["claims"]["ceiling/helmet-softens-piercer"].clone();
    assert_eq!(json, serde_json::json!({ "verdict": "in doubt", "reason": doubt }));
    for form in
        [report.to_string(), html::write(&report), junit_case(&report, "ceiling/helmet-softens-piercer")]
    {
        assert!(form.contains("in doubt") && form.contains(doubt), "{form}");
    }
}

#[test]
fn a_law_is_judged_where_the_model_differs_and_where_it_has_no_answer() {
    let law = "no_web_holds_for_more_than_eleven_turns";
    let port = Port::of(Verb::Move).spoiling(|before, after| {
        if is_caught(before, after) {
            after.scene.hero.stuck_turns = 20;
        }
    });
    assert_eq!(status(&port.check(&short(Page::Web)), law), Status::Differs);

    struct Holds;
    impl scene::Rules for Holds {
        fn step(&mut self, scene: &Scene, _: &Action, _: &mut dyn scene::Dice) -> Result<Outcome, Refusal> {
            let mut outcome = Outcome::new(scene.clone());
            outcome.scene.hero.stuck_turns = 20;
            Ok(outcome)
        }
    }
    // A hero of the least strength cannot carry this much, and no page says what comes of that.
    let text = "map = '@\"'\nactions = [{ do = 'move', toward = 'east' }]\n\
                hero = { strength = 3, carrying = ['plate mail', 'plate mail', 'plate mail', 'plate mail'] }";
    let report = check(|| Holds, &Plan { cases: vec![file::read(text).unwrap()], ..Plan::default() });
    assert_eq!(
        (report.unsupported, status(&report, law), report.standing()),
        (1, Status::Differs, Standing::Differs)
    );
}

fn given(text: &str) -> Plan {
    Plan { cases: vec![file::read(text).unwrap()], ..Plan::default() }
}

#[test]
fn a_given_sequence_is_followed_down_every_branch() {
    let twice = "map = '@\".'\nhero.strength = 3\nactions = [{ do = 'move', toward = 'east' }, { do = 'move', toward = 'east' }]";
    let report = check(Engine::default, &given(twice));
    assert_eq!((report.exact, report.steps, report.unfollowed.len()), (1, 7, 0));

    // It is wrong after only one of the six ways to be caught.
    let port = Port::of(Verb::Move)
        .spoiling(|before, after| after.scene.hero.hp -= i32::from(before.hero.stuck_turns == 9));
    for seed in 0..10 {
        assert_eq!(port.check(&Plan { seed, ..given(twice) }).standing(), Standing::Differs);
    }
}

#[test]
fn a_sequence_with_too_many_branches_is_not_called_exact() {
    let actions = ["{ do = 'touch', who = 'L' }"; 100].join(", ");
    let siege = format!("map = '@L'\nactions = [{actions}]\nhero.hp = 2000\nmonsters.L.species = 'lich'");
    let report = check(Engine::default, &given(&siege));
    assert!(report.steps <= MOST_STEPS as u64 && (report.exact, report.sampled) == (0, 1), "{report}");
    assert!(
        report.to_string().contains("every branch of the actions: they take over the limit of 10,000 steps")
    );
}

#[test]
fn a_law_whose_premise_no_answer_met_is_not_checked() {
    let verdict = |verb| {
        let report = Port::of(verb).check(&short(Page::Leash));
        report.verdicts[&Ruleset::V3_6_7].laws["at_most_two_pets_are_leashed"].status
    };
    assert_eq!([Verb::Apply, Verb::StartingKit].map(verdict), [Status::Agrees, Status::NotChecked]);
}
