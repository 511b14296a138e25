//! Items on the floor.

use scene::{Branch, Direction, Flag, Item, Kind, Limit, Lying, Room, Square, Terrain};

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

    /// The hero has stepped onto something. Only one plain item, in plain sight, is told in words that are followed.
    #[cold]
    pub(crate) fn look_down(&mut self) {
        let (at, cell, body) = (self.hero.at, self.board[self.hero.at], self.body);
        let here = || self.lying().filter(|lying| lying.at == at).map(|lying| lying.item);
        let feels_a_corpse = body.blind && here().any(|item| item.kind == Kind::Corpse);
        let item =
            here().next().filter(|item| here().count() == 1 && item.is_plain() && !item.kind.has_charges());
        if feels_a_corpse || body.species.has(Flag::Conceals) || cell.trap.is_some() && !cell.has_web() {
            return self.limit(Limit::ItemUnderfoot);
        }
        let is_odd = body.blind
            || body.floats
            || body.hallucinating
            || self.steed.is_some()
            || self.hero.form.is_some();
        match (item, cell.terrain) {
            (Some(item), Terrain::Floor | Terrain::Corridor) if !is_odd && self.place.room != Room::Shop => {
                if cell.has_web() && cell.seen() {
                    self.say(Message::AWebHere);
                }
                let message = Message::SeeHere(self.describe(item), item.kind.noun(self.hero.role));
                self.say(message);
            }
            _ => self.leave_open(Limit::LookingDown),
        }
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
