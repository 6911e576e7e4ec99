//! Numbers, and the digits of uptimals.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Zero};

use super::{Parser, Result};
use crate::lexer::{Bracket, Kind, Token};
use crate::{Error, Expr, ExprId, MAX_DIGITS, Operator};

/// Cancelling an odd factor takes quadratic time, so that part of a denominator is kept short.
const MAX_ODD_BITS: u64 = 1 << 16;

impl Parser<'_> {
    pub(super) fn at_negative_number(&self) -> bool {
        let second = self.second();
        self.at(Kind::Minus) && second.touches && second.kind.is_number()
    }

    /// `3`, `-5/8`, `½`, `¹⁄₂`, `₂` or `\frac{a}{b}`.
    pub(super) fn number(&mut self) -> Result {
        let start = self.start();
        let negative = self.eat(Kind::Minus);
        let (numerator, denominator) = match self.next.kind {
            Kind::Fraction(numerator, denominator) => {
                self.advance();
                (numerator.into(), denominator.into())
            }
            Kind::Frac => {
                self.advance();
                // LaTeX reads `\frac12` as `\frac{1}{2}`.
                match Vec::from_iter(self.next.digits())[..] {
                    [above, below] if self.at(Kind::Digits) => {
                        self.advance();
                        (above.into(), below.into())
                    }
                    _ => return self.frac(start, negative),
                }
            }
            Kind::Subscript => (decimal(self.advance())?, BigInt::one()),
            Kind::Superscript => {
                let numerator = decimal(self.advance())?;
                self.expect(Kind::Slash, "`/`", "¹⁄₂")?;
                (numerator, decimal(self.expect(Kind::Subscript, "lowered digits", "¹⁄₂")?)?)
            }
            _ => (self.integer()?, self.denominator()?),
        };
        self.fraction(start, if negative { -numerator } else { numerator }, denominator)
    }

    fn denominator(&mut self) -> Result<BigInt> {
        if self.touching(Kind::Slash) {
            let second = self.second();
            if second.kind == Kind::Digits && second.touches {
                self.advance();
                return self.integer();
            }
        }
        Ok(BigInt::one())
    }

    /// The arguments of `\frac`: a number if both are integers, and a division otherwise.
    fn frac(&mut self, start: usize, negative: bool) -> Result {
        let mut argument = || {
            if !self.at(Kind::Open(Bracket::Curly)) {
                return Err(self.expected("`{`", "\\frac{1}{2}"));
            }
            self.bracketed(Bracket::Curly)
        };
        let (above, below) = (argument()?, argument()?);
        if let (Some(numerator), Some(denominator)) = (self.whole(above), self.whole(below))
            && denominator >= BigInt::ZERO
        {
            self.nodes.truncate(above.index());
            return self.fraction(
                start,
                if negative { -numerator } else { numerator },
                denominator,
            );
        }
        let quotient = self.node(start, Expr::Binary(Operator::Divide, above, below))?;
        if negative { self.node(start, Expr::Negative(quotient)) } else { Ok(quotient) }
    }

    fn whole(&self, id: ExprId) -> Option<BigInt> {
        match self.expr(id) {
            Expr::Number(number) if number.is_integer() => Some(number.numer().clone()),
            _ => None,
        }
    }

    /// Adds the number `above/below`, in lowest terms.
    fn fraction(&mut self, start: usize, above: BigInt, below: BigInt) -> Result {
        if below.is_one() || above.is_zero() && !below.is_zero() {
            return self.node(start, Expr::Number(above.into()));
        }
        let Some(twos) = below.trailing_zeros() else { return Err(self.division_by_zero(start)) };
        // The powers of two cancel by shifts, so only the odd part needs a gcd.
        let odd = &below >> twos;
        if odd.bits() > MAX_ODD_BITS {
            return Err(Error::new(self.since(start), "this denominator is too long")
                .with_help(format!("keep its odd part within {MAX_ODD_BITS} bits")));
        }
        let common = odd.gcd(&(&above % &odd));
        let twos = twos.min(above.trailing_zeros().unwrap_or(0));
        let lowest = BigRational::new_raw((above >> twos) / &common, (below >> twos) / &common);
        self.node(start, Expr::Number(lowest))
    }

    /// Takes a run of digits.
    pub(super) fn integer(&mut self) -> Result<BigInt> {
        decimal(self.expect(Kind::Digits, "digits", "12")?)
    }

    /// Takes a run of raised digits.
    pub(super) fn exponent_digits(&mut self) -> Result {
        self.leaf(Expr::Number(decimal(self.next)?.into()))
    }

    /// `.231`, `.1(-1)4`.
    pub(super) fn uptimal(&mut self) -> Result {
        let start = self.advance().span.start;
        let mut digits = Vec::new();
        loop {
            if self.touching(Kind::Digits) {
                digits.extend(self.advance().digits().map(BigInt::from));
            } else if self.touching(Kind::Open(Bracket::Round)) {
                let opened = self.open(Bracket::Round);
                let negative = self.eat(Kind::Minus);
                if !self.at(Kind::Digits) {
                    return Err(self.expected("an integer as the digit", ".1(-1)4"));
                }
                let digit = self.integer()?;
                digits.push(if negative { -digit } else { digit });
                self.close(opened)?;
            } else if digits.is_empty() {
                return Err(Error::new(self.since(start), "this `.` has no digits or count")
                    .with_help("write an uptimal as `.231`, and n copies of G as `n.G`"));
            } else {
                return self.node(start, Expr::Digits(digits));
            }
        }
    }
}

/// The number that a run of digits spells.
fn decimal(token: Token) -> Result<BigInt> {
    let digits = Vec::from_iter(token.digits());
    if digits.len() > MAX_DIGITS {
        let message = format!("this number is longer than the limit of {MAX_DIGITS} digits");
        return Err(Error::new(token.span, message).with_help("compute it, as in `pow(2, n)`"));
    }
    Ok(by_halves(&digits).into())
}

/// Reading digit by digit would be quadratic.
fn by_halves(digits: &[u8]) -> BigUint {
    if digits.len() <= u64::MAX.ilog10() as usize {
        return digits.iter().fold(0, |value, &digit| 10 * value + u64::from(digit)).into();
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    by_halves(high) * BigUint::from(10u8).pow(low.len() as u32) + by_halves(low)
}
