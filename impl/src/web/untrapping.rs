//! Untrapping webs.

use scene::{Alignment, Dice, Direction, Flag, Kind, Limit, Role, Square, Terrain, Trait, TrapKind, stop_at};

use crate::cell::Cell;
use crate::id::Id;
use crate::message::Message;
use crate::traits::InWeb;
use crate::web::Arrival;
use crate::world::World;

impl World {
    #[inline]
    pub(crate) fn untrap(&mut self, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        let spider = self.body.traits.in_web == InWeb::Walks;
        if self.body.species.speed == 0 || !spider && self.body.species.has(Flag::Handless) {
            return self.say_why_not(Message::HowToUntrap);
        }
        stop_at! { self;
            self.engulfer.is_some() => Limit::HeroEngulfed,
            self.holder.is_some() => Limit::HeroHeld,
        }
        let at = self.hero.at.toward(self.point(toward, dice));
        let (cell, underfoot) = (self.board[at], at == self.hero.at);
        if !self.may_untrap(at, cell, underfoot) {
            return;
        }
        let edged =
            self.hero.wielding.is_some_and(|held| held.kind.facts(self.rules).traits.contains(Trait::Blade));
        let cuts = self.differs.blades_cut_webs && edged && cell.occupant.is_none();
        let base =
            match (cuts && (self.body.wields_sting || self.hero.wields(Kind::FireBrand)), cuts || spider) {
                (true, _) => 1,
                (_, true) => 3,
                _ if self.differs.untrapping_is_easier => 7,
                _ => 30,
            };
        if self.untrap_works(base, cell.yours(), dice) {
            let the = if cell.yours() { "your" } else { "the" };
            match cell.occupant {
                Some(id) => self.rescue(id, the, cell.yours(), dice),
                None => {
                    self.board[at].trap = None;
                    self.say(if base == 1 && self.body.wields_sting {
                        Message::StingRemoves(the)
                    } else if base == 1 {
                        Message::BrandRemoves(the)
                    } else if cuts {
                        Message::Cut(the)
                    } else {
                        Message::Removed(the)
                    });
                }
            }
        } else if self.lucky(1, 5, dice) {
            self.say(Message::Difficult(
                [["That", "This"][usize::from(underfoot)], "Your"][usize::from(cell.yours())],
            ));
        } else {
            self.say(Message::Whoops);
            match cell.occupant {
                Some(_) if !spider && !self.differs.webs_seldom_spread => self.spread_web(dice),
                Some(id) => {
                    if !spider && dice.one_in(3) {
                        self.spread_web(dice);
                    }
                    if self.hero.fate.is_none() {
                        self.say_of(id, Message::RemainsEntangled);
                    }
                }

                None => {
                    if !underfoot {
                        self.look_from(at);
                        self.advance(self.hero.at, at, dice);
                        if cell.littered() {
                            self.limit(Limit::ItemUnderfoot);
                        }
                    }
                    self.enter_web(Arrival::Fumbled, dice);
                }
            }
        }
    }

    #[inline]
    fn may_untrap(&mut self, at: Square, cell: Cell, underfoot: bool) -> bool {
        let mounted = self.steed.is_some();
        let out_of_reach = mounted && !self.hero.skilled_rider || self.levitates() && !self.has_no_ground();
        match (cell.trap.filter(|_| cell.seen()), cell.occupant) {
            _ if !self.map.contains(at) => self.limit(Limit::OffTheMap.of(at)),
            (None, _) => self.say_why_not(Message::NoTrapsThere),
            (Some(kind), _) if kind != TrapKind::Web => self.limit(Limit::OtherTrap.of(kind)),
            _ if out_of_reach => {
                let why = if mounted { " while mounted" } else { "" };
                self.say_why_not(Message::CannotReach(if underfoot { "here" } else { "there" }, why));
            }
            _ if self.hero.stuck_turns > 0 => {
                self.say(Message::UntrapTrapped(if underfoot { " in it" } else { "" }))
            }
            (_, Some(id)) if !self[id].trapped => {
                let who = self.the(id);
                self.say_why_not(Message::InTheWay(who));
            }
            _ if self.has_boulder(at) && !(underfoot || self.body.species.has(Flag::WallWalker)) => {
                self.say_why_not(Message::BoulderInTheWay)
            }
            _ if self.board.is_pinched(self.hero.at, at) => self.limit(Limit::DiagonalSqueeze),
            _ => return true,
        }
        false
    }

    #[inline]
    fn untrap_works(&self, base: i32, yours: bool, dice: &mut (impl Dice + ?Sized)) -> bool {
        let (hero, body) = (&self.hero, &self.body);
        let muddle = i32::from(hero.confused || body.hallucinating)
            + i32::from(body.blind)
            + 2 * i32::from(body.stunned);
        let odds = ((base + muddle) << i32::from(body.fumbles)) - i32::from(yours);
        let knack = match hero.role {
            Role::Ranger => 1,
            Role::Rogue => {
                i32::from(hero.quest_artifact || self.holds(Kind::MasterKeyOfThievery))
                    + i32::from(dice.chance(hero.level, 60))
            }
            _ => 0,
        };
        odds - knack <= 1 || dice.one_in(odds - knack)
    }

    fn rescue(&mut self, id: Id, the: &'static str, yours: bool, dice: &mut (impl Dice + ?Sized)) {
        self[id].trapped = false;
        let (who, species) = (self.the(id), self[id].species);
        self.say(if self.differs.rescues_extract {
            Message::Extract(who, the)
        } else {
            Message::Freed(the, who)
        });
        let unmoved = self[id].peaceful
            || self[id].is_helpless()
            || species.has(Flag::Mindless)
            || species.symbol == '@'
            || self.differs.uniques_are_ungrateful && species.has(Flag::Unique);
        if !yours && !unmoved && self.lucky(8, 10, dice) {
            (self[id].peaceful, self[id].provoked) = (true, false);
            self.say(Message::Grateful(who));
        }
        if !yours && self.hero.alignment == Alignment::Lawful && self.lucky(1, 8, dice) && dice.one_in(3) {
            self.hero.record += 1;
            self.say(Message::RightThing);
        }
    }

    fn spread_web(&mut self, dice: &mut (impl Dice + ?Sized)) {
        let at = self.hero.at;
        match (self.board[at].terrain, self.board[at].trap) {
            (_, Some(TrapKind::Portal | TrapKind::VibratingSquare)) => {}
            (_, Some(kind)) if self.differs.spreading_webs_spare_traps && kind != TrapKind::Web => {}
            (Terrain::Floor | Terrain::Corridor, trap) => {
                let (cell, reused) =
                    (self.board[at], self.differs.spreading_webs_spare_traps && trap.is_some());
                self.say(if self.differs.the_web_sticks_to_you {
                    Message::WebSticks
                } else {
                    Message::CaughtToo
                });
                if !reused {
                    self.board.lay_web(at, false);
                } else if cell.seen() && !self.body.fumbles && dice.one_in(5) {
                    return self.say(Message::Escape(cell.a(), "web"));
                }
                self.enter_web(Arrival::Silent, dice);
                if let Some(steed) = self.steed.filter(|_| self.hero.stuck_turns > 0) {
                    self.unseat(steed, dice);
                }
            }
            (terrain, _) if terrain.is_furniture() => {}
            (terrain, _) => self.limit(Limit::WebWithoutGround.of(terrain)),
        }
    }
}
