//! Uptimal+ arithmetic on coefficients, against the engine's arithmetic on games.

use std::num::NonZero;

use cgt::{Dyadic, Game, Integer, Nimber, Uptimal, families, generate};
use proptest::prelude::*;

fn power(numerator: i64, exponent: u32) -> Game {
    Game::up_power(&Dyadic::new(numerator, exponent)).unwrap()
}

/// The value that the coefficients stand for, added up by the engine.
fn added_up(value: &Uptimal) -> Game {
    let digits: Game = value.digits().zip(1..).map(|(digit, n)| power(n, 0).times(digit)).sum();
    digits + power(3, 1).times(value.three_halves().clone()) + Game::STAR.times(value.digit(0))
}

fn uptimals_plus(digits: u32) -> impl Iterator<Item = Uptimal> {
    families::uptimals(digits)
        .flat_map(|plain| (-2..=2).map(move |e| &plain + Uptimal::up_three_halves().times(e)))
}

#[test]
fn every_small_value_converts_both_ways_and_has_the_engines_outcome() {
    for value in uptimals_plus(3).chain(families::uptimals(4)) {
        let game = added_up(&value);
        assert_eq!(Game::from(&value), game, "{value}");
        assert_eq!(value.outcome(), game.outcome(), "{value}");
        assert_eq!(Uptimal::try_from(game), Ok(value));
    }
}

#[test]
fn a_small_dicotic_game_is_recognised_exactly_when_some_coefficients_give_it() {
    let known: std::collections::HashSet<Game> = uptimals_plus(3).map(Game::from).collect();
    for &game in families::day(3).unwrap() {
        assert_eq!(Uptimal::try_from(game).is_ok(), known.contains(&game), "{game}");
    }
}

#[test]
fn near_misses_are_refused() {
    let star_two = Game::from(Nimber::from(2));
    for game in [power(5, 2), power(5, 1), power(2, 0) + star_two, power(2, 0) + Game::from(1)] {
        assert!(Uptimal::try_from(game).is_err(), "{game}");
    }
}

#[test]
fn digits_are_read_off_runs() {
    let value = Uptimal::up_sum(4).times(2) - Uptimal::up_power(2).unwrap().times(3)
        + Uptimal::up_power(6).unwrap();
    assert_eq!(value.digits().collect::<Vec<_>>(), [2, -1, 2, 2, 0, 1].map(Integer::from));
    assert_eq!(value, Uptimal::from_digits([2, -1, 2, 2, 0, 1, 0, 0]));
    assert_eq!((value.digit_count(), value.digit(2), value.digit(7)), (6, (-1).into(), 0.into()));
    assert_eq!(Uptimal::up_power(0), None);
    assert_eq!(Uptimal::up_power(1).unwrap(), Uptimal::ups(1));
}

#[test]
fn long_values_convert_both_ways() {
    let (star, three_halves) = (Uptimal::STAR, Uptimal::up_three_halves());
    for value in [
        Uptimal::up_sum(20_000),
        Uptimal::up_power(20_000).unwrap() + &star,
        Uptimal::ups(1_000_000_000) + &star,
        Uptimal::ups(5_000) - &three_halves,
        Uptimal::ups(5_000) + &three_halves,
        Uptimal::ups(2) - Uptimal::up_sum(5_000) - &three_halves,
    ] {
        assert_eq!(Uptimal::try_from(Game::from(&value)), Ok(value));
    }
    assert!(Uptimal::up_power(4_000_000_000).unwrap() < Uptimal::up_power(3_999_999_999).unwrap());
}

#[test]
fn the_family_has_every_value_once() {
    let family: std::collections::HashSet<_> = families::uptimals(4).collect();
    assert_eq!(family.len(), 1250);
    assert!(family.iter().all(|value| value.is_plain() && value.digit_count() <= 4));
    assert!(families::uptimals(2).eq(families::uptimals(3).take(50)));
}

#[test]
fn quickcheck_shrinks_towards_zero() {
    use quickcheck::Arbitrary;
    let value = Uptimal::from_digits([2, 0, -1]) + Uptimal::STAR + Uptimal::up_three_halves();
    let steps = std::iter::successors(Some(value), |value| value.shrink().last());
    assert_eq!(steps.take(20).last(), Some(Uptimal::ZERO));
}

#[test]
fn inf_n_holds_the_games_that_a_large_multiple_outweighs() {
    let mut parts = Vec::from_iter(uptimals_plus(3).step_by(23).map(Game::from));
    parts.extend(families::day(2).unwrap());
    parts.extend([power(2, 0).times(9), power(3, 0).times(-7), power(3, 1), power(5, 1)]);
    parts.extend((-5..=5).flat_map(|k| [2, 3].map(|n| power(n, 0).times(k) - power(n + 1, 0))));
    let zero = Game::ZERO;
    let around = |g: Game| [g, Game::new([zero], [g]), Game::new([zero, g], [zero])];
    let games = Vec::from_iter(parts.into_iter().flat_map(around).flat_map(around));
    for n in [2, 3] {
        let bound = power(n.into(), 0).times(60);
        let is_in = |game: &&Game| game.is_in_inf(NonZero::new(n).unwrap());
        for game in &games {
            assert_eq!(is_in(&game), -bound < *game && *game < bound, "{game} in Inf^{n}");
        }
        assert!(games.iter().filter(is_in).count() > 20);
    }
}

proptest! {
    #![proptest_config(cgt_tests::seeded(100))]

    #[test]
    fn arithmetic_and_order_are_the_engines(
        a in generate::uptimals_plus(4),
        b in generate::uptimals_plus(3),
    ) {
        let (g, h) = (Game::from(&a), Game::from(&b));
        prop_assert_eq!(a.partial_cmp(&b), g.partial_cmp(&h));
        prop_assert_eq!(Game::from(&a - &b), g - h);
        prop_assert_eq!(Game::from(b.times(-2)), h.times(-2));
        prop_assert_eq!(g.atomic_weight(), Some(a.digit(1).into()));
    }

    #[test]
    fn longer_values_are_recognised(value in generate::uptimals_plus(7)) {
        prop_assert_eq!(Uptimal::try_from(Game::from(&value)), Ok(value));
    }

    #[test]
    fn whatever_is_recognised_is_right(game in generate::dicotics(5)) {
        if let Ok(value) = Uptimal::try_from(game) {
            prop_assert_eq!(added_up(&value), game);
        }
    }
}
