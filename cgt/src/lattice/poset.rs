//! A finite family of games with its order held as rows of bits, and its covers.
//!
//! A member is known by its place in the list of games. The private methods take a player, and speak
//! of the order as that player sees it: for Right, "minimal" means maximal and "upper" means lower.

use std::fmt::{self, Debug, Formatter};

use fixedbitset::FixedBitSet;
use once_cell::race::OnceBox;
use rustc_hash::FxHashMap;

use crate::families::{self, TooLarge};
use crate::{ByPlayer, Game, Player, budget};

/// A finite set of games, partially ordered by `<=`.
///
/// Building one compares every two members. Each later question is answered from the stored bits.
///
/// ```
/// use cgt::Game;
/// use cgt::lattice::Poset;
///
/// let poset = Poset::new([Game::UP, Game::ZERO, Game::STAR, Game::DOWN]);
/// assert_eq!(poset.hasse_edges(), [(Game::DOWN, Game::ZERO), (Game::ZERO, Game::UP)]);
/// assert!(!poset.is_lattice());
/// ```
#[derive(Clone)]
pub struct Poset {
    /// Each game comes after all that are less than it. Sets of members are sets of places here.
    games: Vec<Game>,
    places: FxHashMap<Game, usize>,
    /// For each player and each member, the members that are at least as good for that player.
    rows: ByPlayer<Vec<FixedBitSet>>,
}

impl Poset {
    /// The order on these games. Repeats and the order in which they come make no difference.
    pub fn new(games: impl IntoIterator<Item = Game>) -> Poset {
        Poset::from_vec(games.into_iter().collect())
    }

    fn from_vec(mut games: Vec<Game>) -> Poset {
        Game::sort(&mut games);
        games.dedup();
        let size = games.len();
        budget::reserve(size.saturating_mul(size) / 8 * 3);
        let below = |game: &Game| -> FixedBitSet {
            budget::checkpoint();
            (0..size).filter(|&other| games[other] <= *game).collect()
        };
        let mut members: Vec<_> = games.iter().map(below).enumerate().collect();
        // A greater game has more members below it, so this puts each game after all lesser ones.
        members.sort_by_cached_key(|(_, below)| below.count_ones(..));

        let mut new_place = vec![0; size];
        for (place, (old_place, _)) in members.iter().enumerate() {
            new_place[*old_place] = place;
        }
        let mut rows = ByPlayer::from_fn(|_| vec![FixedBitSet::with_capacity(size); size]);
        for (upper, (_, below)) in members.iter().enumerate() {
            budget::checkpoint();
            for lower in below.ones().map(|old_place| new_place[old_place]) {
                rows[Player::Left][lower].insert(upper);
                rows[Player::Right][upper].insert(lower);
            }
        }
        let games: Vec<Game> = members.iter().map(|(old_place, _)| games[*old_place]).collect();
        Poset { places: games.iter().copied().zip(0..).collect(), games, rows }
    }

    /// The lattice of the games born by day `n`, for `n <= 3`. Each is built once.
    pub fn day(n: u32) -> Result<&'static Poset, TooLarge> {
        static DAYS: [OnceBox<Poset>; 4] = [const { OnceBox::new() }; 4];
        let games = families::day(n)?;
        Ok(DAYS[n as usize].get_or_init(|| Box::new(Poset::new(games.iter().copied()))))
    }

    /// The members, each after all that are less than it.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// Whether the game is a member.
    pub fn contains(&self, game: Game) -> bool {
        self.places.contains_key(&game)
    }

    /// The minimal members greater than a game, which need not be a member.
    pub fn top_cover(&self, game: Game) -> Vec<Game> {
        self.cover(Player::Left, game)
    }

    /// The maximal members less than a game, which need not be a member.
    pub fn bottom_cover(&self, game: Game) -> Vec<Game> {
        self.cover(Player::Right, game)
    }

    /// The edges of the Hasse diagram: each `(lower, upper)` with no member strictly between.
    pub fn hasse_edges(&self) -> Vec<(Game, Game)> {
        let mut edges = Vec::new();
        for &lower in &self.games {
            edges.extend(self.top_cover(lower).into_iter().map(|upper| (lower, upper)));
        }
        edges
    }

    /// The top cover of a game for Left, and the bottom cover for Right.
    pub(super) fn cover(&self, player: Player, game: Game) -> Vec<Game> {
        let mut better = self.at_least(player, game);
        if let Some(&place) = self.places.get(&game) {
            better.remove(place);
        }
        self.games_at(self.minimal_members(player, better).ones())
    }

    /// The places that cover a member on the player's side.
    pub(super) fn covers_of_member(&self, player: Player, place: usize) -> FixedBitSet {
        let mut better = self.at_least_member(player, place).clone();
        better.remove(place);
        self.minimal_members(player, better)
    }

    pub(super) fn size(&self) -> usize {
        self.games.len()
    }

    /// The members that are at least as good for the player as the one at this place.
    pub(super) fn at_least_member(&self, player: Player, place: usize) -> &FixedBitSet {
        &self.rows[player][place]
    }

    pub(super) fn all_members(&self) -> FixedBitSet {
        let mut all = FixedBitSet::with_capacity(self.size());
        all.insert_range(..);
        all
    }

    pub(super) fn games_at(&self, places: impl IntoIterator<Item = usize>) -> Vec<Game> {
        places.into_iter().map(|place| self.games[place]).collect()
    }

    /// The members that are at least as good for the player as a game, which need not be a member.
    pub(super) fn at_least(&self, player: Player, game: Game) -> FixedBitSet {
        if let Some(&place) = self.places.get(&game) {
            return self.at_least_member(player, place).clone();
        }
        let mut row = FixedBitSet::with_capacity(self.size());
        row.extend((0..self.size()).filter(|&at| game.is_at_most_for(player, self.games[at])));
        row
    }

    /// The members that are at least as good for the player as all the games.
    pub(super) fn upper_bounds(
        &self,
        player: Player,
        of: impl IntoIterator<Item = Game>,
    ) -> FixedBitSet {
        let mut bounds = self.all_members();
        for game in of {
            bounds.intersect_with(&self.at_least(player, game));
        }
        bounds
    }

    /// One member of the set that is minimal in the player's eyes, unless the set is empty.
    pub(super) fn one_minimal_member(player: Player, set: &FixedBitSet) -> Option<usize> {
        match player {
            Player::Left => set.minimum(),
            Player::Right => set.maximum(),
        }
    }

    /// All the members of the set that are minimal in the player's eyes.
    pub(super) fn minimal_members(&self, player: Player, mut set: FixedBitSet) -> FixedBitSet {
        budget::checkpoint();
        let mut minimal = FixedBitSet::with_capacity(self.size());
        while let Some(place) = Poset::one_minimal_member(player, &set) {
            minimal.insert(place);
            set.difference_with(self.at_least_member(player, place));
        }
        minimal
    }
}

impl Debug for Poset {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.debug_set().entries(&self.games).finish()
    }
}
