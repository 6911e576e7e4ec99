//! Cooling, and the operators that undo it: heating, overheating and the Norton product.

use crate::memo::Memo;
use crate::{Dyadic, Game, Player};

impl Game {
    /// This game cooled by `t`: `{cool(GL) - t | cool(GR) + t}`, or its mean once `t` is strictly
    /// above its temperature. It is `None` unless `t > -1`.
    ///
    /// ```
    /// use cgt::Game;
    ///
    /// let switch = Game::from(1).switch();
    /// assert_eq!(switch.cool(1), Some(Game::STAR));
    /// assert_eq!(switch.cool(2), Some(Game::ZERO));
    /// ```
    pub fn cool(self, t: impl Into<Dyadic>) -> Option<Game> {
        let t = t.into();
        (t > -Dyadic::ONE).then(|| self.cool_by(&t, Game::from(-&t)))
    }

    /// This game cooled by `t`. Each move earns `bonus`, which is `-t` as a game.
    fn cool_by(self, t: &Dyadic, bonus: Game) -> Game {
        static COOLED: Memo<(Game, Game), Game> = Memo::new();
        if bonus == Game::ZERO {
            return self;
        }
        COOLED.get_or((self, bonus), || {
            if *t > self.temperature() {
                self.mean().into()
            } else {
                self.with_bonuses(&[bonus], |option| option.cool_by(t, bonus))
            }
        })
    }

    /// This game heated by `t`: a number stays fixed, and anything else becomes
    /// `{heat(GL) + t | heat(GR) - t}`.
    ///
    /// ```
    /// use cgt::Game;
    ///
    /// assert_eq!(Game::STAR.heat(2).to_string(), "+-2");
    /// ```
    pub fn heat(self, t: impl Into<Game>) -> Game {
        static HEATED: Memo<(Game, Game), Game> = Memo::new();
        let t = t.into();
        if self.is_number() || t == Game::ZERO {
            return self;
        }
        HEATED.get_or((self, t), || self.with_bonuses(&[t], |option| option.heat(t)))
    }

    /// This game overheated from `s` to `t`: an integer `n` becomes `n.s`, and anything else
    /// `{overheat(GL) + t | overheat(GR) - t}`.
    pub fn overheat(self, s: impl Into<Game>, t: impl Into<Game>) -> Game {
        static OVERHEATED: Memo<[Game; 3], Game> = Memo::new();
        let (s, t) = (s.into(), t.into());
        OVERHEATED.get_or([self, s, t], || match self.copies_of(s) {
            Some(multiple) => multiple,
            None => self.with_bonuses(&[t], |option| option.overheat(s, t)),
        })
    }

    /// The Norton product `G.U`, or `None` unless the unit `U` is positive.
    ///
    /// An integer `n` gives `n` copies of `U`. Anything else gives
    /// `{GL.U + (U + I) | GR.U - (U + I)}`, where `I` ranges over the incentives of `U`.
    ///
    /// ```
    /// use cgt::{Dyadic, Game};
    ///
    /// let half_up = Game::from(Dyadic::new(1, 1)).norton(Game::UP).unwrap();
    /// assert_eq!(half_up + half_up, Game::UP);
    /// ```
    pub fn norton(self, unit: impl Into<Game>) -> Option<Game> {
        let unit = unit.into();
        (unit > Game::ZERO).then(|| {
            let incentives = Player::BOTH.into_iter().flat_map(|player| unit.incentives(player));
            let bonuses: Vec<Game> = incentives.map(|incentive| unit + incentive).collect();
            self.norton_with(unit, &bonuses)
        })
    }

    /// The Norton product, where `bonuses` are the games `U + I`.
    fn norton_with(self, unit: Game, bonuses: &[Game]) -> Game {
        static PRODUCTS: Memo<(Game, Game), Game> = Memo::new();
        PRODUCTS.get_or((self, unit), || match self.copies_of(unit) {
            Some(multiple) => multiple,
            None => self.with_bonuses(bonuses, |option| option.norton_with(unit, bonuses)),
        })
    }

    /// The game cooled by its own temperature. A number stays as it is.
    pub fn freeze(self) -> Game {
        if self.is_number() {
            return self;
        }
        self.cool(self.temperature()).unwrap_or(self)
    }

    /// `n.unit`, if this game is an integer `n`.
    pub(super) fn copies_of(self, unit: Game) -> Option<Game> {
        Some(unit.times(self.as_number()?.as_integer()?.clone()))
    }

    /// `{change(GL) + b | change(GR) - b}`, for every bonus `b`.
    fn with_bonuses(self, bonuses: &[Game], change: impl Fn(Game) -> Game) -> Game {
        Game::from_sums(|player| {
            let options = self.options(player).iter().map(|&option| change(option));
            options.flat_map(move |option| {
                bonuses.iter().map(move |&bonus| {
                    let (signed_bonus, _) = player.orient(bonus, -bonus);
                    (option, signed_bonus)
                })
            })
        })
    }
}
