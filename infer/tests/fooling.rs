//! Subjects that are made to fool the inference. It must get each right, from any seed, or say that it sampled.

use std::fmt::Debug;
use std::hash::Hash;

use nh_touchstone_infer::{could_have_missed, deeper, odds_of};
use scene::{Dice, Effort, Fraction, Odds};

const USUAL: Effort = Effort { paths: 5000, samples: 2000, seed: 0 };

/// The odds, and how many runs they took.
fn infer<T: Hash + Eq>(effort: Effort, step: impl Fn(&mut dyn Dice) -> T) -> (Odds<T>, u64) {
    let mut runs = 0;
    let counted = |dice: &mut dyn Dice| {
        runs += 1;
        Ok(step(dice))
    };
    (odds_of(effort, counted).unwrap(), runs)
}

#[track_caller]
fn assert_infers<T: Hash + Eq + Debug>(
    effort: Effort,
    step: impl Fn(&mut dyn Dice) -> T,
    expected: &[(T, Fraction)],
    most_runs: u64,
) {
    for seed in 0..20 {
        let (odds, runs) = infer(Effort { seed, ..effort }, &step);
        assert!(odds.inferred.is_some() && !odds.is_exact() && !odds.is_sampled(), "seed {seed}: {odds:?}");
        let is_right = expected.iter().all(|(result, share)| odds.of_result(result) == *share);
        assert!(is_right && odds.that(|_| true) == Fraction::ONE, "seed {seed}: {odds:?}");
        assert!(runs <= most_runs, "seed {seed}: {runs} runs");
    }
}

fn odds(ways: u32, total: u32) -> Fraction {
    Fraction::new(ways, total)
}

fn idle(dice: &mut dyn Dice, rolls: u32) {
    (0..rolls).for_each(|nth| _ = dice.below(20 + nth));
}

#[test]
fn few_paths_are_all_followed() {
    let (found, runs) = infer(USUAL, |dice| dice.below(6) == 2 && dice.total(2, 6) == 7);
    assert!(found.is_exact() && found.of_result(&true) == odds(1, 36) && runs == 16, "{found:?} {runs}");
}

#[test]
fn a_roll_that_matters_at_one_value_in_a_hundred() {
    for value in [0, 1, 37, 50, 98, 99] {
        let step = |dice: &mut dyn Dice| {
            idle(dice, 2);
            dice.below(100) == value
        };
        assert_infers(USUAL, step, &[(true, odds(1, 100))], 300);
    }
}

#[test]
fn two_rolls_that_matter_only_together() {
    for [one, other] in [[0, 0], [0, 19], [19, 0], [19, 19]] {
        let step = |dice: &mut dyn Dice| {
            let rolls = [dice.below(20), dice.below(30), dice.below(20)];
            rolls[0] == one && rolls[2] == other
        };
        assert_infers(deeper(Effort { paths: 1000, ..USUAL }), step, &[(true, odds(1, 400))], 3000);
    }
    let sum = |dice: &mut dyn Dice| dice.below(20) + dice.below(30) > 40;
    assert_infers(USUAL, sum, &[(true, odds(36, 600))], 400);
    let parity = |dice: &mut dyn Dice| {
        idle(dice, 2);
        (dice.below(4) + dice.below(6)).is_multiple_of(2)
    };
    assert_infers(USUAL, parity, &[(true, odds(1, 2))], 600);
}

/// Nothing leads to two values in the middle of their dice, so the claim is only that they are as rare as is stated.
#[test]
fn what_is_missed_is_rarer_than_is_stated() {
    let missed = |sides: u32, seed| {
        let step = |dice: &mut dyn Dice| {
            idle(dice, 3);
            [dice.below(sides), dice.below(sides + 1)] == [1, 2]
        };
        infer(Effort { seed, ..USUAL }, step).0.of_result(&true) != odds(1, sides * (sides + 1))
    };
    assert!(could_have_missed(100) < 1.0 / 20.0 && (0..300).filter(|&seed| missed(4, seed)).count() <= 3);
    assert!((0..20).any(|seed| missed(60, seed)));
}

#[test]
fn a_loop_that_rolls_again() {
    let step = |dice: &mut dyn Dice| {
        let way = std::iter::repeat_with(|| dice.below(8)).find(|way| ![0, 3, 4].contains(way));
        (way, dice.below(8) < 2)
    };
    assert_infers(USUAL, step, &[((Some(7), true), odds(1, 20)), ((Some(1), false), odds(3, 20))], 400);
}

#[test]
fn a_loop_that_gives_up() {
    let step = |dice: &mut dyn Dice| (0..12).map(|_| dice.below(4)).find(|&value| value > 1);
    assert_infers(USUAL, step, &[(None, odds(1, 4096)), (Some(2), odds(4095, 8192))], 300);
}

#[test]
fn a_loop_that_counts_its_rounds() {
    let step = |dice: &mut dyn Dice| (0..12).position(|_| dice.below(4) > 1);
    assert_infers(USUAL, step, &[(None, odds(1, 4096)), (Some(9), odds(1, 1024))], 500);
}

#[test]
fn hundreds_of_idle_rolls() {
    let step = |dice: &mut dyn Dice| {
        idle(dice, 400);
        let damage = if dice.below(1000) < 300 { dice.total(2, 4) } else { 0 };
        // How many there are turns on a roll that is itself idle.
        let more = dice.below(400);
        idle(dice, more);
        damage + i32::from(dice.below(3) == 0)
    };
    assert_infers(USUAL, step, &[(0, odds(7, 15)), (9, odds(1, 160))], 500);
}

#[test]
fn a_site_keeps_a_roll_apart_from_idle_ones_of_its_size() {
    let step = |dice: &mut dyn Dice| {
        (0..dice.below(300)).for_each(|_| _ = dice.below(3));
        dice.site("the one that matters");
        dice.below(3)
    };
    assert_infers(USUAL, step, &[(1, odds(1, 3))], 300);
}

#[test]
fn sampled_odds_name_the_rolls_that_were_the_cause() {
    let step = |dice: &mut dyn Dice| {
        idle(dice, 5);
        let wide = dice.below(500);
        dice.site("damage");
        (wide, dice.total(20, 20))
    };
    let (found, _) = infer(USUAL, step);
    assert_eq!((found.samples, found.cause.as_deref()), (Some(2000), Some("20d20 at damage, below 500")));
}

#[test]
fn a_roll_that_picks_the_next_die() {
    let step = |dice: &mut dyn Dice| {
        idle(dice, 2);
        let sides = if dice.below(60) < 15 { 6 } else { 7 };
        dice.below(sides) == 0
    };
    assert_infers(USUAL, step, &[(true, odds(25, 168))], 300);
}
