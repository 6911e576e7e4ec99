//! Truth values that remember whether the evidence was complete.

use std::ops::Not;

use serde::{Deserialize, Serialize};

/// What a search found. `and` is the minimum and `or` the maximum, so evidence from part of an
/// infinite domain never turns into `True` or `False` by any combination.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Default, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Truth {
    False,
    /// No example in the part searched.
    Unlikely,
    Unknown,
    /// No counterexample in the part searched.
    Likely,
    /// As of a `forall` that has met no case yet.
    #[default]
    True,
}

impl Truth {
    pub(crate) fn definite(self) -> Option<bool> {
        match self {
            Truth::True => Some(true),
            Truth::False => Some(false),
            _ => None,
        }
    }

    /// A conclusion is not excused just because no example of the hypothesis has turned up.
    pub(crate) fn implies(self, conclusion: Truth) -> Truth {
        let excuse = if self == Truth::Unlikely { Truth::Unknown } else { !self };
        excuse.max(conclusion)
    }

    pub(crate) fn iff(self, other: Truth) -> Truth {
        (!self).max(other).min((!other).max(self))
    }
}

impl From<bool> for Truth {
    fn from(holds: bool) -> Truth {
        if holds { Truth::True } else { Truth::False }
    }
}

impl Not for Truth {
    type Output = Truth;

    fn not(self) -> Truth {
        match self {
            Truth::False => Truth::True,
            Truth::Unlikely => Truth::Likely,
            Truth::Unknown => Truth::Unknown,
            Truth::Likely => Truth::Unlikely,
            Truth::True => Truth::False,
        }
    }
}
