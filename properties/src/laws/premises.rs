//! The conditions that several laws share. Each gives `None` where a law has nothing to say.

use scene::{Action, Branch, Item, Key, Kind, Method, Monster, Scene, Square, TrapKind};

use super::Trial;

pub fn given(condition: bool) -> Option<()> {
    condition.then_some(())
}

pub fn has_trap(scene: &Scene, at: Square, kind: TrapKind) -> bool {
    scene.trap_at(at).is_some_and(|trap| trap.kind == kind)
}

pub fn saves_life(wearing: &[Item]) -> bool {
    wearing.iter().any(|item| item.kind == Kind::AmuletOfLifeSaving)
}

/// Whether a death in this scene could set off a blast, which may hurt anyone near it.
pub fn may_explode(scene: &Scene) -> bool {
    scene.monsters.values().any(|monster| monster.species.attack(Method::DeathBlast).is_some())
}

/// Whether the hero acts the way that they aim: not muddled, held, engulfed, or adrift in air or water.
pub fn is_steady(scene: &Scene) -> bool {
    let hero = &scene.hero;
    let adrift =
        matches!(scene.place.branch, Branch::Air | Branch::Water) || scene.map.at(hero.at).is_liquid();
    !(hero.confused || adrift || hero.stuck_to.or(hero.engulfed_by).is_some() || hero.is_stunned())
}

/// The square that a hero who is not stuck makes for, if nothing but a monster there could turn the step into
/// something else.
pub fn hero_heads_for(trial: &Trial) -> Option<Square> {
    let (scene, Action::Move { toward, who: None }) = (trial.scene, trial.action) else { return None };
    let to = scene.hero.at.toward(toward);
    let plain = scene.hero.stuck_turns == 0 && scene.map.at(to).is_open();
    (plain && is_steady(scene) && !may_explode(scene)).then_some(to)
}

/// The same square, if it is free.
pub fn hero_steps_to(trial: &Trial) -> Option<Square> {
    hero_heads_for(trial).filter(|&to| trial.scene.monster_at(to).is_none())
}

/// A monster that is awake, in the open, and not carrying or holding the hero.
pub fn free_monster(scene: &Scene, key: Key) -> Option<&Monster> {
    let (hero, monster) = (&scene.hero, scene.monsters.get(&key)?);
    let with_hero = [hero.riding, hero.engulfed_by, hero.stuck_to].contains(&Some(key));
    (!(with_hero || monster.is_helpless() || monster.hidden)).then_some(monster)
}

/// A free monster that no trap or meal holds, and the free square that it steps to.
pub fn monster_steps_to<'a>(trial: &Trial<'a>) -> Option<(Key, &'a Monster, Square)> {
    let (scene, Action::Move { toward, who: Some(key) }) = (trial.scene, trial.action) else { return None };
    let monster = free_monster(scene, key).filter(|monster| !monster.trapped && !monster.eating)?;
    let to = monster.at.toward(toward);
    let free = scene.map.at(to).is_open() && to != scene.hero.at && scene.monster_at(to).is_none();
    free.then_some((key, monster, to))
}
