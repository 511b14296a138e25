//! Arriving on a square, and what all traps have in common.

use enumset::{EnumSet, enum_set};
use scene::{Branch, Dice, Flag, Limit, Sound, Square, TrapKind};

use crate::cell::Cell;
use crate::id::Id;
use crate::message::Message;
use crate::web::Arrival;
use crate::world::World;

/// The traps that are set off from the floor.
pub const FLOOR_TRAPS: EnumSet<TrapKind> = {
    use TrapKind::*;
    enum_set!(
        Pit | SpikedPit
            | Hole
            | TrapDoor
            | SqueakyBoard
            | Bear
            | LandMine
            | Arrow
            | Dart
            | FallingRock
            | RollingBoulder
            | SleepingGas
            | Fire
            | Rust
    )
};

impl World {
    #[inline]
    pub(crate) fn hero_arrives(&mut self, at: Square, dice: &mut (impl Dice + ?Sized)) {
        let cell = self.board[at];
        match cell.trap {
            None if cell.terrain.is_liquid() => self.enter_liquid(),
            None => {}
            Some(TrapKind::Web) if cell.seen() && !self.body.fumbles && dice.one_in(5) => {
                self.say(Message::Escape(cell.a(), "web"));
            }
            Some(TrapKind::Web) => self.enter_web(Arrival::Walked, dice),
            Some(TrapKind::Collapse) => self.collapse_ceiling(dice),
            Some(kind) => self.tread_on(kind, dice),
        }
    }

    #[inline]
    pub(crate) fn monster_arrives(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        use TrapKind::*;
        let cell = self.board[self[id].at];
        match cell.trap {
            None if cell.terrain.is_liquid() => self.monster_enters_liquid(id),
            None => {}
            Some(Web) => self.monster_enters_web(id, dice),
            Some(
                kind @ (Arrow | Dart | Bear | SleepingGas | Rust | Fire | Statue | Magic | AntiMagic
                | Polymorph | VibratingSquare),
            ) => self.limit(Limit::OtherTrap.of(kind)),
            Some(kind) if !self.triggers_trap(id, kind, dice) => {}
            // It goes off only in the hero's sight, and no such scene is admitted.
            Some(Collapse) => {}
            Some(kind @ (Teleporter | LevelTeleporter | Portal)) => self.send_by_trap(id, kind, true),
            Some(kind) => self.monster_treads_on(id, kind, dice),
        }
    }

    /// The pits and holes of a Sokoban puzzle, which no monster gets past.
    #[inline]
    pub(crate) fn is_inescapable(&self, cell: Cell) -> bool {
        let counts = match cell.trap {
            Some(TrapKind::Pit | TrapKind::Hole) => true,
            Some(TrapKind::SpikedPit | TrapKind::TrapDoor) => self.differs.all_sokoban_gaps_pull,
            _ => false,
        };
        counts && self.place.branch == Branch::Sokoban && !cell.yours()
    }

    /// A trap goes off in front of whoever has the wit to learn from it.
    #[inline(always)]
    pub(crate) fn show_to_onlookers(&mut self, at: Square, kind: TrapKind) {
        if self.differs.onlookers_learn_traps {
            self.teach_onlookers(at, kind);
        }
    }

    fn teach_onlookers(&mut self, at: Square, kind: TrapKind) {
        for id in self.present.iter().chain(self.report.killed.iter()) {
            let (species, from) = (self[id].species, self[id].at);
            let attentive = !(species.has(Flag::Mindless)
                || species.has(Flag::Animal)
                || species.has(Flag::Eyeless)
                || self[id].blind);
            if attentive
                && from.squared_distance(at) < 50
                && self.view.as_ref().is_none_or(|view| view.has_clear_path(from, at))
            {
                self[id].knows.insert(kind);
            }
        }
    }

    /// Whether a monster goes on to meet the trap on its square.
    #[inline(always)]
    pub(crate) fn triggers_trap(&mut self, id: Id, kind: TrapKind, dice: &mut (impl Dice + ?Sized)) -> bool {
        let (species, at) = (self[id].species, self[id].at);
        let cell = self.board[at];
        let obvious = kind == TrapKind::Hole && !species.has(Flag::Mindless);
        let overhead = self.differs.airborne_skip_floor_traps
            && FLOOR_TRAPS.contains(kind)
            && (species.floats() || species.has(Flag::Flies));
        if !self.is_inescapable(cell)
            && (overhead || (obvious || self[id].knows.contains(kind)) && !dice.one_in(4))
        {
            return false;
        }
        // In 3.6.7 there is nothing to learn from a hole that is plain to see.
        if !obvious || self.is_inescapable(cell) || self.differs.plain_holes_are_learnt {
            self[id].knows.insert(kind);
        }
        self.show_to_onlookers(at, kind);
        if cell.yours() && self[id].peaceful && !self[id].is_tame() && !self.lucky(1, 5, dice) {
            let guards = |other: Id| self[other].species.sound == Sound::Guardian && self[other].peaceful;
            if species.sound == Sound::Leader
                && self.rules.rallies_guardians_for_a_trap()
                && self.present.iter().any(guards)
            {
                self.limit(Limit::PeacefulOnlookers.of(species));
            }
            self.anger(id);
        }
        true
    }
}
