//! Who can be held, and who slips out of a wrap.
//!
//! It follows the game's `sticks`, `u_slip_free` and `m_slips_free`.

use scene::{Flag, Harm, Item, Key, Kind, Method, Slot, Species, worn};

use crate::turn::Turn;

/// The verb for a hold that finds nothing to take hold of.
pub fn grasps_nothing(turn: &Turn, harm: Harm, body: Species) -> Option<&'static str> {
    match harm {
        _ if !body.has(Flag::Unsolid) || !turn.differs().unsolid_cannot_be_held => None,
        Harm::Wrap => Some("grab"),
        Harm::Sticking => Some("adhere"),
        _ => None,
    }
}

/// Such a creature can be neither stuck to nor wrapped.
pub fn is_sticky(species: Species) -> bool {
    let wraps = species.deals(Harm::Wrap) && species.attack(Method::Engulf).is_none();
    species.deals(Harm::Sticking) || wraps || species.attack(Method::Hug).is_some()
}

/// Whether a wrap slips off the outermost armour, and what it was: "greased plate mail".
pub fn slips(turn: &mut Turn, owner: Key) -> Option<(String, Item)> {
    let wearing = turn.gear(owner).1.clone();
    let outer = [Slot::Cloak, Slot::Suit, Slot::Shirt].into_iter().find_map(|slot| worn(&wearing, slot))?;
    let slick =
        (outer.greased || outer.kind == Kind::OilskinCloak) && !(outer.is_cursed() && turn.dice.one_in(3));
    slick.then(|| {
        (format!("{} {}", if outer.greased { "greased" } else { "slippery" }, turn.noun_of(outer)), outer)
    })
}

pub fn wear_off_grease(turn: &mut Turn, owner: Key, armour: Item) {
    if armour.greased && turn.dice.one_in(2) {
        turn.say("The grease wears off.");
        turn.gear(owner).1.iter_mut().filter(|item| **item == armour).for_each(|item| item.greased = false);
    }
}
