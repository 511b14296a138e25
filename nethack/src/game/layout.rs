//! Where things are in the game's structures, on a 64-bit little-endian machine. The comments give the
//! game's own names where ours differ much.

use scene::{Intrinsic, Slot, Square, Terrain};

use super::memory::{Bits, Field, Ptr, field};

macro_rules! structure {
    ($(#[$doc:meta])* $name:ident[$size:literal] { $($field:ident: $type:ty = $offset:literal,)* } $({ $($bits:ident = $place:tt,)* })?) => {
        $(#[$doc])*
        pub mod $name {
            use super::*;
            pub const SIZE: usize = $size;
            $(pub const $field: Field<$type> = field($offset);)*
            $($(pub const $bits: Bits = Bits $place;)*)?
        }
    };
}

pub const POINTER: Field<Ptr> = field(0);
pub const BYTE: Field<u8> = field(0);
pub const INT: Field<i32> = field(0);
pub const LONG: Field<i64> = field(0);
pub const PAIR: Field<[i8; 2]> = field(0);

structure!(
    /// `struct you`
    you[2392] {
        AT: [i8; 2] = 0, AIM: [i8; 3] = 2, CAME_FROM: [i8; 2] = 8, LEVEL: [i8; 2] = 10, LAST_LEVEL: [i8; 2] = 12,
        LEAVING: u8 = 16, EXPERIENCE_LEVEL: i32 = 24, TRAPPED_TURNS: i32 = 32, TRAPPED_BY: i32 = 36, ROOMS: [u8; 35] = 40,
        NUTRITION: i32 = 76, PROPERTIES: [u8; 1632] = 88, OWN_SPECIES: i32 = 1752, SPECIES: i32 = 1756,
        FORM_HP: [i32; 2] = 1760, KILLS: i64 = 1856, ATTRIBUTES: [u8; 6] = 1920, ALIGNMENT: i8 = 1956,
        RECORD: i32 = 1960, LUCK: [i8; 2] = 1966, AC: i8 = 1970, HP: [i32; 2] = 1976, HP_GAINS: [u8; 30] = 1992,
        STUCK_TO: Ptr = 2128, STEED: Ptr = 2136, WEAPON_SKILLS: [[i8; 4]; 27] = 2236, RIDING_SKILL: i8 = 2384,
    } {
        ENGULFED = (1796, 0, 1), HIDDEN = (1796, 2, 1), QUEST_ARTIFACT = (1812, 4, 1),
    }
);

structure!(
    /// `struct prop`
    property[24] { EXTRINSIC: i64 = 0, INTRINSIC: i64 = 16, }
);

structure!(
    /// `struct monst`
    monster[144] {
        NEXT: Ptr = 0, SPECIES: Ptr = 8, ID: i32 = 16, SPECIES_NUMBER: i16 = 20, TRUE_SHAPE: i16 = 22, MOVEMENT: i16 = 24, LEVEL: u8 = 26,
        AT: [i8; 2] = 28, HERO_SEEMS_AT: [i8; 2] = 30, LEFT_FROM: [i8; 2] = 34, HP: [i32; 2] = 40, TAMENESS: i8 = 53, GRACE: i32 = 56,
        KNOWN_TRAPS: u64 = 80, INVENTORY: Ptr = 104, WEAPON: Ptr = 112, WORN: i64 = 120, EATING: i32 = 132,
        EXTRA: Ptr = 136,
    } {
        FEMALE = (60, 0, 1), INVISIBLE = (60, 1, 1), ALWAYS_INVISIBLE = (60, 3, 1), CANCELLED = (60, 4, 1),
        HIDDEN = (60, 6, 1), CAN_SEE = (60, 7, 1), SPEED = (61, 0, 2), OWN_SPEED = (61, 2, 2), CLONED = (61, 5, 1),
        ASLEEP = (62, 7, 1), STUNNED = (63, 7, 1), FROZEN_TURNS = (64, 0, 7), CAN_MOVE = (64, 7, 1),
        CONFUSED = (65, 0, 1), PEACEFUL = (65, 1, 1), TRAPPED = (65, 2, 1), LEASHED = (65, 3, 1), TAIL = (66, 1, 5),
    }
);

/// In a monster's `struct mextra`, its `struct edog`.
pub const PET: Field<Ptr> = field(40);
pub const PET_HUNGRY_FROM: Field<i64> = field(24);
pub const PET_ABUSE: Field<i32> = field(36);
pub const PET_HUNGER_PENALTY: Field<i32> = field(44);

structure!(
    /// `struct obj`
    item[96] {
        CHARGES: i8 = 48, WHERE: u8 = 52, MONSTER: i32 = 60, WORN: i64 = 80,
    } {
        CURSED = (54, 0, 1), BLESSED = (54, 1, 1), KNOWN = (54, 4, 1), SEEN = (54, 5, 1), CURSE_KNOWN = (54, 6, 1),
        PROOF_KNOWN = (54, 7, 1), RUST = (55, 0, 2), CORROSION = (55, 2, 2), PROOF = (55, 4, 1), GREASED = (56, 5, 1),
        UNSTACKABLE = (56, 6, 1), BEING_USED_UP = (57, 0, 1),
    }
);

structure!(
    /// `struct objclass`
    kind[40] {
        CLASS: u8 = 21, WEIGHT: u16 = 26, PRICE: i16 = 28, DAMAGE: [i8; 2] = 30, AC_AND_CANCELLATION: [i8; 2] = 32,
    } {
        IDENTIFIED = (16, 0, 1), MATERIAL = (17, 4, 5),
    }
);

structure!(
    /// `struct permonst`
    species[72] {
        NAME: Ptr = 0, CLASS: u8 = 8, NUMBERS: [i8; 5] = 9, GENERATION: u16 = 14, ATTACKS: [[u8; 4]; 6] = 16,
        WEIGHT: u16 = 40, SOUND: u8 = 44, BULK: u8 = 45, RESISTS: u8 = 46, FLAGS: [u64; 2] = 48, MORE_FLAGS: u16 = 64,
    }
);

structure!(
    /// `struct trap`
    trap[24] { AT: [i8; 2] = 8, LEADS_TO: [i8; 2] = 10, } { KIND = (14, 0, 5), SEEN = (14, 5, 1), USED = (14, 6, 1), YOURS = (14, 7, 1), }
);

structure!(
    /// `struct rm`
    square[8] { GLYPH: i32 = 0, TERRAIN: u8 = 4, } { LOOTED = (6, 0, 1), LIT = (6, 6, 1), ROOM = (7, 0, 6), }
);

structure!(
    /// `dlevel_t`
    level[40368] { MONSTERS: Ptr = 40336, } { NO_TELEPORT = (40363, 1, 1), REMEMBERED = (40363, 4, 1), SOKOBAN = (40363, 7, 1), }
);

structure!(
    /// `struct context_info`
    context[328] { FORCE_FIGHT: u8 = 52, MONSTER_MOVING: u8 = 55, TIME_PASSES: u8 = 56, }
);

structure!(
    /// `struct flag`
    flags[160] { MOON: u32 = 48, ROLE: i32 = 124, }
);

structure!(
    /// `dungeon`
    branch[56] { ENTRY: i8 = 44, LEVELS: i8 = 45, REACHED: i8 = 46, LEDGER_START: i32 = 48, TOP_DEPTH: i32 = 52, }
);

structure!(
    /// `struct dgn_topology`
    landmarks[56] {
        ORACLE: [i8; 2] = 0, BIG_ROOM: [i8; 2] = 2, ROGUE: [i8; 2] = 4, MEDUSA: [i8; 2] = 6, CASTLE: [i8; 2] = 8,
        TOWER: [[i8; 2]; 3] = 12, SANCTUM: [i8; 2] = 28,
    }
);

structure!(
    /// `struct window_procs`
    windows[408] { FIRST: Ptr = 40, PRINT: Ptr = 136, RAW_PRINT: Ptr = 232, ASK: Ptr = 280, }
);

structure!(
    /// `nle_settings`
    settings[49224] { FOLDER: u8 = 0, OPTIONS: u8 = 8192, SEEDED: u8 = 49177, }
);

/// In a `struct mkroom`, its type. The first room has this number on the map.
pub const ROOM_TYPE: Field<u8> = field(4);
pub const FIRST_ROOM: u8 = 3;

pub const ROLE_SIZE: usize = 288;
pub const SPECIES_COUNT: usize = 381;
pub const KIND_COUNT: usize = 453;
pub const COLUMNS: i8 = 80;
pub const ROWS: i8 = 21;

/// The size that each of the game's variables must have for the offsets above to be right.
pub const SIZES: [(&str, usize); 11] = [
    ("u", you::SIZE),
    ("youmonst", monster::SIZE),
    ("zeroobj", item::SIZE),
    ("mons", species::SIZE * (SPECIES_COUNT + 1)),
    ("objects", kind::SIZE * (KIND_COUNT + 1)),
    ("level", level::SIZE),
    ("context", context::SIZE),
    ("flags", flags::SIZE),
    ("dungeon_topology", landmarks::SIZE),
    ("windowprocs", windows::SIZE),
    ("settings", settings::SIZE),
];

/// The map starts in the game's third column: the first is unused, and the second is kept for stone.
const LEFT: i8 = 2;

pub fn to_game(square: Square) -> [i8; 2] {
    [square.x + LEFT, square.y]
}

pub fn from_game([x, y]: [i8; 2]) -> Square {
    Square::new(x - LEFT, y)
}

fn cell([x, y]: [i8; 2]) -> usize {
    x as usize * ROWS as usize + y as usize
}

/// A square outside every scene's map.
pub const SPARE: [i8; 2] = [1, 10];

pub fn square_at(at: [i8; 2]) -> Ptr {
    global!(level).plus(cell(at) * square::SIZE)
}

/// Where the level keeps the pointer to the monster on a square.
pub fn occupant_of(at: [i8; 2]) -> Ptr {
    global!(level).plus(26880 + cell(at) * 8)
}

pub fn species_row(index: usize) -> Ptr {
    global!(mons).plus(index * species::SIZE)
}

pub fn kind_row(number: i16) -> Ptr {
    global!(objects).plus(number as usize * kind::SIZE)
}

pub fn terrain_code(terrain: Terrain) -> u8 {
    match terrain {
        Terrain::Stone => 0,
        Terrain::SideWall => 1,
        Terrain::Wall => 2,
        Terrain::Water => 16,
        Terrain::Lava => 20,
        Terrain::Corridor => 23,
        Terrain::Floor => 24,
        Terrain::Upstairs | Terrain::Downstairs => 25,
        Terrain::Fountain => 27,
        Terrain::Throne => 28,
        Terrain::Air => 34,
    }
}

/// Where every portal leads: the top of the Gnomish Mines.
pub const ELSEWHERE: [i8; 2] = [2, 1];
pub const HELD_BY_WEB: i32 = 2;
pub const WIELDED: i64 = 0x100;
pub const SADDLE: i64 = 0x10_0000;
/// A property's timer, and the bit for having it for good.
pub const TIMER: i64 = 0xff_ffff;
pub const PERMANENT: i64 = 0x400_0000;

/// The bit of `owornmask` for a slot. A second ring has the next one up.
pub fn worn_bit(slot: Slot) -> i64 {
    match slot {
        Slot::Amulet => 0x1_0000,
        Slot::Ring => 0x2_0000,
        armour => 1 << armour as u8,
    }
}

pub fn property_of_hero(number: usize) -> Ptr {
    global!(u).plus(you::PROPERTIES.0 + number * property::SIZE)
}

/// Each intrinsic's number among the hero's properties.
pub fn property_number(intrinsic: Intrinsic) -> usize {
    use Intrinsic::*;
    match intrinsic {
        FireResistance => 1,
        ColdResistance => 2,
        ShockResistance => 5,
        AcidResistance => 7,
        StoningResistance => 8,
        DrainResistance => 9,
        SicknessResistance => 10,
        MagicResistance => 12,
        SeeInvisible => 29,
        Telepathy => 30,
        Invisibility => 39,
        Conflict => 43,
        MagicalBreathing => 51,
        HalfPhysicalDamage => 55,
        Unchanging => 62,
        FreeAction => 65,
    }
}

pub const FAST: usize = 63;

/// The hero's conditions that the game keeps as timers, by property number.
pub fn conditions(hero: &mut scene::Hero) -> [(usize, &mut bool); 10] {
    [
        (13, &mut hero.stunned),
        (14, &mut hero.confused),
        (15, &mut hero.blind),
        (16, &mut hero.deaf),
        (17, &mut hero.sick),
        (18, &mut hero.stoning),
        (22, &mut hero.sliming),
        (23, &mut hero.hallucinating),
        (25, &mut hero.fumbling),
        (47, &mut hero.levitating),
    ]
}

/// A monster's fields that the game keeps as single bits.
pub fn switches(monster: &mut scene::Monster) -> [(Bits, &mut bool); 9] {
    [
        (monster::FEMALE, &mut monster.female),
        (monster::INVISIBLE, &mut monster.invisible),
        (monster::CANCELLED, &mut monster.cancelled),
        (monster::HIDDEN, &mut monster.hidden),
        (monster::ASLEEP, &mut monster.asleep),
        (monster::STUNNED, &mut monster.stunned),
        (monster::CONFUSED, &mut monster.confused),
        (monster::PEACEFUL, &mut monster.peaceful),
        (monster::TRAPPED, &mut monster.trapped),
    ]
}

/// The glyph that marks an unseen monster.
pub const MARKER: i32 = 2 * SPECIES_COUNT as i32;
