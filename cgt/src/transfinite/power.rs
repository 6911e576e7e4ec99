//! Powers and roots of surreal numbers, where they stay in the fragment.

use num_bigint::BigInt;
use num_integer::Integer as _;
use num_rational::BigRational;
use num_traits::{One, Pow, Signed, ToPrimitive};

use super::sum::{FiniteSum, Term};
use super::{Surreal, TransfiniteError};

/// The most terms that an exponent of ω may have, its own exponents' terms included. Only
/// `omega_power` nests numbers more deeply, so this bounds every recursion over exponents.
const MAX_EXPONENT_TERMS: usize = 200;
/// The most bits in a power of a coefficient. One multiplication cannot be interrupted.
pub(super) const MAX_BITS: u64 = 1 << 22;
/// The highest power to which a sum of several terms is expanded.
const HIGHEST_EXPANSION: usize = 500;

impl Surreal {
    /// `ω^exponent`, by Conway's ω-map: the simplest positive number of its order of magnitude.
    /// It fails if the exponent, written out, has more than 200 terms.
    pub fn omega_power(exponent: &Surreal) -> Result<Surreal, TransfiniteError> {
        if exponent.written_terms() > MAX_EXPONENT_TERMS {
            return Err(TransfiniteError::TooLarge);
        }
        Ok(Surreal::from_terms([Term::new(BigRational::one(), exponent.clone())]))
    }

    /// A power. The exponent may be any number if the base is ω or 1, and any rational for which
    /// the root lies in the fragment otherwise. `0^0` is 1.
    ///
    /// ```
    /// use cgt::transfinite::{Surreal, TransfiniteError};
    ///
    /// let (two, half) = (Surreal::from(2), Surreal::from(2).reciprocal()?);
    /// let x = Surreal::omega() + Surreal::from(1);
    /// assert_eq!(x.pow(&two)?.pow(&half)?, x);
    /// assert_eq!(x.pow(&half), Err(TransfiniteError::InexactRoot));
    /// # Ok::<(), TransfiniteError>(())
    /// ```
    pub fn pow(&self, exponent: &Surreal) -> Result<Surreal, TransfiniteError> {
        if *self == Surreal::omega() {
            return Surreal::omega_power(exponent);
        }
        if exponent.is_zero() || *self == Surreal::from(1) {
            return Ok(Surreal::from(1));
        }
        let exponent = exponent.as_rational().ok_or(TransfiniteError::TransfiniteExponent)?;
        let base = if exponent.is_negative() { self.reciprocal()? } else { self.clone() };
        if base.is_zero() {
            return Ok(base);
        }
        let (root, n) = (base.root(exponent.denom())?, exponent.numer().abs());
        let root = root.quotient();
        Ok(Surreal::from_coprime(power(&root.numerator, &n)?, power(&root.denominator, &n)?))
    }

    /// The `n`th root of a number that is not zero.
    fn root(self, n: &BigInt) -> Result<Surreal, TransfiniteError> {
        if n.is_one() {
            return Ok(self);
        }
        if self.sign().is_lt() {
            return if n.is_odd() {
                Ok(-(-self).root(n)?)
            } else {
                Err(TransfiniteError::NegativeRoot)
            };
        }
        let quotient = self.quotient();
        let root = |sum: &FiniteSum| sum.root(n).ok_or(TransfiniteError::InexactRoot);
        Ok(Surreal::from_coprime(root(&quotient.numerator)?, root(&quotient.denominator)?))
    }

    /// How many terms it takes to write the number, with those of its exponents. A rational takes
    /// none.
    fn written_terms(&self) -> usize {
        if self.as_rational().is_some() {
            return 0;
        }
        let quotient = self.quotient();
        let terms = quotient.numerator.terms().iter().chain(quotient.denominator.terms());
        terms.map(|term| 1 + term.exponent.written_terms()).sum::<usize>() - 1
    }
}

/// The `n`th power of a sum, unless it is too large to write down.
fn power(sum: &FiniteSum, n: &BigInt) -> Result<FiniteSum, TransfiniteError> {
    let bits = |term: &Term| {
        let coefficient = term.coefficient();
        coefficient.numer().bits().max(coefficient.denom().bits()) - 1
    };
    if !n.is_one() && sum.terms().iter().any(|term| n * bits(term) > MAX_BITS.into()) {
        return Err(TransfiniteError::TooLarge);
    }
    if let [term] = sum.terms() {
        let coefficient = Pow::pow(term.coefficient(), n.magnitude());
        return Ok(Term::new(coefficient, &term.exponent * Surreal::from(n.clone())).into());
    }
    let n = n.to_usize().filter(|&n| n <= HIGHEST_EXPANSION);
    Ok(sum.pow(n.ok_or(TransfiniteError::TooLarge)?))
}
