//! Any finite loopy game, as written.

use std::cmp::Ordering;
use std::hash::Hash;
use std::ops::Neg;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::graph::{Graph, Node};
use super::order::Biased;
use super::outcome::product_order;
use super::simplify::Simplifier;
use super::{Builder, LoopyOutcome, NotAStopper, Side, Stopper, Strategy};
use crate::Player::{Left, Right};
use crate::{ByPlayer, Game, Player, budget};

/// A finite graph with Left and Right edges and a start. A player who cannot move loses, and
/// endless play is a draw.
///
/// The graph is kept as it was written, but `==` and `<` compare values: `G >= H` when Left does at
/// least as well in `G + X` as in `H + X` for every loopy `X`. That holds exactly when it holds of
/// both [sides](Side). A game displays as its value, and `Debug` shows its graph. Clones share
/// the graph.
///
/// ```
/// use cgt::{LoopyGame, Stopper};
///
/// let sum = Stopper::on() + Stopper::off();
/// assert!(sum == LoopyGame::dud());
/// assert_eq!(sum.onside().as_stopper(), Some(Stopper::on()));
/// ```
#[derive(Clone)]
pub struct LoopyGame {
    graph: Graph,
    sides: Arc<ByPlayer<OnceLock<Side>>>,
}

impl LoopyGame {
    pub(crate) fn from_graph(graph: Graph) -> LoopyGame {
        LoopyGame { graph, sides: Arc::default() }
    }

    /// The game of a graph, with whichever of its sides are known already.
    pub(super) fn knowing(graph: Graph, mut side: impl FnMut(Player) -> Option<Side>) -> LoopyGame {
        let sides = ByPlayer::from_fn(|player| match side(player) {
            Some(side) => OnceLock::from(side),
            None => OnceLock::new(),
        });
        LoopyGame { graph, sides: Arc::new(sides) }
    }

    /// A side, if it has been found already.
    pub(super) fn known_side(&self, favoured: Player) -> Option<&Side> {
        self.sides[favoured].get()
    }

    /// Whether this is the game's side, which is cheaper to check than to find.
    pub(super) fn has_side(&self, favoured: Player, side: &Side) -> bool {
        self.biased(favoured).compare(side.biased()) == Some(Ordering::Equal)
    }

    pub(crate) fn graph(&self) -> &Graph {
        &self.graph
    }

    /// `{left | right}`. For a cycle through the new node, use a [`Builder`].
    pub fn new(
        left: impl IntoIterator<Item = LoopyGame>,
        right: impl IntoIterator<Item = LoopyGame>,
    ) -> LoopyGame {
        let mut builder = Builder::new();
        let left: Vec<_> = left.into_iter().map(|option| builder.insert(option)).collect();
        let right: Vec<_> = right.into_iter().map(|option| builder.insert(option)).collect();
        let start = builder.braces(&left, &right);
        builder.build(start)
    }

    /// The game of all the positions that `moves` reaches from `start`, which must be finitely
    /// many.
    ///
    /// ```
    /// use cgt::{LoopyGame, Player, Stopper};
    ///
    /// // Left can pass for ever, and Right cannot move.
    /// let game = LoopyGame::from_moves((), |_, player| (player == Player::Left).then_some(()));
    /// assert_eq!(game, Stopper::on().into());
    /// ```
    pub fn from_moves<P: Clone + Eq + Hash, I: IntoIterator<Item = P>>(
        start: P,
        moves: impl FnMut(&P, Player) -> I,
    ) -> LoopyGame {
        LoopyGame::from_graph(Graph::explore(start, |_| None, moves))
    }

    /// `dud = {dud | dud}`, the deathless universal draw.
    pub fn dud() -> LoopyGame {
        LoopyGame::from_moves((), |_, _| [()])
    }

    /// `tis = {tisn |}`, whose value is `1 & 0`.
    pub fn tis() -> LoopyGame {
        LoopyGame::from_moves(Left, |&turn, player| (turn == player).then_some(!turn))
    }

    /// `tisn = {| tis}`, whose value is `0 & -1`.
    pub fn tisn() -> LoopyGame {
        -LoopyGame::tis()
    }

    /// `G:H = {G^L, G:H^L | G^R, G:H^R}`, on both graphs as they stand. A move in the base wipes out the
    /// branch, so a pass there leads to the plain base.
    ///
    /// ```
    /// use cgt::{Game, LoopyGame, Stopper};
    ///
    /// let sum = LoopyGame::from(Game::from(1)).ordinal_sum(&Stopper::off().into());
    /// assert_eq!(sum, Stopper::over().into());
    /// ```
    pub fn ordinal_sum(&self, branch: &LoopyGame) -> LoopyGame {
        let mut builder = Builder::new();
        let base =
            ByPlayer::from_fn(|p| Vec::from_iter(self.options(p).map(|g| builder.insert(g))));
        let positions = branch.positions();
        let nodes: FxHashMap<Node, Node> = positions
            .iter()
            .map(|&node| (node, builder.braces(&base[Left], &base[Right])))
            .collect();
        for position in positions {
            for player in Player::BOTH {
                for option in branch.moves(position, player) {
                    budget::checkpoint();
                    builder.add_option(nodes[&position], player, nodes[&option]);
                }
            }
        }
        builder.build(nodes[&branch.start()])
    }

    /// The same game, with one node for each set of nodes that have the same moves.
    pub fn merged(&self) -> LoopyGame {
        LoopyGame { graph: self.graph.merged(), sides: self.sides.clone() }
    }

    /// The position that play starts from.
    pub fn start(&self) -> Node {
        self.graph.start()
    }

    /// Every position that can be reached, the start first. Short games are opened up in full.
    pub fn positions(&self) -> Vec<Node> {
        self.graph.reach(|_| true)
    }

    /// The [`positions`](LoopyGame::positions) that are not short games, the start first.
    pub fn nodes(&self) -> Vec<Node> {
        let mut nodes = self.graph.reach(|node| node.index().is_some());
        nodes.retain(|node| node.index().is_some());
        nodes
    }

    /// The positions that `player` can move to from `node`, which is one of this game's.
    pub fn moves(&self, node: Node, player: Player) -> impl Iterator<Item = Node> {
        self.graph.options(node, player)
    }

    /// The same graph, starting from `node`, which is one of this game's.
    pub fn at(&self, node: Node) -> LoopyGame {
        LoopyGame::from_graph(self.graph.at(node))
    }

    /// The games that `player` can move to, as written.
    pub fn options(&self, player: Player) -> impl Iterator<Item = LoopyGame> {
        self.moves(self.start(), player).map(|node| self.at(node))
    }

    /// Who wins, for each first player.
    pub fn outcome(&self) -> LoopyOutcome {
        self.strategy().outcome(self.start())
    }

    /// The outcome of every position and a best move from it, in time linear in the graph.
    pub fn strategy(&self) -> Strategy {
        Strategy::new(&self.graph)
    }

    /// The length of the longest alternating play that `player` starts; `None` if it can be
    /// endless.
    pub fn stopping_distance(&self, player: Player) -> Option<u64> {
        self.graph.stopping_distance(player)
    }

    /// The value of this game when draws count as wins for `favoured`.
    pub fn side(&self, favoured: Player) -> &Side {
        self.sides[favoured].get_or_init(|| match self.sides[!favoured].get() {
            Some(other) if self.graph.check_stopper().is_ok() => other.clone(),
            _ => Side::of(&self.graph, favoured),
        })
    }

    /// The value of this game when draws count as wins for Left.
    pub fn onside(&self) -> &Side {
        self.side(Left)
    }

    /// The value of this game when draws count as wins for Right.
    pub fn offside(&self) -> &Side {
        self.side(Right)
    }

    /// The onside and the offside, if both are stoppers.
    pub(crate) fn stopper_sides(&self) -> Option<(Stopper, Stopper)> {
        Some((self.onside().as_stopper()?, self.offside().as_stopper()?))
    }

    /// Whether this game equals a stopper. [`StopperForm`](super::StopperForm) asks of the graph.
    pub fn is_stopper(&self) -> bool {
        self.as_stopper().is_some()
    }

    pub(super) fn as_stopper(&self) -> Option<Stopper> {
        let (onside, offside) = self.stopper_sides()?;
        (onside == offside).then_some(onside)
    }

    /// An equal game with a graph no larger, for when the sides are not stoppers.
    pub(crate) fn pruned(&self) -> LoopyGame {
        let folded = self.graph.folded();
        LoopyGame::from_graph(Simplifier::of_both_sides(&folded).pruned(&folded))
    }

    /// A side if it is known already; comparing the graph as written is cheaper than finding it.
    fn biased(&self, favoured: Player) -> Biased<'_> {
        match self.known_side(favoured) {
            Some(side) => side.biased(),
            None => Biased { graph: &self.graph, bias: self.graph.bias(favoured) },
        }
    }
}

impl Default for LoopyGame {
    fn default() -> LoopyGame {
        Game::ZERO.into()
    }
}

impl From<Game> for LoopyGame {
    fn from(game: Game) -> LoopyGame {
        Stopper::from(game).into()
    }
}

impl From<Stopper> for LoopyGame {
    fn from(stopper: Stopper) -> LoopyGame {
        LoopyGame::knowing(stopper.graph().clone(), |_| Some(stopper.clone().into()))
    }
}

impl From<&Stopper> for LoopyGame {
    fn from(stopper: &Stopper) -> LoopyGame {
        stopper.clone().into()
    }
}

impl From<&LoopyGame> for LoopyGame {
    fn from(game: &LoopyGame) -> LoopyGame {
        game.clone()
    }
}

/// Succeeds if the game equals a stopper, even if its graph has an alternating cycle.
impl TryFrom<&LoopyGame> for Stopper {
    type Error = NotAStopper;

    fn try_from(game: &LoopyGame) -> Result<Stopper, NotAStopper> {
        match game.stopper_sides() {
            Some((onside, offside)) if onside == offside => Ok(onside),
            _ => game.graph.check_stopper().map(|()| Stopper::of(&game.graph)),
        }
    }
}

impl TryFrom<LoopyGame> for Stopper {
    type Error = NotAStopper;

    fn try_from(game: LoopyGame) -> Result<Stopper, NotAStopper> {
        Stopper::try_from(&game)
    }
}

impl PartialEq for LoopyGame {
    fn eq(&self, other: &LoopyGame) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl Eq for LoopyGame {}

impl PartialOrd for LoopyGame {
    fn partial_cmp(&self, other: &LoopyGame) -> Option<Ordering> {
        let compare = |favoured| self.biased(favoured).compare(other.biased(favoured));
        product_order(compare(Left)?, compare(Right)?)
    }
}

impl Neg for &LoopyGame {
    type Output = LoopyGame;

    fn neg(self) -> LoopyGame {
        LoopyGame::knowing(self.graph.negative(), |player| self.known_side(!player).map(Neg::neg))
    }
}

by_value!(LoopyGame: Neg);
