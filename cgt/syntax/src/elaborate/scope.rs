//! Elaborating a statement together with the definitions that it can reach.
//!
//! A definition is elaborated when a statement first needs it, so that it may use later ones.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::clauses::Clause;
use super::definitions::Definitions;
use super::resolve::Resolver;
use super::{lost_forms, lost_moves, sorts, spelling};
use crate::diagnostic::Warnings;
use crate::error::brief;
use crate::pattern::distinct;
use crate::program::Program;
use crate::{
    Definition, Diagnostic, Error, Keyword, Name, Pattern, Sort, Source, Tree, with_stack,
};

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
    moves: lost_moves::Summary,
}

/// A definition, all of whose clauses have passed every check.
#[derive(Debug, Default)]
pub struct ElaboratedDefinition {
    /// Its clauses, in the order that they are tried.
    pub clauses: Vec<ElaboratedClause>,
    /// Whether its calls are positions.
    pub is_ruleset: bool,
    /// The index of a ruleset's `split`, if it has one.
    pub split: Option<usize>,
    /// The index of a ruleset's `symmetry`, if it has one.
    pub symmetry: Option<usize>,
    /// The definitions that it calls.
    pub callees: BTreeSet<usize>,
    result: Sort,
    forms: lost_forms::Summary,
    moves: lost_moves::Summary,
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
    /// The pattern that each argument must match, if any.
    pub patterns: Vec<Option<Arc<Program>>>,
    /// The result. The arguments are in its first slots, and then the patterns' variables.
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
        Scope {
            definitions: Definitions::default(),
            elaborated: HashMap::new(),
            tried: HashSet::new(),
            generation: 0,
            warnings: Vec::new(),
            has_warned: false,
            reserve,
        }
    }

    /// Takes any unknown name to be defined elsewhere, as an [`External`](crate::program::Callee::External).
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

    /// Takes back the Rust functions of this name.
    pub fn undeclare(&mut self, name: &str) {
        self.definitions.undeclare(name);
        self.invalidate();
    }

    /// Adds the clauses of one statement. One with the same patterns as an earlier clause takes its
    /// place.
    pub fn define(&mut self, definitions: Vec<Definition>, source: &Arc<Source>) {
        for definition in definitions {
            // A plain name is seen only by what comes after it, but a function is seen everywhere.
            let Definition { keyword, name, parameters, .. } = &definition;
            let changes_others = !parameters.is_empty()
                && self.definitions.meaning(name, parameters.len(), usize::MAX).is_some();
            if changes_others || keyword.is_declaration() {
                self.invalidate();
            }
            let (index, warnings) = self.definitions.define(definition, source);
            self.tried.remove(&index);
            self.warnings.extend(warnings);
        }
        self.definitions.clock += 1;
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
        let time = self.definitions.clock;
        let variables = Vec::from_iter(variables.iter().map(Some));
        let elaborated = self.transaction(|transaction| {
            transaction.expression(tree, source, time, &variables, expected)
        })?;
        self.warnings.extend_from_slice(&elaborated.warnings);
        Ok(elaborated)
    }

    /// Elaborates the definitions that no statement has needed, and gives their mistakes.
    pub fn unused_mistakes(&mut self) -> Vec<Diagnostic> {
        let mut mistakes = Vec::new();
        for index in 0..self.definitions.all.len() {
            if !self.tried.contains(&index) {
                mistakes
                    .extend(self.transaction(|transaction| transaction.definition(index)).err());
            }
        }
        mistakes
    }

    /// Keeps all the definitions that `work` elaborates or none, so that nothing that is kept can
    /// call something that is not.
    fn transaction<T>(&mut self, work: impl FnOnce(&mut Transaction) -> Result<T>) -> Result<T> {
        let mut transaction =
            Transaction { scope: self, begun: BTreeSet::new(), finished: HashMap::new() };
        let result = work(&mut transaction);
        let Transaction { begun, finished, .. } = transaction;
        if result.is_err() {
            // One that finished is sound. It will be elaborated again, and warned of then.
            self.tried.extend(begun.into_iter().filter(|index| !finished.contains_key(index)));
            return result;
        }
        for index in begun {
            if self.tried.insert(index) {
                self.warnings.extend_from_slice(&finished[&index].warnings);
            }
        }
        self.has_warned |= finished.values().any(|one| one.all_warnings().next().is_some());
        self.elaborated.extend(finished);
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
struct Transaction<'a> {
    scope: &'a Scope,
    begun: BTreeSet<usize>,
    finished: HashMap<usize, ElaboratedDefinition>,
}

impl Transaction<'_> {
    fn expression(
        &mut self,
        tree: &Tree,
        source: &Arc<Source>,
        time: usize,
        parameters: &[Option<&Name>],
        expected: Sort,
    ) -> Result<Elaborated> {
        let located = |error| Diagnostic::new(error, source);
        let resolver =
            Resolver::new(&self.scope.definitions, time, tree, source, self.scope.reserve);
        let (program, warnings) = resolver.run(parameters.iter().copied()).map_err(located)?;
        self.check(tree, program, warnings, expected)
    }

    /// A parameter of a clause, and its variables.
    fn pattern(&mut self, tree: &Tree, clause: &Clause) -> Result<(Elaborated, Vec<Name>)> {
        let resolver = Resolver::new(
            &self.scope.definitions,
            clause.time,
            tree,
            &clause.source,
            self.scope.reserve,
        );
        let resolved = resolver.run_as_pattern();
        let (program, warnings, variables) =
            resolved.map_err(|error| Diagnostic::new(error, &clause.source))?;
        Ok((self.check(tree, program, warnings, Sort::ANY)?, variables))
    }

    /// Runs the passes that follow `resolve`.
    fn check(
        &mut self,
        tree: &Tree,
        program: Program,
        mut warnings: Warnings,
        expected: Sort,
    ) -> Result<Elaborated> {
        let source = &program.source.clone();
        let located = |error| Diagnostic::new(error, source);
        for index in program.definitions() {
            with_stack(|| self.definition(index))?;
        }

        let known = |index| self.scope.get(index).or_else(|| self.finished.get(&index));
        let result_of = |index| known(index).map_or(Sort::ANY, |definition| definition.result);
        let forms_of = |index| known(index).map(|definition| definition.forms).unwrap_or_default();
        let sorts = sorts::check(&program, expected, &result_of).map_err(located)?;
        let forms = lost_forms::check(&program, &sorts, &forms_of, &mut warnings);
        let moves_of = |index| known(index).map(|definition| definition.moves).unwrap_or_default();
        let moves = lost_moves::check(&program, &sorts, &moves_of, &mut warnings);
        spelling::check(tree, &program, &sorts, &mut warnings);
        let sort = sorts[program.root().index()];
        Ok(Elaborated {
            program: Arc::new(program),
            sort,
            warnings: warnings.within(source),
            forms,
            moves,
        })
    }

    fn definition(&mut self, index: usize) -> Result<()> {
        if self.scope.get(index).is_some() || !self.begun.insert(index) {
            return Ok(());
        }
        let definitions = &self.scope.definitions;
        let written = &definitions.all[index];
        let first = &written.list[0];
        let (name, arity) = (&first.name, first.parameters.len());
        if first.keyword.is_declaration() && !definitions.is_ruleset(&name.text, arity) {
            let error = Error::new(
                name.span,
                format!("no ruleset is called as `{}`", brief(&first.head())),
            )
            .with_help("give it the name of a `ruleset`, and as many parameters");
            return Err(Diagnostic::new(error, &first.source));
        }
        let is_ruleset = written.is_ruleset();
        let mut definition = ElaboratedDefinition { is_ruleset, ..Default::default() };
        for (place, clause) in written.list.iter().enumerate() {
            self.add_clause(clause, &mut definition)?;
            definition.clause_warnings.extend(written.unreachable(place));
        }
        if is_ruleset {
            definition.result = Sort::POSITION;
            definition.forms = lost_forms::Summary::OF_RULESET;
            definition.moves = definition.moves.of_ruleset();
            definition.split = definitions.declaration(Keyword::Split, &name.text, arity);
            definition.symmetry = definitions.declaration(Keyword::Symmetry, &name.text, arity);
            for declaration in definition.split.into_iter().chain(definition.symmetry) {
                self.definition(declaration)?;
                definition.callees.insert(declaration);
            }
        }
        self.finished.insert(index, definition);
        Ok(())
    }

    fn add_clause(&mut self, clause: &Clause, definition: &mut ElaboratedDefinition) -> Result<()> {
        let (mut parts, mut patterns) = (Vec::new(), Vec::new());
        let (mut parameters, mut variables) = (Vec::new(), Vec::new());
        for parameter in &clause.parameters {
            let (pattern, name) = match parameter {
                Pattern::Variable(name) => (None, Some(name)),
                Pattern::Value(tree) => {
                    let (part, names) = self.pattern(tree, clause)?;
                    let program = part.program.clone();
                    parts.push(part);
                    variables.extend(names);
                    (Some(program), None)
                }
            };
            patterns.push(pattern);
            parameters.push(name);
        }
        parameters.extend(variables.iter().map(Some));
        distinct(parameters.iter().flatten().copied())
            .map_err(|error| Diagnostic::new(error, &clause.source))?;

        let body =
            self.expression(&clause.body, &clause.source, clause.time, &parameters, Sort::ANY)?;
        if definition.is_ruleset && !body.sort.widened().may_fit(sorts::OPTION) {
            let message = format!("a ruleset must give a game, but this is {}", body.sort);
            let error = Error::new(clause.body.span(clause.body.root()), message)
                .with_help("give Left's moves and Right's, as in `{heap(n - 1) | heap(n - 2)}`");
            return Err(Diagnostic::new(error, &clause.source));
        }
        definition.result = definition.result.or(body.sort);
        definition.forms = definition.forms.or(body.forms);
        definition.moves = definition.moves.or(body.moves);
        definition.clause_warnings.extend_from_slice(&clause.warnings);
        definition.clauses.push(ElaboratedClause { patterns, body: body.program.clone() });
        for part in parts.into_iter().chain([body]) {
            definition.callees.extend(part.program.definitions());
            definition.warnings.extend(part.warnings);
        }
        Ok(())
    }
}
