//! Rules that drawn scenes seldom meet, each with what the real game was seen to do.

use engine::Engine;
use model::Model;
use nh_touchstone_properties::compare::agree;
use scene::{Effort, Fraction, Odds, Outcome, Square, Subject, file};

/// The odds that the model and the engine both give.
fn odds(text: &str) -> Odds {
    let case = file::read(text).unwrap();
    let ask =
        |subject: &mut dyn Subject| subject.odds(&case.scene, &case.actions[0], Effort::THOROUGH).unwrap();
    let (models, engines) = (ask(&mut Model::corrected()), ask(&mut Engine::default()));
    assert!(agree(&models, &engines, None));
    engines
}

#[test]
fn a_pet_of_medium_size_fits_between_two_corners() {
    let odds = odds(
        "map = '''\n@.|\n.|.\n|d.\n'''\nactions = [{ do = 'roam', who = 'd' }]\n\
         monsters.d = { species = 'large dog', tameness = 10, leash = 'uncursed' }",
    );
    assert!(odds.results().any(|outcome| outcome.allowed[&'d'].contains(&Square::new(0, 1))));
}

#[test]
fn famines_hunger_spares_what_does_not_eat() {
    let odds = odds(
        "rules = '5.0'\nmap = '@.Fg'\nactions = [{ do = 'touch', who = 'F', toward = 'east' }]\n\
         monsters = { F.species = 'Famine', g.species = 'iron golem' }",
    );
    assert_eq!(
        odds.that(|outcome| outcome.scene.monsters[&'g'].is_present()),
        Fraction::new(37131u32, 8388608u32)
    );
}

#[test]
fn a_rust_monster_rusts_the_weapon_that_a_lich_touches_with() {
    let odds = odds(
        "map = '@R'\nactions = [{ do = 'touch', toward = 'east' }]\nhero = { form = 'lich', wielding = 'long sword' }\n\
         monsters.R = { species = 'rust monster', hp = 200, max_hp = 200 }",
    );
    assert_eq!(odds.that(|outcome| outcome.scene.hero.wielding.unwrap().rust == 1), Fraction::ONE);
}

#[test]
fn a_pet_worm_of_5_0_leaves_a_pet_shrieker_alone() {
    let odds = odds(
        "rules = '5.0'\nmap = '@wF'\nactions = [{ do = 'roam', who = 'w' }]\n\
         monsters.w = { species = 'purple worm', tameness = 10, leash = 'uncursed' }\n\
         monsters.F = { species = 'shrieker', tameness = 10 }",
    );
    assert_eq!(odds.that(|outcome| outcome.answer.is_none()), Fraction::ONE);
}

#[test]
fn oil_and_a_ring_of_levitation_in_the_pack_are_lost_as_any_other_item_is() {
    for (item, toucher, chance) in [
        ("potion of oil", "species = 'salamander'", "2/15"),
        ("ring of levitation", "species = 'energy vortex', grace_turns = 1", "1/10"),
    ] {
        let odds = odds(&format!(
            "map = '@a'\nactions = [{{ do = 'touch', who = 'a' }}]\nhero.carrying = ['{item}']\n\
             monsters.a = {{ {toucher} }}"
        ));
        let is_lost = |outcome: &Outcome| outcome.scene.hero.carrying.is_empty() && outcome.open.is_empty();
        assert_eq!(odds.that(is_lost).to_string(), chance, "{item}");
    }
}
