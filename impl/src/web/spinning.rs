//! Spinning a web.

use scene::{Branch, Dice, Fate, Kind, Limit, Terrain, Trap, TrapKind};

use crate::cell::Contents;
use crate::id::Id;
use crate::message::Message;
use crate::naming::Article;
use crate::patch::Patch;
use crate::traits::{InWeb, WebInside};
use crate::world::World;

impl World {
    pub(crate) fn spin(&mut self, dice: &mut (impl Dice + ?Sized)) {
        use TrapKind::*;
        let at = self.hero.at;
        if self.body.traits.in_web != InWeb::Walks {
            return match self.hero.form.map(|form| form.symbol) {
                None => self.say_why_not(Message::NoAbility),
                Some('s') if !self.rules.lets_concealers_hide() => self.say_why_not(Message::Reflexive),
                Some(_) => self.limit(Limit::OtherAbility.of(self.body.species)),
            };
        }
        if self.differs.spinning_needs_solid_ground
            && matches!(self.board[at].terrain, Terrain::Air | Terrain::Water | Terrain::Lava)
        {
            return self.say_why_not(Message::SpinUnsupported);
        }
        if self.levitates() || self.has_no_ground() && !self.differs.spinning_needs_solid_ground {
            return self.say_why_not(Message::SpinAloft);
        }
        if let Some(engulfer) = self.engulfer {
            return self.spin_within(engulfer, dice);
        }
        if self.hero.stuck_turns > 0 {
            return self.say_why_not(Message::SpinTrapped);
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
                terrain => self.limit(Limit::WebWithoutGround.of(terrain)),
            };
        };
        let covered = match trap {
            Web => return self.say(Message::Thicken),
            Statue | Collapse => return self.limit(Limit::OtherTrap.of(trap)),
            Portal | Teleporter | LevelTeleporter | VibratingSquare => {
                return self.say_why_not(Message::WebbingVanishes);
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
                self.fallen.retain(|lying| lying.at != at);
                if self.floor.iter().all(|lying| lying.at != at) {
                    self.board[at].sweep();
                }
                Message::CoverPit
            }
        };
        self.board[at].trap = None;
        self.say(covered);
    }

    /// A spider that has just taken a step.
    #[inline(never)]
    pub(crate) fn spider_spins(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        let (at, cell) = (self[id].at, self.board[self[id].at]);
        if self[id].grace_turns != 0
            || cell.trap.is_some()
            || !matches!(cell.terrain, Terrain::Corridor | Terrain::Floor)
        {
            return;
        } else if self.place.branch == Branch::Sokoban {
            return self.leave_open_for(id, Limit::SpinningInSokoban);
        }
        let beside = self.board.around_without(at, Contents::NOTHING).sides();
        let anchors = beside.only(|side| {
            self.board[side].has(Contents::ROCK) || self.board[side].terrain == Terrain::Upstairs
        });
        let rivals = self.board.traps().filter(|trap| trap.kind == TrapKind::Web).count() as i32;
        if dice.chance(self[id].traits.spins * (1 + anchors.len() as i32) - 3 * rivals, 1000) {
            let seen = self.in_view(at);
            self.board.set(Trap { seen, ..Trap::new(TrapKind::Web, at) });
            self[id].grace_turns = dice.total(4, 4);
            if seen && self.spots(id) {
                let who = self.name(id, if self[id].is_tame() { Article::Yours } else { Article::The });
                self.say(Message::SpinsAWeb(who));
            } else if seen {
                self.say(Message::SomethingSpins);
            }
        }
    }

    fn spin_within(&mut self, engulfer: Id, dice: &mut (impl Dice + ?Sized)) {
        let (name, cell) = (self.the(engulfer), self.board[self.hero.at]);
        self.say_why_not(Message::ReleaseFluid(name));
        match self[engulfer].traits.web_inside {
            WebInside::Absorbs => self.say(Message::DissolvesInto(name)),
            WebInside::Sweeps(first) => self.say(Message::SweptAway(first)),
            WebInside::Expels if cell.has(Contents::CLUTTER) => {
                self.land_in_clutter(Patch::none(self.hero.at).with_center())
            }
            WebInside::Expels => {
                self.say(if self[engulfer].species.deals(scene::Harm::Wrap) {
                    Message::Unfolds(name)
                } else {
                    Message::Regurgitated
                });
                self.engulfer = None;
                self.update_perceptions();
                if self[engulfer].grace_turns == 0 {
                    self[engulfer].grace_turns = 1 + dice.below(2) as i32;
                }
                self.set_down_nearby(engulfer, dice);
                if self[engulfer].at.steps_to(self.hero.at) == 2 {
                    self.say(Message::LandHard);
                }
            }
        }
    }
}
