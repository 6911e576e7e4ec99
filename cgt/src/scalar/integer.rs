//! Integers of any size, which cost no allocation while they fit in a machine word.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, BitXor, Mul, Neg, Sub};
use std::sync::Arc;

use num_bigint::BigInt;
use num_traits::Signed as _;

use super::long;
use crate::budget;

/// An integer of any size.
///
/// ```
/// use cgt::Integer;
///
/// let big = Integer::from(i64::MAX) + Integer::ONE;
/// assert_eq!(big.to_string(), "9223372036854775808");
/// assert_eq!(&big - &big, 0);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Integer(Repr);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    Small(i64),
    /// An integer is `Big` only if it does not fit in `Small`, so that equal integers are identical.
    Big(Arc<BigInt>),
}

impl Integer {
    /// 0.
    pub const ZERO: Integer = Integer(Repr::Small(0));
    /// 1.
    pub const ONE: Integer = Integer(Repr::Small(1));

    /// The integer as a machine word, if it fits.
    pub fn to_i64(&self) -> Option<i64> {
        match self.0 {
            Repr::Small(n) => Some(n),
            Repr::Big(_) => None,
        }
    }

    /// The integer as a size or an index, if it is one.
    pub fn to_usize(&self) -> Option<usize> {
        self.to_i64()?.try_into().ok()
    }

    /// The nearest `f64`, for plotting. It is infinite if the integer is too large.
    pub fn to_f64(&self) -> f64 {
        num_traits::ToPrimitive::to_f64(&BigInt::from(self))
            .expect("every integer has a nearest float")
    }

    /// How the integer compares with zero.
    pub fn sign(&self) -> Ordering {
        match &self.0 {
            Repr::Small(n) => n.cmp(&0),
            Repr::Big(n) => n.as_ref().cmp(&BigInt::ZERO),
        }
    }

    /// The absolute value.
    pub fn abs(&self) -> Integer {
        if self.sign().is_lt() { -self } else { self.clone() }
    }

    /// Whether the integer is odd.
    pub fn is_odd(&self) -> bool {
        self.trailing_zeros() == Some(0)
    }

    /// The remainder by `modulus`, from 0 to below its size, unless that is 0.
    ///
    /// ```
    /// use cgt::Integer;
    ///
    /// assert_eq!(Integer::from(-7).modulo(&Integer::from(3)), Some(Integer::from(2)));
    /// ```
    pub fn modulo(&self, modulus: &Integer) -> Option<Integer> {
        if *modulus == 0 {
            return None;
        }
        Some(self.combine(&modulus.abs(), i64::checked_rem_euclid, |a, b| long::divide(a, b).1))
    }

    /// The greatest common divisor, which is never negative.
    pub fn gcd(&self, other: &Integer) -> Integer {
        self.combine_big(other, long::gcd)
    }

    /// How many times 2 divides it; `None` for zero.
    pub(crate) fn trailing_zeros(&self) -> Option<u64> {
        match &self.0 {
            Repr::Small(0) => None,
            Repr::Small(n) => Some(n.trailing_zeros().into()),
            Repr::Big(n) => n.trailing_zeros(),
        }
    }

    /// The integer times `2^places`.
    pub(crate) fn shifted_up(&self, places: u32) -> Integer {
        match self.0 {
            Repr::Small(n) if places < 64 => Integer::from(i128::from(n) << places),
            _ => {
                budget::reserve(places as usize / 8);
                Integer::from(self.big().as_ref() << places)
            }
        }
    }

    /// The integer over `2^places`, rounded down.
    pub(crate) fn shifted_down(&self, places: u32) -> Integer {
        match &self.0 {
            Repr::Small(n) => Integer::from(n >> places.min(63)),
            Repr::Big(n) => Integer::from(n.as_ref() >> places),
        }
    }

    fn big(&self) -> Cow<'_, BigInt> {
        match &self.0 {
            Repr::Small(n) => Cow::Owned(BigInt::from(*n)),
            Repr::Big(n) => Cow::Borrowed(n),
        }
    }

    /// Applies an operator: `small` on machine words, and `big` if they or the result do not fit.
    #[inline]
    fn combine(
        &self,
        other: &Integer,
        small: impl Fn(i64, i64) -> Option<i64>,
        big: fn(&BigInt, &BigInt) -> BigInt,
    ) -> Integer {
        if let (Repr::Small(a), Repr::Small(b)) = (&self.0, &other.0)
            && let Some(n) = small(*a, *b)
        {
            return Integer(Repr::Small(n));
        }
        self.combine_big(other, big)
    }

    /// This is kept out of line, so that an operator adds only its machine-word case to each caller.
    #[inline(never)]
    fn combine_big(&self, other: &Integer, big: fn(&BigInt, &BigInt) -> BigInt) -> Integer {
        let (a, b) = (self.big(), other.big());
        budget::reserve(((a.bits() + b.bits()) / 8) as usize);
        Integer::from(big(&a, &b))
    }

    #[inline(never)]
    fn cmp_big(&self, other: &Integer) -> Ordering {
        self.big().cmp(&other.big())
    }
}

macro_rules! from {
    ($($type:ty),*) => {$(
        impl From<$type> for Integer {
            #[inline]
            #[allow(clippy::unnecessary_fallible_conversions, reason = "only some types always fit")]
            fn from(n: $type) -> Integer {
                Integer(match i64::try_from(n.clone()).ok() {
                    Some(small) => Repr::Small(small),
                    None => Repr::Big(Arc::new(n.into())),
                })
            }
        }
    )*};
}
super::with_whole_numbers!(from);

impl From<&Integer> for BigInt {
    fn from(n: &Integer) -> BigInt {
        n.big().into_owned()
    }
}

impl From<Integer> for BigInt {
    fn from(n: Integer) -> BigInt {
        BigInt::from(&n)
    }
}

impl Default for Integer {
    fn default() -> Integer {
        Integer::ZERO
    }
}

macro_rules! operator {
    ($($op:ident $method:ident $small:expr, $big:expr;)*) => {$(
        impl $op for &Integer {
            type Output = Integer;

            #[inline]
            fn $method(self, other: &Integer) -> Integer {
                self.combine(other, $small, $big)
            }
        }

        by_value!(Integer: $op $method);
    )*};
}
operator! {
    Add add i64::checked_add, |a, b| a + b;
    Sub sub i64::checked_sub, |a, b| a - b;
    Mul mul i64::checked_mul, long::product;
    BitXor bitxor |a, b| Some(a ^ b), |a, b| a ^ b;
}

summable!(Integer);

impl Neg for &Integer {
    type Output = Integer;

    fn neg(self) -> Integer {
        Integer::ZERO - self
    }
}

by_value!(Integer: Neg);

impl Ord for Integer {
    #[inline]
    fn cmp(&self, other: &Integer) -> Ordering {
        match (&self.0, &other.0) {
            (Repr::Small(a), Repr::Small(b)) => a.cmp(b),
            _ => self.cmp_big(other),
        }
    }
}

impl PartialOrd for Integer {
    fn partial_cmp(&self, other: &Integer) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq<i64> for Integer {
    fn eq(&self, other: &i64) -> bool {
        self.to_i64() == Some(*other)
    }
}

impl PartialOrd<i64> for Integer {
    fn partial_cmp(&self, other: &i64) -> Option<Ordering> {
        Some(self.cmp(&Integer::from(*other)))
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Small(n) => n.fmt(f),
            Repr::Big(n) => {
                f.pad_integral(self.sign().is_ge(), "", &super::decimal::digits(&n.abs()))
            }
        }
    }
}

debug_as_display!(Integer);
