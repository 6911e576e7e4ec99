//! The entries of a paper: claims, errata, and those with nothing to run.
//!
//! Only `claim` and `conjecture` are reserved. The other words begin an entry only before a name,
//! where no name could stand.

use super::{Parser, Result, name_of};
use crate::lexer::{Bracket, Kind};
use crate::tree::Hint;
use crate::{Attributes, Cause, Claim, ClaimKind, Error, ExprId, Name, Tree};

impl Parser<'_> {
    pub(super) fn at_claim(&self) -> bool {
        let has_name = matches!(self.second().kind, Kind::Name | Kind::Text);
        match self.next.kind {
            Kind::Claim { .. } | Kind::Attribute => true,
            Kind::Name if matches!(self.next.text, "cited" | "open" | "erratum") && has_name => {
                true
            }
            _ => self.at_cause(),
        }
    }

    /// Whether `erratum(CAUSE) ID` comes next.
    fn at_cause(&self) -> bool {
        if !self.at(Kind::Name) || self.next.text != "erratum" {
            return false;
        }
        let mut ahead = self.lexer;
        let [open, _, mut close] = [(); 3].map(|()| ahead.token());
        if close.kind == Kind::Name {
            // A cause may be two words.
            close = ahead.token();
        }
        let (name, colon) = (ahead.token(), ahead.token());
        (open.kind, close.kind) == (Kind::Open(Bracket::Round), Kind::Close(Bracket::Round))
            && !name.touches
            && (name.kind == Kind::Text || name.text.starts_with(char::is_alphabetic))
            && colon.kind == Kind::Colon
    }

    /// Whether `corrected:` comes next.
    pub fn at_correction(&self) -> bool {
        self.at(Kind::Name) && self.next.text == "corrected" && self.second().kind == Kind::Colon
    }

    /// Whether the statement is an erratum that stops short of its correction.
    pub fn lacks_correction(mut self) -> bool {
        while self.eat(Kind::Attribute) {}
        let is_erratum = self.at_cause();
        while is_erratum && !self.at(Kind::End) && !self.at_correction() {
            self.advance();
        }
        is_erratum && self.at(Kind::End)
    }

    /// An entry. Any `///` lines inside it are added to those above it.
    pub(super) fn claim(&mut self, doc: &mut String) -> Result<Claim> {
        let mut attributes = Attributes::default();
        while self.at(Kind::Attribute) {
            let token = self.advance();
            attributes.read(token.text, token.span)?;
            self.add_doc(doc);
        }
        if !self.at_claim() {
            return Err(Error::new(self.previous.span, "only a claim can have an attribute")
                .with_help("write `claim name: P` after it"));
        }
        let word = self.advance().text;
        let cause = if word == "erratum" { Some(self.cause()?) } else { None };
        let opening = if cause.is_some() { "erratum(misprint)" } else { word };
        let shape = format!("{opening} name: P` or `{opening} \"lemma-3.1\": P");
        let name = self.claim_name(&shape)?;
        let kind = match (word, cause) {
            (_, Some(cause)) => {
                let written = self.claimed(&shape)?;
                self.eat(Kind::Semicolon);
                self.add_doc(doc);
                if !self.at_correction() {
                    self.expect_end()?;
                    return Err(Error::new(name.span, "this erratum has no correction")
                        .with_help("follow it with `corrected: Q`"));
                }
                self.advance();
                ClaimKind::Erratum(cause, written, self.claimed("corrected: Q")?)
            }
            ("cited" | "open", _) if self.at(Kind::Colon) => {
                return Err(Error::new(
                    self.next.span,
                    format!("an entry that is `{word}` has no statement"),
                )
                .with_help("to check one, write `claim` or `conjecture`"));
            }
            ("cited" | "open", _) if doc.is_empty() => {
                return Err(Error::new(name.span, "nothing here can be run")
                    .with_help("say why in a `///` comment above it"));
            }
            ("cited", _) => ClaimKind::Cited,
            ("open", _) => ClaimKind::Open,
            ("conjecture", _) => ClaimKind::Conjecture(self.claimed(&shape)?),
            _ => ClaimKind::Claim(self.claimed(&shape)?),
        };
        Ok(Claim { name, attributes, kind })
    }

    fn add_doc(&self, doc: &mut String) {
        let more = self.doc();
        if !doc.is_empty() && !more.is_empty() {
            doc.push('\n');
        }
        doc.push_str(&more);
    }

    /// The parentheses after `erratum`, which has just been taken.
    fn cause(&mut self) -> Result<Cause> {
        let start = self.previous.span.start;
        let mut words = Vec::new();
        if self.eat(Kind::Open(Bracket::Round)) {
            while !self.eat(Kind::Close(Bracket::Round)) && !self.at(Kind::End) {
                words.push(self.advance().text);
            }
        }
        Cause::read(&words.join(" "), self.since(start))
    }

    fn claim_name(&mut self, shape: &str) -> Result<Name> {
        // A claim's name is never an operand, so even a reserved word will do.
        let is_word =
            self.next.text.starts_with(char::is_alphabetic) && self.second().kind == Kind::Colon;
        if !is_word && !self.at(Kind::Name) && !self.at(Kind::Text) {
            return Err(self.expected("a name", shape));
        }
        Ok(name_of(self.advance()))
    }

    /// `: P`.
    fn claimed(&mut self, shape: &str) -> Result<Tree> {
        self.expect(Kind::Colon, "`:`", shape)?;
        let root = self.expression()?;
        self.with_hints(root)
    }

    /// The statement that has just been read, and each `by HINT` after it.
    pub(super) fn with_hints(&mut self, root: ExprId) -> Result<Tree> {
        let (mut tree, start) = (self.take_tree(root)?, self.previous.span.end);
        while self.at_hint() {
            self.advance();
            let next = self.second();
            let is_alone = next.kind == Kind::End
                || next.kind == Kind::Semicolon
                || ["by", "corrected"].contains(&next.text);
            let is_id = self.next.text.starts_with(char::is_alphabetic) || self.at(Kind::Text);
            let hint = if is_alone && is_id {
                Hint::Citation(name_of(self.advance()))
            } else {
                let root = self.expression()?;
                Hint::Lemma(self.take_tree(root)?)
            };
            tree.hints.push(hint);
            tree.hint_span = self.since(start);
        }
        Ok(tree)
    }

    /// Whether `by` comes next, with something after it.
    fn at_hint(&self) -> bool {
        self.at(Kind::Name) && self.next.text == "by" && self.second().kind != Kind::End
    }

    /// Whether a hint comes next that cannot be read as a statement about something called `by`.
    pub fn at_line_of_hint(&self) -> bool {
        let second = self.second();
        self.at_hint()
            && !second.starts_line
            && matches!(second.kind, Kind::Name | Kind::Text | Kind::Quantifier(_))
    }
}
