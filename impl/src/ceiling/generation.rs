//! Questions about the traps that need a ceiling.

use scene::{Branch, Dice, Limit, TrapKind};

use crate::world::World;

impl World {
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
}
