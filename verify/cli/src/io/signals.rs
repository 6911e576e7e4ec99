//! Holding Ctrl-C back while a file is being written, so that no draft is left behind.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// What the signals' handlers share with the thread that writes.
#[derive(Default)]
struct Handlers {
    /// Whether a signal ends the process at once.
    is_idle: Arc<AtomicBool>,
    /// The signal that has come, or 0.
    pending: Arc<AtomicUsize>,
}

/// Does `work`. If Ctrl-C comes meanwhile, the process ends afterwards. It ends by the signal, since
/// only that stops a shell's loop.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    static HANDLERS: LazyLock<Mutex<Handlers>> = LazyLock::new(|| {
        let handlers = Handlers::default();
        for signal in [SIGINT, SIGTERM] {
            // Without a handler the signal still ends the process, and only a draft is left.
            _ = flag::register_usize(signal, handlers.pending.clone(), signal as usize);
            _ = flag::register_conditional_default(signal, handlers.is_idle.clone());
        }
        Mutex::new(handlers)
    });

    let handlers = HANDLERS.lock().unwrap_or_else(PoisonError::into_inner);
    handlers.is_idle.store(false, SeqCst);
    let result = work();
    handlers.is_idle.store(true, SeqCst);
    match handlers.pending.load(SeqCst) {
        0 => {}
        signal => _ = low_level::emulate_default_handler(signal as i32),
    }
    result
}
