//! The attacks that come in the same round as a touch, and that an answer about the touch leaves out.

use std::collections::BTreeSet;

use scene::{Action, Attack, Case, Method};

/// Each of them once, such as `the master lich's magic (spell)`.
pub fn attacks_left_out(case: &Case) -> Vec<String> {
    let toucher = |action: &Action| match action {
        Action::Touch { who: Some(key), .. } => Some(case.scene.monsters[key].species),
        Action::Touch { who: None, .. } => case.scene.hero.form,
        _ => None,
    };
    let is_left_out =
        |attack: &&Attack| !matches!(attack.method, Method::Touch | Method::Passive | Method::DeathBlast);
    let mut told = BTreeSet::new();
    for species in case.actions.iter().filter_map(toucher) {
        let others = species.attacks.iter().filter(is_left_out);
        told.extend(others.map(|attack| format!("the {species}'s {} ({})", attack.method, attack.harm)));
    }
    told.into_iter().collect()
}
