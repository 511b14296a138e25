//! Puts a scene into the game's memory.

use scene::*;

use super::boot::{NOW, branch_number, branch_row};
use super::facts::{kind_number, number_named};
use super::layout::*;
use super::memory::{Ptr, allocate, c_string};

/// Where the parts of a scene went.
#[derive(Default)]
pub struct Addresses {
    pub monsters: Vec<(Key, Ptr)>,
    pub floor: Vec<Ptr>,
    pub thrones: Vec<Square>,
    pub items: Vec<(Item, Ptr)>,
    /// What the scene adds to the armour class that the game works out.
    pub ac_bonus: i32,
}

impl Addresses {
    pub fn monster(&self, key: Key) -> Option<Ptr> {
        self.monsters.iter().find(|(other, _)| *other == key).map(|&(_, monster)| monster)
    }

    pub fn key(&self, monster: Ptr) -> Option<Key> {
        self.monsters.iter().find(|(_, other)| *other == monster).map(|&(key, _)| key)
    }

    fn make(&mut self, wanted: Item) -> Ptr {
        let mut made = call!(mksobj(kind_number(wanted.kind), false, false)).pointer();
        match wanted.kind {
            Kind::Sting => made = call!(oname(made, c_string("Sting"))).pointer(),
            Kind::LizardCorpse => _ = call!(set_corpsenm(made, species_named("lizard").index as i32)),
            _ => {}
        }
        let charged = wanted.kind.has_charges();
        made.set(item::CHARGES, if charged && !wanted.empty { 5 } else { 0 });
        // A known enchantment would be part of a weapon's or an armour's name.
        made.set_bits(item::KNOWN, charged || wanted.kind == Kind::Sting);
        [item::SEEN, item::PROOF_KNOWN, item::UNSTACKABLE]
            .into_iter()
            .for_each(|flag| made.set_bits(flag, true));
        made.set_bits(item::CURSED, wanted.is_cursed());
        made.set_bits(item::BLESSED, wanted.is_blessed());
        made.set_bits(item::GREASED, wanted.greased);
        made.set_bits(item::PROOF, wanted.proof);
        made.set_bits(item::RUST, wanted.rust);
        made.set_bits(item::CORROSION, wanted.corrosion);
        self.items.push((wanted, made));
        made
    }

    fn give(&mut self, wanted: Item) -> Ptr {
        call!(addinv(self.make(wanted))).pointer()
    }
}

pub fn species_named(name: &str) -> Species {
    Species::named(Ruleset::V3_6_7, name).expect("the table has it")
}

pub fn stage(scene: &Scene) -> Addresses {
    let mut addresses = Addresses::default();
    place(&scene.place);
    body(&scene.hero);
    terrain(scene);
    addresses.thrones.extend(scene.map.squares().filter(|&at| scene.map.at(at) == Terrain::Throne));
    for lying in &scene.floor {
        let ([x, y], item) = (to_game(lying.at), addresses.make(lying.item));
        call!(place_object(item, x, y));
        addresses.floor.push(item);
    }
    // The game's list is built from its far end, and its pack from the near one.
    for (key, monster) in scene.monsters.iter().rev().filter(|(_, monster)| monster.is_present()) {
        let made = creature(monster, scene.hero.riding == Some(*key), &mut addresses);
        addresses.monsters.insert(0, (*key, made));
    }
    equipment(scene, &mut addresses);
    condition(&scene.hero, &addresses);
    addresses.ac_bonus = scene.hero.ac - worked_out_ac();
    call!(vision_reset());
    call!(vision_recalc(0));
    addresses.floor.iter().for_each(|&item| _ = call!(map_object(item, false)));
    for (key, monster) in scene.present() {
        let (made, [x, y]) = (addresses.monster(key).expect("it was made"), to_game(scene.hero.at));
        let decoy = monster
            .at
            .neighbours()
            .into_iter()
            .find(|&square| square != scene.hero.at)
            .expect("there are eight");
        made.set(monster::HERO_SEEMS_AT, if monster.misled { to_game(decoy) } else { [x, y] });
        if monster.marked {
            square_at(to_game(monster.at)).set(square::GLYPH, MARKER);
        }
    }
    addresses
}

fn place(place: &Place) {
    // The Planes are numbered upward from the Astral.
    let number = if place.branch.is_plane() { place.depth() + 5 } else { place.level };
    let here = [branch_number(place.branch), number as i8];
    [you::LEVEL, you::LAST_LEVEL].into_iter().for_each(|level| global!(u).set(level, here));
    branch_row(Branch::Dungeons).set(branch::REACHED, place.deepest.max(1) as i8);
    let reached = branch_row(place.branch).get(branch::REACHED);
    branch_row(place.branch).set(branch::REACHED, reached.max(here[1]));
    match place.special {
        Some(Special::Rogue) => global!(dungeon_topology).set(landmarks::ROGUE, here),
        Some(Special::WizardsTower) => {
            global!(dungeon_topology).set(landmarks::TOWER, [here, [1, here[1] + 1], [1, here[1] + 2]]);
            // The whole map is inside the tower.
            global!(dndest).plus(4).set(super::memory::field(0), [1, 0, COLUMNS - 1, ROWS - 1]);
        }
        None => {}
    }
    if place.level == 1 && matches!(place.branch, Branch::Mines | Branch::Gehennom) {
        // The stairs up to the branch above.
        global!(sstairs).set(super::memory::field(0), [SPARE[0], SPARE[1], 0, 1, 1]);
    }
    global!(rooms).set(ROOM_TYPE, [0, 4, 10, 14][place.room as usize]);
    global!(level).set_bits(level::NO_TELEPORT, place.forbids_teleport());
    global!(level).set_bits(level::SOKOBAN, place.branch == Branch::Sokoban);
    super::hooks::MIDNIGHT.set(place.midnight);
    global!(flags).set(flags::MOON, if place.new_moon { 0 } else { 2 });
}

fn terrain(scene: &Scene) {
    for at in scene.map.squares() {
        let (square, terrain) = (square_at(to_game(at)), scene.map.at(at));
        square.set(square::TERRAIN, terrain_code(terrain));
        square.set_bits(square::LIT, true);
        square.set_bits(square::ROOM, FIRST_ROOM);
        square.set_bits(square::LOOTED, terrain == Terrain::Throne && scene.place.throne_looted);
        let stairs = match terrain {
            Terrain::Upstairs => global!(upstair),
            Terrain::Downstairs => global!(dnstair),
            _ => continue,
        };
        // The game has one staircase each way, and only the hero's can matter.
        if stairs.get(PAIR) != to_game(scene.hero.at) {
            stairs.set(PAIR, to_game(at));
        }
    }
    for wanted in &scene.traps {
        let made = allocate(trap::SIZE);
        made.set(POINTER, global!(ftrap).get(POINTER));
        made.set(trap::AT, to_game(wanted.at));
        made.set(trap::LEADS_TO, ELSEWHERE);
        made.set_bits(trap::KIND, wanted.kind as u8 + 1);
        made.set_bits(trap::SEEN, wanted.seen);
        made.set_bits(trap::YOURS, wanted.yours);
        made.set_bits(trap::USED, wanted.used);
        global!(ftrap).set(POINTER, made);
    }
}

/// The game's own polymorph gives the form, with the strength and intrinsics that it brings.
fn body(hero: &Hero) {
    let you = global!(u);
    [you::AT, you::CAME_FROM].into_iter().for_each(|square| you.set(square, to_game(hero.at)));
    global!(urole).copy_from(global!(roles).plus(hero.role as usize * ROLE_SIZE), ROLE_SIZE);
    you.set(you::ALIGNMENT, hero.alignment.sign() as i8);
    you.set(you::EXPERIENCE_LEVEL, hero.level);
    you.set(you::ATTRIBUTES, [hero.strength.rank(), 10, 10, 10, 18, 10]);
    you.set(you::HP, [hero.hp, hero.max_hp]);
    you.set(you::HP_GAINS, [hero.hp_per_level as u8; 30]);
    // Basic skill neither helps nor hinders.
    you.set(you::WEAPON_SKILLS, [[2, 2, 0, 0]; 27]);
    if let Some(form) = hero.form {
        call!(polymon(form.index as i32));
        you.set(you::FORM_HP, [hero.hp, hero.max_hp]);
    }
}

fn equipment(scene: &Scene, addresses: &mut Addresses) {
    for (key, pet) in scene.present() {
        let Some(beatitude) = pet.leash else { continue };
        let (leash, made) = (
            addresses.give(Item::new(Kind::Leash).with(beatitude)),
            addresses.monster(key).expect("it was made"),
        );
        leash.set(item::MONSTER, made.get(monster::ID));
        leash.set_bits(item::CURSE_KNOWN, pet.curse_known);
        made.set_bits(monster::LEASHED, true);
    }
    let hero = &scene.hero;
    hero.carrying.iter().for_each(|&item| _ = addresses.give(item));
    hero.wielding.into_iter().for_each(|item| _ = call!(setuwep(addresses.give(item))));
    for (bit, item) in worn_bits(&hero.wearing) {
        call!(setworn(addresses.give(item), bit));
    }
    global!(unweapon).set(BYTE, 0);
}

fn worn_bits(wearing: &[Item]) -> impl Iterator<Item = (i64, Item)> {
    let mut taken = 0;
    wearing.iter().filter_map(move |&item| {
        let bit = worn_bit(item.kind.facts().slot?);
        let bit = if taken & bit == 0 { bit } else { bit << 1 };
        taken |= bit;
        Some((bit, item))
    })
}

fn condition(hero: &Hero, addresses: &Addresses) {
    let you = global!(u);
    let grant = |number, bits| {
        let property = property_of_hero(number);
        property.set(property::INTRINSIC, property.get(property::INTRINSIC) | bits);
    };
    conditions(&mut hero.clone())
        .into_iter()
        .filter(|(_, has)| **has)
        .for_each(|(number, _)| grant(number, 100));
    hero.intrinsics
        .iter()
        .map(property_number)
        .chain(hero.fast.then_some(FAST))
        .for_each(|number| grant(number, PERMANENT));
    if hero.intrinsics.contains(Intrinsic::FreeAction) {
        property_of_hero(property_number(Intrinsic::FreeAction))
            .set(property::EXTRINSIC, worn_bit(Slot::Ring));
    }
    // Anything beyond 10 either way comes from a luckstone.
    let own_luck = hero.luck.clamp(-10, 10);
    you.set(you::LUCK, [own_luck as i8, (hero.luck - own_luck) as i8]);
    you.set(you::RECORD, hero.record);
    you.set(you::KILLS, hero.kills.into());
    you.set(you::NUTRITION, hero.nutrition);
    you.set(you::AC, hero.ac as i8);
    you.set(you::RIDING_SKILL, if hero.skilled_rider { 2 } else { 1 });
    you.set_bits(you::QUEST_ARTIFACT, hero.quest_artifact);
    you.set_bits(you::HIDDEN, hero.hidden);
    you.set_bits(you::ENGULFED, hero.engulfed_by.is_some());
    let monster = |key: Option<Key>| key.and_then(|key| addresses.monster(key)).unwrap_or(Ptr::NULL);
    you.set(you::STEED, monster(hero.riding));
    you.set(you::STUCK_TO, monster(hero.stuck_to.or(hero.engulfed_by)));
    global!(multi).set(INT, -hero.frozen_turns);
    call!(set_utrap(hero.stuck_turns, HELD_BY_WEB));
}

/// Made by hand, since `makemon` would also pick a shape, an inventory and company.
pub fn creature(wanted: &Monster, is_steed: bool, addresses: &mut Addresses) -> Ptr {
    let (made, [x, y]) = (allocate(monster::SIZE), to_game(wanted.at));
    made.set(monster::NEXT, global!(level).get(level::MONSTERS));
    global!(level).set(level::MONSTERS, made);
    made.set(monster::SPECIES, species_row(wanted.species.index));
    made.set(monster::SPECIES_NUMBER, wanted.species.index as i16);
    made.set(monster::TRUE_SHAPE, -1);
    made.set(monster::ID, 1000 + addresses.monsters.len() as i32);
    made.set(monster::LEVEL, wanted.level as u8);
    made.set(monster::HP, [wanted.hp, wanted.max_hp]);
    made.set(monster::AT, [x, y]);
    if !is_steed {
        call!(place_monster(made, x, y));
    }
    made.set_bits(monster::PEACEFUL, wanted.peaceful || wanted.provoked);
    call!(set_malign(made));
    if wanted.is_tame() {
        tame(made, wanted);
    }
    switches(&mut wanted.clone()).into_iter().for_each(|(flag, value)| made.set_bits(flag, *value));
    // A clone drops no random item when it dies, and differs in nothing else that we observe.
    made.set_bits(monster::CLONED, true);
    made.set_bits(monster::ALWAYS_INVISIBLE, wanted.invisible);
    made.set_bits(monster::CAN_SEE, !wanted.blind);
    made.set_bits(monster::CAN_MOVE, wanted.frozen_turns == 0);
    made.set_bits(monster::FROZEN_TURNS, wanted.frozen_turns as u8);
    [monster::SPEED, monster::OWN_SPEED]
        .into_iter()
        .for_each(|speed| made.set_bits(speed, wanted.speed as u8));
    made.set(monster::EATING, if wanted.eating { 5 } else { 0 });
    made.set(monster::GRACE, wanted.grace_turns);
    made.set(monster::KNOWN_TRAPS, wanted.knows.as_u64());
    if let Some(name) = &wanted.name {
        call!(christen_monst(made, c_string(name)));
    }
    if wanted.segments > 0 {
        made.set_bits(monster::TAIL, call!(get_wormno()).int() as u8);
        call!(initworm(made, wanted.segments));
    }
    outfit(made, wanted, is_steed, addresses);
    made
}

fn tame(made: Ptr, wanted: &Monster) {
    call!(newedog(made));
    call!(initedog(made));
    made.set(monster::TAMENESS, wanted.tameness as i8);
    let pet = made.get(monster::EXTRA).get(PET);
    pet.set(PET_ABUSE, wanted.abuse);
    if wanted.starving {
        pet.set(PET_HUNGRY_FROM, NOW - 1000);
        pet.set(PET_HUNGER_PENALTY, 1);
    }
}

fn outfit(made: Ptr, wanted: &Monster, is_steed: bool, addresses: &mut Addresses) {
    let hand_over = |item: Ptr, bit: i64| {
        call!(add_to_minv(made, item));
        item.set(item::WORN, bit);
        made.set(monster::WORN, made.get(monster::WORN) | bit & !WIELDED);
        item
    };
    worn_bits(&wanted.wearing).for_each(|(bit, item)| _ = hand_over(addresses.make(item), bit));
    wanted
        .wielding
        .into_iter()
        .for_each(|item| made.set(monster::WEAPON, hand_over(addresses.make(item), WIELDED)));
    if wanted.has_amulet {
        hand_over(addresses.make(Item::new(Kind::AmuletOfYendor)), 0);
    }
    if wanted.saddled || is_steed {
        hand_over(call!(mksobj(number_named("saddle"), false, false)).pointer(), SADDLE);
    }
}

/// The game does this sum between turns. Here it leaves the armour class in force as it is.
pub fn worked_out_ac() -> i32 {
    let in_force = global!(u).get(you::AC);
    call!(find_ac());
    let worked_out = global!(u).get(you::AC);
    global!(u).set(you::AC, in_force);
    worked_out.into()
}
