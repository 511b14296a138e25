//! Laws of the Ceiling page.

#[cfg(test)]
mod properties;

use scene::{
    Action, Branch, Direction, Fate, Flag, Intrinsic, Kind, Monster, Scene, Slot, Square, Terrain, TrapKind,
    worn,
};

use crate::laws::premises::*;
use crate::laws::{Trial, laws};

laws! {
    a_hard_helmet_never_makes_a_blow_from_above_worse, "ceiling/falling-rock", ["hero.hp"];
    half_physical_damage_never_makes_a_blow_from_above_worse, "ceiling/falling-rock", ["hero.hp"];
    a_falling_rock_does_at_most_twelve_damage, "ceiling/falling-rock", ["hero.hp", "monsters.*.hp"];
    nobody_rises_out_of_the_planes, "ceiling/no-rising-from-planes", ["hero.fate"];
    clingers_never_fall_into_pits, "ceiling/clingers-pass-pits", ["hero.fate", "monsters.*.fate"];
    a_levitating_hero_never_falls_through_a_hole, "ceiling/others-are-caught", ["hero.fate"];
    a_lurker_above_drops_harmlessly, "ceiling/lurker-drops-harmlessly", ["hero.hp"];
    a_kicked_throne_leaves_no_trap, "ceiling/throne-leaves-no-trap", ["traps.*.kind"];
}

/// A hider that the hero knows of is attacked, and does not drop.
fn lies_in_wait(scene: &Scene, monster: &Monster) -> bool {
    monster.hidden && !monster.marked && !scene.may_sense(monster) && scene.trap_at(monster.at).is_none()
}

/// Whether the hero can be hurt by something that falls, or by the ceiling, with no engulfer or blast to add to it.
fn risks_a_blow_from_above(trial: &Trial) -> bool {
    let scene = trial.scene;
    let drops_on = |to: Square| match scene.monster_at(to).map(|key| &scene.monsters[&key]) {
        Some(monster) => lies_in_wait(scene, monster) && monster.species.symbol == 'p',
        None => has_trap(scene, to, TrapKind::FallingRock),
    };
    let from_above = match trial.action {
        Action::Move { .. } => hero_heads_for(trial).is_some_and(drops_on),
        Action::Quaff { item } => item.kind == Kind::PotionOfLevitation && item.is_cursed(),
        Action::Read { item } => item.kind == Kind::ScrollOfEarth,
        Action::Zap { item, toward } => item.kind == Kind::WandOfDigging && toward == Direction::Up,
        Action::Cast { toward, .. } | Action::Throw { toward, .. } => toward == Direction::Up,
        _ => false,
    };
    from_above
        && trial.odds.results().any(|after| after.scene.hero.hp < scene.hero.hp)
        && scene.hero.engulfed_by.is_none()
        && !may_explode(scene)
}

/// The armour class is held as it was.
fn a_hard_helmet_never_makes_a_blow_from_above_worse(trial: &mut Trial) -> Option<bool> {
    let helmet = worn(&trial.scene.hero.wearing, Slot::Helmet).filter(|helmet| helmet.is_hard())?;
    given(risks_a_blow_from_above(trial))?;
    trial.hurts_no_more_than_with(|scene| scene.hero.wearing.retain(|&item| item != helmet))
}

fn half_physical_damage_never_makes_a_blow_from_above_worse(trial: &mut Trial) -> Option<bool> {
    given(trial.scene.hero.intrinsics.contains(Intrinsic::HalfPhysicalDamage))?;
    given(risks_a_blow_from_above(trial))?;
    trial.hurts_no_more_than_with(|scene| scene.hero.intrinsics -= Intrinsic::HalfPhysicalDamage)
}

fn a_falling_rock_does_at_most_twelve_damage(trial: &mut Trial) -> Option<bool> {
    let scene = trial.scene;
    if let Some((key, monster, to)) = monster_steps_to(trial) {
        given(has_trap(scene, to, TrapKind::FallingRock))?;
        return trial.always_of(key, |after| after.hp >= monster.hp - 12);
    }
    given(has_trap(scene, hero_steps_to(trial)?, TrapKind::FallingRock))?;
    trial.always(|after| after.hero.hp >= scene.hero.hp - 12)
}

fn nobody_rises_out_of_the_planes(trial: &mut Trial) -> Option<bool> {
    let Action::Quaff { item } = trial.action else { return None };
    given(trial.scene.place.branch.is_plane() && item.kind == Kind::PotionOfGainLevel)?;
    trial.always(|after| after.hero.fate != Some(Fate::Rose))
}

/// Sokoban's pits draw anyone in, and on the Planes there may be nothing to cling to.
fn clingers_never_fall_into_pits(trial: &mut Trial) -> Option<bool> {
    let (scene, branch) = (trial.scene, trial.scene.place.branch);
    given(
        scene.traps.iter().any(|trap| trap.kind.is_pit()) && branch != Branch::Sokoban && !branch.is_plane(),
    )?;
    let is_pit = |at| scene.trap_at(at).is_some_and(|trap| trap.kind.is_pit());
    if let Some((key, monster, to)) = monster_steps_to(trial) {
        given(monster.species.has(Flag::Clings) && is_pit(to))?;
        return trial.always_of(key, |clinger| clinger.fate.is_none());
    }
    given(scene.body().has(Flag::Clings) && is_pit(hero_steps_to(trial)?))?;
    trial.always(|after| after.hero.fate.is_none())
}

/// Nor through a trap door, except in Sokoban.
fn a_levitating_hero_never_falls_through_a_hole(trial: &mut Trial) -> Option<bool> {
    let scene = trial.scene;
    given(scene.hero.levitating && scene.place.branch != Branch::Sokoban)?;
    given(scene.trap_at(hero_steps_to(trial)?)?.kind.is_hole())?;
    trial.always(|after| after.hero.fate != Some(Fate::Fell))
}

/// Whatever it does, it does on its own move.
fn a_lurker_above_drops_harmlessly(trial: &mut Trial) -> Option<bool> {
    let (scene, to) = (trial.scene, hero_heads_for(trial)?);
    let monster = &scene.monsters[&scene.monster_at(to)?];
    given(lies_in_wait(scene, monster) && monster.species.is("lurker above"))?;
    trial.always(|after| after.hero.hp >= scene.hero.hp)
}

fn a_kicked_throne_leaves_no_trap(trial: &mut Trial) -> Option<bool> {
    let (scene, Action::Kick { toward }) = (trial.scene, trial.action) else { return None };
    given(scene.map.at(scene.hero.at.toward(toward)) == Terrain::Throne)?;
    trial.always(|after| after.traps.iter().all(|trap| scene.trap_at(trap.at).is_some()))
}
