//! Where the proofs of verdicts are collected. `certify` writes them.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use cgt::Budget;

use crate::interpret::{Code, Environment};
use crate::report::{Certification, Report};

/// The proofs of the statements that are checked under some [`Settings`](crate::Settings). Clones
/// share the proofs. To make one needs the feature `certify`.
///
/// ```
/// use verify::{Certificate, Certification, Session};
///
/// let (mut session, certificate) = (Session::default(), Certificate::default());
/// session.settings.certificate = Some(certificate.clone());
/// let report = session.check("bynum(2, 3) == ^*").next().unwrap()?;
/// assert_eq!(report.certification, Some(Certification::Whole));
///
/// let theorems = cgt_kernel::replay(&certificate.text()).unwrap();
/// assert_eq!(theorems[0].statement, "bynum(2, 3) == ^ + *");
/// # Ok::<(), verify::Error>(())
/// ```
#[derive(Clone)]
pub struct Certificate(pub(crate) Arc<Mutex<dyn Certifier>>);

/// Writes proofs, and has them checked.
pub(crate) trait Certifier: Send {
    /// Adds what can be proved of the verdict on a statement.
    fn add(
        &mut self,
        label: Option<&str>,
        environment: &Environment,
        statement: &Code,
        report: &Report,
        budget: &Budget,
    ) -> Certification;

    fn text(&self) -> String;

    fn is_empty(&self) -> bool;
}

impl Certificate {
    /// The certificate so far, as a complete file.
    pub fn text(&self) -> String {
        self.certifier().text()
    }

    /// Whether it proves nothing.
    pub fn is_empty(&self) -> bool {
        self.certifier().is_empty()
    }

    pub(crate) fn certifier(&self) -> MutexGuard<'_, dyn Certifier + 'static> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Certificate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Certificate").finish_non_exhaustive()
    }
}
