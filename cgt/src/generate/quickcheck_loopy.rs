//! `quickcheck::Arbitrary` for loopy games.

use quickcheck::{Arbitrary, Gen};

use crate::loopy::{Builder, Node};
use crate::{Game, LoopyGame, Player, Stopper};

/// A random graph on a few nodes, less each edge after which `allowed` would refuse it.
fn graph(random: &mut Gen, allowed: impl Fn(&LoopyGame) -> bool) -> LoopyGame {
    let mut builder = Builder::new();
    let count = 1 + usize::arbitrary(random) % (1 + random.size().max(1).ilog2() as usize);
    let nodes: Vec<Node> = (0..count).map(|_| builder.node()).collect();
    let exits = [Game::ZERO, Game::STAR, 1.into(), (-1).into()].map(Node::from);
    let targets = [&nodes[..], &exits].concat();
    for _ in 0..3 * count {
        let mut larger = builder.clone();
        let [from, to] =
            [&nodes, &targets].map(|nodes| nodes[usize::arbitrary(random) % nodes.len()]);
        larger.add_option(from, Player::BOTH[usize::from(bool::arbitrary(random))], to);
        if allowed(&larger.clone().build(nodes[0])) {
            builder = larger;
        }
    }
    builder.build(nodes[0])
}

/// The game without one move, given as where it starts, whose it is, and where it ends.
fn without_edge(game: &LoopyGame, edge: (Node, Player, Node)) -> LoopyGame {
    LoopyGame::from_moves(game.start(), |&from, player| {
        game.moves(from, player).filter(move |&to| (from, player, to) != edge)
    })
}

impl Arbitrary for LoopyGame {
    fn arbitrary(random: &mut Gen) -> LoopyGame {
        graph(random, |_| true)
    }

    /// The graphs that have one edge fewer.
    fn shrink(&self) -> Box<dyn Iterator<Item = LoopyGame>> {
        let mut smaller = Vec::new();
        for from in self.positions() {
            for owner in Player::BOTH {
                for to in self.moves(from, owner) {
                    smaller.push(without_edge(self, (from, owner, to)));
                }
            }
        }
        Box::new(smaller.into_iter())
    }
}

impl Arbitrary for Stopper {
    fn arbitrary(random: &mut Gen) -> Stopper {
        Stopper::of(graph(random, |game| game.graph().check_stopper().is_ok()).graph())
    }

    /// The values with fewer moves that come from dropping an edge.
    fn shrink(&self) -> Box<dyn Iterator<Item = Stopper>> {
        let move_count = |stopper: &Stopper| {
            let graph = stopper.graph();
            graph.reach(|_| true).into_iter().flat_map(|node| graph.successors(node)).count()
        };
        let own_count = move_count(self);
        let values = LoopyGame::from(self).shrink().map(|game| Stopper::of(game.graph()));
        Box::new(values.filter(move |value| move_count(value) < own_count))
    }
}
