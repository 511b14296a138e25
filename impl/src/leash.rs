//! Leashes.

mod generation;
mod handling;
mod mishaps;
mod roam;
mod strain;
pub mod traits;
mod travel;
mod whistle;
mod wording;

pub(crate) use wording::add_wording;

use scene::{Item, Kind};

use crate::id::Id;
use crate::message::Message;
use crate::world::World;

impl World {
    #[inline]
    pub(crate) fn unleash(&mut self, id: Id) {
        if let Some(beatitude) = self[id].leash.take() {
            self[id].curse_known = false;
            self.leashed.remove(id);
            self.pack.push(Item::new(Kind::Leash).with(beatitude));
        }
    }

    /// The pet sheds its leash, if it has one.
    pub(crate) fn slip_leash(&mut self, id: Id) {
        if self[id].leash.is_some() {
            let message = match self.sees(id) {
                true => Message::PullsFree(self.the(id), self.possessive_pronoun(id)),
                false => Message::FallsSlack,
            };
            self.say(message);
            self.unleash(id);
        }
    }
}
