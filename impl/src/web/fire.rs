//! Fire that reaches a web.

use scene::{Branch, Dice, Direction, Limit, Square, Terrain, stop_at};

use crate::message::Message;
use crate::world::World;

impl World {
    pub(crate) fn burn(&mut self, toward: Direction) {
        let at = self.hero.at.toward(toward);
        stop_at! { self;
            self.engulfer.is_some() => Limit::HeroEngulfed,
            !self.map.contains(at) => Limit::OffTheMap.of(at),
        }
        self.flame_over(at);
        if let Some(id) = self.board[at].occupant {
            self[id].eating = false;
            self.wake(id, ".");
        }
    }

    pub(crate) fn fire_bolt(&mut self, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        let (mut at, mut way) = (self.hero.at, toward);
        let mut left = 7 + dice.below(7) as i32;
        while left > 0 {
            let before = at;
            at = before.toward(way);
            let cell = self.board[at];
            if cell.occupant.is_some() || at == self.hero.at {
                self.flame_over(at);
                return self.lose_the_bolt();
            } else if !cell.terrain.is_rock() {
                self.flame_over(at);
                left -= 1;
            } else if left <= 2 {
                return;
            } else if way.is_diagonal() || self.place.branch == Branch::Air {
                return self.lose_the_bolt();
            } else {
                if self.in_view(before) {
                    self.say(Message::BoltBounces);
                }
                (way, left) = (way.opposite().unwrap_or(way), left - 2);
            }
        }
    }

    /// The traps are still known only if there are none, and no water for it to make a pit of.
    #[cold]
    fn lose_the_bolt(&mut self) {
        self.leave_open(Limit::BoltGoesOn);
        if self.board.traps().next().is_some()
            || self.map.squares().any(|at| self.board[at].terrain == Terrain::Water)
        {
            self.leave_open(Limit::OpenFieldMatters);
        }
    }

    #[inline]
    fn flame_over(&mut self, at: Square) {
        let cell = self.board[at];
        if cell.terrain == Terrain::Water || cell.terrain == Terrain::Fountain {
            self.limit(Limit::FireOnWater.of(cell.terrain));
        } else if cell.littered() {
            self.limit(Limit::FireOnItem);
        } else if cell.has_web() {
            self.board[at].trap = None;
            if self.in_view(at) && self.messages().last() != Some(&Message::WebBurns) {
                self.say(Message::WebBurns);
            }
            match cell.occupant {
                Some(id) => self[id].trapped = false,
                None if at == self.hero.at && self.hero.stuck_turns > 0 => self.come_unstuck(),
                None => {}
            }
        }
    }
}
