//! Sets of cells or vertices: one machine word where that is enough, and any size otherwise.

use std::fmt::Debug;
use std::hash::Hash;

use num_bigint::BigUint;
use num_traits::Zero;

use crate::budget;

/// A set of small numbers. The default is empty.
pub(super) trait Bits: Clone + Default + Ord + Hash + Debug + Send + Sync + 'static {
    /// Every member must be below this bound.
    const CAPACITY: usize;

    fn singleton(member: usize) -> Self;
    /// The numbers below `count`.
    fn below(count: usize) -> Self;
    fn and(&self, other: &Self) -> Self;
    fn or(&self, other: &Self) -> Self;
    fn xor(&self, other: &Self) -> Self;
    /// Shifts the bits left, which adds `by` to each member. Those that no longer fit are dropped.
    fn shl(&self, by: usize) -> Self;
    /// Shifts the bits right, which takes `by` from each member. Those below `by` are dropped.
    fn shr(&self, by: usize) -> Self;
    /// Each member `i`, which must be below `length`, becomes `length - 1 - i`.
    fn reversed(&self, length: usize) -> Self;
    fn contains(&self, member: usize) -> bool;
    fn count(&self) -> usize;
    /// The least member.
    fn first(&self) -> Option<usize>;
    /// One more than the last member, or zero.
    fn end(&self) -> usize;
    /// The members below 128.
    fn low_bits(&self) -> u128;
    /// The set of the ones in a number, which must fit.
    fn from_bits(bits: u128) -> Self;

    fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn without(&self, other: &Self) -> Self {
        self.xor(&self.and(other))
    }

    /// This set with `member` added if it is absent, and removed if it is present.
    fn toggled(&self, member: usize) -> Self {
        self.xor(&Self::singleton(member))
    }

    fn of(members: impl IntoIterator<Item = usize>) -> Self {
        members.into_iter().fold(Self::default(), |set, member| set.or(&Self::singleton(member)))
    }

    /// The members, in increasing order.
    fn members(self) -> impl Iterator<Item = usize> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let member = rest.first()?;
            rest = rest.toggled(member);
            Some(member)
        })
    }

    /// This set and all that it reaches through `within`, where `step` gives a set's neighbours.
    fn flood_fill(mut self, within: &Self, step: impl Fn(&Self) -> Self) -> Self {
        loop {
            let grown = step(&self).and(within).or(&self);
            if grown == self {
                return self;
            }
            self = grown;
        }
    }

    /// The connected components, where `step` gives a set's neighbours.
    fn components(self, step: impl Fn(&Self) -> Self) -> impl Iterator<Item = Self> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let component = Self::singleton(rest.first()?).flood_fill(&rest, &step);
            rest = rest.xor(&component);
            Some(component)
        })
    }
}

/// Implements [`Bits`] for unsigned integer types.
macro_rules! words {
    ($($word:ty),*) => {$(
        impl Bits for $word {
            const CAPACITY: usize = Self::BITS as usize;

            fn singleton(member: usize) -> Self {
                1 << member
            }
            fn below(count: usize) -> Self {
                !Self::MAX.shl(count)
            }
            fn and(&self, other: &Self) -> Self {
                self & other
            }
            fn or(&self, other: &Self) -> Self {
                self | other
            }
            fn xor(&self, other: &Self) -> Self {
                self ^ other
            }
            fn shl(&self, by: usize) -> Self {
                self.unbounded_shl(by as u32)
            }
            fn shr(&self, by: usize) -> Self {
                self.unbounded_shr(by as u32)
            }
            fn reversed(&self, length: usize) -> Self {
                self.reverse_bits().shr(Self::BITS as usize - length)
            }
            fn contains(&self, member: usize) -> bool {
                self.shr(member) & 1 == 1
            }
            fn count(&self) -> usize {
                self.count_ones() as usize
            }
            fn first(&self) -> Option<usize> {
                (*self != 0).then(|| self.trailing_zeros() as usize)
            }
            fn end(&self) -> usize {
                Self::BITS as usize - self.leading_zeros() as usize
            }
            fn low_bits(&self) -> u128 {
                (*self).into()
            }
            fn from_bits(bits: u128) -> Self {
                bits as Self
            }
        }
    )*};
}

words!(u64, u128);

/// Every loop over wide sets goes through `and` or `xor`, so those two check the budget.
///
/// A method that allocates gains nothing by being inlined into every ruleset, and slows the build.
impl Bits for BigUint {
    const CAPACITY: usize = usize::MAX;

    #[inline(never)]
    fn singleton(member: usize) -> BigUint {
        BigUint::from(1_u8) << member
    }
    #[inline(never)]
    fn below(count: usize) -> BigUint {
        BigUint::singleton(count) - 1_u8
    }
    #[inline(never)]
    fn and(&self, other: &BigUint) -> BigUint {
        budget::checkpoint();
        self & other
    }
    #[inline(never)]
    fn or(&self, other: &BigUint) -> BigUint {
        self | other
    }
    #[inline(never)]
    fn xor(&self, other: &BigUint) -> BigUint {
        budget::checkpoint();
        self ^ other
    }
    #[inline(never)]
    fn shl(&self, by: usize) -> BigUint {
        self << by
    }
    #[inline(never)]
    fn shr(&self, by: usize) -> BigUint {
        self >> by
    }
    #[inline(never)]
    fn reversed(&self, length: usize) -> BigUint {
        if self.is_zero() {
            return BigUint::ZERO;
        }
        let digits: Vec<u32> = self.iter_u32_digits().rev().map(u32::reverse_bits).collect();
        let reversed_length = 32 * digits.len();
        (BigUint::new(digits) << length) >> reversed_length
    }
    fn contains(&self, member: usize) -> bool {
        self.bit(member as u64)
    }
    fn count(&self) -> usize {
        self.count_ones() as usize
    }
    fn first(&self) -> Option<usize> {
        self.trailing_zeros().map(|zeros| zeros as usize)
    }
    fn end(&self) -> usize {
        self.bits() as usize
    }
    fn low_bits(&self) -> u128 {
        self.iter_u64_digits().take(2).rev().fold(0, |high, low| high << 64 | u128::from(low))
    }
    fn from_bits(bits: u128) -> BigUint {
        bits.into()
    }
}
