//! Onsides and offsides.

use std::cmp::Ordering;
use std::ops::Neg;

use super::graph::Graph;
use super::order::Biased;
use super::simplify::Simplifier;
use super::{LoopyGame, NotAStopper, Stopper};
use crate::Player;

/// The value of a loopy game when draws count as wins for one player: for Left in the onside, and
/// for Right in the offside.
///
/// Nearly every side that one meets equals a stopper, and [`as_stopper`](Side::as_stopper) finds it
/// whenever there is one. The onside of Bach's Carousel does not. Such a side is kept as a graph
/// and the player whom it favours, and is still compared exactly, with stoppers and with other
/// sides that favour that player. Against one that favours the opponent no order is defined, and
/// `partial_cmp` gives `None`.
#[derive(Clone)]
pub struct Side {
    graph: Graph,
    /// `None` if the graph is a stopper, which is then in canonical form.
    favoured: Option<Player>,
}

impl Side {
    /// The side of a graph in which draws go to `favoured`.
    pub(super) fn of(graph: &Graph, favoured: Player) -> Side {
        let graph = graph.folded();
        let Some(bias) = graph.bias(favoured) else { return Stopper::of(&graph).into() };
        let simplifier = Simplifier::new(&graph, Some(bias));
        // The simplest form is sure to be right only if the side equals a stopper, so it is
        // checked.
        let simplest = simplifier.simplest(graph.start());
        let candidate = Side { favoured: simplest.bias(favoured), graph: simplest.numbered() };
        let written = Biased { graph: &graph, bias: Some(bias) };
        if candidate.biased().compare(written) == Some(Ordering::Equal) {
            candidate
        } else {
            Side { graph: simplifier.pruned(&graph), favoured: Some(bias) }
        }
    }

    pub(super) fn biased(&self) -> Biased<'_> {
        Biased { graph: &self.graph, bias: self.favoured }
    }

    /// The stopper that this side equals, if there is one.
    pub fn as_stopper(&self) -> Option<Stopper> {
        self.favoured.is_none().then(|| Stopper::from_canonical(self.graph.clone()))
    }

    /// Who wins endless alternating play; `None` if this side is a stopper, and so has none.
    pub fn favoured(&self) -> Option<Player> {
        self.favoured
    }

    /// A game that has this side.
    pub fn game(&self) -> LoopyGame {
        match self.as_stopper() {
            Some(stopper) => stopper.into(),
            None => LoopyGame::from_graph(self.graph.clone()),
        }
    }
}

impl From<Stopper> for Side {
    fn from(stopper: Stopper) -> Side {
        Side { graph: stopper.graph().clone(), favoured: None }
    }
}

impl TryFrom<&Side> for Stopper {
    type Error = NotAStopper;

    fn try_from(side: &Side) -> Result<Stopper, NotAStopper> {
        side.graph.check_stopper()?;
        Ok(Stopper::from_canonical(side.graph.clone()))
    }
}

impl TryFrom<Side> for Stopper {
    type Error = NotAStopper;

    fn try_from(side: Side) -> Result<Stopper, NotAStopper> {
        Stopper::try_from(&side)
    }
}

impl PartialEq for Side {
    fn eq(&self, other: &Side) -> bool {
        match (self.favoured, other.favoured) {
            (Some(_), Some(_)) => self.partial_cmp(other) == Some(Ordering::Equal),
            (mine, theirs) => mine == theirs && self.graph == other.graph,
        }
    }
}

impl Eq for Side {}

impl PartialOrd for Side {
    fn partial_cmp(&self, other: &Side) -> Option<Ordering> {
        match (self.favoured, other.favoured) {
            (Some(mine), Some(theirs)) if mine != theirs => None,
            _ => self.biased().compare(other.biased()),
        }
    }
}

impl Neg for &Side {
    type Output = Side;

    fn neg(self) -> Side {
        Side { graph: self.graph.negative().numbered(), favoured: self.favoured.map(|p| !p) }
    }
}

by_value!(Side: Neg);
