//! One monster touches another.

use scene::{Dice, Flag, Harm, Intrinsic, Limit, stop_at};

use crate::erosion::Erosion;
use crate::id::Id;
use crate::message::Message;
use crate::naming::{Article, Name};
use crate::traits::{Substance, Touch};
use crate::world::World;

#[derive(Clone, Copy)]
struct Fight {
    toucher: Id,
    target: Id,
    watched: bool,
}

impl World {
    #[inline(never)]
    pub(super) fn touch_monster(&mut self, toucher: Id, target: Id, dice: &mut (impl Dice + ?Sized)) {
        let (touched, resists_cold) =
            (&self[target].traits.touch, self[target].species.resists.contains(Harm::Cold));
        let round =
            self[toucher].traits.touch.round_against(touched, resists_cold, self[toucher].grace_turns > 0);
        if !self.may_make(round, Some(toucher)) {
            return;
        }
        stop_at! { self;
            self[toucher].is_helpless() => Limit::MonsterHelpless.of(self[toucher].species),
            self[toucher].hidden => Limit::MonsterHidden.of(self[toucher].species),
            self[target].hidden => Limit::MonsterHidden.of(self[target].species),
            self.steed == Some(toucher) => Limit::MonsterWithHero.of(self[toucher].species),
        }
        let off_guard = self[target].is_helpless() || self[target].confused;
        let ways = self[toucher].level + self[target].ac() + if off_guard { 3 } else { -1 };
        self[target].asleep = false;
        let watched = match self.differs.either_fighter_shows_a_fight {
            _ if self[toucher].perception.seen && self[target].perception.seen => true,
            true => {
                self.sees_square_of(toucher) && self.spots(toucher)
                    || self.sees_square_of(target) && self.spots(target)
            }
            false => {
                self.sees_square_of(toucher)
                    && self.sees_square_of(target)
                    && (self.spots(toucher) || self.spots(target))
            }
        };
        let (fight, mut landed, mut unheard) = (Fight { toucher, target, watched }, false, true);
        for touch in round {
            let touch = &touch[usize::from(landed)];
            if touch.die > 20 && self.steed == Some(target) && self.differs.steeds_meet_one_attack {
                return;
            }
            landed = dice.chance(ways, touch.die);
            if let Some(verb) = touch.eluded_by(touched).filter(|_| landed) {
                landed = false;
                if watched && self.spots(target) {
                    let whose = self.the(toucher).possessive();
                    self.say_of(target, |whom| Message::GrabsThrough(whose, verb, whom));
                }
            } else if self.report_attack(fight, landed, &mut unheard) {
                self.land_on_monster(fight, touch, dice);
            }
            if !self[toucher].is_present() || self.is_cut_short() {
                return;
            }
            if !self[target].is_present() {
                self.leave_open_for(toucher, Limit::KillerGrows);
            }
            if let Some(passive) = touched.passive {
                let worn = self.belongings[toucher.index()].wearing.len();
                landed |= self.passive_on_monster(target, passive, toucher, landed, dice);
                // A death ends the round, even if it costs only an amulet.
                if self.belongings[toucher.index()].wearing.len() < worn {
                    return;
                }
            }
            if self[toucher].is_helpless() || self[toucher].fate.or(self[target].fate).is_some() {
                return;
            }
        }
    }

    /// Tells of a hit or a miss. True if it is a hit that meets something.
    #[inline]
    fn report_attack(&mut self, fight: Fight, landed: bool, unheard: &mut bool) -> bool {
        let Fight { toucher, target, watched } = fight;
        if watched {
            self.mark_if_unseen(toucher);
            self.mark_if_unseen(target);
            if landed && self.goes_through(fight) {
                return false;
            }
            let message = Message::Fight(
                self.the(toucher),
                if landed { "touches" } else { "misses" },
                self.the(target),
            );
            self.say(message);
        } else if landed
            && self.differs.unwatched_touches_miss_shades
            && self[target].traits.touch.substance == Substance::Shade
        {
            return false;
        } else if std::mem::take(unheard) {
            let distant = self[toucher].at.squared_distance(self.hero.at) >= 16;
            self.hear(Message::Noises(if distant { " in the distance" } else { "" }));
        }
        landed
    }

    #[inline(always)]
    fn goes_through(&mut self, Fight { toucher, target, .. }: Fight) -> bool {
        let shade = self[target].traits.touch.substance == Substance::Shade;
        if shade && (self.sees_square_of(target) || self.senses(target)) {
            let message = Message::PassesThrough(self.the(toucher).possessive(), self.the(target));
            self.say(message);
            self.mark_if_unseen(target);
        }
        shade
    }

    /// Tells of the target, if the fight is watched and the hero sees it.
    fn tell_if_seen(&mut self, fight: Fight, message: impl FnOnce(Name) -> Message) {
        if fight.watched {
            self.say_if_seen(fight.target, message);
        }
    }

    /// Tells of either, if the fight is watched and the hero can make that one out by any means.
    fn tell_if_spotted(&mut self, fight: Fight, id: Id, message: impl FnOnce(Name) -> Message) {
        if fight.watched && self.spots(id) {
            self.say_of(id, message);
        }
    }

    /// Kills outright. A pet's unwatched end is felt, with an epitaph or without.
    #[inline(never)]
    fn kill_outright(
        &mut self,
        fight: Fight,
        id: Id,
        epitaph: Option<&'static str>,
        dice: &mut (impl Dice + ?Sized),
    ) {
        match (self.monster_dies(id, false, dice) && self[id].is_tame(), epitaph) {
            (true, Some(verb)) if self.differs.golems_are_mourned => {
                let pet = self.name(id, Article::Yours);
                self.say(Message::Feeling("sad"));
                self.say(Message::InPeace(pet, verb));
            }
            (true, Some(verb)) if !fight.watched => self.say_of(id, |who| Message::InPeace(who, verb)),
            (true, None) if !fight.watched => self.say(Message::Feeling("peculiarly sad")),
            _ => {}
        }
    }

    #[inline(never)]
    fn land_on_monster(&mut self, fight: Fight, touch: &Touch, dice: &mut (impl Dice + ?Sized)) {
        let Fight { toucher, target, .. } = fight;
        let protected = self[toucher].gear.gloved || self[toucher].species.resists.contains(Harm::Stoning);
        if self[target].traits.touch.petrifies && !protected {
            self.tell_if_spotted(fight, toucher, |who| Message::TurnsToStone(who, "!"));
            return self.kill_outright(fight, toucher, None, dice);
        }
        let potent = !self[toucher].cancelled && touch.gets_past(self[target].gear.cancellation, dice);
        let (negated, drainable) =
            (!potent && !self[toucher].cancelled, !self[target].traits.touch.drain_proof);
        if negated && self.negation_is_told(touch.harm, self[target].frozen_turns == 0, drainable, dice) {
            self.tell_if_seen(fight, Message::AvoidsHarm);
        }
        let damage = self.afflict_monster(fight, touch, potent, dice);
        if damage > 0 {
            self.damage_monster(target, damage, dice);
        }
    }

    /// Gives the damage, which is rolled only if something is left of it.
    fn afflict_monster(
        &mut self,
        fight: Fight,
        touch: &Touch,
        potent: bool,
        dice: &mut (impl Dice + ?Sized),
    ) -> i32 {
        let (id, touched) = (fight.target, &self[fight.target].traits.touch);
        match touch.harm {
            Harm::Death | Harm::Pestilence | Harm::Famine if !self.differs.riders_harm_monsters => return 0,
            Harm::Pestilence if self[id].species.confers(Intrinsic::SicknessResistance) => return 0,
            Harm::Famine if !self[id].traits.eats => return 0,
            Harm::Death => {
                let blow = touch.damage(dice);
                let lost = if self[id].species.has(Flag::Undead) {
                    1 + dice.below(blow as u32 / 2) as i32
                } else {
                    blow
                };
                return self.drain_monster_level(fight, lost);
            }
            Harm::Wrap
                if self.differs.wraps_between_monsters_are_told
                    && (self.sees(fight.toucher) || self.sees(id)) =>
            {
                let toucher = self.the(fight.toucher).or_something();
                self.say_of(id, |whom| Message::BrushesAgainst(toucher, whom.or_something()));
            }
            Harm::Fire | Harm::Cold | Harm::Shock | Harm::Acid => {
                return if potent { self.element_hits_monster(fight, touch, dice) } else { 0 };
            }
            Harm::Physical if self.goes_through(fight) => return 0,
            _ if !potent => {}
            Harm::Stun => {
                self.say_if_seen(id, |who| Message::Reels(who, touched.reels, " for a moment."));
                self[id].stunned = true;
                if self.goes_through(fight) {
                    return 0;
                }
            }
            Harm::Paralysis if self.differs.monsters_paralyse_one_in_three && dice.chance(2, 3) => {}
            Harm::Paralysis if self[id].frozen_turns == 0 => {
                if fight.watched {
                    let toucher = self.the(fight.toucher);
                    self.tell_if_spotted(fight, id, |who| Message::FrozenByMonster(who, toucher));
                }
                self.paralyse(id, 1 + dice.below(10) as i32);
            }
            Harm::Slowing if self.slow_down(id) => self.tell_if_spotted(fight, id, Message::SlowsDown),
            Harm::DrainLife if !touched.drain_proof && dice.one_in(3) => {
                return self.drain_monster_level(fight, dice.total(2, 6));
            }
            Harm::Stoning if touched.hardens => self.turn_to_stone_golem(id, dice),
            Harm::Stoning if !self[id].species.resists.contains(Harm::Stoning) => {
                self.tell_if_seen(fight, |who| Message::TurnsToStone(who, "!"));
                self.kill_outright(fight, id, None, dice);
            }
            Harm::Rust if touched.substance == Substance::Iron => {
                self.tell_if_seen(fight, Message::FallsToPieces);
                self.kill_outright(fight, id, Some("rust"), dice);
            }
            Harm::Rust => self.erode_armour(Some(id), Erosion::Rust, dice),
            Harm::Sliming if !touched.slime_proof && dice.one_in(4) => {
                let yours = self.differs.slimed_pets_are_yours;
                let article = if yours && self[id].is_tame() { Article::Your } else { Article::The };
                let before = (fight.watched && self.sees(id)).then(|| self.name(id, article).unsaddled());
                self.turn_to_slime(id, dice);
                let saddled = if self[id].saddled { "saddled " } else { "" };
                match before {
                    Some(_) if self[id].invisible => self.leave_open(Limit::InvisibleSlimed),
                    Some(_)
                        if !self.differs.the_slimed_may_be_named_it
                            && self.belongings[id.index()]
                                .name
                                .as_ref()
                                .is_some_and(|name| name.eq_ignore_ascii_case("it")) =>
                    {
                        self.say(Message::SlimeAppears(saddled))
                    }
                    Some(who) => self.say(Message::TurnsIntoSlime(who, saddled)),
                    None => {}
                }
                return 0;
            }
            _ => {}
        }
        touch.damage(dice)
    }

    /// Takes a level, which is worth this many hit points. Gives the damage.
    #[inline(never)]
    fn drain_monster_level(&mut self, fight: Fight, lost: i32) -> i32 {
        self.tell_if_spotted(fight, fight.target, self.weakening());
        self.lower_max_hp(fight.target, lost);
        let victim = &mut self[fight.target];
        if victim.level == 0 {
            return victim.hp;
        }
        victim.level -= 1;
        lost
    }

    fn element_hits_monster(&mut self, fight: Fight, touch: &Touch, dice: &mut (impl Dice + ?Sized)) -> i32 {
        let (id, touched) = (fight.target, &self[fight.target].traits.touch);
        let resists = self[id].species.resists.contains(touch.harm);
        self.tell_if_seen(fight, |who| match touch.harm {
            Harm::Fire => Message::MonsterIs(who, touched.burning),
            Harm::Cold => Message::MonsterIs(who, "covered in frost"),
            Harm::Shock => Message::GetsZapped(who),
            _ if resists => Message::AcidHarmless(who),
            _ => Message::MonsterIs(who, "covered in acid"),
        });
        if touch.harm == Harm::Shock && self[id].gear.silver_rings > 0 {
            self.leave_open_for(id, Limit::MonstersRing);
        }
        match (touch.harm, resists) {
            (Harm::Fire, _) if matches!(touched.substance, Substance::Flammable(_)) => {
                self.tell_if_seen(fight, Message::BurnsCompletely);
                self.kill_outright(fight, id, Some("roast"), dice);
                return 0;
            }
            (Harm::Acid, _) => {
                if !resists {
                    self.tell_if_seen(fight, Message::ItBurns);
                }
                self.splash_gear(id, dice);
            }
            (element, true) => {
                let [what, verb] = match element {
                    Harm::Fire => ["fire", "seem to burn"],
                    Harm::Cold => ["frost", "seem to chill"],
                    _ => ["zap", "shock"],
                };
                self.tell_if_seen(fight, |who| Message::Resists(what, verb, who));
                self.affect_golem(id, element, touch.damage(dice));
            }
            (_, false) => {}
        }
        if resists { 0 } else { touch.damage(dice) }
    }
}
