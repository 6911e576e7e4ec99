//! `FromStr` for the types of values.

use std::str::FromStr;

use cgt_syntax::literal::Plan;
use cgt_syntax::{Error, Expr, Operator, Source, Tree};

use super::FromPlan;
use crate::{Budget, Dyadic, Form, Game, Integer, LoopyGame, Nimber, Stopper, budget};

/// Text that is not a value of the wanted type. It displays with its line and column, carets under
/// the place, and the remedy.
///
/// ```
/// let error = "{1 | 0 | -1}".parse::<cgt::Game>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (1, 8));
/// assert!(error.to_string().contains("{A || B | C}"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{rendered}")]
pub struct ParseError {
    line: usize,
    column: usize,
    message: String,
    rendered: String,
}

impl ParseError {
    /// The line of the mistake, counting from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column of the mistake, counting characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// What is wrong, without the place or the remedy.
    pub fn message(&self) -> &str {
        &self.message
    }
}

/// Makes a value from a tree and its text.
type Build<T> = fn(&Tree, &str) -> Result<T, Error>;

/// Reads a literal and builds it.
pub(super) fn parse<T: Send + 'static>(text: &str, build: Build<T>) -> Result<T, ParseError> {
    let built = cgt_syntax::parse_expression(text).and_then(|tree| {
        unless_impossible(&tree, text, build).unwrap_or_else(|| {
            Err(about_all(&tree, "this value is too large for any memory", "use smaller numbers"))
        })
    });
    built.map_err(|error| {
        let source = Source::from(text);
        let (line, column) = error.position(&source);
        let (message, rendered) = (error.message().into(), error.render(&source));
        ParseError { line, column, message, rendered }
    })
}

/// What `build` gives, unless it needs more memory than any machine has.
fn unless_impossible<T: Send + 'static>(
    tree: &Tree,
    text: &str,
    build: Build<T>,
) -> Option<Result<T, Error>> {
    if !cfg!(panic = "unwind") && may_be_huge(tree) {
        let (tree, text) = (tree.clone(), text.to_owned());
        if let Ok(built) = budget::unless_impossible(move || build(&tree, &text)) {
            return built;
        }
    }
    // Even a budget with no limits stops at such a size.
    Budget::new().run(|| build(tree, text)).ok()
}

/// Whether it has a large number, or an operation that can make one from small ones.
fn may_be_huge(tree: &Tree) -> bool {
    const SMALL_BITS: u64 = 16;

    tree.ids().any(|id| match &tree[id] {
        Expr::Number(x) => x.numer().bits() > SMALL_BITS,
        Expr::Ups(count) => count.bits() > SMALL_BITS,
        Expr::Digits(digits) => digits.iter().any(|digit| digit.bits() > SMALL_BITS),
        Expr::Binary(Operator::Times | Operator::Divide, ..) | Expr::Call(..) | Expr::Let(..) => {
            true
        }
        _ => false,
    })
}

pub(super) fn literal<T: FromPlan>(tree: &Tree, text: &str) -> Result<T, Error> {
    T::from_plan(&Plan::new(tree, text, T::KIND)?, &[])
}

pub(super) fn about_all(tree: &Tree, message: impl Into<String>, remedy: &str) -> Error {
    Error::new(tree.span(tree.root()), message).with_help(remedy)
}

/// Reads what [`game!`](crate::game!) takes, and whatever a `Game` prints, in any style.
///
/// ```
/// assert_eq!("{0 | ↑}".parse(), Ok(cgt::game!(^^*)));
/// ```
impl FromStr for Game {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Game, ParseError> {
        parse(text, literal)
    }
}

/// Reads what [`form!`](crate::form!) takes, and whatever a `Form` prints.
impl FromStr for Form {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Form, ParseError> {
        parse(text, literal)
    }
}

/// Reads any loopy game that equals a stopper. Otherwise the error shows an alternating cycle.
impl FromStr for Stopper {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Stopper, ParseError> {
        parse(text, literal)
    }
}

/// Reads what [`loopy!`](crate::loopy!) takes, and `S & T` whenever `S >= T`.
impl FromStr for LoopyGame {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<LoopyGame, ParseError> {
        parse(text, literal)
    }
}

macro_rules! narrowed {
    ($($type:ty: $kind:literal, $example:literal;)*) => {$(
        #[doc = concat!("Reads any short game whose value is ", $kind, ", such as `", $example, "`.")]
        impl FromStr for $type {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<$type, ParseError> {
                parse(text, |tree, text| {
                    let remedy = concat!("write ", $kind, ", such as `", $example, "`");
                    let refused = |_| about_all(tree, concat!("this game is not ", $kind), remedy);
                    literal::<Game>(tree, text)?.try_into().map_err(refused)
                })
            }
        }
    )*};
}

narrowed! {
    Integer: "an integer", "-5";
    Dyadic: "a number", "-5/8";
    Nimber: "a nimber", "*5";
}

#[cfg(test)]
mod tests {
    use crate::{Game, Nimber, budget};

    #[test]
    fn an_impossible_size_is_refused_without_unwinding() {
        let options = |size: u64| Game::from(Nimber::from(size)).options(crate::Player::Left).len();
        assert_eq!(budget::unless_impossible(move || options(5)).unwrap(), Some(5));
        assert_eq!(budget::unless_impossible(move || options(1 << 50)).unwrap(), None);
    }
}
