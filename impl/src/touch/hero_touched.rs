//! A monster touches the hero.

mod harms;
mod pack;

use scene::{Dice, Flag, Harm, Intrinsic, Item, Kind, Limit, pooled, stop_at};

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

/// How each attack of a round fares, in two bits for each die. They share one roll of armour class, so they are rolled
/// together, and rounds that fare alike are one roll path.
#[derive(Clone, Copy)]
pub(crate) struct Aim(i32);

impl Aim {
    const HITS: i32 = 2;
    const JUST_MISSES: i32 = 1;

    #[inline(always)]
    fn place(die: i32) -> i32 {
        2 * (die - 20)
    }
}

/// `set` has the bit of each die's number of sides.
#[inline(always)]
fn roll_to_hit(dice: &mut (impl Dice + ?Sized), [ac, bonus, mut set, _]: [i32; 4]) -> i32 {
    let (ways, mut aim) = ((bonus + if ac < 0 { dice.between(ac, -1) } else { ac }).max(0), 0);
    while set != 0 {
        let die = set.trailing_zeros() as i32;
        let fared = if dice.chance(ways, die) { Aim::HITS } else { dice.one_in(die - ways).into() };
        aim |= fared << Aim::place(die);
        set &= set - 1;
    }
    aim
}

/// What a blow's force and the hero's armour class leave of its damage. With no sides, the damage is `count` itself.
#[inline(always)]
fn roll_damage(dice: &mut (impl Dice + ?Sized), [count, sides, force, ac]: [i32; 4]) -> i32 {
    let damage = match if sides == 0 { count } else { dice.total(count, sides) } {
        rolled if force == Force::Half as i32 => rolled / 2,
        rolled if force == Force::LargerHalf as i32 => rolled - rolled / 2,
        rolled => rolled,
    };
    if damage > 0 && ac < 0 { (damage + dice.between(ac, -1)).max(1) } else { damage }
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

    /// Rolls to hit with each of these dice, for the whole round.
    #[inline(always)]
    pub(crate) fn aim_at_hero(
        &self,
        id: Id,
        sides: impl IntoIterator<Item = i32>,
        dice: &mut (impl Dice + ?Sized),
    ) -> Aim {
        let handicaps = i32::from(self.cannot_see_hero(id)) + i32::from(self[id].trapped);
        let bonus = 9 + self[id].level + if self.hero.frozen_turns > 0 { 4 } else { 0 } - 2 * handicaps;
        let set = sides.into_iter().fold(0, |set, die| set | 1 << die);
        Aim(pooled!(roll_to_hit(dice, [self.hero.ac, bonus, set, 0])))
    }

    #[inline(always)]
    pub(crate) fn reaches_hero(&mut self, id: Id, aim: Aim, die: i32) -> bool {
        let fared = aim.0 >> Aim::place(die) & 3;
        if fared != Aim::HITS {
            self.mark_if_unseen(id);
            let margin = if fared == Aim::JUST_MISSES { "just " } else { "" };
            self.say_of(id, |who| Message::Misses(who, margin));
        }
        fared == Aim::HITS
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
            return self.touch_monster(id, steed, dice);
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
        let spent_round = toucher.round_against(touched, resists_cold, true);
        let sides = round.iter().chain(spent_round).map(|touch| touch[0].die);
        let (aim, mut landed) = (self.aim_at_hero(id, sides, dice), false);
        let mut rest = &round[..];
        while let Some(touch) = rest.split_off_first() {
            let touch = &touch[usize::from(landed)];
            self.rely_on("hero.level");
            landed = self.reaches_hero(id, aim, touch.die);
            match touch.eluded_by(touched) {
                _ if !landed => {}
                Some(verb) => self.say_of(id, |who| Message::GrabsThroughYou(who.possessive(), verb)),
                None if self.land_on_hero(id, touch, dice) || self.is_cut_short() => return,
                // A holder that has had to let go makes the rest of its round as a spent one does.
                None if !spent && self[id].grace_turns > 0 => {
                    rest = &spent_round[spent_round.partition_point(|later| later[0].die <= touch.die)..];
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
        let (count, sides) = match (blow.rolled, blow.touch.sides) {
            (None, sides @ 1..) => (blow.touch.count, sides),
            (rolled, _) => (rolled.unwrap_or(0), 0),
        };
        let damage = self.halved(pooled!(roll_damage(dice, [count, sides, force as i32, self.hero.ac])));
        if damage == 0 {
            return false;
        }
        if force == Force::Draining {
            self.drain_max_hp(damage, dice);
        }
        self.lose_hp(damage, dice) && self.hero.form.is_some() && self.passive_of_hero(id, dice)
    }
}
