//! The names in force, and what each means.
//!
//! A function is known by its name and its number of parameters, so a new clause changes it
//! everywhere. A plain name can be given a new value, and each use sees the latest one before it.

use std::collections::HashMap;
use std::sync::Arc;

use super::clauses::{Clause, Clauses};
use crate::diagnostic::Warnings;
use crate::pattern;
use crate::program::Callee;
use crate::{BuiltIn, Definition, Diagnostic, Keyword, Name, Pattern, Source, Tree};

/// The user's `let`s and Rust functions.
#[derive(Default)]
pub struct Definitions {
    /// Every definition there has been. A [`Callee::Defined`] is an index into it.
    pub(super) all: Vec<Clauses>,
    /// The indices of the definitions of each name that have not been withdrawn, oldest first.
    by_name: HashMap<String, Vec<usize>>,
    /// The numbers of parameters of the Rust functions with each name, where they are known.
    helpers: HashMap<String, Vec<Option<usize>>>,
    /// Whether a name that is not known may be defined elsewhere.
    pub(super) is_open: bool,
    /// How many `let`s there have been.
    pub(super) clock: usize,
}

impl Definitions {
    /// The clauses in force, oldest first.
    pub fn clauses(&self) -> impl Iterator<Item = &Clause> {
        let is_current = |&(index, clauses): &(usize, &Clauses)| {
            self.latest_like(&clauses.list[0]) == Some(index)
        };
        self.all.iter().enumerate().filter(is_current).flat_map(|(_, clauses)| &clauses.list)
    }

    /// The clauses of the definition with this index.
    pub fn clauses_of(&self, index: usize) -> &[Clause] {
        &self.all[index].list
    }

    pub(super) fn declare(&mut self, name: &str, arity: Option<usize>) {
        self.helpers.entry(name.into()).or_default().push(arity);
    }

    pub(super) fn undeclare(&mut self, name: &str) {
        self.helpers.remove(name);
    }

    /// Adds a clause. It gives the index of its definition, and the warnings about it.
    pub(super) fn define(
        &mut self,
        definition: Definition,
        source: &Arc<Source>,
    ) -> (usize, Vec<Diagnostic>) {
        let Definition { name, parameters, body, .. } = &definition;
        // A parameter may have the function's own name, so these come before it has an empty entry.
        let mut warnings = self.hidden_constants(parameters, body).within(source);
        let destructures = self.destructures(parameters);
        let index = match self.latest_like(&definition) {
            // A function gains a clause, but a plain name is defined afresh.
            Some(function) if !parameters.is_empty() => function,
            _ => {
                self.by_name.entry(name.text.clone()).or_default().push(self.all.len());
                self.all.push(Clauses::default());
                self.all.len() - 1
            }
        };
        let (source, time) = (source.clone(), self.clock);
        let clause = Clause { definition, source, time, destructures, warnings: warnings.clone() };
        warnings.extend(self.all[index].add(clause));
        (index, warnings)
    }

    fn destructures(&self, parameters: &[Pattern]) -> bool {
        let mut variables = Vec::new();
        for parameter in parameters {
            if let Pattern::Value(tree) = parameter {
                variables.extend(pattern::variables(&tree.nodes, tree.root()));
            }
        }
        let is_constant =
            |one: &pattern::Variable| one.is_in_list && self.is_constant(&one.name.text);
        !variables.is_empty() && !variables.iter().any(is_constant)
    }

    /// The latest definition that this one would add a clause to, or replace.
    fn latest_like(&self, definition: &Definition) -> Option<usize> {
        let (name, arity) = (&definition.name.text, definition.parameters.len());
        if definition.keyword.is_declaration() {
            self.declaration(definition.keyword, name, arity)
        } else {
            self.versions(name, arity).next_back()
        }
    }

    /// The `split` or the `symmetry` that has been declared for a ruleset.
    pub(super) fn declaration(&self, keyword: Keyword, name: &str, arity: usize) -> Option<usize> {
        self.of_arity(name, arity).rfind(|&index| self.all[index].keyword() == keyword)
    }

    /// Whether the function with this name and so many parameters is a ruleset.
    pub(super) fn is_ruleset(&self, name: &str, arity: usize) -> bool {
        self.versions(name, arity).next_back().is_some_and(|index| self.all[index].is_ruleset())
    }

    /// Whether the name has a value by itself.
    pub(super) fn is_constant(&self, name: &str) -> bool {
        self.versions(name, 0).next().is_some()
            || self.helpers.get(name).is_some_and(|arities| arities.contains(&Some(0)))
            || BuiltIn::named(name).is_some_and(|function| function.takes(0))
    }

    /// A parameter that has a constant's name and is never used was probably meant to match it.
    fn hidden_constants(&self, parameters: &[Pattern], body: &Tree) -> Warnings {
        let mut warnings = Warnings::default();
        for parameter in parameters {
            let Pattern::Variable(Name { text, span }) = parameter else { continue };
            if self.is_constant(text) && !body.names().any(|name| name == text) {
                warnings.add(
                    *span,
                    format!("`{text}` is a parameter here, so it matches anything"),
                    format!(
                        "write `({text})` to match only the constant, or `_` to match anything"
                    ),
                );
            }
        }
        warnings
    }

    /// Takes back the definitions of this name whose numbers of parameters are chosen, and gives them.
    pub(super) fn withdraw(&mut self, name: &str, chosen: impl Fn(usize) -> bool) -> Vec<usize> {
        let Some(versions) = self.by_name.get_mut(name) else { return Vec::new() };
        versions.extract_if(.., |&mut index| chosen(self.all[index].arity())).collect()
    }

    /// The definitions of a name with so many parameters, oldest first.
    fn versions(&self, name: &str, arity: usize) -> impl DoubleEndedIterator<Item = usize> {
        self.of_arity(name, arity).filter(|&index| !self.all[index].keyword().is_declaration())
    }

    /// The definitions of a name with so many parameters, and the declarations about them.
    fn of_arity(&self, name: &str, arity: usize) -> impl DoubleEndedIterator<Item = usize> {
        let versions = self.by_name.get(name).into_iter().flatten().copied();
        versions.filter(move |&index| self.all[index].arity() == arity)
    }

    /// What a name means with so many arguments, to a `let` or a statement made at `time`.
    pub(super) fn meaning(&self, name: &Name, arity: usize, time: usize) -> Option<Callee> {
        let is_earlier = |&index: &usize| arity > 0 || self.all[index].list[0].time < time;
        if let Some(index) = self.versions(&name.text, arity).rfind(is_earlier) {
            return Some(Callee::Defined(index));
        }
        let external = || Callee::External(name.text.clone(), name.span);
        if let Some(arities) = self.helpers.get(&name.text)
            && (arities.contains(&None) || arities.contains(&Some(arity)))
        {
            return Some(external());
        }
        if let Some(function) = BuiltIn::named(&name.text)
            && function.takes(arity)
        {
            return Some(Callee::BuiltIn(function));
        }
        // A definition may use a later one.
        match self.versions(&name.text, arity).next() {
            Some(later) => Some(Callee::Defined(later)),
            None => self.is_open.then(external),
        }
    }

    /// The names that the user has defined, in the notation or in Rust.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        let defined = self.by_name.iter().filter(|(_, versions)| !versions.is_empty());
        defined.map(|(name, _)| name).chain(self.helpers.keys()).map(String::as_str)
    }

    /// The numbers of parameters with which the user has defined this name.
    pub(super) fn arities(&self, name: &str) -> Vec<usize> {
        let mut arities = Vec::new();
        if let Some(versions) = self.by_name.get(name) {
            arities.extend(versions.iter().map(|&index| self.all[index].arity()));
        }
        if let Some(helpers) = self.helpers.get(name) {
            arities.extend(helpers.iter().flatten());
        }
        arities
    }
}
