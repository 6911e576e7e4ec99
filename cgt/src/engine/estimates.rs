//! Quick answers about a value, for the search of a ruleset's positions.

use once_cell::sync::OnceCell;

use super::Game;
use super::probes::Profile;
use crate::Player::{Left, Right};

impl Game {
    /// About how many moves Left is ahead by, where an up counts as a move. It only guides a search.
    #[inline]
    pub(crate) fn estimate(self) -> f32 {
        let Profile { stops, floors } = self.profile();
        if !self.is_dicotic() {
            return (stops[Left].rounded + stops[Right].rounded) / 2.0;
        }
        // This is the mean of the eight floors, with Right's counted as negative.
        let total = |player| floors.map_or(0, |floors| floors[player].iter().sum::<i16>());
        f32::from(total(Left) - total(Right)) / 8.0
    }

    /// Whether the game is at least `n`. Its rounded Right stop usually tells.
    #[inline]
    pub(crate) fn is_at_least_integer(self, n: i64) -> bool {
        // Rounding keeps the order, so only a tie needs the exact values.
        let (stop, rounded) = (self.profile().stops[Right].rounded, n as f32);
        stop > rounded || (stop == rounded && self >= Game::from_i64(n))
    }

    /// An integer as a game. Those from -32 to 31 come from a table, with no search of the store.
    pub(crate) fn from_i64(moves: i64) -> Game {
        static SMALL: [OnceCell<Game>; 64] = [const { OnceCell::new() }; 64];

        if let Ok(index) = usize::try_from(moves.saturating_add(32))
            && let Some(cell) = SMALL.get(index)
        {
            return *cell.get_or_init(|| moves.into());
        }
        moves.into()
    }
}
