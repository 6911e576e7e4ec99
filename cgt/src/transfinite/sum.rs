//! Finite sums of terms `r·ω^y`: the ring whose quotients are the [`Surreal`] numbers.

use std::cmp::Ordering;
use std::collections::btree_map::{BTreeMap, Entry};
use std::ops::{Add, Mul, Neg, Sub};

use num_rational::BigRational;
use num_traits::{One, Zero};

use super::Surreal;
use super::fraction::{self, Fraction};
use crate::budget;

/// `coefficient·ω^exponent`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Term {
    coefficient: Fraction,
    pub exponent: Surreal,
}

impl Term {
    pub fn new(coefficient: BigRational, exponent: Surreal) -> Term {
        Term { coefficient: Fraction(coefficient), exponent }
    }

    pub fn coefficient(&self) -> &BigRational {
        &self.coefficient.0
    }

    pub fn times(&self, other: &Term) -> Term {
        let coefficient = fraction::multiply(self.coefficient(), other.coefficient());
        Term::new(coefficient, &self.exponent + &other.exponent)
    }

    pub fn reciprocal(&self) -> Term {
        Term::new(self.coefficient().recip(), -&self.exponent)
    }
}

/// Terms with falling exponents and no zero coefficient: Conway's normal form, when it is finite.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct FiniteSum(Vec<Term>);

impl FiniteSum {
    pub fn one() -> FiniteSum {
        FiniteSum::from(BigRational::one())
    }

    pub fn terms(&self) -> &[Term] {
        &self.0
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether this is a single term. Those are the units of the ring.
    pub fn is_term(&self) -> bool {
        self.0.len() == 1
    }

    /// The largest term of a sum that is not zero.
    pub fn first(&self) -> &Term {
        &self.0[0]
    }

    /// The smallest term of a sum that is not zero.
    pub fn last(&self) -> &Term {
        &self.0[self.0.len() - 1]
    }

    pub fn times(&self, factor: &Term) -> FiniteSum {
        FiniteSum(self.0.iter().map(|term| term.times(factor)).collect())
    }

    /// The factor that makes the first coefficient 1 and the last exponent 0.
    pub fn normaliser(&self) -> Term {
        Term::new(self.first().coefficient().recip(), -&self.last().exponent)
    }

    pub fn pow(&self, n: usize) -> FiniteSum {
        (0..n).fold(FiniteSum::one(), |power, _| &power * self)
    }
}

impl From<Term> for FiniteSum {
    fn from(term: Term) -> FiniteSum {
        FiniteSum(if term.coefficient().is_zero() { vec![] } else { vec![term] })
    }
}

impl From<BigRational> for FiniteSum {
    fn from(rational: BigRational) -> FiniteSum {
        Term::new(rational, Surreal::from(0)).into()
    }
}

impl FromIterator<Term> for FiniteSum {
    fn from_iter<I: IntoIterator<Item = Term>>(terms: I) -> FiniteSum {
        let mut gathered = BTreeMap::<Surreal, BigRational>::new();
        for Term { coefficient: Fraction(coefficient), exponent } in terms {
            budget::checkpoint();
            match gathered.entry(exponent) {
                Entry::Occupied(mut sum) => *sum.get_mut() = fraction::add(sum.get(), &coefficient),
                Entry::Vacant(slot) => _ = slot.insert(coefficient),
            }
        }
        let kept = gathered.into_iter().rev().filter(|(_, coefficient)| !coefficient.is_zero());
        FiniteSum(kept.map(|(exponent, coefficient)| Term::new(coefficient, exponent)).collect())
    }
}

impl Add for &FiniteSum {
    type Output = FiniteSum;

    fn add(self, other: &FiniteSum) -> FiniteSum {
        self.0.iter().chain(&other.0).cloned().collect()
    }
}

impl Neg for &FiniteSum {
    type Output = FiniteSum;

    fn neg(self) -> FiniteSum {
        FiniteSum(
            self.0
                .iter()
                .map(|term| Term::new(-term.coefficient(), term.exponent.clone()))
                .collect(),
        )
    }
}

impl Sub for &FiniteSum {
    type Output = FiniteSum;

    fn sub(self, other: &FiniteSum) -> FiniteSum {
        self + &-other
    }
}

impl Mul for &FiniteSum {
    type Output = FiniteSum;

    fn mul(self, other: &FiniteSum) -> FiniteSum {
        self.0.iter().flat_map(|a| other.0.iter().map(move |b| a.times(b))).collect()
    }
}

impl Ord for FiniteSum {
    /// The first term in which two sums differ outweighs all that follow it.
    fn cmp(&self, other: &FiniteSum) -> Ordering {
        let sign = |term: &Term| term.coefficient().numer().sign().cmp(&num_bigint::Sign::NoSign);
        for index in 0.. {
            let ordering = match (self.0.get(index), other.0.get(index)) {
                (None, None) => break,
                (Some(a), None) => sign(a),
                (None, Some(b)) => sign(b).reverse(),
                (Some(a), Some(b)) => match a.exponent.cmp(&b.exponent) {
                    Ordering::Greater => sign(a),
                    Ordering::Less => sign(b).reverse(),
                    Ordering::Equal => a.coefficient.cmp(&b.coefficient),
                },
            };
            if ordering.is_ne() {
                return ordering;
            }
        }
        Ordering::Equal
    }
}

impl PartialOrd for FiniteSum {
    fn partial_cmp(&self, other: &FiniteSum) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
