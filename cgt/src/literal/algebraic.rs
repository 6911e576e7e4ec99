//! `FromStr` for the values that have an arithmetic of their own, and need no canonical form.

use std::str::FromStr;

use cgt_syntax::{Error, Expr, ExprId, Operator, Power, Tree};
use num_traits::ToPrimitive;

use super::ParseError;
use super::parse::{about_all, literal, parse};
use crate::transfinite::{Ordinal, Surreal, TransfiniteError, TransfiniteNimber};
use crate::{Game, Uptimal, budget};

/// Reads any short game whose value is uptimal+. What an `Uptimal` prints is read digit by digit,
/// however deep its canonical form.
impl FromStr for Uptimal {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Uptimal, ParseError> {
        parse(text, |tree, text| match uptimal(tree, tree.root()) {
            Some(value) => Ok(value),
            None => literal::<Game>(tree, text)?.try_into().map_err(|_| {
                about_all(tree, "this game is not uptimal+", "write a sum such as `^* - 2.^<3>`")
            }),
        })
    }
}

fn uptimal(tree: &Tree, id: ExprId) -> Option<Uptimal> {
    let part = |id| budget::step(|| uptimal(tree, id));
    let number = |id| if let Expr::Number(x) = &tree[id] { Some(x) } else { None };
    let whole = |id| number(id).filter(|x| x.is_integer()).map(|x| x.to_integer());
    Some(match tree[id] {
        Expr::Ups(ref count) => Uptimal::ups(count.clone()),
        Expr::Digits(ref digits) => Uptimal::from_digits(digits.iter().cloned()),
        Expr::Nimber(size) if whole(size)? == 1.into() => Uptimal::STAR,
        Expr::Power { kind, down, exponent } => {
            let halves = number(exponent)? + number(exponent)?;
            if !halves.is_integer() {
                return None;
            }
            let power = match (kind, halves.to_u64()?) {
                (Power::Single, 3) => Uptimal::up_three_halves(),
                (Power::Sum, 1) => Uptimal::ups(1) - Uptimal::up_three_halves(),
                (Power::Single, _) => Uptimal::up_power(whole(exponent)?.to_u32()?)?,
                (Power::Sum, _) => Uptimal::up_sum(whole(exponent)?.to_u32()?),
            };
            if down { -power } else { power }
        }
        Expr::Touching(ref parts) => parts.iter().map(|&id| part(id)).sum::<Option<_>>()?,
        Expr::Negative(of) => -part(of)?,
        Expr::Binary(Operator::Add, a, b) => part(a)? + part(b)?,
        Expr::Binary(Operator::Subtract, a, b) => part(a)? - part(b)?,
        Expr::Binary(Operator::Times, count, of) => part(of)?.times(whole(count)?),
        _ => return None,
    })
}

/// Reads arithmetic on rationals and `omega`, with `+`, `-`, `.`, `/` and `pow`.
///
/// ```
/// use cgt::transfinite::Surreal;
///
/// let quotient: Surreal = "(pow(omega, 2) - 1)/(omega + 1)".parse()?;
/// assert_eq!(quotient, Surreal::omega() - Surreal::from(1));
/// # Ok::<(), cgt::ParseError>(())
/// ```
impl FromStr for Surreal {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Surreal, ParseError> {
        parse(text, |tree, _| surreal(tree, tree.root()))
    }
}

/// Reads a [`Surreal`] that is an ordinal. So `+` and `.` are the natural sum and product.
impl FromStr for Ordinal {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Ordinal, ParseError> {
        parse(text, |tree, _| ordinal(tree, tree.root()))
    }
}

/// Reads `0`, `*5` or `*(omega + 1)`.
impl FromStr for TransfiniteNimber {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<TransfiniteNimber, ParseError> {
        parse(text, |tree, _| match tree[tree.root()] {
            Expr::Nimber(size) => ordinal(tree, size).map(TransfiniteNimber::new),
            _ if surreal(tree, tree.root()).is_ok_and(|x| x.is_zero()) => Ok(Default::default()),
            _ => Err(about_all(tree, "this is not a nimber", "write one such as `*(omega + 1)`")),
        })
    }
}

fn ordinal(tree: &Tree, id: ExprId) -> Result<Ordinal, Error> {
    Ordinal::try_from(&surreal(tree, id)?).map_err(|why| outside(tree, id, &why))
}

fn surreal(tree: &Tree, id: ExprId) -> Result<Surreal, Error> {
    let part = |id| budget::step(|| surreal(tree, id));
    let value = match tree[id] {
        Expr::Number(ref x) => Ok(x.clone().into()),
        Expr::Omega => Ok(Surreal::omega()),
        Expr::Negative(of) => Ok(-part(of)?),
        Expr::Binary(Operator::Add, a, b) => Ok(part(a)? + part(b)?),
        Expr::Binary(Operator::Subtract, a, b) => Ok(part(a)? - part(b)?),
        Expr::Binary(Operator::Times, a, b) => Ok(part(a)? * part(b)?),
        Expr::Binary(Operator::Divide, a, b) => part(a)?.divide(&part(b)?),
        Expr::Call(ref name, ref operands)
            if let ("pow", &[x, y]) = (&*name.text, &operands[..]) =>
        {
            part(x)?.pow(&part(y)?)
        }
        _ => return Err(outside(tree, id, &"this is not a surreal number")),
    };
    value.map_err(|why: TransfiniteError| outside(tree, id, &why))
}

fn outside(tree: &Tree, id: ExprId, why: &dyn std::fmt::Display) -> Error {
    Error::new(tree.span(id), why.to_string()).with_help("write a number such as `2.omega + 1`")
}
