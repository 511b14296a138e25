//! What counts as agreeing: exact odds, samples, projections and allowed squares.

use nh_touchstone_properties::compare::effects::effects;
use nh_touchstone_properties::compare::{agree, samples_to_show};
use scene::{Dice, Effort, Fraction, HERO, Hero, Limit, Odds, Outcome, Scene, Square};

fn stuck(turns: i32) -> Outcome {
    let mut outcome = Outcome::new(Scene::default());
    outcome.scene.hero.stuck_turns = turns;
    outcome
}

/// Stuck `ways` times in `total`. With no paths allowed, it is sampled.
fn coin(ways: i32, total: i32, paths: u64, seed: u64) -> Odds {
    Odds::of(Effort { paths, samples: 2000, seed }, |dice| {
        Ok::<_, ()>(stuck(dice.chance(ways, total).into()))
    })
    .unwrap()
}

fn certain(outcome: Outcome) -> Odds {
    let mut odds = Odds::default();
    odds.add(outcome, &Fraction::ONE);
    odds
}

#[test]
fn exact_odds_tell_apart_what_samples_cannot() {
    assert!(!agree(&coin(24, 625, 9, 0), &coin(1, 25, 9, 0), None));
    assert!(agree(&coin(24, 625, 9, 0), &coin(1, 25, 0, 0), None));
}

#[test]
fn samples_of_the_same_odds_agree_and_of_others_do_not() {
    for seed in 0..200 {
        assert!(agree(&coin(1, 3, 9, 0), &coin(1, 3, 0, seed), None));
        assert!(agree(&coin(1, 3, 0, !seed), &coin(1, 3, 0, seed), None));
        assert!(!agree(&coin(1, 3, 9, 0), &coin(1, 2, 0, seed), None));
        assert!(!agree(&coin(1, 4, 0, !seed), &coin(1, 2, 0, seed), None));
    }
}

#[test]
fn one_sample_of_the_impossible_is_a_difference() {
    assert!(!agree(&coin(0, 1, 9, 0), &coin(1, 300, 0, 0), None));
}

#[test]
fn only_declared_fields_are_compared() {
    let (one, other) = (certain(stuck(1)), certain(stuck(2)));
    assert!(agree(&one, &other, Some(&["messages".to_owned(), "hero.hp".to_owned()])));
    assert!(!agree(&one, &other, Some(&["hero".to_owned()])));
}

#[test]
fn a_subject_may_pick_any_allowed_square_and_no_other() {
    let on = |x| {
        let mut outcome = stuck(0);
        outcome.put(HERO, Square::new(x, 1));
        outcome
    };
    let allowing = |xs: &[i8]| {
        let allowed = [(HERO, xs.iter().map(|&x| Square::new(x, 1)).collect())].into();
        certain(Outcome { allowed, ..on(1) })
    };
    assert!(agree(&allowing(&[1, 2]), &certain(on(2)), None));
    assert!(!agree(&allowing(&[1, 2]), &certain(on(3)), None));
    assert!(!agree(&allowing(&[1, 2]), &allowing(&[1, 2, 3]), None));
}

#[test]
fn samples_of_the_model_may_fall_on_any_allowed_square_too() {
    let squares: Vec<Square> = Scene::default().hero.at.neighbours().into();
    let sampled = |ways, seed| {
        let step = |dice: &mut dyn Dice| {
            let mut outcome =
                Outcome { allowed: [(HERO, squares.clone())].into(), ..stuck(dice.chance(ways, 4).into()) };
            outcome.put(HERO, squares[dice.any(8) as usize]);
            Ok::<_, ()>(outcome)
        };
        Odds::of(Effort { paths: 0, samples: 2000, seed }, step).unwrap()
    };
    for declared in [None, Some(&["hero".to_owned()][..])] {
        assert!(agree(&sampled(1, 0), &sampled(1, 1), declared));
        assert!(!agree(&sampled(1, 0), &sampled(2, 1), declared));
    }
}

/// Outcomes with their messages, turns stuck and odds. A message of `...` leaves the rest of them open.
fn odds(outcomes: &[(&[&str], i32, &str)]) -> Odds {
    let mut odds = Odds::default();
    for &(messages, turns, probability) in outcomes {
        let mut outcome = stuck(turns);
        for &message in messages {
            match message {
                "..." => outcome.open.add(Limit::Newcomer, None),
                _ => outcome.messages.push(message.to_owned()),
            }
        }
        odds.add(outcome, &probability.parse().unwrap());
    }
    odds
}

#[test]
fn open_messages_may_go_on_and_all_else_must_hold() {
    let expected = odds(&[(&["Hit.", "..."], 1, "1/1")]);
    assert!(agree(&expected, &odds(&[(&["Hit."], 1, "1/3"), (&["Hit.", "More."], 1, "2/3")]), None));
    assert!(!agree(&expected, &odds(&[(&["More.", "Hit."], 1, "1/1")]), None));
    assert!(!agree(&expected, &odds(&[(&["Hit.", "More."], 2, "1/1")]), None));
}

#[test]
fn an_open_outcome_takes_its_own_share_and_no_more() {
    let expected = odds(&[(&["Hit.", "..."], 1, "1/4"), (&["Hit."], 1, "3/4")]);
    let going_on = |more, plain| odds(&[(&["Hit."], 1, plain), (&["Hit.", "More."], 1, more)]);
    assert!(
        agree(&expected, &going_on("1/4", "3/4"), None) && agree(&expected, &going_on("1/8", "7/8"), None)
    );
    assert!(!agree(&expected, &going_on("1/3", "2/3"), None));
}

#[test]
fn a_subject_may_not_leave_open_what_the_model_does_not() {
    assert!(!agree(&odds(&[(&["Hit."], 1, "1/1")]), &odds(&[(&["Hit.", "..."], 1, "1/1")]), None));
}

#[test]
fn samples_of_the_model_that_are_spread_thin_raise_no_false_alarm_and_still_catch_a_fault() {
    let sampled = |ways, seed| {
        let step = |dice: &mut dyn Dice| {
            let mut outcome = stuck(dice.chance(ways, 4).into());
            (outcome.scene.hero.hp, outcome.scene.hero.nutrition) =
                (dice.between(1, 99), dice.between(1, 999));
            if dice.one_in(2) {
                outcome.open.add(Limit::LevelGained, None);
            }
            outcome.messages.push(format!("Stuck for {}.", outcome.scene.hero.stuck_turns));
            Ok::<_, ()>(outcome)
        };
        Odds::of(Effort { paths: 0, samples: 2000, seed }, step).unwrap()
    };
    let going_on = |outcome: &Outcome| {
        let more = outcome.open.covers("messages").then(|| "Welcome to experience level 2.".to_owned());
        Outcome { messages: outcome.messages.iter().cloned().chain(more).collect(), ..outcome.closed() }
    };
    assert!(agree(&sampled(1, 0), &sampled(1, 1).project(going_on), None));
    assert!(!agree(&sampled(1, 0), &sampled(2, 1).project(Outcome::closed), None));
}

#[test]
fn a_field_that_samples_of_the_model_leave_open_may_have_any_value() {
    let sampled = |seed| {
        let step = |dice: &mut dyn Dice| {
            let mut outcome = stuck(dice.one_in(2).into());
            outcome.open.add(Limit::LevelGained, None);
            Ok::<_, ()>(outcome)
        };
        Odds::of(Effort { paths: 0, samples: 2000, seed }, step).unwrap()
    };
    let changed = |change: fn(&mut Hero)| {
        sampled(1).project(|outcome| {
            let mut outcome = outcome.closed();
            change(&mut outcome.scene.hero);
            outcome
        })
    };
    assert!(agree(&sampled(0), &changed(|hero| hero.level += 1), None));
    assert!(!agree(&sampled(0), &changed(|hero| hero.stuck_turns += 1), None));
}

#[test]
fn the_samples_that_a_gap_calls_for_do_show_it() {
    let (right, wrong) = (coin(1, 4, 10, 0), coin(1, 3, 10, 0));
    let samples = samples_to_show(&right, &wrong);
    let sampled =
        Odds::of(Effort { paths: 0, samples, seed: 0 }, |dice| Ok::<_, ()>(stuck(dice.one_in(3).into())));
    assert!(samples < 10_000 && !agree(&right, &sampled.unwrap(), None), "{samples}");
}

#[test]
fn a_change_is_told_without_the_scenes_particulars() {
    let scene = scene::file::read("map = '@d'\nactions = [{ do = 'spin' }]\nmonsters.d.species = 'dog'")
        .unwrap()
        .scene;
    let before = Outcome::new(scene);
    let mut after = Outcome { messages: vec!["The dog yelps!".into()], ..before.clone() };
    after.scene.hero.hp -= 3;
    let told: Vec<_> =
        effects(&before, &after).iter().map(|effect| effect.relative(&before.scene).1).collect();
    assert_eq!(told, ["-3", "[\"* yelps!\"]"]);
}
