//! Uptimal+ sums, such as `^^* - ^<3/2> - ^[4]`.

use super::number_up_star::player_and_size;
use super::{Document, Exponent, Piece};
use crate::uptimal::Run;
use crate::{Dyadic, Integer, Player, Uptimal};

/// An uptimal+ value as a sum of few terms.
pub(super) struct Sum {
    ups: Integer,
    star: bool,
    /// The other terms, largest first, with their nonzero coefficients.
    terms: Vec<(Term, Integer)>,
}

enum Term {
    /// `^<3/2>`.
    ThreeHalves,
    /// `^<n>`.
    Power(u32),
    /// `^[n]`.
    Run(u32),
}

impl Sum {
    /// The value's terms. A lone digit becomes a power `^<n>`, and a longer stretch a run `^[n]`.
    pub(super) fn of(value: &Uptimal) -> Sum {
        let mut runs = value.runs().to_vec();
        let (mut ups, mut terms) = (Integer::ZERO, Vec::new());
        while let Some(Run { end, coefficient }) = runs.pop() {
            if end == 1 {
                ups = coefficient;
            } else if let Some(previous) = runs.last_mut()
                && previous.end == end - 1
            {
                // `^[n]` is `^[n - 1] + ^<n>`, so the previous run takes over all but the last digit.
                previous.coefficient = &previous.coefficient + &coefficient;
                terms.push((Term::Power(end), coefficient));
            } else {
                terms.push((Term::Run(end), coefficient));
            }
        }
        terms.push((Term::ThreeHalves, value.three_halves().clone()));
        terms.retain(|(_, coefficient)| *coefficient != 0);
        terms.reverse();
        Sum { ups, star: value.has_star(), terms }
    }

    /// The number of terms, not counting the star.
    pub(super) fn len(&self) -> usize {
        self.terms.len() + usize::from(self.ups != 0)
    }

    /// `number` plus this sum.
    pub(super) fn document(&self, number: &Dyadic) -> Document {
        let mut document = Document::of_offset(number);
        document.push_ups(&self.ups);
        // With no ups, a first term whose coefficient is 1 or -1 touches the number in their place.
        let mut terms = &self.terms[..];
        if self.ups == 0
            && let [(term, coefficient), rest @ ..] = terms
            && let (player, count) = player_and_size(coefficient)
            && count == 1
        {
            document.push(term.piece(player));
            terms = rest;
        }
        // A star may not touch a multiple, as it would be multiplied too.
        let star_is_last = document.is_empty() && !terms.is_empty();
        if self.star && !star_is_last {
            document.push(Piece::Star);
        }
        for (term, coefficient) in terms {
            let (mut player, count) = player_and_size(coefficient);
            // A leading term shows its sign as an up or a down, and a later one as `+` or `-`.
            if !document.is_empty() {
                let sign = player.orient(Piece::Plus, Piece::Minus).0;
                document.extend([Piece::Space, sign, Piece::Space]);
                player = Player::Left;
            }
            if count != 1 {
                document.extend([Piece::Count(count), Piece::Times]);
            }
            document.push(term.piece(player));
        }
        if self.star && star_is_last {
            document.extend([Piece::Space, Piece::Plus, Piece::Space, Piece::Star]);
        }
        document.or_zero()
    }
}

impl Term {
    fn piece(&self, player: Player) -> Piece {
        match *self {
            Term::ThreeHalves => Piece::UpPower(player, Exponent::Number(Dyadic::new(3, 1))),
            Term::Power(n) => Piece::UpPower(player, Exponent::Number(n.into())),
            Term::Run(n) => Piece::UpSum(player, Exponent::Number(n.into())),
        }
    }
}
