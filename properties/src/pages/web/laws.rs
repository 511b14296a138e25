//! Laws of the Web page.

#[cfg(test)]
mod properties;

use scene::{Action, Flag, Key, Kind, Monster, Scene, Species, Square, Strength, TrapKind};

use crate::laws::mirror::COMPARED;
use crate::laws::premises::*;
use crate::laws::{Trial, is_never_more, laws};

laws! {
    strong_monsters_always_tear_webs, "web/named-monsters-tear", ["monsters.*.trapped", "traps.*.kind"];
    strong_heroes_on_foot_are_never_held, "web/strength-destroys", ["hero.stuck_turns"];
    spiders_are_never_held, "web/spiders-pass", ["hero.stuck_turns", "monsters.*.trapped"];
    no_web_holds_for_more_than_eleven_turns, "web/longest-stay", ["hero.stuck_turns"];
    more_strength_never_means_a_longer_stay, "web/stuck-time", ["hero.stuck_turns"];
    a_stuck_hero_goes_nowhere, "web/prevents-movement", ["hero.at"];
    fire_leaves_no_web, "web/fire-frees", ["traps.*.kind"];
    a_mirrored_web_gives_mirrored_odds, "web/stepping-in-traps",
        ["hero.at", "hero.stuck_turns", "monsters.*.at", "monsters.*.trapped", "traps.*.kind"];
}

fn has_web(scene: &Scene, at: Square) -> bool {
    has_trap(scene, at, TrapKind::Web)
}

fn monster_entering<'a>(trial: &Trial<'a>) -> Option<(Key, &'a Monster, Square)> {
    monster_steps_to(trial).filter(|&(_, _, to)| has_web(trial.scene, to))
}

fn hero_entering(trial: &Trial) -> Option<Square> {
    hero_steps_to(trial).filter(|&to| has_web(trial.scene, to))
}

fn is_spider(species: Species) -> bool {
    species.name.ends_with(" spider")
}

/// The giants, and those that the page names.
fn tears_webs(species: Species) -> bool {
    let beasts = ["titanothere", "baluchitherium", "purple worm", "jabberwock", "kraken", "mastodon"];
    let others = ["iron golem", "balrog", "Orion", "Norn", "Lord Surtur", "Cyclops"];
    species.symbol == 'H' || species.is_any(&beasts) || species.is_any(&others)
}

/// True of the monsters that the page names, which tear a web unless they know to sidestep it. Being flagged
/// strong is not enough: an owlbear is caught.
fn strong_monsters_always_tear_webs(trial: &mut Trial) -> Option<bool> {
    let (key, monster, web) = monster_entering(trial)?;
    let exempt = trial.scene.rules.differences().orion_and_norn_are_caught;
    given(tears_webs(monster.species) && !(exempt && monster.species.is_any(&["Orion", "Norn"])))?;
    let may_sidestep = monster.knows.contains(TrapKind::Web);
    let is_torn = trial.always(|after| may_sidestep || !has_web(after, web))?;
    Some(is_torn && trial.always_of(key, |monster| !monster.trapped)?)
}

/// A rider can be: a strong steed that is caught holds both. Where a form caps strength, a strong hero may be weak in it.
fn strong_heroes_on_foot_are_never_held(trial: &mut Trial) -> Option<bool> {
    hero_entering(trial)?;
    let hero = &trial.scene.hero;
    given(hero.form.is_none() || !trial.scene.rules.differences().forms_cap_strength)?;
    let in_strong_form = hero.form.is_some_and(|form| form.has(Flag::Strong));
    let strength = if in_strong_form { Strength::exceptional(100) } else { hero.strength };
    let sapped = hero.bonus_from(Kind::RingOfGainStrength).min(0);
    given(strength.plus(sapped) > Strength::exceptional(50) && hero.riding.is_none())?;
    trial.never(|after| after.hero.stuck_turns > 0)
}

/// Whether they walk into a web, spin one, or fail to untrap one.
fn spiders_are_never_held(trial: &mut Trial) -> Option<bool> {
    if let Some((key, monster, _)) = monster_entering(trial) {
        given(is_spider(monster.species))?;
        return trial.always_of(key, |spider| !spider.trapped);
    }
    let hero = &trial.scene.hero;
    given(hero.form.is_some_and(is_spider) && hero.stuck_turns == 0)?;
    // Spinning on another trap sets it off, and that may cost the hero the form.
    let spins = matches!(trial.action, Action::Spin {}) && trial.scene.trap_at(hero.at).is_none();
    given(spins || matches!(trial.action, Action::Untrap { .. }) || hero_entering(trial).is_some())?;
    trial.never(|after| after.hero.stuck_turns > 0)
}

fn no_web_holds_for_more_than_eleven_turns(trial: &mut Trial) -> Option<bool> {
    given(matches!(trial.action, Action::Move { who: None, .. } | Action::Untrap { .. }))?;
    let may_be_held = trial.odds.results().any(|after| after.scene.hero.stuck_turns > 0);
    given(may_be_held && trial.scene.hero.stuck_turns <= 11)?;
    trial.never(|after| after.hero.stuck_turns > 11)
}

/// A form or a steed brings a strength of its own.
fn more_strength_never_means_a_longer_stay(trial: &mut Trial) -> Option<bool> {
    let hero = &trial.scene.hero;
    given(trial.action == Action::step(COMPARED) && hero.form.is_none() && hero.riding.is_none())?;
    hero_entering(trial)?;
    let stronger = Strength::all().find(|&strength| strength > hero.strength)?;
    let (weak, strong) = trial.and_with(|scene| scene.hero.strength = stronger)?;
    Some(is_never_more(&strong, weak, |after| after.hero.stuck_turns))
}

fn a_stuck_hero_goes_nowhere(trial: &mut Trial) -> Option<bool> {
    given(trial.scene.hero.stuck_turns > 0 && matches!(trial.action, Action::Move { who: None, .. }))?;
    trial.never(|after| after.hero.at != trial.scene.hero.at)
}

/// Fire that is let loose inside an engulfer stays there.
fn fire_leaves_no_web(trial: &mut Trial) -> Option<bool> {
    let (scene, Action::Burn { toward }) = (trial.scene, trial.action) else { return None };
    let web = scene.hero.at.toward(toward);
    given(has_web(scene, web) && scene.hero.engulfed_by.is_none())?;
    trial.always(|after| !has_web(after, web))
}

/// It looks at the walker alone, since any other creature that moves may have several squares to land on.
fn a_mirrored_web_gives_mirrored_odds(trial: &mut Trial) -> Option<bool> {
    given(trial.action.direction() == Some(COMPARED))?;
    given(hero_entering(trial).is_some() || monster_entering(trial).is_some())?;
    let who = trial.action.monster();
    trial.mirrors(|after| {
        let walker =
            who.and_then(|key| after.monsters.get(&key)).map(|monster| (monster.at, monster.trapped));
        let traps: Vec<_> = after.traps.iter().map(|trap| (trap.at, trap.kind)).collect();
        (after.hero.at, after.hero.stuck_turns, walker, traps)
    })
}
