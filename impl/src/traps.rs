//! Arriving on a square, and what all traps have in common.

use scene::{Branch, Dice, Flag, TrapKind};

use crate::board::{Cell, Id};
use crate::message::Message;
use crate::web::Arrival;
use crate::world::World;

impl World {
    #[inline]
    pub(crate) fn hero_arrives(&mut self, dice: &mut (impl Dice + ?Sized)) {
        let cell = self.board[self.hero.at];
        match cell.trap {
            None if cell.terrain.is_liquid() => self.wade(),
            None => {}
            Some(TrapKind::Web) if cell.seen && !self.hero.fumbling && dice.one_in(5) => {
                self.say(Message::Escape(cell.a(), "web"));
            }
            Some(TrapKind::Web) => self.entangle(Arrival::Walked, dice),
            Some(kind) => self.tread_on(kind, dice),
        }
    }

    #[inline]
    pub(crate) fn monster_arrives(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        use TrapKind::*;
        let cell = self.board[self[id].at];
        match cell.trap {
            None if cell.terrain.is_liquid() => self.monster_wades(id),
            None => {}
            Some(Web) => self.monster_enters_web(id, dice),
            Some(
                Arrow | Dart | Bear | SleepingGas | Rust | Fire | Statue | Magic | AntiMagic | Polymorph
                | VibratingSquare,
            ) => self.give_up("that trap"),
            Some(kind) if !self.blunders_into(id, kind, dice) => {}
            Some(kind @ (Teleporter | LevelTeleporter | Portal)) => self.spirit_away(id, kind, true),
            Some(kind) => self.monster_treads_on(id, kind, dice),
        }
    }

    /// The pits and holes of a Sokoban puzzle, which no monster gets past.
    #[inline]
    pub(crate) fn is_puzzle(&self, cell: Cell) -> bool {
        matches!(cell.trap, Some(TrapKind::Pit | TrapKind::Hole))
            && self.place.branch == Branch::Sokoban
            && !cell.yours
    }

    /// Whether a monster goes on to meet the trap on its square.
    #[inline]
    pub(crate) fn blunders_into(&mut self, id: Id, kind: TrapKind, dice: &mut (impl Dice + ?Sized)) -> bool {
        let cell = self.board[self[id].at];
        // A hole is plain to see, so there is nothing to learn from it.
        let obvious =
            kind == TrapKind::Hole && !self[id].species.has(Flag::Mindless) && !self.is_puzzle(cell);
        let forewarned = obvious || !self[id].knows.insert(kind);
        if forewarned && !self.is_puzzle(cell) && !dice.one_in(4) {
            return false;
        }
        if cell.yours && self[id].peaceful && !self[id].is_tame() && !self.lucky(1, 5, dice) {
            self.provoke(id);
        }
        true
    }
}
