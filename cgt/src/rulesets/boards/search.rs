//! Runs a game's bitboard rules through the solver, in machine words once a part is small enough.

use std::fmt::Debug;
use std::hash::Hash;
use std::marker::PhantomData;

use num_bigint::BigUint;
use smallvec::SmallVec;

use super::Cell;
use super::bitboard::Bitboard;
use crate::rulesets::bits::Bits;
use crate::rulesets::{Parts, Ruleset, pool};
use crate::{Game, Player};

/// The rules of a game on bitboards with `N` planes.
pub(super) trait BitRules<const N: usize>:
    Clone + Eq + Hash + Debug + Send + 'static
{
    /// What each plane holds.
    const PLANES: [Cell; N];

    /// Visits the options. Those known to be dominated may be left out.
    fn moves<B: Bits>(board: &Bitboard<B, N>, player: Player, visit: impl FnMut(Bitboard<B, N>));

    fn parts<B: Bits>(board: &Bitboard<B, N>, parts: &mut Parts<Region<Self, B, N>>);

    fn value_of(rows: &[&[Cell]]) -> Game {
        match rows.iter().map(|row| row.len() + 1).sum() {
            0..=64_usize => Region::<Self, u64, N>::from_rows(rows).value(),
            _ => Region::<Self, BigUint, N>::from_rows(rows).value(),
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

    /// Adds a board or, if it is `negated`, subtracts it.
    pub fn add_to(parts: &mut Parts<Self>, (board, negated): (Bitboard<B, N>, bool)) {
        if B::WIDE
            && let Some(small) = board.narrowed()
        {
            let value = Region::<G, u64, N>::new(small).value();
            parts.add_value(if negated { -value } else { value });
        } else {
            parts.add_signed(Region::new(board), negated);
        }
    }
}

impl<G: BitRules<N>, B: Bits, const N: usize> Ruleset for Region<G, B, N> {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Self> {
        let mut options = SmallVec::<[Self; 16]>::new();
        G::moves(&self.0, player, |board| options.push(Region::new(board)));
        options
    }

    fn split(&self, parts: &mut Parts<Self>) {
        G::parts(&self.0, parts);
    }
}
