//! Cries, and monsters woken or angered.

use scene::{Flag, Limit, Square};

use crate::id::Id;
use crate::message::Message;
use crate::traits::Substance;
use crate::world::World;

#[derive(Clone, Copy)]
pub enum Cry {
    Growl,
    Yelp,
    Whimper,
}

impl World {
    #[inline]
    pub(crate) fn cry(&mut self, id: Id, cry: Cry) {
        let (voice, at, level) = (&self[id].traits.voice, self[id].at, i32::from(self[id].species.level));
        if self[id].is_helpless() || voice.growl.is_none() {
            return;
        }
        if self.body.hallucinating {
            return self.limit(Limit::HallucinatedMonster);
        }
        let (verb, carry) = match cry {
            Cry::Growl => (voice.growl, 18),
            Cry::Yelp if self.hero.deaf => (voice.flinch, 12),
            Cry::Yelp => (voice.yelp, 12),
            Cry::Whimper => (voice.whimper, 6),
        };
        let Some(verb) = verb else { return };
        match cry {
            Cry::Whimper => self.say_of(id, |who| Message::Whimpers(who, verb)),
            Cry::Growl if self.hero.deaf && self.differs.the_deaf_miss_unseen_growls => {
                self.say_if_seen(id, |who| Message::Cries(who, verb))
            }
            _ => self.say_of(id, |who| Message::Cries(who, verb)),
        }
        self.wake_within(at, if level == 0 { i32::MAX } else { carry * level });
    }

    /// Wakes whoever is at less than this squared distance.
    #[inline]
    pub(crate) fn wake_within(&mut self, center: Square, reach: i32) {
        if self.present.iter().any(|id| self[id].asleep) {
            self.wake_sleepers_within(center, reach);
        }
    }

    fn wake_sleepers_within(&mut self, center: Square, reach: i32) {
        let is_near = |square: Square| square.squared_distance(center) < reach;
        for id in self.present.iter() {
            let (at, allowed) = (self[id].at, self[id].allowed);
            if !self[id].asleep {
                continue;
            } else if self.report.placed.contains(id)
                && allowed.squares().any(|square| is_near(square) != is_near(at))
            {
                return self.limit(Limit::SleeperLanding);
            } else if is_near(at) {
                self.wake(id, ".");
            }
        }
    }

    /// Wakes it. True if it was asleep.
    #[inline]
    pub(crate) fn wake(&mut self, id: Id, stop: &'static str) -> bool {
        let slept = std::mem::take(&mut self[id].asleep);
        if slept && self.differs.waking_is_told {
            let more = if self[id].traits.touch.substance == Substance::Flesh { " It's alive!" } else { "" };
            self.say_if_seen(id, |who| Message::WakesUp(who, stop, more));
        }
        slept
    }

    /// Wakes a monster with a blow of the hero's.
    pub(crate) fn wake_and_anger(&mut self, id: Id) {
        self[id].eating = false;
        if self.wake(id, "!") && self.differs.struck_sleepers_growl {
            self.cry(id, Cry::Growl);
        }
        if self[id].peaceful && !self[id].is_tame() {
            if self.present.iter().any(|other| other != id && self[other].peaceful) {
                self.limit(Limit::PeacefulOnlookers.of(self[id].species));
            }
            self.anger(id);
        }
    }

    /// Makes an enemy of a monster that was peaceful without being a pet.
    pub(crate) fn anger(&mut self, id: Id) {
        (self[id].peaceful, self[id].provoked) = (false, true);
        self.hero.record -= 1;
        if self[id].species.has(Flag::Humanoid) {
            if self.in_line(self[id].at) {
                self.say_of(id, Message::GetsAngry);
            }
        } else if self.differs.growls_need_no_line_of_sight || self.in_line(self[id].at) && !self.hero.deaf {
            self.cry(id, Cry::Growl);
        }
    }
}
