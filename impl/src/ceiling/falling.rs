//! Falling through the floor, and the kick at a throne that can bring it about.

use scene::{Branch, Dice, Direction, Fate, Flag, Legs, Limit, Room, Size, Terrain, Trap, TrapKind, stop_at};

use crate::cell::{Contents, Mark};
use crate::message::Message;
use crate::world::World;

impl World {
    /// With no trap, it is a throne's doing.
    pub(super) fn fall_through(&mut self, trap: Option<TrapKind>, dice: &mut (impl Dice + ?Sized)) {
        let (branch, level) = (self.place.branch, self.place.level);
        let forced = branch == Branch::Sokoban;
        if !forced && self.body.blind && self.levitates() {
            return;
        }
        self.board[self.hero.at].mark(Mark::Seen, trap.is_some());
        match trap {
            None => {
                let floor = self.ground();
                self.say(Message::FloorOpens(floor));
            }
            Some(_) if forced => {}
            Some(kind) => {
                self.say(if kind == TrapKind::Hole { Message::GapingHole } else { Message::TrapDoorOpens })
            }
        }
        let room = if branch == Branch::Quest && level <= 2 { 3 } else { branch.extent().1 } - level;
        // Falls of four levels and more are told alike, so the rest matter only above the sanctum.
        let deepest = if self.differs.holes_lead_one_way {
            1
        } else if branch == Branch::Gehennom {
            room
        } else {
            room.min(4)
        };
        let drop = (1..deepest).find(|_| !dice.one_in(4)).unwrap_or(deepest);
        let suspended =
            self.levitates() || self.flies() || self.holder.is_some() || self.body.species.has(Flag::Clings);
        let reprieve = match self.body.species.size {
            _ if forced => None,
            _ if suspended || branch == Branch::Gehennom && drop == room => Some(Message::DontFall),
            Size::Huge | Size::Gigantic => Some(Message::DontFit),
            _ => (!self.fetch_pets(dice)).then_some(Message::JerkedBack),
        };
        if let Some(reprieve) = reprieve {
            self.say(reprieve);
            if trap.is_none() {
                self.say(Message::OpeningCloses);
            }
            return;
        }
        if (branch, level) == (Branch::Quest, 1) {
            return self.leave_open(Limit::QuestHomeFall);
        }
        match drop {
            1 => {}
            2 => self.say(Message::Shaft("")),
            3 => self.say(Message::Shaft("deep ")),
            _ => self.say(Message::Shaft("very deep ")),
        }
        self.leave_level(Fate::Fell, dice);
        if trap.is_none() {
            self.say(Message::HoleCloses(self.ceiling()));
        }
    }

    /// Only bare, dry ground with a plain level under it is followed.
    pub(super) fn dig_down(&mut self, dice: &mut (impl Dice + ?Sized)) {
        let (at, cell, place) = (self.hero.at, self.board[self.hero.at], self.place);
        let gives = match (place.branch, place.special, cell.terrain) {
            (
                Branch::Dungeons | Branch::Gehennom | Branch::Mines,
                None,
                Terrain::Floor | Terrain::Corridor,
            ) => place.has_way_down() && place.room != Room::Shop && !cell.has(Contents::CLUTTER),
            _ => false,
        };
        if !gives || !self.board.around_with(at, Contents::LIQUID).is_empty() {
            return self.limit(Limit::DiggingDirection.of(Direction::Down));
        }
        let ground = self.ground();
        self.say(Message::DigHole(ground));
        self.board.set(Trap { at, kind: TrapKind::Hole, seen: true, yours: true, used: false });
        if self.holder.is_none() && !self.levitates() && !self.flies() {
            if !self.fetch_pets(dice) {
                return self.say(Message::JerkedBack);
            }
            self.say(Message::FallThrough);
            self.leave_level(Fate::Fell, dice);
        }
    }

    pub(crate) fn kick(&mut self, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        let (body, from) = (self.body.species, self.hero.at);
        match body.size {
            _ if body.has(Flag::Slithy) || body.has(Flag::Limbless) => {
                return self.say_why_not(Message::NoLegs);
            }
            Size::Tiny => return self.say_why_not(Message::TooSmallToKick),
            _ if self.steed.is_some() => return self.limit(Limit::HeroRiding),
            _ if self.engulfer.is_some() => return self.limit(Limit::HeroEngulfed),
            _ if self.place.branch.is_plane() => return self.limit(Limit::KickOnPlane),
            _ if self.hero.wounded_legs.is_some() => {
                let [side, verb] = match self.hero.wounded_legs {
                    Some(Legs::Left) => ["left ", " is"],
                    Some(Legs::Right) => ["right ", " is"],
                    _ => ["", "s are"],
                };
                return self.say_why_not(Message::NoShape(side, &body.facts().leg, verb));
            }
            _ if body.symbol == ':' => return self.say_why_not(Message::LizardLegs),
            _ if self.hero.stuck_turns > 0 => {
                return self.say_why_not(Message::CantMoveLeg(&body.facts().leg));
            }
            _ if self.rules.has_boulders_cramp_kicks() && self.has_boulder(from) => {
                return self.limit(Limit::KickNearItem);
            }
            _ => {}
        }
        let toward = self.point(toward, dice);
        let Some(backward) = toward.opposite() else {
            return self.limit(Limit::KickDirection.of(toward));
        };
        if self.levitates() && !self.board[from.toward(backward)].terrain.is_rock() {
            return self.say_why_not(Message::NothingToBrace);
        }
        let (at, cell) = (from.toward(toward), self.board[from.toward(toward)]);
        stop_at! { self;
            cell.terrain != Terrain::Throne => Limit::KickAtNoThrone.of(cell.terrain),
            cell.occupant.is_some() => Limit::KickAtMonster,
            cell.littered() || self.board[from].littered() => Limit::KickNearItem,
            self.levitates() => Limit::KickWhileLevitating,
        }
        self.wake_within(from, self.hero.level * 20);
        let rickety = self.hero.luck < 0 || self.place.throne_looted;
        let gives_way = (rickety || self.hero.luck > 0) && dice.one_in(3);
        if gives_way {
            self.leave_open(Limit::Treasure);
        }
        if gives_way && rickety {
            (self.board[at].terrain, self.board.is_altered) = (Terrain::Floor, true);
            self.say(Message::Crash(if self.body.blind { "it" } else { "the throne" }));
        } else if gives_way {
            self.place.throne_looted = true;
            self.say(Message::KickLoose(if self.body.blind {
                "something loose"
            } else {
                "loose some ornamental coins and gems"
            }));
        } else if !self.place.is_bottom() && dice.one_in(4) {
            self.fall_through(None, dice);
        } else {
            self.say(Message::Ouch);
            if self.differs.stubbed_toes_are_loud {
                self.wake_within(at, 25);
            }
            if dice.one_in(3) {
                self.hero.wounded_legs = Some(Legs::Right);
                self.mind_the_load();
            }
            let die = if self.hero.constitution_in_force() < 16 { 5 } else { 3 };
            self.take_physical_damage(1 + dice.below(die) as i32, dice);
        }
    }
}
