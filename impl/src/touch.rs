//! Touch attacks.

mod ailments;
mod hero_touched;
mod hero_touches;
mod monsters;
mod retaliation;

use scene::{Dice, Direction, Harm, Item, Kind, Slot};

use crate::board::Id;
use crate::message::Message;
use crate::traits::{Flesh, Stuff, Touch};
use crate::world::World;

/// The magic cancellation of an outfit.
#[inline]
pub fn armour_ward(wearing: &[Item]) -> usize {
    wearing.iter().fold(0, |best, item| item.kind.facts().cancellation.max(best)) as usize
}

#[inline]
fn gloves(wearing: &[Item]) -> Option<Item> {
    scene::worn(wearing, Slot::Gloves)
}

impl Touch {
    /// Pestilence and Famine follow a touch that has landed with a plain stun.
    #[inline]
    fn after(self, landed: bool) -> Self {
        if landed && matches!(self.harm, Harm::Pestilence | Harm::Famine) {
            Self { harm: Harm::Stun, ..self }
        } else {
            self
        }
    }

    /// The touch that a body which resists cold gets.
    #[inline]
    fn against(self, flesh: &Flesh, resists_cold: bool) -> Self {
        match self.bruise {
            Some((count, sides)) if resists_cold && flesh.stuff != Stuff::Shadow => Self {
                harm: Harm::Physical,
                count: count.into(),
                sides: sides.into(),
                wardable: false,
                ..self
            },
            _ => self,
        }
    }

    /// The verb for its attempt, if it is a hold and finds nothing solid.
    #[inline]
    fn eluded_by(self, flesh: &Flesh) -> Option<&'static str> {
        match self.harm {
            Harm::Sticking if flesh.elusive => Some("adhere"),
            Harm::Wrap if flesh.elusive => Some("grab"),
            _ => None,
        }
    }

    #[inline]
    fn damage(self, dice: &mut (impl Dice + ?Sized)) -> i32 {
        if self.sides == 0 { 0 } else { dice.total(self.count, self.sides) }
    }

    #[inline]
    fn gets_past(self, ward: i32, dice: &mut (impl Dice + ?Sized)) -> bool {
        !self.wardable || ward == 0 || dice.chance(10 - 3 * ward, 10)
    }
}

impl World {
    /// A toucher of `None` is the hero.
    #[inline]
    pub(crate) fn touch(
        &mut self,
        toucher: Option<Id>,
        toward: Option<Direction>,
        dice: &mut (impl Dice + ?Sized),
    ) {
        let (from, traits, spent) = match toucher {
            Some(id) => (self[id].at, self[id].traits, self[id].grace_turns > 0),
            None => (self.hero.at, self.body.traits, false),
        };
        let (round, at) = (
            &traits.flesh.rounds[usize::from(spent)][..],
            toward.map_or(self.hero.at, |toward| from.toward(toward)),
        );
        match (toucher, self.board[at].occupant) {
            _ if round.is_empty() || self.engulfer.is_some() => {
                self.give_up("a touch by that species, or while the hero is engulfed")
            }
            (Some(id), _) if at == self.hero.at => self.touch_hero(id, round, dice),
            (Some(id), Some(target)) if id != target => self.touch_monster(id, target, round, dice),
            (None, Some(target)) => self.hero_touches(target, round, dice),
            _ => self.give_up("touching nobody"),
        }
    }

    /// Whether a touch that was warded off had been about to take effect, and that is told.
    #[inline]
    fn ward_shows(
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

    #[inline]
    fn ward_of(&self, id: Id) -> i32 {
        self[id].traits.flesh.ward[armour_ward(&self[id].wearing)]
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
        self.say(told(if armour.greased { "greased" } else { "slippery" }, armour.kind.word()));
        if armour.greased && dice.one_in(2) {
            self.outfit(owner)[index].greased = false;
            self.say(Message::GreaseWearsOff);
        }
        true
    }
}
