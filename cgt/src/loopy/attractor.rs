//! The positions of `G - H` that Right wins, found by working back from those that Left has lost.
//!
//! A position is a *pair*: a node of `G` and a node of `H`. Left moves by a Left option of `G` or a
//! Right option of `H`, and Right by the other two kinds. Two things are kept for each pair:
//! whether Right is known to win it moving first, and how many of Left's moves from it are still
//! *open*, that is, do not lead to such a pair. Each follows from the other:
//!
//! - if Left has no open move from a pair, Right wins every pair from which she can move to it;
//! - if Right wins a pair, Left's moves to it are no longer open.
//!
//! The least solution is Right's *attractor*, and takes time linear in the moves between pairs.
//! Left survives from every pair outside it, which is all that a comparison of stoppers asks.
//!
//! For other graphs, Left also loses if play stays for ever in a component whose endless play goes
//! to Right. That is a Büchi game. A *trap* is a set of pairs in which Right can hold play in such
//! a component. Traps are added to the attractor, which may make new ones, until there are no more.

use fixedbitset::FixedBitSet;

use super::arena::Arena;
use crate::Player::{Left, Right};
use crate::{ByPlayer, Player, budget};

/// The pairs that Right wins moving first, with pair `(g, h)` at bit `g * h.len() + h`.
///
/// A component is named by the player whose options Left uses in it: `G` by Left, and `-H` by
/// Right. `must_leave` says in which of them Left loses if play stays there for ever.
pub(super) fn right_wins(g: &Arena, h: &Arena, must_leave: ByPlayer<bool>) -> FixedBitSet {
    let mut attractor = Attractor::new(g, h);
    loop {
        let mut is_settled = true;
        for component in Player::BOTH.into_iter().filter(|&component| must_leave[component]) {
            for fixed in (0..attractor.arenas[!component].len()).rev() {
                if std::mem::take(&mut attractor.changed[!component][fixed as usize]) {
                    attractor.add_traps(component, fixed);
                    is_settled = false;
                }
            }
        }
        if is_settled {
            return attractor.right_wins;
        }
    }
}

struct Attractor<'a> {
    arenas: ByPlayer<&'a Arena>,
    /// The number of nodes of `H`.
    width: usize,
    /// The pairs that Right is known to win moving first.
    right_wins: FixedBitSet,
    /// For each pair, how many of Left's moves are not known to lose.
    open_moves: Vec<u32>,
    /// The pairs where Left has no open move, and whose parents are yet to be updated.
    lost: Vec<(u32, u32)>,
    /// For each node of each component, whether a pair that holds it has lost an open move since
    /// the last search for traps with that node fixed.
    changed: ByPlayer<Vec<bool>>,
}

impl<'a> Attractor<'a> {
    /// The attractor of the pairs where Left has no move at all.
    fn new(g: &'a Arena, h: &'a Arena) -> Attractor<'a> {
        let width = h.len() as usize;
        let pairs = (g.len() as usize).saturating_mul(width);
        budget::reserve(pairs.saturating_mul(size_of::<u32>() + 1));
        let mut open_moves = Vec::with_capacity(pairs);
        for g_node in 0..g.len() {
            budget::checkpoint();
            let in_g = g.options(g_node, Left).len();
            let moves = |h_node| (in_g + h.options(h_node, Right).len()) as u32;
            open_moves.extend((0..h.len()).map(moves));
        }
        let mut attractor = Attractor {
            arenas: ByPlayer::new(g, h),
            width,
            right_wins: FixedBitSet::with_capacity(pairs),
            open_moves,
            lost: Vec::new(),
            changed: ByPlayer::new(vec![true; g.len() as usize], vec![true; width]),
        };
        for g_node in (0..g.len()).filter(|&node| g.options(node, Left).is_empty()) {
            for h_node in (0..h.len()).filter(|&node| h.options(node, Right).is_empty()) {
                attractor.lost.push((g_node, h_node));
                attractor.propagate();
            }
        }
        attractor
    }

    fn index(&self, (g_node, h_node): (u32, u32)) -> usize {
        g_node as usize * self.width + h_node as usize
    }

    /// Works back from the pairs that Left loses moving first, until nothing more follows.
    fn propagate(&mut self) {
        let [g, h] = self.arenas.into();
        while let Some((g_node, h_node)) = self.lost.pop() {
            budget::checkpoint();
            for &parent in g.parents(g_node, Right) {
                self.mark_right_wins(parent, h_node);
            }
            for &parent in h.parents(h_node, Left) {
                self.mark_right_wins(g_node, parent);
            }
        }
    }

    /// Records that Right wins this pair moving first, so that each of Left's moves to it loses.
    fn mark_right_wins(&mut self, g_node: u32, h_node: u32) {
        let was_known = self.right_wins.put(self.index((g_node, h_node)));
        if was_known {
            return;
        }
        let [g, h] = self.arenas.into();
        let (in_g, in_h) = (g.parents(g_node, Left), h.parents(h_node, Right));
        budget::advance((in_g.len() + in_h.len()) / 16);
        for &parent in in_g {
            self.mark_losing(parent, h_node);
        }
        for &parent in in_h {
            self.mark_losing(g_node, parent);
        }
    }

    /// Records that one more of Left's moves from this pair loses.
    #[inline]
    fn mark_losing(&mut self, g_node: u32, h_node: u32) {
        let index = self.index((g_node, h_node));
        let open_moves = &mut self.open_moves[index];
        // A pair in a trap has its count set to zero before all its moves are marked.
        if *open_moves > 0 {
            *open_moves -= 1;
            if *open_moves == 0 {
                self.lost.push((g_node, h_node));
            }
            self.changed[Left][g_node as usize] = true;
            self.changed[Right][h_node as usize] = true;
        }
    }

    /// Adds the pairs where Left cannot force play out of `component`, with the other at `fixed`.
    fn add_traps(&mut self, component: Player, fixed: u32) {
        budget::checkpoint();
        let escapes = self.escapes(component, fixed);
        for node in (0..self.arenas[component].len()).filter(|&node| !escapes[node as usize]) {
            let pair = component.orient(node, fixed);
            let index = self.index(pair);
            if std::mem::take(&mut self.open_moves[index]) > 0 {
                self.lost.push(pair);
            }
        }
        self.propagate();
    }

    /// For each node of `component`, whether Left moving first can force play out of it, with the
    /// other component at `fixed`.
    ///
    /// Left escapes by a safe move in the other component. He also escapes by a safe move in this
    /// one, if he escapes after each of Right's replies in it.
    fn escapes(&self, component: Player, fixed: u32) -> Vec<bool> {
        let (arena, other) = (self.arenas[component], self.arenas[!component]);
        let is_safe =
            |node, other_node| !self.right_wins[self.index(component.orient(node, other_node))];
        let mut escapes = vec![false; arena.len() as usize];
        // For each node, how many of Right's moves from it are not known to let Left escape.
        let mut replies =
            Vec::from_iter((0..arena.len()).map(|node| arena.options(node, !component).len()));

        let exits = other.options(fixed, !component);
        let mut found = Vec::new();
        for node in 0..arena.len() {
            if exits.iter().any(|&exit| is_safe(node, exit)) {
                found.push(node);
            }
            if replies[node as usize] == 0 && is_safe(node, fixed) {
                found.extend(arena.parents(node, component));
            }
        }
        while let Some(node) = found.pop() {
            if std::mem::replace(&mut escapes[node as usize], true) {
                continue;
            }
            for &parent in arena.parents(node, !component) {
                replies[parent as usize] -= 1;
                if replies[parent as usize] == 0 && is_safe(parent, fixed) {
                    found.extend(arena.parents(parent, component));
                }
            }
        }
        escapes
    }
}
