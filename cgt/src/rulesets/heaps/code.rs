//! The code of a take-and-break game.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::period::{NoPeriod, Periodicity};
use super::removals::{Removals, Repeat};
use super::sequence;
use crate::Nimber;
use crate::impls::pad;
use crate::rulesets::error::Fault;
use crate::rulesets::{PositionError, text};

/// The rules of a take-and-break game, such as `0.137`, `0.3F` or `4.[3]`.
///
/// Digit number k after the point says what may be left when k counters are taken from a heap. It is
/// the sum of 1 for nothing, 2 for one heap, 4 for two and 8 for three. The digit before the point
/// allows splits that take nothing. Digits in brackets at the end repeat for ever, so `0.[3]` is Nim.
/// Grundy's game, in which the two heaps must be unequal, is `4!.0`.
///
/// ```
/// use cgt::rulesets::TakeAndBreakCode;
///
/// let laskers_nim: TakeAndBreakCode = "4.[3]".parse()?;
/// let proved = laskers_nim.periodicity(100)?;
/// assert_eq!((proved.preperiod, proved.period, proved.saltus), (1, 4, 4));
/// assert_eq!(laskers_nim.nim_value(1_000_000_003), 1_000_000_004.into());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TakeAndBreakCode {
    /// The digits, from the one before the point. If none repeats, the last after it is not zero.
    digits: Arc<[u8]>,
    /// How many of the last digits repeat.
    repeating: usize,
    /// Whether the two heaps of a split must differ in size.
    unequal: bool,
}

impl TakeAndBreakCode {
    /// Grundy's game: split a heap into two of different sizes.
    pub fn grundys_game() -> TakeAndBreakCode {
        TakeAndBreakCode { unequal: true, ..TakeAndBreakCode::finite(vec![4]) }
    }

    /// The code with these digits, of which none repeats.
    pub(super) fn finite(mut digits: Vec<u8>) -> TakeAndBreakCode {
        digits.truncate(digits.iter().rposition(|&digit| digit != 0).unwrap_or(0) + 1);
        TakeAndBreakCode { digits: digits.into(), repeating: 0, unequal: false }
    }

    /// The value of one heap. Once the values are proved periodic, any heap is immediate.
    pub fn nim_value(&self, heap: u64) -> Nimber {
        sequence::nim_value(self.removals(), heap)
    }

    /// The period of the values, proved from those of up to so many heaps.
    ///
    /// # Errors
    ///
    /// Those heaps prove none.
    pub fn periodicity(&self, heaps: u64) -> Result<Periodicity, NoPeriod> {
        sequence::periodicity(self.removals(), heaps)
    }

    /// Whether the values of so many heaps take about a second or more. It is judged at powers of two,
    /// by a count that is the same on every machine.
    #[doc(hidden)]
    pub fn is_costly(&self, heaps: u64) -> bool {
        sequence::is_costly(self.removals(), heaps)
    }

    /// The heaps that each move from one heap leaves, with a 0 for each that is missing.
    pub(crate) fn heap_options(&self, heap: u64) -> impl Iterator<Item = [u64; 3]> {
        let repeats = self.digits[self.first_repeating()..].iter().cycle();
        // Digit k comes with the counters that remain when k are taken.
        let digits = self.digits.iter().chain(repeats).zip((0..=heap).rev());
        digits.flat_map(|(digit, rest)| {
            let unsplit_bit = if rest == 0 { 1 } else { 2 };
            // To leave the rest whole is to split it with an empty smaller heap.
            let min_smaller = if digit & unsplit_bit == 0 { 1 } else { 0 };
            let max_smaller =
                if digit & 4 == 0 { 0 } else { rest.saturating_sub(self.unequal.into()) / 2 };
            let up_to_two = (min_smaller..=max_smaller).map(move |b| [0, b, rest - b]);

            let max_smallest = if digit & 8 == 0 { 0 } else { rest / 3 };
            let triples = move |a| (a..=(rest - a) / 2).map(move |b| [a, b, rest - a - b]);
            up_to_two.chain((1..=max_smallest).flat_map(triples))
        })
    }

    /// The index of the first digit that repeats, or the number of digits if none does.
    fn first_repeating(&self) -> usize {
        self.digits.len() - self.repeating
    }

    fn removals(&self) -> Removals {
        let amounts = [1, 2, 4, 8].map(|bit| {
            let allowed = self.digits.iter().zip(0..).filter(|(digit, _)| *digit & bit != 0);
            allowed.map(|(_, amount)| amount).collect()
        });
        let repeat = Repeat { start: self.first_repeating() as u64, length: self.repeating as u64 };
        Removals { amounts, repeat: (self.repeating > 0).then_some(repeat), unequal: self.unequal }
    }
}

impl FromStr for TakeAndBreakCode {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<TakeAndBreakCode, PositionError> {
        let (before, after) = text.trim().split_once(['.', '·']).unwrap_or((text.trim(), ""));
        let first = match before {
            "4!" if matches!(after, "" | "0") => return Ok(TakeAndBreakCode::grundys_game()),
            "4!" => {
                return Err(text::malformed(
                    text,
                    "`4!.0` for Grundy's game, the one code with a `!`",
                ));
            }
            "" if !after.is_empty() => "0",
            "0" | "4" | "8" | "C" | "c" => before,
            _ => {
                return Err(text::malformed(
                    text,
                    "0, 4, 8 or C, a point and digits, as in `0.137`",
                ));
            }
        };
        let bracketed = |open, close| after.strip_suffix(close)?.split_once(open);
        let (once, again) = bracketed('[', ']').or(bracketed('(', ')')).unwrap_or((after, ""));
        let digit = |character: char| match character.to_digit(16) {
            Some(digit) => Ok(digit as u8),
            None if ".…[]()".contains(character) => Err(text::malformed(
                text,
                "repeating digits in brackets at the end, as in `0.1[37]`",
            )),
            None => Err(Fault::NotHexadecimal(character).error()),
        };
        let digits = [first, once, again].concat().chars().map(digit).collect::<Result<_, _>>()?;
        if again.trim_matches('0').is_empty() {
            return Ok(TakeAndBreakCode::finite(digits));
        }
        Ok(TakeAndBreakCode { digits: digits.into(), repeating: again.len(), unequal: false })
    }
}

impl fmt::Display for TakeAndBreakCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = String::from_iter(self.digits.iter().map(|digit| format!("{digit:X}")));
        let (once, again) = digits.split_at(self.first_repeating());
        let (first, once) = once.split_at(1);
        let text = match again {
            _ if self.unequal => "4!.0".into(),
            "" => format!("{first}.{once:0<1}"),
            _ => format!("{first}.{once}[{again}]"),
        };
        pad(f, &text)
    }
}

debug_as_display!(quoted: TakeAndBreakCode);
