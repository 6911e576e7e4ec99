//! Reading a part of a tree as a pattern.

use std::collections::HashSet;
use std::mem::discriminant;

use crate::error::brief;
use crate::{Error, Expr, ExprId, Item, Name, Span, Target, Tree, with_stack};

/// A name in a pattern.
pub(crate) struct Variable {
    pub name: Name,
    pub id: ExprId,
    /// Whether it is an entry of a list, where a name that is defined is a constant.
    pub is_in_list: bool,
}

/// The entries of a tuple or a list that can be matched one by one.
pub(crate) fn entries(expr: &Expr) -> Option<Vec<ExprId>> {
    let plain = |item: &Item| if let Item::One(entry) = *item { Some(entry) } else { None };
    match expr {
        Expr::Tuple(entries) => Some(entries.clone()),
        Expr::List(items) => items.iter().map(plain).collect(),
        _ => None,
    }
}

/// The names that a tuple or a list pattern may bind, in the order of the text.
pub(crate) fn variables(nodes: &[(Expr, Span)], pattern: ExprId) -> Vec<Variable> {
    let (mut found, mut waiting) = (Vec::new(), vec![(pattern, false)]);
    while let Some((id, is_in_list)) = waiting.pop() {
        match &nodes[id.index()] {
            (Expr::Name(text), span) if id != pattern => {
                found.push(Variable {
                    name: Name { text: text.clone(), span: *span },
                    id,
                    is_in_list,
                });
            }
            (Expr::Rest(Some(name)), _) => {
                found.push(Variable { name: name.clone(), id, is_in_list: false });
            }
            (expr, _) => {
                let is_list = matches!(expr, Expr::List(_));
                let entries = entries(expr).unwrap_or_default();
                waiting.extend(entries.into_iter().rev().map(|entry| (entry, is_list)));
            }
        }
    }
    found
}

/// A part of a pattern, with the text that it is in.
#[derive(Clone, Copy)]
pub(crate) struct Part<'a> {
    pub tree: &'a Tree,
    pub source: &'a str,
    pub id: ExprId,
}

/// The entries of a tuple or a list pattern.
struct Entries<'a> {
    /// The entries before any `..`.
    front: Vec<Part<'a>>,
    /// The entries after the `..`, if there is one.
    back: Option<Vec<Part<'a>>>,
}

impl<'a> Part<'a> {
    fn entries(self) -> Option<Entries<'a>> {
        let ids = entries(&self.tree[self.id])?;
        let runs = ids.split(|&id| matches!(self.tree[id], Expr::Rest(_)));
        let mut runs = runs.map(|run| Vec::from_iter(run.iter().map(|&id| Part { id, ..self })));
        Some(Entries { front: runs.next()?, back: runs.next() })
    }

    fn text(self) -> &'a str {
        &self.source[self.tree.span(self.id).range()]
    }
}

/// Whether one pattern matches all that another does. Constants are alike only if they are spelt so.
pub(crate) fn covers(wide: Part, narrow: Part) -> bool {
    let (wide_expr, narrow_expr) = (&wide.tree[wide.id], &narrow.tree[narrow.id]);
    let (Some(wide), Some(narrow)) = (wide.entries(), narrow.entries()) else {
        return matches!(wide_expr, Expr::Name(_)) || wide.text() == narrow.text();
    };
    if discriminant(wide_expr) != discriminant(narrow_expr) {
        return false;
    }
    let Some(wide_back) = wide.back else {
        return narrow.back.is_none() && each_covers(&wide.front, &narrow.front);
    };
    // The wide pattern's `..` takes whatever lies between its first entries and its last.
    let Some((first, rest)) = narrow.front.split_at_checked(wide.front.len()) else { return false };
    let rest = narrow.back.as_deref().unwrap_or(rest);
    let last = &rest[rest.len().saturating_sub(wide_back.len())..];
    each_covers(&wide.front, first) && each_covers(&wide_back, last)
}

fn each_covers(wide: &[Part], narrow: &[Part]) -> bool {
    wide.len() == narrow.len()
        && wide.iter().zip(narrow).all(|(&wide, &narrow)| with_stack(|| covers(wide, narrow)))
}

impl Target {
    /// The names in it, in the order of the text.
    pub(crate) fn names_among(&self, nodes: &[(Expr, Span)]) -> Vec<Name> {
        match self {
            Target::Name(name) => vec![name.clone()],
            &Target::Pattern(id) => variables(nodes, id).into_iter().map(|one| one.name).collect(),
        }
    }

    /// The names in it, in the order of the text.
    pub fn names(&self, tree: &Tree) -> Vec<Name> {
        self.names_among(&tree.nodes)
    }

    /// Its node, unless it is a plain name.
    pub fn pattern(&self) -> Option<ExprId> {
        if let Target::Pattern(id) = *self { Some(id) } else { None }
    }
}

/// Refuses a name that is bound twice at once.
pub(crate) fn distinct<'a>(names: impl IntoIterator<Item = &'a Name>) -> Result<(), Error> {
    let mut seen = HashSet::new();
    match names.into_iter().find(|name| name.text != "_" && !seen.insert(&name.text)) {
        Some(name) => Err(Error::new(name.span, format!("`{}` is bound twice", brief(&name.text)))
            .with_help("give each variable its own name")),
        None => Ok(()),
    }
}
