//! A graph as the *arena* of a game on graphs, laid out for the [`attractor`](super::attractor).
//!
//! Short games are opened up into nodes, the nodes are numbered with no gaps, and each move is
//! listed from both of its ends.
//!
//! Integers are not opened in full. A node can only take an integer value that lies a few steps
//! further from zero than one that is written, at most one step for each inner node. So shrinking
//! every longer gap between the written integers changes no comparison between nodes.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::graph::{Graph, Node};
use crate::{ByPlayer, Game, Integer, Player, budget};

/// The nodes at the other ends of one node's moves, for each player.
type Edges = ByPlayer<SmallVec<[u32; 4]>>;

/// The first nodes are a chain of integers, in increasing order. All other nodes follow them.
pub(super) struct Arena {
    options: Vec<Edges>,
    parents: Vec<Edges>,
    /// The short game at each node, where the graph names one.
    labels: Vec<Option<Game>>,
    /// The number here of each node of the graph.
    indices: FxHashMap<Node, u32>,
}

/// The integer that a node stands for, if it does.
fn integer(node: Node) -> Option<&'static Integer> {
    node.as_game()?.as_number()?.as_integer()
}

/// The steps that a budget counts for a pass over one node's moves.
fn steps(edges: &Edges) -> usize {
    1 + edges.iter().map(|nodes| nodes.len()).sum::<usize>() / 16
}

impl Arena {
    pub fn new(graph: &Graph) -> Arena {
        let [arena] = Arena::with_common_scale([graph]);
        arena
    }

    /// Arenas whose nodes may be compared with each other's.
    pub fn with_common_scale<const N: usize>(graphs: [&Graph; N]) -> [Arena; N] {
        let nodes = graphs.map(|graph| {
            let mut nodes = graph.reach(|node| integer(node).is_none());
            // An option may be reversible through an integer's option, so that is named too.
            let integers = nodes.iter().filter(|&&node| integer(node).is_some());
            nodes.extend(Vec::from_iter(integers.flat_map(|&node| graph.successors(node))));
            nodes
        });
        let scale = Scale::new(nodes.iter().flatten().copied());
        std::array::from_fn(|i| Arena::lay_out(graphs[i], &nodes[i], &scale))
    }

    /// The arena for these nodes of the graph, with each integer replaced by its stand-in.
    fn lay_out(graph: &Graph, nodes: &[Node], scale: &Scale) -> Arena {
        let stand_in = |node| integer(node).map(|integer| scale.stand_in(integer));
        let (mut lowest, mut highest) = (0, 0);
        for n in nodes.iter().filter_map(|&node| stand_in(node)) {
            (lowest, highest) = (lowest.min(n), highest.max(n));
        }
        let index_of_integer = |n: i64| (n - lowest) as u32;
        let integers = index_of_integer(highest) as usize + 1;
        budget::reserve((integers + nodes.len()) * 2 * size_of::<Edges>());

        // An integer's only move is one step towards zero, by the player whom it favours.
        let mut options = vec![Edges::default(); integers];
        for (n, edges) in (lowest..).zip(&mut options) {
            if n != 0 {
                let player = if n > 0 { Player::Left } else { Player::Right };
                edges[player].push(index_of_integer(n - n.signum()));
            }
        }

        let mut labels = vec![None; integers];
        let mut indices = FxHashMap::default();
        for &node in nodes {
            let index = match stand_in(node) {
                Some(n) => index_of_integer(n),
                None => {
                    labels.push(None);
                    labels.len() as u32 - 1
                }
            };
            labels[index as usize] = node.as_game();
            indices.insert(node, index);
        }
        for &node in nodes.iter().filter(|&&node| integer(node).is_none()) {
            let edges: Edges = ByPlayer::from_fn(|player| {
                graph.options(node, player).map(|option| indices[&option]).collect()
            });
            budget::advance(steps(&edges));
            options.push(edges);
        }
        Arena::from_options(options, labels, indices)
    }

    fn from_options(
        options: Vec<Edges>,
        labels: Vec<Option<Game>>,
        indices: FxHashMap<Node, u32>,
    ) -> Arena {
        let mut parents = vec![Edges::default(); options.len()];
        for (node, edges) in (0..).zip(&options) {
            budget::advance(steps(edges));
            for player in Player::BOTH {
                for &option in &edges[player] {
                    parents[option as usize][player].push(node);
                }
            }
        }
        Arena { options, parents, labels, indices }
    }

    /// The arena in which each node has `over = {0 | over}` added, under the same number. A copy of
    /// this arena follows, for the positions after Left has moved in `over`.
    pub fn plus_over(&self) -> Arena {
        let count = self.len();
        let with_over = (0..).zip(&self.options).map(|(node, edges)| {
            budget::advance(steps(edges));
            let mut edges = edges.clone();
            edges[Player::Left].push(node + count);
            edges[Player::Right].push(node);
            edges
        });
        let without = self.options.iter().map(|edges| {
            budget::advance(steps(edges));
            ByPlayer::from_fn(|player| edges[player].iter().map(|option| option + count).collect())
        });
        let labels = vec![None; 2 * count as usize];
        Arena::from_options(with_over.chain(without).collect(), labels, FxHashMap::default())
    }

    pub fn len(&self) -> u32 {
        self.options.len() as u32
    }

    pub fn index(&self, node: Node) -> u32 {
        self.indices[&node]
    }

    pub fn label(&self, node: u32) -> Option<Game> {
        self.labels[node as usize]
    }

    pub fn options(&self, node: u32, player: Player) -> &[u32] {
        &self.options[node as usize][player]
    }

    /// The nodes from which `player` can move to `node`.
    pub fn parents(&self, node: u32, player: Player) -> &[u32] {
        &self.parents[node as usize][player]
    }
}

/// The written integers and zero, in increasing order, each with the small integer that stands in
/// for it.
struct Scale(Vec<(Integer, i64)>);

impl Scale {
    fn new(nodes: impl Iterator<Item = Node> + Clone) -> Scale {
        let widest_gap = nodes.clone().filter(|node| node.index().is_some()).count() as i64 + 2;
        let mut entries = Vec::from_iter(nodes.filter_map(integer).map(|n| (n.clone(), 0)));
        entries.push((Integer::ZERO, 0));
        entries.sort_unstable();
        entries.dedup();
        for i in 1..entries.len() {
            let (previous, previous_stand_in) = &entries[i - 1];
            let (written, _) = &entries[i];
            let gap = (written - previous).to_i64().unwrap_or(i64::MAX);
            entries[i].1 = previous_stand_in + gap.min(widest_gap);
        }
        // The stand-ins are shifted so that zero stands for itself.
        let mut scale = Scale(entries);
        let zero = scale.stand_in(&Integer::ZERO);
        for (_, stand_in) in &mut scale.0 {
            *stand_in -= zero;
        }
        scale
    }

    /// The small integer that stands in for a written one.
    fn stand_in(&self, integer: &Integer) -> i64 {
        let index = self.0.partition_point(|(written, _)| written < integer);
        self.0[index].1
    }
}
