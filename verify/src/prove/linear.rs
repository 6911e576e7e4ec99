//! Integer expressions that are linear in a statement's variables.

use std::ops::{Add, Mul, Neg, Sub};

use cgt::Integer;
use num_bigint::BigInt;
use num_integer::Integer as _;

/// How many variables an expression can have.
pub(super) const DIMENSIONS: usize = 5;

/// A value for each variable.
pub(super) type Point = [Integer; DIMENSIONS];

/// `constant + slopes[0].x0 + slopes[1].x1 + ...`. Its order is structural.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Linear {
    pub(super) slopes: Point,
    pub(super) constant: Integer,
}

impl Linear {
    pub(super) fn of(constant: impl Into<Integer>) -> Linear {
        Linear { constant: constant.into(), ..Linear::default() }
    }

    pub(super) fn variable(dimension: usize) -> Linear {
        let mut variable = Linear::default();
        variable.slopes[dimension] = Integer::ONE;
        variable
    }

    pub(super) fn as_constant(&self) -> Option<&Integer> {
        self.slopes.iter().all(|slope| *slope == 0).then_some(&self.constant)
    }

    /// Whether it is this constant.
    pub(super) fn is(&self, n: i64) -> bool {
        self.as_constant().is_some_and(|constant| *constant == n)
    }

    /// The product, if that is linear.
    pub(super) fn times(&self, other: &Linear) -> Option<Linear> {
        self.as_constant().map(|n| other * n).or_else(|| other.as_constant().map(|n| self * n))
    }

    pub(super) fn at(&self, point: &Point) -> Integer {
        self.slopes.iter().zip(point).fold(self.constant.clone(), |sum, (a, x)| sum + a * x)
    }

    /// With `value` in place of one variable.
    pub(super) fn substitute(&self, dimension: usize, value: &Linear) -> Linear {
        self + &(&(value - &Linear::variable(dimension)) * &self.slopes[dimension])
    }

    /// With each coefficient changed.
    pub(super) fn map(&self, change: impl Fn(&Integer) -> Integer) -> Linear {
        Linear { slopes: self.slopes.each_ref().map(&change), constant: change(&self.constant) }
    }

    /// The expression with the smallest slopes that is negative at the same integer points.
    pub(super) fn tightened(self) -> Linear {
        if self.as_constant().is_some() || self.slopes.iter().any(|slope| slope.abs() == 1) {
            return self;
        }
        let gcd = self.slopes.iter().fold(BigInt::ZERO, |gcd, slope| gcd.gcd(&slope.into())).into();
        self.map(|coefficient| divide(coefficient, &gcd).0)
    }
}

/// The quotient, rounded down, and the remainder.
pub(super) fn divide(n: &Integer, by: &Integer) -> (Integer, Integer) {
    let (quotient, remainder) = BigInt::from(n).div_mod_floor(&by.into());
    (quotient.into(), remainder.into())
}

impl Add for &Linear {
    type Output = Linear;

    fn add(self, other: &Linear) -> Linear {
        Linear {
            slopes: std::array::from_fn(|i| &self.slopes[i] + &other.slopes[i]),
            constant: &self.constant + &other.constant,
        }
    }
}

impl Add<i64> for &Linear {
    type Output = Linear;

    fn add(self, n: i64) -> Linear {
        Linear { slopes: self.slopes.clone(), constant: &self.constant + Integer::from(n) }
    }
}

impl Sub for &Linear {
    type Output = Linear;

    fn sub(self, other: &Linear) -> Linear {
        Linear {
            slopes: std::array::from_fn(|i| &self.slopes[i] - &other.slopes[i]),
            constant: &self.constant - &other.constant,
        }
    }
}

impl Sub<i64> for &Linear {
    type Output = Linear;

    fn sub(self, n: i64) -> Linear {
        Linear { slopes: self.slopes.clone(), constant: &self.constant - Integer::from(n) }
    }
}

impl Neg for &Linear {
    type Output = Linear;

    fn neg(self) -> Linear {
        self.map(|coefficient| -coefficient)
    }
}

impl Mul<&Integer> for &Linear {
    type Output = Linear;

    fn mul(self, n: &Integer) -> Linear {
        self.map(|coefficient| coefficient * n)
    }
}
