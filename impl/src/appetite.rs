//! What a turn's effort costs in nutrition.

use scene::{Class, Dice, Gifts, Intrinsic, Item, Kind, Power, Scene, Trait};

use crate::world::World;

/// The costs that follow from the hero's form, intrinsics and gear.
#[derive(Clone, Copy)]
pub struct Appetite {
    always: u8,
    on_odd_turns: u8,
    on_even_turns: u8,
    /// How many of ten even turns cost one more, besides the amulet's, which life saving may take away.
    tenths: u8,
}

impl Appetite {
    pub fn of(scene: &Scene, gifts: Gifts, eats: bool) -> Self {
        let (hero, is_slowed) = (&scene.hero, gifts.powers.contains(Power::SlowDigestion));
        let is_active = |ring: &Item| ring.enchantment != 0 || !ring.kind.is(Trait::Enchantable);
        let rings = hero.wearing.iter().filter(|item| item.kind.class() == Class::Ring && is_active(item));
        let protects_otherwise = hero.each_gift(scene.rules).any(|(item, gifts)| {
            gifts.intrinsics.contains(Intrinsic::Protection)
                && (item.kind != Kind::RingOfProtection || is_active(&item))
        });
        let others = [
            hero.wears(Kind::RingOfProtection) && !protects_otherwise,
            is_slowed && !hero.wears(Kind::RingOfSlowDigestion),
            hero.holds(Kind::AmuletOfYendor),
        ];
        Self {
            always: u8::from(eats && !is_slowed),
            on_odd_turns: u8::from(
                hero.wears(Kind::RingOfRegeneration) || hero.intrinsics.contains(Intrinsic::Regeneration),
            ),
            on_even_turns: u8::from(scene.has(Intrinsic::Hunger)) + u8::from(scene.has(Intrinsic::Conflict)),
            tenths: rings.count() as u8 + others.into_iter().map(u8::from).sum::<u8>(),
        }
    }
}

impl World {
    /// A blow makes the hero as hungry as a turn does. A scene's turn is an even one, where that is not left to chance.
    #[inline(always)]
    pub(crate) fn spend_effort(&mut self, dice: &mut (impl Dice + ?Sized)) {
        let Appetite { always, on_odd_turns, on_even_turns, tenths } = self.body.appetite;
        let extra = if self.differs.hunger_goes_by_chance {
            let is_pendant = |item: &Item| {
                item.kind.class() == Class::Amulet
                    && item.kind != Kind::CheapPlasticImitationOfTheAmuletOfYendor
            };
            let tenths = tenths + u8::from(self.hero.wearing.iter().any(is_pendant));
            match on_odd_turns | on_even_turns | tenths {
                0 => 0,
                _ if dice.one_in(2) => on_even_turns + u8::from(dice.chance(tenths.into(), 10)),
                _ => on_odd_turns,
            }
        } else {
            on_even_turns
        };
        self.burn_nutrition(i32::from(always + extra));
    }
}
