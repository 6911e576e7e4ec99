//! Best play in one graph, by working back from the positions that are lost for want of a move.

use std::collections::VecDeque;

use super::LoopyOutcome;
use super::graph::{Graph, Node, Place};
use crate::{ByPlayer, Player, budget};

/// Best play for both players, from every position of a [`LoopyGame`](super::LoopyGame).
///
/// It is a complete survival strategy, and a complete winning one: a player who follows it wins
/// from every position that can be won, and survives from every one that can be survived.
///
/// ```
/// use cgt::{LoopyGame, Player, Stopper};
///
/// let game = LoopyGame::from(Stopper::over());
/// let reply = game.strategy().choice(game.start(), Player::Left).unwrap();
/// assert_eq!(reply.as_game(), Some(cgt::Game::ZERO));
/// ```
#[derive(Clone, Debug)]
pub struct Strategy {
    graph: Graph,
    statuses: Vec<ByPlayer<Status>>,
}

/// What is known of a position, for the player to move.
#[derive(Clone, Copy, Debug)]
enum Status {
    /// The player wins by moving to this node, which brings the end nearer.
    Wins(Node),
    /// The number of the player's moves that are not known to lose. Once the graph is solved, the
    /// player loses if it is zero, and otherwise draws.
    OpenMoves(usize),
}

impl Strategy {
    /// Solves the graph by retrograde analysis. Positions are settled in the order of their
    /// distance from the end, so that a chosen winning move never goes round a cycle.
    pub(super) fn new(graph: &Graph) -> Strategy {
        let nodes = graph.nodes();
        let mut parents = vec![ByPlayer::<Vec<usize>>::default(); nodes.len()];
        let mut statuses =
            vec![ByPlayer::new(Status::OpenMoves(0), Status::OpenMoves(0)); nodes.len()];
        let mut settled = VecDeque::new();
        for (index, options) in nodes.iter().enumerate() {
            budget::checkpoint();
            for player in Player::BOTH {
                let mut open_moves = 0;
                for option in options[player].iter().filter_map(|option| option.index()) {
                    parents[option][player].push(index);
                    open_moves += 1;
                }
                // A move to a short game is known at once to win or to lose.
                let win = options[player].iter().find(|option| {
                    option.as_game().is_some_and(|game| !game.outcome().wins_moving_first(!player))
                });
                statuses[index][player] = match win {
                    Some(&option) => Status::Wins(option),
                    None => Status::OpenMoves(open_moves),
                };
                if win.is_some() || open_moves == 0 {
                    settled.push_back((index, player));
                }
            }
        }
        while let Some((index, player)) = settled.pop_front() {
            budget::checkpoint();
            let wins = matches!(statuses[index][player], Status::Wins(_));
            for &parent in &parents[index][!player] {
                let status = &mut statuses[parent][!player];
                let Status::OpenMoves(open_moves) = *status else { continue };
                if wins {
                    *status = Status::OpenMoves(open_moves - 1);
                    if open_moves == 1 {
                        settled.push_back((parent, !player));
                    }
                } else {
                    *status = Status::Wins(Node::inner(index));
                    settled.push_back((parent, !player));
                }
            }
        }
        Strategy { graph: graph.clone(), statuses }
    }

    /// The outcome of a position of the game.
    pub fn outcome(&self, node: Node) -> LoopyOutcome {
        match node.0 {
            Place::Short(game) => game.outcome().into(),
            Place::Inner(index) => {
                LoopyOutcome::from_winners(|first| match self.statuses[index as usize][first] {
                    Status::Wins(_) => Some(first),
                    Status::OpenMoves(0) => Some(!first),
                    Status::OpenMoves(_) => None,
                })
            }
        }
    }

    /// Where `player` should move from a position of the game; `None` only if there is no move.
    pub fn choice(&self, node: Node, player: Player) -> Option<Node> {
        if let Some(Status::Wins(option)) = node.index().map(|index| self.statuses[index][player]) {
            return Some(option);
        }
        let mut options = self.graph.options(node, player);
        let safe = options.clone().find(|&option| self.outcome(option).survives(player, !player));
        safe.or_else(|| options.next())
    }
}
