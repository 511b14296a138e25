//! Steps, and putting creatures down.

use scene::{Branch, Dice, Direction, Flag, Square, Terrain, TrapKind};

use crate::board::{Id, Ring};
use crate::message::Message;
use crate::naming::Article;
use crate::web::Arrival;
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
        if cell.occupant.is_some() {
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
        match cell.trap {
            _ if cell.terrain.is_liquid() => self.give_up("water and lava"),
            None => {}
            Some(TrapKind::Web) if cell.seen && !self.hero.fumbling && dice.one_in(5) => {
                self.say(Message::Escape(cell.a(), "web"));
            }
            Some(TrapKind::Web) => self.entangle(Arrival::Walked, dice),
            Some(_) => self.give_up("that trap"),
        }
    }

    /// A random square that is not rock. The game gives up after 51 misses.
    fn lurch(&mut self, dice: &mut (impl Dice + ?Sized)) -> Option<Square> {
        let (at, traits) = (self.hero.at, self.body.traits);
        let faces = |square: Square| !traits.orthogonal || square.x == at.x || square.y == at.y;
        let clear = Ring::around(at, |square| faces(square) && !self.board[square].terrain.is_rock());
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
    #[inline]
    pub(crate) fn advance(&mut self, to: Square, dice: &mut (impl Dice + ?Sized)) {
        let from = std::mem::replace(&mut self.hero.at, to);
        if let Some(steed) = self.steed {
            self[steed].at = to;
        }
        if self.leashed != 0 {
            self.tug_leashes(from, dice);
        }
        self.viewpoint = to;
        if self.board[to].littered {
            self.give_up("items underfoot");
        }
    }

    #[inline]
    pub(crate) fn monster_walks(&mut self, id: Id, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        let (from, to) = (self[id].at, self[id].at.toward(toward));
        let cell = self.board[to];
        let busy =
            self[id].is_helpless() || self[id].hidden || from == self.hero.at || self.holder == Some(id);
        if busy || !cell.terrain.is_open() || cell.occupant.is_some() || to == self.hero.at {
            return self.give_up("that monster's step");
        }
        if self[id].trapped && !self.monster_strains(id, dice) {
            return;
        }
        self.relocate(id, to);
        match cell.trap {
            None => {}
            Some(TrapKind::Web) => self.monster_enters_web(id, dice),
            Some(_) => self.give_up("that trap"),
        }
    }

    #[inline]
    pub(crate) fn relocate(&mut self, id: Id, to: Square) {
        let from = std::mem::replace(&mut self[id].at, to);
        self[id].marked = false;
        self.board[from].occupant = None;
        self.board[to].occupant = Some(id);
    }

    /// The free squares around the hero that would hold this monster.
    pub(crate) fn berths(&mut self, id: Id) -> Ring {
        let (species, traits) = (self[id].species, self[id].traits);
        let walled = !Ring::around(self.hero.at, |square| self.board[square].terrain.is_rock()).is_empty();
        if traits.lands_oddly || walled && species.has(Flag::WallWalker) {
            self.give_up("where that species lands");
        }
        Ring::around(self.hero.at, |square| self.is_berth(id, square))
    }

    pub(crate) fn is_berth(&self, id: Id, square: Square) -> bool {
        let (species, cell) = (self[id].species, self.board[square]);
        let above_water = species.floats() || species.has(Flag::Flies) || species.has(Flag::Clings);
        cell.occupant.is_none()
            && match cell.terrain {
                Terrain::Lava => self[id].traits.endures_lava,
                Terrain::Water => {
                    species.has(Flag::Swims) || above_water && self.place.branch != Branch::Water
                }
                terrain => !terrain.is_rock(),
            }
    }

    pub(crate) fn set_down_nearby(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        let berths = self.berths(id);
        if berths.is_empty() {
            return self.give_up("where a monster lands when the hero is hemmed in");
        }
        let to = self.pick(Some(id), berths, dice);
        self.relocate(id, to);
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
        let sides = Ring::around(from, |square| free(square) && (square.x == from.x || square.y == from.y));
        let spots = if sides.is_empty() { Ring::around(from, free) } else { sides };
        if spots.is_empty()
            || spots.squares().any(|square| self.board[square].trap.is_some() || self.board[square].littered)
        {
            return self.give_up("a fall whose end depends on the square");
        }
        let to = self.pick(None, spots, dice);
        (self.hero.at, self.viewpoint, self.hero.stuck_turns, self.steed) = (to, to, 0, None);
        self.board[from].occupant = Some(steed);
        self[steed].saddled = true;
        self.monster_enters_web(steed, dice);
    }
}
