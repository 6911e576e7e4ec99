//! Common divisors and exact roots of [`FiniteSum`]s.
//!
//! Exponents may differ in order of magnitude, as in `ω^ω + ω + 1`, and then long division need
//! not end. So a sum is read as a polynomial in its widest gap between exponents. Its coefficients,
//! the *blocks*, are the runs of terms whose exponents are close on that scale. They are sums with
//! one order of magnitude fewer, so the algorithms for polynomials in several variables apply.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::Surreal;
use super::sum::{FiniteSum, Term};
use crate::budget;
use crate::scalar::long::exact_root;

impl FiniteSum {
    /// A greatest common divisor of two sums that are not zero: Euclid's algorithm on their
    /// primitive parts, times the common divisor of their contents.
    pub(super) fn gcd(&self, other: &FiniteSum) -> FiniteSum {
        if self.is_term() || other.is_term() {
            return FiniteSum::one();
        }
        budget::step(|| {
            let scale = self.spread().max(other.spread());
            let (a_content, mut a) = self.content_and_primitive_part(&scale);
            let (b_content, mut b) = other.content_and_primitive_part(&scale);
            loop {
                if a.spread() < b.spread() {
                    std::mem::swap(&mut a, &mut b);
                }
                if b.is_term() {
                    break;
                }
                // One step of pseudo-division cancels the first block of `a`.
                let rest = &(&b.first_block(&scale) * &a) - &(&a.first_block(&scale) * &b);
                if rest.is_zero() {
                    break;
                }
                a = rest.content_and_primitive_part(&scale).1;
            }
            &a_content.gcd(&b_content) * &b
        })
    }

    /// The quotient by a sum that is known to divide this one.
    pub(super) fn divide_exactly(&self, divisor: &FiniteSum) -> FiniteSum {
        let reciprocal = divisor.first().reciprocal();
        if divisor.is_term() {
            return self.times(&reciprocal);
        }
        let (mut rest, mut quotient) = (self.clone(), Vec::new());
        while !rest.is_zero() {
            let term = rest.first().times(&reciprocal);
            rest = &rest - &divisor.times(&term);
            quotient.push(term);
        }
        quotient.into_iter().collect()
    }

    /// The positive sum whose `n`th power is this positive sum, if there is one.
    ///
    /// The root's first block is the root of the first block. Each later block is found as in the
    /// long-hand method for square roots: it is the first block of what is still missing, divided
    /// by the derivative `n·root^(n - 1)` at the first block.
    pub(super) fn root(&self, n: &BigInt) -> Option<FiniteSum> {
        let one_nth = Surreal::from(BigRational::new_raw(1.into(), n.clone()));
        if let [term] = self.terms() {
            let coefficient = term.coefficient();
            let root = BigRational::new_raw(
                exact_root(coefficient.numer(), n)?,
                exact_root(coefficient.denom(), n)?,
            );
            return Some(Term::new(root, &term.exponent * &one_nth).into());
        }
        // Hajós's lemma: an nth power of several terms has more than n terms.
        let small_n = n.to_usize().filter(|&n| n < self.terms().len())?;
        let scale = self.spread();
        let last_exponent = &self.last().exponent * &one_nth;
        let mut root = budget::step(|| self.first_block(&scale).root(n))?;
        let derivative = &root.pow(small_n - 1) * &FiniteSum::from(BigRational::from(n.clone()));
        loop {
            let rest = self - &root.pow(small_n);
            if rest.is_zero() {
                return Some(root);
            }
            let block = rest.first_block(&scale);
            // The derivative divides the block just if it is their greatest common divisor.
            if block.gcd(&derivative).spread() != derivative.spread() {
                return None;
            }
            root = &root + &block.divide_exactly(&derivative);
            if root.last().exponent < last_exponent {
                return None;
            }
        }
    }

    /// How far the first exponent is above the last.
    fn spread(&self) -> Surreal {
        &self.first().exponent - &self.last().exponent
    }

    /// The runs of terms in which each gap between exponents is of a lower magnitude than `scale`.
    fn blocks(&self, scale: &Surreal) -> impl Iterator<Item = FiniteSum> {
        let magnitude = scale.magnitude();
        self.terms()
            .chunk_by(move |a, b| (&a.exponent - &b.exponent).magnitude() < magnitude)
            .map(|block| block.iter().cloned().collect())
    }

    fn first_block(&self, scale: &Surreal) -> FiniteSum {
        self.blocks(scale).next().unwrap_or_default()
    }

    /// The common divisor of the blocks, and the other factor, normalised.
    fn content_and_primitive_part(&self, scale: &Surreal) -> (FiniteSum, FiniteSum) {
        let content = self.blocks(scale).reduce(|a, b| a.gcd(&b)).unwrap_or_else(FiniteSum::one);
        let primitive = self.divide_exactly(&content);
        (content, primitive.times(&primitive.normaliser()))
    }
}
