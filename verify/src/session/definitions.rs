//! Bringing definitions into a session, listing them, and taking them back.

use std::sync::Arc;

use cgt_syntax::{ClaimFile, Clause, Definition, Name, Source, StatementKind};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Session;
use crate::error::{Error, Result};
use crate::library::function::Function;

/// The definitions that `use` brings in under one name.
#[doc(hidden)]
pub struct Exports {
    pub(crate) name: &'static str,
    pub(crate) text: String,
    pub(crate) functions: Vec<Function>,
}

impl Session {
    /// Reads the definitions in the text and passes over its other statements. Gives its mistakes.
    pub fn define(&mut self, text: &str) -> Vec<Error> {
        // To pass over the rest of a definition would leave that definition wrong.
        let pass_over =
            |_: &mut Session, question: &super::Question| match &question.lost_continuation {
                Some(error) => Err(error.clone().into()),
                None => Ok(()),
            };
        self.each_question(text, pass_over).filter_map(Result::err).collect()
    }

    /// The mistakes, such as misspelt names, in definitions that no statement has used. A definition
    /// may use later ones, so ask when the input has ended.
    pub fn unused_mistakes(&mut self) -> Vec<Error> {
        let mistakes = self.settings.budget.run(|| self.environment.scope.unused_mistakes());
        self.give_warnings();
        mistakes.into_iter().flatten().map(Error::from).collect()
    }

    /// Takes back every definition of this name, and says whether there was one.
    #[doc(hidden)]
    pub fn forget(&mut self, name: &str) -> bool {
        let was_defined = self.written_clauses().any(|clause| clause.name.text == name);
        self.environment.scope.withdraw(name, |_| true);
        was_defined
    }

    /// Takes back the functions that the text defines, so that reading it gives them its clauses
    /// alone, in its order.
    #[doc(hidden)]
    pub fn make_way_for(&mut self, text: &str) {
        for statement in cgt_syntax::parse_statements(text).flatten() {
            if let StatementKind::Define(definitions) = statement.kind {
                self.withdraw_functions(&definitions);
            }
        }
    }

    fn withdraw_functions(&mut self, definitions: &[Definition]) {
        for Definition { keyword, name, parameters, .. } in definitions {
            if !keyword.is_declaration() && !parameters.is_empty() {
                self.environment.scope.withdraw(&name.text, |n| n == parameters.len());
            }
        }
    }

    /// The definitions in force, each with the name that it defines.
    #[doc(hidden)]
    pub fn clauses(&self) -> impl Iterator<Item = (&str, String)> {
        self.written_clauses().map(|clause| (&*clause.name.text, clause.text().into()))
    }

    pub(crate) fn written_clauses(&self) -> impl Iterator<Item = &Clause> {
        self.environment.scope.definitions().clauses()
    }

    /// The clauses of the definitions that a question can reach, oldest first.
    pub(crate) fn clauses_for(&mut self, question: &super::Question) -> Vec<&Clause> {
        let scope = &mut self.environment.scope;
        let (tree, source, any) = (&question.tree, &question.source, cgt_syntax::Sort::ANY);
        let elaborated = self.settings.budget.run(|| scope.elaborate(tree, source, &[], any));
        // They were given when the question was answered.
        scope.take_warnings();
        let Ok(Ok(elaborated)) = elaborated else { return Vec::new() };
        let reached = scope.reached_by(&elaborated.program);
        reached.into_iter().flat_map(|index| scope.definitions().clauses_of(index)).collect()
    }

    /// Runs `use NAME`.
    pub(super) fn import(&mut self, name: &Name) -> Result<()> {
        let all = (self.exports)();
        let Some(exports) = all.iter().find(|exports| exports.name == name.text) else {
            let uses = Vec::from_iter(all.iter().map(|exports| format!("`use {}`", exports.name)));
            let remedy = match uses.is_empty() {
                true => "turn on the feature `catalogue` of cgt-verify".into(),
                false => format!("write {}, or `use \"file.cgt\"` for a file", uses.join(", ")),
            };
            let message = format!("there are no definitions from `{}`", name.text);
            return Err(Error::new(name.span, message).with_help(remedy));
        };
        for function in &exports.functions {
            self.register(function.clone());
        }
        self.make_way_for(&exports.text);
        self.define(&exports.text).into_iter().next().map_or(Ok(()), Err)
    }

    /// Runs `use "file"`. Unless that file and all that it uses can be read, nothing is defined.
    pub(super) fn import_file(&mut self, name: &Name, source: &Arc<Source>) -> Result<()> {
        let Some(directory) = &self.settings.directory else {
            return Err(Error::new(name.span, "this session reads no files")
                .with_help("give its settings a `directory` to look in"));
        };
        let file = ClaimFile::used_by(name, source, directory, self.settings.reader())?;
        for (_, text) in &file.used {
            self.used_files = xxh3_64_with_seed(text.as_bytes(), self.used_files);
        }
        let givens = Vec::from_iter(file.in_force(file.givens.len()));
        for given in &givens {
            self.withdraw_functions(&given.definitions);
        }
        for given in givens {
            match &given.paper {
                Some(paper) => self.import(paper).map_err(|error| error.within(&given.source))?,
                None => self.environment.scope.define(given.definitions.clone(), &given.source),
            }
        }
        self.give_warnings();
        Ok(())
    }
}
