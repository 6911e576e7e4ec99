//! Surreal numbers as an ordered field of quotients in lowest terms.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::ops::{Add, Mul, Neg, Sub};
use std::sync::Arc;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};

use super::TransfiniteError;
use super::fraction::{self, Fraction};
use super::sum::{FiniteSum, Term};
use crate::scalar::long;
use crate::{Dyadic, Game, Integer, budget};

/// A surreal number that is a quotient of two finite sums of terms `r·ω^y`, where each `r` is
/// rational and each `y` is again such a number.
///
/// These form an ordered field that holds the rationals and the ordinals below ε₀. Each is kept
/// in lowest terms, so equal numbers hash and print alike.
///
/// ```
/// use cgt::transfinite::Surreal;
///
/// let (omega, one) = (Surreal::omega(), Surreal::from(1));
/// let quotient = (&omega * &omega - &one).divide(&(&omega + &one))?;
/// assert_eq!(quotient.to_string(), "omega - 1");
/// assert!(Surreal::from(1_000_000) < quotient && quotient < omega);
/// # Ok::<(), cgt::transfinite::TransfiniteError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Surreal(Kind);

/// A rational is kept apart from the other numbers, which ends the recursion through exponents.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Kind {
    Rational(Fraction),
    Other(Arc<Quotient>),
}

/// Two coprime sums. The denominator's first coefficient is 1 and its last exponent is 0.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Quotient {
    pub numerator: FiniteSum,
    pub denominator: FiniteSum,
}

impl Surreal {
    /// `ω = {0, 1, 2, ... |}`, the simplest infinite number.
    pub fn omega() -> Surreal {
        Surreal::from_terms([Term::new(BigRational::one(), Surreal::from(1))])
    }

    /// The nearest `f64`, for plotting, if the number is a fraction.
    pub fn to_f64(&self) -> Option<f64> {
        num_traits::ToPrimitive::to_f64(self.as_rational()?)
    }

    /// The number as a fraction, if it is one.
    pub fn as_rational(&self) -> Option<&BigRational> {
        match &self.0 {
            Kind::Rational(fraction) => Some(&fraction.0),
            Kind::Other(_) => None,
        }
    }

    /// Whether the number is 0.
    pub fn is_zero(&self) -> bool {
        self.as_rational().is_some_and(Zero::is_zero)
    }

    /// How the number compares with 0.
    pub fn sign(&self) -> Ordering {
        let coefficient = match &self.0 {
            Kind::Rational(fraction) => &fraction.0,
            Kind::Other(quotient) => quotient.numerator.first().coefficient(),
        };
        coefficient.numer().cmp(&BigInt::ZERO)
    }

    /// The absolute value.
    pub fn abs(&self) -> Surreal {
        if self.sign().is_lt() { -self } else { self.clone() }
    }

    /// The `y` of the leading term `r·ω^y`, or `None` for 0. It is positive for an infinite number
    /// and negative for an infinitesimal one.
    pub fn magnitude(&self) -> Option<Surreal> {
        let quotient = self.quotient();
        let first = quotient.numerator.terms().first()?;
        Some(&first.exponent - &quotient.denominator.first().exponent)
    }

    /// Whether the number lies between every negative and every positive rational, as 0 does.
    pub fn is_infinitesimal(&self) -> bool {
        self.magnitude().is_none_or(|exponent| exponent.sign().is_lt())
    }

    /// The greatest integer that is at most this number, or `None` if the number is infinite.
    pub fn floor(&self) -> Option<Integer> {
        let nearest = match self.magnitude().map(|exponent| exponent.sign()) {
            Some(Ordering::Greater) => return None,
            Some(Ordering::Equal) => self.quotient().numerator.first().coefficient().clone(),
            Some(Ordering::Less) | None => BigRational::zero(),
        };
        let (floor, _) = long::divide(nearest.numer(), nearest.denom());
        let just_below = *self < Surreal::from(floor.clone());
        Some((floor - u8::from(just_below)).into())
    }

    /// `1/self`, unless the number is 0.
    pub fn reciprocal(&self) -> Result<Surreal, TransfiniteError> {
        if self.is_zero() {
            return Err(TransfiniteError::DivisionByZero);
        }
        if let Some(rational) = self.as_rational() {
            return Ok(Surreal::from_lowest_terms(rational.recip()));
        }
        let Quotient { numerator, denominator } = self.quotient().into_owned();
        Ok(Surreal::from_coprime(denominator, numerator))
    }

    /// `self/divisor`, unless the divisor is 0.
    pub fn divide(&self, divisor: &Surreal) -> Result<Surreal, TransfiniteError> {
        Ok(self * divisor.reciprocal()?)
    }

    /// The number as a quotient, even if it is rational.
    pub(super) fn quotient(&self) -> Cow<'_, Quotient> {
        match &self.0 {
            Kind::Rational(fraction) => Cow::Owned(Quotient {
                numerator: fraction.0.clone().into(),
                denominator: FiniteSum::one(),
            }),
            Kind::Other(quotient) => Cow::Borrowed(quotient),
        }
    }

    /// Conway's normal form, if it is finite.
    pub(super) fn normal_form(&self) -> Option<Vec<Term>> {
        let quotient = self.quotient();
        quotient.denominator.is_term().then(|| quotient.numerator.terms().to_vec())
    }

    pub(super) fn from_terms(terms: impl IntoIterator<Item = Term>) -> Surreal {
        Surreal::from_coprime(terms.into_iter().collect(), FiniteSum::one())
    }

    /// The quotient of two sums that have no common divisor.
    pub(super) fn from_coprime(mut numerator: FiniteSum, mut denominator: FiniteSum) -> Surreal {
        let unit = denominator.normaliser();
        if !(unit.coefficient().is_one() && unit.exponent.is_zero()) {
            (numerator, denominator) = (numerator.times(&unit), denominator.times(&unit));
        }
        match numerator.terms() {
            [] => Surreal::from(0),
            [term] if term.exponent.is_zero() && denominator.is_term() => {
                Surreal::from_lowest_terms(term.coefficient().clone())
            }
            _ => Surreal(Kind::Other(Arc::new(Quotient { numerator, denominator }))),
        }
    }

    fn from_lowest_terms(rational: BigRational) -> Surreal {
        Surreal(Kind::Rational(Fraction(rational)))
    }
}

impl Quotient {
    fn plus(&self, other: &Quotient) -> Surreal {
        let common = self.denominator.gcd(&other.denominator);
        let [own, others] = [self, other].map(|x| x.denominator.divide_exactly(&common));
        let numerator = &(&self.numerator * &others) + &(&other.numerator * &own);
        if numerator.is_zero() {
            return Surreal::from(0);
        }
        // Only what the denominators share can cancel.
        let (numerator, common) = cancel(&numerator, &common);
        Surreal::from_coprime(numerator, &(&own * &others) * &common)
    }

    fn times(&self, other: &Quotient) -> Surreal {
        if self.numerator.is_zero() || other.numerator.is_zero() {
            return Surreal::from(0);
        }
        let (a, d) = cancel(&self.numerator, &other.denominator);
        let (c, b) = cancel(&other.numerator, &self.denominator);
        Surreal::from_coprime(&a * &c, &b * &d)
    }
}

/// Both sums divided by their greatest common divisor.
fn cancel(a: &FiniteSum, b: &FiniteSum) -> (FiniteSum, FiniteSum) {
    let common = a.gcd(b);
    (a.divide_exactly(&common), b.divide_exactly(&common))
}

impl From<BigRational> for Surreal {
    fn from(rational: BigRational) -> Surreal {
        // `new_raw` lets a caller build a fraction that is not in lowest terms.
        let (numerator, denominator) = rational.into_raw();
        Surreal::from_lowest_terms(fraction::lowest_terms(numerator, denominator))
    }
}

macro_rules! from_integers {
    ($($type:ty),+) => {$(
        impl From<$type> for Surreal {
            fn from(integer: $type) -> Surreal {
                Surreal::from_lowest_terms(BigInt::from(integer).into())
            }
        }
    )+};
}

crate::scalar::with_whole_numbers!(from_integers);
from_integers!(Integer, &Integer);

impl Default for Surreal {
    fn default() -> Surreal {
        Surreal::from(0)
    }
}

summable!(Surreal);

impl From<&Dyadic> for Surreal {
    fn from(number: &Dyadic) -> Surreal {
        Surreal::from_lowest_terms(number.to_rational())
    }
}

impl From<Dyadic> for Surreal {
    fn from(number: Dyadic) -> Surreal {
        Surreal::from(&number)
    }
}

impl TryFrom<&Surreal> for Dyadic {
    type Error = TransfiniteError;

    fn try_from(number: &Surreal) -> Result<Dyadic, TransfiniteError> {
        number.as_rational().and_then(Dyadic::from_rational).ok_or(TransfiniteError::NotShort)
    }
}

impl TryFrom<&Surreal> for Game {
    type Error = TransfiniteError;

    fn try_from(number: &Surreal) -> Result<Game, TransfiniteError> {
        Dyadic::try_from(number).map(Game::from)
    }
}

impl Add for &Surreal {
    type Output = Surreal;

    fn add(self, other: &Surreal) -> Surreal {
        match (self.as_rational(), other.as_rational()) {
            (Some(zero), _) if zero.is_zero() => other.clone(),
            (_, Some(zero)) if zero.is_zero() => self.clone(),
            (Some(a), Some(b)) => Surreal::from_lowest_terms(fraction::add(a, b)),
            _ => budget::step(|| self.quotient().plus(&other.quotient())),
        }
    }
}

impl Mul for &Surreal {
    type Output = Surreal;

    fn mul(self, other: &Surreal) -> Surreal {
        match (self.as_rational(), other.as_rational()) {
            (Some(a), Some(b)) => Surreal::from_lowest_terms(fraction::multiply(a, b)),
            _ => budget::step(|| self.quotient().times(&other.quotient())),
        }
    }
}

impl Sub for &Surreal {
    type Output = Surreal;

    fn sub(self, other: &Surreal) -> Surreal {
        self + &-other
    }
}

by_value!(Surreal: Add add, Sub sub, Mul mul);

impl Neg for &Surreal {
    type Output = Surreal;

    fn neg(self) -> Surreal {
        match &self.0 {
            Kind::Rational(fraction) => Surreal::from_lowest_terms(-&fraction.0),
            Kind::Other(x) => Surreal::from_coprime(-&x.numerator, x.denominator.clone()),
        }
    }
}

by_value!(Surreal: Neg);

impl Ord for Surreal {
    fn cmp(&self, other: &Surreal) -> Ordering {
        if let (Kind::Rational(a), Kind::Rational(b)) = (&self.0, &other.0) {
            return a.cmp(b);
        }
        budget::step(|| {
            let (a, b) = (self.quotient(), other.quotient());
            debug_assert!(a.denominator.first().coefficient().is_positive());
            if a.denominator == b.denominator {
                a.numerator.cmp(&b.numerator)
            } else {
                (&a.numerator * &b.denominator).cmp(&(&b.numerator * &a.denominator))
            }
        })
    }
}

impl PartialOrd for Surreal {
    fn partial_cmp(&self, other: &Surreal) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
