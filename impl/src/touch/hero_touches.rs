//! A polymorphed hero touches a monster.

mod harms;

use scene::{Alignment, Dice, Flag, Harm, Item, Kind, Limit, Role, Size, stop_at};

use crate::id::Id;
use crate::message::Message;
use crate::traits::{Substance, Touch};
use crate::world::World;

/// What the target has to answer.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Contact {
    #[default]
    None,
    Made,
    /// Even if an amulet has undone it.
    Fatal,
}

impl World {
    #[inline(never)]
    pub(super) fn hero_touches(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        let resists_cold = self[id].species.resists.contains(Harm::Cold);
        let round = self.body.traits.touch.round_against(&self[id].traits.touch, resists_cold, false);
        if !self.may_make(round, None) {
            return;
        }
        let target = &self[id];
        let onlookers = target.peaceful
            && !target.is_tame()
            && self.present.iter().any(|other| other != id && self[other].peaceful);
        stop_at! { self;
            self.hero.confused => Limit::HeroConfused,
            self.body.stunned => Limit::HeroStunned,
            self.hero.hidden => Limit::HeroHidden,
            self.holder.is_some_and(|holder| holder != id) => Limit::HeroHeld,
            onlookers => Limit::PeacefulOnlookers.of(target.species),
            target.hidden => Limit::MonsterHidden.of(target.species),
            target.species.symbol == 'l' => Limit::LeprechaunDodges,
        }
        self.spend_effort(dice);
        if self.is_all_open() {
            return;
        }
        let target = &self[id];
        let shame = match (self.hero.role, self.hero.alignment) {
            (Role::Samurai, _) if target.peaceful => Some(Message::Dishonour),
            (Role::Knight, _)
                if self.differs.knights_may_strike_the_undead && target.species.has(Flag::Undead) =>
            {
                None
            }
            (Role::Knight, Alignment::Lawful) if target.is_helpless() => Some(Message::Caitiff),
            _ => None,
        };
        if let Some(shame) = shame.filter(|_| self.hero.record > -10) {
            self.say(shame);
            self.hero.record -= 1;
        }
        let weapon = self.hero.wielding.filter(|_| self.body.species.symbol == 'L');
        let saddle = self.steed.map_or(0, |_| i32::from(self.hero.skilled_rider) - 2);
        let aim = weapon.map_or(0, |weapon| weapon.kind.facts(self.rules).to_hit + saddle);
        for [touch, _] in round {
            self.rely_on_hp_of(id);
            let ways = self.ways_to_hit_monster(id, dice) + aim;
            let hit = dice.chance(ways, 20);
            if !hit {
                self.say_of(id, Message::YouMiss);
            }
            let deferred = weapon.is_some() && self.differs.blows_land_before_waking;
            if if hit { !deferred } else { !self[id].is_helpless() } {
                self.wake_and_anger(id);
            }
            let contact = match weapon {
                _ if !hit => Contact::None,
                Some(weapon) => self.touch_with_weapon(id, touch, weapon, dice),
                None => self.touch_bare_handed(id, touch, dice),
            };
            if let Some(passive) = self[id].traits.touch.passive.filter(|_| !self.is_cut_short()) {
                self.passive_on_hero(id, passive, contact, weapon.is_some(), dice);
            }
            if self.is_cut_short() || !self[id].is_present() {
                return;
            } else if self.hero.frozen_turns > 0 {
                break;
            }
        }
        self.mark_if_unseen(id);
    }

    fn ways_to_hit_monster(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) -> i32 {
        let luck = self.hero.luck;
        let skill = self.body.to_hit_bonus
            + if self.differs.a_third_of_luck_aids_aim { (luck + 2 * luck.signum()) / 3 } else { luck }
            - if self.hero.stuck_turns > 0 { 6 } else { 3 };
        let sleeps_on = self.differs.aiming_wakes_nobody;
        let target = &mut self[id];
        let frozen = target.frozen_turns > 0;
        let openings = i32::from(target.asleep) + i32::from(target.stunned) + 2 * i32::from(frozen);
        target.asleep = target.asleep && sleeps_on;
        if frozen && dice.one_in(10) {
            target.frozen_turns = 0;
        }
        skill + target.ac() + 2 * openings
    }

    fn touch_bare_handed(&mut self, id: Id, touch: &Touch, dice: &mut (impl Dice + ?Sized)) -> Contact {
        let (who, touched) = (self.the(id), &self[id].traits.touch);
        let rings = self.body.gear.silver_rings;
        let bonus_die = match self.body.gear.gloved {
            true if touched.unholy && self.body.gear.blessed_gloves => 4,
            false if touched.hates_silver && rings > 0 => 20,
            _ => 0,
        };
        if bonus_die == 0 && touched.substance == Substance::Shade {
            self.say(Message::YourTouchPasses(who));
            return Contact::None;
        }
        if let Some(verb) = touch.eluded_by(touched) {
            self.say(Message::YouGrabThrough(verb, who));
            return Contact::None;
        }
        self.say(Message::YouTouch(who));
        if bonus_die == 20 {
            self.say(Message::Sears(if rings > 1 { "rings sear" } else { "ring sears" }, who));
            if self.body.traits.touch.two_handed {
                self.limit(Limit::WhichHand.of(self.body.species));
            }
        }
        if self.body.species.has(Flag::Demon) && self.hero.wielding.is_none() && dice.one_in(13) {
            self.say(Message::HellpArrives);
            self.leave_open(Limit::Newcomer);
            return Contact::None;
        }
        if touch.harm != Harm::Physical {
            return self.apply_touch_effect(id, touch, dice);
        }
        // The game rolls the bonus for any touch, and drops it from all but this kind.
        let own = if touched.substance == Substance::Shade { 0 } else { touch.damage(dice) };
        let damage = own + if bonus_die > 0 { 1 + dice.below(bonus_die) as i32 } else { 0 };
        self.deal(id, if self[id].species.has(Flag::ThickHide) { damage - damage / 2 } else { damage }, dice)
    }

    #[inline(never)]
    fn touch_with_weapon(
        &mut self,
        id: Id,
        touch: &Touch,
        weapon: Item,
        dice: &mut (impl Dice + ?Sized),
    ) -> Contact {
        let touched = &self[id].traits.touch;
        stop_at! { self;
            weapon.kind != Kind::LongSword && weapon.kind != Kind::Dagger => Limit::OtherWeapon.of(weapon),
            weapon.is_blessed() => Limit::BlessedWeapon.of(weapon),
            touched.substance == Substance::Shade => Limit::WeaponOnShade,
            touched.divisible => Limit::WeaponDivides.of(self[id].species),
            self[id].is_tame() => Limit::WeaponOnPet.of(self[id].species),
            self.holder.is_some() => Limit::HeroHeld,
        }
        let die = weapon.kind.facts(self.rules).damage[usize::from(self[id].species.size > Size::Medium)];
        let cut = 1 + dice.below(die as u32).saturating_sub(weapon.corrosion.max(weapon.rust).into()) as i32;
        if cut >= self[id].hp {
            self.announce_and_kill(id, dice);
            return Contact::Fatal;
        }
        self[id].hp -= cut;
        let (verb, stop) = (
            if self.hero.role == Role::Barbarian { "smite" } else { "hit" },
            if cut >= 5 && self.sees(id) { "!" } else { "." },
        );
        self.say_of(id, |who| Message::YouHit(verb, who, stop));
        if self.differs.blows_land_before_waking {
            self.wake_and_anger(id);
        }
        if 2 * (self[id].hp + 1) <= self[id].max_hp && dice.one_in(25) {
            self.leave_open(Limit::MonsterFlees);
        }
        if touch.harm == Harm::Physical { Contact::Made } else { self.apply_touch_effect(id, touch, dice) }
    }

    #[inline(never)]
    fn apply_touch_effect(&mut self, id: Id, touch: &Touch, dice: &mut (impl Dice + ?Sized)) -> Contact {
        if touch.gets_past(self[id].gear.cancellation, dice) {
            let damage = self.afflict_target(id, touch, dice);
            return self.deal(id, damage, dice);
        }
        let damage = if matches!(touch.harm, Harm::Fire | Harm::Cold) { 0 } else { touch.damage(dice) };
        if self.negation_is_told(touch.harm, damage < self[id].hp, !self[id].traits.touch.drain_proof, dice) {
            self.say_if_seen(id, Message::AvoidsHarm);
        }
        self.deal(id, damage, dice)
    }

    fn deal(&mut self, id: Id, damage: i32, dice: &mut (impl Dice + ?Sized)) -> Contact {
        if damage < self[id].hp || self.is_cut_short() {
            self[id].hp -= damage;
            return Contact::Made;
        }
        let blunder = self[id].is_tame() && !self.sees_square_of(id);
        if blunder {
            self.say(Message::Embarrassed);
        }
        match (self[id].is_present(), blunder) {
            (true, true) => _ = self.kill_by_hero(id, dice),
            (true, false) => self.announce_and_kill(id, dice),
            (false, _) => {}
        }
        Contact::Fatal
    }
}
