//! Joins, meets, irreducible members and distributivity.

use fixedbitset::FixedBitSet;

use super::Poset;
use crate::{Game, Player, budget};

impl Poset {
    /// The least member that is at least each of the games, if there is one. The join of no games
    /// is the least member of all.
    pub fn join(&self, games: impl IntoIterator<Item = Game>) -> Option<Game> {
        self.least_upper_bound(Player::Left, games)
    }

    /// The greatest member that is at most each of the games, if there is one.
    pub fn meet(&self, games: impl IntoIterator<Item = Game>) -> Option<Game> {
        self.least_upper_bound(Player::Right, games)
    }

    /// The members that cover exactly one member. In a lattice, they are those that are not the
    /// join of smaller members.
    pub fn join_irreducibles(&self) -> Vec<Game> {
        self.games_at(self.irreducibles(Player::Left))
    }

    /// The members that exactly one member covers.
    pub fn meet_irreducibles(&self) -> Vec<Game> {
        self.games_at(self.irreducibles(Player::Right))
    }

    /// Whether there is a member, and every two have a join and a meet.
    pub fn is_lattice(&self) -> bool {
        // In a finite order, a least member and all joins give all meets.
        let mut upper_bounds = self.all_members();
        if self.least(Player::Left, &upper_bounds).is_none() {
            return false;
        }
        for a in 0..self.size() {
            budget::checkpoint();
            // Comparable members have a join, so only the earlier ones confused with `a` are tried.
            let not_below = self.at_least_member(Player::Right, a).zeroes();
            for b in not_below.take_while(|&b| b < a) {
                upper_bounds.clone_from(self.at_least_member(Player::Left, a));
                upper_bounds.intersect_with(self.at_least_member(Player::Left, b));
                if self.least(Player::Left, &upper_bounds).is_none() {
                    return false;
                }
            }
        }
        true
    }

    /// Whether this is a lattice in which meets distribute over joins.
    pub fn is_distributive(&self) -> bool {
        // It is so exactly when no join-irreducible lies below a join without lying below one of
        // its parts: when the members that are not above it have a greatest one.
        self.is_lattice()
            && self.irreducibles(Player::Left).all(|irreducible| {
                let mut others = self.all_members();
                others.difference_with(self.at_least_member(Player::Left, irreducible));
                self.least(Player::Right, &others).is_some()
            })
    }

    fn least_upper_bound(
        &self,
        player: Player,
        of: impl IntoIterator<Item = Game>,
    ) -> Option<Game> {
        self.least(player, &self.upper_bounds(player, of)).map(|place| self.games()[place])
    }

    /// The member of the set that is worse for the player than all its others, if there is one.
    fn least(&self, player: Player, set: &FixedBitSet) -> Option<usize> {
        Poset::one_minimal_member(player, set)
            .filter(|&place| set.is_subset(self.at_least_member(player, place)))
    }

    fn irreducibles(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.size())
            .filter(move |&place| self.covers_of_member(!player, place).count_ones(..) == 1)
    }
}
