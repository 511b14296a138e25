//! Leashes under strain.

use scene::{Beatitude, Dice, Flag, Square};

use crate::id::Id;
use crate::message::Message;
use crate::noise::Cry;
use crate::world::World;

impl World {
    #[inline]
    pub(crate) fn tug_leashes(&mut self, from: Square, dice: &mut (impl Dice + ?Sized)) {
        for id in self.leashed.iter() {
            let (pet, hero) = (&self[id], self.hero.at);
            let steps = pet.at.steps_to(hero);
            if steps < 4 || pet.at.squared_distance(hero) <= pet.at.squared_distance(from) {
                continue;
            }
            let strangles = pet.leash == Some(Beatitude::Cursed) && !pet.species.has(Flag::Breathless);
            match (strangles, steps >= 6) {
                (false, false) => {
                    self.say(Message::Pull);
                    if self[id].traits.voice.growl.is_some() {
                        self.cry(id, [Cry::Growl, Cry::Yelp, Cry::Whimper][dice.below(3) as usize]);
                    }
                }
                (false, true) => {
                    let pet = self.the(id);
                    self.say(Message::Snaps(pet.possessive()));
                    self.unleash(id);
                }
                (true, fatal) => self.strangle(id, fatal, dice),
            }
        }
    }

    #[inline(never)]
    fn strangle(&mut self, id: Id, fatal: bool, dice: &mut (impl Dice + ?Sized)) {
        let pet = self.the(id);
        let left = if fatal { 0 } else { self[id].hp - 1 - dice.below(2) as i32 };
        if left > 0 {
            let tameness = self[id].tameness;
            (self[id].hp, self[id].tameness) =
                (left, tameness - i32::from(dice.chance(tameness - 1, tameness)));
            self.say(Message::Choked(pet));
        } else {
            self.say(Message::ChokedToDeath(pet));
            // Unlike any other kill, this one is struck off again if the victim is saved.
            self.hero.kills += i32::from(self.kill_by_hero_uncounted(id, dice));
        }
    }
}
