//! The hero's death, unless an amulet undoes it.

use scene::{Dice, Fate, Intrinsic, Kind, Limit, Power};

use crate::message::Message;
use crate::world::World;

impl World {
    /// True if the hero is still there after all.
    #[cold]
    pub(crate) fn hero_dies(&mut self, dice: &mut (impl Dice + ?Sized)) -> bool {
        let Some(amulet) = self.hero.wearing.iter().position(|item| item.kind == Kind::AmuletOfLifeSaving)
        else {
            self.hero.fate = Some(Fate::Dead);
            if self.hero.hp != 0 {
                self.leave_open(Limit::GameOver);
            }
            return false;
        };
        self.say(Message::ButWait);
        self.say(Message::YourMedallion(if self.body.blind { "feels warm" } else { "begins to glow" }));
        self.say(Message::MuchBetter);
        self.say(Message::MedallionCrumbles);
        self.mind_the_load();
        let is_sustained = self.has_power(Power::SustainAbility);
        let (hero, max_hp) = (&mut self.hero, self.max_hp.look());
        hero.wearing.remove(amulet);
        hero.constitution -= i32::from(hero.constitution > 3 && !is_sustained);
        let (least, most) = match self.differs.saved_heroes_heal_by_constitution {
            true => (hero.level, 50 + hero.constitution_in_force() / 2 * 10),
            false => (hero.level * 2, i32::MAX),
        };
        if hero.form.is_none() && *max_hp < least.max(10) {
            *max_hp = least.max(10);
        }
        (hero.hp, hero.frozen_turns) = (most.min(*max_hp), 1);
        hero.nutrition = if hero.nutrition < 500 { 900 } else { hero.nutrition };
        hero.intrinsics -= Intrinsic::Unchanging;
        self.body.intrinsics -= Intrinsic::Unchanging;
        self.mind_the_load();
        if let Some(id) = self.holder {
            self.say_of(
                id,
                if self.body.traits.touch.sticky { Message::YouRelease } else { Message::ReleasesYou },
            );
            self.part_from(id, dice);
        }
        true
    }
}
