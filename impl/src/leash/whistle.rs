//! The magic whistle and the eucalyptus leaf.

use scene::{Beatitude, Dice, Item, Kind};

use crate::message::Message;
use crate::world::World;

impl World {
    pub(crate) fn whistle(&mut self, item: Item, dice: &mut (impl Dice + ?Sized)) {
        let slot = self.pack.iter().position(|held| *held == item);
        let (Some(slot), None, None) = (slot, self.engulfer, self.holder) else {
            return self.give_up("whistling while held, or on what is not in the pack");
        };
        let (leaf, deaf) = (item.kind == Kind::EucalyptusLeaf, self.hero.deaf);
        let noise = match (leaf, item.beatitude) {
            _ if !self.body.traits.pet.whistles => Err(Message::CannotWhistle),
            (true, Beatitude::Cursed | Beatitude::Uncursed) if deaf => {
                return self.give_up("a deaf hero's plain whistle");
            }
            (true, Beatitude::Cursed) => Ok("shrill whistling sound"),
            (true, Beatitude::Uncursed) => Ok("high whistling sound"),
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
            Ok(_) => self.rouse(self.hero.at, self.hero.level * 20),
            Err(Message::CannotWhistle) => {}
            Err(_) => self.call_pets(dice),
        }
        if leaf && item.is_blessed() && dice.one_in(49) {
            self.pack[slot].beatitude = Beatitude::Uncursed;
            match (self.body.blind, self.body.hallucinating) {
                (true, _) => {}
                (false, true) => self.give_up("the colours that a hallucinating hero sees"),
                (false, false) => self.say(Message::LeafGlows),
            }
        }
    }

    fn call_pets(&mut self, dice: &mut (impl Dice + ?Sized)) {
        for id in self.everyone() {
            if self[id].is_tame() && self.steed != Some(id) {
                (self[id].trapped, self[id].hidden) = (false, false);
                if self.set_down_nearby(id, dice) {
                    self.give_up("whether a pet lands on a trap");
                }
            }
        }
    }
}
