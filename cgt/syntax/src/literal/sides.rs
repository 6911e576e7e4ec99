//! `S & T`, which is defined only if `S >= T`. Without an engine, that can be seen when each side
//! is `on`, `off`, or a number plus infinitesimals.

use num_rational::BigRational;
use num_traits::Zero;

use super::lower::{Lowering, Place, Result};
use super::{Kind, Op, Sort};
use crate::program::{Constant, Id, Node};
use crate::{NamedLoopy, Span};

/// A stopper that bounds a game. These are totally ordered, as they are listed.
#[derive(PartialEq, PartialOrd)]
enum Bound {
    Off,
    /// A number plus `under` (-1), nothing (0) or `over` (1).
    Near(BigRational, i8),
    On,
}

impl Lowering<'_> {
    pub fn sides(&mut self, [on, off]: [Id; 2], place: Place, span: Span) -> Result {
        if place != Place::Loopy {
            return Err(self.loop_in_short(span));
        }
        let op = Op::Sides(self.operand(on, place)?, self.operand(off, place)?);
        let ([least, _], [_, greatest]) = (self.bounds(on), self.bounds(off));
        match self.kind {
            Kind::Stopper => Err(self
                .refuse(span, "has two sides, and a stopper has one")
                .with_help("use `loopy!`, or write the one side")),
            Kind::Loopy if least < greatest => Err(self
                .refuse(span, "needs its onside to be at least its offside, which is not evident")
                .with_help("call `LoopyGame::with_sides`, or parse a string: both check it")),
            _ => Ok(self.push(op, Sort::Loopy, span)),
        }
    }

    /// A bound at most the game, and one at least the game.
    fn bounds(&self, mut id: Id) -> [Bound; 2] {
        let mut parts = Vec::new();
        while let Node::Add(rest, part) = self.program[id] {
            parts.push(part);
            id = rest;
        }
        let number = match self.constant(id) {
            Ok(number) => number,
            Err(_) => {
                parts.push(id);
                BigRational::zero()
            }
        };
        let near = |sides: [i8; 2]| sides.map(|side| Bound::Near(number.clone(), side));
        match parts[..] {
            [] => near([0, 0]),
            [part] if let Node::Constant(Constant::Loopy(game)) = self.program[part] => {
                match game {
                    NamedLoopy::On => [Bound::On, Bound::On],
                    NamedLoopy::Off => [Bound::Off, Bound::Off],
                    NamedLoopy::Over => near([1, 1]),
                    NamedLoopy::Under => near([-1, -1]),
                    _ => [Bound::Off, Bound::On],
                }
            }
            _ if parts.iter().all(|&part| self.is_dicotic(part)) => near([-1, 1]),
            _ => [Bound::Off, Bound::On],
        }
    }

    /// Whether it is a nimber, ups, or a power of up or down.
    fn is_dicotic(&self, mut id: Id) -> bool {
        while let Some(("-", &[of])) = self.program.built_in(id) {
            id = of;
        }
        matches!(self.program[id], Node::Constant(Constant::Ups(_) | Constant::Digits(_)))
            || matches!(self.program.built_in(id), Some(("*" | "^<>" | "^[]", _)))
    }
}
