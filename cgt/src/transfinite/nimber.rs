//! Nim heaps of any ordinal size below ε₀.

use std::collections::BTreeMap;
use std::ops::Add;

use num_bigint::{BigInt, BigUint};

use super::{Ordinal, TransfiniteError};
use crate::Nimber;

/// `*α = {*β | *β}` over all ordinals `β < α`. Each is its own negative, and `+` is the nim sum.
///
/// ```
/// use cgt::transfinite::{Ordinal, TransfiniteNimber};
///
/// let heap = |n: u64| TransfiniteNimber::new(Ordinal::omega() + Ordinal::from(n));
/// assert_eq!(heap(5).to_string(), "*(omega + 5)");
/// assert_eq!((heap(5) + heap(3)).to_string(), "*6");
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct TransfiniteNimber(Ordinal);

impl TransfiniteNimber {
    /// The heap of this size.
    pub fn new(size: Ordinal) -> TransfiniteNimber {
        TransfiniteNimber(size)
    }

    /// The `α` of `*α`.
    pub fn size(&self) -> &Ordinal {
        &self.0
    }
}

impl Add for &TransfiniteNimber {
    type Output = TransfiniteNimber;

    /// Each `ω^e·2^k` is a power of two, so the coefficients are nim-added one by one.
    fn add(self, other: &TransfiniteNimber) -> TransfiniteNimber {
        let mut terms = BTreeMap::new();
        terms.extend(self.0.cantor_normal_form());
        for (exponent, coefficient) in other.0.cantor_normal_form() {
            terms.entry(exponent).and_modify(|own| *own ^= &coefficient).or_insert(coefficient);
        }
        TransfiniteNimber(Ordinal::from_terms(terms))
    }
}

by_value!(TransfiniteNimber: Add add);
summable!(TransfiniteNimber);

impl From<&Nimber> for TransfiniteNimber {
    fn from(nimber: &Nimber) -> TransfiniteNimber {
        let (_, size): (_, BigUint) = BigInt::from(nimber.size()).into_parts();
        TransfiniteNimber(size.into())
    }
}

impl From<Nimber> for TransfiniteNimber {
    fn from(nimber: Nimber) -> TransfiniteNimber {
        TransfiniteNimber::from(&nimber)
    }
}

impl TryFrom<&TransfiniteNimber> for Nimber {
    type Error = TransfiniteError;

    fn try_from(nimber: &TransfiniteNimber) -> Result<Nimber, TransfiniteError> {
        let size = nimber.0.as_finite().ok_or(TransfiniteError::NotShort)?;
        Nimber::new(BigInt::from(size.clone()).into()).ok_or(TransfiniteError::NotShort)
    }
}
