//! The default check catches every planted fault.

use nh_touchstone_faults::{Slip, all};
use properties::{Page, Plan, check};

/// It stops at the first catch, and so runs the start of the default check.
#[test]
fn each_fault_is_caught_under_its_claim_with_a_shrunk_scene() {
    let missed = all().filter_map(|fault| {
        let report = check(|| fault.plant(), &Plan { fail_fast: true, ..Plan::default() });
        let found = report.differences.iter().find(|difference| difference.claim.id() == fault.claim);
        let is_small = |scene: &scene::Scene| scene.monsters.len() <= 3 && scene.traps.len() <= 1;
        let claims: Vec<_> = report.differences.iter().map(|difference| difference.claim).collect();
        (!found.is_some_and(|found| is_small(&found.case.scene)))
            .then(|| format!("{}: wanted {}, got {claims:?}\n", fault.name, fault.claim))
    });
    let missed: String = missed.collect();
    assert!(missed.is_empty(), "\n{missed}");
}

#[test]
fn every_page_has_every_kind_of_fault() {
    use Slip::*;
    assert!(all().count() >= 60);
    for page in Page::ALL {
        for slip in [Threshold, Odds, Order, Species, Omission, Wording, Version, State] {
            assert!(
                all().any(|fault| fault.slip == slip && fault.claim.starts_with(page.word())),
                "{page} {slip:?}"
            );
        }
    }
}
