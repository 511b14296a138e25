//! With several faults in one port, each is one finding that shows what it changed.
//! Run it with `cargo test --test findings -- --ignored --nocapture`. `FINDINGS_SEED` deals the faults otherwise.

use nh_touchstone_faults::{Fault, all, plant};
use properties::check::judge::Judge;
use properties::compare::fields::pattern_of;
use properties::{Mismatch, Plan, check};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use scene::{Case, Ruleset};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Whether the fault, by itself, makes this scene differ or break a law.
fn shows_in(fault: Fault, case: &Case) -> bool {
    let mut judge = Judge::new(Box::new(fault.plant()), Plan::default().effort()).unwrap();
    !judge.first_step(case).charges.is_empty()
}

/// What is amiss with each fault's findings, in a port's default check.
fn complaints(faults: &[Fault], rules: Ruleset, seed: u64) -> Vec<String> {
    let report = check(|| plant(faults), &Plan { rules: Some(rules), seed, ..Plan::default() });
    let leads = report.findings.iter().map(|finding| report.parts_of(finding).0);
    let causes = |lead: &Mismatch| {
        faults.iter().filter(|&&fault| shows_in(fault, &lead.case)).map(|fault| fault.name).collect()
    };
    let leads: Vec<(&Mismatch, Vec<&str>)> = leads.map(|lead| (lead, causes(lead))).collect();
    let complaint = |fault: &Fault| {
        // A finding that only several faults together can give counts against each that bears on its claim's page.
        let is_its = |(lead, causes): &&(&Mismatch, Vec<&str>)| {
            causes.contains(&fault.name)
                || causes.is_empty() && fault.claim.starts_with(lead.claim.page().word())
        };
        let own: Vec<_> = leads.iter().filter(is_its).collect();
        let fields =
            |lead: &Mismatch| lead.tables().map(|table| pattern_of(&table.field)).collect::<Vec<_>>();
        let is_right = matches!(own[..], [(lead, _)] if fields(lead).iter().any(|field| fault.field.split(" or ").any(|own| own == field)));
        let findings = own.iter().map(|(lead, _)| {
            format!(
                "\n    {} ({}): {:?}",
                lead.name(),
                lead.scenes,
                lead.symptom.0.iter().map(ToString::to_string).collect::<Vec<_>>()
            )
        });
        (!is_right)
            .then(|| format!("{} ({rules}, {}):{}", fault.name, fault.field, findings.collect::<String>()))
    };
    faults.iter().filter_map(complaint).collect()
}

#[test]
#[ignore = "takes minutes"]
fn of_faults_that_are_planted_five_at_a_time_nine_in_ten_are_one_finding_with_their_field() {
    let seed = std::env::var("FINDINGS_SEED").map_or(0, |seed| seed.parse().unwrap());
    let mut faults: Vec<Fault> = all().collect();
    faults.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let can_have = |fault: &Fault, rules| {
        let plan = Plan { rules: Some(rules), seed, fail_fast: true, ..Plan::default() };
        !check(|| fault.plant(), &plan).differences.is_empty()
    };
    // A port is of one ruleset. Those that 3.6.7 cannot have go to 5.0, with enough others to make up its fives.
    let (mut older, mut newer): (Vec<Fault>, Vec<Fault>) = (Vec::new(), Vec::new());
    for fault in &faults {
        let is_wanted_in_newer = newer.len() % 5 != 0 && can_have(fault, Ruleset::V5_0);
        if is_wanted_in_newer || !can_have(fault, Ruleset::V3_6_7) { &mut newer } else { &mut older }
            .push(*fault);
    }
    let ports = [(older, Ruleset::V3_6_7), (newer, Ruleset::V5_0)];
    let fives = ports.iter().flat_map(|(faults, rules)| faults.chunks(5).map(move |five| (five, *rules)));
    let complaints: Vec<String> = fives.flat_map(|(five, rules)| complaints(five, rules, seed)).collect();
    println!("{}\n{} of {} are right", complaints.join("\n"), faults.len() - complaints.len(), faults.len());
    assert!(10 * complaints.len() <= faults.len());
}
