//! Putting creatures down where no page says which square.

use scene::{Branch, Dice, Flag, Intrinsic, Legs, Limit, Square};

use crate::cell::Contents;
use crate::id::Id;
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
        self.lose_sight_of(id);
    }

    /// Puts a monster on a free one of some squares, and reports them all as allowed.
    #[inline(always)]
    pub(crate) fn place(&mut self, id: Id, allowed: Patch, free: Patch, dice: &mut (impl Dice + ?Sized)) {
        if allowed.has_several() {
            self.report.placed.insert(id)
        } else {
            self.report.placed.remove(id)
        }
        self[id].allowed = allowed;
        if !self.unrevealed.is_empty() {
            self.track_marks(id, allowed);
        }
        self.relocate(id, free.nth(dice.any(free.len())));
    }

    /// A mark stays on its square, for whoever lands there next.
    #[cold]
    fn track_marks(&mut self, id: Id, allowed: Patch) {
        if allowed.squares().any(|square| self.report.left_marks.contains(&square)) {
            self.leave_open_for(id, Limit::LandingOnMark);
        }
        if self[id].marked {
            self.report.left_marks.push(self[id].at);
        }
    }

    /// The same for the hero, on squares that are all free.
    pub(crate) fn place_hero(&mut self, allowed: Patch, dice: &mut (impl Dice + ?Sized)) {
        self.report.hero_allowed = allowed.has_several().then_some(allowed);
        self.hero.at = allowed.nth(dice.any(allowed.len()));
        self.look_from(self.hero.at);
    }

    /// The steed keeps its saddle, and is on no square of the board as yet.
    pub(crate) fn dismount(&mut self, steed: Id) {
        if self.differs.riding_is_noisy && self.has(Intrinsic::Stealth) && !self.flies() && !self.levitates()
        {
            self.say(Message::LessNoisy);
        }
        (self.steed, self[steed].saddled) = (None, true);
    }

    /// The ground that would not hold this monster.
    #[inline]
    pub(crate) fn unsafe_terrain(&self, id: Id) -> Contents {
        self[id].traits.unsafe_terrain[usize::from(self.place.branch == Branch::Water)]
    }

    /// Puts a monster as near the hero as there is room. True if a trap is on any square that it might get.
    pub(crate) fn set_down_nearby(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) -> bool {
        let at = self.hero.at;
        let free = self.board.around_without(at, self.unsafe_terrain(id) | Contents::MONSTER);
        if let Some(limit) = self[id].traits.limit_on_landing {
            self.limit(limit);
            return false;
        }
        if self[id].species.has(Flag::WallWalker) && !self.board.around_with(at, Contents::ROCK).is_empty() {
            return self.cannot_land(id, Limit::WallWalkerLanding);
        }
        match self.with_rivals(id, free, 1) {
            Some(allowed) if allowed.is_empty() => self.set_down_beyond(id, dice),
            Some(allowed) => {
                self.place(id, allowed, free, dice);
                self.board.has_traps() && !(allowed & self.board.around_with(at, Contents::TRAP)).is_empty()
            }
            None => self.cannot_land(id, Limit::CrowdedLanding),
        }
    }

    /// The same, two squares off.
    #[cold]
    fn set_down_beyond(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) -> bool {
        let with = |contents| Patch::beyond(self.hero.at).only(|square| self.board[square].has(contents));
        let free = Patch::beyond(self.hero.at) - with(self.unsafe_terrain(id) | Contents::MONSTER);
        let phases = self[id].species.has(Flag::WallWalker) && !with(Contents::ROCK).is_empty();
        let allowed = match self.with_rivals(id, free, 2) {
            _ if phases => return self.cannot_land(id, Limit::WallWalkerLanding),
            None => return self.cannot_land(id, Limit::CrowdedLanding),
            Some(allowed) if allowed.is_empty() => return self.cannot_land(id, Limit::NoRoomToLand),
            Some(allowed) => allowed,
        };
        self.place(id, allowed, free, dice);
        self.board.has_traps() && allowed.squares().any(|square| self.board[square].trap.is_some())
    }

    /// Adds the squares, this far from the hero, of those who were put down just now and might as well have been put
    /// elsewhere. `None` if they might have left it no room.
    #[inline(always)]
    fn with_rivals(&self, id: Id, free: Patch, steps: i32) -> Option<Patch> {
        let (mut allowed, mut rivals) = (free, 0);
        for rival in self.report.placed.iter().filter(|&rival| rival != id) {
            let at = self[rival].at;
            rivals += 1;
            if at.steps_to(self.hero.at) == steps && !self.board[at].has(self.unsafe_terrain(id)) {
                allowed = allowed.with(at);
            }
        }
        (rivals == 0 || !(1..=rivals).contains(&allowed.len())).then_some(allowed)
    }

    fn cannot_land(&mut self, id: Id, limit: Limit) -> bool {
        self.limit(limit.of(self[id].species));
        false
    }

    /// Gives the limit for a landing of the hero's on one of some squares, which are not all bare.
    #[cold]
    pub(crate) fn land_in_clutter(&mut self, squares: Patch) {
        let any = |contents| squares.squares().any(|square| self.board[square].has(contents));
        self.limit(match (any(Contents::TRAP), any(Contents::LIQUID)) {
            (true, _) => Limit::LandingOnTrap,
            (false, true) => Limit::LandingInLiquid,
            (false, false) => Limit::LandingOnItem,
        });
    }

    /// A rider who is stuck falls off, to a side if there is room and else to a corner.
    pub(crate) fn unseat(&mut self, steed: Id, dice: &mut (impl Dice + ?Sized)) {
        let name = self.the(steed);
        let gait = self.body.traits.gait.filter(|_| self.differs.riders_fall_in_their_own_way);
        self.say(Message::FallOff(gait.unwrap_or("fall"), name));
        if !self.take_physical_damage(10 + dice.below(10) as i32, dice) {
            return;
        }
        self.hero.wounded_legs = Some(Legs::Both);
        self.mind_the_load();
        let from = self.hero.at;
        let free = self.board.around_without(from, Contents::ROCK | Contents::LIQUID | Contents::MONSTER);
        let spots = if free.sides().is_empty() { free } else { free.sides() };
        if spots.is_empty() {
            return self.leave_open(Limit::NoRoomToFall);
        }
        if spots.squares().any(|spot| self.board.is_pinched(from, spot)) {
            return self.limit(Limit::DiagonalSqueeze);
        }
        if !(spots & self.board.around_with(from, Contents::CLUTTER)).is_empty() {
            return self.land_in_clutter(spots);
        }
        self.dismount(steed);
        let in_view = |from, id: Id| self.has_view(from, self[id].at);
        let is_hidden_or_shown = |id| spots.squares().any(|spot| in_view(spot, id) != in_view(from, id));
        if self.view.is_some() && self.present.iter().any(is_hidden_or_shown) {
            self.leave_open(Limit::ViewAfterFall);
        }
        self.place_hero(spots, dice);
        self.hero.stuck_turns = 0;
        self.board[from].occupant = Some(steed);
        match self.differs.thrown_steeds_stay_stuck {
            true => _ = self.monster_strains(steed, dice),
            false => self.monster_enters_web(steed, dice),
        }
    }
}
