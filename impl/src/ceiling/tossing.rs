//! Things that are thrown at the ceiling.

use scene::{Class, Dice, Direction, Flag, Item, Kind, Limit, Material, Role, Size, Terrain, Trait, stop_at};

use crate::message::Message;
use crate::world::World;

/// What a hard knock makes of an item.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wreck {
    None,
    Shards,
    Spill,
    Pulp,
    Cream,
    Drops,
}

impl Wreck {
    #[inline]
    fn of(kind: Kind, material: Material) -> Self {
        match (kind.class(), kind) {
            (Class::Potion, _) => Self::Spill,
            (Class::Venom, _) => Self::Drops,
            (Class::Gem, _) => Self::None,
            (_, Kind::Melon | Kind::Egg) => Self::Pulp,
            (_, Kind::CreamPie) => Self::Cream,
            _ if material == Material::Glass || kind == Kind::ExpensiveCamera => Self::Shards,
            _ => Self::None,
        }
    }

    #[inline]
    fn happens(self, dice: &mut (impl Dice + ?Sized)) -> bool {
        self != Self::None && !dice.one_in(100)
    }
}

#[inline]
fn is_painless(item: Item, material: Material) -> bool {
    use Kind::*;
    let is_light =
        matches!(item.kind, Pancake | FortuneCookie | KelpFrond | EucalyptusLeaf | SprigOfWolfsbane);
    let is_limp = matches!(item.kind, Sling | BagOfHolding | OilskinSack | Sack)
        || item.kind == RubberHose && item.enchantment <= 0;
    match item.kind {
        BagOfTricks => item.empty,
        kind => material == Material::Cloth || is_light || is_limp || kind.class() == Class::Scroll,
    }
}

impl World {
    pub(crate) fn throw(&mut self, stack: Item, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        let (body, cell, is_packed) =
            (self.body.species, self.board[self.hero.at], self.pack.contains(&stack));
        let is_held_fast =
            self.hero.wielding != Some(stack) || stack.is_cursed() || stack.kind == Kind::GoldPiece;
        stop_at! { self;
            toward != Direction::Up => Limit::ThrowDirection.of(toward),
            !is_packed && is_held_fast => Limit::NotInPack.of(stack),
            body.has(Flag::Handless) => Limit::ThrowWithoutHands.of(body),
            self.engulfer.is_some() => Limit::HeroEngulfed,
            cell.terrain == Terrain::Downstairs => Limit::ThrowOverStairs,
        }
        if let Some(kind) = cell.trap.filter(|_| !cell.has_web()) {
            return self.limit(Limit::ThrowOverTrap.of(kind));
        }
        let material = stack.kind.facts(self.rules).material;
        let may_return = match stack.kind {
            Kind::Aklys => !is_packed,
            kind => kind == Kind::Boomerang && self.differs.boomerangs_come_back,
        };
        if let Some(limit) = self.limit_on_tossing(stack, material) {
            self.limit(limit.of(stack));
        } else if stack.kind == Kind::GoldPiece {
            self.toss_gold(stack);
        } else if may_return && self.can_catch() {
            let noun = self.call(stack);
            self.say(Message::ComesBack(noun, self.ceiling()));
        } else if stack.count > 1 && self.is_deft_with(stack.kind) && dice.one_in(2) {
            let noun = self.call(stack);
            self.say(Message::ThrowTwo(noun));
            self.toss(stack, material, dice);
            if self.hero.fate.is_none() && self.hero.frozen_turns == 0 && !self.is_cut_short() {
                self.toss(Item { count: stack.count - 1, ..stack }, material, dice);
            }
        } else {
            self.toss(stack, material, dice);
        }
    }

    /// Whether the hero may get two away by hand.
    fn is_deft_with(&self, kind: Kind) -> bool {
        use Kind::*;
        let role = match kind {
            Dagger | ElvenDagger | OrcishDagger | SilverDagger | Athame => {
                return self.hero.role == Role::Rogue && self.is_steady();
            }
            Shuriken => Role::Monk,
            Spear | ElvenSpear | OrcishSpear | DwarvishSpear | SilverSpear | Javelin => Role::Caveman,
            _ if kind.class() == Class::Weapon && !kind.is(Trait::Ammunition) => Role::Ranger,
            _ => return false,
        };
        (self.hero.role == role || self.hero.role == Role::Ranger) && self.is_steady()
    }

    fn is_steady(&self) -> bool {
        !self.hero.confused && !self.body.stunned
    }

    #[inline]
    fn toss(&mut self, stack: Item, material: Material, dice: &mut (impl Dice + ?Sized)) {
        let (item, cell) = (Item { count: 1, ..stack }, self.board[self.hero.at]);
        self.consume(stack);
        if self.differs.swords_are_thrown_clumsily && item.kind == Kind::LongSword {
            self.say(Message::Clumsily);
        }
        let (a, noun, wreck) =
            (self.describe(item), item.kind.noun(self.hero.role), Wreck::of(item.kind, material));
        let reaches = !self.has_no_ceiling() && dice.chance(4, 5);
        if reaches && wreck.happens(dice) {
            self.say(Message::HitsCeiling(a, noun, self.ceiling()));
            return self.smash(item, wreck);
        }
        let flight = if self.has_no_ceiling() {
            "flies up into"
        } else {
            ["almost hits", "hits"][usize::from(reaches)]
        };
        self.say(Message::Tossed(a, noun, flight, self.ceiling()));
        if wreck == Wreck::Spill {
            return self.leave_open(Limit::PotionCrashes);
        } else if wreck.happens(dice) {
            self.smash(item, wreck);
            if wreck != Wreck::Shards && item.kind != Kind::Melon {
                self.leave_open(Limit::MessInTheFace);
            }
            return;
        }
        let (floor, painless) =
            (self.ground(), self.differs.soft_throws_are_harmless && is_painless(item, material));
        let damage = if painless { 0 } else { self.meet_headgear(item, dice) };
        let thuds = !painless && cell.terrain != Terrain::Air;
        if painless {
            self.say(Message::Painless);
        } else if thuds {
            self.say(Message::Lands(a, noun, floor));
        }
        if thuds && wreck.happens(dice) {
            self.smash(item, wreck);
        } else {
            self.drop_at(self.hero.at, item);
            if stack.count != 1 {
                self.leave_open(Limit::OneOfAStack);
            }
        }
        if damage != 0 {
            self.take_physical_damage(
                if self.differs.throws_are_halved_once { damage } else { self.halved(damage) },
                dice,
            );
        }
    }

    #[inline]
    fn limit_on_tossing(&self, stack: Item, material: Material) -> Option<Limit> {
        let (class, body) = (stack.kind.class(), self.body.species);
        let is_hated = || match material {
            Material::Silver => true,
            _ if stack.is_blessed() || body.is("wood golem") => true,
            Material::Mineral | Material::Gemstone => stack.kind != Kind::Rock && self.phases(body),
            _ => false,
        };
        let is_deadly = || {
            let species = stack.likeness(self.rules);
            stack.kind == Kind::Egg
                || species.is_some_and(|it| it.has(Flag::Unique) || crate::traits::of(it).touch.petrifies)
        };
        let volleys = || {
            use Kind::*;
            let has_launcher = matches!(
                self.hero.wielding.map(|item| item.kind),
                Some(Bow | ElvenBow | OrcishBow | Yumi | Crossbow | Sling)
            );
            stack.kind == Boomerang
                || has_launcher && (class == Class::Gem || stack.kind.is(Trait::Ammunition))
        };
        match class {
            _ if self.hero.form.is_some() && is_hated() => Some(Limit::ThrowOnForm),
            Class::Wand => Some(Limit::ThrowFragile),
            Class::Armour if material == Material::Glass => Some(Limit::ThrowFragile),
            _ if stack.label.is_some() && is_deadly() => Some(Limit::ThrowCorpse),
            _ => (stack.count > 1 && volleys()).then_some(Limit::ThrowVolley),
        }
    }

    fn can_catch(&self) -> bool {
        self.is_steady() && !(self.body.blind || self.body.hallucinating || self.hero.fumbles())
    }

    /// Tells how it meets the hero's head, and gives its damage.
    #[inline]
    fn meet_headgear(&mut self, item: Item, dice: &mut (impl Dice + ?Sized)) -> i32 {
        let ghostly = item.kind == Kind::Rock && self.phases(self.body.species);
        let (helmet, hard) = (self.body.gear.helmet, self.body.gear.hard_helmet);
        let damage = match helmet {
            None if ghostly => 0,
            _ if hard && !self.differs.helmets_take_off_two => 1,
            _ => self.heft(item, dice),
        };
        let damage = if hard && damage >= 3 { damage - 2 } else { damage };
        match helmet {
            None if ghostly => self.say(Message::RockDoesntHurt),
            Some(_) if ghostly => self.say(Message::Unfortunately(if hard { "helm" } else { "hat" })),
            Some(_) if hard && damage >= 3 => self.say(Message::SlightProtection),
            Some(_) if hard && self.hero.hp > damage => self.say(Message::HardHelmet),
            Some(_) => self.say(Message::NoProtection(if hard { "helm" } else { "hat" })),
            None => {}
        }
        damage
    }

    #[inline]
    fn heft(&self, item: Item, dice: &mut (impl Dice + ?Sized)) -> i32 {
        let (facts, body) = (item.kind.facts(self.rules), self.body.species);
        let (large, mut edge) = (usize::from(body.size > Size::Medium), 0);
        // The materials are listed from the softest.
        if facts.material > Material::Leather || !body.has(Flag::ThickHide) {
            if facts.damage[large] != 0 {
                edge = 1 + dice.below(facts.damage[large] as u32) as i32;
            }
            if facts.extra_damage.get(2 * large).is_some_and(|&count| count != 0) {
                edge += dice.total(facts.extra_damage[2 * large], facts.extra_damage[2 * large + 1]);
            }
            if facts.slot.is_none() {
                edge += i32::from(item.enchantment);
            }
        }
        if edge > 0 {
            (edge - i32::from(item.rust.max(item.corrosion).max(item.burn).max(item.rot))).max(1)
        } else if self.differs.heavy_throws_vary {
            1 + dice.below((item.weight(self.rules) as u32).div_ceil(100).max(1)).min(5) as i32
        } else {
            item.weight(self.rules).clamp(100, 600) / 100
        }
    }

    #[cold]
    fn smash(&mut self, item: Item, wreck: Wreck) {
        match (wreck, self.body.blind) {
            (Wreck::Pulp, _) => self.say(Message::Splat),
            (Wreck::Cream, false) => self.say(Message::Mess),
            // Venom has a name that leaves the messages open.
            (Wreck::Cream | Wreck::Drops | Wreck::None, _) => {}
            (_, true) => self.hear(Message::HearShatter),
            (_, false) => {
                let (a, how) =
                    (self.describe(item), if wreck == Wreck::Spill { "" } else { " into a thousand pieces" });
                self.say(Message::Shatters(a, item.kind.noun(self.hero.role), how));
            }
        }
        match item.kind {
            Kind::Mirror => self.spend_luck(2),
            Kind::ExpensiveCamera => self.leave_open(Limit::Newcomer),
            _ if wreck == Wreck::Spill => self.leave_open(Limit::Vapours),
            _ => {}
        }
    }

    #[cold]
    fn toss_gold(&mut self, gold: Item) {
        self.ground();
        if let Some(slot) = self.pack.iter().position(|held| *held == gold) {
            self.pack.swap_remove(slot);
        }
        self.drop_at(self.hero.at, gold);
        if self.has_no_ground() {
            return;
        }
        self.say(Message::GoldTossed(self.ceiling()));
        if self.body.gear.helmet.is_some() {
            self.say(Message::GoldOnHeadgear(if self.body.gear.hard_helmet { "helm" } else { "hat" }));
        }
    }
}
