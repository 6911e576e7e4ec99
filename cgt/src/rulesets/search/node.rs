//! A sum as the search holds it. Left is always to move, so each move negates the sum.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use crate::Game;
use crate::rulesets::Ruleset;
use crate::rulesets::ruleset::Sign;

/// A position that is not split further, or its negative.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Part<R> {
    /// The position's hash, which puts parts in order. It is compared first, as it seldom matches.
    hash: u32,
    pub sign: Sign,
    pub position: R,
}

pub(super) type PartList<R> = SmallVec<[Part<R>; 2]>;

/// One value, which stands for all the small parts, plus the large parts in order.
#[derive(Clone)]
pub(super) struct Node<R> {
    pub value: Game,
    pub parts: PartList<R>,
}

impl<R: Ruleset> Part<R> {
    pub fn new(position: R, sign: Sign) -> Self {
        Part { hash: FxBuildHasher.hash_one(&position) as u32, sign, position }
    }

    fn sort_key(&self) -> u64 {
        u64::from(self.hash) << 2 | self.sign as u64
    }

    /// Whether the two add up to zero. A game that need not end may not cancel its negative.
    fn cancels(&self, other: &Self) -> bool {
        (self.hash, self.sign) == (other.hash, -other.sign)
            && self.position == other.position
            && self.position.complexity().is_some()
    }
}

impl<R: Ruleset> Node<R> {
    pub fn of(value: Game) -> Self {
        Node { value, parts: SmallVec::new() }
    }

    /// Adds a part in its order, or removes the part that it cancels.
    pub fn add(&mut self, part: Part<R>) {
        match self.parts.iter().position(|other| other.cancels(&part)) {
            Some(index) => drop(self.parts.remove(index)),
            None => {
                let index = self
                    .parts
                    .iter()
                    .take_while(|other| other.sort_key() < part.sort_key())
                    .count();
                self.parts.insert(index, part);
            }
        }
    }

    /// This sum without the part at this index.
    pub fn without(&self, index: usize) -> Self {
        let mut node = self.clone();
        node.parts.remove(index);
        node
    }

    /// Whether it is one impartial part plus a nimber.
    pub fn is_impartial_part(&self) -> bool {
        matches!(&self.parts[..], [part] if part.position.is_impartial()) && self.value.is_nimber()
    }

    pub fn hash(&self) -> u64 {
        hash_of(&self.parts) ^ FxBuildHasher.hash_one(self.value)
    }

    /// The negative. Parts with one hash may end up out of order, which can only cost a table miss.
    pub fn negative(&self) -> Self {
        let negative = |part: &Part<R>| Part { sign: -part.sign, ..part.clone() };
        Node { value: -self.value, parts: self.parts.iter().map(negative).collect() }
    }
}

/// The hash of a node's parts without its value, which is the key in the table.
pub(super) fn hash_of<R: Ruleset>(parts: &[Part<R>]) -> u64 {
    let mix = |hash: u64, part: &Part<R>| {
        let product = (hash ^ part.sort_key()).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 29
    };
    parts.iter().fold(1, mix)
}
