//! The sort of each part of a program. A part that can never fit its place is an error, even where
//! no case would reach it.

use crate::error::brief;
use crate::program::{Binder, Callee, Constant, Id, Item, Node, Origin, Program};
use crate::ranges::is_dyadic;
use crate::{BuiltIn, COPIES_OR_NORTON, Error, Quantifier, Relation, Sort};

type Result<T = Sort> = std::result::Result<T, Error>;

/// What can be an option between braces.
pub(super) const OPTION: Sort = Sort::GAME.or(Sort::LOOPY).or(Sort::LOOPY_GRAPH);

/// The sort of each node, by its index. `result_of` gives the sort of a definition's calls.
pub(super) fn check(
    program: &Program,
    expected: Sort,
    result_of: &dyn Fn(usize) -> Sort,
) -> Result<Vec<Sort>> {
    let mut checker =
        Checker { program, result_of, sorts: Vec::with_capacity(program.parts.len()) };
    for id in program.ids() {
        let sort = checker.sort_of(id)?;
        checker.sorts.push(sort);
    }
    checker.expect(program.root(), expected)?;
    Ok(checker.sorts)
}

struct Checker<'a> {
    program: &'a Program,
    result_of: &'a dyn Fn(usize) -> Sort,
    /// The sorts of the nodes so far.
    sorts: Vec<Sort>,
}

impl Checker<'_> {
    fn sort_of(&self, id: Id) -> Result {
        Ok(match &self.program[id] {
            Node::Constant(constant) => sort_of_constant(constant),
            Node::Variable(_, Origin::Parameter | Origin::Part(_))
            | Node::Splice(_)
            | Node::Shape(_) => Sort::ANY,
            &Node::Variable(_, Origin::Member(domain)) => self.sorts[domain.0].member(),
            &Node::Variable(_, Origin::Bound(value)) => self.sorts[value.0],
            &Node::Add(a, b) => self.call(BuiltIn::known("+"), &[a, b])?,
            &Node::Subtract(a, b) => self.call(BuiltIn::known("-"), &[a, b])?,
            Node::Call(Callee::BuiltIn(function), arguments) => self.call(*function, arguments)?,
            Node::Call(callee, arguments) => {
                arguments.iter().try_for_each(|&argument| self.expect(argument, Sort::ANY))?;
                if let &Callee::Defined(index) = callee {
                    (self.result_of)(index)
                } else {
                    Sort::ANY
                }
            }
            Node::Braces { options, reach } => {
                self.game(options.iter().flatten(), reach.is_some())?
            }
            Node::Switch(items) => self.game(items.iter(), false)?,
            Node::Enclosing(_) | Node::Earlier { .. } => Sort::LOOPY,
            &Node::AsForm(game) => {
                self.expect(game, Sort::GAME)?;
                Sort::FORM
            }
            &Node::OrdinalSum { base, canonical, branch } => {
                self.ordinal_sum(base, canonical, branch)?
            }
            Node::Chain(first, rest) => {
                let mut left = *first;
                for &(relation, right) in rest {
                    self.relate(left, relation, right)?;
                    left = right;
                }
                Sort::TRUTH
            }
            &Node::Not(statement) => {
                self.expect(statement, Sort::TRUTH)?;
                Sort::TRUTH
            }
            &Node::Connective(_, p, q) => {
                self.expect(p, Sort::TRUTH)?;
                self.expect(q, Sort::TRUTH)?;
                Sort::TRUTH
            }
            &Node::If(condition, yes, no) => {
                self.expect(condition, Sort::TRUTH)?;
                self.closed(yes)?.or(self.closed(no)?)
            }
            Node::Let(bindings, body) => {
                bindings.iter().try_for_each(|&(_, value)| self.expect(value, Sort::ANY))?;
                self.closed(*body)?
            }
            &Node::Match(_, value, body) => {
                self.expect(value, Sort::ANY)?;
                self.closed(body)?
            }
            Node::Tuple(entries) => {
                entries.iter().try_for_each(|&entry| self.expect(entry, Sort::ANY))?;
                Sort::TUPLE
            }
            Node::Quantified(word, binders, body) => {
                self.binders(binders)?;
                self.expect(*body, Sort::TRUTH)?;
                if *word == Quantifier::Count { Sort::INTEGER } else { Sort::TRUTH }
            }
            &Node::Range { start, end, .. } => {
                self.expect(start, Sort::INTEGER)?;
                let Some(end) = end else { return Ok(Sort::INTEGER.domain()) };
                self.expect(end, Sort::INTEGER)?;
                Sort::INTEGER.list()
            }
            Node::List(items) => {
                let mut members = Sort::NONE;
                for item in items {
                    members = members.or(self.item(item, Sort::ANY)?);
                }
                members.list()
            }
        })
    }

    /// The sort of a part that is not an option, and so must not lead back to braces around it.
    fn closed(&self, id: Id) -> Result {
        if !self.program.is_open(id) {
            return Ok(self.sorts[id.0]);
        }
        let message = match self.program[id] {
            Node::Enclosing(_) | Node::Earlier { .. } => {
                "a label or `pass` must be an option on its own"
            }
            _ => "a cycle cannot pass through an operation",
        };
        Err(Error::new(self.program.span(id), message)
            .with_help("write the whole cycle with braces alone, as in `a{0 | {a | 1}}`"))
    }

    /// The sort that must fit a part's place. A name's is widened, since the program may test its kind.
    fn judged(&self, id: Id) -> Result {
        let is_name =
            matches!(self.program[id], Node::Variable(..) | Node::Call(Callee::Defined(_), _));
        let sort = self.closed(id)?;
        Ok(if is_name { sort.widened() } else { sort })
    }

    fn expect(&self, id: Id, expected: Sort) -> Result<()> {
        if self.judged(id)?.may_fit(expected) {
            return Ok(());
        }
        let remedy = match expected {
            Sort::TRUTH => "compare it with something, as in `G > 0`".into(),
            OPTION => "an option must be a short or loopy game, or a dyadic number".into(),
            _ => format!("write {expected} here"),
        };
        let expected = if expected == OPTION { "a game".into() } else { expected.to_string() };
        let message = format!("expected {expected}, but {}", self.described(id));
        Err(Error::new(self.program.span(id), message).with_help(remedy))
    }

    fn described(&self, id: Id) -> String {
        format!("`{}` is {}", self.quoted(id), self.sorts[id.0])
    }

    fn quoted(&self, id: Id) -> String {
        brief(&self.program.source[self.program.span(id).range()])
    }

    fn call(&self, function: BuiltIn, arguments: &[Id]) -> Result {
        let sorts = arguments.iter().map(|&id| self.closed(id)).collect::<Result<Vec<_>>>()?;
        if let Ok(result) = function.result(&sorts) {
            return Ok(result);
        }
        let judged = arguments.iter().map(|&id| self.judged(id)).collect::<Result<Vec<_>>>()?;
        let (place, expected) = match function.result(&judged) {
            Ok(result) => return Ok(result),
            Err(mismatch) => mismatch,
        };
        Err(self.mismatch(function, arguments, place, expected))
    }

    /// The error for a call whose argument in this place is not of the expected sort.
    fn mismatch(&self, function: BuiltIn, arguments: &[Id], place: usize, expected: Sort) -> Error {
        let argument = arguments[place];
        let (found, text) = (self.sorts[argument.0], self.quoted(argument));
        let is_named = function.signatures().any(|signature| signature.is_named());
        let takes =
            if is_named { format!("`{}` takes", function.name()) } else { "expected".into() };
        let wanted = if !is_named && Sort::GAME.is_within(expected) {
            "a game or a number".into()
        } else {
            expected.to_string()
        };
        let plays_misere = expected.may_be(Sort::MISERE) && expected.may_be(Sort::FORM);
        let remedy = match expected {
            Sort::FORM if found.may_be(Sort::POSITION) => format!("write `play({text})`"),
            Sort::FORM => format!("write `form({text})`"),
            _ if plays_misere && found.may_be(Sort::GAME) => format!(
                "a value has lost the moves that misère play needs; write `form({text})`, with \
                 `play(p)` for any position in it"
            ),
            _ if arguments.iter().any(|id| self.sorts[id.0] == Sort::MISERE) => {
                "misère games do not mix with those of normal play; see `misere` and `misere_outcome`"
                    .into()
            }
            _ if function.name() == "." && found.may_be(Sort::GAME) => COPIES_OR_NORTON.into(),
            _ => format!("write {wanted}"),
        };
        let message = format!("{takes} {wanted} here, but {}", self.described(argument));
        Error::new(self.program.span(argument), message).with_help(remedy)
    }

    /// The sort of braces or a switch with these options.
    fn game<'a>(&self, options: impl Iterator<Item = &'a Item>, is_cyclic: bool) -> Result {
        let (mut all, mut may_be_form, mut has_option) = (Sort::NONE, true, false);
        for item in options {
            let sort = match *item {
                Item::One(option) if is_cyclic && self.program.is_open(option) => Sort::LOOPY,
                _ => self.item(item, OPTION)?,
            };
            let is_plain = matches!(item, Item::One(_));
            all = all.or(sort);
            has_option |= is_plain;
            may_be_form &= !is_plain || sort.may_be(Sort::FORM);
        }
        if all == Sort::FORM && has_option {
            return Ok(Sort::FORM);
        }
        let may_loop = all.may_be(Sort::LOOPY.or(Sort::LOOPY_GRAPH));
        let value = if may_loop { Sort::GAME.or(Sort::LOOPY) } else { Sort::GAME };
        Ok(if may_be_form && all.may_be(Sort::FORM) { value.or(Sort::FORM) } else { value })
    }

    fn item(&self, item: &Item, expected: Sort) -> Result {
        if let Item::Comprehension { binders, condition, .. } = item {
            self.binders(binders)?;
            condition.iter().try_for_each(|&condition| self.expect(condition, Sort::TRUTH))?;
        }
        let Some(body) = item.body() else { return Ok(Sort::ANY) };
        self.expect(body, expected)?;
        Ok(self.sorts[body.0])
    }

    fn binders(&self, binders: &[Binder]) -> Result<()> {
        for &Binder { domain, upto, .. } in binders {
            if !self.judged(domain)?.may_fit(Sort::LIST.or(Sort::DOMAIN)) {
                let message = format!("expected a domain, but {}", self.described(domain));
                return Err(Error::new(self.program.span(domain), message).with_help(
                    "write a range such as `1..=9`, a list such as `[0, *]`, or a family such as `day(2)`",
                ));
            }
            upto.iter().try_for_each(|&cap| self.expect(cap, Sort::INTEGER))?;
        }
        Ok(())
    }

    fn ordinal_sum(&self, base: Id, canonical: bool, branch: Id) -> Result {
        let (of_base, of_branch) = (self.closed(base)?, self.closed(branch)?);
        let loopy = Sort::LOOPY.or(Sort::LOOPY_GRAPH);
        for (part, sort) in [(base, of_base), (branch, of_branch)] {
            if !sort.may_be(loopy) {
                self.expect(part, Sort::GAME)?;
            }
        }
        if !canonical && !of_base.may_fit(Sort::FORM.or(loopy)) {
            return Err(self.program.lost_form(base));
        }
        let short = match of_branch {
            Sort::FORM if !canonical => Sort::FORM,
            sort if !canonical && sort.may_be(Sort::FORM) => Sort::GAME.or(Sort::FORM),
            _ => Sort::GAME,
        };
        let may_loop = of_base.or(of_branch).may_be(loopy);
        Ok(if may_loop { short.or(Sort::GAME).or(Sort::LOOPY) } else { short })
    }

    fn relate(&self, left: Id, relation: Relation, right: Id) -> Result<()> {
        let (a, b) = (self.closed(left)?, self.closed(right)?);
        let ordered = [Sort::GAMELIKE, Sort::OUTCOME];
        let unordered = [
            Sort::TRUTH,
            Sort::TEXT,
            Sort::LIST,
            Sort::TUPLE,
            Sort::GRAPH,
            Sort::COMPARISON,
            Sort::MISERE,
        ];
        let is_equality =
            matches!(relation, Relation::Equal | Relation::Unequal | Relation::Identical);
        let both_may_be = |class: &Sort| a.may_be(*class) && b.may_be(*class);
        if [a, b].contains(&Sort::NONE)
            || ordered.iter().any(both_may_be)
            || is_equality && unordered.iter().any(both_may_be)
        {
            return Ok(());
        }
        let message = format!(
            "these cannot be compared in this way: {}, and {}",
            self.described(left),
            self.described(right)
        );
        let remedy = if [a, b].contains(&Sort::MISERE) {
            "a misère game has no order, and is `==` or `!=` only to another misère game"
        } else {
            "compare values of one kind; for two statements, use `<=>`"
        };
        Err(Error::new(self.program.span(left).to(self.program.span(right)), message)
            .with_help(remedy))
    }
}

fn sort_of_constant(constant: &Constant) -> Sort {
    match constant {
        Constant::Number(x) if x.is_integer() => Sort::INTEGER,
        Constant::Number(x) if is_dyadic(x) => Sort::FRACTION,
        Constant::Number(_) | Constant::Omega => Sort::SURREAL,
        Constant::Ups(count) if count.bits() > 0 => Sort::NOT_A_NUMBER,
        Constant::Ups(_) | Constant::Digits(_) => Sort::GAME,
        Constant::Loopy(_) => Sort::LOOPY,
        Constant::Bool(_) => Sort::TRUTH,
        Constant::Text(_) => Sort::TEXT,
    }
}
