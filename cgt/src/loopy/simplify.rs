//! The simplest form of a stopper, or of a side, read off from the order among its nodes.
//!
//! Simplifying changes no node's value, so the order is solved once. Then each value gets its
//! options: reversible ones are followed to their ends, and the best of those ends are kept. Equal
//! nodes are fused only as options of the result, never in the graph being read.
//!
//! In a side, reversals can go round for ever. Take the onside of a node `G`, and suppose that it
//! equals a stopper `S` in canonical form. Left's strategy in `S - G` comes back to `S` after
//! finitely many moves in `G`. Following it shows that
//!
//! - the `S^R` are the least of the nodes that Right's reversals reach and that are not reversible;
//! - the `S^L` are the greatest of the nodes that Left's reversals reach and that are not
//!   reversible through one of their own simplest Right options, as the first rule gives them.
//!
//! So if a side equals any stopper, this is the one that comes out. If it equals none, what comes
//! out has an alternating cycle or another value, and the caller checks for both.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::arena::Arena;
use super::graph::{Graph, Node};
use super::order::Order;
use crate::{Player, budget};

/// The order among one graph's nodes, from which the simplest form of any of them can be read.
pub(super) struct Simplifier {
    arena: Arena,
    order: Order,
    /// Who wins endless play. For a stopper, either will do.
    favoured: Player,
    /// The node that stands for each node's value.
    representatives: Vec<OnceCell<u32>>,
    /// For each node, the simplest options of the player who is not favoured.
    unfavoured_options: Vec<OnceCell<Vec<u32>>>,
}

impl Simplifier {
    /// A simplifier for the side that favours `bias`, or for a stopper if that is `None`.
    pub fn new(graph: &Graph, bias: Option<Player>) -> Simplifier {
        let arena = Arena::new(graph);
        let order = Order::new(&arena, bias, &arena, bias);
        Simplifier::with_order(arena, order, bias.unwrap_or(Player::Left))
    }

    /// A simplifier for both sides at once. Only [`pruned`](Simplifier::pruned) makes sense then.
    pub fn of_both_sides(graph: &Graph) -> Simplifier {
        let arena = Arena::new(graph);
        let order = Order::of_both_sides(&arena);
        Simplifier::with_order(arena, order, Player::Left)
    }

    /// A simplifier for a partially reduced stopper, which compares up to infinitesimals.
    pub fn modulo_inf(graph: &Graph) -> Simplifier {
        let arena = Arena::new(graph);
        let order = Order::modulo_inf(&arena, &arena);
        Simplifier::with_order(arena, order, Player::Left)
    }

    fn with_order(arena: Arena, order: Order, favoured: Player) -> Simplifier {
        let count = arena.len() as usize;
        let representatives = vec![OnceCell::new(); count];
        let unfavoured_options = vec![OnceCell::new(); count];
        Simplifier { arena, order, favoured, representatives, unfavoured_options }
    }

    /// Whether `player` likes the node `a` at least as well as `b`.
    pub fn prefers(&self, player: Player, a: Node, b: Node) -> bool {
        self.order.prefers(player, self.arena.index(a), self.arena.index(b))
    }

    /// Whether `player` likes the node `a` better than `b`.
    fn strictly_prefers(&self, player: Player, a: Node, b: Node) -> bool {
        self.prefers(player, a, b) && !self.prefers(player, b, a)
    }

    /// The simplest form of one node, [`folded`](Graph::folded) but not yet
    /// [`numbered`](Graph::numbered).
    pub fn simplest(&self, node: Node) -> Graph {
        let graph = Graph::explore(
            self.representative(self.arena.index(node)),
            |&node| self.arena.label(node),
            |&node, player| {
                let options = if player == self.favoured {
                    self.best_options(node, player, |option| self.unfavoured_options(option))
                } else {
                    self.unfavoured_options(node).to_vec()
                };
                options.into_iter().map(|option| self.representative(option))
            },
        );
        graph.folded()
    }

    /// This simplifier's graph, without each option that is worse than an *exit*: an option from
    /// which play cannot come back to the node.
    ///
    /// That keeps the value even of a side that is no stopper. To delete every dominated option
    /// would not: in Bach's Carousel, the dominated moves are the only ways off the cycle.
    pub fn pruned(&self, graph: &Graph) -> Graph {
        let components = graph.components();
        let component = |node: Node| node.index().map(|index| components[index]);
        let kept = |&node: &Node, player| {
            let options = graph.options(node, player);
            let exits = options.clone().filter(move |&exit| component(exit) != component(node));
            options.filter(move |&option| {
                !exits.clone().any(|exit| self.strictly_prefers(player, exit, option))
            })
        };
        let pruned = Graph::explore(graph.start(), |node| node.as_game(), kept);
        pruned.folded().merged().numbered()
    }

    /// The first node of the same value, or the short game of that value if the graph names it.
    fn representative(&self, node: u32) -> u32 {
        *self.representatives[node as usize].get_or_init(|| {
            let equal = |&other: &u32| {
                Player::BOTH.iter().all(|&player| self.order.prefers(player, node, other))
            };
            let class = (0..self.arena.len()).filter(equal);
            class.min_by_key(|&other| self.arena.label(other).is_none()).unwrap_or(node)
        })
    }

    /// The simplest options of the player who is not favoured, by the header's first rule.
    fn unfavoured_options(&self, node: u32) -> &[u32] {
        self.unfavoured_options[node as usize].get_or_init(|| {
            let written = |option| self.arena.options(option, self.favoured);
            self.best_options(node, !self.favoured, written)
        })
    }

    /// The best nodes that `player` reaches by reversals and that none of their `answers` reverses.
    ///
    /// An option is reversible if the opponent has an answer that is no better for `player` than
    /// `node` is. The player's options from each such answer are then candidates too. Each answer
    /// is bypassed only once, so the search ends even if reversals go round.
    fn best_options<'a>(
        &self,
        node: u32,
        player: Player,
        answers: impl Fn(u32) -> &'a [u32],
    ) -> Vec<u32> {
        let prefers = |a, b| self.order.prefers(player, a, b);
        let reverses = |answer: u32| prefers(node, answer);
        let mut pending = self.arena.options(node, player).to_vec();
        let mut bypassed = FxHashSet::default();
        let mut best: Vec<u32> = Vec::new();
        while let Some(option) = pending.pop() {
            budget::checkpoint();
            for &answer in self.arena.options(option, !player) {
                if reverses(answer) && bypassed.insert(answer) {
                    pending.extend(self.arena.options(answer, player));
                }
            }
            let dominated = best.iter().any(|&rival| prefers(rival, option));
            if !dominated && !answers(option).iter().any(|&answer| reverses(answer)) {
                best.retain(|&rival| !prefers(option, rival));
                best.push(option);
            }
        }
        best
    }
}
