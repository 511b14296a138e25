//! A default check catches every planted fault, every erratum, and nearly every field that an action could forget.
//! Run the long ones with `cargo test --test caught -- --ignored`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::time::Duration;

use model::Model;
use model::claims::{Claim, Erratum, Verdict};
use nh_touchstone_faults::{Oversight, Slip, all};
use properties::check::judge::Judge;
use properties::generate::{Supply, stray};
use properties::protocol::{Command, Remote};
use properties::{Page, Plan, Standing, check, run};
use rayon::prelude::*;
use scene::{Abilities, Case, Effort, Ruleset};
use suite::is_moot;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const COMPLETE: [Ruleset; 2] = [Ruleset::V3_6_7, Ruleset::V5_0];

/// A mistake that so many scenes do not show is taken to be one that the ruleset cannot have.
const FAR_MORE: u64 = 100_000;

fn far_longer(rules: Ruleset) -> Plan {
    Plan { rules: Some(rules), scenes: FAR_MORE, seed: 1, fail_fast: true, ..Plan::default() }
}

/// To save time it runs only the start of the default check: up to the first catch, and then a tenth.
#[test]
#[ignore = "takes a minute"]
fn each_fault_is_caught_under_its_claim_with_a_shrunk_scene() {
    let missed = all().filter_map(|fault| {
        let starts = [
            Plan { fail_fast: true, scenes: Plan::SCENES_OF_OUR_OWN, ..Plan::default() },
            Plan { scenes: 50_000, ..Plan::default() },
        ];
        let mut others = Vec::new();
        let found = starts.iter().flat_map(|plan| check(|| fault.plant(), plan).differences).find(|found| {
            let scene = &found.case.scene;
            others.push((found.claim, scene.monsters.len(), scene.traps.len()));
            found.claim.id() == fault.claim && scene.monsters.len() <= 3 && scene.traps.len() <= 2
        });
        found.is_none().then(|| format!("{}: wanted {}, got {others:?}\n", fault.name, fault.claim))
    });
    let missed: String = missed.collect();
    assert!(missed.is_empty(), "\n{missed}");
}

/// A page that is just begun has too few rules for so many mistakes.
#[test]
fn every_page_has_every_kind_of_fault() {
    use Slip::*;
    assert!(all().count() >= 60);
    let is_grown = |page: &&Page| Claim::all().filter(|claim| claim.page() == **page).count() >= 10;
    for page in Page::ALL.iter().filter(is_grown) {
        for slip in [Threshold, Odds, Order, Species, Omission, Wording, Version, State] {
            assert!(
                all().any(|fault| fault.slip == slip && fault.claim.starts_with(page.word())),
                "{page} {slip:?}"
            );
        }
    }
}

/// Whether a port of one ruleset with this mistake, in another process, fails its default check.
fn is_caught_over_the_protocol(mistake: &str, rules: Ruleset) -> bool {
    let words = [env!("CARGO_BIN_EXE_planted"), mistake, rules.word()].map(Into::into).to_vec();
    let command = Command { words, timeout: Duration::from_secs(60) };
    let plan = Plan { fail_fast: true, ..Plan::default() };
    let report = run(mistake, &|| Ok(Box::new(Remote::start(&command)?)), &plan, &|| ()).unwrap();
    assert!(report.standing() != Standing::Broken, "{report}");
    report.standing() == Standing::Differs
}

#[test]
#[ignore = "takes minutes"]
fn a_ports_default_check_catches_every_fault_that_its_ruleset_can_have() {
    let mut escapes = Vec::new();
    for fault in all() {
        let (caught, mut missed): (Vec<Ruleset>, Vec<Ruleset>) =
            COMPLETE.iter().partition(|&&rules| is_caught_over_the_protocol(fault.name, rules));
        missed.retain(|&rules| {
            caught.is_empty() || !check(|| fault.plant(), &far_longer(rules)).differences.is_empty()
        });
        escapes.extend(missed.into_iter().map(|rules| (fault.name, rules)));
    }
    assert_eq!(escapes, []);
}

#[test]
#[ignore = "takes a minute"]
fn a_ports_default_check_catches_every_erratum_of_its_ruleset() {
    for (erratum, claim) in Erratum::all().map(|erratum| (erratum, Claim::from(erratum))) {
        for (rules, ..) in claim.standings().filter(|(_, verdict, _)| *verdict != Verdict::Confirmed) {
            assert!(
                is_caught_over_the_protocol(claim.id(), rules)
                    || is_moot(&Model::without([erratum]), rules, FAR_MORE),
                "{claim} is missed in {rules}"
            );
        }
    }
}

/// Each case's first step, listed under every way of forgetting one of its features.
fn by_oversight(cases: &[Case]) -> BTreeMap<Oversight, Vec<&Case>> {
    let mut lists = BTreeMap::<_, Vec<&Case>>::new();
    let oversights: Vec<BTreeSet<Oversight>> = cases.par_iter().map(Oversight::possible_in).collect();
    for (case, oversights) in cases.iter().zip(oversights) {
        oversights.into_iter().for_each(|oversight| lists.entry(oversight).or_default().push(case));
    }
    lists
}

fn differs_on_any(oversight: &Oversight, cases: &[&Case], effort: Effort) -> bool {
    let mut judge = Judge::new(Box::new(oversight.plant()), effort).unwrap();
    cases.iter().any(|case| !judge.first_step(case).charges.is_empty())
}

/// The oversights that matter are found on drawn and stray scenes from a seed that made none of the suite. Each is then
/// judged on the scenes of a port's default check, skipping those in which it is the engine itself.
#[test]
#[ignore = "takes minutes"]
fn a_ports_default_check_catches_nearly_every_field_that_an_action_could_ignore() {
    let percents = |rules| {
        let elsewhere = Plan {
            rules: Some(rules),
            scenes: 40_000,
            seed: 2027,
            paths: 300,
            samples: 100,
            ..Plan::default()
        };
        let drawn = (0..).zip(Supply::new(&elsewhere, Abilities::default()).flatten());
        let is_sent = |case: &Case| Abilities::default().want_in(&case.scene, &case.actions[0]).is_none();
        let others: Vec<Case> =
            drawn.flat_map(|(seed, case)| [stray(case.clone(), seed), case]).filter(is_sent).collect();
        let matters =
            |(oversight, cases): &(_, Vec<&Case>)| differs_on_any(oversight, cases, elsewhere.effort());
        let that_matter: Vec<_> =
            by_oversight(&others).into_par_iter().filter(matters).map(|(found, _)| found).collect();

        let plan = Plan { rules: Some(rules), ..Plan::default() };
        let scenes: Vec<Case> = Supply::after_suite(&plan, Abilities::default()).flatten().collect();
        let checked = by_oversight(&scenes);
        let is_caught = |oversight| {
            checked.get(oversight).is_some_and(|cases| differs_on_any(oversight, cases, plan.effort()))
        };
        let caught: Vec<bool> = that_matter.par_iter().map(is_caught).collect();
        let (mut whole, mut narrow) = (BTreeMap::new(), BTreeMap::new());
        for (Oversight { deed, feature, in_general }, caught) in that_matter.iter().zip(caught) {
            narrow.insert((deed, feature), caught);
            // A port that ignores a field throughout an action has each of the narrow oversights in it.
            *whole.entry(in_general).or_default() |= caught;
        }
        (percent_caught(rules, &whole), percent_caught(rules, &narrow))
    };
    for (whole, narrow) in COMPLETE.map(percents) {
        assert!(whole >= 99 && narrow >= 95, "{whole}% and {narrow}%");
    }
}

fn percent_caught(rules: Ruleset, oversights: &BTreeMap<impl Debug, bool>) -> usize {
    let missed: Vec<_> =
        oversights.iter().filter(|(_, caught)| !**caught).map(|(missed, _)| missed).collect();
    let (caught, all) = (oversights.len() - missed.len(), oversights.len());
    println!("{rules}: {caught} of {all} caught; missed {missed:?}");
    assert!(all > 267);
    100 * caught / all
}
