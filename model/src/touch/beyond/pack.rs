//! What a touch's cold, fire or shock does to the hero's things.
//!
//! It follows the game's `destroy_item`, which in 5.0 is `destroy_items`.

use scene::{Class, Gifts, Harm, Intrinsic, Item, Key, Kind, Limit, Slot, Trait, worn};

use crate::turn::Turn;

/// `damage` is the touch's own, before any resistance.
pub fn expose(turn: &mut Turn, toucher: Key, harm: Harm, damage: i32) {
    let by_damage = turn.differs().packs_suffer_by_damage;
    let rounds: &[&[Class]] = match (harm, by_damage) {
        (Harm::Cold, _) => &[&[Class::Potion]],
        (Harm::Fire, false) => &[&[Class::Scroll], &[Class::Potion], &[Class::Spellbook]],
        (Harm::Fire, true) => &[&[Class::Scroll, Class::Potion, Class::Spellbook, Class::Tool, Class::Food]],
        (_, false) => &[&[Class::Wand], &[Class::Ring]],
        (_, true) => &[&[Class::Wand, Class::Ring]],
    };
    for &classes in rounds {
        let hero = &turn.hero;
        let all = hero.carrying.iter().chain(&hero.wielding).chain(&hero.wearing).copied();
        let is_at_risk = |item: &Item| classes.contains(&item.kind.class()) && is_harmed_by(item.kind, harm);
        let mut exposed: Vec<(usize, Item)> = all.enumerate().filter(|(_, item)| is_at_risk(item)).collect();
        let die = if classes == [Class::Spellbook] { 25 } else { 20 };
        if exposed.is_empty() || turn.is_over() || !turn.dice.chance(turn.monsters[&toucher].level, die) {
            continue;
        }
        if harm == Harm::Fire && exposed.iter().any(|(_, item)| is_odd_in_fire(item.kind, by_damage)) {
            return turn.leave_open(Limit::OddItemInFire);
        } else if classes.contains(&Class::Ring) && turn.hero.wears(Kind::RingOfLevitation) {
            // The game keeps it till last, in case the hero falls.
            return turn.leave_open(Limit::RingChanges);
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

fn is_harmed_by(kind: Kind, harm: Harm) -> bool {
    use Kind::*;
    match kind.class() {
        Class::Tool | Class::Food => is_odd_in_fire(kind, true),
        _ if harm == Harm::Cold => kind != PotionOfOil,
        _ => !matches!(kind, ScrollOfFire | SpellbookOfFireball | WandOfLightning | RingOfShockResistance),
    }
}

fn is_odd_in_fire(kind: Kind, lights_catch: bool) -> bool {
    use Kind::*;
    let is_light = matches!(
        kind,
        OilLamp | MagicLamp | TallowCandle | WaxCandle | CandelabrumOfInvocation | PotionOfOil
    );
    matches!(kind, BookOfTheDead | GlobOfGreenSlime) || is_light && lights_catch
}

fn has_vapours(potion: Kind) -> bool {
    let idle =
        ["levitation", "gain level", "gain energy", "enlightenment", "monster detection", "object detection"];
    let unfelt = ["see invisible", "fruit juice", "oil", "acid", "polymorph"];
    !idle.iter().chain(&unfelt).any(|name| potion.word().strip_prefix("potion of ") == Some(name))
}

fn resistance_to(harm: Harm) -> Intrinsic {
    match harm {
        Harm::Cold => Intrinsic::ColdResistance,
        Harm::Fire => Intrinsic::FireResistance,
        _ => Intrinsic::ShockResistance,
    }
}

fn is_shielded(turn: &mut Turn, harm: Harm) -> bool {
    if !turn.differs().gear_shields_the_pack {
        false
    } else if turn.hero.gifts(turn.rules).intrinsics.contains(resistance_to(harm)) {
        turn.dice.chance(99, 100)
    } else {
        harm != Harm::Shock && turn.hero.wears(Kind::DwarvishCloak) && turn.dice.chance(9, 10)
    }
}

/// True if a shock does something else to a ring than risk it.
fn is_spared(turn: &mut Turn, ring: Item, held: Held) -> bool {
    let is_insulated = worn(&turn.hero.wearing, Slot::Gloves).is_some_and(|gloves| !gloves.is_hard());
    if held == Held::Worn && is_insulated {
        return true;
    }
    let is_charged = ring.kind.is(Trait::Enchantable) && turn.dice.chance(2, 3);
    if is_charged && ring.kind == Kind::SilverRing && ring.enchantment == 0 && ring.label.is_none() {
        turn.say("Your ring of adornment spins clockwise for a moment.");
        turn.leave_open(Limit::RingRecharged);
    } else if is_charged {
        turn.leave_open(Limit::RingChanges);
    }
    is_charged
}

fn assail(turn: &mut Turn, item: Item, held: Held, harm: Harm) {
    let class = item.kind.class();
    if is_shielded(turn, harm)
        || class == Class::Ring && turn.differs().shocks_charge_rings && is_spared(turn, item, held)
    {
        return;
    }
    let lost = (0..item.count).filter(|_| turn.dice.one_in(3)).count() as u32;
    if lost == 0 {
        return;
    }
    let (one, several, sides) = match (harm, class) {
        (Harm::Cold, _) => ("freezes and shatters", "freeze and shatter", 4),
        _ if item.kind == Kind::PotionOfOil => ("ignites and explodes", "ignite and explode", 6),
        (_, Class::Potion) => ("boils and explodes", "boil and explode", 6),
        (Harm::Fire, _) => ("catches fire and burns", "catch fire and burn", 1),
        (_, Class::Ring) => ("turns to dust and vanishes", "", 0),
        _ => ("breaks apart and explodes", "", 10),
    };
    let which = match (lost, item.count) {
        (1, 1) => "Your",
        (1, _) => "One of your",
        (2, 2) => "Both of your",
        _ if lost == item.count => "All of your",
        _ => "Some of your",
    };
    let noun = turn.noun_of(item);
    turn.say(format!("{which} {noun} {}!", if lost == 1 { one } else { several }));
    let did_something = item.enchantment != 0 || item.kind.facts(turn.rules).worn != Gifts::default();
    if harm == Harm::Fire && class == Class::Potion && has_vapours(item.kind) {
        return turn.leave_open(Limit::Vapours);
    } else if held == Held::Worn && did_something {
        return turn.leave_open(Limit::RingChanges);
    }
    turn.weigh_load();
    let list = if held == Held::Worn { &mut turn.hero.wearing } else { &mut turn.hero.carrying };
    match list.iter().position(|&other| other == item).filter(|_| held != Held::Wielded) {
        Some(place) => _ = list.remove(place),
        None => turn.hero.wielding = None,
    }
    turn.hero.carrying.extend(item.less(lost));
    turn.hero.carrying.sort();
    if sides > 0 && class != Class::Potion && turn.has(resistance_to(harm)) {
        turn.say("You aren't hurt!");
    } else if sides > 0 {
        let damage = turn.dice.between(1, sides);
        turn.lose_hp_with_warning(damage);
    }
}
