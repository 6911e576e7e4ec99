//! From a tree to a program: names are looked up, shorthands are spelt out, and forms are marked.

mod patterns;
mod subscripts;
mod variables;

use std::collections::HashMap;
use std::sync::Arc;

use num_rational::BigRational;
use num_traits::Zero;

use super::definitions::Definitions;
use super::forms::{self, Mode, Spelling};
use crate::diagnostic::Warnings;
use crate::program::{Callee, Constant, Id, Item, Node, Origin, Part, Program};
use crate::{
    self as tree, BuiltIn, Error, Expr, ExprId, Name, Operator, Power, Relation, Source, Tree,
    with_stack,
};

type Result<T = Id> = std::result::Result<T, Error>;

/// How many nodes are added between two requests for memory.
const BATCH: usize = 1 << 14;

/// The program of a literal, which is a form if `as_form`. Its unknown names are left for the caller
/// to refuse.
pub(crate) fn resolve_literal(tree: &Tree, text: &str, as_form: bool) -> Result<Program> {
    let mut definitions = Definitions::default();
    definitions.is_open = true;
    let source = Arc::new(text.into());
    let mut resolver = Resolver::new(&definitions, 0, tree, &source, |_| ());
    resolver.expression(tree.root(), if as_form { Mode::Form } else { Mode::Value })?;
    Ok(resolver.finish().0)
}

/// A variable in scope.
struct Local {
    /// It is `None` for a slot that is only being held.
    name: Option<Name>,
    origin: Origin,
    is_used: bool,
}

pub(super) struct Resolver<'a> {
    definitions: &'a Definitions,
    /// When the expression was written, by the definitions' clock.
    time: usize,
    tree: &'a Tree,
    source: &'a Arc<Source>,
    /// How much of its form each part of the tree shows.
    spellings: Vec<Spelling>,
    /// Told how many more bytes the program will take.
    reserve: fn(usize),
    /// The program so far.
    parts: Vec<Part>,
    /// The variables in scope, by slot.
    locals: Vec<Local>,
    /// The slots of the variables with each name, the innermost last.
    slots_of: HashMap<String, Vec<usize>>,
    /// The most slots that have been in scope at once.
    most_slots: usize,
    /// How many of the slots in scope have a variable.
    bound: usize,
    /// The lowest slot that the current expression has used so far.
    lowest_used: usize,
    /// The slots that have been read, in order, since the outermost domain being resolved began.
    read_in_domain: Option<Vec<usize>>,
    /// The braces so far that lead back to braces around them.
    open_braces: HashMap<ExprId, Id>,
    warnings: Warnings,
}

impl<'a> Resolver<'a> {
    pub fn new(
        definitions: &'a Definitions,
        time: usize,
        tree: &'a Tree,
        source: &'a Arc<Source>,
        reserve: fn(usize),
    ) -> Resolver<'a> {
        Resolver {
            definitions,
            time,
            tree,
            source,
            spellings: forms::spellings(tree),
            reserve,
            parts: Vec::new(),
            locals: Vec::new(),
            slots_of: HashMap::new(),
            most_slots: 0,
            bound: 0,
            lowest_used: usize::MAX,
            read_in_domain: None,
            open_braces: HashMap::new(),
            warnings: Warnings::default(),
        }
    }

    /// Resolves the whole tree. A parameter has no name if it is a pattern.
    pub fn run(
        mut self,
        parameters: impl Iterator<Item = Option<&'a Name>>,
    ) -> Result<(Program, Warnings)> {
        for name in parameters {
            self.bind(name.cloned(), Origin::Parameter);
        }
        self.value(self.tree.root())?;
        Ok(self.finish())
    }

    /// Resolves the whole tree as a parameter of a clause, and gives its variables too.
    pub fn run_as_pattern(mut self) -> Result<(Program, Warnings, Vec<Name>)> {
        let (_, variables) = self.pattern(self.tree.root(), true)?;
        let (program, warnings) = self.finish();
        Ok((program, warnings, variables))
    }

    fn finish(self) -> (Program, Warnings) {
        let (slots, source) = (self.most_slots, self.source.clone());
        (Program { parts: self.parts, slots, source }, self.warnings)
    }

    fn value(&mut self, id: ExprId) -> Result {
        self.expression(id, Mode::Value)
    }

    fn expression(&mut self, id: ExprId, mode: Mode) -> Result {
        self.subexpression(|this| this.with_form(id, mode))
    }

    /// Resolves a part, and keeps track of the variables that it uses.
    fn subexpression(&mut self, resolve: impl FnOnce(&mut Self) -> Result) -> Result {
        let outside = std::mem::replace(&mut self.lowest_used, usize::MAX);
        let part = with_stack(|| resolve(self))?;
        self.lowest_used = self.lowest_used.min(outside);
        Ok(part)
    }

    /// Resolves a part that shows a form, or whose own parts are wanted as forms when it is.
    fn with_form(&mut self, id: ExprId, mode: Mode) -> Result {
        let (tree, parts_mode) = (self.tree, mode.of_parts());
        let node = match &tree[id] {
            Expr::Braces { left, right } if !left.is_empty() || !right.is_empty() => {
                return self.braces(id, [left, right], parts_mode);
            }
            Expr::Switch(items) => {
                let items = self.items(items, parts_mode)?;
                return Ok(self.game(Node::Switch(items), id, parts_mode));
            }
            &Expr::Enclosing(skipped) => Node::Enclosing(skipped),
            &Expr::Earlier { game, skipped } => match self.open_braces.get(&game) {
                Some(&game) => Node::Earlier { game, skipped },
                None => {
                    return Err(Error::new(
                        self.tree.span(id),
                        "a cycle cannot pass through an operation",
                    )
                    .with_help("write the whole cycle with braces alone, as in `a{0 | {a | 1}}`"));
                }
            },
            &Expr::Negative(of) => {
                let of = self.expression(of, parts_mode)?;
                operator("-", [of])
            }
            Expr::Binary(Operator::Add | Operator::Subtract, ..) => {
                return self.sum(id, parts_mode);
            }
            Expr::Touching(parts) if self.spellings[id.index()] != Spelling::Shorthand => {
                return self.touching(id, parts, parts_mode);
            }
            &Expr::Binary(Operator::Times, count, of) => {
                operator(".", [self.value(count)?, self.expression(of, parts_mode)?])
            }
            &Expr::Binary(Operator::OrdinalSum, base, branch) => {
                self.ordinal_sum(base, branch, parts_mode)?
            }
            Expr::Call(name, arguments) => return self.call(id, name, arguments, mode),
            &Expr::If(condition, yes, no) => Node::If(
                self.value(condition)?,
                self.expression(yes, mode)?,
                self.expression(no, mode)?,
            ),
            Expr::Let(bindings, body) => return self.let_in(id, bindings, *body, mode),
            &Expr::Parenthesised(name) => return self.expression(name, mode),
            Expr::Tuple(entries) if mode != Mode::Form => {
                let entries = entries.iter().map(|&entry| self.expression(entry, mode));
                Node::Tuple(entries.collect::<Result<_>>()?)
            }
            Expr::List(items) if mode == Mode::Identity => Node::List(self.items(items, mode)?),
            _ => {
                let value = self.formless(id)?;
                return Ok(self.converted(value, id, mode));
            }
        };
        Ok(self.push(node, id))
    }

    /// Resolves what shows no form of its own.
    fn formless(&mut self, id: ExprId) -> Result {
        let tree = self.tree;
        let node = match &tree[id] {
            Expr::Braces { .. } => zero(),
            Expr::Number(x) => Node::Constant(Constant::Number(x.clone())),
            Expr::Ups(count) => Node::Constant(Constant::Ups(count.clone())),
            Expr::Digits(digits) => Node::Constant(Constant::Digits(digits.clone())),
            &Expr::Loopy(game) => Node::Constant(Constant::Loopy(game)),
            Expr::Omega => Node::Constant(Constant::Omega),
            &Expr::Bool(holds) => Node::Constant(Constant::Bool(holds)),
            Expr::Text(text) => Node::Constant(Constant::Text(text.clone())),
            &Expr::Splice(index) => Node::Splice(index),
            &Expr::Nimber(size) => operator("*", [self.value(size)?]),
            &Expr::Power { kind, down, exponent } => {
                let symbol = if kind == Power::Single { "^<>" } else { "^[]" };
                let power = operator(symbol, [self.value(exponent)?]);
                if down { operator("-", [self.push(power, id)]) } else { power }
            }
            &Expr::Tiny { miny, of } => {
                let of = self.value(of)?;
                self.tiny(id, of, miny)
            }
            Expr::Touching(parts) => return self.touching(id, parts, Mode::Value),
            &Expr::Binary(Operator::Divide, a, b) => {
                operator("/", [self.value(a)?, self.value(b)?])
            }
            &Expr::Binary(Operator::Sides, a, b) => operator("&", [self.value(a)?, self.value(b)?]),
            &Expr::Binary(Operator::Join, a, b) => operator("++", [self.value(a)?, self.value(b)?]),
            &Expr::Index(of, index) => operator("[]", [self.value(of)?, self.value(index)?]),
            Expr::Tuple(_) => return self.value(id),
            Expr::Rest(_) => {
                return Err(Error::new(
                    tree.span(id),
                    "this `..` is not an entry of a list pattern",
                )
                .with_help("write it as in `[x, ..rest]`, with plain entries beside it"));
            }
            Expr::Name(text) => self.name(text, id)?,
            Expr::Chain(first, rest) => self.chain(*first, rest)?,
            &Expr::Not(statement) => Node::Not(self.value(statement)?),
            &Expr::Connective(word, p, q) => Node::Connective(word, self.value(p)?, self.value(q)?),
            &Expr::Quantified(word, ..) => self.quantified(word, id)?,
            &Expr::Range { start, end, inclusive } => {
                Node::Range { start: self.value(start)?, end: self.optional(end)?, inclusive }
            }
            Expr::List(items) => Node::List(self.items(items, Mode::Value)?),
            _ => unreachable!("the others show a form"),
        };
        Ok(self.push(node, id))
    }

    fn optional(&mut self, id: Option<ExprId>) -> Result<Option<Id>> {
        match id {
            Some(id) => Ok(Some(self.value(id)?)),
            None => Ok(None),
        }
    }

    /// The part, as a form if one is wanted.
    fn converted(&mut self, part: Id, written: ExprId, mode: Mode) -> Id {
        if mode == Mode::Form { self.push(Node::AsForm(part), written) } else { part }
    }

    fn braces(&mut self, id: ExprId, [left, right]: [&'a [tree::Item]; 2], mode: Mode) -> Result {
        let options = [self.items(left, mode)?, self.items(right, mode)?];
        // How many braces around these an option leads back to, if it is on a cycle through them.
        let reach_beyond = |item: &Item| match *item {
            Item::One(option) => match self.parts[option.0].node {
                Node::Enclosing(skipped) | Node::Earlier { skipped, .. } => Some(skipped),
                Node::Braces { reach, .. } => reach?.checked_sub(1),
                _ => None,
            },
            _ => None,
        };
        let reach = options.iter().flatten().filter_map(reach_beyond).max();
        let braces = self.game(Node::Braces { options, reach }, id, mode);
        if reach > Some(0) {
            self.open_braces.insert(id, braces);
        }
        Ok(braces)
    }

    /// Adds braces or a switch. Their options make them a form, unless there turn out to be none, or
    /// they close a cycle.
    fn game(&mut self, node: Node, written: ExprId, mode: Mode) -> Id {
        let is_plain = |item: &Item| matches!(item, Item::One(_));
        let needs_converting = match &node {
            Node::Braces { reach: Some(reach), .. } => *reach == 0,
            Node::Braces { options, .. } => !options.iter().flatten().any(is_plain),
            Node::Switch(items) => !items.iter().any(is_plain),
            _ => false,
        };
        let game = self.push(node, written);
        if needs_converting { self.converted(game, written, mode) } else { game }
    }

    /// `A + B - C`. A long sum is as deep as it is long, so this walks down it in a loop.
    fn sum(&mut self, mut id: ExprId, mode: Mode) -> Result {
        let mut terms = Vec::new();
        while let Expr::Binary(sign @ (Operator::Add | Operator::Subtract), rest, term) =
            self.tree[id]
        {
            terms.push((id, sign, term));
            id = rest;
        }
        let mut sum = self.expression(id, mode)?;
        for (id, sign, term) in terms.into_iter().rev() {
            let term = self.expression(term, mode)?;
            let join = if sign == Operator::Add { Node::Add } else { Node::Subtract };
            sum = self.push(join(sum, term), id);
        }
        Ok(sum)
    }

    fn touching(&mut self, id: ExprId, parts: &[ExprId], mode: Mode) -> Result {
        let mut sum = self.expression(parts[0], mode)?;
        for &part in &parts[1..] {
            let part = self.expression(part, mode)?;
            sum = self.push(Node::Add(sum, part), id);
        }
        Ok(sum)
    }

    /// `{0 || 0 | -G}`, or its negative.
    fn tiny(&mut self, id: ExprId, of: Id, miny: bool) -> Node {
        let mut tiny = operator("-", [of]);
        for _ in 0..2 {
            let options = [zero(), tiny].map(|option| vec![Item::One(self.push(option, id))]);
            tiny = Node::Braces { options, reach: None };
        }
        if miny { operator("-", [self.push(tiny, id)]) } else { tiny }
    }

    fn ordinal_sum(&mut self, base: ExprId, branch: ExprId, mode: Mode) -> Result<Node> {
        // The engine has a shortcut for a canonical base, which may be too large to spell out.
        let spelling = self.spellings[base.index()];
        let canonical = mode == Mode::Value && spelling == Spelling::Shorthand;
        let as_written = mode == Mode::Form
            || spelling == Spelling::Written && !forms::shows_loop(self.tree, base);
        let base = self.expression(base, if as_written { Mode::Form } else { Mode::Value })?;
        Ok(Node::OrdinalSum { base, canonical, branch: self.expression(branch, mode)? })
    }

    fn chain(&mut self, first: ExprId, rest: &[(Relation, ExprId)]) -> Result<Node> {
        let is_identity = rest.iter().any(|&(relation, _)| relation == Relation::Identical);
        let mode = if is_identity { Mode::Identity } else { Mode::Value };
        let first = self.expression(first, mode)?;
        let mut links = Vec::with_capacity(rest.len());
        for &(relation, operand) in rest {
            links.push((relation, self.expression(operand, mode)?));
        }
        Ok(Node::Chain(first, links))
    }

    /// The slot of the innermost variable with this name.
    fn slot_of(&self, name: &str) -> Option<usize> {
        self.slots_of.get(name)?.last().copied()
    }

    fn name(&mut self, text: &str, id: ExprId) -> Result<Node> {
        let Some(slot) = self.slot_of(text) else {
            let name = Name { text: text.into(), span: self.tree.span(id) };
            if let Some(node) = self.subscript(&name, id)? {
                return Ok(node);
            }
            return Ok(Node::Call(self.callee(&name, 0)?, Vec::new()));
        };
        self.lowest_used = self.lowest_used.min(slot);
        if let Some(slots) = &mut self.read_in_domain {
            slots.push(slot);
        }
        self.locals[slot].is_used = true;
        Ok(Node::Variable(slot, self.locals[slot].origin))
    }

    fn callee(&self, name: &Name, arity: usize) -> Result<Callee> {
        self.definitions.meaning(name, arity, self.time).ok_or_else(|| {
            let names = self.locals.iter().filter_map(|local| local.name.as_ref());
            let variables: Vec<&str> = names.map(|name| &*name.text).collect();
            self.definitions.unknown(name, self.source, arity, &variables)
        })
    }

    fn call(&mut self, id: ExprId, name: &Name, arguments: &[ExprId], mode: Mode) -> Result {
        let callee = self.callee(name, arguments.len())?;
        if let Callee::BuiltIn(function) = callee {
            if function.name() == "form" {
                let written = self.expression(arguments[0], Mode::Form)?;
                return Ok(self.converted(written, id, Mode::Form));
            }
            if let Some((symbol, modes)) = forms::as_written(function.name())
                && mode != Mode::Value
            {
                let operands = arguments.iter().zip(modes);
                let operands = operands.map(|(&operand, &mode)| self.expression(operand, mode));
                let node = operator(symbol, operands.collect::<Result<Vec<_>>>()?);
                return Ok(self.push(node, id));
            }
        }
        let arguments = arguments.iter().map(|&argument| self.value(argument));
        let node = Node::Call(callee, arguments.collect::<Result<_>>()?);
        let call = self.push(node, id);
        Ok(self.converted(call, id, mode))
    }

    fn items(&mut self, items: &'a [tree::Item], mode: Mode) -> Result<Vec<Item>> {
        let mut resolved = Vec::with_capacity(items.len());
        for item in items {
            resolved.push(match item {
                &tree::Item::One(option) => Item::One(self.expression(option, mode)?),
                &tree::Item::Splice(index) => Item::Splice { index, as_forms: mode == Mode::Form },
                tree::Item::Comprehension { body, binders, condition } => {
                    let first = self.locals.len();
                    let binders = self.binders(binders, first)?;
                    let condition = self.optional(*condition)?;
                    let body = self.expression(*body, mode)?;
                    self.unbind(first);
                    Item::Comprehension { binders, condition, body }
                }
            });
        }
        Ok(resolved)
    }

    fn push(&mut self, node: Node, written: ExprId) -> Id {
        if !self.parts.is_empty() && self.parts.len().is_multiple_of(BATCH) {
            let growth =
                if self.parts.len() == self.parts.capacity() { self.parts.len() } else { 0 };
            (self.reserve)((2 * BATCH + growth) * size_of::<Part>());
        }
        let is_invariant = self.bound > 0 && self.lowest_used >= self.locals.len();
        let is_shorthand = self.spellings[written.index()] == Spelling::Shorthand;
        self.parts.push(Part { node, span: self.tree.span(written), is_invariant, is_shorthand });
        Id(self.parts.len() - 1)
    }
}

/// A call that no definition of the user's can change.
fn operator(symbol: &str, operands: impl Into<Vec<Id>>) -> Node {
    Node::Call(Callee::BuiltIn(BuiltIn::known(symbol)), operands.into())
}

fn zero() -> Node {
    Node::Constant(Constant::Number(BigRational::zero()))
}
