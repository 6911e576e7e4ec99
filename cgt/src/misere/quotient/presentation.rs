//! A quotient by generators and relations.
//!
//! The generators are the heaps whose images no smaller heaps give. Each element is written as its
//! least position. Every other position holds one that is not least although all its parts are, so
//! a relation for each of those is enough to reduce any word.

use std::fmt;

use super::monoid::{Heap, Monoid, Position, with_heap};
use super::{Element, Quotient};
use crate::impls::pad;
use crate::render::{Bracket, Document, Label, Piece, Style};

impl Quotient {
    /// The presentation, the P-portion, and the images of the heaps from the empty one.
    pub fn document(&self) -> Document {
        let monoid = &self.monoid;
        let element = |x: usize| self.element_document(Element(x));
        let mut presentation =
            comma_separated(generators(monoid).map(|heap| element(monoid.images[heap])));
        presentation.extend([Piece::Space, Piece::Bars(1), Piece::Space]);
        let relation = |left: &Position| equation(word(monoid, left), &element(monoid.image(left)));
        presentation.append(&comma_separated(reducible(monoid).iter().map(relation)));
        let within = |bracket, inside: &Document| {
            let mut whole = Document::new();
            whole.append_within(bracket, inside);
            whole
        };
        let p_portion =
            comma_separated((0..monoid.order()).filter(|&x| monoid.is_p[x]).map(element));
        let heaps = comma_separated(monoid.images.iter().copied().map(element));
        comma_separated([
            within(Bracket::Angle, &presentation),
            equation(Piece::Word("P").into(), &within(Bracket::Curly, &p_portion)),
            equation(Piece::Word("heaps").into(), &within(Bracket::Square, &heaps)),
        ])
    }

    /// An element as a word in the generators.
    ///
    /// # Panics
    ///
    /// If it is from a larger quotient.
    pub fn element_document(&self, x: Element) -> Document {
        word(&self.monoid, &self.monoid.least[x.0])
    }
}

/// The heaps whose images no smaller heaps give.
fn generators(monoid: &Monoid) -> impl Iterator<Item = Heap> {
    monoid.least.iter().filter(|position| position.len() == 1).map(|position| position[0])
}

/// The positions in the generators that are not least, but are once any heap is taken away.
fn reducible(monoid: &Monoid) -> Vec<Position> {
    let is_least = |position: &Position| monoid.least[monoid.image(position)] == *position;
    let mut found = Vec::new();
    for heap in generators(monoid) {
        for rest in monoid.least.iter().take_while(|rest| rest.first() <= Some(&heap)) {
            let position = with_heap(rest, heap);
            let without = |index| [&position[..index], &position[index + 1..]].concat().into();
            if !is_least(&position) && (0..position.len()).all(|index| is_least(&without(index))) {
                found.push(position);
            }
        }
    }
    found
}

/// A position in the generators as a word, such as `ab^2`.
fn word(monoid: &Monoid, position: &Position) -> Document {
    let mut word = Document::new();
    for (heap, letter) in generators(monoid).zip(Label::all()) {
        let copies = position.iter().filter(|&&other| other == heap).count();
        if copies > 0 {
            word.push(Piece::Label(letter));
        }
        if copies > 1 {
            word.push(Piece::Power(copies));
        }
    }
    if position.is_empty() { Piece::Count(1.into()).into() } else { word }
}

fn equation(mut left: Document, right: &Document) -> Document {
    left.extend([Piece::Space, Piece::Equals, Piece::Space]);
    left.append(right);
    left
}

fn comma_separated(items: impl IntoIterator<Item = Document>) -> Document {
    let mut list = Document::new();
    for item in items {
        if !list.is_empty() {
            list.extend([Piece::Comma, Piece::Space]);
        }
        list.append(&item);
    }
    list
}

impl fmt::Display for Quotient {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &self.document().spell(Style::Ascii))
    }
}

debug_as_display!(Quotient);
