//! Taking leashed pets along, by teleport and to other levels.

use scene::{Beatitude, Branch, Dice, Exit, Fate, Flag, Intrinsic, Square, Teleport, Terrain};

use crate::id::Id;
use crate::message::Message;
use crate::world::World;

impl World {
    /// Brings the leashed pets alongside. False if something holds the hero back.
    #[inline]
    pub(crate) fn round_up(&mut self, dice: &mut (impl Dice + ?Sized)) -> bool {
        let astray = |world: &Self, id: Id| world[id].at.steps_to(world.hero.at) > 1;
        for id in self.leashed.iter() {
            if astray(self, id) && self.set_down_nearby(id, dice) & std::mem::take(&mut self[id].trapped) {
                self.give_up("whether a trapped pet lands on another trap");
            }
            match self[id].leash {
                _ if !astray(self, id) => {}
                Some(Beatitude::Cursed) => return false,
                _ => {
                    self.say(Message::FeelSlack(
                        if !self.leashed.has_several() || self.differs.slack_leash_is_not_counted {
                            "the"
                        } else {
                            "a"
                        },
                    ));
                    self.unleash(id);
                }
            }
        }
        self.steed.is_none_or(|steed| !self[steed].has_amulet)
    }

    /// Whether the hero's choice or the Amulet would come into a teleport.
    fn is_steered(&self) -> bool {
        self.body.species.has(Flag::TeleportControl) || self.body.has_amulet
    }

    pub(crate) fn teleport(&mut self, by: Teleport, to: Square, dice: &mut (impl Dice + ?Sized)) {
        let (from, cell) = (self.hero.at, self.board[to]);
        let complicated = match by {
            Teleport::Command => self.board[from].trap.is_some() && self.hero.stuck_turns == 0,
            Teleport::Scroll => self.hero.confused,
            Teleport::Trap => self.has(Intrinsic::MagicResistance),
            _ => false,
        };
        if complicated || self.is_steered() || self.engulfer.is_some() || self.place.forbids_teleport() {
            return self.give_up("what else bears on that teleport");
        }
        let checked = by == Teleport::Command || by == Teleport::Trap;
        let crowded =
            checked && to.steps_to(from) < 5 && self.leashed.iter().any(|id| self[id].at.steps_to(from) > 1);
        if checked && !self.round_up(dice) {
            self.report.free_action = by == Teleport::Command;
            return self.say(Message::Shudder);
        }
        if crowded
            || to == from
            || self.board[to].occupant.is_some()
            || cell.trap.is_some()
            || cell.littered()
        {
            return self.give_up("landing anywhere but on a bare square, clear of the pets");
        }
        (self.hero.at, self.holder) = (to, None);
        self.look_from(to);
        (self.hero.stuck_turns, self.hero.hidden) = (0, false);
        if let Some(steed) = self.steed {
            self[steed].at = to;
        }
        if self.differs.teleports_are_felt {
            self.say(Message::Materialize("in a different location"));
        }
        if by == Teleport::Command {
            self.round_up(dice);
            self.hero.nutrition -= 100;
        } else if by == Teleport::Teleportitis && !self.round_up(dice) {
            self.tug_leashes(from, dice);
        }
    }

    pub(crate) fn leave(&mut self, by: Exit, dice: &mut (impl Dice + ?Sized)) {
        let expected = match self.place.branch {
            Branch::Quest => by == Exit::Expulsion,
            branch => branch == Branch::Dungeons && by != Exit::Expulsion,
        };
        if !expected
            || self.engulfer.or(self.holder).is_some()
            || by == Exit::LevelTeleport && self.is_steered()
        {
            return self.give_up("leaving that way from here");
        }
        if by == Exit::Stairs {
            return self.climb(dice);
        }
        if by != Exit::Expulsion && !self.round_up(dice) {
            return self.say(Message::Shudder);
        }
        if by == Exit::Portal {
            self.say(Message::Portal);
            self.say(if self.differs.teleports_are_felt {
                Message::Dazed(if self.body.stunned { "dizzier" } else { "slightly dizzy" })
            } else {
                Message::Dizzy
            });
            self.hero.stunned |= self.differs.teleports_are_felt;
        }
        self.quit_level(Fate::Left, dice);
        if by == Exit::LevelTeleport && self.differs.teleports_are_felt {
            self.say(Message::Materialize("on a different level"));
        }
    }

    pub(crate) fn climb(&mut self, dice: &mut (impl Dice + ?Sized)) {
        let up = self.board[self.hero.at].terrain == Terrain::Upstairs;
        let can_descend = self.board[self.hero.at].terrain == Terrain::Downstairs
            && !self.body.buoyant
            && !self.hero.hidden;
        let leads_on = if up { self.place.level != 1 } else { can_descend && !self.place.is_bottom() };
        let balks = self.steed.is_some_and(|steed| self[steed].eating || self[steed].is_helpless());
        if !leads_on || balks || self.body.species.speed == 0 {
            self.give_up("taking the stairs like that");
        } else if self.round_up(dice) {
            self.quit_level(if up { Fate::Rose } else { Fate::Fell }, dice);
        } else {
            self.decline(Message::HeldBack);
        }
    }

    pub(crate) fn quit_level(&mut self, fate: Fate, dice: &mut (impl Dice + ?Sized)) {
        (self.hero.stuck_turns, self.hero.hidden) = (0, false);
        for id in self.present.iter() {
            let (monster, ridden) = (&self[id], self.steed == Some(id));
            let (traits, gap) = (monster.traits, monster.at.squared_distance(self.hero.at));
            let beside = gap < 2 || gap == 2 && !traits.orthogonal;
            let keen =
                beside && !monster.is_helpless() && (monster.is_tame() || monster.species.has(Flag::Stalks));
            if traits.pet.covets
                || ridden && monster.has_amulet
                || traits.orthogonal && self.report.placed.contains(id)
            {
                self.give_up("whether that monster follows");
            }
            if ridden || keen && self.is_ready_to_go(id, dice) {
                self.report.placed.remove(id);
                self.withdraw(id, Fate::Followed);
                (self[id].at, self[id].eating) = (self.hero.at, false);
            } else if self[id].leash.is_some() {
                let his = if self[id].female { "Her" } else { "His" };
                let message = match keen {
                    true => {
                        Message::ComesLoose(if self[id].species.has(Flag::Humanoid) { his } else { "Its" })
                    }
                    false => Message::LeftBehind(self.the(id).possessive()),
                };
                self.say(message);
                self.unleash(id);
            }
        }
        self.hero.fate = Some(fate);
    }

    fn is_ready_to_go(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) -> bool {
        let held = self[id].trapped && !self.monster_strains(id, dice);
        match (self[id].eating, held, self[id].has_amulet) {
            (true, ..) => self.witness(id, |who| Message::Still(who, "eating")),
            (_, true, _) => self.witness(id, |who| Message::Still(who, "trapped")),
            (.., true) => self.witness(id, Message::Disoriented),
            _ => return true,
        }
        false
    }
}
