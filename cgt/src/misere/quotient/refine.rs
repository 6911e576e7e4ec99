//! A better candidate from one that fails.
//!
//! Positions are told apart further, by counting their copies of some heaps. Each of the new classes
//! then takes the outcome of its least position, worked out from that position's options. All that
//! was right before stays so, and if the old failure is the least of its class, it is now right too.
//! Last, the classes that no sum tells apart are merged.

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use super::Quotient;
use super::classes::{Class, Classes, Counter};
use super::monoid::{Heap, Monoid, Position};
use super::verify::Verifier;
use crate::budget;
use crate::misere::MisereError;
use crate::rulesets::TakeAndBreakCode;

/// The most classes before any are merged.
const MAX_CLASSES: usize = 1 << 22;

/// Refines a candidate, whose least failure is given, until it has none.
pub(super) fn until_verified(
    code: &TakeAndBreakCode,
    mut monoid: Monoid,
    mut failure: Position,
) -> Result<(Monoid, Verifier), MisereError> {
    loop {
        // Each size of heap in the failure may be counted with the heaps that are like it, or
        // alone.
        let (mut with_alike, mut alone) = (Vec::new(), Vec::new());
        for heap in failure.chunk_by(Heap::eq).map(|copies| copies[0]) {
            with_alike.push(Counter::distinguishing(&failure, alike(&monoid, heap)));
            alone.push(Counter::distinguishing(&failure, FixedBitSet::from_iter([heap])));
        }
        // The coarser the classes, the more of what they get right carries over to other positions.
        // So each counter is tried by itself before all are tried together.
        let choices =
            [&with_alike, &alone].into_iter().flat_map(|all| all.chunks(1).chain([&all[..]]));
        let mut better = None;
        for candidate in choices.filter_map(|counters| refined(code, &monoid, counters)) {
            let mut verifier = Verifier::new(&candidate);
            match verifier.least_failure(code, &candidate) {
                None => return Ok((candidate, verifier)),
                Some(later) if later > failure => {
                    better = Some((candidate, later));
                    break;
                }
                Some(_) => {}
            }
        }
        (monoid, failure) = better.ok_or(MisereError::NoQuotient)?;
    }
}

/// The heaps that have this one's image, or that times the image of `*`, which is element 1. The
/// newest heap is like no other, as its image is in doubt.
fn alike(monoid: &Monoid, heap: Heap) -> FixedBitSet {
    let (x, newest) = (monoid.images[heap], monoid.images.len() - 1);
    if heap == newest || x <= 1 {
        return FixedBitSet::from_iter([heap]);
    }
    (1..newest).filter(|&other| [x, monoid.product(x, 1)].contains(&monoid.images[other])).collect()
}

/// The candidate in which these heaps are counted, unless it is too large.
fn refined(code: &TakeAndBreakCode, monoid: &Monoid, counters: &[Counter]) -> Option<Monoid> {
    let classes = Classes { monoid, counters };
    if classes.bound() > MAX_CLASSES {
        return None;
    }
    budget::reserve(classes.bound() * size_of::<(usize, Position)>());
    let generators = classes.generators();
    let listed = classes.listed(&generators);
    let is_p = classes.outcomes(code, &listed);

    let blocks = merge(&classes, &generators, &listed, &is_p)?;
    Some(monoid_of_blocks(&classes, &listed, &is_p, &blocks))
}

/// A partition of the classes.
struct Blocks {
    /// The block of each class. Blocks are numbered in the order of their least positions.
    of_class: Vec<usize>,
    count: usize,
}

/// Merges the classes that no sum tells apart, unless too many are left.
///
/// This is Moore's algorithm. It starts with a block for each outcome, and splits each block by the
/// block to which one more heap leads, until none splits.
fn merge(
    classes: &Classes,
    generators: &[Heap],
    listed: &[Class],
    is_p: &[bool],
) -> Option<Blocks> {
    let mut of_class = Vec::from_iter(is_p.iter().map(|&is_p| usize::from(is_p)));
    let mut count = 0;
    loop {
        let count_before = count;
        for &heap in generators {
            let (mut numbers, mut finer) = (FxHashMap::default(), of_class.clone());
            budget::advance(listed.len());
            for &Class { number: class, .. } in listed {
                let key = (of_class[class], of_class[classes.with_heap(class, heap)]);
                let unused = numbers.len();
                finer[class] = *numbers.entry(key).or_insert(unused);
            }
            (of_class, count) = (finer, numbers.len());
        }
        if count > Quotient::LARGEST_ORDER {
            return None;
        }
        if count == count_before {
            return Some(Blocks { of_class, count });
        }
    }
}

/// The monoid whose elements are the blocks.
fn monoid_of_blocks(classes: &Classes, listed: &[Class], is_p: &[bool], blocks: &Blocks) -> Monoid {
    let (block_of, order) = (&blocks.of_class, blocks.count);
    // Each block is represented by its first class.
    let mut firsts = Vec::new();
    for class in listed {
        if block_of[class.number] == firsts.len() {
            firsts.push(class);
        }
    }
    budget::reserve(order * order * size_of::<u16>());
    let mut products: Vec<Box<[u16]>> = vec![(0..order as u16).collect()];
    for x in &firsts[1..] {
        budget::advance(order);
        // If x is a heap times the rest, then xy is the rest times (y times that heap). The rest is
        // a lesser position, so its row is already made.
        let (heap, rest) = (x.least[0], &x.least[1..]);
        let rest_times = &products[block_of[classes.with_heaps(0, rest)]];
        let row = firsts.iter().map(|y| rest_times[block_of[classes.with_heap(y.number, heap)]]);
        products.push(row.collect());
    }
    let heaps = 0..classes.monoid.images.len();
    Monoid {
        products: products.into(),
        is_p: firsts.iter().map(|first| is_p[first.number]).collect(),
        least: firsts.iter().map(|first| first.least.clone()).collect(),
        images: heaps.map(|heap| block_of[classes.with_heap(0, heap)]).collect(),
    }
}
