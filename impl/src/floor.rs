//! Items on the floor.

use scene::{Branch, Direction, Item, Kind, Limit, Lying, Square};

use crate::cell::Mark;
use crate::message::Message;
use crate::world::World;

impl World {
    pub(crate) fn lying(&self) -> impl Iterator<Item = &Lying> {
        self.floor.iter().chain(&self.fallen)
    }

    #[inline]
    pub(crate) fn drop_at(&mut self, at: Square, item: Item) {
        if self.fallen.is_full() {
            self.floor.extend(self.fallen.drain(..));
        }
        self.fallen.push(Lying { at, item });
        self.board[at].mark(Mark::Littered, true);
    }

    #[inline]
    pub(crate) fn has_boulder(&self, at: Square) -> bool {
        self.board[at].littered()
            && self.lying().any(|lying| lying.at == at && lying.item.kind == Kind::Boulder)
    }

    /// Only a boulder that stays put is followed, and only for a hero with no other way past.
    #[cold]
    pub(crate) fn push_boulder(&mut self, toward: Direction) {
        let behind = self.hero.at.toward(toward).toward(toward);
        let weight: i32 =
            self.hero.inventory().chain(self.pack.iter().copied()).map(|item| item.weight(self.rules)).sum();
        let is_unusual = self.hero.form.is_some()
            || self.body.blind
            || self.body.floats
            || self.place.branch == Branch::Air;
        match self.board[behind].terrain.is_rock() || self.has_boulder(behind) {
            true if !is_unusual && weight > 150 => self.say_why_not(Message::InVain),
            _ => self.limit(Limit::PushingBoulder),
        }
    }
}
