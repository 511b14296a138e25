//! What else takes a leash off: an engulfer, a new shape, ill use, and traps that move the pet.

use scene::{
    Beatitude, Branch, Dice, Fate, Flag, Harm, Intrinsic, Kind, Limit, Power, Size, Species, TrapKind,
    stop_at,
};

use crate::cell::Mark;
use crate::id::Id;
use crate::message::Message;
use crate::noise::Cry;
use crate::traits::{self, Fit};
use crate::world::World;

impl World {
    pub(crate) fn engulf(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        let (species, prey, at) = (self[id].species, self.body.species, self.hero.at);
        let Some(die) = self[id].traits.touch.engulf_die else {
            return self.limit(Limit::NoEngulfAttack.of(species));
        };
        if !self.can_get_at_hero(id) {
            return;
        }
        stop_at! { self;
            self[id].grace_turns > 0 => Limit::EngulferPauses.of(species),
            self[id].misled => Limit::MonsterMisled.of(species),
            self.holder.is_some() => Limit::HeroHeld,
            self.body.traits.touch.petrifies => Limit::EngulfingCockatrice.of(prey),
            self.board[at].terrain.is_liquid() => Limit::EngulfingOverLiquid,
        }
        if self.steed.is_some() && self.prefers_the_steed(id, dice) {
            return self.leave_open(Limit::SteedFights);
        }
        let capacity = if self.differs.engulfers_must_be_big_enough && !"vE".contains(species.symbol) {
            species.size.min(Size::Large)
        } else {
            Size::Large
        };
        if self.differs.unsolid_cannot_be_held && prey.has(Flag::Unsolid) {
            self.limit(Limit::EngulfingUnsolid.of(prey));
        }
        self.may_summon(id, dice);
        let aim = self.aim_at_hero(id, [die], dice);
        if !self.reaches_hero(id, aim, die)
            || prey.size > capacity
            || self.differs.the_trapped_cannot_engulf && self[id].trapped
        {
            return;
        }
        self.relocate(id, at);
        self[id].trapped = false;
        let swallows = self.differs.digesters_swallow_whole && species.deals(Harm::Digestion);
        match self.steed {
            Some(steed) if species.has(Flag::Animal) || self.differs.all_engulfers_unseat => {
                self.pluck_from_saddle(id, steed)
            }
            _ => self.say_of(
                id,
                if species.deals(Harm::Wrap) {
                    Message::Enfolds
                } else if swallows {
                    Message::Swallows
                } else {
                    Message::Engulfs
                },
            ),
        }
        if self.hero.stuck_turns > 0 {
            self.say(Message::ReleasedFromWeb);
        }
        if !self.leashed.is_empty() {
            self.say(Message::SnapLoose(if !self.leashed.has_several() {
                "leash snaps"
            } else {
                "leashes snap"
            }));
        }
        self.leashed.iter().for_each(|pet| self.unleash(pet));
        (self.engulfer, self.hero.stuck_turns, self.hero.fate) = (Some(id), 0, Some(Fate::Engulfed));
        self.leave_open_for(id, Limit::HeroIsSwallowed);
        if self.board[self.hero.at].trap.is_some() && self.hero.wears(Kind::AmuletOfLifeSaving) {
            self.leave_open(Limit::ExpelledOntoTrap);
        }
        self.update_perceptions();
    }

    fn pluck_from_saddle(&mut self, id: Id, steed: Id) {
        let species = self[id].species;
        let gaits = [
            (species.has(Flag::Animal), "lunges"),
            (species.symbol == 'v' || species.is("air elemental"), "whirls"),
            (species.has(Flag::Unsolid), "flows"),
            (species.has(Flag::Amorphous), "oozes"),
        ];
        let verb = gaits.into_iter().find(|&(fits, _)| fits).map_or("surges", |(_, verb)| verb);
        let who = if self.differs.all_engulfers_unseat { self.the(id).or_something() } else { self.the(id) };
        let message = Message::PlucksYouOff(who, verb, self.the(steed));
        self.say(message);
        self.dismount(steed);
        self.leave_open_for(steed, Limit::SteedIsLeft);
    }

    pub(crate) fn polymorph(&mut self, id: Id, into: Species, dice: &mut (impl Dice + ?Sized)) {
        match into.under(self.rules) {
            Some(same) if same == self[id].species => self.limit(Limit::PolymorphIntoSame.of(same)),
            Some(into) if into.is_form() => self.change_species(id, into, dice),
            _ => self.limit(Limit::PolymorphIntoNoForm.of(into)),
        }
    }

    pub(crate) fn change_species(&mut self, id: Id, into: Species, dice: &mut (impl Dice + ?Sized)) {
        let monster = &self[id];

        stop_at! { self;
            monster.traits.leash.keeps_shape => Limit::KeepsItsShape.of(monster.species),
            monster.hidden => Limit::MonsterHidden.of(monster.species),
            monster.at == self.hero.at => Limit::MonsterWithHero.of(monster.species),
            self.holder == Some(id) => Limit::MonsterHoldsHero.of(monster.species),
            monster.segments > 0 => Limit::WormChangesShape,
        }
        self[id].female = match (into.has(Flag::Female), into.has(Flag::Male), into.has(Flag::Neuter)) {
            (false, false, _) if into.symbol == 'V' && self.differs.vampires_keep_their_sex => {
                self[id].female
            }
            (false, false, neuter) => self[id].female != (!neuter && dice.one_in(10)),
            (female, ..) => female,
        };
        (self[id].species, self[id].traits) = (into, traits::of(into));
        self.update_perception(id);
        if self[id].traits.leash.fit != Fit::Fits {
            self.slip_leash(id);
        }
        self.take_off_board(id, Fate::Transformed);
        self.report.transformed = Some(id);
        if self[id].saddled || self[id].wielding.is_some() || !self.belongings[id.index()].wearing.is_empty()
        {
            self.leave_open_for(id, Limit::NewShape);
        }
    }

    pub(crate) fn abuse(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        stop_at! { self;
            !self[id].is_tame() => Limit::NotAPet.of(self[id].species),
            self.steed == Some(id) => Limit::AbusingSteed,
        }
        let tameness = self[id].tameness;
        let left = if self.has_power(Power::Aggravation) || self.has(Intrinsic::Conflict) {
            tameness >> 1
        } else {
            tameness - 1
        };
        self[id].tameness = left;
        if left > 0 {
            self[id].abuse += 1;
        } else {
            self[id].abuse = 0;
            self.slip_leash(id);
        }
        self.cry(id, if dice.one_in(left.max(1)) { Cry::Growl } else { Cry::Yelp });
    }

    /// The trap under a monster moves it. Its going is told if it is `news`.
    pub(crate) fn send_by_trap(&mut self, id: Id, kind: TrapKind, news: bool) {
        let (at, branch) = (self[id].at, self.place.branch);
        let fate = match kind {
            TrapKind::Teleporter if self.bars_teleport(self[id].traits) => {
                return self.limit(Limit::NoTeleportLevel);
            }
            TrapKind::Teleporter => Fate::Caught,
            TrapKind::LevelTeleporter if branch != Branch::Dungeons => {
                return self.limit(Limit::OtherBranch.of(branch));
            }
            TrapKind::LevelTeleporter if self[id].has_amulet => {
                return self.limit(Limit::MonsterHasAmulet.of(self[id].species));
            }
            _ if branch.is_plane() => return self.limit(Limit::TrapOnPlane.of(kind)),
            TrapKind::LevelTeleporter | TrapKind::Portal => Fate::Left,
            _ => Fate::Fell,
        };
        let watched = news && self.sees(id);
        match self[id].leash {
            Some(Beatitude::Cursed)
                if self.differs.cursed_leashes_hold_in_sokoban || !self.is_inescapable(self.board[at]) =>
            {
                return self.cry(id, Cry::Yelp);
            }
            Some(_) => self.say(Message::GoesSlack),
            None => {}
        }
        self.unleash(id);
        if watched && fate != Fate::Caught {
            self.board[at].mark(Mark::Seen, true);
            let gap = if kind == TrapKind::Hole { "into a hole" } else { "through a trap door" };
            let falls = fate == Fate::Fell && self.differs.falls_name_the_trap;
            self.say_of(
                id,
                |who| if falls { Message::FallsAway(who, gap) } else { Message::Disappears(who) },
            );
        }
        self[id].confused |= self.differs.level_teleports_confuse
            && fate == Fate::Left
            && !self[id].species.has(Flag::TeleportControl);
        self.remove_monster(id, fate);
        if fate == Fate::Caught {
            self.leave_open_for(id, Limit::MonsterTeleports);
        }
    }
}
