//! Statements that ask for something.

use std::sync::Arc;

use cgt::Stopped;
use cgt_syntax::{Source, Span, Tree};

use crate::error::{Error, Result};

/// A statement that is not a definition.
#[derive(Clone)]
pub(crate) struct Question {
    pub(crate) tree: Tree,
    pub(crate) source: Arc<Source>,
    pub(crate) name: Option<String>,
    pub(crate) conjecture: bool,
    /// Its `///` comment.
    pub(crate) note: String,
}

impl Question {
    /// One expression that is all of the text.
    pub(crate) fn of(text: &str) -> Result<Question> {
        let source = Arc::new(text.into());
        let tree =
            cgt_syntax::parse_expression(text).map_err(|e| Error::from(e).within(&source))?;
        Ok(Question { tree, source, name: None, conjecture: false, note: String::new() })
    }

    pub(crate) fn span(&self) -> Span {
        self.tree.span(self.tree.root())
    }

    /// The error for when its budget has run out.
    pub(crate) fn stopped(&self, why: Stopped) -> Error {
        Error::out_of_budget(self.span(), why)
    }
}
