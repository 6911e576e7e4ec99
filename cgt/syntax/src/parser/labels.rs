//! Labels and `pass`. How many games lie between a move and its target is known only once every
//! run of bars has been read, so moves are noted as they come and resolved on the finished tree.

use std::collections::HashMap;

use super::{Parser, Result, name_of};
use crate::lexer::{Bracket, Kind, Token};
use crate::{Error, Expr, ExprId, Tree};

#[derive(Default)]
pub(super) struct Labels<'a> {
    /// The labels in scope, as indices into `games`.
    scope: HashMap<&'a str, usize>,
    /// The game that each label names, once its braces have closed.
    games: Vec<Option<ExprId>>,
    /// For each label, the outermost label that its game leads back to, which may be itself.
    reaches: Vec<usize>,
    /// The outermost label that the innermost labelled game leads back to so far.
    outermost: Option<usize>,
    /// The games that have closed, but lead back to one that has not. `@` can name these. They are
    /// the stack in Tarjan's search for strongly connected components.
    unfinished: Vec<(&'a str, usize)>,
    /// Each move, with its label; `pass` has none.
    moves: Vec<(ExprId, Option<usize>)>,
}

/// What encloses a node.
#[derive(Clone, Copy, Default)]
struct Place {
    braces: u32,
    /// Whether the innermost game is a switch.
    in_switch: bool,
}

impl Labels<'_> {
    fn add_move(&mut self, id: ExprId, label: usize) {
        self.moves.push((id, Some(label)));
        self.outermost = Some(self.outermost.map_or(label, |other| other.min(label)));
    }

    pub fn contains(&self, name: &str) -> bool {
        self.scope.contains_key(name)
    }

    /// Fills in how many braces each move skips, and refuses a `pass` that is out of place.
    pub fn resolve(self, tree: &mut Tree) -> Result<()> {
        if self.moves.is_empty() {
            return Ok(());
        }
        let mut places = vec![Place::default(); tree.nodes.len()];
        // A node comes after its parts, so in reverse each is met before them.
        for (index, (expr, _)) in tree.nodes.iter().enumerate().rev() {
            let place = places[index];
            let inside = match expr {
                Expr::Braces { .. } => Place { braces: place.braces + 1, in_switch: false },
                Expr::Switch(_) => Place { in_switch: true, ..place },
                _ => place,
            };
            expr.for_each_part(|part| places[part.index()] = inside);
        }
        for (id, label) in self.moves {
            let place = places[id.index()];
            if let Some(game) = label.and_then(|label| self.games[label]) {
                let between = place.braces - places[game.index()].braces - 1;
                if let Expr::Enclosing(skipped) | Expr::Earlier { skipped, .. } =
                    &mut tree.nodes[id.index()].0
                {
                    *skipped = between as usize;
                }
            } else if place.in_switch {
                return Err(Error::new(tree.span(id), "`pass` cannot be an option of a switch")
                    .with_help("write both sides out, as in `{1, pass | -1, pass}`"));
            } else if place.braces == 0 {
                return Err(Error::new(tree.span(id), "`pass` is not inside a game")
                    .with_help("make it an option, as in `{0 | pass}`"));
            }
        }
        Ok(())
    }
}

impl<'a> Parser<'a> {
    /// The braces after a label.
    pub(super) fn labelled(&mut self, name: Token<'a>) -> Result {
        if self.text[self.next.span.range()] == *"{" && name.text.ends_with('_') {
            return Err(Error::new(name.span, "a subscript is not part of a name")
                .with_help("write `a1` for a name, or `a(1)` for a term of a sequence"));
        }
        let label = self.labels.games.len();
        self.labels.games.push(None);
        self.labels.reaches.push(label);
        let outermost_before = self.labels.outermost.take();
        let unfinished_before = self.labels.unfinished.len();
        let shadowed = self.labels.scope.insert(name.text, label);
        let opened = self.open(Bracket::Curly);
        let game = self.game_in(opened)?;
        match shadowed {
            Some(outer) => self.labels.scope.insert(name.text, outer),
            None => self.labels.scope.remove(name.text),
        };
        self.labels.games[label] = Some(game);
        // Labels are numbered as they open, so a lesser one that this game reaches lies around it.
        let outer = self.labels.outermost.filter(|&outer| outer < label);
        self.labels.outermost = outermost_before.into_iter().chain(outer).min();
        match outer {
            Some(outer) => {
                self.labels.reaches[label] = outer;
                self.labels.unfinished.push((name.text, label));
            }
            None => self.labels.unfinished.truncate(unfinished_before),
        }
        self.nodes[game.index()].1.start = name.span.start;
        Ok(game)
    }

    /// A name that has just been taken: a move to a label in scope, or else a variable.
    pub(super) fn reference(&mut self, name: Token<'a>) -> Result {
        let Some(&label) = self.labels.scope.get(name.text) else {
            return self.node(name.span.start, Expr::Name(name_of(name).text));
        };
        let id = self.node(name.span.start, Expr::Enclosing(0))?;
        self.labels.add_move(id, label);
        Ok(id)
    }

    /// `@a`.
    pub(super) fn earlier(&mut self) -> Result {
        let start = self.advance().span.start;
        if !self.at(Kind::Name) {
            return Err(self.expected("a label", "a{b{a | 0} | @b}"));
        }
        let name = self.advance();
        let Labels { unfinished, games, reaches, .. } = &self.labels;
        let Some(&(_, label)) = unfinished.iter().rfind(|(text, _)| *text == name.text) else {
            let message = format!(
                "no earlier game with the label `{}` leads back to braces around this",
                name.text
            );
            return Err(Error::new(name.span, message).with_help(
                "drop the `@` for a game around this place, or name the game with `let`",
            ));
        };
        let (game, mut outer) = (games[label].expect("its braces have closed"), label);
        // The move leads on to the first game along this chain whose braces are still open.
        while games[outer].is_some() {
            outer = reaches[outer];
        }
        let id = self.node(start, Expr::Earlier { game, skipped: 0 })?;
        self.labels.add_move(id, outer);
        Ok(id)
    }

    pub(super) fn pass(&mut self) -> Result {
        let id = self.leaf(Expr::Enclosing(0))?;
        self.labels.moves.push((id, None));
        Ok(id)
    }
}
