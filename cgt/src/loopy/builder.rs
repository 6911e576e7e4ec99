//! Building a loopy game node by node.

use super::LoopyGame;
use super::graph::{Graph, Node, Options};
use crate::{ByPlayer, Game, Player};

/// A graph under construction. Make the nodes first, and then the moves, which may form cycles.
///
/// ```
/// use cgt::loopy::Builder;
/// use cgt::{Game, Player, Stopper};
///
/// let mut builder = Builder::new();
/// let over = builder.node();
/// builder.add_option(over, Player::Left, Game::ZERO);
/// builder.add_option(over, Player::Right, over);
/// assert!(builder.build(over) == Stopper::over().into());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Builder {
    nodes: Vec<ByPlayer<Options>>,
}

impl Builder {
    /// A graph with no nodes.
    pub fn new() -> Builder {
        Builder::default()
    }

    /// A new node with no options.
    pub fn node(&mut self) -> Node {
        self.nodes.push(ByPlayer::default());
        Node::inner(self.nodes.len() - 1)
    }

    /// Copies in a [`Game`], a [`Stopper`](super::Stopper) or a [`LoopyGame`], and gives its start.
    pub fn insert(&mut self, game: impl Into<LoopyGame>) -> Node {
        self.insert_graph(game.into().graph())
    }

    /// Copies in the nodes of a graph that are in play, and gives its start.
    pub(super) fn insert_graph(&mut self, graph: &Graph) -> Node {
        let (graph, offset) = (graph.trimmed(), self.nodes.len());
        let moved = |node: &Node| match node.index() {
            Some(index) => Node::inner(index + offset),
            None => *node,
        };
        self.nodes.extend(graph.nodes().iter().map(|options| {
            ByPlayer::from_fn(|player| options[player].iter().map(moved).collect())
        }));
        moved(&graph.start())
    }

    /// Lets `player` move from the node `from` to `option`, which is a node or a short [`Game`].
    ///
    /// # Panics
    ///
    /// If `from` is a short game. Both nodes must be this builder's: see [`Node`].
    pub fn add_option(&mut self, from: Node, player: Player, option: impl Into<Node>) {
        let option = self.checked(option.into());
        let from = self.checked(from).index().expect("a short game cannot be given more options");
        self.nodes[from][player].push(option);
    }

    /// The game that starts at `start`. This builder's nodes name its positions.
    pub fn build(self, start: Node) -> LoopyGame {
        LoopyGame::from_graph(self.into_graph(start))
    }

    /// The game that starts at `start`, in time that depends only on what it reaches.
    pub(crate) fn part(&self, start: Node) -> LoopyGame {
        let options = |node: &Node, player| match node.index() {
            Some(index) => self.nodes[index][player].clone(),
            None => Options::new(),
        };
        LoopyGame::from_graph(Graph::explore(start, |node| node.as_game(), options))
    }

    pub(super) fn into_graph(self, start: Node) -> Graph {
        let start = self.checked(start);
        Graph::new(self.nodes, start)
    }

    /// A new node with these options.
    pub(super) fn braces(&mut self, left: &[Node], right: &[Node]) -> Node {
        self.nodes.push(ByPlayer::new(left.into(), right.into()));
        Node::inner(self.nodes.len() - 1)
    }

    /// A new node at which `player` may pass, and the opponent may move to `exit`.
    pub(super) fn passing(&mut self, player: Player, exit: Option<Game>) -> Node {
        let node = self.node();
        self.add_option(node, player, node);
        if let Some(exit) = exit {
            self.add_option(node, !player, exit);
        }
        node
    }

    /// The node, after a check that it is within this builder.
    fn checked(&self, node: Node) -> Node {
        assert!(node.index().is_none_or(|i| i < self.nodes.len()), "a node of another builder");
        node
    }
}
