//! One monster touches another.

use enumset::EnumSet;
use scene::{Dice, Flag, Harm, Intrinsic, Limit, stop_at};

use crate::erosion::Decay;
use crate::id::Id;
use crate::message::Message;
use crate::naming::{Article, Name};
use crate::traits::{Stuff, Touch};
use crate::world::World;

#[derive(Clone, Copy)]
struct Bout {
    toucher: Id,
    target: Id,
    watched: bool,
}

impl World {
    #[inline(never)]
    pub(super) fn touch_monster(&mut self, toucher: Id, target: Id, dice: &mut (impl Dice + ?Sized)) {
        let (flesh, resists_cold) =
            (&self[target].traits.flesh, self[target].species.resists.contains(Harm::Cold));
        let round =
            self[toucher].traits.flesh.round_against(flesh, resists_cold, self[toucher].grace_turns > 0);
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
            _ if self[toucher].aspect.seen && self[target].aspect.seen => true,
            true => {
                self.watches(toucher) && self.spots(toucher) || self.watches(target) && self.spots(target)
            }
            false => {
                self.watches(toucher) && self.watches(target) && (self.spots(toucher) || self.spots(target))
            }
        };
        let (bout, mut landed, mut unheard) = (Bout { toucher, target, watched }, false, true);
        for touch in round {
            let touch = &touch[usize::from(landed)];
            landed = dice.chance(ways, touch.die);
            if let Some(verb) = touch.eluded_by(flesh).filter(|_| landed) {
                landed = false;
                if watched && self.spots(target) {
                    let whose = self.the(toucher).possessive();
                    self.mention(target, |whom| Message::GrabsThrough(whose, verb, whom));
                }
            } else if self.narrate(bout, landed, &mut unheard) {
                self.land_on_monster(bout, touch, dice);
            }
            if !self[toucher].is_present() || self.is_cut_short() {
                return;
            }
            if let Some(passive) = flesh.passive {
                landed |= self.retaliates_on_monster(target, passive, toucher, landed, dice);
            }
            if self[toucher].is_helpless() || self[toucher].fate.or(self[target].fate).is_some() {
                return;
            }
        }
    }

    /// Tells of a hit or a miss. True if it is a hit that meets something.
    #[inline]
    fn narrate(&mut self, bout: Bout, landed: bool, unheard: &mut bool) -> bool {
        let Bout { toucher, target, watched } = bout;
        if watched {
            self.notice(toucher);
            self.notice(target);
            if landed && self.goes_through(bout) {
                return false;
            }
            let message = Message::Fight(
                self.the(toucher),
                if landed { "touches" } else { "misses" },
                self.the(target),
            );
            self.say(message);
        } else if landed
            && self.differs.either_fighter_shows_a_fight
            && self[target].traits.flesh.stuff == Stuff::Shadow
        {
            return false;
        } else if std::mem::take(unheard) {
            let distant = self[toucher].at.squared_distance(self.hero.at) >= 16;
            self.hear(Message::Noises(if distant { " in the distance" } else { "" }));
        }
        landed
    }

    #[inline(always)]
    fn goes_through(&mut self, Bout { toucher, target, .. }: Bout) -> bool {
        let shade = self[target].traits.flesh.stuff == Stuff::Shadow;
        if shade && (self.watches(target) || self.senses(target)) {
            let message = Message::PassesThrough(self.the(toucher).possessive(), self.the(target));
            self.say(message);
            self.notice(target);
        }
        shade
    }

    /// Tells of the target, if the fight is watched and the hero sees it.
    fn show(&mut self, bout: Bout, message: impl FnOnce(Name) -> Message) {
        if bout.watched {
            self.witness(bout.target, message);
        }
    }

    /// Tells of either, if the fight is watched and the hero can make that one out by any means.
    fn remark(&mut self, bout: Bout, id: Id, message: impl FnOnce(Name) -> Message) {
        if bout.watched && self.spots(id) {
            self.mention(id, message);
        }
    }

    /// Kills outright. A pet's unwatched end is felt, with an epitaph or without.
    #[inline(never)]
    fn finish(&mut self, bout: Bout, id: Id, epitaph: Option<&'static str>, dice: &mut (impl Dice + ?Sized)) {
        match (self.perish(id, false, dice) && self[id].is_tame(), epitaph) {
            (true, Some(verb)) if self.differs.golems_are_mourned => {
                let pet = self.name(id, Article::Yours);
                self.say(Message::Feeling("sad"));
                self.say(Message::InPeace(pet, verb));
            }
            (true, Some(verb)) if !bout.watched => self.mention(id, |who| Message::InPeace(who, verb)),
            (true, None) if !bout.watched => self.say(Message::Feeling("peculiarly sad")),
            _ => {}
        }
    }

    #[inline(never)]
    fn land_on_monster(&mut self, bout: Bout, touch: &Touch, dice: &mut (impl Dice + ?Sized)) {
        let Bout { toucher, target, .. } = bout;
        let protected = self[toucher].gear.gloved || self[toucher].species.resists.contains(Harm::Stoning);
        if self[target].traits.flesh.petrifies && !protected {
            self.remark(bout, toucher, |who| Message::TurnsToStone(who, "!"));
            return self.finish(bout, toucher, None, dice);
        }
        let potent = !self[toucher].cancelled && touch.gets_past(self[target].gear.ward, dice);
        let (warded, drainable) =
            (!potent && !self[toucher].cancelled, !self[target].traits.flesh.drain_proof);
        if warded && self.ward_shows(touch.harm, self[target].frozen_turns == 0, drainable, dice) {
            self.show(bout, Message::AvoidsHarm);
        }
        let damage = self.afflict_monster(bout, touch, potent, dice);
        if damage > 0 {
            self.injure(target, damage, dice);
        }
    }

    /// Gives the damage, which is rolled only if something is left of it.
    fn afflict_monster(
        &mut self,
        bout: Bout,
        touch: &Touch,
        potent: bool,
        dice: &mut (impl Dice + ?Sized),
    ) -> i32 {
        let (id, flesh) = (bout.target, &self[bout.target].traits.flesh);
        match touch.harm {
            Harm::Death | Harm::Pestilence | Harm::Famine if !self.differs.riders_harm_monsters => return 0,
            Harm::Pestilence if self[id].species.confers(Intrinsic::SicknessResistance) => return 0,
            Harm::Famine
                if self[id]
                    .species
                    .flags
                    .is_disjoint(EnumSet::only(Flag::Carnivore) | Flag::Herbivore | Flag::Metallivore) =>
            {
                return 0;
            }
            Harm::Death => {
                let blow = touch.damage(dice);
                let lost = if self[id].species.has(Flag::Undead) {
                    1 + dice.below(blow as u32 / 2) as i32
                } else {
                    blow
                };
                return self.sap_monster(bout, lost);
            }
            Harm::Wrap if self.differs.wraps_brush_past && (self.sees(bout.toucher) || self.sees(id)) => {
                let toucher = self.the(bout.toucher).or_something();
                self.mention(id, |whom| Message::BrushesAgainst(toucher, whom.or_something()));
            }
            Harm::Fire | Harm::Cold | Harm::Shock | Harm::Acid => {
                return if potent { self.expose_monster(bout, touch, dice) } else { 0 };
            }
            Harm::Physical if self.goes_through(bout) => return 0,
            _ if !potent => {}
            Harm::Stun => {
                self.witness(id, |who| Message::Reels(who, flesh.reels, " for a moment."));
                self[id].stunned = true;
                if self.goes_through(bout) {
                    return 0;
                }
            }
            Harm::Paralysis if self.differs.paralysis_is_alike_for_all && dice.chance(2, 3) => {}
            Harm::Paralysis if self[id].frozen_turns == 0 => {
                if bout.watched {
                    let toucher = self.the(bout.toucher);
                    self.remark(bout, id, |who| Message::FrozenByMonster(who, toucher));
                }
                self.immobilize(id, 1 + dice.below(10) as i32);
            }
            Harm::Slowing if self.slow_down(id) => self.remark(bout, id, Message::SlowsDown),
            Harm::DrainLife if !flesh.drain_proof && dice.one_in(3) => {
                return self.sap_monster(bout, dice.total(2, 6));
            }
            Harm::Stoning if flesh.hardens => self.solidify(id, dice),
            Harm::Stoning if !self[id].species.resists.contains(Harm::Stoning) => {
                self.show(bout, |who| Message::TurnsToStone(who, "!"));
                self.finish(bout, id, None, dice);
            }
            Harm::Rust if flesh.stuff == Stuff::Iron => {
                self.show(bout, Message::FallsToPieces);
                self.finish(bout, id, Some("rust"), dice);
            }
            Harm::Rust => self.decay_armour(Some(id), Decay::Rust, dice),
            Harm::Sliming if !flesh.slime_proof && dice.one_in(4) => {
                let yours = self.differs.slimed_pets_are_yours;
                let article = if yours && self[id].is_tame() { Article::Your } else { Article::The };
                let before = (bout.watched && self.sees(id)).then(|| self.name(id, article).unsaddled());
                self.liquefy(id, dice);
                let saddled = if self[id].saddled { "saddled " } else { "" };
                match before {
                    Some(_) if self[id].invisible => self.limit(Limit::InvisibleSlimed),
                    Some(_)
                        if !yours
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
    fn sap_monster(&mut self, bout: Bout, lost: i32) -> i32 {
        self.remark(bout, bout.target, self.weakening());
        self.shrivel(bout.target, lost);
        let victim = &mut self[bout.target];
        if victim.level == 0 {
            return victim.hp;
        }
        victim.level -= 1;
        lost
    }

    fn expose_monster(&mut self, bout: Bout, touch: &Touch, dice: &mut (impl Dice + ?Sized)) -> i32 {
        let (id, flesh) = (bout.target, &self[bout.target].traits.flesh);
        let resists = self[id].species.resists.contains(touch.harm);
        self.show(bout, |who| match touch.harm {
            Harm::Fire => Message::MonsterIs(who, flesh.burning),
            Harm::Cold => Message::MonsterIs(who, "covered in frost"),
            Harm::Shock => Message::GetsZapped(who),
            _ if resists => Message::AcidHarmless(who),
            _ => Message::MonsterIs(who, "covered in acid"),
        });
        match (touch.harm, resists) {
            (Harm::Fire, _) if matches!(flesh.stuff, Stuff::Tinder(_)) => {
                self.show(bout, Message::BurnsCompletely);
                self.finish(bout, id, Some("roast"), dice);
                return 0;
            }
            (Harm::Acid, _) => {
                if !resists {
                    self.show(bout, Message::ItBurns);
                }
                self.splash_gear(id, dice);
            }
            (element, true) => {
                let [what, verb] = match element {
                    Harm::Fire => ["fire", "seem to burn"],
                    Harm::Cold => ["frost", "seem to chill"],
                    _ => ["zap", "shock"],
                };
                self.show(bout, |who| Message::Resists(what, verb, who));
                self.absorb(id, element, touch.damage(dice));
            }
            (_, false) => {}
        }
        if resists { 0 } else { touch.damage(dice) }
    }
}
