//! Statements: definitions, claims and bare expressions.

use super::{Parser, Result, name_of};
use crate::lexer::{Bracket, Kind};
use crate::pattern::distinct;
use crate::source::{BOM, lines};
use crate::{
    Definition, Error, Expr, ExprId, Keyword, Name, Pattern, Span, Statement, StatementKind,
    Target, Tree,
};

impl Parser<'_> {
    /// The one statement in the text, unless it is blank.
    pub fn statement(self) -> Result<Option<Statement>> {
        self.read_all(Parser::braced_statement)
    }

    /// The same, if no game in it lacks its outer braces.
    pub fn braced_statement(mut self) -> Result<Option<Statement>> {
        let start = self.start();
        let mut doc = self.doc();
        let kind = match self.next.kind {
            Kind::End => return Ok(None),
            Kind::Let => self.definition(Keyword::Let)?,
            Kind::Name if let Some(keyword) = self.keyword() => self.definition(keyword)?,
            _ if self.at_claim() => StatementKind::Claim(self.claim(&mut doc)?.into()),
            Kind::Name if self.next.text == "use" && self.second().kind == Kind::Text => {
                StatementKind::UseFile(self.quoted_name())
            }
            Kind::Name if self.next.text == "prefix" && self.second().kind == Kind::Text => {
                StatementKind::Prefix(self.quoted_name())
            }
            Kind::Name if self.next.text == "use" && self.second().kind == Kind::Name => {
                self.import()
            }
            _ => {
                let root = self.expression()?;
                StatementKind::Expression(self.with_hints(root)?)
            }
        };
        self.expect_end()?;
        Ok(Some(Statement { kind, span: self.since(start), doc }))
    }

    /// The `///` lines just above the first token.
    pub(super) fn doc(&self) -> String {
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

    /// `ruleset` and its kin are keywords only before a name, where no name could stand.
    fn keyword(&self) -> Option<Keyword> {
        let keyword = Keyword::of_word(self.next.text)?;
        let mut ahead = self.lexer;
        let (name, after) = (ahead.token(), ahead.token());
        // A reserved word counts, so that it is refused by name.
        let is_reserved = name.kind.starts_value()
            && name.text.starts_with(char::is_alphabetic)
            && after.kind == Kind::Open(Bracket::Round);
        (name.kind == Kind::Name || is_reserved).then_some(keyword)
    }

    fn definition(&mut self, keyword: Keyword) -> Result<StatementKind> {
        let start = self.advance().span.start;
        let target = self.target(&format!("{} f(n) = G", keyword.word()))?;
        let is_clause = self.at(Kind::Open(Bracket::Round)) && target.pattern().is_none();
        let parameters = if is_clause { self.parameters()? } else { Vec::new() };
        let value = self.bound_value()?;
        if self.at(Kind::Comma) || self.at(Kind::In) {
            if is_clause || keyword != Keyword::Let {
                return Err(Error::new(
                    self.next.span,
                    "a function is defined by its own statement",
                )
                .with_help("end the definition with `;`, as in `let f(n) = G; f(1)`"));
            }
            let root = self.rest_of_let(start, (target, value))?;
            return Ok(StatementKind::Expression(self.with_hints(root)?));
        }
        let (span, body) = (self.since(start), self.take_tree(value)?);
        Ok(StatementKind::Define(match target {
            Target::Name(name) => vec![Definition { keyword, name, parameters, body, span }],
            Target::Pattern(_) => definitions_by_pattern(&target, &body, span)?,
        }))
    }

    fn parameters(&mut self) -> Result<Vec<Pattern>> {
        let opened = self.open(Bracket::Round);
        let (mut patterns, mut names) = (Vec::new(), Vec::new());
        loop {
            let alone = matches!(self.second().kind, Kind::Comma | Kind::Close(_));
            patterns.push(if alone && self.at(Kind::Name) {
                names.push(name_of(self.next));
                Pattern::Variable(name_of(self.advance()))
            } else {
                let root = self.pattern(Self::expression)?;
                Pattern::Value(self.take_tree(root)?)
            });
            if !self.eat(Kind::Comma) || self.at_closer(Bracket::Round) {
                break;
            }
        }
        self.close(opened)?;
        distinct(&names)?;
        Ok(patterns)
    }

    /// The text after a word.
    fn quoted_name(&mut self) -> Name {
        self.advance();
        let token = self.advance();
        Name { text: token.text.into(), span: token.span }
    }

    /// A paper's id may hold hyphens, so it is all the tokens that touch.
    fn import(&mut self) -> StatementKind {
        self.advance();
        let start = self.advance().span.start;
        while [Kind::Minus, Kind::Name, Kind::Dot, Kind::Slash]
            .into_iter()
            .any(|kind| self.touching(kind))
        {
            self.advance();
        }
        let span = self.since(start);
        StatementKind::Use(Name { text: self.text[span.range()].to_owned(), span })
    }
}

/// `let (a, b) = T` defines `a` as `let (a, b) = T in a`, and `b` likewise. The tree is that of `T`.
fn definitions_by_pattern(target: &Target, tree: &Tree, span: Span) -> Result<Vec<Definition>> {
    /// Each variable has its own copy of the tree.
    const MOST_VARIABLES: usize = 100;

    let mut names = target.names(tree);
    distinct(&names)?;
    names.retain(|name| name.text != "_");
    if !(1..=MOST_VARIABLES).contains(&names.len()) {
        let message = format!("this pattern has {} names to define", names.len());
        return Err(
            Error::new(span, message).with_help(format!("give it from 1 to {MOST_VARIABLES}"))
        );
    }
    let definition = |name: Name| {
        let mut nodes = tree.nodes.clone();
        let variable = ExprId(nodes.len() as u32);
        nodes.push((Expr::Name(name.text.clone()), name.span));
        nodes.push((Expr::Let(vec![(target.clone(), tree.root)], variable), span));
        let body = Tree {
            nodes,
            root: ExprId(variable.0 + 1),
            hints: Vec::new(),
            hint_span: Span::default(),
        };
        Definition { keyword: Keyword::Let, name, parameters: Vec::new(), body, span }
    };
    Ok(names.into_iter().map(definition).collect())
}
