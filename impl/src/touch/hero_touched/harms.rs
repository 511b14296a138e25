//! What a touch that has landed does to the hero.

use scene::{Dice, Fate, Flag, Harm, Intrinsic, Kind, Limit, Power, Role, Terrain};

use super::Blow;
use crate::erosion::Erosion;
use crate::hero::to_hit_bonus;
use crate::id::Id;
use crate::message::Message;
use crate::naming::Name;
use crate::traits::Substance;
use crate::world::World;

impl World {
    #[inline]
    pub(super) fn afflict_hero(
        &mut self,
        id: Id,
        who: Name,
        blow: &mut Blow,
        potent: bool,
        dice: &mut (impl Dice + ?Sized),
    ) -> Force {
        let (touched, harm) = (&self.body.traits.touch, blow.touch.harm);
        match harm {
            Harm::Death => return self.touch_of_death(dice),
            Harm::Famine => self.burn_nutrition(40 + dice.below(40) as i32),
            Harm::Pestilence if self.has(Intrinsic::SicknessResistance) => {
                self.say(Message::Illness("a slight illness"))
            }
            Harm::Pestilence => {
                let already = std::mem::replace(&mut self.hero.sick, true);
                self.say(Message::Illness(if already { "much worse" } else { "deathly sick" }));
            }
            Harm::Wrap if touched.sticky => {}
            Harm::Wrap if potent || self.holder == Some(id) => self.wrap_hero(id, who, dice),
            Harm::Stoning if !dice.one_in(3) => {}
            Harm::Stoning if potent => self.hiss_at_hero(who, dice),
            Harm::Stoning => {
                self.hear(Message::Cough(who));
                return Force::None;
            }
            Harm::Fire | Harm::Cold | Harm::Shock | Harm::Acid => {
                return if potent && self.element_hits_hero(id, blow, dice) {
                    Force::Full
                } else {
                    Force::None
                };
            }
            _ if !potent => {}
            Harm::Sticking if !touched.sticky => _ = self.holder.get_or_insert(id),
            Harm::Rust if touched.substance == Substance::Iron => {
                self.say(Message::YouRust);
                self.lose_form();
            }
            Harm::Rust => self.erode_armour(None, Erosion::Rust, dice),
            Harm::Sliming if touched.slime_proof || self.has(Intrinsic::Unchanging) => {
                self.say(if touched.substance == Substance::Fiery {
                    Message::SlimeBurns
                } else {
                    Message::YouAreUnaffected
                });
                return Force::None;
            }
            Harm::Sliming => {
                let already = std::mem::replace(&mut self.hero.sliming, true);
                self.say(if already { Message::Yuck } else { Message::NotVeryWell });
            }
            Harm::Slowing if self.hero.fast && !self.is_slow_proof() && dice.one_in(4) => {
                self.hero.fast = false;
                self.say(if self.has_power(Power::Speed) { Message::LessNatural } else { Message::SlowDown });
            }
            Harm::Paralysis if self.hero.frozen_turns > 0 || !dice.one_in(3) => {}
            Harm::Paralysis if self.has(Intrinsic::FreeAction) => self.say(Message::Stiffen),
            Harm::Paralysis => {
                self.say(if self.body.blind { Message::Frozen } else { Message::FrozenBy(who) });
                self.hero.frozen_turns = 1 + dice.below(10) as i32;
            }
            Harm::DrainLife if !self.has(Intrinsic::DrainResistance) && dice.one_in(3) => {
                self.lose_level(dice)
            }
            Harm::Stun if dice.one_in(4) => {
                self.stun_hero();
                return Force::Half;
            }
            _ => {}
        }
        Force::Full
    }

    /// True if the element hurts.
    fn element_hits_hero(&mut self, id: Id, blow: &mut Blow, dice: &mut (impl Dice + ?Sized)) -> bool {
        let (touched, element) = (&self.body.traits.touch, blow.touch.harm);
        let (resistance, felt, shrugged) = match element {
            Harm::Cold => {
                (Intrinsic::ColdResistance, Message::YouAre("covered in frost"), Message::FrostNotCold)
            }
            Harm::Fire => (Intrinsic::FireResistance, Message::YouAre(touched.burning), Message::FireNotHot),
            Harm::Shock => (Intrinsic::ShockResistance, Message::YouGetZapped, Message::ZapNoShock),
            _ if !dice.one_in(3) => return false,
            _ => {
                let burns = !self.has(Intrinsic::AcidResistance);
                self.say(Message::CoveredInAcid(if burns {
                    "!  It burns!"
                } else {
                    ", but it seems harmless."
                }));
                return burns;
            }
        };
        self.say(felt);
        if element == Harm::Fire && matches!(touched.substance, Substance::Flammable(_)) {
            self.say(Message::UpInFlames);
            self.lose_form();
            return false;
        }
        if self.has(resistance) {
            self.say(shrugged);
        }
        self.expose_pack(id, blow, dice);
        if element == Harm::Fire && self.hero.sliming && !self.is_cut_short() {
            self.hero.sliming = false;
            self.say(Message::SlimeBurnedAway);
        }
        !self.has(resistance)
    }

    pub(in crate::touch) fn stun_hero(&mut self) {
        if !std::mem::replace(&mut self.body.stunned, true) {
            self.say(if self.steed.is_some() {
                Message::WobbleInSaddle
            } else {
                Message::YouReel(self.body.traits.touch.reels)
            });
        }
        self.hero.stunned = true;
    }

    #[inline(never)]
    fn hiss_at_hero(&mut self, who: Name, dice: &mut (impl Dice + ?Sized)) {
        match (self.differs.hissing_is_seen && !self.body.blind, self.body.hallucinating, self.hero.deaf) {
            (true, true, _) => {
                self.hear(Message::SomeHissing);
                self.say(Message::BlowsAKiss(who));
            }
            (true, false, true) => self.say(Message::Grimaces(who)),
            _ => self.hear(Message::Hissing(who.possessive())),
        }
        let certain =
            self.place.new_moon && (self.differs.lizards_do_not_ward || !self.holds(Kind::LizardCorpse));
        let odds = if certain { 1 } else { 10 };
        if !self.hero.stoning && !self.has(Intrinsic::StoningResistance) && dice.one_in(odds) {
            self.hero.stoning = !self.body.traits.touch.hardens;
            self.hero.fate = self.body.traits.touch.hardens.then_some(Fate::Transformed);
        }
    }

    #[inline(never)]
    fn wrap_hero(&mut self, id: Id, who: Name, dice: &mut (impl Dice + ?Sized)) {
        match self.holder {
            Some(holder) if holder == id => {
                let can_breathe =
                    self.body.traits.touch.breathes_water || self.has(Intrinsic::MagicalBreathing);
                if !can_breathe && self.board[self[id].at].terrain == Terrain::Water {
                    self.say(Message::DrownsYou(who));
                    self.hero_dies(dice);
                }
            }
            None if dice.one_in(10) => {
                if !self.slides_off(None, |slick, armour| Message::SlipsOff(who, slick, armour), dice) {
                    let who = if self.differs.unseen_eels_are_something { who.or_something() } else { who };
                    self.say(Message::SwingsAround(who));
                    self.holder = Some(id);
                }
            }
            _ => self.say(Message::Brushes(who, &self.body.species.facts().leg)),
        }
    }

    #[inline(never)]
    fn lose_level(&mut self, dice: &mut (impl Dice + ?Sized)) {
        let level = self.hero.level;
        let own_words = [
            (Role::Knight, "Fare thee well"),
            (Role::Samurai, "Sayonara"),
            (Role::Tourist, "Aloha"),
            (Role::Valkyrie, "Farvel"),
        ];
        let farewell =
            own_words.iter().find(|(role, _)| *role == self.hero.role).map_or("Goodbye", |(_, word)| word);
        if level > 1 || self.differs.the_last_level_gets_a_goodbye {
            self.say(Message::Goodbye(farewell, level as u8));
        }
        if level == 1 && !self.hero_dies(dice) {
            return;
        } else if level > 1 && (self.hero.race.gains_at(level) || self.hero.role.gains_at(self.rules, level))
        {
            self.leave_open(Limit::AbilityLost);
        }
        let (hero, max_hp) = (&mut self.hero, self.max_hp.look());
        hero.level = (level - 1).max(1);
        self.body.to_hit_bonus =
            to_hit_bonus(self.body.species, hero.level, self.place, self.body.has_amulet);
        let loss = match hero.form {
            None => {
                let floor = if self.differs.drains_leave_a_minimum { hero.level.max(10) } else { 1 };
                let spare = *max_hp - floor;
                *max_hp -= hero.hp_per_level.min(spare).max(0);
                if self.differs.drains_leave_a_minimum && spare < hero.hp_per_level {
                    hero.hp = hero.hp.min(*max_hp);
                }
                hero.hp -= hero.hp_per_level.min(hero.hp - 1);
                return;
            }
            Some(form) if form.symbol == '\'' => return self.leave_open(Limit::GolemDrained),
            Some(form) if form.symbol == 'D' && form.has(Flag::Nasty) => 4 + dice.below(5) as i32,
            Some(_) => 1 + dice.below(4) as i32,
        };
        *max_hp -= loss.min(*max_hp);
        self.lose_hp(loss, dice);
    }

    #[inline(never)]
    fn touch_of_death(&mut self, dice: &mut (impl Dice + ?Sized)) -> Force {
        if self.body.species.has(Flag::Undead) {
            self.say(Message::WasThatDeath);
            return if self.differs.the_undead_take_half_from_death {
                Force::LargerHalf
            } else {
                Force::Full
            };
        }
        if !self.has(Intrinsic::MagicResistance) && dice.chance(3, 20) {
            match self.differs.death_wounds {
                true => self.wound_by_touch_of_death(dice),
                false => _ = self.hero_dies(dice),
            }
            return Force::None;
        }
        let drains = dice.chance(if self.has(Intrinsic::MagicResistance) { 3 * 17 } else { 4 * 12 }, 4 * 17);
        self.say(if drains { Message::LifeForceDraining } else { Message::DidntWork });
        if drains { Force::Draining } else { Force::None }
    }

    /// A touch of death that can be lived through.
    fn wound_by_touch_of_death(&mut self, dice: &mut (impl Dice + ?Sized)) {
        self.say(Message::Drained);
        if self.hero.form.is_some() {
            self.lose_hp(self.hero.hp, dice);
            return;
        }
        let (blow, hero, max_hp) = (dice.total(8, 6) + 50, &self.hero, self.max_hp.look());
        let left = *max_hp - blow / 2;
        if left < 1 {
            self.hero_dies(dice);
            return;
        }
        *max_hp = left.max(hero.level.max(3));
        // The blow is more than the maximum loses, so what is left fits under it.
        self.lose_hp_with_warning(blow, dice);
    }

    /// The healthier the hero is for their level, the more of the damage is for good.
    #[inline(never)]
    pub(super) fn drain_max_hp(&mut self, damage: i32, dice: &mut (impl Dice + ?Sized)) {
        let (level, has_form) = (self.hero.level, self.hero.form.is_some());
        let floor = if has_form { level.min(self.body.species.level.into()) } else { level };
        self.max_hp.update(|most| {
            let loss = match (most - 1) / level {
                _ if has_form => damage,
                25.. => damage,
                per_level => {
                    dice.below(damage as u32 / 2 + 1) as i32
                        + [0, damage / 4, damage / 2][(per_level as usize / 5).min(2)]
                }
            };
            most - loss.min(most - floor).max(0)
        });
    }
}

/// How much of a touch's damage its effect leaves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Force {
    None,
    Half,
    LargerHalf,
    Full,
    /// All, and some of it off the maximum too.
    Draining,
}
