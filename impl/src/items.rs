//! Tools, wands and potions.

use scene::{Beatitude, Dice, Direction, Item, Kind, Role};

use crate::message::Message;
use crate::world::World;

impl World {
    pub(crate) fn holds(&self, kind: Kind) -> bool {
        self.hero.holds(kind) || self.pack.iter().any(|item| item.kind == kind)
    }

    #[inline(always)]
    pub(crate) fn consume(&mut self, item: Item) {
        if let Some(slot) = self.pack.iter().position(|held| *held == item) {
            self.pack.swap_remove(slot);
        } else if self.hero.wielding.take_if(|held| *held == item).is_none() {
            self.give_up("an item that the hero does not have");
        }
    }

    pub(crate) fn apply(&mut self, tool: Item, toward: Option<Direction>, dice: &mut (impl Dice + ?Sized)) {
        match (tool.kind, toward) {
            (Kind::Leash, Some(toward)) => self.put_leash_on(tool, toward, dice),
            (Kind::EucalyptusLeaf | Kind::MagicWhistle, _) => self.whistle(tool, dice),
            (Kind::DrumOfEarthquake, _) => self.quake(tool),
            (_, Some(Direction::Up)) if self.engulfer.is_none() => self.raise(tool, dice),
            _ => self.give_up("applying that, or applying it that way"),
        }
    }

    /// What the hero can tell of an item's curse, with the article. No rule names a blessed one.
    pub(crate) fn describe(&mut self, item: Item) -> &'static str {
        if !item.is_plain() {
            self.give_up("the full name of that item");
        }
        match item.beatitude {
            Beatitude::Cursed if self.hero.role == Role::Priest => "a cursed",
            _ if item.kind == Kind::EucalyptusLeaf => "a",
            _ if "aeiou".contains(&item.kind.noun(self.hero.role)[..1]) => "an",
            _ => "a",
        }
    }

    pub(crate) fn zap(&mut self, wand: Item, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        if self.lacks_hands() {
            return self.decline(Message::CannotZap);
        }
        let toward = self.point(toward, dice);
        match wand.kind {
            _ if wand.empty || wand.is_cursed() || self.engulfer.is_some() => {
                self.give_up("that wand, or this place for it")
            }
            Kind::WandOfDigging => self.dig(toward, dice),
            Kind::WandOfFire if toward.is_compass() => self.fire_bolt(toward, dice),
            _ => self.give_up("that zap"),
        }
    }

    pub(crate) fn quaff(&mut self, potion: Item, dice: &mut (impl Dice + ?Sized)) {
        self.consume(potion);
        match potion.kind {
            Kind::PotionOfLevitation if self.engulfer.is_none() => self.levitate(potion.is_cursed(), dice),
            Kind::PotionOfGainLevel if potion.is_cursed() && self.engulfer.or(self.holder).is_none() => {
                self.ascend(dice)
            }
            _ => self.give_up("that drink"),
        }
    }

    fn levitate(&mut self, cursed: bool, dice: &mut (impl Dice + ?Sized)) {
        let (already, flew) = (self.body.buoyant, self.flies());
        self.hero.levitating |= !(already && cursed);
        self.body.buoyant = true;
        match self.hero.stuck_turns {
            _ if already => {}
            0 => self.lift_off(),
            _ => self.say(Message::FloatSlightly(&self.body.species.facts().leg)),
        }
        if flew {
            self.say(Message::LoseFlight);
        } else if self.steed.is_some() && !already {
            self.give_up("floating off a steed");
        }
        if !(cursed && self.hero.stuck_turns == 0 && self.lurch_upward(dice)) && already {
            self.say(Message::Feeling(if self.body.hallucinating { "normal" } else { "peculiar" }));
        }
    }
}
