//! One round of a search, on one thread or on all.

use std::sync::OnceLock;

use super::Sum;
use super::node::Node;
use super::progress::Progress;
use super::small::SmallValues;
use super::table::Table;
use super::worker::{Interruption, Worker};
use crate::Game;
use crate::budget;
use crate::engine::parallel;
use crate::memo::Memo;
use crate::rulesets::Ruleset;

/// Entries in a table if nothing else limits it.
const DEFAULT_TABLE_SIZE: usize = 1 << 24;

/// What the caller has chosen in place of the defaults.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Settings {
    /// About how many sums a table keeps.
    pub table_size: Option<usize>,
    /// The greatest complexity of a part that is replaced by its value.
    pub small: Option<u32>,
}

/// A search for sums whose parts have one type.
pub(super) trait Searcher: Send + Sync {
    /// Whether Left wins moving first, if each thread needs no more than so many nodes.
    fn wins(&self, sum: &Sum, most_nodes: u64, threads: usize) -> Result<bool, Interruption>;

    /// How many sums its table holds.
    fn entries(&self) -> usize;
}

/// Makes the searcher for one type of part.
pub(super) type NewSearcher = fn(Settings) -> Box<dyn Searcher>;

/// The outcomes of sums and the values of small parts, which all the threads share.
struct Tables<R> {
    outcomes: Table<R>,
    values: Memo<R, Game>,
    small: Option<u32>,
}

/// A searcher for parts of type `R`, with empty tables.
pub(super) fn new<R: Ruleset + Send + Sync + 'static>(settings: Settings) -> Box<dyn Searcher> {
    let default = if budget::limits_memory() { usize::MAX } else { DEFAULT_TABLE_SIZE };
    let outcomes = Table::new(settings.table_size.unwrap_or(default));
    Box::new(Tables::<R> { outcomes, values: Memo::new(), small: settings.small })
}

impl<R: Ruleset + Send + Sync + 'static> Searcher for Tables<R> {
    fn wins(&self, sum: &Sum, most_nodes: u64, threads: usize) -> Result<bool, Interruption> {
        // The longer the round, the more often each value is used, and the more are worth finding.
        let limit = self.small.unwrap_or(2 + most_nodes.ilog2() / 2);
        let work = |progress| {
            let mut small = SmallValues::new(&self.values, limit);
            let mut node = Node::of(sum.value);
            for (part, sign) in &sum.parts {
                let position = part.get::<R>().expect("a searcher is given parts of its own type");
                small.add_part(&mut node, position.clone(), *sign);
            }
            Worker::new(&self.outcomes, small, progress, most_nodes).wins(&node)
        };
        if threads == 1 {
            return work(None);
        }
        let (progress, first_result) = (Progress::new(), OnceLock::new());
        parallel::for_each(threads, &|_| {
            if !progress.is_stopped() {
                _ = first_result.set(work(Some(&progress)));
                progress.stop();
            }
        });
        first_result.into_inner().expect("some thread has ended")
    }

    fn entries(&self) -> usize {
        self.outcomes.entries()
    }
}
