//! The decimal digits of a huge number, in steps between which a budget can stop.

use std::fmt::Write;

use num_bigint::BigInt;

use super::long;
use crate::budget;

/// The number of digits that are converted in one step.
const CHUNK_DIGITS: usize = 1 << 15;

/// The decimal digits of `n`, which is positive. A huge number is split in two by a power of ten, again and again.
pub(super) fn digits(n: &BigInt) -> String {
    // A digit holds more than three bits, so such a number fits in one chunk.
    if n.bits() < 3 * CHUNK_DIGITS as u64 {
        return n.to_string();
    }
    let mut powers = vec![BigInt::from(10u8).pow(CHUNK_DIGITS as u32)];
    while let Some(last) = powers.last().filter(|last| 2 * (last.bits() - 1) < n.bits()) {
        powers.push(long::product(last, last));
    }
    let mut text = String::new();
    write_padded(n, &powers, &mut text);
    let leading_zeros = text.bytes().take_while(|&digit| digit == b'0').count();
    text.split_off(leading_zeros)
}

/// Adds the digits of `n` to the text, padded with zeros to `2^powers.len()` chunks. Each of the
/// powers of ten is the square of the one before, and `n` is below the square of the last.
fn write_padded(n: &BigInt, powers: &[BigInt], text: &mut String) {
    budget::reserve(n.bits() as usize);
    match powers.split_last() {
        None => _ = write!(text, "{n:0CHUNK_DIGITS$}"),
        Some((power, smaller)) => {
            let (high, low) = long::divide(n, power);
            write_padded(&high, smaller, text);
            write_padded(&low, smaller, text);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_digits_are_those_of_one_step() {
        for length in [
            CHUNK_DIGITS - 1,
            CHUNK_DIGITS,
            2 * CHUNK_DIGITS,
            2 * CHUNK_DIGITS + 1,
            5 * CHUNK_DIGITS,
        ] {
            let round = BigInt::from(10u8).pow(length as u32);
            for n in [&round - 1u8, &round + 7u8, &round / 7u8, round] {
                assert!(digits(&n) == n.to_string(), "near 10^{length}");
            }
        }
    }
}
