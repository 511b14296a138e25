//! Webs: being caught, getting out, spinning and burning.

use scene::{Branch, Dice, Direction, Fate, Flag, Kind, Square, Strength, Terrain, TrapKind};

use crate::board::Id;
use crate::message::Message;
use crate::naming::Article;
use crate::traits::{Gut, InWeb};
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
    #[inline]
    pub(crate) fn entangle(&mut self, arrival: Arrival, dice: &mut (impl Dice + ?Sized)) {
        let at = self.hero.at;
        self.board[at].seen = true;
        let (cell, in_web) = (self.board[at], self.body.traits.in_web);
        if let Some(steed) = self.steed {
            self[steed].knows.insert(TrapKind::Web);
        }
        self.demonstrate(at, TrapKind::Web);
        if arrival != Arrival::Silent {
            let message = match (in_web, self.steed) {
                (InWeb::Walks, _) if cell.yours => Message::WalkOnWeb,
                (InWeb::Walks, _) => Message::WebHere,
                (InWeb::Flows, _) => Message::Flow(cell.a()),
                (InWeb::Burns, _) => Message::Destroy("burn", cell.a()),
                (InWeb::Dissolves, _) => Message::Destroy("dissolve", cell.a()),
                _ if arrival == Arrival::Fumbled => Message::CaughtByWeb(cell.a()),
                (_, Some(steed)) => Message::LeadIntoWeb(self.name(steed, Article::ThePoor), cell.a()),
                _ if self.body.buoyant => Message::Blunder("float", cell.a()),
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
        match (self.body.buoyant, self.body.winged) {
            (true, _) => self.lift_off(),
            (false, true) => self.say(Message::CanFly),
            (false, false) => {}
        }
    }

    #[inline]
    pub(crate) fn monster_enters_web(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        if self.blunders_into(id, TrapKind::Web, dice) {
            let watched = self.sees(id);
            self[id].trapped = self.web_catches(id, watched);
        }
    }

    #[inline]
    fn web_catches(&mut self, id: Id, watched: bool) -> bool {
        let at = self[id].at;
        let in_web = if self[id].segments >= 6 { InWeb::Tears } else { self[id].traits.in_web };
        if watched && in_web != InWeb::Walks {
            let (who, a) = (self.name(id, Article::The), self.board[at].a());
            self.board[at].seen = true;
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
        if !self.board[at].has_web() {
            self.give_up("getting out of that trap");
        }
        self.board[at].seen = self.board[at].seen || self.sees(id);
        self[id].trapped = dice.chance(39, 40);
        if !self[id].trapped && self.differs.pulling_free_is_told {
            self.witness(id, Message::PullsFreeOfWeb);
        }
        !self[id].trapped
    }

    /// Whether a monster of 3.6.0 or before would rule out a web as its next square.
    pub(crate) fn weighs_web(&mut self, id: Id, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        let monster = &self[id];
        let fearless = monster.traits.in_web == InWeb::Walks || monster.species.has(Flag::Amorphous);
        let fortieths = match monster.is_tame() {
            _ if fearless => 0,
            true => 39 * i32::from(self.board[monster.at.toward(toward)].seen),
            false => 40 * i32::from(monster.knows.contains(TrapKind::Web)),
        };
        self.reply(if dice.chance(fortieths, 40) { "avoids it" } else { "may enter" });
    }

    pub(crate) fn spin(&mut self, dice: &mut (impl Dice + ?Sized)) {
        use TrapKind::*;
        let at = self.hero.at;
        if self.body.traits.in_web != InWeb::Walks {
            return match self.hero.form.map(|form| form.symbol) {
                None => self.decline(Message::NoAbility),
                Some('s') if !self.differs.spinning_is_announced => self.decline(Message::Reflexive),
                Some(_) => self.give_up("that form's #monster"),
            };
        }
        if self.differs.spinning_is_announced
            && matches!(self.board[at].terrain, Terrain::Air | Terrain::Water | Terrain::Lava)
        {
            return self.decline(Message::SpinUnsupported);
        }
        if self.levitates() || self.is_adrift() && !self.differs.spinning_is_announced {
            return self.decline(Message::SpinAloft);
        }
        if let Some(engulfer) = self.engulfer {
            return self.spin_within(engulfer, dice);
        }
        if self.hero.stuck_turns > 0 {
            return self.decline(Message::SpinTrapped);
        }
        let Some(trap) = self.board[at].trap else {
            return match self.board[at].terrain {
                Terrain::Floor | Terrain::Corridor => {
                    self.board.lay_web(at, true);
                    if self.differs.spinning_is_announced {
                        self.say(Message::Spin);
                    }
                }
                Terrain::Upstairs | Terrain::Downstairs => self.say(Message::SpinOnStairs),
                Terrain::Fountain | Terrain::Throne => {}
                _ => self.give_up("a web with nothing under it"),
            };
        };
        let covered = match trap {
            Web => return self.say(Message::Thicken),
            Statue | Collapse => return self.give_up("spinning on that trap"),
            Portal | Teleporter | LevelTeleporter | VibratingSquare => {
                return self.decline(Message::WebbingVanishes);
            }
            Arrow | Dart | FallingRock | Bear | LandMine | SleepingGas | Rust | Fire | Magic | AntiMagic
            | Polymorph => {
                self.hero.fate = Some(Fate::Caught);
                return self.say(Message::Triggered);
            }
            SqueakyBoard => Message::Muffle,
            RollingBoulder => Message::JamTrigger,
            Hole | TrapDoor => Message::CoverHole(trap.word()),
            Pit | SpikedPit => {
                self.floor.retain(|lying| lying.item.kind == Kind::AmuletOfYendor || lying.at != at);
                self.board[at].littered = self.floor.iter().any(|lying| lying.at == at);
                Message::CoverPit
            }
        };
        self.board[at].trap = None;
        self.say(covered);
    }

    fn spin_within(&mut self, engulfer: Id, dice: &mut (impl Dice + ?Sized)) {
        let (name, cell) = (self.the(engulfer), self.board[self.hero.at]);
        self.decline(Message::ReleaseFluid(name));
        match self[engulfer].traits.gut {
            Gut::Absorbs => self.say(Message::DissolvesInto(name)),
            Gut::Sweeps(first) => self.say(Message::SweptAway(first)),
            Gut::Heaves if cell.trap.is_some() || cell.littered || cell.terrain.is_liquid() => {
                self.give_up("being spat out onto something");
            }
            Gut::Heaves => {
                self.say(if self[engulfer].species.deals(scene::Harm::Wrap) {
                    Message::Unfolds(name)
                } else {
                    Message::Regurgitated
                });
                self.engulfer = None;
                if self[engulfer].grace_turns == 0 {
                    self[engulfer].grace_turns = 1 + dice.below(2) as i32;
                }
                self.set_down_nearby(engulfer, dice);
            }
        }
    }

    pub(crate) fn burn(&mut self, toward: Direction) {
        let at = self.hero.at.toward(toward);
        if !self.map.contains(at) || self.engulfer.is_some() {
            return self.give_up("fire in that place");
        }
        self.flame_over(at);
        if let Some(id) = self.board[at].occupant {
            self[id].eating = false;
            self.stir(id, ".");
        }
    }

    pub(crate) fn fire_bolt(&mut self, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        let (mut at, mut way) = (self.hero.at, toward);
        let mut left = 7 + dice.below(7) as i32;
        while left > 0 {
            let before = at;
            at = before.toward(way);
            let cell = self.board[at];
            if cell.occupant.is_some() || at == self.hero.at {
                return self.give_up("a bolt of fire hitting a creature");
            } else if !cell.terrain.is_rock() {
                self.flame_over(at);
                left -= 1;
            } else if left <= 2 {
                return;
            } else if way.is_diagonal() || self.place.branch == Branch::Air {
                return self.give_up("that bounce");
            } else {
                if self.in_view(before) {
                    self.say(Message::BoltBounces);
                }
                (way, left) = (Direction::COMPASS[7 - way as usize], left - 2);
            }
        }
    }

    #[inline]
    fn flame_over(&mut self, at: Square) {
        let cell = self.board[at];
        if cell.littered || cell.terrain == Terrain::Water || cell.terrain == Terrain::Fountain {
            self.give_up("fire on water or items");
        } else if cell.has_web() {
            self.board[at].trap = None;
            if self.in_view(at) && self.messages().last() != Some(&Message::WebBurns) {
                self.say(Message::WebBurns);
            }
            match cell.occupant {
                Some(id) => self[id].trapped = false,
                None if at == self.hero.at && self.hero.stuck_turns > 0 => self.come_unstuck(),
                None => {}
            }
        }
    }
}
