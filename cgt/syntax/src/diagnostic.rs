//! An error or a warning, with the text that it is about.

use std::fmt;
use std::sync::Arc;

use crate::{Error, Source, Span};

/// The most warnings that one statement or clause gets.
const MOST_WARNINGS: usize = 20;

/// A mistake, or a likely one, in some text. A statement's may lie in a definition from another text.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    /// The place, the message and the remedy.
    pub error: Error,
    /// The text that the place is in.
    pub source: Arc<Source>,
}

impl Diagnostic {
    pub(crate) fn new(error: Error, source: &Arc<Source>) -> Diagnostic {
        Diagnostic { error, source: source.clone() }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.error.render(&self.source))
    }
}

/// The warnings about one statement or clause, as they are found.
#[derive(Default)]
pub(crate) struct Warnings(Vec<Error>);

impl Warnings {
    pub fn add(&mut self, span: Span, message: String, remedy: String) {
        if self.0.len() < MOST_WARNINGS {
            self.0.push(Error::new(span, message).with_help(remedy));
        }
    }

    /// All of them, in the order of the text.
    pub fn within(mut self, source: &Arc<Source>) -> Vec<Diagnostic> {
        self.0.sort_by_key(|warning| warning.span().start);
        self.0.into_iter().map(|warning| Diagnostic::new(warning, source)).collect()
    }
}
