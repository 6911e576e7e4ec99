//! Dyadic rationals: the numbers among the short games.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Bound, Mul, Neg, RangeBounds, Sub};

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

use crate::impls::pad;
use crate::{Integer, Player, budget};

/// A number `m/2^k`, of any size.
///
/// ```
/// use cgt::Dyadic;
///
/// let three_quarters = Dyadic::new(6, 3);
/// assert_eq!(three_quarters.to_string(), "3/4");
/// assert_eq!(three_quarters.birthday(), 3);
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Dyadic {
    /// Odd, unless the exponent is 0.
    numerator: Integer,
    exponent: u32,
}

impl Dyadic {
    /// 0.
    pub const ZERO: Dyadic = Dyadic { numerator: Integer::ZERO, exponent: 0 };
    /// 1.
    pub const ONE: Dyadic = Dyadic { numerator: Integer::ONE, exponent: 0 };

    /// `numerator/2^exponent`.
    pub fn new(numerator: impl Into<Integer>, exponent: u32) -> Dyadic {
        let numerator = numerator.into();
        let common = match numerator.trailing_zeros() {
            Some(zeros) => zeros.min(exponent.into()) as u32,
            None => exponent,
        };
        Dyadic { numerator: numerator.shifted_down(common), exponent: exponent - common }
    }

    /// The rational as a dyadic, if its denominator is a power of two.
    pub fn from_rational(x: &BigRational) -> Option<Dyadic> {
        let exponent = x.denom().trailing_zeros().filter(|zeros| zeros + 1 == x.denom().bits())?;
        Some(Dyadic::new(x.numer().clone(), checked_exponent(exponent)))
    }

    /// The number as a general rational.
    pub fn to_rational(&self) -> BigRational {
        BigRational::new_raw(BigInt::from(&self.numerator), BigInt::from(&self.denominator()))
    }

    /// The nearest `f64`, for plotting. It is infinite if the number is too large.
    ///
    /// ```
    /// assert_eq!(cgt::game!({2 | -1/2}).temperature().to_f64(), 1.25);
    /// ```
    pub fn to_f64(&self) -> f64 {
        num_traits::ToPrimitive::to_f64(&self.to_rational())
            .expect("every fraction has a nearest float")
    }

    /// The numerator, in lowest terms.
    pub fn numerator(&self) -> &Integer {
        &self.numerator
    }

    /// The denominator, in lowest terms.
    pub fn denominator(&self) -> Integer {
        Integer::ONE.shifted_up(self.exponent)
    }

    /// The `k` of the denominator `2^k`.
    pub fn exponent(&self) -> u32 {
        self.exponent
    }

    /// The number as an integer, if it is one.
    pub fn as_integer(&self) -> Option<&Integer> {
        (self.exponent == 0).then_some(&self.numerator)
    }

    /// How the number compares with zero.
    pub fn sign(&self) -> Ordering {
        self.numerator.sign()
    }

    /// The absolute value.
    pub fn abs(&self) -> Dyadic {
        Dyadic { numerator: self.numerator.abs(), ..*self }
    }

    /// Half of the number.
    pub fn half(&self) -> Dyadic {
        Dyadic::new(self.numerator.clone(), checked_exponent(u64::from(self.exponent) + 1))
    }

    /// The greatest integer that is at most the number.
    pub fn floor(&self) -> Integer {
        self.numerator.shifted_down(self.exponent)
    }

    /// The least integer that is at least the number.
    pub fn ceil(&self) -> Integer {
        -(-self).floor()
    }

    /// The player's option in the canonical form, if there is one.
    pub fn option(&self, player: Player) -> Option<Dyadic> {
        (self.exponent > 0 || player.view(self.sign()).is_gt())
            .then(|| Dyadic::new(&self.numerator - Integer::from(player.sign()), self.exponent))
    }

    /// The day on which the number is born.
    pub fn birthday(&self) -> Integer {
        self.abs().ceil() + Integer::from(self.exponent)
    }

    /// The earliest-born number within the bounds; `None` if there is none.
    pub fn simplest(lower: Bound<&Dyadic>, upper: Bound<&Dyadic>) -> Option<Dyadic> {
        let within = |x: &Dyadic| (lower, upper).contains(x);
        if within(&Dyadic::ZERO) {
            return Some(Dyadic::ZERO);
        }
        let Some(low) = endpoint(lower).filter(|low| low.sign().is_ge()) else {
            // The interval is empty or wholly negative, and a negative one is solved by symmetry.
            if endpoint(upper)?.sign().is_gt() {
                return None;
            }
            let (lower, upper) = (upper.map(Neg::neg), lower.map(Neg::neg));
            return Dyadic::simplest(lower.as_ref(), upper.as_ref()).map(Neg::neg);
        };
        // The answer is the least multiple of 1/2^k that meets the lower bound, for the least k at
        // which that also meets the upper bound. It only falls as k grows, so we can bisect on k.
        let least_multiple = |k: u32| {
            let rounded_down = low.numerator.shifted_up(k).shifted_down(low.exponent);
            let is_low_itself = k >= low.exponent && matches!(lower, Bound::Included(_));
            Dyadic::new(rounded_down + Integer::from(u8::from(!is_low_itself)), k)
        };
        // If any number fits, then one does whose exponent is at most one more than the endpoints'.
        let finest = low.exponent.max(endpoint(upper).map_or(0, |high| high.exponent));
        let (mut from, mut to) = (0, checked_exponent(u64::from(finest) + 1));
        while from < to {
            let k = from.midpoint(to);
            if within(&least_multiple(k)) { to = k } else { from = k + 1 }
        }
        Some(least_multiple(to)).filter(within)
    }

    /// A rounding that never reverses an order, so that unequal results settle a comparison.
    pub(crate) fn rounded(&self) -> f32 {
        let nearest = match self.numerator.to_i64() {
            Some(n) if self.exponent < 64 => n as f64 / (1u64 << self.exponent) as f64,
            _ => self.to_rational().to_f64().unwrap_or_default(),
        };
        nearest as f32
    }

    /// Both numerators over a common denominator, and its exponent.
    fn aligned(&self, other: &Dyadic) -> (Integer, Integer, u32) {
        let exponent = self.exponent.max(other.exponent);
        let scaled = |x: &Dyadic| x.numerator.shifted_up(exponent - x.exponent);
        (scaled(self), scaled(other), exponent)
    }
}

fn endpoint(bound: Bound<&Dyadic>) -> Option<&Dyadic> {
    match bound {
        Bound::Included(x) | Bound::Excluded(x) => Some(x),
        Bound::Unbounded => None,
    }
}

/// The exponent as a `u32`. One that does not fit counts as running out of memory.
fn checked_exponent(exponent: u64) -> u32 {
    exponent.try_into().unwrap_or_else(|_| budget::out_of_memory())
}

macro_rules! from {
    ($($type:ty),*) => {$(
        impl From<$type> for Dyadic {
            fn from(n: $type) -> Dyadic {
                Dyadic { numerator: n.into(), exponent: 0 }
            }
        }
    )*};
}
super::with_whole_numbers!(from);
from!(Integer);

impl Add for &Dyadic {
    type Output = Dyadic;

    fn add(self, other: &Dyadic) -> Dyadic {
        let (a, b, exponent) = self.aligned(other);
        Dyadic::new(a + b, exponent)
    }
}

impl Sub for &Dyadic {
    type Output = Dyadic;

    fn sub(self, other: &Dyadic) -> Dyadic {
        self + -other
    }
}

impl Mul for &Dyadic {
    type Output = Dyadic;

    fn mul(self, other: &Dyadic) -> Dyadic {
        let exponent = checked_exponent(u64::from(self.exponent) + u64::from(other.exponent));
        Dyadic::new(&self.numerator * &other.numerator, exponent)
    }
}

by_value!(Dyadic: Add add, Sub sub, Mul mul);
summable!(Dyadic);

impl Neg for &Dyadic {
    type Output = Dyadic;

    fn neg(self) -> Dyadic {
        Dyadic { numerator: -&self.numerator, ..*self }
    }
}

by_value!(Dyadic: Neg);

impl Ord for Dyadic {
    fn cmp(&self, other: &Dyadic) -> Ordering {
        let (a, b, _) = self.aligned(other);
        a.cmp(&b)
    }
}

impl PartialOrd for Dyadic {
    fn partial_cmp(&self, other: &Dyadic) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.as_integer() {
            Some(n) => n.fmt(f),
            None => pad(f, &format!("{}/{}", self.numerator, self.denominator())),
        }
    }
}

debug_as_display!(Dyadic);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_simplest_number_is_the_earliest_born() {
        let ends: Vec<_> = (-12..=12).map(|n| Dyadic::new(n, 2)).collect();
        let candidates: Vec<_> = (-32..=32).map(|n| Dyadic::new(n, 3)).collect();
        let bounds = || {
            let closed_and_open =
                ends.iter().flat_map(|x| [Bound::Included(x), Bound::Excluded(x)]);
            closed_and_open.chain([Bound::Unbounded])
        };
        for range in bounds().flat_map(|lower| bounds().map(move |upper| (lower, upper))) {
            let earliest =
                candidates.iter().filter(|x| range.contains(*x)).min_by_key(|x| x.birthday());
            assert_eq!(Dyadic::simplest(range.0, range.1).as_ref(), earliest, "{range:?}");
        }
    }

    #[test]
    fn arithmetic_agrees_with_rationals_across_the_word_boundary() {
        let numerators = [0, 1, -3, i64::MAX, i64::MIN, i64::MIN + 1, 1 << 62];
        let numbers: Vec<_> = numerators
            .iter()
            .flat_map(|&n| [0, 1, 62, 63, 64, 200].map(|k| Dyadic::new(n, k)))
            .collect();
        for (x, y) in numbers.iter().flat_map(|x| numbers.iter().map(move |y| (x, y))) {
            let (p, q) = (x.to_rational(), y.to_rational());
            assert_eq!(Some(x + y), Dyadic::from_rational(&(&p + &q)));
            assert_eq!(Some(x - y), Dyadic::from_rational(&(&p - &q)));
            assert_eq!(Some(x * y), Dyadic::from_rational(&(&p * &q)));
            assert_eq!(x.cmp(y), p.cmp(&q));
            assert_eq!(x.floor(), Integer::from(p.floor().to_integer()));
            assert!(x > y || x.rounded() <= y.rounded());
        }
    }
}
