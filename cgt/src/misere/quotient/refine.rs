//! A better candidate from one that fails.
//!
//! Positions are told apart further, by counting their copies of some heaps. Each of the new classes
//! then takes the outcome of its least position, worked out from that position's options. All that
//! was right before stays so, and if the old failure is the least of its class, it is now right too.
//! Last, the classes that no sum tells apart are merged.

use fixedbitset::FixedBitSet;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Quotient;
use super::monoid::{Heap, Monoid, Position, heap_options, with_heap};
use super::verify::Verifier;
use crate::budget;
use crate::misere::MisereError;
use crate::rulesets::TakeAndBreakCode;

/// The most classes before any are merged.
const MOST_CLASSES: usize = 1 << 22;

pub(super) fn until_verified(
    code: &TakeAndBreakCode,
    mut monoid: Monoid,
    mut failure: Position,
) -> Result<(Monoid, Verifier), MisereError> {
    loop {
        let heaps = || failure.chunk_by(Heap::eq).map(|copies| copies[0]);
        let alike =
            Vec::from_iter(heaps().map(|heap| Counter::past(&failure, alike(&monoid, heap))));
        let alone = Vec::from_iter(
            heaps().map(|heap| Counter::past(&failure, FixedBitSet::from_iter([heap]))),
        );
        // The coarser the classes, the more of what they get right carries over to other positions.
        let choices = [&alike, &alone].into_iter().flat_map(|all| all.chunks(1).chain([&all[..]]));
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

/// Counts the copies of some heaps. When the count reaches `limit`, it falls back by `period`.
struct Counter {
    heaps: FixedBitSet,
    limit: usize,
    period: usize,
}

impl Counter {
    /// One that tells this position's count from any other. Nearly every element's powers have period
    /// 1 or 2, so longer ones are tried only when there are many copies.
    fn past(position: &Position, heaps: FixedBitSet) -> Counter {
        let count = position.iter().filter(|&&heap| heaps.contains(heap)).count();
        let period = if count < 6 { 2 } else { 12 };
        Counter { heaps, limit: count + 1 + period, period }
    }
}

/// The classes of positions by their image and their counts, each as one number in a mixed radix.
struct Classes<'a> {
    monoid: &'a Monoid,
    counters: &'a [Counter],
}

impl Classes<'_> {
    fn bound(&self) -> usize {
        self.counters
            .iter()
            .map(|counter| counter.limit)
            .fold(self.monoid.order(), usize::saturating_mul)
    }

    fn with_heap(&self, class: usize, heap: Heap) -> usize {
        let (image, mut unit) = (class % self.monoid.order(), self.monoid.order());
        let mut class = class - image + self.monoid.product(self.monoid.images[heap], image);
        for counter in self.counters {
            if counter.heaps.contains(heap) {
                let wraps = class / unit % counter.limit + 1 == counter.limit;
                class += unit;
                class -= if wraps { counter.period * unit } else { 0 };
            }
            unit *= counter.limit;
        }
        class
    }

    fn with_heaps(&self, class: usize, heaps: &[Heap]) -> usize {
        heaps.iter().fold(class, |class, &heap| self.with_heap(class, heap))
    }

    /// The least heap of each class that a heap has.
    fn generators(&self) -> Vec<Heap> {
        let mut seen = FxHashSet::default();
        let heaps = 0..self.monoid.images.len();
        heaps.filter(|&heap| seen.insert(self.with_heap(0, heap))).skip(1).collect()
    }

    /// Each class that a position has, with the least such position, in the order of those.
    fn listed(&self, generators: &[Heap]) -> Vec<(usize, Position)> {
        let (mut listed, mut is_listed) = (vec![(0, Position::new())], vec![false; self.bound()]);
        is_listed[0] = true;
        for &heap in generators {
            let mut next = 0;
            while let Some((class, position)) = listed.get(next) {
                budget::checkpoint();
                let class = self.with_heap(*class, heap);
                if !std::mem::replace(&mut is_listed[class], true) {
                    listed.push((class, with_heap(position, heap)));
                }
                next += 1;
            }
        }
        listed
    }

    /// Whether the second player wins each class's least position. Its options are in earlier classes.
    fn outcomes(&self, code: &TakeAndBreakCode, listed: &[(usize, Position)]) -> Vec<bool> {
        let mut is_p = vec![false; self.bound()];
        for (class, position) in &listed[1..] {
            budget::checkpoint();
            let has_win = |place: usize| {
                let others =
                    self.with_heaps(self.with_heaps(0, &position[..place]), &position[place + 1..]);
                heap_options(code, position[place]).any(|left| is_p[self.with_heaps(others, &left)])
            };
            let is_new = |&place: &usize| place == 0 || position[place - 1] != position[place];
            is_p[*class] = !(0..position.len()).filter(is_new).any(has_win);
        }
        is_p
    }
}

/// The candidate in which these heaps are counted, unless it is too large.
fn refined(code: &TakeAndBreakCode, monoid: &Monoid, counters: &[Counter]) -> Option<Monoid> {
    let classes = Classes { monoid, counters };
    if classes.bound() > MOST_CLASSES {
        return None;
    }
    budget::reserve(classes.bound() * size_of::<(usize, Position)>());
    let generators = classes.generators();
    let listed = classes.listed(&generators);
    let is_p = classes.outcomes(code, &listed);

    // Moore's algorithm: split each block by where a heap leads, until none splits. Blocks are
    // numbered as they first occur, which is in the order of their least positions.
    let mut blocks = Vec::from_iter(is_p.iter().map(|&is_p| usize::from(is_p)));
    let (mut order, mut before) = (0, usize::MAX);
    while std::mem::replace(&mut before, order) != order {
        for &heap in &generators {
            let (mut numbers, mut finer) = (FxHashMap::default(), blocks.clone());
            budget::advance(listed.len());
            for &(class, _) in &listed {
                let (key, fresh) =
                    ((blocks[class], blocks[classes.with_heap(class, heap)]), numbers.len());
                finer[class] = *numbers.entry(key).or_insert(fresh);
            }
            (blocks, order) = (finer, numbers.len());
        }
        if order > Quotient::LARGEST_ORDER {
            return None;
        }
    }

    let mut firsts = Vec::new();
    for entry in &listed {
        firsts.extend((blocks[entry.0] == firsts.len()).then_some(entry));
    }
    budget::reserve(order * order * size_of::<u16>());
    let mut products: Vec<Box<[u16]>> = vec![(0..order as u16).collect()];
    for (_, position) in &firsts[1..] {
        budget::advance(order);
        let rest = &products[blocks[classes.with_heaps(0, &position[1..])]];
        let row = firsts.iter().map(|first| rest[blocks[classes.with_heap(first.0, position[0])]]);
        products.push(row.collect());
    }
    Some(Monoid {
        products: products.into(),
        is_p: firsts.iter().map(|first| is_p[first.0]).collect(),
        least: firsts.iter().map(|first| first.1.clone()).collect(),
        images: (0..monoid.images.len()).map(|heap| blocks[classes.with_heap(0, heap)]).collect(),
    })
}
