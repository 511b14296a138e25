//! Going into hiding, and coming out of it on top of someone.

use scene::{Dice, Flag, Limit, Terrain, TrapKind, stop_at};

use crate::cell::Contents;
use crate::id::Id;
use crate::message::Message;
use crate::naming::Article;
use crate::traits::Hider;
use crate::world::World;

impl World {
    pub(crate) fn hide(&mut self) {
        stop_at! { self;
            self.body.traits.hider.is_none() => Limit::NotAHider.of(self.body.species),
            self.engulfer.is_some() => Limit::HeroEngulfed,
            self.holder.is_some() => Limit::HeroHeld,
        }
        let overhead = self.flies() || self.body.species.has(Flag::Clings);
        if self.differs.hiding_is_silent && self.hero.hidden {
            self.say_why_not(Message::AlreadyHiding);
        } else if self.differs.hiding_is_silent {
            self.hero.hidden = true;
        } else if self.hero.stuck_turns > 0 {
            self.say_why_not(Message::HideTrapped);
        } else if if overhead { self.has_no_ceiling() } else { self.has_no_ground() } {
            self.hero.hidden = false;
            self.say_why_not(Message::NowhereToHide(if overhead { "above" } else { "beneath" }));
        } else {
            let (place, already) =
                (if overhead { self.word_for(self.ceiling()) } else { self.ground() }, self.hero.hidden);
            (self.hero.hidden, self.report.free_action) = (true, already);
            self.say(Message::Hiding(if already { "already" } else { "now" }, place));
        }
    }

    pub(crate) fn monster_hides(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        let (at, cell) = (self[id].at, self.board[self[id].at]);
        stop_at! { self;
            cell.terrain.is_liquid() => Limit::HidingOverLiquid.of(self[id].species),
            at == self.hero.at => Limit::MonsterWithHero.of(self[id].species),
            self[id].traits.hider.is_none() => Limit::NotAHider.of(self[id].species),
        }
        let hampered = self[id].cancelled
            || self.holder == Some(id)
            || self.differs.hiders_need_a_ceiling
                && self[id].traits.hider != Some(Hider::Floor)
                && self.has_no_ceiling()
            || self[id].trapped && !cell.trap.is_some_and(TrapKind::is_pit);
        let felt = at.squared_distance(self.hero.at) <= 2 && self.senses(id);
        if !hampered && !felt && !self.in_view(at) && cell.terrain == Terrain::Floor && dice.one_in(3) {
            self.set_hidden(id, true);
        }
    }

    #[inline]
    pub(crate) fn is_ambush(&self, id: Id) -> bool {
        let cell = self.board[self[id].at];
        self[id].hidden
            && !(self[id].marked || self.senses(id) || cell.trap.is_some() || cell.terrain.is_liquid())
    }

    /// The hero has walked onto a hider's square.
    #[inline(never)]
    pub(crate) fn ambush(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        self[id].asleep = false;
        self.set_hidden(id, false);
        let (who, tame) = (self.name_or_it(id, Article::A), self[id].is_tame());
        let pierces = self[id].traits.hider == Some(Hider::Piercer);
        self.say(match self[id].peaceful {
            _ if pierces => Message::Drops(who, self.ceiling()),
            true if tame => Message::JumpsNear(who, self.ceiling()),
            true if self.body.blind => Message::SurpriseSomething,
            true => Message::Surprise(who),
            false => Message::AttacksBySurprise(who),
        });
        match (tame, pierces) {
            (true, _) => {}
            (false, false) => self[id].provoked |= std::mem::take(&mut self[id].peaceful),
            (false, true) if self.body.gear.hard_helmet => self.say(Message::GlancesOffYou),
            (false, true) => {
                let (who, hit) = (self.name_or_it(id, Article::AFalling), dice.chance(2 + self.hero.ac, 20));
                self.say(Message::PiercerHits(if hit { "" } else { "almost " }, who));
                if hit && !self.lose_hp(self.halved(dice.total(4, 6)), dice) {
                    return;
                }
            }
        }
        self.set_down_nearby(id, dice);
    }

    /// A monster has come for the hidden hero's square.
    #[inline(never)]
    pub(crate) fn drop_on(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        let (perch, hider) = (self.hero.at, self.body.traits.hider);
        let mut spots = self.board.around_without(perch, Contents::ROCK | Contents::MONSTER);
        if !self.differs.dropping_never_swaps {
            spots = spots.with(self[id].at);
        }
        stop_at! { self;
            self[id].misled => Limit::MonsterMisled.of(self[id].species),
            self[id].traits.leash.fit == crate::traits::Fit::TooLong => Limit::DroppingOnLongWorm,
            self[id].traits.orthogonal => Limit::DroppingOnGridBug,
            self.holder.is_some() => Limit::HeroHeld,
            !matches!(hider, Some(Hider::Piercer | Hider::Lurker)) => Limit::HeroHidesOnFloor.of(self.body.species),
        }
        if self.board[perch].has(Contents::CLUTTER)
            || !(spots & self.board.around_with(perch, Contents::CLUTTER)).is_empty()
        {
            return self.land_in_clutter(spots.with_center());
        }
        self.say(Message::FallFrom(self.ceiling()));
        self.relocate(id, perch);
        self.place_hero(spots, dice);
        self.hero.hidden = false;
        if hider == Some(Hider::Lurker) {
            return;
        }
        if self[id].gear.hard_helmet {
            return self.say_of(id, |who| Message::GlancesOff(who.possessive()));
        }
        let missed = dice.chance(self[id].ac() + 2, 20);
        self.say_of(id, |who| Message::HitByYou(who, if missed { "almost " } else { "" }));
        self[id].hp -= if missed { 0 } else { dice.total(3, 6) };
        if self[id].hp < 1 {
            self.announce_and_kill(id, dice);
        }
    }
}
