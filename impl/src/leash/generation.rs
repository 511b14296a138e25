//! Questions about where leashes come from.

use scene::{Branch, Dice, Role, Special, Stock};

use crate::world::World;

impl World {
    /// A Tourist's leash is the second of a run of one-in-25 tries, which stops at the first success.
    pub(crate) fn starting_kit(&mut self, role: Role, dice: &mut (impl Dice + ?Sized)) {
        let (ways, total) = match role {
            Role::Zookeeper => return self.reply("three leashes"),
            Role::DragonRider => (1, 1),
            Role::Tourist => (24, 625),
            Role::Archeologist if self.differs.archeologists_get_leashes => (1, 4),
            _ => (0, 1),
        };
        self.reply(if dice.chance(ways, total) { "leash" } else { "no leash" });
    }

    pub(crate) fn random_item(&mut self, stock: Stock, dice: &mut (impl Dice + ?Sized)) {
        let (ways, total) = match stock {
            Stock::GeneralStore if self.place.special == Some(Special::Rogue) => (0, 1),
            Stock::GeneralStore if self.place.branch == Branch::Gehennom => (39, 5000),
            Stock::GeneralStore => (13, 2500),
            Stock::Tools | Stock::HardwareStore => (13, 200),
            Stock::PetStore => (1, 20),
        };
        self.reply(if dice.chance(ways, total) { "leash" } else { "another item" });
    }

    /// Up to two items, each a leash on the toss of a coin, come to twelfths.
    pub(crate) fn rope_golem_remains(&mut self, dice: &mut (impl Dice + ?Sized)) {
        if self.place.special == Some(Special::Rogue) {
            return self.reply("no leash");
        }
        self.reply(match dice.below(12) {
            0 => "two leashes",
            1..=4 => "one leash",
            _ => "no leash",
        });
    }
}
