//! Tools, wands and potions.

use scene::{Beatitude, Dice, Direction, Flag, Item, Kind, Limit, Role, stop_at};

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
            self.pack.extend(item.less(1));
        } else if self.hero.wielding == Some(item) {
            self.hero.wielding = item.less(1);
        } else {
            self.limit(Limit::ItemIsGone.of(item));
        }
    }

    pub(crate) fn apply(&mut self, tool: Item, toward: Option<Direction>, dice: &mut (impl Dice + ?Sized)) {
        match (tool.kind, toward) {
            (Kind::Leash, Some(toward)) => self.put_leash_on(tool, toward, dice),
            (Kind::EucalyptusLeaf | Kind::MagicWhistle, _) => self.whistle(tool, dice),
            (Kind::DrumOfEarthquake, _) => self.play_drum(tool, dice),
            (Kind::Bullwhip | Kind::ExpensiveCamera | Kind::Mirror, Some(Direction::Up)) => {
                match self.engulfer {
                    None => self.apply_upward(tool, dice),
                    Some(_) => self.limit(Limit::HeroEngulfed),
                }
            }
            (Kind::Bullwhip | Kind::ExpensiveCamera | Kind::Mirror | Kind::Leash, _) => {
                self.limit(Limit::ToolDirection.of(tool))
            }
            _ => self.limit(Limit::OtherItem.of(tool)),
        }
    }

    /// What the next message calls an item.
    #[inline]
    pub(crate) fn call(&mut self, item: Item) -> &'static str {
        if !item.goes_by_its_kind() {
            self.leave_open(Limit::ItemsOwnName);
        }
        let role = self.hero.role;
        if item.count == 1 { item.kind.noun(role) } else { item.kind.plural(role) }
    }

    /// What the hero can tell of an item's curse, with the article.
    pub(crate) fn describe(&mut self, item: Item) -> &'static str {
        if item.kind.has_charges() || !item.is_plain() {
            self.leave_open(Limit::ItemsOwnName);
        }
        match item.beatitude {
            Beatitude::Cursed if self.hero.role == Role::Priest => "a cursed",
            Beatitude::Blessed if self.hero.role == Role::Priest => "a blessed",
            _ if item.kind == Kind::EucalyptusLeaf || item.kind == Kind::UnicornHorn => "a",
            _ if "aeiouU".contains(&item.kind.noun(self.hero.role)[..1]) => "an",
            _ => "a",
        }
    }

    pub(crate) fn zap(&mut self, wand: Item, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        if self.differs.zapping_needs_hands && self.body.species.has(Flag::Handless) {
            return self.say_why_not(Message::CannotZap);
        }
        let digs = wand.kind == Kind::WandOfDigging;
        stop_at! { self;
            !digs && wand.kind != Kind::WandOfFire => Limit::OtherItem.of(wand),
            wand.is_cursed() => Limit::CursedWand.of(wand),
            wand.empty => Limit::NoCharges.of(wand),
            self.engulfer.is_some() => Limit::HeroEngulfed,
        }
        // Only digging up or down is followed, and nobody's aim strays from those.
        if digs {
            return self.dig(toward, dice);
        }
        let toward = self.point(toward, dice);
        if toward.is_compass() {
            self.fire_bolt(toward, dice)
        } else {
            self.limit(Limit::BoltDirection.of(toward))
        }
    }

    pub(crate) fn quaff(&mut self, potion: Item, dice: &mut (impl Dice + ?Sized)) {
        self.consume(potion);
        match potion.kind {
            _ if self.engulfer.is_some() => self.limit(Limit::HeroEngulfed),
            Kind::PotionOfLevitation => self.levitate(potion.is_cursed(), dice),
            Kind::PotionOfGainLevel if potion.is_cursed() => match self.holder {
                None => self.rise_through_ceiling(dice),
                Some(_) => self.limit(Limit::HeroHeld),
            },
            _ => self.limit(Limit::OtherItem.of(potion)),
        }
    }

    fn levitate(&mut self, cursed: bool, dice: &mut (impl Dice + ?Sized)) {
        let (already, flew) = (self.body.floats, self.flies());
        self.hero.levitating |= !(already && cursed);
        self.body.floats = true;
        match self.hero.stuck_turns {
            _ if already => {}
            0 => self.lift_off(),
            _ => self.say(Message::FloatSlightly(&self.body.species.facts().leg)),
        }
        if !already && self.steed.is_some_and(|steed| !self[steed].species.has(Flag::Flies)) {
            self.leave_open(Limit::FloatingOffSteed);
        } else if flew {
            self.say(Message::LoseFlight);
        }
        if !(cursed && self.hero.stuck_turns == 0 && self.hit_ceiling(dice)) && already {
            self.say(Message::Feeling(if self.body.hallucinating { "normal" } else { "peculiar" }));
        }
    }
}
