//! Octal games, by their plain rules.

use std::fmt;
use std::str::FromStr;

use super::{EXPECTED_HEAP, Periodicity, TakeAndBreakCode, distinct_heaps, sorted_nonzero};
use crate::impls::pad;
use crate::rulesets::error::Fault;
use crate::rulesets::{Parts, PositionError, Ruleset, text};
use crate::{Game, Nimber, Player};

/// The rules of an octal game, such as `0.137`.
///
/// Digit number k after the point says what may be left when k counters are taken from a heap. It
/// is the sum of 1 for nothing, 2 for one heap and 4 for two. A 4 before the point lets a heap be
/// split in two without taking any. A [`TakeAndBreakCode`] allows more.
///
/// ```
/// use cgt::{Nimber, rulesets::OctalCode};
///
/// let treblecross: OctalCode = "0.007".parse()?;
/// assert_eq!(treblecross.nim_value(278), Nimber::from(7));
/// assert_eq!(OctalCode::kayles().nim_value(12_000_000_000), Nimber::from(4));
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct OctalCode(TakeAndBreakCode);

impl OctalCode {
    /// Kayles, `0.77`: knock down one pin, or two that stand together.
    pub fn kayles() -> OctalCode {
        OctalCode(TakeAndBreakCode::finite(vec![0, 7, 7]))
    }

    /// The value of one heap. Once the values are proved periodic, any heap is immediate.
    pub fn nim_value(&self, heap: u64) -> Nimber {
        self.0.nim_value(heap)
    }

    /// The period of the values, if Guy and Smith's theorem proves one from up to so many heaps.
    pub fn periodicity(&self, heaps: u64) -> Option<Periodicity> {
        self.0.periodicity(heaps).ok()
    }
}

impl From<OctalCode> for TakeAndBreakCode {
    fn from(code: OctalCode) -> TakeAndBreakCode {
        code.0
    }
}

impl FromStr for OctalCode {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<OctalCode, PositionError> {
        let (before, after) = text.trim().split_once(['.', '·']).unwrap_or((text.trim(), ""));
        let first = match before {
            "4" => 4,
            "0" => 0,
            "" if !after.is_empty() => 0,
            _ => return Err(text::malformed(text, "0 or 4, a point and digits, as in `0.137`")),
        };
        let mut digits = vec![first];
        for character in after.chars() {
            let digit = character.to_digit(8).ok_or(Fault::NotOctal(character).error())?;
            digits.push(digit as u8);
        }
        Ok(OctalCode(TakeAndBreakCode::finite(digits)))
    }
}

impl fmt::Display for OctalCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A position of an octal game: an [`OctalCode`] and some heaps, written `0.137: 3 4`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Octal {
    code: OctalCode,
    heaps: Vec<u64>,
}

impl Octal {
    /// Heaps of these sizes, whose order makes no difference.
    pub fn new(code: OctalCode, heaps: impl IntoIterator<Item = u64>) -> Octal {
        Octal { code, heaps: sorted_nonzero(heaps) }
    }

    /// The rules.
    pub fn code(&self) -> &OctalCode {
        &self.code
    }

    /// The heaps that are not empty, smallest first.
    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    /// The value.
    pub fn value(&self) -> Game {
        self.heaps.iter().map(|&heap| Game::from(self.code.nim_value(heap))).sum()
    }
}

impl Ruleset for Octal {
    fn options(&self, _: Player) -> impl IntoIterator<Item = Octal> {
        distinct_heaps(&self.heaps).flat_map(move |(heap, others)| {
            let options = self.code.0.heap_options(heap);
            options.map(move |left| Octal::new(self.code.clone(), others.clone().chain(left)))
        })
    }

    fn split(&self, parts: &mut Parts<Octal>) {
        parts.add_value(self.value());
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn components(&self) -> Vec<Octal> {
        self.heaps.iter().map(|&heap| Octal::new(self.code.clone(), [heap])).collect()
    }
}

impl FromStr for Octal {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Octal, PositionError> {
        let malformed = || text::malformed(text, "a code and heaps, as in `0.137: 3 4`");
        let (code, heaps) = text.split_once(':').ok_or_else(malformed)?;
        Ok(Octal::new(code.parse()?, text::numbers(heaps, EXPECTED_HEAP)?))
    }
}

impl fmt::Display for Octal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format!("{}: {}", self.code, text::join(&self.heaps, " ")).trim_end())
    }
}

debug_as_display!(quoted: Octal, OctalCode);
