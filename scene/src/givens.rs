//! The shared givens: the few rules of the game that no page states, and that a scene cannot be read without.
//!
//! Unlike every other rule these stand once, so comparing the model with the engine cannot check them. Instead
//! `tests/givens.rs` puts each to the real game, by the function that its comment names.

mod sight;

use crate::{
    Branch, Flag, Harm, Hero, Intrinsic, Item, Kind, Legs, Place, Power, Ruleset, Scene, Size, Special,
    Species, Strength,
};

/// What the hero is once the form and items are counted, as in `set_uasmon` and `setworn`.
impl Hero {
    fn form_is(&self, test: impl FnOnce(Species) -> bool) -> bool {
        self.form.is_some_and(test)
    }

    /// For a power that the same items confer in every ruleset.
    fn is_given(&self, power: Power) -> bool {
        self.gifts(Ruleset::V5_0).powers.contains(power)
    }

    /// Whether the hero cannot see.
    pub fn is_blind(&self) -> bool {
        (self.blind || self.form_is(|form| form.has(Flag::Eyeless)) || self.is_given(Power::Blindness))
            && !self.wears(Kind::EyesOfTheOverworld)
    }

    /// Whether the hero staggers.
    pub fn is_stunned(&self) -> bool {
        self.stunned || self.form_is(|form| form.is_any(&["bat", "giant bat", "vampire bat", "stalker"]))
    }

    /// Whether the hero sees things. Forms that cause hallucination are immune to it.
    pub fn is_hallucinating(&self) -> bool {
        self.hallucinating
            && !self.form_is(|form| form.deals(Harm::Hallucination))
            && !self.is_given(Power::HallucinationResistance)
    }

    /// Whether the hero would levitate, if nothing held them down.
    pub fn floats(&self) -> bool {
        self.levitating || self.form_is(Species::floats) || self.is_given(Power::Levitation)
    }

    /// Whether the hero can fly without a steed, if nothing holds them down.
    pub fn has_wings(&self) -> bool {
        self.form_is(|form| form.has(Flag::Flies)) || self.is_given(Power::Flight)
    }

    /// Whether the hero is clumsy.
    pub fn fumbles(&self) -> bool {
        self.fumbling || self.is_given(Power::Fumbling)
    }

    /// Constitution, with rings and Ogresmasher, as in `acurr`.
    pub fn constitution_in_force(&self) -> i32 {
        match self.wields(Kind::Ogresmasher) {
            true => 25,
            false => (self.constitution + self.bonus_from(Kind::RingOfGainConstitution)).clamp(3, 25),
        }
    }
}

/// The same, for what goes by the ruleset.
impl Scene {
    /// Whether the hero has an intrinsic: of their own, from the form or from an item.
    pub fn has(&self, intrinsic: Intrinsic) -> bool {
        let (hero, gifts) = (&self.hero, self.hero.gifts(self.rules));
        let is_undone = intrinsic == Intrinsic::Invisibility && gifts.powers.contains(Power::Visibility);
        !is_undone
            && ((hero.intrinsics | gifts.intrinsics).contains(intrinsic)
                || hero.form_is(|form| form.confers(intrinsic)))
    }

    /// Whether an item gives the hero a power.
    pub fn has_power(&self, power: Power) -> bool {
        self.hero.gifts(self.rules).powers.contains(power)
    }

    /// The squared distance within which items let a hero who is not blind sense minds, as in `tp_sensemon`.
    pub fn range_of_telepathy(&self) -> Option<i32> {
        let (hero, rules) = (&self.hero, self.rules);
        let gives = |gifts: crate::Gifts| gifts.intrinsics.contains(Intrinsic::Telepathy);
        let in_use =
            hero.wearing.iter().chain(&hero.wielding).filter(|item| gives(item.kind.facts(rules).worn));
        let sources =
            in_use.count() + usize::from(hero.inventory().any(|item| gives(item.kind.facts(rules).carried)));
        gives(hero.gifts(rules)).then_some(if rules == Ruleset::V5_0 { 64 * sources as i32 } else { 64 })
    }
}

/// A form's intrinsics, as in `set_uasmon`.
impl Species {
    /// Whether a hero in this form has the intrinsic.
    pub fn confers(self, intrinsic: Intrinsic) -> bool {
        use Intrinsic::*;
        let has_scales_of = |dragon| self.is(dragon) && self.rules.differences().dragons_share_their_scales;
        match intrinsic {
            DrainResistance if has_scales_of("black dragon") => true,
            SicknessResistance if has_scales_of("green dragon") => true,
            FireResistance => self.resists.contains(Harm::Fire),
            ColdResistance => self.resists.contains(Harm::Cold),
            ShockResistance => self.resists.contains(Harm::Shock),
            AcidResistance => self.resists.contains(Harm::Acid),
            StoningResistance => self.resists.contains(Harm::Stoning),
            DrainResistance => {
                [Flag::Undead, Flag::Demon, Flag::Were].iter().any(|&flag| self.has(flag)) || self.is("Death")
            }
            SicknessResistance => self.symbol == 'F' || self.is("ghoul"),
            MagicResistance => {
                self.deals(Harm::Missile) || self.deals(Harm::RandomBreath) || self.is("baby gray dragon")
            }
            SeeInvisible => self.has(Flag::SeesInvisible),
            Telepathy => self.is_any(&["floating eye", "mind flayer", "master mind flayer"]),
            Invisibility => self.is_invisible(),
            MagicalBreathing => self.has(Flag::Amphibious) || self.has(Flag::Breathless),
            TeleportControl => self.has(Flag::TeleportControl),
            Teleportitis => self.has(Flag::Teleports),
            PoisonResistance => self.resists.contains(Harm::Poison),
            SleepResistance => self.resists.contains(Harm::Sleep),
            DisintegrationResistance => self.resists.contains(Harm::Disintegration),
            // A form's regeneration makes nobody hungry, which is all that the rules ask of it.
            Regeneration => false,
            FreeAction | HalfPhysicalDamage | Conflict | Unchanging | Stealth | Hunger | Protection => false,
        }
    }
}

/// The flags of the levels' own files, and `level_difficulty`.
impl Place {
    /// Whether the level forbids teleporting within it. Every other level of a scene is a plain one, and never the
    /// Valley, Medusa's island or a demon's lair.
    pub fn forbids_teleport(&self) -> bool {
        match self.branch {
            Branch::Dungeons | Branch::Gehennom => {
                self.is_bottom() || self.special == Some(Special::WizardsTower)
            }
            Branch::Mines => false,
            Branch::Quest => self.level == 1,
            Branch::Sokoban | Branch::Ludios | Branch::Vlad => true,
            Branch::Earth | Branch::Air | Branch::Fire | Branch::Water | Branch::Astral => true,
        }
    }

    /// The level's difficulty, which decides the traps and monsters that it is given.
    pub fn difficulty(&self, experience_level: i32, has_amulet: bool) -> i32 {
        let (top, levels) = Branch::Gehennom.extent();
        match self.branch {
            branch if branch.is_plane() => top + levels - 1 + experience_level / 2,
            _ if has_amulet => self.deepest.max(self.depth()),
            // These are entered from below, and get harder on the way up.
            Branch::Sokoban | Branch::Vlad => self.depth() + 2 * (self.branch.extent().1 - self.level + 1),
            _ => self.depth(),
        }
    }
}

/// `weight_cap` and `near_capacity`.
impl Hero {
    /// The weight that the hero can bear. It leaves out the help of wings, steeds and strong forms, so it errs low.
    pub fn carrying_capacity(&self) -> i32 {
        let own = if self.form.is_some() { self.strength.min(Strength::plain(18)) } else { self.strength };
        let with_rings = own.plus(self.bonus_from(Kind::RingOfGainStrength));
        let points = if self.wears(Kind::GauntletsOfPower) { 25 } else { with_rings.points() };
        let human = 25 * (points + self.constitution_in_force()) + 50;
        let unhurt = match self.form {
            None => human,
            Some(form) if form.weight > 0 => human * form.weight.min(1450) / 1450,
            Some(form) if form.size == Size::Tiny => 0,
            Some(form) if form.size == Size::Small => human / 2,
            Some(_) => human,
        };
        let wounds = self.wounded_legs.map_or(0, |legs| if legs == Legs::Both { 2 } else { 1 });
        (unhurt.min(1000) - 100 * wounds).max(0)
    }

    /// Whether these things may be more than that.
    pub fn is_burdened_by(&self, rules: Ruleset, items: impl Iterator<Item = Item>) -> bool {
        self.encumbrance(rules, items) > Encumbrance::Unencumbered
    }

    fn encumbrance(&self, rules: Ruleset, items: impl Iterator<Item = Item>) -> Encumbrance {
        use Encumbrance::*;
        let (load, capacity) = (items.map(|item| item.weight(rules)).sum::<i32>(), self.carrying_capacity());
        match load - capacity {
            // The game counts a body with no capacity at all as overloaded by any item.
            _ if load > 0 && capacity <= 1 => Overloaded,
            ..=0 => Unencumbered,
            excess => {
                [Burdened, Stressed, Strained, Overtaxed, Overloaded][(2 * excess / capacity).min(4) as usize]
            }
        }
    }
}

/// How far a load is past what the hero can bear, by halves of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Encumbrance {
    Unencumbered,
    Burdened,
    Stressed,
    Strained,
    Overtaxed,
    Overloaded,
}

/// The hero's load.
impl Scene {
    /// Whether the hero may be carrying more than they can bear.
    pub fn is_burdened(&self) -> bool {
        self.encumbrance() > Encumbrance::Unencumbered
    }

    /// The most that it may be.
    pub(crate) fn encumbrance(&self) -> Encumbrance {
        let leashes =
            self.monsters.values().filter(|pet| pet.leash.is_some()).map(|_| Item::new(Kind::Leash));
        self.hero.encumbrance(self.rules, self.hero.inventory().chain(leashes))
    }
}
