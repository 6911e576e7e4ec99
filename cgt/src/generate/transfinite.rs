//! Strategies for ordinals and surreal numbers.

use num_rational::BigRational;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::transfinite::{Ordinal, Surreal};

/// Ordinals with up to three terms, whose exponents are nested at most `height` deep (and at most
/// 4). They shrink towards 0.
pub fn ordinals(height: u32) -> BoxedStrategy<Ordinal> {
    if height == 0 {
        return (0..5u64).prop_map(Ordinal::from).boxed();
    }
    let term = (ordinals(height.min(4) - 1), 1..5u64)
        .prop_filter_map("too large", |(exponent, n)| {
            Some(Ordinal::omega_power(&exponent).ok()? * Ordinal::from(n))
        });
    // The largest term goes first, since adding a larger ordinal can absorb what came before.
    let sum = |mut terms: Vec<Ordinal>| {
        terms.sort();
        terms.into_iter().fold(Ordinal::from(0), |smaller, term| term + smaller)
    };
    vec(term, 0..=3).prop_map(sum).boxed()
}

/// Sums of up to three terms `r·ω^y`, and quotients of such sums by sums of two terms. Exponents
/// are nested at most `height` deep (and at most 4), so height 0 gives rationals.
pub fn surreals(height: u32) -> BoxedStrategy<Surreal> {
    let quotients = (sums(height, 2), sums(height, 2)).prop_map(|(a, b)| a.divide(&b).unwrap_or(a));
    prop_oneof![2 => sums(height, 3), 1 => quotients].boxed()
}

fn sums(height: u32, terms: usize) -> BoxedStrategy<Surreal> {
    let rationals = (-4..=4i32, 1..=4i32)
        .prop_map(|(p, q)| Surreal::from(BigRational::new(p.into(), q.into())));
    if height == 0 {
        return rationals.boxed();
    }
    let term = (sums(height.min(4) - 1, 2), rationals)
        .prop_filter_map("too large", |(y, r)| Some(Surreal::omega_power(&y).ok()? * r));
    vec(term, 1..=terms)
        .prop_map(|terms| terms.into_iter().fold(Surreal::from(0), |sum, term| sum + term))
        .boxed()
}
