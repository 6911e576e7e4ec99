//! The numbers in a literal: values, counts, sizes and exponents. All are known before it runs,
//! but for spliced integers, whose Rust types keep them in range.

use num_rational::BigRational;
use num_traits::Zero;

use super::lower::{Lowering, Result};
use super::{MAX_SPELT_OUT, Op, Sort, Splice, Whole};
use crate::program::{Constant, Id, Node};
use crate::ranges::{self, is_dyadic};
use crate::{COPIES_OR_NORTON, Error, NamedLoopy, Power, Span};

impl Lowering<'_> {
    /// Arithmetic on written numbers, such as `(2 - 5)`.
    pub fn constant(&self, id: Id) -> Result<BigRational> {
        let span = self.program.span(id);
        crate::with_stack(|| match (&self.program[id], self.program.built_in(id)) {
            (Node::Constant(Constant::Number(number)), _) => Ok(number.clone()),
            (&Node::Add(a, b), _) => Ok(self.constant(a)? + self.constant(b)?),
            (&Node::Subtract(a, b), _) => Ok(self.constant(a)? - self.constant(b)?),
            (_, Some(("-", &[of]))) => Ok(-self.constant(of)?),
            (_, Some(("/", &[a, b]))) => match (self.constant(a)?, self.constant(b)?) {
                (_, below) if below.is_zero() => Err(self
                    .refuse(span, "divides by zero")
                    .with_help("use a denominator that is not zero")),
                (above, below) => Ok(above / below),
            },
            _ => Err(self
                .refuse(span, "is not a written number, which a literal needs here")
                .with_help("write the number out; a macro also takes `*#n`, `#n.G` and `^[#n]`")),
        })
    }

    pub fn dyadic(&self, id: Id) -> Result<BigRational> {
        let number = self.constant(id)?;
        if is_dyadic(&number) {
            return Ok(number);
        }
        Err(self
            .refuse(self.program.span(id), "is not dyadic, so it is not a short game")
            .with_help("use a number whose denominator is a power of two, such as `3/8`"))
    }

    /// The `n` of `*n`.
    pub fn size(&mut self, id: Id) -> Result<Whole> {
        if let Node::Splice(index) = self.program[id] {
            self.splice(index, Splice::Natural);
            return Ok(Whole::Spliced(index));
        }
        let size = self.constant(id)?;
        ranges::size(&size, self.program.span(id))?;
        Ok(Whole::Written(size.to_integer()))
    }

    /// The `n` of `n.G`.
    pub fn count(&mut self, id: Id) -> Result<Whole> {
        if let Node::Splice(index) = self.program[id] {
            self.splice(index, Splice::Integer);
            return Ok(Whole::Spliced(index));
        }
        let count = self.constant(id)?;
        if !count.is_integer() {
            return Err(self
                .refuse(self.program.span(id), "is not a number of copies")
                .with_help(COPIES_OR_NORTON));
        }
        Ok(Whole::Written(count.to_integer()))
    }

    pub fn power(&mut self, kind: Power, exponent: Id, span: Span) -> Result<(Op, Sort)> {
        match (&self.program[exponent], kind) {
            (Node::Constant(Constant::Loopy(NamedLoopy::On)), _) => {
                Ok((Op::PowerOn(kind), Sort::Loopy))
            }
            (&Node::Splice(index), Power::Sum) => {
                self.splice(index, Splice::Natural);
                Ok((Op::UpSum(index), Sort::Game))
            }
            (Node::Splice(_), Power::Single) => {
                Err(Error::new(span, "a spliced exponent might be less than 1")
                    .with_help("call `Game::up_power`, and splice its result"))
            }
            _ => {
                let x = self.constant(exponent)?;
                ranges::exponent(kind, false, &x, self.program.span(exponent))?;
                self.check_spelt_out(exponent)?;
                Ok((Op::Power(kind, x), Sort::Game))
            }
        }
    }

    /// Refuses a number or shorthand that is to have a position for each unit, and has too many.
    pub fn check_spelt_out(&self, id: Id) -> Result<()> {
        let deeper = |part| crate::with_stack(|| self.check_spelt_out(part));
        let units = match (&self.program[id], self.program.built_in(id)) {
            (&Node::Add(a, b), _) if self.program.parts[id.0].is_shorthand => {
                deeper(a)?;
                return deeper(b);
            }
            (_, Some(("*" | "-", &[part]))) => return deeper(part),
            (Node::Constant(Constant::Ups(count)), _) => count.clone(),
            _ => self.constant(id).unwrap_or_default().to_integer(),
        };
        if *units.magnitude() <= MAX_SPELT_OUT.into() {
            return Ok(());
        }
        Err(self
            .refuse(self.program.span(id), &format!("is past the limit of {MAX_SPELT_OUT}"))
            .with_help(
                "forms and powers of up have a position for each unit: use a smaller number",
            ))
    }
}
