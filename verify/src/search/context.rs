//! What a search carries along as the interpreter goes through a statement.

use cgt::Integer;
use cgt_syntax::program::Binder;

use super::evidence::Coverage;
use super::progress::Recorder;
use crate::interpret::Interpreter;

/// An interpreter that searches its quantifiers.
pub(crate) type Machine<'a> = Interpreter<'a, Context<'a>>;

/// How much of an infinite domain is covered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Depth {
    /// Enough for everyday runs.
    #[default]
    Normal,
    /// Larger exhaustive parts, and ten times the samples.
    Deep,
}

impl Depth {
    pub(super) fn samples(self) -> u64 {
        match self {
            Depth::Normal => 100,
            Depth::Deep => 1000,
        }
    }
}

/// Which cases to try.
#[derive(Clone, Copy, Default)]
pub(crate) struct Options<'a> {
    pub(crate) seed: u64,
    pub(crate) depth: Depth,
    /// Where the statement's outermost quantifier keeps its progress.
    pub(crate) recorder: Option<&'a dyn Recorder>,
    /// Variables that take just one of their integers, in order to try a suspected witness.
    pub(crate) pins: &'a [(&'a Binder, Integer)],
    /// Whether to try only the listed part of each infinite domain.
    pub(crate) is_unsampled: bool,
}

/// The state of the searches around one place in a statement.
#[derive(Clone)]
pub(crate) struct Context<'a> {
    pub(super) options: Options<'a>,
    /// How many variables with infinite domains are bound here.
    pub(super) breadth: usize,
    /// Whether a sweep around this place already has the other threads.
    pub(super) is_shared: bool,
    /// What the bounded searches made so far have covered.
    pub(super) coverage: Coverage,
}

impl<'a> Context<'a> {
    pub(super) fn new(options: Options<'a>) -> Context<'a> {
        Context { options, breadth: 0, is_shared: false, coverage: Coverage::default() }
    }
}
