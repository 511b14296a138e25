//! Touch attacks.

mod effects;
mod hero_touched;
mod hero_touches;
mod monsters;
mod passives;
pub mod traits;
mod wording;

pub(crate) use wording::add_wording;

use scene::{Dice, Direction, Harm, Kind, Limit, stop_at};

use crate::id::Id;
use crate::message::Message;
use crate::traits::{Round, Substance, Touch, TouchTraits};
use crate::world::World;

impl Touch {
    /// The verb for its attempt, if it is a hold and finds nothing solid.
    #[inline]
    fn eluded_by(&self, touched: &TouchTraits) -> Option<&'static str> {
        match self.harm {
            _ if !touched.cannot_be_held => None,
            Harm::Sticking => Some("adhere"),
            Harm::Wrap => Some("grab"),
            _ => None,
        }
    }

    #[inline]
    fn damage(&self, dice: &mut (impl Dice + ?Sized)) -> i32 {
        if self.sides == 0 { 0 } else { dice.total(self.count, self.sides) }
    }

    #[inline]
    fn gets_past(&self, cancellation: u8, dice: &mut (impl Dice + ?Sized)) -> bool {
        !self.negatable || cancellation == 0 || dice.chance(10 - 3 * i32::from(cancellation), 10)
    }
}

impl TouchTraits {
    #[inline(always)]
    fn round_against(&self, target: &Self, resists_cold: bool, spent: bool) -> &Round {
        &self.rounds[usize::from(spent)][usize::from(resists_cold & (target.substance != Substance::Shade))]
    }
}

impl World {
    /// The hero's touch.
    #[inline(always)]
    pub(crate) fn touch(&mut self, toward: Option<Direction>, dice: &mut (impl Dice + ?Sized)) {
        match toward.and_then(|toward| self.board[self.hero.at.toward(toward)].occupant) {
            Some(target) => self.hero_touches(target, dice),
            None => {
                self.limit(if self.engulfer.is_some() { Limit::HeroEngulfed } else { Limit::NobodyToTouch })
            }
        }
    }

    #[inline(always)]
    pub(crate) fn monster_touches(
        &mut self,
        id: Id,
        toward: Option<Direction>,
        dice: &mut (impl Dice + ?Sized),
    ) {
        let Some(at) = toward.map(|toward| self[id].at.toward(toward)).filter(|&at| at != self.hero.at)
        else {
            return self.touch_hero(id, dice);
        };
        match self.board[at].occupant {
            Some(target) if target != id => self.touch_monster(id, target, dice),
            _ => self.limit(if self.engulfer.is_some() { Limit::HeroEngulfed } else { Limit::NobodyToTouch }),
        }
    }

    /// False, at a limit, if the hero, or else this monster, has no round to make.
    #[inline(always)]
    fn may_make(&mut self, round: &Round, toucher: Option<Id>) -> bool {
        stop_at! { self;
            self.engulfer.is_some() => Limit::HeroEngulfed,
            round.is_empty() => Limit::NoTouchAttack.of(toucher.map_or(self.body.species, |id| self[id].species)),
        }
        true
    }

    /// Whether a touch that was negated had been about to take effect, and that is told.
    #[inline]
    fn negation_is_told(
        &self,
        harm: Harm,
        can_freeze: bool,
        can_drain: bool,
        dice: &mut (impl Dice + ?Sized),
    ) -> bool {
        let thirds = match harm {
            _ if !self.differs.warding_is_told => return false,
            Harm::Fire | Harm::Cold | Harm::Shock => 3,
            Harm::Paralysis => can_freeze.into(),
            Harm::DrainLife => can_drain.into(),
            _ => 0,
        };
        dice.chance(thirds, 3)
    }

    /// Whether a wrap slides off its victim's armour. `told` gets the armour's adjective and noun.
    fn slides_off(
        &mut self,
        owner: Option<Id>,
        told: impl FnOnce(&'static str, &'static str) -> Message,
        dice: &mut (impl Dice + ?Sized),
    ) -> bool {
        let Some(index) = self.outermost(owner) else { return false };
        let armour = self.outfit(owner)[index];
        if !armour.greased && armour.kind != Kind::OilskinCloak || armour.is_cursed() && dice.one_in(3) {
            return false;
        }
        let noun = self.call(armour);
        self.say(told(if armour.greased { "greased" } else { "slippery" }, noun));
        if armour.greased && dice.one_in(2) {
            self.outfit(owner)[index].greased = false;
            self.say(Message::GreaseWearsOff);
        }
        true
    }
}
