//! The Touch attack page. The three directions of attack have odds and wording of their own.

mod between_monsters;
pub mod beyond;
mod by_hero;
mod list;
mod on_hero;
mod passives;

use scene::{Attack, Direction, Harm, Item, Key, Limit, Method, Slot, Species, worn};

use crate::claims::touch::*;
use crate::turn::Turn;

pub fn touch(turn: &mut Turn, who: Option<Key>, toward: Option<Direction>) {
    let from = who.map_or(turn.hero.at, |key| turn.monsters[&key].at);
    let at = toward.map_or(turn.hero.at, |toward| from.toward(toward));
    match (who, turn.monster_at(at)) {
        _ if turn.hero.engulfed_by.is_some() => turn.limit(Limit::HeroEngulfed),
        (Some(key), _) if at == turn.hero.at => on_hero::attack(turn, key),
        (Some(key), Some(target)) if key != target => between_monsters::attack(turn, key, target),
        (None, Some(target)) => by_hero::attack(turn, target),
        _ => turn.limit(Limit::NobodyToTouch),
    }
}

/// The touch in one of a species' attack slots, if that is what it holds just now.
fn touch_in(
    turn: &mut Turn,
    species: Species,
    slot: usize,
    in_grace: bool,
    last_hit: bool,
) -> Option<Attack> {
    let attack = species.attacks[slot];
    let holds = attack.method == Method::Hug || attack.harm == Harm::Sticking;
    if in_grace && (attack.method == Method::Engulf || holds && turn.differs().holders_must_pause) {
        return stand_in_for(turn, attack);
    }
    if attack.method != Method::Touch {
        return None;
    }
    let repeats = last_hit && matches!(attack.harm, Harm::Pestilence | Harm::Famine);
    Some(if repeats && turn.corrects(RIDERS_TOUCH_TWICE) {
        Attack { harm: Harm::Stun, ..attack }
    } else {
        attack
    })
}

/// What an attack becomes while its owner may not take hold of anyone, if that is a touch.
fn stand_in_for(turn: &mut Turn, attack: Attack) -> Option<Attack> {
    if [Harm::Acid, Harm::Fire, Harm::Shock, Harm::Cold].contains(&attack.harm) {
        // The page keeps the engulf's own dice.
        let (count, sides) =
            if turn.corrects(ENGULF_BECOMES_TOUCH) { (1, 6) } else { (attack.count, attack.sides) };
        return Some(Attack { method: Method::Touch, count, sides, ..attack });
    }
    let harmless = attack.sides == 0 && turn.differs().holders_must_pause;
    harmless.then_some(Attack { method: Method::Touch, harm: Harm::Physical, count: 0, sides: 0 })
}

/// A lich's touch, as it is made on this body.
fn adapt(turn: &mut Turn, toucher: Species, attack: Attack, body: Species, resists_cold: bool) -> Attack {
    if toucher.symbol != 'L' || !resists_cold || !turn.differs().liches_bruise_the_cold_resistant {
        return attack;
    }
    if turn.corrects(LICHES_BRUISE) && body.is("shade") {
        return attack;
    }
    Attack { harm: Harm::Physical, count: attack.count.div_ceil(2), sides: attack.sides.min(6), ..attack }
}

fn has_touch(turn: &mut Turn, species: Species, in_grace: bool) -> bool {
    let has_touch =
        (0..species.attacks.len()).any(|slot| touch_in(turn, species, slot, in_grace, false).is_some());
    if !has_touch {
        turn.limit(Limit::NoTouchAttack.of(species));
    }
    has_touch
}

fn roll_damage(turn: &mut Turn, attack: Attack) -> i32 {
    turn.dice.total(attack.count.into(), attack.sides.into())
}

/// Whether the target's magic cancellation stops a touch's effect: 30% for each point.
fn is_negated(turn: &mut Turn, harm: Harm, target: Key) -> bool {
    use Harm::*;
    if !matches!(harm, Cold | Fire | Shock | Paralysis | DrainLife | Slowing | Sliming | Sticking) {
        return false;
    }
    let points = beyond::cancellation::points(turn, target);
    if points > 0 {
        turn.cite(MAGIC_CANCELLATION);
    }
    turn.dice.chance(3 * points, 10)
}

fn is_gloved(wearing: &[Item]) -> bool {
    worn(wearing, Slot::Gloves).is_some()
}
