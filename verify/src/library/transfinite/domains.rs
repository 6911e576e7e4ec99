//! The domains of fractions, ordinals and surreal numbers.

use cgt::budget;
use cgt::transfinite::Surreal;
use num_integer::Integer as _;
use num_rational::BigRational;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use rustc_hash::FxHashSet;

use crate::library::function::{Function, bind};
use crate::value::Domain;

type Operation = fn(&Surreal, &Surreal) -> Option<Surreal>;

/// From 0, the first two make the ordinals below ε₀, and all four make the whole fragment.
static OPERATIONS: [Operation; 4] = [
    |x, y| Some(x + y),
    |x, _| Surreal::omega_power(x).ok(),
    |x, y| Some(y - x),
    |x, y| y.divide(x).ok(),
];

pub(super) fn functions() -> Vec<Function> {
    vec![
        bind("rationals", || {
            Domain::new("rationals", "height", [12, 5, 3, 2], fractions).sampled(100, |height| {
                let height = i64::from(height.max(1));
                (-height..=height, 1..=height).prop_map(|(p, q)| fraction(p, q))
            })
        }),
        bind("ordinals", || generated("ordinals", [4, 3, 3, 2], &OPERATIONS[..2])),
        bind("surreals", || generated("surreals", [4, 3, 2, 2], &OPERATIONS)),
    ]
}

fn fraction(p: i64, q: i64) -> BigRational {
    BigRational::new(p.into(), q.into())
}

/// The fractions in which neither part is larger than `height`.
fn fractions(height: u32) -> Vec<BigRational> {
    let of_height = |h: i64| {
        let coprime = (1..=h).filter(move |k| k.gcd(&h) == 1);
        coprime.flat_map(move |k| [(h, k), (k, h)].into_iter().take(if k == h { 1 } else { 2 }))
    };
    let positive = (1..=height.into()).flat_map(of_height);
    let signed = positive.flat_map(|(p, q)| [fraction(p, q), fraction(-p, q)]);
    std::iter::once(fraction(0, 1)).chain(signed).collect()
}

/// The numbers that the operations make from 0, by the depth of the expression.
fn generated(name: &str, exhaustive: [u32; 4], operations: &'static [Operation]) -> Domain {
    let listed = move |depth| to_depth(depth, operations);
    Domain::new(name, "expression depth", exhaustive, listed).sampled(7, move |depth| {
        // One operand of each step is shallow, so that a sample stays short.
        let shallow = depth.min(3);
        let operand = select(listed(shallow));
        let steps = vec((0..operations.len(), operand.clone()), 0..=(depth - shallow) as usize);
        (operand, steps).prop_map(move |(start, steps)| {
            steps.into_iter().fold(start, |x, (which, y)| operations[which](&x, &y).unwrap_or(x))
        })
    })
}

fn to_depth(depth: u32, operations: &[Operation]) -> Vec<Surreal> {
    let mut numbers = vec![Surreal::from(0)];
    let mut seen = FxHashSet::from_iter(numbers.clone());
    for _ in 0..depth {
        let old = numbers.clone();
        for (x, y) in old.iter().flat_map(|x| old.iter().map(move |y| (x, y))) {
            budget::checkpoint();
            let results = operations.iter().filter_map(|operation| operation(x, y));
            numbers.extend(results.filter(|result| seen.insert(result.clone())));
        }
    }
    numbers
}
