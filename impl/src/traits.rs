//! What each species does in each rule.
//!
//! None of this depends on the scene, so it is worked out once for the whole table, and a step never
//! compares a name.

use std::sync::OnceLock;

use scene::{Alignment, Flag, Harm, Limit, Method, Ruleset, Size, Sound, Species, Strength, Unsupported};

use crate::cell::Contents;
pub use crate::leash::traits::{Fit, LeashTraits};
pub use crate::touch::traits::{Round, Substance, Touch, TouchTraits};

/// What a web does to a body, before any strength is counted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InWeb {
    Caught,
    /// Caught, and loud about it.
    Roars,
    /// As a monster it tears through. A hero in this form goes by strength.
    Tears,
    Walks,
    Flows,
    Burns,
    Dissolves,
}

/// What comes of a web spun inside it.
#[derive(Clone, Copy)]
pub enum WebInside {
    Expels,
    Sweeps(&'static str),
    Absorbs,
}

/// How it hides.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hider {
    /// A piercer, point down.
    Piercer,
    /// A lurker, spread overhead.
    Lurker,
    Floor,
}

/// The verbs of its cries. Each is missing if it has no such cry.
#[derive(Clone, Copy, Default)]
pub struct Voice {
    pub growl: Option<&'static str>,
    pub yelp: Option<&'static str>,
    /// What a deaf hero sees of a yelp.
    pub flinch: Option<&'static str>,
    pub whimper: Option<&'static str>,
}

pub struct Traits {
    pub in_web: InWeb,
    /// The strength of a hero in this form if it is strong, and otherwise the most that they keep.
    pub form_strength: Strength,
    pub web_inside: WebInside,
    pub voice: Voice,
    pub leash: LeashTraits,
    pub touch: TouchTraits,
    /// Its verb for moving, unless it walks.
    pub gait: Option<&'static str>,
    pub living: bool,
    /// It comes back from death in one piece, having been made to blow up.
    pub bursts: bool,
    pub orthogonal: bool,
    /// It can go into rock, by phasing or by chewing.
    pub burrows: bool,
    /// Where it is put down follows rules of its own.
    pub limit_on_landing: Option<Unsupported>,
    /// The ground that does not hold it, elsewhere and on the Plane of Water.
    pub unsafe_terrain: [Contents; 2],
    pub hider: Option<Hider>,
    /// Falling rock goes through it.
    pub rock_passes_through: bool,
    pub loves_lava: bool,
    /// Water harms it or breeds it.
    pub limit_in_water: Option<Limit>,
    /// Its death brings more than its remains.
    pub limit_on_death: Option<Limit>,
    /// A hero in this form grows hungry.
    pub eats: bool,
    /// A hero in this form has a Charisma of at least 18.
    pub charms: bool,
    /// How many steps in a thousand end in a web, for each thing to hang it from.
    pub spins: i32,
    /// It is named after pits.
    pub pitiful: bool,
    pub too_big_for_holes: bool,
    pub flash_proof: bool,
    pub ghost: bool,
    pub hunts_shriekers: bool,
    /// What its death adds to the record of each alignment, if hostile and if not.
    pub record_for_kill: [[i32; 2]; 3],
}

pub fn of(species: Species) -> &'static Traits {
    static TABLES: [OnceLock<Vec<Traits>>; Ruleset::ALL.len()] =
        [const { OnceLock::new() }; Ruleset::ALL.len()];
    &TABLES[species.rules as usize].get_or_init(|| Species::all(species.rules).map(work_out).collect())
        [species.index]
}

fn work_out(species: Species) -> Traits {
    let (name, has) = (species.name.as_str(), |flag| species.has(flag));
    let aloft = has(Flag::Flies) || species.floats();
    let loves_lava = matches!(name, "salamander" | "fire elemental");
    Traits {
        in_web: in_web(species),
        form_strength: form_strength(species),
        web_inside: web_inside(species),
        voice: voice(species.sound),
        leash: LeashTraits::of(species),
        touch: TouchTraits::of(species),
        gait: [
            (species.floats(), "float"),
            (has(Flag::Flies), "fly"),
            (has(Flag::Slithy), "slither"),
            (has(Flag::Amorphous), "ooze"),
            (species.speed == 0, "wiggle"),
            (has(Flag::Limbless), "crawl"),
        ]
        .into_iter()
        .find_map(|(fits, verb)| fits.then_some(verb)),
        living: !has(Flag::Undead) && !"v'".contains(species.symbol) && name != "manes",
        bursts: species
            .attacks
            .iter()
            .any(|attack| matches!(attack.method, Method::Explode | Method::DeathBlast)),
        orthogonal: name == "grid bug",
        burrows: has(Flag::WallWalker) || has(Flag::Tunnels) && !has(Flag::NeedsPick),
        limit_on_landing: match (species.symbol, name) {
            (';', _) => Some(Limit::EelLanding.of(species)),
            (_, "long worm") => Some(Limit::LongWormLanding.into()),
            _ => None,
        },
        unsafe_terrain: [false, true].map(|submerged| {
            let clings = has(Flag::Clings) && !species.rules.differences().clingers_keep_off_liquid;
            Contents::ROCK
                | Contents::LAVA.unless(loves_lava || aloft && name != "floating eye")
                | Contents::WATER.unless(has(Flag::Swims) || (aloft || clings) && !submerged)
        }),
        hider: match (species.symbol, has(Flag::Flies)) {
            ('p', _) => Some(Hider::Piercer),
            ('t', true) => Some(Hider::Lurker),
            ('t', false) if species.rules.differences().trappers_hide_on_the_ceiling => Some(Hider::Lurker),
            ('t', false) => Some(Hider::Floor),
            _ => None,
        },
        rock_passes_through: has(Flag::Unsolid) || has(Flag::Amorphous) || has(Flag::WallWalker),
        loves_lava,
        limit_in_water: match name {
            "iron golem" => Some(Limit::IronGolemInWater),
            "gremlin" => Some(Limit::GremlinInWater),
            _ => None,
        },
        limit_on_death: match (species.symbol, name) {
            ('L', _) | (_, "Vlad the Impaler") => Some(Limit::BodyCrumbles),
            ('K', _) => Some(Limit::Newcomer),
            _ => species.attack(Method::DeathBlast).map(|_| Limit::BodyExplodes),
        },
        eats: has(Flag::Herbivore) || has(Flag::Carnivore) || has(Flag::Metallivore),
        charms: name.ends_with(" nymph") || name == "amorous demon",
        spins: match name {
            _ if !species.rules.differences().spiders_spin_as_they_go => 0,
            "cave spider" => 5,
            "giant spider" => 15,
            _ => 0,
        },
        pitiful: name.starts_with("pit "),
        too_big_for_holes: species.size > Size::Large || name == "wumpus",
        flash_proof: name == "gremlin" || species.deals(Harm::Blinding),
        ghost: name == "ghost",
        hunts_shriekers: name == "purple worm"
            || name == "baby purple worm" && species.rules.differences().baby_worms_hunt,
        record_for_kill: [Alignment::Chaotic, Alignment::Neutral, Alignment::Lawful]
            .map(|hero| record_for_kill(species, hero)),
    }
}

fn form_strength(species: Species) -> Strength {
    let (name, strong) = (species.name.as_str(), species.has(Flag::Strong));
    match name.split([' ', '-']).next() {
        _ if !species.rules.differences().forms_cap_strength => {
            if strong {
                Strength::exceptional(100)
            } else {
                Strength::plain(25)
            }
        }
        _ if name == "Uruk-hai" || name == "orc-captain" => Strength::exceptional(100),
        Some("gnome" | "gnomish") => Strength::exceptional(50),
        Some("dwarf") => Strength::exceptional(100),
        _ if species.has(Flag::Orc) => Strength::exceptional(50),
        _ if !strong || species.has(Flag::Elf) => Strength::plain(18),
        _ if species.has(Flag::Undead) || !species.has(Flag::Giant) => Strength::exceptional(100),
        _ => Strength::plain(19),
    }
}

fn in_web(species: Species) -> InWeb {
    let differs = species.rules.differences();
    let seeps = species.has(Flag::Amorphous) || species.has(Flag::Unsolid) || species.symbol == 'v';
    match (species.name.as_str(), species.symbol) {
        ("giant spider" | "cave spider", _) => InWeb::Walks,
        ("salamander" | "flaming sphere", _) if differs.only_fire_elementals_burn_webs => InWeb::Caught,
        ("gelatinous cube", _) if differs.cubes_dissolve_no_webs => InWeb::Caught,
        ("fire vortex", _) if differs.only_fire_elementals_burn_webs => InWeb::Flows,
        ("Norn" | "Orion", _) if differs.orion_and_norn_are_caught => InWeb::Caught,
        ("salamander" | "fire vortex" | "fire elemental" | "flaming sphere", _) => InWeb::Burns,
        ("gelatinous cube", _) => InWeb::Dissolves,
        _ if seeps && species.has(Flag::Acidic) => InWeb::Dissolves,
        _ if seeps => InWeb::Flows,
        ("owlbear" | "bugbear", _) => InWeb::Roars,
        ("balrog" | "baluchitherium" | "iron golem" | "jabberwock" | "kraken" | "mastodon", _) => {
            InWeb::Tears
        }
        ("purple worm" | "titanothere" | "Cyclops" | "Lord Surtur" | "Norn" | "Orion", _) | (_, 'H') => {
            InWeb::Tears
        }
        (name, 'D') if !name.starts_with("baby") => InWeb::Tears,
        _ => InWeb::Caught,
    }
}

fn web_inside(species: Species) -> WebInside {
    match species.symbol {
        _ if species.has(Flag::Animal) => WebInside::Expels,
        'v' if species.deals(Harm::Cold) => WebInside::Sweeps("freezes, shatters and "),
        'v' if species.deals(Harm::Fire) => WebInside::Sweeps("ignites and "),
        'v' if species.deals(Harm::Shock) => WebInside::Sweeps("fries and "),
        'v' | 'E' => WebInside::Sweeps(""),
        _ => WebInside::Absorbs,
    }
}

fn voice(sound: Sound) -> Voice {
    let verbs = match sound {
        Sound::Silent => ["", "", "", ""],
        Sound::Bark => ["growls", "yelps", "recoils", "whines"],
        Sound::Growl => ["growls", "yelps", "recoils", "whimpers"],
        Sound::Mew => ["hisses", "yowls", "arches", "whimpers"],
        Sound::Squeak => ["squeals", "squeals", "quivers", "squeals"],
        Sound::Roar => ["roars", "snarls", "bluffs", ""],
        Sound::Squawk => ["screeches", "screaks", "thrashes", ""],
        Sound::Wail => ["wails", "wails", "cringes", ""],
        Sound::Hiss => ["hisses", "", "", ""],
        Sound::Buzz => ["buzzes", "", "", ""],
        Sound::Neigh => ["neighs", "", "", ""],
        Sound::Moo => ["lows", "", "", ""],
        Sound::Groan => ["groans", "", "", ""],
        Sound::Bellow => ["bellows", "", "", ""],
        _ => ["screams", "", "", ""],
    };
    let [growl, yelp, flinch, whimper] = verbs.map(|verb| (!verb.is_empty()).then_some(verb));
    Voice { growl, yelp, flinch, whimper }
}

fn record_for_kill(species: Species, hero: Alignment) -> [i32; 2] {
    let (kindred, conviction) = (species.alignment.signum() == hero.sign(), species.alignment.abs());
    match (species.has(Flag::AlwaysPeaceful), species.has(Flag::AlwaysHostile), kindred) {
        _ if species.sound == Sound::Leader => [-20, -20],
        _ if species.alignment == i32::from(i8::MIN) => [20, 0],
        (true, _, _) => [3 * conviction.max(5), -3 * conviction.max(5)],
        (_, true, true) => [0, 0],
        (_, true, false) => [conviction.max(5); 2],
        (_, _, true) => [conviction.max(3), -3 * conviction.max(3)],
        (_, _, false) => [conviction; 2],
    }
}
