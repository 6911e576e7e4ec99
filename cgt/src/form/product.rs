//! The Conway product of forms, which depends on the forms and not only on their values.

use crate::memo::Memo;
use crate::{Form, Game, Player, budget};

impl Form {
    /// The Conway product of the two forms as written:
    /// `{GL H + G HL - GL HL, GR H + G HR - GR HR | GL H + G HR - GL HR, GR H + G HL - GR HL}`.
    ///
    /// Equal forms can have unequal products. The result grows very quickly, so use
    /// [`conway_product_value`](Form::conway_product_value) if only its value is wanted.
    ///
    /// ```
    /// use cgt::{Form, Game};
    ///
    /// let [minus_one, zero, one] = [-1, 0, 1].map(|n| Form::from(Game::from(n)));
    /// let star = Form::from(Game::STAR);
    /// let padded_star = Form::new([minus_one, zero], [zero, one]);
    /// assert_eq!(padded_star.value(), Game::STAR);
    /// assert_eq!(padded_star.conway_product(star).value().to_string(), "*2");
    /// assert_eq!(star.conway_product(star), star);
    /// ```
    pub fn conway_product(self, other: Form) -> Form {
        static KNOWN: Memo<(Form, Form), Form> = Memo::new();

        KNOWN.get_or((self, other), || {
            Form::from_options(|player| {
                option_pairs(player, self, other).into_iter().map(|(a, b)| {
                    a.conway_product(other) + self.conway_product(b) - a.conway_product(b)
                })
            })
        })
    }

    /// The value of [`conway_product`](Form::conway_product), found without building that form.
    ///
    /// The value of a sum depends only on the values of its parts, so it is enough to know one
    /// value for each pair of followers.
    ///
    /// ```
    /// use cgt::{Form, Game};
    ///
    /// let twenty = Form::from(Game::from(20));
    /// assert_eq!(twenty.conway_product_value(twenty), Game::from(400));
    /// ```
    pub fn conway_product_value(self, other: Form) -> Game {
        static KNOWN: Memo<(Form, Form), Game> = Memo::new();

        KNOWN.get_or((self, other), || {
            let product = Form::conway_product_value;
            Game::from_sums(|player| {
                option_pairs(player, self, other)
                    .into_iter()
                    .map(|(a, b)| (product(a, other) - product(a, b), product(self, b)))
            })
        })
    }
}

/// The pairs of an option of `g` and one of `h` that give the player's options in their product.
/// Left pairs options of the same player, and Right those of opposite players.
fn option_pairs(player: Player, g: Form, h: Form) -> Vec<(Form, Form)> {
    let mut pairs = Vec::new();
    for side in Player::BOTH {
        let other_side = if player == Player::Left { side } else { !side };
        let (in_g, in_h) = (g.options(side), h.options(other_side));
        budget::reserve(in_g.len().saturating_mul(size_of::<(Form, Form)>() * in_h.len()));
        for &a in in_g {
            pairs.extend(in_h.iter().map(|&b| (a, b)));
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::families::{day, form_day};
    use crate::{Budget, Nimber, Stopped};

    #[test]
    fn a_dominated_option_can_change_the_product() {
        let [minus_one, zero, one] = [-1, 0, 1].map(|n| Form::from(Game::from(n)));
        let (g, star) = (Form::new([minus_one, zero], [zero, one]), Form::from(Game::STAR));
        assert_eq!(g.conway_product(star).value(), Game::from(Nimber::from(2)));
        assert_eq!(g.conway_product_value(star), Game::from(Nimber::from(2)));
    }

    #[test]
    fn canonical_forms_multiply_as_their_values_do() {
        for &g in day(2).unwrap() {
            for &h in day(2).unwrap() {
                let (a, b, expected) = (Form::from(g), Form::from(h), g.conway_product(h));
                assert_eq!(a.conway_product(b).value(), expected, "{g} times {h}");
                assert_eq!(a.conway_product_value(b), expected, "{g} times {h}");
            }
        }
    }

    #[test]
    fn the_value_alone_is_that_of_the_whole_form() {
        let forms = form_day(2).unwrap();
        for &g in forms {
            for &h in forms.iter().step_by(37) {
                assert_eq!(g.conway_product_value(h), g.conway_product(h).value(), "{g} times {h}");
            }
        }
    }

    #[test]
    fn a_budget_stops_a_large_product() {
        let budget = Budget::new().time(Duration::from_millis(50));
        let large = Form::from(Game::from(100_000));
        assert_eq!(budget.run(|| large.conway_product(large)), Err(Stopped::Time));
        assert_eq!(budget.run(|| large.conway_product_value(large)), Err(Stopped::Time));
    }
}
