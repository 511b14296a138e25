//! Potions, scrolls, books, wands and rings under a touch's cold, fire or shock.

use arrayvec::ArrayVec;
use scene::{Class, Dice, Gifts, Harm, Intrinsic, Item, Kind, Limit, MAX_ITEMS, Slot, Trait};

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

/// In which of its passes over the pack this element gets at a kind of item. The last is for what only 5.0's fire reaches.
#[inline]
fn pass_of(element: Harm, kind: Kind) -> Option<u8> {
    use Kind::*;
    match (element, kind, kind.class()) {
        (_, ScrollOfFire | SpellbookOfFireball | WandOfLightning | RingOfShockResistance, _) => None,
        (Harm::Cold, PotionOfOil, _) => None,
        (Harm::Fire, _, Class::Scroll) | (Harm::Shock, _, Class::Wand) => Some(0),
        (Harm::Fire | Harm::Cold, _, Class::Potion) | (Harm::Shock, _, Class::Ring) => Some(1),
        (Harm::Fire, _, Class::Spellbook) => Some(BOOKS),
        (Harm::Fire, GlobOfGreenSlime | OilLamp | MagicLamp | WaxCandle | TallowCandle, _) => Some(ODDMENTS),
        (Harm::Fire, CandelabrumOfInvocation, _) => Some(ODDMENTS),
        _ => None,
    }
}

const BOOKS: u8 = 2;
const ODDMENTS: u8 = 3;

/// Whether nothing comes of breathing a potion.
fn is_odourless(potion: Kind) -> bool {
    use Kind::*;
    matches!(
        potion,
        PotionOfAcid
            | PotionOfEnlightenment
            | PotionOfFruitJuice
            | PotionOfGainEnergy
            | PotionOfGainLevel
            | PotionOfLevitation
            | PotionOfMonsterDetection
            | PotionOfObjectDetection
            | PotionOfOil
            | PotionOfPolymorph
            | PotionOfSeeInvisible
    )
}

impl World {
    pub(super) fn expose_pack(&mut self, id: Id, blow: &mut Blow, dice: &mut (impl Dice + ?Sized)) {
        let element = blow.touch.harm;
        if self.pack.is_empty()
            && self.hero.wielding.is_none()
            && (element != Harm::Shock || self.hero.wearing.is_empty())
        {
            return;
        }
        let at_once = self.differs.packs_suffer_by_damage;
        for pass in 0..if at_once { 1 } else { ODDMENTS } {
            self.pack.sort_unstable();
            let packed = self.pack.iter().map(|&item| (item, Keeping::Pack));
            let rest = self.hero.wielding.iter().map(|&item| (item, Keeping::Hand));
            let all = packed.chain(rest).chain(self.hero.wearing.iter().map(|&item| (item, Keeping::Finger)));
            let mut at_risk: ArrayVec<_, { MAX_ITEMS + 5 }> = all
                .filter(|(item, _)| pass_of(element, item.kind).is_some_and(|its| at_once || its == pass))
                .collect();
            if at_risk.is_empty()
                || self.is_cut_short()
                || !dice.chance(self[id].level, if pass == BOOKS { 25 } else { 20 })
            {
                continue;
            }
            let unfollowed = at_risk.iter().find_map(|&(item, keeping)| match item.kind {
                Kind::RingOfLevitation if keeping == Keeping::Finger => Some(Limit::RingChanges),
                Kind::BookOfTheDead => Some(Limit::OddItemInFire),
                Kind::PotionOfOil if at_once => Some(Limit::OddItemInFire),
                kind => (pass_of(element, kind) == Some(ODDMENTS)).then_some(Limit::OddItemInFire),
            });
            if let Some(limit) = unfollowed {
                return self.leave_open(limit);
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
        let (class, resistance) = match element {
            Harm::Shock => (item.kind.class(), Intrinsic::ShockResistance),
            Harm::Fire => (item.kind.class(), Intrinsic::FireResistance),
            _ => (Class::Potion, Intrinsic::ColdResistance),
        };
        if self.differs.gear_shields_the_pack {
            let is_cloaked = element != Harm::Shock && self.hero.wears(Kind::DwarvishCloak);
            let one_in = if self.body.gifts.intrinsics.contains(resistance) {
                100
            } else if is_cloaked {
                10
            } else {
                1
            };
            if one_in > 1 && !dice.one_in(one_in) {
                return;
            }
        }
        if class == Class::Ring && self.differs.shocks_charge_rings {
            let gloves = scene::worn(&self.hero.wearing, Slot::Gloves);
            if keeping == Keeping::Finger && gloves.is_some_and(|gloves| !gloves.is_hard()) {
                return;
            } else if item.kind.is(Trait::Enchantable) && !dice.one_in(3) {
                return self.charge_ring(item);
            }
        }
        let lost: u32 = (0..item.count).map(|_| u32::from(!dice.chance(2, 3))).sum();
        if lost == 0 {
            return;
        }
        let (ends, die) = match class {
            Class::Ring => (["turns to dust and vanishes"; 2], 0),
            Class::Wand => (["breaks apart and explodes"; 2], 10),
            Class::Potion if element == Harm::Cold => (["freezes and shatters", "freeze and shatter"], 4),
            Class::Potion if item.kind == Kind::PotionOfOil => {
                (["ignites and explodes", "ignite and explode"], 6)
            }
            Class::Potion => (["boils and explodes", "boil and explode"], 6),
            _ => (["catches fire and burns", "catch fire and burn"], 1),
        };
        let which = match item.count - lost {
            0 => ["Your", "Both of your", "All of your"][lost.min(3) as usize - 1],
            _ => ["One of your", "Some of your"][usize::from(lost > 1)],
        };
        let noun = self.call(item);
        self.say(Message::Destroyed(which, noun, ends[usize::from(lost > 1)]));
        if die == 6 && !is_odourless(item.kind) {
            return self.leave_open(Limit::Vapours);
        }
        if keeping == Keeping::Finger
            && (item.kind.facts(self.rules).worn != Gifts::default() || item.enchantment != 0)
        {
            return self.leave_open(Limit::RingChanges);
        }
        self.mind_the_load();
        self.lose_stack(item, keeping);
        self.pack.extend(item.less(lost));
        match class {
            Class::Ring => {}
            Class::Wand | Class::Scroll | Class::Spellbook if self.has(resistance) => {
                self.say(Message::NotHurt)
            }
            _ => _ = self.lose_hp_with_warning(1 + dice.below(die) as i32, dice),
        }
    }

    fn charge_ring(&mut self, ring: Item) {
        match (ring.kind, ring.enchantment, ring.label) {
            (Kind::SilverRing, 0, None) => {
                self.say(Message::RingSpins);
                self.leave_open(Limit::RingRecharged);
            }
            _ => self.leave_open(Limit::RingChanges),
        }
    }

    fn lose_stack(&mut self, item: Item, keeping: Keeping) {
        let place_in =
            |list: &[Item]| list.iter().position(|other| *other == item).expect("it was just there");
        match keeping {
            Keeping::Pack => _ = self.pack.swap_remove(place_in(&self.pack)),
            Keeping::Hand => self.hero.wielding = None,
            Keeping::Finger => {
                self.hero.wearing.remove(place_in(&self.hero.wearing));
                self.body.gear.silver_rings -= u8::from(item.kind == Kind::SilverRing);
            }
        }
    }
}
