//! What a touch's cold, fire or shock does to the hero's things.
//!
//! It follows the game's `destroy_item`, which in 5.0 is `destroy_items`.

use scene::{Harm, Intrinsic, Item, Key, Kind, Limit, Slot, worn};

use crate::turn::Turn;

const POTIONS: &[Kind] = &[Kind::PotionOfLevitation, Kind::PotionOfGainLevel];
const SCROLLS: &[Kind] = &[Kind::ScrollOfEarth];
const WANDS: &[Kind] = &[Kind::WandOfDigging, Kind::WandOfFire];
const RINGS: &[Kind] = &[Kind::SilverRing];

/// `damage` is the touch's own, before any resistance.
pub fn expose(turn: &mut Turn, toucher: Key, harm: Harm, damage: i32) {
    let classes = match harm {
        Harm::Cold => &[POTIONS][..],
        Harm::Fire => &[SCROLLS, POTIONS],
        _ => &[WANDS, RINGS],
    };
    let by_damage = turn.differs().packs_suffer_by_damage;
    let classes =
        if by_damage { vec![classes.concat()] } else { classes.iter().map(|class| class.to_vec()).collect() };
    for class in classes {
        let hero = &turn.hero;
        let all = hero.carrying.iter().chain(&hero.wielding).chain(&hero.wearing).copied();
        let mut exposed: Vec<(usize, Item)> =
            all.enumerate().filter(|(_, item)| class.contains(&item.kind)).collect();
        if exposed.is_empty() || turn.is_over() || !turn.dice.chance(turn.monsters[&toucher].level, 20) {
            continue;
        }
        if by_damage {
            exposed = pick_some(turn, exposed, damage);
        }
        let (carried, wielded) = (turn.hero.carrying.len(), usize::from(turn.hero.wielding.is_some()));
        for (place, item) in exposed {
            let held = match place {
                _ if place < carried => Held::Carried,
                _ if place < carried + wielded => Held::Wielded,
                _ => Held::Worn,
            };
            if !turn.is_over() {
                assail(turn, item, held, harm);
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Held {
    Carried,
    Wielded,
    Worn,
}

/// One item for each five points of damage. Each further item may take the place of one of those.
fn pick_some<T: Copy>(turn: &mut Turn, mut exposed: Vec<T>, damage: i32) -> Vec<T> {
    let most = (damage / 5 + i32::from(turn.dice.chance(damage % 5, 5))) as usize;
    for later in (most..exposed.len()).filter(|_| most > 0) {
        let place = turn.dice.below(later as u32) as usize;
        if place < most {
            exposed[place] = exposed[later];
        }
    }
    exposed.truncate(most);
    exposed
}

fn assail(turn: &mut Turn, item: Item, held: Held, harm: Harm) {
    let is_ring = RINGS.contains(&item.kind);
    if is_ring && turn.differs().shocks_charge_rings {
        let is_insulated = worn(&turn.hero.wearing, Slot::Gloves).is_some_and(|gloves| !gloves.is_hard());
        if held == Held::Worn && is_insulated {
            return;
        } else if turn.dice.chance(2, 3) {
            turn.say("Your ring of adornment spins clockwise for a moment.");
            return turn.leave_open(Limit::RingRecharged);
        }
    }
    if !turn.dice.one_in(3) {
        return;
    }
    let (end, sides, resistance) = match harm {
        Harm::Cold => ("freezes and shatters", 4, None),
        Harm::Fire if POTIONS.contains(&item.kind) => ("boils and explodes", 6, None),
        Harm::Fire => ("catches fire and burns", 1, Some(Intrinsic::FireResistance)),
        _ if is_ring => ("turns to dust and vanishes", 0, None),
        _ => ("breaks apart and explodes", 10, Some(Intrinsic::ShockResistance)),
    };
    turn.say(format!("Your {} {end}!", item.kind.facts().base.as_deref().unwrap_or(item.kind.word())));
    turn.weigh_load();
    let list = if held == Held::Worn { &mut turn.hero.wearing } else { &mut turn.hero.carrying };
    match list.iter().position(|&other| other == item).filter(|_| held != Held::Wielded) {
        Some(place) => _ = list.remove(place),
        None => turn.hero.wielding = None,
    }
    if resistance.is_some_and(|resistance| turn.hero.has(resistance)) {
        turn.say("You aren't hurt!");
    } else if sides > 0 {
        let damage = turn.dice.between(1, sides);
        turn.lose_hp_with_warning(damage);
    }
}
