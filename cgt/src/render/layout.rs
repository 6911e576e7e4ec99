//! Lays out a graph of parts: braces, runs of bars, and `let` for what is too long or deep.
//!
//! Each kind of game describes itself as [`Part`]s, children first. The time and room taken are
//! linear in their number.

use rustc_hash::FxHashSet;

use super::{Bracket, Document, Label, Piece, Style};
use crate::{ByPlayer, Player, budget};

/// The longest run of bars. A longer one is hard to count, so braces take over.
const MAX_BARS: usize = 3;
/// The most atoms in a text that is written out in full. A longer one has its shared parts named.
const MAX_UNNAMED_TEXT: usize = 200;
/// The most atoms in a shared part that is never named, because it is clearer written out.
const MAX_SHORT_PART: usize = 3;
/// The depth of nesting at which a part is named, so that the parser can read any value back.
const MAX_DEPTH: usize = 250;
/// The number of ASCII characters for which a long atom counts as one more atom.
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
    pub(crate) refers_outward: bool,
}

impl From<Shape> for Part {
    fn from(shape: Shape) -> Part {
        Part { shape, label: None, refers_outward: false }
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

    /// The shape's size in atoms, given the sizes of its children. A long atom counts as several, and
    /// braces with fewer than two options count as one.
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
    /// The number of atoms in each part, written out in full.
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
            Writer { layout: self, names, bar_counts: Vec::new(), document: Document::new() };
        writer.choose_bar_counts();
        writer.write_all(root.0);
        writer.document
    }

    /// For each part up to the root, its name in the `let` if it is to have one.
    fn names(&self, root: usize) -> Vec<Option<Label>> {
        let uses = self.use_counts(root);
        let is_too_long = self.weights[root] > MAX_UNNAMED_TEXT;
        let (mut names, mut depths) = (Vec::new(), Vec::new());
        // Most documents name nothing, so the free names are not found until one is needed.
        let mut fresh_names = None;
        for (id, part) in self.parts[..=root].iter().enumerate() {
            let depth = 1 + part.shape.children().map(|child| depths[child]).max().unwrap_or(0);
            let can_be_named = uses[id] > 0 && id != root && !part.refers_outward;
            let is_worth_sharing = is_too_long && uses[id] > 1 && self.weights[id] > MAX_SHORT_PART;
            if can_be_named && (is_worth_sharing || depth >= MAX_DEPTH) {
                names.push(fresh_names.get_or_insert_with(|| self.fresh_names()).next());
                depths.push(0);
            } else {
                names.push(None);
                depths.push(depth);
            }
        }
        names
    }

    /// For each part up to the root, how often it is a child of a part that the root reaches. The
    /// root itself is used once.
    fn use_counts(&self, root: usize) -> Vec<usize> {
        let mut uses = vec![0; root + 1];
        uses[root] = 1;
        for id in (0..=root).rev() {
            if uses[id] > 0 {
                for child in self.parts[id].shape.children() {
                    uses[child] += 1;
                }
            }
        }
        uses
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

/// Writes the parts of a layout into a document, once their names are chosen.
struct Writer<'a> {
    layout: &'a Layout,
    names: Vec<Option<Label>>,
    /// How many bars divide the two sides of each part. It is 0 for a part that is not in braces.
    bar_counts: Vec<usize>,
    document: Document,
}

impl Writer<'_> {
    /// Gives each part one more bar than any option that it writes without braces, as in
    /// `{3 | 1 || 0}`.
    fn choose_bar_counts(&mut self) {
        for part in &self.layout.parts[..self.names.len()] {
            let bars = match &part.shape {
                Shape::Braces(options) => {
                    let unbraced = Player::BOTH.map(|player| self.unbraced_option(options, player));
                    1 + unbraced
                        .into_iter()
                        .flatten()
                        .map(|child| self.bar_counts[child])
                        .max()
                        .unwrap_or(0)
                }
                _ => 0,
            };
            self.bar_counts.push(bars);
        }
    }

    /// This player's only option, if it is to be written with a shorter run and no braces.
    fn unbraced_option(&self, options: &ByPlayer<Vec<PartId>>, player: Player) -> Option<usize> {
        let both_can_move =
            |options: &ByPlayer<Vec<PartId>>| options.iter().all(|side| !side.is_empty());
        let [PartId(id)] = options[player][..] else { return None };
        let Part { shape: Shape::Braces(inner), label: None, .. } = &self.layout.parts[id] else {
            return None;
        };
        let can_drop_braces = both_can_move(options)
            && both_can_move(inner)
            && self.names[id].is_none()
            && self.bar_counts[id] < MAX_BARS;
        can_drop_braces.then_some(id)
    }

    /// Writes the `let` of the named parts, if there are any, and then the root.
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

    /// Writes a part's name if it has one, and otherwise its shape.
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

    /// Writes what is between a part's braces.
    fn write_sides(&mut self, id: usize) {
        let Shape::Braces(options) = &self.layout.parts[id].shape else { return };
        self.write_side(options, Player::Left);
        if !options[Player::Left].is_empty() {
            self.document.push(Piece::Space);
        }
        self.document.push(Piece::Bars(self.bar_counts[id]));
        if !options[Player::Right].is_empty() {
            self.document.push(Piece::Space);
        }
        self.write_side(options, Player::Right);
    }

    fn write_side(&mut self, options: &ByPlayer<Vec<PartId>>, player: Player) {
        match self.unbraced_option(options, player) {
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
