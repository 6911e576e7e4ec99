//! Bynum's game, or Eatcake, in its original form and in Haff's cautious one.

use std::fmt;
use std::str::FromStr;

use super::{Parts, PositionError, Ruleset, text};
use crate::impls::pad;
use crate::memo::Memo;
use crate::{ByPlayer, Game, Player, budget};

/// A position of Bynum's game: rectangular cakes, from one of which Left eats a whole column and
/// Right a whole row, leaving the cakes on either side.
///
/// In the *cautious* form (Haff, *Playing Bynum's Game Cautiously*, equation 2.1) a cake with one
/// row or one column is out of play. The text is `cautious 6x8 + 2x3` or `original 6x8`.
///
/// ```
/// use cgt::{Game, rulesets::Bynum};
///
/// assert_eq!(Bynum::cautious(2, 3).value(), Game::UP + Game::STAR);
/// assert_eq!(Bynum::cautious(1, 1).value(), Game::ZERO);
/// assert_eq!(Bynum::original(1, 1).value(), Game::STAR);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Bynum {
    cakes: Vec<(u32, u32)>,
    cautious: bool,
}

impl Bynum {
    /// One cake, in the form where a single row or column is out of play.
    pub fn cautious(rows: u32, columns: u32) -> Bynum {
        Bynum::new(vec![(rows, columns)], true)
    }

    /// One cake, in the form where every square can be eaten.
    pub fn original(rows: u32, columns: u32) -> Bynum {
        Bynum::new(vec![(rows, columns)], false)
    }

    fn new(mut cakes: Vec<(u32, u32)>, cautious: bool) -> Bynum {
        cakes.retain(|&(rows, columns)| in_play(rows, columns, cautious));
        cakes.sort_unstable_by(|a, b| b.cmp(a));
        Bynum { cakes, cautious }
    }

    /// The rows and columns of each cake that is in play.
    pub fn cakes(&self) -> &[(u32, u32)] {
        &self.cakes
    }

    /// The value. All threads share one table of cakes.
    pub fn value(&self) -> Game {
        self.cakes.iter().map(|&(rows, columns)| cake_value(rows, columns, self.cautious)).sum()
    }
}

/// Whether a cake of this size can be eaten from.
fn in_play(rows: u32, columns: u32, cautious: bool) -> bool {
    rows.min(columns) > u32::from(cautious)
}

/// The value of one cake.
fn cake_value(rows: u32, columns: u32, cautious: bool) -> Game {
    static CAKES: Memo<(u32, u32, bool), Game> = Memo::new();
    if !in_play(rows, columns, cautious) {
        return Game::ZERO;
    }
    if rows > columns {
        return -cake_value(columns, rows, cautious);
    }
    CAKES.get_or((rows, columns, cautious), || {
        // What each player can leave on one side. Thinnest first, so the recursion stays shallow.
        let mut slices = ByPlayer::<Vec<Game>>::default();
        for player in Player::BOTH {
            let (kept, cut) = player.orient(rows, columns);
            for thickness in 0..cut {
                budget::checkpoint();
                let (rows, columns) = player.orient(kept, thickness);
                slices[player].push(cake_value(rows, columns, cautious));
            }
        }
        // A move leaves two slices, whose thicknesses add up to one less than the cake's.
        Game::from_sums(|player| {
            let thinnest_first = slices[player].iter().copied();
            let thickest_first = thinnest_first.clone().rev();
            thickest_first.zip(thinnest_first).take(slices[player].len().div_ceil(2))
        })
    })
}

impl Ruleset for Bynum {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Bynum> {
        self.cakes.iter().enumerate().flat_map(move |(index, &(rows, columns))| {
            let (kept, cut) = player.orient(rows, columns);
            (0..cut.div_ceil(2)).map(move |thinner| {
                let mut cakes = self.cakes.clone();
                cakes[index] = player.orient(kept, thinner);
                cakes.push(player.orient(kept, cut - 1 - thinner));
                Bynum::new(cakes, self.cautious)
            })
        })
    }

    fn split(&self, parts: &mut Parts<Bynum>) {
        for &(rows, columns) in &self.cakes {
            parts.add_value(cake_value(rows, columns, self.cautious));
        }
    }

    fn components(&self) -> Vec<Bynum> {
        self.cakes.iter().map(|&cake| Bynum::new(vec![cake], self.cautious)).collect()
    }
}

impl FromStr for Bynum {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Bynum, PositionError> {
        let mut items = text::items(text);
        let form = items.next().unwrap_or_default();
        let cautious = form.eq_ignore_ascii_case("cautious");
        if !cautious && !form.eq_ignore_ascii_case("original") {
            return Err(text::malformed(
                form,
                "`cautious` or `original`, then cakes such as `6x8`",
            ));
        }
        Ok(Bynum::new(text::cakes(items)?, cautious))
    }
}

impl fmt::Display for Bynum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let form = if self.cautious { "cautious" } else { "original" };
        pad(f, format!("{form} {}", text::of_cakes(&self.cakes)).trim_end())
    }
}

debug_as_display!(quoted: Bynum);
