//! Text or sizes that describe no position.

/// Why some text or size does not describe a position. It displays with the row or character at
/// fault, counting from 1, and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PositionError(Fault);

impl Fault {
    pub(super) fn error(self) -> PositionError {
        PositionError(self)
    }
}

impl PositionError {
    pub(super) fn is_too_large(&self) -> bool {
        matches!(self.0, Fault::TooLarge { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    /// The rows of a board differ in length.
    #[error(
        "row {row} has length {length}, but row 1 has length {expected}: make every row as long"
    )]
    RaggedRow { row: usize, length: usize, expected: usize },
    /// A character stands for nothing in this ruleset.
    #[error("unknown piece {character:?} in row {row}, column {column}: use {allowed}")]
    UnknownPiece { character: char, row: usize, column: usize, allowed: &'static str },
    /// A board of stones has black squares and no stones, so its squares may be meant as stones.
    #[error(
        "a black square may be a stone or a wall: use `x` and `o` for stones, or `#` for a wall"
    )]
    SquaresOrStones,
    /// A parenthesis has no partner, or a `^` has no count or nothing to repeat.
    #[error("stray {character:?} in row {row}, column {column}: write a repeat as in `(xxo)^3`")]
    BadRepeat { character: char, row: usize, column: usize },
    /// A position or a family is larger than this library handles.
    #[error("too large: use at most {limit} {unit}")]
    TooLarge { limit: u64, unit: &'static str },
    /// One item of a list of heaps, edges, cakes or flowers cannot be read.
    #[error("cannot read `{item}`: write {expected}")]
    Malformed { item: String, expected: &'static str },
    /// An octal code holds something other than an octal digit.
    #[error("{0:?} is not an octal digit: use 0 to 7, as in `0.137`, or a take-and-break code")]
    NotOctal(char),
    /// A take-and-break code holds something other than a hexadecimal digit.
    #[error("{0:?} is not a hexadecimal digit: use 0 to 9 and A to F, as in `0.3F`")]
    NotHexadecimal(char),
    /// A Hackenbush edge has no path to the ground.
    #[error("the edge {0}-{1} floats in the air: join it to the ground, which is vertex 0")]
    Floating(u32, u32),
    /// An edge of a simple graph joins a vertex to itself.
    #[error("the edge {0}-{0} is a loop: join two different vertices")]
    Loop(u32),
    /// A group of NoGo stones touches no empty cell.
    #[error("the group at row {row}, column {column} touches no empty cell: give every group one")]
    NoLiberty { row: usize, column: usize },
    /// Two pieces of this kind stand where the rules of Snort or Col forbid it.
    #[error("{0} pieces on vertices {1} and {2} touch: remove one of them")]
    Touching(&'static str, u32, u32),
}
