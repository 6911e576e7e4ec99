//! Arithmetic on fractions that may be very long.
//!
//! `BigRational`'s own order and hash recurse once for each step of Euclid's algorithm, and its
//! reduction to lowest terms is slow beside a small denominator and cannot be interrupted.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Signed;

use crate::scalar::long::{divide, gcd, product};

/// A fraction in lowest terms, with an order and a hash that do not recurse.
#[derive(Clone)]
pub(super) struct Fraction(pub BigRational);

/// The fraction in lowest terms, by Euclid's algorithm, with a positive denominator.
pub(super) fn lowest_terms(numerator: BigInt, denominator: BigInt) -> BigRational {
    let common = gcd(&numerator, &denominator) * denominator.signum();
    BigRational::new_raw(divide(&numerator, &common).0, divide(&denominator, &common).0)
}

pub(super) fn add(a: &BigRational, b: &BigRational) -> BigRational {
    if a.is_integer() && b.is_integer() {
        return (a.numer() + b.numer()).into();
    }
    let numerator = product(a.numer(), b.denom()) + product(b.numer(), a.denom());
    lowest_terms(numerator, product(a.denom(), b.denom()))
}

pub(super) fn multiply(a: &BigRational, b: &BigRational) -> BigRational {
    if a.is_integer() && b.is_integer() {
        return product(a.numer(), b.numer()).into();
    }
    lowest_terms(product(a.numer(), b.numer()), product(a.denom(), b.denom()))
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
        product(self.0.numer(), other.0.denom()).cmp(&product(other.0.numer(), self.0.denom()))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
