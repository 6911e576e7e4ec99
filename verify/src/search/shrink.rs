//! Making a witness smaller.

use proptest::strategy::ValueTree;

use super::cases::{Pass, Search};
use super::context::Machine;
use super::evidence::Evidence;
use super::sample;
use crate::value::Value;

/// The most steps in which one variable of a sample is shrunk.
const SHRINKS: usize = 500;

/// Looks among the listed cases for a witness whose largest value is smaller, for as long as there
/// is one. With one variable, the first is already the smallest.
pub(super) fn minimize<'a>(
    machine: &mut Machine<'a>,
    search: &Search<'a>,
    evidence: &mut Evidence,
) {
    while search.binders.len() > 1
        && let Some(size) = evidence.decisive.iter().map(Value::size).max()
        && let Ok(smaller) = search.listed(machine, Pass::Below(size))
        && smaller.is_settled()
    {
        evidence.improve(smaller);
    }
}

/// Shrinks a sample's variables in turn. The later ones are drawn again each time, as their
/// domains may depend on the one that changed.
pub(super) fn shrink<'a>(machine: &mut Machine<'a>, search: &Search<'a>, evidence: &mut Evidence) {
    let number = evidence.sample;
    for place in 0..search.binders.len() {
        let mut given = evidence.decisive[..=place].to_vec();
        for (binder, value) in search.binders.iter().zip(&given) {
            machine.locals[binder.slot] = value.clone();
        }
        let Ok(plan) = search.plan(machine, place) else { continue };
        let Some(mut tree) = sample::draw(&machine.searcher, &search.plans, place, number, &plan)
        else {
            continue;
        };
        let mut has_moved = tree.simplify();
        for _ in 0..SHRINKS {
            if !has_moved {
                break;
            }
            given[place] = tree.current();
            let mut attempt = Evidence::default();
            let ran = search.descend(machine, 0, Pass::Sample(number, &given), &mut attempt);
            let settles = ran.is_ok() && attempt.is_settled();
            if settles && given[place].size() <= evidence.decisive[place].size() {
                evidence.improve(attempt);
            }
            has_moved = if settles { tree.simplify() } else { tree.complicate() };
        }
    }
}
