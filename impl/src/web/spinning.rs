//! Spinning a web.

use scene::{Dice, Fate, Kind, Limit, Terrain, TrapKind};

use crate::cell::Contents;
use crate::id::Id;
use crate::message::Message;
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
            Statue => return self.limit(Limit::SpinningOnStatueTrap),
            Collapse => return self.limit(Limit::OtherTrap.of(trap)),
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
                if self.floor.iter().all(|lying| lying.at != at) {
                    self.board[at].sweep();
                }
                Message::CoverPit
            }
        };
        self.board[at].trap = None;
        self.say(covered);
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
