//! The built-in operators and functions, on arguments that depend on the variables.

use std::cmp::Ordering;

use cgt::{Game, Outcome, Player};
use cgt_syntax::program::Id;

use super::case::Case;
use super::evaluate::{Frame, Symbolic};
use super::lemma::Lemma;
use super::linear::Linear;
use super::step::{Interruption, Step};
use super::term::{Atom, Term};
use crate::library::function;
use crate::value::{Comparison, Value};

impl<'a> Case<'_, 'a> {
    /// A call of a Rust function, which has a `name` if it is built in.
    pub(super) fn function(
        &mut self,
        frame: &Frame<'a>,
        id: Id,
        name: Option<&str>,
        written: &[Id],
    ) -> Step<Symbolic> {
        if let (Some(name @ ("floor" | "ceil")), &[argument]) = (name, written)
            && let Some(("/", operands)) = frame.code.built_in(argument)
            && let [Symbolic::Integer(n), Symbolic::Known(Value::Integer(by @ (2 | 4 | 8 | 16)))] =
                &self.evaluate_all(frame, operands)?[..]
        {
            let n = n + if name == "ceil" { by - 1 } else { 0 };
            return Ok(self.region.divide(&n, &(*by).into())?.0.into());
        }
        let arguments = self.evaluate_all(frame, written)?;
        if let Some(values) = Symbolic::all_known(&arguments) {
            return Ok(Symbolic::Known(function::call(frame.code.overloads(id), &values)?));
        }
        let name = name.ok_or(Interruption::Unsure)?;
        match arguments.iter().map(Symbolic::integer).collect::<Option<Vec<_>>>() {
            Some(integers) => self.on_integers(name, &integers),
            None => self.on_games(name, &arguments),
        }
    }

    fn on_integers(&mut self, name: &str, arguments: &[Linear]) -> Step<Symbolic> {
        let region = self.region;
        let divide = |n, by: &Linear| match by.as_constant() {
            Some(by) if *by > 0 => region.divide(n, by),
            _ => Err(Interruption::Unsure),
        };
        Ok(match (name, arguments) {
            ("+", [a, b]) => (a + b).into(),
            ("-", [a, b]) => (a - b).into(),
            ("-", [n]) => (-n).into(),
            ("." | "times", [a, b]) => a.times(b).ok_or(Interruption::Unsure)?.into(),
            ("/", [n, by]) => match divide(n, by)? {
                (quotient, remainder) if remainder == 0 => quotient.into(),
                _ => return Err(Interruption::Unsure),
            },
            ("mod", [n, by]) => Linear::of(divide(n, by)?.1).into(),
            ("is_odd", [n]) => region.is_odd(n)?.into(),
            ("is_even", [n]) => (!region.is_odd(n)?).into(),
            ("abs", [n]) => Symbolic::from(if region.is_negative(n)? { -n } else { n.clone() }),
            ("max" | "min", [a, b]) => {
                let wants_second = region.is_negative(&(a - b))? == (name == "max");
                Symbolic::from(if wants_second { b.clone() } else { a.clone() })
            }
            ("^[]", [n]) => Symbolic::Game(self.notation(Atom::Sum(n.clone()), n)?),
            ("^<>", [n]) => Symbolic::Game(self.notation(Atom::Power(n.clone()), &(n - 1))?),
            _ => return Err(Interruption::Unsure),
        })
    }

    /// An atom as the notation writes it, which is defined unless `slack` is negative.
    fn notation(&mut self, atom: Atom, slack: &Linear) -> Step<Term> {
        self.assume(Lemma::Notation);
        if self.region.is_negative(slack)? { Err(Interruption::Undefined) } else { Ok(atom.into()) }
    }

    /// `*:n`, which is how the notation defines `^[n]*`.
    pub(super) fn ordinal_sum(&mut self, base: &Symbolic, branch: &Symbolic) -> Step<Term> {
        let (Symbolic::Known(Value::Game(base)), Some(n)) = (base, branch.integer()) else {
            return Err(Interruption::Unsure);
        };
        if *base != Game::STAR || self.region.is_negative(&n)? {
            return Err(Interruption::Unsure);
        }
        Ok(self.notation(Atom::Sum(n.clone()), &n)? + Term::star())
    }

    fn on_games(&mut self, name: &str, arguments: &[Symbolic]) -> Step<Symbolic> {
        Ok(match (name, arguments) {
            ("+", [g, h]) => Symbolic::Game(self.term(g)? + self.term(h)?),
            ("-", [g, h]) => Symbolic::Game(self.term(g)? - self.term(h)?),
            ("-", [g]) => Symbolic::Game(-self.term(g)?),
            ("." | "times", [n, g]) => {
                let n = n.integer().ok_or(Interruption::Unsure)?;
                Symbolic::Game(self.term(g)?.times(&n).ok_or(Interruption::Unsure)?)
            }
            ("compare", [g, h]) => Symbolic::Known(Value::object(Comparison(self.compare(g, h)?))),
            ("outcome", [g]) => {
                let sign = self.compare(g, &Linear::default().into())?;
                let wins = |player: Player| sign.is_none_or(|sign| player.view(sign).is_gt());
                Symbolic::Known(Value::object(Outcome::from_first_mover(wins)))
            }
            (_, [Symbolic::Game(g)]) if !g.has_braces() => self.on_uptimal(name, g)?,
            _ => return Err(Interruption::Unsure),
        })
    }

    fn on_uptimal(&mut self, name: &str, term: &Term) -> Step<Symbolic> {
        Ok(match name {
            "is_uptimal_plus" | "is_dicotic" | "is_infinitesimal" => true.into(),
            "is_uptimal" => {
                // The sign rule makes the coefficients unique.
                self.assume(Lemma::SignWithoutStar);
                self.assume(Lemma::SignWithStar);
                let fraction = self.digits(term)?.three_halves;
                (self.region.sign(&fraction)? == Ordering::Equal).into()
            }
            "atomic_weight" => {
                self.assume(Lemma::Weight);
                self.digits(term)?.stretches.swap_remove(0).1.into()
            }
            _ => return Err(Interruption::Unsure),
        })
    }
}
