//! Giving variables their slots: in `let`, in quantifiers and in comprehensions.

use super::{Local, Mode, Resolver, Result};
use crate::error::brief;
use crate::program::{Binder, Constant, Id, Node, Origin, Pattern};
use crate::{self as tree, Error, Expr, ExprId, Name, Quantifier, Target};

impl<'a> Resolver<'a> {
    /// A run of plain bindings is one `Let`, and each pattern is a `Match` around what follows it.
    pub(super) fn let_in(
        &mut self,
        id: ExprId,
        bindings: &'a [(Target, ExprId)],
        body: ExprId,
        mode: Mode,
    ) -> Result {
        let (outside, mut slots) = (self.locals.len(), Vec::new());
        let mut rest = bindings;
        while let [(Target::Name(name), value), later @ ..] = rest {
            let value = self.expression(*value, mode)?;
            slots.push((self.bind(Some(name.clone()), Origin::Bound(value)), value));
            rest = later;
        }
        let node = match rest {
            [(Target::Pattern(pattern), value), later @ ..] if slots.is_empty() => {
                let value = self.value(*value)?;
                let (root, names) = self.pattern(*pattern, false)?;
                let pattern = self.bind_pattern(root, names, value);
                Node::Match(pattern, value, self.rest_of_let(id, later, body, mode)?)
            }
            _ => Node::Let(slots, self.rest_of_let(id, rest, body, mode)?),
        };
        self.unbind(outside);
        Ok(self.push(node, id))
    }

    fn rest_of_let(
        &mut self,
        id: ExprId,
        bindings: &'a [(Target, ExprId)],
        body: ExprId,
        mode: Mode,
    ) -> Result {
        if bindings.is_empty() {
            return self.expression(body, mode);
        }
        self.subexpression(|this| this.let_in(id, bindings, body, mode))
    }

    /// `forall a in A: forall b in B: P` is one quantifier with two variables.
    pub(super) fn quantified(&mut self, word: Quantifier, id: ExprId) -> Result<Node> {
        let (first, mut binders, mut body) = (self.locals.len(), Vec::new(), Some(id));
        while let Some(inner) = body
            && let Expr::Quantified(same, more, next) = &self.tree[inner]
            && (inner == id || *same == word && word != Quantifier::Count)
        {
            binders.extend(self.binders(more, first)?);
            body = *next;
        }
        let body = match body {
            Some(body) => {
                let body = self.value(body)?;
                self.warn_of_unused(first);
                body
            }
            None => self.push(Node::Constant(Constant::Bool(true)), id),
        };
        self.unbind(first);
        Ok(Node::Quantified(word, binders, body))
    }

    fn warn_of_unused(&mut self, first: usize) {
        let unused = self.locals[first..].iter().filter(|local| !local.is_used);
        for Name { text, span } in unused.filter_map(|local| local.name.as_ref()) {
            if !text.starts_with('_') {
                self.warnings.add(
                    *span,
                    format!("`{}` is never used, so its cases are all alike", brief(text)),
                    "use it in the statement, leave it out, or call it `_`".into(),
                );
            }
        }
    }

    /// Binds the variables. Those of the same quantifier begin at the slot `first`.
    pub(super) fn binders(
        &mut self,
        written: &'a [tree::Binder],
        first: usize,
    ) -> Result<Vec<Binder>> {
        let mut binders = Vec::new();
        for tree::Binder { targets, domain, upto } in written {
            // The domain of `a, b in D` is evaluated for `b` while `a` is bound, so it must leave
            // their slots alone.
            let own = self.locals.len();
            for target in targets {
                let parts = target.pattern().map_or(0, |_| target.names(self.tree).len());
                for _ in 0..=parts {
                    self.bind(None, Origin::Parameter);
                }
            }
            let outside = self.read_in_domain.replace(Vec::new());
            let (domain, upto) = (self.value(*domain)?, self.optional(*upto)?);
            let mut patterns = Vec::new();
            for pattern in targets.iter().filter_map(Target::pattern) {
                patterns.push(self.pattern(pattern, false)?);
            }
            let read = std::mem::replace(&mut self.read_in_domain, outside).unwrap_or_default();
            let dependent = read.iter().any(|slot| (first..own).contains(slot));
            if let Some(slots) = &mut self.read_in_domain {
                slots.extend(read);
            }
            self.unbind(own);

            let mut patterns = patterns.into_iter();
            for target in targets {
                for name in target.names(self.tree) {
                    self.check_unbound(&name, first)?;
                }
                let (name, slot, pattern);
                if let Target::Name(variable) = target {
                    name = variable.text.clone();
                    slot = self.bind(Some(variable.clone()), Origin::Member(domain));
                    pattern = None;
                } else {
                    let (root, names) = patterns.next().expect("each pattern is resolved");
                    name = String::new();
                    slot = self.bind(None, Origin::Member(domain));
                    pattern = Some(self.bind_pattern(root, names, domain));
                }
                binders.push(Binder { name, slot, pattern, domain, upto, dependent });
            }
        }
        Ok(binders)
    }

    /// Refuses a name that a slot from `first` on has already.
    fn check_unbound(&self, name: &Name, first: usize) -> Result<()> {
        if name.text != "_" && self.slot_of(&name.text).is_some_and(|slot| slot >= first) {
            let message = format!("`{}` is bound twice", brief(&name.text));
            return Err(Error::new(name.span, message).with_help("give each variable its own name"));
        }
        Ok(())
    }

    fn bind_pattern(&mut self, root: Id, variables: Vec<Name>, whole: Id) -> Pattern {
        let slot = self.locals.len();
        let names = variables.iter().map(|name| name.text.clone()).collect();
        for name in variables {
            self.bind(Some(name), Origin::Part(whole));
        }
        Pattern { root, slot, names }
    }

    /// Takes the next slot.
    pub(super) fn bind(&mut self, name: Option<Name>, origin: Origin) -> usize {
        let slot = self.locals.len();
        if let Some(name) = &name {
            self.slots_of.entry(name.text.clone()).or_default().push(slot);
            self.bound += 1;
        }
        self.locals.push(Local { name, origin, is_used: false });
        self.most_slots = self.most_slots.max(slot + 1);
        slot
    }

    /// Gives back the slots from `first` on.
    pub(super) fn unbind(&mut self, first: usize) {
        for name in self.locals.drain(first..).filter_map(|local| local.name) {
            self.slots_of.entry(name.text).or_default().pop();
            self.bound -= 1;
        }
        if self.lowest_used >= first {
            self.lowest_used = usize::MAX;
        }
    }
}
