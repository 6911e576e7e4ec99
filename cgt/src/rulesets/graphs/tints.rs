//! The values of games that use up a graph's vertices. Pieces are forgotten: all that matters is
//! who may still play on each vertex, which is called its *tint*.

use std::hash::BuildHasher;
use std::sync::Arc;

use num_bigint::BigUint;
use rustc_hash::FxBuildHasher;
use smallvec::{SmallVec, smallvec};

use super::Graph;
use crate::rulesets::bits::Bits;
use crate::rulesets::ruleset::Sign;
use crate::rulesets::{Parts, Ruleset, Sum, pool};
use crate::{ByPlayer, Game, Player, budget};

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Rule {
    Snort,
    Col,
    ArcKayles,
}

impl Rule {
    /// Who may not play beside the player's piece.
    pub fn barred_by(self, player: Player) -> Player {
        if self == Rule::Col { player } else { !player }
    }
}

/// The value of the graph, where `is_open` says whether a player may play on a vertex.
pub(super) fn value(rule: Rule, graph: &Graph, is_open: impl Fn(u32, Player) -> bool) -> Game {
    if graph.vertices().len() <= 64 {
        pool::value(&Tinted::<u64>::new(rule, graph, is_open))
    } else {
        pool::value(&Tinted::<BigUint>::new(rule, graph, is_open))
    }
}

/// The graph as a sum for a search, where `is_open` says whether a player may play on a vertex.
pub(super) fn sum(rule: Rule, graph: &Graph, is_open: impl Fn(u32, Player) -> bool) -> Sum {
    if graph.vertices().len() <= 64 {
        Tinted::<u64>::new(rule, graph, is_open).to_sum()
    } else {
        Tinted::<BigUint>::new(rule, graph, is_open).to_sum()
    }
}

/// A graph with a tint on each vertex. The vertices are numbered from 0 with no gaps.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Tinted<B> {
    rule: Rule,
    /// The set of neighbours of each vertex.
    neighbours: Arc<[B]>,
    /// The vertices on which each player may still play.
    open: ByPlayer<B>,
}

type ByVertex<T> = SmallVec<[T; 16]>;

impl<B: Bits> Tinted<B> {
    fn new(rule: Rule, graph: &Graph, is_open: impl Fn(u32, Player) -> bool) -> Self {
        let vertices: Vec<u32> = graph.vertices().collect();
        budget::reserve(vertices.len().saturating_pow(2) / 8);
        let index = |vertex| vertices.partition_point(|&other| other < vertex);
        let open =
            |player| B::of(graph.vertices().filter(|&vertex| is_open(vertex, player)).map(index));
        let neighbours =
            graph.vertices().map(|vertex| B::of(graph.neighbours(vertex).map(index))).collect();
        Tinted { rule, neighbours, open: ByPlayer::from_fn(open) }
    }

    /// The neighbours that matter: an edge does only if a move at one end could bar one at the other.
    fn live_neighbours(&self, vertex: usize) -> B {
        let mut could_be_barred = B::default();
        for player in Player::BOTH {
            if self.open[player].contains(vertex) {
                could_be_barred = could_be_barred.or(&self.open[self.rule.barred_by(player)]);
            }
        }
        could_be_barred.and(&self.neighbours[vertex])
    }

    /// One component, numbered by its shape, so that isomorphic ones are likely to come out
    /// identical. Any numbering gives the right value.
    fn renumbered(&self, component: &B, live_neighbours: &[B], open: &ByPlayer<B>) -> Self {
        let members = || component.clone().members();
        // Colour refinement: a vertex's shape starts as a hash of its tint and its degree, and each
        // round mixes in the shapes of its neighbours.
        let mut shape: ByVertex<u64> = smallvec![0; live_neighbours.len()];
        for vertex in members() {
            let tint = ByPlayer::from_fn(|player| open[player].contains(vertex));
            shape[vertex] = FxBuildHasher.hash_one((tint, live_neighbours[vertex].count()));
        }
        for _ in 0..component.count().ilog2() {
            let before = shape.clone();
            for vertex in members() {
                let around = live_neighbours[vertex].clone().members().map(|next| before[next]);
                let around = around.fold(0, u64::wrapping_add);
                shape[vertex] = FxBuildHasher.hash_one((before[vertex], around));
            }
        }

        // The vertices are numbered breadth first from the least shape, with ties broken by shape.
        let mut order: ByVertex<usize> =
            members().min_by_key(|&vertex| shape[vertex]).into_iter().collect();
        let mut reached = B::of(order.iter().copied());
        let mut number: ByVertex<usize> = smallvec![0; live_neighbours.len()];
        for index in 0..component.count() {
            let (vertex, first_new) = (order[index], order.len());
            number[vertex] = index;
            order.extend(live_neighbours[vertex].without(&reached).members());
            order[first_new..].sort_unstable_by_key(|&next| shape[next]);
            reached = reached.or(&live_neighbours[vertex]);
        }
        let renumber = |set: &B| B::of(set.and(component).members().map(|vertex| number[vertex]));
        Tinted {
            rule: self.rule,
            neighbours: order.iter().map(|&vertex| renumber(&live_neighbours[vertex])).collect(),
            open: ByPlayer::from_fn(|player| renumber(&open[player])),
        }
    }
}

impl<B: Bits> Ruleset for Tinted<B> {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Self> {
        let without = |taken: B| ByPlayer::from_fn(|player| self.open[player].without(&taken));
        let mut options = Vec::new();
        for vertex in self.open[player].clone().members() {
            if self.rule == Rule::ArcKayles {
                let ends = self.live_neighbours(vertex).and(&B::below(vertex)).members();
                options.extend(ends.map(|end| without(B::of([vertex, end]))));
            } else {
                let (mut open, barred) =
                    (without(B::singleton(vertex)), self.rule.barred_by(player));
                open[barred] = open[barred].without(&self.neighbours[vertex]);
                options.push(open);
            }
        }
        options.into_iter().map(|open| Tinted {
            open,
            rule: self.rule,
            neighbours: self.neighbours.clone(),
        })
    }

    fn is_impartial(&self) -> bool {
        self.rule == Rule::ArcKayles
    }

    fn complexity(&self) -> Option<u32> {
        Some(self.neighbours.len() as u32)
    }

    fn priority(&self, player: Player) -> i32 {
        8 * self.open[player].count() as i32 - 9 * self.open[!player].count() as i32
    }

    fn split(&self, parts: &mut Parts<Self>) {
        let live_neighbours: ByVertex<B> =
            (0..self.neighbours.len()).map(|vertex| self.live_neighbours(vertex)).collect();
        let step = |set: &B| {
            let members = set.clone().members();
            members.fold(B::default(), |all, vertex| all.or(&live_neighbours[vertex]))
        };
        let mut spare_moves = 0;
        for component in self.open[Player::Left].or(&self.open[Player::Right]).components(step) {
            let room = |player| self.open[player].and(&component).count() as i64;
            let lead = room(Player::Left) - room(Player::Right);
            if lead != 0 && component.count() == 1 {
                spare_moves += lead;
            } else {
                // With the colours swapped if need be, Left has at least as much room as Right.
                let sign = if lead < 0 { Sign::Minus } else { Sign::Plus };
                let open = ByPlayer::from_fn(|player| self.open[sign.player(player)].clone());
                parts.add_signed(self.renumbered(&component, &live_neighbours, &open), sign);
            }
        }
        parts.add_moves(spare_moves);
    }
}
