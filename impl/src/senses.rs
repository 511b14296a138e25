//! What the hero sees, and what monsters hear.

use scene::{Flag, Sound, Square};

use crate::board::Id;
use crate::message::Message;
use crate::naming::{Article, Name};
use crate::world::World;

#[derive(Clone, Copy)]
pub enum Cry {
    Growl,
    Yelp,
    Whimper,
}

impl World {
    /// Whether the way to a square is clear, whatever the state of the hero's eyes.
    #[inline]
    pub(crate) fn in_line(&mut self, square: Square) -> bool {
        let clear = self.map.line_of_sight(self.viewpoint, square).unwrap_or_else(|| {
            self.give_up("sight past a corner");
            false
        });
        clear && self.engulfer.is_none()
    }

    #[inline]
    pub(crate) fn in_view(&mut self, square: Square) -> bool {
        !self.body.blind && self.in_line(square)
    }

    #[inline]
    pub(crate) fn sees(&mut self, id: Id) -> bool {
        let creature = &self[id];
        let concealed = creature.hidden || creature.invisible && !self.body.sees_invisible;
        !concealed && self.in_view(self[id].at)
    }

    #[inline]
    pub(crate) fn senses(&self, id: Id) -> bool {
        let species = self[id].species;
        let in_reach = !self.differs.the_engulfed_sense_nothing || self.engulfer.unwrap_or(id) == id;
        let attuned = !species.flags.is_disjoint(self.body.quarry)
            || self.body.traits.hunts_shriekers && species.sound == Sound::Shriek
            || self.body.blind && self.body.telepathic && !species.has(Flag::Mindless);
        attuned && in_reach
    }

    #[inline]
    pub(crate) fn spots(&mut self, id: Id) -> bool {
        self.sees(id) || self.senses(id)
    }

    /// Leaves a mark on the hero's map where something unseen has shown itself.
    #[inline]
    pub(crate) fn notice(&mut self, id: Id) {
        self[id].marked |= !self.spots(id);
    }

    /// Says something of a monster, if the hero sees it.
    #[inline]
    pub(crate) fn witness(&mut self, id: Id, message: impl FnOnce(Name) -> Message) {
        if self.sees(id) {
            let who = self.name(id, Article::The);
            self.say(message(who));
        }
    }

    /// Says something of a monster, seen or not.
    #[inline]
    pub(crate) fn mention(&mut self, id: Id, message: impl FnOnce(Name) -> Message) {
        let who = self.the(id);
        self.say(message(who));
    }

    #[inline]
    pub(crate) fn cry(&mut self, id: Id, cry: Cry) {
        let (voice, at, level) = (&self[id].traits.voice, self[id].at, i32::from(self[id].species.level));
        if self[id].is_helpless() || voice.growl.is_none() {
            return;
        }
        if self.body.hallucinating {
            return self.give_up("the noises that a hallucinating hero hears");
        }
        let (verb, carry) = match cry {
            Cry::Growl => (voice.growl, 18),
            Cry::Yelp if self.hero.deaf => (voice.flinch, 12),
            Cry::Yelp => (voice.yelp, 12),
            Cry::Whimper => (voice.whimper, 6),
        };
        let Some(verb) = verb else { return };
        match cry {
            Cry::Whimper => self.mention(id, |who| Message::Whimpers(who, verb)),
            Cry::Growl if self.hero.deaf && self.differs.growls_are_heard => {
                self.witness(id, |who| Message::Cries(who, verb))
            }
            _ => self.mention(id, |who| Message::Cries(who, verb)),
        }
        self.rouse(at, if level == 0 { i32::MAX } else { carry * level });
    }

    /// Wakes whoever is at less than this squared distance.
    #[inline]
    pub(crate) fn rouse(&mut self, center: Square, reach: i32) {
        let straddles =
            self.report.placed.iter().filter(|(who, _)| who.is_some_and(|id| self[id].asleep)).any(
                |(_, patch)| {
                    let near =
                        patch.squares().filter(|square| square.squared_distance(center) < reach).count();
                    near > 0 && near < patch.len() as usize
                },
            );
        if straddles {
            return self.give_up("waking a pet whose square is not settled");
        }
        for id in 0..self.creatures.len() as Id {
            if self[id].asleep && self[id].is_present() && self[id].at.squared_distance(center) < reach {
                self.stir(id, ".");
            }
        }
    }

    /// Wakes it. True if it was asleep, in a ruleset that makes something of that.
    #[inline]
    pub(crate) fn stir(&mut self, id: Id, stop: &'static str) -> bool {
        let told = std::mem::take(&mut self[id].asleep) && self.differs.waking_is_told;
        if told {
            let more = if self[id].traits.flesh.stuff == crate::traits::Stuff::Stitched {
                " It's alive!"
            } else {
                ""
            };
            self.witness(id, |who| Message::WakesUp(who, stop, more));
        }
        told
    }

    /// Wakes a monster with a blow of the hero's.
    pub(crate) fn jolt(&mut self, id: Id) {
        self[id].eating = false;
        if self.stir(id, "!") {
            self.cry(id, Cry::Growl);
        }
        if self[id].peaceful && !self[id].is_tame() {
            if self.everyone().any(|other| other != id && self[other].peaceful) {
                self.give_up("what peaceful onlookers make of that");
            }
            self.provoke(id);
        }
    }

    /// Makes an enemy of a monster that was peaceful without being a pet.
    pub(crate) fn provoke(&mut self, id: Id) {
        (self[id].peaceful, self[id].provoked) = (false, true);
        self.hero.record -= 1;
        if self[id].species.has(Flag::Humanoid) {
            if self.in_line(self[id].at) {
                self.mention(id, Message::GetsAngry);
            }
        } else if self.differs.growls_are_heard || self.in_line(self[id].at) && !self.hero.deaf {
            self.cry(id, Cry::Growl);
        }
    }
}
