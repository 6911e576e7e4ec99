//! The items of a `claims!` block.

use std::collections::BTreeSet;
use std::sync::Arc;

use cgt_syntax::{Name, Pattern, Tree};
use proc_macro2::{Ident, Span, TokenStream};

use crate::source::Source;

#[derive(Default)]
pub(super) struct Block {
    pub imports: Vec<TokenStream>,
    pub functions: Vec<Ident>,
    pub definitions: Vec<Definition>,
    pub entries: Vec<Entry>,
}

/// The text of a statement or a clause.
pub(super) struct Text {
    pub tokens: Source,
    /// The same text as the elaborator has it, by which its errors are traced to their tokens.
    pub source: Arc<cgt_syntax::Source>,
    /// The statement, without the comments around it.
    pub span: cgt_syntax::Span,
    /// The `#[allow(..)]` attributes on its item.
    pub allowed: TokenStream,
}

/// One clause.
pub(super) struct Definition {
    pub name: Name,
    pub parameters: Vec<Pattern>,
    pub body: Tree,
    pub text: Text,
}

impl Definition {
    /// The names in its patterns and its body.
    pub fn names(&self) -> BTreeSet<&str> {
        let mut names: BTreeSet<_> = self.body.names().collect();
        for parameter in &self.parameters {
            if let Pattern::Value(tree) = parameter {
                names.extend(tree.names());
            }
        }
        names
    }
}

pub(super) struct Statement {
    pub tree: Tree,
    pub text: Text,
}

pub(super) struct Entry {
    pub id: String,
    /// The name of its test.
    pub test: String,
    pub span: Span,
    pub attributes: Attributes,
    pub kind: Kind,
}

#[derive(Default)]
pub(super) struct Attributes {
    pub note: Vec<String>,
    pub garbled: bool,
    pub at_least: u64,
    pub allowed: TokenStream,
}

#[expect(clippy::large_enum_variant, reason = "a block has few entries")]
pub(super) enum Kind {
    Claim(Statement),
    Conjecture(Statement),
    Erratum(Ident, Statement, Statement),
    Cited,
    Open,
}

impl Entry {
    pub fn statements(&self) -> Vec<&Statement> {
        match &self.kind {
            Kind::Claim(statement) | Kind::Conjecture(statement) => vec![statement],
            Kind::Erratum(_, written, corrected) => vec![written, corrected],
            Kind::Cited | Kind::Open => Vec::new(),
        }
    }
}
