//! What an outfit comes to, so that a rule need not go through it.

use scene::{Gifts, Intrinsic, Item, Kind, Ruleset, Scene, Slot};

use crate::traits::Traits;

/// Of all this, only a monster's protection changes while the wearer is in the scene. The hero's is in `hero.ac`.
#[derive(Clone, Copy)]
pub struct Gear {
    /// Points of armour class.
    pub protection: i32,
    /// Magic cancellation, with the wearer's own.
    pub cancellation: u8,
    pub helmet: Option<Kind>,
    pub hard_helmet: bool,
    pub gloved: bool,
    pub blessed_gloves: bool,
    pub silver_rings: u8,
}

impl Gear {
    pub fn of(wearing: &[Item], wearer: &Traits, rules: Ruleset) -> Self {
        let (helmet, gloves) = (scene::worn(wearing, Slot::Helmet), scene::worn(wearing, Slot::Gloves));
        let cancellation = wearing.iter().map(|item| item.kind.facts(rules).cancellation).max().unwrap_or(0);
        Self {
            protection: wearing.iter().map(|item| item.protection()).sum(),
            cancellation: wearer.touch.cancellation[cancellation as usize],
            helmet: helmet.map(|helmet| helmet.kind),
            hard_helmet: helmet.is_some_and(Item::is_hard),
            gloved: gloves.is_some(),
            blessed_gloves: gloves.is_some_and(Item::is_blessed),
            silver_rings: wearing.iter().filter(|item| item.kind == Kind::SilverRing).count() as u8,
        }
    }

    /// Protection adds to the hero's magic cancellation if it is an item's, and otherwise gives a first point.
    pub fn of_hero(scene: &Scene, gifts: Gifts, form: &Traits) -> Self {
        let (hero, mut gear) = (&scene.hero, Self::of(&scene.hero.wearing, form, scene.rules));
        if gifts.intrinsics.contains(Intrinsic::Protection) {
            let best = hero.wearing.iter().map(|item| item.kind.facts(scene.rules).cancellation).max();
            gear.cancellation =
                3.min(best.unwrap_or(0) as u8 + 1 + u8::from(hero.wears(Kind::AmuletOfGuarding)));
        } else if hero.intrinsics.contains(Intrinsic::Protection) {
            gear.cancellation = gear.cancellation.max(1);
        }
        gear
    }
}
