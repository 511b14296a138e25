//! What else takes a leash off: an engulfer, a new shape, ill use, and traps that move the pet.

use scene::{Beatitude, Branch, Dice, Fate, Flag, Harm, Intrinsic, Size, Species, TrapKind};

use crate::cell::Mark;
use crate::id::Id;
use crate::message::Message;
use crate::noise::Cry;
use crate::traits::{self, Fit};
use crate::world::World;

impl World {
    pub(crate) fn engulf(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        let (monster, at) = (&self[id], self.hero.at);
        let awkward =
            self.holder.is_some() || self.body.traits.flesh.petrifies || self.board[at].terrain.is_liquid();
        let ready = self.can_get_at_hero(id) && monster.grace_turns == 0 && !monster.misled && !awkward;
        let (Some(die), true) = (monster.traits.flesh.engulf_die, ready) else {
            return self.give_up("that engulfing");
        };
        let (species, prey) = (monster.species, self.body.species);
        let capacity = if self.differs.engulfers_vary && !"vE".contains(species.symbol) {
            species.size.min(Size::Large)
        } else {
            Size::Large
        };
        if self.differs.engulfers_vary && prey.has(Flag::Unsolid) {
            self.give_up("engulfing an unsolid hero");
        }
        let ways = self.ways_to_hit_hero(id, dice);
        if !self.reaches_hero(id, ways, die, dice)
            || prey.size > capacity
            || self.differs.engulfers_vary && self[id].trapped
        {
            return;
        }
        self.relocate(id, at);
        self[id].trapped = false;
        let swallows = self.differs.engulfers_vary && species.deals(Harm::Digestion);
        self.mention(
            id,
            if species.deals(Harm::Wrap) {
                Message::Enfolds
            } else if swallows {
                Message::Swallows
            } else {
                Message::Engulfs
            },
        );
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
        self.appraise_all();
    }

    pub(crate) fn polymorph(&mut self, id: Id, into: Species, dice: &mut (impl Dice + ?Sized)) {
        let Some(into) = into.under(self.rules).filter(|&into| into != self[id].species && into.is_form())
        else {
            return self.give_up("a polymorph into that species");
        };
        self.reshape(id, into, dice);
    }

    pub(crate) fn reshape(&mut self, id: Id, into: Species, dice: &mut (impl Dice + ?Sized)) {
        let monster = &self[id];

        let apart = monster.at != self.hero.at && self.holder != Some(id) && !monster.hidden;
        if monster.segments > 0 || !apart || monster.traits.pet.keeps_shape {
            return self.give_up("what a new shape does to that monster");
        }
        self[id].female = match (into.has(Flag::Female), into.has(Flag::Male), into.has(Flag::Neuter)) {
            (false, false, _) if into.symbol == 'V' && self.differs.vampires_keep_their_sex => {
                self[id].female
            }
            (false, false, neuter) => self[id].female != (!neuter && dice.one_in(10)),
            (female, ..) => female,
        };
        (self[id].species, self[id].traits) = (into, traits::of(into));
        self.appraise(id);
        if self[id].traits.pet.fit != Fit::Fits {
            self.slip_leash(id);
        }
        self.take_off_board(id, Fate::Transformed);
        self.report.transformed = true;
    }

    pub(crate) fn mistreat(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        if !self[id].is_tame() || self.steed == Some(id) {
            return self.give_up("mistreating anything but a pet on its own feet");
        }
        let tameness = self[id].tameness;
        let left = if self.has(Intrinsic::Conflict) { tameness >> 1 } else { tameness - 1 };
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
    pub(crate) fn spirit_away(&mut self, id: Id, kind: TrapKind, news: bool) {
        let (at, branch) = (self[id].at, self.place.branch);
        let (fate, works) = match kind {
            TrapKind::Teleporter => (Fate::Caught, !self.place.forbids_teleport()),
            TrapKind::LevelTeleporter => (Fate::Left, branch == Branch::Dungeons && !self[id].has_amulet),
            TrapKind::Portal => (Fate::Left, !branch.is_plane()),
            _ => (Fate::Fell, !branch.is_plane()),
        };
        if !works {
            return self.give_up("what that trap does here");
        }
        let watched = news && self.sees(id);
        match self[id].leash {
            Some(Beatitude::Cursed)
                if self.differs.clingers_pass_all_gaps || !self.is_puzzle(self.board[at]) =>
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
            let falls = fate == Fate::Fell && self.differs.trap_messages_are_particular;
            self.mention(
                id,
                |who| if falls { Message::FallsAway(who, gap) } else { Message::Disappears(who) },
            );
        }
        self[id].confused |= self.differs.teleports_are_felt
            && fate == Fate::Left
            && !self[id].species.has(Flag::TeleportControl);
        self.withdraw(id, fate);
    }
}
