//! Bringing definitions into a session, listing them, and taking them back.

use cgt_syntax::{Clause, Name, StatementKind};

use super::Session;
use crate::error::{Error, Result};

/// The definitions that `use` brings in under one name.
pub(crate) struct Exports {
    pub(crate) name: &'static str,
    pub(crate) text: String,
}

impl Session {
    /// Reads the definitions in the text and passes over its other statements. Gives its mistakes.
    pub fn define(&mut self, text: &str) -> Vec<Error> {
        self.each_question(text, |_, _| Ok(())).filter_map(Result::err).collect()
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
            if let StatementKind::Let { name, parameters, .. } = statement.kind {
                self.environment.scope.withdraw(&name.text, |n| n > 0 && n == parameters.len());
            }
        }
    }

    /// The `let`s in force, each with the name that it defines.
    #[doc(hidden)]
    pub fn clauses(&self) -> impl Iterator<Item = (&str, String)> {
        self.written_clauses().map(|clause| {
            (
                &*clause.name.text,
                format!("let {} = {}", clause.head(), clause.written(&clause.body)),
            )
        })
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
                false => format!("write {}", uses.join(" or ")),
            };
            let message = format!("there are no definitions from `{}`", name.text);
            return Err(Error::new(name.span, message).with_help(remedy));
        };
        self.make_way_for(&exports.text);
        self.define(&exports.text).into_iter().next().map_or(Ok(()), Err)
    }
}
