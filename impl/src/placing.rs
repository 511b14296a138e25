//! Putting creatures down where no page says which square.

use scene::{Branch, Dice, Flag, Square, Terrain};

use crate::board::Id;
use crate::message::Message;
use crate::patch::Patch;
use crate::world::World;

impl World {
    #[inline]
    pub(crate) fn relocate(&mut self, id: Id, to: Square) {
        let from = std::mem::replace(&mut self[id].at, to);
        self[id].marked = false;
        self.board[from].occupant = None;
        self.board[to].occupant = Some(id);
    }

    /// Picks a free one of the squares, and reports them all as allowed. `None` is the hero.
    pub(crate) fn pick(
        &mut self,
        who: Option<Id>,
        allowed: Patch,
        dice: &mut (impl Dice + ?Sized),
    ) -> Square {
        self.pin(who);
        if allowed.len() > 1 && self.report.placed.try_push((who, allowed)).is_err() {
            self.give_up("so many creatures placed in one step");
        }
        let free = allowed.only(|square| self.board[square].occupant.is_none_or(|id| Some(id) == who));
        free.nth(dice.any(free.len()))
    }

    /// Its square is no longer one of several.
    #[inline]
    pub(crate) fn pin(&mut self, who: Option<Id>) {
        self.report.placed.retain(|(other, _)| *other != who);
    }

    #[inline]
    pub(crate) fn is_loosely_placed(&self, id: Id) -> bool {
        self.report.placed.iter().any(|(who, _)| *who == Some(id))
    }

    /// Whether the ground would hold this monster.
    #[inline]
    pub(crate) fn holds_up(&self, id: Id, square: Square) -> bool {
        let species = self[id].species;
        let above_water = species.floats()
            || species.has(Flag::Flies)
            || species.has(Flag::Clings) && !self.differs.clingers_keep_off_liquid;
        match self.board[square].terrain {
            Terrain::Lava => self[id].traits.endures_lava,
            Terrain::Water => species.has(Flag::Swims) || above_water && self.place.branch != Branch::Water,
            terrain => !terrain.is_rock(),
        }
    }

    /// Puts a monster as near the hero as there is room. True if a trap is on any square that it might get.
    pub(crate) fn set_down_nearby(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) -> bool {
        let rivals = self.report.placed.iter().filter(|(who, _)| *who != Some(id)).count() as u32;
        for ring in [Patch::around(self.hero.at, |_| true), Patch::beyond(self.hero.at)] {
            let phases = self[id].species.has(Flag::WallWalker)
                && ring.squares().any(|square| self.board[square].terrain.is_rock());
            // Those who were put down just now might as well have been put elsewhere.
            let berths = ring.only(|square| {
                self.holds_up(id, square)
                    && self.board[square]
                        .occupant
                        .is_none_or(|other| other != id && self.is_loosely_placed(other))
            });
            if self[id].traits.lands_oddly || phases || (1..=rivals).contains(&berths.len()) {
                break;
            }
            if !berths.is_empty() {
                let to = self.pick(Some(id), berths, dice);
                self.relocate(id, to);
                return berths.squares().any(|square| self.board[square].trap.is_some());
            }
        }
        self.give_up("where that monster lands");
        false
    }

    /// A rider who is stuck falls off, to a side if there is room and else to a corner.
    pub(crate) fn unseat(&mut self, steed: Id, dice: &mut (impl Dice + ?Sized)) {
        let name = self.the(steed);
        self.say(Message::FallOff(name));
        if !self.bruise(10 + dice.below(10) as i32) {
            return;
        }
        let from = self.hero.at;
        let free =
            |square: Square| self.board[square].terrain.is_open() && self.board[square].occupant.is_none();
        let sides = Patch::around(from, |square| free(square) && (square.x == from.x || square.y == from.y));
        let spots = if sides.is_empty() { Patch::around(from, free) } else { sides };
        if spots.is_empty()
            || spots.squares().any(|square| self.board[square].trap.is_some() || self.board[square].littered)
        {
            return self.give_up("a fall whose end depends on the square");
        }
        let to = self.pick(None, spots, dice);
        (self.hero.at, self.viewpoint, self.hero.stuck_turns, self.steed) = (to, to, 0, None);
        self.board[from].occupant = Some(steed);
        self[steed].saddled = true;
        match self.differs.thrown_steeds_stay_stuck {
            true => _ = self.monster_strains(steed, dice),
            false => self.monster_enters_web(steed, dice),
        }
    }
}
