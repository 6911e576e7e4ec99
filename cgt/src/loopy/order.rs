//! Comparison by play: `G >= H` if Left survives `G - H` moving second.
//!
//! The [`attractor`] finds who survives, for all the followers of `G` and `H` at once.

use std::cmp::Ordering;

use fixedbitset::FixedBitSet;

use super::arena::Arena;
use super::attractor;
use super::graph::Graph;
use crate::Player::{Left, Right};
use crate::{ByPlayer, Game, Player};

/// A graph in which every endless play has a winner.
#[derive(Clone, Copy)]
pub(super) struct Biased<'a> {
    pub graph: &'a Graph,
    /// Who wins endless alternating play; nobody, if there is none.
    pub bias: Option<Player>,
}

impl Biased<'_> {
    /// A graph that has no endless alternating play.
    pub fn stopper(graph: &Graph) -> Biased<'_> {
        Biased { graph, bias: None }
    }

    /// How the two values compare, or `None` if they are confused.
    pub fn compare(self, other: Biased) -> Option<Ordering> {
        let (g, h) = (self.graph, other.graph);
        if let (Some(g), Some(h)) = (g.start().as_game(), h.start().as_game()) {
            return g.partial_cmp(&h);
        }
        if let Some(smaller) = smaller_stand_in(h, g) {
            return self.compare(Biased::stopper(&smaller));
        }
        if let Some(smaller) = smaller_stand_in(g, h) {
            return Biased::stopper(&smaller).compare(other);
        }
        let [g_arena, h_arena] = Arena::with_common_scale([g, h]);
        let (g_start, h_start) = (g_arena.index(g.start()), h_arena.index(h.start()));
        let at_least =
            Order::new(&g_arena, self.bias, &h_arena, other.bias).at_least(g_start, h_start);
        let at_most =
            Order::new(&h_arena, other.bias, &g_arena, self.bias).at_least(h_start, g_start);
        match (at_least, at_most) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Greater),
            (false, true) => Some(Ordering::Less),
            (false, false) => None,
        }
    }
}

/// If `game` is a number with many ups or a large nimber, a smaller one that compares with `other`
/// in the same way.
///
/// The sets of nodes that are at least `n.^`, or at most, follow from those for `n - 1`, and change
/// in one direction only. So do the sets that are at least some `*k` with `k < n`. They therefore
/// stay as they are after a few steps for each node.
fn smaller_stand_in(game: &Graph, other: &Graph) -> Option<Graph> {
    /// The steps that are allowed for each node of `other`.
    const STEPS: u64 = 8;
    let short = game.start().as_game().filter(|short| u64::from(short.day()) > 8 * STEPS)?;
    let value = short.number_up_star().filter(|value| !value.is_number())?;
    let steps = STEPS * u64::from(Arena::new(other).len());
    Some(Game::from(value.clamped_to_day(steps.into())?).into())
}

/// Which nodes of one arena are at least which nodes of another.
pub(super) struct Order {
    /// The number of nodes of the second arena.
    width: usize,
    /// The pairs `(g, h)` for which `g >= h` fails, as Right wins `g - h` moving first.
    fails: FixedBitSet,
}

impl Order {
    /// The order between two arenas, where each one's bias is the winner of its endless alternating
    /// play.
    pub fn new(g: &Arena, g_bias: Option<Player>, h: &Arena, h_bias: Option<Player>) -> Order {
        // Endless play in `-H` goes to Right if that in `H` goes to Left.
        let must_leave = ByPlayer::new(g_bias == Some(Right), h_bias == Some(Left));
        Order { width: h.len() as usize, fails: attractor::right_wins(g, h, must_leave) }
    }

    /// The order of values, which holds where it holds of both sides.
    pub fn of_both_sides(arena: &Arena) -> Order {
        let [mut order, offside] =
            Player::BOTH.map(|player| Order::new(arena, Some(player), arena, Some(player)));
        order.fails.union_with(&offside.fails);
        order
    }

    /// The order up to an infinitesimal, for stoppers: Left survives `G - H + over`.
    pub fn modulo_inf(g: &Arena, h: &Arena) -> Order {
        Order::new(&g.plus_over(), None, h, None)
    }

    /// Whether node `g` of the first arena is at least node `h` of the second.
    pub fn at_least(&self, g: u32, h: u32) -> bool {
        !self.fails[g as usize * self.width + h as usize]
    }

    /// Whether `player` likes `g` at least as well as `h`, both being of one arena.
    pub fn prefers(&self, player: Player, g: u32, h: u32) -> bool {
        let (g, h) = player.orient(g, h);
        self.at_least(g, h)
    }
}
