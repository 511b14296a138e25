//! Rust and corrosion, on the hero's things or a monster's.
//!
//! It follows the game's `erode_armor` and `erode_obj`.

use scene::{HERO, Item, Key, Limit, Material, Ruleset, Slot, stop_at, worn};

use super::names::possessive;
use crate::turn::Turn;

#[derive(Clone, Copy, PartialEq)]
pub enum Erosion {
    Rust,
    Corrosion,
}

impl Erosion {
    fn affects(self, item: Item, rules: Ruleset) -> bool {
        let material = item.kind.facts(rules).material;
        material == Material::Iron || self == Self::Corrosion && material == Material::Copper
    }

    fn depth(self, item: &mut Item) -> &mut u8 {
        if self == Self::Rust { &mut item.rust } else { &mut item.corrosion }
    }

    /// The verb, the participle and the noun.
    fn words(self) -> [&'static str; 3] {
        if self == Self::Rust {
            ["rusts", "rusted", "oxidation"]
        } else {
            ["corrodes", "corroded", "corrosion"]
        }
    }
}

/// The game picks among the body and four other places until it picks the body, or something happens.
pub fn erode_armour(turn: &mut Turn, owner: Key, erosion: Erosion) {
    let wearing = turn.gear(owner).1.clone();
    let reacts = |item: &Item| {
        item.greased
            || erosion.affects(*item, turn.rules) && !item.proof && *erosion.depth(&mut { *item }) < 3
    };
    let others = [Slot::Helmet, Slot::Shield, Slot::Gloves, Slot::Boots]
        .into_iter()
        .filter_map(|slot| worn(&wearing, slot));
    let others: Vec<Item> = others.filter(reacts).collect();
    let on_body = [Slot::Cloak, Slot::Suit, Slot::Shirt].into_iter().find_map(|slot| worn(&wearing, slot));
    loop {
        let other = others.get(turn.dice.below(others.len() as u32 + 1) as usize).copied();
        let Some(item) = other.or(on_body) else { return };
        let after = erode(turn, owner, item, erosion, other.is_none());
        if let Some(after) = after {
            turn.gear(owner).1.iter_mut().filter(|worn| **worn == item).for_each(|worn| *worn = after);
            if owner == HERO {
                turn.hero.ac += item.protection() - after.protection();
            }
        }
        if after.is_some() || other.is_none() {
            return;
        }
    }
}

pub fn erode_weapon(turn: &mut Turn, owner: Key, erosion: Erosion, verbose: bool) {
    let Some(weapon) = *turn.gear(owner).0 else { return };
    stop_at! { turn;
        weapon.greased => Limit::GreasedWeaponErodes.of(weapon),
        !weapon.is_plain() && !erosion.affects(weapon, turn.rules) => Limit::ItemName.of(weapon),
    }
    *turn.gear(owner).0 = erode(turn, owner, weapon, erosion, verbose).or(Some(weapon));
}

/// The item afterwards, or `None` if the erosion came to nothing. That is reported only if `verbose`.
fn erode(turn: &mut Turn, owner: Key, mut item: Item, erosion: Erosion, verbose: bool) -> Option<Item> {
    let [verb, participle, cause] = erosion.words();
    let name = (owner != HERO && turn.sees(owner)).then(|| turn.the(owner));
    let (in_view, noun) = (owner == HERO || name.is_some(), item.kind.noun(turn.hero.role));
    let whose = name.as_deref().map_or("your".to_owned(), possessive);
    let told_of = item;
    let tell = |turn: &mut Turn, wanted: bool, message: String| {
        if in_view && wanted {
            turn.noun_of(told_of);
            turn.say(message);
        }
    };
    let depth = *erosion.depth(&mut item);
    if item.greased {
        let whose = name.map_or(whose, |name| format!("{name}'s"));
        tell(turn, true, format!("{whose} {noun} is protected by the layer of grease!"));
        item.greased = turn.dice.one_in(2);
        tell(turn, owner == HERO && !item.greased, "The grease dissolves.".to_owned());
        return Some(item);
    } else if !erosion.affects(item, turn.rules) || item.proof {
        tell(turn, verbose, format!("{whose} {noun} is not affected by {cause}."));
    } else if item.is_blessed() && turn.lucky_roll(4) == 0 {
        tell(turn, verbose, format!("Somehow, {whose} {noun} is not affected by the {cause}."));
    } else if depth == 3 {
        let seems = if turn.hero.is_blind() { "feels" } else { "looks" };
        tell(turn, verbose, format!("{whose} {noun} {seems} completely {participle}."));
    } else {
        tell(
            turn,
            true,
            format!("{whose} {noun} {verb}{}!", ["", " further", " completely"][usize::from(depth)]),
        );
        *erosion.depth(&mut item) += 1;
        return Some(item);
    }
    None
}
