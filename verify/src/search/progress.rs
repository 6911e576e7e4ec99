//! How far a sweep has got, so that another process can carry on from there.

use std::ops::Range;

use cgt_syntax::program::Program;
use serde::{Deserialize, Serialize};

use super::evidence::{Coverage, Evidence, hypothesis_at};
use crate::error::Result;

/// Keeps the progress of a statement's outermost quantifier.
pub(crate) trait Recorder: Sync {
    /// Those of the sweep's cases that are this run's to try, and how far they have got.
    fn resume(&self, length: u64) -> (Range<u64>, Option<Progress>);

    fn advance(&self, progress: Progress);

    /// An error if the rest of the statement is for another run to do.
    fn proceed(&self) -> Result<()>;
}

/// The cases that a sweep has done, and what they showed. Saved runs hold this, so a change to the
/// order of cases needs a new version of their format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(super) done: Range<u64>,
    /// How many cases the whole sweep has.
    length: u64,
    #[serde(rename = "seen")]
    pub(super) evidence: Evidence,
    pub(super) coverage: Coverage,
    /// Whether hypotheses and quantifiers are known by their offsets in the text. Version 1 of
    /// saved runs numbered them in a way of its own.
    #[serde(default)]
    has_offsets: bool,
}

impl Progress {
    pub(super) fn at(start: u64, length: u64) -> Progress {
        let (evidence, coverage) = Default::default();
        Progress { done: start..start, length, evidence, coverage, has_offsets: true }
    }

    /// Whether it can be the unsettled beginning of these cases, of a sweep in this statement.
    pub(super) fn fits(&self, cases: &Range<u64>, length: u64, statement: &Program) -> bool {
        let is_known = |&(offset, _): &(usize, bool)| hypothesis_at(statement, offset).is_some();
        (self.done.start, self.length) == (cases.start, length)
            && (cases.start..=cases.end).contains(&self.done.end)
            && !self.evidence.is_settled()
            && (!self.has_offsets || self.evidence.tally.hypotheses.iter().all(is_known))
    }

    /// Adds the cases that came next, up to `end`.
    pub(super) fn absorb(&mut self, end: u64, evidence: Evidence, coverage: Coverage) {
        self.done.end = end;
        self.evidence.absorb(evidence);
        self.coverage.absorb(coverage);
    }

    /// Adds later progress, unless there is a gap before it or it is numbered in another way.
    pub(crate) fn extend(&mut self, later: Progress) {
        let follows = (self.done.end, self.length) == (later.done.start, later.length);
        if follows && self.has_offsets == later.has_offsets {
            self.absorb(later.done.end, later.evidence, later.coverage);
        }
    }

    /// The same progress, with offsets. Both numberings list hypotheses in the order that they
    /// were first tested, so `redo` tries the first cases again until all have come up.
    pub(super) fn with_offsets(
        mut self,
        mut redo: impl FnMut(Range<u64>) -> Result<(Evidence, Coverage)>,
    ) -> Result<Progress> {
        if self.has_offsets {
            return Ok(self);
        }
        let counts =
            |of: &Progress| (of.evidence.tally.hypotheses.len(), of.coverage.searches.len());
        let mut redone = Progress::at(self.done.start, self.length);
        while counts(&redone) != counts(&self) {
            let Range { start, end } = redone.done;
            if end == self.done.end || redone.evidence.is_settled() {
                return Ok(redone);
            }
            let piece = end..self.done.end.min(end.saturating_add(end - start + 1));
            let (evidence, coverage) = redo(piece.clone())?;
            redone.absorb(piece.end, evidence, coverage);
        }
        let offsets = redone.evidence.tally.hypotheses;
        for (hypothesis, (offset, _)) in self.evidence.tally.hypotheses.iter_mut().zip(offsets) {
            hypothesis.0 = offset;
        }
        self.coverage.searches = redone.coverage.searches;
        Ok(Progress { has_offsets: true, ..self })
    }
}
