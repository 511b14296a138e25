//! The suite shows what it is meant to, and keeps up with the model.

use std::collections::BTreeSet;

use engine::{Engine, Message, World};
use model::Model;
use model::claims::{Claim, Erratum, Verdict};
use nh_touchstone_suite::is_moot;
use properties::compare::agree;
use properties::suite::{self, Line};
use properties::{Plan, Standing, Status, check};
use rayon::prelude::*;
use scene::{Abilities, Case, Differences, Odds, Ruleset, Subject};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[test]
fn alone_it_checks_every_claim_in_every_ruleset_and_leaves_a_port_room_to_draw() {
    let scenes = suite::select(&Plan::default(), &Abilities::in_every_ruleset()).len() as u64;
    let report = check(Engine::default, &Plan { scenes, ..Plan::default() });
    assert!(report.standing() == Standing::Agrees && report.unsupported == 0, "\n{report}");
    let size =
        |&rules| suite::select(&Plan { rules: Some(rules), ..Plan::default() }, &Abilities::default()).len();
    assert!(Ruleset::ALL.iter().map(size).all(|size| size as u64 <= Plan::default().scenes * 6 / 10));
    let is_whole =
        |rules| report.verdicts[rules].count(Status::Agrees) == report.verdicts[rules].claims.len();
    assert!(Ruleset::ALL.iter().all(is_whole), "\n{report}");
    let mut laws =
        [Ruleset::V3_6_7, Ruleset::V5_0].iter().flat_map(|rules| report.verdicts[rules].laws.values());
    assert!(laws.all(|law| law.status == Status::Agrees), "\n{report}");
}

#[test]
fn it_shows_each_field_that_a_claim_lists() {
    let mut unshown: BTreeSet<String> = BTreeSet::new();
    for claim in Claim::all() {
        let fields = [claim.changes(), claim.keeps()].concat();
        assert_eq!(
            claim.is_runnable(),
            !fields.is_empty(),
            "{claim} needs `changes` or `keeps`, unless it is a note"
        );
        unshown.extend(fields.iter().map(|field| format!("claim {claim}, in {field}")));
    }
    let all = suite::select(&Plan::default(), &Abilities::in_every_ruleset());
    let of_claims = all.par_iter().filter(|line| line.is_for_a_claim());
    let shown: Vec<String> =
        of_claims.flat_map_iter(|line| nh_touchstone_suite::facts_of_claims(line.case())).collect();
    shown.iter().for_each(|fact| _ = unshown.remove(fact));
    assert!(unshown.is_empty(), "{unshown:#?}");
}

#[test]
#[ignore = "takes several seconds"]
fn it_shows_every_erratum_and_every_difference_in_each_ruleset_that_has_it() {
    Ruleset::ALL.par_iter().for_each(|&rules| {
        let mut lines =
            suite::select(&Plan { rules: Some(rules), ..Plan::default() }, &Abilities::in_every_ruleset());
        let mut assert_shown = |name: &str, other: Model| {
            // The search is short if it starts with the scenes that were chosen for this.
            lines.sort_by_cached_key(|line| (!line.shows.contains(name), !line.is_for_a_claim()));
            let tells_apart = |line: &Line| {
                let Case { scene, actions } = line.case();
                let odds = |mut model: Model| model.odds(&scene, &actions[0], Plan::default().effort()).ok();
                let ours = odds(Model::corrected()).unwrap();
                odds(other.clone()).is_none_or(|theirs| !agree(&ours, &theirs, None))
            };
            assert!(lines.iter().any(tells_apart) || is_moot(&other, rules, 5000), "{name} in {rules}");
        };
        for (erratum, claim) in Erratum::all().map(|erratum| (erratum, Claim::from(erratum))) {
            if claim.standing(rules).is_some_and(|(verdict, _)| verdict != Verdict::Confirmed) {
                assert_shown(claim.id(), Model::without([erratum]));
            }
        }
        for &difference in Differences::ALL.iter().filter(|difference| difference.holds_in(rules)) {
            assert_shown(difference.name, Model::overlooking(difference));
        }
    });
}

#[test]
fn it_shows_every_message() {
    let kinds = |line: &Line| {
        let (Case { scene, actions }, mut kinds) = (line.case(), BTreeSet::new());
        let (start, mut world) = (World::new(&scene), World::new(&scene));
        let step = |dice: &mut dyn scene::Dice| {
            world.clone_from(&start);
            world.step(actions[0], dice).map(|()| kinds.extend(world.messages().iter().map(Message::kind)))
        };
        Odds::of(Plan::default().effort(), step).unwrap();
        kinds
    };
    let mut all = suite::select(&Plan::default(), &Abilities::in_every_ruleset());
    all.sort_by_key(|line| !line.shows.starts_with("message "));
    let mut unshown: BTreeSet<&str> = Message::KINDS.iter().copied().collect();
    for lines in all.chunks(500) {
        if !unshown.is_empty() {
            unshown = &unshown - &lines.par_iter().flat_map_iter(kinds).collect();
        }
    }
    assert!(unshown.is_empty(), "{unshown:?}");
}

#[test]
#[ignore = "takes minutes"]
fn it_is_what_the_model_gives_today() {
    let stored =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../properties/suite.jsonl")).unwrap();
    assert!(nh_touchstone_suite::make() == stored, "run `cargo run --bin make-suite`");
}
