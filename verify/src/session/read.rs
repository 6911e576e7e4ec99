//! Reading a text one statement at a time, and elaborating each.

use std::collections::BTreeSet;
use std::sync::Arc;

use cgt_syntax::program::Program;
use cgt_syntax::{
    Claim, ClaimKind, Diagnostic, Elaborated, Name, Sort, Source, Span, Statement, StatementKind,
    Statements, Tree, bad_citation, is_cited_as, lost_continuation,
};

use super::{Asked, Question, Session};
use crate::error::{Error, Result, Warning};
use crate::prove::Theorem;
use crate::report::{Report, Verdict};

/// A place in a text.
#[derive(Default)]
struct Reader {
    source: Arc<Source>,
    statements: Statements,
    /// What the ids of its claims begin with.
    prefix: String,
    /// The correction of the erratum that was read last.
    correction: Option<Question>,
    /// The statement that was read last, if it was a definition.
    definition_above: Option<Span>,
}

impl Session {
    /// Obeys the text's definitions as it comes to them, and gives `answer` each other statement.
    pub(crate) fn each_asked<T, F: FnMut(&mut Session, Asked) -> Result<T>>(
        &mut self,
        text: &str,
        mut answer: F,
    ) -> impl Iterator<Item = Result<T>> + use<'_, T, F> {
        let mut reader = Reader { source: Arc::new(text.into()), ..Reader::default() };
        std::iter::from_fn(move || {
            let asked = self.next_asked(&mut reader).transpose()?;
            let answer = asked.and_then(|asked| answer(self, asked));
            Some(answer.map_err(|error| error.within(&reader.source)))
        })
    }

    /// Gives `answer` each question in the text, and passes over the entries that have nothing to run.
    pub(crate) fn each_question<T, F: FnMut(&mut Session, &Question) -> Result<T>>(
        &mut self,
        text: &str,
        mut answer: F,
    ) -> impl Iterator<Item = Result<T>> + use<'_, T, F> {
        let each = self.each_asked(text, move |session, asked| match asked {
            Asked::Question(question) => answer(session, &question).map(Some),
            Asked::Unrunnable(_) => Ok(None),
        });
        each.filter_map(Result::transpose)
    }

    fn next_asked(&mut self, reader: &mut Reader) -> Result<Option<Asked>> {
        let mut asked = self.next_entry(reader)?;
        if let Some(Asked::Question(question)) = &mut asked {
            self.find_citations(question, &reader.prefix)?;
            if question.name.is_some() && !question.erratum {
                self.claims.push(question.clone());
            }
        }
        Ok(asked)
    }

    fn find_citations(&self, question: &mut Question, prefix: &str) -> Result<()> {
        for name in question.tree.citations() {
            let latest = |name: &str| {
                let is_it = |id: &String| is_cited_as(id, name);
                self.claims.iter().rposition(|claim| claim.name.as_ref().is_some_and(is_it))
            };
            let place = latest(&format!("{prefix}{}", name.text)).or_else(|| latest(&name.text));
            question.cites.push(place.ok_or_else(|| bad_citation(name, question.name.as_deref()))?);
        }
        Ok(())
    }

    /// The claims that a question cites, at first or second hand, and then the question itself.
    pub(super) fn theorems(
        &mut self,
        question: &Question,
        statement: &Arc<Program>,
    ) -> Result<Vec<Theorem<Arc<Program>>>> {
        let (mut places, mut waiting) = (BTreeSet::new(), question.cites.clone());
        while let Some(place) = waiting.pop() {
            if places.insert(place) {
                waiting.extend(&self.claims[place].cites);
            }
        }
        let cited = Vec::from_iter(places.iter().map(|&place| self.claims[place].clone()));
        let mut theorems = Vec::new();
        for one in cited.iter().chain([question]) {
            let mut program = |tree: &Tree| {
                let part = Question::new(tree.clone(), &one.source);
                self.elaborate(&part, &[], Sort::TRUTH).map(|elaborated| elaborated.program)
            };
            theorems.push(Theorem {
                id: one.name.clone().unwrap_or_default(),
                statement: if std::ptr::eq(one, question) {
                    statement.clone()
                } else {
                    program(&one.tree)?
                },
                lemmas: one.tree.lemmas().map(program).collect::<Result<_>>()?,
                cites: one.cites.iter().map(|place| places.range(..place).count()).collect(),
            });
        }
        Ok(theorems)
    }

    fn next_entry(&mut self, reader: &mut Reader) -> Result<Option<Asked>> {
        if let Some(correction) = reader.correction.take() {
            return Ok(Some(Asked::Question(correction)));
        }
        while let Some(piece) = reader.statements.next(&reader.source) {
            let Some(Statement { kind, doc: note, span }) = self.parse(&reader.source, piece?)?
            else {
                continue;
            };
            let definition_above = reader.definition_above.take();
            match kind {
                StatementKind::Define(definitions) => {
                    reader.definition_above = Some(span);
                    self.environment.scope.define(definitions, &reader.source);
                    self.give_warnings();
                }
                StatementKind::Use(paper) => self.import(&paper)?,
                StatementKind::UseFile(name) => self.import_file(&name, &reader.source)?,
                StatementKind::Prefix(prefix) => reader.prefix = prefix.text + "/",
                StatementKind::Claim(claim) => return Ok(Some(reader.claim(*claim, note))),
                StatementKind::Expression(tree) => {
                    return Ok(Some(Asked::Question(Question {
                        note,
                        lost_continuation: definition_above
                            .and_then(|above| lost_continuation(&reader.source, above, span)),
                        ..Question::new(tree, &reader.source)
                    })));
                }
            }
        }
        Ok(None)
    }

    fn parse(&self, source: &Source, piece: Span) -> Result<Option<Statement>> {
        let parse = || cgt_syntax::parse_statement(source, piece, cgt::budget::reserve);
        match self.settings.budget.run(parse) {
            Ok(parsed) => Ok(parsed?),
            Err(why) => {
                let start = piece.end - source[piece.range()].trim_start().len();
                Err(Error::out_of_budget(Span { start, ..piece }, why, None))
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
        if let (Some(error), Some(listener)) = (&question.lost_continuation, &mut self.listener) {
            let (error, source) = (error.clone(), question.source.clone());
            listener(Warning::new(&Diagnostic { error, source }));
        }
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

impl Reader {
    fn claim(&mut self, Claim { name, attributes, kind }: Claim, note: String) -> Asked {
        let id = format!("{}{}", self.prefix, name.text);
        let question = |tree, id| Question {
            name: Some(id),
            attributes: attributes.clone(),
            note: note.clone(),
            ..Question::new(tree, &self.source)
        };
        let unrunnable = |verdict, id| {
            Asked::Unrunnable(Report {
                name: Some(id),
                ..Report::new(String::new(), verdict, Some(note.clone()))
            })
        };
        match kind {
            ClaimKind::Claim(tree) => Asked::Question(question(tree, id)),
            ClaimKind::Conjecture(tree) => {
                Asked::Question(Question { conjecture: true, ..question(tree, id) })
            }
            ClaimKind::Erratum(_, written, corrected) => {
                self.correction = Some(question(corrected, format!("{id}/corrected")));
                Asked::Question(Question { erratum: true, ..question(written, id) })
            }
            ClaimKind::Cited => unrunnable(Verdict::Cited, id),
            ClaimKind::Open => unrunnable(Verdict::Open, id),
        }
    }
}
