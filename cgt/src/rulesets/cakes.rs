//! Cutcake and Maundy Cake. The formulas for their values are from *Winning Ways*, chapter 2.

use std::fmt;
use std::str::FromStr;

use super::{Parts, PositionError, Ruleset, text};
use crate::impls::pad;
use crate::{Game, Player, budget};

/// Rectangular cakes, one of which Left cuts between columns and Right between rows. The text is
/// `4x7 + 2x3`. It is a [`Cutcake`] or a [`MaundyCake`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Cakes<const EQUAL_PIECES: bool>(Vec<(u32, u32)>);

/// A position of Cutcake, in which a move cuts a cake in two.
///
/// ```
/// use cgt::{game, rulesets::Cutcake};
///
/// assert_eq!(Cutcake::new([(2, 7)])?.value(), game!(2));
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
pub type Cutcake = Cakes<false>;

/// A position of Maundy Cake, in which a move cuts a cake into two or more equal pieces.
pub type MaundyCake = Cakes<true>;

impl<const EQUAL_PIECES: bool> Cakes<EQUAL_PIECES> {
    /// Cakes with so many rows and columns.
    ///
    /// # Errors
    ///
    /// A cake has no rows or no columns.
    pub fn new(cakes: impl IntoIterator<Item = (u32, u32)>) -> Result<Self, PositionError> {
        let cakes = Vec::from_iter(cakes);
        match cakes.iter().find(|(rows, columns)| *rows == 0 || *columns == 0) {
            Some(&cake) => Err(text::malformed(&text::of_cakes(&[cake]), "sides of at least 1")),
            None => Ok(Cakes::normalised(cakes)),
        }
    }

    /// Drops the single squares, which cannot be cut, and sorts the rest.
    fn normalised(mut cakes: Vec<(u32, u32)>) -> Self {
        cakes.retain(|&cake| cake != (1, 1));
        cakes.sort_unstable_by(|a, b| b.cmp(a));
        Cakes(cakes)
    }

    /// The rows and columns of each cake that can still be cut.
    pub fn cakes(&self) -> &[(u32, u32)] {
        &self.0
    }

    /// The value, which is an integer.
    pub fn value(&self) -> Game {
        let spare_moves = if EQUAL_PIECES { maundy_spare_moves } else { cutcake_spare_moves };
        let mut value = Game::ZERO;
        for &(rows, columns) in &self.0 {
            value += Game::from(spare_moves(rows, columns) - spare_moves(columns, rows));
        }
        value
    }
}

/// The spare moves in Cutcake of the player who cuts across the side `own`, if there are any. Both
/// sides are halved until the other is 1.
fn cutcake_spare_moves(other: u32, own: u32) -> i64 {
    i64::from((own >> other.ilog2()).saturating_sub(1))
}

/// The spare moves in Maundy Cake of the player who cuts across the side `own`.
///
/// Both sides lose their least prime factors until the other is 1. The player then has a move for
/// each piece, as she cuts what is left into as many as she can.
fn maundy_spare_moves(other: u32, own: u32) -> i64 {
    quotients(own).skip(quotients(other).count()).map(i64::from).sum()
}

/// What is left of a number as its prime factors are divided out, least first.
fn quotients(number: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(number), |&n| proper_divisors(n).last()).skip(1)
}

/// The divisors of `n` other than `n`, in increasing order.
fn proper_divisors(n: u32) -> impl Iterator<Item = u32> {
    budget::advance(n.isqrt() as usize / 64);
    let small = (1..=n.isqrt()).filter(move |&divisor| n.is_multiple_of(divisor));
    let below_root = small.clone().rev().filter(move |divisor| divisor * divisor < n);
    let large = below_root.map(move |divisor| n / divisor);
    small.chain(large).filter(move |&divisor| divisor < n)
}

impl<const EQUAL_PIECES: bool> Ruleset for Cakes<EQUAL_PIECES> {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Self> {
        self.0.iter().enumerate().flat_map(move |(index, &(rows, columns))| {
            let (kept, cut) = player.orient(rows, columns);
            let widths: Box<dyn Iterator<Item = u32>> =
                if EQUAL_PIECES { Box::new(proper_divisors(cut)) } else { Box::new(1..=cut / 2) };
            widths.map(move |width| {
                // Besides one piece of this width, the cut makes `others` pieces of width `size`.
                let (others, size) =
                    if EQUAL_PIECES { (cut / width - 1, width) } else { (1, cut - width) };
                let mut cakes = self.0.clone();
                budget::reserve(others as usize * size_of::<(u32, u32)>());
                cakes[index] = player.orient(kept, width);
                cakes.extend(std::iter::repeat_n(player.orient(kept, size), others as usize));
                Cakes::normalised(cakes)
            })
        })
    }

    fn split(&self, parts: &mut Parts<Self>) {
        parts.add_value(self.value());
    }

    fn components(&self) -> Vec<Self> {
        self.0.iter().map(|&cake| Cakes(vec![cake])).collect()
    }
}

impl<const EQUAL_PIECES: bool> FromStr for Cakes<EQUAL_PIECES> {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Cakes::new(text::cakes(text::items(text))?)
    }
}

impl<const EQUAL_PIECES: bool> fmt::Display for Cakes<EQUAL_PIECES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &text::of_cakes(&self.0))
    }
}

impl<const EQUAL_PIECES: bool> fmt::Debug for Cakes<EQUAL_PIECES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &format!("\"{self}\""))
    }
}
