//! The recogniser: from a canonical form to its uptimal+ coefficients.
//!
//! Every follower of an uptimal+ value is one too, so the options are recognised first. Some option
//! is the value plus an incentive of its last term, which leaves a few candidates. The answer is
//! the one whose canonical options are exactly those given.

use super::Uptimal;
use super::canonical::Options;
use crate::memo::Memo;
use crate::{ByPlayer, Dyadic, Game, Integer, Nimber, Player};

/// The game is not an integer combination of `*`, `^<3/2>` and the `^<n>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is not uptimal+: no integer combination of *, ^<3/2> and the ^<n> equals it")]
#[non_exhaustive]
pub struct NotUptimal;

impl TryFrom<Game> for Uptimal {
    type Error = NotUptimal;

    fn try_from(game: Game) -> Result<Uptimal, NotUptimal> {
        recognise(game).ok_or(NotUptimal)
    }
}

fn recognise(game: Game) -> Option<Uptimal> {
    static VALUES: Memo<Game, Option<Uptimal>> = Memo::new();
    match game.number_up_star() {
        Some(compact) if compact.number != Dyadic::ZERO => None,
        Some(compact) => Uptimal::from_ups_star(&compact.ups, &compact.star),
        None => VALUES.get_or(game, || Uptimal::from_options_of(game, recognise)),
    }
}

impl Uptimal {
    /// `ups.^ + star`, unless the nimber is beyond `*`.
    pub(crate) fn from_ups_star(ups: &Integer, star: &Nimber) -> Option<Uptimal> {
        let size = star.size().to_i64().filter(|size| *size <= 1)?;
        Some(Uptimal { star: size == 1, ..Uptimal::ups(ups.clone()) })
    }

    /// The value whose canonical options are those of `game`, each read by `value_of`. The game is
    /// not a number-up-star.
    pub(crate) fn from_options_of(
        game: Game,
        mut value_of: impl FnMut(Game) -> Option<Uptimal>,
    ) -> Option<Uptimal> {
        if Player::BOTH.iter().any(|&player| !(1..=2).contains(&game.options(player).len())) {
            return None;
        }
        let mut options = ByPlayer::<Options>::default();
        for player in Player::BOTH {
            for &option in game.options(player) {
                options[player].push(value_of(option)?);
            }
            options[player].sort_by_key(Uptimal::has_star);
        }
        let digit_count = options.iter().flatten().map(Uptimal::digit_count).max()?;
        for incentive in incentives(digit_count) {
            for player in Player::BOTH {
                let gain = incentive.clone().for_player(player);
                for option in &options[player] {
                    let candidate = option - &gain;
                    if candidate.has_options(&options) {
                        return Some(candidate);
                    }
                }
            }
        }
        None
    }

    /// Whether these are exactly this value's canonical options.
    fn has_options(&self, options: &ByPlayer<Options>) -> bool {
        // No option is as good for its player as the game itself. That is cheap, so it is tried first.
        let none_is_as_good =
            |player| !options[player].iter().any(|option| self.is_at_most_for(player, option));
        Player::BOTH.into_iter().all(none_is_as_good)
            && Player::BOTH.into_iter().all(|player| self.options(player) == options[player])
    }
}

/// Left's incentives in the last term of a value whose options have at most `digit_count` digits.
fn incentives(digit_count: u32) -> impl Iterator<Item = Uptimal> {
    let whole =
        [digit_count + 1, digit_count].into_iter().map(|n| Uptimal::up_sum(n) + Uptimal::STAR);
    let fractional = std::iter::once_with(|| {
        let half = Uptimal::up_half();
        [&half + Uptimal::STAR, -half, -Uptimal::up_three_halves()]
    });
    whole.chain(fractional.flatten())
}
