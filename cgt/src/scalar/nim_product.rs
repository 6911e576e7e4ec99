//! Nim multiplication, under which the nimbers below each Fermat power `F = 2^2^k` are a field.
//!
//! A smaller nimber times `F` is their ordinary product, and `F F = F + F/2`. So each operation
//! writes a nimber as `high F + low`, and works in the field of half as many bits.

use std::ops::Mul;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer as _;
use num_traits::One;

use crate::{Integer, Nimber, budget};

impl Nimber {
    /// The nimber whose product with this one is `*`; `None` for 0.
    pub fn inverse(&self) -> Option<Nimber> {
        (*self != Nimber::ZERO).then(|| nimber(inverse(&bits(self))))
    }

    /// The nim product of `exponent` copies; `None` for a negative power of 0.
    ///
    /// ```
    /// use cgt::Nimber;
    ///
    /// assert_eq!(Nimber::from(4).pow(5), Some(Nimber::from(2)));
    /// assert_eq!(Nimber::from(2).pow(-1), Nimber::from(2).inverse());
    /// ```
    pub fn pow(&self, exponent: impl Into<Integer>) -> Option<Nimber> {
        let (base, exponent) = (bits(self), BigInt::from(&exponent.into()));
        if *self == Nimber::ZERO && exponent != BigInt::ZERO {
            return (exponent > BigInt::ZERO).then_some(Nimber::ZERO);
        }
        // The field's units are a group of this order.
        let order = (BigInt::one() << base.bits().next_power_of_two()) - 1;
        let reduced = exponent.magnitude().mod_floor(BigInt::magnitude(&order));
        let mut power = BigUint::one();
        for place in (0..reduced.bits()).rev() {
            power = product(&power, &power);
            if reduced.bit(place) {
                power = product(&power, &base);
            }
        }
        Some(nimber(if exponent < BigInt::ZERO { inverse(&power) } else { power }))
    }
}

/// The nim product.
impl Mul for &Nimber {
    type Output = Nimber;

    fn mul(self, other: &Nimber) -> Nimber {
        nimber(product(&bits(self), &bits(other)))
    }
}

by_value!(Nimber: Mul mul);

fn bits(nimber: &Nimber) -> BigUint {
    BigInt::from(nimber.size()).into_parts().1
}

fn nimber(bits: BigUint) -> Nimber {
    Nimber::new(BigInt::from(bits).into()).expect("no size is negative")
}

/// The high and the low half of `n`, each of `half` bits.
fn halves(n: &BigUint, half: u64) -> (BigUint, BigUint) {
    let high = n >> half;
    let low = n ^ (&high << half);
    (high, low)
}

/// The nim product. With `a = a1 F + a0` and `b = b1 F + b0`, and `+` for the nim sum:
///
/// ```text
/// a b = (a1 b1 + a1 b0 + a0 b1) F + a0 b0 + a1 b1 F/2
/// ```
///
/// The coefficient of `F` is `(a0 + a1)(b0 + b1) + a0 b0`, which saves one product.
fn product(a: &BigUint, b: &BigUint) -> BigUint {
    if a.bits().min(b.bits()) <= 1 {
        return a * b;
    }
    if let (Ok(a), Ok(b)) = (a.try_into(), b.try_into()) {
        return word_product(a, b).into();
    }
    budget::advance(64);
    let half = a.bits().max(b.bits()).next_power_of_two() / 2;
    let ((a1, a0), (b1, b0)) = (halves(a, half), halves(b, half));
    let low = product(&a0, &b0);
    let high = product(&(a0 ^ &a1), &(b0 ^ &b1)) ^ &low;
    (high << half) ^ low ^ product(&product(&a1, &b1), &(BigUint::one() << (half - 1)))
}

/// The nim product of two machine words, by the same formula as [`product`].
fn word_product(a: u64, b: u64) -> u64 {
    if a.min(b) <= 1 {
        return a * b;
    }
    let half = 1 << a.max(b).ilog2().ilog2();
    let [(a1, a0), (b1, b0)] = [a, b].map(|n| (n >> half, n & ((1 << half) - 1)));
    let low = word_product(a0, b0);
    let high = word_product(a0 ^ a1, b0 ^ b1) ^ low;
    (high << half) ^ low ^ word_product(word_product(a1, b1), 1 << (half - 1))
}

/// The inverse of a nonzero nimber `a`, which is `c / (a c)` for its conjugate `c`. The conjugate of
/// `F` is `F + 1`, and `a c` lies in the smaller field, where the recursion inverts it.
fn inverse(a: &BigUint) -> BigUint {
    if a.bits() <= 1 {
        return a.clone();
    }
    let (high, _) = halves(a, a.bits().next_power_of_two() / 2);
    let conjugate = a ^ high;
    product(&conjugate, &inverse(&product(a, &conjugate)))
}
