//! From a program to a plan, refusing whatever is not a literal of the wanted kind.

use std::collections::HashMap;

use super::{Kind, Op, Plan, Sort, Splice, Step, Want};
use crate::error::brief;
use crate::program::{Callee, Constant, Id, Node, Origin, Program};
use crate::{Error, NamedLoopy, Power, Span};

pub(super) type Result<T = usize> = std::result::Result<T, Error>;

/// What a place in a literal has a use for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// Only the value of a short game, so no form need be built.
    Value,
    /// A short game, as a form if the program makes it one.
    Short,
    /// A short game or a loopy one.
    Loopy,
}

pub(super) struct Lowering<'a> {
    pub program: &'a Program,
    pub kind: Kind,
    pub steps: Vec<Step>,
    /// For each step that moves to an enclosing game, the position of the outermost such game.
    pub escapes: HashMap<usize, usize>,
    /// The positions of the braces that enclose this place, which rise inwards.
    pub enclosing: Vec<usize>,
    /// How many braces have been given a position.
    pub positions: usize,
    /// The position of each of the braces so far.
    pub position_of: HashMap<Id, usize>,
    pub splices: Vec<Splice>,
    /// Whether each part is written with a loop in it.
    pub loops: Vec<bool>,
    /// The step for each value that a `let` has bound.
    bound: HashMap<Id, usize>,
}

pub(super) fn plan(program: &Program, kind: Kind) -> Result<Plan> {
    let mut lowering = Lowering {
        program,
        kind,
        steps: Vec::new(),
        escapes: HashMap::new(),
        enclosing: Vec::new(),
        positions: 0,
        position_of: HashMap::new(),
        splices: Vec::new(),
        loops: super::ordinal_sum::written_loops(program),
        bound: HashMap::new(),
    };
    let place = match kind {
        Kind::Game => Place::Value,
        Kind::Form => Place::Short,
        Kind::Stopper | Kind::Loopy | Kind::LoopyOrSides => Place::Loopy,
    };
    let result = lowering.lower(program.root(), place)?;
    Ok(Plan { steps: lowering.steps, result, splices: lowering.splices })
}

impl Lowering<'_> {
    /// The step that builds `id`.
    pub fn lower(&mut self, id: Id, place: Place) -> Result {
        let step = crate::with_stack(|| self.node(id, place))?;
        if place != Place::Loopy && self.sort(step) == Sort::Loopy {
            return Err(self.loop_in_short(self.program.span(id)));
        }
        Ok(step)
    }

    /// The step that builds the operand of an operation, which must be a game by itself.
    pub fn operand(&mut self, id: Id, place: Place) -> Result {
        let step = self.lower(id, place)?;
        self.check_closed(step)?;
        Ok(step)
    }

    /// Refuses a step that leads back to braces that are still open.
    pub fn check_closed(&self, step: usize) -> Result<()> {
        match self.escapes.get(&step) {
            Some(position) if self.enclosing.binary_search(position).is_ok() => {
                let span = self.steps[step].span;
                Err(self
                    .refuse(span, "leads back to a game around it, so it can only be an option")
                    .with_help("write the result out in braces, with a label for each loop"))
            }
            _ => Ok(()),
        }
    }

    fn node(&mut self, id: Id, place: Place) -> Result {
        let (program, span) = (self.program, self.program.span(id));
        let op = match &program[id] {
            Node::Constant(Constant::Number(_)) => Op::Number(self.dyadic(id)?),
            Node::Constant(Constant::Ups(count)) => Op::Ups(count.clone()),
            Node::Constant(Constant::Digits(digits)) => Op::Digits(digits.clone()),
            &Node::Constant(Constant::Loopy(game)) => return self.named(game, span),
            Node::Constant(Constant::Omega) => {
                return Err(self
                    .refuse(span, "is transfinite, and a literal is a finite game")
                    .with_help("use the types in `cgt::transfinite`"));
            }
            Node::Variable(_, Origin::Bound(value)) => return Ok(self.bound[value]),
            &Node::Splice(index) => return Ok(self.spliced(index, place.want(), span)),
            &Node::Enclosing(skipped) => return Ok(self.back(skipped, None, span)),
            &Node::Earlier { game, skipped } => return Ok(self.back(skipped, Some(game), span)),
            Node::Braces { options, .. } => return self.braces(id, options, place, span),
            Node::Switch(items) => return self.switch(items, place, span),
            Node::Add(..) | Node::Subtract(..) => return self.terms(id, place),
            &Node::AsForm(game) => return self.as_form(game, place, span),
            &Node::OrdinalSum { base, canonical, branch } => {
                return self.ordinal_sum(base, canonical, branch, place, span);
            }
            Node::Let(bindings, body) => {
                for &(_, value) in bindings {
                    // The body may ask for its form, whatever is wanted of the body.
                    let place = if place == Place::Value { Place::Short } else { place };
                    let step = self.lower(value, place)?;
                    self.bound.insert(value, step);
                }
                return self.lower(*body, place);
            }
            Node::Call(Callee::External(name, at), arguments) => {
                return Err(self.unknown(name, *at, arguments.len()));
            }
            _ if let Some((name, arguments)) = program.built_in(id) => {
                return self.call(id, name, arguments, place);
            }
            _ => {
                return Err(self
                    .refuse(span, "is not a game")
                    .with_help("a literal is one game, such as `{0 | *}`; do the rest in Rust"));
            }
        };
        Ok(self.push(op, Sort::Game, span))
    }

    fn call(&mut self, id: Id, name: &str, arguments: &[Id], place: Place) -> Result {
        let span = self.program.span(id);
        let (op, sort) = match (name, arguments) {
            ("/", _) => (Op::Number(self.dyadic(id)?), Sort::Game),
            ("*", &[size]) => (Op::Nimber(self.size(size)?), Sort::Game),
            ("^<>", &[exponent]) => self.power(Power::Single, exponent, span)?,
            ("^[]", &[exponent]) => self.power(Power::Sum, exponent, span)?,
            ("-", &[of]) => {
                let of = self.operand(of, place)?;
                return Ok(self.negative(of, span));
            }
            ("." | "times", &[count, of]) => self.times(count, of, place, span)?,
            ("&", &[onside, offside]) => return self.sides([onside, offside], place, span),
            ("canonical", &[of]) => return self.canonical(of, place, span),
            _ => {
                // The name as it was written, which is not the table's where a form is wanted.
                let written =
                    self.program.source[span.range()].split('(').next().unwrap_or_default();
                let at = Span { start: span.start, end: span.start + written.len() };
                return Err(self.unknown(written, at, arguments.len()));
            }
        };
        Ok(self.push(op, sort, span))
    }

    fn unknown(&self, name: &str, span: Span, arity: usize) -> Error {
        let (problem, remedy) = match (name, brief(name)) {
            (_, name) if arity == 0 => (
                "is not a label or a name in scope",
                format!(
                    "label a game around it, as in `{name}{{0 | {name}}}`, or bind it with \
                     `let {name} = G in ..`; in a macro, `#{name}` splices a Rust value"
                ),
            ),
            ("times", _) => ("takes a count and a game", "write `times(n, G)`".into()),
            ("form" | "canonical", _) => ("takes one game", format!("write `{name}(G)`")),
            _ => (
                "cannot be called in a literal",
                "a literal knows only `tiny`, `miny`, `times`, `form` and `canonical`; \
                 in a macro, `#(expression)` splices a Rust value"
                    .into(),
            ),
        };
        self.refuse(span, problem).with_help(remedy)
    }

    fn named(&mut self, game: NamedLoopy, span: Span) -> Result {
        let cycle = match game {
            NamedLoopy::Dud => "Left moves from `dud` to `dud`, and so does Right",
            NamedLoopy::Tis | NamedLoopy::Tisn => "Left moves to `tisn`, and Right to `tis`",
            _ => "",
        };
        if self.kind == Kind::Stopper && !cycle.is_empty() {
            return Err(super::cycles::not_a_stopper(span, cycle));
        }
        Ok(self.push(Op::Named(game), Sort::Loopy, span))
    }

    fn spliced(&mut self, index: usize, want: Want, span: Span) -> usize {
        self.splice(index, Splice::Value(want));
        self.push(Op::Splice(index), want.widest(), span)
    }

    fn as_form(&mut self, game: Id, place: Place, span: Span) -> Result {
        if let Node::Splice(index) = self.program[game] {
            return Ok(self.spliced(index, Want::Form, span));
        }
        if place == Place::Value {
            return self.lower(game, place);
        }
        self.check_spelt_out(game)?;
        let step = self.lower(game, Place::Short)?;
        Ok(match self.sort(step) {
            Sort::Form => step,
            _ => self.push(Op::Canonical(step), Sort::Form, span),
        })
    }

    fn canonical(&mut self, of: Id, place: Place, span: Span) -> Result {
        if place == Place::Value {
            return self.lower(of, place);
        }
        self.check_spelt_out(of)?;
        let value = self.lower(of, Place::Value)?;
        Ok(self.push(Op::Canonical(value), Sort::Form, span))
    }

    /// `A + B - C`. A long sum is as deep as it is long, so this walks down it in a loop.
    fn terms(&mut self, mut id: Id, place: Place) -> Result {
        let mut terms = Vec::new();
        while let Node::Add(rest, term) | Node::Subtract(rest, term) = self.program[id] {
            terms.push((id, term));
            id = rest;
        }
        let mut sum = self.operand(id, place)?;
        for (id, term) in terms.into_iter().rev() {
            let (mut term, span) = (self.operand(term, place)?, self.program.span(id));
            if let Node::Subtract(..) = self.program[id] {
                term = self.negative(term, span);
            }
            let sort = match (self.sort(sum), self.sort(term)) {
                // A stopper plus a short game is a stopper, but two stoppers may add up to `dud`.
                (Sort::Loopy, Sort::Loopy) if self.kind == Kind::Stopper => {
                    return Err(self.sum_of_stoppers(span));
                }
                (Sort::Loopy, _) | (_, Sort::Loopy) => Sort::Loopy,
                (Sort::Form, Sort::Form) => Sort::Form,
                _ => Sort::Game,
            };
            sum = self.push(Op::Sum(sum, term), sort, span);
        }
        Ok(sum)
    }

    fn times(&mut self, count: Id, of: Id, place: Place, span: Span) -> Result<(Op, Sort)> {
        let (copies, of) = (self.count(count)?, self.operand(of, place)?);
        match self.sort(of) {
            Sort::Loopy if self.kind == Kind::Stopper => return Err(self.sum_of_stoppers(span)),
            Sort::Loopy | Sort::Form => self.check_spelt_out(count)?,
            Sort::Game => {}
        }
        Ok((Op::Times(copies, of), self.sort(of)))
    }

    pub fn negative(&mut self, of: usize, span: Span) -> usize {
        self.push(Op::Negative(of), self.sort(of), span)
    }

    pub fn push(&mut self, op: Op, sort: Sort, span: Span) -> usize {
        self.steps.push(Step { op, sort, span });
        self.steps.len() - 1
    }

    pub fn sort(&self, step: usize) -> Sort {
        self.steps[step].sort
    }

    pub fn splice(&mut self, index: usize, splice: Splice) {
        self.splices.resize(self.splices.len().max(index + 1), splice);
        self.splices[index] = splice;
    }

    /// An error whose subject is the text at `span`.
    pub fn refuse(&self, span: Span, predicate: &str) -> Error {
        Error::new(span, format!("`{}` {predicate}", brief(&self.program.source[span.range()])))
    }

    pub fn loop_in_short(&self, span: Span) -> Error {
        self.refuse(span, "is loopy, and only a short game can go here").with_help(
            match self.kind {
                Kind::Game | Kind::Form => {
                    "use `stopper!` or `loopy!`, or parse it as a `Stopper` or a `LoopyGame`"
                }
                _ => "only a short game has a form; write this one out in braces",
            },
        )
    }

    fn sum_of_stoppers(&self, span: Span) -> Error {
        self.refuse(span, "adds stoppers, and such a sum need not be one")
            .with_help("use `loopy!`, and then `Stopper::try_from`")
    }
}

impl Place {
    /// What a value is taken as if it is spliced in here, where no form is asked for.
    pub(super) fn want(self) -> Want {
        if self == Place::Loopy { Want::Any } else { Want::Game }
    }
}

impl Want {
    /// The sort of an unknown value in this place.
    pub(super) fn widest(self) -> Sort {
        match self {
            Want::Game => Sort::Game,
            Want::Form => Sort::Form,
            Want::Any => Sort::Loopy,
        }
    }
}
