//! What becomes of a monster, whoever touched it.

use scene::{Dice, Harm, Limit, Species, Speed};

use crate::id::Id;
use crate::message::Message;
use crate::naming::Name;
use crate::traits::Stuff;
use crate::world::World;

impl World {
    #[inline]
    pub(super) fn immobilize(&mut self, id: Id, turns: i32) {
        (self[id].frozen_turns, self[id].eating) = (turns.min(127), false);
    }

    #[inline]
    pub(super) fn shows_speed(&self, id: Id) -> bool {
        self[id].species.speed != 0 && !self[id].is_helpless()
    }

    /// True if it was not slow already.
    pub(super) fn slow_down(&mut self, id: Id) -> bool {
        self[id].speed = match self[id].speed {
            _ if self[id].traits.flesh.slow_proof => return false,
            Speed::Slow => return false,
            Speed::Normal => Speed::Slow,
            Speed::Fast => Speed::Normal,
        };
        if self.shows_speed(id) {
            self.witness(id, Message::MovingSlower);
        }
        true
    }

    pub(super) fn weakening(&self) -> fn(Name) -> Message {
        if self.differs.drains_leave_a_minimum { Message::BecomesWeaker } else { Message::Weaker }
    }

    /// Lowers its maximum hit points, as it loses a level.
    pub(super) fn shrivel(&mut self, id: Id, lost: i32) {
        let spare = if self.differs.drains_leave_a_minimum {
            (self[id].max_hp - self[id].level - 1).max(0)
        } else {
            lost
        };
        self[id].max_hp -= lost.min(spare);
    }

    /// What an element does to a golem that resists it.
    pub(super) fn absorb(&mut self, id: Id, element: Harm, damage: i32) {
        let gain = match (self[id].traits.flesh.stuff, element) {
            (Stuff::Iron, Harm::Fire) => damage,
            (Stuff::Stitched, Harm::Shock) => (damage + 5) / 6,
            (Stuff::Iron, Harm::Shock) | (Stuff::Stitched, _) => {
                self.slow_down(id);
                0
            }
            _ => 0,
        };
        let gain = gain.min(self[id].max_hp - self[id].hp);
        self[id].hp += gain;
        if gain > 0 && self.watches(id) {
            self.mention(id, Message::Healthier);
        }
    }

    fn shape(&self, name: &str) -> Species {
        Species::named(self.rules, name).expect("each table has it")
    }

    pub(super) fn solidify(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        self.witness(id, Message::Solidifies);
        self.reshape(id, self.shape("stone golem"), dice);
        self.witness(id, |_| Message::NowStoneGolem);
    }

    pub(super) fn liquefy(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        if self[id].traits.flesh.breathes_fire {
            self.limit(Limit::SlimeBreathedOff.of(self[id].species));
        } else if self.board.traps().any(|trap| trap.kind == scene::TrapKind::Fire) {
            self.limit(Limit::SlimeNearFireTrap);
        }
        self.reshape(id, self.shape("green slime"), dice);
    }
}
