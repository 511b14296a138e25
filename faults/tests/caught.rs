//! The default check catches every planted fault.

use nh_touchstone_faults::{Slip, all};
use properties::{Page, Plan, check};

/// To save time it runs only the start of the default check: up to the first catch, and then a tenth.
#[test]
fn each_fault_is_caught_under_its_claim_with_a_shrunk_scene() {
    let missed = all().filter_map(|fault| {
        let starts =
            [Plan { fail_fast: true, ..Plan::default() }, Plan { scenes: 50_000, ..Plan::default() }];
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
