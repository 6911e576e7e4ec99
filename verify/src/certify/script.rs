//! The lines of a certificate, and what they have established, so that no step is written twice.

use std::fmt::{Display, Write};

use cgt::{Game, budget};
use cgt_kernel::{Definitions, Form, Forms, Judge, Move, Shape};
use rustc_hash::FxHashMap;

use super::claims::Claim;
use super::text::Result;

/// The most lines that one statement, or one further round of its instances, may add.
const MOST_LINES: usize = 1_000_000;
/// The deepest that a proof may go before it writes a step.
const DEEPEST: usize = 100_000;
/// A certificate of this size takes no more steps, so that `cgt replay` can read it.
const MOST_BYTES: usize = cgt_syntax::MAX_INPUT_BYTES / 8 * 7;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Fact {
    /// Whether or not the first is at most the second.
    Order((Form, Form)),
    Canonical(Form),
    Stopper(Form),
}

/// A place in a script.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    pub(super) bytes: usize,
    pub(super) lines: usize,
    names: usize,
}

#[derive(Default)]
pub(super) struct Script {
    text: String,
    lines: usize,
    limit: usize,
    depth: usize,
    pub(super) forms: Forms,
    names: FxHashMap<Form, usize>,
    /// Each fact's line, and whether it holds or fails.
    facts: FxHashMap<Fact, (usize, bool)>,
    /// What the engine says that short forms are worth, and the canonical forms of values.
    pub(super) values: FxHashMap<Form, Game>,
    pub(super) canonical: FxHashMap<Game, Form>,
}

impl Script {
    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { bytes: self.text.len(), lines: self.lines, names: self.names.len() }
    }

    /// Forgets the lines since the mark.
    pub(super) fn rewind(&mut self, mark: Mark) {
        if mark.lines < self.lines {
            self.text.truncate(mark.bytes);
            self.lines = mark.lines;
            self.names.retain(|_, name| *name < mark.names);
            self.facts.retain(|_, (line, _)| *line <= mark.lines);
        }
    }

    /// Writes the steps that the kernel will ask for when it unfolds the claim.
    pub(super) fn prove(&mut self, claim: &Claim) -> Result<()> {
        (self.limit, self.depth) = (self.lines + MOST_LINES, 0);
        self.forms.renew();
        let mut definitions = Definitions::default();
        for clause in &claim.definitions {
            definitions.define(&Vec::from_iter(clause.split(' ')))?;
        }
        let (_, holds) = definitions.decide(&Vec::from_iter(claim.statement.split(' ')), self)?;
        if holds {
            Ok(())
        } else {
            Err("the kernel does not find it so, within the cases that it tries".into())
        }
    }

    pub(super) fn write(&mut self, line: impl Display) {
        writeln!(self.text, "{line}").expect("a string takes any text");
        self.lines += 1;
    }

    /// Writes a step, after any of its forms that are new.
    pub(super) fn step(&mut self, rule: &str, forms: &[Form]) -> Result<()> {
        let names = self.names(forms)?;
        self.write(format_args!("{rule}{names}"));
        self.has_room(0)
    }

    pub(super) fn has_room(&self, lines: usize) -> Result<()> {
        if self.lines + lines > self.limit {
            return Err(format!("its proof takes more than {MOST_LINES} steps"));
        }
        if self.text.len() > MOST_BYTES { Err("the certificate is full".into()) } else { Ok(()) }
    }

    /// One level of a recursion.
    pub(super) fn deeper<T>(&mut self, work: impl FnOnce(&mut Script) -> Result<T>) -> Result<T> {
        if self.depth == DEEPEST {
            return Err(format!("its proof is more than {DEEPEST} steps deep"));
        }
        self.depth += 1;
        let result = budget::step(|| work(self));
        self.depth -= 1;
        result
    }

    pub(super) fn known(&self, fact: Fact) -> Option<bool> {
        self.facts.get(&fact).map(|&(_, holds)| holds)
    }

    /// Notes what the last step showed.
    pub(super) fn learn(&mut self, fact: Fact, holds: bool) {
        self.facts.entry(fact).or_insert((self.lines, holds));
    }

    pub(super) fn order(&self, g: Form, h: Form) -> Fact {
        Fact::Order(self.forms.pair(g, h))
    }

    /// The names of the forms, each after a space.
    fn names(&mut self, forms: &[Form]) -> Result<String> {
        let mut text = String::new();
        for &form in forms {
            let first = form.min(self.forms.negative(form));
            let name = match self.names.get(&first) {
                Some(&name) => name,
                None => self.deeper(|this| this.introduce(first))?,
            };
            write!(text, " {}{name}", if form == first { "" } else { "-" })
                .expect("a string takes any text");
        }
        Ok(text)
    }

    fn introduce(&mut self, form: Form) -> Result<usize> {
        let shape = match self.forms.shape(form).clone() {
            Shape::Number(x) => format!("number {x}"),
            Shape::Braces(left, right) => {
                format!("braces{} |{}", self.names(&left)?, self.names(&right)?)
            }
            Shape::Sum(g, h) => format!("sum{}", self.names(&[g, h])?),
            Shape::Ordinal(g, h) => format!("ordinal{}", self.names(&[g, h])?),
            Shape::Node(node, graph) => {
                let mut to = |to: &Move| match *to {
                    Move::Within(node) => Ok(format!(" @{node}")),
                    Move::Out(g) => self.names(&[g]),
                };
                let sides =
                    graph.as_flattened().iter().map(|side| side.iter().map(&mut to).collect());
                format!("node {node}{}", sides.collect::<Result<Vec<String>>>()?.join(" |"))
            }
        };
        let name = self.names.len();
        self.write(format_args!("{name} = {shape}"));
        self.names.insert(form, name);
        Ok(name)
    }
}

impl Judge for Script {
    fn forms(&mut self) -> &mut Forms {
        &mut self.forms
    }

    fn at_most(&mut self, g: Form, h: Form) -> Result<bool> {
        if self.forms.is_short(g) && self.forms.is_short(h) {
            self.compare(g, h)
        } else {
            self.compare_stoppers(g, h)
        }
    }

    fn canonical(&mut self, g: Form) -> Result<Form> {
        if !self.forms.is_short(g) {
            return Err("the kernel knows canonical forms only of short games".into());
        }
        self.show_canonical(g)
    }
}
