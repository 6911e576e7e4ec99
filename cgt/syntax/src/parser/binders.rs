//! The forms that start with a word: `let`, `if`, quantifiers and comprehensions.

use super::operators::Level;
use super::{Parser, Result, Terminators, name_of};
use crate::error::brief;
use crate::lexer::{Bracket, Kind, Lexer};
use crate::pattern::distinct;
use crate::{Binder, Error, Expr, ExprId, Item, Name, Quantifier, Target};

impl Parser<'_> {
    pub(super) fn conditional(&mut self) -> Result {
        const SHAPE: &str = "if P then A else B";
        let start = self.advance().span.start;
        let condition = self.enclosed()?;
        self.expect(Kind::Then, "`then`", SHAPE)?;
        let yes = self.enclosed()?;
        self.expect(Kind::Else, "`else`", SHAPE)?;
        let no = self.expression()?;
        self.node(start, Expr::If(condition, yes, no))
    }

    /// An expression that a word will end, as surely as a bracket would.
    fn enclosed(&mut self) -> Result {
        self.with_terminators(Terminators::default(), Self::expression)
    }

    pub(super) fn let_in(&mut self) -> Result {
        let start = self.advance().span.start;
        let target = self.target("let a = G in K")?;
        let value = self.bound_value()?;
        self.rest_of_let(start, (target, value))
    }

    /// `= G`.
    pub(super) fn bound_value(&mut self) -> Result {
        self.expect(Kind::Equals, "`=`", "let a = G")?;
        self.enclosed()
    }

    pub(super) fn rest_of_let(&mut self, start: usize, first: (Target, ExprId)) -> Result {
        const SHAPE: &str = "let a = G, b = H in K";
        let mut bindings = vec![first];
        while self.eat(Kind::Comma) {
            bindings.push((self.target(SHAPE)?, self.bound_value()?));
        }
        for (target, _) in &bindings {
            distinct(&target.names_among(&self.nodes))?;
        }
        self.expect(Kind::In, "`in`", SHAPE)?;
        let body = self.expression()?;
        self.node(start, Expr::Let(bindings, body))
    }

    pub(super) fn quantified(&mut self, quantifier: Quantifier) -> Result {
        let start = self.advance().span.start;
        let shape = match quantifier {
            Quantifier::Forall => "forall g in day(2): P",
            Quantifier::Exists => "exists g in day(2): P",
            Quantifier::Count => "count g in day(2): P",
        };
        let binders = self
            .with_terminators(Terminators { colon: true, ..self.terminators }, |p| {
                p.binders(shape)
            })?;
        self.distinct_variables(&binders)?;
        // In another quantifier's domain, the colon is that quantifier's.
        let has_body =
            quantifier != Quantifier::Count || self.at(Kind::Colon) && !self.terminators.colon;
        let body = if has_body {
            self.expect(Kind::Colon, "`:`", shape)?;
            Some(self.expression()?)
        } else {
            None
        };
        self.node(start, Expr::Quantified(quantifier, binders, body))
    }

    /// `for i in A, j in B if P` after the option that it repeats, or `if P` alone.
    pub(super) fn comprehension(&mut self, body: ExprId) -> Result<Item> {
        let mut binders = Vec::new();
        while self.eat(Kind::For) {
            binders.extend(self.binders("f(i) for i in 1..=n")?);
        }
        self.distinct_variables(&binders)?;
        let condition = if self.eat(Kind::If) { Some(self.expression()?) } else { None };
        let remedy = match self.next.kind {
            Kind::Else => "write `if P then A else B`",
            Kind::For => "put the condition last, as in `f(i) for i in 1..=n if P`",
            _ => return Ok(Item::Comprehension { body, binders, condition }),
        };
        let message = format!("`{}` cannot follow the condition of an entry", self.next.text);
        Err(Error::new(self.next.span, message).with_help(remedy))
    }

    fn distinct_variables(&self, binders: &[Binder]) -> Result<()> {
        let targets = binders.iter().flat_map(|binder| &binder.targets);
        distinct(&Vec::from_iter(targets.flat_map(|target| target.names_among(&self.nodes))))
    }

    fn binders(&mut self, shape: &str) -> Result<Vec<Binder>> {
        let mut binders = Vec::new();
        loop {
            let mut targets = vec![self.target(shape)?];
            while self.eat(Kind::Comma) {
                targets.push(self.target(shape)?);
            }
            self.expect(Kind::In, "`in`", shape)?;
            let domain = self.at_level(Level::Range)?;
            let upto = if self.eat(Kind::Upto) { Some(self.at_level(Level::Sum)?) } else { None };
            binders.push(Binder { targets, domain, upto });
            if !self.at_another_binder() {
                return Ok(binders);
            }
            self.advance();
        }
    }

    /// Whether `, g, h in` comes next, and not a further option or argument.
    fn at_another_binder(&mut self) -> bool {
        if self.start() < self.no_binder_before {
            return false;
        }
        let (mut ahead, mut separator) = (self.lexer, self.next);
        while separator.kind == Kind::Comma {
            let word = ahead.token();
            // A reserved word counts, so that it is refused by name.
            let is_word = word.text.starts_with(|c: char| c.is_alphabetic() || c == '_');
            let opens = matches!(word.kind, Kind::Open(Bracket::Round | Bracket::Square));
            if !(is_word || opens && skip_pattern(&mut ahead)) {
                break;
            }
            separator = ahead.token();
            if separator.kind == Kind::In {
                return true;
            }
        }
        self.no_binder_before = separator.span.start;
        false
    }

    /// Takes a name that is about to be bound.
    pub(super) fn new_name(&mut self, shape: &str) -> Result<Name> {
        let word = brief(self.next.text);
        let message = match self.next.kind {
            Kind::Name if !self.labels.contains(self.next.text) => {
                return Ok(name_of(self.advance()));
            }
            Kind::Name => format!("`{word}` is already the label of an enclosing game"),
            Kind::Arrows { down: true, drawn: false, .. } => {
                format!("`{word}` means down, so it is not a name")
            }
            Kind::In | Kind::Text | Kind::UnclosedText | Kind::Unknown => {
                return Err(self.expected("a name", shape));
            }
            _ if word.starts_with(char::is_alphabetic) => {
                format!("`{word}` is a word of the notation, so it is not a name")
            }
            _ => return Err(self.expected("a name", shape)),
        };
        Err(Error::new(self.next.span, message).with_help("choose another name"))
    }
}

/// Passes over the rest of a pattern whose first bracket is open, and says whether it can be one.
/// A pattern has no `for`, and to stop there keeps nested comprehensions linear to read.
fn skip_pattern(lexer: &mut Lexer) -> bool {
    let mut depth = 1;
    while depth > 0 {
        match lexer.token().kind {
            Kind::Open(_) => depth += 1,
            Kind::Close(_) => depth -= 1,
            Kind::For | Kind::Quantifier(_) | Kind::End => return false,
            _ => {}
        }
    }
    true
}
