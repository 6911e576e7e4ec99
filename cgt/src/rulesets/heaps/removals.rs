//! The moves of a take-and-break game, in the form that its values are computed from.

/// How many counters a move may take.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Removals {
    /// The amounts in increasing order, by the number of heaps that the move leaves.
    pub amounts: [Vec<u64>; 4],
    /// The repeating digits of the code, if it has any.
    pub repeat: Option<Repeat>,
    /// Whether a heap may not be split into two equal ones. Only Grundy's game has this rule.
    pub unequal: bool,
}

/// Each amount from `start` on stands also for itself plus any multiple of `length`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Repeat {
    pub start: u64,
    pub length: u64,
}

impl Removals {
    /// The greatest amount that is listed.
    pub fn max_amount(&self) -> u64 {
        self.amounts.iter().flatten().copied().max().unwrap_or(0)
    }

    /// The most heaps that a move can leave.
    pub fn max_heaps_left(&self) -> usize {
        self.amounts.iter().rposition(|amounts| !amounts.is_empty()).unwrap_or(0)
    }

    /// Whether there are finitely many amounts, and no move leaves three heaps.
    pub fn is_octal(&self) -> bool {
        self.repeat.is_none() && self.max_heaps_left() < 3
    }

    /// Whether a repeating digit allows this amount.
    pub fn is_repeated(&self, amount: u64) -> bool {
        self.repeat.is_some_and(|repeat| amount >= repeat.start)
    }
}
