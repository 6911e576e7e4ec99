//! Stoppers, by value.

use std::cmp::Ordering;
use std::ops::Neg;

use super::graph::{Graph, Node};
use super::order::Biased;
use super::simplify::Simplifier;
use super::{Builder, LoopyGame, Strategy};
use crate::{Game, Outcome, Player};

/// The value of a game with no alternating cycle, in canonical form: no follower has a dominated or
/// a reversible option, and no two followers are equal.
///
/// Equal stoppers are identical, so `==` and hashing are cheap. Every short [`Game`] is a stopper.
/// The sum of two stoppers need not be one, so it is a [`LoopyGame`].
///
/// ```
/// use cgt::{Game, Stopper};
///
/// let over = Stopper::over();
/// assert!(Stopper::from(Game::UP) < over && over < Stopper::on());
/// assert!(&over + Game::STAR == over);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Stopper(Graph);

impl Stopper {
    /// The value of a graph with no alternating cycle.
    pub(crate) fn of(graph: &Graph) -> Stopper {
        let graph = graph.folded();
        match graph.start().as_game() {
            Some(_) => Stopper(graph),
            None => Stopper(Simplifier::new(&graph, None).simplest(graph.start()).numbered()),
        }
    }

    /// The stopper with this graph, which must already be simplest, folded and numbered.
    pub(super) fn from_canonical(graph: Graph) -> Stopper {
        Stopper(graph)
    }

    pub(crate) fn graph(&self) -> &Graph {
        &self.0
    }

    /// `{left | right}`.
    pub fn new(
        left: impl IntoIterator<Item = Stopper>,
        right: impl IntoIterator<Item = Stopper>,
    ) -> Stopper {
        let game =
            LoopyGame::new(left.into_iter().map(Into::into), right.into_iter().map(Into::into));
        Stopper::of(game.graph())
    }

    /// The stopper in which `player` may only pass, and the opponent may only move to `exit`.
    fn passing(player: Player, exit: Option<Game>) -> Stopper {
        let mut builder = Builder::new();
        let start = builder.passing(player, exit);
        Stopper(builder.into_graph(start))
    }

    /// `on = {on |}`, the greatest game.
    pub fn on() -> Stopper {
        Stopper::passing(Player::Left, None)
    }

    /// `off = {| off}`, the least game.
    pub fn off() -> Stopper {
        Stopper::passing(Player::Right, None)
    }

    /// `over = {0 | over}`, the greatest infinitesimal.
    pub fn over() -> Stopper {
        Stopper::passing(Player::Right, Some(Game::ZERO))
    }

    /// `under = {under | 0}`, the least infinitesimal.
    pub fn under() -> Stopper {
        Stopper::passing(Player::Left, Some(Game::ZERO))
    }

    /// `^[on] = {pass | *}`, read "upon": the limit of the sums `^[n]`.
    pub fn up_sum_on() -> Stopper {
        Stopper::passing(Player::Left, Some(Game::STAR))
    }

    /// `^<on> = {0 | v[on]*}`, read "up-onth": the limit of the powers `^<n>`.
    pub fn up_power_on() -> Stopper {
        Stopper::new([Game::ZERO.into()], [-Stopper::up_sum_on() + Game::STAR])
    }

    /// `{0 || 0 | -self}`.
    pub fn tiny(&self) -> Stopper {
        let zero = || [Stopper::from(Game::ZERO)];
        Stopper::new(zero(), [Stopper::new(zero(), [-self])])
    }

    /// `{self | 0 || 0}`, the negative of [`tiny`](Stopper::tiny).
    pub fn miny(&self) -> Stopper {
        -self.tiny()
    }

    /// The short game that this stopper equals, if there is one.
    pub fn as_game(&self) -> Option<Game> {
        self.0.start().as_game()
    }

    fn at(&self, node: Node) -> Stopper {
        // A follower of a canonical form is canonical, and its options are in order already.
        Stopper(self.0.at(node).trimmed())
    }

    /// The options of the canonical form, in a fixed order.
    pub fn options(&self, player: Player) -> impl Iterator<Item = Stopper> {
        self.0.options(self.0.start(), player).map(|node| self.at(node))
    }

    /// Every position of the canonical form, itself last. They are all different.
    pub fn followers(&self) -> Vec<Stopper> {
        self.0.reach(|_| true).into_iter().rev().map(|node| self.at(node)).collect()
    }

    /// Who wins. Played by itself, a stopper is never drawn.
    pub fn outcome(&self) -> Outcome {
        Strategy::new(&self.0).outcome(self.0.start()).biased(Player::Left)
    }

    /// Whether the only cycles of the canonical form are passes.
    pub fn is_plumtree(&self) -> bool {
        self.0.has_only_passes()
    }
}

impl Default for Stopper {
    fn default() -> Stopper {
        Game::ZERO.into()
    }
}

impl From<Game> for Stopper {
    fn from(game: Game) -> Stopper {
        Stopper(game.into())
    }
}

impl PartialOrd for Stopper {
    fn partial_cmp(&self, other: &Stopper) -> Option<Ordering> {
        if self == other {
            return Some(Ordering::Equal);
        }
        Biased::stopper(&self.0).compare(Biased::stopper(&other.0))
    }
}

impl Neg for &Stopper {
    type Output = Stopper;

    fn neg(self) -> Stopper {
        Stopper(self.0.negative().numbered())
    }
}

by_value!(Stopper: Neg);
