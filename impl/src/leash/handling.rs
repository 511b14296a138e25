//! The hero's handling of a leash: putting it on, taking it off, and trying to drop it.

use scene::{Alignment, Beatitude, Dice, Direction, Item, Kind, Limit};

use crate::id::Id;
use crate::message::Message;
use crate::naming::Article;
use crate::traits::Fit;
use crate::world::World;

impl World {
    #[inline]
    pub(crate) fn put_leash_on(&mut self, leash: Item, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        let Some(slot) = self.pack.iter().position(|held| *held == leash) else {
            return self.limit(Limit::NotInPack.of(leash));
        };
        if leash.greased || leash.proof || leash.empty {
            return self.limit(Limit::ItemName.of(leash));
        }
        if let Some(engulfer) = self.engulfer {
            self.report.free_action = true;
            return self.say_of(engulfer, |who| Message::FromInside("leash", who));
        }
        if self.leashed.has_several() {
            return self.say_why_not(Message::NoMorePets);
        }
        let Some(id) = self.reach_for_pet(toward, ["leash", "cannot be"], dice) else { return };
        let fit = if self[id].minion { Fit::Fits } else { self[id].traits.leash.fit };
        let message = match fit {
            _ if self[id].leash.is_some() && self.steed != Some(id) && !self.spots(id) => {
                Message::CreatureAlreadyLeashed
            }
            _ if self[id].leash.is_some() => Message::AlreadyLeashed(self.name(id, Article::Pet)),
            Fit::FallsOff => Message::WouldFallOff,
            Fit::TooLong => Message::WontFit(self.name_or_it(id, Article::YourPet)),
            Fit::NothingToTieTo => Message::NoExtremities(self.the(id)),
            Fit::Fits => {
                self.pack.swap_remove(slot);
                (self[id].leash, self[id].asleep) = (Some(leash.beatitude), false);
                self.leashed.insert(id);
                let god = match self.hero.alignment {
                    Alignment::Chaotic => "Huhetotl",
                    Alignment::Neutral => "Camaxtli",
                    Alignment::Lawful => "Quetzalcoatl",
                };
                match self[id].minion {
                    true => Message::SlipAroundMinion(self.name(id, Article::Minion), god),
                    false => Message::SlipAround(self.name_or_it(id, Article::YourPet)),
                }
            }
        };
        self.say(message);
    }

    #[inline]
    pub(crate) fn take_leash_off(&mut self, wearer: Id, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        if self[wearer].leash.is_none() {
            return self.limit(Limit::NoLeash.of(self[wearer].species));
        }
        if self.lacks_hands_to_apply() {
            return self.say_why_not(Message::NoHands);
        }
        if let Some(engulfer) = self.engulfer {
            self.report.free_action = true;
            return self.say_of(engulfer, |who| {
                if engulfer == wearer {
                    Message::FromInside("unleash", who)
                } else {
                    Message::NothingFromInside(who)
                }
            });
        }
        let message = match self.reach_for_pet(toward, ["unleash", "is not"], dice) {
            None => return,
            Some(other) if other != wearer => Message::NotAttached,
            Some(_) if self[wearer].leash == Some(Beatitude::Cursed) => {
                self[wearer].curse_known = true;
                Message::WontComeOff
            }
            Some(_) => {
                self.unleash(wearer);
                Message::RemoveLeash(self.name_or_it(wearer, Article::YourPet))
            }
        };
        self.say(message);
    }

    #[inline]
    fn reach_for_pet(
        &mut self,
        toward: Direction,
        [verb, denial]: [&'static str; 2],
        dice: &mut (impl Dice + ?Sized),
    ) -> Option<Id> {
        let toward = self.point(toward, dice);
        let at = self.hero.at.toward(toward);
        let occupant = self.board[at].occupant;
        match occupant {
            _ if toward == Direction::Down && self.steed.is_some() => return self.steed,
            _ if !toward.is_compass() => self.say_why_not(Message::LeashYourself),
            _ if !self.map.contains(at) => self.limit(Limit::OffTheMap.of(at)),
            None => self.say(Message::NoCreature),
            Some(id) if !self.spots(id) && !self[id].marked => {
                self.mark_if_unseen(id);
                self.say(Message::FailToLeash(verb));
            }
            Some(id) if self[id].is_tame() => return Some(id),
            Some(id) => self.say_of(id, |who| Message::NotAPet(who, denial)),
        }
        None
    }

    /// A potion of gain level swaps a leash and a saddle.
    pub(crate) fn upgrade(&mut self, item: Item) {
        let Some(potion) = self.pack.iter().position(|held| held.kind == Kind::PotionOfGainLevel) else {
            return self.limit(Limit::ItemIsGone.of(Item::new(Kind::PotionOfGainLevel)));
        };
        self.pack.swap_remove(potion);
        if let Some(held) = self.pack.iter_mut().find(|held| **held == item) {
            held.kind = if item.kind == Kind::Saddle { Kind::Leash } else { Kind::Saddle };
        }
        self.say(Message::DontRecall);
    }

    pub(crate) fn upgrade_leash(&mut self, wearer: Id) {
        let Some(beatitude) = self[wearer].leash else {
            return self.limit(Limit::NoLeash.of(self[wearer].species));
        };
        self.unleash(wearer);
        self.upgrade(Item::new(Kind::Leash).with(beatitude));
    }

    pub(crate) fn drop_leash(&mut self, wearer: Id) {
        match self[wearer].leash {
            Some(_) => self.say_why_not(Message::TiedAround(&self.body.species.facts().hand)),
            None => self.limit(Limit::NoLeash.of(self[wearer].species)),
        }
    }
}
