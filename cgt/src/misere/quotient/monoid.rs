//! A candidate for a quotient.

use std::sync::Arc;

use smallvec::SmallVec;

use crate::rulesets::TakeAndBreakCode;

/// The size of a heap.
pub(super) type Heap = usize;

/// Heaps, largest first. In the order of such lists, every move leads to a lesser position, and to
/// add the same heaps to two positions keeps their order.
pub(super) type Position = SmallVec<[Heap; 6]>;

/// The position with one more heap.
pub(super) fn with_heap(position: &Position, heap: Heap) -> Position {
    let mut larger = position.clone();
    larger.insert(position.partition_point(|&other| other > heap), heap);
    larger
}

/// The heaps that each move from one heap leaves. Some of them may be empty.
pub(super) fn heap_options(code: &TakeAndBreakCode, heap: Heap) -> impl Iterator<Item = [Heap; 3]> {
    code.heap_options(heap as u64).map(|heaps| heaps.map(|heap| heap as Heap))
}

/// A commutative monoid with a P-portion, and an image for each heap. The images generate it.
#[derive(Clone)]
pub(super) struct Monoid {
    /// The multiplication table, with a row for each element.
    pub products: Arc<[Box<[u16]>]>,
    /// Whether each element is in the P-portion.
    pub is_p: Arc<[bool]>,
    /// The least position with each image. The elements are numbered in this order.
    pub least: Arc<[Position]>,
    /// The image of each heap, from the empty one. A heap with no moves has the identity.
    pub images: Vec<usize>,
}

impl Monoid {
    /// The identity, which is the image of the empty position.
    pub const IDENTITY: usize = 0;

    /// The quotient for the empty heap alone.
    pub fn trivial() -> Monoid {
        Monoid {
            products: [[0].into()].into(),
            is_p: [false].into(),
            least: [Position::new()].into(),
            images: vec![Monoid::IDENTITY],
        }
    }

    pub fn order(&self) -> usize {
        self.is_p.len()
    }

    #[inline]
    pub fn product(&self, x: usize, y: usize) -> usize {
        self.products[x][y].into()
    }

    pub fn image(&self, heaps: &[Heap]) -> usize {
        heaps.iter().fold(Monoid::IDENTITY, |x, &heap| self.product(x, self.images[heap]))
    }
}
