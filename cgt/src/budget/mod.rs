//! Limits on time, memory and steps.
//!
//! Operators cannot return errors, so a [`Budget`] wraps them. Every long computation in this crate
//! passes [`checkpoint`]s, and one that finds the budget spent unwinds to [`Budget::run`]. No lock
//! is held and nothing is half-written at a checkpoint, so all values stay usable afterwards.
//! This needs `panic = "unwind"`, which is Rust's default.

mod background;
mod stack;

use std::cell::{Cell, RefCell};
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

pub(crate) use background::{in_background, unless_impossible};
pub use stack::step;

/// Checkpoints between looks at the clock.
const POLL_INTERVAL: u32 = 512;
/// Time between looks at the memory, which take a system call.
const MEMORY_INTERVAL: Duration = Duration::from_millis(2);
/// No machine has this many bytes, so asking for them is refused under any budget.
const IMPOSSIBLE_BYTES: u64 = 1 << 42;

/// Limits for a computation. A new one has none.
///
/// ```
/// use std::time::Duration;
/// use cgt::{Budget, Game, Stopped};
///
/// let budget = Budget::new().time(Duration::from_millis(50));
/// assert_eq!(budget.run(|| Game::UP + Game::DOWN), Ok(Game::ZERO));
/// let endless = || Game::STAR.ordinal_sum(Game::from(i64::MAX));
/// assert_eq!(budget.run(endless), Err(Stopped::Time));
/// ```
#[derive(Clone, Default)]
pub struct Budget {
    time: Option<Duration>,
    memory: Option<usize>,
    steps: Option<u64>,
    is_one_thread: bool,
    cancelled: Option<Arc<AtomicBool>>,
    report: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    /// Called when a run is spent, in place of unwinding. The run's thread then waits for ever.
    give_up: Option<Arc<dyn Fn() + Send + Sync>>,
}

/// Why a computation did not finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// The time limit passed.
    #[error("out of time")]
    Time,
    /// It needed more memory than it was allowed.
    #[error("out of memory")]
    Memory,
    /// It was cancelled.
    #[error("cancelled")]
    Cancelled,
    /// It took more steps than it was allowed.
    #[error("out of steps")]
    Steps,
}

/// How far a running computation has got.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The time since it began.
    pub elapsed: Duration,
    /// The bytes that the process holds.
    pub memory: usize,
    /// About how many positions its searches for a winner have visited.
    pub positions: u64,
}

impl Budget {
    /// No limits.
    pub fn new() -> Budget {
        Budget::default()
    }

    /// Stops each run after this long. A recursion that is hundreds of thousands of levels deep is
    /// stopped sooner, since it takes time to leave.
    #[must_use]
    pub fn time(self, limit: Duration) -> Budget {
        Budget { time: Some(limit), ..self }
    }

    /// The time that each run is allowed, if that is limited.
    pub fn time_limit(&self) -> Option<Duration> {
        self.time
    }

    /// Stops a run when the whole process would hold more than this many bytes. That is known on
    /// Linux, macOS, FreeBSD and Windows; elsewhere only large single requests are refused.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Budget {
        Budget { memory: Some(bytes), ..self }
    }

    /// Stops each run after about so many [`checkpoint`]s, on all its threads together. To [`reserve`]
    /// much memory counts as a step for each 16 bytes. What the engine has cached takes no steps.
    #[must_use]
    pub fn steps(self, limit: u64) -> Budget {
        Budget { steps: Some(limit), ..self }
    }

    /// Keeps each run on the thread that began it, for code that cannot be called from another.
    #[doc(hidden)]
    #[must_use]
    pub fn one_thread(self) -> Budget {
        Budget { is_one_thread: true, ..self }
    }

    /// Stops a run once `flag` is set, by another thread or a signal handler.
    #[must_use]
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Budget {
        Budget { cancelled: Some(flag), ..self }
    }

    /// Calls `report` every few milliseconds during a run, on whichever thread is working.
    #[must_use]
    pub fn on_progress(self, report: impl Fn(Progress) + Send + Sync + 'static) -> Budget {
        Budget { report: Some(Arc::new(report)), ..self }
    }

    /// Does `work` within these limits, and within those of any run that encloses this one.
    ///
    /// # Errors
    ///
    /// A limit was reached, or the run was cancelled.
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> Result<T, Stopped> {
        let run = Arc::new(Run {
            limits: self.clone(),
            outer: Scope::current(),
            started: Instant::now(),
            reported: AtomicU64::new(0),
            steps: AtomicU64::new(0),
            positions: AtomicU64::new(0),
            stopped: OnceLock::new(),
        });
        let scope = Scope(Some(run.clone()));
        let payload = match panic::catch_unwind(AssertUnwindSafe(|| scope.enter(work))) {
            Ok(result) => return Ok(result),
            Err(payload) => payload,
        };
        match payload.downcast_ref::<Halt>() {
            Some(Halt(halted, why)) if Arc::ptr_eq(halted, &run) => Err(*why),
            _ => panic::resume_unwind(payload),
        }
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Budget");
        fields.field("time", &self.time).field("memory", &self.memory).finish_non_exhaustive()
    }
}

#[derive(Debug)]
struct Run {
    limits: Budget,
    outer: Scope,
    started: Instant,
    /// When progress was last reported.
    reported: AtomicU64,
    steps: AtomicU64,
    positions: AtomicU64,
    /// Set once, so that every worker stops for the same reason.
    stopped: OnceLock<Stopped>,
}

/// What unwinds to [`Budget::run`].
struct Halt(Arc<Run>, Stopped);

impl Run {
    fn halt(self: &Arc<Run>, why: Stopped) -> ! {
        if let Some(give_up) = &self.limits.give_up {
            give_up();
            loop {
                thread::park();
            }
        }
        panic::resume_unwind(Box::new(Halt(self.clone(), *self.stopped.get_or_init(|| why))))
    }

    /// Why it must stop, after so many more steps.
    fn spent(&self, more: u64) -> Option<Stopped> {
        let Budget { time, memory, steps, cancelled, report, .. } = &self.limits;
        if steps
            .is_some_and(|limit| self.steps.fetch_add(more, Relaxed).saturating_add(more) > limit)
        {
            return Some(Stopped::Steps);
        }
        let elapsed = self.started.elapsed();
        if cancelled.as_ref().is_some_and(|flag| flag.load(Relaxed)) {
            return Some(Stopped::Cancelled);
        }
        if time.is_some_and(|limit| elapsed + stack::lateness() > limit) {
            return Some(Stopped::Time);
        }
        if memory.is_some_and(|limit| recently_resident() > limit && resident() > limit) {
            return Some(Stopped::Memory);
        }
        if let Some(report) = report
            && is_due(&self.reported, elapsed)
        {
            let positions = self.positions.load(Relaxed);
            report(Progress { elapsed, memory: recently_resident(), positions });
        }
        self.stopped.get().copied()
    }
}

/// Whether a new `MEMORY_INTERVAL` has begun since the one in `last`, which this brings up to date.
fn is_due(last: &AtomicU64, elapsed: Duration) -> bool {
    let now = (elapsed.as_micros() / MEMORY_INTERVAL.as_micros()) as u64;
    last.load(Relaxed) < now && last.fetch_max(now, Relaxed) < now
}

/// All runs share one measurement, so that many short ones cannot fill the memory unseen.
fn recently_resident() -> usize {
    static FIRST: LazyLock<Instant> = LazyLock::new(Instant::now);
    static LAST_MEASURED: AtomicU64 = AtomicU64::new(0);
    static HELD: AtomicUsize = AtomicUsize::new(0);

    if is_due(&LAST_MEASURED, FIRST.elapsed()) {
        HELD.store(resident(), Relaxed);
    }
    HELD.load(Relaxed)
}

fn resident() -> usize {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem)
}

/// The limits in force on one thread, in a form that can be handed to its workers.
#[derive(Clone, Debug, Default)]
pub struct Scope(Option<Arc<Run>>);

thread_local! {
    static SCOPE: RefCell<Scope> = const { RefCell::new(Scope(None)) };
    static COUNTDOWN: Cell<u32> = const { Cell::new(POLL_INTERVAL) };
}

impl Scope {
    /// The limits in force on this thread.
    pub fn current() -> Scope {
        SCOPE.with_borrow(Scope::clone)
    }

    /// Does `work` on this thread under these limits. If they run out it unwinds, and the caller
    /// must pass that on to the thread that began the run, as rayon does.
    pub fn enter<T>(&self, work: impl FnOnce() -> T) -> T {
        struct Restore(Scope);
        impl Drop for Restore {
            fn drop(&mut self) {
                SCOPE.set(std::mem::take(&mut self.0));
            }
        }
        let _restore = Restore(SCOPE.replace(self.clone()));
        work()
    }

    /// The runs in force, innermost first.
    fn runs(&self) -> impl Iterator<Item = &Arc<Run>> {
        std::iter::successors(self.0.as_ref(), |run| run.outer.0.as_ref())
    }

    /// A run that cannot afford so many more bytes.
    fn short_of(&self, bytes: usize) -> Option<&Arc<Run>> {
        let over = |limit| resident().saturating_add(bytes) > limit;
        self.runs().find(|run| run.limits.memory.is_some_and(over))
    }
}

/// Stops the computation here if its budget is spent. It costs a few instructions.
#[inline]
pub fn checkpoint() {
    match COUNTDOWN.get() {
        0 => poll(POLL_INTERVAL.into()),
        left => COUNTDOWN.set(left - 1),
    }
}

/// A [`checkpoint`] that counts for so many steps, before a loop that has none inside it.
#[inline]
pub(crate) fn advance(steps: usize) {
    match COUNTDOWN.get().checked_sub(steps as u32) {
        Some(left) => COUNTDOWN.set(left),
        None => poll(u64::from(POLL_INTERVAL - COUNTDOWN.get()) + steps as u64),
    }
}

/// A [`checkpoint`] that always looks at the clock, after a step that may have taken long.
#[doc(hidden)]
pub fn check_now() {
    poll(u64::from(POLL_INTERVAL - COUNTDOWN.get()) + 1);
}

#[cold]
fn poll(steps: u64) {
    COUNTDOWN.set(POLL_INTERVAL);
    for run in Scope::current().runs() {
        if let Some(why) = run.spent(steps) {
            run.halt(why);
        }
    }
}

/// How many threads the computation may use.
#[doc(hidden)]
pub fn threads() -> usize {
    let is_one = SCOPE.with_borrow(|scope| scope.runs().any(|run| run.limits.is_one_thread));
    if is_one { 1 } else { rayon::current_num_threads() }
}

/// Adds to the positions that a [`Progress`] tells of.
pub(crate) fn count_positions(more: u64) {
    SCOPE.with_borrow(|scope| {
        scope.runs().for_each(|run| _ = run.positions.fetch_add(more, Relaxed))
    });
}

/// Stops the computation unless its budget has room for so many more bytes.
///
/// # Panics
///
/// Outside any budget, if no machine has so many bytes.
#[inline]
pub fn reserve(bytes: usize) {
    if bytes < 1 << 16 { checkpoint() } else { reserve_much(bytes) }
}

#[cold]
fn reserve_much(bytes: usize) {
    poll((bytes as u64).min(IMPOSSIBLE_BYTES) / 16);
    if let Some(run) = Scope::current().short_of(bytes) {
        run.halt(Stopped::Memory);
    }
    if bytes as u64 >= IMPOSSIBLE_BYTES {
        out_of_memory();
    }
}

/// Whether the budget has room for so many more bytes.
pub(crate) fn has_room(bytes: usize) -> bool {
    Scope::current().short_of(bytes).is_none()
}

/// Whether the process has lately held over half of some budget's memory.
pub(crate) fn is_memory_tight() -> bool {
    let is_tight =
        |run: &Arc<Run>| run.limits.memory.is_some_and(|limit| recently_resident() > limit / 2);
    SCOPE.with_borrow(|scope| scope.runs().any(is_tight))
}

/// Whether any budget in force has a limit on memory.
pub(crate) fn limits_memory() -> bool {
    Scope::current().runs().any(|run| run.limits.memory.is_some())
}

/// Stops a computation that no amount of memory would let finish.
pub(crate) fn out_of_memory() -> ! {
    match Scope::current().0 {
        Some(run) => run.halt(Stopped::Memory),
        None => panic!("this value is too large for any memory; `Budget::run` makes that an error"),
    }
}
