//! proptest strategies for loopy games.
//!
//! Edges drawn at random nearly always simplify to a short game or a plumtree. So most graphs here
//! are built round a ring of the kind that survives: runs of moves by one player and then the
//! other, with a way out for the opponent at every node. They shrink by losing nodes and edges.

use std::ops::RangeInclusive;

use proptest::arbitrary::Arbitrary;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::loopy::{Builder, Node, StopperForm};
use crate::{Dyadic, Game, LoopyGame, Player, Stopper};

/// Loopy graphs with at most `nodes` nodes (and at least one), besides a few small short games.
pub fn loopy_games(nodes: u32) -> BoxedStrategy<LoopyGame> {
    graph_specs(nodes).prop_map(|spec| spec.build(|_| true)).boxed()
}

/// Stopper graphs, drawn as by [`loopy_games`] but with no edge that would close an alternating cycle.
pub fn stopper_graphs(nodes: u32) -> BoxedStrategy<StopperForm> {
    let is_stopper = |game: &LoopyGame| game.graph().check_stopper().is_ok();
    let form = move |spec: GraphSpec| StopperForm::try_from(spec.build(is_stopper)).ok();
    graph_specs(nodes).prop_filter_map("not a stopper", form).boxed()
}

/// The values of [`stopper_graphs`].
pub fn stoppers(nodes: u32) -> BoxedStrategy<Stopper> {
    stopper_graphs(nodes).prop_map(|form| form.value()).boxed()
}

/// The random choices from which a graph is built: a ring, further nodes, and further edges.
#[derive(Clone, Debug)]
struct GraphSpec {
    ring: Vec<RingNode>,
    /// For each node outside the ring, the player who can enter it from an earlier one, and from which.
    branches: Vec<(Player, Index)>,
    /// For each further edge, the node that it leaves, whose move it is, and where it leads.
    edges: Vec<(Index, Player, Target)>,
}

#[derive(Clone, Debug)]
struct RingNode {
    /// The player who can move on to the next node of the ring.
    mover: Player,
    /// The moves out of the ring to short games.
    exits: Vec<(Player, Game)>,
}

#[derive(Clone, Debug)]
enum Target {
    Short(Game),
    Inner(Index),
}

fn players() -> impl Strategy<Value = Player> + Clone {
    select(&Player::BOTH[..])
}

fn graph_specs(nodes: u32) -> BoxedStrategy<GraphSpec> {
    let nodes = nodes.max(1) as usize;
    let without_ring = graph_specs_around(Just(Vec::new()).boxed(), 1..=nodes, 0..=3 * nodes);
    if nodes < 4 {
        return without_ring.boxed();
    }
    let longest = (nodes * 3 / 4).max(4);
    let spare = nodes - longest;
    let with_ring = graph_specs_around(rings(longest).boxed(), 0..=spare, 0..=1 + spare);
    prop_oneof![2 => without_ring, 3 => with_ring].boxed()
}

/// Graphs with one of these rings, and with numbers of further nodes and edges in these ranges.
fn graph_specs_around(
    ring: BoxedStrategy<Vec<RingNode>>,
    branch_count: RangeInclusive<usize>,
    edge_count: RangeInclusive<usize>,
) -> impl Strategy<Value = GraphSpec> {
    let (half, one) = (Game::from(Dyadic::new(1, 1)), Game::from(1));
    let exits = [Game::ZERO, Game::STAR, one, -one, half, Game::UP, one + one, -one - one];
    let target = prop_oneof![
        select(exits.to_vec()).prop_map(Target::Short),
        any::<Index>().prop_map(Target::Inner),
    ];
    let branches = vec((players(), any::<Index>()), branch_count);
    let edges = vec((any::<Index>(), players(), target), edge_count);
    (ring, branches, edges).prop_map(|(ring, branches, edges)| GraphSpec { ring, branches, edges })
}

/// Rings made of one run of moves for each player. In a cold ring every way out leads to one number.
/// In a hot one the way out pays best at the start of the opponent's run. The first player may also
/// decline to start a run, or else the ring would reverse out.
fn rings(longest: usize) -> impl Strategy<Value = Vec<RingNode>> {
    let length_and_bonus = || (2..=longest as i32 / 2, 0..2);
    let runs = [length_and_bonus(), length_and_bonus()];
    let choices = (players(), runs, -1..=1i32, prop::bool::weighted(0.6));
    choices.prop_map(|(first, runs, base, is_hot)| {
        let mut ring = Vec::new();
        for (mover, (length, bonus)) in [first, !first].into_iter().zip(runs) {
            for moves_left in (1..=length).rev() {
                let gain = if is_hot { moves_left + bonus } else { 0 };
                let mut exits = vec![(!mover, Game::from(base - gain * i32::from(mover.sign())))];
                if mover == first && moves_left == length {
                    exits.push((mover, base.into()));
                }
                ring.push(RingNode { mover, exits });
            }
        }
        ring
    })
}

impl GraphSpec {
    /// The graph, less each edge after which `allowed` would refuse it.
    fn build(&self, allowed: impl Fn(&LoopyGame) -> bool) -> LoopyGame {
        let mut builder = Builder::new();
        let count = self.ring.len() + self.branches.len();
        let nodes: Vec<Node> = (0..count).map(|_| builder.node()).collect();
        for (place, RingNode { mover, exits }) in self.ring.iter().enumerate() {
            builder.add_option(nodes[place], *mover, nodes[(place + 1) % self.ring.len()]);
            for &(player, exit) in exits {
                builder.add_option(nodes[place], player, exit);
            }
        }
        for (place, (player, parent)) in (self.ring.len()..).zip(&self.branches) {
            if place > 0 {
                builder.add_option(nodes[parent.index(place)], *player, nodes[place]);
            }
        }
        for (from, player, target) in &self.edges {
            let mut larger = builder.clone();
            let option = match target {
                Target::Short(game) => Node::from(*game),
                Target::Inner(index) => *index.get(&nodes),
            };
            larger.add_option(*from.get(&nodes), *player, option);
            if allowed(&larger.clone().build(nodes[0])) {
                builder = larger;
            }
        }
        builder.build(nodes[0])
    }
}

impl Arbitrary for Stopper {
    type Parameters = ();
    type Strategy = BoxedStrategy<Stopper>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        stoppers(8)
    }
}

impl Arbitrary for LoopyGame {
    type Parameters = ();
    type Strategy = BoxedStrategy<LoopyGame>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        loopy_games(8)
    }
}
