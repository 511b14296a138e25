//! The hero's strength, luck, height above the floor, aim and wounds.
//!
//! It follows the game's `acurr`, `rnl`, `confdir` and `losehp`.

use scene::{Branch, Direction, Fate, Flag, Intrinsic, Kind, Limit, Race, Role, Species, Strength};

use super::life;
use crate::turn::Turn;

impl Turn<'_> {
    pub fn strength(&self) -> Strength {
        if self.hero.wears(Kind::GauntletsOfPower) {
            return Strength::plain(25);
        }
        self.bare_strength().plus(self.hero.bonus_from(Kind::RingOfGainStrength))
    }

    fn bare_strength(&self) -> Strength {
        if let Some(form) = self.hero.form.filter(|_| self.differs().forms_cap_strength) {
            let cap = strength_cap(form);
            if form.has(Flag::Strong) { cap } else { cap.min(self.hero.strength) }
        } else if self.hero.form.is_some_and(|form| form.has(Flag::Strong)) {
            Strength::exceptional(100)
        } else {
            self.hero.strength
        }
    }

    pub fn charisma(&self) -> i32 {
        let (hero, seductive) = (&self.hero, self.body().symbol == 'n' || self.body().is("amorous demon"));
        let rings = hero.bonus_from(Kind::RingOfAdornment) + hero.bonus_from(Kind::SilverRing);
        let hat = i32::from(hero.wears(Kind::Cornuthaum)) * if hero.role == Role::Wizard { 1 } else { -1 };
        (hero.charisma + rings + hat).clamp(if seductive { 18 } else { 3 }, 25)
    }

    /// Before a load gets lighter, or after the hero gets weaker.
    pub fn weigh_load(&mut self) {
        if self.is_burdened() {
            self.leave_open(Limit::LoadTells);
        }
    }

    pub fn wields_sting(&self) -> bool {
        self.hero.wields(Kind::Sting)
    }

    pub fn is_stuck(&self) -> bool {
        self.hero.stuck_turns > 0
    }

    pub fn is_levitating(&self) -> bool {
        self.hero.floats() && !self.is_stuck()
    }

    /// Levitation overrides wings, and a web holds down the hero's own.
    pub fn is_flying(&self) -> bool {
        let own_wings = self.hero.has_wings();
        let steeds_wings = self.hero.riding.is_some_and(|key| self.monsters[&key].species.has(Flag::Flies));
        (own_wings || steeds_wings) && !self.hero.floats() && !(own_wings && self.is_stuck())
    }

    pub fn has_no_ground(&self) -> bool {
        matches!(self.place.branch, Branch::Air | Branch::Water)
    }

    /// A number below `limit` that good Luck almost always lowers, and bad Luck raises.
    pub fn lucky_roll(&mut self, limit: i32) -> i32 {
        let shift = (self.hero.luck.abs() + 1) / 3;
        let roll = self.dice.between(0, limit - 1);
        if shift == 0 || self.dice.one_in(37 + shift) {
            return roll;
        }
        (roll - shift * self.hero.luck.signum()).clamp(0, limit - 1)
    }

    /// Only a luckstone takes Luck below -10.
    pub fn lose_luck(&mut self, points: i32) {
        self.hero.luck = (self.hero.luck - points).max(self.hero.luck.min(-10));
    }

    /// Stunning always sends the hero astray, and confusion one time in five.
    pub fn goes_astray(&mut self) -> bool {
        self.hero.is_stunned() || self.hero.confused && self.dice.one_in(5)
    }

    pub fn ways_to_face(&self) -> Vec<Direction> {
        let grid_bug = self.body().is("grid bug");
        Direction::COMPASS.into_iter().filter(|way| !(grid_bug && way.is_diagonal())).collect()
    }

    /// Where the hero really points, when asked for a direction.
    pub fn aim(&mut self, toward: Direction) -> Direction {
        let ways = self.ways_to_face();
        if toward.is_compass() && !ways.contains(&toward) {
            self.limit(Limit::GridBugDiagonal.of(toward));
        }
        if matches!(toward, Direction::Up | Direction::Down) || !self.goes_astray() {
            return toward;
        }
        ways[self.dice.below(ways.len() as u32) as usize]
    }

    pub fn after_half_damage(&self, damage: i32) -> i32 {
        if self.has(Intrinsic::HalfPhysicalDamage) { (damage + 1) / 2 } else { damage }
    }

    /// Takes hit points. At none, the hero dies or loses the form.
    pub fn lose_hp(&mut self, damage: i32) {
        if damage > 0 {
            self.relies_on("hero.hp");
        }
        self.hero.hp = (self.hero.hp - damage).max(0);
        if self.hero.hp == 0 && self.hero.form.is_some() {
            self.lose_form();
        } else if self.hero.hp == 0 {
            self.say("You die...");
            life::hero_dies(self);
        }
    }

    pub fn lose_form(&mut self) {
        if self.has(Intrinsic::Unchanging) {
            self.leave_open(Limit::UnchangingLosesForm);
        }
        self.hero.fate = Some(Fate::Transformed);
    }

    /// Physical damage from a fall or a falling thing.
    pub fn take_physical_damage(&mut self, damage: i32) {
        self.lose_hp_with_warning(self.after_half_damage(damage));
    }

    /// Damage that comes with a warning for a hero who is left nearly dead.
    pub fn lose_hp_with_warning(&mut self, damage: i32) {
        let survives = damage < self.hero.hp;
        self.lose_hp(damage);
        let nearly_dead = survives && self.hero.hp * 10 < self.hero.max_hp;
        if !nearly_dead || self.hero.form.is_some() && !self.has(Intrinsic::Unchanging) {
            return;
        }
        if std::mem::replace(&mut self.has_warned, true) {
            return;
        }
        // The words go by the hero's own hit points, and not by a form's.
        let who = match (self.hero.role, self.hero.race) {
            (role @ (Role::Wizard | Role::Valkyrie), _) => Some(role.word()),
            (_, race) => (race == Race::Elf).then_some("Elf"),
        };
        match (who, self.hero.hp == 1 && self.hero.form.is_none()) {
            (Some(who), true) => self.say(format!("{who} is about to die.")),
            (Some(who), _) if self.powers() >= 4 => {
                self.say(format!("{who}, all your powers will be lost..."))
            }
            (Some(who), _) => self.say(format!("{who}, your life force is running out.")),
            (_, true) => self.hear("the wailing of the Banshee..."),
            _ => self.hear("the howling of the CwnAnnwn..."),
        }
    }

    fn powers(&self) -> usize {
        use Intrinsic::*;
        let counted = [
            SeeInvisible,
            ColdResistance,
            ShockResistance,
            FireResistance,
            Invisibility,
            Stealth,
            TeleportControl,
            Teleportitis,
            PoisonResistance,
            SleepResistance,
            DisintegrationResistance,
        ];
        counted.iter().filter(|&&power| self.hero.intrinsics.contains(power)).count()
            + usize::from(self.hero.fast)
    }
}

fn strength_cap(form: Species) -> Strength {
    let common_orc = form.has(Flag::Orc) && !form.is_any(&["Uruk-hai", "orc-captain"]);
    if common_orc || form.name.starts_with("gnom") {
        Strength::exceptional(50)
    } else if form.has(Flag::Elf) || !form.has(Flag::Strong) && !form.name.starts_with("dwarf") {
        Strength::plain(18)
    } else if form.has(Flag::Giant) && !form.has(Flag::Undead) {
        Strength::plain(19)
    } else {
        Strength::exceptional(100)
    }
}
