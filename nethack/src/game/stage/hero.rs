//! Stages the hero.

use scene::{Hero, Intrinsic, Item, Key, Kind, Race, Role, Scene, Slot};

use super::{Addresses, light, worn_bits};
use crate::game::codes::{self, conditions, own_property};
use crate::game::level::{heros_square, to_game, write_square};
use crate::game::memory::Ptr;
use crate::game::tables::{race_number, role_number, species_number, tables};

/// Gives the game's number for it.
pub fn take_role(role: Role) -> i64 {
    let number = role_number(role).expect("a scene with a role that the game lacks is declined");
    let gods = [var!(urole.lgod), var!(urole.ngod), var!(urole.cgod)].map(|god| (god, god.pointer()));
    var!(urole).copy_from(var!(roles).at(number).address);
    // A priest's row names no gods. The game lends another role's, as the blank game's hero does here.
    gods.into_iter().filter(|(god, _)| god.pointer() == Ptr::NULL).for_each(|(god, name)| god.set(name));
    number
}

fn take_race(race: Race) {
    let number = race_number(race).expect("a scene with a race that the game lacks is declined");
    var!(urace).copy_from(var!(races).at(number).address);
}

/// The game's own polymorph gives the form, with the strength and intrinsics that it brings.
pub fn body(hero: &Hero) {
    [heros_square(), [var!(u.ux0), var!(u.uy0)]]
        .into_iter()
        .for_each(|square| write_square(square, to_game(hero.at)));
    take_role(hero.role);
    take_race(hero.race);
    var!(u.ualign.type).set(hero.alignment.sign());
    var!(u.ulevel).set(hero.level);
    var!(u.acurr.a).elements().for_each(|attribute| attribute.set(10));
    var!(u.acurr.a).at(constant!(A_STR)).set(hero.strength.rank());
    codes::attributes(&mut hero.clone()).into_iter().for_each(|(attribute, value)| attribute.set(*value));
    var!(u.amax).copy_from(var!(u.acurr).address);
    var!(u.uhp).set(hero.hp);
    var!(u.uhpmax).set(hero.max_hp);
    var!(u.uhpinc).elements().for_each(|gain| gain.set(hero.hp_per_level));
    // Basic skill neither helps nor hinders.
    (0..=constant!(P_WHIP)).for_each(|skill| set_skill(skill, constant!(P_BASIC)));
    if let Some(form) = hero.form {
        call!(polymon(species_number(form)));
        light(var!(youmonst).address, hero.at);
        var!(u.mh).set(hero.hp);
        var!(u.mhmax).set(hero.max_hp);
    }
}

fn set_skill(number: i64, level: i64) {
    member!(var!(u.weapon_skills).at(number).address, skills.skill).set(level);
}

pub fn equipment(scene: &Scene, addresses: &mut Addresses) {
    for (key, pet) in scene.present() {
        let Some(beatitude) = pet.leash else { continue };
        let leash = addresses.give(Item::new(Kind::Leash).with(beatitude));
        let made = addresses.monster(key).expect("it was made");
        member!(leash, obj.corpsenm).set(member!(made, monst.m_id).get());
        member!(leash, obj.bknown).set(pet.curse_known);
        member!(made, monst.mleashed).set(true);
    }
    let hero = &scene.hero;
    hero.carrying.iter().for_each(|&item| _ = addresses.give(item));
    hero.wielding.into_iter().for_each(|item| _ = call!(setuwep(addresses.give(item))));
    for (bit, item) in worn_bits(&hero.wearing) {
        call!(setworn(addresses.give(item), bit));
    }
    var!(unweapon).set(false);
}

/// Gives what putting an item on does for good, beyond its one property. The rest of that is an event, such as
/// floating up, and the scene is what came of it.
pub fn finish_dressing(addresses: &Addresses) {
    for &(item, made) in &addresses.items {
        let does_more = match item.kind.slot() {
            Some(Slot::Suit | Slot::Cloak) => !Kind::FIRST.contains(&item.kind),
            Some(Slot::Ring) => item.enchantment != 0,
            _ => item.kind == Kind::Cornuthaum,
        };
        if does_more {
            call!(set_wear(made));
        }
    }
}

pub fn condition(hero: &Hero, addresses: &Addresses) {
    const TURNS: i64 = 100;
    conditions(&mut hero.clone())
        .into_iter()
        .filter(|(_, has)| **has)
        .for_each(|(number, _)| own_property(number).add_bits(TURNS));
    let lasting = hero.intrinsics.iter().map(codes::intrinsic).chain(hero.fast.then_some(constant!(FAST)));
    lasting.for_each(|number| own_property(number).add_bits(constant!(FROMOUTSIDE)));
    if hero.role.gives_warning(tables().rules, hero.level) {
        own_property(constant!(WARNING)).add_bits(constant!(FROMEXPER));
    }
    if hero.intrinsics.contains(Intrinsic::FreeAction) {
        let property = var!(u.uprops).at(codes::intrinsic(Intrinsic::FreeAction)).address;
        member!(property, prop.extrinsic).add_bits(codes::slot(Slot::Ring));
    }
    var!(u.ublessed).set(hero.intrinsics.contains(Intrinsic::Protection));
    // Anything beyond 10 either way comes from a luckstone.
    let own_luck = hero.luck.clamp(-10, 10);
    var!(u.uluck).set(own_luck);
    var!(u.moreluck).set(hero.luck - own_luck);
    var!(u.ualign.record).set(hero.record);
    var!(u.uconduct.killer).set(hero.kills);
    var!(u.uhunger).set(hero.nutrition);
    // The stages count from satiated.
    var!(u.uhs).set([1000, 150, 50, 0].into_iter().filter(|&top| hero.nutrition <= top).count() as i64);
    if let Some(legs) = hero.wounded_legs {
        call!(set_wounded_legs(codes::legs(legs), TURNS));
    }
    var!(u.uac).set(hero.ac);
    set_skill(
        constant!(P_RIDING),
        if hero.skilled_rider { constant!(P_BASIC) } else { constant!(P_UNSKILLED) },
    );
    var!(u.uhave.questart).add_bits(hero.quest_artifact.into());
    var!(u.uundetected).set(hero.hidden);
    var!(u.uswallow).set(hero.engulfed_by.is_some());
    let monster = |key: Option<Key>| key.and_then(|key| addresses.monster(key)).unwrap_or(Ptr::NULL);
    var!(u.usteed).set(monster(hero.riding));
    var!(u.ustuck).set(monster(hero.stuck_to.or(hero.engulfed_by)));
    var!(multi).set(-hero.frozen_turns);
    call!(set_utrap(hero.stuck_turns, constant!(TT_WEB)));
}

/// The game does this sum between turns. Here it leaves the armour class in force as it is.
pub fn worked_out_ac() -> i32 {
    let in_force = var!(u.uac).int();
    call!(find_ac());
    let worked_out = var!(u.uac).int();
    var!(u.uac).set(in_force);
    worked_out
}
