//! Programs: expressions as the elaborator leaves them.
//!
//! A [`Tree`](crate::Tree) is faithful to the text. In a [`Program`] every name is resolved, every
//! shorthand is spelt out, and it is settled which parts are forms. The literal macros, the
//! interpreter, the prover and the certifier all start from it, so they cannot read a text in
//! different ways. Like a tree it is one flat array, each node after its parts.

use std::collections::HashMap;
use std::ops::Index;
use std::sync::Arc;

use num_bigint::BigInt;
use num_rational::BigRational;

use crate::error::brief;
use crate::{BuiltIn, Connective, Error, NamedLoopy, Quantifier, Relation, Sort, Source, Span};

/// One expression, elaborated.
#[derive(Debug)]
pub struct Program {
    pub(crate) parts: Vec<Part>,
    /// How many variables it needs at once. Its parameters take the first slots.
    pub slots: usize,
    /// The text that it is in.
    pub source: Arc<Source>,
}

#[derive(Debug)]
pub(crate) struct Part {
    pub node: Node,
    pub span: Span,
    pub is_invariant: bool,
    /// Whether it was written as a name such as `1^*`, which stands for a canonical form.
    pub is_shorthand: bool,
}

/// A part of a [`Program`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Id(pub(crate) usize);

impl Id {
    /// The node's position in [`Program::ids`], for tables with an entry a node.
    pub fn index(self) -> usize {
        self.0
    }
}

/// A node of a [`Program`].
#[derive(Debug)]
pub enum Node {
    /// A value that is written out.
    Constant(Constant),
    /// The variable in this slot, and where its value comes from.
    Variable(usize, Origin),
    /// The Rust value that a macro splices in at this index.
    Splice(usize),
    /// `G + H`. Of two forms it is a form.
    Add(Id, Id),
    /// `G - H`. Of two forms it is a form.
    Subtract(Id, Id),
    /// A call, a named constant, or any other operator.
    Call(Callee, Vec<Id>),
    /// A game by its options, of which it has at least one. If all are forms, it is a form.
    Braces {
        /// Left's options, then Right's.
        options: [Vec<Item>; 2],
        /// If a cycle passes through it, how many of the braces around it that cycle reaches.
        reach: Option<usize>,
    },
    /// A move to the braces that lie so many further out than the innermost.
    Enclosing(usize),
    /// A move to braces that are written earlier on the same cycles.
    Earlier {
        /// Those braces.
        game: Id,
        /// How far out the braces lie that they lead back to.
        skipped: usize,
    },
    /// `+-{A, B}`.
    Switch(Vec<Item>),
    /// A form as it is, and any other short game as its canonical form.
    AsForm(Id),
    /// `G:H`. Of two forms it is a form.
    OrdinalSum {
        /// The `G`, which must be a form unless it is `canonical`.
        base: Id,
        /// Whether the base is a shorthand, which stands for its canonical form.
        canonical: bool,
        /// The `H`.
        branch: Id,
    },
    /// `A < B <= C`.
    Chain(Id, Vec<(Relation, Id)>),
    /// `not P`.
    Not(Id),
    /// Two statements joined.
    Connective(Connective, Id, Id),
    /// `if P then A else B`.
    If(Id, Id, Id),
    /// Each value goes in its slot, and then the body is evaluated.
    Let(Vec<(usize, Id)>, Id),
    /// `let (a, b) = T in K`: the pattern, the value that it takes apart, and the body.
    Match(Pattern, Id, Id),
    /// A quantifier. Nested ones of one kind are merged, but for `count`.
    Quantified(Quantifier, Vec<Binder>, Id),
    /// `1..`, `1..10`, `1..=9`.
    Range {
        /// The first member.
        start: Id,
        /// The end, if there is one.
        end: Option<Id>,
        /// Whether the end is a member.
        inclusive: bool,
    },
    /// `[0, *, ^]`.
    List(Vec<Item>),
    /// `(A, B)`.
    Tuple(Vec<Id>),
    /// A part of a pattern. It is matched, and never evaluated.
    Shape(Shape),
}

/// A part of a pattern. Any other node in a pattern is a constant, and matches an equal value.
#[derive(Debug)]
pub enum Shape {
    /// Matches anything, and binds the pattern's next variable.
    Variable,
    /// Matches anything, as a bare `..` does.
    Anything,
    /// Matches a tuple entry by entry.
    Tuple(Vec<Id>),
    /// Matches a list entry by entry. The part at `rest`, if any, is matched with the list of all
    /// the entries that the others leave.
    List {
        /// The patterns for its entries.
        entries: Vec<Id>,
        /// Which of them is `..rest`.
        rest: Option<usize>,
    },
}

/// A pattern in a `let` or a binder.
#[derive(Debug)]
pub struct Pattern {
    /// Its outermost part.
    pub root: Id,
    /// The slot of its first variable. The others follow, in the order of the text.
    pub slot: usize,
    /// The names of its variables.
    pub names: Vec<String>,
}

/// A value that is written out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Constant {
    /// A fraction, which need not be dyadic.
    Number(BigRational),
    /// So many ups.
    Ups(BigInt),
    /// The coefficients of up, up-second and so on.
    Digits(Vec<BigInt>),
    /// `on`, `dud` or another named loopy game.
    Loopy(NamedLoopy),
    /// `omega`.
    Omega,
    /// `true` or `false`.
    Bool(bool),
    /// Text.
    Text(String),
}

/// Where a variable's value comes from.
#[derive(Clone, Copy, Debug)]
pub enum Origin {
    /// It is an argument of the call.
    Parameter,
    /// It is a member of this domain.
    Member(Id),
    /// It is this value, by a `let`.
    Bound(Id),
    /// It is some part of this value, by a pattern.
    Part(Id),
}

/// What a call goes to.
#[derive(Clone, Debug)]
pub enum Callee {
    /// A function of the table of signatures.
    BuiltIn(BuiltIn),
    /// The definition with this index in its [`Scope`](crate::Scope).
    Defined(usize),
    /// A function of which only the name is known, such as a Rust helper, and where that was written.
    External(String, Span),
}

/// An entry in a list of options.
#[derive(Debug)]
pub enum Item {
    /// One option.
    One(Id),
    /// An option for each case that meets the condition.
    Comprehension {
        /// The variables.
        binders: Vec<Binder>,
        /// What follows `if`.
        condition: Option<Id>,
        /// The option.
        body: Id,
    },
    /// The options that a macro splices in at this index.
    Splice {
        /// The index.
        index: usize,
        /// Whether they are wanted as forms.
        as_forms: bool,
    },
}

impl Item {
    /// The expression for its options, unless they are spliced.
    pub fn body(&self) -> Option<Id> {
        match *self {
            Item::One(body) | Item::Comprehension { body, .. } => Some(body),
            Item::Splice { .. } => None,
        }
    }
}

/// A variable of a quantifier or a comprehension.
#[derive(Debug)]
pub struct Binder {
    /// What it is called. A pattern has no name.
    pub name: String,
    /// Where its value is kept.
    pub slot: usize,
    /// The pattern that takes each value apart, if it is not a plain name.
    pub pattern: Option<Pattern>,
    /// What it ranges over.
    pub domain: Id,
    /// The cap on an infinite domain.
    pub upto: Option<Id>,
    /// Whether the domain uses an earlier variable of the same quantifier.
    pub dependent: bool,
}

impl Binder {
    /// The name and the slot of its variable, or of each in its pattern.
    pub fn variables(&self) -> Vec<(&str, usize)> {
        match &self.pattern {
            Some(Pattern { names, slot, .. }) => {
                names.iter().map(String::as_str).zip(*slot..).collect()
            }
            None => vec![(&self.name, self.slot)],
        }
    }
}

/// An entry in the options of a node of a cyclic game.
#[derive(Clone, Copy, Debug)]
pub enum Edge<'a> {
    /// A move to the node with this index.
    Node(usize),
    /// Moves that leave the cycles.
    Item(&'a Item),
}

impl Program {
    /// The whole expression.
    pub fn root(&self) -> Id {
        Id(self.parts.len() - 1)
    }

    /// Every part, each after its own parts.
    pub fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        (0..self.parts.len()).map(Id)
    }

    /// Where a part was written.
    pub fn span(&self, id: Id) -> Span {
        self.parts[id.0].span
    }

    /// A part as it was written, on one line.
    pub fn text(&self, id: Id) -> String {
        self.source[self.span(id).range()].split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// A variable's name, or its pattern as it was written.
    pub fn target(&self, binder: &Binder) -> String {
        match &binder.pattern {
            Some(pattern) => self.text(pattern.root),
            None => binder.name.clone(),
        }
    }

    /// Whether a part is in the scope of some variables, and uses none of them.
    pub fn is_invariant(&self, id: Id) -> bool {
        self.parts[id.0].is_invariant
    }

    /// Whether a part is written as a range with no end.
    pub fn is_open_range(&self, id: Id) -> bool {
        matches!(self[id], Node::Range { end: None, .. })
    }

    /// The name and the arguments, if this calls a built-in function or operator.
    pub fn built_in(&self, id: Id) -> Option<(&'static str, &[Id])> {
        match &self[id] {
            Node::Call(Callee::BuiltIn(function), arguments) => Some((function.name(), arguments)),
            _ => None,
        }
    }

    /// What each of its calls goes to, and with how many arguments.
    pub fn calls(&self) -> impl Iterator<Item = (&Callee, usize)> {
        self.parts.iter().filter_map(|part| match &part.node {
            Node::Call(callee, arguments) => Some((callee, arguments.len())),
            _ => None,
        })
    }

    /// The index of the definition in each call of one.
    pub fn definitions(&self) -> impl Iterator<Item = usize> {
        self.calls().filter_map(|(callee, _)| match *callee {
            Callee::Defined(index) => Some(index),
            _ => None,
        })
    }

    /// The parts whose games this part passes on as they are, or negated, as a name or a list does.
    pub(crate) fn passed_on(&self, id: Id) -> Vec<Id> {
        match &self[id] {
            &Node::Variable(_, Origin::Member(from) | Origin::Bound(from) | Origin::Part(from))
            | &Node::Match(_, _, from)
            | &Node::Let(_, from) => vec![from],
            &Node::If(_, yes, no) => vec![yes, no],
            Node::List(items) => items.iter().filter_map(Item::body).collect(),
            Node::Tuple(entries) => entries.clone(),
            _ => match self.built_in(id) {
                Some(("[]", arguments)) => vec![arguments[0]],
                Some((
                    "-" | "max" | "min" | "distinct" | "++" | "reverse" | "sort" | "replace"
                    | "remove",
                    arguments,
                )) => arguments.to_vec(),
                _ => Vec::new(),
            },
        }
    }

    /// Whether it calls a function that tells a position from its value.
    pub fn asks_for_moves(&self) -> bool {
        let needs_moves = |sort: &Sort| sort.may_be(Sort::POSITION) && !sort.may_be(Sort::GAME);
        self.calls().any(|(callee, _)| {
            let Callee::BuiltIn(function) = callee else { return false };
            function
                .signatures()
                .any(|one| one.is_named() && one.parameters.iter().any(needs_moves))
        })
    }

    /// The error for the base of `:`, when it is a value and not a form.
    pub fn lost_form(&self, base: Id) -> Error {
        let text = brief(&self.source[self.span(base).range()]);
        // Around a name, `form` comes too late: it would give the canonical form.
        let keep = match self[base] {
            Node::Variable(..) | Node::Call(Callee::Defined(_), _) => {
                "`form(..)` where it is defined,".into()
            }
            _ => format!("`form({text})`"),
        };
        Error::new(
            self.span(base),
            format!("`{text}` has lost its written form, on which `:` depends"),
        )
        .with_help(format!("write {keep} or `canonical({text})`"))
    }

    /// Whether a part leads back to braces around it.
    pub fn is_open(&self, id: Id) -> bool {
        matches!(
            self[id],
            Node::Enclosing(_) | Node::Earlier { .. } | Node::Braces { reach: Some(1..), .. }
        )
    }

    /// Braces and all the braces on their cycles, outermost first, each with Left's moves and Right's.
    pub fn graph(&self, braces: Id) -> Vec<[Vec<Edge<'_>>; 2]> {
        let mut nodes = Vec::new();
        self.add_node(braces, &mut Vec::new(), &mut HashMap::new(), &mut nodes);
        nodes
    }

    /// Adds a node for these braces, which lie inside the nodes on `path`, and gives its index.
    fn add_node<'a>(
        &'a self,
        braces: Id,
        path: &mut Vec<usize>,
        indices: &mut HashMap<Id, usize>,
        nodes: &mut Vec<[Vec<Edge<'a>>; 2]>,
    ) -> usize {
        let Node::Braces { options, .. } = &self[braces] else {
            unreachable!("only braces lie on cycles")
        };
        let index = nodes.len();
        nodes.push(Default::default());
        path.push(index);
        indices.insert(braces, index);
        for (side, items) in options.iter().enumerate() {
            for item in items {
                let edge = match *item {
                    Item::One(option) if let Node::Enclosing(skipped) = self[option] => {
                        Edge::Node(path[path.len() - 1 - skipped])
                    }
                    Item::One(option) if let Node::Earlier { game, .. } = self[option] => {
                        Edge::Node(indices[&game])
                    }
                    Item::One(option) if self.is_open(option) => {
                        Edge::Node(crate::with_stack(|| {
                            self.add_node(option, path, indices, nodes)
                        }))
                    }
                    _ => Edge::Item(item),
                };
                nodes[index][side].push(edge);
            }
        }
        path.pop();
        index
    }
}

impl Index<Id> for Program {
    type Output = Node;

    #[inline]
    fn index(&self, id: Id) -> &Node {
        &self.parts[id.0].node
    }
}
