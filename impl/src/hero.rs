//! The hero's body, luck, aim and health.

use enumset::EnumSet;
use scene::{
    Branch, Dice, Direction, Fate, Flag, Gifts, Intrinsic, Item, Kind, Limit, Place, Power, Race, Role,
    Scene, Species, Strength,
};

use crate::appetite::Appetite;
use crate::gear::Gear;
use crate::message::Message;
use crate::traits::{self, Traits};
use crate::world::World;

/// What the hero's form, intrinsics and equipment come to. It is worked out on loading, since a change of
/// form ends the scene; the few rules that change anything else here update it.
#[derive(Clone, Copy)]
pub struct Body {
    pub species: Species,
    pub traits: &'static Traits,
    pub strength: Strength,
    pub blind: bool,
    pub stunned: bool,
    pub hallucinating: bool,
    pub sees_invisible: bool,
    pub telepathic: bool,
    /// Levitating, unless held down.
    pub floats: bool,
    pub winged: bool,
    pub fumbles: bool,
    pub wields_sting: bool,
    /// The hero senses any monster that has one of these.
    pub warned_of: EnumSet<Flag>,
    /// The squared distance within which the hero senses any mind, or less than zero.
    pub mind_range: i32,
    /// From every source.
    pub intrinsics: EnumSet<Intrinsic>,
    /// What items give. No rule goes on once such an item is lost.
    pub gifts: Gifts,
    pub appetite: Appetite,
    pub gear: Gear,
    /// What the form and the level add to a roll to hit.
    pub to_hit_bonus: i32,
    /// Carrying the Amulet of Yendor, which no action uses up.
    pub has_amulet: bool,
}

impl Body {
    pub fn new(scene: &Scene) -> Self {
        let (hero, species) = (&scene.hero, scene.body());
        let strong_form = hero.form.is_some() && species.has(Flag::Strong);
        let rings = hero.bonus_from(Kind::RingOfGainStrength);
        let strength = match hero.form {
            _ if hero.wears(Kind::GauntletsOfPower) => Strength::plain(25),
            Some(_) if strong_form => traits::of(species).form_strength.plus(rings),
            Some(_) => hero.strength.min(traits::of(species).form_strength).plus(rings),
            None => hero.strength.plus(rings),
        };
        let (wields_sting, gifts) = (hero.wields(Kind::Sting), hero.gifts(scene.rules));
        let has_amulet = hero.holds(Kind::AmuletOfYendor);
        let thirsts = species.symbol == 'V';
        let warned_of = [
            (Flag::Orc, gifts.powers.contains(Power::WarningOfOrcs)),
            (Flag::Human, thirsts),
            (Flag::Elf, thirsts || gifts.powers.contains(Power::WarningOfElves)),
        ];
        Self {
            species,
            traits: traits::of(species),
            strength,
            blind: hero.is_blind(),
            stunned: hero.is_stunned(),
            hallucinating: hero.is_hallucinating(),
            sees_invisible: scene.has(Intrinsic::SeeInvisible),
            telepathic: scene.has(Intrinsic::Telepathy),
            floats: hero.floats(),
            winged: hero.has_wings(),
            fumbles: hero.fumbles(),
            mind_range: scene.range_of_telepathy().unwrap_or(-1),
            gifts,
            appetite: Appetite::of(scene, gifts, traits::of(species).eats),
            intrinsics: EnumSet::all().iter().filter(|&intrinsic| scene.has(intrinsic)).collect(),
            to_hit_bonus: to_hit_bonus(species, hero.level, scene.place, has_amulet),
            gear: Gear::of_hero(scene, gifts, traits::of(species)),
            has_amulet,
            wields_sting,
            warned_of: warned_of.into_iter().filter_map(|(flag, sensed)| sensed.then_some(flag)).collect(),
        }
    }
}

/// The form counts twice: at its base level, and at the level that a monster would be made with.
pub fn to_hit_bonus(form: Species, level: i32, place: Place, has_amulet: bool) -> i32 {
    let base = i32::from(form.level);
    let surplus = place.difficulty(level, has_amulet) - base;
    let adjusted = base + (level.max(base) - base) / 4 + if surplus >= 0 { surplus / 5 } else { -1 };
    base + adjusted.min(base + base / 2).max(0)
}

impl World {
    #[inline]
    pub(crate) fn lacks_hands_to_apply(&self) -> bool {
        self.differs.applying_needs_hands && self.body.species.has(Flag::Handless)
    }

    #[inline]
    pub(crate) fn has(&self, intrinsic: Intrinsic) -> bool {
        self.body.intrinsics.contains(intrinsic)
    }

    #[inline]
    pub(crate) fn has_power(&self, power: Power) -> bool {
        self.body.gifts.powers.contains(power)
    }

    #[inline]
    pub(crate) fn levitates(&self) -> bool {
        self.body.floats && self.hero.stuck_turns == 0
    }

    #[inline]
    pub(crate) fn flies(&self) -> bool {
        match (self.body.floats, self.body.winged) {
            (true, _) => false,
            (false, true) => self.hero.stuck_turns == 0,
            (false, false) => self.steed.is_some_and(|steed| self[steed].species.has(Flag::Flies)),
        }
    }

    #[inline]
    pub(crate) fn has_no_ground(&self) -> bool {
        self.place.branch == Branch::Air || self.place.branch == Branch::Water
    }

    /// Whether a Luck-adjusted roll of `sides` falls among its `lowest` values. The game rolls twice; only
    /// the comparison is ever used, so one roll with the combined odds is the same.
    #[inline]
    pub(crate) fn lucky(&self, lowest: i32, sides: i32, dice: &mut (impl Dice + ?Sized)) -> bool {
        let bonus = (self.hero.luck + self.hero.luck.signum()) / 3;
        let weight = 36 + bonus.abs();
        dice.chance(lowest + weight * (lowest + bonus).clamp(0, sides), sides * (weight + 1))
    }

    #[inline]
    pub(crate) fn spend_luck(&mut self, points: i32) {
        if self.hero.luck > -10 {
            self.hero.luck = (self.hero.luck - points).max(-10);
        }
    }

    #[inline]
    pub(crate) fn is_disoriented(&self, dice: &mut (impl Dice + ?Sized)) -> bool {
        self.body.stunned || self.hero.confused && dice.one_in(5)
    }

    /// The direction that a prompt yields.
    #[inline(always)]
    pub(crate) fn point(&mut self, toward: Direction, dice: &mut (impl Dice + ?Sized)) -> Direction {
        use Direction::*;
        let orthogonal = self.body.traits.orthogonal;
        if orthogonal && toward.is_diagonal() {
            self.limit(Limit::GridBugDiagonal.of(toward));
        }
        match toward {
            Up | Down => toward,
            _ if !self.is_disoriented(dice) => toward,
            _ if orthogonal => [North, West, East, South][dice.below(4) as usize],
            _ => Direction::COMPASS[dice.below(8) as usize],
        }
    }

    #[inline]
    pub(crate) fn halved(&self, damage: i32) -> i32 {
        damage - if self.has(Intrinsic::HalfPhysicalDamage) { damage / 2 } else { 0 }
    }

    /// True if the hero is still in the scene.
    #[inline]
    pub(crate) fn lose_hp(&mut self, damage: i32, dice: &mut (impl Dice + ?Sized)) -> bool {
        self.rely_on("hero.hp");
        if damage < self.hero.hp {
            self.hero.hp -= damage;
            return true;
        }
        self.hero.hp = 0;
        if self.hero.form.is_some() {
            self.lose_form();
            return false;
        }
        self.say(Message::YouDie);
        self.hero_dies(dice)
    }

    pub(crate) fn lose_form(&mut self) {
        self.hero.fate = Some(Fate::Transformed);
        if self.has(Intrinsic::Unchanging) {
            self.leave_open(Limit::UnchangingLosesForm);
        }
    }

    /// An accident's damage. True if the hero is still there.
    #[inline]
    pub(crate) fn take_physical_damage(&mut self, damage: i32, dice: &mut (impl Dice + ?Sized)) -> bool {
        self.lose_hp_with_warning(self.halved(damage), dice)
    }

    /// Damage with the warning for a hero left under a tenth. True if the hero is still there.
    #[inline]
    pub(crate) fn lose_hp_with_warning(&mut self, damage: i32, dice: &mut (impl Dice + ?Sized)) -> bool {
        let (is_fatal, survives) = (damage >= self.hero.hp, self.lose_hp(damage, dice));
        let own_life = self.hero.form.is_none() || self.has(Intrinsic::Unchanging);
        if !is_fatal && own_life && 10 * self.hero.hp < *self.max_hp.look() && !self.report.warned {
            self.report.warned = true;
            self.warn_of_low_hp();
        }
        survives
    }

    fn warn_of_low_hp(&mut self) {
        use Intrinsic::*;
        let (role, last_point) = (self.hero.role, self.hero.form.is_none() && self.hero.hp == 1);
        let goes_by_role = role == Role::Valkyrie || role == Role::Wizard;
        let who = if goes_by_role { role.word() } else { "Elf" };
        if !goes_by_role && self.hero.race != Race::Elf {
            return self.hear(if last_point { Message::Banshee } else { Message::CwnAnnwn });
        }
        let is_power = |intrinsic: &Intrinsic| {
            matches!(
                intrinsic,
                FireResistance
                    | ColdResistance
                    | ShockResistance
                    | SeeInvisible
                    | Invisibility
                    | Stealth
                    | TeleportControl
                    | Teleportitis
                    | PoisonResistance
                    | SleepResistance
                    | DisintegrationResistance
            )
        };
        let powers = self.hero.intrinsics.iter().filter(is_power).count() + usize::from(self.hero.fast);
        self.say(match powers {
            _ if last_point => Message::AboutToDie(who),
            ..4 => Message::LifeRunningOut(who),
            4.. => Message::PowersLost(who),
        });
    }

    /// All that the hero holds, with the leashes in use.
    pub(crate) fn burden(&self) -> impl Iterator<Item = Item> {
        let leashes = self.leashed.iter().map(|_| Item::new(Kind::Leash));
        self.hero.inventory().chain(self.pack.iter().copied()).chain(leashes)
    }

    pub(crate) fn is_burdened(&self) -> bool {
        self.hero.is_burdened_by(self.rules, self.burden())
    }

    pub(crate) fn mind_the_load(&mut self) {
        if self.is_burdened() {
            self.leave_open(Limit::LoadTells);
        }
    }

    #[inline]
    pub(crate) fn burn_nutrition(&mut self, amount: i32) {
        let left = self.hero.nutrition - amount;
        let stage = |nutrition: i32| u8::from(nutrition > 50) + u8::from(nutrition > 150);
        if left <= 150 && (left < 1 || stage(left) != stage(self.hero.nutrition)) {
            self.leave_open(Limit::HungerSetsIn);
        }
        self.hero.nutrition = left;
    }

    pub(crate) fn lift_off(&mut self) {
        self.say(match self.place.branch {
            _ if self.body.hallucinating => Message::UpAndAway,
            Branch::Air => Message::GainControl,
            _ => Message::StartFloating,
        });
    }
}
