//! Left's moves from a node, and how promising each is.

use smallvec::SmallVec;

use super::node::{Node, Part};
use super::small::SmallValues;
use crate::Player::{Left, Right};
use crate::rulesets::Ruleset;
use crate::rulesets::ruleset::Sign;
use crate::{Game, budget};

/// One of Left's moves from a node.
pub(super) enum Move<R> {
    /// A move in the part at this index, to this option of it.
    InPart(usize, R),
    /// A move in the node's value, to this option of it.
    InValue(Game),
}

/// Left's moves, or `None` if the bounds show that one of them wins.
pub(super) fn moves<R: Ruleset>(node: &Node<R>) -> Option<Vec<Move<R>>> {
    let bound = |part: &Part<R>| part.position.lower_bound(part.sign.player(Left));
    // A lone part's own bound is of no use, and it has often just been worked out.
    let is_alone = node.parts.len() == 1 && node.value.is_number();
    let bounds: SmallVec<[Option<i64>; 4]> =
        node.parts.iter().map(|part| if is_alone { None } else { bound(part) }).collect();

    let mut moves = Vec::with_capacity(32);
    for (index, part) in node.parts.iter().enumerate() {
        if index > 0 && node.parts[index - 1] == *part {
            continue;
        }
        let player = part.sign.player(Left);
        let others = total_bound(&bounds, Some(index));
        for option in part.position.options(player) {
            let is_full = moves.len() == moves.capacity();
            budget::reserve(if is_full { size_of_val(&moves[..]) } else { 0 });
            if let Some(others) = others
                && let Some(own) = option.lower_bound(player)
                && is_surely_nonnegative(node.value, others.checked_add(own))
            {
                return None;
            }
            moves.push(Move::InPart(index, option));
        }
    }
    let all = total_bound(&bounds, None);
    for &option in node.value.options(Left) {
        if is_surely_nonnegative(option, all) {
            return None;
        }
        moves.push(Move::InValue(option));
    }
    Some(moves)
}

/// The sum of the parts' lower bounds but for the one at `skipped`, if they all have one.
#[inline]
fn total_bound(bounds: &[Option<i64>], skipped: Option<usize>) -> Option<i64> {
    let mut total = 0_i64;
    for (index, &bound) in bounds.iter().enumerate() {
        if Some(index) != skipped {
            total = total.checked_add(bound?)?;
        }
    }
    Some(total)
}

/// Whether `value`, plus parts that are worth at least `bound`, is sure to be at least zero.
#[inline]
fn is_surely_nonnegative(value: Game, bound: Option<i64>) -> bool {
    let Some(needed) = bound.and_then(i64::checked_neg) else { return false };
    value.is_at_least_integer(needed)
}

impl<R: Ruleset> Move<R> {
    /// The negative of the sum that this move leads to, given the negative of the one it is made
    /// in.
    pub fn child(self, negative: &Node<R>, small: &mut SmallValues<R>) -> Node<R> {
        match self {
            Move::InValue(option) => Node { value: -option, parts: negative.parts.clone() },
            Move::InPart(index, option) => {
                let mut child = negative.without(index);
                // A part that is its own negative was played as it stands, and is negated here.
                let is_plus = negative.parts[index].sign == Sign::Plus;
                small.add(&mut child, &option, if is_plus { Sign::Plus } else { Sign::Minus });
                child
            }
        }
    }
}

/// How much the player who has just moved likes this child, in which she is Right. Of two that look
/// as good, the one whose largest part is smaller is sooner solved.
pub(super) fn priority<R: Ruleset>(child: &Node<R>) -> i64 {
    let (mut total, mut largest) = (0, 0);
    for part in &child.parts {
        total += i64::from(part.position.priority(part.sign.player(Right)));
        largest = largest.max(part.position.complexity().unwrap_or(0));
    }
    let value = (16.0 * child.value.estimate()) as i32;
    total - i64::from(value) - 4 * i64::from(largest)
}
