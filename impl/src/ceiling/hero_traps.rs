//! The hero on pits, boards, mines and traps that drop or roll things, and over water and lava.

use scene::{Branch, Dice, Fate, Flag, Item, Kind, Limit, Power, Role, Slot, Terrain, TrapKind};

use crate::cell::{Cell, Mark};
use crate::message::Message;
use crate::naming::Article;
use crate::world::World;

impl World {
    pub(crate) fn enter_liquid(&mut self) {
        match self.steed {
            _ if self.place.branch == Branch::Water => self.limit(Limit::PlaneOfWater),
            _ if self.levitates() || self.flies() => {}
            None if self.has_power(Power::WaterWalking)
                && self.board[self.hero.at].terrain == Terrain::Water => {}
            None => self.hero.fate = Some(Fate::Caught),
            Some(_) if self.differs.clinging_needs_a_ceiling && self.has_no_ceiling() => {
                self.leave_open(Limit::RidingIntoLiquid)
            }
            Some(steed) if self[steed].species.has(Flag::Clings) => {}
            Some(_) => self.leave_open(Limit::RidingIntoLiquid),
        }
    }

    pub(crate) fn tread_on(&mut self, kind: TrapKind, dice: &mut (impl Dice + ?Sized)) {
        use TrapKind::*;
        let (cell, aloft) = (self.board[self.hero.at], self.levitates() || self.flies());
        let (gap, clings) = (kind.is_pit() || kind.is_hole(), self.body.species.has(Flag::Clings));
        if !gap && !matches!(kind, FallingRock | SqueakyBoard | LandMine | RollingBoulder) {
            return self.limit(Limit::OtherTrap.of(kind));
        }
        let sucked = gap && self.place.branch == Branch::Sokoban;
        if sucked {
            self.say(Message::AirCurrents(cell.a(), kind.word()));
        } else if aloft && self.differs.airborne_skip_floor_traps && !cell.seen() {
            return;
        } else if cell.seen() && aloft && (self.differs.airborne_skip_floor_traps || gap && kind != TrapDoor)
        {
            return self.say(Message::PassOver(
                if self.body.floats { "float" } else { "fly" },
                cell.a(),
                kind.word(),
            ));
        } else if cell.seen() && !self.body.fumbles && (clings && kind.is_pit() || dice.one_in(5)) {
            return self.say(Message::Escape(cell.a(), kind.word()));
        }
        if let Some(steed) = self.steed {
            self[steed].knows.insert(kind);
        }
        self.show_to_onlookers(self.hero.at, kind);
        let noticed = match kind {
            Hole | TrapDoor => return self.fall_through(Some(kind), dice),
            Pit | SpikedPit => sucked || !aloft,
            SqueakyBoard => !(aloft && self.body.blind),
            LandMine => !aloft || cell.seen() || dice.one_in(3),
            _ => true,
        };
        self.board[self.hero.at].mark(Mark::Seen, noticed);
        match kind {
            _ if !noticed => {}
            FallingRock => self.rock_trap(cell, dice),
            SqueakyBoard if aloft => self.say(Message::Notice(if self.body.hallucinating {
                "a crease in the linoleum"
            } else {
                "a loose board below you"
            })),
            SqueakyBoard => {
                self.say(if self.hero.deaf { Message::BoardVibrates } else { Message::BoardSqueaks });
                self.rely_on("hero.level");
                self.wake_within(self.hero.at, self.hero.level * 20);
            }
            LandMine => self.land_mine(cell, aloft, dice),
            RollingBoulder if self.hero.deaf && self.differs.deaf_heroes_miss_clicks => {
                self.say_and_be_caught(Message::BoulderSilent)
            }
            RollingBoulder => self.say_and_be_caught(Message::BoulderClick),
            _ if clings && !sucked && !cell.seen() && self.differs.unseen_pits_open_under_clingers => {
                self.say(Message::PitOpens(cell.a(), if kind == SpikedPit { "full of spikes " } else { "" }));
                self.say(Message::ClingOn);
            }
            _ if clings && !sucked => self.say(Message::PitBelow(
                if self.body.blind { "sense" } else { "see" },
                cell.a(),
                kind.word(),
            )),
            _ => self.fall_into_pit(cell, kind == SpikedPit, sucked),
        }
    }

    fn say_and_be_caught(&mut self, message: Message) {
        self.say(message);
        self.hero.fate = Some(Fate::Caught);
    }

    #[inline]
    fn rock_trap(&mut self, cell: Cell, dice: &mut (impl Dice + ?Sized)) {
        if cell.seen() && cell.used() && dice.one_in(15) {
            self.board[self.hero.at].trap = None;
            return self.say(Message::NothingFalls(self.ceiling()));
        }
        self.board[self.hero.at].mark(Mark::Used, true);
        self.drop_at(self.hero.at, Item::new(Kind::Rock));
        self.say(Message::RockFalls(self.ceiling(), if self.mistakes_rocks() { "stone" } else { "rock" }));
        let damage =
            match self.body.gear.helmet.map(|_| if self.body.gear.hard_helmet { "helm" } else { "hat" }) {
                None if self.phases(self.body.species) => return self.say(Message::PassesThroughYou),
                Some(helmet) if self.phases(self.body.species) => {
                    self.say(Message::Unfortunately(helmet));
                    2
                }
                _ if self.helmet_holds() => 2,
                _ => dice.total(2, 6),
            };
        self.take_physical_damage(damage, dice);
    }

    fn land_mine(&mut self, cell: Cell, aloft: bool, dice: &mut (impl Dice + ?Sized)) {
        if !aloft {
            if self.steed.is_some() {
                self.leave_open(Limit::MineUnderSteed);
            }
            return self.say_and_be_caught(Message::TriggeredMine(cell.a()));
        }
        self.say(Message::Trigger(
            if cell.seen() { "There is" } else { "You discover" },
            if cell.yours() { "the trigger of your mine" } else { "a trigger" },
        ));
        match (cell.seen(), cell.yours()) {
            (false, _) => self.say_and_be_caught(Message::CurrentsDetonate("it")),
            _ if !dice.one_in(3) => {}
            (true, yours) => self.say_and_be_caught(Message::CurrentsDetonate(if yours {
                "your land mine"
            } else {
                "a land mine"
            })),
        }
    }

    fn fall_into_pit(&mut self, cell: Cell, spiked: bool, sucked: bool) {
        if (self.hero.role, self.place.branch) == (Role::Ranger, Branch::Quest) {
            return self.leave_open(Limit::RangerQuestPit);
        }
        let steed = self.steed.map(|steed| self.name(steed, Article::ThePoor));
        if !sucked {
            self.say(
                steed.map_or(Message::FallIntoPit(cell.a()), |steed| Message::LeadIntoPit(steed, cell.a())),
            );
        }
        if self.body.traits.pitiful {
            self.say(Message::Pitiful);
        }
        if spiked {
            let is_proof = |boots: &Item| self.differs.iron_shoes_turn_spikes && boots.is_hard();
            let message = match (scene::worn(&self.hero.wearing, Slot::Boots).filter(is_proof), steed) {
                (Some(shoes), _) => Message::ShoesTurnSpikes(self.call(shoes)),
                (None, Some(steed)) => Message::SteedOnSpikes(steed),
                (None, None) => Message::LandOnSpikes,
            };
            self.say(message);
        }
        self.hero.fate = Some(Fate::Caught);
    }
}
