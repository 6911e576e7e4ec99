//! Take-and-break games, by their plain rules.

use std::fmt;
use std::str::FromStr;

use super::{EXPECTED_HEAP, TakeAndBreakCode, distinct_heaps, sorted_nonzero};
use crate::impls::pad;
use crate::rulesets::{Parts, PositionError, Ruleset, text};
use crate::{Game, Player};

/// A position of a take-and-break game: a [`TakeAndBreakCode`] and some heaps, written `0.3F: 3 4`.
///
/// ```
/// use cgt::game;
/// use cgt::rulesets::{TakeAndBreak, TakeAndBreakCode};
///
/// assert_eq!(TakeAndBreak::new(TakeAndBreakCode::grundys_game(), [13]).value(), game!(*3));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TakeAndBreak {
    code: TakeAndBreakCode,
    heaps: Vec<u64>,
}

impl TakeAndBreak {
    /// Heaps of these sizes, whose order makes no difference.
    pub fn new(code: TakeAndBreakCode, heaps: impl IntoIterator<Item = u64>) -> TakeAndBreak {
        TakeAndBreak { code, heaps: sorted_nonzero(heaps) }
    }

    /// The rules.
    pub fn code(&self) -> &TakeAndBreakCode {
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

impl Ruleset for TakeAndBreak {
    fn options(&self, _: Player) -> impl IntoIterator<Item = TakeAndBreak> {
        distinct_heaps(&self.heaps).flat_map(move |(heap, others)| {
            let options = self.code.heap_options(heap);
            options
                .map(move |left| TakeAndBreak::new(self.code.clone(), others.clone().chain(left)))
        })
    }

    fn split(&self, parts: &mut Parts<TakeAndBreak>) {
        parts.add_value(self.value());
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn components(&self) -> Vec<TakeAndBreak> {
        self.heaps.iter().map(|&heap| TakeAndBreak::new(self.code.clone(), [heap])).collect()
    }
}

impl FromStr for TakeAndBreak {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<TakeAndBreak, PositionError> {
        let malformed = || text::malformed(text, "a code and heaps, as in `0.3F: 3 4`");
        let (code, heaps) = text.split_once(':').ok_or_else(malformed)?;
        Ok(TakeAndBreak::new(code.parse()?, text::numbers(heaps, EXPECTED_HEAP)?))
    }
}

impl fmt::Display for TakeAndBreak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format!("{}: {}", self.code, text::join(&self.heaps, " ")).trim_end())
    }
}

debug_as_display!(quoted: TakeAndBreak);
