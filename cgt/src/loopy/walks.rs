//! Alternating walks: the longest one, or a cycle that shows there is no longest.

use std::fmt;

use rustc_hash::FxHashMap;

use super::graph::{Graph, Node};
use crate::{Player, budget};

/// A stopper was needed, and the game has an alternating cycle.
#[derive(Clone, PartialEq, Eq)]
pub struct NotAStopper {
    graph: Graph,
    cycle: Vec<(Node, Player)>,
}

impl NotAStopper {
    /// The positions on the cycle, each with the player who moves from it to the next.
    pub fn cycle(&self) -> &[(Node, Player)] {
        &self.cycle
    }

    /// The game that has the cycle.
    pub fn game(&self) -> super::LoopyGame {
        super::LoopyGame::from_graph(self.graph.clone())
    }
}

debug_as_display!(NotAStopper);

impl std::error::Error for NotAStopper {}

impl fmt::Display for NotAStopper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// The names of the positions on the cycle. The message shows no more moves than there are
        /// names.
        const NAMES: [&str; 8] = ["a", "b", "c", "d", "e", "f", "g", "h"];
        let shown = &self.cycle[..self.cycle.len().min(NAMES.len())];
        let mut named: Vec<Node> = Vec::new();
        for &(node, _) in shown {
            if !named.contains(&node) {
                named.push(node);
            }
        }
        let name = |node: Node| match named.iter().position(|&other| other == node) {
            Some(index) => NAMES[index].to_owned(),
            None => node.as_game().map_or("...".to_owned(), |game| game.to_string()),
        };

        write!(f, "not a stopper: it has the alternating cycle ")?;
        for &(node, player) in shown {
            write!(f, "{} -{player}-> ", name(node))?;
        }
        if shown.len() < self.cycle.len() {
            write!(f, "({} more moves) -> ", self.cycle.len() - shown.len())?;
        }
        write!(f, "a, where")?;
        for (index, &node) in named.iter().enumerate() {
            let [left, right] = Player::BOTH.map(|player| {
                let mut names: Vec<_> = self.graph.options(node, player).map(name).collect();
                names.dedup();
                names.join(",")
            });
            write!(f, "{} {} = {{{left}|{right}}}", if index > 0 { "," } else { "" }, name(node))?;
        }
        write!(f, "; its onside and offside may be stoppers")
    }
}

impl Graph {
    /// The length of the longest alternating walk from the start on which `player` moves first.
    pub(super) fn stopping_distance(&self, player: Player) -> Option<u64> {
        Walks::new(self, true).longest(self.start(), player)
    }

    /// Fails if there is an alternating cycle anywhere in play.
    pub(crate) fn check_stopper(&self) -> Result<(), NotAStopper> {
        let mut walks = Walks::new(self, false);
        for node in self.postorder().into_iter().rev().map(Node::inner) {
            if Player::BOTH.iter().any(|&player| walks.longest(node, player).is_none()) {
                let (last, walk) = walks.path.split_last().expect("a cycle has a move");
                let cycle = walk.iter().copied().skip_while(|turn| turn != last).collect();
                return Err(NotAStopper { graph: self.clone(), cycle });
            }
        }
        Ok(())
    }

    /// Who wins endless alternating play in the side that favours `player`: nobody in a stopper.
    pub(super) fn bias(&self, player: Player) -> Option<Player> {
        self.check_stopper().is_err().then_some(player)
    }
}

/// A depth-first search of alternating walks. A *turn* is a node and the player to move from it.
struct Walks<'a> {
    graph: &'a Graph,
    /// Whether to walk on into short games, which have no cycles.
    enters_short_games: bool,
    /// The longest walk from each turn that has been met, or `None` while the turn is on the path.
    lengths: FxHashMap<(Node, Player), Option<u64>>,
    /// The turns that lead to the current one.
    path: Vec<(Node, Player)>,
}

impl Walks<'_> {
    fn new(graph: &Graph, enters_short_games: bool) -> Walks<'_> {
        Walks { graph, enters_short_games, lengths: FxHashMap::default(), path: Vec::new() }
    }

    /// The length of the longest walk from this turn. If there is a cycle it is `None`, and the
    /// path then ends with a turn that is on it twice.
    fn longest(&mut self, node: Node, player: Player) -> Option<u64> {
        if node.index().is_none() && !self.enters_short_games {
            return Some(0);
        }
        self.path.push((node, player));
        let length = match self.lengths.get(&(node, player)) {
            Some(&known) => known?,
            None => {
                self.lengths.insert((node, player), None);
                let mut length = 0;
                for option in self.graph.options(node, player) {
                    let rest = budget::step(|| self.longest(option, !player))?;
                    length = length.max(1 + rest);
                }
                self.lengths.insert((node, player), Some(length));
                length
            }
        };
        self.path.pop();
        Some(length)
    }
}
