//! Laws of the Leash page.

#[cfg(test)]
mod properties;

use scene::{Action, Beatitude, Flag, Item, Key, Kind, Monster, Scene, Square, Terrain, TrapKind};

use crate::laws::premises::*;
use crate::laws::{Trial, laws};

laws! {
    cursed_leashes_never_snap, "leash/cursed-never-snaps",
        ["monsters.*.leash", "monsters.*.hp", "monsters.*.tameness"];
    choking_never_takes_tameness_below_one, "leash/choking-tameness", ["monsters.*.tameness", "monsters.*.hp"];
    leashes_are_neither_made_nor_lost, "leash/snaps-beyond-five", ["monsters.*.leash", "hero.carrying"];
    at_most_two_pets_are_leashed, "leash/at-most-two", ["monsters.*.leash"];
    a_cursed_leash_cannot_be_taken_off, "leash/cursed-stays-on", ["monsters.*.leash"];
    a_pet_within_three_squares_is_never_strained, "leash/choking-distance",
        ["monsters.*.leash", "monsters.*.hp", "monsters.*.tameness"];
    a_leashed_pet_never_roams_beyond_two_squares, "leash/stays-within-two", ["monsters.*.at"];
    a_mirrored_step_strains_a_leash_alike, "leash/pulls-beyond-three",
        ["monsters.*.leash", "monsters.*.hp", "monsters.*.tameness"];
}

fn leashed(scene: &Scene) -> impl Iterator<Item = (Key, &Monster)> {
    scene.monsters.iter().filter(|(_, pet)| pet.leash.is_some()).map(|(&key, pet)| (key, pet))
}

/// Whether the square has no trap but a web. Any other may send a creature away, or hurt those near it.
fn is_safe(scene: &Scene, at: Square) -> bool {
    scene.trap_at(at).is_none_or(|trap| trap.kind == TrapKind::Web)
}

/// The leashed pets that are wanted, given where the hero's step ends. It must do nothing but move the hero.
fn walked(trial: &Trial, wanted: impl Fn(&Monster, Square) -> bool) -> Option<Vec<Key>> {
    leashed(trial.scene).next()?;
    let to = hero_steps_to(trial).filter(|&to| is_safe(trial.scene, to))?;
    let pets: Vec<Key> =
        leashed(trial.scene).filter(|(_, pet)| wanted(pet, to)).map(|(key, _)| key).collect();
    (!pets.is_empty()).then_some(pets)
}

/// All that pulling, snapping and choking can change.
fn condition(scene: &Scene, pets: &[Key]) -> Vec<Option<(Option<Beatitude>, i32, i32)>> {
    pets.iter().map(|key| scene.monsters.get(key).map(|pet| (pet.leash, pet.hp, pet.tameness))).collect()
}

fn is_cursed(pet: &Monster) -> bool {
    pet.leash == Some(Beatitude::Cursed)
}

/// True of a pet that breathes: it keeps the leash for as long as it is a living pet. On a golem the leash snaps.
fn cursed_leashes_never_snap(trial: &mut Trial) -> Option<bool> {
    let pets = walked(trial, |pet, _| is_cursed(pet) && !pet.species.has(Flag::Breathless))?;
    let kept = |pet: &Monster| pet.leash.is_some() || pet.hp <= 0 || pet.tameness == 0;
    trial.always(|after| pets.iter().filter_map(|key| after.monsters.get(key)).all(kept))
}

/// A pet that is choked to death and life-saved does go wild, but from dying.
fn choking_never_takes_tameness_below_one(trial: &mut Trial) -> Option<bool> {
    let pets = walked(trial, |pet, _| is_cursed(pet) && !saves_life(&pet.wearing))?;
    let tame = |pet: &Monster| pet.tameness >= 1 || pet.hp <= 0;
    trial.always(|after| pets.iter().filter_map(|key| after.monsters.get(key)).all(tame))
}

/// Upgrading does both, on purpose. A leash can also be thrown, picked up, put away from the hand, burnt in lava,
/// or shed with a load in water.
fn leashes_are_neither_made_nor_lost(trial: &mut Trial) -> Option<bool> {
    let (scene, is_leash) = (trial.scene, |item: &Item| item.kind == Kind::Leash);
    let leashes = |scene: &Scene| {
        leashed(scene).count() + scene.hero.carrying.iter().filter(|item| is_leash(item)).count()
    };
    let before = leashes(scene);
    given(
        before > 0
            && !matches!(trial.action, Action::Dip { .. } | Action::DipLeash { .. } | Action::Throw { .. }),
    )?;
    given(!scene.floor.iter().map(|lying| &lying.item).chain(&scene.hero.wielding).any(is_leash))?;
    let in_reach = scene.hero.at.neighbours().into_iter().chain([scene.hero.at]);
    let takes_things = |terrain| terrain == Terrain::Lava || terrain == Terrain::Water && scene.is_burdened();
    given(!in_reach.map(|at| scene.map.at(at)).any(takes_things))?;
    trial.always(|after| leashes(after) == before)
}

fn at_most_two_pets_are_leashed(trial: &mut Trial) -> Option<bool> {
    given(leashed(trial.scene).count() == 2)?;
    trial.never(|after| leashed(after).count() > 2)
}

/// Neither by applying it nor by dropping it.
fn a_cursed_leash_cannot_be_taken_off(trial: &mut Trial) -> Option<bool> {
    let (Action::Unleash { pet, .. } | Action::DropLeash { pet }) = trial.action else { return None };
    given(is_cursed(trial.scene.monsters.get(&pet)?))?;
    trial.always_of(pet, is_cursed)
}

fn a_pet_within_three_squares_is_never_strained(trial: &mut Trial) -> Option<bool> {
    let pets = walked(trial, |pet, to| pet.at.steps_to(to) <= 3)?;
    let before = condition(trial.scene, &pets);
    trial.always(|after| condition(after, &pets) == before)
}

/// A trap may send it off, and liches and unique monsters may teleport to heal. One that is further off may stay there.
fn a_leashed_pet_never_roams_beyond_two_squares(trial: &mut Trial) -> Option<bool> {
    let (scene, Action::Roam { who }) = (trial.scene, trial.action) else { return None };
    let (pet, is_near) = (free_monster(scene, who)?, |pet: &Monster| pet.at.steps_to(scene.hero.at) <= 2);
    let may_teleport = pet.species.symbol == 'L' || pet.species.has(Flag::Unique);
    given(pet.leash.is_some() && is_near(pet) && !may_teleport && !scene.map.at(pet.at).is_liquid())?;
    given(pet.at.neighbours().into_iter().chain([pet.at]).all(|at| is_safe(scene, at)))?;
    trial.always_of(who, is_near)
}

fn a_mirrored_step_strains_a_leash_alike(trial: &mut Trial) -> Option<bool> {
    let pets = walked(trial, |pet, to| pet.at.steps_to(to) > 3)?;
    trial.mirrors(|after| condition(after, &pets))
}
