//! The game's own constant for each of our words.

use scene::{
    Class, Flag, Harm, Intrinsic, Legs, Material, Method, Power, Room, Size, Slot, Sound, Terrain, TrapKind,
};

use super::memory::Place;

/// A function from one of our enums to the game's constant. With a `?`, a build may lack any of them.
macro_rules! codes {
    ($function:ident($of:ident)? { $($word:ident: $name:ident,)+ }) => {
        pub fn $function(word: $of) -> Option<i64> {
            $(if word == $of::$word { return constant!($name?); })+
            None
        }
    };
    ($function:ident($of:ident) { $($($word:ident)|+: $name:ident,)+ }) => {
        pub fn $function(word: $of) -> i64 {
            match word { $($($of::$word)|+ => constant!($name),)+ }
        }
    };
}

codes!(terrain(Terrain) {
    Stone: STONE, SideWall: VWALL, Wall: HWALL, Water: POOL, Lava: LAVAPOOL, Corridor: CORR, Floor: ROOM,
    Upstairs | Downstairs: STAIRS, Fountain: FOUNTAIN, Throne: THRONE, Air: AIR, ClosedDoor | OpenDoor: DOOR,
});

/// The state of a door, which the game keeps in its square's flags.
pub fn door(terrain: Terrain) -> i64 {
    if terrain == Terrain::ClosedDoor { constant!(D_CLOSED) } else { constant!(D_ISOPEN) }
}

codes!(room(Room) { Ordinary: OROOM, Vault: VAULT, Temple: TEMPLE, Shop: SHOPBASE, });

codes!(slot(Slot) {
    Suit: W_ARM, Cloak: W_ARMC, Helmet: W_ARMH, Shield: W_ARMS, Gloves: W_ARMG, Boots: W_ARMF, Shirt: W_ARMU,
    Amulet: W_AMUL, Ring: W_RINGL, Eyes: W_TOOL,
});

codes!(intrinsic(Intrinsic) {
    FireResistance: FIRE_RES, ColdResistance: COLD_RES, ShockResistance: SHOCK_RES, AcidResistance: ACID_RES,
    StoningResistance: STONE_RES, DrainResistance: DRAIN_RES, SicknessResistance: SICK_RES, MagicResistance: ANTIMAGIC,
    SeeInvisible: SEE_INVIS, Telepathy: TELEPAT, Invisibility: INVIS, Conflict: CONFLICT,
    MagicalBreathing: MAGICAL_BREATHING, HalfPhysicalDamage: HALF_PHDAM, Unchanging: UNCHANGING, FreeAction: FREE_ACTION,
    Stealth: STEALTH, TeleportControl: TELEPORT_CONTROL, PoisonResistance: POISON_RES, SleepResistance: SLEEP_RES,
    DisintegrationResistance: DISINT_RES, Teleportitis: TELEPORT, Regeneration: REGENERATION, Hunger: HUNGER,
    Protection: PROTECTION,
});

codes!(power(Power)? {
    Levitation: LEVITATION, Flight: FLYING, Fumbling: FUMBLING, Speed: FAST, Reflection: REFLECTING,
    Displacement: DISPLACED, SlowDigestion: SLOW_DIGESTION, SustainAbility: FIXED_ABIL, WaterWalking: WWALKING,
    Aggravation: AGGRAVATE_MONSTER, HallucinationResistance: HALLUC_RES, Strangling: STRANGLED,
    WarningOfOrcs: WARN_OF_MON, WarningOfElves: WARN_OF_MON, Warning: WARNING,
});

codes!(class(Class) {
    Weapon: WEAPON_CLASS, Armour: ARMOR_CLASS, Ring: RING_CLASS, Amulet: AMULET_CLASS, Tool: TOOL_CLASS, Food: FOOD_CLASS,
    Potion: POTION_CLASS, Scroll: SCROLL_CLASS, Spellbook: SPBOOK_CLASS, Wand: WAND_CLASS, Coin: COIN_CLASS, Gem: GEM_CLASS,
    Rock: ROCK_CLASS, Ball: BALL_CLASS, Chain: CHAIN_CLASS, Venom: VENOM_CLASS,
});

pub fn legs(legs: Legs) -> i64 {
    match legs {
        Legs::Right => constant!(RIGHT_SIDE),
        Legs::Left => constant!(LEFT_SIDE),
        Legs::Both => constant!(RIGHT_SIDE) | constant!(LEFT_SIDE),
    }
}

codes!(named_as_trap(TrapKind)? {
    Arrow: ARROW_TRAP, Dart: DART_TRAP, FallingRock: ROCKTRAP, SqueakyBoard: SQKY_BOARD, Bear: BEAR_TRAP,
    LandMine: LANDMINE, RollingBoulder: ROLLING_BOULDER_TRAP, SleepingGas: SLP_GAS_TRAP, Rust: RUST_TRAP,
    Fire: FIRE_TRAP, Pit: PIT, SpikedPit: SPIKED_PIT, Hole: HOLE, TrapDoor: TRAPDOOR, Teleporter: TELEP_TRAP,
    LevelTeleporter: LEVEL_TELEP, Portal: MAGIC_PORTAL, Web: WEB, Statue: STATUE_TRAP, Magic: MAGIC_TRAP,
    AntiMagic: ANTI_MAGIC, Polymorph: POLY_TRAP, VibratingSquare: VIBRATING_SQUARE,
});

codes!(size(Size)? {
    Tiny: MZ_TINY, Small: MZ_SMALL, Medium: MZ_MEDIUM, Large: MZ_LARGE, Huge: MZ_HUGE, Gigantic: MZ_GIGANTIC,
});

codes!(material(Material)? {
    Veggy: VEGGY, Flesh: FLESH, Paper: PAPER, Cloth: CLOTH, Leather: LEATHER, Wood: WOOD, Iron: IRON, Metal: METAL,
    Copper: COPPER, Silver: SILVER, Mithril: MITHRIL, Plastic: PLASTIC, Glass: GLASS, Mineral: MINERAL,
    Liquid: LIQUID, Wax: WAX, Bone: BONE, DragonHide: DRAGON_HIDE, Gold: GOLD, Platinum: PLATINUM, Gemstone: GEMSTONE,
});

codes!(sound(Sound)? {
    Silent: MS_SILENT, Bark: MS_BARK, Mew: MS_MEW, Roar: MS_ROAR, Growl: MS_GROWL, Squeak: MS_SQEEK, Squawk: MS_SQAWK,
    Hiss: MS_HISS, Buzz: MS_BUZZ, Grunt: MS_GRUNT, Neigh: MS_NEIGH, Wail: MS_WAIL, Gurgle: MS_GURGLE,
    Burble: MS_BURBLE, Shriek: MS_SHRIEK, Bones: MS_BONES, Laugh: MS_LAUGH, Mumble: MS_MUMBLE, Imitate: MS_IMITATE,
    Humanoid: MS_HUMANOID, Arrest: MS_ARREST, Soldier: MS_SOLDIER, Guard: MS_GUARD, Djinni: MS_DJINNI,
    Nurse: MS_NURSE, Seduce: MS_SEDUCE, Vampire: MS_VAMPIRE, Bribe: MS_BRIBE, Cuss: MS_CUSS, Rider: MS_RIDER,
    Leader: MS_LEADER, Nemesis: MS_NEMESIS, Guardian: MS_GUARDIAN, Sell: MS_SELL, Oracle: MS_ORACLE,
    Priest: MS_PRIEST, Spell: MS_SPELL, Were: MS_WERE, Boast: MS_BOAST, Bellow: MS_BELLOW, Chirp: MS_CHIRP,
    Moo: MS_MOO, Trumpet: MS_TRUMPET, Orc: MS_ORC, Groan: MS_GROAN,
});

codes!(method(Method)? {
    Passive: AT_NONE, Claw: AT_CLAW, Bite: AT_BITE, Kick: AT_KICK, Butt: AT_BUTT, Touch: AT_TUCH, Sting: AT_STNG,
    Hug: AT_HUGS, Spit: AT_SPIT, Engulf: AT_ENGL, Breath: AT_BREA, Explode: AT_EXPL, DeathBlast: AT_BOOM,
    Gaze: AT_GAZE, Tentacle: AT_TENT, Weapon: AT_WEAP, Magic: AT_MAGC,
});

codes!(harm(Harm)? {
    Physical: AD_PHYS, Missile: AD_MAGM, Fire: AD_FIRE, Cold: AD_COLD, Sleep: AD_SLEE, Disintegration: AD_DISN,
    Shock: AD_ELEC, Poison: AD_DRST, Acid: AD_ACID, Blinding: AD_BLND, Stun: AD_STUN, Slowing: AD_SLOW,
    Paralysis: AD_PLYS, DrainLife: AD_DRLI, DrainEnergy: AD_DREN, Legs: AD_LEGS, Stoning: AD_STON, Sticking: AD_STCK,
    StealGold: AD_SGLD, StealItem: AD_SITM, Seduction: AD_SEDU, Teleport: AD_TLPT, Rust: AD_RUST, Confusion: AD_CONF,
    Digestion: AD_DGST, Healing: AD_HEAL, Wrap: AD_WRAP, Lycanthropy: AD_WERE, DrainDexterity: AD_DRDX,
    DrainConstitution: AD_DRCO, DrainIntelligence: AD_DRIN, Disease: AD_DISE, Decay: AD_DCAY, Sex: AD_SSEX,
    Hallucination: AD_HALU, Death: AD_DETH, Pestilence: AD_PEST, Famine: AD_FAMN, Sliming: AD_SLIM,
    Disenchant: AD_ENCH, Corrosion: AD_CORR, Clerical: AD_CLRC, Spell: AD_SPEL, RandomBreath: AD_RBRE,
    StealAmulet: AD_SAMU, Curse: AD_CURS, Polymorph: AD_POLY,
});

codes!(resistance(Harm)? {
    Fire: MR_FIRE, Cold: MR_COLD, Sleep: MR_SLEEP, Disintegration: MR_DISINT, Shock: MR_ELEC, Poison: MR_POISON,
    Acid: MR_ACID, Stoning: MR_STONE,
});

codes!(first_flag(Flag)? {
    Flies: M1_FLY, Swims: M1_SWIM, Amorphous: M1_AMORPHOUS, WallWalker: M1_WALLWALK, Clings: M1_CLING,
    Tunnels: M1_TUNNEL, NeedsPick: M1_NEEDPICK, Conceals: M1_CONCEAL, Hides: M1_HIDE, Amphibious: M1_AMPHIBIOUS,
    Breathless: M1_BREATHLESS, Eyeless: M1_NOEYES, Handless: M1_NOHANDS, Limbless: M1_NOLIMBS, Headless: M1_NOHEAD,
    Mindless: M1_MINDLESS, Humanoid: M1_HUMANOID, Animal: M1_ANIMAL, Slithy: M1_SLITHY, Unsolid: M1_UNSOLID,
    ThickHide: M1_THICK_HIDE, SeesInvisible: M1_SEE_INVIS, Teleports: M1_TPORT, TeleportControl: M1_TPORT_CNTRL,
    Acidic: M1_ACID, Carnivore: M1_CARNIVORE, Herbivore: M1_HERBIVORE, Metallivore: M1_METALLIVORE,
});

codes!(second_flag(Flag)? {
    NoPolymorph: M2_NOPOLY, Undead: M2_UNDEAD, Were: M2_WERE, Human: M2_HUMAN, Elf: M2_ELF, Orc: M2_ORC,
    Demon: M2_DEMON, Minion: M2_MINION, Giant: M2_GIANT, Shapeshifter: M2_SHAPESHIFTER, Male: M2_MALE,
    Female: M2_FEMALE, Neuter: M2_NEUTER, ProperName: M2_PNAME, AlwaysHostile: M2_HOSTILE,
    AlwaysPeaceful: M2_PEACEFUL, Stalks: M2_STALK, Nasty: M2_NASTY, Strong: M2_STRONG, ThrowsRocks: M2_ROCKTHROW,
    LikesGems: M2_JEWELS,
});

codes!(third_flag(Flag)? { Infravision: M3_INFRAVISION, Infravisible: M3_INFRAVISIBLE, });

/// One of the hero's properties, as the hero has it of their own.
pub fn own_property(number: i64) -> Place {
    member!(var!(u.uprops).at(number).address, prop.intrinsic)
}

/// Which of the hero's legs are wounded.
pub fn wounds() -> Place {
    member!(var!(u.uprops).at(constant!(WOUNDED_LEGS)).address, prop.extrinsic)
}

/// The hero's attributes that a form leaves as they are.
pub fn attributes(hero: &mut scene::Hero) -> [(Place, &mut i32); 3] {
    let own = |number: i64| var!(u.acurr.a).at(number);
    [
        (own(constant!(A_DEX)), &mut hero.dexterity),
        (own(constant!(A_CON)), &mut hero.constitution),
        (own(constant!(A_CHA)), &mut hero.charisma),
    ]
}

/// The hero's conditions that the game keeps as timers, by property number.
pub fn conditions(hero: &mut scene::Hero) -> [(i64, &mut bool); 10] {
    [
        (constant!(STUNNED), &mut hero.stunned),
        (constant!(CONFUSION), &mut hero.confused),
        (constant!(BLINDED), &mut hero.blind),
        (constant!(DEAF), &mut hero.deaf),
        (constant!(SICK), &mut hero.sick),
        (constant!(STONED), &mut hero.stoning),
        (constant!(SLIMED), &mut hero.sliming),
        (constant!(HALLUC), &mut hero.hallucinating),
        (constant!(FUMBLING), &mut hero.fumbling),
        (constant!(LEVITATION), &mut hero.levitating),
    ]
}

/// A monster's fields that the game keeps as single bits.
pub fn switches(made: super::memory::Ptr, monster: &mut scene::Monster) -> [(Place, &mut bool); 9] {
    [
        (member!(made, monst.female), &mut monster.female),
        (member!(made, monst.minvis), &mut monster.invisible),
        (member!(made, monst.mcan), &mut monster.cancelled),
        (member!(made, monst.mundetected), &mut monster.hidden),
        (member!(made, monst.msleeping), &mut monster.asleep),
        (member!(made, monst.mstun), &mut monster.stunned),
        (member!(made, monst.mconf), &mut monster.confused),
        (member!(made, monst.mpeaceful), &mut monster.peaceful),
        (member!(made, monst.mtrapped), &mut monster.trapped),
    ]
}

pub fn speed(speed: scene::Speed) -> i64 {
    match speed {
        scene::Speed::Normal => 0,
        scene::Speed::Slow => constant!(MSLOW),
        scene::Speed::Fast => constant!(MFAST),
    }
}

/// `None` if the build lacks it. A variant may have given its name to an item.
pub fn trap(kind: TrapKind) -> Option<i64> {
    named_as_trap(kind).filter(|&code| code < constant!(TRAPNUM))
}

/// A trap's bit among those that a monster knows.
pub fn knowledge(kind: TrapKind) -> i64 {
    trap(kind).map_or(0, |code| 1 << (code - 1))
}
