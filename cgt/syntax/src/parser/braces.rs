//! Lists of options: braces with their runs of bars, switches, and square-bracketed lists.

use super::operators::Level;
use super::parts::After;
use super::{Opened, Parser, Result, Terminators};
use crate::lexer::{Bracket, Kind};
use crate::{Error, Expr, Item};

/// A game whose Right options are still being read.
struct OpenGame {
    start: usize,
    left: Vec<Item>,
    /// The length of the run of bars after Left's options.
    bars: u32,
}

impl Parser<'_> {
    /// `{A, B || C | D}` or `<A | B>`.
    pub(super) fn braces(&mut self, bracket: Bracket) -> Result {
        let opened = self.open(bracket);
        let first = self.options(bracket)?;
        match first[..] {
            [Item::One(grouped)] if self.is_grouping(opened) => {
                self.close(opened)?;
                Ok(grouped)
            }
            _ => self.rest_of_braces(opened, first),
        }
    }

    /// Braces that have been opened, and must hold a game.
    pub(super) fn game_in(&mut self, opened: Opened) -> Result {
        let first = self.options(opened.bracket)?;
        self.rest_of_braces(opened, first)
    }

    /// `7|5||4|1`.
    pub(super) fn game_without_braces(&mut self) -> Result {
        let start = self.start();
        let game = self.with_terminators(Terminators::default(), |parser| {
            let first = parser.options(Bracket::Round)?;
            parser.runs_of_bars(start, first, Bracket::Round)
        })?;
        match game {
            Some(game) => self.node(start, game),
            None => Err(self.left_over()),
        }
    }

    /// Carries on in braces after the first list of options.
    pub(super) fn rest_of_braces(&mut self, opened: Opened, first: Vec<Item>) -> Result {
        let game = self.runs_of_bars(opened.span.end, first, opened.bracket)?;
        self.close(opened)?;
        match game {
            Some(game) => self.node(opened.span.start, game),
            None => Err(self.missing_bar(opened)),
        }
    }

    /// The game whose first options are `items`, which began at `start`, unless no bar follows them.
    ///
    /// A longer run of bars splits first. So the open games are kept on a stack with their runs in
    /// falling order, and each new run finishes those whose runs are shorter.
    fn runs_of_bars(
        &mut self,
        mut start: usize,
        mut items: Vec<Item>,
        bracket: Bracket,
    ) -> Result<Option<Expr>> {
        let mut open: Vec<OpenGame> = Vec::new();
        while let Kind::Bars(bars) = self.next.kind {
            while let Some(game) = open.pop_if(|game| game.bars < bars) {
                start = game.start;
                items = self.finish_as_option(game, items)?;
            }
            if open.last().is_some_and(|game| game.bars == bars) {
                return Err(self.tie(bars));
            }
            open.push(OpenGame { start, left: items, bars });
            self.advance();
            start = self.start();
            items = self.options(bracket)?;
        }
        let mut open = open.into_iter();
        let Some(outermost) = open.next() else { return Ok(None) };
        for game in open.rev() {
            items = self.finish_as_option(game, items)?;
        }
        Ok(Some(Expr::Braces { left: outermost.left, right: items }))
    }

    /// In LaTeX, braces without a backslash do not show.
    fn is_grouping(&self, opened: Opened) -> bool {
        self.latex && &self.text[opened.span.range()] == "{" && self.at_closer(Bracket::Curly)
    }

    /// Gives an inner game its Right options. It is then the only option on one side of the next.
    fn finish_as_option(&mut self, game: OpenGame, right: Vec<Item>) -> Result<Vec<Item>> {
        let option = self.node(game.start, Expr::Braces { left: game.left, right })?;
        Ok(vec![Item::One(option)])
    }

    /// `+-G` or `+-{A, B}`, where `G` is read at `level`.
    pub(super) fn switch(&mut self, level: Level) -> Result {
        let start = self.advance().span.start;
        let option = if self.at(Kind::Open(Bracket::Curly)) {
            let opened = self.open(Bracket::Curly);
            let items = self.options(Bracket::Curly)?;
            if !matches!(self.next.kind, Kind::Bars(_)) {
                self.close(opened)?;
                return self.node(start, Expr::Switch(items));
            }
            let braces = self.rest_of_braces(opened, items)?;
            let parts = self.suffixes(opened.span.start, braces, After::Literal)?;
            self.operators(opened.span.start, parts, level)?
        } else {
            self.at_level(level)?
        };
        // In print, `±(A, B)` has two options.
        let options = match self.expr(option) {
            Expr::Tuple(entries) => {
                let entries = entries.clone();
                self.nodes.pop();
                entries
            }
            _ => vec![option],
        };
        for &option in &options {
            self.check_option(option)?;
        }
        self.node(start, Expr::Switch(options.into_iter().map(Item::One).collect()))
    }

    /// `[0, *, ^]`.
    pub(super) fn list(&mut self) -> Result {
        let opened = self.open(Bracket::Square);
        let items = self.items(Bracket::Square, Level::Implication)?;
        self.close(opened)?;
        self.node(opened.span.start, Expr::List(items))
    }

    /// One player's options.
    pub(super) fn options(&mut self, bracket: Bracket) -> Result<Vec<Item>> {
        self.terminators.bars = true;
        // In print, `∅` or a dot stands for no options.
        if self.at(Kind::EmptySet) || self.at(Kind::RaisedDot) {
            self.advance();
            return Ok(Vec::new());
        }
        let items = self.items(bracket, Level::Sides)?;
        for item in &items {
            if let Item::One(option) | Item::Comprehension { body: option, .. } = item {
                self.check_option(*option)?;
            }
        }
        Ok(items)
    }

    fn items(&mut self, bracket: Bracket, level: Level) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        while !self.at_closer(bracket)
            && !matches!(self.next.kind, Kind::Bars(_) | Kind::Close(_) | Kind::End)
        {
            // Most lists have one item, and room for more would be most of a large tree's memory.
            if items.is_empty() {
                items.reserve_exact(1);
            }
            items.push(if self.at(Kind::Splice { many: true }) {
                Item::Splice(self.splice()?)
            } else if bracket == Bracket::Square && self.at(Kind::Range { inclusive: false }) {
                Item::One(self.rest()?)
            } else {
                let body = self.at_level(level)?;
                if self.at(Kind::For) || self.at(Kind::If) {
                    self.comprehension(body)?
                } else {
                    Item::One(body)
                }
            });
            if !self.eat(Kind::Comma) {
                break;
            }
        }
        Ok(items)
    }

    fn tie(&self, bars: u32) -> Error {
        let run = "|".repeat(bars.min(8) as usize);
        Error::new(self.next.span, "these bars tie with an earlier run, so neither splits first")
            .with_help(format!(
                "lengthen the one that splits first: `{{A {run}| B {run} C}}` \
                 or `{{A {run} B {run}| C}}`"
            ))
    }

    fn missing_bar(&self, opened: Opened) -> Error {
        let span = self.since(opened.span.start);
        Error::new(span, format!("`{}` has no `|`", self.written(span))).with_help(
            "put `|` between Left's options and Right's, as in `{0 | 1}`; a side may be empty",
        )
    }
}
