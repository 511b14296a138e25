//! Laws of the Leash page.

use scene::{Action, Beatitude, Fate, Flag, Key, Kind, Monster, Scene};

use crate::laws::{Trial, given, laws};

laws! {
    cursed_leashes_never_snap, "leash/cursed-never-snaps", ["monsters.*.leash", "monsters.*.hp", "monsters.*.tameness"];
    choking_never_takes_tameness_below_one, "leash/choking-tameness", ["monsters.*.tameness", "monsters.*.hp"];
    leashes_are_neither_made_nor_lost, "leash/snaps-beyond-five", ["monsters.*.leash", "hero.carrying"];
    at_most_two_pets_are_leashed, "leash/at-most-two", ["monsters.*.leash"];
}

/// The pets on a cursed leash, when the hero takes a step.
fn strained<'a>(trial: &Trial<'a>, wanted: impl Fn(&Monster) -> bool) -> Option<Vec<Key>> {
    given(matches!(trial.action, Action::Move { who: None, .. }))?;
    let pets = trial.scene.present().filter(|(_, pet)| pet.leash == Some(Beatitude::Cursed) && wanted(pet));
    Some(pets.map(|(key, _)| key).collect::<Vec<_>>()).filter(|pets| !pets.is_empty())
}

/// True of distance, on a pet that breathes: it keeps the leash for as long as it is a living pet, and the
/// hero stays on the level. On a golem the leash snaps.
fn cursed_leashes_never_snap(trial: &mut Trial) -> Option<bool> {
    let pets = strained(trial, |pet| !pet.species.has(Flag::Breathless))?;
    let kept = |pet: &Monster| pet.leash.is_some() || pet.hp == 0 || pet.tameness == 0;
    trial.always(|after| {
        after.scene.hero.fate == Some(Fate::Fell) || pets.iter().all(|key| kept(&after.scene.monsters[key]))
    })
}

/// A pet that is choked to death and life-saved does go wild, but from dying.
fn choking_never_takes_tameness_below_one(trial: &mut Trial) -> Option<bool> {
    let pets = strained(trial, |pet| pet.wearing.iter().all(|item| item.kind != Kind::AmuletOfLifeSaving))?;
    let tame = |pet: &Monster| pet.tameness >= 1 || pet.hp == 0;
    trial.always(|after| pets.iter().all(|key| tame(&after.scene.monsters[key])))
}

/// Upgrading does both, on purpose.
fn leashes_are_neither_made_nor_lost(trial: &mut Trial) -> Option<bool> {
    given(!matches!(trial.action, Action::Dip { .. } | Action::DipLeash { .. }))?;
    let leashes = |scene: &Scene| {
        let in_use = scene.monsters.values().filter(|pet| pet.leash.is_some()).count();
        in_use + scene.hero.carrying.iter().filter(|item| item.kind == Kind::Leash).count()
    };
    let before = leashes(trial.scene);
    given(before > 0 && !matches!(trial.action, Action::Throw { .. }))?;
    trial.always(|after| leashes(&after.scene) == before)
}

fn at_most_two_pets_are_leashed(trial: &mut Trial) -> Option<bool> {
    let leashed = |scene: &Scene| scene.monsters.values().filter(|pet| pet.leash.is_some()).count();
    given(leashed(trial.scene) == 2)?;
    trial.always(|after| leashed(&after.scene) <= 2)
}
