//! Laws of the Touch attack page.

use scene::{Action, Fraction, Harm, Hero, Item, Kind, Odds, Slot, worn};

use crate::laws::{Trial, given, laws};

laws! {
    more_magic_cancellation_never_makes_an_effect_likelier, "touch/magic-cancellation", ["hero.frozen_turns", "hero.level", "hero.sliming", "hero.fast", "hero.stuck_to"];
    a_gloved_hero_is_never_stoned_by_touching, "touch/hero-is-stoned", ["hero.fate"];
}

/// A cloak of protection gives the most that there is. The armour class is held as it was.
fn more_magic_cancellation_never_makes_an_effect_likelier(trial: &mut Trial) -> Option<bool> {
    let Action::Touch { who: Some(key), toward: None } = trial.action else { return None };
    let (before, toucher) = (trial.scene.hero.clone(), trial.scene.monsters[&key].species);
    let lasting = [Harm::Paralysis, Harm::DrainLife, Harm::Sliming, Harm::Slowing, Harm::Sticking];
    given(
        lasting.into_iter().any(|harm| toucher.deals(harm)) && worn(&before.wearing, Slot::Cloak).is_none(),
    )?;
    let (bare, cloaked) =
        trial.and_with(|scene| scene.hero.wearing.push(Item::new(Kind::CloakOfProtection)))?;
    let state = |hero: &Hero| (hero.frozen_turns, hero.level, hero.sliming, hero.fast, hero.stuck_to);
    let affected = |odds: &Odds| -> Fraction {
        odds.project(|after| state(&after.scene.hero) != state(&before)).of_result(&true)
    };
    Some(affected(&cloaked) <= affected(bare))
}

/// A cockatrice does a toucher no other harm, so such a hero comes through.
fn a_gloved_hero_is_never_stoned_by_touching(trial: &mut Trial) -> Option<bool> {
    let (scene, Action::Touch { who: None, toward: Some(toward) }) = (trial.scene, trial.action) else {
        return None;
    };
    let target = scene.monster_at(scene.hero.at.toward(toward))?;
    given(
        scene.monsters[&target].species.deals(Harm::Stoning)
            && worn(&scene.hero.wearing, Slot::Gloves).is_some(),
    )?;
    trial.always(|after| after.scene.hero.fate.is_none())
}
