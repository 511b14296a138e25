//! Laws of the Web page.

use scene::{Action, Flag, Key, Odds, Scene, Square, Strength, TrapKind};

use crate::laws::{Trial, given, laws};

laws! {
    strong_monsters_always_tear_webs, "web/named-monsters-tear", ["monsters.*.trapped", "traps.*.kind"];
    strong_heroes_on_foot_are_never_held, "web/strength-destroys", ["hero.stuck_turns"];
    spiders_are_never_held, "web/spiders-pass", ["hero.stuck_turns", "monsters.*.trapped"];
    no_web_holds_for_more_than_eleven_turns, "web/longest-stay", ["hero.stuck_turns"];
    more_strength_never_means_a_longer_stay, "web/stuck-time", ["hero.stuck_turns"];
    a_stuck_hero_goes_nowhere, "web/prevents-movement", ["hero.at"];
}

fn has_web(scene: &Scene, at: Square) -> bool {
    scene.trap_at(at).is_some_and(|trap| trap.kind == TrapKind::Web)
}

/// The loose monster that steps into a web, and the web's square.
fn monster_entering(trial: &Trial) -> Option<(Key, Square)> {
    let Action::Move { toward, who: Some(key) } = trial.action else { return None };
    let monster = &trial.scene.monsters[&key];
    given(!monster.trapped && has_web(trial.scene, monster.at.toward(toward)))?;
    Some((key, monster.at.toward(toward)))
}

/// A hero who is not yet stuck steps toward a web.
fn hero_entering(trial: &Trial) -> Option<()> {
    let Action::Move { toward, who: None } = trial.action else { return None };
    given(trial.scene.hero.stuck_turns == 0 && has_web(trial.scene, trial.scene.hero.at.toward(toward)))
}

/// True of the monsters that the page names, which tear a web unless they know to sidestep it. Being flagged
/// strong is not enough: an owlbear is caught.
fn strong_monsters_always_tear_webs(trial: &mut Trial) -> Option<bool> {
    let named = "titanothere,baluchitherium,purple worm,jabberwock,iron golem,balrog,kraken,mastodon,Orion,Norn,Lord Surtur,Cyclops";
    let (key, web) = monster_entering(trial)?;
    let monster = &trial.scene.monsters[&key];
    given(monster.species.symbol == 'H' || named.split(',').any(|name| monster.species.is(name)))?;
    let exempt = trial.scene.rules.differences().orion_and_norn_are_caught;
    given(!(exempt && monster.species.is_any(&["Orion", "Norn"])))?;
    let may_sidestep = monster.knows.contains(TrapKind::Web);
    trial.always(|after| !after.scene.monsters[&key].trapped && (may_sidestep || !has_web(&after.scene, web)))
}

/// A rider can be: a strong steed that is caught holds both.
fn strong_heroes_on_foot_are_never_held(trial: &mut Trial) -> Option<bool> {
    // Where a form caps strength, a strong hero may be weak in it.
    given(trial.scene.hero.form.is_none() || !trial.scene.rules.differences().forms_cap_strength)?;
    hero_entering(trial)?;
    let hero = &trial.scene.hero;
    let strong =
        hero.strength > Strength::exceptional(50) || hero.form.is_some_and(|form| form.has(Flag::Strong));
    given(strong && hero.riding.is_none())?;
    trial.always(|after| after.scene.hero.stuck_turns == 0)
}

fn spiders_are_never_held(trial: &mut Trial) -> Option<bool> {
    let is_spider = |species: scene::Species| species.name.ends_with(" spider");
    if let Some((key, _)) = monster_entering(trial) {
        given(is_spider(trial.scene.monsters[&key].species))?;
        return trial.always(|after| !after.scene.monsters[&key].trapped);
    }
    given(is_spider(trial.scene.body()) && trial.scene.hero.stuck_turns == 0)?;
    trial.always(|after| after.scene.hero.stuck_turns == 0)
}

fn no_web_holds_for_more_than_eleven_turns(trial: &mut Trial) -> Option<bool> {
    given(
        trial.scene.hero.stuck_turns <= 11
            && trial.odds.results().any(|after| after.scene.hero.stuck_turns > 0),
    )?;
    trial.always(|after| after.scene.hero.stuck_turns <= 11)
}

fn more_strength_never_means_a_longer_stay(trial: &mut Trial) -> Option<bool> {
    hero_entering(trial)?;
    given(trial.scene.monsters.is_empty() && trial.scene.hero.form.is_none())?;
    let stronger = Strength::all().find(|&strength| strength > trial.scene.hero.strength)?;
    let (weak, strong) = trial.and_with(|scene| scene.hero.strength = stronger)?;
    let at_least = |odds: &Odds, turns| odds.that(|after| after.scene.hero.stuck_turns >= turns);
    Some((1..=12).all(|turns| at_least(&strong, turns) <= at_least(weak, turns)))
}

fn a_stuck_hero_goes_nowhere(trial: &mut Trial) -> Option<bool> {
    given(trial.scene.hero.stuck_turns > 0 && matches!(trial.action, Action::Move { who: None, .. }))?;
    trial.always(|after| after.scene.hero.at == trial.scene.hero.at)
}
