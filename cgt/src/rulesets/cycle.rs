//! Play that need not end.

use std::fmt;
use std::hash::Hash;
use std::ops::Range;

use rustc_hash::FxHashMap;

/// A line of play that comes back to where it began, so that the game is not short.
///
/// If the ruleset splits its positions, these are the parts, each reached from the last by a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle<R> {
    positions: Vec<R>,
}

impl<R> Cycle<R> {
    /// The positions in the order of play. A move leads from the last to the first.
    pub fn positions(&self) -> &[R] {
        &self.positions
    }

    /// The first cycle on a line of play that holds some position twice.
    pub(crate) fn first_on(line: impl Iterator<Item = R>) -> Self
    where
        R: Eq + Hash,
    {
        let mut positions: Vec<R> = line.collect();
        let cycle = first_repeat(&positions).expect("the line repeats");
        Cycle { positions: positions.drain(cycle).collect() }
    }
}

/// The indices from the first visit to the second, of the first position to be visited twice.
fn first_repeat<R: Eq + Hash>(positions: &[R]) -> Option<Range<usize>> {
    let mut visited_at = FxHashMap::default();
    for (end, position) in positions.iter().enumerate() {
        if let Some(start) = visited_at.insert(position, end) {
            return Some(start..end);
        }
    }
    None
}

impl<R: fmt::Debug> fmt::Display for Cycle<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// The most positions that the message lists.
        const SHOWN: usize = 12;
        write!(f, "play can go round in a cycle: ")?;
        for position in self.positions.iter().take(SHOWN) {
            write!(f, "{position:?} -> ")?;
        }
        if self.positions.len() > SHOWN {
            write!(f, "({} more) -> ", self.positions.len() - SHOWN)?;
        }
        write!(f, "{:?}; use `to_loopy` to get a loopy game", self.positions[0])
    }
}

impl<R: fmt::Debug> std::error::Error for Cycle<R> {}
