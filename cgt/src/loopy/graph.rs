//! The graph under every loopy type.
//!
//! A move leads to an inner node or to a short [`Game`]. The engine already holds the followers of
//! a short game, so `1000000` takes one node here and not a million.

use std::hash::Hash;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::{ByPlayer, Game, Player, budget};

/// A position in a [`LoopyGame`](super::LoopyGame) or a [`Builder`](super::Builder).
///
/// A node made from a short [`Game`] stands for its canonical form, and belongs to every graph. Any
/// other node belongs to the builder that made it, and to the games built from that. It is only an
/// index, so to use it with another is a logic error, which may panic or name some other position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node(pub(crate) Place);

/// Where a node's options are kept: in the engine, or at an index among the graph's inner nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Place {
    Short(Game),
    Inner(u32),
}

impl Node {
    pub(crate) fn inner(index: usize) -> Node {
        Node(Place::Inner(u32::try_from(index).expect("a graph has under 2^32 nodes")))
    }

    /// The index of an inner node. A short game has none.
    pub(crate) fn index(self) -> Option<usize> {
        match self.0 {
            Place::Short(_) => None,
            Place::Inner(index) => Some(index as usize),
        }
    }

    /// The short game that this node was made from, if it was.
    pub fn as_game(self) -> Option<Game> {
        match self.0 {
            Place::Short(game) => Some(game),
            Place::Inner(_) => None,
        }
    }
}

impl From<Game> for Node {
    fn from(game: Game) -> Node {
        Node(Place::Short(game))
    }
}

/// One player's options at one node.
pub(crate) type Options = SmallVec<[Node; 2]>;

/// Inner nodes and a start. Nodes that the start cannot reach may be present.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Graph {
    nodes: Arc<[ByPlayer<Options>]>,
    start: Node,
}

impl From<Game> for Graph {
    fn from(game: Game) -> Graph {
        Graph::new(Vec::new(), game.into())
    }
}

impl Graph {
    /// The graph with these inner nodes and this start. Repeated options are dropped.
    pub fn new(mut nodes: Vec<ByPlayer<Options>>, start: Node) -> Graph {
        let mut seen = FxHashSet::default();
        for node in &mut nodes {
            for player in Player::BOTH {
                if node[player].len() > 1 {
                    seen.clear();
                    node[player].retain(|option| seen.insert(*option));
                }
            }
        }
        Graph { nodes: nodes.into(), start }
    }

    /// The positions that `start` reaches, numbered breadth first. The search stops at those that
    /// `short` knows to be short games.
    pub fn explore<P: Clone + Eq + Hash, I: IntoIterator<Item = P>>(
        start: P,
        mut short: impl FnMut(&P) -> Option<Game>,
        mut options: impl FnMut(&P, Player) -> I,
    ) -> Graph {
        let mut numbers = FxHashMap::default();
        let mut node_of = |position: P, queue: &mut Vec<P>| match short(&position) {
            Some(game) => Node::from(game),
            None => *numbers.entry(position).or_insert_with_key(|position| {
                queue.push(position.clone());
                Node::inner(queue.len() - 1)
            }),
        };
        let (mut queue, mut nodes) = (Vec::new(), Vec::new());
        let start = node_of(start, &mut queue);
        while let Some(position) = queue.get(nodes.len()).cloned() {
            budget::checkpoint();
            nodes.push(ByPlayer::from_fn(|player| {
                let options =
                    options(&position, player).into_iter().inspect(|_| budget::checkpoint());
                options.map(|option| node_of(option, &mut queue)).collect()
            }));
        }
        Graph::new(nodes, start)
    }

    pub fn start(&self) -> Node {
        self.start
    }

    /// The inner nodes' options, by index.
    pub fn nodes(&self) -> &[ByPlayer<Options>] {
        &self.nodes
    }

    /// The same graph with another start.
    pub fn at(&self, start: Node) -> Graph {
        assert!(start.index().is_none_or(|i| i < self.nodes.len()), "a node of another graph");
        Graph { nodes: self.nodes.clone(), start }
    }

    pub fn options(&self, node: Node, player: Player) -> impl Iterator<Item = Node> + Clone {
        let (inner, short): (&[Node], &[Game]) = match node.0 {
            Place::Inner(index) => (&self.nodes[index as usize][player], &[]),
            Place::Short(game) => (&[], game.options(player)),
        };
        inner.iter().copied().chain(short.iter().map(|&game| game.into()))
    }

    /// The options of both players.
    pub fn successors(&self, node: Node) -> impl Iterator<Item = Node> {
        self.options(node, Player::Left).chain(self.options(node, Player::Right))
    }

    /// The nodes that the start reaches by way of those that `open` accepts, breadth first.
    pub fn reach(&self, open: impl Fn(Node) -> bool) -> Vec<Node> {
        let mut found = vec![self.start];
        let mut seen = FxHashSet::from_iter([self.start]);
        let mut next = 0;
        while let Some(&node) = found.get(next) {
            budget::checkpoint();
            next += 1;
            if open(node) {
                let options = self.successors(node).inspect(|_| budget::checkpoint());
                found.extend(options.filter(|&option| seen.insert(option)));
            }
        }
        found
    }

    /// The indices of the inner nodes in play, each after its options unless a cycle prevents that.
    pub fn postorder(&self) -> Vec<usize> {
        let mut seen = vec![false; self.nodes.len()];
        let mut order = Vec::new();
        // A node is pushed twice: first to visit its options, and then to be listed when they are
        // done.
        let mut stack = Vec::from_iter(self.start.index().map(|index| (index, false)));
        while let Some((index, done)) = stack.pop() {
            budget::checkpoint();
            if done {
                order.push(index);
            } else if !std::mem::replace(&mut seen[index], true) {
                stack.push((index, true));
                let options = self.nodes[index].iter().flatten();
                stack.extend(
                    options.filter_map(|option| option.index()).map(|index| (index, false)),
                );
            }
        }
        order
    }

    /// For each inner node in play, a number that it shares with the nodes on a cycle with it.
    pub fn components(&self) -> Vec<usize> {
        let order = self.postorder();
        let mut parents = vec![Vec::new(); self.nodes.len()];
        for &index in &order {
            for option in self.successors(Node::inner(index)).filter_map(Node::index) {
                parents[option].push(index);
            }
        }
        // Kosaraju: going back from the latest node to be finished stays within its component.
        let mut components = vec![usize::MAX; self.nodes.len()];
        for &leader in order.iter().rev() {
            let mut pending = vec![leader];
            while let Some(index) = pending.pop() {
                if components[index] == usize::MAX {
                    components[index] = leader;
                    pending.extend(&parents[index]);
                }
            }
        }
        components
    }

    /// Whether every cycle in play is a single move.
    pub fn has_only_passes(&self) -> bool {
        let mut done = vec![false; self.nodes.len()];
        self.postorder().into_iter().all(|index| {
            done[index] = true;
            self.successors(Node::inner(index)).filter_map(Node::index).all(|next| done[next])
        })
    }

    /// This graph without the nodes that are out of play.
    pub fn trimmed(&self) -> Graph {
        Graph::explore(
            self.start,
            |node| node.as_game(),
            |&node, player| self.options(node, player),
        )
    }

    /// This graph trimmed, and with every node that reaches no cycle replaced by its short value.
    pub fn folded(&self) -> Graph {
        let mut values = vec![None; self.nodes.len()];
        let value = |values: &[Option<Game>], node: Node| match node.0 {
            Place::Short(game) => Some(game),
            Place::Inner(index) => values[index as usize],
        };
        for index in self.postorder() {
            let options = &self.nodes[index];
            if options.iter().flatten().all(|&option| value(&values, option).is_some()) {
                values[index] = Some(Game::from_options(|player| {
                    options[player].iter().filter_map(|&option| value(&values, option))
                }));
            }
        }
        let options = |&node: &Node, player| self.options(node, player);
        Graph::explore(self.start, |&node| value(&values, node), options)
    }

    /// The negative, in which the players change places. Inner nodes keep their numbers.
    pub fn negative(&self) -> Graph {
        self.map(|player| !player, |game| -game)
    }

    /// Adds `game` to every short game that an inner node leads to.
    pub fn shifted(&self, game: Game) -> Graph {
        self.map(|player| player, |leaf| leaf + game)
    }

    /// The graph in which each player has the options of `role`, and each short game is changed.
    fn map(&self, role: impl Fn(Player) -> Player, change: impl Fn(Game) -> Game) -> Graph {
        let image = |node: &Node| node.as_game().map_or(*node, |game| change(game).into());
        let nodes = self.nodes.iter().map(|options| {
            ByPlayer::from_fn(|player| options[role(player)].iter().map(image).collect())
        });
        Graph { nodes: nodes.collect(), start: image(&self.start) }
    }
}
