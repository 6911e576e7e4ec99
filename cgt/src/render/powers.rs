//! Recognises `^[x]` and `^<x>` for any dyadic `x`, with or without a star, by their canonical
//! forms. For `x > 0`, leaving out an option that `x` lacks:
//!
//! ```text
//! ^[x]  = {^[xL] | *, ^[xR]}            ^<x+1>  = {0 | v[x]*}
//! ^[x]* = {0, ^[xL]* | 0, ^[xR]*}       ^<x+1>* = {0, * | v[x]}
//! ```

use std::ops::Bound;

use super::{Document, Exponent, Piece};
use crate::{ByPlayer, Dyadic, Integer, Player};

/// A power of up or down, perhaps with a star.
#[derive(Clone, PartialEq)]
pub(super) struct Power {
    kind: Kind,
    /// The `x`, negated for a down.
    index: Dyadic,
    star: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// `^[x]`.
    UpSum,
    /// `^<x + 1>`.
    UpPower,
}

impl Power {
    /// The power that equals `ups.^`, plus a star if asked, when `ups` is -1, 0 or 1. These six
    /// values are the `^[x]` and `^[x]*` that the rest are built on.
    pub(super) fn from_ups_star(ups: &Integer, star: bool) -> Option<Power> {
        let ups = ups.to_i64().filter(|ups| (-1..=1).contains(ups))?;
        Some(Power::up_sum(ups.into(), star))
    }

    /// The power with exactly these canonical options, if there is one. The options suggest at most
    /// six powers, and each is checked against its own canonical form.
    pub(super) fn from_options(options: &ByPlayer<Vec<&Power>>) -> Option<Power> {
        for star in [false, true] {
            let guesses = [
                Power::guess_up_sum(options, star),
                Power::guess_up_power(options, Player::Left, star),
                Power::guess_up_power(options, Player::Right, star),
            ];
            if let Some(power) =
                guesses.into_iter().flatten().find(|guess| guess.has_options(options))
            {
                return Some(power);
            }
        }
        None
    }

    fn up_sum(index: Dyadic, star: bool) -> Power {
        Power { kind: Kind::UpSum, index, star }
    }

    /// The `^[x]` whose `x` is the simplest number between the options `^[xL]` and `^[xR]`.
    fn guess_up_sum(options: &ByPlayer<Vec<&Power>>, star: bool) -> Option<Power> {
        let bound = |player| match first_up_sum_index(&options[player], star) {
            Some(index) => Bound::Excluded(index),
            None => Bound::Unbounded,
        };
        let index = Dyadic::simplest(bound(Player::Left), bound(Player::Right))?;
        Some(Power::up_sum(index, star))
    }

    /// The owner's `^<x + 1>`, whose `x` is read from the opponent's option `v[x]*` or `v[x]`.
    fn guess_up_power(options: &ByPlayer<Vec<&Power>>, owner: Player, star: bool) -> Option<Power> {
        let index = -first_up_sum_index(&options[!owner], !star)?;
        let favours_owner = owner.view(index.sign()).is_gt();
        favours_owner.then_some(Power { kind: Kind::UpPower, index, star })
    }

    /// Whether these are this power's canonical options, in any order.
    fn has_options(&self, options: &ByPlayer<Vec<&Power>>) -> bool {
        Player::BOTH.into_iter().all(|player| {
            let expected = self.options(player);
            expected.len() == options[player].len()
                && expected.iter().all(|option| options[player].contains(&option))
        })
    }

    /// Left for a power of up, and Right for a power of down.
    fn owner(&self) -> Player {
        if self.index < Dyadic::ZERO { Player::Right } else { Player::Left }
    }

    /// The player's canonical options, by the table at the head of this file.
    fn options(&self, player: Player) -> Vec<Power> {
        let (zero, star) = (Power::up_sum(Dyadic::ZERO, false), Power::up_sum(Dyadic::ZERO, true));
        let is_owner = player == self.owner();
        let move_in_index =
            || self.index.option(player).map(|index| Power::up_sum(index, self.star));
        let options = match self.kind {
            Kind::UpPower if is_owner => [Some(zero), self.star.then_some(star)],
            Kind::UpPower => [Some(Power::up_sum(-&self.index, !self.star)), None],
            Kind::UpSum if self.star => [Some(zero), move_in_index()],
            Kind::UpSum => [(!is_owner).then_some(star), move_in_index()],
        };
        options.into_iter().flatten().collect()
    }

    /// `number` plus this power.
    pub(super) fn document(&self, number: &Dyadic) -> Document {
        let size = self.index.abs();
        let mut document = Document::of_offset(number);
        document.push(match self.kind {
            Kind::UpPower => Piece::UpPower(self.owner(), Exponent::Number(size + Dyadic::ONE)),
            Kind::UpSum => Piece::UpSum(self.owner(), Exponent::Number(size)),
        });
        if self.star {
            document.push(Piece::Star);
        }
        document
    }
}

/// The `x` of the first of the options that is `^[x]*` if `star` is set, and `^[x]` if it is not.
fn first_up_sum_index<'a>(options: &[&'a Power], star: bool) -> Option<&'a Dyadic> {
    let option = options.iter().find(|option| option.kind == Kind::UpSum && option.star == star)?;
    Some(&option.index)
}
