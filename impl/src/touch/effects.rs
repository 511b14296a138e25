//! What becomes of a monster, whoever touched it.

use scene::{Dice, Harm, Limit, Species, Speed};

use crate::id::Id;
use crate::message::Message;
use crate::naming::Name;
use crate::traits::Substance;
use crate::world::World;

impl World {
    #[inline]
    pub(super) fn paralyse(&mut self, id: Id, turns: i32) {
        (self[id].frozen_turns, self[id].eating) = (turns.min(127), false);
    }

    #[inline]
    pub(super) fn shows_speed(&self, id: Id) -> bool {
        self[id].species.speed != 0 && !self[id].is_helpless()
    }

    /// True if it was not slow already.
    pub(super) fn slow_down(&mut self, id: Id) -> bool {
        self[id].speed = match self[id].speed {
            _ if self[id].traits.touch.slow_proof => return false,
            Speed::Slow => return false,
            Speed::Normal => Speed::Slow,
            Speed::Fast => Speed::Normal,
        };
        if self.shows_speed(id) {
            self.say_if_seen(id, Message::MovingSlower);
        }
        true
    }

    pub(super) fn weakening(&self) -> fn(Name) -> Message {
        if self.differs.the_drained_become_weaker { Message::BecomesWeaker } else { Message::Weaker }
    }

    /// Lowers its maximum hit points, as it loses a level.
    pub(super) fn lower_max_hp(&mut self, id: Id, lost: i32) {
        let spare = if self.differs.drains_leave_a_minimum {
            (self[id].max_hp - self[id].level - 1).max(0)
        } else {
            lost
        };
        self[id].max_hp -= lost.min(spare);
    }

    /// What an element does to a golem that resists it.
    pub(super) fn affect_golem(&mut self, id: Id, element: Harm, damage: i32) {
        let gain = match (self[id].traits.touch.substance, element) {
            (Substance::Iron, Harm::Fire) => damage,
            (Substance::Flesh, Harm::Shock) => (damage + 5) / 6,
            (Substance::Iron, Harm::Shock) | (Substance::Flesh, _) => {
                self.slow_down(id);
                0
            }
            _ => 0,
        };
        let gain = gain.min(self[id].max_hp - self[id].hp);
        self[id].hp += gain;
        if gain > 0 && self.sees_square_of(id) {
            self.say_of(id, Message::Healthier);
        }
    }

    fn shape(&self, name: &str) -> Species {
        Species::named(self.rules, name).expect("each table has it")
    }

    pub(super) fn turn_to_stone_golem(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        self.say_if_seen(id, Message::Solidifies);
        self.change_species(id, self.shape("stone golem"), dice);
        self.say_if_seen(id, |_| Message::NowStoneGolem);
    }

    pub(super) fn turn_to_slime(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        if self[id].traits.touch.breathes_fire {
            self.limit(Limit::SlimeBreathedOff.of(self[id].species));
        } else if self.board.traps().any(|trap| trap.kind == scene::TrapKind::Fire) {
            self.limit(Limit::SlimeNearFireTrap);
        }
        self.change_species(id, self.shape("green slime"), dice);
    }
}
