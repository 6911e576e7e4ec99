//! The stops of a stopper.

use std::fmt;

use super::Stopper;
use super::graph::{Graph, Node, Place};
use crate::impls::pad;
use crate::{ByPlayer, Dyadic, Game, Player, budget};

/// Where best play in a stopper comes to rest. Stops are totally ordered.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Stop {
    /// Below every number.
    Off,
    /// A number.
    Number(Dyadic),
    /// Above every number.
    On,
}

impl From<Stop> for Stopper {
    fn from(stop: Stop) -> Stopper {
        match stop {
            Stop::Off => Stopper::off(),
            Stop::Number(number) => Game::from(number).into(),
            Stop::On => Stopper::on(),
        }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Stop::Off => pad(f, "off"),
            Stop::Number(number) => number.fmt(f),
            Stop::On => pad(f, "on"),
        }
    }
}

impl Graph {
    /// The stop that `node` is, if it is a short game, or is `on` or `off` in canonical form.
    pub(super) fn as_stop(&self, node: Node) -> Option<Stop> {
        let passes = |player| {
            self.options(node, player).eq([node]) && self.options(node, !player).next().is_none()
        };
        match node.0 {
            Place::Short(game) => game.as_number().cloned().map(Stop::Number),
            Place::Inner(_) if passes(Player::Left) => Some(Stop::On),
            Place::Inner(_) => passes(Player::Right).then_some(Stop::Off),
        }
    }
}

/// The stops of the nodes of a canonical form, in which a stop can be told by its shape.
pub(super) struct Stops<'a> {
    graph: &'a Graph,
    known: Vec<ByPlayer<Option<Stop>>>,
}

impl Stops<'_> {
    pub(super) fn new(stopper: &Stopper) -> Stops<'_> {
        let graph = stopper.graph();
        Stops { graph, known: vec![ByPlayer::default(); graph.nodes().len()] }
    }

    /// The stop reached from `node` when `player` starts.
    fn of(&mut self, node: Node, player: Player) -> Stop {
        let index = match node.0 {
            Place::Short(game) => return Stop::Number(game.stop(player)),
            Place::Inner(index) => index as usize,
        };
        if let Some(stop) = self.known[index][player].clone().or_else(|| self.graph.as_stop(node)) {
            return stop;
        }
        let options = self.graph.options(node, player);
        let stops = options.map(|option| budget::step(|| self.of(option, !player)));
        let best = stops.max_by(|a, b| player.view(a.cmp(b)));
        let stop = best.expect("both players can move in a stopper that is not a stop");
        self.known[index][player].insert(stop).clone()
    }

    /// The stop that `node` is infinitesimally close to, if there is one.
    pub(super) fn nearby(&mut self, node: Node) -> Option<Stop> {
        let [left, right] = Player::BOTH.map(|player| self.of(node, player));
        (left == right).then_some(left)
    }
}

impl Stopper {
    /// The stop that this stopper equals, if it is a number, `on` or `off`.
    pub fn as_stop(&self) -> Option<Stop> {
        self.graph().as_stop(self.graph().start())
    }

    /// The stop reached by best play when `player` starts. Both stops of `over` are 0.
    pub fn stop(&self, player: Player) -> Stop {
        Stops::new(self).of(self.graph().start(), player)
    }

    /// The stop that this stopper is infinitesimally close to, if there is one.
    pub(super) fn nearby_stop(&self) -> Option<Stop> {
        Stops::new(self).nearby(self.graph().start())
    }

    /// Whether this is `on`, `off`, or infinitesimally close to a number.
    pub fn is_stoppish(&self) -> bool {
        self.nearby_stop().is_some()
    }

    /// Whether `-x < self < x` for every positive number `x`.
    pub fn is_infinitesimal(&self) -> bool {
        self.nearby_stop() == Some(Stop::Number(Dyadic::ZERO))
    }
}
