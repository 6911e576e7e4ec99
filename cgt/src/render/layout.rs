//! Lays out a graph of parts: braces, runs of bars, and `let` for what is too long or deep.
//!
//! Each kind of game describes itself as [`Part`]s, children first. The time and room taken are
//! linear in their number.

use rustc_hash::FxHashSet;

use super::{Bracket, Document, Label, Piece, Style};
use crate::{ByPlayer, Player, budget};

/// A longer run of bars is hard to count, so braces take over.
const LONGEST_RUN: usize = 3;
/// A text with more atoms than this has its shared parts named.
const LONGEST_TEXT: usize = 200;
/// A shared part with no more atoms than this is clearer written out.
const SHORT_PART: usize = 3;
/// A part that nests this deep is named, so that any value is within the parser's reach.
const DEEPEST: usize = 250;
/// A long atom counts as one more for each time that it has this many characters in ASCII.
const ATOM_WIDTH: usize = 64;

/// A part of a [`Layout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PartId(usize);

/// How a part is written.
pub(crate) enum Shape {
    /// Finished pieces, which may be a sum.
    Atom(Document),
    /// `{A, B | C}`.
    Braces(ByPlayer<Vec<PartId>>),
    /// `+-A` or `+-{A, B}`.
    Switch(Vec<PartId>),
    /// `1Tiny(A)`: the pieces before the parentheses, and what is in them.
    Call(Document, PartId),
}

/// A shape, and its place among the labels of a loopy game.
pub(crate) struct Part {
    pub(crate) shape: Shape,
    /// The label before its braces, which then never give way to a run of bars.
    pub(crate) label: Option<Label>,
    /// Whether it refers to a game around it, by a label or `pass`, and so cannot move to a `let`.
    pub(crate) open: bool,
}

impl From<Shape> for Part {
    fn from(shape: Shape) -> Part {
        Part { shape, label: None, open: false }
    }
}

impl Shape {
    fn children(&self) -> impl Iterator<Item = usize> {
        let sides: [&[PartId]; 2] = match self {
            Shape::Atom(_) => [&[], &[]],
            Shape::Braces(options) => Player::BOTH.map(|player| &options[player][..]),
            Shape::Switch(options) => [options, &[]],
            Shape::Call(_, argument) => [std::slice::from_ref(argument), &[]],
        };
        sides.into_iter().flatten().map(|child| child.0)
    }

    /// Its size in atoms, given its children's. A long atom counts as several.
    fn weight(&self, of_child: impl Fn(usize) -> usize) -> usize {
        let own = match self {
            Shape::Atom(atom) | Shape::Call(atom, _) => {
                1 + atom.spell(Style::Ascii).len() / ATOM_WIDTH
            }
            _ => usize::from(self.children().nth(1).is_none()),
        };
        self.children().map(of_child).fold(own, usize::saturating_add)
    }
}

/// The parts of one document.
#[derive(Default)]
pub(crate) struct Layout {
    parts: Vec<Part>,
    weights: Vec<usize>,
}

impl Layout {
    /// Adds a part, whose children are already here. It may be used any number of times, or never.
    pub(crate) fn push(&mut self, part: impl Into<Part>) -> PartId {
        let part = part.into();
        self.weights.push(part.shape.weight(|child| self.weights[child]));
        self.parts.push(part);
        PartId(self.parts.len() - 1)
    }

    /// The number of atoms in a part written out in full.
    pub(crate) fn weight(&self, part: PartId) -> usize {
        self.weights[part.0]
    }

    /// The document of a part.
    pub(crate) fn document(&self, root: PartId) -> Document {
        let names = self.names(root.0);
        let mut writer =
            Writer { layout: self, names, runs: Vec::new(), document: Document::new() };
        writer.choose_runs();
        writer.write_all(root.0);
        writer.document
    }

    /// The name of each part that is to have one.
    fn names(&self, root: usize) -> Vec<Option<Label>> {
        let mut uses = vec![0usize; root + 1];
        uses[root] = 1;
        for id in (0..=root).rev() {
            if uses[id] > 0 {
                self.parts[id].shape.children().for_each(|child| uses[child] += 1);
            }
        }
        let too_long = self.weights[root] > LONGEST_TEXT;
        let (mut names, mut depths) = (Vec::new(), Vec::new());
        let mut fresh = None;
        for (id, part) in self.parts[..=root].iter().enumerate() {
            let depth = 1 + part.shape.children().map(|child| depths[child]).max().unwrap_or(0);
            let shared = too_long && uses[id] > 1 && self.weights[id] > SHORT_PART;
            let named = uses[id] > 0 && id != root && !part.open && (shared || depth >= DEEPEST);
            depths.push(if named { 0 } else { depth });
            names.push(match named {
                true => fresh.get_or_insert_with(|| self.fresh_names()).next(),
                false => None,
            });
        }
        names
    }

    /// The labels that no part uses, either as a label or as a word in a user's name.
    fn fresh_names(&self) -> impl Iterator<Item = Label> {
        let mut labels = FxHashSet::default();
        let mut words = FxHashSet::default();
        for part in &self.parts {
            labels.extend(part.label);
            let Shape::Atom(atom) = &part.shape else { continue };
            for piece in atom.pieces() {
                if let Piece::Name(name, _) = piece {
                    words.extend(name.split(|c: char| !c.is_alphanumeric()));
                }
            }
        }
        Label::all().filter(move |label| {
            !labels.contains(label) && (words.is_empty() || !words.contains(&*label.to_string()))
        })
    }
}

struct Writer<'a> {
    layout: &'a Layout,
    names: Vec<Option<Label>>,
    /// The run of bars that splits each part in braces, and 0 for other parts.
    runs: Vec<usize>,
    document: Document,
}

impl Writer<'_> {
    fn choose_runs(&mut self) {
        for part in &self.layout.parts[..self.names.len()] {
            let run = match &part.shape {
                Shape::Braces(options) => {
                    let bare = Player::BOTH.map(|player| self.unbraced(options, player));
                    1 + bare.into_iter().flatten().map(|child| self.runs[child]).max().unwrap_or(0)
                }
                _ => 0,
            };
            self.runs.push(run);
        }
    }

    /// This player's only option, if it is to be written with a shorter run and no braces.
    fn unbraced(&self, options: &ByPlayer<Vec<PartId>>, player: Player) -> Option<usize> {
        let full = |options: &ByPlayer<Vec<PartId>>| options.iter().all(|side| !side.is_empty());
        let [PartId(id)] = options[player][..] else { return None };
        let Part { shape: Shape::Braces(inner), label: None, .. } = &self.layout.parts[id] else {
            return None;
        };
        (full(options) && full(inner) && self.names[id].is_none() && self.runs[id] < LONGEST_RUN)
            .then_some(id)
    }

    fn write_all(&mut self, root: usize) {
        for id in 0..root {
            let Some(name) = self.names[id] else { continue };
            let before = if self.document.is_empty() { Piece::Let } else { Piece::Comma };
            self.document.extend([before, Piece::WordSpace, Piece::Label(name)]);
            self.document.extend([Piece::Space, Piece::Equals, Piece::Space]);
            self.write_shape(id);
        }
        if self.document.begins_with_let() {
            self.document.extend([Piece::WordSpace, Piece::In, Piece::WordSpace]);
        }
        self.write_shape(root);
    }

    fn write(&mut self, id: usize) {
        match self.names[id] {
            Some(name) => self.document.push(Piece::Label(name)),
            None => budget::step(|| self.write_shape(id)),
        }
    }

    fn write_shape(&mut self, id: usize) {
        let part = &self.layout.parts[id];
        match &part.shape {
            Shape::Atom(atom) => self.document.append(atom),
            Shape::Braces(_) => {
                self.document.extend(part.label.map(Piece::Label));
                self.document.push(Piece::Open(Bracket::Curly));
                self.write_sides(id);
                self.document.push(Piece::Close(Bracket::Curly));
            }
            Shape::Switch(options) => {
                self.document.push(Piece::PlusMinus);
                match options[..] {
                    [only] if self.needs_no_parentheses(only.0) => self.write(only.0),
                    [_] => self.write_list_within(Bracket::Round, options),
                    _ => self.write_list_within(Bracket::Curly, options),
                }
            }
            Shape::Call(head, argument) => {
                self.document.append(head);
                self.write_list_within(Bracket::Round, &[*argument]);
            }
        }
    }

    /// Whether a part is a label, braces or a number with no sign, and so may follow `+-` as it is.
    fn needs_no_parentheses(&self, id: usize) -> bool {
        self.names[id].is_some()
            || match &self.layout.parts[id].shape {
                Shape::Atom(atom) => matches!(atom.pieces(), [Piece::Number(_)]),
                shape => matches!(shape, Shape::Braces(_)),
            }
    }

    /// What is between a part's braces.
    fn write_sides(&mut self, id: usize) {
        let Shape::Braces(options) = &self.layout.parts[id].shape else { return };
        self.write_side(options, Player::Left);
        if !options[Player::Left].is_empty() {
            self.document.push(Piece::Space);
        }
        self.document.push(Piece::Bars(self.runs[id]));
        if !options[Player::Right].is_empty() {
            self.document.push(Piece::Space);
        }
        self.write_side(options, Player::Right);
    }

    fn write_side(&mut self, options: &ByPlayer<Vec<PartId>>, player: Player) {
        match self.unbraced(options, player) {
            Some(child) => self.write_sides(child),
            None => self.write_list(&options[player]),
        }
    }

    fn write_list_within(&mut self, bracket: Bracket, options: &[PartId]) {
        self.document.push(Piece::Open(bracket));
        self.write_list(options);
        self.document.push(Piece::Close(bracket));
    }

    fn write_list(&mut self, options: &[PartId]) {
        for (place, option) in options.iter().enumerate() {
            if place > 0 {
                self.document.extend([Piece::Comma, Piece::Space]);
            }
            self.write(option.0);
        }
    }
}
