//! The magic whistle and the eucalyptus leaf.

use scene::{Beatitude, Dice, Item, Kind, Limit, stop_at};

use crate::message::Message;
use crate::naming::Article;
use crate::world::World;

impl World {
    pub(crate) fn whistle(&mut self, item: Item, dice: &mut (impl Dice + ?Sized)) {
        let Some(slot) = self.pack.iter().position(|held| *held == item) else {
            return self.limit(Limit::NotInPack.of(item));
        };
        stop_at! { self;
            self.engulfer.is_some() => Limit::HeroEngulfed,
            self.holder.is_some() => Limit::HeroHeld,
        }
        let (leaf, deaf) = (item.kind == Kind::EucalyptusLeaf, self.hero.deaf);
        let noise = match (leaf, item.beatitude) {
            _ if !self.body.traits.leash.whistles => Err(Message::CannotWhistle),
            (true, Beatitude::Cursed | Beatitude::Uncursed) if deaf => {
                return self.limit(Limit::DeafWhistle);
            }
            (true, Beatitude::Cursed) => Ok("shrill whistling sound"),
            (true, Beatitude::Uncursed) => Ok("high whistling sound"),
            (false, Beatitude::Cursed) if self.rules.has_cursed_whistles_teleport() => {
                return self.limit(Limit::CursedWhistle);
            }
            (false, Beatitude::Cursed) if dice.one_in(2) => {
                Ok(if deaf { "high-frequency vibration" } else { "high-pitched humming noise" })
            }
            _ => Err(Message::MagicWhistle(
                if self.body.hallucinating { "normal" } else { "strange" },
                if deaf { ", sharp vibration" } else { " whistling sound" },
            )),
        };
        self.say(noise.map_or_else(|other| other, Message::Whistle));
        match noise {
            Ok(_) => self.wake_within(self.hero.at, self.hero.level * 20),
            Err(Message::CannotWhistle) => {}
            Err(_) => self.call_pets(dice),
        }
        if leaf && item.is_blessed() && dice.one_in(49) {
            self.pack[slot].beatitude = Beatitude::Uncursed;
            match (self.body.blind, self.body.hallucinating) {
                (true, _) => {}
                (false, true) => self.leave_open(Limit::HallucinatedColours),
                (false, false) => self.say(Message::LeafGlows),
            }
        }
    }

    fn call_pets(&mut self, dice: &mut (impl Dice + ?Sized)) {
        let (mut came, mut strangers, mut last) = (0, 0, None);
        for id in self.present.iter() {
            if self[id].is_tame() && self.steed != Some(id) {
                let known = self.differs.whistled_pets_are_told && self.spots(id);
                self[id].trapped = false;
                self.set_hidden(id, false);
                if self.set_down_nearby(id, dice) {
                    self.limit(Limit::PetLandingOnTrap.of(self[id].species));
                }
                if self.differs.whistled_pets_are_told && self.spots(id) {
                    (came, strangers, last) =
                        (came + 1, strangers + i32::from(!known), Some(self.name(id, Article::Yours)));
                }
            }
        }
        match (last, came, strangers) {
            (None, ..) => {}
            (Some(pet), 1, _) => {
                self.say(Message::Arrives(pet, if strangers == 0 { "shifts location" } else { "appears" }))
            }
            (_, 2 | 3, 0) => self.say(Message::ManyShift(if came == 2 { "Two" } else { "Three" })),
            _ => self.leave_open(Limit::ManyArrivals),
        }
    }
}
