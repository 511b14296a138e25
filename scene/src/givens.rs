//! The shared givens: the few rules of the game that no page states, and that a scene cannot be read without.
//!
//! Unlike every other rule these stand once, so comparing the model with the engine cannot check them. Instead
//! `tests/givens.rs` puts each to the real game, by the function that its comment names.

use crate::{
    Branch, Flag, Harm, Hero, Intrinsic, Kind, Legs, Map, Place, Scene, Size, Special, Species, Square,
};

/// Sight, as in `clear_path` and `vision_recalc`.
impl Map {
    /// Whether one open square can be seen from another.
    ///
    /// No page says how the game sees past corners, so this answers only where any method would agree:
    /// the box between them has a wall right across, or has no rock but what is level with the viewer and off to the
    /// side. Otherwise it gives `None`.
    #[inline]
    pub fn line_of_sight(&self, from: Square, to: Square) -> Option<bool> {
        if self.is_one_room() || from.steps_to(to) <= 1 { Some(true) } else { self.look_across(from, to) }
    }

    fn look_across(&self, from: Square, to: Square) -> Option<bool> {
        if !self.contains(from) || !self.contains(to) {
            return Some(false);
        }
        let columns = (2 << from.x.max(to.x)) - (1 << from.x.min(to.x));
        let (wide, tall) = ((to.x - from.x).abs(), (to.y - from.y).abs());
        let own_column = if wide > tall { 1 << from.x } else { 0 };
        let (mut always_open, mut ever_open) = (columns, 0);
        for y in from.y.min(to.y)..=from.y.max(to.y) {
            let open = self.open_rows()[y as usize] & columns;
            let aside = if y == from.y && tall > wide { columns } else { own_column };
            if open == 0 {
                return Some(false);
            }
            (always_open, ever_open) = (always_open & (open | aside), ever_open | open);
        }
        if always_open == columns { Some(true) } else { (ever_open != columns).then_some(false) }
    }
}

/// What the hero is and has once the form is counted, as in `set_uasmon`.
impl Hero {
    fn form_is(&self, test: impl FnOnce(Species) -> bool) -> bool {
        self.form.is_some_and(test)
    }

    /// Whether the hero cannot see.
    pub fn is_blind(&self) -> bool {
        self.blind || self.form_is(|form| form.has(Flag::Eyeless))
    }

    /// Whether the hero staggers.
    pub fn is_stunned(&self) -> bool {
        self.stunned || self.form_is(|form| form.is_any(&["bat", "giant bat", "vampire bat", "stalker"]))
    }

    /// Whether the hero sees things. Forms that cause hallucination are immune to it.
    pub fn is_hallucinating(&self) -> bool {
        self.hallucinating && !self.form_is(|form| form.deals(Harm::Hallucination))
    }

    /// Whether the hero would levitate, if nothing held them down.
    pub fn floats(&self) -> bool {
        self.levitating || self.form_is(Species::floats)
    }

    /// Whether the hero has an intrinsic, of their own or from the form.
    pub fn has(&self, intrinsic: Intrinsic) -> bool {
        self.intrinsics.contains(intrinsic) || self.form_is(|form| form.confers(intrinsic))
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
            FreeAction | HalfPhysicalDamage | Conflict | Unchanging | Stealth => false,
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
        let human = 25 * (i32::from(self.strength.rank().min(18)) + self.constitution) + 50;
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
    pub fn is_burdened_by(&self, kinds: impl Iterator<Item = Kind>) -> bool {
        let (load, capacity) = (kinds.map(|kind| kind.facts().weight).sum::<i32>(), self.carrying_capacity());
        // The game counts a body with no capacity at all as overloaded by any item.
        load > capacity || load > 0 && capacity <= 1
    }
}

/// The hero's load, and the range in `dog_move`.
impl Scene {
    /// Whether the hero may be carrying more than they can bear.
    pub fn is_burdened(&self) -> bool {
        let leashes = self.monsters.values().filter(|pet| pet.leash.is_some()).map(|_| Kind::Leash);
        self.hero.is_burdened_by(self.hero.inventory().map(|item| item.kind).chain(leashes))
    }

    /// Whether a leashed pet may choose to step to a square. Only the limits ask this: the Leash page's own rule
    /// stands in the model and in the engine.
    pub fn leash_reaches(&self, square: Square) -> bool {
        square.squared_distance(self.hero.at) <= 4
    }
}
