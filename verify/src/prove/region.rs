//! Sets of integer points, cut out by linear inequalities and residues.
//!
//! A region answers a question only if the answer is the same at all its points, and otherwise says
//! how to split it. Fourier-Motzkin elimination shows that a region is empty. It may miss that, which
//! costs a needless case but no soundness: a region counts as inhabited only by an actual point.

use std::cmp::Ordering;

use cgt::{Integer, budget};

use super::linear::{DIMENSIONS, Linear, Point, divide};
use super::step::{Interruption, Split, Step};

/// How many variables a statement can bind at once. The last dimension is kept for minimising.
pub(super) const VARIABLES: usize = DIMENSIONS - 1;
const SPARE: usize = VARIABLES;
/// The greatest modulus that a region is split by.
const MODULUS: usize = 16;
/// How many values of each coordinate are tried in search of a point.
const TRIES: usize = 12;

#[derive(Clone)]
pub(super) struct Region {
    /// Each variable, as a positive multiple of its own coordinate plus a residue.
    variables: [Linear; VARIABLES],
    /// Expressions in the coordinates, none of which is negative here.
    bounds: Vec<Linear>,
}

impl Region {
    pub(super) fn everywhere() -> Region {
        Region { variables: std::array::from_fn(Linear::variable), bounds: Vec::new() }
    }

    pub(super) fn variable(&self, dimension: usize) -> &Linear {
        &self.variables[dimension]
    }

    /// The part where `bound` is not negative, unless that is plainly empty.
    pub(super) fn within(&self, bound: Linear) -> Option<Region> {
        let bounds = simplify(self.bounds.iter().cloned().chain([bound]))?;
        project(bounds.clone(), None)?;
        Some(Region { variables: self.variables.clone(), bounds })
    }

    pub(super) fn parts(&self, split: Split) -> Vec<Region> {
        match split {
            Split::Sign(x) => [&-&*x - 1, *x].into_iter().filter_map(|x| self.within(x)).collect(),
            Split::Residue { dimension, modulus } => {
                let multiple = &Linear::variable(dimension) * &modulus.into();
                let part = |residue: usize| {
                    let value = &multiple + &Linear::of(residue);
                    let change = |x: &Linear| x.substitute(dimension, &value);
                    let variables = self.variables.each_ref().map(change);
                    let bounds = self.bounds.iter().map(change).collect();
                    Region { variables, bounds }.within(Linear::default())
                };
                (0..modulus).filter_map(part).collect()
            }
        }
    }

    pub(super) fn is_negative(&self, x: &Linear) -> Step<bool> {
        if let Some(constant) = x.as_constant() {
            return Ok(*constant < 0);
        }
        let x = x.clone().tightened();
        let negative = &-&x - 1;
        // Most questions are settled by one bound, as every question in one variable is.
        let is_bound = |x: &Linear| {
            self.bounds.iter().any(|bound| bound.slopes == x.slopes && bound.constant <= x.constant)
        };
        let excludes =
            |x: &Linear| project(self.bounds.iter().chain([x]).cloned().collect(), None).is_none();
        if is_bound(&x) {
            Ok(false)
        } else if is_bound(&negative) || excludes(&x) {
            Ok(true)
        } else if excludes(&negative) {
            Ok(false)
        } else {
            Err(Interruption::Split(Split::Sign(Box::new(x))))
        }
    }

    pub(super) fn sign(&self, x: &Linear) -> Step<Ordering> {
        Ok(if self.is_negative(x)? {
            Ordering::Less
        } else if self.is_negative(&-x)? {
            Ordering::Greater
        } else {
            Ordering::Equal
        })
    }

    /// The quotient by a positive number, rounded down, and the remainder.
    pub(super) fn divide(&self, x: &Linear, by: &Integer) -> Step<(Linear, Integer)> {
        let Some(dimension) = x.slopes.iter().position(|slope| divide(slope, by).1 != 0) else {
            return Ok((x.map(|coefficient| divide(coefficient, by).0), divide(&x.constant, by).1));
        };
        let modulus = by.to_usize().filter(|by| *by <= MODULUS).ok_or(Interruption::Unsure)?;
        Err(Interruption::Split(Split::Residue { dimension, modulus }))
    }

    pub(super) fn is_odd(&self, x: &Linear) -> Step<bool> {
        Ok(self.divide(x, &2.into())?.1 == 1)
    }

    /// A number that `x` is never below, if one can be found.
    pub(super) fn least(&self, x: &Linear) -> Option<Integer> {
        least([&self.bounds[..], &[&Linear::variable(SPARE) - x]].concat(), SPARE)
    }

    /// A point of the region. Its largest variable is as small in size as can be found, and
    /// subject to that, its earlier variables are least.
    pub(super) fn smallest(&self) -> Option<Point> {
        let size = Linear::variable(SPARE);
        let is_bounded = |&i: &usize| self.bounds.iter().any(|bound| bound.slopes[i] != 0);
        let mut order: Vec<_> = (0..VARIABLES).filter(is_bounded).collect();
        let mut bounds = self.bounds.clone();
        for &i in &order {
            bounds.extend([&size - &self.variables[i], &size + &self.variables[i]]);
        }
        bounds.push(size);
        order.insert(0, SPARE);
        first_point(bounds, &order)
    }
}

/// The same conditions without needless ones, or `None` if one of them is plainly false.
fn simplify(bounds: impl IntoIterator<Item = Linear>) -> Option<Vec<Linear>> {
    let mut kept = Vec::new();
    for bound in bounds {
        budget::checkpoint();
        match bound.as_constant() {
            Some(constant) if *constant < 0 => return None,
            Some(_) => {}
            None => kept.push(bound.tightened()),
        }
    }
    // Of parallel bounds, the one with the least constant implies the others.
    kept.sort();
    kept.dedup_by(|a, b| a.slopes == b.slopes);
    Some(kept)
}

/// What the bounds imply about one coordinate, or `None` if they contradict each other.
fn project(bounds: Vec<Linear>, onto: Option<usize>) -> Option<Vec<Linear>> {
    let mut bounds = simplify(bounds)?;
    for i in (0..DIMENSIONS).filter(|&i| Some(i) != onto) {
        if bounds.iter().all(|bound| bound.slopes[i] == 0) {
            continue;
        }
        let (with, mut rest): (Vec<_>, Vec<_>) = bounds.into_iter().partition(|b| b.slopes[i] != 0);
        for lower in with.iter().filter(|bound| bound.slopes[i] > 0) {
            for upper in with.iter().filter(|bound| bound.slopes[i] < 0) {
                rest.push(&(upper * &lower.slopes[i]) - &(lower * &upper.slopes[i]));
            }
        }
        bounds = simplify(rest)?;
    }
    Some(bounds)
}

fn least(bounds: Vec<Linear>, coordinate: usize) -> Option<Integer> {
    let bounds = project(bounds, Some(coordinate))?;
    bounds.into_iter().find(|bound| bound.slopes[coordinate] == 1).map(|bound| -bound.constant)
}

/// Fixes these coordinates in turn, each as low as it will go.
fn first_point(bounds: Vec<Linear>, order: &[usize]) -> Option<Point> {
    let Some((&coordinate, later)) = order.split_first() else {
        return simplify(bounds)?.is_empty().then(Point::default);
    };
    let least = least(bounds.clone(), coordinate)?;
    (0..TRIES).find_map(|more| {
        let value = Linear::of(&least + Integer::from(more));
        let rest = bounds.iter().map(|bound| bound.substitute(coordinate, &value));
        let mut point = first_point(rest.collect(), later)?;
        point[coordinate] = value.constant;
        Some(point)
    })
}
