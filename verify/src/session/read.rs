//! Reading a text one statement at a time, and elaborating each.

use std::sync::Arc;

use cgt_syntax::{Elaborated, Name, Sort, Source, Span, Statement, StatementKind, Statements};

use super::{Question, Session};
use crate::error::{Error, Result, Warning};

impl Session {
    /// Obeys the text's definitions as it comes to them, and gives `answer` each other statement.
    pub(crate) fn each_question<T, F: FnMut(&mut Session, &Question) -> Result<T>>(
        &mut self,
        text: &str,
        mut answer: F,
    ) -> impl Iterator<Item = Result<T>> + use<'_, T, F> {
        let (source, mut statements) = (Arc::new(Source::from(text)), Statements::default());
        std::iter::from_fn(move || {
            let question = self.next_question(&source, &mut statements).transpose()?;
            let answer = question.and_then(|question| answer(self, &question));
            Some(answer.map_err(|error| error.within(&source)))
        })
    }

    fn next_question(
        &mut self,
        source: &Arc<Source>,
        statements: &mut Statements,
    ) -> Result<Option<Question>> {
        while let Some(piece) = statements.next(source) {
            let Some(Statement { kind, doc: note, .. }) = self.parse(source, piece?)? else {
                continue;
            };
            let (tree, name, conjecture) = match kind {
                StatementKind::Let { name, parameters, body } => {
                    self.environment.scope.define(name, parameters, body, source);
                    self.give_warnings();
                    continue;
                }
                StatementKind::Use(paper) => {
                    self.import(&paper)?;
                    continue;
                }
                StatementKind::Claim { name, conjecture, body } => {
                    (body, Some(name.text), conjecture)
                }
                StatementKind::Expression(tree) => (tree, None, false),
            };
            return Ok(Some(Question { tree, source: source.clone(), name, conjecture, note }));
        }
        Ok(None)
    }

    fn parse(&self, source: &Source, piece: Span) -> Result<Option<Statement>> {
        let parse = || cgt_syntax::parse_statement(source, piece, cgt::budget::reserve);
        match self.settings.budget.run(parse) {
            Ok(parsed) => Ok(parsed?),
            Err(why) => {
                let start = piece.end - source[piece.range()].trim_start().len();
                Err(Error::out_of_budget(Span { start, ..piece }, why))
            }
        }
    }

    /// Checks an expression in these variables, and the definitions that it can reach.
    pub(crate) fn elaborate(
        &mut self,
        question: &Question,
        variables: &[Name],
        expected: Sort,
    ) -> Result<Elaborated> {
        let (Question { tree, source, .. }, scope) = (question, &mut self.environment.scope);
        let result =
            self.settings.budget.run(|| scope.elaborate(tree, source, variables, expected));
        self.give_warnings();
        Ok(result.map_err(|why| question.stopped(why))??)
    }

    pub(super) fn give_warnings(&mut self) {
        for warning in self.environment.scope.take_warnings() {
            if let Some(listener) = &mut self.listener {
                listener(Warning::new(&warning));
            }
        }
    }
}
