//! The values of small parts, which take their place in a node.

use rustc_hash::FxHashMap;

use super::node::{Node, Part};
use crate::memo::Memo;
use crate::rulesets::ruleset::{Sign, Term};
use crate::rulesets::work_queue::{PendingSum, game_with_options};
use crate::rulesets::{Parts, Ruleset};
use crate::{ByPlayer, Game, Player};

/// The most values in one thread's cache.
const MAX_CACHED: usize = 7 << 16;

/// The limit on complexity when memory is short. Parts this simple have only a few values.
const LOW_MEMORY_LIMIT: u32 = 4;

/// One thread's view of the values that all share.
pub(super) struct SmallValues<'a, R> {
    shared: &'a Memo<R, Game>,
    /// This thread's copies of shared values, which it reads without a lock.
    cache: FxHashMap<R, Game>,
    /// The greatest complexity of a small part.
    limit: u32,
    /// A buffer for `split`, which is empty between calls.
    parts: Parts<R>,
}

impl<'a, R: Ruleset> SmallValues<'a, R> {
    pub fn new(shared: &'a Memo<R, Game>, limit: u32) -> Self {
        SmallValues { shared, cache: FxHashMap::default(), limit, parts: Parts::for_search() }
    }

    /// From now on only the smallest parts become values, since the engine never frees their sums.
    pub fn save_memory(&mut self) {
        self.limit = self.limit.min(LOW_MEMORY_LIMIT);
    }

    /// Splits a position, and adds it to the node.
    pub fn add(&mut self, node: &mut Node<R>, position: &R, sign: Sign) {
        position.split(&mut self.parts);
        while let Some(term) = self.parts.terms.pop() {
            match term {
                Term::Part { position, sign: own } => {
                    self.add_part(node, position, own.within(sign));
                }
                Term::Entry(entry) => node.value += sign.of(entry.known_value()),
            }
        }
    }

    /// Adds a part to the node, as its value if it is small.
    pub fn add_part(&mut self, node: &mut Node<R>, position: R, sign: Sign) {
        if position.complexity().is_some_and(|complexity| complexity <= self.limit) {
            node.value += sign.of(self.value(position));
        } else {
            let sign = if position.is_impartial() { Sign::Either } else { sign };
            node.add(Part::new(position, sign));
        }
    }

    /// The value of a small part.
    fn value(&mut self, position: R) -> Game {
        if let Some(&value) = self.cache.get(&position) {
            return value;
        }
        let shared = self.shared;
        let value = shared.get_or(position.clone(), || {
            let left = self.options(&position, Player::Left);
            let right = if position.is_impartial() {
                left.clone()
            } else {
                self.options(&position, Player::Right)
            };
            game_with_options(&ByPlayer::new(left, right))
        });
        if self.cache.len() == MAX_CACHED {
            self.cache.clear();
        }
        self.cache.insert(position, value);
        value
    }

    /// The values of the player's options in a small part.
    fn options(&mut self, position: &R, player: Player) -> Vec<PendingSum> {
        let (mut parts, mut sums) = (Parts::for_search(), Vec::new());
        for option in position.options(player) {
            option.split(&mut parts);
            let (mut last, mut rest) = (Game::ZERO, Game::ZERO);
            for term in parts.terms.drain(..) {
                let value = match term {
                    Term::Part { position, sign } => sign.of(self.value(position)),
                    Term::Entry(entry) => entry.known_value(),
                };
                (last, rest) = (value, last + rest);
            }
            sums.push((last, rest));
        }
        sums
    }
}
