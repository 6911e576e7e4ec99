//! Runs a game's bitboard rules through the solver, in machine words once a part is small enough.

use std::fmt::Debug;
use std::hash::Hash;
use std::marker::PhantomData;

use num_bigint::BigUint;
use smallvec::SmallVec;

use super::Cell;
use super::bitboard::Bitboard;
use crate::rulesets::bits::Bits;
use crate::rulesets::ruleset::Sign;
use crate::rulesets::{Parts, Ruleset, Sum, pool};
use crate::{Game, Player};

/// The rules of a game on bitboards with `N` planes.
pub(super) trait BitRules<const N: usize>:
    Clone + Eq + Hash + Debug + Send + Sync + 'static
{
    /// The sets in which a part is searched, if it fits.
    type Word: Bits;

    /// Whether both players have the same moves.
    const IS_IMPARTIAL: bool = false;

    /// What each plane holds.
    const PLANES: [Cell; N];

    /// Visits the options. Those known to be dominated may be left out.
    fn moves<B: Bits>(board: &Bitboard<B, N>, player: Player, visit: impl FnMut(Bitboard<B, N>));

    /// Writes the board as a sum, as [`Ruleset::split`] does.
    fn parts<B: Bits>(board: &Bitboard<B, N>, parts: &mut Parts<Region<Self, B, N>>);

    /// The board's [`Ruleset::complexity`].
    fn complexity<B: Bits>(board: &Bitboard<B, N>) -> usize;

    /// The board's [`Ruleset::priority`].
    fn priority<B: Bits>(board: &Bitboard<B, N>, player: Player) -> i32;

    /// The board's [`Ruleset::lower_bound`].
    fn lower_bound<B: Bits>(_board: &Bitboard<B, N>, _player: Player) -> Option<i64> {
        None
    }

    /// The board as a sum for a search, with each part in a `Word` if it fits.
    fn sum_of(rows: &[&[Cell]]) -> Sum {
        Sum::split_into(&Region::<Self, BigUint, N>::from_rows(rows), |part| {
            match part.0.converted() {
                Some(board) => Sum::specialised(Region::<Self, Self::Word, N>::new(board)),
                None => Sum::of(part),
            }
        })
    }

    /// The value of the board, worked out in 64 bits if it fits.
    fn value_of(rows: &[&[Cell]]) -> Game {
        let bits: usize = rows.iter().map(|row| row.len() + 1).sum();
        if bits <= 64 {
            Region::<Self, u64, N>::from_rows(rows).value()
        } else {
            Region::<Self, BigUint, N>::from_rows(rows).value()
        }
    }
}

/// A bitboard as a position of the game `G`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Region<G, B, const N: usize>(Bitboard<B, N>, PhantomData<G>);

impl<G: BitRules<N>, B: Bits, const N: usize> Region<G, B, N> {
    fn new(board: Bitboard<B, N>) -> Self {
        Region(board, PhantomData)
    }

    fn from_rows(rows: &[&[Cell]]) -> Self {
        Region::new(Bitboard::from_rows(rows, G::PLANES))
    }

    fn value(&self) -> Game {
        pool::value(self)
    }

    /// Adds a part. If a big integer holds one that fits in 64 bits, its value is found in those.
    pub fn add_to(parts: &mut Parts<Self>, (board, sign): (Bitboard<B, N>, Sign)) {
        if B::CAPACITY > 128
            && parts.needs_values
            && let Some(small) = board.converted()
        {
            parts.add_value(sign.of(Region::<G, u64, N>::new(small).value()));
        } else {
            parts.add_signed(Region::new(board), sign);
        }
    }
}

impl<G: BitRules<N>, B: Bits, const N: usize> Ruleset for Region<G, B, N> {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Self> {
        let mut options = SmallVec::<[Self; 32]>::new();
        G::moves(&self.0, player, |board| options.push(Region::new(board)));
        options
    }

    fn split(&self, parts: &mut Parts<Self>) {
        G::parts(&self.0, parts);
    }

    fn complexity(&self) -> Option<u32> {
        Some(G::complexity(&self.0) as u32)
    }

    fn priority(&self, player: Player) -> i32 {
        G::priority(&self.0, player)
    }

    fn lower_bound(&self, player: Player) -> Option<i64> {
        G::lower_bound(&self.0, player)
    }

    fn is_impartial(&self) -> bool {
        G::IS_IMPARTIAL
    }
}
