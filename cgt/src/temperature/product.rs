//! The Conway product, which multiplies numbers as numbers and nimbers as nimbers.

use crate::memo::Memo;
use crate::{Game, Player};

impl Game {
    /// The Conway product of the two canonical forms:
    /// `{GL H + G HL - GL HL, GR H + G HR - GR HR | GL H + G HR - GL HR, GR H + G HL - GR HL}`.
    ///
    /// Beyond numbers and nimbers, equal forms can have unequal products, so the usual laws of a
    /// ring may fail for values.
    ///
    /// ```
    /// use cgt::{Game, Nimber};
    ///
    /// let star_two = Game::from(Nimber::from(2));
    /// assert_eq!(star_two.conway_product(star_two).to_string(), "*3");
    /// ```
    pub fn conway_product(self, other: impl Into<Game>) -> Game {
        static PRODUCTS: Memo<(Game, Game), Game> = Memo::new();
        let (g, h) = (self, other.into());
        if let (Some(x), Some(y)) = (g.as_number(), h.as_number()) {
            return (x * y).into();
        }
        PRODUCTS.get_or((g, h), || {
            if let (Some(a), Some(b)) = (g.as_nimber(), h.as_nimber()) {
                return (a * b).into();
            }
            // The product with an integer is a multiple of the other factor.
            match g.copies_of(h).or_else(|| h.copies_of(g)) {
                Some(multiple) => multiple,
                None => by_definition(g, h),
            }
        })
    }
}

fn by_definition(g: Game, h: Game) -> Game {
    Game::from_sums(|player| {
        let mut sums = Vec::new();
        // Left pairs options of the same player, and Right those of opposite players.
        for side in Player::BOTH {
            let other_side = if player == Player::Left { side } else { !side };
            for &a in g.options(side) {
                for &b in h.options(other_side) {
                    sums.push((a.conway_product(h) - a.conway_product(b), g.conway_product(b)));
                }
            }
        }
        sums
    })
}
