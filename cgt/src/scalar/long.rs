//! Products, quotients and roots of integers so long that a budget must be able to stop them.

use num_bigint::BigInt;
use num_integer::Integer as _;
use num_traits::Pow;

use crate::budget;

/// The greatest product of two lengths in bits for which an operation takes only milliseconds.
const SHORT_WORK: u64 = 1 << 36;

/// `a * b`.
pub(crate) fn product(a: &BigInt, b: &BigInt) -> BigInt {
    apply(a, b, a.bits().saturating_mul(b.bits()), |a, b| a * b)
}

/// The quotient, rounded down, and the remainder, which has the sign of `b`.
pub(crate) fn divide(a: &BigInt, b: &BigInt) -> (BigInt, BigInt) {
    let quotient_bits = a.bits().saturating_sub(b.bits());
    apply(a, b, quotient_bits.saturating_mul(b.bits()), BigInt::div_mod_floor)
}

/// The greatest common divisor, by Euclid's algorithm. It is never negative.
pub(crate) fn gcd(a: &BigInt, b: &BigInt) -> BigInt {
    let (mut common, mut rest) = (a.clone(), b.clone());
    while rest != BigInt::ZERO {
        let (_, remainder) = divide(&common, &rest);
        (common, rest) = (rest, remainder);
    }
    common.into_parts().1.into()
}

/// The `n`th root of a positive integer, if that is an integer.
pub(crate) fn exact_root(of: &BigInt, n: &BigInt) -> Option<BigInt> {
    apply(of, n, of.bits().saturating_mul(of.bits()), |of, n| {
        // No integer but 1 that fits in memory is a power beyond `u32::MAX`.
        let n = u32::try_from(n).unwrap_or(u32::MAX);
        let root = of.nth_root(n);
        (Pow::pow(&root, n) == *of).then_some(root)
    })
}

/// Does an operation whose time grows at most as `work`.
fn apply<T: Send + 'static>(
    a: &BigInt,
    b: &BigInt,
    work: u64,
    operation: fn(&BigInt, &BigInt) -> T,
) -> T {
    let bytes = ((a.bits() + b.bits()) / 8) as usize;
    if work <= SHORT_WORK {
        budget::reserve(2 * bytes);
        return operation(a, b);
    }
    // The fast methods keep several partial results at once.
    budget::reserve(8 * bytes);
    let (a, b) = (a.clone(), b.clone());
    budget::in_background(move || operation(&a, &b))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::{Budget, Stopped};

    #[test]
    fn long_results_are_the_same_under_a_budget() {
        let (a, b) = (BigInt::from(3).pow(400_000u32), -BigInt::from(7).pow(200_000u32));
        let checked = Budget::new().run(|| {
            let both = product(&a, &b);
            assert!(both == &a * &b);
            assert!(divide(&(&both - 1), &a) == (&b - 1, &a - 1));
            assert!(gcd(&both, &(&b * 5)) == -&b);
            assert!(exact_root(&a, &400_000.into()) == Some(3.into()));
        });
        assert_eq!(checked, Ok(()));
    }

    #[test]
    fn one_long_product_can_be_stopped() {
        let a = (BigInt::from(1) << (1 << 24)) / 7;
        let budget = Budget::new().time(Duration::from_millis(20));
        assert_eq!(budget.run(|| product(&a, &a).bits()), Err(Stopped::Time));
    }
}
