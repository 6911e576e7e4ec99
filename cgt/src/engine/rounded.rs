//! Numbers that can usually be compared without reading their exact values.

use std::cmp::Ordering;

use super::Game;

/// A number, with a rounded copy. Rounding never reverses an order, so the exact value is needed
/// only when two copies tie.
#[derive(Clone, Copy, Debug)]
pub(super) struct RoundedNumber {
    pub(super) number: Game,
    pub(super) rounded: f32,
}

impl RoundedNumber {
    #[inline]
    pub(super) fn compare(self, other: RoundedNumber) -> Ordering {
        if self.number == other.number {
            Ordering::Equal
        } else if self.rounded < other.rounded {
            Ordering::Less
        } else if self.rounded > other.rounded {
            Ordering::Greater
        } else {
            self.compare_exactly(other)
        }
    }

    #[cold]
    fn compare_exactly(self, other: RoundedNumber) -> Ordering {
        self.number.as_number().cmp(&other.number.as_number())
    }
}
