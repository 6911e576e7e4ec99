//! Who wins any ruleset's positions in misère play.
//!
//! A ruleset's `split` may use what holds only in normal play, so positions are taken apart by
//! [`components`](Ruleset::components) alone.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::MisereError;
use crate::rulesets::Ruleset;
use crate::{ByPlayer, Outcome, Player, budget};

type Result<T> = std::result::Result<T, MisereError>;

/// Who wins a position, impartial or partizan, if the last player to move loses.
///
/// ```
/// use cgt::rulesets::Domineering;
/// use cgt::{Outcome, misere};
///
/// assert_eq!(misere::outcome(&".|.".parse::<Domineering>()?)?, Outcome::R);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The search meets a line of play that comes round again.
pub fn outcome<R: Ruleset>(position: &R) -> Result<Outcome> {
    let mut search = OutcomeSearch {
        is_impartial: position.is_impartial(),
        numbers: FxHashMap::default(),
        parts: Vec::new(),
        known: FxHashMap::default(),
    };
    let sum = search.sum(position);
    let left = search.wins(sum.clone(), Player::Left)?;
    let right = search.wins(sum, Player::Right)?;
    Ok(Outcome::from_first_mover(|player| player.orient(left, right).0))
}

/// A sum, as the numbers of its components in increasing order.
type PartNumbers = SmallVec<[u32; 4]>;

/// A component, and its options once they have been asked for.
struct Part<R> {
    position: R,
    options: ByPlayer<Option<Rc<[PartNumbers]>>>,
}

/// A memoised search of sums. Each component is given a number, so that a sum is a short list.
struct OutcomeSearch<R> {
    is_impartial: bool,
    /// The index of each component in `parts`, or `None` if nobody can move in it.
    numbers: FxHashMap<R, Option<u32>>,
    parts: Vec<Part<R>>,
    /// Whether the player wins moving first. It is `None` on the current line of play.
    known: FxHashMap<(PartNumbers, Player), Option<bool>>,
}

impl<R: Ruleset> OutcomeSearch<R> {
    /// The position as a sum, without the components in which nobody can move.
    fn sum(&mut self, position: &R) -> PartNumbers {
        let mut sum = PartNumbers::new();
        for part in position.components() {
            budget::checkpoint();
            sum.extend(self.number(part));
        }
        sum.sort_unstable();
        sum
    }

    /// The component's number, unless nobody can move in it. A new component gets the next number.
    fn number(&mut self, part: R) -> Option<u32> {
        *self.numbers.entry(part).or_insert_with_key(|part| {
            let can_move = |player| part.options(player).into_iter().next().is_some();
            if !Player::BOTH.into_iter().any(can_move) {
                return None;
            }
            self.parts.push(Part { position: part.clone(), options: ByPlayer::default() });
            Some(self.parts.len() as u32 - 1)
        })
    }

    /// The player's options in the component with this number.
    fn options(&mut self, number: u32, player: Player) -> Rc<[PartNumbers]> {
        let part = &self.parts[number as usize];
        if let Some(options) = &part.options[player] {
            return options.clone();
        }
        let position = part.position.clone();
        let options =
            position.options(player).into_iter().map(|option| self.sum(&option)).collect();
        self.parts[number as usize].options[player].insert(options).clone()
    }

    /// Whether the player wins the sum moving first.
    fn wins(&mut self, sum: PartNumbers, player: Player) -> Result<bool> {
        let key = (sum, if self.is_impartial { Player::Left } else { player });
        if let Some(known) = self.known.get(&key) {
            return known.ok_or(MisereError::Loopy);
        }
        if self.known.len() == self.known.capacity() {
            budget::reserve(
                2 * self.known.len() * size_of::<((PartNumbers, Player), Option<bool>)>(),
            );
        }
        self.known.insert(key.clone(), None);
        let wins = budget::step(|| self.wins_by_search(&key.0, key.1))?;
        self.known.insert(key, Some(wins));
        Ok(wins)
    }

    /// Tries each of the player's moves. A player who has none wins.
    fn wins_by_search(&mut self, sum: &PartNumbers, player: Player) -> Result<bool> {
        let mut can_move = false;
        for index in (0..sum.len()).filter(|&index| index == 0 || sum[index - 1] != sum[index]) {
            for option in self.options(sum[index], player).iter() {
                budget::advance(8);
                let mut next = sum.clone();
                next.remove(index);
                next.extend_from_slice(option);
                next.sort_unstable();
                if !self.wins(next, !player)? {
                    return Ok(true);
                }
                can_move = true;
            }
        }
        Ok(!can_move)
    }
}
