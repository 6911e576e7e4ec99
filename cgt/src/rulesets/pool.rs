//! The tables that the built-in rulesets keep from one call to the next.
//!
//! A call takes its table out of the pool, so it holds no lock while it works, and a table is
//! freed if a budget stops the call.

use std::any::Any;
use std::sync::Mutex;

use super::{Ruleset, Solver};
use crate::Game;
use crate::memo::lock;

/// The most tables in the pool. Past this, the oldest is dropped.
const MAX_TABLES: usize = 64;
/// The most positions in a table that counts as small.
const MAX_POSITIONS: usize = 1 << 20;

/// The tables that are not in use, oldest first.
static POOL: Mutex<Vec<Box<dyn Any + Send>>> = Mutex::new(Vec::new());

/// Takes out the newest table of type `T` for which `wanted` holds.
pub(super) fn take<T: Any>(wanted: impl Fn(&T) -> bool) -> Option<Box<T>> {
    let mut pool = lock(&POOL);
    let index = pool.iter().rposition(|table| table.downcast_ref().is_some_and(&wanted))?;
    pool.remove(index).downcast().ok()
}

/// Puts a table in the pool for a later call.
pub(super) fn give_back(table: Box<dyn Any + Send>) {
    let mut pool = lock(&POOL);
    if pool.len() == MAX_TABLES {
        pool.remove(0);
    }
    pool.push(table);
}

/// Puts a table of so many positions in the pool, unless it is too large to keep.
pub(super) fn give_back_if_small(positions: usize, table: Box<dyn Any + Send>) {
    if positions <= MAX_POSITIONS {
        give_back(table);
    }
}

/// The value of a position in a ruleset where every move uses something up.
pub(super) fn value<R: Ruleset + Send + 'static>(position: &R) -> Game {
    let mut solver = take::<Solver<R>>(|_| true).unwrap_or_default();
    let value = solver.value(position).expect("no position of this ruleset comes round again");
    give_back_if_small(solver.remembered(), solver);
    value
}
