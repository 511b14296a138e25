//! The ceiling: what hangs from it, falls from it and goes through it.

mod drum;
mod falling;
mod generation;
mod hero_traps;
mod hiders;
mod monster_traps;
mod rockfall;
mod tossing;
mod upward;
mod wording;

pub(crate) use wording::add_wording;

use scene::{Branch, Flag, Limit, Role, Room, Species, Terrain};

use crate::gear::Gear;
use crate::message::{Ceiling, Message};
use crate::world::World;

impl World {
    #[inline]
    fn ceiling(&self) -> Ceiling {
        Ceiling { over: self.board[self.hero.at].terrain }
    }

    pub(crate) fn word_for(&self, Ceiling { over }: Ceiling) -> &'static str {
        match (self.place.room, self.place.branch, over) {
            (Room::Shop, ..) => "shop's ceiling",
            (Room::Temple, ..) => "temple's ceiling",
            (Room::Vault, ..) => "vault's ceiling",
            (_, Branch::Water, _) => "water above",
            (.., Terrain::Air) => "sky",
            _ if self.is_outdoors() => "sky",
            (_, Branch::Quest, _) if self.differs.more_words_for_places => "expanse above",
            (_, Branch::Fire, _) if self.differs.more_words_for_places => "flames above",
            (.., Terrain::OpenDoor) => "ceiling",
            (_, Branch::Earth, _) | (.., Terrain::Corridor | Terrain::Water | Terrain::Lava) => "rock cavern",
            _ => "ceiling",
        }
    }

    #[inline]
    fn ground(&mut self) -> &'static str {
        let terrain = self.board[self.hero.at].terrain;
        if terrain.is_liquid() {
            self.limit(Limit::SurfaceOfLiquid.of(terrain));
        }
        match (terrain, self.place.branch) {
            (Terrain::Fountain, _) => "fountain",
            (Terrain::Air, _) if self.differs.more_words_for_places => "air",
            (Terrain::Downstairs | Terrain::Upstairs, _) if self.differs.more_words_for_places => "stairs",
            (Terrain::OpenDoor, _) => ["floor", "doorway"][usize::from(self.differs.more_words_for_places)],
            (Terrain::Corridor, _) | (_, Branch::Earth) => "ground",
            _ => "floor",
        }
    }

    #[inline]
    fn has_no_ceiling(&self) -> bool {
        self.has_no_ground()
            || self.is_outdoors()
            || self.differs.only_earth_has_a_ceiling
                && matches!(self.place.branch, Branch::Fire | Branch::Astral)
    }

    #[inline]
    pub(crate) fn is_outdoors(&self) -> bool {
        use Role::*;
        self.differs.quests_can_be_outdoors
            && self.place.branch == Branch::Quest
            && match (self.hero.role, self.place.level) {
                (Caveman | Rogue, _) => false,
                (Healer | Barbarian, _) | (_, 1) => true,
                (Ranger, level) => level != 3,
                (role, 2) => matches!(role, Archeologist | Monk | Valkyrie),
                (role, 3) => role != Tourist,
                _ => false,
            }
    }

    /// Whether a rock goes by "stone".
    #[inline]
    fn mistakes_rocks(&self) -> bool {
        self.body.blind || self.body.hallucinating && self.differs.hallucinators_see_stones
    }

    /// Xorns and earth elementals, where the game lets a rock go through them.
    fn phases(&self, species: Species) -> bool {
        self.differs.rocks_pass_through_phasers
            && species.has(Flag::WallWalker)
            && !species.has(Flag::Unsolid)
    }

    /// Tells what the hero's helmet is worth against rock. True if it is hard.
    #[inline]
    fn helmet_holds(&mut self) -> bool {
        let Gear { helmet, hard_helmet, .. } = self.body.gear;
        match helmet {
            Some(_) if hard_helmet => self.say(Message::HardHelmet),
            Some(_) => {
                let hat =
                    self.call(scene::worn(&self.hero.wearing, scene::Slot::Helmet).expect("it is worn"));
                self.say(Message::NoProtection(hat))
            }
            None => {}
        }
        hard_helmet
    }
}
