//! Nim multiplication of ordinals (Conway, *On Numbers and Games*, chapter 6).
//!
//! Let p be odd prime number k, counting from 0, and let `K(p, j)` be the ordinal `ω^(ω^k·p^j)`. If
//! the coefficient of `ω^k` in e is written in base p, then `ω^e` is the nim product of all the
//! `K(p, j)`, each to the power of digit j. So an ordinal is a polynomial in them, whose coefficients
//! are finite nimbers. The pth power of `K(p, j)` is `K(p, j - 1)`, and that of `K(p, 0)` is `α(p)`,
//! the least ordinal that has no pth root below it.

use std::collections::BTreeMap;

use num_bigint::{BigInt, BigUint};

use super::{Ordinal, TransfiniteError, TransfiniteNimber};
use crate::{Integer, Nimber, budget};

/// The `K(p, j)` with this p and j.
type Generator = (u8, usize);

/// The ordinal `α(p)`, as an optional generator plus a finite nimber.
#[derive(Clone, Copy)]
struct Alpha {
    p: u8,
    generator: Option<Generator>,
    finite: u64,
}

/// `α(p)` for the first odd primes, from Lenstra, *On the algebraic closure of two* (1977). A test
/// checks each.
const ALPHAS: [Alpha; 13] = [
    Alpha { p: 3, generator: None, finite: 2 },
    Alpha { p: 5, generator: None, finite: 4 },
    Alpha { p: 7, generator: Some((3, 0)), finite: 1 },
    Alpha { p: 11, generator: Some((5, 0)), finite: 1 },
    Alpha { p: 13, generator: Some((3, 0)), finite: 4 },
    Alpha { p: 17, generator: None, finite: 16 },
    Alpha { p: 19, generator: Some((3, 1)), finite: 4 },
    Alpha { p: 23, generator: Some((11, 0)), finite: 1 },
    Alpha { p: 29, generator: Some((7, 0)), finite: 4 },
    Alpha { p: 31, generator: Some((5, 0)), finite: 1 },
    Alpha { p: 37, generator: Some((3, 1)), finite: 4 },
    Alpha { p: 41, generator: Some((5, 0)), finite: 1 },
    Alpha { p: 43, generator: Some((7, 0)), finite: 1 },
];

/// A product of generators, as the power of each. That of `K(p, j)` is above 0 and below p.
type Monomial = BTreeMap<Generator, u8>;

/// A nimber as a polynomial in the generators. No coefficient is 0.
#[derive(Clone, Default, PartialEq)]
struct Polynomial(BTreeMap<Monomial, Nimber>);

impl TransfiniteNimber {
    /// The nim product.
    ///
    /// # Errors
    ///
    /// A size is `ω^ω^13` or more.
    pub fn product(
        &self,
        other: &TransfiniteNimber,
    ) -> Result<TransfiniteNimber, TransfiniteError> {
        Ok(Polynomial::of(self)?.times(&Polynomial::of(other)?).nimber())
    }

    /// The nim product of so many copies, or of the inverse if `exponent` is negative.
    ///
    /// ```
    /// use cgt::Nimber;
    /// use cgt::transfinite::{Ordinal, TransfiniteNimber};
    ///
    /// assert_eq!(TransfiniteNimber::new(Ordinal::omega()).pow(3)?, TransfiniteNimber::from(Nimber::from(2)));
    /// # Ok::<(), cgt::transfinite::TransfiniteError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The size is `ω^ω^13` or more, or it is 0 and the exponent is negative.
    pub fn pow(&self, exponent: impl Into<Integer>) -> Result<TransfiniteNimber, TransfiniteError> {
        let (mut base, exponent) = (Polynomial::of(self)?, BigInt::from(&exponent.into()));
        if exponent < BigInt::ZERO {
            base = base.inverse().ok_or(TransfiniteError::DivisionByZero)?;
        }
        Ok(base.pow(exponent.magnitude()).nimber())
    }
}

impl Polynomial {
    fn term(monomial: Monomial, coefficient: Nimber) -> Polynomial {
        Polynomial([(monomial, coefficient)].into())
    }

    fn one() -> Polynomial {
        Polynomial::term(Monomial::new(), Nimber::STAR)
    }

    fn of(nimber: &TransfiniteNimber) -> Result<Polynomial, TransfiniteError> {
        let mut terms = BTreeMap::new();
        for (exponent, coefficient) in nimber.size().cantor_normal_form() {
            let mut monomial = Monomial::new();
            for (k, count) in exponent.cantor_normal_form() {
                let k = k.as_finite().and_then(|k| usize::try_from(k).ok());
                let p = k.and_then(|k| ALPHAS.get(k)).ok_or(TransfiniteError::UnknownRoot)?.p;
                for (j, digit) in count.to_radix_le(p.into()).into_iter().enumerate() {
                    if digit > 0 {
                        monomial.insert((p, j), digit);
                    }
                }
            }
            let coefficient = Nimber::new(BigInt::from(coefficient).into());
            terms.insert(monomial, coefficient.expect("no coefficient is negative"));
        }
        Ok(Polynomial(terms))
    }

    fn nimber(&self) -> TransfiniteNimber {
        let term = |(&(p, j), &digit): (&Generator, &u8)| {
            let k = prime_index(p) as u64;
            (Ordinal::from(k), BigUint::from(p).pow(j as u32) * digit)
        };
        let terms = self.0.iter().map(|(monomial, coefficient)| {
            let exponent = Ordinal::from_terms(monomial.iter().map(term));
            (exponent, BigInt::from(coefficient.size()).into_parts().1)
        });
        TransfiniteNimber::new(Ordinal::from_terms(terms))
    }

    fn add(&mut self, other: Polynomial) {
        for (monomial, coefficient) in other.0 {
            let sum = coefficient + self.0.remove(&monomial).unwrap_or_default();
            if sum != Nimber::ZERO {
                self.0.insert(monomial, sum);
            }
        }
    }

    fn times(&self, other: &Polynomial) -> Polynomial {
        let mut product = Polynomial::default();
        for (a, x) in &self.0 {
            for (b, y) in &other.0 {
                budget::advance(a.len() + b.len() + 1);
                product.add(term_product(a, b, x * y));
            }
        }
        product
    }

    fn pow(&self, exponent: &BigUint) -> Polynomial {
        let mut power = Polynomial::one();
        for bit in (0..exponent.bits()).rev() {
            power = power.square();
            if exponent.bit(bit) {
                power = power.times(self);
            }
        }
        power
    }

    /// In characteristic 2, the square of a sum is the sum of the squares.
    fn square(&self) -> Polynomial {
        let mut square = Polynomial::default();
        for (monomial, x) in &self.0 {
            budget::advance(monomial.len() + 1);
            square.add(term_product(monomial, monomial, x * x));
        }
        square
    }

    /// The inverse, unless this is 0.
    ///
    /// Squaring comes back to x after d steps, where x lies in the field of 2^d elements. The product
    /// of those squares is x to the power 2^d - 1, which is 1.
    fn inverse(&self) -> Option<Polynomial> {
        let (mut inverse, mut conjugate) = (Polynomial::one(), self.square());
        while conjugate != *self {
            (inverse, conjugate) = (inverse.times(&conjugate), conjugate.square());
        }
        (!self.0.is_empty()).then_some(inverse)
    }
}

/// The product of two monomials and a coefficient. Digits are added with carries that go downwards.
fn term_product(a: &Monomial, b: &Monomial, coefficient: Nimber) -> Polynomial {
    let (mut monomial, mut overflows) = (a.clone(), Vec::new());
    for (&(p, place), &digit) in b {
        let mut carry = digit;
        for j in (0..=place).rev() {
            let total = monomial.remove(&(p, j)).unwrap_or(0) + carry;
            if total % p > 0 {
                monomial.insert((p, j), total % p);
            }
            carry = total / p;
            if carry == 0 {
                break;
            }
        }
        // A carry out of `K(p, 0)` is a factor of `α(p)`.
        if carry > 0 {
            overflows.push(p);
        }
    }
    let mut product = Polynomial::term(monomial, coefficient);
    for p in overflows {
        product = product.times(&alpha(p));
    }
    product
}

/// The k for which p is odd prime number k.
fn prime_index(p: u8) -> usize {
    ALPHAS.partition_point(|alpha| alpha.p < p)
}

/// `α(p)` as a polynomial.
fn alpha(p: u8) -> Polynomial {
    let Alpha { generator, finite, .. } = ALPHAS[prime_index(p)];
    let mut alpha = Polynomial::term(Monomial::new(), finite.into());
    if let Some(generator) = generator {
        alpha.0.insert(Monomial::from([(generator, 1)]), Nimber::STAR);
    }
    alpha
}

#[cfg(test)]
mod tests {
    use std::iter::successors;

    use super::*;

    /// Whether x is a pth power in every finite field whose degree is prime to p. It is if p does not
    /// divide the order of the units in its own field, or else if its power by their quotient is 1.
    fn has_root(x: &Polynomial, p: u8) -> bool {
        let conjugates = successors(Some(x.square()), |last| (last != x).then(|| last.square()));
        let units = (BigUint::from(1_u8) << conjugates.count()) - 1_u8;
        &units % p != BigUint::ZERO || x.0.is_empty() || x.pow(&(units / p)) == Polynomial::one()
    }

    /// Lenstra shows that `α(p)` is the least such among one ordinal plus a finite nimber.
    #[test]
    fn each_alpha_is_the_first_with_no_root() {
        for Alpha { p, finite, .. } in ALPHAS {
            assert!(!has_root(&alpha(p), p), "{p}");
            for smaller in 0..finite {
                let mut x = alpha(p);
                x.add(Polynomial::term(Monomial::new(), (finite ^ smaller).into()));
                assert!(has_root(&x, p), "{p}, {smaller}");
            }
        }
    }
}
