//! All the graphs on a few nodes, and their values.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use super::{LoopyGame, Stopper, StopperForm};
use crate::families::{TooLarge, cached_family};
use crate::{Player, budget};

/// The most nodes for which graphs can be listed: there are 2^32 ways to join four.
const MAX_NODES: usize = 3;

/// Every loopy graph with at most `nodes` nodes, for up to 3: one of each shape, with all its nodes
/// in play, and those with fewer nodes or edges first.
pub fn loopy_graphs(nodes: u32) -> Result<&'static [LoopyGame], TooLarge> {
    static GRAPHS: [OnceLock<Vec<LoopyGame>>; MAX_NODES + 1] =
        [const { OnceLock::new() }; MAX_NODES + 1];

    cached_family(&GRAPHS, nodes, || Ok(shapes(nodes, |_| true).map(SmallGraph::game).collect()))
}

/// The [`loopy_graphs`] that have no alternating cycle.
pub fn stopper_graphs(nodes: u32) -> Result<&'static [StopperForm], TooLarge> {
    static GRAPHS: [OnceLock<Vec<StopperForm>>; MAX_NODES + 1] =
        [const { OnceLock::new() }; MAX_NODES + 1];

    cached_family(&GRAPHS, nodes, || {
        Ok(shapes(nodes, SmallGraph::is_stopper)
            .filter_map(|graph| graph.game().try_into().ok())
            .collect())
    })
}

/// The values of the [`stopper_graphs`]: 3, 10 and 52 of them on 1, 2 and 3 nodes.
pub fn stoppers(nodes: u32) -> Result<&'static [Stopper], TooLarge> {
    static VALUES: [OnceLock<Vec<Stopper>>; MAX_NODES + 1] =
        [const { OnceLock::new() }; MAX_NODES + 1];

    cached_family(&VALUES, nodes, || {
        let mut seen = FxHashSet::default();
        let values = stopper_graphs(nodes)?.iter().map(StopperForm::value);
        Ok(values.filter(|value| seen.insert(value.clone())).collect())
    })
}

/// One graph of each shape for which `wanted` holds, with at most so many nodes.
fn shapes(nodes: u32, wanted: fn(SmallGraph) -> bool) -> impl Iterator<Item = SmallGraph> {
    (1..=nodes).flat_map(move |nodes| {
        let all = (0..1 << (2 * nodes * nodes)).map(|bits| SmallGraph { nodes, bits });
        let mut shapes: Vec<_> =
            all.filter(|&graph| wanted(graph) && graph.is_representative()).collect();
        shapes.sort_by_key(|graph| graph.bits.count_ones());
        shapes
    })
}

/// A graph that starts at node 0, as one bit for each possible edge.
#[derive(Clone, Copy)]
struct SmallGraph {
    nodes: u32,
    bits: u32,
}

impl SmallGraph {
    /// The first of the bits that say where `player` can move from the node `from`.
    fn row_start(self, from: u32, player: Player) -> u32 {
        (2 * from + player as u32) * self.nodes
    }

    /// The set of nodes that `player` can reach in one move from the set `from`.
    fn step(self, from: u32, player: Player) -> u32 {
        let mut targets = 0;
        for node in self.members(from) {
            targets |= self.bits >> self.row_start(node, player);
        }
        targets & self.all_nodes()
    }

    fn members(self, set: u32) -> impl Iterator<Item = u32> {
        (0..self.nodes).filter(move |node| set >> node & 1 == 1)
    }

    fn all_nodes(self) -> u32 {
        (1 << self.nodes) - 1
    }

    /// Whether there is no alternating cycle. Any walk with as many rounds as there are nodes has
    /// one.
    fn is_stopper(self) -> bool {
        let mut reached = self.all_nodes();
        for _ in 0..self.nodes {
            reached = self.step(self.step(reached, Player::Left), Player::Right);
        }
        reached == 0
    }

    /// Whether all nodes are in play, and no renaming of them gives lesser bits.
    fn is_representative(self) -> bool {
        budget::checkpoint();
        let mut in_play = 1;
        for _ in 1..self.nodes {
            in_play |= self.step(in_play, Player::Left) | self.step(in_play, Player::Right);
        }
        in_play == self.all_nodes() && self.bits <= self.reversed()
    }

    /// The bits with the nodes after the start in reverse order. Up to three nodes have no other
    /// renaming.
    fn reversed(self) -> u32 {
        let rename = |node| (self.nodes - node) % self.nodes;
        let mut bits = 0;
        for from in 0..self.nodes {
            for player in Player::BOTH {
                for to in self.members(self.step(1 << from, player)) {
                    bits |= 1 << (self.row_start(rename(from), player) + rename(to));
                }
            }
        }
        bits
    }

    fn game(self) -> LoopyGame {
        LoopyGame::from_moves(0, |&from, player| self.members(self.step(1 << from, player)))
    }
}
