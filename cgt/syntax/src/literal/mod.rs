//! Literals: the part of the notation that is one game, and needs no evaluator.
//!
//! A literal means what its [`Program`](crate::program::Program) does. A [`Plan`] is what is left of
//! that once it is known to be a literal: a list of steps, in which every number is in range. Each
//! step is defined on all its operands, but for [`Op::Sides`] under [`Kind::LoopyOrSides`].

mod constants;
mod cycles;
mod lower;
mod options;
mod ordinal_sum;
mod sides;

use num_bigint::BigInt;
use num_rational::BigRational;

use crate::elaborate::resolve_literal;
use crate::{Error, NamedLoopy, Power, Span, Tree};

/// The largest exponent in a literal, and the largest number, nimber or multiple in a form.
/// These have a position for each unit.
pub const MAX_SPELT_OUT: u32 = 1 << 20;

/// What a literal is to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The value of a short game.
    Game,
    /// A short game as written.
    Form,
    /// A game that can be seen to have no alternating cycle.
    Stopper,
    /// Any loopy game, with `S & T` only where `S >= T` can be seen.
    Loopy,
    /// Any loopy game, with `S >= T` left for whoever carries out the plan to check.
    LoopyOrSides,
}

/// How to build a literal.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The steps. Each refers to earlier ones, by index.
    pub steps: Vec<Step>,
    /// The step whose result is the literal.
    pub result: usize,
    /// What each splice must be, in the order of the text.
    pub splices: Vec<Splice>,
}

impl Plan {
    /// Checks that `tree`, which was read from `text`, is a literal of this kind.
    pub fn new(tree: &Tree, text: &str, kind: Kind) -> Result<Plan, Error> {
        let program = resolve_literal(tree, text, kind == Kind::Form)?;
        let plan = lower::plan(&program, kind)?;
        if kind == Kind::Stopper {
            cycles::check(&plan, text)?;
        }
        Ok(plan)
    }
}

/// One step of a [`Plan`].
#[derive(Clone, Debug)]
pub struct Step {
    /// What to do.
    pub op: Op,
    /// What comes of it. Operands of another sort are converted to this one.
    pub sort: Sort,
    /// Where it was written.
    pub span: Span,
}

/// The type of a step's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// The value of a short game.
    Game,
    /// A short game as written.
    Form,
    /// A loopy game.
    Loopy,
}

/// What a spliced value is taken as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    /// The value of a short game.
    Game,
    /// A short game as written.
    Form,
    /// Whatever the loopy literal around it can hold.
    Any,
}

/// What a spliced Rust value must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Splice {
    /// One game.
    Value(Want),
    /// Any number of games.
    Options(Want),
    /// A number of copies.
    Integer,
    /// The size of a nimber, or an exponent.
    Natural,
}

/// An operation.
#[derive(Clone, Debug)]
pub enum Op {
    /// A dyadic number.
    Number(BigRational),
    /// A nimber of this size.
    Nimber(Whole),
    /// So many ups.
    Ups(BigInt),
    /// `^<x>` or `^[x]`.
    Power(Power, BigRational),
    /// `^[n]`, for the splice at this index.
    UpSum(usize),
    /// `^<on>` or `^[on]`.
    PowerOn(Power),
    /// The coefficients of up, up-second and so on.
    Digits(Vec<BigInt>),
    /// A named loopy game.
    Named(NamedLoopy),
    /// The splice at this index.
    Splice(usize),
    /// A game with these options, Left's first.
    Braces {
        /// What [`Op::Back`] calls it. No two have the same.
        position: usize,
        /// Left's options, then Right's.
        options: [Vec<Options>; 2],
    },
    /// The [`Op::Braces`] that has this position, and comes later.
    Back(usize),
    /// The negative.
    Negative(usize),
    /// The sum.
    Sum(usize, usize),
    /// So many copies.
    Times(Whole, usize),
    /// The ordinal sum of a base, which is a form or stands for its canonical form, and a branch.
    OrdinalSum(usize, usize),
    /// The value of an ordinal sum whose base has these options, Left's first.
    OrdinalSumOfOptions([Vec<Options>; 2], usize),
    /// The canonical form.
    Canonical(usize),
    /// The game with this onside and this offside.
    Sides(usize, usize),
}

/// An entry in a list of options.
#[derive(Clone, Copy, Debug)]
pub enum Options {
    /// The result of a step.
    One(usize),
    /// All the games of a splice.
    Spliced {
        /// The splice's index.
        index: usize,
        /// Whether to take their negatives.
        negated: bool,
    },
}

/// An integer.
#[derive(Clone, Debug)]
pub enum Whole {
    /// One that was written out.
    Written(BigInt),
    /// The splice at this index.
    Spliced(usize),
}
