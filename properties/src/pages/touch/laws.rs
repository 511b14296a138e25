//! Laws of the Touch attack page.

#[cfg(test)]
mod properties;

use scene::{Action, Fate, Harm, Hero, Intrinsic, Item, Key, Method, Monster, Slot, Sound, Species, worn};

use crate::laws::premises::*;
use crate::laws::{Trial, is_never_more, laws};

laws! {
    more_magic_cancellation_never_makes_an_effect_likelier, "touch/magic-cancellation", AILMENTS;
    a_cancelled_toucher_leaves_no_lasting_effect, "touch/melee-attack", AILMENTS;
    a_resistance_never_hurts, "touch/melee-attack", ["hero.hp"];
    a_lower_armour_class_never_means_more_damage, "touch/melee-attack", ["hero.hp"];
    a_wraith_drains_at_most_one_level, "touch/wraith", ["hero.level"];
    a_gloved_hero_is_never_stoned_by_touching, "touch/hero-is-stoned", ["hero.fate"];
    a_gloved_or_stoneproof_monster_survives_a_cockatrice, "touch/monster-is-stoned", ["monsters.*.fate"];
    a_touch_between_monsters_never_hurts_the_hero, "touch/melee-attack", ["hero.hp"];
}

/// The harms that last and that magic cancellation stops, and the fields that show them.
const LASTING: [Harm; 5] = [Harm::Paralysis, Harm::DrainLife, Harm::Sliming, Harm::Slowing, Harm::Sticking];
const AILMENTS: [&str; 5] = ["hero.frozen_turns", "hero.level", "hero.sliming", "hero.fast", "hero.stuck_to"];

const ELEMENTS: [(Harm, Intrinsic); 4] = [
    (Harm::Cold, Intrinsic::ColdResistance),
    (Harm::Fire, Intrinsic::FireResistance),
    (Harm::Shock, Intrinsic::ShockResistance),
    (Harm::Acid, Intrinsic::AcidResistance),
];

fn is_afflicted(before: &Hero, after: &Hero) -> bool {
    after.frozen_turns > before.frozen_turns
        || after.level < before.level
        || after.sliming && !before.sliming
        || before.fast && !after.fast
        || after.stuck_to.is_some() && before.stuck_to.is_none()
}

fn touches_with(species: Species, harms: &[Harm]) -> bool {
    species.attacks.iter().any(|attack| attack.method == Method::Touch && harms.contains(&attack.harm))
}

fn is_cockatrice(species: Species) -> bool {
    touches_with(species, &[Harm::Stoning])
}

/// The monster that touches the hero. Life saving would undo a blow, and leave the hero helpless for a turn.
fn touching_hero<'a>(trial: &Trial<'a>) -> Option<&'a Monster> {
    let (scene, Action::Touch { who: Some(key), toward: None }) = (trial.scene, trial.action) else {
        return None;
    };
    given(scene.hero.engulfed_by.is_none() && !saves_life(&scene.hero.wearing))?;
    scene.monsters.get(&key)
}

/// A monster that has a touch, and the monster that it makes it on.
fn fighting<'a>(trial: &Trial<'a>) -> Option<(Key, &'a Monster, &'a Monster)> {
    let (scene, Action::Touch { who: Some(key), toward: Some(toward) }) = (trial.scene, trial.action) else {
        return None;
    };
    let attacker =
        free_monster(scene, key).filter(|monster| monster.species.attack(Method::Touch).is_some())?;
    let at = attacker.at.toward(toward);
    given(toward.is_compass() && at != scene.hero.at)?;
    Some((key, attacker, &scene.monsters[&scene.monster_at(at)?]))
}

/// The hero is set beside one with none of the armour that gives it. The armour class is held as it was.
fn more_magic_cancellation_never_makes_an_effect_likelier(trial: &mut Trial) -> Option<bool> {
    let (hero, toucher) = (&trial.scene.hero, touching_hero(trial)?);
    let cancels = |item: &Item| item.kind.facts(scene::Ruleset::V3_6_7).cancellation > 0;
    given(hero.wearing.iter().any(cancels) && touches_with(toucher.species, &LASTING))?;
    // A mummy wrapping also shows up an invisible hero.
    given(!trial.scene.has_power(scene::Power::Visibility))?;
    let (warded, bare) = trial.and_with(|scene| scene.hero.wearing.retain(|item| !cancels(item)))?;
    Some(is_never_more(warded, &bare, |after| is_afflicted(hero, &after.hero).into()))
}

/// Cancelling does not stop the Riders, and Famine can make the hero faint.
fn a_cancelled_toucher_leaves_no_lasting_effect(trial: &mut Trial) -> Option<bool> {
    let toucher = touching_hero(trial).filter(|toucher| toucher.cancelled)?.species;
    given(toucher.attack(Method::Touch).is_some() && toucher.sound != Sound::Rider)?;
    trial.always(|after| !is_afflicted(&trial.scene.hero, &after.hero))
}

/// It does where a lich bruises whoever resists cold, since magic cancellation stops cold and not a bruise.
fn a_resistance_never_hurts(trial: &mut Trial) -> Option<bool> {
    let (scene, toucher) = (trial.scene, touching_hero(trial)?.species);
    let resisted = |&(harm, resistance): &(Harm, Intrinsic)| {
        scene.hero.intrinsics.contains(resistance) && toucher.deals(harm)
    };
    let (_, resistance) = ELEMENTS.into_iter().find(resisted)?;
    given(!(toucher.symbol == 'L' && scene.rules.differences().liches_bruise_the_cold_resistant))?;
    trial.hurts_no_more_than_with(|scene| scene.hero.intrinsics -= resistance)
}

/// Below zero it both turns touches aside and softens them. A touch that kills outright, as draining, drowning and the
/// Riders' can, need not take the hero's hit points.
fn a_lower_armour_class_never_means_more_damage(trial: &mut Trial) -> Option<bool> {
    let toucher = touching_hero(trial)?.species;
    given(trial.scene.hero.ac < 0 && toucher.sound != Sound::Rider)?;
    given(!touches_with(toucher, &[Harm::DrainLife, Harm::Wrap]))?;
    trial.hurts_no_more_than_with(|scene| scene.hero.ac += 1)
}

fn a_wraith_drains_at_most_one_level(trial: &mut Trial) -> Option<bool> {
    given(touches_with(touching_hero(trial)?.species, &[Harm::DrainLife]))?;
    trial.always(|after| after.hero.level >= trial.scene.hero.level - 1)
}

/// A cockatrice does a toucher no other harm, so such a hero comes through.
fn a_gloved_hero_is_never_stoned_by_touching(trial: &mut Trial) -> Option<bool> {
    let (scene, Action::Touch { who: None, toward: Some(toward) }) = (trial.scene, trial.action) else {
        return None;
    };
    given(worn(&scene.hero.wearing, Slot::Gloves).is_some() && scene.body().attack(Method::Touch).is_some())?;
    let target = scene.monster_at(scene.hero.at.toward(toward))?;
    given(is_cockatrice(scene.monsters[&target].species) && is_steady(scene))?;
    trial.always(|after| after.hero.fate.is_none())
}

fn a_gloved_or_stoneproof_monster_survives_a_cockatrice(trial: &mut Trial) -> Option<bool> {
    let (key, attacker, target) = fighting(trial)?;
    let safe =
        attacker.species.resists.contains(Harm::Stoning) || worn(&attacker.wearing, Slot::Gloves).is_some();
    given(safe && is_cockatrice(target.species))?;
    trial.always_of(key, |attacker| attacker.fate != Some(Fate::Dead))
}

/// Unless one of them explodes as it dies, or was holding the hero over water or lava.
fn a_touch_between_monsters_never_hurts_the_hero(trial: &mut Trial) -> Option<bool> {
    fighting(trial)?;
    let (scene, hero) = (trial.scene, &trial.scene.hero);
    given(!may_explode(scene) && !scene.map.at(hero.at).is_liquid())?;
    trial.always(|after| after.hero.hp == hero.hp)
}
