//! Tokens to trees, by recursive descent. This file holds the parser's state and its basic steps; each
//! of the others reads one part of the grammar.

mod binders;
mod braces;
mod checks;
mod claims;
mod data;
mod labels;
mod mistakes;
mod numbers;
mod operators;
mod parts;
mod shorthands;
mod statement;
mod subscripts;
mod unbraced;

use std::collections::HashSet;

use crate::error::brief;
use crate::lexer::{Bracket, Kind, Lexer, Token};
use crate::{Error, Expr, ExprId, Name, Relation, Span, Tree};
use labels::Labels;

type Result<T = ExprId> = std::result::Result<T, Error>;

pub(crate) struct Parser<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    /// The first token not yet taken.
    next: Token<'a>,
    /// The last token taken.
    previous: Token<'a>,
    nodes: Vec<(Expr, Span)>,
    terminators: Terminators,
    depth: usize,
    labels: Labels<'a>,
    /// How far a search for another binder has already failed, so that none is repeated.
    no_binder_before: usize,
    /// Whether a LaTeX command has been seen, after which braces may be mere grouping.
    latex: bool,
    /// Whether a pattern is being read.
    in_pattern: bool,
    /// How many splices have been seen, if they are allowed.
    splices: Option<usize>,
    /// Told how many more bytes the tree will take.
    reserve: fn(usize),
    /// Where each game without braces starts, once those have been looked for.
    unbraced: HashSet<usize>,
}

/// The tokens that end the expression being read, though elsewhere they are operators.
#[derive(Clone, Copy, Default)]
struct Terminators {
    bars: bool,
    angle: bool,
    colon: bool,
}

/// A bracket that has been opened.
#[derive(Clone, Copy)]
struct Opened {
    bracket: Bracket,
    span: Span,
    outside: Terminators,
}

impl<'a> Parser<'a> {
    /// A parser for `text[start..]`.
    pub fn new(text: &'a str, start: usize) -> Parser<'a> {
        let mut lexer = Lexer::new(text, start);
        let next = lexer.token();
        Parser {
            text,
            lexer,
            next,
            previous: Token { kind: Kind::End, span: Span { start, end: start }, ..next },
            nodes: Vec::new(),
            terminators: Terminators::default(),
            depth: 0,
            labels: Labels::default(),
            no_binder_before: 0,
            latex: false,
            in_pattern: false,
            splices: None,
            reserve: |_| (),
            unbraced: HashSet::new(),
        }
    }

    pub fn with_splices(self) -> Parser<'a> {
        Parser { splices: Some(0), ..self }
    }

    pub fn reserving(self, reserve: fn(usize)) -> Parser<'a> {
        Parser { reserve, ..self }
    }

    /// The one expression that the text is.
    pub fn whole_expression(self) -> Result<Tree> {
        self.read_all(|mut parser| {
            let root = parser.expression()?;
            parser.expect_end()?;
            parser.take_tree(root)
        })
    }

    /// Reads the text with `read`. If that fails, it may hold games without braces, and is read again.
    fn read_all<T>(self, read: fn(Parser<'a>) -> Result<T>) -> Result<T> {
        let Parser { text, splices, reserve, .. } = self;
        let start = self.previous.span.end;
        read(self).or_else(|error| {
            let unbraced = unbraced::starts(text, start);
            if unbraced.is_empty() {
                return Err(error);
            }
            read(Parser { splices, reserve, unbraced, ..Parser::new(text, start) })
        })
    }

    fn take_tree(&mut self, root: ExprId) -> Result<Tree> {
        let mut tree = Tree {
            nodes: std::mem::take(&mut self.nodes),
            root,
            hints: Vec::new(),
            hint_span: Span::default(),
        };
        std::mem::take(&mut self.labels).resolve(&mut tree)?;
        Ok(tree)
    }

    fn advance(&mut self) -> Token<'a> {
        let written = &self.text[self.next.span.range()];
        self.latex |= written.starts_with('\\') || written.starts_with("{\\");
        self.previous = std::mem::replace(&mut self.next, self.lexer.token());
        self.previous
    }

    /// The token after the next.
    fn second(&self) -> Token<'a> {
        let mut ahead = self.lexer;
        ahead.token()
    }

    fn at(&self, kind: Kind) -> bool {
        self.next.kind == kind
    }

    fn touching(&self, kind: Kind) -> bool {
        self.next.touches && self.at(kind)
    }

    fn eat(&mut self, kind: Kind) -> bool {
        let found = self.at(kind);
        if found {
            self.advance();
        }
        found
    }

    /// Takes a token of this kind, or says that `wanted` is missing from the given shape.
    fn expect(&mut self, kind: Kind, wanted: &str, shape: &str) -> Result<Token<'a>> {
        if self.at(kind) { Ok(self.advance()) } else { Err(self.expected(wanted, shape)) }
    }

    fn expect_end(&self) -> Result<()> {
        if self.at(Kind::End) { Ok(()) } else { Err(self.left_over()) }
    }

    /// Takes an opening bracket, inside which nothing ends an expression early.
    fn open(&mut self, bracket: Bracket) -> Opened {
        let inside = Terminators { angle: bracket == Bracket::Angle, ..Terminators::default() };
        let outside = std::mem::replace(&mut self.terminators, inside);
        Opened { bracket, span: self.advance().span, outside }
    }

    fn at_closer(&self, bracket: Bracket) -> bool {
        self.at(Kind::Close(bracket))
            || bracket == Bracket::Angle
                && (self.at(Kind::Greater) || self.text[self.next.span.range()] == *">=")
    }

    fn close(&mut self, opened: Opened) -> Result<()> {
        if !self.at_closer(opened.bracket) {
            return Err(self.unclosed(opened));
        }
        if self.at(Kind::Relation(Relation::GreaterOrEqual)) {
            // In `^<2>==g`, only the first character is ours.
            self.next.span.end -= 1;
            self.lexer = Lexer::new(self.text, self.next.span.end);
        }
        self.advance();
        self.terminators = opened.outside;
        Ok(())
    }

    /// One expression in brackets.
    fn bracketed(&mut self, bracket: Bracket) -> Result {
        let opened = self.open(bracket);
        let inside = self.expression()?;
        self.close(opened)?;
        Ok(inside)
    }

    fn with_terminators<T>(
        &mut self,
        terminators: Terminators,
        read: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outside = std::mem::replace(&mut self.terminators, terminators);
        let result = read(self);
        self.terminators = outside;
        result
    }

    fn start(&self) -> usize {
        self.next.span.start
    }

    /// From `start` to the end of the last token taken.
    fn since(&self, start: usize) -> Span {
        Span { start, end: self.previous.span.end.max(start) }
    }

    /// Adds a node that runs from `start` to the last token taken.
    fn node(&mut self, start: usize, expr: Expr) -> Result {
        let span = self.since(start);
        if !self.make_room() {
            self.nodes = Vec::new();
            return Err(Error::new(span, "there is not enough memory to read this expression")
                .with_help("name its shared parts with `let`, or allow more memory"));
        }
        self.nodes.push((expr, span));
        Ok(ExprId(self.nodes.len() as u32 - 1))
    }

    /// Makes room for a node, if there is also memory for what the nodes to come will hold.
    fn make_room(&mut self) -> bool {
        /// How many nodes are added between two requests for memory.
        const BATCH: usize = 1 << 14;
        /// A tree with fewer nodes cannot exhaust the memory.
        const LARGE: usize = 1 << 16;

        let count = self.nodes.len();
        // What a node points to takes about as much again as the node.
        let bytes_a_node = 2 * size_of::<(Expr, Span)>();
        if count > 0 && count.is_multiple_of(BATCH) {
            (self.reserve)(BATCH * bytes_a_node);
        }
        if count < self.nodes.capacity() {
            return true;
        }
        let can_allocate =
            |bytes| std::hint::black_box(&mut Vec::<u8>::new()).try_reserve(bytes).is_ok();
        self.nodes.try_reserve(1).is_ok() && (count < LARGE || can_allocate(count * bytes_a_node))
    }

    /// Takes the next token, which is a node by itself.
    fn leaf(&mut self, expr: Expr) -> Result {
        let start = self.advance().span.start;
        self.node(start, expr)
    }

    fn expr(&self, id: ExprId) -> &Expr {
        &self.nodes[id.index()].0
    }

    fn span(&self, id: ExprId) -> Span {
        self.nodes[id.index()].1
    }

    /// The user's text, for a message.
    fn written(&self, span: Span) -> String {
        brief(&self.text[span.range()])
    }
}

fn name_of(token: Token) -> Name {
    Name { text: token.text.replace("\\_", "_"), span: token.span }
}
