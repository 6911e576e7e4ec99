//! Work that cannot be unwound. It has a thread of its own, so that the caller can leave without it.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use super::{Budget, Scope, check_now, out_of_memory};

/// Time between looks at the budget, while another thread works.
const WAIT: Duration = Duration::from_millis(10);

/// The result of `work`, which passes no checkpoint. If the budget runs out first, the work runs on
/// to its end and its result is dropped.
pub(crate) fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    if Scope::current().0.is_none() {
        return work();
    }
    let (sender, receiver) = mpsc::channel();
    if thread::Builder::new().spawn(move || _ = sender.send(work())).is_err() {
        out_of_memory();
    }
    loop {
        match receiver.recv_timeout(WAIT) {
            Ok(result) => return result,
            Err(RecvTimeoutError::Timeout) => check_now(),
            Err(RecvTimeoutError::Disconnected) => panic!("the work in the background panicked"),
        }
    }
}

/// The result of `work`, unless it asks for more memory than any machine has. This does not unwind,
/// so it serves under `panic = "abort"`. If the work stops, its thread is left waiting.
pub(crate) fn unless_impossible<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<Option<T>> {
    let (sender, receiver) = mpsc::channel();
    let on_failure = sender.clone();
    let give_up = Arc::new(move || _ = on_failure.send(None));
    let budget = Budget { give_up: Some(give_up), ..Budget::new().one_thread() };
    thread::Builder::new().spawn(move || _ = sender.send(budget.run(work).ok()))?;
    Ok(receiver.recv().expect("the work ends or gives up"))
}
