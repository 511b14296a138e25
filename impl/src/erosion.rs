//! Rust and corrosion. An owner of `None` is the hero.

use arrayvec::ArrayVec;
use scene::{Dice, Item, Limit, Material, Ruleset, Slot, stop_at};

use crate::id::Id;
use crate::message::Message;
use crate::naming::{Article, Whose};
use crate::world::World;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Erosion {
    Rust,
    Corrosion,
}

impl Erosion {
    /// How far it has got on an item, unless the item is safe from it.
    #[inline]
    fn progress(self, item: Item, rules: Ruleset) -> Option<u8> {
        match (self, item.kind.facts(rules).material) {
            _ if item.proof => None,
            (Self::Rust, Material::Iron) => Some(item.rust),
            (Self::Corrosion, Material::Iron | Material::Copper) => Some(item.corrosion),
            _ => None,
        }
    }
}

impl World {
    #[inline]
    pub(crate) fn outfit(&mut self, owner: Option<Id>) -> &mut [Item] {
        match owner {
            Some(id) => &mut self.belongings[id.index()].wearing,
            None => &mut self.hero.wearing,
        }
    }

    /// The place in the outfit of what covers the body.
    #[inline]
    pub(crate) fn outermost(&mut self, owner: Option<Id>) -> Option<usize> {
        let outfit = self.outfit(owner);
        [Slot::Cloak, Slot::Suit, Slot::Shirt]
            .iter()
            .find_map(|&slot| outfit.iter().position(|item| item.kind.slot() == Some(slot)))
    }

    /// The game re-rolls a piece off the body that nothing can happen to, so those are left out of the draw.
    pub(crate) fn erode_armour(
        &mut self,
        owner: Option<Id>,
        erosion: Erosion,
        dice: &mut (impl Dice + ?Sized),
    ) {
        let rules = self.rules;
        let exposed = |(_, item): &(usize, &Item)| {
            matches!(item.kind.slot(), Some(Slot::Helmet | Slot::Gloves | Slot::Boots | Slot::Shield))
                && (item.greased || erosion.progress(**item, rules).is_some_and(|depth| depth < 3))
        };
        let limbs: ArrayVec<usize, 4> =
            self.outfit(owner).iter().enumerate().filter(exposed).map(|(index, _)| index).collect();
        let (index, after) = loop {
            let limb = limbs.get(dice.below(limbs.len() as u32 + 1) as usize).copied();
            let Some(index) = limb.or_else(|| self.outermost(owner)) else { return };
            let before = self.outfit(owner)[index];
            let after = self.erode(owner, before, erosion, limb.is_none(), dice);
            if after != before || before.greased || limb.is_none() {
                break (index, after);
            }
        };
        let before = std::mem::replace(&mut self.outfit(owner)[index], after);
        let lost = before.protection() - after.protection();
        match owner {
            Some(id) => self[id].gear.protection -= lost,
            None => self.hero.ac += lost,
        }
    }

    /// Only a monster's weapon is reported on when nothing happens to it.
    pub(crate) fn erode_weapon(
        &mut self,
        owner: Option<Id>,
        erosion: Erosion,
        dice: &mut (impl Dice + ?Sized),
    ) {
        let Some(weapon) = owner.map_or(self.hero.wielding, |id| self[id].wielding) else { return };
        let inert = erosion.progress(Item { proof: false, ..weapon }, self.rules).is_none();
        stop_at! { self;
            weapon.greased => Limit::GreasedWeaponErodes.of(weapon),
            inert && !weapon.is_plain() => Limit::ItemName.of(weapon),
        }
        let after = Some(self.erode(owner, weapon, erosion, owner.is_some(), dice));
        match owner {
            Some(id) => self[id].wielding = after,
            None => self.hero.wielding = after,
        }
    }

    fn erode(
        &mut self,
        owner: Option<Id>,
        mut item: Item,
        erosion: Erosion,
        fussy: bool,
        dice: &mut (impl Dice + ?Sized),
    ) -> Item {
        let watched = owner.is_none_or(|id| self.sees(id));
        let name = owner.filter(|_| watched).map(|id| self.name(id, Article::The));
        let (whose, noun, rust) = (Whose(name), item.kind.noun(self.hero.role), erosion == Erosion::Rust);
        let cause = if rust { "oxidation" } else { "corrosion" };
        let (message, news) = match erosion.progress(item, self.rules) {
            _ if item.greased => {
                (name.map_or(Message::YourGrease(noun), |name| Message::ItsGrease(name, noun)), true)
            }
            None => (Message::Unaffected(whose, noun, cause), fussy),
            Some(_) if item.is_blessed() && self.lucky(1, 4, dice) => {
                (Message::SomehowUnaffected(whose, noun, cause), fussy)
            }
            Some(3) => {
                let seems = if self.body.blind { "feels" } else { "looks" };
                (Message::AlreadyEroded(whose, noun, seems, if rust { "rusted" } else { "corroded" }), fussy)
            }
            Some(depth) => {
                *(if rust { &mut item.rust } else { &mut item.corrosion }) = depth + 1;
                let degree = ["", " further", " completely"][usize::from(depth)];
                (Message::Erodes(whose, noun, if rust { "rusts" } else { "corrodes" }, degree), true)
            }
        };
        if watched && news {
            self.call(item);
            self.say(message);
        }
        if item.greased && dice.one_in(2) {
            item.greased = false;
            if owner.is_none() {
                self.say(Message::GreaseDissolves);
            }
        }
        item
    }
}
