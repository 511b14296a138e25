//! Has the game make a hero, a pet and a level of its own, and reads them as a scene.

use scene::{
    Flag, Hero, Item, Kind, Map, Monster, Place, Race, Role, Scene, Special, Square, Terrain, Trait,
};

use super::boot::{FIRST_KIT, rogue_level};
use super::level::{branch_number, from_game, level_numbered, read_square, square_at, square_of, to_game};
use super::memory::Ptr;
use super::stage::{Addresses, worn_bits};
use super::tables::{role_number, tables};
use super::{codes, family, observe};
use crate::NewGame;

pub fn new_game(start: &NewGame) -> Result<Scene, String> {
    make_hero(start.role);
    var!(u.uz).copy_from(level_numbered(branch_number(start.branch).unwrap_or_default(), start.level));
    let special = call!(Is_special(var!(u.uz).address)).pointer().non_null();
    let is_rogue = special.is_some_and(|level| member!(level, s_level.proto).address.text() == "rogue");
    rogue_level().filter(|_| is_rogue).into_iter().for_each(|level| level.copy_from(var!(u.uz).address));
    call!(mklev());
    call!(u_on_upstairs());
    call!(vision_reset());
    var!(preferred_pet).clear();
    call!(makedog());
    if start.has_full_kit {
        take_a_full_kit()?;
    }
    let special = is_rogue.then_some(Special::Rogue);
    read(start.role, Place { branch: start.branch, level: start.level, special, ..Place::default() })
}

/// The game picks a race, a gender and an alignment that suit the role.
fn make_hero(role: Role) {
    var!(flags.initrole).set(role_number(role).unwrap_or_default());
    [var!(flags.initrace), var!(flags.initgend), var!(flags.initalign)].into_iter().for_each(|it| it.set(-1));
    call!(role_init());
    family::current().equip_new_hero();
    family::current().dress_new_hero();
    if role == Role::Archeologist {
        drop_everything();
        var!(invent).set(*FIRST_KIT.wait());
        for made in var!(invent).list() {
            call!(setworn(made, member!(made, obj.owornmask).get()));
        }
    }
}

fn drop_everything() {
    var!(invent).list().for_each(|made| _ = call!(setnotworn(made)));
    var!(invent).clear();
}

/// In place of the role's things, random ones: a weapon, whatever can be worn together of many more, and a pack.
fn take_a_full_kit() -> Result<(), String> {
    let random = |class: i64| call!(mkobj(class, true)).pointer();
    let take = |made: Ptr| call!(addinv(made)).pointer();
    drop_everything();
    let weapon = take(random(constant!(WEAPON_CLASS)));
    call!(setuwep(weapon));
    let needs_both_hands = named(weapon)?.kind.is(Trait::TwoHanded);

    let offers = [(constant!(ARMOR_CLASS), 30), (constant!(RING_CLASS), 2), (constant!(AMULET_CLASS), 1)];
    let mut outfit = Vec::new();
    for made in offers.into_iter().flat_map(|(class, count)| (0..count).map(move |_| random(class))) {
        let item = named(made)?;
        let (slot, room) =
            (item.kind.slot(), if item.kind.slot() == Some(scene::Slot::Ring) { 2 } else { 1 });
        let is_free = outfit.iter().filter(|worn: &&Item| worn.kind.slot() == slot).count() < room;
        let stays_on =
            item.kind != Kind::AmuletOfChange && !(needs_both_hands && slot == Some(scene::Slot::Shield));
        if is_free && stays_on {
            outfit.push(item);
            let (bit, _) = worn_bits(&outfit).last().ok_or(format!("nobody wears {item}"))?;
            call!(setworn(take(made), bit));
        }
    }
    (0..12).for_each(|_| _ = take(random(constant!(RANDOM_CLASS))));
    Ok(())
}

/// An item, by the name that the game prints for it once all is known of it.
fn named(made: Ptr) -> Result<Item, String> {
    let known = [member!(made, obj.known), member!(made, obj.dknown), member!(made, obj.bknown)];
    known.into_iter().chain([member!(made, obj.rknown)]).for_each(|flag| flag.set(true));
    call!(doname(made)).pointer().text().parse()
}

fn read(role: Role, place: Place) -> Result<Scene, String> {
    let map = Map::new(Map::MAX_WIDTH, Map::MAX_HEIGHT, terrain);
    let race = var!(urace.noun).pointer().text().parse::<Race>()?;
    let mut scene = Scene { rules: tables().rules, ..Scene::new(map, Square::new(0, 0)) };
    (scene.hero, scene.place) = (Hero { role, race, ..scene.hero }, place);

    let (mut addresses, mut in_use) = (Addresses::default(), Vec::new());
    let alive = var!(level.monlist).list().filter(|&made| member!(made, monst.mhp).get() > 0);
    for (key, made) in ('A'..).zip(alive) {
        let species = tables().species(member!(made, monst.mnum).get()).ok_or("a species is unknown")?;
        scene.monsters.insert(key, Monster::new(species, from_game(read_square(square_of(made)))));
        addresses.monsters.push((key, made));
        let is_gear = |&item: &Ptr| member!(item, obj.owornmask).get() & !constant!(W_SADDLE) != 0;
        in_use.extend(member!(made, monst.minvent).list().filter(is_gear));
    }
    for made in var!(invent).list().chain(var!(level.objlist).list()).chain(in_use) {
        addresses.items.push((named(made)?, made));
    }

    let mut read = observe::scene(&scene, &addresses);
    // A scene has nothing inside rock, and nothing that is hidden under an item or in water.
    read.map = scene.map;
    read.monsters.retain(|_, monster| !read.map.at(monster.at).is_rock());
    read.floor.retain(|lying| read.map.at(lying.at).is_open());
    read.traps.retain(|trap| matches!(read.map.at(trap.at), Terrain::Floor | Terrain::Corridor));
    for monster in read.monsters.values_mut() {
        monster.hidden &= monster.species.has(Flag::Hides) && monster.species.symbol != 'm';
    }
    read.hero.intrinsics |= role.intrinsics(read.rules, 1) | race.intrinsics(1);
    read.hero.fast = role.is_fast(read.rules, 1);
    Ok(read)
}

/// What a player would draw: a secret door is wall, and ground with no symbol of its own is floor.
fn terrain(at: Square) -> Terrain {
    let square = square_at(to_game(at));
    let (code, flags) = (member!(square, rm.typ).get(), member!(square, rm.flags).get());
    let own = Terrain::ALL.iter().copied().find(|&terrain| codes::terrain(terrain) == code);
    match own {
        Some(door) if door.is_door() && flags & constant!(D_ISOPEN) != 0 => Terrain::OpenDoor,
        Some(door) if door.is_door() && flags & (constant!(D_CLOSED) | constant!(D_LOCKED)) != 0 => {
            Terrain::ClosedDoor
        }
        Some(door) if door.is_door() => Terrain::Floor,
        Some(Terrain::Upstairs | Terrain::Downstairs) if flags & constant!(LA_UP) != 0 => Terrain::Upstairs,
        Some(Terrain::Upstairs | Terrain::Downstairs) => Terrain::Downstairs,
        Some(terrain) => terrain,
        None if code == constant!(SCORR) => Terrain::Stone,
        None if [constant!(MOAT), constant!(WATER)].contains(&code) => Terrain::Water,
        None if code > constant!(DOOR) => Terrain::Floor,
        None => Terrain::Wall,
    }
}
