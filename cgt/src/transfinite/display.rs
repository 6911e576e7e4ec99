//! Lays out transfinite values in the notation, so that they read back.

use std::fmt::{self, Display, Formatter};

use num_bigint::BigInt;
use num_integer::Integer as _;
use num_rational::BigRational;
use num_traits::{One, Signed};

use super::sum::{FiniteSum, Term};
use super::{Ordinal, Surreal, TransfiniteNimber};
use crate::impls::pad;
use crate::render::{Bracket, Document, Piece, Style};
use crate::{Dyadic, Integer, Nimber};

impl Surreal {
    /// This number, laid out for any back end.
    #[doc(hidden)]
    pub fn document(&self) -> Document {
        if let Some(rational) = self.as_rational() {
            let mut document = Document::new();
            if rational.is_negative() {
                document.push(Piece::TransfiniteMinus);
            }
            document.append(&fraction(&rational.abs()));
            return document;
        }
        let quotient = self.quotient();
        let (numerator, denominator) = (&quotient.numerator, &quotient.denominator);
        if denominator.is_term() {
            return sum(numerator);
        }
        // Clear fractions and negative exponents, so that there is only one division.
        let terms = numerator.terms().iter().chain(denominator.terms());
        let multiple = terms.fold(BigInt::one(), |lcm, term| lcm.lcm(term.coefficient().denom()));
        let factor =
            Term::new(multiple.into(), (-&numerator.last().exponent).max(Surreal::from(0)));
        let (numerator, denominator) = (numerator.times(&factor), denominator.times(&factor));
        let mut document = Document::new();
        if numerator.is_term() {
            document.append(&sum(&numerator));
        } else {
            document.append_within(Bracket::Round, &sum(&numerator));
        }
        document.push(Piece::Slash);
        document.append_within(Bracket::Round, &sum(&denominator));
        document
    }
}

impl TransfiniteNimber {
    /// This nimber, laid out for any back end.
    #[doc(hidden)]
    pub fn document(&self) -> Document {
        let mut document = Document::from(Piece::TransfiniteStar);
        match Nimber::try_from(self) {
            Ok(finite) if *finite.size() == 0 => return Piece::Number(Dyadic::ZERO).into(),
            Ok(finite) if *finite.size() == 1 => {}
            Ok(finite) => document.push(Piece::Count(finite.size().clone())),
            Err(_) if *self.size() == Ordinal::omega() => document.push(Piece::Omega),
            Err(_) => {
                let size = Surreal::from(self.size().clone());
                document.append_within(Bracket::Round, &size.document());
            }
        }
        document
    }
}

impl Display for Surreal {
    /// `1/3`, `3.omega/4 - 1`, `pow(omega, 1/2)`, `1/(omega + 1)`.
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        pad(f, &self.document().spell(Style::Ascii))
    }
}

impl Display for TransfiniteNimber {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        pad(f, &self.document().spell(Style::Ascii))
    }
}

debug_as_display!(Surreal, TransfiniteNimber);

fn sum(sum: &FiniteSum) -> Document {
    let mut document = Document::new();
    for (index, term) in sum.terms().iter().enumerate() {
        let is_negative = term.coefficient().is_negative();
        let sign = if is_negative { Piece::TransfiniteMinus } else { Piece::Plus };
        if index > 0 {
            document.extend([Piece::Space, sign, Piece::Space]);
        } else if is_negative {
            document.push(sign);
        }
        document.append(&unsigned_term(term));
    }
    document
}

/// `p.power/q`, or `p/(q.power)` for a negative exponent. A factor of 1 is left out.
fn unsigned_term(term: &Term) -> Document {
    let coefficient = term.coefficient().abs();
    if term.exponent.is_zero() {
        return fraction(&coefficient);
    }
    let (p, q) = (coefficient.numer(), coefficient.denom());
    if term.exponent.sign().is_gt() {
        let mut document = multiple_of_power(p, &term.exponent);
        if !q.is_one() {
            document.extend([Piece::Slash, number(q)]);
        }
        return document;
    }
    let mut document = Document::from_iter([number(p), Piece::Slash]);
    let divisor = multiple_of_power(q, &term.exponent.abs());
    if q.is_one() {
        document.append(&divisor);
    } else {
        document.append_within(Bracket::Round, &divisor);
    }
    document
}

/// `omega`, `3.omega` or `3.pow(omega, x)`.
fn multiple_of_power(count: &BigInt, exponent: &Surreal) -> Document {
    let mut document = Document::new();
    if !count.is_one() {
        document.extend([Piece::Count(count.clone().into()), Piece::Times]);
    }
    if *exponent == Surreal::from(1) {
        document.push(Piece::Omega);
    } else {
        let mut arguments = Document::from_iter([Piece::Omega, Piece::Comma, Piece::Space]);
        arguments.append(&exponent.document());
        document.push(Piece::Word("pow"));
        document.append_within(Bracket::Round, &arguments);
    }
    document
}

/// `p` or `p/q`, for a fraction that is not negative.
fn fraction(x: &BigRational) -> Document {
    let mut document = Document::from(number(x.numer()));
    if !x.is_integer() {
        document.extend([Piece::Slash, number(x.denom())]);
    }
    document
}

fn number(n: &BigInt) -> Piece {
    Piece::Number(Integer::from(n.clone()).into())
}
