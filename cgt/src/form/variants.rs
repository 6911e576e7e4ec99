//! Other ways to play and to combine forms. Each depends on the forms, and not only on their values.

use crate::memo::Memo;
use crate::{Form, Game, Outcome, Player};

impl Form {
    /// Who wins if the last player to move loses.
    pub fn misere_outcome(self) -> Outcome {
        static KNOWN: Memo<Form, Outcome> = Memo::new();

        KNOWN.get_or(self, || {
            Outcome::from_first_mover(|player| {
                let options = self.options(player);
                options.is_empty()
                    || options
                        .iter()
                        .any(|option| !option.misere_outcome().wins_moving_first(!player))
            })
        })
    }

    /// The game in which the players swap sides after each move: `{-twisted(G^L) | -twisted(G^R)}`.
    pub fn twisted(self) -> Form {
        static KNOWN: Memo<Form, Form> = Memo::new();

        KNOWN.get_or(self, || {
            Form::from_options(|player| self.options(player).iter().map(|option| -option.twisted()))
        })
    }

    /// The game that ends as soon as either player has no move.
    pub fn dicotic(self) -> Form {
        static KNOWN: Memo<Form, Form> = Memo::new();

        if Player::BOTH.iter().any(|&player| self.options(player).is_empty()) {
            return Form::ZERO;
        }
        KNOWN.get_or(self, || {
            Form::from_options(|player| self.options(player).iter().map(|option| option.dicotic()))
        })
    }

    /// The value of the sum in which each move is made in both forms.
    pub fn conjunctive_sum_value(self, other: Form) -> Game {
        static KNOWN: Memo<(Form, Form), Game> = Memo::new();

        KNOWN.get_or((self, other), || {
            Game::from_options(|player| {
                moves_in_both(self, other, player).map(|(g, h)| g.conjunctive_sum_value(h))
            })
        })
    }

    /// The value of the sum in which each move is made in one form or in both.
    pub fn selective_sum_value(self, other: Form) -> Game {
        static KNOWN: Memo<(Form, Form), Game> = Memo::new();

        KNOWN.get_or((self, other), || {
            Game::from_options(|player| {
                let in_self = self.options(player).iter().map(move |&g| (g, other));
                let in_other = other.options(player).iter().map(move |&h| (self, h));
                let moves = in_self.chain(in_other).chain(moves_in_both(self, other, player));
                moves.map(|(g, h)| g.selective_sum_value(h))
            })
        })
    }

    /// The value of the ordinal product, `G@H = {(G@H^L):G^L, (G@H^R):-G^R | (G@H^L):G^R, (G@H^R):-G^L}`.
    pub fn ordinal_product_value(self, other: Form) -> Game {
        self.ordinal_product(other).value()
    }

    /// A form whose options have the same values as those of the ordinal product. It can stand for
    /// the product as the base of an ordinal sum, which depends only on those values.
    fn ordinal_product(self, other: Form) -> Form {
        static KNOWN: Memo<(Form, Form), Form> = Memo::new();

        KNOWN.get_or((self, other), || {
            Form::from_options(|player| {
                let mut options = Vec::new();
                // A Left option of `H` is continued by options of `G`, and a Right one by those of `-G`.
                for (side, signed_self) in [(Player::Left, self), (Player::Right, -self)] {
                    for &h in other.options(side) {
                        let base = self.ordinal_product(h);
                        for branch in signed_self.options(player) {
                            options.push(Form::from(base.ordinal_sum_value(branch.value())));
                        }
                    }
                }
                options
            })
        })
    }
}

/// The ways for the player to move in both forms at once.
fn moves_in_both(g: Form, h: Form, player: Player) -> impl Iterator<Item = (Form, Form)> {
    let pairs =
        g.options(player).iter().flat_map(move |&g| h.options(player).iter().map(move |&h| (g, h)));
    pairs.inspect(|_| crate::budget::checkpoint())
}
