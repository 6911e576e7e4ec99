//! The statements of a file, an argument or a prompt.

use std::collections::BTreeSet;

use crate::{Claim, Name, Span, Tree};

/// One statement.
#[derive(Clone, Debug)]
pub struct Statement {
    /// What it says.
    pub kind: StatementKind,
    /// All of it, without the `;` or line end that closes it.
    pub span: Span,
    /// The `///` comments just above it, without their slashes, joined by line ends.
    pub doc: String,
}

/// What a [`Statement`] says.
#[derive(Clone, Debug)]
pub enum StatementKind {
    /// A definition. `let (a, b) = T` makes one for each of its variables.
    Define(Vec<Definition>),
    /// `claim name: P`, or another entry of a paper.
    Claim(Box<Claim>),
    /// `use haff`: brings in a paper's definitions.
    Use(Name),
    /// `use "common.cgt"`: brings in another file's definitions.
    UseFile(Name),
    /// `prefix "paper"`: later ids begin with `paper/`.
    Prefix(Name),
    /// Anything else.
    Expression(Tree),
}

/// `let phi = G`, or one clause of a function: `let f(0, n) = G`.
#[derive(Clone, Debug)]
pub struct Definition {
    /// The word that it begins with.
    pub keyword: Keyword,
    /// What is defined.
    pub name: Name,
    /// The clause's parameters; none for a plain name.
    pub parameters: Vec<Pattern>,
    /// The value.
    pub body: Tree,
    /// The whole statement.
    pub span: Span,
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

/// The words that begin a definition. All but `let` are free for use as names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    /// A function or a constant.
    Let,
    /// A function whose calls are positions.
    Ruleset,
    /// The independent components of a ruleset's position.
    Split,
    /// The positions that have the same value as one of a ruleset's.
    Symmetry,
}

impl Keyword {
    /// The word.
    pub fn word(self) -> &'static str {
        match self {
            Keyword::Let => "let",
            Keyword::Ruleset => "ruleset",
            Keyword::Split => "split",
            Keyword::Symmetry => "symmetry",
        }
    }

    /// The keyword that is spelt so.
    pub fn of_word(word: &str) -> Option<Keyword> {
        let all = [Keyword::Let, Keyword::Ruleset, Keyword::Split, Keyword::Symmetry];
        all.into_iter().find(|keyword| keyword.word() == word)
    }

    /// Whether it states a fact about a ruleset, and defines nothing that can be called.
    pub fn is_declaration(self) -> bool {
        matches!(self, Keyword::Split | Keyword::Symmetry)
    }
}

/// A parameter of a clause.
#[derive(Clone, Debug)]
pub enum Pattern {
    /// A name, which matches anything.
    Variable(Name),
    /// Any other expression. A tuple or a list is matched entry by entry, and may have variables.
    /// Anything else matches an equal value.
    Value(Tree),
}
