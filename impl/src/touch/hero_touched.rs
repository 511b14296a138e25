//! A monster touches the hero.

mod harms;
mod pack;

use scene::{Dice, Flag, Harm, Intrinsic, Item, Kind, Limit, stop_at};

use crate::id::Id;
use crate::message::Message;
use crate::traits::Touch;
use crate::world::World;
use harms::Force;

/// A touch that has landed. Its dice are thrown only once something looks at them, which leaves the odds as they are.
struct Blow {
    touch: Touch,
    rolled: Option<i32>,
}

impl Blow {
    #[inline(always)]
    fn damage(&mut self, dice: &mut (impl Dice + ?Sized)) -> i32 {
        *self.rolled.get_or_insert_with(|| self.touch.damage(dice))
    }
}

impl World {
    /// False, at a limit, if something stands in the way of its attack.
    #[inline(always)]
    pub(crate) fn can_get_at_hero(&mut self, id: Id) -> bool {
        stop_at! { self;
            self.engulfer.is_some() => Limit::HeroEngulfed,
            self.hero.hidden => Limit::HeroHidden,
            self[id].at.steps_to(self.hero.at) != 1 => Limit::NotAdjacent.of(self[id].species),
            self[id].hidden => Limit::MonsterHidden.of(self[id].species),
            self[id].is_helpless() => Limit::MonsterHelpless.of(self[id].species),
        }
        true
    }

    pub(crate) fn prefers_the_steed(&self, id: Id, dice: &mut (impl Dice + ?Sized)) -> bool {
        dice.chance(1 + i32::from(self[id].species.has(Flag::Orc)), 4)
    }

    #[inline(always)]
    pub(crate) fn may_summon(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        let can = self[id].species.has(Flag::Demon) && !self[id].cancelled;
        if can && dice.one_in(self.rules.demons_summon_one_in(self.place.branch)) {
            self.leave_open(Limit::Newcomer);
        }
    }

    /// A blue dragon's scales do it, grown or worn.
    fn is_slow_proof(&self) -> bool {
        let is_blue = |suit: Item| matches!(suit.kind, Kind::BlueDragonScaleMail | Kind::BlueDragonScales);
        self.body.traits.touch.slow_proof
            || self.differs.dragons_share_their_scales && self.hero.wearing.iter().copied().any(is_blue)
    }

    #[inline]
    fn cannot_see_hero(&self, id: Id) -> bool {
        self[id].blind || self.has(Intrinsic::Invisibility) && !self[id].species.has(Flag::SeesInvisible)
    }

    /// How many faces of its die hit, for the whole round.
    #[inline(always)]
    pub(crate) fn ways_to_hit_hero(&self, id: Id, dice: &mut (impl Dice + ?Sized)) -> i32 {
        let ac = if self.hero.ac < 0 { dice.between(self.hero.ac, -1) } else { self.hero.ac };
        let handicaps = i32::from(self.cannot_see_hero(id)) + i32::from(self[id].trapped);
        (9 + ac + self[id].level + if self.hero.frozen_turns > 0 { 4 } else { 0 } - 2 * handicaps).max(0)
    }

    #[inline(always)]
    pub(crate) fn reaches_hero(
        &mut self,
        id: Id,
        ways: i32,
        die: i32,
        dice: &mut (impl Dice + ?Sized),
    ) -> bool {
        let hit = dice.chance(ways, die);
        if !hit {
            self.mark_if_unseen(id);
            let margin = if dice.one_in(die - ways) { "just " } else { "" };
            self.say_of(id, |who| Message::Misses(who, margin));
        }
        hit
    }

    #[inline(never)]
    pub(super) fn touch_hero(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        let (touched, spent) = (&self.body.traits.touch, self[id].grace_turns > 0);
        let (toucher, resists_cold) = (&self[id].traits.touch, self.has(Intrinsic::ColdResistance));
        let round = toucher.round_against(touched, resists_cold, spent);
        if !self.may_make(round, Some(id)) || !self.can_get_at_hero(id) {
            return;
        }
        let monster = &self[id];
        if monster.species.symbol == ';' && monster.invisible {
            return self.limit(Limit::InvisibleEel.of(monster.species));
        }
        if let Some(steed) = self.steed.filter(|_| self.prefers_the_steed(id, dice)) {
            self.touch_monster(id, steed, dice);
            if self[id].is_present() {
                self.leave_open(Limit::SteedFights);
            }
            return;
        }
        self.may_summon(id, dice);
        let monster = &self[id];
        if touched.petrifies
            && monster.wielding.is_some()
            && !(monster.confused || self.has(Intrinsic::Conflict))
        {
            return;
        }
        if monster.misled {
            return self.miss_wildly(id, dice);
        }
        let (ways, mut landed) = (self.ways_to_hit_hero(id, dice), false);
        let mut rest = &round[..];
        while let Some(touch) = rest.split_off_first() {
            let touch = &touch[usize::from(landed)];
            self.rely_on("hero.level");
            landed = self.reaches_hero(id, ways, touch.die, dice);
            match touch.eluded_by(touched) {
                _ if !landed => {}
                Some(verb) => self.say_of(id, |who| Message::GrabsThroughYou(who.possessive(), verb)),
                None if self.land_on_hero(id, touch, dice) || self.is_cut_short() => return,
                // A holder that has had to let go makes the rest of its round as a spent one does.
                None if !spent && self[id].grace_turns > 0 => {
                    let round = toucher.round_against(touched, resists_cold, true);
                    rest = &round[round.partition_point(|later| later[0].die <= touch.die)..];
                }
                None => {}
            }
        }
    }

    #[inline(never)]
    fn miss_wildly(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        let verb = if self[id].species.has(Flag::Limbless) { "lunges" } else { "swings" };
        if self.sees_square_of(id) {
            let who = self.the(id);
            if !self.cannot_see_hero(id) {
                let invisible = if self.has(Intrinsic::Invisibility) { "invisible " } else { "" };
                return self.say(Message::DisplacedImage(who, invisible));
            }
            self.say(
                [Message::SwingsWildly(who, verb), Message::SpotBeside(who), Message::ThinAir(who)]
                    [dice.below(3) as usize],
            );
        }
    }

    /// True if the toucher can do no more.
    #[inline(always)]
    fn land_on_hero(&mut self, id: Id, touch: &Touch, dice: &mut (impl Dice + ?Sized)) -> bool {
        self.mark_if_unseen(id);
        let (who, holding) = (self.the(id), self.holder == Some(id));
        match touch.harm {
            Harm::Death => self.say(Message::DeadlyTouch(who)),
            Harm::Pestilence => self.say(Message::ReachesOut(who, "you feel fever and chills")),
            Harm::Famine => self.say(Message::ReachesOut(who, "your body shrivels")),
            Harm::Wrap => {}
            Harm::Slowing if self.is_slow_proof() => {}
            Harm::Physical if holding && touch.count == 0 => {}
            _ if touch.again => self.say(Message::TouchesAgain(who)),
            _ => self.say(Message::TouchesYou(who)),
        }
        let potent = !self[id].cancelled && touch.gets_past(self.body.gear.cancellation, dice);
        if !potent && !self[id].cancelled {
            if self.negation_is_told(
                touch.harm,
                self.hero.frozen_turns == 0,
                !self.has(Intrinsic::DrainResistance),
                dice,
            ) {
                self.say(Message::Unharmed("avoid"));
            } else if self.differs.warding_is_told && touch.harm == Harm::Sliming {
                self.say(Message::Unharmed("escape"));
            }
        }
        let at_midnight = self.place.midnight && self[id].species.has(Flag::Undead);
        let mut blow =
            Blow { touch: Touch { count: touch.count << u8::from(at_midnight), ..*touch }, rolled: None };
        let force = self.afflict_hero(id, who, &mut blow, potent, dice);
        if force == Force::None || self.is_cut_short() {
            return false;
        }
        let rolled = blow.damage(dice);
        let mut damage = match force {
            Force::Half => rolled / 2,
            Force::LargerHalf => rolled - rolled / 2,
            _ => rolled,
        };
        if damage == 0 {
            return false;
        }
        if self.hero.ac < 0 {
            damage = (damage + dice.between(self.hero.ac, -1)).max(1);
        }
        damage = self.halved(damage);
        if force == Force::Draining {
            self.drain_max_hp(damage, dice);
        }
        self.lose_hp(damage, dice) && self.hero.form.is_some() && self.passive_of_hero(id, dice)
    }
}
