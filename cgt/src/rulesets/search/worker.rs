//! One thread's search for a winning move.
//!
//! It goes depth first with alternating moves, and stops at the first move that wins. Impartial
//! parts are replaced by their nimbers, which are found by the same search: a part is `*n` if the
//! first player loses it beside `*n` (Lemoine and Viennot, *Nimbers are inevitable*, 2012).

use std::cmp::Reverse;

use super::moves::{self, Move};
use super::node::{Node, Part};
use super::progress::Progress;
use super::small::SmallValues;
use super::table::Table;
use crate::Player::Left;
use crate::rulesets::Ruleset;
use crate::{Game, Nimber, budget};

/// The longest line of play that is followed. A longer one may be going round in a cycle.
const MAX_DEPTH: usize = 2000;
/// Nodes between checks of the budget and of the other threads.
const POLL_INTERVAL: u64 = 64;

/// Why a search has no answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Interruption {
    /// It has visited all the nodes that it may, or another thread has the answer.
    Stopped,
    /// The line of play has reached `MAX_DEPTH`.
    TooDeep,
    /// Another thread has solved the node at this depth.
    Solved(usize),
}

/// The state of one thread in one round of a search.
pub(super) struct Worker<'a, R> {
    table: &'a Table<R>,
    small: SmallValues<'a, R>,
    /// The other threads' progress, or `None` if this is the only thread.
    progress: Option<&'a Progress>,
    nodes: u64,
    most_nodes: u64,
    /// The hashes of the nodes on the line of play.
    line: Vec<u64>,
}

impl<'a, R: Ruleset> Worker<'a, R> {
    pub fn new(
        table: &'a Table<R>,
        small: SmallValues<'a, R>,
        progress: Option<&'a Progress>,
        most_nodes: u64,
    ) -> Self {
        Worker { table, small, progress, nodes: 0, most_nodes, line: Vec::new() }
    }

    /// Whether Left wins moving first.
    pub fn wins(&mut self, node: &Node<R>) -> Result<bool, Interruption> {
        loop {
            if let Some(wins) = self.known(node) {
                return Ok(wins);
            }
            match budget::step(|| self.solve(node)) {
                // Another thread has solved this very node, so the table is asked again.
                Err(Interruption::Solved(depth)) if depth == self.line.len() => {}
                result => return result,
            }
        }
    }

    /// Whether Left wins moving first, if that needs no search.
    fn known(&self, node: &Node<R>) -> Option<bool> {
        if node.parts.is_empty() {
            return Some(!node.value.is_at_most_for(Left, Game::ZERO));
        }
        self.table.get(node)
    }

    /// Searches a node that is not in the table, and stores the result there.
    fn solve(&mut self, node: &Node<R>) -> Result<bool, Interruption> {
        if !node.is_impartial_part()
            && let Some(index) = smallest_impartial(node)
        {
            let mut rest = node.without(index);
            rest.value += self.nimber(&node.parts[index])?;
            return self.wins(&rest);
        }
        self.count_node_and_poll()?;
        let (hash, nodes_before) = (node.hash(), self.nodes);
        if let Some(progress) = self.progress {
            progress.begin(hash);
        }
        self.line.push(hash);
        let wins = self.has_winning_move(node);
        self.line.pop();
        self.table.insert(node, wins?, self.nodes - nodes_before);
        if let Some(progress) = self.progress {
            progress.finish(hash);
        }
        wins
    }

    /// The value of an impartial part.
    fn nimber(&mut self, part: &Part<R>) -> Result<Game, Interruption> {
        let mut node = Node::of(Game::ZERO);
        node.add(part.clone());
        for size in 1_u64.. {
            if !self.wins(&node)? {
                break;
            }
            node.value = Nimber::from(size).into();
        }
        Ok(node.value)
    }

    /// Counts one node, and now and then checks for a reason to stop.
    fn count_node_and_poll(&mut self) -> Result<(), Interruption> {
        self.nodes += 1;
        if self.line.len() == MAX_DEPTH {
            return Err(Interruption::TooDeep);
        }
        if !self.nodes.is_multiple_of(POLL_INTERVAL) {
            return Ok(());
        }
        budget::count_positions(POLL_INTERVAL);
        if budget::is_memory_tight() {
            self.small.save_memory();
        }
        if self.nodes > self.most_nodes || self.progress.is_some_and(Progress::is_stopped) {
            return Err(Interruption::Stopped);
        }
        match self.progress.and_then(|progress| progress.first_finished(&self.line)) {
            Some(depth) => Err(Interruption::Solved(depth)),
            None => Ok(()),
        }
    }

    /// Tries Left's moves, best first. A child is negated, so a move wins if Left loses the child.
    fn has_winning_move(&mut self, node: &Node<R>) -> Result<bool, Interruption> {
        let Some(moves) = moves::moves(node) else { return Ok(true) };
        let (negative, mut unsolved) = (node.negative(), Vec::with_capacity(moves.len()));
        // Every child is looked up before any is searched, since one may be known to win.
        for candidate in moves {
            let is_in_number = matches!(candidate, Move::InValue(_)) && node.value.is_number();
            let child = candidate.child(&negative, &mut self.small);
            match self.known(&child) {
                Some(false) => return Ok(true),
                Some(true) => {}
                // A move in a number is seldom needed, so it is tried last.
                None if is_in_number => unsolved.push((i64::MIN, child)),
                None => unsolved.push((moves::priority(&child), child)),
            }
        }
        let mut order = Vec::from_iter(&unsolved);
        order.sort_by_key(|(priority, _)| Reverse(*priority));
        // Every thread searches the best move. A later one is deferred if another thread is in it.
        let mut deferred = Vec::new();
        for (index, (_, child)) in order.into_iter().enumerate() {
            if index > 0 && self.progress.is_some_and(|progress| progress.is_busy(child.hash())) {
                deferred.push(child);
            } else if !self.wins(child)? {
                return Ok(true);
            }
        }
        for child in deferred {
            if !self.wins(child)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The index of the impartial part of least complexity, if there is one.
fn smallest_impartial<R: Ruleset>(node: &Node<R>) -> Option<usize> {
    let indices = (0..node.parts.len()).filter(|&index| node.parts[index].position.is_impartial());
    indices.min_by_key(|&index| node.parts[index].position.complexity())
}
