//! The ways in which a symbolic run can end without an answer.

use super::linear::Linear;
use crate::error::Error;
use crate::value::Refusal;

/// The result of part of a run.
pub(super) type Step<T> = Result<T, Interruption>;

/// Why a run gave no answer.
pub(super) enum Interruption {
    /// The answer differs within the region.
    Split(Split),
    /// Unfolding this definition led to another call of it.
    Recursive(usize),
    /// This definition needs a closed form, from this index on.
    Needs(usize, i64),
    /// It seems to be an error here.
    Undefined,
    /// It is outside the fragment, or too deep.
    Unsure,
    /// The statement has had all its steps.
    Abandon,
}

/// A way to cut a region into parts that together cover it.
pub(super) enum Split {
    /// By whether this is negative.
    Sign(Box<Linear>),
    /// By the remainder of one coordinate.
    Residue { dimension: usize, modulus: usize },
}

impl From<Error> for Interruption {
    fn from(error: Error) -> Interruption {
        if error.is_undecided() { Interruption::Unsure } else { Interruption::Undefined }
    }
}

impl From<Refusal> for Interruption {
    fn from(refusal: Refusal) -> Interruption {
        if matches!(refusal, Refusal::Undecided(_)) {
            Interruption::Unsure
        } else {
            Interruption::Undefined
        }
    }
}
