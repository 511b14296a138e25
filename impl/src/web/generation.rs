//! Questions about where webs come from.

use scene::{Branch, Dice, Special, Species};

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

    pub(crate) fn spider_nest(&mut self, dice: &mut (impl Dice + ?Sized)) {
        let inhabited = self.place.difficulty(self.hero.level, self.body.has_amulet) >= 9;
        self.reply(match dice.chance(3, 10) {
            false => "no web",
            true if inhabited && !dice.one_in(5) => "web with a spider",
            true => "empty web",
        });
    }

    pub(crate) fn place_web(&mut self, spiderless: bool) {
        self.reply(if spiderless { "no spider" } else { "giant spider" });
    }
}
