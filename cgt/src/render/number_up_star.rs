//! A number, ups and a nimber, which touch as in `-1/2^3*2`. Each is left out if it is 0.

use super::{Document, Piece};
use crate::engine::NumberUpStar;
use crate::{Dyadic, Integer, Nimber, Player};

impl Document {
    pub(super) fn of_number_up_star(value: &NumberUpStar) -> Document {
        let mut document = Document::of_offset(&value.number);
        document.push_ups(&value.ups);
        document.push_nimber(&value.star);
        document.or_zero()
    }

    /// A number that more pieces will follow, or nothing for 0.
    pub(super) fn of_offset(number: &Dyadic) -> Document {
        let mut document = Document::new();
        if number.sign().is_lt() {
            document.push(Piece::Minus);
        }
        if number.sign().is_ne() {
            document.push(Piece::Number(number.abs()));
        }
        document
    }

    /// Adds `^`, `vv`, `^3`, or nothing for 0.
    pub(super) fn push_ups(&mut self, ups: &Integer) {
        let (player, count) = player_and_size(ups);
        match count.to_i64() {
            Some(0) => {}
            Some(1) => self.push(Piece::Arrow(player)),
            Some(2) => self.push(Piece::DoubleArrow(player)),
            _ => self.extend([Piece::Arrow(player), Piece::Count(count)]),
        }
    }

    /// Adds `*`, `*5`, or nothing for 0.
    pub(super) fn push_nimber(&mut self, nimber: &Nimber) {
        match nimber.size().to_i64() {
            Some(0) => {}
            Some(1) => self.push(Piece::Star),
            _ => self.extend([Piece::Star, Piece::Count(nimber.size().clone())]),
        }
    }

    /// This document, or `0` if every term was left out.
    pub(super) fn or_zero(self) -> Document {
        if self.is_empty() { Piece::Number(Dyadic::ZERO).into() } else { self }
    }
}

/// The player whom an integer favours, Left for 0, and its size.
pub(super) fn player_and_size(n: &Integer) -> (Player, Integer) {
    (if *n < 0 { Player::Right } else { Player::Left }, n.abs())
}
