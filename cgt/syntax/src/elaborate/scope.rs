//! Elaborating a statement together with the definitions that it can reach.
//!
//! A definition is elaborated when a statement first needs it, so that it may use later ones.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::definitions::Definitions;
use super::resolve::Resolver;
use super::{lost_forms, sorts, spelling};
use crate::program::Program;
use crate::{Diagnostic, Name, Pattern, Sort, Source, Tree, with_stack};

type Result<T> = std::result::Result<T, Diagnostic>;

/// An expression that has passed every check.
#[derive(Debug)]
pub struct Elaborated {
    /// What it means.
    pub program: Arc<Program>,
    /// The kinds of value that it may have.
    pub sort: Sort,
    /// The warnings about its own text.
    pub warnings: Vec<Diagnostic>,
    forms: lost_forms::Summary,
}

/// A definition, all of whose clauses have passed every check.
#[derive(Debug, Default)]
pub struct ElaboratedDefinition {
    /// Its clauses, in the order that they are tried.
    pub clauses: Vec<ElaboratedClause>,
    /// The definitions that it calls.
    callees: BTreeSet<usize>,
    result: Sort,
    forms: lost_forms::Summary,
    /// The warnings about its clauses' parameters and their order.
    clause_warnings: Vec<Diagnostic>,
    /// The warnings about its expressions.
    warnings: Vec<Diagnostic>,
}

impl ElaboratedDefinition {
    /// The programs of its patterns and its results.
    pub fn programs(&self) -> impl Iterator<Item = &Arc<Program>> {
        self.clauses
            .iter()
            .flat_map(|clause| clause.patterns.iter().flatten().chain([&clause.body]))
    }

    fn all_warnings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.clause_warnings.iter().chain(&self.warnings)
    }
}

/// One clause of a definition.
#[derive(Debug)]
pub struct ElaboratedClause {
    /// The value that each argument must have, if any.
    pub patterns: Vec<Option<Arc<Program>>>,
    /// The result. The arguments are in its first slots.
    pub body: Arc<Program>,
}

/// The definitions in force, and what has been made of them so far.
pub struct Scope {
    definitions: Definitions,
    elaborated: HashMap<usize, ElaboratedDefinition>,
    /// The definitions whose mistakes and warnings have been given.
    tried: HashSet<usize>,
    /// How many times `elaborated` has been emptied.
    generation: u64,
    /// The warnings that nobody has taken yet.
    warnings: Vec<Diagnostic>,
    /// Whether any definition has had a warning. Until then no statement need look for one.
    has_warned: bool,
    reserve: fn(usize),
}

impl Scope {
    /// A scope with no definitions. As a large program grows, `reserve` is told how many more bytes
    /// it will take, and may unwind to stop it.
    pub fn new(reserve: fn(usize)) -> Scope {
        let (definitions, elaborated, tried, warnings) = Default::default();
        Scope {
            definitions,
            elaborated,
            tried,
            generation: 0,
            warnings,
            has_warned: false,
            reserve,
        }
    }

    /// Takes any unknown name to be defined elsewhere, as a [`External`](crate::program::Callee::External).
    pub fn open(&mut self) {
        self.definitions.is_open = true;
    }

    /// The names in force.
    pub fn definitions(&self) -> &Definitions {
        &self.definitions
    }

    /// Changes whenever a definition that was elaborated may have come to mean something else.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Adds the name of a Rust function, with its number of parameters if that is known.
    pub fn declare(&mut self, name: &str, arity: Option<usize>) {
        self.definitions.declare(name, arity);
        self.invalidate();
    }

    /// Adds a clause. One with the same patterns as an earlier clause takes its place.
    pub fn define(
        &mut self,
        name: Name,
        parameters: Vec<Pattern>,
        body: Tree,
        source: &Arc<Source>,
    ) {
        // A plain name is seen only by what comes after it, but a function is seen everywhere.
        let changes_others = !parameters.is_empty()
            && self.definitions.meaning(&name, parameters.len(), usize::MAX).is_some();
        if changes_others {
            self.invalidate();
        }
        let (index, warnings) = self.definitions.define(name, parameters, body, source);
        self.tried.remove(&index);
        self.warnings.extend(warnings);
    }

    /// Takes back the definitions of this name whose numbers of parameters are chosen.
    pub fn withdraw(&mut self, name: &str, chosen: impl Fn(usize) -> bool) {
        self.tried.extend(self.definitions.withdraw(name, chosen));
        self.invalidate();
    }

    fn invalidate(&mut self) {
        self.elaborated = HashMap::new();
        self.generation += 1;
    }

    /// Elaborates an expression in these variables, and every definition that it can reach.
    ///
    /// # Errors
    ///
    /// One of them has a mistake, or the expression can never be of the expected sort.
    pub fn elaborate(
        &mut self,
        tree: &Tree,
        source: &Arc<Source>,
        variables: &[Name],
        expected: Sort,
    ) -> Result<Elaborated> {
        let (time, variables) =
            (self.definitions.clock, Vec::from_iter(variables.iter().map(Some)));
        let elaborated =
            self.round(|round| round.expression(tree, source, time, &variables, expected))?;
        self.warnings.extend_from_slice(&elaborated.warnings);
        Ok(elaborated)
    }

    /// Elaborates the definitions that no statement has needed, and gives their mistakes.
    pub fn unused_mistakes(&mut self) -> Vec<Diagnostic> {
        let mut mistakes = Vec::new();
        for index in 0..self.definitions.all.len() {
            if !self.tried.contains(&index) {
                mistakes.extend(self.round(|round| round.definition(index)).err());
            }
        }
        mistakes
    }

    /// Keeps all the definitions that `work` elaborates or none, so that nothing that is kept can
    /// call something that is not.
    fn round<T>(&mut self, work: impl FnOnce(&mut Round) -> Result<T>) -> Result<T> {
        let mut round = Round { scope: self, begun: BTreeSet::new(), finished: HashMap::new() };
        let result = work(&mut round);
        let Round { begun, finished, .. } = round;
        for index in begun {
            // One that was sound but is not kept will be elaborated again, and warned of then.
            let is_settled = result.is_ok() || !finished.contains_key(&index);
            if is_settled && self.tried.insert(index) && result.is_ok() {
                self.warnings.extend_from_slice(&finished[&index].warnings);
            }
        }
        if result.is_ok() {
            self.has_warned |= finished.values().any(|one| one.all_warnings().next().is_some());
            self.elaborated.extend(finished);
        }
        result
    }

    /// The warnings that have come up since this was last called.
    pub fn take_warnings(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.warnings)
    }

    /// The definition with this index, if it has been elaborated in this generation.
    pub fn get(&self, index: usize) -> Option<&ElaboratedDefinition> {
        self.elaborated.get(&index)
    }

    /// The definitions that an elaborated program can reach, oldest first.
    pub fn reached_by(&self, program: &Program) -> BTreeSet<usize> {
        let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(program.definitions()));
        while let Some(index) = waiting.pop() {
            if reached.insert(index) {
                waiting.extend(&self.elaborated[&index].callees);
            }
        }
        reached
    }

    /// The warnings about the definitions that a statement can reach, and then its own.
    pub fn warnings_for(&self, statement: &Elaborated) -> Vec<Diagnostic> {
        let reached =
            if self.has_warned { self.reached_by(&statement.program) } else { BTreeSet::new() };
        let inherited = reached.iter().flat_map(|index| self.elaborated[index].all_warnings());
        inherited.chain(&statement.warnings).cloned().collect()
    }
}

/// The elaboration of one statement. Nothing is known of a definition that has begun and not
/// finished, so a recursive call may be of any sort.
struct Round<'a> {
    scope: &'a Scope,
    begun: BTreeSet<usize>,
    finished: HashMap<usize, ElaboratedDefinition>,
}

impl Round<'_> {
    fn expression(
        &mut self,
        tree: &Tree,
        source: &Arc<Source>,
        time: usize,
        parameters: &[Option<&Name>],
        expected: Sort,
    ) -> Result<Elaborated> {
        let located = |error| Diagnostic::new(error, source);
        let resolver = Resolver::new(&self.scope.definitions, time, tree, self.scope.reserve);
        let (program, mut warnings) =
            resolver.run(parameters.iter().copied(), source).map_err(located)?;
        for index in program.definitions() {
            with_stack(|| self.definition(index))?;
        }

        let known = |index| self.scope.get(index).or_else(|| self.finished.get(&index));
        let result_of = |index| known(index).map_or(Sort::ANY, |definition| definition.result);
        let forms_of = |index| known(index).map(|definition| definition.forms).unwrap_or_default();
        let sorts = sorts::check(&program, expected, &result_of).map_err(located)?;
        let forms = lost_forms::check(&program, &sorts, &forms_of, &mut warnings);
        spelling::check(tree, &program, &sorts, &mut warnings);
        let sort = sorts[program.root().index()];
        Ok(Elaborated {
            program: Arc::new(program),
            sort,
            warnings: warnings.within(source),
            forms,
        })
    }

    fn definition(&mut self, index: usize) -> Result<()> {
        if self.scope.get(index).is_some() || !self.begun.insert(index) {
            return Ok(());
        }
        let written = &self.scope.definitions.all[index];
        let mut definition = ElaboratedDefinition::default();
        for (place, clause) in written.list.iter().enumerate() {
            let mut elaborate = |tree, parameters: &[_]| {
                let mut part =
                    self.expression(tree, &clause.source, clause.time, parameters, Sort::ANY)?;
                definition.callees.extend(part.program.definitions());
                definition.warnings.append(&mut part.warnings);
                Ok(part)
            };
            let (mut patterns, mut parameters) = (Vec::new(), Vec::new());
            for parameter in &clause.parameters {
                let (pattern, name) = match parameter {
                    Pattern::Variable(name) => (None, Some(name)),
                    Pattern::Value(tree) => (Some(elaborate(tree, &[])?.program), None),
                };
                patterns.push(pattern);
                parameters.push(name);
            }
            let body = elaborate(&clause.body, &parameters)?;
            definition.result = definition.result.or(body.sort);
            definition.forms = definition.forms.or(body.forms);
            definition.clause_warnings.extend_from_slice(&clause.warnings);
            definition.clause_warnings.extend(written.unreachable(place));
            definition.clauses.push(ElaboratedClause { patterns, body: body.program });
        }
        self.finished.insert(index, definition);
        Ok(())
    }
}
