//! Translating what depends on a form: the base of `:`, `===` and lists of options.
//!
//! The evaluator keeps a value in canonical form, while the kernel keeps everything as written. That
//! changes no comparison, so `canonical` is spelt out only here.

use cgt::budget;
use cgt_syntax::program::{Callee, Id, Item, Node};

use super::text::{Result, bounded, is_literal};
use super::translator::Translator;

impl Translator<'_, '_> {
    /// Whether the evaluator may give a form, or a list of them, provided that no name holds one.
    pub(super) fn may_be_form(&self, id: Id) -> bool {
        let any = |ids: &[Id]| ids.iter().any(|&id| budget::step(|| self.may_be_form(id)));
        let some = |items: &[Item]| items.iter().any(|item| any(item.body().as_slice()));
        match self.node(id) {
            Node::AsForm(_) => true,
            Node::Variable(slot, _) => self.forms.iter().any(|(other, _)| other == slot),
            Node::Call(Callee::BuiltIn(_) | Callee::External(..), arguments) => {
                match self.built_in(id) {
                    Some(("canonical", _)) => true,
                    Some(("value", _)) => false,
                    _ => any(arguments),
                }
            }
            &(Node::Add(a, b) | Node::Subtract(a, b) | Node::If(_, a, b)) => any(&[a, b]),
            &(Node::Let(_, part) | Node::OrdinalSum { branch: part, .. }) => any(&[part]),
            Node::Braces { options, reach: None } => options.iter().any(|items| some(items)),
            Node::Switch(items) | Node::List(items) => some(items),
            _ => false,
        }
    }

    /// An expression for the very form that the evaluator would use.
    pub(super) fn form(&mut self, id: Id) -> Result<String> {
        if self.may_be_form(id) {
            return self.written(id);
        }
        self.canonical(id)
    }

    fn canonical(&mut self, id: Id) -> Result<String> {
        let value = self.value(id)?;
        if is_literal(&value) {
            return Ok(value);
        }
        self.context.assumes_values = true;
        Ok(value + " canonical")
    }

    /// A form all of whose parts are plainly forms.
    pub(super) fn written(&mut self, id: Id) -> Result<String> {
        let unclear =
            Err(format!("the kernel cannot follow the form of `{:.60}`", self.code.text(id)));
        bounded(|| match (self.node(id), self.built_in(id)) {
            (&Node::AsForm(game), _) => self.form(game),
            (Node::Variable(slot, _), _) => self
                .forms
                .iter()
                .find(|(other, _)| other == slot)
                .map_or(unclear, |(_, form)| Ok(form.clone())),
            (code @ &(Node::Add(a, b) | Node::Subtract(a, b)), _) => {
                // The kernel takes sums of canonical forms, which these literals are.
                let [a, b] = [a, b].map(|id| {
                    self.written(id)
                        .map(|part| if is_literal(&part) { part + " canonical" } else { part })
                });
                Ok(format!(
                    "{} {} {}",
                    a?,
                    b?,
                    if matches!(code, Node::Add(..)) { "+" } else { "-" }
                ))
            }
            (_, Some(("canonical", &[game]))) => self.canonical(game),
            (_, Some(("-", &[game]))) => Ok(self.written(game)? + " neg"),
            (&Node::OrdinalSum { base, canonical: false, branch }, _) => {
                Ok(format!("{} {} :", self.written(base)?, self.written(branch)?))
            }
            (Node::Braces { options, reach: None }, _) => {
                let mut text = String::new();
                for items in options.iter() {
                    for item in items {
                        let &Item::One(option) = item else { return unclear };
                        text += &(self.written(option)? + " ");
                    }
                    text += &format!("[{}] ", items.len());
                }
                Ok(text + "{|}")
            }
            _ => unclear,
        })
    }
}
