//! Reads a scene back out of the game's memory.

use enumset::EnumSet;
use scene::*;

use super::layout::*;
use super::memory::Ptr;
use super::session::Pause;
use super::stage::{Addresses, worked_out_ac};

pub fn outcome(
    before: &Scene,
    action: Action,
    addresses: &Addresses,
    pause: Pause,
    messages: Vec<String>,
) -> Result<Outcome, Refusal> {
    let mut outcome =
        Outcome::new(if action.is_question() { before.clone() } else { scene(before, addresses) });
    outcome.messages = if action.is_question() { Vec::new() } else { messages };
    match pause {
        Pause::Roll { .. } => {}
        Pause::Done { time_passed } => outcome.time_passed = time_passed,
        Pause::Answered(answer) => (outcome.answer, outcome.time_passed) = (Some(answer.to_owned()), false),
        Pause::Ended(fate) => outcome.scene.hero.fate = Some(fate),
        Pause::MonsterEnded(monster, fate) => {
            let monster = addresses
                .key(monster)
                .and_then(|key| outcome.scene.monsters.get_mut(&key))
                .expect("no other monster is made");
            (monster.fate, monster.marked) = (Some(fate), monster.marked && fate == Fate::Transformed);
        }
        Pause::Attacks(target) => {
            outcome.answer = Some(format!(
                "attacks {}",
                addresses.key(target).map_or("the hero".to_owned(), String::from)
            ));
        }
        Pause::Unsupported(limit) => return Err(scene::Unsupported::from(limit).refusal()),
        Pause::Impossible(format) => {
            return Err(Refusal::Crashed(format!("the game reported an error: {}", format.text())));
        }
    }
    Ok(outcome)
}

pub fn aim() -> [i8; 3] {
    global!(u).get(you::AIM)
}

/// What no action of ours can change is taken from the scene `before`.
pub fn scene(before: &Scene, addresses: &Addresses) -> Scene {
    const ON_FLOOR: u8 = 1;
    let mut scene = before.clone();
    hero(&mut scene.hero, addresses);
    for &(key, made) in &addresses.monsters {
        creature(scene.monsters.get_mut(&key).expect("the addresses are from this scene"), made, addresses);
    }
    if let Some(steed) = before.hero.riding.and_then(|key| scene.monsters.get_mut(&key)) {
        match scene.hero.riding {
            // The game brings a steed's square up to date only when it needs it.
            Some(_) => steed.at = scene.hero.at,
            None => steed.saddled = true,
        }
    }
    let trap = |made: Ptr| Trap {
        at: from_game(made.get(trap::AT)),
        kind: kind_of(made),
        seen: made.is(trap::SEEN),
        yours: made.is(trap::YOURS),
        used: made.is(trap::USED),
    };
    scene.traps = global!(ftrap).get(POINTER).list().map(trap).collect();
    for &at in &addresses.thrones {
        let square = square_at(to_game(at));
        scene.place.throne_looted |= square.is(square::LOOTED);
        if square.get(square::TERRAIN) == terrain_code(Terrain::Floor) {
            scene.map = scene.map.with(at, Terrain::Floor);
        }
    }
    let mut still_there = addresses.floor.iter().map(|made| made.get(item::WHERE) == ON_FLOOR);
    scene.floor.retain(|_| still_there.next() == Some(true));
    scene.tidy();
    scene
}

/// The scene's own items in one of the game's lists, with the bits for where each is worn.
fn items(list: Ptr, addresses: &Addresses) -> impl Iterator<Item = (Item, Ptr)> {
    list.list().filter(|made| !made.is(item::BEING_USED_UP)).filter_map(|made| {
        let &(staged, _) = addresses.items.iter().find(|&&(_, other)| other == made)?;
        let beatitude = match (made.is(item::CURSED), made.is(item::BLESSED)) {
            (true, _) => Beatitude::Cursed,
            (_, true) => Beatitude::Blessed,
            _ => Beatitude::Uncursed,
        };
        let (rust, corrosion) = (made.bits(item::RUST), made.bits(item::CORROSION));
        Some((Item { beatitude, greased: made.is(item::GREASED), rust, corrosion, ..staged }, made))
    })
}

fn leash_of(monster: Ptr, addresses: &Addresses) -> Option<(Item, Ptr)> {
    let attached = |(item, made): &(Item, Ptr)| {
        item.kind == Kind::Leash && made.get(item::MONSTER) == monster.get(monster::ID)
    };
    items(global!(invent).get(POINTER), addresses).find(attached).filter(|_| monster.is(monster::LEASHED))
}

fn hero(hero: &mut Hero, addresses: &Addresses) {
    let you = global!(u);
    let polymorphed = you.get(you::SPECIES) != you.get(you::OWN_SPECIES);
    let [hp, max_hp] = you.get(if polymorphed { you::FORM_HP } else { you::HP });
    (hero.hp, hero.max_hp) = (hp.max(0), max_hp);
    hero.form = polymorphed.then(|| Species::at(Ruleset::V3_6_7, you.get(you::SPECIES) as usize));
    hero.at = from_game(you.get(you::AT));
    hero.ac = worked_out_ac() + addresses.ac_bonus;
    hero.level = you.get(you::EXPERIENCE_LEVEL);
    hero.luck = you.get(you::LUCK).into_iter().map(i32::from).sum();
    hero.record = you.get(you::RECORD);
    hero.kills = you.get(you::KILLS) as i32;
    hero.nutrition = you.get(you::NUTRITION);
    hero.stuck_turns = if you.get(you::TRAPPED_BY) == HELD_BY_WEB { you.get(you::TRAPPED_TURNS) } else { 0 };
    hero.frozen_turns = -global!(multi).get(INT);
    hero.hidden = you.is(you::HIDDEN);

    let has = |number, bits: i64| property_of_hero(number).get(property::INTRINSIC) & bits != 0;
    conditions(hero).into_iter().for_each(|(number, condition)| *condition = has(number, TIMER));
    hero.intrinsics =
        hero.intrinsics.iter().filter(|&intrinsic| has(property_number(intrinsic), PERMANENT)).collect();
    hero.fast = has(FAST, PERMANENT);

    hero.riding = addresses.key(you.get(you::STEED));
    let holder = addresses.key(you.get(you::STUCK_TO));
    (hero.engulfed_by, hero.stuck_to) = if you.is(you::ENGULFED) { (holder, None) } else { (None, holder) };

    (hero.wielding, hero.wearing, hero.carrying) = (None, Vec::new(), Vec::new());
    for (item, made) in items(global!(invent).get(POINTER), addresses) {
        match made.get(item::WORN) {
            0 if item.kind == Kind::Leash && made.get(item::MONSTER) != 0 => {}
            0 => hero.carrying.push(item),
            WIELDED => hero.wielding = Some(item),
            _ => hero.wearing.push(item),
        }
    }
}

fn creature(monster: &mut Monster, made: Ptr, addresses: &Addresses) {
    let was_friendly = monster.peaceful || monster.provoked;
    switches(monster).into_iter().for_each(|(flag, value)| *value = made.is(flag));
    let [hp, max_hp] = made.get(monster::HP);
    (monster.hp, monster.max_hp) = (hp.max(0), max_hp.max(0));
    monster.at = from_game(made.get(monster::AT));
    monster.level = made.get(monster::LEVEL).into();
    monster.tameness = made.get(monster::TAMENESS).into();
    monster.provoked = was_friendly && !monster.peaceful;
    monster.abuse = if monster.is_tame() { made.get(monster::EXTRA).get(PET).get(PET_ABUSE) } else { 0 };
    monster.knows = EnumSet::from_u64(made.get(monster::KNOWN_TRAPS));
    monster.frozen_turns = made.bits(monster::FROZEN_TURNS).into();
    monster.eating = made.get(monster::EATING) != 0;
    monster.blind = !made.is(monster::CAN_SEE);
    monster.speed = Speed::ALL[usize::from(made.bits(monster::SPEED))];
    monster.grace_turns = made.get(monster::GRACE);
    let leash = leash_of(made, addresses);
    monster.leash = leash.map(|(leash, _)| leash.beatitude);
    monster.curse_known = leash.is_some_and(|(leash, made)| leash.is_cursed() && made.is(item::CURSE_KNOWN));
    let inventory = || items(made.get(monster::INVENTORY), addresses);
    monster.wielding = inventory().find(|(_, made)| made.get(item::WORN) == WIELDED).map(|(item, _)| item);
    monster.wearing =
        inventory().filter(|(_, made)| made.get(item::WORN) & !WIELDED != 0).map(|(item, _)| item).collect();
    monster.has_amulet = inventory().any(|(item, _)| item.kind == Kind::AmuletOfYendor && monster.has_amulet);
    // A dead lycanthrope's return to human shape is part of leaving a corpse.
    if hp > 0 {
        monster.species = Species::at(Ruleset::V3_6_7, made.get(monster::SPECIES_NUMBER) as usize);
    }
    let is_among = |list: Ptr| list.get(POINTER).list().any(|other| other == made);
    if is_among(global!(mydogs)) {
        (monster.fate, monster.at) = (Some(Fate::Followed), from_game(global!(u).get(you::AT)));
    } else if is_among(global!(migrating_mons)) {
        monster.at = from_game(made.get(monster::LEFT_FROM));
        let fell = trap_under(monster.at).is_some_and(TrapKind::is_hole);
        monster.fate = Some(if fell { Fate::Fell } else { Fate::Left });
    } else if hp < 1 {
        monster.fate = Some(Fate::Dead);
    }
    // The game clears this flag only when the monster next moves.
    monster.trapped &= trap_under(monster.at).is_some();
    monster.marked = monster.is_present() && square_at(to_game(monster.at)).get(square::GLYPH) == MARKER;
}

fn trap_under(at: Square) -> Option<TrapKind> {
    let [x, y] = to_game(at);
    call!(t_at(x, y)).pointer().non_null().map(kind_of)
}

fn kind_of(trap: Ptr) -> TrapKind {
    TrapKind::ALL[usize::from(trap.bits(trap::KIND)) - 1]
}
