//! Scenes for the Touch attack page.

use scene::*;

use crate::generate::parts::*;
use crate::generate::{Opening, Pick, Twist};
use crate::pages::leash::scenes::ON_A_LEASH;

fn touches(species: Species) -> bool {
    species.attack(Method::Touch).is_some()
}

species_list!(TOUCHERS = |species| touches(species) && species.sound != Sound::Rider);
species_list!(RIDERS = |species| species.sound == Sound::Rider);
species_list!(TOUCHING_FORMS = |species| touches(species) && species.is_form());
species_list!(
    SPENT_ENGULFERS = ["ochre jelly", "ice vortex", "energy vortex", "steam vortex", "fire vortex"]
);
species_list!(
    /// Monsters whose death and shape are within the pages.
    TARGETS =
        |species| !species.has(Flag::Unique) && species.sound != Sound::Guardian && species.symbol != 'l'
);
species_list!(ELEMENTAL = ["energy vortex", "fire vortex", "ice vortex", "salamander", "lich", "demilich"]);
species_list!(PASSIVE = |species| species.attack(Method::Passive).is_some());
species_list!(
    PECULIAR = [
        "iron golem",
        "flesh golem",
        "paper golem",
        "straw golem",
        "glass golem",
        "clay golem",
        "shade",
        "ghost",
        "salamander",
        "water elemental",
        "gas spore",
        "human zombie",
        "vampire",
        "imp",
        "Angel",
        "high priest",
        "owlbear",
        "red dragon",
        "dwarf",
        "newt",
        "human",
        "wraith",
    ]
);

impl Pick {
    /// Mostly a body that some touch treats in a way of its own.
    fn victim(&mut self) -> Species {
        let list = self.of([&*PECULIAR, &*TARGETS, &*PECULIAR, &*TARGETS, &*PASSIVE]);
        self.of(list)
    }

    /// A round of two touches has the square of the paths, so those who make one get a second draw.
    fn toucher(&mut self, list: &[Species]) -> Species {
        let touches_once = |species: &Species| {
            species.attacks.iter().filter(|attack| attack.method == Method::Touch).count() < 2
        };
        let draws = [self.of(list), self.of(list)];
        draws.into_iter().find(touches_once).unwrap_or(draws[0])
    }

    fn armour(&mut self) -> Item {
        let kinds: Vec<Kind> = Kind::FIRST
            .iter()
            .copied()
            .filter(|kind| kind.slot().is_some_and(|slot| slot < Slot::Amulet))
            .collect();
        let mut item = Item::new(self.of(kinds));
        let (iron, on_body) = (
            item.kind.facts(Ruleset::V5_0).material == Material::Iron,
            matches!(item.kind.slot(), Some(Slot::Suit | Slot::Cloak)),
        );
        match self.below(10) {
            4 | 5 => item.greased = true,
            6 if iron => item.rust = self.of([1, 2, 3]),
            7 if iron => (item.proof, item.corrosion) = self.of([(true, 0), (false, 2), (false, 3)]),
            // Off the body, a blessing sends the game round a loop that has no last path.
            8 if on_body || self.one_in(20) => item.beatitude = Beatitude::Blessed,
            9 => (item.beatitude, item.greased) = (Beatitude::Cursed, self.one_in(2)),
            _ => {}
        }
        item
    }

    fn blade(&mut self) -> Item {
        Item { rust: self.of([0, 0, 1, 3]), ..Item::new(self.of([Kind::LongSword, Kind::Dagger])) }
    }
}

const WARDROBE: &[Twist] = &[|case, pick| put_on(&mut case.scene, pick.armour())];

const OUTFIT: &[Twist] = &[
    on_monster!(|monster, pick| if monster.species.can_wield() {
        monster.wearing.push(pick.armour());
    }),
    on_monster!(|monster, pick| monster.wielding = monster.species.can_wield().then(|| pick.blade())),
];

const RESISTANCES: &[Twist] =
    &[|case, pick| case.scene.hero.intrinsics.extend([pick.of(Intrinsic::FIRST), pick.of(Intrinsic::FIRST)])];

const AILING: &[Twist] = &[
    |case, _| case.scene.hero.fast = true,
    |case, pick| case.scene.hero.frozen_turns = pick.between(1, 5),
    |case, _| case.scene.hero.sliming = true,
    |case, _| case.scene.hero.stoning = true,
    |case, _| stick_in_web(&mut case.scene, 3),
    |case, pick| case.scene.hero.hp = pick.between(1, 12),
    |case, pick| {
        (case.scene.hero.hp, case.scene.hero.max_hp) = pick.of([(9, 9), (12, 12), (14, 17), (5, 30)])
    },
    |case, pick| case.scene.hero.ac = pick.of([0, -1, -3, 5, -6]),
];

/// Things that an element can destroy, and a toucher strong enough to get at them.
const PACK: &[Twist] = &[|case, pick| {
    use Kind::*;
    for _ in 0..pick.between(1, 2) {
        let item = Item::new(pick.of([
            PotionOfLevitation,
            PotionOfGainLevel,
            ScrollOfEarth,
            WandOfFire,
            SilverRing,
        ]));
        let list = &mut case.scene.hero;
        if item.kind == SilverRing && pick.one_in(2) {
            list.wearing.push(item)
        } else {
            list.carrying.push(item)
        }
    }
    // The damage would multiply the paths.
    if !pick.one_in(4) {
        let elements = [Intrinsic::FireResistance, Intrinsic::ColdResistance, Intrinsic::ShockResistance];
        case.scene.hero.intrinsics.extend(elements);
    }
}];

const OMENS: &[Twist] = &[
    |case, _| case.scene.place.midnight = true,
    |case, _| case.scene.place.new_moon = true,
    |case, pick| {
        case.scene.place.new_moon = !pick.one_in(4);
        carry(&mut case.scene, Item::new(Kind::LizardCorpse));
    },
];

const CONDITION: &[Twist] = &[
    on_monster!(|monster, _| monster.cancelled = true),
    on_monster!(|monster, _| monster.blind = true),
    on_monster!(|monster, _| monster.grace_turns = 1),
    on_monster!(|monster, pick| (monster.hp, monster.max_hp) = pick.of([(4, 4), (8, 8), (2, 13), (60, 60)])),
    on_monster!(|monster, pick| monster.hp = pick.between(1, 8)),
    on_monster!(|monster, pick| monster.level = pick.between(0, 12)),
    on_monster!(|monster, pick| monster.speed = pick.of(Speed::ALL)),
    on_monster!(|monster, pick| (monster.stunned, monster.confused) = pick.of([(true, false), (false, true)])),
];

fn target(case: &mut Case) -> &mut Monster {
    case.scene.monsters.get_mut(&'a').expect("each opening has a target")
}

const TARGET: &[Twist] = &[
    |case, _| target(case).asleep = true,
    |case, _| target(case).frozen_turns = 5,
    |case, _| (target(case).peaceful, target(case).eating) = (true, true),
    |case, pick| {
        *target(case) =
            Monster { leash: pick.one_in(2).then_some(Beatitude::Uncursed), ..target(case).clone().tamed(3) }
    },
    |case, pick| {
        if target(case).species.symbol != 'V' && pick.one_in(2) {
            target(case).wearing.push(Item::new(Kind::AmuletOfLifeSaving));
            target(case).hp = 2;
        }
    },
];

const GRIP: &[Twist] = &[|case, pick| {
    let toucher =
        case.actions[0].monster().map_or(case.scene.body(), |key| case.scene.monsters[&key].species);
    if !toucher.deals(Harm::Wrap) && !toucher.deals(Harm::Sticking) {
        return;
    }
    case.scene.hero.stuck_to = Some('a');
    let at = if case.actions[0].is_by_hero() { CENTER } else { target(case).at };
    if pick.one_in(2) && case.scene.hero.form.is_none_or(|form| at != CENTER || form.has(Flag::Swims)) {
        lay(&mut case.scene, at, Terrain::Water);
    }
}];

const HANDS: &[Twist] = &[
    |case, pick| {
        put_on(
            &mut case.scene,
            Item::new(Kind::LeatherGloves).with(pick.of([Beatitude::Blessed, Beatitude::Uncursed])),
        )
    },
    |case, pick| {
        case.scene.hero.wearing.extend(vec![Item::new(Kind::SilverRing); pick.between(1, 2) as usize])
    },
    |case, pick| case.scene.hero.wielding = Some(pick.blade()),
];

const MOUNTED: &[Twist] = &[|case, pick| mount(&mut case.scene, pick.of(&*STEEDS))];

const MISLED: &[Twist] = &[
    |case, _| (target(case).blind, target(case).misled) = (true, true),
    |case, _| {
        case.scene.hero.intrinsics.insert(Intrinsic::Invisibility);
        target(case).misled = !target(case).species.has(Flag::SeesInvisible);
    },
];

fn toucher(species: Species, at: Square) -> Monster {
    Monster { grace_turns: i32::from(!touches(species)), ..Monster::new(species, at) }
}

fn on_hero(species: Species, form: Option<Species>, toward: Direction) -> Case {
    let mut scene = room();
    form.into_iter().filter(|form| form.is_form()).for_each(|form| take_form(&mut scene, form));
    let who = Some(add_monster(&mut scene, toucher(species, CENTER.toward(toward))));
    Case::new(scene, Action::Touch { who, toward: None })
}

fn between(species: Species, victim: Species, at: Square, toward: Direction) -> Case {
    let mut scene = room();
    add_monster(&mut scene, Monster::new(victim, at.toward(toward)));
    let who = Some(add_monster(&mut scene, toucher(species, at)));
    Case::new(scene, Action::Touch { who, toward: Some(toward) })
}

fn by_hero(form: Species, victim: Species, toward: Direction) -> Case {
    let mut scene = room();
    take_form(&mut scene, form);
    add_monster(&mut scene, Monster::new(victim, CENTER.toward(toward)));
    Case::new(scene, Action::Touch { who: None, toward: Some(toward) })
}

fn any_toucher(pick: &mut Pick) -> Species {
    if pick.one_in(6) { pick.of(&*SPENT_ENGULFERS) } else { pick.toucher(&TOUCHERS) }
}

pub const OPENINGS: &[Opening] = &[
    Opening {
        weight: 150,
        set_up: |pick| on_hero(any_toucher(pick), pick.one_in(3).then(|| pick.victim()), pick.compass()),
        twists: &[
            MOUNTED,
            WARDROBE,
            WARDROBE,
            RESISTANCES,
            AILING,
            AILING,
            PACK,
            &[FRAILTY[3]],
            OMENS,
            CONDITION,
            OUTFIT,
            GRIP,
            MISLED,
            SENSES,
            NAMES,
            CHARACTER,
            ON_A_LEASH,
        ],
    },
    // Two touches of 8d8 are thousands of paths, so the Riders are drawn seldom.
    Opening {
        weight: 2,
        set_up: |pick| {
            let mut case = on_hero(pick.of(&*RIDERS), pick.one_in(4).then(|| pick.victim()), pick.compass());
            // A hero who cannot survive the first touch spares the second.
            (case.scene.hero.hp, case.scene.hero.level) = (pick.of([8, 12, 16, 20]), pick.of([1, 4, 10, 20]));
            case.scene.hero.max_hp = pick.of([100, 100, 20, 40]);
            case.scene.hero.sick = pick.one_in(3);
            case
        },
        twists: &[RESISTANCES, SENSES, &[FRAILTY[3]]],
    },
    Opening {
        weight: 8,
        set_up: |pick| {
            let mut case = on_hero(pick.of(&*ELEMENTAL), None, pick.compass());
            PACK[0](&mut case, pick);
            case
        },
        twists: &[FRAILTY, HANDS, SENSES, CONDITION],
    },
    Opening {
        weight: 120,
        set_up: |pick| {
            let species = if pick.one_in(100) { pick.of(&*RIDERS) } else { any_toucher(pick) };
            between(species, pick.victim(), pick.near(CENTER, 2, 5), pick.compass())
        },
        twists: &[CONDITION, CONDITION, OUTFIT, OUTFIT, TARGET, SENSES, NAMES, PARTITION],
    },
    Opening {
        weight: 120,
        set_up: |pick| by_hero(pick.toucher(&TOUCHING_FORMS), pick.victim(), pick.compass()),
        twists: &[
            CONDITION,
            OUTFIT,
            TARGET,
            HANDS,
            HANDS,
            MOUNTED,
            WARDROBE,
            RESISTANCES,
            GRIP,
            SENSES,
            NAMES,
            CHARACTER,
            &[AILING[4], AILING[5], FRAILTY[3]],
        ],
    },
];

/// Each toucher on the hero, and on each kind of body that answers back or is a case apart.
pub fn sweep() -> Vec<Case> {
    let (east, mut cases) = (Direction::East, Vec::new());
    for &species in TOUCHERS.iter().chain(&*SPENT_ENGULFERS) {
        cases.push(on_hero(species, None, east));
        for &victim in PASSIVE.iter().chain(&*PECULIAR) {
            cases.extend([
                on_hero(species, Some(victim), east),
                between(species, victim, offset(CENTER, 2, 0), east),
            ]);
            cases.extend(TOUCHING_FORMS.contains(&species).then(|| by_hero(species, victim, east)));
        }
    }
    // Some forms sense their prey, which shows in what a fight's victim is called.
    for (form, prey) in [
        ("purple worm", "shrieker"),
        ("baby purple worm", "shrieker"),
        ("vampire", "human"),
        ("vampire", "elf"),
    ] {
        let mut case = between(species("ghost"), species(prey), offset(CENTER, 2, 0), east);
        take_form(&mut case.scene, species(form));
        target(&mut case).invisible = true;
        cases.push(case);
    }
    cases
}
