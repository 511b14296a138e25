//! The pieces that every page's scenes are built from.

use std::sync::LazyLock;

use scene::*;

use super::{Pick, Twist};

/// The hero starts here, with six squares of floor before the nearest wall.
pub const CENTER: Square = Square::new(9, 7);

pub fn room() -> Scene {
    static MAP: LazyLock<Map> = LazyLock::new(|| Map::room(17, 13));
    Scene::new(MAP.clone(), CENTER)
}

pub fn species(name: &str) -> Species {
    name.parse().expect("the generators name real species")
}

/// Each name once, from the oldest ruleset in which it is wanted.
pub fn every_species(wanted: impl Fn(Species) -> bool) -> Vec<Species> {
    let mut names = std::collections::BTreeSet::new();
    let all = Ruleset::COMPLETE.into_iter().flat_map(Species::all);
    all.filter(|&species| species.is_monster() && wanted(species) && names.insert(&species.facts().name))
        .collect()
}

/// Declares a list of species that is worked out once.
macro_rules! species_list {
    ($name:ident = [$($species:literal),+ $(,)?]) => {
        pub static $name: std::sync::LazyLock<Vec<Species>> = std::sync::LazyLock::new(|| vec![$(species($species)),+]);
    };
    ($(#[$doc:meta])* $name:ident = $wanted:expr) => {
        $(#[$doc])*
        pub static $name: std::sync::LazyLock<Vec<Species>> = std::sync::LazyLock::new(|| every_species($wanted));
    };
}
pub(crate) use species_list;

species_list!(ANY = |_| true);
species_list!(FORMS = Species::is_form);
species_list!(STEEDS = Species::is_steed);
species_list!(ENGULFERS = |species| species.attack(Method::Engulf).is_some());
species_list!(
    FAMILIAR = ["little dog", "kitten", "pony", "jackal", "sewer rat", "gnome", "clay golem", "owlbear"]
);

/// The quest's people cannot be tamed.
pub fn can_be_pet(species: Species) -> bool {
    !matches!(species.sound, Sound::Leader | Sound::Nemesis | Sound::Guardian)
}

pub fn offset(from: Square, x: i32, y: i32) -> Square {
    Square::new(from.x + x as i8, from.y + y as i8)
}

impl Pick {
    pub fn compass(&mut self) -> Direction {
        Direction::COMPASS[(self.below(8) + 4) % 8]
    }

    /// Half the time at an edge of the Web page's table.
    pub fn strength(&mut self) -> Strength {
        match self.below(4) {
            0 | 1 => Strength::plain(self.between(3, 19) as u8),
            2 => Strength::exceptional(self.of([50, 51, 49, 1, 100])),
            _ => Strength::all().nth(self.below(123)).expect("there are 123"),
        }
    }

    /// A square exactly this many steps from another.
    pub fn at_distance(&mut self, from: Square, steps: i32) -> Square {
        let (along, side) = (self.between(-steps, steps), self.of([-steps, steps]));
        if self.one_in(3) { offset(from, along, side) } else { offset(from, side, along) }
    }

    pub fn near(&mut self, from: Square, fewest: i32, most: i32) -> Square {
        let steps = self.between(fewest, most);
        self.at_distance(from, steps)
    }

    /// A species from a list, or a third of the time a familiar one.
    pub fn mostly(&mut self, list: &[Species]) -> Species {
        if self.below(3) == 0 { self.of(&*FAMILIAR) } else { self.of(list) }
    }

    pub fn beatitude(&mut self) -> Beatitude {
        self.of([
            Beatitude::Uncursed,
            Beatitude::Cursed,
            Beatitude::Cursed,
            Beatitude::Uncursed,
            Beatitude::Blessed,
        ])
    }

    pub fn pet(&mut self, species: Species, at: Square) -> Monster {
        let tameness = self.of([10, 1, 2, 3, 5, 20]);
        Monster::new(species, at).tamed(tameness)
    }
}

pub fn add_monster(scene: &mut Scene, monster: Monster) -> Key {
    let key = ('a'..='z').find(|key| !scene.monsters.contains_key(key)).expect("no scene has 26");
    scene.monsters.insert(key, monster);
    key
}

pub fn add_trap(scene: &mut Scene, kind: TrapKind, at: Square) -> &mut Trap {
    scene.traps.push(Trap::new(kind, at));
    scene.traps.last_mut().expect("it was just added")
}

pub fn mount(scene: &mut Scene, species: Species) {
    let steed = Monster::new(species, scene.hero.at).tamed(10);
    scene.hero.riding = Some(add_monster(scene, steed));
}

pub fn stick_in_web(scene: &mut Scene, turns: i32) {
    let at = scene.hero.at;
    add_trap(scene, TrapKind::Web, at).seen = true;
    scene.hero.stuck_turns = turns;
}

/// Changes the form, and the armour class with it.
pub fn take_form(scene: &mut Scene, form: Species) {
    scene.hero.form = Some(form);
    scene.hero.ac = scene.hero.natural_ac();
}

pub fn put_on(scene: &mut Scene, item: Item) {
    scene.hero.wearing.push(item);
    scene.hero.ac -= item.protection();
}

pub fn lay(scene: &mut Scene, at: Square, terrain: Terrain) {
    scene.map = scene.map.with(at, terrain);
}

/// Gives the hero an item, and gives it back for the action.
pub fn carry(scene: &mut Scene, item: Item) -> Item {
    scene.hero.carrying.push(item);
    item
}

/// Whether a move in this scene could run the hero into a monster, which is on no page.
fn may_blunder(case: &Case) -> bool {
    let (scene, hero) = (&case.scene, &case.scene.hero);
    let crowded =
        scene.present().any(|(key, monster)| hero.riding != Some(key) && monster.at.steps_to(hero.at) == 1);
    let hazards = scene.traps.iter().any(|trap| trap.kind != TrapKind::Web && trap.at.steps_to(hero.at) == 1);
    (crowded || hazards) && matches!(case.actions[0], Action::Move { who: None, .. })
}

pub fn some_monster<'a>(case: &'a mut Case, pick: &mut Pick) -> Option<&'a mut Monster> {
    let index = pick.below(case.scene.monsters.len().max(1));
    case.scene.monsters.values_mut().nth(index)
}

/// Changes one of the scene's monsters, if it has any.
macro_rules! on_monster {
    (|$monster:ident, $pick:tt| $change:expr) => {
        |case, pick| {
            if let Some($monster) = some_monster(case, pick) {
                let $pick = pick;
                $change;
            }
        }
    };
}
pub(crate) use on_monster;

pub const SENSES: &[Twist] = &[
    |case, _| case.scene.hero.blind = true,
    |case, _| case.scene.hero.deaf = true,
    |case, pick| {
        case.scene.hero.intrinsics.insert(Intrinsic::Telepathy);
        case.scene.hero.blind = !pick.one_in(4);
    },
    |case, _| _ = case.scene.hero.intrinsics.insert(Intrinsic::SeeInvisible),
    on_monster!(|monster, _| monster.invisible = true),
];

pub const MUDDLE: &[Twist] = &[
    |case, _| case.scene.hero.fumbling = true,
    |case, _| case.scene.hero.confused = !may_blunder(case),
    |case, _| case.scene.hero.stunned = !may_blunder(case),
    |case, _| case.scene.hero.hallucinating = case.scene.monsters.is_empty(),
    // A blind hero names no monster, and a silent one makes no random noise.
    |case, _| {
        let hero = &mut case.scene.hero;
        if hero.riding.is_none()
            && hero.intrinsics.is_empty()
            && case.scene.monsters.values().all(|monster| monster.species.sound == Sound::Silent)
        {
            (hero.blind, hero.hallucinating) = (true, true);
        }
    },
];

pub const CHARACTER: &[Twist] = &[
    |case, pick| {
        case.scene.hero.luck = pick.of([1, 2, -1, -2, 4, 5, -4, -5, 7, 8, -8, -9, -10, 10, 11, 13, -11, -13])
    },
    |case, pick| case.scene.hero.alignment = pick.of([Alignment::Lawful, Alignment::Chaotic]),
    |case, pick| case.scene.hero.role = pick.of(Role::VANILLA),
    |case, pick| case.scene.hero.level = pick.between(2, 30),
    |case, pick| case.scene.hero.record = pick.of([10, -9, -10, -11, 40]),
    |case, pick| case.scene.hero.strength = pick.strength(),
    |case, pick| {
        let hero = &mut case.scene.hero;
        (hero.charisma, hero.dexterity) = (pick.between(3, 25), pick.between(3, 25));
        hero.constitution = pick.of([15, 16, 3, 4, 7, 12, 25]);
    },
];

/// Heroes who are one blow from death, or from the warning that comes at a tenth.
pub const FRAILTY: &[Twist] = &[
    |case, pick| case.scene.hero.hp = pick.between(1, 24),
    |case, pick| {
        case.scene.hero.hp = pick.between(2, 22);
        case.scene.hero.role = pick.of([Role::Valkyrie, Role::Wizard]);
        let powers = [
            Intrinsic::FireResistance,
            Intrinsic::ColdResistance,
            Intrinsic::ShockResistance,
            pick.of([Intrinsic::SeeInvisible, Intrinsic::Stealth]),
        ];
        case.scene.hero.intrinsics.extend(powers.into_iter().filter(|_| !pick.one_in(4)));
        case.scene.hero.fast = pick.one_in(2);
    },
    |case, _| _ = case.scene.hero.intrinsics.insert(Intrinsic::HalfPhysicalDamage),
    |case, pick| {
        let hero = &mut case.scene.hero;
        hero.wearing.push(Item::new(Kind::AmuletOfLifeSaving));
        (hero.hp, hero.max_hp) = (pick.between(1, 6), pick.of([100, 6, 11, 200]));
        hero.nutrition = pick.of([900, 499, 500]);
    },
];

pub const NAMES: &[Twist] = &[
    on_monster!(|monster, pick| monster.name = Some(pick.of(["Idefix", "Sirius", "rex", "It"]).to_owned())),
    on_monster!(|monster, _| monster.female = !monster.species.has(Flag::Male)),
    on_monster!(|monster, _| monster.saddled = monster.species.is_steed()),
];

/// Monsters that may hear what happens.
pub const SLEEPERS: &[Twist] = &[|case, pick| {
    let center = some_monster(case, pick).map_or(CENTER, |monster| monster.at);
    let at = pick.near(center, 1, 9);
    let busy = at.steps_to(CENTER) <= 1
        || case.scene.trap_at(at).is_some()
        || case.actions[0].monster().is_some() && at.steps_to(center) == 1;
    if !busy {
        add_monster(&mut case.scene, Monster { asleep: true, ..Monster::new(pick.of(&*FAMILIAR), at) });
    }
}];

/// A wall from top to bottom, a few squares to one side of the hero.
pub const PARTITION: &[Twist] = &[|case, pick| {
    let (map, column) = (&case.scene.map, CENTER.x + pick.of([-2, 2, -3, 3]));
    let aimed_at = case.actions[0]
        .monster()
        .zip(case.actions[0].direction())
        .map(|(key, toward)| case.scene.monsters[&key].at.toward(toward));
    if aimed_at.is_none_or(|at| at.x != column) {
        case.scene.map = Map::new(map.width(), map.height(), |at| {
            if at.x == column && map.at(at).is_open() { Terrain::SideWall } else { map.at(at) }
        });
    }
}];

/// Does the first action again, a few times.
pub const REPEAT: &[Twist] =
    &[|case, pick| case.actions = vec![case.actions[0]; pick.between(2, 4) as usize]];

pub fn some_place(pick: &mut Pick) -> Place {
    let branch = if pick.one_in(2) { pick.of(Branch::ALL) } else { Branch::Dungeons };
    let levels = branch.extent().1;
    let level = if pick.one_in(2) {
        pick.of([1, levels, 2.min(levels), (levels - 1).max(1)])
    } else {
        pick.between(1, levels)
    };
    let special = match (branch, level) {
        (Branch::Dungeons, 15..=18) if pick.one_in(2) => Some(Special::Rogue),
        (Branch::Gehennom, 11..=16) if pick.one_in(2) => Some(Special::WizardsTower),
        _ => None,
    };
    Place { branch, level, special, ..Place::default() }
}

/// The hero knows of every trap.
pub const SEEN: &[Twist] = &[|case, _| case.scene.traps.iter_mut().for_each(|trap| trap.seen = true)];
