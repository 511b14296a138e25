//! Potions, scrolls, wands and rings under a touch's cold, fire or shock.

use arrayvec::ArrayVec;
use scene::{Dice, Harm, Intrinsic, Item, Kind, Limit, MAX_ITEMS, Slot};

use super::Blow;
use crate::id::Id;
use crate::message::Message;
use crate::world::World;

#[derive(Clone, Copy, PartialEq)]
enum Keeping {
    Pack,
    Hand,
    Finger,
}

/// In which of its two passes over the pack this element gets at a kind of item.
#[inline]
fn pass_of(element: Harm, kind: Kind) -> Option<u8> {
    use Kind::*;
    match (element, kind) {
        (Harm::Fire, ScrollOfEarth) | (Harm::Shock, WandOfFire | WandOfDigging) => Some(0),
        (Harm::Fire | Harm::Cold, PotionOfGainLevel | PotionOfLevitation) | (Harm::Shock, SilverRing) => {
            Some(1)
        }
        _ => None,
    }
}

impl World {
    pub(super) fn expose_pack(&mut self, id: Id, blow: &mut Blow, dice: &mut (impl Dice + ?Sized)) {
        let element = blow.touch.harm;
        if self.pack.is_empty() && self.hero.wielding.is_none() && self.body.gear.silver_rings == 0 {
            return;
        }
        self.pack.sort_unstable();
        let at_once = self.differs.packs_suffer_by_damage;
        for pass in 0..if at_once { 1 } else { 2 } {
            let packed = self.pack.iter().map(|&item| (item, Keeping::Pack));
            let rest = self.hero.wielding.iter().map(|&item| (item, Keeping::Hand));
            let all = packed.chain(rest).chain(self.hero.wearing.iter().map(|&item| (item, Keeping::Finger)));
            let mut at_risk: ArrayVec<_, { MAX_ITEMS + 5 }> = all
                .filter(|(item, _)| pass_of(element, item.kind).is_some_and(|its| at_once || its == pass))
                .collect();
            if at_risk.is_empty() || self.is_cut_short() || !dice.chance(self[id].level, 20) {
                continue;
            }
            if at_once {
                let reach = (blow.damage(dice) as usize + dice.below(5) as usize) / 5;
                for extra in reach..if reach == 0 { 0 } else { at_risk.len() } {
                    if dice.chance(reach as i32, extra as i32) {
                        at_risk[dice.below(reach as u32) as usize] = at_risk[extra];
                    }
                }
                at_risk.truncate(reach);
            }
            for (item, keeping) in at_risk {
                if !self.is_cut_short() {
                    self.imperil(item, keeping, element, dice);
                }
            }
        }
    }

    fn imperil(&mut self, item: Item, keeping: Keeping, element: Harm, dice: &mut (impl Dice + ?Sized)) {
        if item.kind == Kind::SilverRing && self.differs.shocks_charge_rings {
            let gloves = scene::worn(&self.hero.wearing, Slot::Gloves);
            if keeping == Keeping::Finger && gloves.is_some_and(|gloves| !gloves.is_hard()) {
                return;
            } else if !dice.one_in(3) {
                self.say(Message::RingSpins);
                return self.leave_open(Limit::RingRecharged);
            }
        }
        if dice.chance(2, 3) {
            return;
        }
        let (noun, end, die, shield) = match (item.kind, element) {
            (Kind::SilverRing, _) => ("ring of adornment", "turns to dust and vanishes", 0, None),
            (wand, Harm::Shock) => {
                (wand.word(), "breaks apart and explodes", 10, Some(Intrinsic::ShockResistance))
            }
            (Kind::ScrollOfEarth, _) => {
                (item.kind.word(), "catches fire and burns", 1, Some(Intrinsic::FireResistance))
            }
            (potion, Harm::Fire) => (potion.word(), "boils and explodes", 6, None),
            (potion, _) => (potion.word(), "freezes and shatters", 4, None),
        };
        self.say(Message::Destroyed(noun, end));
        self.mind_the_load();
        match keeping {
            Keeping::Pack => self.consume(item),
            Keeping::Hand => self.hero.wielding = None,
            Keeping::Finger => {
                let ring = self.hero.wearing.iter().position(|worn| *worn == item).expect("it is worn");
                self.hero.wearing.remove(ring);
                self.body.gear.silver_rings -= 1;
            }
        }
        match shield {
            Some(shield) if self.has(shield) => self.say(Message::NotHurt),
            _ if die == 0 => {}
            _ => _ = self.lose_hp_with_warning(1 + dice.below(die) as i32, dice),
        }
    }
}
