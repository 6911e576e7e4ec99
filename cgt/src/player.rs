//! The two players. Code is written once for a [`Player`], and the other gets it by symmetry.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Index, IndexMut, Not};

/// Left or Right. `!player` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Player {
    /// The player who likes large values.
    Left,
    /// The player who likes small values.
    Right,
}

impl Player {
    /// Left, then Right.
    pub const BOTH: [Player; 2] = [Player::Left, Player::Right];

    /// 1 for Left and -1 for Right.
    pub const fn sign(self) -> i8 {
        match self {
            Player::Left => 1,
            Player::Right => -1,
        }
    }

    /// An ordering as this player sees it: `Greater` means better.
    pub const fn view(self, ordering: Ordering) -> Ordering {
        match self {
            Player::Left => ordering,
            Player::Right => ordering.reverse(),
        }
    }

    /// The pair as it is for Left, and swapped for Right: `a` is at most `b` in this player's
    /// eyes when `x <= y` for `(x, y) = player.orient(a, b)`.
    pub fn orient<T>(self, a: T, b: T) -> (T, T) {
        match self {
            Player::Left => (a, b),
            Player::Right => (b, a),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.orient("Left", "Right").0)
    }
}

impl Not for Player {
    type Output = Player;

    fn not(self) -> Player {
        match self {
            Player::Left => Player::Right,
            Player::Right => Player::Left,
        }
    }
}

/// One `T` for each player, indexed by [`Player`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ByPlayer<T>([T; 2]);

impl<T> ByPlayer<T> {
    /// Left's and Right's.
    pub const fn new(left: T, right: T) -> Self {
        ByPlayer([left, right])
    }

    /// Calls `of` for Left, then for Right.
    pub fn from_fn(mut of: impl FnMut(Player) -> T) -> Self {
        ByPlayer([of(Player::Left), of(Player::Right)])
    }

    /// Changes Left's, then Right's.
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> ByPlayer<U> {
        let [left, right] = self.0;
        ByPlayer([change(left), change(right)])
    }

    /// Left's, then Right's.
    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }
}

impl<T> From<ByPlayer<T>> for [T; 2] {
    fn from(both: ByPlayer<T>) -> [T; 2] {
        both.0
    }
}

impl<T> IntoIterator for ByPlayer<T> {
    type Item = T;
    type IntoIter = std::array::IntoIter<T, 2>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a, T> IntoIterator for &'a ByPlayer<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self.0[player as usize]
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player as usize]
    }
}
