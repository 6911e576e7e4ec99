//! Threads inside one large computation.

use std::process;
use std::sync::{LazyLock, Mutex, OnceLock, TryLockError};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::budget;

/// The engine's own pool, if there is more than one thread to use.
///
/// A thread that waits in a rayon pool takes up other jobs from it, and cannot go on until they end.
/// So the engine has a pool to itself, which serves one caller at a time. It is as large as the
/// global one.
static POOL: LazyLock<Option<Pool>> = LazyLock::new(|| {
    let count = rayon::current_num_threads();
    if count <= 1 {
        return None;
    }
    let threads = ThreadPoolBuilder::new().num_threads(count).build().ok()?;
    Some(Pool { threads, process: process::id() })
});
/// The lock that the pool's one caller holds.
static POOL_IN_USE: Mutex<()> = Mutex::new(());

struct Pool {
    threads: ThreadPool,
    /// The process that started the threads. A fork of it has none of them.
    process: u32,
}

/// The result of `work` for each item, from several threads if they are free.
pub(crate) fn map<T: Sync, U: Send + Sync>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    let results: Vec<OnceLock<U>> = items.iter().map(|_| OnceLock::new()).collect();
    for_each(items.len(), &|index| _ = results[index].set(work(&items[index])));
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// Does `work` for each index below `count`, on several threads if they are free.
///
/// The work is `dyn` so that rayon's scheduler is compiled once, and not for every caller.
pub(crate) fn for_each(count: usize, work: &(dyn Fn(usize) + Sync)) {
    let limits = budget::Scope::current();
    let in_parallel = || {
        // Once the budget has stopped one item, the others are not begun.
        let indices = (0..count).into_par_iter().with_max_len(1).panic_fuse();
        indices.for_each(|index| limits.enter(|| work(index)));
    };
    if rayon::current_thread_index().is_some() {
        // On a thread of the engine's pool, nested work is shared out. In any other pool it is not.
        let pool = LazyLock::get(&POOL).and_then(Option::as_ref);
        if pool.is_some_and(|pool| pool.threads.current_thread_index().is_some()) {
            return in_parallel();
        }
    } else if budget::threads() > 1
        && let lock = POOL_IN_USE.try_lock()
        && !matches!(lock, Err(TryLockError::WouldBlock))
        && let Some(pool) = &*POOL
        && pool.process == process::id()
    {
        return pool.threads.install(in_parallel);
    }
    (0..count).for_each(work);
}
