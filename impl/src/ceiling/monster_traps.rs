//! A monster on pits, holes, boards, mines and traps that drop or roll things, and over water and lava.

use scene::{Branch, Dice, Flag, Harm, Item, Kind, Limit, Terrain, TrapKind};

use crate::cell::Mark;
use crate::id::Id;
use crate::message::Message;
use crate::naming::{Article, Name};
use crate::world::World;

impl World {
    pub(crate) fn monster_enters_liquid(&mut self, id: Id) {
        let (species, traits, lava) =
            (self[id].species, self[id].traits, self.board[self[id].at].terrain == Terrain::Lava);
        let above = species.floats() || species.has(Flag::Flies) || species.has(Flag::Clings);
        let safe = above || if lava { traits.loves_lava } else { traits.touch.breathes_water };
        if self.place.branch == Branch::Water {
            self.limit(Limit::PlaneOfWater);
        } else if lava && !safe && species.resists.contains(Harm::Fire) {
            self.leave_open(Limit::FireResistantInLava);
        } else if let Some(limit) = traits.limit_in_water.filter(|_| !lava) {
            self.leave_open(limit);
        } else if !safe {
            self.catch_monster(id);
        }
    }

    pub(crate) fn monster_treads_on(&mut self, id: Id, kind: TrapKind, dice: &mut (impl Dice + ?Sized)) {
        use TrapKind::*;
        let (species, traits, at) = (self[id].species, self[id].traits, self[id].at);
        let (cell, who) = (self.board[at], self.sees(id).then(|| self.name(id, Article::The)));
        let (winged, clings) = (species.has(Flag::Flies), species.has(Flag::Clings));
        let bridges = winged
            || species.floats()
            || self[id].segments >= 6
            || match kind.is_hole() {
                true => traits.too_big_for_holes || clings && self.differs.clingers_pass_holes,
                false => clings && !(self.differs.clinging_needs_a_ceiling && self.has_no_ceiling()),
            };
        match kind {
            FallingRock => self.rock_hits_monster(id, who, dice),
            LandMine
                if if self.differs.mines_go_by_weight {
                    dice.chance(400, species.weight + 1)
                } else {
                    !dice.one_in(3)
                } => {}
            LandMine => self.monster_trips_mine(id, who, dice),
            SqueakyBoard | RollingBoulder if winged => {}
            SqueakyBoard => self.monster_squeaks(id, who),
            RollingBoulder => {
                if let Some(who) = who {
                    let silent = self.hero.deaf && self.differs.deaf_heroes_miss_clicks;
                    self.say(if silent { Message::MonsterTriggers } else { Message::MonsterClick }(
                        who.capital(),
                        if cell.seen() { "a rolling boulder trap" } else { "something" },
                    ));
                }
                self.catch_monster(id);
            }
            _ if bridges && !self.is_inescapable(cell) => {}
            Hole | TrapDoor => {
                if bridges {
                    self.reveal(id, who.map(Message::Yanked));
                }
                self.send_by_trap(id, kind, !bridges || self.differs.yanked_monsters_are_seen_to_go);
            }
            _ => {
                self.reveal(
                    id,
                    who.map(|who| {
                        Message::IntoPit(who, if bridges { "is dragged" } else { "falls" }, cell.a())
                    }),
                );
                if who.is_some() && traits.pitiful {
                    self.say(Message::Pitiful);
                }
                self[id].trapped = !species.has(Flag::WallWalker);
                self.catch_monster(id);
            }
        }
    }

    /// What the hero sees of it gives the trap away.
    #[inline]
    fn reveal(&mut self, id: Id, seen: Option<Message>) {
        if let Some(message) = seen {
            let at = self[id].at;
            self.board[at].mark(Mark::Seen, true);
            self.say(message);
        }
    }

    fn rock_hits_monster(&mut self, id: Id, who: Option<Name>, dice: &mut (impl Dice + ?Sized)) {
        let at = self[id].at;
        let unharmed = self.phases(self[id].species);
        let cell = &mut self.board[at];
        if cell.seen() && cell.used() && dice.one_in(15) {
            cell.trap = None;
            return self.reveal(id, who.map(Message::NothingFallsOn));
        }
        cell.mark(Mark::Used, true);
        cell.mark(Mark::Seen, who.is_some());
        if self.in_view(at) {
            let (rock, end) = (
                if self.mistakes_rocks() { "stone" } else { "rock" },
                if unharmed { " but is not harmed." } else { "!" },
            );
            self.say_of(id, |who| Message::HitByRock(who, rock, end));
        }
        if !unharmed {
            self.damage_monster(id, dice.total(2, 6), dice);
        }
        self.drop_at(at, Item::new(Kind::Rock));
    }

    fn monster_squeaks(&mut self, id: Id, who: Option<Name>) {
        let at = self[id].at;
        match who {
            None => {
                let earshot = if self.in_line(at) { 81 } else { 25 };
                self.hear(Message::HearSqueak(if at.squared_distance(self.hero.at) > earshot {
                    "in the distance"
                } else {
                    "nearby"
                }));
            }
            Some(_)
                if self.hero.deaf
                    && self.differs.the_mindless_do_not_cringe
                    && self[id].species.has(Flag::Mindless) => {}
            Some(who) if self.hero.deaf => self.say(Message::Cringes(who)),
            _ => self.reveal(id, who.map(Message::SqueaksBeneath)),
        }
        self.wake_within(at, 40);
    }

    fn monster_trips_mine(&mut self, id: Id, who: Option<Name>, dice: &mut (impl Dice + ?Sized)) {
        let (cell, winged) = (self.board[self[id].at], self[id].species.has(Flag::Flies));
        if winged && !cell.seen() {
            self.reveal(id, who.map(Message::TriggerAppears));
        }
        match who {
            _ if winged && !dice.one_in(3) => return,
            None => self.hear(Message::DistantExplosion),
            Some(_) if winged => {
                self.say(Message::CurrentsSetOff(if cell.seen() { "a land mine" } else { "it" }))
            }
            Some(who) => self.say(Message::TriggersMine(
                if self.hero.deaf { "" } else { "KAABLAMM!!!  " },
                who.capital(),
                cell.a(),
            )),
        }
        self.catch_monster(id);
    }
}
