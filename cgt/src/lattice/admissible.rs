//! Admissible pairs, which name the games born on the next day (Wolfe and Fraser, Theorem 1).

use std::fmt::{self, Debug, Formatter};
use std::hash::{Hash, Hasher};

use super::Poset;
use crate::families::TooLarge;
use crate::{ByPlayer, Game, Player};

/// Two antichains of games born by day `n`, with every game of the top one greater than every
/// game of the bottom one. Either may be empty.
///
/// Taking a game to its top and bottom covers is a bijection from the games born on day `n + 1`
/// to these pairs. [`of`](Self::of) is that map and [`game`](Self::game) is its inverse.
///
/// ```
/// use cgt::Game;
/// use cgt::lattice::AdmissiblePair;
///
/// let pair = AdmissiblePair::new(1, [Game::from(1)], [Game::ZERO])?;
/// assert_eq!(pair.game(), Game::UP);
/// assert_eq!(AdmissiblePair::of(Game::UP)?, pair);
/// # Ok::<(), cgt::lattice::NotAdmissible>(())
/// ```
#[derive(Clone)]
pub struct AdmissiblePair {
    day: u32,
    lattice: &'static Poset,
    /// The top antichain for Left and the bottom one for Right, in the lattice's order.
    covers: ByPlayer<Vec<Game>>,
}

/// Why there is no such [`AdmissiblePair`].
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NotAdmissible {
    /// The day has too many games to list.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// 0 is the one game that is not new on any day after the first.
    #[error("0 is born on day 0, so it has no covers among older games")]
    Zero,
    /// A game is not born by the day.
    #[error("{0} is not born by day {1}")]
    BornLater(Game, u32),
    /// Two games of one side are comparable.
    #[error("{0} < {1}, so they are not in one antichain; leave one out")]
    Comparable(Game, Game),
    /// A game of the top is not greater than a game of the bottom.
    #[error("{0} is in the top antichain, but is not greater than {1} in the bottom one")]
    NotAbove(Game, Game),
}

impl AdmissiblePair {
    /// Checks that the antichains are admissible among the games born by `day`, at most 3.
    pub fn new(
        day: u32,
        top: impl IntoIterator<Item = Game>,
        bottom: impl IntoIterator<Item = Game>,
    ) -> Result<AdmissiblePair, NotAdmissible> {
        let lattice = Poset::day(day)?;
        let given = ByPlayer::new(Vec::from_iter(top), Vec::from_iter(bottom));
        if let Some(&late) = given.iter().flatten().find(|&&game| !lattice.contains(game)) {
            return Err(NotAdmissible::BornLater(late, day));
        }
        let in_lattice_order = |side: Vec<Game>| -> Vec<Game> {
            lattice.games().iter().copied().filter(|game| side.contains(game)).collect()
        };
        let covers = given.map(in_lattice_order);
        for side in covers.iter() {
            if let Some((a, b)) = pairs(side, side).find(|(a, b)| a < b) {
                return Err(NotAdmissible::Comparable(a, b));
            }
        }
        let misplaced = |(top, bottom): &(Game, Game)| top == bottom || !bottom.le(top);
        if let Some((a, b)) = pairs(&covers[Player::Left], &covers[Player::Right]).find(misplaced) {
            return Err(NotAdmissible::NotAbove(a, b));
        }
        Ok(AdmissiblePair { day, lattice, covers })
    }

    /// The covers of a game born on day 1, 2, 3 or 4 among the games born before it.
    pub fn of(game: Game) -> Result<AdmissiblePair, NotAdmissible> {
        let birthday = game.birthday().to_i64().and_then(|day| u32::try_from(day).ok());
        let day = birthday.unwrap_or(u32::MAX).checked_sub(1).ok_or(NotAdmissible::Zero)?;
        let lattice = Poset::day(day)?;
        Ok(AdmissiblePair {
            day,
            lattice,
            covers: ByPlayer::from_fn(|player| lattice.cover(player, game)),
        })
    }

    /// Every pair of a day, found as it is asked for: 3, 18 and 1452 for days 0, 1 and 2, and more
    /// than 2^86 for day 3.
    pub fn all(day: u32) -> Result<impl Iterator<Item = AdmissiblePair>, TooLarge> {
        let lattice = Poset::day(day)?;
        Ok(lattice.antichains().flat_map(move |bottom| {
            // The top antichain is chosen from the games that are strictly above all of the bottom one.
            let mut above = lattice.upper_bounds(Player::Left, bottom.iter().copied());
            for &game in &bottom {
                above.difference_with(&lattice.at_least(Player::Right, game));
            }
            lattice.antichains_within(above).map(move |top| AdmissiblePair {
                day,
                lattice,
                covers: ByPlayer::new(top, bottom.clone()),
            })
        }))
    }

    /// The day by which the games of the antichains are born.
    pub fn day(&self) -> u32 {
        self.day
    }

    /// The top antichain.
    pub fn top(&self) -> &[Game] {
        &self.covers[Player::Left]
    }

    /// The bottom antichain.
    pub fn bottom(&self) -> &[Game] {
        &self.covers[Player::Right]
    }

    /// The game with these covers. Left may move to each game of the day that is at least no game
    /// of the top, and Right to each that is at most no game of the bottom.
    pub fn game(&self) -> Game {
        let lattice = self.lattice;
        Game::from_options(|player| {
            let mut options = lattice.all_members();
            for &game in &self.covers[player] {
                options.difference_with(&lattice.at_least(player, game));
            }
            let undominated = lattice.minimal_members(!player, options);
            lattice.games_at(undominated.ones())
        })
    }
}

fn pairs(first: &[Game], second: &[Game]) -> impl Iterator<Item = (Game, Game)> {
    first.iter().flat_map(move |&a| second.iter().map(move |&b| (a, b)))
}

impl PartialEq for AdmissiblePair {
    fn eq(&self, other: &Self) -> bool {
        (self.day, &self.covers) == (other.day, &other.covers)
    }
}

impl Eq for AdmissiblePair {}

impl Hash for AdmissiblePair {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.day, &self.covers).hash(state);
    }
}

impl Debug for AdmissiblePair {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("AdmissiblePair");
        fields.field("day", &self.day).field("top", &self.top()).field("bottom", &self.bottom());
        fields.finish()
    }
}
