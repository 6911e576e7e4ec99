//! What a journal keeps.

use std::collections::BTreeMap;
use std::time::Duration;

use cgt::Stopped;
use serde::{Deserialize, Serialize};

use crate::report::Report;
use crate::search::Progress;

/// What a run has found so far: its finished statements, and how far the others have got.
/// Serialise it to save it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    pub(super) statements: BTreeMap<u64, Entry>,
    /// So many statements are done with. Those of them that have no entry went well.
    #[serde(default)]
    pub(super) passed: u64,
}

/// One statement, under a hash of the text that it is in, and of its id or its number in the run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Entry {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) answer: Option<Kept>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) progress: Option<Progress>,
    /// Whether the answer is only that the budget ran out.
    #[serde(default)]
    pub(super) stopped: bool,
    /// The time spent on it by earlier processes.
    #[serde(default)]
    pub(super) spent: Duration,
    /// Whether its statement is known to have had the meaning that it has now. That is not so of
    /// an entry from version 1, until the journal has looked at the statement.
    #[serde(default)]
    pub(super) elaborated: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kept {
    Value(String),
    Report(Box<Report>),
    Error { text: String, undecided: bool },
}

impl Kept {
    pub(super) fn went_well(&self) -> bool {
        match self {
            Kept::Value(_) => true,
            Kept::Report(report) => report.verdict.holds(),
            Kept::Error { .. } => false,
        }
    }
}

/// An answer that a journal can keep.
pub(crate) trait Keep: Sized {
    /// Also says whether it is only that the budget ran out.
    fn keep(&self) -> (Kept, Option<Stopped>);

    fn recall(kept: Kept) -> Option<Self>;
}

impl Keep for String {
    fn keep(&self) -> (Kept, Option<Stopped>) {
        (Kept::Value(self.clone()), None)
    }

    fn recall(kept: Kept) -> Option<String> {
        if let Kept::Value(value) = kept { Some(value) } else { None }
    }
}

impl Keep for Report {
    fn keep(&self) -> (Kept, Option<Stopped>) {
        (Kept::Report(Box::new(self.clone())), self.stopped)
    }

    fn recall(kept: Kept) -> Option<Report> {
        if let Kept::Report(report) = kept { Some(*report) } else { None }
    }
}

impl Record {
    /// The entry with this key, which is added if there is none.
    pub(super) fn entry(&mut self, key: u64) -> &mut Entry {
        self.statements.entry(key).or_insert(Entry { elaborated: true, ..Entry::default() })
    }

    /// Forgets that any budget ran out, so that a new run tries those statements again.
    pub fn renew(&mut self) {
        for entry in self.statements.values_mut() {
            entry.answer.take_if(|_| entry.stopped);
            (entry.stopped, entry.spent) = (false, Duration::ZERO);
        }
    }

    /// Adds the record of the next shard. A run from the whole gives what an unsplit run would.
    pub fn merge(&mut self, next_shard: Record) {
        for (key, next) in next_shard.statements {
            let entry = self.entry(key);
            entry.elaborated &= next.elaborated;
            if next.answer.is_some() {
                (entry.answer, entry.stopped) = (next.answer, next.stopped);
            }
            match (&mut entry.progress, next.progress) {
                (Some(progress), Some(later)) => progress.extend(later),
                (unknown, later) => *unknown = unknown.take().or(later),
            }
        }
    }
}
