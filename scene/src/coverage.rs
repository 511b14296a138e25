//! What is established for each partial ruleset. Any other scene is unsupported there.

use crate::Ruleset::*;
use crate::*;

/// One thing that the pages say of some partial rulesets, and the scenes for which their source was read.
pub struct Topic {
    /// Its name.
    pub name: &'static str,
    /// The rulesets that have it.
    pub rules: &'static [Ruleset],
    /// Those scenes, in words.
    pub extent: &'static str,
    /// Whether a step is one of them.
    pub admits: fn(&Scene, &Action) -> bool,
}

impl Topic {
    /// Every topic.
    pub const ALL: &[Self] = &[
        Self {
            name: "webs",
            rules: &[V3_6_0, V3_4_3],
            extent: "The hero or a monster steps into a web, or struggles in one",
            admits: in_a_web,
        },
        Self {
            name: "avoiding-webs",
            rules: &[V3_6_0, V3_4_3],
            extent: "Whether a monster with no leash keeps off a web",
            admits: |scene, action| {
                matches!(action, Action::AvoidsWeb { .. })
                    && is_calm(scene)
                    && scene.trap_at(action.aim(scene)).is_some_and(|trap| trap.kind == TrapKind::Web)
            },
        },
        Self {
            name: "trappers",
            rules: &[V3_4_3],
            extent: "A trapper, or a hero in its form, hides or is found, on a room's floor",
            admits: with_a_trapper,
        },
        Self {
            name: "collapse-trap",
            rules: &[SporkHack],
            extent: "A hero alone, or an unseen monster, steps on a falling-rocks trap",
            admits: |scene, action| {
                let trap = scene.trap_at(action.aim(scene)).filter(|trap| trap.kind == TrapKind::Collapse);
                let alone = scene.monsters.len() == usize::from(action.monster().is_some());
                let unseen = scene.monsters.values().all(|monster| {
                    monster.species.is_any(&["dog", "gnome"]) && !monster.peaceful && scene.hero.blind
                });
                matches!(action, Action::Move { .. })
                    && trap.is_some_and(|trap| !trap.yours)
                    && scene.traps.len() == 1
                    && alone
                    && unseen
                    && is_plain(scene)
            },
        },
        Self {
            name: "scroll-of-earth",
            rules: &[XNetHack],
            extent: "A hero alone reads it, in the Quest or the Dungeons of Doom",
            admits: |scene, action| matches!(action, Action::Read { .. }) && is_alone_and_hale(scene),
        },
        Self {
            name: "throwing-upward",
            rules: &[XNetHack],
            extent: "A hero alone throws a dagger, long sword, rock or leash, in the same places",
            admits: |scene, action| {
                let kinds = [Kind::Dagger, Kind::LongSword, Kind::Rock, Kind::Leash];
                let is_ordinary =
                    |item: &Item| kinds.contains(&item.kind) && item.is_plain() && !item.is_blessed();
                matches!(action, Action::Throw { item, .. } if is_ordinary(item) && scene.hero.carrying.contains(item))
                    && is_alone_and_hale(scene)
            },
        },
        Self {
            name: "ceiling-traps",
            rules: &[XNetHack],
            extent: "Whether a random trap is a falling rock or rust trap, outdoors or in the Dungeons of Doom",
            admits: |scene, action| {
                matches!(action, Action::RandomTrap { kind: Some(TrapKind::FallingRock | TrapKind::Rust) })
                    && is_alone_and_hale(scene)
                    && !scene.hero.holds(Kind::AmuletOfYendor)
            },
        },
        Self {
            name: "rope-golem",
            rules: &[XNetHack],
            extent: "How many leashes it leaves",
            admits: |_, action| matches!(action, Action::RopeGolemRemains {}),
        },
        Self {
            name: "starting-leashes",
            rules: &[SlashEm, SpliceHack, SlashThem],
            extent: "Which roles start with a leash",
            admits: |_, action| matches!(action, Action::StartingKit { .. }),
        },
        Self {
            name: "pet-stores",
            rules: &[SlashEm, SlashThem],
            extent: "Whether a pet store's item is a leash",
            admits: |_, action| matches!(action, Action::RandomItem { from: Stock::PetStore }),
        },
        Self {
            name: "upgrading",
            rules: &[SlashEm, SlashThem],
            extent: "A leash or a saddle is dipped in a potion of gain level",
            admits: |scene, action| {
                let dipped = match action {
                    Action::Dip { item } => {
                        matches!(item.kind, Kind::Leash | Kind::Saddle)
                            && item.is_plain()
                            && scene.hero.carrying.contains(item)
                    }
                    Action::DipLeash { pet } => scene.monsters[pet].leash.is_some(),
                    _ => false,
                };
                let potions = scene.hero.carrying.iter().filter(|item| item.kind == Kind::PotionOfGainLevel);
                dipped && potions.count() == 1 && is_plain(scene)
            },
        },
        Self {
            name: "minions",
            rules: &[SlashEm, SlashThem],
            extent: "An Archeologist puts a leash on a minion that is in view",
            admits: at_a_minion,
        },
    ];
}

impl Ruleset {
    /// The ruleset with this name, or with one that people also use for it.
    pub fn named(name: &str) -> Result<Self, String> {
        match name.trim() {
            "3.7" | "3.7.0" | "5" | "5.0.0" => Ok(V5_0),
            name if name.eq_ignore_ascii_case("slash'em") => Ok(SlashEm),
            name => name.parse(),
        }
    }

    /// What it has, if it is partial, and otherwise nothing.
    pub fn topics(self) -> impl Iterator<Item = &'static Topic> + Clone {
        Topic::ALL.iter().filter(move |topic| topic.rules.contains(&self))
    }

    /// Those that have all four pages.
    pub const COMPLETE: [Self; 2] = [V3_6_7, V5_0];

    /// Whether it is one of them.
    #[inline]
    pub fn is_complete(self) -> bool {
        Self::COMPLETE.contains(&self)
    }

    /// The release that was run or read, and where it is.
    pub fn release(self) -> &'static str {
        match self {
            V3_6_7 => "NetHack 3.6.7, in the PyPI package nle 1.3.0",
            V5_0 => "NetHack 5.0.0, commit 16ff59115 of nethackathon/nethackathon-nethack",
            V3_6_0 => "NetHack 3.6.0, commit 585e9f1b3 of nethackathon/nethackathon-nethack",
            V3_4_3 => "NetHack 3.4.3, commit ad815fc04 of Vanilla-NetHack/NetHack-3.4.3",
            SporkHack => "SporkHack 0.6.5, commit 8d6bc8e90 of NHTangles/sporkhack",
            XNetHack => "xNetHack 9.1, commit 3dd346ca0 of copperwater/xNetHack",
            SlashEm => "SLASH'EM 0.0.7E7F3, commit 4dc408659 of dirkz/slashem-iphone",
            SpliceHack => "SpliceHack 1.1.0, commit b29334720 of NullCGT/SpliceHack",
            SlashThem => "SlashTHEM 0.9.7, commit 587ee73b9 of Soviet5lo/SlashTHEM",
        }
    }
}

/// The species of our table that a god of this alignment may give for a sacrifice.
pub fn minions(alignment: Alignment) -> &'static [&'static str] {
    match alignment {
        Alignment::Lawful => &["tengu", "couatl", "white unicorn", "ki-rin", "Archon"],
        Alignment::Neutral => &[
            "gray unicorn",
            "air elemental",
            "fire elemental",
            "earth elemental",
            "water elemental",
            "djinni",
        ],
        Alignment::Chaotic => {
            &["gremlin", "black unicorn", "hell hound", "horned devil", "vrock", "pit fiend"]
        }
    }
}

/// An ordinary room in the Dungeons or the Quest, with nothing in it but floor and walls.
fn is_bare(scene: &Scene) -> bool {
    let place = scene.place;
    let plain = |at| scene.map.at(at) == Terrain::Floor || scene.map.at(at).is_rock();
    matches!(place.branch, Branch::Dungeons | Branch::Quest)
        && (place.special, place.room) == (None, Room::Ordinary)
        && scene.floor.is_empty()
        && scene.map.squares().all(plain)
}

/// A bare room in which nobody is muddled, held, asleep, named or leashed.
fn is_calm(scene: &Scene) -> bool {
    let hero = &scene.hero;
    let ordinary =
        |monster: &Monster| monster.leash.is_none() && monster.name.is_none() && !monster.is_helpless();
    !(hero.is_stunned() || hero.confused || hero.hallucinating)
        && hero.stuck_to.or(hero.engulfed_by).is_none()
        && scene.monsters.values().all(ordinary)
        && is_bare(scene)
}

/// A bare room, and a human hero with nothing unusual but health, blindness, a common helmet and a pack.
fn is_plain(scene: &Scene) -> bool {
    let Hero { at, role, alignment, hp, max_hp, ac, blind, fumbling, ref wearing, ref carrying, .. } =
        scene.hero;
    let (wearing, carrying) = (wearing.clone(), carrying.clone());
    let helmets = [Kind::OrcishHelm, Kind::DentedPot, Kind::Fedora].map(Item::new);
    let common = wearing.iter().all(|item| helmets.contains(item));
    common
        && scene.hero
            == Hero {
                at,
                role,
                alignment,
                hp,
                max_hp,
                ac,
                blind,
                fumbling,
                wearing,
                carrying,
                ..Hero::default()
            }
        && is_bare(scene)
}

fn is_alone_and_hale(scene: &Scene) -> bool {
    scene.monsters.is_empty()
        && scene.traps.is_empty()
        && (scene.hero.hp - 20) * 10 >= scene.hero.max_hp
        && is_plain(scene)
}

fn in_a_web(scene: &Scene, action: &Action) -> bool {
    let (hero, Action::Move { who, .. }) = (&scene.hero, action) else { return false };
    let held = who.map_or(hero.stuck_turns > 0, |key| scene.monsters[&key].trapped);
    let winged = scene.body().has(Flag::Flies);
    // These versions say nothing of flight on getting free, and anger a monster by other odds.
    let comes_aloft = who.is_none() && held && (hero.floats() || winged);
    let may_offend = scene.traps.iter().any(|trap| trap.yours)
        && scene.monsters.values().any(|monster| monster.peaceful && !monster.is_tame());
    (held || scene.trap_at(action.aim(scene)).is_some())
        && scene.traps.iter().all(|trap| trap.kind == TrapKind::Web)
        && !(comes_aloft || may_offend || hero.hidden)
        && scene.monsters.values().all(|monster| !monster.hidden)
        && is_calm(scene)
}

fn with_a_trapper(scene: &Scene, action: &Action) -> bool {
    let lurks = |key: Key| scene.monsters[&key].species.is("trapper");
    let concerns_one = match *action {
        Action::Hide { who: None } => scene.body().is("trapper"),
        Action::Hide { who: Some(key) } => lurks(key),
        Action::Move { who: Some(_), .. } => {
            scene.body().is("trapper") && scene.hero.hidden && action.aim(scene) == scene.hero.at
        }
        Action::Move { who: None, .. } => scene.monster_at(action.aim(scene)).is_some_and(lurks),
        _ => false,
    };
    let roomy =
        |center: Square| center.neighbours().iter().filter(|&&at| scene.map.at(at).is_open()).count() > 1;
    concerns_one
        && scene.monsters.len() <= 1
        && scene.traps.is_empty()
        && scene.hero.riding.is_none()
        && !scene.hero.levitating
        && roomy(scene.hero.at)
        && is_calm(scene)
}

fn at_a_minion(scene: &Scene, action: &Action) -> bool {
    let Action::Apply { item, toward: Some(_) } = action else { return false };
    let gift = scene.monster_at(action.aim(scene)).map(|key| &scene.monsters[&key]).is_some_and(|monster| {
        monster.minion
            && monster.species.is_any(minions(scene.hero.alignment))
            && !(monster.invisible || monster.leash.is_some())
    });
    gift && item.kind == Kind::Leash
        && scene.hero.role == Role::Archeologist
        && !scene.hero.blind
        && is_plain(scene)
}
