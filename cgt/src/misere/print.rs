//! Writing Conway's notation.

use std::fmt;

use rustc_hash::FxHashMap;

use super::MisereGame;
use crate::impls::pad;
use crate::render::{Bracket, Document, Label, Piece, Style};
use crate::{budget, walk};

/// A game that would take more items than this gets names for the parts that it uses twice.
const MAX_ITEMS: usize = 200;

/// How a game is written.
#[derive(Clone, Copy)]
enum Shape {
    Heap(u64),
    /// Another game, plus a heap.
    Sum(MisereGame, u64),
    OnlyOption(MisereGame),
    Options,
}

impl Shape {
    fn of(game: MisereGame) -> Shape {
        if let Some(size) = game.as_heap() {
            return Shape::Heap(size);
        }
        // The smallest heap is preferred, except that a heap of 1 comes last.
        let sums = game.options().filter_map(|rest| Some((rest, heap_added(game, rest)?)));
        if let Some((rest, size)) = sums.min_by_key(|&(_, size)| (size == 1, size)) {
            return Shape::Sum(rest, size);
        }
        match game.options().next() {
            Some(option) if game.options().len() == 1 => Shape::OnlyOption(option),
            _ => Shape::Options,
        }
    }

    /// The games that are written inside this shape of `game`.
    fn inner(self, game: MisereGame) -> Vec<MisereGame> {
        match self {
            Shape::Heap(_) => Vec::new(),
            Shape::Sum(inner, _) | Shape::OnlyOption(inner) => vec![inner],
            Shape::Options => game.options().collect(),
        }
    }
}

/// The size of the heap that makes `game` when it is added to its option `rest`, if there is one
/// and `rest` is the simpler of itself and its sum with 1.
fn heap_added(game: MisereGame, rest: MisereGame) -> Option<u64> {
    // To take the whole heap leaves the rest, which is born so many days sooner.
    let size = game.birthday() - rest.birthday();
    // These tests are cheap, and spare most of the additions.
    let normal = |game: MisereGame| game.genus().normal_value();
    let possible_counts = size as usize..=size as usize + rest.options().len();
    if !possible_counts.contains(&game.options().len()) || normal(rest) ^ size != normal(game) {
        return None;
    }
    let heap = MisereGame::heap(size.into()).ok()?;
    (rest + heap == game && rest == rest.even()).then_some(size.into())
}

#[derive(Default)]
struct Printer {
    shapes: FxHashMap<MisereGame, Shape>,
    names: FxHashMap<MisereGame, Label>,
    document: Document,
}

impl MisereGame {
    /// The game in Conway's notation, piece by piece.
    pub fn document(self) -> Document {
        let mut printer = Printer::default();
        // For each game, count the items that it would take in full, and how often it is used.
        let (mut items, mut uses) = (FxHashMap::default(), FxHashMap::<_, usize>::default());
        let written = walk::children_first(self, |game| Shape::of(game).inner(game).into_iter());
        for &game in &written {
            let inner = printer.shapes.entry(game).or_insert(Shape::of(game)).inner(game);
            items.insert(game, inner.iter().map(|part| items[part]).fold(1, usize::saturating_add));
            for part in inner {
                *uses.entry(part).or_default() += 1;
            }
        }
        let needs_name =
            |game: &_| items[&self] > MAX_ITEMS && items[game] > 3 && uses.get(game) > Some(&1);
        for (game, name) in written.into_iter().filter(needs_name).zip(Label::all()) {
            printer.document.extend([named(name), Piece::Equals]);
            printer.whole(game);
            printer.document.extend([Piece::Comma, Piece::Space]);
            printer.names.insert(game, name);
        }
        printer.whole(self);
        printer.document
    }
}

impl Printer {
    /// Writes a game that needs no parentheses around it.
    fn whole(&mut self, game: MisereGame) {
        match self.shapes[&game] {
            Shape::Options => {
                game.options().rev().for_each(|part| budget::step(|| self.item(part)))
            }
            _ => self.item(game),
        }
    }

    /// Writes a game as one item: a name, a heap or options in parentheses, and then any subscript.
    fn item(&mut self, mut game: MisereGame) {
        let mut subscript = Vec::new();
        loop {
            let (inner, piece) = match self.shapes[&game] {
                _ if let Some(&name) = self.names.get(&game) => {
                    break self.document.push(named(name));
                }
                Shape::Heap(size) => break self.document.push(heap(size)),
                Shape::Options => {
                    self.document.push(Piece::Open(Bracket::Round));
                    self.whole(game);
                    break self.document.push(Piece::Close(Bracket::Round));
                }
                Shape::Sum(rest, size) => (rest, heap(size)),
                Shape::OnlyOption(option) => (option, Piece::Sharp),
            };
            subscript.push(piece);
            game = inner;
        }
        subscript.reverse();
        if !subscript.is_empty() {
            self.document.push(Piece::Subscript(subscript));
        }
    }
}

fn heap(size: u64) -> Piece {
    let digits = Piece::Count(size.into());
    if size < 10 { digits } else { Piece::Escaped(Box::new(digits)) }
}

fn named(name: Label) -> Piece {
    let label = Piece::Label(name);
    if name.suffix.is_none() { label } else { Piece::Escaped(Box::new(label)) }
}

impl fmt::Display for MisereGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &self.document().spell(Style::Ascii))
    }
}

debug_as_display!(MisereGame);
