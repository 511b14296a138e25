//! Tools held up to the ceiling, things thrown at it, and potions that carry the hero to it.

use scene::{
    Branch, Dice, Direction, Fate, Flag, Intrinsic, Item, Kind, Limit, Material, Size, Special, Terrain,
    stop_at,
};

use crate::message::Message;
use crate::world::World;

#[inline]
fn is_soft(material: Material) -> bool {
    matches!(
        material,
        Material::Leather | Material::Cloth | Material::Paper | Material::Flesh | Material::Veggy
    )
}

impl World {
    pub(crate) fn apply_upward(&mut self, tool: Item, dice: &mut (impl Dice + ?Sized)) {
        let (ceiling, blind) = (self.ceiling(), self.body.blind);
        match tool.kind {
            Kind::Bullwhip if self.hero.confused => self.limit(Limit::HeroConfused),
            Kind::Bullwhip if self.body.stunned => self.limit(Limit::HeroStunned),
            Kind::Bullwhip if self.hero.wielding == Some(tool) => self.say(Message::FlickBug(ceiling)),
            Kind::Bullwhip => {
                stop_at! { self;
                    self.hero.wielding.is_some() => Limit::WhipWithHandsFull,
                    !self.body.species.can_wield() => Limit::WhipWithoutHands.of(self.body.species),
                    tool != Item::new(tool.kind) => Limit::UnusualWhip.of(tool),
                }
                self.consume(tool);
                self.hero.wielding = Some(tool);
                self.say(Message::WieldWhip);
                if !self.differs.wielding_takes_the_move {
                    self.say(Message::FlickBug(ceiling));
                }
            }
            Kind::ExpensiveCamera if tool.empty => self.say(Message::NothingHappens),
            Kind::ExpensiveCamera if !tool.is_cursed() || dice.one_in(2) => {
                self.say(Message::Picture(ceiling))
            }
            Kind::ExpensiveCamera if self.body.traits.flash_proof => {
                self.limit(Limit::FlashOnForm.of(self.body.species))
            }
            Kind::Mirror if blind && self.differs.fogging_is_felt && tool.is_cursed() && dice.one_in(2) => {
                self.say(Message::NothingSeems)
            }
            Kind::ExpensiveCamera | Kind::Mirror if blind => {}
            Kind::ExpensiveCamera => {
                (self.hero.blind, self.body.blind) = (true, true);
                self.update_perceptions();
                self.say(Message::Flash);
            }
            Kind::Mirror if tool.is_cursed() && dice.one_in(2) => self.say(Message::MirrorFogs),
            Kind::Mirror if self.has(Intrinsic::Invisibility) && !self.body.sees_invisible => {}
            Kind::Mirror => self.say(Message::Reflect(ceiling)),
            _ => self.limit(Limit::OtherItem.of(tool)),
        }
    }

    pub(crate) fn throw(&mut self, item: Item, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        use Kind::*;
        let (facts, body, cell) = (item.kind.facts(self.rules), self.body.species, self.board[self.hero.at]);
        stop_at! { self;
            toward != Direction::Up => Limit::ThrowDirection.of(toward),
            !self.pack.contains(&item) => Limit::NotInPack.of(item),
            item.is_blessed() => Limit::ThrowBlessed.of(item),
            facts.material == Material::Glass => Limit::ThrowFragile.of(item),
            item.kind == LizardCorpse => Limit::ThrowCorpse,
            item.kind.has_charges() => Limit::ChargedItemName.of(item),
            body.has(Flag::Handless) => Limit::ThrowWithoutHands.of(body),
            self.engulfer.is_some() => Limit::HeroEngulfed,
            cell.terrain == Terrain::Downstairs => Limit::ThrowOverStairs,
        }
        if let Some(kind) = cell.trap.filter(|_| !cell.has_web()) {
            return self.limit(Limit::ThrowOverTrap.of(kind));
        }
        let ghostly = item.kind == Rock && self.phases(body);
        self.consume(item);
        self.drop_at(self.hero.at, item);
        if self.differs.swords_are_thrown_clumsily && item.kind == LongSword {
            self.say(Message::Clumsily);
        }
        let (a, noun, floor) = (self.describe(item), item.kind.noun(self.hero.role), self.ground());
        let flight = if self.has_no_ceiling() {
            "flies up into"
        } else {
            ["almost hits", "hits"][usize::from(dice.chance(4, 5))]
        };
        self.say(Message::Tossed(a, noun, flight, self.ceiling()));
        if self.differs.soft_throws_are_harmless
            && matches!(facts.material, Material::Cloth | Material::Paper | Material::Veggy)
        {
            return self.say(Message::Painless);
        }
        let (die, helmet) = (facts.damage[usize::from(body.size > Size::Medium)], self.body.gear.helmet);
        let hard = self.body.gear.hard_helmet;
        let damage = if ghostly && helmet.is_none() {
            0
        } else if hard && !self.differs.helmets_take_off_two {
            1
        } else if die > 0 && !(body.has(Flag::ThickHide) && is_soft(facts.material)) {
            1 + dice.below(die as u32) as i32
        } else if self.differs.heavy_throws_vary {
            1 + dice.below((facts.weight as u32).div_ceil(100)).min(5) as i32
        } else {
            facts.weight.clamp(100, 600) / 100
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
        if cell.terrain != Terrain::Air {
            self.say(Message::Lands(a, noun, floor));
        }
        if damage != 0 {
            self.take_physical_damage(
                if self.differs.throws_are_halved_once { damage } else { self.halved(damage) },
                dice,
            );
        }
    }

    /// Cursed levitation. False if it meets nothing.
    #[inline]
    pub(crate) fn hit_ceiling(&mut self, dice: &mut (impl Dice + ?Sized)) -> bool {
        match self.board[self.hero.at].terrain {
            Terrain::Upstairs if self.place.branch != Branch::Dungeons => {
                self.limit(Limit::OtherBranch.of(self.place.branch))
            }
            Terrain::Upstairs if self.holder.is_some() => self.limit(Limit::HeroHeld),
            Terrain::Upstairs => {
                self.climb(dice);
                self.report.free_action = false;
            }
            _ if self.has_no_ceiling() => return false,
            _ => {
                self.say(Message::HitHead(self.ceiling()));
                let die =
                    self.body.gear.helmet.map_or(10, |_| if self.body.gear.hard_helmet { 3 } else { 6 });
                self.take_physical_damage(1 + dice.below(die) as i32, dice);
            }
        }
        true
    }

    /// Cursed gain level.
    pub(crate) fn rise_through_ceiling(&mut self, dice: &mut (impl Dice + ?Sized)) {
        let (place, amulet) = (self.place, self.body.has_amulet);
        let open = match place.branch {
            Branch::Dungeons => place.level > 1 || amulet,
            Branch::Gehennom => place.special != Some(Special::WizardsTower),
            Branch::Mines => true,
            Branch::Quest | Branch::Vlad => place.level > 1,
            _ => false,
        };
        if !open {
            return self.say(Message::Uneasy);
        }
        self.say(Message::RiseUp(self.ceiling()));
        let resisted = amulet
            && place.branch == Branch::Gehennom
            && place.level > 1
            && place.level + 4 <= place.branch.extent().1;
        if !resisted || dice.chance(3, 4) {
            return self.leave_level(Fate::Rose, dice);
        }
        self.say(Message::MysteriousForce);
        let levels = self.hero.alignment.sign() + 2;
        if dice.chance(levels, levels + 1) {
            self.leave_level(Fate::Fell, dice)
        } else {
            self.hero.fate = Some(Fate::Caught)
        }
    }
}
