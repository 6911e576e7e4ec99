//! From a tuple or a list to the pattern that it is.

use std::collections::HashSet;

use super::{Resolver, Result};
use crate::error::brief;
use crate::pattern::{self, Variable};
use crate::program::{Id, Node, Shape};
use crate::{Error, Expr, ExprId, Name, with_stack};

impl Resolver<'_> {
    /// The pattern and its variables, which are not yet bound.
    pub(super) fn pattern(&mut self, id: ExprId, is_parameter: bool) -> Result<(Id, Vec<Name>)> {
        let mut variables = pattern::variables(&self.tree.nodes, id);
        variables.retain(|variable| !(is_parameter && self.is_constant(variable)));
        let ids = variables.iter().map(|variable| variable.id).collect();
        let root = self.shape(id, &ids)?;
        Ok((root, variables.into_iter().map(|variable| variable.name).collect()))
    }

    /// Whether a name in a parameter matches only its value, as a defined one does inside a list.
    fn is_constant(&mut self, Variable { name, is_in_list, .. }: &Variable) -> bool {
        let is_constant = *is_in_list && self.definitions.is_constant(&name.text);
        if is_constant {
            let text = brief(&name.text);
            self.warnings.add(
                name.span,
                format!("`{text}` is defined, so here it matches only that value"),
                format!("write `({text})` if that is meant, or choose another name for a variable"),
            );
        }
        is_constant
    }

    fn shape(&mut self, id: ExprId, variables: &HashSet<ExprId>) -> Result {
        let tree = self.tree;
        if variables.contains(&id) {
            return Ok(self.push(Node::Shape(Shape::Variable), id));
        }
        let Some(written) = pattern::entries(&tree[id]) else { return self.value(id) };
        let (mut entries, mut rest) = (Vec::new(), None);
        for (place, &entry) in written.iter().enumerate() {
            let is_rest = matches!(tree[entry], Expr::Rest(_));
            if is_rest && rest.replace(place).is_some() {
                return Err(Error::new(tree.span(entry), "a list pattern can have only one `..`")
                    .with_help("take the list apart in two steps"));
            }
            entries.push(match tree[entry] {
                Expr::Rest(None) => self.push(Node::Shape(Shape::Anything), entry),
                _ => with_stack(|| self.shape(entry, variables))?,
            });
        }
        let shape = match tree[id] {
            Expr::Tuple(_) => Shape::Tuple(entries),
            _ => Shape::List { entries, rest },
        };
        Ok(self.push(Node::Shape(shape), id))
    }
}
