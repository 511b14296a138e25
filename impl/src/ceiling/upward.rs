//! Tools held up to the ceiling, and potions that carry the hero to it.

use scene::{Branch, Dice, Fate, Intrinsic, Item, Kind, Limit, Special, Terrain, stop_at};

use crate::message::Message;
use crate::world::World;

impl World {
    pub(crate) fn apply_upward(&mut self, tool: Item, dice: &mut (impl Dice + ?Sized)) {
        let (ceiling, blind) = (self.ceiling(), self.body.blind);
        match tool.kind {
            Kind::Bullwhip if self.hero.confused => self.limit(Limit::HeroConfused),
            Kind::Bullwhip if self.body.stunned => self.limit(Limit::HeroStunned),
            Kind::Bullwhip if self.hero.wielding == Some(tool) => self.say(Message::FlickBug(ceiling)),
            Kind::Bullwhip => {
                stop_at! { self;
                    self.hero.wielding.is_some() => Limit::WhipWithHandsFull,
                    !self.body.species.can_wield() => Limit::WhipWithoutHands.of(self.body.species),
                    tool != Item::new(tool.kind) => Limit::UnusualWhip.of(tool),
                }
                self.consume(tool);
                self.hero.wielding = Some(tool);
                self.say(Message::WieldWhip);
                if !self.differs.wielding_takes_the_move {
                    self.say(Message::FlickBug(ceiling));
                }
            }
            Kind::ExpensiveCamera if tool.empty => self.say(Message::NothingHappens),
            Kind::ExpensiveCamera if !tool.is_cursed() || dice.one_in(2) => {
                self.say(Message::Picture(ceiling))
            }
            Kind::ExpensiveCamera if self.body.traits.flash_proof => {
                self.limit(Limit::FlashOnForm.of(self.body.species))
            }
            Kind::Mirror if blind && self.differs.fogging_is_felt && tool.is_cursed() && dice.one_in(2) => {
                self.say(Message::NothingSeems)
            }
            Kind::ExpensiveCamera | Kind::Mirror if blind => {}
            Kind::ExpensiveCamera => {
                (self.hero.blind, self.body.blind) = (true, true);
                self.update_perceptions();
                self.say(Message::Flash);
            }
            Kind::Mirror if tool.is_cursed() && dice.one_in(2) => self.say(Message::MirrorFogs),
            Kind::Mirror if self.has(Intrinsic::Invisibility) && !self.body.sees_invisible => {}
            Kind::Mirror => self.say(Message::Reflect(ceiling)),
            _ => self.limit(Limit::OtherItem.of(tool)),
        }
    }

    /// Cursed levitation. False if it meets nothing.
    #[inline]
    pub(crate) fn hit_ceiling(&mut self, dice: &mut (impl Dice + ?Sized)) -> bool {
        match self.board[self.hero.at].terrain {
            Terrain::Upstairs if self.place.branch != Branch::Dungeons => {
                self.limit(Limit::OtherBranch.of(self.place.branch))
            }
            Terrain::Upstairs if self.holder.is_some() => self.limit(Limit::HeroHeld),
            Terrain::Upstairs => {
                self.climb(dice);
                self.report.free_action = false;
            }
            _ if self.has_no_ceiling() => return false,
            _ => {
                self.say(Message::HitHead(self.ceiling()));
                let die =
                    self.body.gear.helmet.map_or(10, |_| if self.body.gear.hard_helmet { 3 } else { 6 });
                self.take_physical_damage(1 + dice.below(die) as i32, dice);
            }
        }
        true
    }

    /// Cursed gain level.
    pub(crate) fn rise_through_ceiling(&mut self, dice: &mut (impl Dice + ?Sized)) {
        let (place, amulet) = (self.place, self.body.has_amulet);
        let open = match place.branch {
            Branch::Dungeons => place.level > 1 || amulet,
            Branch::Gehennom => place.special != Some(Special::WizardsTower),
            Branch::Mines => true,
            Branch::Quest | Branch::Vlad => place.level > 1,
            _ => false,
        };
        if !open {
            return self.say(Message::Uneasy);
        }
        self.say(Message::RiseUp(self.ceiling()));
        let resisted = amulet
            && place.branch == Branch::Gehennom
            && place.level > 1
            && place.level + 4 <= place.branch.extent().1;
        if !resisted || dice.chance(3, 4) {
            return self.leave_level(Fate::Rose, dice);
        }
        self.say(Message::MysteriousForce);
        let levels = self.hero.alignment.sign() + 2;
        if dice.chance(levels, levels + 1) {
            self.leave_level(Fate::Fell, dice)
        } else {
            self.hero.fate = Some(Fate::Caught)
        }
    }
}
