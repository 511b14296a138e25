//! For each law of the Touch attack page, the cases that aim at its premise, and a fault that breaks it.

use proptest::prelude::*;
use proptest::sample::select;
use scene::*;

use super::{ELEMENTS, LASTING, is_cockatrice, touches_with};
use crate::generate::parts::{add_monster, put_on};
use crate::laws::property::Property;
use crate::laws::strategies::*;

const GLOVES: &[Kind] = &[Kind::LeatherGloves, Kind::GauntletsOfPower];

/// A round of two touches has the square of the paths, so these make one.
fn toucher_that(wanted: impl Fn(Species) -> bool) -> impl Strategy<Value = Species> + Clone {
    species_that(move |species| {
        species.attacks.iter().filter(|attack| attack.method == Method::Touch).count() == 1 && wanted(species)
    })
}

fn with_lasting_touch() -> impl Strategy<Value = Species> {
    species_that(|species| touches_with(species, &LASTING))
}

prop_compose! {
    /// A monster, whose key is `a`, touches the hero.
    fn on_hero(scenes: impl Strategy<Value = Scene>, touchers: impl Strategy<Value = Species>)(
        mut scene in scenes,
        toucher in touchers,
        at in square_at(Just(1)),
        fast in any::<bool>(),
    ) -> Case {
        // An engulfer touches only while it may not engulf.
        let grace_turns = i32::from(toucher.attack(Method::Touch).is_none());
        let who = Some(add_monster(&mut scene, Monster { grace_turns, ..Monster::new(toucher, at) }));
        scene.hero.fast = fast;
        Case::new(scene, Action::Touch { who, toward: None })
    }
}

prop_compose! {
    /// A monster, whose key is `a`, touches another.
    fn between(touchers: impl Strategy<Value = Species>, targets: impl Strategy<Value = Species>)(
        mut scene in room(),
        toucher in touchers,
        target in targets,
        at in square_at(2..=4),
        toward in compass(),
        hp in 1..=20,
    ) -> Case {
        let who = Some(add_monster(&mut scene, Monster::new(toucher, at)));
        add_monster(&mut scene, Monster { hp, ..Monster::new(target, at.toward(toward)) });
        Case::new(scene, Action::Touch { who, toward: Some(toward) })
    }
}

prop_compose! {
    fn wearing(scenes: impl Strategy<Value = Scene>, kinds: &'static [Kind])(mut scene in scenes, item in item_of(kinds)) -> Scene {
        put_on(&mut scene, item);
        scene
    }
}

fn toucher(case: &mut Case) -> &mut Monster {
    case.scene.monsters.get_mut(&'a').expect("each case has one")
}

pub fn more_magic_cancellation_never_makes_an_effect_likelier() -> Property {
    let armour = &[Kind::LeatherCloak, Kind::OilskinCloak, Kind::CloakOfProtection, Kind::PlateMail];
    Property::new(on_hero(wearing(room(), armour), with_lasting_touch()), |before, after| {
        after.hero.sliming |= !before.hero.wearing.is_empty();
    })
}

pub fn a_cancelled_toucher_leaves_no_lasting_effect() -> Property {
    let cases = on_hero(room(), with_lasting_touch()).prop_map(|mut case| {
        toucher(&mut case).cancelled = true;
        case
    });
    Property::new(cases, |before, after| after.hero.frozen_turns = i32::from(after.hero.hp < before.hero.hp))
}

pub fn a_resistance_never_hurts() -> Property {
    let elemental = |attack: &Attack| {
        matches!(attack.method, Method::Touch | Method::Engulf)
            && ELEMENTS.iter().any(|&(harm, _)| harm == attack.harm)
    };
    let touchers = species_that(move |species| species.attacks.iter().any(elemental));
    let cases = on_hero(room(), touchers).prop_map(|mut case| {
        case.scene.hero.intrinsics.extend(ELEMENTS.map(|(_, resistance)| resistance));
        case
    });
    Property::new(cases, |before, after| after.hero.hp -= before.hero.intrinsics.len() as i32)
}

pub fn a_lower_armour_class_never_means_more_damage() -> Property {
    let armoured = (room(), select(&[-1, -2, -3, -5])).prop_map(|(mut scene, ac)| {
        scene.hero.ac = ac;
        scene
    });
    let touchers = toucher_that(|species| !touches_with(species, &[Harm::DrainLife, Harm::Wrap]));
    // The sign is the wrong way round.
    Property::new(on_hero(armoured, touchers), |before, after| after.hero.hp += before.hero.ac)
}

pub fn a_wraith_drains_at_most_one_level() -> Property {
    let cases = on_hero(room(), species_that(|species| touches_with(species, &[Harm::DrainLife])));
    Property::new(cases, |before, after| after.hero.level -= before.hero.level - after.hero.level)
}

pub fn a_gloved_hero_is_never_stoned_by_touching() -> Property {
    let heroes = wearing(room_as(toucher_that(|form| form.is_form() && form.can_wield())), GLOVES);
    let cases = (heroes, species_that(is_cockatrice), compass()).prop_map(|(mut scene, target, toward)| {
        add_monster(&mut scene, Monster::new(target, CENTER.toward(toward)));
        Case::new(scene, Action::Touch { who: None, toward: Some(toward) })
    });
    Property::new(cases, |_, after| after.hero.fate = Some(Fate::Dead))
}

pub fn a_gloved_or_stoneproof_monster_survives_a_cockatrice() -> Property {
    let cockatrices = || species_that(is_cockatrice);
    let gloved = (between(toucher_that(Species::can_wield), cockatrices()), item_of(GLOVES));
    let cases = prop_oneof![
        between(toucher_that(|species| species.resists.contains(Harm::Stoning)), cockatrices()),
        gloved.prop_map(|(mut case, gloves)| {
            toucher(&mut case).wearing.push(gloves);
            case
        }),
    ];
    Property::new(cases, |_, after| {
        after.monsters.values_mut().for_each(|monster| monster.fate = Some(Fate::Dead))
    })
}

pub fn a_touch_between_monsters_never_hurts_the_hero() -> Property {
    // The damage goes to the wrong creature.
    Property::new(between(toucher_that(|_| true), species_that(|_| true)), |before, after| {
        after.hero.hp -= before.monsters[&'b'].hp - after.monsters[&'b'].hp;
    })
}
