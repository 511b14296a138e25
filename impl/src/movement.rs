//! Steps.

use scene::{Branch, Dice, Direction, Flag, Limit, Square, Terrain, stop_at};

use crate::cell::Contents;
use crate::id::Id;
use crate::message::Message;
use crate::naming::Article;
use crate::world::World;

impl World {
    #[inline]
    pub(crate) fn walk(&mut self, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        stop_at! { self;
            self.engulfer.is_some() => Limit::HeroEngulfed,
            self.holder.is_some() => Limit::HeroHeld,
            self.place.branch == Branch::Air && !self.levitates() && !self.flies() => Limit::WalkingOnAir,
            self.body.traits.orthogonal && toward.is_diagonal() => Limit::GridBugDiagonal.of(toward),
        }
        let from = self.hero.at;
        let Some(to) =
            (if self.is_disoriented(dice) { self.stagger(dice) } else { Some(from.toward(toward)) })
        else {
            return;
        };
        let cell = self.board[to];
        let pet = cell.occupant.filter(|&id| !self.is_ambush(id));
        if pet.is_some_and(|id| self.stands_fast(id, dice)) {
            return;
        }
        if cell.terrain == Terrain::Stone && !to.is_on_the_level() {
            return self.report.free_action = self.differs.the_edge_takes_no_time;
        }
        if let Some(steed) = self.steed.filter(|&steed| self[steed].is_helpless()) {
            let steed = self.name(steed, Article::Your);
            return self.say(Message::WontMove(steed));
        }
        if self.body.species.speed == 0 {
            return self.say(Message::Rooted(if self.levitates() || self.has_no_ground() {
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
                self.limit(Limit::ThroughRock.of(self.body.species));
            }
            return;
        }
        let is_askew = self.map.cuts_a_doorway(from, to) && !self.body.species.has(Flag::WallWalker);
        if is_askew || self.board.is_pinched(from, to) && self.is_wedged() {
            return self.report.free_action = true;
        }
        if self.has_boulder(to) {
            return self.push_boulder(toward);
        }
        if pet.is_some_and(|id| !self.swap_with(id, dice)) {
            return;
        }
        self.hero.hidden = cell.terrain == Terrain::Water
            && self.body.species.symbol == ';'
            && self.place.branch != Branch::Water;
        self.advance(from, to, dice);
        if self.board[to].littered() {
            self.look_down();
        }
        self.hero_arrives(to, dice);
        if let Some(id) = self.board[to].occupant {
            self.ambush(id, dice);
        }
        // Only life saving leaves a walker helpless, and it gives the move back.
        self.report.free_action = self.hero.frozen_turns > 0;
    }

    /// Whether the hero cannot get between two corners of rock.
    #[cold]
    fn is_wedged(&mut self) -> bool {
        let load: i32 = self.burden().map(|item| item.weight(self.rules)).sum();
        match (self.hero.form, load, self.place.branch) {
            (Some(_), _, _) => self.limit(Limit::DiagonalSqueeze),
            (_, 601.., _) => self.say(Message::CarryingTooMuch),
            (_, _, Branch::Sokoban) => self.say(Message::CannotPass),
            _ => return false,
        }
        true
    }

    /// A random square that is not rock. The game gives up after 51 misses.
    #[inline(never)]
    fn stagger(&mut self, dice: &mut (impl Dice + ?Sized)) -> Option<Square> {
        let (at, traits) = (self.hero.at, self.body.traits);
        let clear = self.board.around_without(at, Contents::ROCK);
        let clear = if traits.orthogonal { clear.sides() } else { clear };
        let ways = if traits.orthogonal { 4 } else { 8 };
        if self.board.around_with(at, Contents::ITEMS).squares().any(|square| self.has_boulder(square)) {
            self.limit(Limit::PushingBoulder);
        }
        if traits.burrows && clear.len() < ways {
            self.limit(Limit::ThroughRock.of(self.body.species));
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
    pub(crate) fn advance(&mut self, from: Square, to: Square, dice: &mut (impl Dice + ?Sized)) {
        self.put_hero(to);
        if !self.leashed.is_empty() {
            self.tug_leashes(from, dice);
        }
        self.look_from(to);
    }

    #[inline(always)]
    pub(crate) fn put_hero(&mut self, at: Square) {
        self.hero.at = at;
        if let Some(steed) = self.steed {
            self[steed].at = at;
        }
    }

    #[inline]
    pub(crate) fn monster_walks(&mut self, id: Id, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        let (from, to) = (self[id].at, self[id].at.toward(toward));
        let cell = self.board[to];
        stop_at! { self;
            self[id].is_helpless() => Limit::MonsterHelpless.of(self[id].species),
            self[id].hidden => Limit::MonsterHidden.of(self[id].species),
            from == self.hero.at => Limit::MonsterWithHero.of(self[id].species),
            self.holder == Some(id) => Limit::MonsterHoldsHero.of(self[id].species),
        }
        if to == self.hero.at {
            return if self.hero.hidden {
                self.drop_on(id, dice)
            } else {
                self.limit(Limit::StepOntoHero.of(self[id].species))
            };
        }
        stop_at! { self;
            cell.terrain.is_rock() => Limit::StepIntoRock.of(self[id].species),
            cell.occupant.is_some() => Limit::StepOntoMonster.of(self[id].species),
            self[id].eating => Limit::MonsterEating.of(self[id].species),
            self.board[from].littered() && self[id].species.has(Flag::Conceals) => Limit::MonsterOnItem.of(self[id].species),
        }
        if self[id].trapped && !self.monster_strains(id, dice) {
            return;
        }
        self.relocate(id, to);
        self.monster_arrives(id, dice);
        if !self[id].is_present() {
            return;
        }
        if self.board[to].littered() && (cell.littered() || !self.ignores_rocks(id)) {
            self.leave_open_for(
                id,
                if cell.littered() { Limit::MonsterMeetsItem } else { Limit::MonsterMeetsRock },
            );
        }
        if cell.terrain == Terrain::Water && self[id].species.symbol == ';' {
            self.leave_open_for(id, Limit::EelDives);
        }
        if self[id].traits.spins > 0 {
            self.spider_spins(id, dice);
        }
    }

    #[cold]
    fn ignores_rocks(&self, id: Id) -> bool {
        let has = |flag| self[id].species.has(flag);
        let is_witless = has(Flag::Mindless) || has(Flag::Animal);
        is_witless
            && has(Flag::Handless)
            && !(has(Flag::Unique)
                || has(Flag::Metallivore)
                || has(Flag::Conceals)
                || self[id].species.is("gelatinous cube"))
    }
}
