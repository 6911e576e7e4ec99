//! Ordinals below ε₀, with Cantor's arithmetic.

use std::fmt::{self, Display, Formatter};
use std::ops::{Add, Mul};

use num_bigint::{BigInt, BigUint};
use num_traits::Signed;

use super::sum::Term;
use super::{Surreal, TransfiniteError};

/// An ordinal below ε₀, in Cantor normal form.
///
/// `+` and `*` are the ordinal operations, which do not commute. The natural (Hessenberg) sum and
/// product are those of [`Surreal`]. An ordinal prints as the surreal number that it equals.
///
/// ```
/// use cgt::transfinite::Ordinal;
///
/// let (omega, two) = (Ordinal::omega(), Ordinal::from(2));
/// assert_eq!(&two + &omega, omega);
/// assert_eq!(&two * &omega, omega);
/// assert_eq!((&omega * &two + &two).to_string(), "2.omega + 2");
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ordinal(Surreal);

impl Ordinal {
    /// The first infinite ordinal.
    pub fn omega() -> Ordinal {
        Ordinal(Surreal::omega())
    }

    /// `ω^exponent`. It fails where [`Surreal::omega_power`] does.
    pub fn omega_power(exponent: &Ordinal) -> Result<Ordinal, TransfiniteError> {
        Surreal::omega_power(&exponent.0).map(Ordinal)
    }

    /// The pairs `(e, n)` with falling `e` and positive `n` for which this is the sum of `ω^e·n`.
    pub fn cantor_normal_form(&self) -> Vec<(Ordinal, BigUint)> {
        let pair = |term: &Term| {
            (Ordinal(term.exponent.clone()), term.coefficient().numer().magnitude().clone())
        };
        self.0.quotient().numerator.terms().iter().map(pair).collect()
    }

    /// Whether this is 0.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// The ordinal as a natural number, if it is finite.
    pub(super) fn as_finite(&self) -> Option<&BigUint> {
        self.0.as_rational().map(|rational| rational.numer().magnitude())
    }

    /// What is left after `start`: the one `rest` with `start + rest == self`, if `start <= self`.
    pub fn after(&self, start: &Ordinal) -> Option<Ordinal> {
        if start > self {
            return None;
        }
        // The first term is that of the difference of the two numbers. The later ones are `self`'s.
        let difference = &self.0 - &start.0;
        let difference = difference.quotient();
        let Some(first) = difference.numerator.terms().first() else { return Some(0.into()) };
        let whole = self.0.quotient();
        let later = whole.numerator.terms().iter().filter(|term| term.exponent < first.exponent);
        Some(Ordinal(Surreal::from_terms(later.chain([first]).cloned())))
    }

    /// The natural sum of the `ω^e·n`.
    pub(super) fn from_terms(terms: impl IntoIterator<Item = (Ordinal, BigUint)>) -> Ordinal {
        let term = |(e, n): (Ordinal, BigUint)| Term::new(BigInt::from(n).into(), e.0);
        Ordinal(Surreal::from_terms(terms.into_iter().map(term)))
    }
}

impl Add for &Ordinal {
    type Output = Ordinal;

    fn add(self, other: &Ordinal) -> Ordinal {
        let later = other.cantor_normal_form();
        let Some((first, _)) = later.first() else { return self.clone() };
        let mut terms = self.cantor_normal_form();
        // The first term of `other` absorbs every smaller power before it.
        terms.retain(|(exponent, _)| exponent >= first);
        Ordinal::from_terms(terms.into_iter().chain(later))
    }
}

impl Mul for &Ordinal {
    type Output = Ordinal;

    /// `other` copies of `self`, end to end.
    fn mul(self, other: &Ordinal) -> Ordinal {
        let own = self.cantor_normal_form();
        let Some(((first, coefficient), rest)) = own.split_first() else { return self.clone() };
        let mut terms = Vec::new();
        for (exponent, copies) in other.cantor_normal_form() {
            if exponent.is_zero() {
                terms.push((first.clone(), coefficient * copies));
                terms.extend_from_slice(rest);
            } else {
                terms.push((first + exponent, copies));
            }
        }
        Ordinal::from_terms(terms)
    }
}

by_value!(Ordinal: Add add, Mul mul);

impl From<u64> for Ordinal {
    fn from(n: u64) -> Ordinal {
        Ordinal(n.into())
    }
}

impl From<BigUint> for Ordinal {
    fn from(n: BigUint) -> Ordinal {
        Ordinal(BigInt::from(n).into())
    }
}

impl From<Ordinal> for Surreal {
    fn from(ordinal: Ordinal) -> Surreal {
        ordinal.0
    }
}

impl TryFrom<&Surreal> for Ordinal {
    type Error = TransfiniteError;

    fn try_from(number: &Surreal) -> Result<Ordinal, TransfiniteError> {
        for term in number.normal_form().ok_or(TransfiniteError::NotOrdinal)? {
            if !(term.coefficient().is_integer() && term.coefficient().is_positive()) {
                return Err(TransfiniteError::NotOrdinal);
            }
            Ordinal::try_from(&term.exponent)?;
        }
        Ok(Ordinal(number.clone()))
    }
}

impl Display for Ordinal {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        Display::fmt(&self.0, f)
    }
}

debug_as_display!(Ordinal);
