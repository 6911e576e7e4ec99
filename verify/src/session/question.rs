//! Statements that ask for something.

use std::sync::Arc;

use cgt::Stopped;
use cgt_syntax::{Attributes, Source, Span, Tree};

use crate::error::{Error, Result};
use crate::report::Report;

/// A statement that is not a definition.
#[expect(clippy::large_enum_variant, reason = "there is one at a time")]
pub(crate) enum Asked {
    Question(Question),
    /// An entry that is cited or open, with all that there is to say of it.
    Unrunnable(Report),
}

/// An expression, or one statement of a claim.
#[derive(Clone)]
pub(crate) struct Question {
    pub(crate) tree: Tree,
    pub(crate) source: Arc<Source>,
    pub(crate) name: Option<String>,
    pub(crate) conjecture: bool,
    /// Whether it is an erratum as written.
    pub(crate) erratum: bool,
    pub(crate) attributes: Attributes,
    /// Its `///` comment.
    pub(crate) note: String,
    /// An integer that its open range must be tried up to in full, whatever that costs.
    pub(crate) reach: Option<i64>,
    /// The places of the claims that it cites, among those that its session has read.
    pub(crate) cites: Vec<usize>,
    /// What to say if it seems meant as the rest of the definition above it.
    pub(crate) lost_continuation: Option<cgt_syntax::Error>,
}

impl Question {
    /// One expression that is all of the text.
    pub(crate) fn of(text: &str) -> Result<Question> {
        let source = Arc::new(text.into());
        let tree =
            cgt_syntax::parse_expression(text).map_err(|e| Error::from(e).within(&source))?;
        Ok(Question::new(tree, &source))
    }

    /// An expression that is no claim's.
    pub(super) fn new(tree: Tree, source: &Arc<Source>) -> Question {
        let (name, attributes, note) = Default::default();
        let source = source.clone();
        Question {
            tree,
            source,
            name,
            conjecture: false,
            erratum: false,
            attributes,
            note,
            reach: None,
            cites: Vec::new(),
            lost_continuation: None,
        }
    }

    pub(crate) fn span(&self) -> Span {
        self.tree.span(self.tree.root())
    }

    /// The error for when its budget has run out.
    pub(crate) fn stopped(&self, why: Stopped) -> Error {
        Error::out_of_budget(self.span(), why, None)
    }
}
