//! Hackenbush's values, by the Colon and Fusion Principles.
//!
//! The Colon Principle lets whatever stands on a single vertex be replaced by any game of the same
//! value. So each vertex carries a *load*, a value that is lost if the vertex falls, and loops and
//! branches are folded into loads. Only what has cycles and more than one colour needs a search.

use std::mem::replace;

use rustc_hash::FxHashMap;

use super::Colour;
use crate::rulesets::{Parts, Ruleset, pool};
use crate::{Dyadic, Game, Integer, Nimber, Player, budget};

/// The vertex that stands for the ground.
const GROUND: usize = 0;

/// The value of the picture with these edges.
pub(super) fn value(edges: &[(u32, u32, Colour)]) -> Game {
    let mut numbers = FxHashMap::from_iter([(0, GROUND)]);
    let mut number = |vertex| {
        let next = numbers.len();
        *numbers.entry(vertex).or_insert(next)
    };
    let renumbered = |&(a, b, colour)| Edge { ends: [number(a), number(b)], colour };
    let edges = edges.iter().map(renumbered).collect();
    pool::value(&LoadedGraph { edges, loads: vec![Game::ZERO; numbers.len()] })
}

/// A Hackenbush picture with a load on each vertex. The vertices are numbered from 0 with no gaps.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct LoadedGraph {
    edges: Vec<Edge>,
    loads: Vec<Game>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Edge {
    ends: [usize; 2],
    colour: Colour,
}

/// The value of one edge with `load` on top. The shortcuts make a tall stalk take linear time.
fn edge_under(colour: Colour, load: Game) -> Game {
    match (colour, load.as_nimber(), load.as_number()) {
        (Colour::Green, Some(nimber), _) => {
            Nimber::new(nimber.size() + &Integer::ONE).expect("it is positive").into()
        }
        (Colour::Blue, _, Some(number)) => blue_edge_under(number).into(),
        (Colour::Red, _, Some(number)) => (-blue_edge_under(&-number)).into(),
        _ => Game::from_options(|player| colour.may_be_cut_by(player).then_some(Game::ZERO))
            .ordinal_sum(load),
    }
}

/// `1:x` is `(x + n + 1) / 2^n`, for the least n >= 0 that makes `x + n` no less than zero.
fn blue_edge_under(x: &Dyadic) -> Dyadic {
    let n = (-x.floor()).max(Integer::ZERO);
    let halvings = n.to_usize().and_then(|n| u32::try_from(n).ok());
    let scale = Dyadic::new(1, halvings.unwrap_or_else(|| budget::out_of_memory()));
    &(x + &Dyadic::from(n + Integer::ONE)) * &scale
}

impl LoadedGraph {
    /// For each vertex, its edges and their other ends. A loop is listed twice.
    fn incidence(&self) -> Vec<Vec<(usize, usize)>> {
        let mut incidence = vec![Vec::new(); self.loads.len()];
        for (edge, &Edge { ends: [a, b], .. }) in self.edges.iter().enumerate() {
            incidence[a].push((edge, b));
            incidence[b].push((edge, a));
        }
        incidence
    }

    /// The pieces that stand on `root` and meet only there, each with `root` for its ground and
    /// without its load. Vertices are numbered outwards, and each is reached by its first edge.
    fn pieces(&self, root: usize) -> Vec<LoadedGraph> {
        let incidence = self.incidence();
        let mut number = vec![None; self.loads.len()];
        let mut taken = vec![false; self.edges.len()];
        number[root] = Some(GROUND);
        let mut pieces = Vec::new();
        for &first in &incidence[root] {
            let mut piece = LoadedGraph { edges: Vec::new(), loads: vec![Game::ZERO] };
            let mut pending = std::collections::VecDeque::from([(GROUND, first)]);
            while let Some((from, (edge, vertex))) = pending.pop_front() {
                if replace(&mut taken[edge], true) {
                    continue;
                }
                let to = match number[vertex] {
                    Some(to) => to,
                    None => {
                        let to = piece.loads.len();
                        number[vertex] = Some(to);
                        piece.loads.push(self.loads[vertex]);
                        pending.extend(incidence[vertex].iter().map(|&onward| (to, onward)));
                        to
                    }
                };
                piece.edges.push(Edge { ends: [from, to], colour: self.edges[edge].colour });
            }
            if !piece.edges.is_empty() {
                pieces.push(piece);
            }
        }
        pieces
    }

    /// The Fusion Principle: in an impartial piece, the vertices of a cycle can be made one.
    /// The edges must be in the order that `pieces` gives.
    fn fuse(&mut self) {
        // The first edge to each vertex makes a spanning tree, in which a parent has the lower
        // number.
        let mut parent = vec![GROUND];
        let mut leaders: Vec<usize> = (0..self.loads.len()).collect();
        for &Edge { ends: [from, to], .. } in &self.edges {
            if to == parent.len() {
                parent.push(from);
                continue;
            }
            // This edge closes a cycle. Climb down from both ends until they meet.
            let mut ends = [find(&mut leaders, from), find(&mut leaders, to)];
            while ends[0] != ends[1] {
                ends.sort_unstable();
                let (upper, lower) = (ends[1], find(&mut leaders, parent[ends[1]]));
                let load = replace(&mut self.loads[upper], Game::ZERO);
                self.loads[lower] += load;
                leaders[upper] = lower;
                ends[1] = lower;
            }
        }
        for edge in &mut self.edges {
            edge.ends = edge.ends.map(|end| find(&mut leaders, end));
        }
    }

    /// Folds every loop and every tree-like branch into a load.
    fn prune(&mut self) {
        let loops = self.edges.extract_if(.., |edge| edge.ends[0] == edge.ends[1]);
        for Edge { ends: [vertex, _], colour } in loops {
            self.loads[vertex] += edge_under(colour, Game::ZERO);
        }
        let incidence = self.incidence();
        let mut degrees: Vec<usize> = incidence.iter().map(Vec::len).collect();
        let mut folded = vec![false; self.edges.len()];
        for mut tip in 0..self.loads.len() {
            while tip != GROUND
                && degrees[tip] == 1
                && let Some(&(edge, foot)) = incidence[tip].iter().find(|(edge, _)| !folded[*edge])
            {
                budget::checkpoint();
                let branch = edge_under(self.edges[edge].colour, self.loads[tip]);
                self.loads[foot] += branch;
                folded[edge] = true;
                degrees[tip] -= 1;
                degrees[foot] -= 1;
                tip = foot;
            }
        }
        let mut folded = folded.into_iter();
        self.edges.retain(|_| folded.next() == Some(false));
    }

    fn is_impartial(&self) -> bool {
        self.edges.iter().all(|edge| edge.colour == Colour::Green)
            && self.loads.iter().all(|load| load.is_nimber())
    }
}

/// The vertex that `vertex` has been fused into. This is union-find with path halving.
fn find(leaders: &mut [usize], mut vertex: usize) -> usize {
    while leaders[vertex] != vertex {
        leaders[vertex] = leaders[leaders[vertex]];
        vertex = leaders[vertex];
    }
    vertex
}

impl Ruleset for LoadedGraph {
    fn options(&self, player: Player) -> impl IntoIterator<Item = LoadedGraph> {
        let cuts =
            (0..self.edges.len()).filter(move |&cut| self.edges[cut].colour.may_be_cut_by(player));
        let cuts = cuts.map(|cut| {
            let mut option = self.clone();
            option.edges.remove(cut);
            option
        });
        let in_loads = self.loads.iter().enumerate().flat_map(move |(vertex, load)| {
            load.options(player).iter().map(move |&load| {
                let mut option = self.clone();
                option.loads[vertex] = load;
                option
            })
        });
        cuts.chain(in_loads)
    }

    fn split(&self, parts: &mut Parts<LoadedGraph>) {
        parts.add_value(self.loads[GROUND]);
        for mut piece in self.pieces(GROUND) {
            if piece.is_impartial() {
                piece.fuse();
            }
            piece.prune();
            parts.add_value(piece.loads[GROUND]);
            for mut core in piece.pieces(GROUND) {
                if core.edges[1..].iter().any(|edge| edge.ends.contains(&GROUND)) {
                    parts.add(core);
                    continue;
                }
                // The core stands on a single edge, so all that is above that edge is one load.
                let Edge { ends: [_, top], colour } = core.edges.remove(0);
                let value = |piece| budget::step(|| pool::value(&piece));
                let above: Game = core.pieces(top).into_iter().map(value).sum();
                parts.add_value(edge_under(colour, above + core.loads[top]));
            }
        }
    }
}
