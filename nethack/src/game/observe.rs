//! Reads a scene back out of the game's memory.

use enumset::EnumSet;
use scene::{
    Action, Alignment, Beatitude, Fate, Hero, Item, Kind, Legs, Lying, Material, Monster, Outcome, Refusal,
    Scene, Speed, Square, Strength, Terrain, Trait, Trap, TrapKind,
};

use super::boot::MARKER;
use super::codes::{self, conditions, own_property, switches};
use super::level::{from_game, heros_square, read_square, square_at, square_of, to_game};
use super::memory::{Place, Ptr};
use super::session::{self, End};
use super::stage::{Addresses, worked_out_ac};
use super::tables::tables;

pub fn outcome(before: &Scene, action: Action, addresses: &Addresses, end: End) -> Result<Outcome, Refusal> {
    match end {
        End::Unsupported(limit) => return Err(scene::Unsupported::from(limit).refusal()),
        End::Error(text) => {
            return Err(Refusal::Crashed(format!("the game reported an error: {}", text.text())));
        }
        End::Answered(answer) => {
            return Ok(Outcome {
                answer: Some(answer.to_owned()),
                time_passed: false,
                ..Outcome::new(before.clone())
            });
        }
        _ => {}
    }
    let mut outcome =
        Outcome::new(if action.is_question() { before.clone() } else { scene(before, addresses) });
    outcome.messages = session::take_messages();
    for (creature, fate) in session::note(|notes| std::mem::take(&mut notes.fates)) {
        let monster = addresses.key(creature).and_then(|key| outcome.scene.monsters.get_mut(&key));
        match monster {
            Some(monster) => _ = monster.fate.get_or_insert(fate),
            None if creature == Ptr::NULL => _ = outcome.scene.hero.fate.get_or_insert(fate),
            None => {}
        }
    }
    match end {
        End::Done { time_passed } => outcome.time_passed = time_passed,
        End::Hero(fate) => outcome.scene.hero.fate = Some(fate),
        End::Attacks(target) => {
            outcome.answer = Some(format!(
                "attacks {}",
                addresses.key(target).map_or("the hero".to_owned(), String::from)
            ));
        }
        End::Unsupported(_) | End::Error(_) | End::Answered(_) => {}
    }
    Ok(outcome)
}

/// The rest is taken from the scene `before`: the place, the hero's role, race and skills, names, and what a
/// monster takes the hero's square to be.
pub fn scene(before: &Scene, addresses: &Addresses) -> Scene {
    let mut scene = before.clone();
    hero(&mut scene.hero, addresses);
    for &(key, made) in &addresses.monsters {
        creature(scene.monsters.get_mut(&key).expect("the addresses are from this scene"), made, addresses);
    }
    // The game brings a steed's square up to date only when it needs it.
    if let Some(steed) = scene.hero.riding.and_then(|key| scene.monsters.get_mut(&key)) {
        steed.at = scene.hero.at;
    }
    scene.traps = var!(ftrap).list().filter_map(trap).collect();
    for at in before.map.squares() {
        let (square, staged) = (square_at(to_game(at)), before.map.at(at));
        let code = member!(square, rm.typ).get();
        if code != codes::terrain(staged) {
            scene.map = scene.map.with(at, other_terrain(code, staged));
        } else if staged.is_door() {
            let is_so = |&door: &Terrain| member!(square, rm.flags).get() == codes::door(door);
            let door = [Terrain::ClosedDoor, Terrain::OpenDoor].into_iter().find(is_so);
            if door != Some(staged) {
                scene.map = scene.map.with(at, door.unwrap_or(Terrain::Floor));
            }
        } else if staged == Terrain::Throne {
            scene.place.throne_looted |= member!(square, rm.flags).get() & constant!(T_LOOTED) != 0;
        }
    }
    let dead = scene.monsters.values().filter(|monster| monster.fate == Some(Fate::Dead));
    let graves: Vec<Square> = dead.map(|monster| monster.at).collect();
    scene.floor = var!(level.objlist).list().filter_map(|made| lying(made, addresses, &graves)).collect();
    scene.tidy();
    scene
}

/// What a square has turned into. If a map has no symbol for it, then any other than its old one shows the change.
fn other_terrain(code: i64, staged: Terrain) -> Terrain {
    let known = Terrain::ALL.iter().copied().find(|&terrain| codes::terrain(terrain) == code);
    known.unwrap_or(if staged == Terrain::Floor { Terrain::Corridor } else { Terrain::Floor })
}

/// `None` for a kind that only a variant has.
fn trap(made: Ptr) -> Option<Trap> {
    let code = member!(made, trap.ttyp).get();
    Some(Trap {
        at: from_game(read_square([member!(made, trap.tx), member!(made, trap.ty)])),
        kind: *TrapKind::VANILLA.iter().find(|&&kind| codes::trap(kind) == Some(code))?,
        seen: member!(made, trap.tseen).is(),
        yours: member!(made, trap.madeby_u).is(),
        used: member!(made, trap.once).is(),
    })
}

fn trap_under(at: Square) -> Option<Trap> {
    let [x, y] = to_game(at);
    call!(t_at(x, y)).pointer().non_null().and_then(trap)
}

/// One of the scene's own items, or a rock or boulder that has come down. Whatever else turns up is left open, as
/// is a rock where a monster has died, which may be its random drop.
fn lying(made: Ptr, addresses: &Addresses, graves: &[Square]) -> Option<Lying> {
    let is_of = |kind: &Kind| tables().kind(*kind) == Some(member!(made, obj.otyp).get());
    let at = from_game(read_square([member!(made, obj.ox), member!(made, obj.oy)]));
    let fallen = || [Kind::Rock, Kind::Boulder].into_iter().find(is_of).filter(|_| !graves.contains(&at));
    Some(Lying { at, item: item(made, addresses).or_else(|| fallen().map(Item::new))? })
}

/// The scene's own items in one of the game's lists.
fn items(list: Place, addresses: &Addresses) -> impl Iterator<Item = (Item, Ptr)> {
    list.list()
        .filter_map(|made| Some((item(made, addresses)?.less(member!(made, obj.in_use).get() as u32)?, made)))
}

fn item(made: Ptr, addresses: &Addresses) -> Option<Item> {
    let &(staged, _) = addresses.items.iter().find(|&&(_, other)| other == made)?;
    let beatitude = match (member!(made, obj.cursed).is(), member!(made, obj.blessed).is()) {
        (true, _) => Beatitude::Cursed,
        (_, true) => Beatitude::Blessed,
        _ => Beatitude::Uncursed,
    };
    let (kind, mut item) = (staged.kind, Item { beatitude, ..staged });
    (item.greased, item.proof) = (member!(made, obj.greased).is(), member!(made, obj.oerodeproof).is());
    // The game keeps two counts of erosion, whose meaning goes by the material.
    let (first, second) = match kind.facts(tables().rules).material {
        Material::Iron | Material::Copper => (&mut item.rust, &mut item.corrosion),
        Material::Glass => (&mut item.cracks, &mut item.rot),
        _ => (&mut item.burn, &mut item.rot),
    };
    (*first, *second) = (member!(made, obj.oeroded).get() as u8, member!(made, obj.oeroded2).get() as u8);
    if kind.has_charges() {
        item.empty = member!(made, obj.spe).get() <= 0;
    } else if kind.is(Trait::Enchantable) {
        item.enchantment = member!(made, obj.spe).get() as i8;
    }
    Some(Item { count: member!(made, obj.quan).get() as u32, ..item })
}

/// A scene has the quiver and the alternate weapon in the pack.
fn worn_as(item: Ptr) -> i64 {
    member!(item, obj.owornmask).get() & !(constant!(W_QUIVER) | constant!(W_SWAPWEP))
}

/// The number of the monster that a leash is on, or 0.
pub fn leashed_by(leash: Ptr) -> i64 {
    member!(leash, obj.corpsenm).get()
}

/// A tame monster's own part.
pub fn pet_of(monster: Ptr) -> Ptr {
    member!(member!(monster, monst.mextra).pointer(), mextra.edog).pointer()
}

pub fn leash_of(monster: Ptr, addresses: &Addresses) -> Option<(Item, Ptr)> {
    member!(monster, monst.mleashed).is().then_some(())?;
    let id = member!(monster, monst.m_id).get();
    items(var!(invent), addresses).find(|&(item, made)| item.kind == Kind::Leash && leashed_by(made) == id)
}

fn hero(hero: &mut Hero, addresses: &Addresses) {
    let polymorphed = var!(u.umonnum).get() != var!(u.umonster).get();
    let [hp, max_hp] = if polymorphed { [var!(u.mh), var!(u.mhmax)] } else { [var!(u.uhp), var!(u.uhpmax)] };
    (hero.hp, hero.max_hp) = (hp.int().max(0), max_hp.int());
    hero.form = tables().species(var!(u.umonnum).get()).filter(|_| polymorphed);
    hero.at = from_game(read_square(heros_square()));
    hero.ac = worked_out_ac() + addresses.ac_bonus;
    hero.level = var!(u.ulevel).int();
    let own_strength = if polymorphed { var!(u.macurr.a) } else { var!(u.acurr.a) }.at(constant!(A_STR));
    hero.strength = Strength::ranked(own_strength.get() as u8);
    let sign = var!(u.ualign.type).int().signum();
    hero.alignment = *Alignment::ALL.iter().find(|ours| ours.sign() == sign).expect("there are three signs");
    codes::attributes(hero).into_iter().for_each(|(attribute, value)| *value = attribute.int());
    let wounds = codes::wounds().get();
    hero.wounded_legs = Legs::ALL.iter().copied().find(|&legs| codes::legs(legs) == wounds);
    hero.luck = var!(u.uluck).int() + var!(u.moreluck).int();
    hero.record = var!(u.ualign.record).int();
    hero.kills = var!(u.uconduct.killer).int();
    hero.nutrition = var!(u.uhunger).int();
    hero.stuck_turns = if var!(u.utraptype).get() == constant!(TT_WEB) { var!(u.utrap).int() } else { 0 };
    hero.frozen_turns = -var!(multi).int();
    hero.hidden = var!(u.uundetected).is();

    let has = |number, bits: i64| own_property(number).get() & bits != 0;
    conditions(hero).into_iter().for_each(|(number, condition)| *condition = has(number, constant!(TIMEOUT)));
    let lasts = |number| has(number, constant!(FROMOUTSIDE));
    hero.intrinsics = EnumSet::all().iter().filter(|&intrinsic| lasts(codes::intrinsic(intrinsic))).collect();
    hero.fast = lasts(constant!(FAST));

    hero.riding = addresses.key(var!(u.usteed).pointer());
    let holder = addresses.key(var!(u.ustuck).pointer());
    (hero.engulfed_by, hero.stuck_to) = if var!(u.uswallow).is() { (holder, None) } else { (None, holder) };

    hero.wielding = None;
    [&mut hero.wearing, &mut hero.carrying].into_iter().for_each(Vec::clear);
    for (item, made) in items(var!(invent), addresses) {
        match worn_as(made) {
            0 if item.kind == Kind::Leash && leashed_by(made) != 0 => {}
            0 => hero.carrying.push(item),
            bit if bit == constant!(W_WEP) => hero.wielding = Some(item),
            _ => hero.wearing.push(item),
        }
    }
}

fn creature(monster: &mut Monster, made: Ptr, addresses: &Addresses) {
    let was_friendly = monster.peaceful || monster.provoked;
    switches(made, monster).into_iter().for_each(|(flag, value)| *value = flag.is());
    (monster.hp, monster.max_hp) =
        (member!(made, monst.mhp).int().max(0), member!(made, monst.mhpmax).int().max(0));
    monster.at = from_game(read_square(square_of(made)));
    monster.level = member!(made, monst.m_lev).int();
    monster.tameness = member!(made, monst.mtame).int();
    monster.provoked = was_friendly && !monster.peaceful;
    monster.abuse = if monster.is_tame() { member!(pet_of(made), edog.abuse).int() } else { 0 };
    if monster.is_tame() {
        monster.starving = member!(pet_of(made), edog.mhpmax_penalty).is();
    }
    let known = member!(made, monst.mtrapseen).get();
    monster.knows = TrapKind::VANILLA
        .iter()
        .copied()
        .filter(|&kind| known != 0 && known & codes::knowledge(kind) != 0)
        .collect();
    monster.frozen_turns = member!(made, monst.mfrozen).int();
    monster.eating = member!(made, monst.meating).is();
    monster.blind = !member!(made, monst.mcansee).is();
    let speed = member!(made, monst.mspeed).get();
    monster.speed = Speed::ALL.iter().copied().find(|&ours| codes::speed(ours) == speed).unwrap_or_default();
    monster.grace_turns = member!(made, monst.mspec_used).int();
    let leash = leash_of(made, addresses);
    monster.leash = leash.map(|(leash, _)| leash.beatitude);
    monster.curse_known =
        leash.is_some_and(|(leash, made)| leash.is_cursed() && member!(made, obj.bknown).is());
    let inventory = || items(member!(made, monst.minvent), addresses);
    monster.wielding = inventory().find(|&(_, made)| worn_as(made) == constant!(W_WEP)).map(|(item, _)| item);
    monster.wearing = inventory()
        .filter(|&(_, made)| worn_as(made) & !constant!(W_WEP) != 0)
        .map(|(item, _)| item)
        .collect();
    monster.has_amulet &= inventory().any(|(item, _)| item.kind == Kind::AmuletOfYendor);
    if monster.hp > 0 && var!(u.usteed).pointer() != made {
        monster.saddled = member!(made, monst.misc_worn_check).get() & constant!(W_SADDLE) != 0;
    }
    // A dead lycanthrope's return to human shape is part of leaving a corpse.
    if monster.hp > 0 {
        let species = tables().species(member!(made, monst.mnum).get()).unwrap_or(monster.species);
        if std::mem::replace(&mut monster.species, species) != species {
            monster.fate = Some(Fate::Transformed);
        }
    }
    let is_among = |list: Place| list.list().any(|other| other == made);
    if is_among(var!(mydogs)) {
        (monster.fate, monster.at) = (Some(Fate::Followed), from_game(read_square(heros_square())));
    } else if is_among(var!(migrating_mons)) {
        let left_from = member!(made, monst.mtrack).at(1).address;
        monster.at = from_game(read_square([member!(left_from, coord.x), member!(left_from, coord.y)]));
        let fell = trap_under(monster.at).is_some_and(|trap| trap.kind.is_hole());
        monster.fate = Some(if fell { Fate::Fell } else { Fate::Left });
    } else if monster.hp == 0 {
        monster.fate = Some(Fate::Dead);
    }
    if monster.fate.is_none() && member!(made, monst.wormno).is() {
        monster.segments = call!(count_wsegs(made)).int();
    }
    // The game clears this flag only when the monster next moves.
    monster.trapped = monster.trapped && trap_under(monster.at).is_some();
    monster.marked = monster.fate.is_none_or(|fate| fate == Fate::Transformed)
        && member!(square_at(to_game(monster.at)), rm.glyph).get() == *MARKER.wait();
}
