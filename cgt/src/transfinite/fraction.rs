//! Arithmetic on fractions that may be very long.
//!
//! `BigRational`'s own order and hash recurse once for each step of Euclid's algorithm, and its
//! reduction to lowest terms is slow beside a small denominator and cannot be interrupted.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, Zero};

use crate::budget;

/// A fraction in lowest terms, with an order and a hash that do not recurse.
#[derive(Clone)]
pub(super) struct Fraction(pub BigRational);

/// The fraction in lowest terms, by Euclid's algorithm, with a positive denominator.
pub(super) fn lowest_terms(numerator: BigInt, denominator: BigInt) -> BigRational {
    let (mut common, mut rest) = (numerator.abs(), denominator.abs());
    while !rest.is_zero() {
        budget::checkpoint();
        common %= &rest;
        std::mem::swap(&mut common, &mut rest);
    }
    common *= denominator.signum();
    BigRational::new_raw(numerator / &common, denominator / common)
}

pub(super) fn add(a: &BigRational, b: &BigRational) -> BigRational {
    if a.is_integer() && b.is_integer() {
        return (a.numer() + b.numer()).into();
    }
    lowest_terms(a.numer() * b.denom() + b.numer() * a.denom(), a.denom() * b.denom())
}

pub(super) fn multiply(a: &BigRational, b: &BigRational) -> BigRational {
    if a.is_integer() && b.is_integer() {
        return (a.numer() * b.numer()).into();
    }
    lowest_terms(a.numer() * b.numer(), a.denom() * b.denom())
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        (self.0.numer(), self.0.denom()) == (other.0.numer(), other.0.denom())
    }
}

impl Eq for Fraction {}

impl Hash for Fraction {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.0.numer(), self.0.denom()).hash(state);
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.0.numer() * other.0.denom()).cmp(&(other.0.numer() * self.0.denom()))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
