//! Coin-turning games.

use std::collections::BTreeSet;
use std::fmt;
use std::iter::successors;
use std::str::FromStr;

use super::{Parts, PositionError, Ruleset, pool, text};
use crate::impls::pad;
use crate::{Game, Nimber, Player, budget};

/// Which coins a move may turn over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Turns {
    /// Any coins, up to so many: 2 in Turning Turtles, 3 in Mock Turtles and 5 in Moebius.
    AtMost(u32),
    /// Any run of coins that lie together, as in the Ruler game.
    Run,
}

/// A row of coins. A move turns some over, of which the rightmost must go from heads to tails.
///
/// Places are counted from 1. The text gives the rule and the heads: `3: 1 4 7` or `run: 1 4 7`.
///
/// ```
/// use cgt::game;
/// use cgt::rulesets::{Coins, Turns};
///
/// assert_eq!(Coins::new(Turns::AtMost(3), [4])?.value(), game!(*7));
/// assert_eq!("run: 4 6".parse::<Coins>()?.value(), game!(*6));
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Coins {
    turns: Turns,
    heads: BTreeSet<u64>,
}

/// What an error asks for in place of a bad list of heads.
const PLACE: &str = "the place of each head once, counted from 1";
/// What an error asks for in place of a bad rule.
const RULE: &str = "the most coins that a move turns, from 1 up, or `run`";

impl Coins {
    /// The row with heads at these places.
    ///
    /// # Errors
    ///
    /// A place is 0 or is given twice, or no coin may be turned.
    pub fn new(
        turns: Turns,
        places: impl IntoIterator<Item = u64>,
    ) -> Result<Coins, PositionError> {
        if turns == Turns::AtMost(0) {
            return Err(text::malformed("0", RULE));
        }
        let mut heads = BTreeSet::new();
        for place in places {
            if place == 0 || !heads.insert(place) {
                return Err(text::malformed(&place.to_string(), PLACE));
            }
        }
        Ok(Coins { turns, heads })
    }

    /// The places of the heads, from the left.
    pub fn heads(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.heads.iter().copied()
    }

    /// The value, which is the sum of those of the heads alone.
    pub fn value(&self) -> Game {
        self.heads().map(|place| self.turns.nim_value(place)).sum::<Nimber>().into()
    }
}

impl Turns {
    /// The value of a row whose only head is at this place.
    fn nim_value(self, place: u64) -> Nimber {
        let earlier = u128::from(place - 1);
        let size = match self {
            Turns::Run => 1 << place.trailing_zeros(),
            Turns::AtMost(1) => 1,
            Turns::AtMost(2) => place.into(),
            // These are the numbers that have an odd number of ones in binary.
            Turns::AtMost(3) => 2 * earlier + u128::from(earlier.count_ones().is_multiple_of(2)),
            Turns::AtMost(most) => Lexicode::value(most, place) as u128,
        };
        Nimber::new(size.into()).expect("no size is negative")
    }

    /// The set of companions after `coins`, in depth-first order. Each lists its coins from the
    /// right.
    fn next_companions(self, place: u64, coins: &[u64]) -> Option<Vec<u64>> {
        let mut coins = coins.to_vec();
        let lowest = coins.last().copied().unwrap_or(place);
        let may_grow = match self {
            Turns::AtMost(most) => coins.len() + 1 < most as usize,
            Turns::Run => true,
        };
        if may_grow && lowest > 1 {
            coins.push(lowest - 1);
            return Some(coins);
        }
        if self == Turns::Run {
            return None;
        }
        // The last coin that can move one place to the left does so.
        coins.pop_if(|coin| *coin == 1);
        *coins.last_mut()? -= 1;
        Some(coins)
    }

    /// The sets of other coins that may be turned with the one at this place.
    fn companions(self, place: u64) -> impl Iterator<Item = Vec<u64>> {
        successors(Some(Vec::new()), move |coins: &Vec<u64>| self.next_companions(place, coins))
    }
}

/// The values when up to `most` coins may be turned. Each is the least number that is not the nim sum
/// of fewer than `most` earlier ones.
struct Lexicode {
    most: u32,
    values: Vec<usize>,
    /// For each number up to a power of two, how few of the values add up to it.
    fewest: Vec<u8>,
}

impl Lexicode {
    /// The value of a single head at this place.
    fn value(most: u32, place: u64) -> usize {
        let known = pool::take(|code: &Lexicode| code.most == most);
        let mut code = known
            .unwrap_or_else(|| Box::new(Lexicode { most, values: Vec::new(), fewest: vec![0] }));
        while (code.values.len() as u64) < place {
            code.extend();
        }
        let value = code.values[place as usize - 1];
        pool::give_back_if_small(code.fewest.len(), code);
        value
    }

    /// Finds the value at the next place.
    fn extend(&mut self) {
        budget::reserve(2 * self.fewest.len());
        let fewest = &mut self.fewest;
        let value = fewest.iter().position(|&count| u32::from(count) >= self.most);
        let value = value.unwrap_or(fewest.len());
        fewest.resize(fewest.len().max((value + 1).next_power_of_two()), u8::MAX - 1);
        for sum in 0..fewest.len() {
            fewest[sum] = fewest[sum].min(fewest[sum ^ value] + 1);
        }
        self.values.push(value);
    }
}

impl Ruleset for Coins {
    fn options(&self, _: Player) -> impl IntoIterator<Item = Coins> {
        self.heads().flat_map(move |head| {
            self.turns.companions(head).map(move |others| {
                let turned = BTreeSet::from_iter(others.into_iter().chain([head]));
                Coins { turns: self.turns, heads: &self.heads ^ &turned }
            })
        })
    }

    fn split(&self, parts: &mut Parts<Coins>) {
        parts.add_value(self.value());
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

impl FromStr for Coins {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Coins, PositionError> {
        let malformed =
            || text::malformed(text, "a rule and the heads, as in `3: 1 4` or `run: 1 4`");
        let (rule, heads) = text.split_once(':').ok_or_else(malformed)?;
        let turns = match rule.trim() {
            run if run.eq_ignore_ascii_case("run") => Turns::Run,
            most => Turns::AtMost(most.parse().map_err(|_| text::malformed(most, RULE))?),
        };
        Coins::new(turns, text::numbers(heads, PLACE)?)
    }
}

impl fmt::Display for Coins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rule =
            if let Turns::AtMost(most) = self.turns { most.to_string() } else { "run".into() };
        pad(f, format!("{rule}: {}", text::join(self.heads(), " ")).trim_end())
    }
}

debug_as_display!(quoted: Coins);
