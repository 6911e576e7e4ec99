//! Statements: definitions, claims and bare expressions.

use super::binders::distinct;
use super::{Parser, Result, name_of};
use crate::lexer::{Bracket, Kind};
use crate::source::{BOM, lines};
use crate::{Error, Name, Pattern, Statement, StatementKind};

impl Parser<'_> {
    /// The one statement in the text, unless it is blank.
    pub fn statement(mut self) -> Result<Option<Statement>> {
        let start = self.start();
        let doc = self.doc();
        let kind = match self.next.kind {
            Kind::End => return Ok(None),
            Kind::Let => self.definition()?,
            Kind::Claim { conjecture } => self.claim(conjecture)?,
            Kind::Name if self.next.text == "use" && self.second().kind == Kind::Name => {
                self.import()
            }
            _ => {
                let root = self.expression()?;
                StatementKind::Expression(self.take_tree(root)?)
            }
        };
        self.expect_end()?;
        Ok(Some(Statement { kind, span: self.since(start), doc }))
    }

    /// The `///` lines just above the first token.
    fn doc(&self) -> String {
        let from = self.previous.span.end;
        let mut above = lines(&self.text[from..self.start()]).peekable();
        if from > 0 {
            // What is left of the previous statement's line.
            above.next();
        }
        let mut doc = Vec::new();
        // The last piece is the start of the token's own line.
        while let Some(line) = above.next()
            && above.peek().is_some()
        {
            match line.trim_start_matches(BOM).trim().strip_prefix("///") {
                Some(text) => doc.push(text.strip_prefix(' ').unwrap_or(text)),
                None => doc.clear(),
            }
        }
        doc.join("\n")
    }

    fn definition(&mut self) -> Result<StatementKind> {
        let start = self.advance().span.start;
        let name = self.new_name("let f(n) = G")?;
        let is_clause = self.at(Kind::Open(Bracket::Round));
        let parameters = if is_clause { self.parameters()? } else { Vec::new() };
        let value = self.bound_value()?;
        if !self.at(Kind::Comma) && !self.at(Kind::In) {
            return Ok(StatementKind::Let { name, parameters, body: self.take_tree(value)? });
        }
        if is_clause {
            return Err(Error::new(self.next.span, "a function is defined by its own statement")
                .with_help("end the definition with `;`, as in `let f(n) = G; f(1)`"));
        }
        let root = self.rest_of_let(start, (name, value))?;
        Ok(StatementKind::Expression(self.take_tree(root)?))
    }

    fn parameters(&mut self) -> Result<Vec<Pattern>> {
        let opened = self.open(Bracket::Round);
        let mut patterns = Vec::new();
        loop {
            let alone = matches!(self.second().kind, Kind::Comma | Kind::Close(_));
            patterns.push(if alone && self.at(Kind::Name) {
                Pattern::Variable(name_of(self.advance()))
            } else {
                let root = self.expression()?;
                Pattern::Value(self.take_tree(root)?)
            });
            if !self.eat(Kind::Comma) || self.at_closer(Bracket::Round) {
                break;
            }
        }
        self.close(opened)?;
        distinct(patterns.iter().filter_map(|pattern| match pattern {
            Pattern::Variable(name) => Some(name),
            Pattern::Value(_) => None,
        }))?;
        Ok(patterns)
    }

    /// A paper's id may hold hyphens, so it is all the tokens that touch.
    fn import(&mut self) -> StatementKind {
        self.advance();
        let start = self.advance().span.start;
        while self.touching(Kind::Minus) || self.touching(Kind::Name) {
            self.advance();
        }
        let span = self.since(start);
        StatementKind::Use(Name { text: self.text[span.range()].to_owned(), span })
    }

    fn claim(&mut self, conjecture: bool) -> Result<StatementKind> {
        let word = self.advance().text;
        let shape = format!("{word} name: P` or `{word} \"lemma-3.1\": P");
        // A claim's name is never an operand, so even a reserved word will do.
        let is_word =
            self.next.text.starts_with(char::is_alphabetic) && self.second().kind == Kind::Colon;
        if !is_word && !self.at(Kind::Name) && !self.at(Kind::Text) {
            return Err(self.expected("a name", &shape));
        }
        let name = name_of(self.advance());
        self.expect(Kind::Colon, "`:`", &shape)?;
        let root = self.expression()?;
        Ok(StatementKind::Claim { name, conjecture, body: self.take_tree(root)? })
    }
}
