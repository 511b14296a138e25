//! Steps.

use scene::{Branch, Dice, Direction, Square};

use crate::cell::Contents;
use crate::id::Id;
use crate::message::Message;
use crate::naming::Article;
use crate::world::World;

impl World {
    #[inline]
    pub(crate) fn walk(&mut self, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        let treading_air = self.place.branch == Branch::Air && !self.levitates() && !self.flies();
        let off_grid = self.body.traits.orthogonal && toward.is_diagonal();
        if self.engulfer.is_some() || self.holder.is_some() || treading_air || off_grid {
            return self.give_up("that way of moving");
        }
        let from = self.hero.at;
        let Some(to) = (if self.is_disoriented(dice) { self.lurch(dice) } else { Some(from.toward(toward)) })
        else {
            return;
        };
        let cell = self.board[to];
        if cell.occupant.is_some_and(|id| !self.is_ambush(id)) {
            return self.give_up("walking into a monster");
        }
        if let Some(steed) = self.steed.filter(|&steed| self[steed].is_helpless()) {
            let steed = self.name(steed, Article::Your);
            return self.say(Message::WontMove(steed));
        }
        if self.body.species.speed == 0 {
            return self.say(Message::Rooted(if self.levitates() || self.is_adrift() {
                "in place"
            } else {
                "to the ground"
            }));
        }
        if self.hero.stuck_turns > 0 {
            return self.strain_at_web();
        }
        if cell.terrain.is_rock() {
            self.report.free_action = true;
            if self.body.traits.burrows {
                self.give_up("going into rock");
            }
            return;
        }
        if self.board.is_pinched(from, to) {
            return self.give_up("a diagonal squeeze");
        }
        self.hero.hidden = false;
        self.advance(to, dice);
        self.hero_arrives(to, dice);
        if let Some(id) = self.board[to].occupant {
            self.ambush(id, dice);
        }
    }

    /// A random square that is not rock. The game gives up after 51 misses.
    #[inline(never)]
    fn lurch(&mut self, dice: &mut (impl Dice + ?Sized)) -> Option<Square> {
        let (at, traits) = (self.hero.at, self.body.traits);
        let clear = self.board.around_without(at, Contents::ROCK);
        let clear = if traits.orthogonal { clear.sides() } else { clear };
        let ways = if traits.orthogonal { 4 } else { 8 };
        if traits.burrows && clear.len() < ways {
            self.give_up("going into rock");
        }
        for _ in 0..=50 {
            if dice.chance(clear.len() as i32, ways as i32) {
                return Some(clear.nth(dice.below(clear.len())));
            }
        }
        None
    }

    /// Takes the hero, and any steed, to the next square.
    #[inline(always)]
    pub(crate) fn advance(&mut self, to: Square, dice: &mut (impl Dice + ?Sized)) {
        let from = std::mem::replace(&mut self.hero.at, to);
        if let Some(steed) = self.steed {
            self[steed].at = to;
        }
        if !self.leashed.is_empty() {
            self.tug_leashes(from, dice);
        }
        self.look_from(to);
        if self.board[to].littered() {
            self.give_up("items underfoot");
        }
    }

    #[inline]
    pub(crate) fn monster_walks(&mut self, id: Id, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        let (from, to) = (self[id].at, self[id].at.toward(toward));
        let cell = self.board[to];
        let busy =
            self[id].is_helpless() || self[id].hidden || from == self.hero.at || self.holder == Some(id);
        if !busy && self.hero.hidden && to == self.hero.at {
            return self.drop_on(id, dice);
        }
        if busy || cell.terrain.is_rock() || cell.occupant.is_some() || to == self.hero.at {
            return self.give_up("that monster's step");
        }
        if self[id].trapped && !self.monster_strains(id, dice) {
            return;
        }
        self.relocate(id, to);
        self.monster_arrives(id, dice);
    }
}
