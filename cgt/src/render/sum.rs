//! Uptimal+ sums, such as `^^* - ^<3/2> - ^[4]`.

use super::number_up_star::magnitude;
use super::{Document, Exponent, Piece};
use crate::{Dyadic, Integer, Player, Uptimal};

/// An uptimal+ value as a sum of few terms.
pub(super) struct Sum {
    ups: Integer,
    star: bool,
    /// The other terms, largest first, with their nonzero coefficients.
    terms: Vec<(Term, Integer)>,
}

enum Term {
    ThreeHalves,
    Power(u32),
    Run(u32),
}

impl Sum {
    /// A lone digit is written as a power `^<n>`, and a longer stretch as a run `^[n]`.
    pub(super) fn of(value: &Uptimal) -> Sum {
        let mut runs = value.runs().to_vec();
        let (mut ups, mut terms) = (Integer::ZERO, Vec::new());
        while let Some((n, coefficient)) = runs.pop() {
            match runs.last_mut() {
                _ if n == 1 => ups = coefficient,
                Some((before, carried)) if *before == n - 1 => {
                    *carried = &*carried + &coefficient;
                    terms.push((Term::Power(n), coefficient));
                }
                _ => terms.push((Term::Run(n), coefficient)),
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
        let mut terms = self.terms.iter().map(|(term, c)| (term, magnitude(c))).peekable();
        if self.ups == 0
            && let Some((term, (player, _))) = terms.next_if(|(_, (_, c))| *c == 1)
        {
            document.push(term.piece(player));
        }
        // A star may not touch a multiple, as it would be multiplied too.
        let star_is_last = document.is_empty() && terms.peek().is_some();
        if self.star && !star_is_last {
            document.push(Piece::Star);
        }
        for (term, (mut player, count)) in terms {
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
