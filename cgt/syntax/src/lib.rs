//! The notation of games and claims: one lexer, one parser and one elaborator for the macros,
//! `FromStr`, files and the prompt. Nothing here works out a game's value.
//!
//! It is internal to `cgt-dsl` and `cgt-verify`, which pin its exact version. Any release may change it.
//!
//! ```
//! use cgt_syntax::{Expr, parse_expression};
//!
//! let tree = parse_expression("{0 | *, ↑}")?;
//! assert!(matches!(tree[tree.root()], Expr::Braces { .. }));
//!
//! let tied = parse_expression("{1 | 0 | -1}").unwrap_err();
//! assert_eq!(tied.span().start, 7);
//! # Ok::<(), cgt_syntax::Error>(())
//! ```

mod claim;
mod claim_file;
mod continuation;
mod diagnostic;
mod elaborate;
mod error;
mod lexer;
pub mod literal;
mod parser;
mod pattern;
pub mod program;
mod ranges;
mod signature;
mod sort;
mod source;
mod span;
mod split;
mod statement;
mod tree;
mod walk;

pub use claim::{Attributes, Cause, Claim, ClaimKind};
pub use claim_file::{ClaimFile, FileEntry, Given, ReadFile, bad_citation, is_cited_as};
pub use continuation::lost_continuation;
pub use diagnostic::Diagnostic;
pub use elaborate::{
    Clause, Definitions, Elaborated, ElaboratedClause, ElaboratedDefinition, Scope,
};
pub use error::Error;
pub use lexer::plain;
pub use signature::{BuiltIn, SIGNATURES, Signature};
pub use sort::Sort;
pub use source::{Source, is_line_end, lines};
pub use span::Span;
pub use split::{Statements, is_unfinished};
pub use statement::{Definition, Keyword, Pattern, Statement, StatementKind};
pub use tree::*;

use parser::Parser;

/// The longest text that is read, in bytes.
pub const MAX_INPUT_BYTES: usize = 128 << 20;

/// How deeply brackets and operands may nest.
pub const MAX_DEPTH: usize = 100_000;

/// The most decimal digits in one number.
pub const MAX_DIGITS: usize = 1_000_000;

/// The remedy when what comes before a `.` is no integer.
pub const COPIES_OR_NORTON: &str = "put an integer before the `.`, as in `3.^`; the Norton product `G.U` is written `norton(G, U)`";

/// Reads one expression, in which a line end is only a space.
pub fn parse_expression(text: &str) -> Result<Tree, Error> {
    check_length(text)?;
    Parser::new(text, 0).whole_expression()
}

/// Reads one expression from a macro, which writes `#()` for each spliced value and `#(..)` for
/// each spliced list of options. Splices are numbered from 0, in the order of the text.
pub fn parse_template(text: &str) -> Result<Tree, Error> {
    check_length(text)?;
    Parser::new(text, 0).with_splices().whole_expression()
}

/// Reads a file, an argument or a line at the prompt: one entry for each statement.
///
/// A mistake spoils only its own statement, even if it leaves a bracket open.
pub fn parse_statements(text: &str) -> impl Iterator<Item = Result<Statement, Error>> {
    let mut statements = Statements::default();
    let pieces = std::iter::from_fn(move || statements.next(text));
    pieces.filter_map(|piece| match piece {
        Ok(piece) => parse_statement(text, piece, |_| ()).transpose(),
        Err(error) => Some(Err(error)),
    })
}

/// Reads one of the [`Statements`] of `text`, which may be only comments. As a large tree grows,
/// `reserve` is told how many more bytes it will take, and may unwind to stop it.
pub fn parse_statement(
    text: &str,
    piece: Span,
    reserve: fn(usize),
) -> Result<Option<Statement>, Error> {
    Parser::new(&text[..piece.end], piece.start).reserving(reserve).statement()
}

fn check_length(text: &str) -> Result<(), Error> {
    if text.len() <= MAX_INPUT_BYTES {
        return Ok(());
    }
    let message = format!("the input is longer than the limit of {} MiB", MAX_INPUT_BYTES >> 20);
    Err(Error::new(Span::default(), message)
        .with_help("split it up, or name its shared parts with `let`"))
}

/// One level of a recursion over the input, with more stack if little is left.
fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(128 << 10, 4 << 20, level)
}
