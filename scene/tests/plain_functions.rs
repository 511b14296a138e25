//! quickcheck on strength, distance, fractions, items and the enumeration of roll paths.

use std::convert::Infallible;

use nh_touchstone_scene::*;
use quickcheck::{Arbitrary, Gen, quickcheck};

/// A value drawn evenly from a list, which `u32::arbitrary(g) % n` would not be.
fn any_of<T: Clone>(g: &mut Gen, options: impl Iterator<Item = T>) -> T {
    g.choose(&options.collect::<Vec<_>>()).unwrap().clone()
}

#[derive(Clone, Debug)]
struct Any<T>(T);

macro_rules! arbitrary {
    ($type:ty, |$g:ident| $value:expr) => {
        impl Arbitrary for Any<$type> {
            fn arbitrary($g: &mut Gen) -> Self {
                Self($value)
            }
        }
    };
}

arbitrary!(Strength, |g| any_of(g, Strength::all()));
arbitrary!(Square, |g| Square::new(any_of(g, 0..78), any_of(g, 0..21)));
arbitrary!(Fraction, |g| Fraction::new(u128::arbitrary(g), u128::arbitrary(g).max(1)));
arbitrary!(Roll, |g| {
    let (small, large) = (any_of(g, 0..4), any_of(g, 3..8));
    any_of(g, [Roll::Below(large), Roll::Chance(small, large), Roll::Dice(small, large)].into_iter())
});
arbitrary!(Item, |g| {
    let item =
        Item::new(any_of(g, Kind::ALL.iter().copied())).with(any_of(g, Beatitude::ALL.iter().copied()));
    let worst = if item.kind.facts(Ruleset::V3_6_7).material == Material::Iron { 3 } else { 0 };
    let (rust, corrosion) = (any_of(g, 0..=worst), any_of(g, 0..=worst));
    Item {
        rust,
        corrosion,
        greased: bool::arbitrary(g),
        proof: bool::arbitrary(g),
        empty: bool::arbitrary(g),
        ..item
    }
});

/// The points, then the percentile, as the game prints them.
fn printed(strength: Strength) -> (u32, u32) {
    let text = strength.to_string().replace("**", "100");
    let (points, percent) = text.split_once('/').unwrap_or((&text, "0"));
    (points.parse().unwrap(), percent.parse().unwrap())
}

quickcheck! {
    fn strengths_are_ordered_as_they_are_printed(one: Any<Strength>, other: Any<Strength>) -> bool {
        one.0.cmp(&other.0) == printed(one.0).cmp(&printed(other.0))
    }

    fn a_strength_reads_back(strength: Any<Strength>) -> bool {
        strength.0.to_string().parse() == Ok(strength.0)
    }

    fn an_item_reads_back(item: Any<Item>) -> bool {
        item.0.to_string().parse() == Ok(item.0)
    }

    fn steps_obey_the_triangle_inequality(a: Any<Square>, b: Any<Square>, c: Any<Square>) -> bool {
        a.0.steps_to(c.0) <= a.0.steps_to(b.0) + b.0.steps_to(c.0) && a.0.steps_to(b.0) == b.0.steps_to(a.0)
    }

    fn straight_distance_lies_between_the_steps_and_their_diagonal(a: Any<Square>, b: Any<Square>) -> bool {
        let steps = a.0.steps_to(b.0);
        (steps * steps..=2 * steps * steps).contains(&a.0.squared_distance(b.0))
    }

    fn fractions_distribute_without_overflow(a: Any<Fraction>, b: Any<Fraction>, c: Any<Fraction>) -> bool {
        &a.0 * &(&b.0 + &c.0) == &(&a.0 * &b.0) + &(&a.0 * &c.0)
    }

    fn a_fraction_reads_back(fraction: Any<Fraction>) -> bool {
        fraction.0.to_string().parse() == Ok(fraction.0)
    }

    fn the_paths_of_any_rolls_add_up_to_one(first: Any<Roll>, then: Any<Roll>, otherwise: Any<Roll>) -> bool {
        let odds = exactly(|dice| {
            let value = dice.roll(first.0);
            (value, dice.roll(if value % 2 == 0 { then.0 } else { otherwise.0 }))
        });
        odds.that(|_| true) == Fraction::ONE
    }
}

fn exactly<T: std::hash::Hash + Eq>(mut step: impl FnMut(&mut dyn Dice) -> T) -> Odds<T> {
    enumerate(10_000, |dice| Ok::<_, Infallible>(step(dice))).unwrap().expect("the budget is enough")
}

#[test]
fn a_typed_roll_has_the_odds_of_its_single_dice() {
    assert_eq!(exactly(|dice| dice.total(4, 6)), exactly(|dice| (0..4).map(|_| dice.between(1, 6)).sum()));
    assert_eq!(exactly(|dice| dice.chance(3, 7)), exactly(|dice| dice.below(7) < 3));
}

#[test]
fn odds_stay_exact_past_64_bits() {
    let odds = exactly(|dice| dice.total(8, 8) + dice.total(16, 8));
    assert_eq!(odds.of_result(&24), Fraction::new(1u8, 1u128 << 72));
}

#[test]
fn a_roll_without_end_is_sampled_and_not_called_exact() {
    let effort = Effort { paths: 1000, samples: 500, seed: 1 };
    let odds =
        Odds::of(effort, |dice| Ok::<_, Infallible>((0..).find(|_| dice.one_in(2)).unwrap().min(1))).unwrap();
    assert_eq!(odds.samples, Some(500));
    assert!((0.4..0.6).contains(&odds.of_result(&0).approximate()));
}
