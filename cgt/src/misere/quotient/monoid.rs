//! A candidate for a quotient.

use std::sync::Arc;

use smallvec::SmallVec;

use crate::rulesets::TakeAndBreakCode;

pub(super) type Heap = usize;

/// Heaps, largest first. In the order of such lists, every move leads to a lesser position, and to
/// add the same heaps to two positions keeps their order.
pub(super) type Position = SmallVec<[Heap; 6]>;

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
    /// A row for each element.
    pub products: Arc<[Box<[u16]>]>,
    pub is_p: Arc<[bool]>,
    /// The least position with each image. The elements are numbered in this order.
    pub least: Arc<[Position]>,
    /// By the size of the heap, from 0. One with no moves has the identity.
    pub images: Vec<usize>,
}

impl Monoid {
    pub const IDENTITY: usize = 0;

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
