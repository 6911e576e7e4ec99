//! How statements are run.

use cgt::Budget;
use cgt::render::Style;

use crate::check::Certificate;
use crate::journal::Journal;
use crate::search::{Depth, Options};

/// How statements are run. What is covered depends on the seed and the depth, never on the clock.
///
/// ```
/// use std::time::Duration;
/// use verify::cgt::Budget;
/// use verify::{Session, Settings, Verdict};
///
/// let mut settings = Settings::default();
/// settings.budget = Budget::new().time(Duration::from_millis(50));
/// let report = Session::new(settings).check("bynum(99, 99) == *").next().unwrap()?;
/// assert_eq!(report.verdict, Verdict::Undecided);
/// # Ok::<(), verify::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// The limits for each expression or claim.
    pub budget: Budget,
    /// Where the command keeps the progress of statements, and finds it again.
    #[doc(hidden)]
    pub journal: Option<Journal>,
    /// Fixes the samples.
    pub seed: u64,
    /// How much of an infinite domain is covered.
    pub depth: Depth,
    /// How values are printed.
    pub style: Style,
    /// Where to write the proofs of verdicts, if anywhere.
    pub certificate: Option<Certificate>,
}

impl Settings {
    /// The cases that they ask for, with no progress kept.
    pub(super) fn search(&self) -> Options<'static> {
        Options { seed: self.seed, depth: self.depth, ..Options::default() }
    }
}
