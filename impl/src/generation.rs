//! Questions about what a level or a hero starts with.

use scene::{Branch, Dice, Limit, Role, Special, Species, Stock, TrapKind};

use crate::world::World;

impl World {
    pub(crate) fn stock_room(&mut self, species: Species, cluttered: bool, dice: &mut (impl Dice + ?Sized)) {
        let stocked = self.body.has_amulet || dice.one_in(3);
        self.reply(match species.name.as_str() {
            _ if !stocked => "no monster",
            "giant spider" if !cluttered => "monster on a web",
            _ => "monster",
        });
    }

    /// The game re-rolls until it gets a trap that the level allows, so each allowed kind is equally likely
    /// but for holes, which pass a further one-in-seven test.
    pub(crate) fn random_trap(&mut self, dice: &mut (impl Dice + ?Sized)) {
        let difficulty = self.place.difficulty(self.hero.level, self.body.has_amulet);
        let hellish = self.place.branch == Branch::Gehennom;
        let barred = 2 * i32::from(difficulty == 7)
            + 2 * i32::from(self.place.forbids_teleport())
            + i32::from(!hellish);
        let sevenths = 7 * (20 - barred) + 1;
        let (ways, total) = if hellish { (7 * 4, sevenths * 5) } else { (7, sevenths) };
        let web = difficulty > 6 && self.place.special != Some(Special::Rogue) && dice.chance(ways, total);
        self.reply(if web { "web" } else { "another trap" });
    }

    /// A falling rock or rust trap, which needs a ceiling. More kinds are in the draw at each of a few depths.
    pub(crate) fn random_overhead_trap(&mut self, kind: TrapKind, dice: &mut (impl Dice + ?Sized)) {
        if self.is_outdoors() {
            return self.reply("another trap");
        } else if self.place.branch != Branch::Dungeons || self.place.is_bottom() {
            return self.limit(Limit::SpecialLevelTraps);
        }
        let kinds = [11, 13, 13, 13, 15, 16, 17, 19][self.place.level.min(8) as usize - 1];
        self.reply(if dice.chance(7, 7 * kinds + 1) { kind.word() } else { "another trap" });
    }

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
            Stock::GeneralStore => (13, 2500),
            Stock::Tools | Stock::HardwareStore => (13, 200),
            Stock::PetStore => (1, 20),
        };
        self.reply(if dice.chance(ways, total) { "leash" } else { "another item" });
    }

    pub(crate) fn spider_nest(&mut self, dice: &mut (impl Dice + ?Sized)) {
        let inhabited = self.place.difficulty(self.hero.level, self.body.has_amulet) >= 9;
        self.reply(match dice.chance(3, 10) {
            false => "no web",
            true if inhabited && !dice.one_in(5) => "web with a spider",
            true => "empty web",
        });
    }

    /// Up to two items, each a leash on the toss of a coin, come to twelfths.
    pub(crate) fn rope_golem_remains(&mut self, dice: &mut (impl Dice + ?Sized)) {
        self.reply(match dice.below(12) {
            0 => "two leashes",
            1..=4 => "one leash",
            _ => "no leash",
        });
    }

    pub(crate) fn place_web(&mut self, spiderless: bool) {
        self.reply(if spiderless { "no spider" } else { "giant spider" });
    }
}
