//! What the hero can see and sense.
//!
//! It follows the game's `canseemon` and `sensemon`.

use scene::{Flag, Intrinsic, Key, Power, Square};

use crate::turn::Turn;

impl Turn<'_> {
    /// Whether nothing stands between the hero and a square, blind or not.
    pub fn has_line_to(&self, square: Square) -> bool {
        self.hero.engulfed_by.is_none() && self.view.is_in_view(self.viewpoint, square)
    }

    pub fn sees_square(&self, square: Square) -> bool {
        !self.hero.is_blind() && self.has_line_to(square)
    }

    pub fn sees(&self, key: Key) -> bool {
        let monster = &self.monsters[&key];
        let visible = !monster.hidden && (!monster.invisible || self.has(Intrinsic::SeeInvisible));
        let at = monster.at;
        visible && self.sees_square(at)
    }

    /// Telepathy finds minds when the hero is blind, or near by if it is an item's. Some weapons find orcs or elves, and
    /// some forms their prey.
    pub fn senses(&self, key: Key) -> bool {
        if self.hero.engulfed_by.is_some_and(|engulfer| engulfer != key)
            && self.differs().the_engulfed_sense_nothing
        {
            return false;
        }
        let species = self.monsters[&key].species;
        let is_near = |range| self.monsters[&key].at.squared_distance(self.hero.at) <= range;
        let reads_minds = self.hero.is_blind() && self.has(Intrinsic::Telepathy)
            || self.range_of_telepathy().is_some_and(is_near);
        reads_minds && !species.has(Flag::Mindless)
            || species.has(Flag::Orc) && self.has_power(Power::WarningOfOrcs)
            || species.has(Flag::Elf) && self.has_power(Power::WarningOfElves)
            || self.body().is_any(&["vampire", "vampire lord", "vampire leader"])
                && (species.has(Flag::Human) || species.has(Flag::Elf))
            || (self.body().is("purple worm")
                || self.body().is("baby purple worm") && self.differs().baby_worms_hunt)
                && species.is("shrieker")
    }

    /// Warning shows where hostile monsters are, if they are near and not too weak. It follows `mon_warning`.
    pub fn may_be_warned_of(&self, key: Key) -> bool {
        let (hero, monster) = (&self.hero, &self.monsters[&key]);
        // A level that a kill may have gained can be the one that brings it.
        let level = if self.is_open("hero.level") { 30 } else { hero.level };
        let has_warning = self.has_power(Power::Warning) || hero.role.gives_warning(self.rules, level);
        has_warning && !monster.peaceful && monster.level >= 4 && monster.at.squared_distance(hero.at) < 100
    }

    /// The hero's map marks a monster that has made itself felt and cannot be made out, unless that is the steed.
    pub fn mark_if_unseen(&mut self, key: Key) {
        if !self.spots(key) && self.hero.riding != Some(key) {
            self.monster(key).marked = true;
        }
    }

    pub fn spots(&self, key: Key) -> bool {
        self.senses(key) || self.sees(key)
    }
}
