//! Being caught in a web, and getting out.

mod fire;
mod generation;
mod spinning;
mod untrapping;
mod weapons;
mod wording;

pub(crate) use wording::add_wording;

use scene::{Dice, Direction, Flag, Limit, Strength, TrapKind};

use crate::cell::Mark;
use crate::id::Id;
use crate::message::Message;
use crate::naming::Article;
use crate::traits::InWeb;
use crate::world::World;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Walked,
    Fumbled,
    /// The web came to the hero, and nothing more is said of it.
    Silent,
}

/// The fewest turns stuck, and how many values there are to roll among, for each strength below 18.
const STAY: [(u8, u8); 18] = [
    (6, 6),
    (6, 6),
    (6, 6),
    (6, 6),
    (4, 6),
    (4, 6),
    (4, 4),
    (4, 4),
    (4, 4),
    (2, 4),
    (2, 4),
    (2, 4),
    (2, 2),
    (2, 2),
    (2, 2),
    (1, 2),
    (1, 2),
    (1, 2),
];
const STRONGEST_HELD: Strength = Strength::exceptional(50);

impl World {
    #[inline(always)]
    pub(crate) fn enter_web(&mut self, arrival: Arrival, dice: &mut (impl Dice + ?Sized)) {
        let at = self.hero.at;
        self.board[at].mark(Mark::Seen, true);
        let (cell, in_web) = (self.board[at], self.body.traits.in_web);
        if let Some(steed) = self.steed {
            self[steed].knows.insert(TrapKind::Web);
        }
        self.show_to_onlookers(at, TrapKind::Web);
        if arrival != Arrival::Silent {
            let message = match (in_web, self.steed) {
                (InWeb::Walks, _) if cell.yours() => Message::WalkOnWeb,
                (InWeb::Walks, _) => Message::WebHere,
                (InWeb::Flows, _) => Message::Flow(cell.a()),
                (InWeb::Burns, _) => Message::Destroy("burn", cell.a()),
                (InWeb::Dissolves, _) => Message::Destroy("dissolve", cell.a()),
                _ if arrival == Arrival::Fumbled => Message::CaughtByWeb(cell.a()),
                (_, Some(steed)) => Message::LeadIntoWeb(self.name(steed, Article::ThePoor), cell.a()),
                _ if self.body.floats => Message::Blunder("float", cell.a()),
                _ if self.flies() && self.differs.flyers_fly_into_webs => Message::Blunder("fly", cell.a()),
                _ => Message::Blunder(self.body.traits.gait.unwrap_or("stumble"), cell.a()),
            };
            self.say(message);
        }
        match in_web {
            InWeb::Walks | InWeb::Flows => return,
            InWeb::Burns | InWeb::Dissolves => return self.board[at].trap = None,
            InWeb::Caught | InWeb::Roars | InWeb::Tears => {}
        }
        let mut strength = self.body.strength;
        if let Some(steed) = self.steed.filter(|_| arrival != Arrival::Silent) {
            if !self.web_catches(steed, true) {
                return;
            }
            if self[steed].species.has(Flag::Strong) {
                strength = Strength::plain(17);
            }
        }
        match STAY.get(usize::from(strength.rank())) {
            Some(&(fewest, spread)) => {
                self.hero.stuck_turns = i32::from(fewest) + dice.below(spread.into()) as i32
            }
            None if strength <= STRONGEST_HELD => self.hero.stuck_turns = 1,
            None => {
                self.board[at].trap = None;
                if arrival != Arrival::Silent && self.steed.is_none() {
                    self.say(Message::Tear(cell.a()));
                }
            }
        }
    }

    #[inline]
    pub(crate) fn strain_at_web(&mut self) {
        let cut = self.body.wields_sting;
        let free = cut || self.hero.stuck_turns == 1;
        let message = match (self.steed, free) {
            _ if cut => Message::StingCuts,
            (None, false) => Message::Stuck,
            (None, true) => Message::Disentangle,
            (Some(steed), false) => Message::SteedStuck(self.name(steed, Article::Your)),
            (Some(steed), true) => Message::SteedBreaksOut(self.name(steed, Article::Your)),
        };
        self.say(message);
        if free { self.come_unstuck() } else { self.hero.stuck_turns -= 1 }
    }

    #[inline]
    pub(crate) fn come_unstuck(&mut self) {
        self.hero.stuck_turns = 0;
        match (self.body.floats, self.body.winged) {
            (true, _) => self.lift_off(),
            (false, true) => self.say(Message::CanFly),
            (false, false) => {}
        }
    }

    #[inline(always)]
    pub(crate) fn monster_enters_web(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        if self.triggers_trap(id, TrapKind::Web, dice) {
            let watched = self.sees(id);
            self[id].trapped = self.web_catches(id, watched);
            if !watched {
                self.unrevealed.insert(id);
            }
        }
    }

    #[inline(always)]
    fn web_catches(&mut self, id: Id, watched: bool) -> bool {
        let at = self[id].at;
        let in_web = if self[id].segments >= 6 { InWeb::Tears } else { self[id].traits.in_web };
        if watched && in_web != InWeb::Walks {
            let (who, a) = (self.name(id, Article::The), self.board[at].a());
            self.board[at].mark(Mark::Seen, true);
            self.say(match in_web {
                InWeb::Flows => Message::MonsterFlows(who, a),
                InWeb::Tears => Message::MonsterDestroys(who, "tears through", a),
                InWeb::Burns => Message::MonsterDestroys(who, "burns", a),
                InWeb::Dissolves => Message::MonsterDestroys(who, "dissolves", a),
                _ => Message::MonsterCaught(who, a),
            });
        } else if in_web == InWeb::Roars {
            self.hear(Message::BearRoars);
        }
        if matches!(in_web, InWeb::Tears | InWeb::Burns | InWeb::Dissolves) {
            self.board[at].trap = None;
        }
        matches!(in_web, InWeb::Caught | InWeb::Roars)
    }

    /// True if it pulls loose.
    #[inline]
    pub(crate) fn monster_strains(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) -> bool {
        let at = self[id].at;
        if let Some(kind) = self.board[at].trap.filter(|&kind| kind != TrapKind::Web) {
            self.limit(Limit::HeldByOtherTrap.of(kind));
        }
        let known = self.board[at].seen() || self.sees(id);
        self.board[at].mark(Mark::Seen, known);
        self[id].trapped = dice.chance(39, 40);
        if !self[id].trapped && self.differs.pulling_free_is_told {
            self.say_if_seen(id, Message::PullsFreeOfWeb);
        }
        !self[id].trapped
    }

    /// Whether a monster of 3.6.0 or before would rule out a web as its next square.
    pub(crate) fn weighs_web(&mut self, id: Id, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        let monster = &self[id];
        let fearless = monster.traits.in_web == InWeb::Walks || monster.species.has(Flag::Amorphous);
        let fortieths = match monster.is_tame() {
            _ if fearless => 0,
            true => 39 * i32::from(self.board[monster.at.toward(toward)].seen()),
            false => 40 * i32::from(!monster.confused && monster.knows.contains(TrapKind::Web)),
        };
        self.reply(if dice.chance(fortieths, 40) { "avoids it" } else { "may enter" });
    }
}
