//! Taking leashed pets along, by teleport and to other levels.

use scene::{
    Beatitude, Branch, Dice, Exit, Fate, Flag, Intrinsic, Limit, Square, Teleport, Terrain, stop_at,
};

use crate::id::Id;
use crate::message::Message;
use crate::traits::Traits;
use crate::world::World;

impl World {
    /// Brings the leashed pets alongside. False if something holds the hero back.
    #[inline]
    pub(crate) fn fetch_pets(&mut self, dice: &mut (impl Dice + ?Sized)) -> bool {
        let astray = |world: &Self, id: Id| world[id].at.steps_to(world.hero.at) > 1;
        for id in self.leashed.iter() {
            if astray(self, id) && self.set_down_nearby(id, dice) & std::mem::take(&mut self[id].trapped) {
                self.limit(Limit::PetLandingOnTrap.of(self[id].species));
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

    /// Whether a creature of this kind cannot teleport here.
    #[inline]
    pub(crate) fn bars_teleport(&self, traveller: &Traits) -> bool {
        let may_be_ruled = self.differs.demon_lords_bar_teleports
            && self.place.branch == Branch::Gehennom
            && !traveller.leash.demon_lord;
        self.place.forbids_teleport()
            || may_be_ruled && self.present.iter().any(|id| self[id].traits.leash.demon_lord)
    }

    /// False, at a limit, if the Amulet or the hero's choice would come into a teleport.
    #[inline]
    fn is_left_to_chance(&mut self) -> bool {
        stop_at! { self;
            self.body.has_amulet => Limit::AmuletBlocksTeleport,
            self.has(Intrinsic::TeleportControl) => Limit::TeleportControl,
        }
        true
    }

    pub(crate) fn teleport(&mut self, by: Teleport, to: Square, dice: &mut (impl Dice + ?Sized)) {
        let (from, cell) = (self.hero.at, self.board[to]);
        stop_at! { self;
            self.bars_teleport(self.body.traits) => Limit::NoTeleportLevel,
            self.engulfer.is_some() => Limit::HeroEngulfed,
        }
        match by {
            _ if !self.is_left_to_chance() => return,
            Teleport::Command if self.board[from].trap.is_some() && self.hero.stuck_turns == 0 => {
                return self.limit(Limit::TeleportFromTrap);
            }
            Teleport::Scroll if self.hero.confused => return self.limit(Limit::HeroConfused),
            Teleport::Trap if self.has(Intrinsic::MagicResistance) => {
                return self.limit(Limit::TeleportResisted);
            }
            _ => {}
        }
        let checked = by == Teleport::Command || by == Teleport::Trap;
        let crowded =
            checked && to.steps_to(from) < 5 && self.leashed.iter().any(|id| self[id].at.steps_to(from) > 1);
        if checked && !self.fetch_pets(dice) {
            self.report.free_action = by == Teleport::Command;
            return self.say(Message::Shudder);
        }
        stop_at! { self;
            to == from => Limit::TeleportInPlace,
            crowded => Limit::TeleportNearPets,
            self.board[to].occupant.is_some() => Limit::TeleportOntoMonster,
            cell.trap.is_some() => Limit::LandingOnTrap,
            cell.littered() => Limit::LandingOnItem,
        }
        let (form, left) = (self.body.species, self.board[from]);
        let covered = form.symbol == ';' && left.terrain == Terrain::Water
            || left.littered() && form.has(Flag::Conceals);
        if covered && self.rules.hides_teleporters_by_the_old_square() {
            self.leave_open(Limit::HiddenByOldSquare);
        }
        (self.hero.at, self.holder) = (to, None);
        self.look_from(to);
        (self.hero.stuck_turns, self.hero.hidden) = (0, false);
        if let Some(steed) = self.steed {
            self[steed].at = to;
        }
        if self.differs.teleports_are_announced {
            self.say(Message::Materialize("in a different location"));
        }
        if by == Teleport::Command {
            self.fetch_pets(dice);
            self.burn_nutrition(100);
        } else if by == Teleport::Teleportitis && !self.fetch_pets(dice) {
            self.tug_leashes(from, dice);
        }
    }

    pub(crate) fn leave(&mut self, by: Exit, dice: &mut (impl Dice + ?Sized)) {
        let expected = match self.place.branch {
            Branch::Quest => by == Exit::Expulsion,
            branch => branch == Branch::Dungeons && by != Exit::Expulsion,
        };
        stop_at! { self;
            !expected => Limit::OtherBranch.of(self.place.branch),
            self.engulfer.is_some() => Limit::HeroEngulfed,
            self.holder.is_some() => Limit::HeroHeld,
        }
        if by == Exit::LevelTeleport && !self.is_left_to_chance() {
            return;
        }
        if by == Exit::Stairs {
            return self.climb(dice);
        }
        if by != Exit::Expulsion && !self.fetch_pets(dice) {
            return self.say(Message::Shudder);
        }
        if by == Exit::Portal {
            self.say(Message::Portal);
            self.say(if self.differs.portals_stun {
                Message::Dazed(if self.body.stunned { "dizzier" } else { "slightly dizzy" })
            } else {
                Message::Dizzy
            });
            self.hero.stunned |= self.differs.portals_stun;
        }
        self.leave_level(Fate::Left, dice);
        if by == Exit::LevelTeleport && self.differs.teleports_are_announced {
            self.say(Message::Materialize("on a different level"));
        }
    }

    pub(crate) fn climb(&mut self, dice: &mut (impl Dice + ?Sized)) {
        let up = self.board[self.hero.at].terrain == Terrain::Upstairs;
        stop_at! { self;
            !up && self.board[self.hero.at].terrain != Terrain::Downstairs => Limit::NotOnStairs,
            if up { self.place.level == 1 } else { self.place.is_bottom() } => Limit::StairsLeaveBranch,
            !up && self.body.floats => Limit::FloatingAboveStairs,
            !up && self.hero.hidden => Limit::HeroHidden,
            self.body.species.speed == 0 => Limit::ImmobileOnStairs.of(self.body.species),
            self.steed.is_some_and(|steed| self[steed].is_helpless()) => Limit::SteedHelpless,
            self.steed.is_some_and(|steed| self[steed].eating) => Limit::SteedEating,
        }
        if self.fetch_pets(dice) {
            self.leave_level(if up { Fate::Rose } else { Fate::Fell }, dice);
        } else {
            self.say_why_not(Message::HeldBack);
        }
    }

    pub(crate) fn leave_level(&mut self, fate: Fate, dice: &mut (impl Dice + ?Sized)) {
        (self.hero.stuck_turns, self.hero.hidden) = (0, false);
        for id in self.present.iter() {
            let (monster, ridden) = (&self[id], self.steed == Some(id));
            let (traits, gap) = (monster.traits, monster.at.squared_distance(self.hero.at));
            let beside = gap < 2 || gap == 2 && !traits.orthogonal;
            let keen =
                beside && !monster.is_helpless() && (monster.is_tame() || monster.species.has(Flag::Stalks));
            stop_at! { self;
                traits.orthogonal && self.report.placed.contains(id) => Limit::GridBugFollows,
                traits.leash.wants_amulet => Limit::WizardFollows,
                ridden && monster.has_amulet => Limit::SteedHasAmulet,
            }
            if ridden || keen && self.is_ready_to_go(id, dice) {
                self.report.placed.remove(id);
                self.remove_monster(id, Fate::Followed);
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
            (true, ..) => self.say_if_seen(id, |who| Message::Still(who, "eating")),
            (_, true, _) => self.say_if_seen(id, |who| Message::Still(who, "trapped")),
            (.., true) => self.say_if_seen(id, Message::Disoriented),
            _ => return true,
        }
        false
    }
}
