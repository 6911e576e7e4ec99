//! The canonical form of an uptimal+ value, worked out on its coefficients.
//!
//! In any game `G`, Left's canonical options are the maximal `H` that are less than or confused with
//! `G`, and have no `H^R <= G`. Write `H` as a sum of `*`, powers `^<n> = {0 | v[n-1]*}`,
//! `^[1/2] = {0 | *, ^}` and their negatives. Then the [sign rule](Uptimal::sign) decides both
//! conditions, and forces a maximal `H` to agree with `G`, or with `G + ^[n]*`, up to some place and
//! to have no digits after it. That leaves at most five [candidates](Uptimal::candidates) however
//! long the value is. [`Uptimal::options`] keeps the maximal ones that meet both conditions, so the
//! engine sees only the true followers.
//!
//! The terms of `H` include `^[1/2] = ^ - ^<3/2>` in place of `^<3/2>`, because its options are plain
//! uptimals. Through `^<3/2>`, a value would be one of its own followers.

use std::cmp::Ordering;

use smallvec::SmallVec;

use super::{Run, Uptimal};
use crate::memo::Memo;
use crate::{ByPlayer, Game, Integer, Player};

/// One player's options. In canonical form there are at most two, one with a star and one without,
/// since values that agree on the star are never confused.
pub(super) type Options = SmallVec<[Uptimal; 2]>;

impl Uptimal {
    /// `^[1/2]`.
    pub(super) fn up_half() -> Uptimal {
        Uptimal::ups(1) - Uptimal::up_three_halves()
    }

    /// Whether this is `n.^` or `n.^ + *`.
    fn is_ups_star(&self) -> bool {
        self.is_plain() && self.digit_count() <= 1
    }

    /// This value without its digits after place `n`.
    fn truncated(&self, n: u32) -> Uptimal {
        let earlier = self.runs.iter().filter(|run| run.end < n).cloned();
        let runs = Uptimal::from_runs(earlier.chain([Run::new(n, self.digit(n))])).runs;
        Uptimal { star: self.star, three_halves: self.three_halves.clone(), runs }
    }

    /// The last place whose digit passes the test. Each `^<3/2>` is read as `^ - ^[1/2]`, so it
    /// adds 1 to the first digit.
    fn last_place(&self, test: impl Fn(&Integer) -> bool) -> Option<u32> {
        let after_first = self.stretches().filter(|(end, digit)| *end > 1 && test(digit)).last();
        if let Some((end, _)) = after_first {
            return Some(end);
        }
        test(&(self.digit(1) + &self.three_halves)).then_some(1)
    }

    /// Whether Right has a move in the sum of this value's terms that reaches `bound` or less.
    fn has_right_move_at_most(&self, bound: &Uptimal) -> bool {
        // A move reaches `bound` or less when Right's incentive is at least the excess.
        let excess = self - bound;
        let is_enough = |incentive: Uptimal| excess <= incentive;
        // Among the powers of one sign, the last has the best incentive.
        if let Some(n) = self.last_place(|digit| *digit > 0)
            && is_enough(Uptimal::up_sum(n) + Uptimal::STAR)
        {
            return true;
        }
        if let Some(n) = self.last_place(|digit| *digit < 0)
            && let Some(power) = Uptimal::up_power(n)
            && is_enough(-power)
        {
            return true;
        }
        if self.star && is_enough(Uptimal::STAR) {
            return true;
        }
        match self.three_halves.sign() {
            // The terms include `-^[1/2]`, in which Right moves to 0.
            Ordering::Greater => is_enough(-Uptimal::up_half()),
            // The terms include `^[1/2]`, in which Right moves to `*` or to `^`.
            Ordering::Less => {
                is_enough(Uptimal::up_half() + Uptimal::STAR)
                    || is_enough(-Uptimal::up_three_halves())
            }
            Ordering::Equal => false,
        }
    }

    /// A few values, among which are all of Left's canonical options.
    fn candidates(&self) -> impl Iterator<Item = Uptimal> {
        let (ups, last) = (self.digit(1), self.digit_count());
        let with_one_digit = |ups: Integer, three_halves: Integer, star| Uptimal {
            star,
            three_halves,
            ..Uptimal::ups(ups)
        };

        // If the last digit is positive, Left may drop it, or all the positive digits at the end.
        let ends_positive = last > 1 && self.digit(last) > 0;
        let without_last_digit = ends_positive.then(|| self.truncated(last - 1));
        let without_last_positives = ends_positive.then(|| {
            let last_kept = self.last_place(|digit| *digit <= 0).unwrap_or(1);
            self.truncated(last_kept)
        });

        // The one candidate that changes the star agrees with `G + ^[n]*` up to the last negative
        // digit, if there is one.
        let with_other_star = match self.last_place(|digit| *digit < 0) {
            Some(n) => self.truncated(n) + Uptimal::up_sum(n) + Uptimal::STAR,
            None => {
                let ups = (&ups + Integer::ONE).min(Integer::ZERO);
                with_one_digit(ups.clone(), -ups, !self.star)
            }
        };

        // Left may keep only the first digit and fewer copies of `^<3/2>`, or only the star.
        let fewer = (&self.three_halves - Integer::ONE).min(-&ups);
        let with_fewer_three_halves = (fewer >= 0).then(|| with_one_digit(ups, fewer, self.star));
        let star_alone = Uptimal { star: self.star, ..Uptimal::ZERO };

        let candidates = [
            without_last_digit,
            without_last_positives,
            Some(with_other_star),
            with_fewer_three_halves,
            Some(star_alone),
        ];
        candidates.into_iter().flatten()
    }

    /// The options in canonical form, the one without a star first.
    pub(super) fn options(&self, player: Player) -> Options {
        // Right's options are the negatives of Left's options in the negative.
        let game = self.clone().for_player(player);
        let mut best = Options::new();
        for option in game.candidates() {
            if game <= option
                || best.iter().any(|other| option <= *other)
                || option.has_right_move_at_most(&game)
            {
                continue;
            }
            best.retain(|other| !Uptimal::le(other, &option));
            best.push(option);
        }
        best.sort_by_key(Uptimal::has_star);
        best.into_iter().map(|option| option.for_player(player)).collect()
    }
}

impl From<&Uptimal> for Game {
    fn from(value: &Uptimal) -> Game {
        static GAMES: Memo<Uptimal, Game> = Memo::new();
        if value.is_ups_star() {
            return Game::ups(value.digit(1)) + if value.star { Game::STAR } else { Game::ZERO };
        }
        GAMES.get_or(value.clone(), || {
            let options = ByPlayer::from_fn(|player| value.options(player));
            Game::from_options(|player| options[player].iter().map(Game::from))
        })
    }
}

impl From<Uptimal> for Game {
    fn from(value: Uptimal) -> Game {
        Game::from(&value)
    }
}
