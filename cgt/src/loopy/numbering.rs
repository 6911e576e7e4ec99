//! A numbering of nodes that depends on the graph's shape alone.
//!
//! Nodes are ordered by the first depth at which their game trees differ, which colour refinement
//! finds. Two nodes of a canonical form differ in value, so they differ at some depth: equal
//! stoppers come out as identical arrays.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::graph::{Graph, Node, Options, Place};
use crate::{ByPlayer, Game, budget};

impl Graph {
    /// Sorts every node's options, short games first, and numbers the nodes from the start.
    pub(super) fn numbered(&self) -> Graph {
        let ranks = Ranks::new(self);
        Graph::explore(
            self.start(),
            |node| node.as_game(),
            |&node, player| {
                let mut options: Options = self.options(node, player).collect();
                options.sort_by_key(|&option| ranks.of(option));
                options
            },
        )
    }

    /// This graph with one node for each game tree.
    pub(super) fn merged(&self) -> Graph {
        let ranks = Ranks::new(self);
        let nodes = (0..self.nodes().len()).map(Node::inner);
        let representatives: FxHashMap<_, _> = nodes.map(|node| (ranks.of(node), node)).collect();
        let representative = |node| representatives.get(&ranks.of(node)).copied().unwrap_or(node);
        let options = |&node: &Node, player| self.options(node, player).map(representative);
        let merged = Graph::explore(representative(self.start()), |node| node.as_game(), options);
        // Options that have become one may leave more nodes alike.
        if merged.nodes().len() < self.nodes().len() { merged.merged() } else { merged }
    }
}

/// A total order on game trees, as a rank for each node. Short games come first.
struct Ranks {
    short: FxHashMap<Game, usize>,
    /// The rank of each inner node. Nodes not yet told apart share one, and the ranks just above it
    /// are kept free for them.
    inner: Vec<usize>,
    /// Each set of two or more inner nodes that share a rank.
    ties: Vec<Vec<usize>>,
}

impl Ranks {
    fn new(graph: &Graph) -> Ranks {
        let options = graph.nodes().iter().flat_map(|node| node.iter().flatten());
        let mut games: Vec<Game> = options.filter_map(|option| option.as_game()).collect();
        Game::sort(&mut games);
        games.dedup();
        let count = graph.nodes().len();
        let mut ranks = Ranks {
            inner: vec![games.len(); count],
            short: games.into_iter().zip(0..).collect(),
            ties: if count > 1 { vec![(0..count).collect()] } else { Vec::new() },
        };
        while ranks.refine(graph) {}
        ranks
    }

    fn of(&self, node: Node) -> usize {
        match node.0 {
            Place::Short(game) => self.short[&game],
            Place::Inner(index) => self.inner[index as usize],
        }
    }

    /// Looks one move deeper, and says whether that broke a tie.
    fn refine(&mut self, graph: &Graph) -> bool {
        // Ranks change only at the end, so that every tie is looked at to the same depth.
        let mut raised = Vec::new();
        for tie in std::mem::take(&mut self.ties) {
            budget::checkpoint();
            // A node's signature is the sorted ranks of its options.
            let signature = |index: usize| {
                ByPlayer::from_fn(|player| {
                    let options = graph.nodes()[index][player].iter();
                    let mut ranks: SmallVec<[usize; 4]> =
                        options.map(|&option| self.of(option)).collect();
                    ranks.sort_unstable();
                    ranks
                })
            };
            let mut signatures: Vec<_> =
                tie.iter().map(|&index| (signature(index), index)).collect();
            signatures.sort_unstable();
            let mut below = 0;
            for class in signatures.chunk_by(|a, b| a.0 == b.0) {
                let members = class.iter().map(|&(_, index)| index);
                if below > 0 {
                    raised.extend(members.clone().map(|index| (index, below)));
                }
                if class.len() > 1 {
                    self.ties.push(members.collect());
                }
                below += class.len();
            }
        }
        for &(index, by) in &raised {
            self.inner[index] += by;
        }
        !raised.is_empty()
    }
}
