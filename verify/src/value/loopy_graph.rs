//! Loopy graphs as written, which are to loopy values what forms are to short ones.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use cgt::loopy::{Node, NotAStopper, StopperForm};
use cgt::render::Style;
use cgt::{Game, LoopyGame, Player, Stopper};

use super::{Object, Value};

/// A graph. Two are identical if their nodes and moves are.
#[derive(Clone)]
pub(crate) struct LoopyGraph(Arc<(LoopyGame, OnceLock<Shape>)>);

/// The start, and then each node's moves for each player, with `None` after each list.
type Shape = Vec<Option<Node>>;

impl LoopyGraph {
    pub(crate) fn new(game: impl Into<LoopyGame>) -> LoopyGraph {
        LoopyGraph(Arc::new((game.into(), OnceLock::new())))
    }

    /// With its short games opened up, so that nothing about it is left to the engine.
    pub(crate) fn opened(game: impl Into<LoopyGame>) -> LoopyGraph {
        let game = game.into();
        LoopyGraph::new(LoopyGame::from_moves(game.start(), |&node, player| {
            game.moves(node, player)
        }))
    }

    pub(crate) fn game(&self) -> &LoopyGame {
        &self.0.0
    }

    pub(crate) fn form(&self) -> Result<StopperForm, NotAStopper> {
        self.game().clone().try_into()
    }

    pub(crate) fn text(&self) -> impl fmt::Display {
        self.game().display_graph(Style::Ascii)
    }

    fn shape(&self) -> &Shape {
        let game = self.game();
        self.0.1.get_or_init(|| {
            let turns = game.nodes().into_iter().flat_map(|node| Player::BOTH.map(|p| (node, p)));
            let moves = turns.flat_map(|(node, p)| game.moves(node, p).map(Some).chain([None]));
            [Some(game.start())].into_iter().chain(moves).collect()
        })
    }

    pub(crate) fn options(&self, player: Player) -> Vec<LoopyGraph> {
        self.game().options(player).map(LoopyGraph::new).collect()
    }

    pub(crate) fn distance(&self, player: Player) -> Stopper {
        self.game().stopping_distance(player).map_or_else(Stopper::on, |n| Game::from(n).into())
    }
}

impl PartialEq for LoopyGraph {
    fn eq(&self, other: &LoopyGraph) -> bool {
        self.shape() == other.shape()
    }
}

impl Eq for LoopyGraph {}

impl Hash for LoopyGraph {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.shape().hash(hasher);
    }
}

impl fmt::Display for LoopyGraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "loopy_graph(\"{}\")", self.text())
    }
}

impl fmt::Debug for LoopyGraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Object for LoopyGraph {
    const KIND: &str = "a graph as written, such as `loopy_graph(\"{0 | pass}\")`";

    fn size(&self) -> u64 {
        size(self.game())
    }
}

/// The number of nodes, where short options count only for the longest line of play in them.
pub(super) fn size(game: &LoopyGame) -> u64 {
    let nodes = game.nodes();
    let options =
        nodes.iter().flat_map(|&node| Player::BOTH.map(|p| game.moves(node, p))).flatten();
    let short = options.chain([game.start()]).filter_map(|node| node.as_game());
    let longest = short.map(|game| Value::from(game).size().saturating_add(1)).max();
    longest.unwrap_or(0).saturating_add(nodes.len() as u64)
}
