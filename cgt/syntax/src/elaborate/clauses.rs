//! The clauses of one definition: which replaces which, and which can never be reached.

use std::collections::{BTreeSet, HashMap};
use std::ops::Deref;
use std::sync::Arc;

use num_bigint::BigInt;
use num_rational::BigRational;

use crate::error::brief;
use crate::pattern::{self, Part};
use crate::{Definition, Diagnostic, Error, Expr, Keyword, Pattern, Source, Tree};

/// One `let`, as it was written.
#[derive(Debug)]
pub struct Clause {
    /// What it says.
    pub definition: Definition,
    /// The text that it is in.
    pub source: Arc<Source>,
    /// How many `let`s came before it.
    pub(super) time: usize,
    /// Whether a tuple or a list among its parameters has variables, and no constant by name.
    pub(super) destructures: bool,
    /// The warnings about its parameters.
    pub(super) warnings: Vec<Diagnostic>,
}

impl Deref for Clause {
    type Target = Definition;

    fn deref(&self) -> &Definition {
        &self.definition
    }
}

/// What a pattern matches, as far as can be told without working out a value.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Shape {
    Anything,
    Number(BigRational),
    Ups(BigInt),
    Nimber(BigRational),
    Written(String),
}

impl Clause {
    /// Its name and parameters, as in `f(0, n)`.
    pub fn head(&self) -> String {
        let parameters = self.parameters.iter().map(|parameter| match parameter {
            Pattern::Variable(name) => &*name.text,
            Pattern::Value(tree) => self.written(tree),
        });
        match parameters.collect::<Vec<_>>().join(", ") {
            list if list.is_empty() => self.name.text.clone(),
            list => format!("{}({list})", self.name.text),
        }
    }

    /// The whole statement, as it was written.
    pub fn text(&self) -> &str {
        &self.source[self.span.range()]
    }

    /// The text of its body or of one of its patterns.
    pub fn written(&self, tree: &Tree) -> &str {
        &self.source[tree.span(tree.root()).range()]
    }

    /// Whether its patterns match all that the other's do.
    fn covers(&self, other: &Clause) -> bool {
        self.parameters.iter().zip(&other.parameters).all(|pair| match pair {
            (Pattern::Variable(_), _) => true,
            (Pattern::Value(_), Pattern::Variable(_)) => false,
            (Pattern::Value(wide), Pattern::Value(narrow)) => pattern::covers(
                Part { tree: wide, source: &self.source, id: wide.root() },
                Part { tree: narrow, source: &other.source, id: narrow.root() },
            ),
        })
    }

    fn shapes(&self) -> Vec<Shape> {
        let shape = |pattern: &Pattern| {
            let Pattern::Value(tree) = pattern else { return Shape::Anything };
            match &tree[tree.root()] {
                Expr::Number(x) => Shape::Number(x.clone()),
                Expr::Ups(n) => Shape::Ups(n.clone()),
                &Expr::Nimber(size) if let Expr::Number(n) = &tree[size] => {
                    Shape::Nimber(n.clone())
                }
                _ => Shape::Written(self.written(tree).into()),
            }
        };
        self.parameters.iter().map(shape).collect()
    }
}

/// The clauses with one name and one number of parameters, in the order that they are tried.
#[derive(Default)]
pub(super) struct Clauses {
    pub list: Vec<Clause>,
    /// Each clause's place in the list.
    places: HashMap<Vec<Shape>, usize>,
    /// Which parameters are variables, for each way that occurs. There are few, however many
    /// clauses there are.
    layouts: BTreeSet<Vec<bool>>,
    /// The places of the clauses that take an argument apart.
    destructuring: BTreeSet<usize>,
}

impl Clauses {
    /// The number of parameters.
    pub fn arity(&self) -> usize {
        self.list[0].parameters.len()
    }

    /// The word that the first clause begins with.
    pub fn keyword(&self) -> Keyword {
        self.list[0].keyword
    }

    /// Whether any clause is a `ruleset`, whose base cases may be written with `let`.
    pub fn is_ruleset(&self) -> bool {
        self.list.iter().any(|clause| clause.keyword == Keyword::Ruleset)
    }

    /// Adds a clause, in the place of any with the same patterns. It gives the warnings about the
    /// clauses that this leaves out of reach.
    pub fn add(&mut self, clause: Clause) -> Vec<Diagnostic> {
        let shapes = clause.shapes();
        let has_variable = shapes.contains(&Shape::Anything) || clause.destructures;
        self.layouts.insert(shapes.iter().map(|shape| *shape == Shape::Anything).collect());
        let place = *self.places.entry(shapes).or_insert(self.list.len());
        if clause.destructures {
            self.destructuring.insert(place);
        }
        if place == self.list.len() {
            self.list.push(clause);
        } else {
            self.list[place] = clause;
        }
        // To write the general clause again does not move it below the special ones.
        let last = if has_variable { self.list.len() - 1 } else { place };
        (place..=last).filter_map(|place| self.unreachable(place)).collect()
    }

    /// A warning, if an earlier clause matches every call that this one does.
    pub fn unreachable(&self, place: usize) -> Option<Diagnostic> {
        let clause = &self.list[place];
        let shapes = clause.shapes();
        // A clause that matches all that this does has the same patterns but for some variables.
        // So one look-up for each layout finds it, however many clauses there are.
        let mut wider = Vec::new();
        for layout in &self.layouts {
            let mut widened = shapes.clone();
            for (shape, &is_variable) in widened.iter_mut().zip(layout) {
                if is_variable {
                    *shape = Shape::Anything;
                }
            }
            wider.extend(self.places.get(&widened).copied());
        }
        let mut destructuring = self.destructuring.range(..place).copied();
        wider.extend(destructuring.find(|&other| self.list[other].covers(clause)));
        let first = wider.into_iter().min()?;
        if first == place {
            return None;
        }
        let [this, earlier] = [clause, &self.list[first]].map(|clause| brief(&clause.head()));
        let message = format!("`{this}` is never reached, since `{earlier}` is tried first");
        let remedy = format!(
            "define `{this}` before `{earlier}`; at the prompt, `forget {}` starts afresh",
            clause.name.text
        );
        Some(Diagnostic::new(
            Error::new(clause.name.span, message).with_help(remedy),
            &clause.source,
        ))
    }
}
