//! Passive attacks.

use scene::{Attack, Dice, Flag, Harm, Intrinsic, Limit};

use super::hero_touches::Contact;
use crate::erosion::Erosion;
use crate::id::Id;
use crate::message::Message;
use crate::naming::Whose;
use crate::world::World;

/// One with no dice of its own has a die more than its owner has levels.
#[inline]
fn strength(passive: Attack, level: i32, dice: &mut (impl Dice + ?Sized)) -> i32 {
    dice.total(if passive.count == 0 { level + 1 } else { passive.count.into() }, passive.sides.into())
}

/// A floating eye's stare holds for the longest time possible once in four.
#[inline]
fn paralysis(passive: Attack, level: i32, gaze: bool, dice: &mut (impl Dice + ?Sized)) -> i32 {
    if gaze && dice.one_in(4) { 127 } else { strength(passive, level, dice) }
}

#[inline]
fn by_element<T>(element: Harm, [cold, fire, shock]: [T; 3]) -> T {
    match element {
        Harm::Cold => cold,
        Harm::Fire => fire,
        _ => shock,
    }
}

impl World {
    pub(super) fn splash_gear(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        if !self.belongings[id.index()].wearing.is_empty() && dice.one_in(30) {
            self.erode_armour(Some(id), Erosion::Corrosion, dice);
        }
        if self[id].wielding.is_some() && dice.one_in(6) {
            self.erode_weapon(Some(id), Erosion::Corrosion, dice);
        }
    }

    fn meets_gaze(&self, id: Id, unseen: bool) -> bool {
        let species = self[id].species;
        !(self[id].blind || species.has(Flag::Eyeless) || unseen && !species.has(Flag::SeesInvisible))
    }

    /// The damage that counts when the hero is on either end. Only an odd one has anything to round.
    fn heat(&self, damage: i32, dice: &mut (impl Dice + ?Sized)) -> i32 {
        if self.differs.feeding_rounds_by_coin && damage % 2 == 1 {
            damage + dice.below(2) as i32
        } else {
            damage
        }
    }

    fn draw_heat(&mut self, id: Id, damage: i32) {
        let monster = &mut self[id];
        monster.hp += damage / 2;
        monster.max_hp = monster.max_hp.max(monster.hp);
        if monster.max_hp > monster.level * 8 + 8 {
            self.leave_open_for(id, Limit::MonsterDivides);
        }
    }

    /// The hero's form answers a touch. True if the toucher can do no more.
    #[inline(never)]
    pub(super) fn passive_of_hero(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) -> bool {
        let (touched, level) = (&self.body.traits.touch, self.body.species.level.into());
        if touched.explodes && dice.chance(2, 3) {
            self.say(Message::YouExplode);
            self.lose_form();
        }
        let Some(passive) = touched.passive else { return false };
        let (who, resists) = (self.the(id), self[id].species.resists.contains(passive.harm));
        let hurts = match passive.harm {
            Harm::Stoning if resists || self[id].wielding.is_some() || self[id].gear.gloved => false,
            Harm::Stoning => {
                self.say(Message::TurnsToStone(who, "!"));
                return self.kill_by_hero(id, dice);
            }
            Harm::Acid => {
                let splashed = dice.one_in(2);
                if splashed {
                    self.say(Message::Splashed(who, Whose(None)));
                }
                if splashed && resists {
                    self.say(Message::NotAffected(who));
                }
                self.splash_gear(id, dice);
                splashed && !resists
            }
            Harm::Paralysis | Harm::Stun | Harm::Fire | Harm::Cold | Harm::Shock if dice.one_in(3) => false,
            Harm::Paralysis
                if touched.gazes
                    && !(self.meets_gaze(id, self.has(Intrinsic::Invisibility)) && dice.chance(2, 3)) =>
            {
                false
            }
            Harm::Paralysis if touched.gazes && self.body.blind => {
                self.say(Message::YouCannotDefend);
                false
            }
            Harm::Paralysis => {
                self.say(if touched.gazes {
                    Message::FrozenByGaze(who, Whose(None))
                } else {
                    Message::FrozenByYou(who, ".")
                });
                self.paralyse(id, paralysis(passive, level, touched.gazes, dice));
                return true;
            }
            Harm::Stun => {
                if !std::mem::replace(&mut self[id].stunned, true) {
                    self.say(Message::Reels(who, self[id].traits.touch.reels, "."));
                }
                false
            }
            element @ (Harm::Fire | Harm::Cold | Harm::Shock) => {
                self.say(match resists {
                    true => Message::Mildly(
                        who,
                        by_element(element, ["mildly chilly", "mildly warm", "slightly tingled"]),
                    ),
                    false => Message::MonsterIs(
                        who,
                        by_element(
                            element,
                            ["suddenly very cold", "suddenly very hot", "jolted with your electricity"],
                        ),
                    ),
                });
                !resists
            }
            _ => false,
        };
        if !hurts {
            return false;
        }
        let damage = strength(passive, level, dice);
        if passive.harm == Harm::Cold {
            self.hero.hp += self.heat(damage, dice) / 2;
            self.max_hp.update(|most| most.max(self.hero.hp));
            if *self.max_hp.look() > level * 8 + 8 {
                self.leave_open(Limit::HeroDivides);
            }
        }
        self[id].hp -= damage;
        if self[id].hp > 0 {
            return false;
        }
        self.say(Message::Dies(who));
        self.kill_by_hero(id, dice)
    }

    /// True if its gaze went unmet, which the game mistakes for a hit by the toucher.
    #[inline(never)]
    pub(super) fn passive_on_monster(
        &mut self,
        owner: Id,
        passive: Attack,
        id: Id,
        hit: bool,
        dice: &mut (impl Dice + ?Sized),
    ) -> bool {
        let (touched, level) = (&self[owner].traits.touch, self[owner].species.level.into());
        let (resists, able) = (
            self[id].species.resists.contains(passive.harm),
            self[owner].is_present() && !self[owner].cancelled,
        );
        match passive.harm {
            Harm::Acid => {
                let splashed = hit && dice.one_in(2);
                if splashed && self.sees(id) {
                    let whose = Whose(Some(self.the(owner)));
                    self.say_of(id, |who| Message::Splashed(who, whose));
                    if resists {
                        self.say_of(id, Message::NotAffected);
                    }
                }
                self.splash_gear(id, dice);
                if splashed && !resists {
                    self.damage_monster(id, strength(passive, level, dice), dice);
                }
            }
            _ if !able || !dice.chance(2, 3) => {}
            Harm::Paralysis
                if touched.gazes && (self[owner].blind || !self.meets_gaze(id, self[owner].invisible)) =>
            {
                return true;
            }
            Harm::Paralysis => {
                if self.sees(id) {
                    let by = self.the(owner);
                    self.say_of(id, |who| {
                        if touched.gazes {
                            Message::FrozenByGaze(who, Whose(Some(by)))
                        } else {
                            Message::FrozenByMonster(who, by)
                        }
                    });
                }
                self.paralyse(id, paralysis(passive, level, touched.gazes, dice));
            }
            Harm::Stun if !self[id].stunned => {
                let reels = self[id].traits.touch.reels;
                self.say_if_seen(id, |who| Message::Reels(who, reels, "..."));
                self[id].stunned = true;
            }
            element @ (Harm::Fire | Harm::Cold | Harm::Shock) if resists => {
                self.say_if_seen(id, |who| {
                    Message::Mildly(
                        who,
                        by_element(element, ["mildly chilly", "mildly warmed", "mildly tingled"]),
                    )
                });
            }
            element @ (Harm::Fire | Harm::Cold | Harm::Shock) => {
                self.say_if_seen(id, |who| {
                    Message::MonsterIs(
                        who,
                        by_element(
                            element,
                            ["suddenly very cold", "suddenly very hot", "jolted with electricity"],
                        ),
                    )
                });
                let damage = strength(passive, level, dice);
                if element == Harm::Cold {
                    self.draw_heat(owner, damage);
                }
                self.damage_monster(id, damage, dice);
            }
            _ => {}
        }
        false
    }

    #[inline(never)]
    pub(super) fn passive_on_hero(
        &mut self,
        id: Id,
        passive: Attack,
        contact: Contact,
        armed: bool,
        dice: &mut (impl Dice + ?Sized),
    ) {
        let (level, potent) = (self[id].level, !self[id].cancelled);
        match passive.harm {
            Harm::Missile if self.has(Intrinsic::MagicResistance) => self.say(Message::MissilesMiss),
            Harm::Missile => {
                self.say(Message::MissilesHit);
                self.lose_hp(strength(passive, level, dice), dice);
            }
            Harm::Acid | Harm::Stoning | Harm::Rust | Harm::Disenchant if contact == Contact::None => {}
            Harm::Disenchant
                if potent
                    && self.hero.wielding.is_some_and(|held| !held.empty && held.kind.has_charges()) =>
            {
                self.leave_open(Limit::ChargeDrained);
            }
            Harm::Acid => self.splash_hero(id, passive, armed, dice),
            Harm::Rust if armed && potent => self.erode_weapon(None, Erosion::Rust, dice),
            Harm::Stoning
                if self.hero.wielding.is_none()
                    && !self.body.gear.gloved
                    && !self.has(Intrinsic::StoningResistance) =>
            {
                self.say(Message::YouTurnToStone);
                self.hero_dies(dice);
            }
            _ if !potent || contact == Contact::Fatal || !dice.chance(2, 3) => {}
            Harm::Stun => self.stun_hero(),
            Harm::Paralysis => self.paralyse_hero(id, passive, dice),
            element @ (Harm::Fire | Harm::Cold | Harm::Shock) => {
                if self.has(by_element(
                    element,
                    [Intrinsic::ColdResistance, Intrinsic::FireResistance, Intrinsic::ShockResistance],
                )) {
                    return self.say(Message::YouFeelMildly(by_element(
                        element,
                        ["a mild chill", "mildly warm", "a mild tingle"],
                    )));
                }
                self.say(Message::YouAreSuddenly(by_element(
                    element,
                    ["suddenly very cold", "suddenly very hot", "jolted with electricity"],
                )));
                let damage = strength(passive, level, dice);
                if self.lose_hp(damage, dice) && element == Harm::Cold {
                    self.draw_heat(id, self.heat(damage, dice));
                }
            }
            _ => {}
        }
    }

    fn splash_hero(&mut self, id: Id, passive: Attack, armed: bool, dice: &mut (impl Dice + ?Sized)) {
        if dice.one_in(2) {
            match self.body.blind {
                true => self.say(Message::YouAreSplashed),
                false => self.say_of(id, |who| Message::SplashedBy(who.possessive())),
            }
            if !self.has(Intrinsic::AcidResistance)
                && !self.lose_hp(strength(passive, self[id].level, dice), dice)
            {
                return;
            }
            if !self.hero.wearing.is_empty() && dice.one_in(30) {
                self.erode_armour(None, Erosion::Corrosion, dice);
            }
        }
        if armed && dice.one_in(6) {
            self.erode_weapon(None, Erosion::Corrosion, dice);
        }
    }

    fn paralyse_hero(&mut self, id: Id, passive: Attack, dice: &mut (impl Dice + ?Sized)) {
        let (gaze, who) = (self[id].traits.touch.gazes, self.the(id));
        match (gaze, self.has(Intrinsic::FreeAction)) {
            (true, _) if !self.sees(id) => {}
            (true, _) if self[id].blind => {
                match self[id].invisible || self.belongings[id.index()].name.is_some() {
                    true => self.leave_open(Limit::BlindEyeName),
                    false => self.say(Message::EyeCannotDefend),
                }
                self.spend_luck(i32::from(dice.one_in(500)));
            }
            (true, true) => self.say(Message::StiffenUnderGaze(who.possessive())),
            (false, true) => self.say(Message::Stiffen),
            (_, false) => {
                self.say(if gaze {
                    Message::YouAreFrozenByGaze(who.possessive())
                } else {
                    Message::FrozenBy(who)
                });
                self.hero.frozen_turns = paralysis(passive, self[id].level, gaze, dice);
            }
        }
    }
}
