//! What else bears on a round in play, and that an answer about its touches leaves out.

use std::collections::BTreeSet;

use scene::{Action, Attack, Case, Intrinsic, Method, Power};

/// The round's other attacks, each once, such as `the master lich's magic (spell)`.
pub fn attacks_left_out(case: &Case) -> Vec<String> {
    let toucher = |action: &Action| match action {
        Action::Touch { who: Some(key), .. } => Some(case.scene.monsters[key].species),
        Action::Touch { who: None, .. } => case.scene.hero.form,
        _ => None,
    };
    let is_left_out =
        |attack: &&Attack| !matches!(attack.method, Method::Touch | Method::Passive | Method::DeathBlast);
    let mut told = BTreeSet::new();
    // A steed that is attacked in its rider's place strikes back.
    let is_at_hero = |action: &Action| matches!(action, Action::Touch { who: Some(_), toward: None });
    let steed = case.scene.hero.riding.filter(|_| case.actions.iter().any(is_at_hero));
    for species in
        case.actions.iter().filter_map(toucher).chain(steed.map(|key| case.scene.monsters[&key].species))
    {
        let others = species.attacks.iter().filter(is_left_out);
        told.extend(others.map(|attack| format!("the {species}'s {} ({})", attack.method, attack.harm)));
    }
    told.into_iter().collect()
}

/// A note, if a monster goes straight for a hero whom it might have lost track of on an earlier move.
pub fn aim_taken_for_granted(Case { scene, actions }: &Case) -> Option<String> {
    let is_displaced = scene.hero.gifts(scene.rules).powers.contains(Power::Displacement);
    let key = actions.iter().find_map(|action| match *action {
        Action::Touch { who: Some(key), toward: None } if !scene.monsters[&key].misled => Some(key),
        _ => None,
    })?;
    (is_displaced || scene.has(Intrinsic::Invisibility)).then(|| {
        format!("This takes it that {key} knows where the hero is. If not, set monsters.{key}.misled=true.")
    })
}
