//! The user's definitions and Rust functions, linked and ready to call.

use std::sync::Arc;

use cgt::budget;
use cgt_syntax::Scope;
use cgt_syntax::program::Program;
use rustc_hash::FxHashMap;

use super::code::Code;
use super::memo::Memo;
use crate::library::function::Function;

/// All that a statement can call, beside the built-in functions.
pub(crate) struct Environment {
    /// The names in force, and the elaborator.
    pub(crate) scope: Scope,
    helpers: Vec<Function>,
    /// The definitions that statements have needed, by their indices in the scope.
    linked: FxHashMap<usize, Definition>,
    /// The generation of the scope in which they were linked.
    generation: u64,
}

/// A user's definition, with the results of its calls so far.
pub(crate) struct Definition {
    pub(crate) name: String,
    pub(crate) clauses: Vec<Clause>,
    pub(super) results: Memo,
}

pub(crate) struct Clause {
    /// The value that each argument must have, if any.
    pub(crate) patterns: Vec<Option<Code>>,
    /// The result. The arguments are in its first slots.
    pub(crate) body: Code,
}

impl Default for Environment {
    fn default() -> Environment {
        let (helpers, linked) = Default::default();
        Environment { scope: Scope::new(budget::reserve), helpers, linked, generation: 0 }
    }
}

impl Environment {
    pub(crate) fn register(&mut self, function: Function) {
        self.scope.declare(function.name(), Some(function.arity()));
        self.helpers.push(function);
    }

    /// Links a program that the scope has just elaborated, and every definition that it can reach.
    pub(crate) fn link(&mut self, program: &Arc<Program>) -> Code {
        if self.generation != self.scope.generation() {
            (self.linked, self.generation) = (FxHashMap::default(), self.scope.generation());
        }
        // The budget may stop this at any point, so the new definitions are added all together.
        let mut added = FxHashMap::default();
        let mut waiting = Vec::from_iter(program.definitions());
        while let Some(index) = waiting.pop() {
            if self.linked.contains_key(&index) || added.contains_key(&index) {
                continue;
            }
            let elaborated = self.scope.get(index).expect("a program's definitions are elaborated");
            waiting.extend(elaborated.programs().flat_map(|program| program.definitions()));
            let link = |program| Code::new(program, &self.helpers);
            let clauses = elaborated.clauses.iter().map(|clause| Clause {
                patterns: clause
                    .patterns
                    .iter()
                    .map(|pattern| pattern.as_ref().map(link))
                    .collect(),
                body: link(&clause.body),
            });
            let name = self.scope.definitions().clauses_of(index)[0].name.text.clone();
            added.insert(
                index,
                Definition { name, clauses: clauses.collect(), results: Memo::default() },
            );
        }
        self.linked.extend(added);
        Code::new(program, &self.helpers)
    }

    /// A definition that a linked program calls.
    pub(crate) fn definition(&self, index: usize) -> &Definition {
        &self.linked[&index]
    }
}
