//! Exact scalars. None of them wraps: past a machine word, they grow.

/// Calls a macro with the types that convert into [`Integer`].
macro_rules! with_whole_numbers {
    ($call:ident) => {
        $call!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, num_bigint::BigInt);
    };
}

pub(crate) use with_whole_numbers;

mod decimal;
mod dyadic;
mod integer;
pub(crate) mod long;
mod nim_product;
mod nimber;

pub use dyadic::Dyadic;
pub use integer::Integer;
pub use nimber::Nimber;
