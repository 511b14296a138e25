//! For each law of the Ceiling page, the cases that aim at its premise, and a fault that breaks it.

use proptest::prelude::*;
use proptest::sample::select;
use scene::*;

use crate::generate::parts::{add_monster, add_trap, carry, lay, put_on};
use crate::laws::property::Property;
use crate::laws::strategies::*;

const ROCK_TRAP: &[TrapKind] = &[TrapKind::FallingRock];
const PITS: &[TrapKind] = &[TrapKind::Pit, TrapKind::SpikedPit];
const HOLES: &[TrapKind] = &[TrapKind::Hole, TrapKind::TrapDoor];

prop_compose! {
    /// The hero steps onto the square of a hider.
    fn disturbs(scenes: impl Strategy<Value = Scene>, hiders: impl Strategy<Value = Species>)(
        mut scene in scenes,
        hider in hiders,
        toward in compass(),
        peaceful in proptest::bool::weighted(0.2),
    ) -> Case {
        add_monster(&mut scene, Monster { hidden: true, peaceful, ..Monster::new(hider, CENTER.toward(toward)) });
        Case::new(scene, Action::step(toward))
    }
}

prop_compose! {
    fn uses(scenes: impl Strategy<Value = Scene>, actions: impl Strategy<Value = Action>)(
        mut scene in scenes,
        action in actions,
    ) -> Case {
        carry(&mut scene, action.item().expect("each is done with an item"));
        Case::new(scene, action)
    }
}

/// Each way in which the page has something hit the hero's head.
fn blow_from_above(scenes: BoxedStrategy<Scene>) -> impl Strategy<Value = Case> {
    let (toward, missiles) =
        (Direction::Up, item_of(&[Kind::Dagger, Kind::Rock, Kind::LongSword, Kind::PlateMail]));
    let actions = prop_oneof![
        Just(Action::Zap { item: Item::new(Kind::WandOfDigging), toward }),
        Just(Action::Quaff { item: Item::new(Kind::PotionOfLevitation).with(Beatitude::Cursed) }),
        beatitude()
            .prop_map(|beatitude| Action::Read { item: Item::new(Kind::ScrollOfEarth).with(beatitude) }),
        missiles.prop_map(move |item| Action::Throw { item, toward }),
    ];
    prop_oneof![
        1 => hero_steps_on(scenes.clone(), ROCK_TRAP, compass()),
        1 => disturbs(scenes.clone(), species_that(|species| species.symbol == 'p')),
        4 => uses(scenes, actions),
    ]
}

fn double_the_damage(before: &Scene, after: &mut Scene) {
    after.hero.hp -= before.hero.hp - after.hero.hp;
}

pub fn a_hard_helmet_never_makes_a_blow_from_above_worse() -> Property {
    let helmets = item_of(&[Kind::OrcishHelm, Kind::DentedPot, Kind::DwarvishIronHelm, Kind::Helmet]);
    let helmeted = (room(), helmets).prop_map(|(mut scene, helmet)| {
        put_on(&mut scene, helmet);
        scene
    });
    Property::new(blow_from_above(helmeted.boxed()), |before, after| {
        after.hero.hp -= 2 * before.hero.wearing.len() as i32;
    })
}

pub fn half_physical_damage_never_makes_a_blow_from_above_worse() -> Property {
    let hardy = room().prop_map(|mut scene| {
        scene.hero.intrinsics.insert(Intrinsic::HalfPhysicalDamage);
        scene
    });
    // Doubling undoes the halving, but not its rounding up.
    Property::new(blow_from_above(hardy.boxed()), |before, after| {
        if before.hero.intrinsics.contains(Intrinsic::HalfPhysicalDamage) {
            double_the_damage(before, after);
        }
    })
}

pub fn a_falling_rock_does_at_most_twelve_damage() -> Property {
    let cases = prop_oneof![
        hero_steps_on(prop_oneof![room(), room_as(species_that(Species::is_form))], ROCK_TRAP, compass()),
        monster_steps_on(species_that(|_| true), ROCK_TRAP, compass()),
    ];
    Property::new(cases, double_the_damage)
}

pub fn nobody_rises_out_of_the_planes() -> Property {
    let planes: Vec<Branch> = Branch::ALL.iter().copied().filter(|branch| branch.is_plane()).collect();
    let scenes = (room(), select(planes), any::<bool>()).prop_map(|(mut scene, plane, has_amulet)| {
        scene.place.branch = plane;
        scene.hero.carrying.extend(has_amulet.then_some(Item::new(Kind::AmuletOfYendor)));
        scene
    });
    let item = Item::new(Kind::PotionOfGainLevel).with(Beatitude::Cursed);
    Property::new(uses(scenes, Just(Action::Quaff { item })), |_, after| after.hero.fate = Some(Fate::Rose))
}

pub fn clingers_never_fall_into_pits() -> Property {
    let clingers = || species_that(|species| species.has(Flag::Clings));
    let cases = prop_oneof![
        monster_steps_on(clingers(), PITS, compass()),
        hero_steps_on(room_as(clingers()), PITS, compass())
    ];
    Property::new(cases, |_, after| {
        after.monsters.values_mut().for_each(|monster| monster.fate = Some(Fate::Caught))
    })
}

pub fn a_levitating_hero_never_falls_through_a_hole() -> Property {
    let afloat = (room(), 1..=25).prop_map(|(mut scene, level)| {
        (scene.hero.levitating, scene.place.level) = (true, level);
        scene
    });
    Property::new(hero_steps_on(afloat, HOLES, compass()), |_, after| after.hero.fate = Some(Fate::Fell))
}

pub fn a_lurker_above_drops_harmlessly() -> Property {
    Property::new(disturbs(room(), species_that(|species| species.is("lurker above"))), |_, after| {
        after.hero.hp -= 1
    })
}

pub fn a_kicked_throne_leaves_no_trap() -> Property {
    let cases = (room(), compass(), 1..=27, any::<bool>()).prop_map(|(mut scene, toward, level, looted)| {
        lay(&mut scene, CENTER.toward(toward), Terrain::Throne);
        (scene.place.level, scene.place.throne_looted) = (level, looted);
        Case::new(scene, Action::Kick { toward })
    });
    Property::new(cases, |before, after| {
        if after.hero.fate == Some(Fate::Fell) {
            add_trap(after, TrapKind::TrapDoor, before.hero.at);
        }
    })
}
